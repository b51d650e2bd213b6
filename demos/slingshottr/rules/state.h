/* A run's state. A view reads the members above each "Host only" line, which are those that travel online. */
#ifndef SLING_STATE_H
#define SLING_STATE_H

#include "content.h"

#define SLING_AIM_STEPS_PER_METRE 32.0f

enum {
    SLING_BUTTON_TETHER = 1 << 0, /* Held: hook what is aimed at, and hold on until it is let go. */
    SLING_BUTTON_REEL = 1 << 1,   /* Held: winch the load close, which also speeds up a swing. */
    SLING_BUTTON_ASSIST =
        1 << 2, /* A pad is aiming: hook the best thing in that direction, or the nearest. */
    SLING_BUTTON_RESTART = 1 << 3 /* Pressed once the run is over: start a new one. */
};

typedef struct sling_input {
    int16_t aim_x, aim_y;      /* The cursor, from the ship, in SLING_AIM_STEPS_PER_METRE. */
    int8_t thrust_x, thrust_y; /* Along the world's axes; a length of 127 is full thrust. */
    uint8_t buttons;
    uint8_t buy;  /* 1 + an upgrade. It buys once each time that it changes, so send 0 in between. */
    uint8_t ship; /* 1 + the ship to fly in the next run, or 0 to keep the choice. */
    uint8_t unused;
} sling_input;

/* What a player keeps between runs. */
typedef struct sling_profile {
    int64_t experience;
    int64_t counters[SLING_COUNTER_COUNT];
    uint32_t titles; /* A bit for each. */
    uint32_t ship;   /* The choice for the next run. */
} sling_profile;

enum {
    SLING_PLAYER_ABSENT, /* An empty seat. */
    SLING_PLAYER_FLYING,
    SLING_PLAYER_DISABLED, /* Adrift, and can be towed to the repair station. */
    SLING_PLAYER_LOST      /* To a black hole, until the next sector. It has no body. */
};

/* Where a ship is, as bits, for the shop's screen and looping sounds. */
enum {
    SLING_AT_MERCHANT = 1 << 0,
    SLING_BEING_REPAIRED = 1 << 1,
    SLING_IRRADIATED = 1 << 2,
    SLING_BEING_CUT = 1 << 3
};

typedef struct sling_player {
    scrap_body_id body;
    scrap_tether_id tether; /* Null, or from the ship (body a) to its load (body b). */
    uint32_t status;        /* SLING_PLAYER_ */
    uint32_t ship;
    uint32_t conditions;
    uint32_t hook_spent; /* 1 once this press of the button has hooked something. */
    uint32_t buttons;    /* Of the last tick. */
    float throttle;      /* 0 to 1, for the flame and its sound. */
    float health, max_health;
    float top_speed, grapple_range, magnet; /* With upgrades. `magnet` is 0 without one. */
    uint32_t drones;                        /* See sling_drone_offset(). */
    uint32_t upgrades[SLING_UPGRADE_COUNT]; /* Copies bought. */
    uint32_t rank;
    uint32_t pieces_deposited, deaths; /* In this run, as is `value_deposited`. */
    int64_t value_deposited;
    int64_t balance;
    sling_profile profile; /* Kept up to date, ready to be saved. */

    /* Host only. */
    scrap_health_id health_id;
    scrap_sheet_id sheet;
    scrap_owner_id owner;
    scrap_wallet_id wallet;
    scrap_turret guns[SLING_MAX_DRONES];
    uint32_t last_buy;
    uint32_t last_tower;   /* 1 + the seat that last towed this ship. */
    float distance_unpaid; /* Metres flown that the profile does not have yet. */
    uint32_t restart_held;
    scrap_force_field_id magnet_field; /* Each machine's own, as is the strength that it was last given. */
    float magnet_set;
    uint32_t towed_tick;     /* Likewise: when it last had `last_load` in tow, */
    scrap_body_id last_load; /* which passes through it for a moment after. */
} sling_player;

typedef struct sling_scrap {
    scrap_body_id body;
    int64_t value;
    uint32_t type;

    /* Host only. */
    uint32_t last_tower; /* 1 + the seat that last had it on a tether or bumped it. */
    scrap_vec2 let_go_at;
    scrap_piece_id piece;
    scrap_health_id health_id;
} sling_scrap;

