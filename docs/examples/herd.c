/* Forty sheep graze until a dog barks, and then scatter. They need no physics world. */
#include <scrapcore/crowd.h>
#include <scrapcore/random.h>

#include <stdio.h>

static float nearest_to(const scrap_crowd *crowd, scrap_vec2 point) {
    float nearest = 1000;
    for (scrap_agent_id sheep = {0}; scrap_agent_next(crowd, &sheep);)
        nearest =
            scrap_min(nearest, scrap_vec2_distance(point, scrap_agent_get_status(crowd, sheep).position));
    return nearest;
}

int main(void) {
    scrap_sim_def sim_def = scrap_default_sim();
    scrap_crowd_def crowd_def = scrap_default_crowd();
    scrap_sim *sim;
    scrap_crowd *crowd;
    if (scrap_sim_create(&sim_def, &sim) || scrap_crowd_create(sim, &crowd_def, &crowd))
        return 1;
    for (int i = 0; i < 40; i++) {
        scrap_agent_def sheep = scrap_default_agent();
        sheep.position = scrap_rng_in_circle(scrap_sim_rng(sim, 0), 6);
        scrap_agent_create(crowd, &sheep, NULL);
    }

    scrap_wish away = scrap_default_wish();
    away.type = SCRAP_WISH_FLEE;
    away.point = scrap_v2(0, 0);
    away.pace = 2;
    for (int tick = 0; tick < 300; tick++) {
        scrap_sim_begin_tick(sim);
        for (scrap_agent_id sheep = {0}; tick == 60 && scrap_agent_next(crowd, &sheep);)
            scrap_agent_set_wish(crowd, sheep, &away);
        scrap_crowd_step(crowd);
        scrap_sim_end_tick(sim);
    }
    float nearest = nearest_to(crowd, away.point);
    printf("the nearest sheep is %.1f m from the dog\n", (double)nearest);
    scrap_sim_destroy(sim);
    return nearest > 8 ? 0 : 1;
}
