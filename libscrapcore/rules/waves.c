#include <scrapcore/waves.h>

#include "rules/parts.h"

typedef struct group_state {
    uint32_t spawned, total;
    uint32_t wait; /* Steps until its next batch. */
} group_state;

typedef struct waves_state {
    scrap_rng rng;
    uint32_t phase, wave, spawned;
    uint32_t wait; /* Steps left of a pause, a rest or a linger, or until the next draws. */
    uint32_t rests, rest_after;
    uint32_t budget;
    uint32_t first_row, row_count; /* The wave's groups; none in a drawn wave. */
    uint32_t unused;
    group_state groups[SCRAP_MAX_WAVE_GROUPS];
} waves_state;

struct scrap_waves {
    scrap_sim *sim;
    scrap_waves_def def;
    uint32_t table_waves;
    float *odds; /* Scratch, one for each row of the roster. */
    waves_state *state;
    sc_events events;
};

static const scrap_waves_def default_def = {.repeat_percent = 25,
                                            .draw_batch = 3,
                                            .draw_interval = 2,
                                            .max_pace = 3,
                                            .pause_seconds = 2,
                                            .rest_seconds = 8,
                                            .budget = {.constant = 6, .linear = 2}};

static const scrap_field state_fields[] = {
    SCRAP_FIELD(waves_state, rng, SCRAP_FIELD_U64),
    SCRAP_FIELD(waves_state, phase, SCRAP_FIELD_U32),
    SCRAP_FIELD(waves_state, wave, SCRAP_FIELD_U32),
    SCRAP_FIELD(waves_state, spawned, SCRAP_FIELD_U32),
    SCRAP_FIELD(waves_state, wait, SCRAP_FIELD_U32),
    SCRAP_FIELD(waves_state, rests, SCRAP_FIELD_U32),
    SCRAP_FIELD(waves_state, rest_after, SCRAP_FIELD_U32),
    SCRAP_FIELD(waves_state, budget, SCRAP_FIELD_U32),
    SCRAP_FIELD(waves_state, first_row, SCRAP_FIELD_U32),
    SCRAP_FIELD(waves_state, row_count, SCRAP_FIELD_U32),
    SCRAP_FIELD(waves_state, unused, SCRAP_FIELD_U32),
    SCRAP_FIELD(waves_state, groups, SCRAP_FIELD_U32),
};

void scrap_waves_def_init(scrap_waves_def *def, size_t size) {
    sc_def_init(def, size, &default_def, sizeof default_def);
}

static scrap_result check_group(const scrap_sim *sim, const scrap_wave_group *rows, uint32_t i) {
    const scrap_wave_group *row = &rows[i];
    uint32_t previous = i > 0 ? rows[i - 1].wave : 0;
    SC_REQUIRE(sim, row->wave == previous + 1 || (i > 0 && row->wave == previous),
               "wave is %u after %u; waves must count up from 1 with no gap.", row->wave, previous);
    SC_REQUIRE(sim, i < SCRAP_MAX_WAVE_GROUPS || rows[i - SCRAP_MAX_WAVE_GROUPS].wave != row->wave,
               "wave %u has more than %d groups.", row->wave, SCRAP_MAX_WAVE_GROUPS);
    SC_REQUIRE(sim, row->count >= 1 && row->count <= SCRAP_MAX_WAVE_COUNT,
               "count is %u; it must be 1 to 1e6.", row->count);
    SC_REQUIRE_RANGE(sim, row, delay, 0, SC_MAX_SECONDS);
    SC_REQUIRE_RANGE(sim, row, interval, 0, SC_MAX_SECONDS);
    return SCRAP_OK;
}

