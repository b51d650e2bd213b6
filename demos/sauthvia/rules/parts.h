/* What the files of the rules share. */
#ifndef SAUTH_PARTS_H
#define SAUTH_PARTS_H

#include "game.h"

#include <math.h>
#include <scrapcore/body.h>
#include <scrapcore/cue.h>
#include <scrapcore/query.h>

#define SAUTH_TICK (1.0f / KIT_TICK_RATE)

#define SAUTH_DRAGON_SPEED 4.5f
#define SAUTH_DRAGON_EASING 13.0f
#define SAUTH_FIREBALL_SPEED 18.0f

enum {
    SAUTH_STAT_SPEED,
    SAUTH_STAT_SCALE,
    SAUTH_STAT_MAX_HEALTH,
    SAUTH_STAT_HEALING,
    SAUTH_STAT_FIRE_RATE,
    SAUTH_STAT_COUNT
};

enum {
    SAUTH_DAMAGE_SHOT,
    SAUTH_DAMAGE_CONTACT
};

/* Categories of shapes. */
enum {
    SAUTH_DRAGON_SHAPE = 1 << 0,
    SAUTH_ENEMY_SHAPE = 1 << 1,
    SAUTH_TOWER_SHAPE = 1 << 2
};

typedef struct sauth_scene {
    uint32_t wave;  /* The first, or 0 for none. */
    uint32_t level; /* Reached with random cards. */
    bool drafts;    /* It opens on a draft. */
    bool seated;    /* The first wave needs no entrance. */
} sauth_scene;

enum {
    SAUTH_SCENE_COUNT = 6
};
extern const char *const sauth_scene_names[SAUTH_SCENE_COUNT];

/* NULL for an unknown name. */
const sauth_scene *sauth_find_scene(const char *name);

static inline void sauth_count_down(uint32_t *ticks) {
    *ticks -= *ticks > 0;
}

static inline bool sauth_on_screen(scrap_vec2 point, float margin) {
    return fabsf(point.x) <= SAUTH_HALF_WIDTH + margin && fabsf(point.y) <= SAUTH_HALF_HEIGHT + margin;
}

static inline scrap_rng *sauth_rng(sauth_game *game) {
    return scrap_sim_rng(game->sim, 0);
}

static inline float sauth_stat(const sauth_game *game, uint32_t stat) {
    return scrap_stat_value(game->stats, game->run->dragon.sheet, stat);
}

static inline void sauth_give_cue(sauth_game *game, sauth_cue kind, scrap_vec2 position, float value) {
    scrap_sim_cue(game->sim, kind, 0, position, value);
}

/* The user value of an enemy's body and health is scrap_item_key() of its handle. The dragon's is 0. */

/* game.c */
scrap_result sauth_make_body(sauth_game *game, uint64_t user, scrap_vec2 position, scrap_geometry geometry,
                             uint32_t category, scrap_body_id *body);
void sauth_enter_phase(sauth_game *game, sauth_phase phase);

/* splines.c */
scrap_result sauth_create_spline(scrap_splines *splines, const sauth_spline *spline, scrap_spline_id *id);

/* dragon.c */
scrap_result sauth_create_dragon(sauth_game *game);
void sauth_destroy_dragon(sauth_game *game);
void sauth_step_dragon(sauth_game *game, sauth_input input);
/* Brings its size and its health into line with its cards. */
void sauth_refresh_dragon(sauth_game *game);
scrap_vec2 sauth_muzzle(const sauth_dragon *dragon);

/* cards.c */
extern const float sauth_card_weights[SAUTH_CARD_COUNT];

/* levels.c */
void sauth_begin_levels(sauth_game *game, uint32_t level);
void sauth_offer_draft(sauth_game *game);
void sauth_pick_card(sauth_game *game, uint32_t choice);

/* spawns.c */
scrap_result sauth_create_waves(sauth_game *game);
void sauth_step_waves(sauth_game *game);
void sauth_spawn_group(sauth_game *game, const sauth_group *group, uint32_t count);

/* enemies.c */
void sauth_step_enemies(sauth_game *game);
void sauth_remove_enemy(sauth_game *game, scrap_item_id id);

/* shots.c */
void sauth_fire(sauth_game *game, sauth_shot_kind kind, scrap_vec2 from, float angle);
void sauth_step_shots(sauth_game *game);

/* damage.c */
void sauth_deal_contact_damage(sauth_game *game);
void sauth_settle_damage(sauth_game *game);

#endif
