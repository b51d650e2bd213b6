/* Two waves form up as wedges. Each flyer is shot down as it charges. */
#include <scrapcore/formation.h>
#include <scrapcore/timer.h>
#include <scrapcore/waves.h>
#include <stdio.h>

static uint32_t spawn_wedge(scrap_formations *formations, scrap_spline_id dive, uint32_t count) {
    scrap_formation_def wedge = scrap_default_formation();
    wedge.flags = SCRAP_FORMATION_DISBANDS;
    wedge.layout = SCRAP_LAYOUT_WEDGE;
    wedge.slot_count = count;
    scrap_flyer_def flyer = scrap_default_flyer();
    flyer.charges[0] = dive;
    scrap_formation_create(formations, &wedge, &flyer.formation);
    for (uint32_t i = 0; i < count; i++)
        scrap_flyer_create(formations, &flyer, NULL);
    return count;
}

int main(void) {
    static const scrap_wave_group groups[] = {{.wave = 1, .count = 3}, {.wave = 2, .count = 5}};
    static const scrap_vec2 points[] = {{0, 0}, {-5, 2}, {-15, 0}};
    scrap_sim_def sim_def = scrap_default_sim();
    scrap_splines_def splines_def = scrap_default_splines();
    scrap_formations_def formations_def = scrap_default_formations();
    scrap_spline_def dive_def = scrap_default_spline();
    dive_def.points = points;
    dive_def.point_count = 3;
    scrap_waves_def waves_def = scrap_default_waves();
    waves_def.groups = groups;
    waves_def.group_count = 2;

    scrap_sim *sim;
    scrap_spline_id dive;
    scrap_formations *formations;
    scrap_waves *waves;
    if (scrap_sim_create(&sim_def, &sim) ||
        scrap_splines_create(sim, &splines_def, &formations_def.splines) ||
        scrap_spline_create(formations_def.splines, &dive_def, &dive) ||
        scrap_formations_create(sim, &formations_def, &formations) ||
        scrap_waves_create(sim, &waves_def, &waves) || scrap_waves_start(waves, 1))
        return 1;

    uint32_t spawned = 0, shot = 0;
    while (scrap_waves_get_status(waves).phase != SCRAP_WAVES_FINISHED && scrap_sim_tick(sim) < 3600) {
        scrap_sim_begin_tick(sim);
        scrap_waves_step(waves, spawned - shot);
        scrap_wave_event order;
        for (uint32_t i = 0; scrap_waves_events(waves, i, &order, 1); i++)
            if (order.kind == SCRAP_WAVE_SPAWN)
                spawned += spawn_wedge(formations, dive, order.count);

        scrap_formations_step(formations, scrap_v2(-10, 0));
        scrap_flyer_event move;
        for (uint32_t i = 0; scrap_formations_events(formations, i, &move, 1); i++)
            if (move.state == SCRAP_FLYER_CHARGING)
                shot += scrap_flyer_destroy(formations, move.flyer) == SCRAP_OK;
        scrap_sim_end_tick(sim);
    }
    printf("%u flyers fell in %.1f s.\n", shot, scrap_ticks_to_seconds(sim, scrap_sim_tick(sim)));
    scrap_sim_destroy(sim);
    return shot == 8 ? 0 : 1;
}
