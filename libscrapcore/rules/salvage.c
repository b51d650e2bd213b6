#include <scrapcore/salvage.h>

#include "rules/parts.h"

/* The values that may be drawn for a quota. */
typedef struct band {
    int64_t quota, low, high, scale;
} band;

typedef struct level_state {
    scrap_rng rng;
    band band;
    int64_t deposited;
    uint32_t level, outcome;
} level_state;

struct scrap_salvage {
    scrap_sim *sim;
    scrap_salvage_def def;
    int64_t top_value; /* Of the types that have a weight. */
    float *odds;       /* Scratch, one for each type. */
    level_state *state;
    scrap_pool *pieces; /* Of scrap_piece_status. */
    sc_events events;
};

static const scrap_salvage_def default_def = {.piece_count = 20,
                                              .max_pieces = 256,
                                              .quota = {.constant = 8, .square = 1, .divisor = 2},
                                              .band_low = {1, 20},
                                              .band_high = {1, 2}};

static const scrap_field level_fields[] = {
    SCRAP_FIELD(level_state, rng, SCRAP_FIELD_U64),       SCRAP_FIELD(level_state, band, SCRAP_FIELD_I64),
    SCRAP_FIELD(level_state, deposited, SCRAP_FIELD_I64), SCRAP_FIELD(level_state, level, SCRAP_FIELD_U32),
    SCRAP_FIELD(level_state, outcome, SCRAP_FIELD_U32),
};

static const scrap_field piece_fields[] = {
    SCRAP_FIELD(scrap_piece_status, user, SCRAP_FIELD_U64),
    SCRAP_FIELD(scrap_piece_status, value, SCRAP_FIELD_I64),
    SCRAP_FIELD(scrap_piece_status, type, SCRAP_FIELD_U32),
    SCRAP_FIELD(scrap_piece_status, reserved, SCRAP_FIELD_U32),
};

void scrap_salvage_def_init(scrap_salvage_def *def, size_t size) {
    sc_def_init(def, size, &default_def, sizeof default_def);
}

/* Values are whole, so rounding both ends inwards keeps the comparison with the fractions exact. */
static band band_at(const scrap_salvage *salvage, uint32_t level) {
    band at = {.quota = scrap_growth_at(salvage->def.quota, level)};
    at.low = scrap_fraction_of(at.quota, salvage->def.band_low, SCRAP_ROUND_UP);
    at.high = scrap_fraction_of(at.quota, salvage->def.band_high, SCRAP_ROUND_DOWN);
    at.scale = at.high > salvage->top_value ? at.high / salvage->top_value : 1;
    return at;
}

static bool may_draw(const scrap_salvage_type *type, band at) {
    int64_t value = sc_amount_times(type->value, at.scale);
    return type->weight > 0 && value >= at.low && value <= at.high;
}

static int64_t worth(const scrap_salvage_type *type, band at) {
    int64_t value = sc_amount_times(type->value, at.scale);
    return value <= at.high ? value : at.high > 0 ? at.high : 1;
}

static scrap_result check_salvage_def(const scrap_sim *sim, const scrap_salvage_def *def) {
    scrap_fraction low = def->band_low, high = def->band_high;
    SC_REQUIRE(sim, low.denominator > 0 && high.denominator > 0,
               "the denominator of band_low or band_high is 0.");
    SC_REQUIRE(sim, (uint64_t)low.numerator * high.denominator <= (uint64_t)high.numerator * low.denominator,
               "band_low is above band_high.");
    SC_REQUIRE_ROW(sim, def->quota.rounding, SCRAP_ROUND_NEAREST + 1);
    SC_REQUIRE(sim, def->piece_count <= def->max_pieces, "piece_count is %u; max_pieces is only %u.",
               def->piece_count, def->max_pieces);
    return SCRAP_OK;
}

static scrap_result read_types(scrap_salvage *salvage) {
    scrap_salvage_def *def = &salvage->def;
    scrap_result result;
    sc_table table = {"types", def->types, def->type_count, 1, def->type_size};
    def->types = sc_table_own(salvage->sim, table, sizeof *def->types, &result);
    if (!def->types)
        return result;
    for (uint32_t i = 0; i < def->type_count; i++) {
        const scrap_salvage_type *type = &def->types[i];
        SC_REQUIRE(salvage->sim, type->value >= 1 && type->value <= SCRAP_MAX_AMOUNT,
                   "types[%u].value is %lld; it must be 1 to 1e18.", i, (long long)type->value);
        if (type->weight > 0 && type->value > salvage->top_value)
            salvage->top_value = type->value;
    }
    SC_REQUIRE(salvage->sim, salvage->top_value > 0, "none of the types has a weight.");
    sc_setup_mix(salvage->sim, def->types, def->type_count * sizeof *def->types);
    salvage->odds = sc_own(salvage->sim, def->type_count * sizeof *salvage->odds);
    return salvage->odds ? SCRAP_OK : SCRAP_ERROR_MEMORY;
}

