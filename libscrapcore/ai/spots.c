#include "ai/agent.h"
#include "ai/walls.h"

#include <scrapcore/grid.h>
#include <scrapcore/spots.h>

enum {
    LATTICE = 32,
    /* Odd, so that the sweep meets every point; near the golden section, so that it spreads at once. */
    LATTICE_STRIDE = 633
};

static const scrap_ring_def default_ring = {.count = 12, .radius = 1.5f};

void scrap_ring_def_init(scrap_ring_def *def, size_t size) {
    sc_def_init(def, size, &default_ring, sizeof default_ring);
}

static scrap_result read_ring(const scrap_sim *sim, const scrap_ring_def *def, scrap_ring_def *into) {
    *into = default_ring;
    SC_TRY(SC_DEF_READ(sim, def, into));
    SC_REQUIRE_AMOUNT(sim, into, radius);
    SC_REQUIRE(sim, into->count >= 1 && into->count <= 1024, "count is %u; it must be 1 to 1024.",
               into->count);
    return SCRAP_OK;
}

static const scrap_spawn_def default_spawn = {.tries = 32, .area = {{-10, -10}, {10, 10}}, .distance = 2};

void scrap_spawn_def_init(scrap_spawn_def *def, size_t size) {
    sc_def_init(def, size, &default_spawn, sizeof default_spawn);
}

static scrap_result read_spawn(const scrap_sim *sim, const scrap_spawn_def *def, scrap_spawn_def *into) {
    *into = default_spawn;
    SC_TRY(SC_DEF_READ(sim, def, into));
    SC_REQUIRE_AMOUNT(sim, into, distance);
    SC_REQUIRE(sim, into->tries <= 10000, "tries is %u; it must be 0 to 10000.", into->tries);
    scrap_aabb area = into->area;
    SC_REQUIRE(sim,
               sc_within(area.min.x, -SCRAP_MAX_DISTANCE, area.max.x) && area.max.x <= SCRAP_MAX_DISTANCE &&
                   sc_within(area.min.y, -SCRAP_MAX_DISTANCE, area.max.y) && area.max.y <= SCRAP_MAX_DISTANCE,
               "area must be finite and within 1e6, with its min not beyond its max.");
    return SCRAP_OK;
}

static bool is_free(const scrap_senses *senses, scrap_vec2 point) {
    sc_walls walls = sc_sensed_walls(senses);
    return (!senses->grid || scrap_grid_cost(senses->grid, scrap_grid_cell_at(senses->grid, point))) &&
           !sc_walls_touch(&walls, scrap_circle(senses->radius), point);
}

/* Writes the point of this number, counted from the agent's own side. True if it is free. */
static bool ring_point(const scrap_senses *senses, const scrap_ring_def *ring, scrap_vec2 center,
                       uint32_t number, scrap_vec2 *point) {
    uint32_t steps = (number + 1) / 2;
    float turn = (number % 2 ? SCRAP_TAU : -SCRAP_TAU) * (float)steps / (float)ring->count;
    scrap_vec2 way = scrap_vec2_from_angle(scrap_vec2_angle(v2_sub(senses->position, center)) + turn);
    *point = v2_add_scaled(center, way, ring->radius);
    sc_walls walls = sc_sensed_walls(senses);
    return is_free(senses, *point) && !sc_walls_between(&walls, center, *point);
}

scrap_result scrap_ring_point(const scrap_sim *sim, const scrap_ring_def *def, const scrap_senses *senses,
                              scrap_vec2 center, scrap_vec2 *point) {
    sc_agent agent;
    scrap_ring_def kind;
    SC_TRY(sc_agent_begin(&agent, sim, senses));
    SC_TRY(read_ring(sim, def, &kind));
    SC_REQUIRE(sim, point && sc_finite2(center), "point is NULL, or center is not finite.");
    for (uint32_t i = 0; i < kind.count; i++) {
        scrap_vec2 candidate;
        if (ring_point(&agent.senses, &kind, center, i, &candidate)) {
            *point = candidate;
            return SCRAP_OK;
        }
    }
    return SC_FAIL(sim, SCRAP_ERROR_NOT_FOUND, "none of the ring's %u points is free.", kind.count);
}

scrap_result scrap_ring_draw(const scrap_sim *sim, const scrap_ring_def *def, const scrap_senses *senses,
                             scrap_vec2 center, const scrap_draw *draw) {
    const uint32_t free_color = 0x40E060FF, taken_color = 0xF04040FF;
    sc_agent agent;
    scrap_ring_def kind;
    SC_TRY(sc_agent_begin(&agent, sim, senses));
    SC_TRY(read_ring(sim, def, &kind));
    SC_REQUIRE(sim, sc_finite2(center), "center is not finite.");
    scrap_draw pen;
    SC_TRY(sc_draw_read(sim, draw, &pen));
    for (uint32_t i = 0; i < kind.count && (pen.flags & SCRAP_DRAW_AI); i++) {
        scrap_vec2 point;
        bool open = ring_point(&agent.senses, &kind, center, i, &point);
        sc_draw_circle(&pen, point, kind.radius / 12, open ? free_color : taken_color);
    }
    return SCRAP_OK;
}

static bool is_apart(const scrap_senses *senses, scrap_vec2 point, float distance) {
    for (uint32_t i = 0; i < senses->target_count; i++) {
        const scrap_target *target = &senses->targets[i];
        if (v2_distance(point, target->position) - target->radius - senses->radius <
            distance + target->priority)
            return false;
    }
    return true;
}

/* Random points, and then every point of the lattice from a random one on. */
static scrap_vec2 spawn_candidate(const scrap_spawn_def *def, scrap_rng *random, uint32_t number,
                                  uint32_t first) {
    scrap_vec2 share;
    if (number < def->tries) {
        share.x = scrap_rng_float(random);
        share.y = scrap_rng_float(random);
    } else {
        uint32_t place = first + number * LATTICE_STRIDE, row = place / LATTICE % LATTICE;
        share = v2((float)(place % LATTICE) / (LATTICE - 1), (float)row / (LATTICE - 1));
    }
    return v2(scrap_lerp(def->area.min.x, def->area.max.x, share.x),
              scrap_lerp(def->area.min.y, def->area.max.y, share.y));
}

scrap_result scrap_spawn_point(const scrap_sim *sim, const scrap_spawn_def *def, const scrap_senses *senses,
                               scrap_vec2 *point) {
    sc_agent agent;
    scrap_spawn_def kind;
    SC_TRY(sc_agent_begin(&agent, sim, senses));
    SC_TRY(read_spawn(sim, def, &kind));
    SC_REQUIRE(sim, point && agent.senses.rng, "point or the senses' rng is NULL.");
    scrap_rng random = *agent.senses.rng;
    uint32_t first = scrap_rng_u32(&random);
    for (uint32_t i = 0; i < kind.tries + LATTICE * LATTICE; i++) {
        scrap_vec2 candidate = spawn_candidate(&kind, &random, i, first);
        if (is_apart(&agent.senses, candidate, kind.distance) && is_free(&agent.senses, candidate)) {
            *agent.senses.rng = random;
            *point = candidate;
            return SCRAP_OK;
        }
    }
    return SC_FAIL(sim, SCRAP_ERROR_NOT_FOUND, "no point of the area is free and %g m from every target.",
                   (double)kind.distance);
}
