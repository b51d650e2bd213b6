/* What an agent of a crowd sees around it, and the index that finds its neighbours. */
#include "ai/crowd.h"

#include "base/hash.h"

enum {
    MAX_NEIGHBOURS = 48, /* Bounds the work in a heap of agents on one spot. */
    PATCH_CELLS = 8
};

#define NEAR 0.923879533f
#define HALF 0.707106781f
#define WIDE 0.382683432f

const scrap_vec2 sc_directions[SCRAP_CROWD_DIRECTIONS] = {
    {1, 0},        {NEAR, WIDE},  {HALF, HALF},  {WIDE, NEAR},   {0, 1},         {-WIDE, NEAR},
    {-HALF, HALF}, {-NEAR, WIDE}, {-1, 0},       {-NEAR, -WIDE}, {-HALF, -HALF}, {-WIDE, -NEAR},
    {0, -1},       {WIDE, -NEAR}, {HALF, -HALF}, {NEAR, -WIDE}};

static int32_t cell_of(const scrap_crowd *crowd, float coordinate) {
    return (int32_t)floorf(coordinate * crowd->cells_per_metre);
}

/* Cells side by side have buckets side by side. */
static uint32_t bucket_of(const scrap_crowd *crowd, int32_t column, int32_t row) {
    return ((uint32_t)column + (uint32_t)row * crowd->row_stride) & crowd->bucket_mask;
}

static uint32_t bucket_at(const scrap_crowd *crowd, scrap_vec2 at) {
    return bucket_of(crowd, cell_of(crowd, at.x), cell_of(crowd, at.y));
}

static void lay_out(scrap_crowd *crowd, uint32_t buckets) {
    float reach = 0.1f, radius = 0;
    scrap_aabb box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (uint32_t i = 0; i < crowd->present_count; i++) {
        const scrap_agent_def *def = &crowd->present[i]->def;
        reach = scrap_max(reach, def->radius + def->look_ahead);
        radius = scrap_max(radius, def->radius);
        box.min = v2(scrap_min(box.min.x, def->position.x), scrap_min(box.min.y, def->position.y));
        box.max = v2(scrap_max(box.max.x, def->position.x), scrap_max(box.max.y, def->position.y));
    }
    crowd->cells_per_metre = 1 / (reach + radius);
    crowd->bucket_mask = buckets - 1;
    /* Rows lie end to end if they fit. Otherwise the golden section spreads them over the buckets. */
    scrap_vec2 cells = v2_add_scaled(v2(2, 2), v2_sub(box.max, box.min), crowd->cells_per_metre);
    bool fits = cells.x * cells.y <= (float)buckets;
    crowd->row_stride = fits ? (uint32_t)cells.x : (uint32_t)(0.618034f * (float)buckets) | 1;
}

void sc_crowd_index(scrap_crowd *crowd) {
    uint32_t buckets = sc_bucket_count(crowd->present_count), *starts = crowd->bucket_starts;
    lay_out(crowd, buckets);
    crowd->patch.area = (scrap_aabb){{1, 1}, {0, 0}};
    memset(starts, 0, (buckets + 1) * sizeof *starts);
    for (uint32_t i = 0; i < crowd->present_count; i++)
        starts[bucket_at(crowd, crowd->present[i]->def.position)]++;
    for (uint32_t i = 0; i < buckets; i++)
        starts[i + 1] += starts[i];
    for (uint32_t i = crowd->present_count; i-- > 0;) {
        sc_member *member = crowd->present[i];
        scrap_vec2 at = member->def.position;
        crowd->neighbours[--starts[bucket_at(crowd, at)]] =
            (sc_neighbour){member, at, member->def.radius, member->serial, cell_of(crowd, at.y)};
    }
}

/* Two agents on one spot each take the other to be on the opposite side. */
static scrap_vec2 side_of_twin(uint32_t own, uint32_t other) {
    uint64_t pair = sc_mix64((uint64_t)own * other);
    return sc_directions[(pair + (own < other ? SCRAP_CROWD_DIRECTIONS / 2 : 0)) % SCRAP_CROWD_DIRECTIONS];
}

