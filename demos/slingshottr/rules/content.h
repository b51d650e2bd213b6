/* Slingshottr's content, as plain tables. The design's lengths are in units of 5 cm; here they are metres. */
#ifndef SLING_CONTENT_H
#define SLING_CONTENT_H

#include <scrapcore/scrapcore.h>

#define SLING_UNITS_PER_METRE 20.0f
#define SLING_SECTOR_HALF 175.0f /* The sector reaches this far from the station on each axis. */
#define SLING_STATION_FIELD 13.0f
#define SLING_REPAIR_FIELD 10.0f
#define SLING_MERCHANT_FIELD 9.0f
#define SLING_RADIATION_RANGE 7.0f
#define SLING_BEAM_HALF_WIDTH 4.0f

enum {
    SLING_MAX_PLAYERS = 5,
    SLING_MAX_RANK = 8,
    SLING_MAX_DRONES = 6,
    SLING_MAX_SENTRIES = 8,
    SLING_MUSIC_TRACKS = 3
};

/* A box by its half sizes, or a circle of radius `x` when `y` is 0. */
typedef scrap_vec2 sling_outline;

enum {
    SLING_SHIP_LANDER,
    SLING_SHIP_BARGE,
    SLING_SHIP_LANDER_2,
    SLING_SHIP_CRUISER,
    SLING_SHIP_COUNT
};

typedef struct sling_ship_type {
    const char *name, *description, *sprite;
    sling_outline outline;
    float mass;
    float speed; /* The top speed with nothing in tow, in units a second. */
    float health, gravity_scale;
    uint32_t drones;
    uint32_t rank; /* That unlocks it. */
} sling_ship_type;

extern const sling_ship_type sling_ship_types[SLING_SHIP_COUNT];

enum {
    SLING_SCRAP_CRATE,
    SLING_SCRAP_BARREL,
    SLING_SCRAP_GIRDER,
    SLING_SCRAP_GEAR,
    SLING_SCRAP_SOLAR_PANEL,
    SLING_SCRAP_FUEL_TANK,
    SLING_SCRAP_DISH,
    SLING_SCRAP_ENGINE,
    SLING_SCRAP_RAD_CRATE,
    SLING_SCRAP_CRYOPOD,
    SLING_SCRAP_SAFE,
    SLING_SCRAP_SATELLITE,
    SLING_SCRAP_REACTOR,
    SLING_SCRAP_GOLD,
    SLING_SCRAP_RELIC,
    SLING_SCRAP_IRIDIUM_BOLT,
    SLING_SCRAP_COUNT
};

typedef struct sling_scrap_type {
    const char *name, *sprite;
    sling_outline outline;
    float mass;
    scrap_salvage_type salvage;
} sling_scrap_type;

extern const sling_scrap_type sling_scrap_types[SLING_SCRAP_COUNT];

enum {
    SLING_UPGRADE_BOOSTER,
    SLING_UPGRADE_ARMOUR,
    SLING_UPGRADE_GRAPPLE,
    SLING_UPGRADE_LUCK,
    SLING_UPGRADE_SECOND_WIND,
    SLING_UPGRADE_DRONE,
    SLING_UPGRADE_PITSTOP,
    SLING_UPGRADE_MAGNET,
    SLING_UPGRADE_ROCKETS,
    SLING_UPGRADE_COUNT
};

typedef struct sling_upgrade_type {
    const char *name, *description, *sprite;
    scrap_shop_item item; /* The next copy costs scrap_growth_at(item.price, copies). */
    scrap_effect effect;
} sling_upgrade_type;

extern const sling_upgrade_type sling_upgrade_types[SLING_UPGRADE_COUNT];

/* Everything that moves and is neither a player nor scrap. */
enum {
    SLING_ACTOR_PIRATE,
    SLING_ACTOR_CUTTER,
    SLING_ACTOR_CRAB,
    SLING_ACTOR_FREIGHTER,
    SLING_ACTOR_GHOST,
    SLING_ACTOR_CLARA,
    SLING_ACTOR_ROPE_LINK, /* Has no sprite: its tethers show it. */
    SLING_ACTOR_COUNT
};

typedef struct sling_actor_type {
    const char *name, *sprite;
    sling_outline outline;
    float mass;
    float health; /* 0 for one that nothing hurts. */
} sling_actor_type;

extern const sling_actor_type sling_actor_types[SLING_ACTOR_COUNT];

/* What stands still in a sector. */
enum {
    SLING_PROP_STATION,
    SLING_PROP_REPAIR_STATION,
    SLING_PROP_MERCHANT_STATION,
    SLING_PROP_ASTEROID_SMALL,
    SLING_PROP_ASTEROID_MEDIUM,
    SLING_PROP_ASTEROID_LARGE,
    SLING_PROP_ASTEROID_HUGE,
    SLING_PROP_SENTRY,
    SLING_PROP_HOLLOW_ASTEROID,
    SLING_PROP_WRECK_HAULER,
    SLING_PROP_WRECK_LINER,
    SLING_PROP_BLACK_HOLE,
    SLING_PROP_PEG,
    SLING_PROP_COUNT
};