static scrap_result read_draw(const scrap_sim *sim, scrap_roster_entry *row) {
    row->cost = sc_max_u32(row->cost, 1);
    row->first_wave = sc_max_u32(row->first_wave, 1);
    row->min_count = sc_max_u32(row->min_count, 1);
    row->max_count = sc_max_u32(row->max_count, row->min_count);
    SC_REQUIRE_RANGE(sim, row, weight, 0, 1e6f);
    SC_REQUIRE_RANGE(sim, row, weight_gain, -1e6f, 1e6f);
    SC_REQUIRE(sim, row->max_count <= SCRAP_MAX_WAVE_COUNT, "a count is %u; it must be at most 1e6.",
               row->max_count);
    return SCRAP_OK;
}

static scrap_result read_tables(scrap_sim *sim, scrap_waves_def *def) {
    scrap_result result;
    sc_table group_table = {"groups", def->groups, def->group_count, 0, def->group_size};
    sc_table roster_table = {"roster", def->roster, def->roster_count, 0, def->entry_size};
    scrap_wave_group *groups = sc_table_own(sim, group_table, sizeof *groups, &result);
    scrap_roster_entry *roster = groups ? sc_table_own(sim, roster_table, sizeof *roster, &result) : NULL;
    if (!roster)
        return result;
    for (uint32_t i = 0; i < def->group_count; i++)
        SC_REQUIRE(sim, check_group(sim, groups, i) == SCRAP_OK, "groups[%u]: %s", i,
                   scrap_sim_last_error(sim));
    for (uint32_t i = 0; i < def->roster_count; i++)
        SC_REQUIRE(sim, read_draw(sim, &roster[i]) == SCRAP_OK, "roster[%u]: %s", i,
                   scrap_sim_last_error(sim));
    sc_setup_mix(sim, groups, def->group_count * sizeof *groups);
    sc_setup_mix(sim, roster, def->roster_count * sizeof *roster);
    def->groups = groups;
    def->roster = roster;
    return SCRAP_OK;
}

static scrap_result build_waves(scrap_sim *sim, scrap_waves_def *def, scrap_waves **made) {
    SC_TRY(read_tables(sim, def));
    uint32_t table_waves = def->group_count > 0 ? def->groups[def->group_count - 1].wave : 0;
    SC_REQUIRE(sim, def->repeat_from <= table_waves, "repeat_from is %u; the table has %u waves.",
               def->repeat_from, table_waves);
    sc_setup_mix(sim, &def->repeat_from,
                 offsetof(scrap_waves_def, groups) - offsetof(scrap_waves_def, repeat_from));
    scrap_waves *waves = sc_own(sim, sizeof *waves);
    float *odds = waves ? sc_own(sim, def->roster_count * sizeof *odds) : NULL;
    if (!odds)
        return SCRAP_ERROR_MEMORY;
    *waves = (scrap_waves){.sim = sim, .def = *def, .table_waves = table_waves, .odds = odds};
    scrap_state_def state = SCRAP_STATE_DEF("waves", waves_state, state_fields);
    void *block;
    SC_TRY(scrap_block_create(sim, &state, &block));
    SC_TRY(sc_events_init(sim, &waves->events, sizeof(scrap_wave_event), SC_RESERVED_EVENTS));
    waves->state = block;
    waves->state->rng = sc_system_rng(sim);
    *made = waves;
    return SCRAP_OK;
}

scrap_result scrap_waves_create(scrap_sim *sim, const scrap_waves_def *def, scrap_waves **waves) {
    scrap_waves_def own = default_def;
    SC_CREATE_BEGIN(sim, def, &own, waves);
    SC_REQUIRE(sim, own.group_count > 0 || own.roster_count > 0, "the def has neither groups nor a roster.");
    SC_REQUIRE(sim, own.draw_batch >= 1 && own.draw_batch <= SC_MAX_ROWS,
               "draw_batch is %u; it must be 1 to 1024.", own.draw_batch);
    SC_REQUIRE_ROW(sim, own.budget.rounding, SCRAP_ROUND_NEAREST + 1);
    SC_REQUIRE_ROW(sim, own.waves_per_rest.rounding, SCRAP_ROUND_NEAREST + 1);
    SC_REQUIRE_RANGE(sim, &own, draw_interval, 0, SC_MAX_SECONDS);
    SC_REQUIRE_RANGE(sim, &own, pace_gain, 0, 1e3f);
    SC_REQUIRE_RANGE(sim, &own, max_pace, 1, 1e3f);
    SC_REQUIRE_RANGE(sim, &own, max_linger, 0, SC_MAX_SECONDS);
    SC_REQUIRE_RANGE(sim, &own, pause_seconds, 0, SC_MAX_SECONDS);
    SC_REQUIRE_RANGE(sim, &own, rest_seconds, 0, SC_MAX_SECONDS);
    sc_setup mark = sc_setup_begin(sim);
    return sc_setup_end(sim, mark, build_waves(sim, &own, waves));
}

