#include <scrapcore/director.h>

#include "rules/parts.h"

/* The length of a stage that lasts until it is advanced. */
#define ENDLESS UINT32_MAX

typedef struct director_state {
    scrap_rng rng;
    uint32_t incident, stage, seed;
    uint32_t ticks, length;
    uint32_t last_incident, last_seed; /* Of the latest run that began. */
    uint32_t unused;
} director_state;

/* What a hook has asked for. A stop outranks an advance. */
typedef enum request {
    STAY,
    ADVANCE,
    STOP
} request;

struct scrap_director {
    scrap_sim *sim;
    scrap_director_def def;
    float *odds; /* Scratch, one for each incident. */
    director_state *state;
    sc_events events;
    bool in_hook;
    request request;
};

static const scrap_director_def default_def = {
    .flags = SCRAP_DIRECTOR_NO_REPEAT, .chance = 0.5f, .min_delay = 10, .max_delay = 30};

static const scrap_field state_fields[] = {
    SCRAP_FIELD(director_state, rng, SCRAP_FIELD_U64),
    SCRAP_FIELD(director_state, incident, SCRAP_FIELD_U32),
    SCRAP_FIELD(director_state, stage, SCRAP_FIELD_U32),
    SCRAP_FIELD(director_state, seed, SCRAP_FIELD_U32),
    SCRAP_FIELD(director_state, ticks, SCRAP_FIELD_U32),
    SCRAP_FIELD(director_state, length, SCRAP_FIELD_U32),
    SCRAP_FIELD(director_state, last_incident, SCRAP_FIELD_U32),
    SCRAP_FIELD(director_state, last_seed, SCRAP_FIELD_U32),
    SCRAP_FIELD(director_state, unused, SCRAP_FIELD_U32),
};

void scrap_director_def_init(scrap_director_def *def, size_t size) {
    sc_def_init(def, size, &default_def, sizeof default_def);
}

static scrap_stage_plan plan_of(const scrap_incident *incident, uint32_t stage) {
    return stage == SCRAP_STAGE_LEAD_UP ? incident->lead_up
           : stage == SCRAP_STAGE_MAIN  ? incident->main
                                        : incident->end;
}

static scrap_result read_incidents(scrap_sim *sim, scrap_director_def *def) {
    scrap_result result;
    sc_table table = {"incidents", def->incidents, def->incident_count, 1, def->incident_size};
    def->incidents = sc_table_own(sim, table, sizeof *def->incidents, &result);
    if (!def->incidents)
        return result;
    for (uint32_t i = 0; i < def->incident_count; i++) {
        for (uint32_t stage = SCRAP_STAGE_LEAD_UP; stage <= SCRAP_STAGE_END; stage++) {
            float seconds = plan_of(&def->incidents[i], stage).seconds;
            SC_REQUIRE(
                sim, seconds == SCRAP_UNTIL_MOVED_ON || sc_within(seconds, 0, SC_MAX_SECONDS),
                "a stage of incidents[%u] has %g seconds; it must be 0 to 1e5, or SCRAP_UNTIL_MOVED_ON.", i,
                (double)seconds);
        }
        sc_setup_mix(sim, &def->incidents[i], offsetof(scrap_incident, on_stage));
    }
    return SCRAP_OK;
}

static scrap_result build_director(scrap_sim *sim, scrap_director_def *def, scrap_director **made) {
    SC_TRY(read_incidents(sim, def));
    sc_setup_mix(sim, &def->flags,
                 offsetof(scrap_director_def, reserved) - offsetof(scrap_director_def, flags));
    scrap_director *director = sc_own(sim, sizeof *director);
    float *odds = director ? sc_own(sim, def->incident_count * sizeof *odds) : NULL;
    if (!odds)
        return SCRAP_ERROR_MEMORY;
    *director = (scrap_director){.sim = sim, .def = *def, .odds = odds};
    scrap_state_def state = SCRAP_STATE_DEF("director", director_state, state_fields);
    void *block;
    SC_TRY(scrap_block_create(sim, &state, &block));
    SC_TRY(sc_events_init(sim, &director->events, sizeof(scrap_director_event), SC_RESERVED_EVENTS));
    director->state = block;
    *director->state = (director_state){
        .rng = sc_system_rng(sim), .incident = SCRAP_NO_INCIDENT, .last_incident = SCRAP_NO_INCIDENT};
    *made = director;
    return SCRAP_OK;
}

