/* Aligned allocation through the caller's hooks, growing arrays and event lists. */
#include "base/sim_internal.h"

enum {
    ALIGNMENT = 32,
    FIRST_CAPACITY = 16
};

/* Sits just before each block. */
typedef struct block_header {
    void *raw;
    void *older; /* The previous sc_own() block. */
    size_t raw_size;
} block_header;

static block_header *header_of(void *memory) {
    return (block_header *)memory - 1;
}

void *sc_alloc(scrap_sim *sim, size_t size) {
    size_t raw_size = size + sizeof(block_header) + ALIGNMENT;
    char *raw = raw_size > size ? sim->def.allocate(sim->def.allocator_user, raw_size) : NULL;
    if (!raw) {
        sc_log(sim, SCRAP_ERROR_MEMORY, "allocate", "the allocator refused %llu bytes.",
               (unsigned long long)size);
        return NULL;
    }
    char *memory = raw + sizeof(block_header);
    memory += (ALIGNMENT - (uintptr_t)memory % ALIGNMENT) % ALIGNMENT;
    *header_of(memory) = (block_header){.raw = raw, .raw_size = raw_size};
    return memset(memory, 0, size);
}

void sc_free(scrap_sim *sim, void *memory) {
    if (memory)
        sim->def.release(sim->def.allocator_user, header_of(memory)->raw, header_of(memory)->raw_size);
}

void *sc_own(scrap_sim *sim, size_t size) {
    void *memory = sc_alloc(sim, size);
    if (memory) {
        header_of(memory)->older = sim->owned;
        sim->owned = memory;
    }
    return memory;
}

void sc_release_owned(scrap_sim *sim, const void *keep) {
    while (sim->owned != keep) {
        void *memory = sim->owned;
        sim->owned = header_of(memory)->older;
        sc_free(sim, memory);
    }
}

bool sc_array_grow(scrap_sim *sim, sc_array *array, size_t capacity, size_t item_size) {
    uint64_t wanted = (uint64_t)capacity + capacity / 4 + FIRST_CAPACITY;
    bool fits = wanted <= UINT32_MAX && wanted <= SIZE_MAX / item_size;
    void *data = sc_alloc(sim, fits ? (size_t)wanted * item_size : SIZE_MAX);
    if (!data)
        return false;
    if (array->count > 0)
        memcpy(data, array->data, array->count * item_size);
    sc_free(sim, array->data);
    array->data = data;
    array->capacity = (uint32_t)wanted;
    return true;
}

void sc_array_free(scrap_sim *sim, sc_array *array) {
    sc_free(sim, array->data);
    *array = (sc_array){0};
}

static void clear_events(void *self) {
    ((sc_events *)self)->list.count = 0;
}

static void destroy_events(void *self) {
    sc_events *events = self;
    sc_array_free(events->sim, &events->list);
}

scrap_result sc_events_init(scrap_sim *sim, sc_events *events, size_t item_size, uint32_t reserve) {
    static const sc_system_hooks hooks = {.clear_events = clear_events, .destroy = destroy_events};
    *events = (sc_events){.sim = sim, .item_size = item_size};
    SC_TRY(sc_system_add(sim, "events", &hooks, events));
    return sc_array_reserve(sim, &events->list, reserve, item_size) ? SCRAP_OK : SCRAP_ERROR_MEMORY;
}

scrap_result sc_events_push(sc_events *events, const void *event) {
    void *slot = sc_array_push(events->sim, &events->list, events->item_size);
    if (!slot)
        return sc_sim_break(events->sim);
    memcpy(slot, event, events->item_size);
    return SCRAP_OK;
}

uint32_t sc_events_copy(const sc_events *events, uint32_t first, void *out, uint32_t capacity,
                        size_t out_size) {
    if (!out || first >= events->list.count)
        return 0;
    uint32_t count = sc_min_u32(capacity, events->list.count - first);
    const char *from = (const char *)events->list.data + first * events->item_size;
    for (uint32_t i = 0; i < count; i++)
        sc_copy_out((char *)out + i * out_size, out_size, from + i * events->item_size, events->item_size);
    return count;
}
