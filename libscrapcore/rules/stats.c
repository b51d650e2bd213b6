/* A sheet keeps its modifiers in a list, oldest first, and each stat's value beside its base. */
#include "rules/parts.h"
#include "rules/stats_internal.h"

#include <float.h>

typedef struct sheet_state {
    uint64_t user;
    scrap_item_id first;
    struct {
        float base, value;
    } stats[];
} sheet_state;

typedef struct modifier_state {
    uint64_t user;
    scrap_sheet_id sheet;
    scrap_item_id next;
    sc_countdown time;
    scrap_effect effect;
    uint32_t stacks, key;
    uint32_t place; /* Among the effects of an ability. */
} modifier_state;

struct scrap_stats {
    scrap_sim *sim;
    const scrap_stat *rows;
    uint32_t count;
    scrap_pool *sheets, *modifiers;
    sc_events events;
};

static const scrap_stats_def default_def = {.max_sheets = 256, .max_modifiers = 2048};
static const scrap_modifier_def default_modifier = {.stacks = 1};

static const scrap_field modifier_fields[] = {
    SCRAP_FIELD(modifier_state, user, SCRAP_FIELD_U64),
    SCRAP_FIELD(modifier_state, sheet, SCRAP_FIELD_U32),
    SCRAP_FIELD(modifier_state, next, SCRAP_FIELD_U32),
    SCRAP_FIELD(modifier_state, time, SCRAP_FIELD_U32),
    SCRAP_FIELD(modifier_state, effect, SCRAP_FIELD_U32),
    SCRAP_FIELD(modifier_state, stacks, SCRAP_FIELD_U32),
    SCRAP_FIELD(modifier_state, key, SCRAP_FIELD_U32),
    SCRAP_FIELD(modifier_state, place, SCRAP_FIELD_U32),
};

void scrap_stats_def_init(scrap_stats_def *def, size_t size) {
    sc_def_init(def, size, &default_def, sizeof default_def);
}

void scrap_modifier_def_init(scrap_modifier_def *def, size_t size) {
    sc_def_init(def, size, &default_modifier, sizeof default_modifier);
}

static scrap_result read_stats(scrap_stats *stats, const scrap_stats_def *def) {
    SC_REQUIRE(stats->sim, stats->count >= 1 && stats->count <= SC_MAX_ROWS,
               "stat_count is %u; it must be 1 to %d.", stats->count, SC_MAX_ROWS);
    scrap_result result = SCRAP_ERROR_MEMORY;
    sc_table table = {"stats", def->stats, stats->count, 1, def->stat_size};
    stats->rows = def->stats ? sc_table_own(stats->sim, table, sizeof *stats->rows, &result)
                             : sc_own(stats->sim, stats->count * sizeof *stats->rows);
    if (!stats->rows)
        return result;
    for (uint32_t i = 0; i < stats->count; i++) {
        scrap_stat row = stats->rows[i];
        SC_REQUIRE(stats->sim, isfinite(row.base) && row.min <= row.max,
                   "stats[%u] needs a finite base, and a min that is not above its max.", i);
    }
    sc_setup_mix(stats->sim, stats->rows, stats->count * sizeof *stats->rows);
    return SCRAP_OK;
}

static scrap_result build_stats(scrap_sim *sim, const scrap_stats_def *def, scrap_stats **made) {
    scrap_stats *stats = sc_own(sim, sizeof *stats);
    if (!stats)
        return SCRAP_ERROR_MEMORY;
    *stats = (scrap_stats){.sim = sim, .count = def->stat_count};
    SC_TRY(read_stats(stats, def));
    size_t values_size = stats->count * sizeof(float[2]);
    const scrap_field sheet_fields[] = {
        SCRAP_FIELD(sheet_state, user, SCRAP_FIELD_U64),
        SCRAP_FIELD(sheet_state, first, SCRAP_FIELD_U32),
        sc_array_field("bases_and_values", sizeof(sheet_state), values_size, SCRAP_FIELD_F32),
    };
    scrap_state_def sheets = scrap_state_def_make("sheets", sizeof(sheet_state) + values_size, sheet_fields,
                                                  SC_COUNT_OF(sheet_fields));
    scrap_state_def modifiers = SCRAP_STATE_DEF("modifiers", modifier_state, modifier_fields);
    SC_TRY(scrap_pool_create(sim, &sheets, def->max_sheets, &stats->sheets));
    SC_TRY(scrap_pool_create(sim, &modifiers, def->max_modifiers, &stats->modifiers));
    SC_TRY(sc_events_init(sim, &stats->events, sizeof(scrap_modifier_event), SC_RESERVED_EVENTS));
    *made = stats;
    return SCRAP_OK;
}

