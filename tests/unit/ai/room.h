/* A world of walls, with one agent and a few targets in it that move by plain integration. */
#ifndef TESTS_AI_ROOM_H
#define TESTS_AI_ROOM_H

#include "../rules/harness.h"

#include <scrapcore/scrapcore.h>

struct rig {
    scrap_sim *sim;
    scrap_world *world;
    scrap_grid *grid;
    scrap_crowd *crowd;
    void *block;
    scrap_target targets[4];
    scrap_senses senses;
    scrap_intent intent;
};

static inline void add_world(rig *r) {
    scrap_world_def def = scrap_default_world();
    def.gravity = scrap_v2(0, 0);
    def.max_bodies = def.max_shapes = 128;
    assert_ok(scrap_world_create(r->sim, &def, &r->world));
    r->senses = scrap_default_senses();
    r->senses.targets = r->targets;
    r->senses.rng = scrap_sim_rng(r->sim, 0);
    r->senses.world = r->world;
}

static inline int open_room(void **state) {
    const scenario plan = {.rig_size = sizeof(rig), .prepare = add_world};
    *state = prepare_rig(&plan, scrap_default_sim());
    return 0;
}

static inline int close_room(void **state) {
    close_rig(*state);
    return 0;
}

#define room_test(test) cmocka_unit_test_setup_teardown(test, open_room, close_room)

static inline scrap_body_id add_body(rig *r, scrap_body_type type, scrap_vec2 at, scrap_geometry geometry,
                                     uint32_t category) {
    scrap_body_def def = scrap_default_body();
    def.type = type;
    def.position = at;
    scrap_body_id body;
    assert_ok(scrap_body_create(r->world, &def, &body));
    scrap_shape_def shape = scrap_default_shape();
    shape.geometry = geometry;
    shape.filter.category = category;
    assert_ok(scrap_shape_create(r->world, body, &shape, NULL));
    return body;
}

static inline scrap_body_id add_wall(rig *r, float left, float bottom, float right, float top) {
    return add_body(r, SCRAP_BODY_STATIC, scrap_v2((left + right) / 2, (bottom + top) / 2),
                    scrap_box((right - left) / 2, (top - bottom) / 2), 1);
}

/* Walls about the square that reaches `half` from the origin. */
static inline void enclose(rig *r, float half) {
    add_wall(r, -half - 1, -half - 1, half + 1, -half);
    add_wall(r, -half - 1, half, half + 1, half + 1);
    add_wall(r, -half - 1, -half, -half, half);
    add_wall(r, half, -half, half + 1, half);
}

/* Half-metre cells, to 16 m from the origin. */
static inline void add_grid(rig *r) {
    scrap_grid_def def = scrap_default_grid();
    def.cell_size = 0.5f;
    def.origin = scrap_v2(-16, -16);
    def.world = r->world;
    assert_ok(scrap_grid_create(r->sim, &def, &r->grid));
    r->senses.grid = r->grid;
}

static inline scrap_target *put_target(rig *r, float x, float y, float radius) {
    scrap_target *target = &r->targets[r->senses.target_count++];
    *target = (scrap_target){.id = 10 * r->senses.target_count, .radius = radius, .position = {x, y}};
    return target;
}

static inline float wall_distance(rig *r, scrap_vec2 at) {
    scrap_query_def walls = scrap_default_query();
    walls.flags = SCRAP_QUERY_STATIC_ONLY;
    scrap_hit hit;
    return scrap_world_nearest(r->world, &walls, at, 100, &hit) ? hit.distance : 100;
}

#define assert_at(point, expected_x, expected_y, tolerance)                                                  \
    assert_near(scrap_vec2_distance(point, scrap_v2(expected_x, expected_y)), 0, tolerance)

/* Counts the lines that are drawn, and those of each of the two strong hues. */
typedef struct sketch {
    uint32_t lines, green, red;
} sketch;

static inline void sketch_line(void *user, scrap_vec2 from, scrap_vec2 to, uint32_t color) {
    sketch *drawn = user;
    assert_true(isfinite(from.x + from.y + to.x + to.y));
    uint32_t red = color >> 24, green = color >> 16 & 255;
    drawn->lines++;
    drawn->green += green > 2 * red;
    drawn->red += red > 2 * green;
}

static inline scrap_draw pen_for(sketch *drawn) {
    scrap_draw draw = scrap_default_draw();
    *drawn = (sketch){0};
    draw.user = drawn;
    draw.line = sketch_line;
    return draw;
}

#endif
