/* The props of a sector, from its seed. */
#include "parts.h"

#include <string.h>

/* No black hole lies within this many of the design's units of the station, on both axes. */
static const float black_hole_keep_out = 500 / SLING_UNITS_PER_METRE;
/* Nothing is scattered this close, so that the way to all three stations is open. */
static const float home_radius = 46;

static const sling_placed stations[] = {
    {SLING_PROP_STATION, {0, 0}, 0},
    {SLING_PROP_REPAIR_STATION, {-30, 15}, 0},
    {SLING_PROP_MERCHANT_STATION, {-30, -15}, 0},
};

typedef struct wall {
    uint32_t prop;
    scrap_vec2 centre, half;
} wall;

static const wall wreck_walls[] = {
    {SLING_PROP_WRECK_HAULER, {-8, 0}, {2.5f, 4.5f}}, {SLING_PROP_WRECK_HAULER, {2, 4.2f}, {8, 0.8f}},
    {SLING_PROP_WRECK_HAULER, {0, -4.2f}, {6, 0.8f}}, {SLING_PROP_WRECK_LINER, {-8.5f, 0}, {2.5f, 4}},
    {SLING_PROP_WRECK_LINER, {8, 0}, {3, 3.5f}},      {SLING_PROP_WRECK_LINER, {0, -4}, {7, 0.8f}},
    {SLING_PROP_WRECK_LINER, {-4.5f, 4}, {2, 0.8f}},
};

scrap_vec2 sling_wreck_opening(const sling_prop *prop) {
    if (prop->kind == SLING_PROP_WRECK_LINER)
        return scrap_vec2_from_angle(prop->angle + SCRAP_PI / 2);
    if (prop->kind == SLING_PROP_WRECK_HAULER || prop->kind == SLING_PROP_HOLLOW_ASTEROID)
        return scrap_vec2_from_angle(prop->angle);
    return scrap_v2(0, 0);
}

static void add_solid(sling_game *game, const sling_prop *prop, scrap_geometry geometry) {
    scrap_shape_def shape = scrap_default_shape();
    shape.geometry = geometry;
    shape.material.friction = 0.1f;
    shape.filter.category = prop->kind == SLING_PROP_PEG ? HITS_PEG : HITS_PROP;
    scrap_shape_create(game->world, prop->body, &shape, NULL);
}

static void add_shell(sling_game *game, const sling_prop *prop) {
    enum {
        SIDES = 14
    };
    static const float middle = 17, half_thickness = 3, half_mouth = 0.457f;
    float step = (SCRAP_TAU - 2 * half_mouth) / SIDES;
    for (uint32_t i = 0; i < SIDES; i++) {
        float angle = half_mouth + step * (float)i;
        add_solid(game, prop,
                  scrap_capsule(scrap_vec2_scale(scrap_vec2_from_angle(angle), middle),
                                scrap_vec2_scale(scrap_vec2_from_angle(angle + step), middle),
                                half_thickness));
    }
}

static void add_well(sling_game *game, const sling_prop *prop) {
    scrap_force_field_def well = scrap_default_force_field();
    well.type = SCRAP_FORCE_INVERSE_SQUARE;
    well.body = prop->body;
    well.radius = sling_prop_types[prop->kind].field;
    well.strength = 2600;
    well.softening = 3;
    well.layers = FEELS_GRAVITY;
    scrap_force_field_create(game->world, &well, NULL);
}

static void add_deposit_sensor(sling_game *game, const sling_prop *prop) {
    scrap_shape_def field = scrap_default_shape();
    field.geometry = scrap_circle(SLING_STATION_FIELD);
    field.flags = SCRAP_SHAPE_SENSOR;
    field.filter = (scrap_filter){HITS_SENSOR, HITS_SCRAP, 0};
    scrap_shape_create(game->world, prop->body, &field, &game->run->deposit_sensor);
}

static void add_shapes(sling_game *game, const sling_prop *prop) {
    switch (prop->kind) {
    case SLING_PROP_BLACK_HOLE:
        add_well(game, prop);
        break;
    case SLING_PROP_HOLLOW_ASTEROID:
        add_shell(game, prop);
        break;
    case SLING_PROP_WRECK_HAULER:
    case SLING_PROP_WRECK_LINER:
        for (const wall *w = wreck_walls; w < wreck_walls + sizeof wreck_walls / sizeof *w; w++)
            if (w->prop == prop->kind)
                add_solid(game, prop, scrap_geometry_moved(scrap_box(w->half.x, w->half.y), w->centre, 0));
        break;
    default:
        add_solid(game, prop, scrap_circle(sling_prop_types[prop->kind].radius));
    }
    if (prop->kind == SLING_PROP_STATION)
        add_deposit_sensor(game, prop);
}

