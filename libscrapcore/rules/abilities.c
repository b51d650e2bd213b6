/* An owner has a holding for every row, followed by the state of every row. A hook can change anything, so
 * the owner is looked up again after each. */
#include "rules/abilities_state.h"
#include "rules/stats_internal.h"

enum {
    MAX_DEPTH = 16,
    MAX_STATE_SIZE = 4096
};

static const scrap_abilities_def default_def = {.max_owners = 64, .state_size = 16};

void scrap_abilities_def_init(scrap_abilities_def *def, size_t size) {
    sc_def_init(def, size, &default_def, sizeof default_def);
}

static bool has_effects(const scrap_ability *row) {
    for (int i = 0; i < SCRAP_MAX_EFFECTS; i++)
        if (sc_effect_used(row->effects[i]))
            return true;
    return false;
}

static scrap_result check_ability(const scrap_sim *sim, const scrap_stats *stats, const scrap_ability *row) {
    SC_REQUIRE(sim, row->max_stacks <= SC_MAX_STACKS, "max_stacks is %u; it must be at most 2^20.",
               row->max_stacks);
    SC_REQUIRE(sim, row->flags < 2 * SCRAP_ABILITY_REPLACES, "flags has an unknown bit.");
    SC_REQUIRE_ROW(sim, row->trigger, SCRAP_ON_HURT + 1);
    SC_REQUIRE(sim, row->special || (row->every == 0 && !(row->flags & SCRAP_ABILITY_REPLACES)),
               "every and SCRAP_ABILITY_REPLACES need a special hook.");
    SC_REQUIRE_RANGE(sim, row, seconds, 0, SC_MAX_SECONDS);
    SC_REQUIRE_RANGE(sim, row, interval, 0, SC_MAX_SECONDS);
    SC_REQUIRE(sim, stats || !has_effects(row), "its effects need stats in the def.");
    for (int i = 0; stats && i < SCRAP_MAX_EFFECTS; i++)
        SC_TRY(sc_stats_check_effect(stats, row->effects[i]));
    return SCRAP_OK;
}

static scrap_result read_abilities(scrap_sim *sim, scrap_abilities_def *def) {
    scrap_result result;
    sc_table table = {"abilities", def->abilities, def->ability_count, 1, def->ability_size};
    scrap_ability *rows = sc_table_own(sim, table, sizeof *rows, &result);
    if (!rows)
        return result;
    for (uint32_t i = 0; i < def->ability_count; i++) {
        rows[i].name = rows[i].name ? rows[i].name : "unnamed";
        rows[i].max_stacks = rows[i].max_stacks > 0 ? rows[i].max_stacks : SC_MAX_STACKS;
        SC_REQUIRE(sim, check_ability(sim, def->stats, &rows[i]) == SCRAP_OK, "abilities[%u] (%s): %s", i,
                   rows[i].name, scrap_sim_last_error(sim));
        rows[i].every = sc_max_u32(rows[i].every, 1);
        sc_setup_mix(sim, &rows[i], offsetof(scrap_ability, name));
    }
    def->abilities = rows;
    return SCRAP_OK;
}

static scrap_result build_abilities(scrap_sim *sim, scrap_abilities_def *def, scrap_abilities **made) {
    SC_TRY(read_abilities(sim, def));
    def->state_size = (def->state_size + 7) / 8 * 8;
    scrap_abilities *abilities = sc_own(sim, sizeof *abilities);
    if (!abilities)
        return SCRAP_ERROR_MEMORY;
    *abilities = (scrap_abilities){.sim = sim, .def = *def};
    size_t holdings_size = def->ability_count * sizeof(holding);
    size_t states_at = sizeof(owner_state) + holdings_size,
           states_size = def->ability_count * def->state_size;
    const scrap_field fields[] = {
        SCRAP_FIELD(owner_state, user, SCRAP_FIELD_U64),
        SCRAP_FIELD(owner_state, sheet, SCRAP_FIELD_U32),
        SCRAP_FIELD(owner_state, life, SCRAP_FIELD_U32),
        SCRAP_FIELD(owner_state, gains, SCRAP_FIELD_U32),
        sc_array_field("holdings", sizeof(owner_state), holdings_size, SCRAP_FIELD_U32),
        sc_array_field("state", states_at, states_size, SCRAP_FIELD_U8),
    };
    scrap_state_def owners = scrap_state_def_make("owners", states_at + states_size, fields,
                                                  SC_COUNT_OF(fields) - (states_size == 0));
    SC_TRY(scrap_pool_create(sim, &owners, def->max_owners, &abilities->owners));
    SC_TRY(sc_events_init(sim, &abilities->events, sizeof(scrap_ability_event), SC_RESERVED_EVENTS));
    *made = abilities;
    return SCRAP_OK;
}

