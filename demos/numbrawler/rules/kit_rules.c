/* The rules as the kit calls them. */
#include "game.h"

#include <string.h>

static const char *const count_names[NUMB_COUNT_COUNT] = {"throw", "subtraction", "field_cleared",
                                                          "wave",  "hurt",        "death"};

static scrap_result create(const kit_setup *setup, void **game) {
    numb_game *created;
    scrap_result result = numb_create(setup, &created);
    *game = created;
    return result;
}

static void destroy(void *game) {
    numb_destroy(game);
}

static scrap_sim *sim_of(void *game) {
    return ((numb_game *)game)->sim;
}

static scrap_result step(void *game, const void *inputs) {
    numb_input input;
    memcpy(&input, inputs, sizeof input);
    return numb_tick(game, &input);
}

static void bot(void *game, uint32_t seat, void *input) {
    (void)seat;
    numb_input played = {0};
    numb_bot_play(game, &played);
    memcpy(input, &played, sizeof played);
}

static int64_t score(const void *game) {
    return ((const numb_game *)game)->run->score;
}

static uint64_t count(const void *game, uint32_t index) {
    return index < NUMB_COUNT_COUNT ? ((const numb_game *)game)->run->counts[index] : 0;
}

static void debug_draw(void *game, const scrap_draw *draw) {
    numb_draw_overlay(game, draw);
}

const kit_rules numb_rules = {
    .name = "numbrawler",
    .version = 1,
    .min_seats = 1,
    .max_seats = 1,
    .input_size = sizeof(numb_input),
    .scenes = numb_scene_names,
    .scene_count = NUMB_SCENE_COUNT,
    .count_names = count_names,
    .count_count = NUMB_COUNT_COUNT,
    .create = create,
    .destroy = destroy,
    .sim = sim_of,
    .step = step,
    .bot = bot,
    .score = score,
    .count = count,
    .debug_draw = debug_draw,
};
