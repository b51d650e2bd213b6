// bench-crowd [--json]: the cost of a steered agent as a crowd grows at one density, and of the rank solver.
#include "support.h"

#include <scrapcore/scrapcore.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    SIZES = 4,
    ROUNDS = 15,
    WARM_UP_TICKS = 120,
    AGENT_STEPS_A_ROUND = 100000,
    FIELD = 1000
};

static const uint32_t sizes[SIZES] = {1000, 2000, 5000, 10000};
static const float area_per_agent = 8;
static const float pillar_spacing = 10;

typedef struct herd {
    scrap_sim *sim;
    scrap_world *world;
    scrap_crowd *crowd;
} herd;

static void check(const scrap_sim *sim, scrap_result result) {
    if (result)
        quit(1, "%s", scrap_sim_last_error(sim));
}

static void add_wall(const herd *h, float x, float y, float half_width, float half_height) {
    scrap_body_def def = scrap_default_body();
    def.type = SCRAP_BODY_STATIC;
    def.position = scrap_v2(x, y);
    scrap_body_id body;
    check(h->sim, scrap_body_create(h->world, &def, &body));
    scrap_shape_def shape = scrap_default_shape();
    shape.geometry = scrap_box(half_width, half_height);
    check(h->sim, scrap_shape_create(h->world, body, &shape, NULL));
}

static void build_yard(const herd *h, float side) {
    for (uint32_t end = 0; end < 2; end++) {
        float edge = end ? side + 1 : -1;
        add_wall(h, edge, side / 2, 1, side / 2 + 2);
        add_wall(h, side / 2, edge, side / 2 + 2, 1);
    }
    uint32_t pillars = (uint32_t)scrap_round_to_int(side / pillar_spacing);
    float spacing = side / (float)pillars;
    for (uint32_t y = 0; y < pillars; y++) {
        for (uint32_t x = 0; x < pillars; x++)
            add_wall(h, ((float)x + 0.5f) * spacing, ((float)y + 0.5f) * spacing, 0.75f, 0.75f);
    }
}

// Slots follow no order in space, as in a game that has run for a while.
static herd make_herd(uint32_t size) {
    herd h;
    scrap_sim_def sim = scrap_default_sim();
    check(NULL, scrap_sim_create(&sim, &h.sim));
    scrap_world_def world = scrap_default_world();
    check(h.sim, scrap_world_create(h.sim, &world, &h.world));
    float side = sqrtf(area_per_agent * (float)size);
    build_yard(&h, side);
    scrap_crowd_def crowd = scrap_default_crowd();
    crowd.max_agents = size;
    crowd.world = h.world;
    check(h.sim, scrap_crowd_create(h.sim, &crowd, &h.crowd));

    scrap_senses senses = scrap_default_senses();
    senses.world = h.world;
    senses.radius = 0.5f;
    senses.rng = scrap_sim_rng(h.sim, 0);
    scrap_spawn_def spawn = scrap_default_spawn();
    spawn.area = (scrap_aabb){{0, 0}, {side, side}};
    for (uint32_t i = 0; i < size; i++) {
        scrap_agent_def agent = scrap_default_agent();
        agent.heading = scrap_rng_range(senses.rng, 0, SCRAP_TAU);
        check(h.sim, scrap_spawn_point(h.sim, &spawn, &senses, &agent.position));
        check(h.sim, scrap_agent_create(h.crowd, &agent, NULL));
    }
    return h;
}

// Nanoseconds for one agent's step.
static double run(const herd *h, uint32_t ticks) {
    double start = cpu_ms();
    for (uint32_t tick = 0; tick < ticks; tick++) {
        check(h->sim, scrap_sim_begin_tick(h->sim));
        check(h->sim, scrap_crowd_step(h->crowd));
        check(h->sim, scrap_sim_end_tick(h->sim));
    }
    return (cpu_ms() - start) * 1e6 / ticks / scrap_crowd_count(h->crowd);
}

// The slowest of some random fields, each solved with its order of throws.
static double solver_ms(scrap_sim *sim, uint32_t max_rank) {
    static uint32_t ranks[FIELD];
    static scrap_rank_throw throws[FIELD];
    double slowest = 0;
    for (uint32_t field = 0; field < 50; field++) {
        for (uint32_t i = 0; i < FIELD; i++)
            ranks[i] = 1 + scrap_rng_below(scrap_sim_rng(sim, 1), max_rank);
        scrap_rank_verdict verdict;
        double start = cpu_ms();
        check(sim, scrap_ranks_solve(sim, ranks, FIELD, max_rank, &verdict, throws));
        slowest = fmax(slowest, cpu_ms() - start);
    }
    return slowest;
}

int main(int argc, char **argv) {
    bool json = argc == 2 && strcmp(argv[1], "--json") == 0;
    if (argc > 1 && !json)
        quit(2, "bench-crowd takes only --json, not %s", argv[argc - 1]);
    herd herds[SIZES];
    double times[SIZES][ROUNDS], ns[SIZES];
    for (uint32_t i = 0; i < SIZES; i++) {
        herds[i] = make_herd(sizes[i]);
        run(&herds[i], WARM_UP_TICKS);
    }
    for (uint32_t round = 0; round < ROUNDS; round++) {
        for (uint32_t i = 0; i < SIZES; i++)
            times[i][round] = run(&herds[i], AGENT_STEPS_A_ROUND / sizes[i]);
    }
    (void)fputs(json ? "{\"scene\":\"crowd\"" : "crowd: wanderers among pillars, one to 8 square metres\n",
                stdout);
    for (uint32_t i = 0; i < SIZES; i++) {
        ns[i] = median(times[i], ROUNDS);
        printf(json ? ",\"ns_per_agent_at_%u\":%.4g" : "  %5u agents: %6.0f ns an agent\n", sizes[i], ns[i]);
    }
    printf(json ? ",\"growth\":%.3g" : "  the largest over the smallest: %.2f (about 1)\n",
           ns[SIZES - 1] / ns[0]);
    double to_nine = solver_ms(herds[0].sim, 9), to_most = solver_ms(herds[0].sim, SCRAP_MAX_FIELD_RANK);
    printf(json ? ",\"solver_ms\":%.3g,\"solver_ms_all_ranks\":%.3g}\n"
                : "  rank solver, 1000 enemies: %.3f ms with ranks to 9, %.3f ms to 31 (under 16)\n",
           to_nine, to_most);
    for (uint32_t i = 0; i < SIZES; i++)
        scrap_sim_destroy(herds[i].sim);
    return 0;
}
