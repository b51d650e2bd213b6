/* bench-party [--json]: what an 8-tick rollback of each Space Smack minigame costs, as a share of a frame. */
#include "support.h"

#include "rules/sight.h"

#include <stdio.h>
#include <string.h>

enum {
    DEPTH = 8,
    SEEDS = 5,
    MOST_SAMPLES = SEEDS * 90 * KIT_TICK_RATE / DEPTH
};

#define FRAME_MS (1000.0 / KIT_TICK_RATE)

typedef struct samples {
    double plain[MOST_SAMPLES], rollback[MOST_SAMPLES];
    size_t count, most_bytes;
} samples;

static void must(scrap_result result) {
    if (result != SCRAP_OK)
        quit(1, "the game failed: %s", scrap_result_text(result));
}

/* Plays DEPTH ticks and then rolls them back as a session does: one restore, and for each tick a step, a
 * snapshot and, since at worst all of them are then confirmed, a hash. */
static void sample(void *game, scrap_snapshot *states, samples *into) {
    scrap_sim *sim = smack_rules.sim(game);
    smack_input inputs[DEPTH] = {{0}};
    must(scrap_snapshot_take(sim, &states[0]));
    for (uint32_t tick = 0; tick < DEPTH; tick++) {
        smack_rules.bot(game, 0, &inputs[tick]);
        must(smack_rules.step(game, &inputs[tick]));
    }
    uint64_t truth = scrap_sim_hash(sim), hash = 0;

    must(scrap_sim_restore(sim, states[0].bytes, states[0].size));
    double start = cpu_ms();
    for (uint32_t tick = 0; tick < DEPTH; tick++)
        must(smack_rules.step(game, &inputs[tick]));
    double between = cpu_ms();
    must(scrap_sim_restore(sim, states[0].bytes, states[0].size));
    for (uint32_t tick = 0; tick < DEPTH; tick++) {
        must(smack_rules.step(game, &inputs[tick]));
        must(scrap_snapshot_take(sim, &states[tick + 1]));
        hash = scrap_hash(states[tick + 1].bytes, states[tick + 1].size);
    }
    into->rollback[into->count] = cpu_ms() - between;
    into->plain[into->count++] = between - start;
    into->most_bytes = states[0].size > into->most_bytes ? states[0].size : into->most_bytes;
    if (hash != truth)
        quit(1, "a rollback gave another state");
}

/* In its scene a minigame has as many players as it takes, and all but one are bots inside the sim. */
static void play(const char *scene, uint64_t seed, samples *into) {
    smack_choices choices = {.skill = SMACK_SKILL_HARD};
    void *game;
    must(smack_rules.create(
        &(kit_setup){.seed = seed, .seats = 1, .blob_size = sizeof choices, .blob = &choices, .scene = scene},
        &game));
    scrap_snapshot states[DEPTH + 1] = {{0}};
    smack_sight sight;
    for (smack_look(game, &sight); sight.party.phase <= SCRAP_CONTEST_PLAY && into->count < MOST_SAMPLES;
         smack_look(game, &sight)) {
        if (sight.party.phase == SCRAP_CONTEST_PLAY)
            sample(game, states, into);
        else
            must(smack_rules.step(game, &(smack_input){0}));
    }
    for (uint32_t i = 0; i <= DEPTH; i++)
        scrap_snapshot_release(smack_rules.sim(game), &states[i]);
    smack_rules.destroy(game);
}

int main(int argc, char **argv) {
    static const char *const scenes[] = {"bomb-brawl", "bridge-blitz", "leak-patrol", "star-haul",
                                         "tower-tumble"};
    bool json = argc == 2 && strcmp(argv[1], "--json") == 0;
    if (argc > 1 && !json)
        quit(2, "bench-party takes only --json, not %s", argv[argc - 1]);
    if (!json)
        printf("party: a rollback of %d ticks, all through %d rounds (under 5%% of a frame)\n", DEPTH, SEEDS);
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        static samples all;
        all.count = all.most_bytes = 0;
        for (uint64_t seed = 1; seed <= SEEDS; seed++)
            play(scenes[i], seed, &all);
        double plain = median(all.plain, all.count), middle = median(all.rollback, all.count);
        double high = all.rollback[all.count * 99 / 100];
        printf(json
                   ? "{\"scene\":\"party\",\"minigame\":\"%s\",\"plain_ms\":%.4g,\"ms\":%.4g,\"ms_p99\":%.4g,"
                     "\"frame_percent_p99\":%.3g,\"snapshot_bytes\":%zu}\n"
                   : "  %-12s steps alone %.3f ms, rollback %.3f ms, p99 %.3f ms: %.2f%% of a frame; %zu "
                     "bytes\n",
               scenes[i], plain, middle, high, 100 * high / FRAME_MS, all.most_bytes);
    }
    return 0;
}
