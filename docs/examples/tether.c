/* Whirls a crate around a post on a tether, lets go, and checks that the fling kept its speed. */
#include <scrapcore/physics.h>

#include <stdio.h>

int main(void) {
    scrap_sim_def sim_def = scrap_default_sim();
    scrap_world_def world_def = scrap_default_world();
    world_def.gravity = scrap_v2(0, 0);
    scrap_sim *sim;
    scrap_world *world;
    if (scrap_sim_create(&sim_def, &sim) || scrap_world_create(sim, &world_def, &world))
        return 1;

    scrap_body_def post = scrap_default_body(), crate = scrap_default_body();
    post.type = SCRAP_BODY_STATIC;
    crate.position = scrap_v2(2.5f, 0);
    crate.velocity = scrap_v2(0, 20);
    scrap_shape_def box = scrap_default_shape();
    box.geometry = scrap_box(0.5f, 0.5f);
    scrap_tether_def line = scrap_default_tether();
    line.length = 2.5f;
    scrap_tether_id tether;
    scrap_body_create(world, &post, &line.body_a);
    scrap_body_create(world, &crate, &line.body_b);
    scrap_shape_create(world, line.body_b, &box, NULL);
    scrap_tether_create(world, &line, &tether);

    for (int tick = 0; tick < 180; tick++) {
        scrap_sim_begin_tick(sim);
        if (tick == 120) {
            printf("letting go at a tension of %.0f N\n", scrap_tether_tension(world, tether));
            scrap_tether_destroy(world, tether);
        }
        scrap_world_step(world);
        scrap_sim_end_tick(sim);
    }
    float speed = scrap_vec2_length(scrap_body_velocity(world, line.body_b));
    printf("the crate flies on at %.1f m/s\n", speed);
    scrap_sim_destroy(sim);
    return speed > 19.8f ? 0 : 1;
}
