/* A sentry watches a thief walk past, and lunges when the thief enters its cone of vision. */
#include <scrapcore/lunge.h>
#include <scrapcore/perception.h>

#include <stdio.h>

int main(void) {
    scrap_sim_def sim_def = scrap_default_sim();
    scrap_sim *sim;
    if (scrap_sim_create(&sim_def, &sim))
        return 1;
    float seconds = scrap_sim_tick_seconds(sim);

    scrap_target thief = {.id = 1, .radius = 0.5f, .position = {3, -6}, .velocity = {0, 1}};
    scrap_senses senses = scrap_default_senses(); /* With a `world`, its walls would give cover. */
    senses.targets = &thief;
    senses.target_count = 1;
    scrap_sight_def eyes = scrap_default_sight();
    eyes.half_angle = 0.5f;
    scrap_lunge_def def = scrap_default_lunge();
    scrap_sight sight = {0};
    scrap_lunge lunge = {0};

    bool caught = false;
    for (int tick = 0; tick < 600 && !caught; tick++) {
        scrap_intent seen, intent;
        if (scrap_sight_step(sim, &eyes, &sight, &senses, &seen) ||
            scrap_lunge_step(sim, &def, &lunge, &senses, &intent))
            break;
        if ((seen.events & SCRAP_INTENT_TARGETED) && scrap_lunge_provoke(&lunge, sight.target))
            printf("tick %d: seen at y = %.1f\n", tick, (double)sight.position.y);
        senses.velocity = intent.velocity;
        senses.position = scrap_vec2_add_scaled(senses.position, senses.velocity, seconds);
        thief.position = scrap_vec2_add_scaled(thief.position, thief.velocity, seconds);
        caught = scrap_vec2_distance(senses.position, thief.position) < thief.radius;
    }
    scrap_sim_destroy(sim);
    return caught ? 0 : 1;
}
