/* What the files of the rules share with each other, the bot and the tests. A view needs none of it. */
#ifndef SLING_PARTS_H
#define SLING_PARTS_H

#include "sight.h"

/* 1/s. Scrap glides far, which is what makes a fling worth more than a tow. */
#define SLING_SCRAP_DAMPING 0.15f
/* 1/s. A ship that flies has the sum of the two: its top speed is where they match its thrust. */
#define SLING_HULL_DAMPING 0.25f
#define SLING_BRAKE_DAMPING 0.85f

enum {
    SLING_MAX_SCRAP = 32,
    SLING_MAX_ACTORS = 128,
    SLING_MAX_SHOTS = 128,
    SLING_MAX_PROPS = 224
};

enum {
    STAT_SPEED,
    STAT_HEALTH,
    STAT_GRAPPLE,
    STAT_LUCK,
    STAT_SECOND_WIND,
    STAT_DRONES,
    STAT_REPAIR,
    STAT_MAGNET,
    STAT_COUNT
};

enum {
    DAMAGE_COLLISION,
    DAMAGE_RAM,
    DAMAGE_CUT,
    DAMAGE_PINCH,
    DAMAGE_SENTRY,
    DAMAGE_DRONE,
    DAMAGE_ROCKET,
    DAMAGE_RADIATION,
    DAMAGE_QUASAR,
    DAMAGE_GHOST,
    DAMAGE_BLACK_HOLE,
    DAMAGE_REPAIR_FIELD
};

enum {
    TEAM_CREW = 1,
    TEAM_HOSTILE
};

/* Collision categories. */
enum {
    HITS_SHIP = 1 << 0,
    HITS_SCRAP = 1 << 1,
    HITS_PROP = 1 << 2,
    HITS_PEG = 1 << 3,
    HITS_ENEMY = 1 << 4,
    HITS_NEUTRAL = 1 << 5,
    HITS_SENSOR = 1 << 6
};

/* Force field layers. */
enum {
    FEELS_GRAVITY = 1 << 0,
    FEELS_MAGNETS = 1 << 1
};

/* Placement layers. */
enum {
    AREA_SOLID = 1 << 0,
    AREA_WELL = 1 << 1,
    AREA_HOME = 1 << 2
};

/* The sim's random streams. */
enum {
    RANDOM_SPAWNS,
    RANDOM_BEHAVIOUR
};

/* A user value says what a body, a health or a source of damage is. */
enum {
    TAG_NONE,
    TAG_SHIP,
    TAG_SCRAP,
    TAG_ACTOR,
    TAG_PROP
};

static inline uint64_t sling_tag(uint32_t kind, scrap_item_id id) {
    return (uint64_t)id.serial << 32 | kind << 16 | id.index;
}

static inline uint64_t sling_seat_tag(uint32_t seat) {
    return sling_tag(TAG_SHIP, (scrap_item_id){seat, 0});
}

static inline uint32_t sling_tag_kind(uint64_t tag) {
    return (uint32_t)tag >> 16;
}

static inline scrap_item_id sling_tag_id(uint64_t tag) {
    return (scrap_item_id){(uint32_t)tag & 0xffff, (uint32_t)(tag >> 32)};
}

/* Each is NULL for a tag of another kind, or of something that is gone. */
static inline sling_player *sling_player_of(const sling_game *game, uint64_t tag) {
    return sling_tag_kind(tag) == TAG_SHIP ? &game->players[sling_tag_id(tag).index] : NULL;
}

static inline sling_scrap *sling_scrap_of(const sling_game *game, uint64_t tag) {
    return sling_tag_kind(tag) == TAG_SCRAP ? scrap_pool_get(game->scrap, sling_tag_id(tag)) : NULL;
}

static inline sling_actor *sling_actor_of(const sling_game *game, uint64_t tag) {
    return sling_tag_kind(tag) == TAG_ACTOR ? scrap_pool_get(game->actors, sling_tag_id(tag)) : NULL;
}

static inline uint32_t sling_seat_of(const sling_game *game, const sling_player *player) {
    return (uint32_t)(player - game->players);
}

static inline uint32_t sling_now(const sling_game *game) {
    return (uint32_t)scrap_sim_tick(game->sim);
}

static inline scrap_vec2 sling_where(const sling_game *game, scrap_body_id body) {
    return scrap_body_position(game->world, body);
}

/* A cue about a player, at the ship. */
static inline void sling_cue_seat(sling_game *game, uint32_t kind, uint32_t seat, float value) {
    scrap_sim_cue(game->sim, kind, seat, sling_where(game, game->players[seat].body), value);
}

/* A cue at a body. */
static inline void sling_cue_at(sling_game *game, uint32_t kind, scrap_body_id body, float value) {
    scrap_sim_cue(game->sim, kind, body.index, sling_where(game, body), value);
}

static inline void sling_say(sling_game *game, uint32_t category) {
    scrap_announcer_post(game->announcer, category, 0);
}

