/* The world's creation, settings, events and counts. */
#include "physics/world.h"

enum {
    MAX_SUBSTEPS = 64,
    MAX_TETHER_ITERATIONS = 256,
    RESERVED_EVENTS = 32,
    ALL_REPORTS = SCRAP_REPORT_CONTACTS | SCRAP_REPORT_SENSORS | SCRAP_REPORT_HITS | SCRAP_REPORT_LINKS
};

static const scrap_world_def default_def = {
    .gravity = {0, -10},
    .max_bodies = 4096,
    .max_shapes = 8192,
    .max_tethers = 1024,
    .max_wrapping_tethers = 16,
    .max_joints = 1024,
    .max_force_fields = 64,
    .substeps = 4,
    .tether_iterations = 32,
    .max_speed = 1000,
    .bounce_speed = 1,
    .hit_speed = 1,
    .sleep_speed = 0.05f,
    .sleep_delay = 0.5f,
    .report = ALL_REPORTS,
    .workers = 1,
};

const char *sc_field_name(const char *expression) {
    const char *name = expression;
    for (const char *at = expression; *at; at++)
        if (*at == '.' || *at == '>')
            name = at + 1;
    return name;
}

void scrap_world_def_init(scrap_world_def *def, size_t size) {
    sc_def_init(def, size, &default_def, sizeof default_def);
}

