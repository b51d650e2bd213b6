/* What a run of Hellrot is made of, and what goes into and comes out of a tick. */
#ifndef HELL_STATE_H
#define HELL_STATE_H

#include "level.h"

#include <scrapcore/bomb.h>
#include <scrapcore/character.h>
#include <scrapcore/health.h>
#include <scrapcore/rig.h>
#include <scrapcore/sentry.h>

#define HELL_EYE_HEIGHT 1.6f
#define HELL_PLAYER_HEALTH 100.0f
#define HELL_BLOATER_RADIUS 0.6f /* At rest. Fully swollen it is HELL_BLOATER_GROWTH times that. */
#define HELL_BLOATER_GROWTH 1.7f
#define HELL_BLAST_RADIUS 5.0f
#define HELL_CRYSTAL_RADIUS 0.7f /* Of its head, which floats HELL_CRYSTAL_HEIGHT above its base. */
#define HELL_CRYSTAL_HEIGHT 1.5f
#define HELL_CRYSTAL_RANGE 26.0f
#define HELL_SCANNER_CONE 0.45f /* Radians from the middle of its cone of vision to the edge. */
#define HELL_SHOT_RADIUS 0.15f
#define HELL_HOOK_RANGE 32.0f

enum {
    HELL_MAX_ENEMIES = 48,
    HELL_MAX_SHOTS = 160,
    HELL_ARRIVAL_TICKS = 50, /* An enemy of a wave takes shape for this long, and does nothing. */
    HELL_LEAVING_TICKS = 50, /* From entering an exit to the next level. */
    HELL_DYING_TICKS = 90,   /* From death to the checkpoint, or to the end of an arena's run. */
    HELL_COMBO_TICKS = 240
};

/* FIRE is the dominant trigger, JUMP either hand's primary button, HOOK the off hand's grip and PULL its
 * trigger. The off hand's stick moves, and the dominant one snap-turns: a screen leaves it at zero. */
typedef enum hell_action {
    HELL_FIRE,
    HELL_JUMP,
    HELL_HOOK,
    HELL_PULL,
    HELL_ACTION_COUNT
} hell_action;

typedef enum hell_command {
    HELL_COMMAND_NONE,
    HELL_COMMAND_RESTART, /* Starts the level again, with no score. */
    HELL_COMMAND_SKIP     /* Leaves a tutorial for the next level. */
} hell_command;

typedef struct hell_input {
    scrap_rig_input rig;
    uint8_t command; /* A hell_command. */
    uint8_t reserved[3];
} hell_input;

/* All are given with scrap_sim_cue3(). The comments say what `value` is. */
typedef enum hell_cue {
    HELL_CUE_LEVEL, /* The hell_level_id that begins. */
    HELL_CUE_LEVEL_CLEARED,
    HELL_CUE_EXIT_OPEN,
    HELL_CUE_CHECKPOINT,
    HELL_CUE_RESPAWN,
    HELL_CUE_FOOTSTEP, /* 1 on a wall, else 0. */
    HELL_CUE_JUMP,     /* The same. */
    HELL_CUE_LAND,     /* m/s. */
    HELL_CUE_WALL_GRAB,
    HELL_CUE_HOOK_HIT, /* At the anchor. */
    HELL_CUE_HOOK_MISS,
    HELL_CUE_HOOK_PULL,
    HELL_CUE_HOOK_RELEASE,
    HELL_CUE_RAIL_ON,
    HELL_CUE_RAIL_OFF,
    HELL_CUE_FIRE,
    HELL_CUE_SHOT_WALL,     /* 1 for an enemy's shot. */
    HELL_CUE_ENEMY_ARRIVES, /* Its hell_enemy_kind, as for the next two. */
    HELL_CUE_ENEMY_HURT,
    HELL_CUE_ENEMY_KILLED,
    HELL_CUE_SWELL,
    HELL_CUE_CALM,
    HELL_CUE_BLAST, /* Its radius. */
    HELL_CUE_LOCK_ON,
    HELL_CUE_ENEMY_FIRE,
    HELL_CUE_SCORE, /* The points, at the kill. */
    HELL_CUE_HURT,  /* The points lost, at where they came from. */
    HELL_CUE_FALL,
    HELL_CUE_HEAL,
    HELL_CUE_DEATH,
    HELL_CUE_GAME_OVER,
    HELL_CUE_WAVE, /* Its number, from 1, as for the next. */
    HELL_CUE_WAVE_CLEARED,
    HELL_CUE_COUNT
} hell_cue;

