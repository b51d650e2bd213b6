/* A scene with one character in it, and the means to build a course and run it. */
#ifndef TESTS_MOTION_GYM_H
#define TESTS_MOTION_GYM_H

#include "../rules/harness.h"

#include <scrapcore/movement_state.h>
#include <scrapcore/scene.h>

#define V scrap_v3
#define STILL V(0, 0, 0)
#define DEGREES(angle) ((float)(angle) * (SCRAP_PI / 180))

#define assert_at(vector, ex, ey, ez, tolerance)                                                             \
    do {                                                                                                     \
        assert_near((vector).x, ex, tolerance);                                                              \
        assert_near((vector).y, ey, tolerance);                                                              \
        assert_near((vector).z, ez, tolerance);                                                              \
    } while (0)

enum {
    IN_AIR = SCRAP_MOVEMENT_IN_AIR,
    GROUNDED = SCRAP_MOVEMENT_GROUNDED,
    WALL_TOUCH = SCRAP_MOVEMENT_WALL_TOUCH,
    JUMP = SCRAP_CHARACTER_JUMP,
    HOOK = SCRAP_CHARACTER_HOOK,
    REEL = SCRAP_CHARACTER_HOOK | SCRAP_CHARACTER_PULL
};

struct rig {
    scrap_sim *sim;
    scrap_scene *scene;
    scrap_characters *characters;
    scrap_character_id hero;
    scrap_character_def def;
    scrap_character_status now;
    scrap_vec3 hook_at;
    bool of_triangles; /* Blocks are meshes, not boxes. */
};

static inline scrap_result furnish_gym(rig *g) {
    scrap_scene_def scene = scrap_default_scene();
    assert_ok(scrap_scene_create(g->sim, &scene, &g->scene));
    scrap_space space = scrap_scene_space(g->scene);
    scrap_characters_def characters = scrap_default_characters();
    characters.space = &space;
    g->def = scrap_default_character();
    return scrap_characters_create(g->sim, &characters, &g->characters);
}

static inline rig *open_gym(bool of_triangles) {
    rig *g = open_rig(&(scenario){.rig_size = sizeof(rig), .create = furnish_gym}, 1);
    g->of_triangles = of_triangles;
    return g;
}

static inline scrap_mesh_id make_mesh(rig *g, const scrap_vec3 *vertices, uint32_t vertex_count,
                                      const uint32_t *indices, uint32_t triangle_count) {
    scrap_mesh_def def = scrap_default_mesh();
    def.vertices = vertices;
    def.vertex_count = vertex_count;
    def.indices = indices;
    def.triangle_count = triangle_count;
    scrap_mesh_id mesh;
    assert_ok(scrap_mesh_create(g->scene, &def, &mesh));
    return mesh;
}

static inline scrap_solid_id add_solid(rig *g, scrap_solid_def def) {
    scrap_solid_id solid;
    assert_ok(scrap_solid_create(g->scene, &def, &solid));
    return solid;
}

static inline scrap_solid_id add_mesh(rig *g, scrap_mesh_id mesh) {
    scrap_solid_def def = scrap_default_solid();
    def.type = SCRAP_SOLID_MESH;
    def.mesh = mesh;
    return add_solid(g, def);
}

static inline scrap_solid_def block_def(rig *g, scrap_vec3 low, scrap_vec3 high) {
    static const uint32_t faces[] = {0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 0, 1, 5, 0, 5, 4,
                                     2, 6, 7, 2, 7, 3, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6};
    scrap_solid_def def = scrap_default_solid();
    scrap_vec3 half = def.half_size = scrap_vec3_scale(scrap_vec3_sub(high, low), 0.5f), corners[8];
    def.pose.position = scrap_vec3_add(low, half);
    if (g->of_triangles) {
        for (int i = 0; i < 8; i++)
            corners[i] = V(i & 1 ? half.x : -half.x, i & 2 ? half.y : -half.y, i & 4 ? half.z : -half.z);
        def.type = SCRAP_SOLID_MESH;
        def.mesh = make_mesh(g, corners, 8, faces, 12);
    }
    return def;
}

