/* A snapshot is a header, the sim's own state, a section for each system that has state, and the
 * sizes of those sections. The sizes come last so that one pass can stream the bytes to a hash. They are
 * masked with the set-up's hash, so that the end of a snapshot that was cut short cannot pass for them. */
#include "base/snapshot.h"

#include "base/sim_internal.h"

#include <stdio.h>

typedef struct snapshot_header {
    char magic[4];
    uint32_t behaviour_version;
    uint64_t setup_hash;
} snapshot_header;

static snapshot_header header_of(const scrap_sim *sim) {
    return (snapshot_header){{'S', 'C', 'R', 'P'}, scrap_behaviour_version(), sim->setup_hash};
}

static void compare(sc_writer *writer, sc_label label, const uint8_t *bytes, size_t size) {
    size_t at = 0;
    while (at < size && writer->size + at < writer->capacity &&
           bytes[at] == writer->expect[writer->size + at])
        at++;
    if (at == size)
        return;
    char item[16] = "", element[16] = "";
    if (writer->item != SC_NONE)
        (void)snprintf(item, sizeof item, "[%u]", writer->item);
    if (label.stride > 0)
        (void)snprintf(element, sizeof element, "[%u]", label.first + (uint32_t)(at / label.stride));
    (void)snprintf(writer->difference, sizeof writer->difference, "%s%s.%s%s", writer->system, item,
                   label.name, element);
    writer->differs = true;
}

void sc_write(sc_writer *writer, sc_label label, const void *bytes, size_t size) {
    if (size == 0)
        return;
    if (writer->out && writer->size + size <= writer->capacity)
        memcpy(writer->out + writer->size, bytes, size);
    else if (writer->hasher)
        sc_hasher_add(writer->hasher, bytes, size);
    else if (writer->expect && !writer->differs)
        compare(writer, label, bytes, size);
    writer->size += size;
}

void sc_write_array(sc_writer *writer, const char *name, const sc_array *array, size_t item_size) {
    SC_WRITE(writer, name, array->count);
    sc_write(writer, (sc_label){name, 0, (uint32_t)item_size}, array->data, array->count * item_size);
}

bool sc_reserve_array(scrap_sim *sim, sc_reader *reader, sc_array *array, size_t item_size) {
    uint32_t count = sc_read_u32(reader);
    reader->at += count * item_size;
    return sc_array_reserve(sim, array, count, item_size);
}

void sc_read_array(sc_reader *reader, sc_array *array, size_t item_size) {
    array->count = sc_read_u32(reader);
    sc_read(reader, array->data, array->count * item_size);
}

static scrap_result write_sim(scrap_sim *sim, sc_writer *writer) {
    snapshot_header header = header_of(sim);
    writer->system = "sim";
    writer->item = SC_NONE;
    SC_WRITE(writer, "set-up", header);
    SC_WRITE(writer, "tick", sim->state.tick);
    SC_WRITE(writer, "seed", sim->state.seed);
    sc_write(writer, (sc_label){"random", 0, sizeof(uint64_t)}, sim->state.random, sizeof sim->state.random);
    SC_WRITE(writer, "handles_made", sim->state.last_serial);
    SC_WRITE(writer, "reserved", sim->state.reserved);

    sc_system *systems = sim->systems.data;
    for (uint32_t i = 0; i < sim->systems.count; i++) {
        size_t start = writer->size;
        writer->system = systems[i].name;
        if (systems[i].hooks->save)
            systems[i].hooks->save(systems[i].self, writer);
        writer->item = SC_NONE;
        systems[i].section_size = writer->size - start;
    }
    for (uint32_t i = 0; i < sim->systems.count; i++) {
        uint64_t masked = systems[i].section_size ^ sim->setup_hash;
        if (systems[i].hooks->save)
            SC_WRITE(writer, "size", masked);
    }
    return writer->out_of_memory ? SCRAP_ERROR_MEMORY : SCRAP_OK;
}

scrap_result scrap_sim_save(scrap_sim *sim, void *buffer, size_t capacity, size_t *size) {
    SC_TRY(SC_BETWEEN_TICKS(sim));
    SC_REQUIRE(sim, size, "size is NULL.");
    sc_writer writer = {.out = buffer, .capacity = capacity};
    SC_TRY(write_sim(sim, &writer));
    *size = writer.size;
    return buffer && writer.size > capacity ? SCRAP_ERROR_TOO_SMALL : SCRAP_OK;
}

uint64_t scrap_sim_hash(scrap_sim *sim) {
    sc_hasher hasher = {0};
    sc_writer writer = {.hasher = &hasher};
    if (SC_BETWEEN_TICKS(sim) != SCRAP_OK || write_sim(sim, &writer) != SCRAP_OK)
        return 0;
    return sc_hasher_finish(&hasher);
}