scrap_result scrap_stats_create(scrap_sim *sim, const scrap_stats_def *def, scrap_stats **stats) {
    scrap_stats_def own = default_def;
    SC_CREATE_BEGIN(sim, def, &own, stats);
    sc_setup mark = sc_setup_begin(sim);
    return sc_setup_end(sim, mark, build_stats(sim, &own, stats));
}

const scrap_sim *sc_stats_sim(const scrap_stats *stats) {
    return stats->sim;
}

uint32_t sc_stats_count(const scrap_stats *stats) {
    return stats->count;
}

static sheet_state *find_sheet(const scrap_stats *stats, scrap_sheet_id sheet) {
    return stats ? scrap_pool_get(stats->sheets, SC_ITEM(sheet)) : NULL;
}

static modifier_state *find_modifier(const scrap_stats *stats, scrap_item_id id) {
    return stats ? scrap_pool_get(stats->modifiers, id) : NULL;
}

/* Keeps a product clear of infinity, and of the tiny values that depend on the processor's mode. */
static double tamed(double value, double least, double most) {
    return fabs(value) < least ? 0 : value > most ? most : value < -most ? -most : value;
}

static double times_power(double product, double factor, uint32_t power) {
    for (; power > 0; power >>= 1) {
        if (power & 1)
            product = tamed(product * factor, 1e-100, 1e100);
        factor = tamed(factor * factor, 1e-100, 1e100);
    }
    return product;
}

static void work_out(const scrap_stats *stats, sheet_state *sheet, uint32_t stat) {
    double sum = sheet->stats[stat].base, share = 1, product = 1, all_miss = 1;
    for (const modifier_state *m = find_modifier(stats, sheet->first); m; m = find_modifier(stats, m->next)) {
        if (m->effect.stat != stat)
            continue;
        double value = m->effect.value;
        if (m->effect.op == SCRAP_MODIFY_FLAT)
            sum += value * m->stacks;
        else if (m->effect.op == SCRAP_MODIFY_PERCENT)
            share += value * m->stacks;
        else if (m->effect.op == SCRAP_MODIFY_MULTIPLY)
            product = times_power(product, value, m->stacks);
        else
            all_miss = times_power(all_miss, 1 - value, m->stacks);
    }
    float value = (float)tamed(sum * (share > 0 ? share : 0) * product, FLT_MIN, FLT_MAX);
    if (all_miss < 1)
        value = (float)(1 - (1 - (double)scrap_clamp(value, 0, 1)) * all_miss);
    scrap_stat row = stats->rows[stat];
    sheet->stats[stat].value = row.min == 0 && row.max == 0 ? value : scrap_clamp(value, row.min, row.max);
}

/* The link that holds `id`; for a null one, the link at the end of the list. */
static scrap_item_id *link_to(const scrap_stats *stats, sheet_state *sheet, scrap_item_id id) {
    scrap_item_id *link = &sheet->first;
    while (link->serial != id.serial)
        link = &find_modifier(stats, *link)->next;
    return link;
}

static scrap_result end_modifier(scrap_stats *stats, scrap_item_id id, scrap_modifier_event_kind kind) {
    modifier_state ended = *find_modifier(stats, id);
    sheet_state *sheet = find_sheet(stats, ended.sheet);
    *link_to(stats, sheet, id) = ended.next;
    SC_TRY(scrap_pool_remove(stats->modifiers, id));
    work_out(stats, sheet, ended.effect.stat);
    scrap_modifier_event event = {.kind = kind,
                                  .stat = ended.effect.stat,
                                  .sheet = ended.sheet,
                                  .modifier = SC_ID_AS(scrap_modifier_id, id),
                                  .sheet_user = sheet->user,
                                  .user = ended.user};
    return sc_events_push(&stats->events, &event);
}

