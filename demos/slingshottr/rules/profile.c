/* What players keep between runs, on its way into the sim and out of it. */
#include "parts.h"

static uint8_t *put(uint8_t *bytes, uint64_t value) {
    for (uint32_t i = 0; i < 8; i++)
        *bytes++ = (uint8_t)(value >> 8 * i);
    return bytes;
}

static int64_t take(const uint8_t **bytes) {
    uint64_t value = 0;
    for (uint32_t i = 0; i < 8; i++)
        value |= (uint64_t) * (*bytes)++ << 8 * i;
    return value > SCRAP_MAX_AMOUNT ? 0 : (int64_t)value;
}

void sling_profile_pack(const sling_profile *profile, uint8_t *bytes) {
    bytes = put(bytes, (uint64_t)profile->experience);
    for (uint32_t i = 0; i < SLING_COUNTER_COUNT; i++)
        bytes = put(bytes, (uint64_t)profile->counters[i]);
    put(put(bytes, profile->titles), profile->ship);
}

sling_profile sling_profile_unpack(const uint8_t *bytes) {
    sling_profile profile = {.experience = take(&bytes)};
    for (uint32_t i = 0; i < SLING_COUNTER_COUNT; i++)
        profile.counters[i] = take(&bytes);
    profile.titles = (uint32_t)(take(&bytes) & ((1 << SLING_TITLE_COUNT) - 1));
    int64_t ship = take(&bytes);
    if (ship < SLING_SHIP_COUNT && sling_ship_types[ship].rank <= sling_rank_of(profile.experience, NULL))
        profile.ship = (uint32_t)ship;
    return profile;
}

uint32_t sling_rank_of(int64_t experience, float *fraction) {
    uint32_t rank = 1;
    int64_t cost = scrap_growth_at(sling_rank_cost, 0);
    while (rank < SLING_MAX_RANK && experience >= cost) {
        experience -= cost;
        cost = scrap_growth_at(sling_rank_cost, rank++);
    }
    if (fraction)
        *fraction = rank == SLING_MAX_RANK ? 1 : scrap_max((float)experience / (float)cost, 0);
    return rank;
}

void sling_load_profile(sling_game *game, uint32_t seat, const sling_profile *profile) {
    uint8_t bytes[SLING_PACKED_PROFILE_SIZE] = {0};
    if (profile)
        sling_profile_pack(profile, bytes);
    sling_profile checked = sling_profile_unpack(bytes);
    scrap_progress_reset(game->progress, seat);
    scrap_progress_set_entry(game->progress, seat, "experience", checked.experience);
    for (uint32_t i = 0; i < SLING_COUNTER_COUNT; i++)
        scrap_progress_set_entry(game->progress, seat, sling_counters[i].name, checked.counters[i]);
    for (uint32_t i = 0; i < SLING_TITLE_COUNT; i++)
        scrap_progress_set_entry(game->progress, seat, sling_title_types[i].goal.name,
                                 checked.titles >> i & 1);
    game->players[seat].profile = checked;
}

void sling_publish_profile(sling_game *game, uint32_t seat) {
    sling_player *player = &game->players[seat];
    scrap_progress_status status = scrap_progress_get_status(game->progress, seat);
    player->rank = status.rank;
    player->profile.experience = status.experience;
    for (uint32_t i = 0; i < SLING_COUNTER_COUNT; i++)
        player->profile.counters[i] = scrap_progress_counter(game->progress, seat, i);
    for (uint32_t i = 0; i < SLING_TITLE_COUNT; i++)
        player->profile.titles |= (uint32_t)scrap_progress_has(game->progress, seat, i) << i;
}

void sling_count_for_crew(sling_game *game, uint32_t counter, int64_t amount) {
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++)
        if (game->players[seat].status != SLING_PLAYER_ABSENT)
            scrap_progress_record(game->progress, seat, counter, amount);
}

void sling_announce_progress(sling_game *game) {
    scrap_progress_event event;
    bool promoted = false;
    for (uint32_t i = 0; scrap_progress_events(game->progress, i, &event, 1); i++) {
        if (event.kind == SCRAP_PROGRESS_GOAL) {
            sling_cue_seat(game, SLING_CUE_TITLE, event.player, (float)event.goal);
            continue;
        }
        promoted = true;
        sling_cue_seat(game, SLING_CUE_RANK_UP, event.player, (float)event.rank);
        for (uint32_t ship = 0; ship < SLING_SHIP_COUNT; ship++)
            if (sling_ship_types[ship].rank == event.rank)
                sling_cue_seat(game, SLING_CUE_SHIP_UNLOCKED, event.player, (float)ship);
    }
    if (promoted)
        sling_say(game, SLING_SAY_RANK_UP);
}