static inline scrap_solid_id add_block(rig *g, scrap_vec3 low, scrap_vec3 high) {
    return add_solid(g, block_def(g, low, high));
}

static inline scrap_solid_id add_floor(rig *g) {
    return add_block(g, V(-200, -1, -200), V(200, 0, 200));
}

/* A large slab whose face goes through `point` and looks along `normal`. */
static inline scrap_solid_id add_slab(rig *g, scrap_vec3 point, scrap_vec3 normal) {
    scrap_solid_def def = block_def(g, V(-60, -1, -60), V(60, 1, 60));
    def.pose.position = scrap_vec3_sub(point, scrap_vec3_normalize(normal));
    def.pose.rotation = scrap_quat_between(V(0, 1, 0), normal);
    return add_solid(g, def);
}

static inline void look_at_hero(rig *g) {
    g->now = scrap_character_get_status(g->characters, g->hero);
}

static inline scrap_vec3 chest_of(const rig *g) {
    return scrap_vec3_add(g->now.position, V(0, g->def.height / 2, 0));
}

static inline void steer(rig *g, scrap_vec3 move, uint32_t buttons) {
    scrap_character_input input = scrap_default_character_input();
    input.move = move;
    input.buttons = buttons;
    input.hook_from = chest_of(g);
    input.hook_aim = scrap_vec3_sub(g->hook_at, input.hook_from);
    assert_ok(scrap_character_set_input(g->characters, g->hero, &input));
}

static inline void step_gym(rig *g) {
    assert_ok(scrap_sim_begin_tick(g->sim));
    assert_ok(scrap_scene_step(g->scene));
    assert_ok(scrap_characters_step(g->characters));
    assert_ok(scrap_sim_end_tick(g->sim));
    look_at_hero(g);
}

static inline void hold(rig *g, scrap_vec3 move, uint32_t buttons, int ticks) {
    for (int i = 0; i < ticks; i++) {
        steer(g, move, buttons);
        step_gym(g);
    }
}

/* Returns the ticks that it took. */
static inline int hold_until(rig *g, scrap_vec3 move, uint32_t buttons, uint32_t movement) {
    int ticks = 0;
    for (; g->now.movement != movement; ticks++) {
        assert_true(ticks < 1200);
        hold(g, move, buttons, 1);
    }
    return ticks;
}

static inline void enter(rig *g, scrap_vec3 position, scrap_vec3 velocity) {
    if (!SCRAP_ID_IS_NULL(g->hero))
        assert_ok(scrap_character_destroy(g->characters, g->hero));
    g->def.position = position;
    assert_ok(scrap_character_create(g->characters, &g->def, &g->hero));
    assert_ok(scrap_character_set_velocity(g->characters, g->hero, velocity));
    look_at_hero(g);
}

static inline void stand(rig *g, scrap_vec3 position) {
    enter(g, position, STILL);
    hold_until(g, STILL, 0, GROUNDED);
}

static inline float level_speed(const rig *g) {
    return scrap_vec3_length(V(g->now.velocity.x, 0, g->now.velocity.z));
}

/* The last tick's event of a kind, or one of kind 0. */
static inline scrap_character_event event_of(const rig *g, scrap_character_event_kind kind) {
    scrap_character_event event;
    for (uint32_t i = 0; scrap_characters_events(g->characters, i, &event, 1); i++)
        if (event.kind == (uint32_t)kind)
            return event;
    return (scrap_character_event){0};
}

/* A test with this set-up finds a gym in its state, and runs once with boxes and once with triangles. */
static inline int open_boxes(void **state) {
    *state = open_gym(false);
    return 0;
}

static inline int open_triangles(void **state) {
    *state = open_gym(true);
    return 0;
}

static inline int close_gym(void **state) {
    close_rig(*state);
    return 0;
}

#define IN_GYM(test) cmocka_unit_test_setup_teardown(test, open_boxes, close_gym)
#define IN_BOTH_GYMS(test)                                                                                   \
    IN_GYM(test), {                                                                                          \
#test "_of_triangles", test, open_triangles, close_gym, NULL                                         \
    }

#endif