static scrap_result build_salvage(scrap_sim *sim, const scrap_salvage_def *def, scrap_salvage **made) {
    scrap_salvage *salvage = sc_own(sim, sizeof *salvage);
    if (!salvage)
        return SCRAP_ERROR_MEMORY;
    *salvage = (scrap_salvage){.sim = sim, .def = *def};
    SC_TRY(read_types(salvage));
    sc_setup_mix(sim, &def->piece_count,
                 offsetof(scrap_salvage_def, types) - offsetof(scrap_salvage_def, piece_count));
    scrap_state_def level = SCRAP_STATE_DEF("salvage", level_state, level_fields);
    scrap_state_def pieces = SCRAP_STATE_DEF("pieces", scrap_piece_status, piece_fields);
    void *block;
    SC_TRY(scrap_block_create(sim, &level, &block));
    SC_TRY(scrap_pool_create(sim, &pieces, def->max_pieces, &salvage->pieces));
    SC_TRY(sc_events_init(sim, &salvage->events, sizeof(scrap_salvage_event), SC_RESERVED_EVENTS));
    salvage->state = block;
    *salvage->state = (level_state){.rng = sc_system_rng(sim), .band = band_at(salvage, 0)};
    *made = salvage;
    return SCRAP_OK;
}

scrap_result scrap_salvage_create(scrap_sim *sim, const scrap_salvage_def *def, scrap_salvage **salvage) {
    scrap_salvage_def own = default_def;
    SC_CREATE_BEGIN(sim, def, &own, salvage);
    SC_TRY(check_salvage_def(sim, &own));
    sc_setup mark = sc_setup_begin(sim);
    return sc_setup_end(sim, mark, build_salvage(sim, &own, salvage));
}

int64_t scrap_salvage_quota(const scrap_salvage *salvage, uint32_t level) {
    return salvage ? scrap_growth_at(salvage->def.quota, level) : 0;
}

bool scrap_salvage_may_spawn(const scrap_salvage *salvage, uint32_t level, uint32_t type) {
    return salvage && type < salvage->def.type_count &&
           may_draw(&salvage->def.types[type], band_at(salvage, level));
}

int64_t scrap_salvage_value(const scrap_salvage *salvage, uint32_t level, uint32_t type) {
    return salvage && type < salvage->def.type_count
               ? worth(&salvage->def.types[type], band_at(salvage, level))
               : 0;
}

static scrap_result weigh_types(scrap_salvage *salvage, band at) {
    bool any = false;
    for (uint32_t i = 0; i < salvage->def.type_count; i++) {
        const scrap_salvage_type *type = &salvage->def.types[i];
        salvage->odds[i] = may_draw(type, at) ? (float)type->weight : 0;
        any = any || salvage->odds[i] > 0;
    }
    return any ? SCRAP_OK
               : SC_FAIL(salvage->sim, SCRAP_ERROR_NOT_FOUND,
                         "no type is in the band from %lld to %lld of the quota %lld.", (long long)at.low,
                         (long long)at.high, (long long)at.quota);
}

/* For SCRAP_ANY_TYPE the types must have been weighed. */
static scrap_result add_piece(scrap_salvage *salvage, uint32_t type, uint64_t user, scrap_item_id *id) {
    SC_TRY(scrap_pool_add(salvage->pieces, id));
    if (type == SCRAP_ANY_TYPE)
        type = scrap_rng_weighted(&salvage->state->rng, salvage->odds, salvage->def.type_count);
    scrap_piece_status *piece = scrap_pool_get(salvage->pieces, *id);
    *piece = (scrap_piece_status){
        .user = user, .value = worth(&salvage->def.types[type], salvage->state->band), .type = type};
    return SCRAP_OK;
}

scrap_result scrap_salvage_begin(scrap_salvage *salvage, uint32_t level) {
    SC_REQUIRE_SYSTEM(salvage);
    band at = band_at(salvage, level);
    SC_TRY(weigh_types(salvage, at));
    *salvage->state = (level_state){.rng = salvage->state->rng, .band = at, .level = level};
    scrap_pool_clear(salvage->pieces);
    scrap_item_id id;
    for (uint32_t i = 0; i < salvage->def.piece_count; i++)
        SC_TRY(add_piece(salvage, SCRAP_ANY_TYPE, 0, &id));
    return SCRAP_OK;
}

static int64_t surviving_value(const scrap_salvage *salvage) {
    int64_t sum = 0;
    for (scrap_item_id id = {0}; scrap_pool_next(salvage->pieces, &id);)
        sum = sc_amount_add(sum, ((scrap_piece_status *)scrap_pool_get(salvage->pieces, id))->value);
    return sum;
}