scrap_result scrap_abilities_create(scrap_sim *sim, const scrap_abilities_def *def,
                                    scrap_abilities **abilities) {
    scrap_abilities_def own = default_def;
    SC_CREATE_BEGIN(sim, def, &own, abilities);
    SC_REQUIRE_ROW(sim, own.state_size, MAX_STATE_SIZE + 1);
    SC_REQUIRE(sim, !own.stats || sc_stats_sim(own.stats) == sim, "stats is of another sim.");
    sc_setup mark = sc_setup_begin(sim);
    return sc_setup_end(sim, mark, build_abilities(sim, &own, abilities));
}

const scrap_sim *sc_abilities_sim(const scrap_abilities *abilities) {
    return abilities->sim;
}

scrap_result sc_abilities_check_depth(const scrap_abilities *abilities) {
    if (abilities && abilities->depth >= MAX_DEPTH)
        return SC_FAIL(abilities->sim, SCRAP_ERROR_STATE,
                       "hooks are nested %d deep; one may be calling itself.", MAX_DEPTH);
    return SCRAP_OK;
}

scrap_result sc_owner_reach(const scrap_abilities *abilities, scrap_owner_id owner, owner_state **found) {
    SC_REQUIRE_SYSTEM(abilities);
    *found = find_owner(abilities, owner);
    SC_REQUIRE_FOUND(abilities->sim, *found, owner);
    return sc_abilities_check_depth(abilities);
}

static holding *find_holding(const scrap_abilities *abilities, scrap_owner_id owner, uint32_t ability) {
    owner_state *found = find_owner(abilities, owner);
    bool held = found && ability < abilities->def.ability_count && found->holdings[ability].stacks > 0;
    return held ? &found->holdings[ability] : NULL;
}

/* The same, unless it is newer than the owner's `gains` were. */
static holding *find_older(const scrap_abilities *abilities, scrap_owner_id owner, uint32_t ability,
                           uint32_t gains) {
    holding *held = find_holding(abilities, owner, ability);
    return held && held->gained <= gains ? held : NULL;
}

static void *state_of(const scrap_abilities *abilities, owner_state *owner, uint32_t ability) {
    return (char *)&owner->holdings[abilities->def.ability_count] + ability * abilities->def.state_size;
}

static void free_the_gone(scrap_abilities *abilities) {
    if (abilities->depth > 0 || !abilities->any_gone)
        return;
    abilities->any_gone = false;
    for (scrap_item_id id = {0}; scrap_pool_next(abilities->owners, &id);)
        if (!find_owner(abilities, SC_ID_AS(scrap_owner_id, id)))
            (void)scrap_pool_remove(abilities->owners, id);
}

void sc_ability_call(scrap_abilities *abilities, scrap_ability_fn hook, scrap_owner_id owner,
                     uint32_t ability, uint32_t previous_stacks, scrap_action *action) {
    owner_state *found = find_owner(abilities, owner);
    if (!hook || !found)
        return;
    scrap_action blank = {0};
    scrap_ability_call call = {.owner = owner,
                               .owner_user = found->user,
                               .ability = ability,
                               .stacks = found->holdings[ability].stacks,
                               .previous_stacks = previous_stacks,
                               .abilities = abilities,
                               .user = abilities->def.user,
                               .state = state_of(abilities, found, ability),
                               .action = action ? action : &blank,
                               .data = abilities->def.abilities[ability].data,
                               .projectile = hook == abilities->def.abilities[ability].projectile_fired
                                                 ? abilities->projectile
                                                 : NULL};
    abilities->depth++;
    hook(&call);
    abilities->depth--;
    free_the_gone(abilities);
}