/* bodies.c */
float sling_outline_radius(sling_outline outline);
scrap_filter sling_actor_filter(uint32_t kind);
void sling_turn_body(sling_game *game, scrap_body_id body, scrap_vec2 towards);

/* sight.c */
/* Things to aim at or to steer around, with the body of each. */
typedef struct sling_targets {
    uint32_t count;
    scrap_target list[SLING_MAX_PROPS + SLING_MAX_ACTORS + SLING_MAX_PLAYERS];
    scrap_body_id bodies[SLING_MAX_PROPS + SLING_MAX_ACTORS + SLING_MAX_PLAYERS];
} sling_targets;

void sling_list_body(const sling_game *game, sling_targets *targets, scrap_body_id body,
                     sling_outline outline);
/* Each of these three adds to the list. */
void sling_list_ships(const sling_game *game, sling_targets *targets);
void sling_list_actors(const sling_game *game, sling_targets *targets, uint32_t kind);
void sling_list_props(const sling_game *game, sling_targets *targets, float black_hole_radius);
scrap_senses sling_senses(const sling_game *game, scrap_body_id body, const sling_targets *targets);
scrap_drone_def sling_drone_ring(const sling_player *player, uint32_t drone);
/* Null with nothing in tow. */
scrap_body_id sling_load_of(const sling_game *game, const sling_player *player);
bool sling_in_field(const sling_prop *station, scrap_vec2 point);

/* scenery.c */
/* The unit vector out through the opening of a wreck; zero for any other prop. */
scrap_vec2 sling_wreck_opening(const sling_prop *prop);

/* scenes.c */
typedef struct sling_placed {
    uint32_t kind;
    scrap_vec2 position;
    float angle;
} sling_placed;

typedef struct sling_scene {
    uint32_t sector, biome;
    scrap_vec2 start;
    uint32_t event; /* 1 + the event that begins at once, or 0. */
    uint32_t prop_count, actor_count, scrap_count;
    const sling_placed *props, *actors, *scrap;
    void (*dress)(sling_game *game); /* What the tables cannot say, or NULL. */
} sling_scene;

enum {
    SLING_SCENE_COUNT = 14
};
extern const char *const sling_scene_names[SLING_SCENE_COUNT];
/* NULL in an ordinary sector. */
const sling_scene *sling_scene_of(const sling_sector *sector);
bool sling_has_ropes(const sling_game *game);

/* ropes.c */
void sling_rig_ropes(sling_game *game);
void sling_cut_ropes(sling_game *game);

/* sector.c */
/* `scene` is 0, or 1 + a set piece, which then gives the number. */
void sling_enter_sector(sling_game *game, uint32_t number, uint32_t scene);
void sling_begin_run(sling_game *game);
void sling_step_sector(sling_game *game, const sling_input *inputs);

/* players.c */
void sling_outfit_players(sling_game *game);
void sling_launch_players(sling_game *game);
void sling_remove_ship(sling_game *game, sling_player *player);
void sling_step_players(sling_game *game, const sling_input *inputs);
void sling_publish_players(sling_game *game);

/* profile.c */
void sling_load_profile(sling_game *game, uint32_t seat, const sling_profile *profile);
void sling_publish_profile(sling_game *game, uint32_t seat);
void sling_announce_progress(sling_game *game);
/* Gives the amount to each player who is seated. */
void sling_count_for_crew(sling_game *game, uint32_t counter, int64_t amount);

/* salvage.c */
void sling_scatter_scrap(sling_game *game);
sling_scrap *sling_add_scrap(sling_game *game, uint32_t type, scrap_vec2 position, float angle);
void sling_remove_scrap(sling_game *game, scrap_item_id id);
void sling_step_scrap(sling_game *game);

/* actors.c */
/* What the sector multiplies enemies' health and damage by. */
float sling_menace(const sling_game *game);
sling_actor *sling_add_actor(sling_game *game, uint32_t kind, scrap_vec2 position, float angle);
void sling_remove_actor(sling_game *game, scrap_item_id id);
/* Hurts a ship that the crab touches, at most once a second. */
void sling_pinch(sling_game *game, sling_actor *crab, const sling_player *player);
void sling_step_actors(sling_game *game);
void sling_draw_actors(sling_game *game, const scrap_draw *draw);

/* spawns.c */
/* The mean seconds between two pirates or two cutters. */
float sling_spawn_interval(uint32_t kind, uint32_t sector);
void sling_populate_sector(sling_game *game);
void sling_step_spawns(sling_game *game);

/* weapons.c */
void sling_fire_barrage(const scrap_ability_call *call);
void sling_step_weapons(sling_game *game);

/* damage.c */
/* One tick's share of `per_second`. */
void sling_burn(sling_game *game, scrap_health_id health, float per_second, uint32_t type);
void sling_step_collisions(sling_game *game);
void sling_step_casualties(sling_game *game);

/* events.c */
void sling_step_events(sling_game *game);

/* bot.c */
sling_bot *sling_bots_create(void);

#endif
