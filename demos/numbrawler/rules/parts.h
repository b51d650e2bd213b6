/* What the files of the rules share, and a view has no need of. */
#ifndef NUMB_PARTS_H
#define NUMB_PARTS_H

#include "game.h"

#include <scrapcore/scrapcore.h>

/* For times in constant expressions. */
#define NUMB_TICKS(seconds) ((uint32_t)((seconds) * (2 * KIT_TICK_RATE) + 1) / 2)

/* Categories of shape. Creatures collide only with walls; steering keeps them apart. */
enum {
    NUMB_WALLS = 1 << 0,
    NUMB_PEM_SHAPE = 1 << 1,
    NUMB_ENEMY_SHAPE = 1 << 2,
    NUMB_FADED_SHAPE = 1 << 3 /* An enemy that shots pass through. */
};

/* Random streams. */
enum {
    NUMB_SPAWN_STREAM,
    NUMB_ENEMY_STREAM
};

/* How a scene tames an enemy. */
typedef enum numb_temper {
    NUMB_FIERCE,
    NUMB_PEACEFUL, /* It only wanders, and does no harm. */
    NUMB_DUMMY     /* It stands still too. */
} numb_temper;

/* All that an enemy forgets when its rank changes or it is thrown. */
typedef struct numb_mind {
    uint32_t walk_ticks; /* How long a spinner goes before it fires; 0 until it has chosen its way. */
    uint32_t has_turn;   /* A duellist that is to rush once it is free. */
    scrap_sight sight;
    scrap_charge charge;
    scrap_lunge lunge;
    scrap_rush rush;
    scrap_thrown thrown;
} numb_mind;

/* An item of the pool of enemies. */
typedef struct numb_foe {
    numb_enemy shown;
    scrap_item_id id;
    scrap_body_id body;
    scrap_shape_id shape;
    scrap_agent_id agent;
    uint32_t temper;
    uint32_t unshot_ticks;
    uint32_t is_steered; /* By the crowd, on this tick. */
    numb_mind mind;
} numb_foe;

typedef struct numb_backstage {
    scrap_fling fling;
    scrap_item_id mark;  /* What the throw to come is meant for. */
    uint32_t buttons;    /* Of the last tick. */
    uint32_t hook_ticks; /* Left for a press of the hook to take effect. */
    uint32_t reach;      /* Of the last input. */
    scrap_vec2 stride;   /* Pem's velocity without the pull. */
    scrap_vec2 pull;     /* Of the magnets, on the next tick. */
    scrap_turns turns;   /* Of the duellists. */
    uint32_t idle_ticks; /* With too few enemies to play with. */
} numb_backstage;

/* The enemy after `foe`, or the first after NULL. */
static inline numb_foe *numb_next_foe(const numb_game *game, const numb_foe *foe) {
    scrap_item_id id = foe ? foe->id : (scrap_item_id){0};
    return scrap_pool_next(game->enemies, &id) ? scrap_pool_get(game->enemies, id) : NULL;
}

/* The body of the loop must not remove an enemy. */
#define NUMB_FOR_FOES(foe, game) for (numb_foe * (foe) = NULL; ((foe) = numb_next_foe(game, foe));)

static inline float numb_radius(const numb_foe *foe) {
    return numb_kinds[foe->shown.rank].radius;
}

static inline float numb_angle_to(scrap_vec2 from, scrap_vec2 to) {
    return scrap_vec2_angle(scrap_vec2_sub(to, from));
}

static inline void numb_cue_at(numb_game *game, numb_cue kind, scrap_vec2 at, float value) {
    scrap_sim_cue(game->sim, kind, 0, at, value);
}

static inline void numb_cue_of(numb_game *game, numb_cue kind, const numb_foe *foe) {
    scrap_sim_cue(game->sim, kind, foe->id.serial, foe->shown.position, (float)foe->shown.rank);
}

/* field.c: the arena, and enemies as things in it. */
scrap_result numb_build_arena(numb_game *game);
scrap_result numb_build_circle(numb_game *game, scrap_vec2 at, float radius, uint32_t category, uint64_t user,
                               scrap_body_id *body, scrap_shape_id *shape);