static uint32_t capped(int64_t count) {
    return count < SCRAP_MAX_WAVE_COUNT ? (uint32_t)count : SCRAP_MAX_WAVE_COUNT;
}

static float pace_of(const scrap_waves *waves) {
    uint32_t before = sc_max_u32(waves->state->wave, 1) - 1;
    return scrap_min(1 + waves->def.pace_gain * (float)before, waves->def.max_pace);
}

static uint32_t paced_ticks(const scrap_waves *waves, float seconds) {
    return scrap_seconds_to_ticks(waves->sim, seconds / pace_of(waves));
}

static scrap_result report(scrap_waves *waves, scrap_wave_event_kind kind) {
    return sc_events_push(&waves->events, &(scrap_wave_event){.kind = kind, .wave = waves->state->wave});
}

static void enter(scrap_waves *waves, scrap_waves_phase phase, float seconds) {
    waves_state *state = waves->state;
    state->phase = phase;
    state->wait = scrap_seconds_to_ticks(waves->sim, seconds);
    state->budget = state->first_row = state->row_count = 0;
    memset(state->groups, 0, sizeof state->groups);
}

static void plan_next_rest(scrap_waves *waves) {
    waves_state *state = waves->state;
    uint32_t run = capped(scrap_growth_at(waves->def.waves_per_rest, state->rests));
    state->rest_after = run > 0 ? state->rest_after + run : 0;
}

static bool has_wave(const scrap_waves *waves, uint32_t wave) {
    bool endless = waves->def.roster_count > 0 || waves->def.repeat_from > 0;
    return wave >= 1 && wave <= (endless ? SCRAP_MAX_WAVE_COUNT : waves->table_waves);
}

static void load_groups(scrap_waves *waves) {
    const scrap_waves_def *def = &waves->def;
    waves_state *state = waves->state;
    uint32_t wave = state->wave, repeats = 0;
    if (wave > waves->table_waves) {
        uint32_t period = waves->table_waves - def->repeat_from + 1;
        repeats = (wave - def->repeat_from) / period;
        wave -= repeats * period;
    }
    while (def->groups[state->first_row].wave < wave)
        state->first_row++;
    int64_t percent = 100 + (int64_t)repeats * def->repeat_percent;
    for (uint32_t i = state->first_row; i < def->group_count && def->groups[i].wave == wave; i++)
        state->groups[state->row_count++] =
            (group_state){.total = capped((sc_amount_times(def->groups[i].count, percent) + 99) / 100),
                          .wait = paced_ticks(waves, def->groups[i].delay)};
}

static scrap_result begin_wave(scrap_waves *waves) {
    waves_state *state = waves->state;
    enter(waves, SCRAP_WAVES_SPAWNING, 0);
    state->wave++;
    state->spawned = 0;
    if (state->wave > waves->table_waves && waves->def.roster_count > 0)
        state->budget = capped(scrap_growth_at(waves->def.budget, state->wave - waves->table_waves - 1));
    else
        load_groups(waves);
    return report(waves, SCRAP_WAVE_BEGAN);
}

