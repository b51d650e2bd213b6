/* A pair of hands closes on a crate, lifts it with one stick, and drops it. */
#include <scrapcore/hands.h>
#include <scrapcore/physics.h>

#include <stdio.h>

int main(void) {
    scrap_sim_def sim_def = scrap_default_sim();
    scrap_world_def world_def = scrap_default_world();
    scrap_hands_def hands_def = scrap_default_hands();
    world_def.gravity = scrap_v2(0, 0);
    scrap_sim *sim;
    scrap_hands *hands;
    if (scrap_sim_create(&sim_def, &sim) || scrap_world_create(sim, &world_def, &hands_def.world) ||
        scrap_hands_create(sim, &hands_def, &hands))
        return 1;
    scrap_world *world = hands_def.world;
    scrap_body_def body = scrap_default_body();
    scrap_shape_def box = scrap_default_shape();
    scrap_grip_def pair = scrap_default_grip();
    box.geometry = scrap_box(0.5f, 0.5f);
    scrap_body_id crate;
    scrap_grip_id grip;
    if (scrap_body_create(world, &body, &crate) || scrap_shape_create(world, crate, &box, NULL) ||
        scrap_grip_create(hands, &pair, &grip))
        return 1;

    const scrap_vec2 sticks[][2] = {{{1, 0}, {-1, 0}}, {{0, 0}, {0, 1}}, {{-1, 0}, {1, 0}}};
    float dropped_at = 0;
    for (int tick = 0; tick < 90; tick++) {
        scrap_sim_begin_tick(sim);
        scrap_grip_control(hands, grip, sticks[tick / 30][0], sticks[tick / 30][1], 0);
        scrap_hands_step(hands);
        scrap_world_step(world);
        scrap_sim_end_tick(sim);
        scrap_hands_event event;
        for (uint32_t i = 0; scrap_hands_events(hands, i, &event, 1); i++) {
            bool grabbed = event.kind == SCRAP_HANDS_GRABBED;
            printf("%s at a height of %.1f m and %.1f m/s\n", grabbed ? "Grabbed" : "Dropped", event.point.y,
                   event.speed);
            dropped_at = grabbed ? 0 : event.point.y;
        }
    }
    scrap_sim_destroy(sim);
    return dropped_at > 2 ? 0 : 1;
}
