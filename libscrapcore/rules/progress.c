/* A player's state is the entries of a profile: experience, each counter, each goal. The rank follows from
 * the experience. */
#include <scrapcore/progress.h>

#include "rules/parts.h"

enum {
    MAX_PLAYERS = 1024,
    MAX_RANK = 10000,
    EXPERIENCE = 0,
    FIRST_COUNTER = 1
};

struct scrap_progress {
    scrap_sim *sim;
    scrap_progress_def def;
    uint32_t first_goal, entry_count;
    int64_t *rank_starts; /* At n, the experience that rank n + 1 needs. */
    int64_t *entries;
    sc_events events;
};

static const scrap_progress_def default_def = {
    .player_count = 1, .max_rank = 100, .rank_cost = {.constant = 100, .linear = 50}};

void scrap_progress_def_init(scrap_progress_def *def, size_t size) {
    sc_def_init(def, size, &default_def, sizeof default_def);
}

static int64_t *entries_of(const scrap_progress *progress, uint32_t player) {
    return progress && player < progress->def.player_count
               ? progress->entries + player * progress->entry_count
               : NULL;
}

static uint32_t rank_at(const scrap_progress *progress, int64_t experience) {
    uint32_t low = 1, high = progress->def.max_rank;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (experience >= progress->rank_starts[middle])
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static const char *name_of(const scrap_progress *progress, uint32_t entry) {
    return entry == EXPERIENCE            ? "experience"
           : entry < progress->first_goal ? progress->def.counters[entry - FIRST_COUNTER].name
                                          : progress->def.goals[entry - progress->first_goal].name;
}

/* Not tolower(), which follows the locale. */
static int lower_case(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

/* The first of `count` entries that has this name, or `count`. */
static uint32_t find_entry(const scrap_progress *progress, const char *name, uint32_t count) {
    for (uint32_t entry = 0; entry < count; entry++) {
        const char *own = name_of(progress, entry);
        size_t i = 0;
        while (own[i] && lower_case(own[i]) == lower_case(name[i]))
            i++;
        if (own[i] == name[i])
            return entry;
    }
    return count;
}

static bool is_due(const scrap_progress *progress, const int64_t *entries, uint32_t goal) {
    const scrap_goal *row = &progress->def.goals[goal];
    return !entries[progress->first_goal + goal] && (row->rank > 0 || row->count > 0) &&
           (row->rank == 0 || entries[EXPERIENCE] >= progress->rank_starts[row->rank - 1]) &&
           (row->count == 0 || entries[FIRST_COUNTER + row->counter] >= row->count);
}

static void reach_goals_quietly(const scrap_progress *progress, int64_t *entries) {
    for (uint32_t goal = 0; goal < progress->def.goal_count; goal++)
        if (is_due(progress, entries, goal))
            entries[progress->first_goal + goal] = 1;
}

static scrap_result check_rows(const scrap_progress *progress) {
    scrap_sim *sim = progress->sim;
    const scrap_progress_def *def = &progress->def;
    for (uint32_t entry = FIRST_COUNTER; entry < progress->entry_count; entry++) {
        const char *name = name_of(progress, entry);
        bool is_goal = entry >= progress->first_goal;
        SC_REQUIRE(sim, name && *name, "%s[%u] has no name.", is_goal ? "goals" : "counters",
                   entry - (is_goal ? progress->first_goal : FIRST_COUNTER));
        SC_REQUIRE(sim, find_entry(progress, name, entry) == entry, "the name \"%s\" is taken.", name);
        sc_setup_mix(sim, name, strlen(name));
    }
    for (const scrap_counter *row = def->counters; row < def->counters + def->counter_count; row++) {
        SC_REQUIRE(sim, row->type <= SCRAP_COUNTER_BEST, "the type of %s is not a scrap_counter_type.",
                   row->name);
        sc_setup_mix(sim, row, offsetof(scrap_counter, name));
    }
    for (const scrap_goal *row = def->goals; row < def->goals + def->goal_count; row++) {
        SC_REQUIRE(sim, row->rank <= def->max_rank, "%s needs rank %u; max_rank is %u.", row->name, row->rank,
                   def->max_rank);
        SC_REQUIRE_WHOLE(sim, row->count);
        SC_REQUIRE_WHOLE(sim, row->experience);
        SC_REQUIRE(sim, row->count == 0 || row->counter < def->counter_count,
                   "%s needs counter %u; there are %u.", row->name, row->counter, def->counter_count);
        sc_setup_mix(sim, row, offsetof(scrap_goal, name));
    }
    return SCRAP_OK;
}

static scrap_result read_tables(scrap_progress *progress) {
    scrap_progress_def *def = &progress->def;
    scrap_result result;
    sc_table counters = {"counters", def->counters, def->counter_count, 0, def->counter_size};
    def->counters = sc_table_own(progress->sim, counters, sizeof *def->counters, &result);
    if (!def->counters)
        return result;
    sc_table goals = {"goals", def->goals, def->goal_count, 0, def->goal_size};
    def->goals = sc_table_own(progress->sim, goals, sizeof *def->goals, &result);
    if (!def->goals)
        return result;
    progress->first_goal = FIRST_COUNTER + def->counter_count;
    progress->entry_count = progress->first_goal + def->goal_count;
    return check_rows(progress);
}

static scrap_result build_progress(scrap_sim *sim, const scrap_progress_def *def, scrap_progress **made) {
    scrap_progress *progress = sc_own(sim, sizeof *progress);
    int64_t *starts = progress ? sc_own(sim, def->max_rank * sizeof *starts) : NULL;
    if (!starts)
        return SCRAP_ERROR_MEMORY;
    *progress = (scrap_progress){.sim = sim, .def = *def, .rank_starts = starts};
    SC_TRY(read_tables(progress));
    for (uint32_t i = 1; i < def->max_rank; i++)
        starts[i] = sc_amount_add(starts[i - 1], scrap_growth_at(def->rank_cost, i - 1));
    sc_setup_mix(sim, starts, def->max_rank * sizeof *starts);

    size_t size = sizeof(int64_t) * def->player_count * progress->entry_count;
    scrap_field field = sc_array_field("entries", 0, size, SCRAP_FIELD_I64);
    scrap_state_def state = scrap_state_def_make("progress", size, &field, 1);
    void *block;
    SC_TRY(scrap_block_create(sim, &state, &block));
    SC_TRY(sc_events_init(sim, &progress->events, sizeof(scrap_progress_event), SC_RESERVED_EVENTS));
    progress->entries = block;
    for (uint32_t player = 0; player < def->player_count; player++)
        reach_goals_quietly(progress, entries_of(progress, player));
    *made = progress;
    return SCRAP_OK;
}

scrap_result scrap_progress_create(scrap_sim *sim, const scrap_progress_def *def, scrap_progress **progress) {
    scrap_progress_def own = default_def;
    SC_CREATE_BEGIN(sim, def, &own, progress);
    SC_REQUIRE(sim, own.player_count >= 1 && own.player_count <= MAX_PLAYERS,
               "player_count is %u; it must be 1 to %d.", own.player_count, MAX_PLAYERS);
    SC_REQUIRE(sim, own.max_rank >= 1 && own.max_rank <= MAX_RANK, "max_rank is %u; it must be 1 to %d.",
               own.max_rank, MAX_RANK);
    SC_REQUIRE(sim, own.rank_cost.rounding <= SCRAP_ROUND_NEAREST && scrap_growth_at(own.rank_cost, 0) >= 1,
               "rank_cost must have a scrap_rounding and start at 1 or more.");
    sc_setup mark = sc_setup_begin(sim);
    return sc_setup_end(sim, mark, build_progress(sim, &own, progress));
}

static scrap_result reach_player(const scrap_progress *progress, uint32_t player, int64_t **entries) {
    SC_REQUIRE_SYSTEM(progress);
    SC_REQUIRE_ROW(progress->sim, player, progress->def.player_count);
    *entries = progress->entries + player * progress->entry_count;
    return SCRAP_OK;
}

static scrap_result add_experience(scrap_progress *progress, uint32_t player, int64_t amount) {
    int64_t *experience = &entries_of(progress, player)[EXPERIENCE];
    scrap_progress_event event = {SCRAP_PROGRESS_RANK, player, rank_at(progress, *experience), 0};
    *experience = sc_amount_add(*experience, amount);
    for (uint32_t rank = rank_at(progress, *experience); event.rank < rank;) {
        event.rank++;
        SC_TRY(sc_events_push(&progress->events, &event));
    }
    return SCRAP_OK;
}

static scrap_result reward_goal(scrap_progress *progress, uint32_t player, uint32_t goal) {
    int64_t *entries = entries_of(progress, player);
    entries[progress->first_goal + goal] = 1;
    scrap_progress_event event = {SCRAP_PROGRESS_GOAL, player, rank_at(progress, entries[EXPERIENCE]), goal};
    SC_TRY(sc_events_push(&progress->events, &event));
    return add_experience(progress, player, progress->def.goals[goal].experience);
}

/* A reward can bring a rank, and that rank an earlier goal. */
static scrap_result reward_due_goals(scrap_progress *progress, uint32_t player) {
    const int64_t *entries = entries_of(progress, player);
    for (int64_t checked_at = -1; checked_at != entries[EXPERIENCE];) {
        checked_at = entries[EXPERIENCE];
        for (uint32_t goal = 0; goal < progress->def.goal_count; goal++)
            if (is_due(progress, entries, goal))
                SC_TRY(reward_goal(progress, player, goal));
    }
    return SCRAP_OK;
}

scrap_result scrap_progress_earn(scrap_progress *progress, uint32_t player, int64_t experience) {
    int64_t *entries;
    SC_TRY(reach_player(progress, player, &entries));
    SC_REQUIRE_WHOLE(progress->sim, experience);
    SC_TRY(add_experience(progress, player, experience));
    return reward_due_goals(progress, player);
}

scrap_result scrap_progress_record(scrap_progress *progress, uint32_t player, uint32_t counter,
                                   int64_t amount) {
    int64_t *entries;
    SC_TRY(reach_player(progress, player, &entries));
    SC_REQUIRE_ROW(progress->sim, counter, progress->def.counter_count);
    SC_REQUIRE_WHOLE(progress->sim, amount);
    const scrap_counter *row = &progress->def.counters[counter];
    int64_t *value = &entries[FIRST_COUNTER + counter];
    int64_t rise = (row->type == SCRAP_COUNTER_TOTAL ? sc_amount_add(*value, amount) : amount) - *value;
    if (rise <= 0)
        return SCRAP_OK;
    *value += rise;
    return scrap_progress_earn(progress, player, sc_amount_times(rise, row->experience));
}

scrap_result scrap_progress_grant(scrap_progress *progress, uint32_t player, uint32_t goal) {
    int64_t *entries;
    SC_TRY(reach_player(progress, player, &entries));
    SC_REQUIRE_ROW(progress->sim, goal, progress->def.goal_count);
    if (!entries[progress->first_goal + goal])
        SC_TRY(reward_goal(progress, player, goal));
    return reward_due_goals(progress, player);
}

scrap_result scrap_progress_reset(scrap_progress *progress, uint32_t player) {
    int64_t *entries;
    SC_TRY(reach_player(progress, player, &entries));
    memset(entries, 0, progress->entry_count * sizeof *entries);
    reach_goals_quietly(progress, entries);
    return SCRAP_OK;
}

int64_t scrap_progress_counter(const scrap_progress *progress, uint32_t player, uint32_t counter) {
    const int64_t *entries = entries_of(progress, player);
    return entries && counter < progress->def.counter_count ? entries[FIRST_COUNTER + counter] : 0;
}

bool scrap_progress_has(const scrap_progress *progress, uint32_t player, uint32_t goal) {
    const int64_t *entries = entries_of(progress, player);
    return entries && goal < progress->def.goal_count && entries[progress->first_goal + goal];
}

float scrap_progress_towards(const scrap_progress *progress, uint32_t player, uint32_t goal) {
    const int64_t *entries = entries_of(progress, player);
    if (!entries || goal >= progress->def.goal_count)
        return 0;
    const scrap_goal *row = &progress->def.goals[goal];
    if (entries[progress->first_goal + goal])
        return 1;
    if (row->rank == 0 && row->count == 0)
        return 0;
    float by_rank =
        row->rank > 0 ? sc_amount_ratio(entries[EXPERIENCE], progress->rank_starts[row->rank - 1]) : 1;
    float by_count = row->count > 0 ? sc_amount_ratio(entries[FIRST_COUNTER + row->counter], row->count) : 1;
    return scrap_min(by_rank, by_count);
}

void scrap_progress_get_status_sized(const scrap_progress *progress, uint32_t player,
                                     scrap_progress_status *status, size_t size) {
    const int64_t *entries = entries_of(progress, player);
    scrap_progress_status own = {0};
    if (entries) {
        own.experience = entries[EXPERIENCE];
        own.rank = rank_at(progress, own.experience);
        const int64_t *start = &progress->rank_starts[own.rank - 1];
        own.into_rank = own.experience - start[0];
        own.rank_cost = own.rank < progress->def.max_rank ? start[1] - start[0] : 0;
        own.fraction = sc_amount_ratio(own.into_rank, own.rank_cost);
    }
    if (status)
        sc_copy_out(status, size, &own, sizeof own);
}

uint32_t scrap_progress_entry_count(const scrap_progress *progress) {
    return progress ? progress->entry_count : 0;
}

const char *scrap_progress_entry_name(const scrap_progress *progress, uint32_t entry) {
    return progress && entry < progress->entry_count ? name_of(progress, entry) : "";
}

int64_t scrap_progress_entry_value(const scrap_progress *progress, uint32_t player, uint32_t entry) {
    const int64_t *entries = entries_of(progress, player);
    return entries && entry < progress->entry_count ? entries[entry] : 0;
}

scrap_result scrap_progress_set_entry(scrap_progress *progress, uint32_t player, const char *name,
                                      int64_t value) {
    int64_t *entries;
    SC_TRY(reach_player(progress, player, &entries));
    SC_REQUIRE(progress->sim, name, "name is NULL.");
    uint32_t entry = find_entry(progress, name, progress->entry_count);
    if (entry == progress->entry_count)
        return SC_FAIL(progress->sim, SCRAP_ERROR_NOT_FOUND, "no counter or goal is named \"%.64s\".", name);
    SC_REQUIRE(progress->sim, value >= 0 && value <= SCRAP_MAX_AMOUNT, "%s is %lld; it must be 0 to 1e18.",
               name_of(progress, entry), (long long)value);
    entries[entry] = entry < progress->first_goal ? value : entries[entry] || value > 0;
    reach_goals_quietly(progress, entries);
    return SCRAP_OK;
}

uint32_t scrap_progress_events_sized(const scrap_progress *progress, uint32_t first,
                                     scrap_progress_event *events, uint32_t capacity, size_t event_size) {
    return progress ? sc_events_copy(&progress->events, first, events, capacity, event_size) : 0;
}