scrap_result scrap_sim_diff(scrap_sim *sim, const void *snapshot, size_t size, char *text, size_t capacity) {
    SC_TRY(SC_BETWEEN_TICKS(sim));
    SC_REQUIRE(sim, snapshot, "snapshot is NULL.");
    sc_writer writer = {.expect = snapshot, .capacity = size};
    SC_TRY(write_sim(sim, &writer));
    bool longer = !writer.differs && writer.size != size;
    if (text && capacity > 0)
        (void)snprintf(text, capacity, "%s", longer ? "sim.size" : writer.difference);
    return writer.differs || longer ? SCRAP_ERROR_DESYNC : SCRAP_OK;
}

/* Reads each section's size into its system. False unless they add up to the snapshot. */
static bool find_sections(scrap_sim *sim, const uint8_t *snapshot, size_t size) {
    sc_system *systems = sim->systems.data;
    size_t left = size - sizeof(snapshot_header) - sizeof sim->state;
    const uint8_t *entry = snapshot + size;
    for (uint32_t i = sim->systems.count; i-- > 0;) {
        systems[i].section_size = 0;
        if (!systems[i].hooks->save)
            continue;
        if (left < sizeof(uint64_t))
            return false;
        left -= sizeof(uint64_t);
        entry -= sizeof(uint64_t);
        memcpy(&systems[i].section_size, entry, sizeof(uint64_t));
        systems[i].section_size ^= sim->setup_hash;
        if (systems[i].section_size > left)
            return false;
        left -= (size_t)systems[i].section_size;
    }
    return left == 0;
}

scrap_result scrap_sim_restore(scrap_sim *sim, const void *snapshot, size_t size) {
    if (!sim || sim->in_tick)
        return SC_BETWEEN_TICKS(sim);
    SC_REQUIRE(sim, snapshot, "snapshot is NULL.");
    snapshot_header header, own = header_of(sim);
    if (size < sizeof header + sizeof sim->state || memcmp(snapshot, own.magic, sizeof own.magic) != 0)
        return SC_FAIL(sim, SCRAP_ERROR_DATA, "these bytes are not a snapshot.");
    sc_reader start = {snapshot};
    sc_read(&start, &header, sizeof header);
    if (header.behaviour_version != own.behaviour_version)
        return SC_FAIL(sim, SCRAP_ERROR_INCOMPATIBLE, "the snapshot has behaviour version %u, not %u.",
                       header.behaviour_version, own.behaviour_version);
    if (header.setup_hash != own.setup_hash)
        return SC_FAIL(sim, SCRAP_ERROR_INCOMPATIBLE, "the snapshot is of a sim with other systems or defs.");
    if (!find_sections(sim, snapshot, size))
        return SC_FAIL(sim, SCRAP_ERROR_DATA, "size is not that of the whole snapshot.");

    const sc_system *systems = sim->systems.data;
    const uint8_t *section = start.at + sizeof sim->state;
    for (uint32_t i = 0; i < sim->systems.count; section += systems[i++].section_size)
        if (systems[i].hooks->reserve && !systems[i].hooks->reserve(systems[i].self, &(sc_reader){section}))
            return SCRAP_ERROR_MEMORY;

    sc_float_mode mode = sc_float_mode_enter();
    sc_read(&start, &sim->state, sizeof sim->state);
    section = start.at;
    for (uint32_t i = 0; i < sim->systems.count; section += systems[i++].section_size)
        if (systems[i].hooks->restore)
            systems[i].hooks->restore(systems[i].self, &(sc_reader){section});
    sc_float_mode_leave(mode);
    sc_clear_events(sim);
    sc_cue_readers_restore(sim);
    sim->broken = false;
    return SCRAP_OK;
}

scrap_result scrap_snapshot_take(scrap_sim *sim, scrap_snapshot *snapshot) {
    SC_REQUIRE(sim, snapshot, "snapshot is NULL.");
    size_t size = 0;
    snapshot->size = 0;
    scrap_result result = scrap_sim_save(sim, snapshot->bytes, snapshot->capacity, &size);
    if (size > snapshot->capacity) {
        size_t capacity = size + size / 4;
        void *bytes = sc_alloc(sim, capacity);
        if (!bytes)
            return SCRAP_ERROR_MEMORY;
        sc_free(sim, snapshot->bytes);
        *snapshot = (scrap_snapshot){.bytes = bytes, .capacity = capacity};
        result = scrap_sim_save(sim, bytes, capacity, &size);
    }
    if (result == SCRAP_OK)
        snapshot->size = size;
    return result;
}

void scrap_snapshot_release(scrap_sim *sim, scrap_snapshot *snapshot) {
    if (!sim || !snapshot)
        return;
    sc_free(sim, snapshot->bytes);
    *snapshot = (scrap_snapshot){0};
}