scrap_result scrap_director_create(scrap_sim *sim, const scrap_director_def *def, scrap_director **director) {
    scrap_director_def own = default_def;
    SC_CREATE_BEGIN(sim, def, &own, director);
    SC_REQUIRE(sim, own.flags <= SCRAP_DIRECTOR_NO_REPEAT, "flags has an unknown bit.");
    SC_REQUIRE_RANGE(sim, &own, chance, 0, 1);
    SC_REQUIRE_RANGE(sim, &own, min_delay, 0, SC_MAX_SECONDS);
    SC_REQUIRE_RANGE(sim, &own, max_delay, own.min_delay, SC_MAX_SECONDS);
    sc_setup mark = sc_setup_begin(sim);
    return sc_setup_end(sim, mark, build_director(sim, &own, director));
}

static void set_run(director_state *state, uint32_t incident, uint32_t stage, uint32_t seed,
                    uint32_t length) {
    state->incident = incident;
    state->stage = stage;
    state->seed = seed;
    state->ticks = 0;
    state->length = length;
}

/* Begins the lead-up, the main stage or the end, and leaves its hook's wish in `request`. */
static scrap_result begin_stage(scrap_director *director, uint32_t stage, uint32_t ticks, bool cut_short) {
    director_state *state = director->state;
    const scrap_incident *incident = &director->def.incidents[state->incident];
    float seconds = plan_of(incident, stage).seconds;
    state->stage = stage;
    state->ticks = ticks;
    state->length = seconds < 0 ? ENDLESS : scrap_seconds_to_ticks(director->sim, seconds);
    state->last_incident = state->incident;
    state->last_seed = state->seed;
    scrap_director_event event = {SCRAP_DIRECTOR_STAGE_BEGAN, state->incident, stage, state->seed, cut_short};
    SC_TRY(sc_events_push(&director->events, &event));
    director->request = state->length == 0 ? ADVANCE : STAY;
    director->in_hook = true;
    if (incident->on_stage)
        incident->on_stage(director->def.user, state->incident, (scrap_stage)stage);
    director->in_hook = false;
    return SCRAP_OK;
}

/* Carries out a request, and then those of the hooks on the way. */
static scrap_result carry_out(scrap_director *director, request wish) {
    director_state *state = director->state;
    while (wish != STAY && state->stage != SCRAP_STAGE_IDLE) {
        if (state->stage == SCRAP_STAGE_END || (wish == STOP && state->stage == SCRAP_STAGE_WAITING)) {
            set_run(state, SCRAP_NO_INCIDENT, SCRAP_STAGE_IDLE, 0, 0);
        } else if (wish == STOP) {
            SC_TRY(begin_stage(director, SCRAP_STAGE_END, 0, true));
        } else {
            SC_TRY(begin_stage(director, state->stage + 1, 0, false));
            wish = director->request;
        }
    }
    return SCRAP_OK;
}

static scrap_result ask(scrap_director *director, request wish) {
    SC_REQUIRE_SYSTEM(director);
    if (!director->in_hook)
        return carry_out(director, wish);
    if (wish > director->request)
        director->request = wish;
    return SCRAP_OK;
}

scrap_result scrap_director_move_on(scrap_director *director) {
    return ask(director, ADVANCE);
}

scrap_result scrap_director_stop(scrap_director *director) {
    return ask(director, STOP);
}

static scrap_result check_not_in_hook(const scrap_director *director) {
    SC_REQUIRE_SYSTEM(director);
    return director->in_hook
               ? SC_FAIL(director->sim, SCRAP_ERROR_STATE, "a hook may only advance or stop its incident.")
               : SCRAP_OK;
}

scrap_result scrap_director_step(scrap_director *director) {
    SC_TRY(check_not_in_hook(director));
    SC_TRY(SC_IN_TICK(director->sim));
    director_state *state = director->state;
    if (state->stage != SCRAP_STAGE_IDLE && state->ticks < ENDLESS - 1)
        state->ticks++;
    return carry_out(director, state->ticks >= state->length ? ADVANCE : STAY);
}

static scrap_result schedule(scrap_director *director, uint32_t incident, float delay) {
    director_state *state = director->state;
    uint32_t seed = scrap_rng_u32(&state->rng);
    set_run(state, incident, SCRAP_STAGE_WAITING, seed, scrap_seconds_to_ticks(director->sim, delay));
    return carry_out(director, state->length == 0 ? ADVANCE : STAY);
}

