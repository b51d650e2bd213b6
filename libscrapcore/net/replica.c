#include "net/replica.h"

#include "base/hash.h"
#include "net/lobby.h"
#include "net/values.h"

enum {
    MAX_ITEMS = 65536,
    MAX_VALUES = 3000
};

static const scrap_replica_def default_def = {
    .max_seats = 4, .position_step = 1.0f / 256, .velocity_step = 1.0f / 64};

static const scrap_net_kind_def default_kind = {.item_count = 1, .priority = 1};

static const struct {
    uint8_t size, words;
} types[] = {
    [SCRAP_NET_U8] = {1, 1},   [SCRAP_NET_I8] = {1, 1},
    [SCRAP_NET_U16] = {2, 1},  [SCRAP_NET_I16] = {2, 1},
    [SCRAP_NET_U32] = {4, 1},  [SCRAP_NET_I32] = {4, 1},
    [SCRAP_NET_U64] = {8, 2},  [SCRAP_NET_I64] = {8, 2},
    [SCRAP_NET_F32] = {4, 1},  [SCRAP_NET_TEXT] = {1, 1},
    [SCRAP_NET_ITEM] = {8, 1}, [SCRAP_NET_BODY_REF] = {8, 1},
    [SCRAP_NET_BODY] = {8, 0}, [SCRAP_NET_TETHER] = {8, SC_TETHER_WORDS},
};

void scrap_replica_def_init(scrap_replica_def *def, size_t size) {
    sc_def_init(def, size, &default_def, sizeof default_def);
}

void scrap_net_kind_def_init(scrap_net_kind_def *def, size_t size) {
    sc_def_init(def, size, &default_kind, sizeof default_kind);
}

uint32_t sc_value_size(const scrap_net_field *field) {
    return types[field->type].size;
}

uint32_t sc_value_words(const scrap_net_field *field) {
    return types[field->type].words;
}

const sc_kind *sc_kind_of(const scrap_replica *replica, uint32_t slot) {
    const sc_kind *kind = replica->kinds;
    while (slot - kind->first_slot >= kind->slot_count)
        kind++;
    return kind;
}

uint8_t *sc_item_of(const sc_kind *kind, scrap_item_id id) {
    return kind->def.pool ? scrap_pool_get(kind->def.pool, id)
                          : (uint8_t *)kind->def.items + (size_t)id.index * kind->def.item_size;
}

scrap_result sc_replica_claim(scrap_replica *replica, const char *function) {
    SC_TRY(sc_expect_tick(replica->sim, function, false));
    if (replica->in_use) {
        sc_log(replica->sim, SCRAP_ERROR_STATE, function, "the replica already serves a host or a client.");
        return SCRAP_ERROR_STATE;
    }
    replica->in_use = true;
    return SCRAP_OK;
}

static void mix_into_version(scrap_replica *replica, const uint32_t *numbers, size_t size) {
    replica->version = sc_mix64(replica->version + scrap_hash(numbers, size));
}

static scrap_result check_field(const scrap_replica *replica, const scrap_net_kind_def *def,
                                const scrap_net_field *field) {
    const scrap_sim *sim = replica->sim;
    SC_REQUIRE(sim, field->name && field->type < SC_COUNT_OF(types),
               "a field of %s has no name or an unknown type.", def->name);
    uint32_t type = field->type;
    SC_REQUIRE(sim, field->size > 0 && field->size % sc_value_size(field) == 0,
               "%s.%s has %u bytes, which its type does not divide.", def->name, field->name, field->size);
    SC_REQUIRE(sim, (uint64_t)field->offset + field->size <= def->item_size, "%s.%s lies outside the struct.",
               def->name, field->name);
    SC_REQUIRE(sim, field->flags == 0 || (field->flags == SCRAP_NET_DRIFTS && type <= SCRAP_NET_F32),
               "%s.%s has unknown flags, or drifts and is no number.", def->name, field->name);
    SC_REQUIRE(sim, field->max == 0 || type == SCRAP_NET_U8 || type == SCRAP_NET_U16 || type == SCRAP_NET_U32,
               "%s.%s has a max, which needs an unsigned type of up to 32 bits.", def->name, field->name);
    SC_REQUIRE(sim, field->step == 0 || (type == SCRAP_NET_F32 && sc_within(field->step, 1e-9f, 1e9f)),
               "%s.%s has a step, which needs a float and must be 1e-9 to 1e9.", def->name, field->name);
    SC_REQUIRE(sim, type < SCRAP_NET_BODY_REF || replica->def.world, "%s.%s needs a replica with a world.",
               def->name, field->name);
    for (const scrap_net_field *other = def->fields; other < field; other++)
        SC_REQUIRE(
            sim, other->offset + other->size <= field->offset || field->offset + field->size <= other->offset,
            "%s.%s overlaps %s.", def->name, field->name, other->name);
    return SCRAP_OK;
}

