/* Blocks and pools of a game's own structs. */
#include <scrapcore/state.h>

#include "base/slots.h"
#include "base/snapshot.h"

enum {
    MAX_ITEM_SIZE = 1 << 30
};

typedef struct layout {
    scrap_field *fields; /* Without a table, one field that covers the struct. */
    uint32_t field_count, item_size;
    bool padded;
} layout;

typedef struct state_block {
    layout layout;
    uint8_t *item;
} state_block;

struct scrap_pool {
    scrap_sim *sim;
    const char *name;
    layout layout;
    sc_slots slots;
    uint8_t *items;
};

static const scrap_state_def default_def = {.name = "state"};

static const uint8_t type_size[] = {
    [SCRAP_FIELD_U8] = 1,  [SCRAP_FIELD_I8] = 1,  [SCRAP_FIELD_U16] = 2,
    [SCRAP_FIELD_I16] = 2, [SCRAP_FIELD_U32] = 4, [SCRAP_FIELD_I32] = 4,
    [SCRAP_FIELD_U64] = 8, [SCRAP_FIELD_I64] = 8, [SCRAP_FIELD_F32] = 4,
};

void scrap_state_def_init(scrap_state_def *def, size_t size) {
    sc_def_init(def, size, &default_def, sizeof default_def);
}

static scrap_result check_state_def(const scrap_sim *sim, const scrap_state_def *def) {
    SC_REQUIRE(sim, def->name, "name is NULL.");
    SC_REQUIRE(sim, def->item_size >= 1 && def->item_size <= MAX_ITEM_SIZE,
               "item_size of %s is %u; it must be 1 to 2^30.", def->name, def->item_size);
    SC_REQUIRE(sim, !def->fields == !def->field_count, "fields and field_count of %s must be set together.",
               def->name);
    uint32_t end = 0, alignment = 1;
    for (uint32_t i = 0; i < def->field_count; i++) {
        const scrap_field *field = &def->fields[i];
        SC_REQUIRE(sim, field->name && field->type < SC_COUNT_OF(type_size),
                   "field %u of %s has no name or an unknown type.", i, def->name);
        uint32_t unit = type_size[field->type];
        SC_REQUIRE(sim, field->size > 0 && field->size % unit == 0,
                   "%s.%s has %u bytes, which its type does not divide.", def->name, field->name,
                   field->size);
        SC_REQUIRE(sim, field->offset >= end && (uint64_t)field->offset + field->size <= def->item_size,
                   "%s.%s is out of order or outside the struct.", def->name, field->name);
        SC_REQUIRE(sim, field->offset - end < unit, "the fields of %s leave out a member before %s.",
                   def->name, field->name);
        end = field->offset + field->size;
        alignment = sc_max_u32(alignment, unit);
    }
    SC_REQUIRE(sim, !def->fields || def->item_size - end < alignment,
               "the fields of %s leave out the last member.", def->name);
    return SCRAP_OK;
}

static bool make_layout(scrap_sim *sim, const scrap_state_def *def, layout *made) {
    scrap_field whole = {.name = "byte", .size = def->item_size, .type = SCRAP_FIELD_U8};
    *made = (layout){.field_count = sc_max_u32(def->field_count, 1), .item_size = def->item_size};
    made->fields = sc_own(sim, made->field_count * sizeof whole);
    if (!made->fields)
        return false;
    memcpy(made->fields, def->fields ? def->fields : &whole, made->field_count * sizeof whole);
    uint32_t covered = 0;
    for (uint32_t i = 0; i < made->field_count; i++) {
        uint32_t shape[] = {made->fields[i].size, made->fields[i].type};
        sc_setup_mix(sim, shape, sizeof shape);
        covered += made->fields[i].size;
    }
    made->padded = covered != def->item_size;
    return true;
}

static void write_item(const layout *shape, const uint8_t *item, sc_writer *writer) {
    if (!shape->padded && !writer->expect) {
        sc_write(writer, (sc_label){0}, item, shape->item_size);
        return;
    }
    for (uint32_t i = 0; i < shape->field_count; i++) {
        const scrap_field *field = &shape->fields[i];
        uint32_t unit = type_size[field->type];
        sc_write(writer, (sc_label){field->name, 0, field->size > unit ? unit : 0}, item + field->offset,
                 field->size);
    }
}

static void read_item(const layout *shape, uint8_t *item, sc_reader *reader) {
    if (!shape->padded) {
        sc_read(reader, item, shape->item_size);
        return;
    }
    for (uint32_t i = 0; i < shape->field_count; i++)
        sc_read(reader, item + shape->fields[i].offset, shape->fields[i].size);
}

static void save_block(void *self, sc_writer *writer) {
    const state_block *block = self;
    write_item(&block->layout, block->item, writer);
}

static void restore_block(void *self, sc_reader *reader) {
    const state_block *block = self;
    read_item(&block->layout, block->item, reader);
}

