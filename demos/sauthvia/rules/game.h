/* Wickwing's rules, as the view, the bot and the tests see them. Positions are in the units of content.h. */
#ifndef WICK_GAME_H
#define WICK_GAME_H

#include "content.h"
#include "kit/rules.h"

#include <scrapcore/draft.h>
#include <scrapcore/formation.h>
#include <scrapcore/projectiles.h>
#include <scrapcore/shake.h>
#include <scrapcore/turret.h>
#include <scrapcore/waves.h>

#define WICK_SCROLL_SPEED 1.5f  /* Of the ground and the towers. */
#define WICK_MOTH_RADIUS 0.24f  /* At scale 1. */
#define WICK_SHIELD_RADIUS 1.1f /* The same. */
#define WICK_TOWER_WIDTH 1.1f

enum {
    WICK_MAX_ENEMIES = 256,
    WICK_MAX_SHOTS = 384
};

typedef struct wick_input {
    int8_t x, y;     /* -127 to 127, y up. */
    uint8_t fire;    /* Held. */
    uint8_t pick;    /* In a draft, 1 to 3 takes that card. */
    uint8_t restart; /* After death. */
} wick_input;

typedef enum wick_phase {
    WICK_FLYING,
    WICK_DRAFTING, /* All stands still, until a pick. Draw the shots at their `position`. */
    WICK_DEAD      /* The enemies fly on. */
} wick_phase;

/* The rows of wick_cards. */
typedef enum wick_card {
    WICK_GIANT_SILK,
    WICK_TAILWIND,
    WICK_BACKDRAUGHT,
    WICK_SKYROCKET,
    WICK_FALLING_EMBER,
    WICK_LANTERN_FLARE,
    WICK_HOARFROST,
    WICK_CATHERINE_WHEEL,
    WICK_GLASS_CHIMNEY,
    WICK_POPPING_SEED,
    WICK_STICKY_RESIN,
    WICK_BRIGHT_STREAK,
    WICK_FAT_WICK,
    WICK_MIRROR_DUST,
    WICK_SPITE_SPARKS,
    WICK_SHED_SCALES,
    WICK_VELVET_COAT,
    WICK_EYESPOTS,
    WICK_STARTLE,
    WICK_NECTAR,
    WICK_QUICK_FLINT,
    WICK_WHITE_HEAT,
    WICK_FIREFLY,
    WICK_AWL,
    WICK_CANDELABRA,
    WICK_CARD_COUNT
} wick_card;

/* Each has a `name` and a `description`, and is repeatable unless `max_stacks` is 1. */
extern const scrap_ability wick_cards[WICK_CARD_COUNT];

/* What a card does, in one lower-case word such as "giant". */
const char *wick_card_key(uint32_t card);

/* All have a position. */
typedef enum wick_cue {
    WICK_CUE_FIRE,       /* The moth's. Value: the wick_shot_kind. */
    WICK_CUE_ENEMY_FIRE, /* Value: the wick_shot_kind. */
    WICK_CUE_HIT,        /* An enemy was hurt. Value: its kind. */
    WICK_CUE_KILL,       /* Key: its kind. Value: its points. */
    WICK_CUE_CLINK,      /* A shot met a tower or the ground. */
    WICK_CUE_CANCEL,     /* A puff and a spark met, or the shield erased a shot. */
    WICK_CUE_DEFLECT,
    WICK_CUE_BLAST, /* Value: the radius. */
    WICK_CUE_SLOWED,
    WICK_CUE_WIND_UP, /* A flyer is about to charge. Value: its kind. */
    WICK_CUE_CHARGE,  /* Value: its kind. */
    WICK_CUE_HURT,    /* Value: the health left. */
    WICK_CUE_DODGE,
    WICK_CUE_HEAL, /* Value: how much. */
    WICK_CUE_SHIELD,
    WICK_CUE_HASTE,
    WICK_CUE_DEATH,
    WICK_CUE_WAVE,         /* Value: its number. */
    WICK_CUE_WAVE_CLEARED, /* The same. */
    WICK_CUE_DRAFT,        /* Value: the new level. */
    WICK_CUE_PICK,         /* Value: the wick_card. */
    WICK_CUE_RESTART,
    WICK_CUE_COUNT
} wick_cue;

