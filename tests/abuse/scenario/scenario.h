/* A small game that keeps every system of the library busy in one sim. It needs the core alone.
 *
 * Its code checks no results: the sim's logger keeps the first error, and the calls here return that. It
 * goes on through any failure, so a test may refuse memory or destroy what it uses. */
#ifndef TESTS_ABUSE_SCENARIO_H
#define TESTS_ABUSE_SCENARIO_H

#include <scrapcore/scrapcore.h>

enum {
    SEATS = 2,
    SPLINES = 3
};

typedef struct seat_input {
    int8_t x, y;
    uint8_t fire, reserved;
} seat_input;

typedef struct scenario_options {
    scrap_sim_def sim; /* Its logger hears of every error too. */
    uint32_t isa, workers;
} scenario_options;

/* Each of these collects the kinds of event, or the states, that one system has shown. */
typedef enum topic {
    SEEN_FSM,
    SEEN_WORLD,
    SEEN_MOVEMENT,
    SEEN_GRAPPLE,
    SEEN_HANDS,
    SEEN_PATH,
    SEEN_FOLLOWERS,
    SEEN_FLYERS,
    SEEN_RAM,
    SEEN_LATCH,
    SEEN_POUNCE,
    SEEN_CHARGE,
    SEEN_LUNGE,
    SEEN_RUSH,
    SEEN_FLING,
    SEEN_THROWN,
    SEEN_TURRET,
    SEEN_DRONE,
    SEEN_SIGHT,
    SEEN_SENTRY,
    SEEN_BOMB,
    SEEN_STATS,
    SEEN_ABILITIES,
    SEEN_HEALTH,
    SEEN_PROJECTILES,
    SEEN_WAVES,
    SEEN_SALVAGE,
    SEEN_SHOP,
    SEEN_PROGRESS,
    SEEN_DIRECTOR,
    SEEN_CONTEST,
    SEEN_ANNOUNCER,
    TOPICS
} topic;

typedef struct pilot {
    scrap_body_id body;
    scrap_tether_id tow;
    float fuel;
} pilot;

typedef struct crate {
    scrap_body_id body;
    uint32_t rank;
    scrap_health_id health;
} crate;

/* What the parts share. Each keeps the rest in a block of its own. */
typedef struct scenario_state {
    uint64_t digest; /* Of events and answers, which are no state by themselves. */
    uint32_t seen[TOPICS];
    pilot pilots[SEATS];
    scrap_sheet_id sheet;
    scrap_owner_id owner;
    scrap_wallet_id wallet;
    scrap_joint_id hinge;
    scrap_force_field_id well;
} scenario_state;

typedef struct scenario {
    scenario_options options;
    scrap_result failure; /* The first error logged. The caller may clear it. */
    char message[256];
    uint32_t moves; /* Ticks run, predicted and repeated ones too. */

    scrap_sim *sim;
    scenario_state *state;
    struct base_state *base;
    struct motion_state *motion;
    struct ai_state *ai;
    struct behaviour_state *behaviours;
    struct rules_state *rules;
    struct show_state *show;

    scrap_pool *crates;
    scrap_cue_reader *cues;
    scrap_world *world;
    scrap_scene *scene;
    scrap_characters *characters;
    scrap_hands *hands;
    scrap_grid *grid;
    scrap_crowd *crowd;
    scrap_splines *splines;
    scrap_formations *formations;
    scrap_stats *stats;
    scrap_abilities *abilities;
    scrap_healths *healths;
    scrap_projectiles *projectiles;
    scrap_waves *waves;
    scrap_sectors *sectors;
    scrap_salvage *salvage;
    scrap_shop *shop;
    scrap_progress *progress;
    scrap_director *director;
    scrap_contest *contest;
    scrap_announcer *announcer;
    scrap_string_table *strings;
    scrap_replica *replica;

    scrap_mesh_id ramp;
    scrap_spline_id paths[SPLINES];
} scenario;

scenario_options default_scenario_options(uint64_t seed);

/* Creates the sim, its systems and its assets: ready for a restore, a host's state or fill_scenario().
 * `*s` stays where it is, and is closed after a failure too. */
scrap_result open_scenario(scenario *s, const scenario_options *options);
scrap_result fill_scenario(scenario *s);
void close_scenario(scenario *s);

/* One whole tick of a scenario, with a seat_input for each seat. It fails only if the tick does. */
scrap_result step_scenario(void *game, const void *inputs);

/* The same with the scripted inputs. */
scrap_result play_scenario(scenario *s, uint32_t ticks);
seat_input scripted_input(uint64_t tick, uint32_t seat);

scrap_result copy_scenario_state(scenario *from, scenario *to);

/* The ticks within which each system does all that the scenario has it do. */
enum {
    FULL_RUN = 900
};

/* The name of a system that has not yet done so, or NULL. */
const char *idle_system(const scenario *s);

#endif