scrap_result scrap_block_create(scrap_sim *sim, const scrap_state_def *def, void **block) {
    static const sc_system_hooks hooks = {.save = save_block, .restore = restore_block};
    SC_REQUIRE(sim, block, "block is NULL.");
    *block = NULL;
    SC_TRY(SC_BETWEEN_TICKS(sim));
    scrap_state_def own = default_def;
    SC_TRY(SC_DEF_READ(sim, def, &own));
    SC_TRY(check_state_def(sim, &own));

    sc_setup mark = sc_setup_begin(sim);
    state_block *made = sc_own(sim, sizeof *made);
    if (made && make_layout(sim, &own, &made->layout))
        made->item = sc_own(sim, own.item_size);
    if (!made || !made->item)
        return sc_setup_end(sim, mark, SCRAP_ERROR_MEMORY);
    SC_TRY(sc_setup_end(sim, mark, sc_system_add(sim, own.name, &hooks, made)));
    *block = made->item;
    return SCRAP_OK;
}

static uint8_t *item_at(const scrap_pool *pool, uint32_t index) {
    return pool->items + (size_t)index * pool->layout.item_size;
}

static void save_pool(void *self, sc_writer *writer) {
    const scrap_pool *pool = self;
    SC_WRITE(writer, "count", pool->slots.count);
    SC_FOR_SLOTS (i, &pool->slots) {
        scrap_item_id id = {i, pool->slots.serial[i]};
        writer->item = i;
        SC_WRITE(writer, "handle", id);
        write_item(&pool->layout, item_at(pool, i), writer);
    }
}

static void restore_pool(void *self, sc_reader *reader) {
    scrap_pool *pool = self;
    sc_slots_clear(&pool->slots);
    for (uint32_t left = sc_read_u32(reader); left > 0; left--) {
        scrap_item_id id;
        sc_read(reader, &id, sizeof id);
        sc_slots_put(&pool->slots, id.index, id.serial);
        read_item(&pool->layout, item_at(pool, id.index), reader);
    }
}

scrap_result scrap_pool_create(scrap_sim *sim, const scrap_state_def *def, uint32_t capacity,
                               scrap_pool **pool) {
    static const sc_system_hooks hooks = {.save = save_pool, .restore = restore_pool};
    SC_REQUIRE(sim, pool, "pool is NULL.");
    *pool = NULL;
    SC_TRY(SC_BETWEEN_TICKS(sim));
    scrap_state_def own = default_def;
    SC_TRY(SC_DEF_READ(sim, def, &own));
    SC_TRY(check_state_def(sim, &own));
    SC_REQUIRE(sim, capacity >= 1 && capacity <= SC_MAX_CAPACITY && capacity <= SIZE_MAX / own.item_size,
               "the capacity of %s is %u; it must be 1 to 2^24 and fit in memory.", own.name, capacity);

    sc_setup mark = sc_setup_begin(sim);
    scrap_pool *made = sc_own(sim, sizeof *made);
    if (made && make_layout(sim, &own, &made->layout) && sc_slots_init(sim, &made->slots, capacity))
        made->items = sc_own(sim, (size_t)capacity * own.item_size);
    if (!made || !made->items)
        return sc_setup_end(sim, mark, SCRAP_ERROR_MEMORY);
    made->sim = sim;
    made->name = own.name;
    SC_TRY(sc_setup_end(sim, mark, sc_system_add(sim, own.name, &hooks, made)));
    *pool = made;
    return SCRAP_OK;
}

scrap_result scrap_pool_add(scrap_pool *pool, scrap_item_id *id) {
    if (!pool)
        return SCRAP_ERROR_ARGUMENT;
    SC_REQUIRE(pool->sim, id, "id is NULL.");
    *id = (scrap_item_id){0};
    if (pool->slots.count == pool->slots.capacity)
        return SC_FAIL(pool->sim, SCRAP_ERROR_FULL, "%s is at its capacity of %u.", pool->name,
                       pool->slots.capacity);
    uint32_t index = sc_slots_add(pool->sim, &pool->slots);
    memset(item_at(pool, index), 0, pool->layout.item_size);
    *id = (scrap_item_id){index, pool->slots.serial[index]};
    return SCRAP_OK;
}

scrap_result scrap_pool_remove(scrap_pool *pool, scrap_item_id id) {
    if (!pool)
        return SCRAP_ERROR_ARGUMENT;
    if (!sc_slots_holds(&pool->slots, id.index, id.serial))
        return SC_FAIL(pool->sim, SCRAP_ERROR_STALE_HANDLE, "id names no living item of %s.", pool->name);
    sc_slots_remove(&pool->slots, id.index);
    return SCRAP_OK;
}

void scrap_pool_clear(scrap_pool *pool) {
    if (pool)
        sc_slots_clear(&pool->slots);
}

void *scrap_pool_get(const scrap_pool *pool, scrap_item_id id) {
    return pool && sc_slots_holds(&pool->slots, id.index, id.serial) ? item_at(pool, id.index) : NULL;
}

bool scrap_pool_next(const scrap_pool *pool, scrap_item_id *id) {
    return pool && id && sc_slots_next(&pool->slots, &id->index, &id->serial);
}

uint32_t scrap_pool_count(const scrap_pool *pool) {
    return pool ? pool->slots.count : 0;
}

uint32_t scrap_pool_capacity(const scrap_pool *pool) {
    return pool ? pool->slots.capacity : 0;
}

uint32_t sc_pool_item_size(const scrap_pool *pool) {
    return pool->layout.item_size;
}