#define REQUIRE_COUNT(field, low, high)                                                                      \
    SC_REQUIRE(sim, def->field - (low) <= (uint32_t)((high) - (low)), "%s is %u; it must be %d to %d.",      \
               #field, def->field, low, high)

static scrap_result check_def(const scrap_sim *sim, const scrap_world_def *def) {
    SC_REQUIRE_VECTOR(sim, def->gravity, SC_MAX_SPEED);
    REQUIRE_COUNT(max_bodies, 1, SC_MAX_CAPACITY);
    REQUIRE_COUNT(max_shapes, 0, SC_MAX_CAPACITY);
    REQUIRE_COUNT(max_tethers, 0, SC_MAX_CAPACITY);
    REQUIRE_COUNT(max_wrapping_tethers, 0, SC_MAX_CAPACITY);
    REQUIRE_COUNT(max_joints, 0, SC_MAX_CAPACITY);
    REQUIRE_COUNT(max_force_fields, 0, SC_MAX_CAPACITY);
    REQUIRE_COUNT(substeps, 1, MAX_SUBSTEPS);
    REQUIRE_COUNT(tether_iterations, 1, MAX_TETHER_ITERATIONS);
    REQUIRE_COUNT(workers, 1, SC_MAX_WORKERS);
    SC_REQUIRE_RANGE(sim, def->max_speed, 1e-3f, SC_MAX_SPEED);
    SC_REQUIRE_RANGE(sim, def->bounce_speed, 0, SC_MAX_SPEED);
    SC_REQUIRE_RANGE(sim, def->hit_speed, 0, SC_MAX_SPEED);
    SC_REQUIRE_RANGE(sim, def->sleep_speed, 0, SC_MAX_SPEED);
    SC_REQUIRE_RANGE(sim, def->sleep_delay, 0, 1e4f);
    SC_REQUIRE_FLAGS(sim, def->report, ALL_REPORTS);
    SC_REQUIRE(sim, def->reserved == 0, "reserved is %u; it must be 0.", def->reserved);
    SC_REQUIRE(sim, def->isa <= SCRAP_ISA_NEON && scrap_isa_is_available((scrap_isa)def->isa),
               "isa is %u, which this build or this processor does not have.", def->isa);
    SC_REQUIRE(sim, def->workers == 1 || def->parallel_for, "workers is %u, but parallel_for is NULL.",
               def->workers);
    return SCRAP_OK;
}

/* `columns` is a struct of pointers to 32-bit words. An odd number of cache lines between the arrays
 * keeps them from evicting each other. */
static bool allocate_columns(scrap_sim *sim, void *columns, size_t columns_size, uint32_t capacity) {
    size_t count = columns_size / sizeof(float *), stride = ((capacity + 2 * SC_LANES) / 16 | 1) * 16 + 32;
    float *memory = sc_own(sim, count * stride * sizeof *memory);
    for (size_t i = 0; memory && i < count; i++) {
        float *column = memory + i * stride;
        memcpy((char *)columns + i * sizeof column, &column, sizeof column);
    }
    return memory != NULL;
}

#define OWN(field, count) ((world->field = sc_own(sim, (size_t)(count) * sizeof *world->field)) != NULL)
#define OWN_BITS(field, count) ((world->field = sc_own(sim, sc_bits_size(count))) != NULL)

static bool allocate(scrap_sim *sim, scrap_world *world) {
    const scrap_world_def *def = &world->def;
    uint32_t bodies = def->max_bodies, shapes = def->max_shapes, links = def->max_tethers + def->max_joints;
    return sc_slots_init(sim, &world->body_slots, bodies) &&
           sc_slots_init(sim, &world->shape_slots, shapes) && sc_slots_init(sim, &world->link_slots, links) &&
           sc_slots_init(sim, &world->field_slots, def->max_force_fields) &&
           allocate_columns(sim, &world->body, sizeof world->body, bodies) &&
           allocate_columns(sim, &world->shape, sizeof world->shape, shapes) && OWN(bodies, bodies) &&
           OWN(shapes, shapes) && OWN(links, links) && OWN(link_motions, links + 1) &&
           OWN(fields, def->max_force_fields) && OWN(wrappings, def->max_wrapping_tethers) &&
           OWN(shape_keys, 2 * shapes) && OWN(found, sc_max_u32(bodies, shapes)) &&
           OWN(broad.shares, def->workers) && OWN_BITS(awake, bodies) && OWN_BITS(asleep, bodies) &&
           OWN_BITS(awake_shapes, shapes) && OWN_BITS(is_retired, shapes) &&
           sc_index_init(sim, &world->resting, shapes) && sc_index_init(sim, &world->moving, shapes);
}

static void destroy(void *system) {
    scrap_world *world = system;
    sc_array *arrays[] = {&world->contacts,       &world->next_contacts,   &world->retired,
                          &world->pending_events, &world->packed_settings, &world->awake_joints,
                          &world->touches};
    for (size_t i = 0; i < SC_COUNT_OF(arrays); i++)
        sc_array_free(world->sim, arrays[i]);
    sc_broad_phase_free(world);
    sc_solver_free(world);
    sc_tethers_free(world);
}

static scrap_result set_up(scrap_sim *sim, const scrap_world_def *def, scrap_world *world) {
    static const sc_system_hooks hooks = {
        .save = sc_world_save, .reserve = sc_world_reserve, .restore = sc_world_restore, .destroy = destroy};
    if (!world)
        return SCRAP_ERROR_MEMORY;
    world->sim = sim;
    world->def = *def;
    world->dt = scrap_sim_tick_seconds(sim);
    world->kernels = sc_kernels_for((scrap_isa)def->isa);
    sc_solver_init(world);
    if (!allocate(sim, world))
        return SCRAP_ERROR_MEMORY;
    memset(world->body.mark, 0xFF, def->max_bodies * sizeof *world->body.mark);
    for (uint32_t i = 0; i < def->max_wrapping_tethers; i++)
        world->wrappings[i].link = SC_NONE;
    sc_setup_mix(sim, &def->max_bodies,
                 offsetof(scrap_world_def, isa) - offsetof(scrap_world_def, max_bodies));
    SC_TRY(sc_system_add(sim, "world", &hooks, world));
    return sc_events_init(sim, &world->events, sizeof(scrap_world_event), RESERVED_EVENTS);
}

scrap_result scrap_world_create(scrap_sim *sim, const scrap_world_def *def, scrap_world **world) {
    if (world)
        *world = NULL;
    SC_TRY(SC_BETWEEN_TICKS(sim));
    scrap_world_def own = default_def;
    SC_TRY(SC_DEF_READ(sim, def, &own));
    SC_REQUIRE(sim, world, "world is NULL.");
    SC_TRY(check_def(sim, &own));
    sc_setup mark = sc_setup_begin(sim);
    scrap_world *made = sc_own(sim, sizeof *made);
    SC_TRY(sc_setup_end(sim, mark, set_up(sim, &own, made)));
    *world = made;
    return SCRAP_OK;
}

scrap_sim *scrap_world_sim(const scrap_world *world) {
    return world ? world->sim : NULL;
}

scrap_result scrap_world_reserve(scrap_world *world, uint32_t pairs) {
    if (!world)
        return SCRAP_ERROR_ARGUMENT;
    scrap_sim *sim = world->sim;
    bool reserved = sc_pair_reserve(world, pairs) && sc_solver_reserve(world, pairs) &&
                    sc_array_reserve(sim, &world->touches, (size_t)pairs + 1, sizeof(sc_touch)) &&
                    sc_array_reserve(sim, &world->contacts, 2 * (size_t)pairs, sizeof(sc_contact)) &&
                    sc_array_reserve(sim, &world->next_contacts, 2 * (size_t)pairs, sizeof(sc_contact)) &&
                    sc_array_reserve(sim, &world->events.list, 2 * (size_t)pairs, sizeof(scrap_world_event));
    return reserved ? SCRAP_OK : SCRAP_ERROR_MEMORY;
}

scrap_vec2 scrap_world_gravity(const scrap_world *world) {
    return world ? world->def.gravity : v2(0, 0);
}

scrap_result scrap_world_set_gravity(scrap_world *world, scrap_vec2 gravity) {
    if (!world)
        return SCRAP_ERROR_ARGUMENT;
    SC_REQUIRE_VECTOR(world->sim, gravity, SC_MAX_SPEED);
    world->def.gravity = gravity;
    SC_FOR_SLOTS (body, &world->body_slots)
        sc_wake(world, body);
    return SCRAP_OK;
}

uint32_t scrap_world_events_sized(const scrap_world *world, uint32_t first, scrap_world_event *events,
                                  uint32_t capacity, size_t event_size) {
    return world ? sc_events_copy(&world->events, first, events, capacity, event_size) : 0;
}

void scrap_world_get_stats_sized(const scrap_world *world, scrap_world_stats *stats, size_t size) {
    scrap_world_stats own = {0};
    if (world) {
        own = world->last_step;
        own.bodies = world->body_slots.count;
        own.shapes = world->shape_slots.count;
        own.tethers = world->tether_count;
        own.joints = world->link_slots.count - world->tether_count;
        own.awake_bodies = sc_bits_count(world->awake, world->body_slots.end);
        for (uint32_t i = 0; i < world->contacts.count; i++)
            own.contacts += ((const sc_contact *)world->contacts.data)[i].points > 0;
    }
    if (stats)
        sc_copy_out(stats, size, &own, sizeof own);
}
