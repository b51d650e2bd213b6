/* The rules as the kit calls them. */
#include "parts.h"

#include <string.h>

static const char *const count_names[SMACK_COUNT_COUNT] = {"minigame", "grab", "smack", "party"};

static scrap_result create(const kit_setup *setup, void **game) {
    smack_game *created;
    scrap_result result = smack_create(setup, &created);
    *game = created;
    return result;
}

static void destroy(void *game) {
    smack_destroy(game);
}

static scrap_sim *sim_of(void *game) {
    return ((smack_game *)game)->sim;
}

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

static int64_t score(const void *game) {
    return ((const smack_game *)game)->run->score;
}

static uint64_t count(const void *game, uint32_t index) {
    return index < SMACK_COUNT_COUNT ? ((const smack_game *)game)->run->counts[index] : 0;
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
    .create = create,
    .destroy = destroy,
    .sim = sim_of,
    .step = step,
    .bot = bot,
    .score = score,
    .count = count,
    .debug_draw = debug_draw,
};