/* Fills in all of a kind but its tables. */
static scrap_result measure_kind(const scrap_replica *replica, sc_kind *kind) {
    const scrap_sim *sim = replica->sim;
    const scrap_net_kind_def *def = &kind->def;
    SC_REQUIRE(sim, def->name, "name is NULL.");
    SC_REQUIRE(sim, !def->pool != !def->items, "%s needs either a pool or items.", def->name);
    SC_REQUIRE(sim, !def->pool || sc_pool_item_size(def->pool) == def->item_size,
               "item_size of %s is not that of its pool.", def->name);
    SC_REQUIRE(sim, def->fields && def->field_count > 0, "%s has no fields.", def->name);
    SC_REQUIRE(sim, def->flags <= SCRAP_NET_INTERPOLATED, "%s has unknown flags.", def->name);
    SC_REQUIRE(sim, sc_within(def->priority, 0.01f, 1000), "priority of %s must be 0.01 to 1000.", def->name);
    kind->slot_count = def->pool ? scrap_pool_capacity(def->pool) : def->item_count;
    SC_REQUIRE(sim,
               kind->slot_count >= 1 &&
                   kind->slot_count <= MAX_ITEMS + replica->def.max_seats - replica->slot_count,
               "%s has %u items; a kind needs one, and all together may have %d.", def->name,
               kind->slot_count, MAX_ITEMS);
    uint64_t words = 0;
    SC_FOR_FIELDS (field, kind) {
        SC_TRY(check_field(replica, def, field));
        words += (uint64_t)(field->size / sc_value_size(field)) * sc_value_words(field);
        SC_REQUIRE(sim, words <= MAX_VALUES, "%s has more than %d values.", def->name, MAX_VALUES);
        if (field->type != SCRAP_NET_BODY)
            continue;
        SC_REQUIRE(sim, !sc_has_body(kind) && field->size == sizeof(scrap_body_id) && def->build,
                   "%s may own one body, and then needs build.", def->name);
        kind->body_offset = field->offset;
    }
    kind->fields_word = sc_has_body(kind) ? SC_BODY_WORDS_END : SC_WORD_BODY_LIFE;
    kind->word_count = kind->fields_word + (uint32_t)words;
    return SCRAP_OK;
}

static void mark_drifting_words(const sc_kind *kind, bool *drifts) {
    for (uint32_t word = SC_WORD_VELOCITY_X; word < kind->fields_word; word++)
        drifts[word] = true;
    drifts += kind->fields_word;
    SC_FOR_FIELDS (field, kind) {
        uint32_t words = field->size / sc_value_size(field) * sc_value_words(field);
        for (uint32_t i = 0; i < words; i++)
            *drifts++ = field->type == SCRAP_NET_TETHER ? i % SC_TETHER_WORDS == SC_TETHER_LENGTH
                                                        : field->flags & SCRAP_NET_DRIFTS;
    }
}

static scrap_result add_kind(scrap_replica *replica, const scrap_net_kind_def *def) {
    sc_kind kind = {.def = *def,
                    .first_slot = replica->slot_count,
                    .first_word = replica->word_count,
                    .body_offset = SC_NONE};
    SC_TRY(measure_kind(replica, &kind));
    size_t fields_size = def->field_count * sizeof *def->fields;
    scrap_net_field *fields = sc_own(replica->sim, fields_size + kind.word_count * sizeof(bool));
    if (!fields)
        return SCRAP_ERROR_MEMORY;
    bool *drifts = (bool *)(fields + def->field_count);
    kind.def.fields = memcpy(fields, def->fields, fields_size);
    kind.drifts = drifts;
    mark_drifting_words(&kind, drifts);

    uint32_t shape[] = {def->flags, kind.slot_count, def->pool != NULL};
    mix_into_version(replica, shape, sizeof shape);
    SC_FOR_FIELDS (field, &kind) {
        uint32_t form[] = {field->size, field->type, field->flags, field->max, sc_float_word(field->step, 0)};
        mix_into_version(replica, form, sizeof form);
    }
    replica->kinds[replica->kind_count++] = kind;
    replica->slot_count += kind.slot_count;
    replica->word_count += kind.slot_count * kind.word_count;
    replica->body_slots += sc_has_body(&kind) ? kind.slot_count : 0;
    return SCRAP_OK;
}

