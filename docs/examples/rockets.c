/* A launcher fires homing rockets away from a drifting raider until the raider is dead. */
#include <scrapcore/physics.h>
#include <scrapcore/projectiles.h>

#include <stdio.h>

int main(void) {
    scrap_sim *sim;
    scrap_sim_def sim_def = scrap_default_sim();
    scrap_sim_create(&sim_def, &sim);
    scrap_world *world;
    scrap_world_def world_def = scrap_default_world();
    world_def.gravity = scrap_v2(0, 0);
    scrap_world_create(sim, &world_def, &world);
    scrap_healths *healths;
    scrap_healths_def healths_def = scrap_default_healths();
    healths_def.world = world;
    scrap_healths_create(sim, &healths_def, &healths);
    scrap_projectiles *projectiles;
    scrap_projectiles_def projectiles_def = scrap_default_projectiles();
    projectiles_def.world = world;
    projectiles_def.healths = healths;
    scrap_projectiles_create(sim, &projectiles_def, &projectiles);

    scrap_body_def body = scrap_default_body();
    body.position = scrap_v2(-15, 0);
    body.velocity = scrap_v2(0, 2);
    scrap_shape_def hull = scrap_default_shape();
    scrap_health_def raider = scrap_default_health();
    scrap_body_create(world, &body, &raider.body);
    scrap_shape_create(world, raider.body, &hull, NULL);
    scrap_health_create(healths, &raider, NULL);

    scrap_projectile_def rocket = scrap_default_projectile();
    rocket.velocity = scrap_v2(20, 0);
    rocket.turn_rate = 5;
    rocket.seek_radius = 50;
    rocket.damage = 30;

    bool dead = false;
    for (int tick = 0; tick < 600 && !dead; tick++) {
        scrap_sim_begin_tick(sim);
        if (tick % 30 == 0)
            scrap_projectile_fire(projectiles, &rocket, NULL);
        scrap_world_step(world);
        scrap_healths_step(healths);
        scrap_projectiles_step(projectiles);
        scrap_health_event event;
        for (uint32_t i = 0; scrap_healths_events(healths, i, &event, 1); i++) {
            if (event.kind == SCRAP_HEALTH_DAMAGED)
                printf("tick %d: the raider loses %.0f\n", tick, (double)event.amount);
            dead = dead || event.kind == SCRAP_HEALTH_DIED;
        }
        scrap_sim_end_tick(sim);
    }
    scrap_sim_destroy(sim);
    return dead ? 0 : 1;
}