/* What an actor is seen to be doing. */
enum {
    SLING_ACT_IDLE,
    SLING_ACT_CHASING,
    SLING_ACT_WINDING_UP, /* A crab before its leap; a pirate sounding its horn. */
    SLING_ACT_ATTACKING,  /* A leap, a charge, or a cutter that has latched on. */
    SLING_ACT_RECOVERING,
    SLING_ACT_COUNT
};

typedef struct sling_actor {
    scrap_body_id body;
    scrap_tether_id tether; /* Null, Clara's line, or a rope link's to the one before it. */
    uint32_t kind;          /* SLING_ACTOR_ */
    uint32_t act;           /* SLING_ACT_ */
    uint32_t act_tick;      /* When the act began: see sling_seconds_since(). */
    float health;           /* 0 to 1. */
    scrap_gaze gaze;        /* A crab's eyes. Its `ticks_left` is host only. */

    /* Host only. */
    scrap_health_id health_id;
    scrap_ram ram;
    scrap_latch latch;
    scrap_pounce pounce;
    scrap_vec2 home;
    uint32_t last_foe; /* 1 + the seat that it last went for or was shot by. */
    uint32_t bite_wait;
} sling_actor;

enum {
    SLING_SHOT_SENTRY,
    SLING_SHOT_DRONE,
    SLING_SHOT_ROCKET,
    SLING_SHOT_COUNT
};

/* A shot's course, which changes only when a rocket turns: see sling_shot_position(). */
typedef struct sling_shot {
    uint32_t kind;
    uint32_t tick; /* When it was at `position`. */
    scrap_vec2 position, velocity;

    /* Host only. */
    scrap_projectile_id projectile;
} sling_shot;

/* Props do not travel: sling_build_scenery() makes them from the sector's seed on every machine. */
typedef struct sling_prop {
    scrap_body_id body;
    scrap_vec2 position;
    float angle;
    uint32_t kind;    /* SLING_PROP_ */
    uint32_t variant; /* Random bits, to pick a frame. A sentry's is its place in `sentry_angles`. */
} sling_prop;

/* All that the scenery follows from. */
typedef struct sling_sector {
    uint64_t seed;
    uint32_t number; /* From 1. */
    uint32_t biome;
    uint32_t scene;  /* 0, or 1 + the set piece that this sector shows. */
    uint32_t serial; /* Sectors entered, across restarts. When it changes, cut the camera. */
} sling_sector;

typedef struct sling_event {
    uint32_t kind;    /* SLING_EVENT_, while `stage` is the lead-up or later. */
    uint32_t stage;   /* SCRAP_STAGE_IDLE, _LEAD_UP, _MAIN or _END. */
    uint32_t effects; /* SLING_EFFECT_ bits; 0 when idle. */
    uint32_t seed;
    uint32_t stage_tick; /* When the stage began. */
    float angle;         /* Of the quasar's beam, known from the lead-up on. */
    scrap_vec2 origin;   /* Where the whales pass. */
} sling_event;

typedef struct sling_clara {
    uint32_t line;       /* Into the content's lines: its subtitle shows. Else SCRAP_NO_LINE. */
    uint32_t serial;     /* When it changes, start the clip of `line`. */
    uint32_t radio_open; /* When it changes, play a click. */
    uint32_t speaking;   /* 1 while the clip runs. */
} sling_clara;

enum {
    SLING_PHASE_PLAYING,
    SLING_PHASE_CLEARED,   /* The quota is met, and the warp comes after SLING_WARP_SECONDS. */
    SLING_PHASE_FORFEITED, /* The same, for a quota that is out of reach. */
    SLING_PHASE_OVER,      /* No ship can fly: show the summary. */
    SLING_PHASE_COUNT
};

#define SLING_WARP_SECONDS 4.0f