static scrap_result end_wave(scrap_waves *waves) {
    waves_state *state = waves->state;
    SC_TRY(report(waves, SCRAP_WAVE_ENDED));
    if (!has_wave(waves, state->wave + 1)) {
        enter(waves, SCRAP_WAVES_FINISHED, 0);
        return report(waves, SCRAP_WAVE_LAST_ENDED);
    }
    if (state->wave != state->rest_after) {
        enter(waves, SCRAP_WAVES_PAUSE, waves->def.pause_seconds);
        return SCRAP_OK;
    }
    enter(waves, SCRAP_WAVES_REST, waves->def.rest_seconds);
    state->rests++;
    plan_next_rest(waves);
    return report(waves, SCRAP_WAVE_REST_BEGAN);
}

/* With none alive there is room for any batch, so that one above the limit cannot stall its wave. */
static uint32_t room_for(const scrap_waves *waves, uint64_t alive) {
    uint32_t limit = waves->def.max_alive;
    return limit == 0 || alive == 0 ? UINT32_MAX : alive < limit ? limit - (uint32_t)alive : 0;
}

static scrap_result spawn(scrap_waves *waves, scrap_wave_event event, uint64_t *alive) {
    event.kind = SCRAP_WAVE_SPAWN;
    event.wave = waves->state->wave;
    waves->state->spawned += event.count;
    *alive += event.count;
    return sc_events_push(&waves->events, &event);
}

static scrap_result step_groups(scrap_waves *waves, uint64_t alive) {
    waves_state *state = waves->state;
    for (uint32_t i = 0; i < state->row_count; i++) {
        const scrap_wave_group *row = &waves->def.groups[state->first_row + i];
        group_state *group = &state->groups[i];
        uint32_t count = sc_min_u32(group->total - group->spawned, row->batch > 0 ? row->batch : UINT32_MAX);
        if (group->wait == 0 && count > 0 && count <= room_for(waves, alive)) {
            scrap_wave_event event = {.enemy = row->enemy,
                                      .count = count,
                                      .first = group->spawned,
                                      .total = group->total,
                                      .user = row->user};
            SC_TRY(spawn(waves, event, &alive));
            group->spawned += count;
            group->wait = paced_ticks(waves, row->interval);
        }
        group->wait -= group->wait > 0;
    }
    return SCRAP_OK;
}

/* Fills `odds` for the rows that this wave can still pay for, in `room`. False if there is none. */
static bool weigh_roster(scrap_waves *waves, uint32_t room) {
    const waves_state *state = waves->state;
    bool any = false;
    for (uint32_t i = 0; i < waves->def.roster_count; i++) {
        const scrap_roster_entry *row = &waves->def.roster[i];
        bool open = state->wave >= row->first_wave &&
                    (row->last_wave == 0 || state->wave <= row->last_wave) &&
                    row->min_count <= sc_min_u32(state->budget / row->cost, room);
        waves->odds[i] = open ? row->weight + row->weight_gain * (float)(state->wave - row->first_wave) : 0;
        any |= waves->odds[i] > 0;
    }
    return any;
}

static scrap_result step_draws(scrap_waves *waves, uint64_t alive) {
    waves_state *state = waves->state;
    if (state->wait == 0 && weigh_roster(waves, room_for(waves, alive))) {
        uint32_t draws = 1 + scrap_rng_below(&state->rng, waves->def.draw_batch);
        do {
            const scrap_roster_entry *row =
                &waves->def.roster[scrap_rng_weighted(&state->rng, waves->odds, waves->def.roster_count)];
            uint32_t room = room_for(waves, alive);
            if (waves->def.max_alive > 0)
                room = sc_min_u32(room, sc_max_u32(waves->def.max_alive, row->min_count));
            uint32_t most = sc_min_u32(row->max_count, sc_min_u32(state->budget / row->cost, room));
            uint32_t count = row->min_count + scrap_rng_below(&state->rng, most - row->min_count + 1);
            state->budget -= count * row->cost;
            scrap_wave_event event = {.enemy = row->enemy, .count = count, .total = count, .user = row->user};
            SC_TRY(spawn(waves, event, &alive));
        } while (--draws > 0 && weigh_roster(waves, room_for(waves, alive)));
        state->wait = paced_ticks(waves, waves->def.draw_interval);
    }
    state->wait -= state->wait > 0;
    if (!weigh_roster(waves, UINT32_MAX))
        state->budget = 0;
    return SCRAP_OK;
}

