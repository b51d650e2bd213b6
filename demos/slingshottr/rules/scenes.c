/* Set pieces: an ordinary sector with one feature put in front of the ship, and no raids or random events. */
#include "parts.h"

#include <math.h>

#define LIST(member, count, ...)                                                                             \
    .member = (const sling_placed[]){__VA_ARGS__},                                                           \
    .count = sizeof((const sling_placed[]){__VA_ARGS__}) / sizeof(sling_placed)
#define PROPS(...) LIST(props, prop_count, __VA_ARGS__)
#define ACTORS(...) LIST(actors, actor_count, __VA_ARGS__)
#define SCRAP(...) LIST(scrap, scrap_count, __VA_ARGS__)

static void fill_wallets(sling_game *game) {
    scrap_shop_credit_all(game->shop, 120);
}

/* Scrap in the well starts on a circular orbit, which its drag then winds in. */
static void start_orbits(sling_game *game) {
    scrap_vec2 hole = sling_find_prop(game, SLING_PROP_BLACK_HOLE)->position;
    for (scrap_item_id id = {0}; scrap_pool_next(game->scrap, &id);) {
        scrap_body_id body = ((const sling_scrap *)scrap_pool_get(game->scrap, id))->body;
        scrap_vec2 at = sling_where(game, body), outwards = scrap_vec2_sub(at, hole);
        float pull = scrap_vec2_length(scrap_world_acceleration_at(game->world, at, FEELS_GRAVITY));
        if (pull > 0)
            scrap_body_set_velocity(
                game->world, body,
                scrap_vec2_scale(scrap_vec2_perp(outwards), sqrtf(pull / scrap_vec2_length(outwards))));
    }
}

const char *const sling_scene_names[SLING_SCENE_COUNT] = {
    "tow",  "black-hole", "asteroid-field", "wreck",      "pirate",  "cutter", "crab",
    "shop", "spacewalk",  "quasar",         "ghost-ship", "meteors", "whales", "ropes"};

// clang-format off
static const sling_scene scenes[SLING_SCENE_COUNT] = {
    {.sector = 3, .start = {26, -2},
     SCRAP({SLING_SCRAP_CRATE, {38, 4}, 0.3f}, {SLING_SCRAP_BARREL, {46, -9}, 1},
           {SLING_SCRAP_GIRDER, {50, 9}, 2})},
    {.sector = 3, .start = {57, 0}, .dress = start_orbits,
     PROPS({SLING_PROP_BLACK_HOLE, {87, -2}, 0}),
     SCRAP({SLING_SCRAP_CRATE, {74, 16}, 0.3f}, {SLING_SCRAP_BARREL, {68, -12}, 1},
           {SLING_SCRAP_CRATE, {104, 18}, 2})},
    {.sector = 4, .biome = SLING_BIOME_ASTEROID_FIELD, .start = {75, 0},
     PROPS({SLING_PROP_SENTRY, {96, 2}, 0}, {SLING_PROP_ASTEROID_HUGE, {56, 12}, 1},
           {SLING_PROP_ASTEROID_LARGE, {88, -11}, 2}, {SLING_PROP_ASTEROID_MEDIUM, {66, -11}, 3},
           {SLING_PROP_ASTEROID_MEDIUM, {79, 13}, 4}, {SLING_PROP_ASTEROID_SMALL, {52, -7}, 5},
           {SLING_PROP_ASTEROID_SMALL, {101, -9}, 6}),
     SCRAP({SLING_SCRAP_GEAR, {84, 8}, 0})},
    {.sector = 6, .start = {76, 0},
     PROPS({SLING_PROP_HOLLOW_ASTEROID, {101, 0}, SCRAP_PI}, {SLING_PROP_WRECK_LINER, {60, -12}, 0.1f})},
    {.sector = 3, .start = {55, 0},
     ACTORS({SLING_ACTOR_PIRATE, {92, 10}, SCRAP_PI}, {SLING_ACTOR_FREIGHTER, {40, -10}, 0})},
    {.sector = 3, .start = {-52, 22},
     ACTORS({SLING_ACTOR_CUTTER, {-56, 24}, 0}, {SLING_ACTOR_CUTTER, {-70, 12}, 0},
            {SLING_ACTOR_CUTTER, {-66, 33}, 0})},
    {.sector = 3, .biome = SLING_BIOME_AMETHYST_NEBULA, .start = {55, 0},
     ACTORS({SLING_ACTOR_CRAB, {76, 6}, SCRAP_PI}, {SLING_ACTOR_CRAB, {29, -13}, 1})},
    {.sector = 5, .start = {-23, -16}, .dress = fill_wallets},
    {.sector = 5, .start = {20, 0}, .event = 1 + SLING_EVENT_SPACEWALK,
     SCRAP({SLING_SCRAP_BARREL, {29, 7}, 0})},
    {.sector = 5, .start = {20, 0}, .event = 1 + SLING_EVENT_QUASAR},
    {.sector = 8, .start = {16, 0}, .event = 1 + SLING_EVENT_GHOST_SHIP},
    {.sector = 5, .start = {20, 0}, .event = 1 + SLING_EVENT_METEORS},
    {.sector = 5, .start = {20, 0}, .event = 1 + SLING_EVENT_WHALES},
    {.sector = 9, .start = {64, 1}, .dress = sling_rig_ropes,
     PROPS({SLING_PROP_PEG, {41, 11}, 0}, {SLING_PROP_PEG, {41, -11}, 0}, {SLING_PROP_PEG, {55, -7}, 0},
           {SLING_PROP_PEG, {83, 0}, 0}, {SLING_PROP_PEG, {86, -4}, 0}, {SLING_PROP_PEG, {69, -8}, 0}),
     SCRAP({SLING_SCRAP_GEAR, {73, -12}, 0})},
};
// clang-format on

const sling_scene *sling_scene_of(const sling_sector *sector) {
    return sector->scene && sector->scene <= SLING_SCENE_COUNT ? &scenes[sector->scene - 1] : NULL;
}

bool sling_has_ropes(const sling_game *game) {
    const sling_scene *scene = sling_scene_of(&game->run->sector);
    return scene && scene->dress == sling_rig_ropes;
}
