#include <scrapcore/sectors.h>

#include "base/draw.h"
#include "base/vec2.h"
#include "rules/parts.h"

enum {
    TRIES_PER_SPOT = 512
};

/* A box grown by a radius. A circle's box is a point. */
typedef struct area {
    scrap_aabb box;
    float radius;
    uint32_t layers, is_spot;
} area;

typedef struct sector_state {
    scrap_rng voyage; /* Draws biomes and seeds. */
    scrap_rng layout; /* Draws spots, and starts afresh from each sector's seed. */
    uint64_t seed;
    uint32_t number, biome;
} sector_state;

struct scrap_sectors {
    scrap_sim *sim;
    scrap_sectors_def def;
    float *odds; /* Scratch, one for each biome. */
    sector_state *state;
    scrap_pool *areas;
};

static const scrap_sectors_def default_def = {
    .opening_sectors = 1, .bounds = {{-100, -100}, {100, 100}}, .max_areas = 1024};
static const scrap_placement_def default_placement = {
    .min_count = 1, .min_radius = 1, .layers = 1, .avoids = UINT32_MAX};

static const scrap_field sector_fields[] = {
    SCRAP_FIELD(sector_state, voyage, SCRAP_FIELD_U64), SCRAP_FIELD(sector_state, layout, SCRAP_FIELD_U64),
    SCRAP_FIELD(sector_state, seed, SCRAP_FIELD_U64),   SCRAP_FIELD(sector_state, number, SCRAP_FIELD_U32),
    SCRAP_FIELD(sector_state, biome, SCRAP_FIELD_U32),
};

static const scrap_field area_fields[] = {
    SCRAP_FIELD(area, box, SCRAP_FIELD_F32),
    SCRAP_FIELD(area, radius, SCRAP_FIELD_F32),
    SCRAP_FIELD(area, layers, SCRAP_FIELD_U32),
    SCRAP_FIELD(area, is_spot, SCRAP_FIELD_U32),
};

void scrap_sectors_def_init(scrap_sectors_def *def, size_t size) {
    sc_def_init(def, size, &default_def, sizeof default_def);
}

void scrap_placement_def_init(scrap_placement_def *def, size_t size) {
    sc_def_init(def, size, &default_placement, sizeof default_placement);
}

static bool is_box(scrap_aabb box) {
    return sc_in_world(box.min) && sc_in_world(box.max) && box.min.x <= box.max.x && box.min.y <= box.max.y;
}

static scrap_result build_sectors(scrap_sim *sim, scrap_sectors_def *def, scrap_sectors **made) {
    scrap_result result;
    sc_table table = {"biomes", def->biomes, def->biome_count, 0, def->biome_size};
    def->biomes = sc_table_own(sim, table, sizeof *def->biomes, &result);
    if (!def->biomes)
        return result;
    sc_setup_mix(sim, def->biomes, def->biome_count * sizeof *def->biomes);
    sc_setup_mix(sim, &def->opening_sectors, sizeof def->opening_sectors);
    sc_setup_mix(sim, &def->bounds, sizeof def->bounds);
    scrap_sectors *sectors = sc_own(sim, sizeof *sectors);
    float *odds = sectors ? sc_own(sim, def->biome_count * sizeof *odds) : NULL;
    if (!odds)
        return SCRAP_ERROR_MEMORY;
    *sectors = (scrap_sectors){.sim = sim, .def = *def, .odds = odds};
    scrap_state_def sector = SCRAP_STATE_DEF("sector", sector_state, sector_fields);
    scrap_state_def areas = SCRAP_STATE_DEF("areas", area, area_fields);
    void *block;
    SC_TRY(scrap_block_create(sim, &sector, &block));
    SC_TRY(scrap_pool_create(sim, &areas, def->max_areas, &sectors->areas));
    sectors->state = block;
    *sectors->state = (sector_state){.voyage = sc_system_rng(sim), .layout = scrap_rng_make(0)};
    *made = sectors;
    return SCRAP_OK;
}

scrap_result scrap_sectors_create(scrap_sim *sim, const scrap_sectors_def *def, scrap_sectors **sectors) {
    scrap_sectors_def own = default_def;
    SC_CREATE_BEGIN(sim, def, &own, sectors);
    SC_REQUIRE(sim, is_box(own.bounds), "bounds must lie within 1e6, with min not above max.");
    sc_setup mark = sc_setup_begin(sim);
    return sc_setup_end(sim, mark, build_sectors(sim, &own, sectors));
}

