// A C++ program that drops a ball for a second.
#include <scrapcore/scrapcore.h>

#include <cmath>
#include <memory>

int main() {
    const scrap_sim_def sim_def = scrap_default_sim();
    const scrap_world_def world_def = scrap_default_world();
    const scrap_body_def ball_def = scrap_default_body();
    scrap_sim *created = nullptr;
    scrap_world *world = nullptr;
    scrap_body_id ball{};
    if (scrap_sim_create(&sim_def, &created))
        return 1;
    const std::unique_ptr<scrap_sim, void (*)(scrap_sim *)> sim(created, scrap_sim_destroy);
    if (scrap_world_create(sim.get(), &world_def, &world) || scrap_body_create(world, &ball_def, &ball))
        return 1;
    for (int tick = 0; tick < 60; tick++) {
        scrap_sim_begin_tick(sim.get());
        scrap_world_step(world);
        scrap_sim_end_tick(sim.get());
    }
    return std::fabs(scrap_body_velocity(world, ball).y + 10) < 0.01f ? 0 : 1;
}