scrap_result scrap_stats_step(scrap_stats *stats) {
    SC_REQUIRE_SYSTEM(stats);
    SC_TRY(SC_IN_TICK(stats->sim));
    for (scrap_item_id id = {0}; scrap_pool_next(stats->modifiers, &id);)
        if (sc_countdown_step(stats->sim, &find_modifier(stats, id)->time))
            SC_TRY(end_modifier(stats, id, SCRAP_MODIFIER_EXPIRED));
    return SCRAP_OK;
}

scrap_result scrap_sheet_create(scrap_stats *stats, uint64_t user, scrap_sheet_id *sheet) {
    if (sheet)
        *sheet = (scrap_sheet_id){0};
    SC_REQUIRE_SYSTEM(stats);
    SC_REQUIRE(stats->sim, sheet, "sheet is NULL.");
    scrap_item_id id;
    SC_TRY(scrap_pool_add(stats->sheets, &id));
    sheet_state *made = scrap_pool_get(stats->sheets, id);
    made->user = user;
    for (uint32_t i = 0; i < stats->count; i++) {
        made->stats[i].base = stats->rows[i].base;
        work_out(stats, made, i);
    }
    *sheet = SC_ID_AS(scrap_sheet_id, id);
    return SCRAP_OK;
}

typedef enum selection {
    EVERY_ONE,
    THE_TIMED,
    THE_KEYED
} selection;

static scrap_result end_modifiers(scrap_stats *stats, scrap_sheet_id sheet, selection which, uint32_t key) {
    SC_REQUIRE_SYSTEM(stats);
    const sheet_state *found = find_sheet(stats, sheet);
    SC_REQUIRE_FOUND(stats->sim, found, sheet);
    for (scrap_item_id id = found->first, next; !SCRAP_ID_IS_NULL(id); id = next) {
        const modifier_state *m = find_modifier(stats, id);
        next = m->next;
        if (which == EVERY_ONE || (which == THE_TIMED ? m->time.left > 0 : m->key == key))
            SC_TRY(end_modifier(stats, id, SCRAP_MODIFIER_REMOVED));
    }
    return SCRAP_OK;
}

scrap_result scrap_sheet_destroy(scrap_stats *stats, scrap_sheet_id sheet) {
    SC_REQUIRE_SYSTEM(stats);
    SC_TRY(end_modifiers(stats, sheet, EVERY_ONE, 0));
    return scrap_pool_remove(stats->sheets, SC_ITEM(sheet));
}

bool scrap_sheet_exists(const scrap_stats *stats, scrap_sheet_id sheet) {
    return find_sheet(stats, sheet) != NULL;
}

scrap_result scrap_sheet_end_timed(scrap_stats *stats, scrap_sheet_id sheet) {
    return end_modifiers(stats, sheet, THE_TIMED, 0);
}

scrap_result scrap_sheet_end_keyed(scrap_stats *stats, scrap_sheet_id sheet, uint32_t key) {
    return end_modifiers(stats, sheet, THE_KEYED, key);
}

float scrap_stat_value(const scrap_stats *stats, scrap_sheet_id sheet, uint32_t stat) {
    const sheet_state *found = find_sheet(stats, sheet);
    return found && stat < stats->count ? found->stats[stat].value : 0;
}

float scrap_stat_base(const scrap_stats *stats, scrap_sheet_id sheet, uint32_t stat) {
    const sheet_state *found = find_sheet(stats, sheet);
    return found && stat < stats->count ? found->stats[stat].base : 0;
}

scrap_result scrap_stat_set_base(scrap_stats *stats, scrap_sheet_id sheet, uint32_t stat, float base) {
    SC_REQUIRE_SYSTEM(stats);
    sheet_state *found = find_sheet(stats, sheet);
    SC_REQUIRE_FOUND(stats->sim, found, sheet);
    SC_REQUIRE_ROW(stats->sim, stat, stats->count);
    SC_REQUIRE(stats->sim, isfinite(base), "base is not finite.");
    found->stats[stat].base = base;
    work_out(stats, found, stat);
    return SCRAP_OK;
}

