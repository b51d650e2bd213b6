/* A player and two bots roll dice for five rounds, high or low, and a tie-break if they need one. */
#include <scrapcore/contest.h>
#include <scrapcore/random.h>

#include <stdio.h>

static const scrap_minigame minigames[] = {
    {.min_players = 1, .max_players = 4, .seconds = 1},
    {.min_players = 2, .max_players = 4, .seconds = 1, .flags = SCRAP_MINIGAME_LOW_WINS},
};

int main(void) {
    scrap_sim_def sim_def = scrap_default_sim();
    scrap_contest_def def = scrap_default_contest();
    def.minigames = minigames;
    def.minigame_count = 2;
    scrap_sim *sim;
    scrap_contest *contest;
    if (scrap_sim_create(&sim_def, &sim) || scrap_contest_create(sim, &def, &contest))
        return 1;
    for (uint32_t seat = 0; seat < 3; seat++)
        scrap_contest_join(contest, seat, seat == 0 ? 0 : SCRAP_SEAT_BOT);

    while (scrap_contest_get_status(contest).phase != SCRAP_CONTEST_WINNER) {
        scrap_sim_begin_tick(sim);
        scrap_contest_set_ready(contest, 0, true);
        scrap_contest_step(contest);
        scrap_contest_event event;
        if (scrap_contest_events(contest, 0, &event, 1) && event.phase == SCRAP_CONTEST_PLAY)
            for (uint32_t seat = 0; seat < 3; seat++)
                if (scrap_contest_get_seat(contest, seat).flags & SCRAP_SEAT_PLAYING)
                    scrap_contest_set_score(contest, seat, scrap_rng_int(scrap_sim_rng(sim, 0), 1, 6));
        scrap_sim_end_tick(sim);
    }

    uint32_t flags = 0;
    for (uint32_t seat = 0; seat < 3; seat++) {
        scrap_contest_seat standing = scrap_contest_get_seat(contest, seat);
        printf("Seat %u: place %u with %u points\n", seat, standing.place, standing.points);
        flags |= standing.flags;
    }
    scrap_sim_destroy(sim);
    return flags & SCRAP_SEAT_WINNER ? 0 : 1;
}