/* It follows from the seed and the holding, so the system needs no generator of its own. */
static uint32_t random_phase(const scrap_sim *sim, scrap_owner_id owner, const holding *held,
                             uint32_t every) {
    const uint64_t phases = (uint64_t)1 << 62;
    scrap_rng rng = scrap_rng_fork(scrap_rng_make(scrap_sim_seed(sim)), phases | owner.serial);
    rng = scrap_rng_fork(rng, held->gained);
    return 1 + scrap_rng_below(&rng, every);
}

/* `stacks` differs from the present number. Only a rise can be refused. */
static scrap_result change_stacks(scrap_abilities *abilities, scrap_owner_id owner, uint32_t ability,
                                  uint32_t stacks) {
    const scrap_ability *row = &abilities->def.abilities[ability];
    owner_state *found = find_owner(abilities, owner);
    holding *held = &found->holdings[ability];
    uint32_t previous = held->stacks, key = SC_ABILITY_KEYS + ability;
    bool rose = stacks > previous;
    if (rose && found->life == LEAVING)
        return SC_FAIL(abilities->sim, SCRAP_ERROR_STATE, "the owner is being destroyed.");
    if (has_effects(row)) {
        SC_REQUIRE(abilities->sim, !SCRAP_ID_IS_NULL(found->sheet),
                   "%s has effects, and the owner has no sheet.", row->name);
        SC_TRY(rose ? sc_sheet_raise_effects(abilities->def.stats, found->sheet, key, row->effects, stacks)
                    : sc_sheet_lower_effects(abilities->def.stats, found->sheet, key, stacks));
    }
    if (previous == 0) {
        held->gained = ++found->gains;
        held->interval = sc_countdown_start(abilities->sim, row->interval);
        held->triggers_left = row->special ? random_phase(abilities->sim, owner, held, row->every) : 0;
        memset(state_of(abilities, found, ability), 0, abilities->def.state_size);
    }
    if (rose)
        held->time = sc_countdown_start(abilities->sim, row->seconds);
    held->stacks = stacks;
    scrap_ability_event event = {
        rose ? SCRAP_ABILITY_ADDED : SCRAP_ABILITY_REMOVED, ability, owner, found->user, stacks, previous};
    SC_TRY(sc_events_push(&abilities->events, &event));
    sc_ability_call(abilities, rose ? row->added : row->removed, owner, ability, previous, NULL);
    return SCRAP_OK;
}

scrap_result scrap_abilities_step(scrap_abilities *abilities) {
    SC_REQUIRE_SYSTEM(abilities);
    SC_TRY(SC_IN_TICK(abilities->sim));
    if (abilities->depth > 0)
        return SC_FAIL(abilities->sim, SCRAP_ERROR_STATE, "a hook cannot step the abilities.");
    for (scrap_owner_id owner = {0}; sc_pool_walk(abilities->owners, &owner.index, &owner.serial);) {
        for (uint32_t i = 0; i < abilities->def.ability_count; i++) {
            holding *held =
                abilities->def.abilities[i].seconds > 0 ? find_holding(abilities, owner, i) : NULL;
            if (held && sc_countdown_step(abilities->sim, &held->time))
                SC_TRY(change_stacks(abilities, owner, i, 0));
        }
        if (find_owner(abilities, owner))
            SC_TRY(sc_owner_round(abilities, owner, TICK, NULL));
    }
    return SCRAP_OK;
}