scrap_result scrap_sectors_enter(scrap_sectors *sectors, uint32_t number) {
    SC_REQUIRE_SYSTEM(sectors);
    const scrap_sectors_def *def = &sectors->def;
    for (uint32_t i = 0; i < def->biome_count; i++) {
        bool open = number > def->opening_sectors && number >= def->biomes[i].first_sector;
        sectors->odds[i] = open ? (float)def->biomes[i].weight : 0;
    }
    uint32_t biome = scrap_rng_weighted(&sectors->state->voyage, sectors->odds, def->biome_count);
    uint64_t seed = scrap_rng_u64(&sectors->state->voyage);
    return scrap_sectors_set(sectors, number, biome < def->biome_count ? biome : 0, seed);
}

scrap_result scrap_sectors_set(scrap_sectors *sectors, uint32_t number, uint32_t biome, uint64_t seed) {
    SC_REQUIRE_SYSTEM(sectors);
    SC_REQUIRE_ROW(sectors->sim, biome, sc_max_u32(sectors->def.biome_count, 1));
    /* A fork, so that scenery which the caller draws from the seed itself is unrelated. */
    scrap_rng layout = scrap_rng_fork(scrap_rng_make(seed), UINT64_MAX);
    *sectors->state = (sector_state){sectors->state->voyage, layout, seed, number, biome};
    scrap_pool_clear(sectors->areas);
    return SCRAP_OK;
}

void scrap_sectors_get_status_sized(const scrap_sectors *sectors, scrap_sectors_status *status, size_t size) {
    scrap_sectors_status own = {0};
    if (sectors)
        own = (scrap_sectors_status){sectors->state->number, sectors->state->biome, sectors->state->seed,
                                     sectors->def.bounds};
    if (status)
        sc_copy_out(status, size, &own, sizeof own);
}

static scrap_result remember(scrap_sectors *sectors, area taken) {
    scrap_item_id id;
    SC_TRY(scrap_pool_add(sectors->areas, &id));
    *(area *)scrap_pool_get(sectors->areas, id) = taken;
    return SCRAP_OK;
}

scrap_result scrap_sectors_keep_out_box(scrap_sectors *sectors, scrap_aabb box, uint32_t layers) {
    SC_REQUIRE_SYSTEM(sectors);
    SC_REQUIRE(sectors->sim, is_box(box), "box must lie within 1e6, with min not above max.");
    return remember(sectors, (area){.box = box, .layers = layers});
}

scrap_result scrap_sectors_keep_out_circle(scrap_sectors *sectors, scrap_vec2 center, float radius,
                                           uint32_t layers) {
    SC_REQUIRE_SYSTEM(sectors);
    SC_REQUIRE(sectors->sim, sc_in_world(center) && sc_within(radius, 0, SCRAP_MAX_DISTANCE),
               "center must lie within 1e6, and radius be 0 to 1e6.");
    return remember(sectors, (area){.box = {center, center}, .radius = radius, .layers = layers});
}

static scrap_result read_placement(const scrap_sim *sim, const scrap_placement_def *def,
                                   scrap_placement_def *own) {
    SC_TRY(SC_DEF_READ(sim, def, own));
    SC_REQUIRE_RANGE(sim, own, min_radius, 0, SCRAP_MAX_DISTANCE);
    SC_REQUIRE_RANGE(sim, own, max_radius, 0, SCRAP_MAX_DISTANCE);
    SC_REQUIRE_RANGE(sim, own, gap, 0, SCRAP_MAX_DISTANCE);
    SC_REQUIRE_RANGE(sim, own, min_distance, 0, SCRAP_MAX_DISTANCE);
    if (own->max_distance != 0)
        SC_REQUIRE_RANGE(sim, own, max_distance, own->min_distance, SCRAP_MAX_DISTANCE);
    SC_REQUIRE(sim, sc_in_world(own->center), "center must lie within 1e6.");
    return SCRAP_OK;
}

static bool is_clear(const scrap_sectors *sectors, scrap_vec2 at, float clearance, uint32_t avoids) {
    for (scrap_item_id id = {0}; scrap_pool_next(sectors->areas, &id);) {
        const area *other = scrap_pool_get(sectors->areas, id);
        if (!(other->layers & avoids))
            continue;
        scrap_vec2 nearest = v2(scrap_clamp(at.x, other->box.min.x, other->box.max.x),
                                scrap_clamp(at.y, other->box.min.y, other->box.max.y));
        if (v2_distance(at, nearest) <= other->radius + clearance)
            return false;
    }
    return true;
}

