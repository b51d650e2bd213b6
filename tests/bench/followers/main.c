// bench-followers [--json]: 10,000 spline followers, ours and the baseline's by turns.
#include "baseline.h"
#include "support.h"

#include <scrapcore/follower.h>
#include <scrapcore/random.h>
#include <stdio.h>
#include <string.h>

enum {
    FOLLOWERS = 10000,
    SPLINES = 32,
    ROUNDS = 21,
    TICKS = 120
};

typedef struct scene {
    scrap_sim *sim;
    scrap_splines *splines;
    plain_spline plain_splines[SPLINES];
    plain_follower plain[FOLLOWERS];
    scrap_vec2 positions[FOLLOWERS], plain_positions[FOLLOWERS];
} scene;

static void check(const scene *s, scrap_result result) {
    if (result != SCRAP_OK)
        quit(1, "bench-followers: %s", scrap_sim_last_error(s->sim));
}

// A smooth, wobbly ring about 100 m long.
static scrap_spline_id make_spline(scene *s, scrap_rng *rng, plain_spline *spline) {
    scrap_vec2 knots[SEGMENTS];
    for (int i = 0; i < SEGMENTS; i++)
        knots[i] = scrap_vec2_scale(scrap_vec2_from_angle(SCRAP_TAU * (float)i / SEGMENTS),
                                    scrap_rng_range(rng, 8, 20));
    for (size_t i = 0; i < SEGMENTS; i++) {
        scrap_vec2 way = scrap_vec2_sub(knots[(i + 1) % SEGMENTS], knots[(i + SEGMENTS - 1) % SEGMENTS]);
        spline->points[3 * i] = knots[i];
        spline->points[3 * i + 1] = scrap_vec2_add_scaled(knots[i], way, 1.0f / 6);
        spline->points[3 * (i > 0 ? i : SEGMENTS) - 1] = scrap_vec2_add_scaled(knots[i], way, -1.0f / 6);
    }
    spline->points[COUNT_OF(spline->points) - 1] = knots[0];
    measure_spline(spline);
    scrap_spline_def def = scrap_default_spline();
    def.type = SCRAP_SPLINE_BEZIER;
    def.flags = SCRAP_SPLINE_CLOSED;
    def.points = spline->points;
    def.point_count = 3 * SEGMENTS;
    scrap_spline_id id;
    check(s, scrap_spline_create(s->splines, &def, &id));
    return id;
}

static void build(scene *s) {
    scrap_sim_def sim = scrap_default_sim();
    scrap_splines_def room = scrap_default_splines();
    room.max_followers = FOLLOWERS;
    check(s, scrap_sim_create(&sim, &s->sim));
    check(s, scrap_splines_create(s->sim, &room, &s->splines));
    scrap_rng rng = scrap_rng_make(1);
    scrap_spline_id ids[SPLINES];
    for (int i = 0; i < SPLINES; i++)
        ids[i] = make_spline(s, &rng, &s->plain_splines[i]);
    for (int i = 0; i < FOLLOWERS; i++) {
        uint32_t which = scrap_rng_below(&rng, SPLINES);
        scrap_vec2 offset = scrap_rng_in_circle(&rng, 50);
        scrap_follower_def def = scrap_default_follower();
        def.mode = SCRAP_FOLLOW_LOOP;
        def.spline = ids[which];
        def.distance = scrap_rng_range(&rng, 0, s->plain_splines[which].lengths[SAMPLES]);
        def.speed = scrap_rng_range(&rng, 2, 10);
        def.offset = scrap_v3(offset.x, offset.y, 0);
        check(s, scrap_follower_create(s->splines, &def, NULL));
        s->plain[i] = (plain_follower){&s->plain_splines[which], def.distance, def.speed, offset};
    }
}

// Both leave every position in the caller's array. They return the milliseconds of a tick.
static double time_ours(scene *s) {
    double start = cpu_ms();
    for (int tick = 0; tick < TICKS; tick++) {
        check(s, scrap_sim_begin_tick(s->sim));
        check(s, scrap_splines_step(s->splines));
        check(s, scrap_sim_end_tick(s->sim));
        scrap_splines_positions(s->splines, s->positions, FOLLOWERS);
    }
    return (cpu_ms() - start) / TICKS;
}

static double time_baseline(scene *s) {
    double start = cpu_ms();
    for (int tick = 0; tick < TICKS; tick++)
        step_plain_followers(s->plain, s->plain_positions, FOLLOWERS, scrap_sim_tick_seconds(s->sim));
    return (cpu_ms() - start) / TICKS;
}

int main(int argc, char **argv) {
    bool json = argc == 2 && strcmp(argv[1], "--json") == 0;
    if (argc > 1 && !json)
        quit(2, "bench-followers takes only --json, not %s", argv[argc - 1]);
    static scene s;
    build(&s);
    double ours[ROUNDS], baseline[ROUNDS], ratios[ROUNDS], gap = 0;
    for (int round = 0; round < ROUNDS; round++) {
        ours[round] = time_ours(&s);
        baseline[round] = time_baseline(&s);
        ratios[round] = baseline[round] / ours[round];
    }
    for (int i = 0; i < FOLLOWERS; i++) {
        double apart = scrap_vec2_distance(s.positions[i], s.plain_positions[i]);
        gap = apart <= gap ? gap : apart;
    }
    scrap_sim_destroy(s.sim);
    if (!(gap < 0.05))
        quit(1, "bench-followers: the two end %g m apart, so their times mean nothing", gap);
    printf(json ? "{\"scene\":\"followers\",\"scrapcore_ms\":%.4g,\"baseline_ms\":%.4g,\"ratio\":%.3g,"
                  "\"largest_gap\":%.2g}\n"
                : "followers: 10,000 on 32 splines\n  scrapcore %.4f ms a tick, baseline %.4f ms: %.2f times "
                  "as fast "
                  "(target 5); at most %.2g m apart\n",
           median(ours, ROUNDS), median(baseline, ROUNDS), median(ratios, ROUNDS), gap);
    return 0;
}