/* The report's counts. */
enum {
    SLING_COUNT_DEPOSIT,
    SLING_COUNT_SECTOR_CLEARED,
    SLING_COUNT_SECTOR_FORFEITED,
    SLING_COUNT_PURCHASE,
    SLING_COUNT_LINE,
    SLING_COUNT_DEATH,
    SLING_COUNT_RUN_OVER,
    SLING_COUNT_EVENT_BEGUN,
    SLING_COUNT_EVENT_ENDED,
    SLING_COUNT_PIRATE_KILLED,
    SLING_COUNT_SCRAP_LOST,
    SLING_COUNT_COUNT
};

typedef struct sling_run {
    sling_sector sector;
    int64_t quota, deposited;
    int64_t score; /* The value deposited in this run. */
    uint32_t phase;
    uint32_t phase_tick; /* When the phase began. */
    uint32_t run_tick;   /* When the run began. */
    uint32_t sectors_cleared;
    sling_event event;
    sling_clara clara;
    uint32_t music_track;  /* Below SLING_MUSIC_TRACKS. It pauses during SLING_EFFECT_NO_MUSIC. */
    uint32_t music_serial; /* When it changes, start `music_track`. */
    float sentry_angles[SLING_MAX_SENTRIES];
    uint32_t counts[SLING_COUNT_COUNT]; /* Across restarts. */

    /* Host only. */
    uint32_t opening_scene;
    sling_sector built; /* What the props were made from, on this machine. */
    scrap_shape_id deposit_sensor;
    scrap_playlist playlist;
    scrap_turret sentries[SLING_MAX_SENTRIES];
    scrap_timer next_pirate, next_cutter, next_freighter;
    uint32_t quota_remarks; /* How many of Clara's remarks on progress are behind her. */
} sling_run;

/* A cue's key is a seat where it says "Seat", and else only tells cues apart. */
enum {
    SLING_CUE_TETHER_ATTACH,  /* Seat; at the load. These three are predicted online. */
    SLING_CUE_TETHER_RELEASE, /* Seat; at the load; the value is its speed. */
    SLING_CUE_TETHER_MISS,    /* Seat; where the hook fell short. */
    SLING_CUE_BUMP,           /* The value is the closing speed. */
    SLING_CUE_DAMAGE,         /* Seat; the value is the points lost. */
    SLING_CUE_LUCK,           /* Seat. */
    SLING_CUE_SECOND_WIND,    /* Seat. */
    SLING_CUE_DEATH,          /* Seat. */
    SLING_CUE_REVIVED,        /* Seat. */
    SLING_CUE_DEPOSIT,        /* Seat, or SLING_MAX_PLAYERS for nobody; the value is the piece's. */
    SLING_CUE_LONG_SHOT,      /* Seat; the value is the metres that a deposit flew free. */
    SLING_CUE_SECTOR_CLEARED,
    SLING_CUE_SECTOR_FORFEITED,
    SLING_CUE_WARP, /* A sector begins. */
    SLING_CUE_GAME_OVER,
    SLING_CUE_PURCHASE,      /* Seat; the value is the upgrade. */
    SLING_CUE_REFUSAL,       /* Seat; the value is the upgrade. */
    SLING_CUE_RANK_UP,       /* Seat; the value is the rank. */
    SLING_CUE_SHIP_UNLOCKED, /* Seat; the value is the ship. */
    SLING_CUE_TITLE,         /* Seat; the value is the title. */
    SLING_CUE_PIRATE_HORN,
    SLING_CUE_PIRATE_RAM,
    SLING_CUE_CUTTER_LATCH,
    SLING_CUE_CUTTER_SHAKEN,
    SLING_CUE_CRAB_TARGET,
    SLING_CUE_CRAB_WIND_UP,
    SLING_CUE_CRAB_JUMP,
    SLING_CUE_SENTRY_SHOT, /* The key is the sentry's place in `sentry_angles`. */
    SLING_CUE_DRONE_SHOT,
    SLING_CUE_ROCKET,
    SLING_CUE_SHOT_HIT,  /* The value is the SLING_SHOT_ kind. */
    SLING_CUE_EXPLOSION, /* The value is the radius of what blew up. */
    SLING_CUE_SWALLOWED, /* By a black hole. */
    SLING_CUE_COUNT
};

#endif