/* Lowers each gap to how far the agent can go that way before it touches the other. False if out of sight. */
static bool see_neighbour(const sc_member *member, const sc_neighbour *other, float look_ahead, float *gaps,
                          sc_view *view) {
    scrap_vec2 offset = v2_sub(other->position, member->def.position);
    float touch = member->def.radius + other->radius, square = v2_dot(offset, offset);
    if (square >= (touch + look_ahead) * (touch + look_ahead) || other->serial == member->serial)
        return false;
    float beyond = square - touch * touch;
    if (beyond < 0) {
        view->overlaps = true;
        scrap_vec2 towards =
            square > 1e-12f ? v2_normalize(offset) : side_of_twin(member->serial, other->serial);
        view->way_out = v2_sub(view->way_out, towards);
        for (uint32_t i = 0; i < SCRAP_CROWD_DIRECTIONS; i++)
            gaps[i] = v2_dot(sc_directions[i], towards) > 0.1f ? 0 : gaps[i];
        return true;
    }
    /* No branch, so that the compiler takes several directions at once. */
    for (uint32_t i = 0; i < SCRAP_CROWD_DIRECTIONS; i++) {
        float along = v2_dot(sc_directions[i], offset), depth = along * fabsf(along) - beyond;
        float gap = along - sqrtf(fabsf(depth));
        gaps[i] = scrap_min(gaps[i], gap + (depth > 0 ? 0 : 1e30f));
    }
    return true;
}

static void see_neighbours(const scrap_crowd *crowd, const sc_member *member, float look_ahead, float *gaps,
                           sc_view *view) {
    static const int32_t own_first[] = {0, -1, 1};
    int32_t column = cell_of(crowd, member->def.position.x), own_row = cell_of(crowd, member->def.position.y);
    uint32_t seen = 0;
    for (uint32_t cell = 0; cell < 9; cell++) {
        int32_t row = own_row + own_first[cell / 3];
        const uint32_t *start = &crowd->bucket_starts[bucket_of(crowd, column + own_first[cell % 3], row)];
        for (uint32_t i = start[0]; i < start[1] && seen < MAX_NEIGHBOURS; i++) {
            if (crowd->neighbours[i].row == row)
                seen += see_neighbour(member, &crowd->neighbours[i], look_ahead, gaps, view);
        }
    }
}

static void mind(sc_view *view, const float *gaps, float edge, float look_ahead, float weight) {
    for (uint32_t i = 0; i < SCRAP_CROWD_DIRECTIONS; i++) {
        float nearness = scrap_clamp(1 - (gaps[i] - edge) / look_ahead, 0, 1);
        view->dangers[i] = scrap_max(view->dangers[i], weight * nearness * nearness);
    }
}

/* Agents come cell by cell along a row, so one question to the world serves the next few. */
static bool see_walls(scrap_crowd *crowd, const scrap_agent_def *def, float reach, float *distances) {
    float cell = 1 / crowd->cells_per_metre;
    scrap_aabb needed = {v2_sub(def->position, v2(reach, reach)), v2_add(def->position, v2(reach, reach))};
    scrap_aabb wanted = {v2_sub(needed.min, v2(cell, cell)),
                         v2_add(needed.max, v2(PATCH_CELLS * cell, cell))};
    sc_patch_cover(&crowd->patch, &crowd->walls, needed, wanted);
    sc_walls walls = crowd->walls;
    walls.query.ignore = def->body;
    return sc_walls_feel(&walls, &crowd->patch, def->position, reach, sc_directions, SCRAP_CROWD_DIRECTIONS,
                         distances);
}

sc_view sc_crowd_look(scrap_crowd *crowd, const sc_member *member, float look_ahead) {
    const scrap_agent_def *def = &member->def;
    sc_view view = {0};
    float gaps[SCRAP_CROWD_DIRECTIONS];
    look_ahead = scrap_max(look_ahead, 1e-3f);
    if (def->neighbour_weight > 0) {
        for (uint32_t i = 0; i < SCRAP_CROWD_DIRECTIONS; i++)
            gaps[i] = look_ahead;
        see_neighbours(crowd, member, look_ahead, gaps, &view);
        mind(&view, gaps, 0, look_ahead, def->neighbour_weight);
    }
    view.near_wall = crowd->walls.world && see_walls(crowd, def, def->radius + look_ahead, gaps);
    if (view.near_wall)
        mind(&view, gaps, def->radius, look_ahead, def->wall_weight);
    return view;
}
