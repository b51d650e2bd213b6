/* The world's section of a snapshot. The arrays come first, so that a restore can make room for them. */
#include "base/snapshot.h"
#include "physics/world.h"

enum {
    STATE_COLUMNS = 12
};

static const char *const column_names[STATE_COLUMNS] = {
    "body_x",          "body_y",          "body_cosine",           "body_sine",
    "body_velocity_x", "body_velocity_y", "body_angular_velocity", "body_force_x",
    "body_force_y",    "body_torque",     "body_rest_time",        "body_island"};

static void *column(const scrap_world *world, int index) {
    const sc_body_columns *b = &world->body;
    void *columns[STATE_COLUMNS] = {b->x, b->y,       b->c,       b->s,      b->vx,        b->vy,
                                    b->w, b->force_x, b->force_y, b->torque, b->rest_time, b->island_next};
    return columns[index];
}

/* Moves on to the next run of living slots, from `first` to `end`. */
static bool next_run(const sc_slots *slots, uint32_t *first, uint32_t *end) {
    *first = sc_bits_next(slots->alive, *end, slots->end);
    *end = sc_bits_next_gap(slots->alive, *first, slots->end);
    return *first < *end;
}

static void write_run(sc_writer *writer, const char *name, const void *items, uint32_t item_size,
                      uint32_t first, uint32_t end) {
    sc_write(writer, (sc_label){name, first, item_size}, (const char *)items + (size_t)first * item_size,
             (size_t)(end - first) * item_size);
}

static void read_run(sc_reader *reader, void *items, size_t item_size, uint32_t first, uint32_t end) {
    sc_read(reader, (char *)items + first * item_size, (end - first) * item_size);
}

void sc_world_save(void *system, sc_writer *writer) {
    scrap_world *world = system;
    if (!sc_pack_settings(world)) {
        writer->out_of_memory = true;
        return;
    }
    sc_write_array(writer, "settings", &world->packed_settings, sizeof(uint32_t));
    sc_write_array(writer, "contacts", &world->contacts, sizeof(sc_contact));
    sc_write_array(writer, "retired_shapes", &world->retired, sizeof(scrap_party));
    sc_write_array(writer, "pending_events", &world->pending_events, sizeof(scrap_world_event));
    SC_WRITE(writer, "gravity", world->def.gravity);
    sc_write(writer, (sc_label){.name = "sleeping_bodies"}, world->asleep,
             sc_bits_size(world->body_slots.end));
    for (uint32_t first, end = 0; next_run(&world->body_slots, &first, &end);)
        for (int i = 0; i < STATE_COLUMNS; i++)
            write_run(writer, column_names[i], column(world, i), sizeof(float), first, end);
    for (uint32_t first, end = 0; next_run(&world->link_slots, &first, &end);)
        write_run(writer, "link_motion", world->link_motions, sizeof(sc_link_motion), first, end);
    for (uint32_t i = 0; i < world->def.max_wrapping_tethers; i++) {
        if (world->wrappings[i].link == SC_NONE)
            continue;
        SC_WRITE(writer, "wrap_count", world->wrappings[i].count);
        write_run(writer, "wraps", world->wrappings[i].wraps, sizeof(sc_wrap), 0, world->wrappings[i].count);
    }
    SC_WRITE(writer, "force_field_count", world->field_slots.count);
    SC_FOR_SLOTS (slot, &world->field_slots) {
        SC_WRITE(writer, "force_field_slot", slot);
        SC_WRITE(writer, "force_field_serial", world->field_slots.serial[slot]);
        write_run(writer, "force_fields", world->fields, sizeof(sc_field), slot, slot + 1);
    }
}

bool sc_world_reserve(void *system, sc_reader *reader) {
    scrap_world *world = system;
    return sc_reserve_array(world->sim, reader, &world->packed_settings, sizeof(uint32_t)) &&
           sc_reserve_array(world->sim, reader, &world->contacts, sizeof(sc_contact)) &&
           sc_reserve_array(world->sim, reader, &world->retired, sizeof(scrap_party)) &&
           sc_reserve_array(world->sim, reader, &world->pending_events, sizeof(scrap_world_event));
}