static void add_prop(sling_game *game, sling_placed placed, uint32_t variant, uint32_t *sentries) {
    scrap_item_id id;
    if ((placed.kind == SLING_PROP_SENTRY && *sentries == SLING_MAX_SENTRIES) ||
        scrap_pool_add(game->props, &id))
        return;
    sling_prop *prop = scrap_pool_get(game->props, id);
    *prop = (sling_prop){.position = placed.position,
                         .angle = placed.angle,
                         .kind = placed.kind,
                         .variant = placed.kind == SLING_PROP_SENTRY ? (*sentries)++ : variant};
    scrap_body_def def = scrap_default_body();
    def.type = SCRAP_BODY_STATIC;
    /* Without the serial, which differs between a host and its clients. */
    def.user = sling_tag(TAG_PROP, (scrap_item_id){id.index, 0});
    def.position = placed.position;
    def.angle = placed.angle;
    scrap_body_create(game->world, &def, &prop->body);
    add_shapes(game, prop);

    const sling_prop_type *type = &sling_prop_types[placed.kind];
    if (placed.kind == SLING_PROP_BLACK_HOLE) {
        scrap_sectors_keep_out_circle(game->sectors, placed.position, type->field, AREA_WELL);
        scrap_sectors_keep_out_circle(game->sectors, placed.position, 12, AREA_SOLID);
    } else {
        scrap_sectors_keep_out_circle(game->sectors, placed.position, scrap_max(type->radius, type->field),
                                      AREA_SOLID);
    }
}

static void scatter_props(sling_game *game, uint32_t kind, uint32_t *sentries) {
    sling_range range = sling_biome_types[game->run->sector.biome].props[kind];
    const sling_prop_type *type = &sling_prop_types[kind];
    bool large = type->radius > 10;
    scrap_placement_def def = scrap_default_placement();
    def.min_radius = scrap_max(type->radius, type->field);
    def.gap = large ? 14 : 7;
    def.min_distance = kind == SLING_PROP_SENTRY ? 80 : 0;
    def.max_distance = large || kind == SLING_PROP_BLACK_HOLE ? 140 : 185;
    def.layers = 0;
    def.avoids = AREA_SOLID | AREA_HOME | (large || kind == SLING_PROP_BLACK_HOLE ? AREA_WELL : 0);

    scrap_rng rng = scrap_rng_fork(scrap_rng_make(game->run->sector.seed), kind);
    for (int32_t left = scrap_rng_int(&rng, range.min, range.max); left > 0; left--) {
        scrap_sector_spot spot;
        if (scrap_sectors_place(game->sectors, &def, &spot, 1))
            add_prop(game, (sling_placed){kind, spot.position, spot.angle}, (uint32_t)spot.seed, sentries);
    }
}

void sling_build_scenery(sling_game *game) {
    /* The largest first, while there is room. */
    static const uint32_t order[] = {
        SLING_PROP_BLACK_HOLE,     SLING_PROP_HOLLOW_ASTEROID, SLING_PROP_WRECK_HAULER,
        SLING_PROP_WRECK_LINER,    SLING_PROP_SENTRY,          SLING_PROP_ASTEROID_HUGE,
        SLING_PROP_ASTEROID_LARGE, SLING_PROP_ASTEROID_MEDIUM, SLING_PROP_ASTEROID_SMALL};
    sling_run *run = game->run;
    if (memcmp(&run->built, &run->sector, sizeof run->built) == 0)
        return;
    run->built = run->sector;
    for (scrap_item_id id = {0}; scrap_pool_next(game->props, &id);)
        scrap_body_destroy(game->world, ((const sling_prop *)scrap_pool_get(game->props, id))->body);
    scrap_pool_clear(game->props);

    scrap_sectors_set(game->sectors, run->sector.number, run->sector.biome, run->sector.seed);
    scrap_aabb no_black_holes = {{-black_hole_keep_out, -black_hole_keep_out},
                                 {black_hole_keep_out, black_hole_keep_out}};
    scrap_sectors_keep_out_box(game->sectors, no_black_holes, AREA_HOME);
    scrap_sectors_keep_out_circle(game->sectors, scrap_v2(0, 0), home_radius, AREA_HOME);

    uint32_t sentries = 0;
    for (size_t i = 0; i < sizeof stations / sizeof *stations; i++)
        add_prop(game, stations[i], 0, &sentries);
    const sling_scene *scene = sling_scene_of(&run->sector);
    if (scene) {
        for (uint32_t i = 0; i < scene->prop_count; i++)
            add_prop(game, scene->props[i], i, &sentries);
        scrap_sectors_keep_out_circle(game->sectors, scene->start, 24, AREA_SOLID);
    }
    for (size_t i = 0; i < sizeof order / sizeof *order; i++)
        scatter_props(game, order[i], &sentries);
}