typedef struct sling_prop_type {
    const char *name, *sprite;
    float radius; /* Of a circle around all that is solid. */
    float field;  /* The radius of its force field or its pull, or 0. */
} sling_prop_type;

extern const sling_prop_type sling_prop_types[SLING_PROP_COUNT];

enum {
    SLING_BIOME_NORMAL,
    SLING_BIOME_ASTEROID_FIELD,
    SLING_BIOME_AMETHYST_NEBULA,
    SLING_BIOME_COUNT
};

typedef struct sling_range {
    uint8_t min, max;
} sling_range;

typedef struct sling_biome_type {
    const char *name, *nebula_sprite;
    uint32_t space_colour, star_colour; /* 0xRRGGBB, to tint the starfield and the stars. */
    uint32_t weight;
    sling_range props[SLING_PROP_COUNT]; /* How many are scattered, the three stations aside. */
    sling_range crabs, crystals;
    bool raided; /* Pirates and cutters come. */
} sling_biome_type;

extern const sling_biome_type sling_biome_types[SLING_BIOME_COUNT];

enum {
    SLING_EVENT_SPACEWALK,
    SLING_EVENT_QUASAR,
    SLING_EVENT_GHOST_SHIP,
    SLING_EVENT_METEORS,
    SLING_EVENT_WHALES,
    SLING_EVENT_COUNT
};

/* What an event's stage changes, as bits. */
enum {
    SLING_EFFECT_NO_DEPOSITS = 1 << 0,
    SLING_EFFECT_NO_MUSIC = 1 << 1,
    SLING_EFFECT_ALARM = 1 << 2,   /* The two-tone alarm and the flashing symbol. */
    SLING_EFFECT_BEAM = 1 << 3,    /* Through the station, along the event's angle, with shake and rumble. */
    SLING_EFFECT_MUFFLED = 1 << 4, /* Voice and effects are muffled and echo. */
    SLING_EFFECT_FOG = 1 << 5,     /* sling_fog() says how thick. */
    SLING_EFFECT_EERIE = 1 << 6    /* The ghost ship's music and breathing. */
};

extern const scrap_incident sling_event_types[SLING_EVENT_COUNT];

/* Lifetime statistics. */
enum {
    SLING_COUNTER_SECTORS_CLEARED,
    SLING_COUNTER_DISTANCE_FLOWN,
    SLING_COUNTER_SCRAP_DEPOSITED,
    SLING_COUNTER_PIRATES_KILLED,
    SLING_COUNTER_QUASARS_SURVIVED,
    SLING_COUNTER_VALUE_DEPOSITED,
    SLING_COUNTER_RAD_CRATES,
    SLING_COUNTER_IRIDIUM_BOLTS,
    SLING_COUNTER_RESCUES,
    SLING_COUNTER_LONGEST_FLING,
    SLING_COUNTER_BEST_SECTOR,
    SLING_COUNTER_COUNT
};

extern const scrap_counter sling_counters[SLING_COUNTER_COUNT];

enum {
    SLING_TITLE_RADIATION_CERTIFIED,
    SLING_TITLE_SHARPSHOOTER,
    SLING_TITLE_PIRATE_BANE,
    SLING_TITLE_SUNPROOF,
    SLING_TITLE_SPELUNKER,
    SLING_TITLE_TOW_TRUCK,
    SLING_TITLE_COUNT
};

typedef struct sling_title_type {
    scrap_goal goal; /* With its key in a profile and its name on screen. */
    const char *description;
} sling_title_type;

extern const sling_title_type sling_title_types[SLING_TITLE_COUNT];

/* Rank n has the name at n - 1. The next rank costs scrap_growth_at(sling_rank_cost, n - 1). */
extern const char *const sling_rank_names[SLING_MAX_RANK];
extern const scrap_growth sling_rank_cost;

/* Clara's occasions to speak. */
enum {
    SLING_SAY_WELCOME,
    SLING_SAY_NEW_SECTOR,
    SLING_SAY_QUOTA_QUARTER,
    SLING_SAY_QUOTA_HALF,
    SLING_SAY_QUOTA_NEARLY,
    SLING_SAY_QUOTA_MET,
    SLING_SAY_FORFEIT,
    SLING_SAY_DEATH,
    SLING_SAY_GAME_OVER,
    SLING_SAY_PIRATE,
    SLING_SAY_CUTTER,
    SLING_SAY_CRAB,
    SLING_SAY_PURCHASE,
    SLING_SAY_RANK_UP,
    SLING_SAY_SPACEWALK_START,
    SLING_SAY_SPACEWALK_TALK,
    SLING_SAY_SPACEWALK_END,
    SLING_SAY_QUASAR_START,
    SLING_SAY_QUASAR_END,
    SLING_SAY_GHOST_START,
    SLING_SAY_GHOST_END,
    SLING_SAY_METEORS_START,
    SLING_SAY_WHALES_START,
    SLING_SAY_CHATTER,
    SLING_SAY_COUNT
};

extern const scrap_line_category sling_line_categories[SLING_SAY_COUNT];

/* What kit_setup's `content` points to. With NULL, Clara has nothing to say. */
typedef struct sling_content {
    const scrap_line *lines;
    uint32_t line_count;
} sling_content;

#endif