scrap_result scrap_owner_create(scrap_abilities *abilities, scrap_sheet_id sheet, uint64_t user,
                                scrap_owner_id *owner) {
    if (owner)
        *owner = (scrap_owner_id){0};
    SC_REQUIRE_SYSTEM(abilities);
    SC_REQUIRE(abilities->sim, owner, "owner is NULL.");
    if (!SCRAP_ID_IS_NULL(sheet)) {
        SC_REQUIRE(abilities->sim, abilities->def.stats, "a sheet needs stats in the system's def.");
        SC_REQUIRE_FOUND(abilities->sim, scrap_sheet_exists(abilities->def.stats, sheet), sheet);
        for (scrap_item_id id = {0}; scrap_pool_next(abilities->owners, &id);) {
            const owner_state *other = find_owner(abilities, SC_ID_AS(scrap_owner_id, id));
            SC_REQUIRE(abilities->sim, !other || !SCRAP_ID_EQUAL(other->sheet, sheet),
                       "sheet already has an owner.");
        }
    }
    scrap_item_id id;
    SC_TRY(scrap_pool_add(abilities->owners, &id));
    owner_state *made = scrap_pool_get(abilities->owners, id);
    made->user = user;
    made->sheet = sheet;
    *owner = SC_ID_AS(scrap_owner_id, id);
    return SCRAP_OK;
}

scrap_result scrap_owner_destroy(scrap_abilities *abilities, scrap_owner_id owner) {
    owner_state *found;
    SC_TRY(sc_owner_reach(abilities, owner, &found));
    if (found->life == LEAVING)
        return SCRAP_OK;
    found->life = LEAVING;
    for (uint32_t i = 0; i < abilities->def.ability_count; i++)
        if (found->holdings[i].stacks > 0)
            SC_TRY(change_stacks(abilities, owner, i, 0));
    found->life = GONE;
    if (abilities->depth == 0)
        return scrap_pool_remove(abilities->owners, SC_ITEM(owner));
    abilities->any_gone = true;
    return SCRAP_OK;
}

bool scrap_owner_exists(const scrap_abilities *abilities, scrap_owner_id owner) {
    return find_owner(abilities, owner) != NULL;
}

bool scrap_owner_is_alive(const scrap_abilities *abilities, scrap_owner_id owner) {
    const owner_state *found = find_owner(abilities, owner);
    return found && found->life <= DYING;
}

scrap_result sc_owner_kill(scrap_abilities *abilities, scrap_owner_id owner, scrap_action *action,
                           bool may_cancel) {
    owner_state *found;
    SC_TRY(sc_owner_reach(abilities, owner, &found));
    if (found->life != ALIVE)
        return SCRAP_OK;
    found->life = DYING;
    SC_TRY(sc_owner_round(abilities, owner, may_cancel ? DEATH : CERTAIN_DEATH, action));
    found = find_owner(abilities, owner);
    if (!found)
        return SCRAP_OK;
    found->life = action->cancelled ? ALIVE : DEAD;
    if (action->cancelled)
        return SCRAP_OK;
    if (scrap_sheet_exists(abilities->def.stats, found->sheet))
        SC_TRY(scrap_sheet_end_timed(abilities->def.stats, found->sheet));
    for (uint32_t i = 0, gains = found->gains; i < abilities->def.ability_count; i++) {
        const scrap_ability *row = &abilities->def.abilities[i];
        bool mortal = row->seconds > 0 || row->flags & SCRAP_ABILITY_LOST_ON_DEATH;
        if (mortal && find_older(abilities, owner, i, gains))
            SC_TRY(change_stacks(abilities, owner, i, 0));
    }
    return SCRAP_OK;
}

scrap_result scrap_owner_kill(scrap_abilities *abilities, scrap_owner_id owner, scrap_action *action) {
    scrap_action blank = {0};
    return sc_owner_kill(abilities, owner, action ? action : &blank, true);
}

void sc_owner_set_alive(scrap_abilities *abilities, scrap_owner_id owner, bool alive) {
    owner_state *found = find_owner(abilities, owner);
    if (found && (found->life == ALIVE || found->life == DEAD))
        found->life = alive ? ALIVE : DEAD;
}

