/* The world's layout, and what its files share. */
#ifndef SCRAPCORE_PHYSICS_WORLD_H
#define SCRAPCORE_PHYSICS_WORLD_H

#include "base/slots.h"
#include "physics/kernels/kernels.h"
#include "physics/restraint.h"
#include "physics/sort.h"

#define SC_MAX_SPEED 1e6f
#define SC_MAX_FORCE 1e18f
#define SC_CONVERGED_STRETCH 0.001f
/* Within a millimetre of its middle, the pull of a field fades to nothing. */
#define SC_LEAST_FIELD_SQUARE 1e-6f

struct scrap_world {
    scrap_sim *sim;
    scrap_world_def def; /* Its gravity is state. */
    const sc_kernels *kernels;
    sc_restraint *restraints;
    float dt;

    sc_slots body_slots, shape_slots, link_slots, field_slots;
    sc_body *bodies;
    sc_body_columns body;
    sc_shape *shapes;
    sc_shape_columns shape;
    sc_link *links;
    sc_link_motion *link_motions; /* With one more at the end, for lanes that are not in use. */
    sc_field *fields;
    sc_wrapping *wrappings;
    uint32_t tether_count;

    /* Static and disabled bodies are in neither set. */
    uint64_t *awake, *asleep;
    uint32_t sleeper_count;

    sc_array contacts, next_contacts; /* In the order of their keys. */
    sc_array retired;                 /* The scrap_party of each shape taken out since the last step. */
    uint64_t *is_retired;
    sc_array pending_events;

    /* Caches. */
    uint64_t *awake_shapes;
    sc_index resting, moving; /* Shapes that a step leaves alone; the others, filled when a query asks. */
    bool moving_is_filled;
    uint64_t *shape_keys; /* Room to sort all shapes. */
    uint32_t *found;      /* Room to list all bodies, or all shapes. */
    sc_array packed_settings;
    bool settings_are_packed;
    bool links_are_listed;
    sc_array awake_joints;

    /* A step's work. */
    sc_broad_phase broad;
    sc_array touches;
    sc_solver solver;
    sc_tether_solver tethers;
    sc_events events;
    scrap_world_stats last_step;
};