scrap_result sc_stats_check_effect(const scrap_stats *stats, scrap_effect effect) {
    SC_REQUIRE_ROW(stats->sim, effect.stat, stats->count);
    SC_REQUIRE_ROW(stats->sim, effect.op, SCRAP_MODIFY_CHANCE + 1);
    SC_REQUIRE(stats->sim, isfinite(effect.value), "value is not finite.");
    SC_REQUIRE(stats->sim, effect.op != SCRAP_MODIFY_CHANCE || sc_within(effect.value, 0, 1),
               "value is %g; a chance must be 0 to 1.", (double)effect.value);
    return SCRAP_OK;
}

/* The modifier that `wanted` would stack on, or a null handle. */
static scrap_item_id find_match(const scrap_stats *stats, const modifier_state *wanted) {
    scrap_item_id id = wanted->key != 0 ? find_sheet(stats, wanted->sheet)->first : (scrap_item_id){0};
    for (const modifier_state *m = find_modifier(stats, id); m; m = find_modifier(stats, id)) {
        if (m->key == wanted->key && m->place == wanted->place && m->effect.stat == wanted->effect.stat &&
            m->effect.op == wanted->effect.op)
            break;
        id = m->next;
    }
    return id;
}

/* Writes `wanted` over the modifier `*id`, which keeps its user value; for a null one, adds it. */
static scrap_result put_modifier(scrap_stats *stats, modifier_state wanted, scrap_item_id *id) {
    sheet_state *sheet = find_sheet(stats, wanted.sheet);
    const modifier_state *old = find_modifier(stats, *id);
    if (old) {
        wanted.user = old->user;
        wanted.next = old->next;
    } else {
        SC_TRY(scrap_pool_add(stats->modifiers, id));
        *link_to(stats, sheet, (scrap_item_id){0}) = *id;
    }
    *find_modifier(stats, *id) = wanted;
    work_out(stats, sheet, wanted.effect.stat);
    return SCRAP_OK;
}

scrap_result scrap_modifier_add(scrap_stats *stats, scrap_sheet_id sheet, const scrap_modifier_def *def,
                                scrap_modifier_id *modifier) {
    if (modifier)
        *modifier = (scrap_modifier_id){0};
    SC_REQUIRE_SYSTEM(stats);
    SC_REQUIRE_FOUND(stats->sim, find_sheet(stats, sheet), sheet);
    scrap_modifier_def own = default_modifier;
    SC_TRY(SC_DEF_READ(stats->sim, def, &own));
    scrap_effect effect = {own.stat, own.op, own.value};
    SC_TRY(sc_stats_check_effect(stats, effect));
    SC_REQUIRE_RANGE(stats->sim, &own, seconds, 0, SC_MAX_SECONDS);
    SC_REQUIRE(stats->sim, own.stacks >= 1 && own.stacks <= SC_MAX_STACKS && own.max_stacks <= SC_MAX_STACKS,
               "stacks is %u and max_stacks %u; they must be 1 to 2^20.", own.stacks, own.max_stacks);
    SC_REQUIRE(stats->sim, own.key < SC_ABILITY_KEYS, "key is %u; it must be below 2^31.", own.key);

    modifier_state wanted = {.user = own.user,
                             .sheet = sheet,
                             .time = sc_countdown_start(stats->sim, own.seconds),
                             .effect = effect,
                             .key = own.key};
    scrap_item_id id = find_match(stats, &wanted);
    const modifier_state *old = find_modifier(stats, id);
    wanted.stacks =
        sc_min_u32(own.stacks + (old ? old->stacks : 0), own.max_stacks > 0 ? own.max_stacks : SC_MAX_STACKS);
    SC_TRY(put_modifier(stats, wanted, &id));
    if (modifier)
        *modifier = SC_ID_AS(scrap_modifier_id, id);
    return SCRAP_OK;
}