static uint32_t draw_incident(scrap_director *director, uint32_t level) {
    const scrap_director_def *def = &director->def;
    uint32_t candidates = 0, last = director->state->last_incident;
    for (uint32_t i = 0; i < def->incident_count; i++) {
        director->odds[i] = level >= def->incidents[i].first_level ? (float)def->incidents[i].weight : 0;
        candidates += director->odds[i] > 0;
    }
    if (def->flags & SCRAP_DIRECTOR_NO_REPEAT && candidates > 1 && last != SCRAP_NO_INCIDENT)
        director->odds[last] = 0;
    return scrap_rng_weighted(&director->state->rng, director->odds, def->incident_count);
}

scrap_result scrap_director_roll(scrap_director *director, uint32_t level) {
    SC_TRY(check_not_in_hook(director));
    SC_TRY(carry_out(director, STOP));
    scrap_rng *rng = &director->state->rng;
    if (!scrap_rng_chance(rng, director->def.chance))
        return SCRAP_OK;
    uint32_t incident = draw_incident(director, level);
    if (incident == director->def.incident_count)
        return SCRAP_OK;
    return schedule(director, incident,
                    scrap_rng_range(rng, director->def.min_delay, director->def.max_delay));
}

scrap_result scrap_director_start(scrap_director *director, uint32_t incident, float delay) {
    SC_TRY(check_not_in_hook(director));
    SC_REQUIRE_ROW(director->sim, incident, director->def.incident_count);
    SC_REQUIRE(director->sim, sc_within(delay, 0, SC_MAX_SECONDS), "delay is %g; it must be 0 to 1e5.",
               (double)delay);
    SC_TRY(carry_out(director, STOP));
    return schedule(director, incident, delay);
}

scrap_result scrap_director_follow(scrap_director *director, uint32_t incident, scrap_stage stage,
                                   uint32_t ticks, uint32_t seed) {
    SC_TRY(check_not_in_hook(director));
    SC_REQUIRE_ROW(director->sim, (uint32_t)stage, SCRAP_STAGE_END + 1);
    if (stage == SCRAP_STAGE_IDLE)
        return carry_out(director, STOP);
    SC_REQUIRE_ROW(director->sim, incident, director->def.incident_count);
    director_state *state = director->state;
    ticks = sc_min_u32(ticks, ENDLESS - 1);
    if (incident != state->incident || seed != state->seed) {
        if (incident == state->last_incident && seed == state->last_seed)
            return SCRAP_OK;
        SC_TRY(carry_out(director, STOP));
        set_run(state, incident, SCRAP_STAGE_WAITING, seed, ENDLESS);
    }
    if ((uint32_t)stage == state->stage)
        state->ticks = ticks;
    if ((uint32_t)stage <= state->stage)
        return SCRAP_OK;
    SC_TRY(begin_stage(director, stage, ticks, false));
    return carry_out(director, director->request);
}

void scrap_director_get_status_sized(const scrap_director *director, scrap_director_status *status,
                                     size_t size) {
    scrap_director_status own = {.incident = SCRAP_NO_INCIDENT};
    if (director && director->state->stage != SCRAP_STAGE_IDLE) {
        const director_state *state = director->state;
        own = (scrap_director_status){.incident = state->incident,
                                      .stage = state->stage,
                                      .seed = state->seed,
                                      .ticks = state->ticks,
                                      .seconds = scrap_ticks_to_seconds(director->sim, state->ticks)};
        if (state->stage != SCRAP_STAGE_WAITING)
            own.effects = plan_of(&director->def.incidents[state->incident], state->stage).effects;
        if (state->length != ENDLESS) {
            uint32_t left = state->length - sc_min_u32(state->ticks, state->length);
            own.seconds_left = scrap_ticks_to_seconds(director->sim, left);
            own.fraction = sc_amount_ratio(state->ticks, state->length);
        }
    }
    if (status)
        sc_copy_out(status, size, &own, sizeof own);
}

uint32_t scrap_director_events_sized(const scrap_director *director, uint32_t first,
                                     scrap_director_event *events, uint32_t capacity, size_t event_size) {
    return director ? sc_events_copy(&director->events, first, events, capacity, event_size) : 0;
}
