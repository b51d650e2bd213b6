/* The input, the state that a view reads, and the cues. */
#ifndef NUMB_STATE_H
#define NUMB_STATE_H

#include "content.h"

#include <scrapcore/state.h>

enum {
    NUMB_FIRE = 1 << 0,   /* Held. */
    NUMB_HOOK = 1 << 1,   /* Acts when pressed. */
    NUMB_HINT = 1 << 2,   /* A press shows the hint for some seconds. */
    NUMB_RESTART = 1 << 3 /* Once the run is over. */
};

typedef struct numb_input {
    int8_t move_x, move_y; /* -127 to 127, y up. */
    uint16_t aim;          /* 65536ths of a turn, anticlockwise from the right. */
    uint8_t buttons;
    uint8_t reach; /* From Pem to the pointer in eighths of a metre, or 0 with a pad. */
} numb_input;

typedef enum numb_pem_pose {
    NUMB_PEM_STANDING,
    NUMB_PEM_RUNNING,
    NUMB_PEM_HOOKING, /* The hook is on its way out. */
    NUMB_PEM_FLYING,
    NUMB_PEM_THROWING,
    NUMB_PEM_HURT,
    NUMB_PEM_DEAD
} numb_pem_pose;

typedef struct numb_pem {
    scrap_vec2 position, previous; /* Now, and a tick ago. */
    scrap_vec2 velocity;
    scrap_vec2 hook; /* Its tip, while hooking or flying. */
    float aim;
    uint32_t pose, pose_ticks;
    uint32_t hearts;
    uint32_t grace_ticks;  /* Left of the blinking after a hit. */
    uint32_t reload_ticks; /* Not 0 just after a shot. */
} numb_pem;

typedef enum numb_pose {
    NUMB_APPEARING, /* A mark on the floor: harmless and out of reach. */
    NUMB_ROAMING,
    NUMB_CHASING,    /* A blob after Pem, or a boulder on a path. */
    NUMB_WINDING_UP, /* Before any attack or hatching. */
    NUMB_ATTACKING,  /* A charge, lunge, swipe, slash, pull or spreading stomp; a sniper's sight is locked. */
    NUMB_RECOVERING, /* After one. A boulder is dazed. */
    NUMB_PLOTTING,   /* A duellist shows its route. */
    NUMB_HOPPING,
    NUMB_PHASED,
    NUMB_DIZZY, /* Just subtracted, or at the end of a throw that missed. */
    NUMB_HOOKED,
    NUMB_THROWN
} numb_pose;

typedef struct numb_enemy {
    scrap_vec2 position, previous;
    scrap_vec2 velocity;
    float heading; /* Where it looks: a ghost's cone, a boulder's charge, a sniper's sight, a king's guard. */
    uint32_t rank, shields;
    uint32_t pose, pose_ticks;
    float progress;       /* 0 to 1 through a timed pose. A stomp's ring is this share of its range. */
    uint32_t flash_ticks; /* Not 0 just after a shot took a shield. */
    scrap_vec2 sight_end; /* Where a sniper's laser stops. */
} numb_enemy;

/* A projectile's user value. */
enum {
    NUMB_SHOT_PEM,
    NUMB_SHOT_SPINNER,
    NUMB_SHOT_SNIPER
};

enum {
    NUMB_COUNT_THROW,
    NUMB_COUNT_SUBTRACTION,
    NUMB_COUNT_FIELD_CLEARED,
    NUMB_COUNT_WAVE,
    NUMB_COUNT_HURT,
    NUMB_COUNT_DEATH,
    NUMB_COUNT_COUNT
};

typedef struct numb_run {
    int64_t score;
    uint64_t counts[NUMB_COUNT_COUNT]; /* Across restarts. */
    uint32_t scene;
    uint32_t ticks;                /* Of this life. */
    uint32_t over_ticks;           /* 0 while Pem lives. */
    uint32_t wave;                 /* From 1; 0 before the first and in a scene. */
    uint32_t rest_ticks;           /* Left of a rest, or 0 during a wave. */
    uint32_t hint_ticks;           /* Not 0 while the hint shows. */
    uint32_t subtractions, clears; /* Of this life. */
    uint32_t ranks_met;            /* Bit n: rank n has been on the field in this life. */
    uint32_t missing_rank;         /* 0 if the field can be cleared, else the least rank that it lacks. */
} numb_run;

/* A cue's key is the serial of the enemy that it is about, or 0. `value` is that enemy's rank unless noted.
 */
typedef enum numb_cue {
    NUMB_CUE_SHOT,          /* Value: the angle. */
    NUMB_CUE_SHOT_SPENT,    /* Any shot, on a wall or on an enemy with no shield. Value: its NUMB_SHOT_. */
    NUMB_CUE_SHIELD_HIT,    /* Value: the shields left. */
    NUMB_CUE_SHIELD_BROKEN, /* The last one. */
    NUMB_CUE_SHIELD_GROWN,
    NUMB_CUE_GUARDED, /* A shot or a throw met a king's guard. */
    NUMB_CUE_HOOK_OUT,
    NUMB_CUE_HOOK_REFUSED, /* Nothing to hook, or it still has shields. */
    NUMB_CUE_HOOK_CAUGHT,
    NUMB_CUE_BUMPER, /* Pem or a thrown enemy sprang off one. Value: which. */
    NUMB_CUE_THROW,
    NUMB_CUE_BOUNCE,        /* A thrown enemy off a wall. */
    NUMB_CUE_SUBTRACTION,   /* Value: 10 x the greater rank + the lesser. It scored twice the lesser. */
    NUMB_CUE_BURST,         /* Of a thrown king. */
    NUMB_CUE_FIELD_CLEARED, /* Value: the bonus. */
    NUMB_CUE_HEAL,
    NUMB_CUE_HURT,
    NUMB_CUE_DEATH,
    NUMB_CUE_RESTART,
    NUMB_CUE_WAVE, /* Value: its number. */
    NUMB_CUE_REST,
    NUMB_CUE_HINT,
    NUMB_CUE_APPEARING,
    NUMB_CUE_APPEARED,
    NUMB_CUE_NEW_RANK, /* The first of its rank in this life. */
    NUMB_CUE_NOTICE,   /* A blob or a boulder saw Pem. */
    NUMB_CUE_WIND_UP,
    NUMB_CUE_ATTACK, /* Bullets, charge, lunge, swipe or slash, hatching, bolt, pull or stomp. */
    NUMB_CUE_CRASH,  /* A boulder into a wall. */
    NUMB_CUE_PHASE,
    NUMB_CUE_PLOT,
    NUMB_CUE_HOP,
    NUMB_CUE_COUNT
} numb_cue;

#endif