/* Most restores go back a few ticks, to the same bodies, and then nothing needs unpacking. */
static bool read_settings(scrap_world *world, sc_reader *reader) {
    sc_array *packed = &world->packed_settings;
    sc_reader ahead = *reader;
    size_t size = packed->count * sizeof(uint32_t);
    if (world->settings_are_packed && sc_read_u32(&ahead) == packed->count &&
        memcmp(ahead.at, packed->data, size) == 0) {
        reader->at = ahead.at + size;
        return false;
    }
    memset(world->awake, 0, sc_bits_size(world->body_slots.end));
    memset(world->asleep, 0, sc_bits_size(world->body_slots.end));
    sc_read_array(reader, packed, sizeof(uint32_t));
    sc_unpack_settings(world);
    return true;
}

static void mark_retired(scrap_world *world, bool retired) {
    for (uint32_t i = 0; i < world->retired.count; i++) {
        uint32_t shape = ((const scrap_party *)world->retired.data)[i].shape.index;
        (retired ? sc_bits_add : sc_bits_remove)(world->is_retired, shape);
    }
}

static void read_sleep(scrap_world *world, sc_reader *reader, bool unpacked) {
    size_t size = sc_bits_size(world->body_slots.end);
    if (!unpacked && memcmp(reader->at, world->asleep, size) == 0) {
        reader->at += size;
        return;
    }
    sc_read(reader, world->asleep, size);
    memset(world->awake, 0, size);
    SC_FOR_SLOTS (body, &world->body_slots)
        if (world->bodies[body].set.type != SCRAP_BODY_STATIC && sc_is_enabled(world, body) &&
            !sc_bits_has(world->asleep, body))
            sc_bits_add(world->awake, body);
    world->sleeper_count = sc_bits_count(world->asleep, world->body_slots.end);
    sc_links_changed(world);
}

/* The resting index keeps every shape that has not moved. */
static void refile_shapes(scrap_world *world, uint32_t old_end) {
    world->moving_is_filled = false;
    for (uint32_t shape = 0; shape < old_end; shape++) {
        if (world->shape_slots.serial[shape] != 0)
            continue;
        sc_bits_remove(world->awake_shapes, shape);
        sc_index_remove(&world->resting, shape);
    }
    SC_FOR_SLOTS (shape, &world->shape_slots)
        sc_shape_file(world, shape);
}

void sc_world_restore(void *system, sc_reader *reader) {
    scrap_world *world = system;
    uint32_t old_shape_end = world->shape_slots.end;
    bool unpacked = read_settings(world, reader);
    sc_read_array(reader, &world->contacts, sizeof(sc_contact));
    mark_retired(world, false);
    sc_read_array(reader, &world->retired, sizeof(scrap_party));
    mark_retired(world, true);
    sc_read_array(reader, &world->pending_events, sizeof(scrap_world_event));
    sc_read(reader, &world->def.gravity, sizeof world->def.gravity);
    read_sleep(world, reader, unpacked);
    for (uint32_t first, end = 0; next_run(&world->body_slots, &first, &end);)
        for (int i = 0; i < STATE_COLUMNS; i++)
            read_run(reader, column(world, i), sizeof(float), first, end);
    for (uint32_t first, end = 0; next_run(&world->link_slots, &first, &end);)
        read_run(reader, world->link_motions, sizeof(sc_link_motion), first, end);
    for (uint32_t i = 0; i < world->def.max_wrapping_tethers; i++) {
        if (world->wrappings[i].link == SC_NONE)
            continue;
        world->wrappings[i].count = sc_read_u32(reader);
        read_run(reader, world->wrappings[i].wraps, sizeof(sc_wrap), 0, world->wrappings[i].count);
    }
    sc_slots_clear(&world->field_slots);
    for (uint32_t left = sc_read_u32(reader); left > 0; left--) {
        uint32_t slot = sc_read_u32(reader);
        sc_slots_put(&world->field_slots, slot, sc_read_u32(reader));
        read_run(reader, world->fields, sizeof(sc_field), slot, slot + 1);
    }
    float *lasts[] = {world->body.last_x, world->body.last_y, world->body.last_c, world->body.last_s};
    for (int i = 0; i < 4; i++)
        memcpy(lasts[i], column(world, i), world->body_slots.end * sizeof(float));
    refile_shapes(world, unpacked ? old_shape_end : 0);
    world->last_step = (scrap_world_stats){0};
}