scrap_result scrap_owner_revive(scrap_abilities *abilities, scrap_owner_id owner) {
    SC_REQUIRE_SYSTEM(abilities);
    SC_REQUIRE_FOUND(abilities->sim, find_owner(abilities, owner), owner);
    sc_owner_set_alive(abilities, owner, true);
    return SCRAP_OK;
}

static scrap_result reach_holding(const scrap_abilities *abilities, scrap_owner_id owner, uint32_t ability,
                                  holding **held) {
    owner_state *found;
    SC_TRY(sc_owner_reach(abilities, owner, &found));
    SC_REQUIRE_ROW(abilities->sim, ability, abilities->def.ability_count);
    *held = &found->holdings[ability];
    return SCRAP_OK;
}

scrap_result scrap_ability_add(scrap_abilities *abilities, scrap_owner_id owner, uint32_t ability) {
    holding *held;
    SC_TRY(reach_holding(abilities, owner, ability, &held));
    const scrap_ability *row = &abilities->def.abilities[ability];
    if (held->stacks < row->max_stacks)
        return change_stacks(abilities, owner, ability, held->stacks + 1);
    if (row->seconds == 0)
        return SC_FAIL(abilities->sim, SCRAP_ERROR_REFUSED, "%s is at its max_stacks of %u.", row->name,
                       row->max_stacks);
    held->time = sc_countdown_start(abilities->sim, row->seconds);
    return SCRAP_OK;
}

scrap_result scrap_ability_remove(scrap_abilities *abilities, scrap_owner_id owner, uint32_t ability) {
    holding *held;
    SC_TRY(reach_holding(abilities, owner, ability, &held));
    if (held->stacks == 0)
        return SC_FAIL(abilities->sim, SCRAP_ERROR_NOT_FOUND, "the owner has no stack of %s.",
                       abilities->def.abilities[ability].name);
    return change_stacks(abilities, owner, ability, held->stacks - 1);
}

scrap_result scrap_ability_set_stacks(scrap_abilities *abilities, scrap_owner_id owner, uint32_t ability,
                                      uint32_t stacks) {
    holding *held;
    SC_TRY(reach_holding(abilities, owner, ability, &held));
    const scrap_ability *row = &abilities->def.abilities[ability];
    SC_REQUIRE(abilities->sim, stacks <= row->max_stacks, "stacks is %u; the max_stacks of %s is %u.", stacks,
               row->name, row->max_stacks);
    return stacks == held->stacks ? SCRAP_OK : change_stacks(abilities, owner, ability, stacks);
}

uint32_t scrap_ability_stacks(const scrap_abilities *abilities, scrap_owner_id owner, uint32_t ability) {
    const holding *held = find_holding(abilities, owner, ability);
    return held ? held->stacks : 0;
}

float scrap_ability_seconds_left(const scrap_abilities *abilities, scrap_owner_id owner, uint32_t ability) {
    const holding *held = find_holding(abilities, owner, ability);
    return held ? scrap_ticks_to_seconds(abilities->sim, held->time.left) : 0;
}

uint32_t scrap_ability_triggers_left(const scrap_abilities *abilities, scrap_owner_id owner,
                                     uint32_t ability) {
    const holding *held = find_holding(abilities, owner, ability);
    return held ? held->triggers_left : 0;
}

void *scrap_ability_state(const scrap_abilities *abilities, scrap_owner_id owner, uint32_t ability) {
    bool held = find_holding(abilities, owner, ability) != NULL;
    return held ? state_of(abilities, find_owner(abilities, owner), ability) : NULL;
}

uint32_t scrap_abilities_events_sized(const scrap_abilities *abilities, uint32_t first,
                                      scrap_ability_event *events, uint32_t capacity, size_t event_size) {
    return abilities ? sc_events_copy(&abilities->events, first, events, capacity, event_size) : 0;
}
