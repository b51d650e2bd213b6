/* A guard walks a beat to and fro at a steady speed, however unevenly its points are spaced. */
#include <scrapcore/follower.h>
#include <stdio.h>

int main(void) {
    static const scrap_vec2 posts[] = {{0, 0}, {1, 0}, {20, 5}, {21, 20}};
    scrap_sim_def sim_def = scrap_default_sim();
    scrap_splines_def splines_def = scrap_default_splines();
    scrap_spline_def beat = scrap_default_spline();
    beat.points = posts;
    beat.point_count = 4;
    scrap_follower_def walker = scrap_default_follower();
    walker.speed = 6;
    walker.mode = SCRAP_FOLLOW_TO_AND_FRO;

    scrap_sim *sim;
    scrap_splines *splines;
    scrap_follower_id guard;
    if (scrap_sim_create(&sim_def, &sim) || scrap_splines_create(sim, &splines_def, &splines) ||
        scrap_spline_create(splines, &beat, &walker.spline) ||
        scrap_follower_create(splines, &walker, &guard))
        return 1;

    for (int tick = 0; tick < 600; tick++) {
        scrap_sim_begin_tick(sim);
        scrap_splines_step(splines);
        scrap_sim_end_tick(sim);
    }
    scrap_follower_status status = scrap_follower_get_status(splines, guard);
    float walked = 2 * scrap_spline_length(splines, walker.spline) - status.distance;
    printf("After 10 s and %.2f m the guard is at (%.1f, %.1f).\n", walked, status.position.x,
           status.position.y);
    scrap_sim_destroy(sim);
    return walked > 59.99f && walked < 60.01f ? 0 : 1;
}