static uint32_t to_come(const waves_state *state) {
    uint32_t left = state->budget;
    for (uint32_t i = 0; i < state->row_count; i++)
        left += state->groups[i].total - state->groups[i].spawned;
    return left;
}

scrap_result scrap_waves_step(scrap_waves *waves, uint32_t alive) {
    SC_REQUIRE_SYSTEM(waves);
    SC_TRY(SC_IN_TICK(waves->sim));
    waves_state *state = waves->state;
    if (state->phase == SCRAP_WAVES_FIGHTING) {
        bool timed_out = state->wait > 0 && --state->wait == 0;
        return timed_out || alive <= waves->def.max_left ? end_wave(waves) : SCRAP_OK;
    }
    if (state->phase == SCRAP_WAVES_PAUSE || state->phase == SCRAP_WAVES_REST) {
        if (state->wait > 0 && --state->wait > 0)
            return SCRAP_OK;
        SC_TRY(begin_wave(waves));
    }
    if (state->phase != SCRAP_WAVES_SPAWNING)
        return SCRAP_OK;
    SC_TRY(state->row_count > 0 ? step_groups(waves, alive) : step_draws(waves, alive));
    if (to_come(state) == 0)
        enter(waves, SCRAP_WAVES_FIGHTING, waves->def.max_linger);
    return SCRAP_OK;
}

scrap_result scrap_waves_stop(scrap_waves *waves) {
    SC_REQUIRE_SYSTEM(waves);
    *waves->state = (waves_state){.rng = waves->state->rng};
    return SCRAP_OK;
}

scrap_result scrap_waves_start(scrap_waves *waves, uint32_t wave) {
    SC_REQUIRE_SYSTEM(waves);
    SC_REQUIRE(waves->sim, has_wave(waves, wave), "wave is %u; it must be 1 to %u.", wave,
               has_wave(waves, SCRAP_MAX_WAVE_COUNT) ? SCRAP_MAX_WAVE_COUNT : waves->table_waves);
    SC_TRY(scrap_waves_stop(waves));
    waves_state *state = waves->state;
    state->wave = wave - 1;
    for (plan_next_rest(waves); state->rest_after > 0 && state->rest_after < wave; plan_next_rest(waves))
        state->rests++;
    enter(waves, SCRAP_WAVES_PAUSE, waves->def.pause_seconds);
    return SCRAP_OK;
}

scrap_result scrap_waves_move_on(scrap_waves *waves) {
    SC_REQUIRE_SYSTEM(waves);
    uint32_t phase = waves->state->phase;
    if (phase == SCRAP_WAVES_PAUSE || phase == SCRAP_WAVES_REST)
        return begin_wave(waves);
    return phase == SCRAP_WAVES_SPAWNING || phase == SCRAP_WAVES_FIGHTING ? end_wave(waves) : SCRAP_OK;
}

void scrap_waves_get_status_sized(const scrap_waves *waves, scrap_waves_status *status, size_t size) {
    scrap_waves_status own = {0};
    if (waves) {
        const waves_state *state = waves->state;
        own = (scrap_waves_status){.phase = state->phase,
                                   .wave = state->wave,
                                   .spawned = state->spawned,
                                   .to_come = to_come(state),
                                   .rests = state->rests,
                                   .rest_after = state->rest_after,
                                   .pace = pace_of(waves)};
        if (state->phase != SCRAP_WAVES_SPAWNING)
            own.seconds_left = scrap_ticks_to_seconds(waves->sim, state->wait);
    }
    if (status)
        sc_copy_out(status, size, &own, sizeof own);
}

uint32_t scrap_waves_events_sized(const scrap_waves *waves, uint32_t first, scrap_wave_event *events,
                                  uint32_t capacity, size_t event_size) {
    return waves ? sc_events_copy(&waves->events, first, events, capacity, event_size) : 0;
}
