/* Sauthvia's rules, as the view, the bot and the tests see them. Positions are in the units of content.h. */
#ifndef SAUTH_GAME_H
#define SAUTH_GAME_H

#include "content.h"
#include "kit/rules.h"

#include <scrapcore/draft.h>
#include <scrapcore/formation.h>
#include <scrapcore/projectiles.h>
#include <scrapcore/shake.h>
#include <scrapcore/turret.h>
#include <scrapcore/waves.h>

#define SAUTH_SCROLL_SPEED 1.5f   /* Of the ground and the towers. */
#define SAUTH_DRAGON_RADIUS 0.24f /* At scale 1. */
#define SAUTH_SHIELD_RADIUS 1.1f  /* The same. */
#define SAUTH_TOWER_WIDTH 1.1f

enum {
    SAUTH_MAX_ENEMIES = 256,
    SAUTH_MAX_SHOTS = 384
};

typedef struct sauth_input {
    int8_t x, y;     /* -127 to 127, y up. */
    uint8_t fire;    /* Held. */
    uint8_t pick;    /* In a draft, 1 to 3 takes that card. */
    uint8_t restart; /* After death. */
} sauth_input;

typedef enum sauth_phase {
    SAUTH_FLYING,
    SAUTH_DRAFTING, /* All stands still, until a pick. Draw the shots at their `position`. */
    SAUTH_DEAD      /* The enemies fly on. */
} sauth_phase;

/* The rows of sauth_cards. */
typedef enum sauth_card {
    SAUTH_SUPER_SIZE,
    SAUTH_TAILWIND,
    SAUTH_BACKDRAUGHT,
    SAUTH_SKYROCKET,
    SAUTH_FALLING_EMBER,
    SAUTH_WILDFIRE,
    SAUTH_HOARFROST,
    SAUTH_CATHERINE_WHEEL,
    SAUTH_GOLDEN_WARD,
    SAUTH_BRIMSTONE,
    SAUTH_COLD_FIRE,
    SAUTH_BRIGHT_STREAK,
    SAUTH_DEEP_LUNGS,
    SAUTH_MIRROR_FLAME,
    SAUTH_WRATH,
    SAUTH_SHED_SCALES,
    SAUTH_IRON_HIDE,
    SAUTH_SLICK_SCALES,
    SAUTH_FRENZY,
    SAUTH_HEARTY_MEAL,
    SAUTH_QUICK_FLINT,
    SAUTH_WHITE_HEAT,
    SAUTH_MARSH_LIGHT,
    SAUTH_SUN_LANCE,
    SAUTH_FORKED_TONGUE,
    SAUTH_CARD_COUNT
} sauth_card;

/* Each has a `name` and a `description`, and is repeatable unless `max_stacks` is 1. */
extern const scrap_ability sauth_cards[SAUTH_CARD_COUNT];

/* What a card does, in one lower-case word such as "giant". */
const char *sauth_card_key(uint32_t card);

/* All have a position. */
typedef enum sauth_cue {
    SAUTH_CUE_FIRE,       /* The dragon's. Value: the sauth_shot_kind. */
    SAUTH_CUE_ENEMY_FIRE, /* Value: the sauth_shot_kind. */
    SAUTH_CUE_HIT,        /* An enemy was hurt. Value: its kind. */
    SAUTH_CUE_KILL,       /* Key: its kind. Value: its points. */
    SAUTH_CUE_CLINK,      /* A shot met a tower or the ground. */
    SAUTH_CUE_CANCEL,     /* Ice and a fireball met, or the shield erased a shot. */
    SAUTH_CUE_DEFLECT,
    SAUTH_CUE_BLAST, /* Value: the radius. */
    SAUTH_CUE_SLOWED,
    SAUTH_CUE_WIND_UP, /* A flyer is about to charge. Value: its kind. */
    SAUTH_CUE_CHARGE,  /* Value: its kind. */
    SAUTH_CUE_HURT,    /* Value: the health left. */
    SAUTH_CUE_DODGE,
    SAUTH_CUE_HEAL, /* Value: how much. */
    SAUTH_CUE_SHIELD,
    SAUTH_CUE_HASTE,
    SAUTH_CUE_DEATH,
    SAUTH_CUE_WAVE,         /* Value: its number. */
    SAUTH_CUE_WAVE_CLEARED, /* The same. */
    SAUTH_CUE_DRAFT,        /* Value: the new level. */
    SAUTH_CUE_PICK,         /* Value: the sauth_card. */
    SAUTH_CUE_RESTART,
    SAUTH_CUE_COUNT
} sauth_cue;

