/* A rammer hunts a drifting barge, with no physics world: the program moves both itself. */
#include <scrapcore/ram.h>

#include <stdio.h>

int main(void) {
    scrap_sim_def sim_def = scrap_default_sim();
    scrap_sim *sim;
    if (scrap_sim_create(&sim_def, &sim))
        return 1;
    float seconds = scrap_sim_tick_seconds(sim);

    scrap_target barge = {.id = 1, .radius = 2, .position = {40, 10}, .velocity = {0, 2}};
    scrap_senses senses = scrap_default_senses();
    senses.targets = &barge;
    senses.target_count = 1;
    scrap_ram_def def = scrap_default_ram();
    scrap_ram ram = {0};

    int rams = 0;
    for (int tick = 0; tick < 1800 && rams < 3; tick++) {
        scrap_intent intent;
        if (scrap_ram_step(sim, &def, &ram, &senses, &intent))
            break;
        if (intent.events & SCRAP_INTENT_WIND_UP)
            printf("tick %d: the horn sounds\n", tick);
        senses.velocity = intent.velocity;
        senses.position = scrap_vec2_add_scaled(senses.position, senses.velocity, seconds);
        barge.position = scrap_vec2_add_scaled(barge.position, barge.velocity, seconds);
        if (scrap_vec2_distance(senses.position, barge.position) < barge.radius && scrap_ram_hit(&ram)) {
            printf("tick %d: ram %d at %.0f m/s\n", tick, ++rams, (double)scrap_vec2_length(senses.velocity));
            senses.velocity = barge.velocity;
        }
    }
    scrap_sim_destroy(sim);
    return rams == 3 ? 0 : 1;
}
