#include "parts.h"

#include <stdio.h>

static const scenario_part *const parts[] = {&base_part,    &physics_part,    &motion_part,
                                             &ai_part,      &behaviours_part, &rules_part,
                                             &economy_part, &show_part,       &net_part};

#define BIT(kind) (1u << (kind))
#define BITS(first, last) (BIT((last) + 1) - BIT(first))

static const struct {
    const char *system;
    uint32_t bits;
} expected[TOPICS] = {
    [SEEN_FSM] = {"fsm", BITS(0, 2)},
    [SEEN_WORLD] = {"world", BITS(SCRAP_WORLD_CONTACT_BEGIN, SCRAP_WORLD_TETHER_GONE)},
    [SEEN_MOVEMENT] = {"movement", BITS(0, SCRAP_MOVEMENT_WALL_TOUCH) | BIT(SCRAP_MOVEMENT_FIRST_ADDED)},
    [SEEN_GRAPPLE] = {"grapple", BITS(0, SCRAP_GRAPPLE_PULLING)},
    [SEEN_HANDS] = {"hands", BITS(SCRAP_HANDS_GRABBED, SCRAP_HANDS_DROPPED) |
                                 BITS(SCRAP_HANDS_LUNGED, SCRAP_HANDS_SMACKED)},
    [SEEN_PATH] = {"path", BIT(SCRAP_PATH_FOUND) | BIT(SCRAP_PATH_PENDING)},
    [SEEN_FOLLOWERS] = {"followers", BITS(SCRAP_FOLLOWER_FINISHED, SCRAP_FOLLOWER_TURNED)},
    [SEEN_FLYERS] = {"formations", BITS(SCRAP_FLYER_ENTERING, SCRAP_FLYER_RETURNING)},
    [SEEN_RAM] = {"ram", SCRAP_INTENT_LAUNCH},
    [SEEN_LATCH] = {"latch", SCRAP_INTENT_LATCHED | SCRAP_INTENT_STRIKE},
    [SEEN_POUNCE] = {"pounce", SCRAP_INTENT_LAUNCH},
    [SEEN_CHARGE] = {"charge", SCRAP_INTENT_LAUNCH | SCRAP_INTENT_CRASHED},
    [SEEN_LUNGE] = {"lunge", SCRAP_INTENT_LAUNCH},
    [SEEN_RUSH] = {"rush", SCRAP_INTENT_LAUNCH},
    [SEEN_FLING] = {"fling", SCRAP_INTENT_LATCHED | SCRAP_INTENT_STRIKE},
    [SEEN_THROWN] = {"thrown", SCRAP_INTENT_CRASHED},
    [SEEN_TURRET] = {"turret", SCRAP_INTENT_STRIKE},
    [SEEN_DRONE] = {"drone", SCRAP_INTENT_STRIKE},
    [SEEN_SIGHT] = {"sight", SCRAP_INTENT_TARGETED | SCRAP_INTENT_LOST},
    [SEEN_SENTRY] = {"sentry", SCRAP_INTENT_STRIKE},
    [SEEN_BOMB] = {"bomb", SCRAP_INTENT_WIND_UP | SCRAP_INTENT_STRIKE},
    [SEEN_STATS] = {"stats", BITS(SCRAP_MODIFIER_EXPIRED, SCRAP_MODIFIER_REMOVED)},
    [SEEN_ABILITIES] = {"abilities", BITS(SCRAP_ABILITY_ADDED, SCRAP_ABILITY_REMOVED)},
    [SEEN_HEALTH] = {"health", BITS(SCRAP_HEALTH_DAMAGED, SCRAP_HEALTH_REVIVED)},
    [SEEN_PROJECTILES] = {"projectiles", BITS(SCRAP_PROJECTILE_HIT, SCRAP_PROJECTILE_EXPIRED)},
    [SEEN_WAVES] = {"waves", BITS(SCRAP_WAVE_BEGAN, SCRAP_WAVE_REST_BEGAN)},
    [SEEN_SALVAGE] = {"salvage", BITS(SCRAP_SALVAGE_DEPOSITED, SCRAP_SALVAGE_MET)},
    [SEEN_SHOP] = {"shop", BITS(SCRAP_SHOP_CREDITED, SCRAP_SHOP_BOUGHT)},
    [SEEN_PROGRESS] = {"progress", BITS(SCRAP_PROGRESS_RANK, SCRAP_PROGRESS_GOAL)},
    [SEEN_DIRECTOR] = {"director", BITS(SCRAP_STAGE_LEAD_UP, SCRAP_STAGE_END)},
    [SEEN_CONTEST] = {"contest", BITS(SCRAP_CONTEST_LOBBY, SCRAP_CONTEST_WINNER)},
    [SEEN_ANNOUNCER] = {"announcer", BITS(SCRAP_ANNOUNCER_RADIO_OPENED, SCRAP_ANNOUNCER_LINE_CUT_OFF)},
};

