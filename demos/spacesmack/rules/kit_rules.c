/* The rules as the kit calls them. */
#include "parts.h"

#include <string.h>

static const char *const count_names[SMACK_COUNT_COUNT] = {"minigame", "grab", "smack", "party"};

KIT_DEFINE_USUAL_CALLS(smack)

static scrap_result step(void *user, const void *inputs) {
    smack_game *game = user;
    smack_input all[SMACK_SEATS] = {0};
    if (game->seats)
        memcpy(all, inputs, game->seats * sizeof *all);
    return smack_tick(game, all);
}

static void bot(void *game, uint32_t seat, void *input) {
    smack_sight sight;
    smack_look(game, &sight);
    smack_input played = smack_bot_play(&sight, seat);
    memcpy(input, &played, sizeof played);
}

static void debug_draw(void *user, const scrap_draw *draw) {
    const smack_game *game = user;
    scrap_world_draw(game->world, draw);
    scrap_hands_draw(game->hands, draw);
}

const kit_rules smack_rules = {
    .name = "spacesmack",
    .version = 1,
    .min_seats = 1,
    .max_seats = SMACK_SEATS,
    .input_size = sizeof(smack_input),
    .gone_input = &(const smack_input){.buttons = SMACK_GONE},
    .scenes = smack_scene_names,
    .scene_count = SMACK_SCENE_COUNT,
    .count_names = count_names,
    .count_count = SMACK_COUNT_COUNT,
    KIT_USUAL_CALLS,
    .step = step,
    .bot = bot,
    .debug_draw = debug_draw,
};