scrap_senses numb_senses_at(const numb_game *game, scrap_vec2 position, float heading, float radius);
scrap_senses numb_senses_of(const numb_game *game, const numb_foe *foe);
scrap_target numb_target_of(const numb_foe *foe);
scrap_target numb_pem_target(const numb_game *game);
/* How far a circle can slide along a unit vector, up to `limit`. */
float numb_free_run(const numb_game *game, scrap_vec2 from, scrap_vec2 way, float radius, float limit);
/* NULL if the field is full. */
numb_foe *numb_add_foe(numb_game *game, uint32_t rank, scrap_vec2 at, numb_pose pose);
void numb_remove_foe(numb_game *game, numb_foe *foe);
numb_foe *numb_foe_of_serial(const numb_game *game, uint32_t serial);
void numb_set_rank(numb_game *game, numb_foe *foe, uint32_t rank);
/* Does nothing if it has that pose. */
void numb_set_pose(numb_game *game, numb_foe *foe, numb_pose pose);
/* Sets the progress of a pose that lasts so long. True once it is over. */
bool numb_pose_ends(numb_foe *foe, uint32_t ticks);
/* True if shots, the hook and throws can meet it. */
bool numb_is_solid(const numb_foe *foe);
void numb_follow_bodies(numb_game *game);

/* enemies.c: what all enemies do. */
typedef struct numb_thought {
    numb_game *game;
    numb_foe *foe;
    scrap_senses senses; /* Pem is their target, while alive. */
    scrap_target pem;
} numb_thought;

void numb_begin_thought(numb_thought *t, numb_game *game, numb_foe *foe);
void numb_wish(const numb_thought *t, scrap_wish_type kind, scrap_vec2 point, float distance, float pace);
/* Takes an enemy out of the crowd's hands for this tick. */
void numb_drive(const numb_thought *t, scrap_vec2 velocity, float heading);
void numb_wander(const numb_thought *t);
void numb_halt(const numb_thought *t);
void numb_stun(numb_game *game, numb_foe *foe, scrap_vec2 velocity);
void numb_step_enemies(numb_game *game);
bool numb_is_harmful(const numb_foe *foe);

/* low_ranks.c and high_ranks.c: what each rank does. */
void numb_think_blob(numb_thought *t);
void numb_think_spinner(numb_thought *t);
void numb_think_boulder(numb_thought *t);
void numb_think_ghost(numb_thought *t);
void numb_think_duellist(numb_thought *t);
void numb_take_turns(numb_game *game);
void numb_draw_low_rank(const numb_thought *t, const scrap_draw *draw);
void numb_think_hive(numb_thought *t);
void numb_think_sniper(numb_thought *t);
void numb_think_magnet(numb_thought *t);
void numb_think_king(numb_thought *t);
/* True if it is a king whose guard is up towards a point. */
bool numb_guards(const numb_foe *foe, scrap_vec2 from);

/* shots.c */
void numb_fire(numb_game *game, uint32_t kind, scrap_vec2 from, float angle);
void numb_resolve_shots(numb_game *game);

/* pem.c */
scrap_result numb_build_pem(numb_game *game);
void numb_reset_pem(numb_game *game);
void numb_set_pem_pose(numb_game *game, numb_pem_pose pose);
void numb_step_pem(numb_game *game, const numb_input *input);
void numb_hurt_pem(numb_game *game, scrap_vec2 from);
/* Acts on the hits of this tick. */
void numb_resolve_hurts(numb_game *game);

/* hint.c */

uint32_t numb_missing_rank(const numb_game *game);

/* hook.c */
/* The solid enemies but one, and their number. */
uint32_t numb_list_solid(const numb_game *game, const numb_foe *except, scrap_target *targets);
/* The enemy that a throw along `way` would be bent onto, or NULL. */
numb_foe *numb_find_mark(const numb_game *game, const numb_foe *thrown, scrap_vec2 way);
numb_lock numb_lock_for(numb_game *game, float aim, uint32_t reach);
void numb_step_hook(numb_game *game);
void numb_drop_hook(numb_game *game);

/* throws.c */
void numb_throw(numb_game *game, numb_foe *foe, scrap_vec2 way, const numb_foe *mark);
void numb_step_thrown(numb_game *game);

/* spawns.c */
scrap_result numb_create_waves(numb_game *game);
void numb_begin_field(numb_game *game);
void numb_step_spawns(numb_game *game);

#endif
