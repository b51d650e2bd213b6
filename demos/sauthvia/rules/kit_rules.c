/* The scenes, and the rules as the kit calls them. */
#include "parts.h"

const char *const sauth_scene_names[SAUTH_SCENE_COUNT] = {"formation", "charge",   "towers",
                                                          "draft",     "late-run", "editor"};

static const sauth_scene scenes[SAUTH_SCENE_COUNT] = {
    {.wave = 3, .level = 1},   {.wave = 5, .level = 4, .seated = true},
    {.wave = 6, .level = 5},   {.wave = 2, .level = 1, .drafts = true},
    {.wave = 18, .level = 26}, {.level = 1}};

static const char *const count_names[SAUTH_COUNT_COUNT] = {"wave", "draft", "charge",
                                                           "kill", "hurt",  "death"};

const sauth_scene *sauth_find_scene(const char *name) {
    static const sauth_scene whole_game = {.wave = 1, .level = 1};
    if (!name || !*name)
        return &whole_game;
    uint32_t scene = kit_find_scene(sauth_scene_names, SAUTH_SCENE_COUNT, name);
    return scene < SAUTH_SCENE_COUNT ? &scenes[scene] : NULL;
}

KIT_DEFINE_USUAL_CALLS(sauth)

static scrap_result step(void *game, const void *inputs) {
    return sauth_tick(game, *(const sauth_input *)inputs);
}

static void bot(void *game, uint32_t seat, void *input) {
    (void)seat;
    *(sauth_input *)input = sauth_bot_play(game);
}

static void debug_draw(void *user, const scrap_draw *draw) {
    sauth_game *game = user;
    scrap_formations_draw(game->formations, draw);
    scrap_world_draw(game->world, draw);
    scrap_projectiles_draw(game->projectiles, draw);
}

const kit_rules sauth_rules = {
    .name = "sauthvia",
    .version = 1,
    .min_seats = 1,
    .max_seats = 1,
    .input_size = sizeof(sauth_input),
    .scenes = sauth_scene_names,
    .scene_count = SAUTH_SCENE_COUNT,
    .count_names = count_names,
    .count_count = SAUTH_COUNT_COUNT,
    KIT_USUAL_CALLS,
    .step = step,
    .bot = bot,
    .debug_draw = debug_draw,
};