/* Returns from the caller unless the handle names a living member of a pool. */
#define SC_FIND(world, pool, id)                                                                             \
    SC_EXPECT_ALIVE(world, id, sc_slots_holds(&(world)->pool##_slots, (id).index, (id).serial))
#define SC_FIND_LINK(world, id, kind)                                                                        \
    SC_EXPECT_ALIVE(world, id, sc_link_holds(world, (id).index, (id).serial, kind))
#define SC_EXPECT_ALIVE(world, id, alive)                                                                    \
    do {                                                                                                     \
        if (!(world))                                                                                        \
            return SCRAP_ERROR_ARGUMENT;                                                                     \
        if (!(alive))                                                                                        \
            return SC_FAIL((world)->sim, SCRAP_ERROR_STALE_HANDLE, "%s is null or destroyed.",               \
                           sc_field_name(#id));                                                              \
    } while (0)

/* "def->mass" is "mass" to the caller. */
const char *sc_field_name(const char *expression);

#define SC_REQUIRE_RANGE(sim, value, low, high)                                                              \
    SC_REQUIRE(sim, sc_within(value, low, high), "%s is %g; it must be from %g to %g.",                      \
               sc_field_name(#value), (double)(value), (double)(low), (double)(high))

#define SC_REQUIRE_VECTOR(sim, vector, limit)                                                                \
    SC_REQUIRE(sim, fabsf((vector).x) <= (limit) && fabsf((vector).y) <= (limit),                            \
               "%s is (%g, %g); it must be finite and within %g.", sc_field_name(#vector), (vector).x,       \
               (vector).y, limit)

#define SC_REQUIRE_PLACE(sim, place) SC_REQUIRE_VECTOR(sim, place, SCRAP_MAX_DISTANCE)

#define SC_REQUIRE_FLAGS(sim, flags, known)                                                                  \
    SC_REQUIRE(sim, !((flags) & ~(uint32_t)(known)), "%s is 0x%x, which has unknown bits.",                  \
               sc_field_name(#flags), flags)

#define SC_REQUIRE_ROOM(world, used, wanted, limit)                                                          \
    do {                                                                                                     \
        if ((uint64_t)(used) + (wanted) > (world)->def.limit)                                                \
            return SC_FAIL((world)->sim, SCRAP_ERROR_FULL, "the world is full: %s is %u.", #limit,           \
                           (world)->def.limit);                                                              \
    } while (0)

static inline scrap_rot sc_rotation(float angle) {
    return (scrap_rot){scrap_cos(angle), scrap_sin(angle)};
}

/* As the kernels' rotation_by(). */
static inline scrap_rot sc_small_rotation(float angle) {
    float t = angle * 0.25f, square = t * t;
    scrap_rot q = {1 - square * (0.5f - square * (1.0f / 24 - square * (1.0f / 728))),
                   t * (1 - square * (1.0f / 6 - square * (1.0f / 120 - square * (1.0f / 5040))))};
    q = rot_mul(q, q);
    return rot_mul(q, q);
}

static inline scrap_aabb sc_box_union(scrap_aabb a, scrap_aabb b) {
    return (scrap_aabb){{scrap_min(a.min.x, b.min.x), scrap_min(a.min.y, b.min.y)},
                        {scrap_max(a.max.x, b.max.x), scrap_max(a.max.y, b.max.y)}};
}
static inline scrap_aabb sc_box_around(scrap_vec2 center, float half_x, float half_y) {
    return (scrap_aabb){{center.x - half_x, center.y - half_y}, {center.x + half_x, center.y + half_y}};
}

static inline scrap_body_id sc_body_id(const scrap_world *world, uint32_t body) {
    return (scrap_body_id){body, world->body_slots.serial[body]};
}
static inline scrap_vec2 sc_center(const scrap_world *world, uint32_t body) {
    return v2(world->body.x[body], world->body.y[body]);
}
static inline scrap_rot sc_facing(const scrap_world *world, uint32_t body) {
    return (scrap_rot){world->body.c[body], world->body.s[body]};
}
static inline scrap_vec2 sc_velocity(const scrap_world *world, uint32_t body) {
    return v2(world->body.vx[body], world->body.vy[body]);
}
static inline scrap_vec2 sc_move(const scrap_world *world, uint32_t body) {
    return v2(world->body.move_x[body], world->body.move_y[body]);
}

/* From the centre of mass to a point in the body's frame. */
static inline scrap_vec2 sc_arm(const scrap_world *world, uint32_t body, scrap_vec2 local) {
    return v2_rotate(sc_facing(world, body), v2_sub(local, world->bodies[body].local_center));
}
static inline scrap_vec2 sc_place(const scrap_world *world, uint32_t body, scrap_vec2 local) {
    return v2_add(sc_center(world, body), sc_arm(world, body, local));
}
static inline scrap_pose sc_pose(const scrap_world *world, uint32_t body) {
    return (scrap_pose){sc_place(world, body, v2(0, 0)), sc_facing(world, body)};
}
static inline bool sc_is_awake(const scrap_world *world, uint32_t body) {
    return sc_bits_has(world->awake, body);
}
static inline bool sc_is_dynamic(const scrap_world *world, uint32_t body) {
    return world->body.inverse_mass[body] > 0;
}
static inline bool sc_is_enabled(const scrap_world *world, uint32_t body) {
    return !(world->bodies[body].set.flags & SCRAP_BODY_DISABLED);
}
static inline bool sc_is_sensor(const scrap_world *world, uint32_t shape) {
    return world->shapes[shape].set.flags & SCRAP_SHAPE_SENSOR;
}
static inline bool sc_filters_meet(scrap_filter a, scrap_filter b) {
    return (a.category & b.mask) && (b.category & a.mask) && (a.group == 0 || a.group != b.group);
}

/* A body that the solver cannot move gets a new slot each time, so that no two workers share it. */
static inline uint32_t sc_slot_for(scrap_world *world, uint32_t body) {
    return world->body.mark[body] != SC_NONE ? world->body.mark[body] : sc_add_slot(world, body);
}

static inline uint32_t sc_link_after(const scrap_world *world, uint32_t link, uint32_t body) {
    return world->links[link].next[world->links[link].set.body[1] == body];
}
static inline uint32_t sc_other_body(const scrap_world *world, uint32_t link, uint32_t body) {
    return world->links[link].set.body[world->links[link].set.body[0] == body];
}
static inline scrap_vec2 sc_anchor(const scrap_world *world, uint32_t link, uint32_t end) {
    return sc_place(world, world->links[link].set.body[end], world->links[link].set.anchor[end]);
}

#define SC_FOR_SHAPES(i, world, body)                                                                        \
    for (uint32_t(i) = (world)->bodies[body].first_shape; (i) != SC_NONE; (i) = (world)->shapes[i].next)
#define SC_FOR_LINKS(i, world, body)                                                                         \
    for (uint32_t(i) = (world)->bodies[body].first_link; (i) != SC_NONE; (i) = sc_link_after(world, i, body))

/* parallel.c. Splits a loop among the workers, in shares of at least `grain`, and returns how many. */
uint32_t sc_share_count(const scrap_world *world, uint32_t count, uint32_t grain);
uint32_t sc_parallel(scrap_world *world, sc_range_fn *function, sc_range range, uint32_t grain);

/* body.c */
void sc_body_derive(scrap_world *world, uint32_t body);  /* Its mass and columns, from the settings. */
void sc_body_reshape(scrap_world *world, uint32_t body); /* Likewise, keeping its origin in place. */
void sc_body_teleported(scrap_world *world, uint32_t body);

/* shape.c */
scrap_result sc_material_check(const scrap_sim *sim, scrap_material material);
void sc_shape_attach(scrap_world *world, uint32_t shape);
void sc_shape_derive(scrap_world *world, uint32_t shape);
void sc_shape_remove(scrap_world *world, uint32_t shape);
scrap_aabb sc_shape_box(const scrap_world *world, uint32_t shape); /* Quick, and with half the margin. */
scrap_party sc_party(const scrap_world *world, uint32_t shape);

/* Puts a shape, or all of a body's, into the index and the set that its body's state calls for. */
void sc_shape_file(scrap_world *world, uint32_t shape);
void sc_body_file(scrap_world *world, uint32_t body);

/* Has the next step end a shape's contacts. There must be room in `retired`. */
bool sc_reserve_retired(scrap_world *world, uint32_t body);
void sc_shape_retire(scrap_world *world, uint32_t shape);

/* link.c */
scrap_result sc_link_check_ends(const scrap_world *world, scrap_body_id body_a, scrap_body_id body_b,
                                scrap_vec2 anchor_a, scrap_vec2 anchor_b);
uint32_t sc_link_add(scrap_world *world, const sc_link_settings *settings, sc_link_motion motion);
void sc_link_attach(scrap_world *world, uint32_t link);
void sc_link_remove(scrap_world *world, uint32_t link);
void sc_link_wake(scrap_world *world, uint32_t link);
bool sc_link_holds(const scrap_world *world, uint32_t index, uint32_t serial, sc_link_kind kind);
bool sc_link_is_awake(const scrap_world *world, uint32_t link);
bool sc_links_keep_apart(const scrap_world *world, uint32_t body_a, uint32_t body_b);
scrap_world_event sc_link_event(const scrap_world *world, uint32_t link, scrap_world_event_kind kind);
bool sc_reserve_pending_events(scrap_world *world, uint32_t more);
void sc_link_remove_and_report(scrap_world *world, uint32_t link, scrap_world_event_kind kind);

static inline void sc_links_changed(scrap_world *world) {
    world->links_are_listed = world->tethers.planned = false;
}

/* tether.c. Sets the stats of stretch from where the bodies are. */
void sc_tethers_measure_stretch(scrap_world *world);

/* sleep.c */
void sc_wake(scrap_world *world, uint32_t body);
void sc_wake_near_shape(scrap_world *world, uint32_t shape);
void sc_wake_with_neighbours(scrap_world *world, uint32_t body);
void sc_put_to_sleep(scrap_world *world, uint32_t body);
void sc_wake_across_links(scrap_world *world);
void sc_sleep_resting_islands(scrap_world *world);

/* force_field.c */
sc_field sc_field_placed(const scrap_world *world, uint32_t slot); /* In the world's frame. */
void sc_wake_in_moving_fields(scrap_world *world);
void sc_wake_in_carried_fields(scrap_world *world, uint32_t body);

/* save.c */
void sc_world_save(void *system, sc_writer *writer);
bool sc_world_reserve(void *system, sc_reader *reader);
void sc_world_restore(void *system, sc_reader *reader);

/* pack.c. The settings of all bodies, shapes and links, to and from `packed_settings`. */
bool sc_pack_settings(scrap_world *world);
void sc_unpack_settings(scrap_world *world);

#endif
