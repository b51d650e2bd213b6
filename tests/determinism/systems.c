/* Plays the scenario that uses every system, and prints one hash of its states, events and traffic. It plays
 * alone, as a host and as a rollback peer in turn. */
#include "options.h"
#include "session.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    STRETCH = 150,
    DEFAULT_TICKS = FULL_RUN + STRETCH /* Peers spend some on connecting. */
};

static void stop_on_error(void *user, scrap_result result, const char *message) {
    (void)user;
    (void)result;
    (void)fprintf(stderr, "%s\n", message);
    exit(1);
}

static void require_none(const char *problem, const char *kind) {
    if (!problem)
        return;
    (void)fprintf(stderr, "%s: %s.\n", kind, problem);
    exit(1);
}

static uint64_t play_online(scenario *game, session_kind kind, uint32_t updates) {
    session online;
    open_session(&online, game, kind);
    play_session(&online, updates);
    if (updates >= SHORT_SESSION)
        require_none(session_shortfall(&online), "A session fell short");
    uint64_t hash = online.digest + scrap_sim_hash(online.guest.sim);
    close_session(&online);
    return hash;
}

int main(int count, char **arguments) {
    hash_options asked = read_hash_options(count, arguments, DEFAULT_TICKS);
    scenario_options options = default_scenario_options(1);
    options.sim.log = stop_on_error;
    options.isa = asked.isa;
    options.workers = asked.workers;
    scenario games[2], *game = games;
    open_scenario(game, &options);
    fill_scenario(game);

    uint64_t hash = 0;
    for (uint32_t stretch = 0, left = asked.ticks; left > 0; stretch++) {
        uint32_t ticks = left < STRETCH ? left : STRETCH;
        left -= ticks;
        if (stretch % 3 == 0)
            play_scenario(game, ticks);
        else
            hash += play_online(game, stretch % 3 == 1 ? REPLICATED : ROLLED_BACK, ticks);
        hash = hash * 31 + scrap_sim_hash(game->sim);
        if (asked.restore) {
            scenario *fresh = game == games ? games + 1 : games;
            open_scenario(fresh, &options);
            copy_scenario_state(game, fresh);
            close_scenario(game);
            game = fresh;
        }
    }
    if (asked.ticks >= DEFAULT_TICKS)
        require_none(idle_system(game), "The hash would not cover all of this system");
    printf("%016" PRIx64 "\n", hash);
    close_scenario(game);
    return 0;
}