typedef enum sauth_count {
    SAUTH_COUNT_WAVE,
    SAUTH_COUNT_DRAFT,
    SAUTH_COUNT_CHARGE,
    SAUTH_COUNT_KILL,
    SAUTH_COUNT_HURT,
    SAUTH_COUNT_DEATH,
    SAUTH_COUNT_COUNT
} sauth_count;

typedef struct sauth_dragon {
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
} sauth_dragon;

typedef enum sauth_role {
    SAUTH_FLYER,
    SAUTH_WALKER,
    SAUTH_PERCHED, /* On a tower. */
    SAUTH_TOWER    /* Its position is the middle of its top, and it has no kind. */
} sauth_role;

typedef struct sauth_enemy {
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
} sauth_enemy;

/* A shot's `user` is its sauth_shot_kind and these bits. */
enum {
    SAUTH_SHOT_KIND_MASK = 0xFF,
    SAUTH_SHOT_SLOWS = 1 << 8,
    SAUTH_SHOT_DEFLECTS = 1 << 9,
    SAUTH_SHOT_DEFLECTED = 1 << 10 /* An enemy's shot that is now the dragon's. */
};

/* The `team` of a shot. */
enum {
    SAUTH_TEAM_DRAGON = 1,
    SAUTH_TEAM_ENEMIES
};

typedef struct sauth_run {
    uint64_t counts[SAUTH_COUNT_COUNT]; /* Across restarts. */
    int64_t score;                      /* Of this life. */
    int64_t best;                       /* Of all lives of this run. */
    uint32_t phase, phase_ticks;
    uint32_t wave;                           /* The latest that began, or 0. */
    uint32_t level;                          /* From 1. */
    uint32_t kills, level_kills, level_cost; /* In this life; towards the next level; what that takes. */
    uint32_t ticks;                          /* In which the world moved: the land scrolls by these. */
    scrap_draft draft;                       /* `count` and `cards` are the offer. */
    scrap_shake shake;                       /* From hits on the dragon. */
    sauth_dragon dragon;
} sauth_run;

typedef struct sauth_game {
    const sauth_content *content;
    sauth_run *run;
    scrap_pool *enemies;            /* Of sauth_enemy. */
    scrap_projectiles *projectiles; /* Every shot. */
    scrap_abilities *abilities;     /* With run->dragon.owner, the stacks of each card. */
    scrap_waves *waves;

    scrap_sim *sim;
    scrap_world *world;
    scrap_stats *stats;
    scrap_healths *healths;
    scrap_splines *splines;
    scrap_formations *formations;
    scrap_spline_id spline_ids[SAUTH_MAX_SPLINES];
    const struct sauth_scene *scene;
} sauth_game;

/* A kit_setup's `content` is a sauth_content, or NULL for the built-in one. The scene "editor" is an empty
 * sky for the view to put the editor on. */
extern const kit_rules sauth_rules;

scrap_result sauth_create(const kit_setup *setup, sauth_game **game);
void sauth_destroy(sauth_game *game);
scrap_result sauth_tick(sauth_game *game, sauth_input input);
sauth_input sauth_bot_play(const sauth_game *game);

/* True while one more hit would end the run. */
bool sauth_health_is_low(const sauth_game *game);

#endif