void scrap_salvage_get_status_sized(const scrap_salvage *salvage, scrap_salvage_status *status, size_t size) {
    scrap_salvage_status own = {0};
    if (salvage) {
        const level_state *state = salvage->state;
        own = (scrap_salvage_status){.level = state->level,
                                     .outcome = state->outcome,
                                     .quota = state->band.quota,
                                     .deposited = state->deposited,
                                     .surviving = surviving_value(salvage),
                                     .scale = state->band.scale,
                                     .pieces = scrap_pool_count(salvage->pieces),
                                     .progress = sc_amount_ratio(state->deposited, state->band.quota)};
    }
    if (status)
        sc_copy_out(status, size, &own, sizeof own);
}

scrap_result scrap_salvage_set_progress(scrap_salvage *salvage, uint32_t level, int64_t deposited,
                                        scrap_quota_outcome outcome) {
    SC_REQUIRE_SYSTEM(salvage);
    SC_REQUIRE_WHOLE(salvage->sim, deposited);
    SC_REQUIRE_ROW(salvage->sim, (uint32_t)outcome, SCRAP_QUOTA_FORFEITED + 1);
    *salvage->state = (level_state){salvage->state->rng, band_at(salvage, level), deposited, level, outcome};
    return SCRAP_OK;
}

scrap_result scrap_piece_add(scrap_salvage *salvage, uint32_t type, uint64_t user, scrap_piece_id *piece) {
    if (piece)
        *piece = (scrap_piece_id){0};
    SC_REQUIRE_SYSTEM(salvage);
    if (type == SCRAP_ANY_TYPE)
        SC_TRY(weigh_types(salvage, salvage->state->band));
    else
        SC_REQUIRE_ROW(salvage->sim, type, salvage->def.type_count);
    scrap_item_id id;
    SC_TRY(add_piece(salvage, type, user, &id));
    if (piece)
        *piece = SC_ID_AS(scrap_piece_id, id);
    return SCRAP_OK;
}

static scrap_piece_status *find_piece(const scrap_salvage *salvage, scrap_piece_id piece) {
    return salvage ? scrap_pool_get(salvage->pieces, SC_ITEM(piece)) : NULL;
}

static scrap_result remove_piece(scrap_salvage *salvage, scrap_piece_id piece, uint32_t kind,
                                 uint64_t depositor) {
    SC_REQUIRE_SYSTEM(salvage);
    const scrap_piece_status *found = find_piece(salvage, piece);
    SC_REQUIRE_FOUND(salvage->sim, found, piece);
    scrap_salvage_event event = {kind, found->type, piece, found->user, found->value, depositor};
    level_state *state = salvage->state;
    if (kind == SCRAP_SALVAGE_DEPOSITED)
        state->deposited = sc_amount_add(state->deposited, found->value);
    SC_TRY(scrap_pool_remove(salvage->pieces, SC_ITEM(piece)));
    SC_TRY(sc_events_push(&salvage->events, &event));

    bool met = state->deposited >= state->band.quota;
    bool in_reach = state->deposited + surviving_value(salvage) >= state->band.quota;
    if (state->outcome != SCRAP_QUOTA_OPEN || (!met && in_reach))
        return SCRAP_OK;
    state->outcome = met ? SCRAP_QUOTA_MET : SCRAP_QUOTA_FORFEITED;
    event.kind = met ? SCRAP_SALVAGE_MET : SCRAP_SALVAGE_FORFEITED;
    return sc_events_push(&salvage->events, &event);
}

scrap_result scrap_piece_deposit(scrap_salvage *salvage, scrap_piece_id piece, uint64_t depositor) {
    return remove_piece(salvage, piece, SCRAP_SALVAGE_DEPOSITED, depositor);
}

scrap_result scrap_piece_lose(scrap_salvage *salvage, scrap_piece_id piece) {
    return remove_piece(salvage, piece, SCRAP_SALVAGE_LOST, 0);
}

scrap_result scrap_piece_set_user(scrap_salvage *salvage, scrap_piece_id piece, uint64_t user) {
    SC_REQUIRE_SYSTEM(salvage);
    scrap_piece_status *found = find_piece(salvage, piece);
    SC_REQUIRE_FOUND(salvage->sim, found, piece);
    found->user = user;
    return SCRAP_OK;
}

bool scrap_piece_exists(const scrap_salvage *salvage, scrap_piece_id piece) {
    return find_piece(salvage, piece) != NULL;
}

bool scrap_piece_next(const scrap_salvage *salvage, scrap_piece_id *piece) {
    return salvage && piece && sc_pool_walk(salvage->pieces, &piece->index, &piece->serial);
}

void scrap_piece_get_status_sized(const scrap_salvage *salvage, scrap_piece_id piece,
                                  scrap_piece_status *status, size_t size) {
    const scrap_piece_status none = {0}, *found = find_piece(salvage, piece);
    if (status)
        sc_copy_out(status, size, found ? found : &none, sizeof none);
}

uint32_t scrap_salvage_events_sized(const scrap_salvage *salvage, uint32_t first, scrap_salvage_event *events,
                                    uint32_t capacity, size_t event_size) {
    return salvage ? sc_events_copy(&salvage->events, first, events, capacity, event_size) : 0;
}
