/* The rules as the kit calls them. */
#include "game.h"

#include <string.h>

static const char *const count_names[NUMB_COUNT_COUNT] = {"throw", "subtraction", "field_cleared",
                                                          "wave",  "hurt",        "death"};

KIT_DEFINE_USUAL_CALLS(numb)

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
    KIT_USUAL_CALLS,
    .step = step,
    .bot = bot,
    .debug_draw = debug_draw,
};