scrap_result scrap_replica_add(scrap_replica *replica, const scrap_net_kind_def *def) {
    if (!replica)
        return SCRAP_ERROR_ARGUMENT;
    scrap_net_kind_def own = default_kind;
    SC_TRY(SC_DEF_READ(replica->sim, def, &own));
    if (replica->in_use)
        return SC_FAIL(replica->sim, SCRAP_ERROR_STATE,
                       "kinds are added before a host or a client is created.");
    if (replica->kind_count == SC_MAX_KINDS)
        return SC_FAIL(replica->sim, SCRAP_ERROR_FULL, "a replica holds at most %d kinds.", SC_MAX_KINDS - 1);
    return add_kind(replica, &own);
}

static scrap_result check_replica_def(const scrap_sim *sim, const scrap_replica_def *def) {
    SC_REQUIRE(sim, def->game, "game is NULL.");
    SC_REQUIRE(sim, def->max_seats >= 1 && def->max_seats <= SCRAP_MAX_NET_SEATS,
               "max_seats is %u; it must be 1 to %d.", def->max_seats, SCRAP_MAX_NET_SEATS);
    SC_REQUIRE(sim, def->input_size >= 1 && def->input_size <= SCRAP_MAX_NET_INPUT,
               "input_size is %u; it must be 1 to %d.", def->input_size, SCRAP_MAX_NET_INPUT);
    SC_REQUIRE(sim, sc_within(def->position_step, 1e-4f, 1) && sc_within(def->velocity_step, 1e-4f, 1),
               "position_step and velocity_step must be 0.0001 to 1.");
    SC_REQUIRE(sim, !def->world || scrap_world_sim(def->world) == sim, "world belongs to another sim.");
    return SCRAP_OK;
}

static scrap_result fill_replica(scrap_replica *replica) {
    const scrap_replica_def *def = &replica->def;
    uint32_t rate = scrap_sim_tick_rate(replica->sim);
    double speed = (double)def->velocity_step * (1 << 24) / rate;
    replica->travel = (int64_t)(speed / def->position_step);
    replica->turn = (int64_t)(speed * SC_ANGLE_STEPS / SCRAP_TAU);
    replica->game = sc_hash_text(def->game);
    uint32_t terms[] = {scrap_behaviour_version(), def->version, rate, sc_float_word(def->position_step, 0),
                        sc_float_word(def->velocity_step, 0)};
    mix_into_version(replica, terms, sizeof terms);

    replica->inputs = sc_own(replica->sim, (size_t)def->max_seats * def->input_size);
    scrap_net_field bytes = {.name = "bytes", .size = def->input_size, .type = SCRAP_NET_U8};
    scrap_net_kind_def inputs = {.item_size = def->input_size,
                                 .item_count = def->max_seats,
                                 .field_count = 1,
                                 .priority = 1,
                                 .name = "inputs",
                                 .fields = &bytes,
                                 .items = replica->inputs};
    return replica->inputs ? add_kind(replica, &inputs) : SCRAP_ERROR_MEMORY;
}

scrap_result scrap_replica_create(scrap_sim *sim, const scrap_replica_def *def, scrap_replica **replica) {
    SC_REQUIRE(sim, replica, "replica is NULL.");
    *replica = NULL;
    SC_TRY(SC_BETWEEN_TICKS(sim));
    scrap_replica_def own = default_def;
    SC_TRY(SC_DEF_READ(sim, def, &own));
    SC_TRY(check_replica_def(sim, &own));

    sc_setup mark = sc_setup_begin(sim);
    scrap_replica *made = sc_own(sim, sizeof *made);
    if (!made)
        return SCRAP_ERROR_MEMORY;
    made->sim = sim;
    made->def = own;
    SC_TRY(sc_setup_end(sim, mark, fill_replica(made)));
    *replica = made;
    return SCRAP_OK;
}