typedef enum hell_count {
    HELL_COUNT_LEVEL_CLEARED,
    HELL_COUNT_WALL_TOUCH,
    HELL_COUNT_PULL,
    HELL_COUNT_KILL,
    HELL_COUNT_JUMP,
    HELL_COUNT_GRIND,
    HELL_COUNT_BLAST,
    HELL_COUNT_WAVE,
    HELL_COUNT_FALL,
    HELL_COUNT_DEATH,
    HELL_COUNT_COUNT
} hell_count;

typedef enum hell_phase {
    HELL_PLAYING,
    HELL_LEAVING,
    HELL_DYING,
    HELL_GAME_OVER /* Until HELL_COMMAND_RESTART. */
} hell_phase;

typedef struct hell_run {
    int64_t score;
    uint64_t counts[HELL_COUNT_COUNT];
    uint32_t level; /* A hell_level_id. */
    uint32_t scene; /* The set piece that the level was begun as, or the level. */
    uint32_t level_ticks;
    uint32_t phase, phase_ticks;
    uint32_t exit_open;  /* A tutorial's, once no enemy is left; an arena's, after some waves. */
    uint32_t wave;       /* From 1, and 0 before the first. */
    uint32_t waves_here; /* Cleared in this arena. */
    uint32_t kills;
    uint32_t combo, combo_ticks; /* Kills in a row multiply the points, until the ticks run out. */
    uint32_t checkpoint;         /* The piece to come back to. */
    uint32_t pickup_ticks[HELL_MAX_PICKUPS]; /* Until the level's nth pickup is back; 0 while it is there. */
} hell_run;

/* The movement state that the game adds to the library's. */
enum {
    HELL_GRINDING = SCRAP_MOVEMENT_FIRST_ADDED
};

typedef struct hell_player {
    scrap_rig rig;
    scrap_character_id character;
    scrap_health_id health;
    /* Where the rig stands now and a tick ago: the character's feet, with stairs smoothed out. */
    scrap_vec3 feet, previous_feet;
    float step_lag;
    float stride; /* Metres walked or climbed, for footsteps and a bobbing hand. */
    uint32_t reload_ticks;
    uint32_t rail, rail_rest_ticks;
    float rail_distance, rail_direction;
} hell_player;

typedef enum hell_enemy_kind {
    HELL_BLOATER,
    HELL_CRYSTAL,
    HELL_SCANNER,
    HELL_ENEMY_KIND_COUNT
} hell_enemy_kind;

typedef struct hell_enemy {
    uint32_t kind;
    uint32_t arrival_ticks; /* Counts down to 0. */
    uint32_t flash_ticks;   /* Counts down after a hit. */
    uint32_t provoked;      /* The player hurt it, or set off the blast that did. */
    scrap_health_id health;
    scrap_vec3 position, previous, velocity; /* Of its middle. */
    scrap_vec3 aim;                          /* The way that it faces. */
    scrap_bomb bomb;                         /* A Bloater's: `swell` goes from 0 to 1. */
    scrap_sentry sentry;                     /* A crystal's: `target` is not 0 while it is locked on. */
} hell_enemy;

typedef struct hell_shot {
    scrap_vec3 position, previous, velocity;
    uint32_t hostile;
    uint32_t ticks_left;
} hell_shot;

#endif
