/* The netcode's figures. They count ticks, metres and bytes, so a seed gives the same on any machine. */
#ifndef BENCH_NET_MEASURES_H
#define BENCH_NET_MEASURES_H

#include <stdbool.h>
#include <stdint.h>

typedef enum tower {
    TOWER_HOST,
    TOWER_CLIENT,
    TOWER_UNPREDICTED_CLIENT
} tower;

typedef struct tow_figures {
    double seconds;          /* From the first input until the player sees the load arrive. */
    uint32_t response_ticks; /* Until the player sees the ship move. */
} tow_figures;

tow_figures measure_tow(tower who, uint64_t seed);

/* 99th percentiles over the states of a minute, in lengths of the ship. */
typedef struct correction_figures {
    double ship, load;
    double taut; /* The share of the time for which all tethers pulled at once. */
    bool held;   /* Every ship kept its tether to the one load. */
} correction_figures;

correction_figures measure_corrections(uint32_t ships, uint64_t seed);

/* Each is that of the client who fared worst. */
typedef struct traffic_figures {
    double bytes_per_second; /* Sent to it, lost ones too. */
    double least_rate;       /* Updates a second of the body that had fewest, while it moved in view. */
    double least_in_a_second;
    double towing, moving_pieces, enemies, in_view; /* Means over the minute: what the scene really held. */
} traffic_figures;

traffic_figures measure_busy_traffic(uint64_t seed);
double measure_idle_traffic(uint64_t seed);

#endif
