/* The host's tick. A client sends nothing but inputs, which the rules check like any player's. */
#include "netplay.h"

static const float earshot = 1.5f * SLING_VIEW_RADIUS;

static bool cue_reaches(void *user, uint32_t seat, const scrap_cue *cue) {
    const sling_game *game = user;
    scrap_body_id ship = game->players[seat].body;
    bool is_local = cue->kind == SLING_CUE_BUMP || cue->kind >= SLING_CUE_PIRATE_RAM;
    return !is_local || SCRAP_ID_IS_NULL(ship) ||
           scrap_vec2_distance(scrap_body_position(game->world, ship), cue->position) < earshot;
}

scrap_host_def sling_default_host(void) {
    scrap_host_def def = scrap_default_host();
    def.view_radius = SLING_VIEW_RADIUS;
    def.cue_reaches = cue_reaches;
    return def;
}

/* A greeting is a packed profile. A player who is back also gets the seat's ship, balance and upgrades. */
static void take_event(sling_game *game, const scrap_net_event *event) {
    if (event->kind == SCRAP_NET_LEFT)
        sling_step_away(game, event->seat);
    if (event->kind == SCRAP_NET_JOINED)
        sling_leave(game, event->seat);
    if (event->kind != SCRAP_NET_JOINED && event->kind != SCRAP_NET_REJOINED)
        return;
    sling_profile profile = {0};
    if (event->size == SLING_PACKED_PROFILE_SIZE)
        profile = sling_profile_unpack(event->bytes);
    sling_join(game, event->seat, &profile);
}

static scrap_result pass_time(scrap_sim *sim) {
    scrap_result result = scrap_sim_begin_tick(sim);
    return result ? result : scrap_sim_end_tick(sim);
}

scrap_result sling_host_tick(sling_game *game, scrap_host *host, sling_input *inputs, bool frozen) {
    scrap_result result = scrap_host_receive(host, inputs);
    if (result)
        return result;
    scrap_net_event event;
    for (uint32_t i = 0; !frozen && scrap_host_events(host, i, &event, 1); i++)
        take_event(game, &event);
    bool is_manned = false;
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++)
        is_manned |= game->players[seat].status != SLING_PLAYER_ABSENT;
    result = is_manned && !frozen ? sling_tick(game, inputs) : pass_time(game->sim);
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++)
        scrap_host_set_focus(host, seat, game->players[seat].body);
    return result ? result : scrap_host_send(host);
}
