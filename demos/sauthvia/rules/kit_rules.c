/* The scenes, and the rules as the kit calls them. */
#include "parts.h"

#include <string.h>

const char *const wick_scene_names[WICK_SCENE_COUNT] = {"formation", "charge",   "towers",
                                                        "draft",     "late-run", "editor"};

static const wick_scene scenes[WICK_SCENE_COUNT] = {
    {.wave = 3, .level = 1},   {.wave = 5, .level = 4, .seated = true},
    {.wave = 6, .level = 5},   {.wave = 2, .level = 1, .drafts = true},
    {.wave = 18, .level = 26}, {.level = 1}};

static const char *const count_names[WICK_COUNT_COUNT] = {"wave", "draft", "charge", "kill", "hurt", "death"};

const wick_scene *wick_find_scene(const char *name) {
    static const wick_scene whole_game = {.wave = 1, .level = 1};
    for (uint32_t i = 0; name && i < WICK_SCENE_COUNT; i++)
        if (strcmp(name, wick_scene_names[i]) == 0)
            return &scenes[i];
    return !name || !*name ? &whole_game : NULL;
}

static scrap_result create(const kit_setup *setup, void **game) {
    wick_game *created;
    scrap_result result = wick_create(setup, &created);
    *game = created;
    return result;
}

static void destroy(void *game) {
    wick_destroy(game);
}

static scrap_sim *sim_of(void *game) {
    return ((wick_game *)game)->sim;
}

static scrap_result step(void *game, const void *inputs) {
    return wick_tick(game, *(const wick_input *)inputs);
}

static void bot(void *game, uint32_t seat, void *input) {
    (void)seat;
    *(wick_input *)input = wick_bot_play(game);
}

static int64_t score(const void *game) {
    return ((const wick_game *)game)->run->score;
}

static uint64_t count(const void *game, uint32_t index) {
    return index < WICK_COUNT_COUNT ? ((const wick_game *)game)->run->counts[index] : 0;
}

static void debug_draw(void *user, const scrap_draw *draw) {
    wick_game *game = user;
    scrap_formations_draw(game->formations, draw);
    scrap_world_draw(game->world, draw);
    scrap_projectiles_draw(game->projectiles, draw);
}

const kit_rules wick_rules = {
    .name = "sauthvia",
    .version = 1,
    .min_seats = 1,
    .max_seats = 1,
    .input_size = sizeof(wick_input),
    .scenes = wick_scene_names,
    .scene_count = WICK_SCENE_COUNT,
    .count_names = count_names,
    .count_count = WICK_COUNT_COUNT,
    .create = create,
    .destroy = destroy,
    .sim = sim_of,
    .step = step,
    .bot = bot,
    .score = score,
    .count = count,
    .debug_draw = debug_draw,
};
