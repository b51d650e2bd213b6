/* Set pieces that each show one feature. The party goes on from them. */
#include "parts.h"

enum {
    LOBBY,
    GRAB,
    FIRST_MINIGAME,
    STANDINGS = FIRST_MINIGAME + SMACK_MINIGAME_COUNT,
    WINNER
};

const char *const smack_scene_names[SMACK_SCENE_COUNT] = {"lobby",        "grab",        "bomb-brawl",
                                                          "bridge-blitz", "leak-patrol", "star-haul",
                                                          "tower-tumble", "standings",   "winner"};

/* A lone player gets three bots for company, if the scene takes any. */
static scrap_result seat_players(smack_game *game, uint32_t most) {
    for (uint32_t seat = 0; seat < most; seat++)
        if (seat < game->seats || game->seats <= 1)
            SCRAP_TRY(scrap_contest_join(game->contest, seat, seat < game->seats ? 0 : SCRAP_SEAT_BOT));
    return SCRAP_OK;
}

/* Passes over the rounds, with scores by lot. */
static scrap_result skip_to(smack_game *game, scrap_contest_phase phase, uint32_t round) {
    for (;;) {
        scrap_contest_status status = scrap_contest_get_status(game->contest);
        if (status.phase == (uint32_t)phase && (status.round >= round || status.round >= status.rounds))
            return SCRAP_OK;
        for (uint32_t seat = 0; seat < SMACK_SEATS && status.phase == SCRAP_CONTEST_PLAY; seat++)
            if (scrap_contest_get_seat(game->contest, seat).flags & SCRAP_SEAT_PLAYING)
                SCRAP_TRY(
                    scrap_contest_set_score(game->contest, seat, scrap_rng_int(smack_rng(game), 0, 99)));
        SCRAP_TRY(scrap_contest_move_on(game->contest));
    }
}

static scrap_result set_minigame(smack_game *game, smack_minigame minigame) {
    SCRAP_TRY(seat_players(game, smack_rooms[minigame]->row.max_players));
    SCRAP_TRY(scrap_contest_choose(game->contest, minigame));
    SCRAP_TRY(skip_to(game, SCRAP_CONTEST_COUNTDOWN, 1));
    return smack_open_room(game, minigame);
}

scrap_result smack_set_scene(smack_game *game, const char *name) {
    uint32_t scene = *name ? kit_find_scene(smack_scene_names, SMACK_SCENE_COUNT, name) : LOBBY;
    if (scene == SMACK_SCENE_COUNT)
        return SCRAP_ERROR_NOT_FOUND;
    if (scene >= FIRST_MINIGAME && scene < STANDINGS)
        return set_minigame(game, (smack_minigame)(scene - FIRST_MINIGAME));
    game->run->practice = scene == GRAB;
    if (scene != LOBBY)
        SCRAP_TRY(seat_players(game, scene == GRAB ? game->seats : SMACK_SEATS));
    if (scene >= STANDINGS)
        SCRAP_TRY(skip_to(game, scene == WINNER ? SCRAP_CONTEST_WINNER : SCRAP_CONTEST_STANDINGS, 3));
    return smack_open_room(game, SMACK_PLAYGROUND);
}