const char *idle_system(const scenario *s) {
    for (uint32_t i = 0; i < TOPICS; i++)
        if ((s->state->seen[i] & expected[i].bits) != expected[i].bits)
            return expected[i].system;
    return NULL;
}

static void keep_first_error(void *user, scrap_result result, const char *message) {
    scenario *s = user;
    if (s->options.sim.log)
        s->options.sim.log(s->options.sim.log_user, result, message);
    if (s->failure != SCRAP_OK)
        return;
    s->failure = result;
    (void)snprintf(s->message, sizeof s->message, "%s", message);
}

scenario_options default_scenario_options(uint64_t seed) {
    scenario_options options = {.sim = scrap_default_sim(), .workers = 1};
    options.sim.seed = seed;
    return options;
}

scrap_result open_scenario(scenario *s, const scenario_options *options) {
    *s = (scenario){.options = *options};
    scrap_sim_def def = options->sim;
    def.log = keep_first_error;
    def.log_user = s;
    scrap_sim_create(&def, &s->sim);
    s->state = create_block(s, "scenario", sizeof *s->state);
    for (uint32_t i = 0; i < LENGTH_OF(parts); i++)
        parts[i]->create(s);
    return s->failure;
}

scrap_result fill_scenario(scenario *s) {
    for (uint32_t i = 0; i < LENGTH_OF(parts); i++)
        if (parts[i]->fill)
            parts[i]->fill(s);
    return s->failure;
}

void close_scenario(scenario *s) {
    scrap_string_table_destroy(s->strings);
    scrap_sim_destroy(s->sim);
    s->strings = NULL;
    s->sim = NULL;
}

scrap_result step_scenario(void *game, const void *inputs) {
    scenario *s = game;
    scrap_result result = scrap_sim_begin_tick(s->sim);
    if (result != SCRAP_OK)
        return result;
    for (uint32_t i = 0; i < LENGTH_OF(parts); i++)
        if (parts[i]->step)
            parts[i]->step(s, inputs);
    result = scrap_sim_end_tick(s->sim);
    for (scrap_cue cue; scrap_cue_reader_next(s->cues, &cue);)
        continue;
    return result;
}

seat_input scripted_input(uint64_t tick, uint32_t seat) {
    scrap_rng rng = scrap_rng_fork(scrap_rng_make(seat), tick / 25);
    seat_input input = {.fire = tick / 40 % 2 == seat};
    input.x = (int8_t)scrap_rng_int(&rng, -100, 100);
    input.y = (int8_t)scrap_rng_int(&rng, -100, 100);
    return input;
}

scrap_result play_scenario(scenario *s, uint32_t ticks) {
    scrap_result result = SCRAP_OK;
    for (; ticks > 0 && result == SCRAP_OK && s->failure == SCRAP_OK; ticks--) {
        uint64_t tick = scrap_sim_tick(s->sim);
        result = step_scenario(s, (seat_input[SEATS]){scripted_input(tick, 0), scripted_input(tick, 1)});
    }
    return s->failure != SCRAP_OK ? s->failure : result;
}

scrap_result copy_scenario_state(scenario *from, scenario *to) {
    scrap_snapshot snapshot = {0};
    scrap_result result = scrap_snapshot_take(from->sim, &snapshot);
    if (result == SCRAP_OK)
        result = scrap_sim_restore(to->sim, snapshot.bytes, snapshot.size);
    scrap_snapshot_release(from->sim, &snapshot);
    return result;
}

void *create_block(scenario *s, const char *name, size_t size) {
    scrap_state_def def = scrap_default_state();
    def.name = name;
    def.item_size = (uint32_t)size;
    void *block;
    scrap_block_create(s->sim, &def, &block);
    return block;
}

uint32_t tick_of(const scenario *s) {
    return (uint32_t)scrap_sim_tick(s->sim);
}

bool every(const scenario *s, uint32_t period) {
    return tick_of(s) % period == period - 1;
}

scrap_rng *dice(scenario *s) {
    return scrap_sim_rng(s->sim, 0);
}

void digest(scenario *s, const void *bytes, size_t size) {
    s->state->digest = s->state->digest * 31 + scrap_hash(bytes, size);
}