scrap_result sc_sheet_raise_effects(scrap_stats *stats, scrap_sheet_id sheet, uint32_t key,
                                    const scrap_effect *effects, uint32_t stacks) {
    SC_REQUIRE_FOUND(stats->sim, find_sheet(stats, sheet), sheet);
    modifier_state wanted[SCRAP_MAX_EFFECTS];
    scrap_item_id ids[SCRAP_MAX_EFFECTS];
    uint32_t used = 0, needed = scrap_pool_count(stats->modifiers);
    for (uint32_t i = 0; i < SCRAP_MAX_EFFECTS; i++) {
        if (!sc_effect_used(effects[i]))
            continue;
        wanted[used] =
            (modifier_state){.sheet = sheet, .effect = effects[i], .stacks = stacks, .key = key, .place = i};
        ids[used] = find_match(stats, &wanted[used]);
        needed += SCRAP_ID_IS_NULL(ids[used]);
        used++;
    }
    if (needed > scrap_pool_capacity(stats->modifiers))
        return SC_FAIL(stats->sim, SCRAP_ERROR_FULL, "the effects need more than the %u of max_modifiers.",
                       scrap_pool_capacity(stats->modifiers));
    for (uint32_t i = 0; i < used; i++)
        SC_TRY(put_modifier(stats, wanted[i], &ids[i]));
    return SCRAP_OK;
}

scrap_result sc_sheet_lower_effects(scrap_stats *stats, scrap_sheet_id sheet, uint32_t key, uint32_t stacks) {
    sheet_state *found = find_sheet(stats, sheet);
    if (!found)
        return SCRAP_OK;
    if (stacks == 0)
        return end_modifiers(stats, sheet, THE_KEYED, key);
    for (modifier_state *m = find_modifier(stats, found->first); m; m = find_modifier(stats, m->next)) {
        if (m->key == key) {
            m->stacks = stacks;
            work_out(stats, found, m->effect.stat);
        }
    }
    return SCRAP_OK;
}

scrap_result scrap_modifier_remove(scrap_stats *stats, scrap_modifier_id modifier) {
    SC_REQUIRE_SYSTEM(stats);
    SC_REQUIRE_FOUND(stats->sim, find_modifier(stats, SC_ITEM(modifier)), modifier);
    return end_modifier(stats, SC_ITEM(modifier), SCRAP_MODIFIER_REMOVED);
}

bool scrap_modifier_exists(const scrap_stats *stats, scrap_modifier_id modifier) {
    return find_modifier(stats, SC_ITEM(modifier)) != NULL;
}

bool scrap_sheet_next_modifier(const scrap_stats *stats, scrap_sheet_id sheet, scrap_modifier_id *modifier) {
    const sheet_state *found = find_sheet(stats, sheet);
    if (!found || !modifier)
        return false;
    const modifier_state *last = find_modifier(stats, SC_ITEM(*modifier));
    if (!SCRAP_ID_IS_NULL(*modifier) && !(last && SCRAP_ID_EQUAL(last->sheet, sheet)))
        return false;
    scrap_item_id next = last ? last->next : found->first;
    if (SCRAP_ID_IS_NULL(next))
        return false;
    *modifier = SC_ID_AS(scrap_modifier_id, next);
    return true;
}

void scrap_modifier_get_status_sized(const scrap_stats *stats, scrap_modifier_id modifier,
                                     scrap_modifier_status *status, size_t size) {
    const modifier_state *m = find_modifier(stats, SC_ITEM(modifier));
    scrap_modifier_status own = {0};
    if (m)
        own = (scrap_modifier_status){.user = m->user,
                                      .stat = m->effect.stat,
                                      .op = m->effect.op,
                                      .value = m->effect.value,
                                      .stacks = m->stacks,
                                      .key = m->key,
                                      .seconds_left = scrap_ticks_to_seconds(stats->sim, m->time.left)};
    if (status)
        sc_copy_out(status, size, &own, sizeof own);
}

uint32_t scrap_stats_events_sized(const scrap_stats *stats, uint32_t first, scrap_modifier_event *events,
                                  uint32_t capacity, size_t event_size) {
    return stats ? sc_events_copy(&stats->events, first, events, capacity, event_size) : 0;
}
