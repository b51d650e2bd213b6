/* bench-net [--json]: the netcode's figures, each the worst of several seeds, beside its target. */
#include "measures.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    SEEDS = 5
};

typedef enum figure_id {
    HOST_TOW,
    TOW_ERROR,
    UNPREDICTED_TOW_ERROR,
    RESPONSE,
    LONE_SHIP,
    LONE_LOAD,
    SHARED_SHIP,
    SHARED_LOAD,
    SHARED_TAUT,
    BUSY_BYTES,
    BUSY_RATE,
    BUSY_SECOND,
    TOWING,
    MOVING_PIECES,
    ENEMIES,
    IN_VIEW,
    IDLE_BYTES,
    FIGURE_COUNT
} figure_id;

static const struct {
    const char *key, *label, *target;
    bool more_is_better;
} figures[FIGURE_COUNT] = {
    {"host_tow_seconds", "Tow on the host, s", "10 or more", true},
    {"tow_error_percent", "The client's differs by, %", "at most 2", false},
    {"unpredicted_tow_error_percent", "Without prediction, %", "over 2", true},
    {"response_ticks", "Input moves the ship after, ticks", "1", false},
    {"lone_ship_correction", "Lone tow: p99 correction of the ship, lengths", "under 0.1", false},
    {"lone_load_correction", "Lone tow: of the load", "under 0.1", false},
    {"shared_ship_correction", "Shared tow: of the ship", "under 0.2", false},
    {"shared_load_correction", "Shared tow: of the load", "under 0.2", false},
    {"shared_taut_percent", "Shared tow: both tethers taut, % of the time", "", true},
    {"busy_bytes_per_second", "Busy: to a client, bytes/s", "at most 10000", false},
    {"busy_updates_per_second", "Busy: updates/s of the least served body", "10 or more", true},
    {"busy_updates_in_worst_second", "Busy: in any body's worst second", "", true},
    {"busy_towing_ships", "Busy: ships towing", "5", true},
    {"busy_moving_pieces", "Busy: pieces moving", "20", true},
    {"busy_enemies", "Busy: enemies", "10", true},
    {"busy_bodies_in_view", "Busy: bodies moving in a client's view", "", true},
    {"idle_bytes_per_second", "Idle: to a client, bytes/s", "under 1000", false},
};

static bool measure_all(uint64_t seed, double *values) {
    tow_figures client = measure_tow(TOWER_CLIENT, seed);
    values[HOST_TOW] = measure_tow(TOWER_HOST, seed).seconds;
    values[TOW_ERROR] = 100 * fabs(client.seconds / values[HOST_TOW] - 1);
    values[UNPREDICTED_TOW_ERROR] =
        100 * (measure_tow(TOWER_UNPREDICTED_CLIENT, seed).seconds / values[HOST_TOW] - 1);
    values[RESPONSE] = client.response_ticks;
    correction_figures lone = measure_corrections(1, seed), shared = measure_corrections(2, seed);
    values[LONE_SHIP] = lone.ship;
    values[LONE_LOAD] = lone.load;
    values[SHARED_SHIP] = shared.ship;
    values[SHARED_LOAD] = shared.load;
    values[SHARED_TAUT] = 100 * shared.taut;
    traffic_figures busy = measure_busy_traffic(seed);
    values[BUSY_BYTES] = busy.bytes_per_second;
    values[BUSY_RATE] = busy.least_rate;
    values[BUSY_SECOND] = busy.least_in_a_second;
    values[TOWING] = busy.towing;
    values[MOVING_PIECES] = busy.moving_pieces;
    values[ENEMIES] = busy.enemies;
    values[IN_VIEW] = busy.in_view;
    values[IDLE_BYTES] = measure_idle_traffic(seed);
    return lone.held && shared.held;
}

int main(int argc, char **argv) {
    bool json = argc == 2 && strcmp(argv[1], "--json") == 0;
    if (argc > 1 && !json) {
        (void)fprintf(stderr, "bench-net takes only --json, not %s\n", argv[argc - 1]);
        return 2;
    }
    double worst[FIGURE_COUNT], values[FIGURE_COUNT];
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        if (!measure_all(seed, values)) {
            (void)fprintf(stderr, "bench-net: a scripted tow lost its load, so its figures mean nothing\n");
            return 1;
        }
        for (int i = 0; i < FIGURE_COUNT; i++)
            worst[i] = seed == 1 ? values[i] : (figures[i].more_is_better ? fmin : fmax)(worst[i], values[i]);
    }
    if (json)
        printf("{\"scene\":\"net\"");
    else
        printf("net: 150 ms round trip, 30 ms jitter, 5%% loss; the worst of %d seeds\n", SEEDS);
    for (int i = 0; i < FIGURE_COUNT; i++) {
        if (json)
            printf(",\"%s\":%.4g", figures[i].key, worst[i]);
        else
            printf("  %-46s %8.4g  %s\n", figures[i].label, worst[i], figures[i].target);
    }
    if (json)
        puts("}");
    return 0;
}