typedef enum wick_count {
    WICK_COUNT_WAVE,
    WICK_COUNT_DRAFT,
    WICK_COUNT_CHARGE,
    WICK_COUNT_KILL,
    WICK_COUNT_HURT,
    WICK_COUNT_DEATH,
    WICK_COUNT_COUNT
} wick_count;

typedef struct wick_moth {
    scrap_vec2 position, previous, velocity;
    float tilt;      /* Radians, nose up. */
    float wing_beat; /* 0 to 1 through a beat, which is faster in a climb. */
    float scale;
    float health, max_health;
    uint32_t shed; /* Times that it has shrunk. */
    /* Ticks left of each. */
    uint32_t reload, grace, shield, haste;
    scrap_body_id body;
    scrap_health_id life;
    scrap_sheet_id sheet;
    scrap_owner_id owner;
} wick_moth;

typedef enum wick_role {
    WICK_FLYER,
    WICK_WALKER,
    WICK_PERCHED, /* On a tower. */
    WICK_TOWER    /* Its position is the middle of its top, and it has no kind. */
} wick_role;

typedef struct wick_enemy {
    uint32_t role, kind;
    uint32_t state; /* A flyer's scrap_flyer_state. One that is SCRAP_FLYER_WAITING is not there yet. */
    scrap_vec2 position, previous, velocity;
    float health; /* 0 to 1. */
    uint32_t age; /* Ticks. */
    /* Ticks left: of the flash of a hit, of being slowed, and until it fires ahead. */
    uint32_t flash, slowed, reload;
    uint32_t harmless; /* 1 while it flies to the right: draw it dimmer. */
    scrap_turret gun;  /* Its `heading` is the aim, and `reload_ticks` the time to an aimed shot. */
    scrap_body_id body;
    scrap_health_id life;
    scrap_flyer_id flyer;
} wick_enemy;

/* A shot's `user` is its wick_shot_kind and these bits. */
enum {
    WICK_SHOT_KIND_MASK = 0xFF,
    WICK_SHOT_SLOWS = 1 << 8,
    WICK_SHOT_DEFLECTS = 1 << 9,
    WICK_SHOT_DEFLECTED = 1 << 10 /* An enemy's shot that is now the moth's. */
};

/* The `team` of a shot. */
enum {
    WICK_TEAM_MOTH = 1,
    WICK_TEAM_PESTS
};

typedef struct wick_run {
    uint64_t counts[WICK_COUNT_COUNT]; /* Across restarts. */
    int64_t score;                     /* Of this life. */
    int64_t best;                      /* Of all lives of this run. */
    uint32_t phase, phase_ticks;
    uint32_t wave;                           /* The latest that began, or 0. */
    uint32_t level;                          /* From 1. */
    uint32_t kills, level_kills, level_cost; /* In this life; towards the next level; what that takes. */
    uint32_t ticks;                          /* In which the world moved: the land scrolls by these. */
    scrap_draft draft;                       /* `count` and `cards` are the offer. */
    scrap_shake shake;                       /* From hits on the moth. */
    wick_moth moth;
} wick_run;

typedef struct wick_game {
    const wick_content *content;
    wick_run *run;
    scrap_pool *enemies;            /* Of wick_enemy. */
    scrap_projectiles *projectiles; /* Every shot. */
    scrap_abilities *abilities;     /* With run->moth.owner, the stacks of each card. */
    scrap_waves *waves;

    scrap_sim *sim;
    scrap_world *world;
    scrap_stats *stats;
    scrap_healths *healths;
    scrap_splines *splines;
    scrap_formations *formations;
    scrap_spline_id spline_ids[WICK_MAX_SPLINES];
    const struct wick_scene *scene;
} wick_game;

/* A kit_setup's `content` is a wick_content, or NULL for the built-in one. The scene "editor" is an empty
 * sky for the view to put the editor on. */
extern const kit_rules wick_rules;

scrap_result wick_create(const kit_setup *setup, wick_game **game);
void wick_destroy(wick_game *game);
scrap_result wick_tick(wick_game *game, wick_input input);
wick_input wick_bot_play(const wick_game *game);

/* True while one more hit would end the run. */
bool wick_health_is_low(const wick_game *game);

#endif
