/* Runs a scene that uses all of the physics and prints one hash of its states, events and query hits.
 * The hash must be the same on every platform, compiler, vector path and number of workers. */
#include "options.h"

#include <scrapcore/physics.h>
#include <scrapcore/random.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    BOXES = 200,
    TOWER_HEIGHT = 5,
    JUNK = 24,
    WAKE_EVERY = 650,
    RESTORE_EVERY = 97
};

typedef struct scene_state {
    uint64_t digest;
    uint32_t times_asleep, reserved;
    scrap_body_id boxes[BOXES], junk[JUNK];
    scrap_tether_id line;
} scene_state;

typedef struct scene {
    scrap_sim *sim;
    scrap_world *world;
    scene_state *state;
} scene;

static void stop_on_error(void *user, scrap_result result, const char *message) {
    (void)user;
    (void)result;
    (void)fprintf(stderr, "%s\n", message);
    exit(1);
}

static void run_backwards(void *user, uint32_t count, scrap_task_fn task, void *context) {
    (void)user;
    while (count-- > 0)
        task(context, count);
}

static scene create_empty_scene(const scrap_world_def *world_def) {
    scene made;
    scrap_sim_def sim_def = scrap_default_sim();
    sim_def.seed = 1;
    sim_def.log = stop_on_error;
    scrap_sim_create(&sim_def, &made.sim);
    scrap_world_create(made.sim, world_def, &made.world);
    scrap_state_def state_def = scrap_default_state();
    state_def.item_size = sizeof(scene_state);
    void *block;
    scrap_block_create(made.sim, &state_def, &block);
    made.state = block;
    return made;
}

static scrap_body_id add(const scene *s, scrap_body_type type, scrap_vec2 position, scrap_geometry geometry) {
    scrap_body_def def = scrap_default_body();
    def.type = type;
    def.position = position;
    def.angular_damping = 0.5f;
    scrap_body_id body;
    scrap_body_create(s->world, &def, &body);
    scrap_shape_def shape = scrap_default_shape();
    shape.geometry = geometry;
    shape.material.restitution = geometry.radius > 0 ? 0.6f : 0;
    scrap_shape_create(s->world, body, &shape, NULL);
    return body;
}

/* A bowl with a paddle, a well and a sensor, full of shapes in tethered threes and hinged pairs. */
static void add_junk(const scene *s) {
    scrap_body_id bowl = add(s, SCRAP_BODY_STATIC, scrap_v2(-30, 20), scrap_circle(0.5f));
    scrap_vec2 rim[16];
    for (int i = 0; i < 16; i++)
        rim[i] = scrap_vec2_scale(scrap_vec2_from_angle(SCRAP_TAU * (float)i / 16), 9);
    scrap_shape_def shape = scrap_default_shape();
    scrap_chain_create(s->world, bowl, &shape, rim, 16, true, NULL);
    shape.flags = SCRAP_SHAPE_SENSOR;
    shape.geometry = scrap_box(9, 1);
    scrap_shape_create(s->world, bowl, &shape, NULL);
    scrap_body_id paddle = add(s, SCRAP_BODY_KINEMATIC, scrap_v2(-30, 15), scrap_box(2, 0.2f));
    scrap_body_set_angular_velocity(s->world, paddle, 2);
    for (uint32_t type = SCRAP_FORCE_CONSTANT; type <= SCRAP_FORCE_DIRECTIONAL; type++) {
        scrap_force_field_def field = scrap_default_force_field();
        field.type = type;
        field.body = bowl;
        field.radius = 5 + (float)type;
        field.strength = 4;
        scrap_force_field_create(s->world, &field, NULL);
    }
    scrap_body_id *junk = s->state->junk;
    for (uint32_t i = 0; i < JUNK; i++) {
        uint32_t row = i / 6;
        const scrap_geometry kinds[] = {scrap_circle(0.5f),
                                        scrap_capsule(scrap_v2(-0.3f, 0), scrap_v2(0.3f, 0), 0.3f),
                                        scrap_regular_polygon(3 + i % 6, 0.6f), scrap_box(0.5f, 0.2f)};
        junk[i] = add(s, SCRAP_BODY_DYNAMIC, scrap_v2(-34 + 1.5f * (float)(i % 6), 21.5f + 1.4f * (float)row),
                      kinds[i % 4]);
        if (i % 6 == 1 || i % 6 == 2) {
            scrap_tether_def tether = scrap_default_tether();
            tether.body_a = junk[i - 1];
            tether.body_b = junk[i];
            tether.anchor_a = scrap_v2(0.2f, 0);
            tether.stiffness = row == 1 ? 80 : 0;
            tether.snap_tension = row == 2 ? 300 : 0;
            scrap_tether_create(s->world, &tether, NULL);
        } else if (i % 6 == 5) {
            scrap_joint_def joint = scrap_default_joint();
            joint.type = row % 3;
            joint.body_a = junk[i - 1];
            joint.body_b = junk[i];
            joint.anchor_a = scrap_v2(1.5f, 0);
            joint.groove_end = scrap_v2(2.5f, 0);
            joint.motor_torque = 0.5f;
            scrap_joint_create(s->world, &joint, NULL);
        }
    }
}