/* Draws a point from the smaller of the ring and the box, and says whether it lies in both. */
static bool draw_point(scrap_rng *rng, const scrap_placement_def *def, scrap_aabb box, scrap_vec2 *at) {
    float inner = def->min_distance, outer = def->max_distance;
    scrap_vec2 size = v2_sub(box.max, box.min);
    if (outer > 0 && SCRAP_PI * (outer * outer - inner * inner) < size.x * size.y) {
        *at = v2_add(def->center, scrap_rng_in_ring(rng, inner, outer));
        return scrap_aabb_contains(box, *at);
    }
    at->x = scrap_rng_range(rng, box.min.x, box.max.x);
    at->y = scrap_rng_range(rng, box.min.y, box.max.y);
    float distance = v2_distance(*at, def->center);
    return scrap_aabb_contains(box, *at) && distance >= inner && (outer == 0 || distance <= outer);
}

static bool find_spot(const scrap_sectors *sectors, const scrap_placement_def *def, scrap_sector_spot *spot) {
    scrap_rng *rng = &sectors->state->layout;
    for (int i = 0; i < TRIES_PER_SPOT; i++) {
        /* One radius is kept for half the tries, or a crowded sector would get only small spots. */
        if (i == 0 || i >= TRIES_PER_SPOT / 2)
            spot->radius = scrap_rng_range(rng, def->min_radius, def->max_radius);
        scrap_vec2 margin = v2(spot->radius, spot->radius);
        scrap_aabb room = {v2_add(sectors->def.bounds.min, margin), v2_sub(sectors->def.bounds.max, margin)};
        if (draw_point(rng, def, room, &spot->position) &&
            is_clear(sectors, spot->position, spot->radius + def->gap, def->avoids)) {
            spot->angle = scrap_rng_range(rng, -SCRAP_PI, SCRAP_PI);
            spot->seed = scrap_rng_u64(rng);
            return true;
        }
    }
    return false;
}

uint32_t scrap_sectors_place_sized(scrap_sectors *sectors, const scrap_placement_def *def,
                                   scrap_sector_spot *spots, uint32_t capacity, size_t spot_size) {
    scrap_placement_def own = default_placement;
    if (!sectors || read_placement(sectors->sim, def, &own) != SCRAP_OK)
        return 0;
    if (!spots && capacity > 0) {
        sc_log(sectors->sim, SCRAP_ERROR_ARGUMENT, "scrap_sectors_place", "spots is NULL.");
        return 0;
    }
    uint32_t choices = own.max_count > own.min_count ? own.max_count - own.min_count : 0;
    uint32_t extra = scrap_rng_below(&sectors->state->layout, choices + (choices < UINT32_MAX));
    uint32_t wanted = sc_min_u32(own.min_count + extra, capacity);
    for (uint32_t placed = 0; placed < wanted; placed++) {
        scrap_sector_spot spot = {0};
        if (!find_spot(sectors, &own, &spot)) {
            sc_log(sectors->sim, SCRAP_ERROR_NOT_FOUND, "scrap_sectors_place",
                   "found room for only %u of %u spots.", placed, wanted);
            return placed;
        }
        area taken = {{spot.position, spot.position}, spot.radius, own.layers, true};
        if (own.layers != 0 && remember(sectors, taken) != SCRAP_OK)
            return placed;
        sc_copy_out((char *)spots + placed * spot_size, spot_size, &spot, sizeof spot);
    }
    return wanted;
}

scrap_result scrap_sectors_draw(const scrap_sectors *sectors, const scrap_draw *draw) {
    const uint32_t bounds_color = 0xB0B0B0FF, spot_color = 0x60C080FF, keep_out_color = 0xE06050FF;
    SC_REQUIRE_SYSTEM(sectors);
    scrap_draw own;
    SC_TRY(sc_draw_read(sectors->sim, draw, &own));
    if (!(own.flags & SCRAP_DRAW_BOUNDS))
        return SCRAP_OK;
    sc_draw_box(&own, sectors->def.bounds, bounds_color);
    for (scrap_item_id id = {0}; scrap_pool_next(sectors->areas, &id);) {
        const area *taken = scrap_pool_get(sectors->areas, id);
        uint32_t color = taken->is_spot ? spot_color : keep_out_color;
        if (taken->radius > 0)
            sc_draw_circle(&own, taken->box.min, taken->radius, color);
        else
            sc_draw_box(&own, taken->box, color);
    }
    return SCRAP_OK;
}
