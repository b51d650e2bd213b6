/* Two players on one machine. sumo_online.c is the same game online. */
#include "sumo.h"

#include <stdio.h>

int main(void) {
    sumo game;
    if (!sumo_create(&game))
        return 1;
    while (scrap_sim_tick(game.sim) < 240) {
        sumo_input inputs[] = {sumo_read_pad(&game, 0), sumo_read_pad(&game, 1)};
        sumo_step(&game, inputs);
    }
    printf("%u falls to %u\n", game.falls[0], game.falls[1]);
    bool somebody_fell = game.falls[0] + game.falls[1] > 0;
    scrap_sim_destroy(game.sim);
    return somebody_fell ? 0 : 1;
}