/* A heavy load on a rope with a loop in it, and a line that wraps a post. */
static void add_ropes(const scene *s) {
    scrap_rope_def rope = scrap_default_rope();
    rope.body_a = add(s, SCRAP_BODY_STATIC, scrap_v2(0, 40), scrap_circle(0.1f));
    rope.body_b = add(s, SCRAP_BODY_DYNAMIC, scrap_v2(8, 40), scrap_circle(0.3f));
    rope.link_count = 12;
    rope.radius = 0.1f;
    scrap_body_set_mass(s->world, rope.body_b, 100, 0);
    scrap_body_id links[12];
    scrap_rope_create(s->world, &rope, links, NULL);
    scrap_tether_def tether = scrap_default_tether();
    tether.body_a = links[2];
    tether.body_b = links[6];
    scrap_tether_create(s->world, &tether, NULL);

    add(s, SCRAP_BODY_STATIC, scrap_v2(30, 37), scrap_regular_polygon(5, 0.4f));
    tether.body_a = add(s, SCRAP_BODY_STATIC, scrap_v2(30, 40), scrap_circle(0.1f));
    tether.body_b = add(s, SCRAP_BODY_DYNAMIC, scrap_v2(37, 38), scrap_circle(0.3f));
    tether.flags = SCRAP_TETHER_WRAPS;
    scrap_tether_create(s->world, &tether, &s->state->line);
}

static void fill_scene(const scene *s) {
    add(s, SCRAP_BODY_STATIC, scrap_v2(50, -1), scrap_box(150, 1));
    for (int i = 0; i < BOXES; i++) {
        int tower = i / TOWER_HEIGHT;
        float x = 3 * (float)tower + scrap_rng_range(scrap_sim_rng(s->sim, 0), -0.1f, 0.1f);
        s->state->boxes[i] = add(s, SCRAP_BODY_DYNAMIC, scrap_v2(x, 0.6f + 1.1f * (float)(i % TOWER_HEIGHT)),
                                 scrap_box(0.5f, 0.5f));
    }
    add_junk(s);
    add_ropes(s);
}

static void digest(const scene *s, const void *bytes, size_t size) {
    s->state->digest = s->state->digest * 31 + scrap_hash(bytes, size);
}

static void wake_boxes(const scene *s, scrap_rng *rng) {
    bool all_asleep = true;
    for (int i = 0; i < BOXES; i++)
        all_asleep = all_asleep && !scrap_body_is_awake(s->world, s->state->boxes[i]);
    s->state->times_asleep += all_asleep;
    for (int i = 0; i < BOXES; i++)
        scrap_body_apply_impulse(s->world, s->state->boxes[i], scrap_rng_in_circle(rng, 3));
    scrap_tether_reel(s->world, s->state->line, scrap_rng_range(rng, 5, 8), 1);
}

static void step_scene(const scene *s) {
    scrap_rng *rng = scrap_sim_rng(s->sim, 0);
    uint64_t tick = scrap_sim_tick(s->sim);
    scrap_sim_begin_tick(s->sim);
    if (tick % WAKE_EVERY == WAKE_EVERY - 1)
        wake_boxes(s, rng);
    if (tick % 50 == 49) {
        scrap_body_id *bullet = &s->state->junk[3];
        scrap_body_destroy(s->world, *bullet);
        *bullet = add(s, SCRAP_BODY_DYNAMIC, scrap_v2(-30, 27), scrap_circle(0.1f));
        scrap_body_set_velocity(s->world, *bullet, scrap_rng_on_circle(rng, 150));
    }
    scrap_world_step(s->world);
    scrap_world_event event;
    for (uint32_t i = 0; scrap_world_events(s->world, i, &event, 1); i++)
        digest(s, &event, sizeof event);
    scrap_hit hits[3] = {0};
    scrap_vec2 from = scrap_v2(-30, 22), way = scrap_rng_on_circle(rng, 12);
    scrap_world_cast_ray(s->world, NULL, from, scrap_vec2_add(from, way), &hits[0]);
    scrap_world_cast_shape(s->world, NULL, scrap_box(0.2f, 0.3f), scrap_pose_at(from, 1), way, &hits[1]);
    scrap_world_nearest(s->world, NULL, way, 50, &hits[2]);
    digest(s, hits, sizeof hits);
    scrap_sim_end_tick(s->sim);
}

static void move_to_fresh_sim(scene *s, const scrap_world_def *def) {
    scene fresh = create_empty_scene(def);
    scrap_snapshot snapshot = {0};
    scrap_snapshot_take(s->sim, &snapshot);
    scrap_sim_restore(fresh.sim, snapshot.bytes, snapshot.size);
    scrap_snapshot_release(s->sim, &snapshot);
    scrap_sim_destroy(s->sim);
    *s = fresh;
}

static int run(const scrap_world_def *def, uint32_t ticks, bool restore) {
    scene s = create_empty_scene(def);
    fill_scene(&s);
    for (uint32_t tick = 1; tick <= ticks; tick++) {
        step_scene(&s);
        if (restore && tick % RESTORE_EVERY == 0)
            move_to_fresh_sim(&s, def);
    }
    bool slept = ticks < WAKE_EVERY || s.state->times_asleep > 0;
    if (slept)
        printf("%016" PRIx64 "\n", scrap_sim_hash(s.sim));
    else
        (void)fprintf(stderr, "The boxes never fell asleep, so the hash would not cover waking.\n");
    scrap_sim_destroy(s.sim);
    return slept ? 0 : 1;
}

int main(int count, char **arguments) {
    hash_options options = read_hash_options(count, arguments, 2000);
    scrap_world_def def = scrap_default_world();
    def.isa = options.isa;
    def.workers = options.workers;
    def.parallel_for = run_backwards;
    return run(&def, options.ticks, options.restore);
}
