/* What the files of the rules share. */
#ifndef WICK_PARTS_H
#define WICK_PARTS_H

#include "game.h"

#include <math.h>
#include <scrapcore/body.h>
#include <scrapcore/cue.h>
#include <scrapcore/query.h>

#define WICK_TICK (1.0f / KIT_TICK_RATE)
#define WICK_COUNT_OF(array) ((uint32_t)(sizeof(array) / sizeof((array)[0])))

#define WICK_MOTH_SPEED 4.5f
#define WICK_MOTH_EASING 13.0f
#define WICK_SPARK_SPEED 18.0f

enum {
    WICK_STAT_SPEED,
    WICK_STAT_SCALE,
    WICK_STAT_MAX_HEALTH,
    WICK_STAT_HEALING,
    WICK_STAT_FIRE_RATE,
    WICK_STAT_COUNT
};

enum {
    WICK_DAMAGE_SHOT,
    WICK_DAMAGE_CONTACT
};

/* Categories of shapes. */
enum {
    WICK_MOTH_SHAPE = 1 << 0,
    WICK_ENEMY_SHAPE = 1 << 1,
    WICK_TOWER_SHAPE = 1 << 2
};

typedef struct wick_scene {
    uint32_t wave;  /* The first, or 0 for none. */
    uint32_t level; /* Reached with random cards. */
    bool drafts;    /* It opens on a draft. */
    bool seated;    /* The first wave needs no entrance. */
} wick_scene;

enum {
    WICK_SCENE_COUNT = 6
};
extern const char *const wick_scene_names[WICK_SCENE_COUNT];

/* NULL for an unknown name. */
const wick_scene *wick_find_scene(const char *name);

static inline uint32_t wick_ticks(float seconds) {
    return (uint32_t)scrap_round_to_int(seconds * KIT_TICK_RATE);
}

static inline void wick_count_down(uint32_t *ticks) {
    *ticks -= *ticks > 0;
}

static inline bool wick_on_screen(scrap_vec2 point, float margin) {
    return fabsf(point.x) <= WICK_HALF_WIDTH + margin && fabsf(point.y) <= WICK_HALF_HEIGHT + margin;
}

static inline scrap_rng *wick_rng(wick_game *game) {
    return scrap_sim_rng(game->sim, 0);
}

static inline float wick_stat(const wick_game *game, uint32_t stat) {
    return scrap_stat_value(game->stats, game->run->moth.sheet, stat);
}

static inline void wick_give_cue(wick_game *game, wick_cue kind, scrap_vec2 position, float value) {
    scrap_sim_cue(game->sim, kind, 0, position, value);
}

/* The user value of an enemy's body and health is its handle. The moth's is 0. */
static inline uint64_t wick_user_of(scrap_item_id id) {
    return (uint64_t)id.serial << 32 | id.index;
}
static inline scrap_item_id wick_id_of(uint64_t user) {
    return (scrap_item_id){(uint32_t)user, (uint32_t)(user >> 32)};
}

/* game.c */
scrap_result wick_make_body(wick_game *game, uint64_t user, scrap_vec2 position, scrap_geometry geometry,
                            uint32_t category, scrap_body_id *body);
void wick_enter_phase(wick_game *game, wick_phase phase);

/* splines.c */
scrap_result wick_create_spline(scrap_splines *splines, const wick_spline *spline, scrap_spline_id *id);

/* moth.c */
scrap_result wick_create_moth(wick_game *game);
void wick_destroy_moth(wick_game *game);
void wick_step_moth(wick_game *game, wick_input input);
/* Brings its size and its health into line with its cards. */
void wick_refresh_moth(wick_game *game);
scrap_vec2 wick_muzzle(const wick_moth *moth);

/* cards.c */
extern const float wick_card_weights[WICK_CARD_COUNT];

/* levels.c */
void wick_begin_levels(wick_game *game, uint32_t level);
void wick_offer_draft(wick_game *game);
void wick_pick_card(wick_game *game, uint32_t choice);

/* spawns.c */
scrap_result wick_create_waves(wick_game *game);
void wick_step_waves(wick_game *game);
void wick_spawn_group(wick_game *game, const wick_group *group, uint32_t count);

/* enemies.c */
void wick_step_enemies(wick_game *game);
void wick_remove_enemy(wick_game *game, scrap_item_id id);

/* shots.c */
void wick_fire(wick_game *game, wick_shot_kind kind, scrap_vec2 from, float angle);
void wick_step_shots(wick_game *game);
float wick_shot_speed(wick_shot_kind kind);

/* damage.c */
void wick_deal_contact_damage(wick_game *game);
void wick_settle_damage(wick_game *game);

#endif
