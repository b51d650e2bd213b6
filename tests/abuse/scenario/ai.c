/* A crowd that follows paths over a grid, followers of splines, and a formation. */
#include "parts.h"

enum {
    AGENTS = 8,
    FLYERS = 5
};

typedef struct ai_state {
    scrap_agent_id agents[AGENTS];
    scrap_path path;
    scrap_vec2 goal;
    scrap_formation_id squad;
} ai_state;

static void create_splines(scenario *s) {
    static const scrap_vec2 swoop[] = {{18, 10}, {12, 2}, {15, -4}, {10, 0}};
    static const scrap_vec2 dive[] = {{0, 0}, {-6, 3}, {-9, -3}, {-4, -2}};
    static const scrap_vec3 loop[] = {{0, 2, 0}, {4, 4, -2}, {6, 1, 3}, {1, 0, 4}};
    scrap_splines_def system = scrap_default_splines();
    system.max_splines = system.max_followers = 8;
    scrap_splines_create(s->sim, &system, &s->splines);
    scrap_spline_def def = scrap_default_spline();
    def.point_count = 4;
    def.points = swoop;
    scrap_spline_create(s->splines, &def, &s->paths[0]);
    def.points = dive;
    def.type = SCRAP_SPLINE_BEZIER;
    scrap_spline_create(s->splines, &def, &s->paths[1]);
    def.points = NULL;
    def.points3 = loop;
    def.type = SCRAP_SPLINE_CATMULL_ROM;
    def.flags = SCRAP_SPLINE_CLOSED;
    scrap_spline_create(s->splines, &def, &s->paths[2]);
}

static void create(scenario *s) {
    s->ai = create_block(s, "ai", sizeof *s->ai);
    scrap_grid_def grid = scrap_default_grid();
    grid.width = 2 * HALF_WIDTH;
    grid.height = 2 * HALF_HEIGHT;
    grid.origin = scrap_v2(-HALF_WIDTH, -HALF_HEIGHT);
    grid.world = s->world;
    grid.wall_mask = WALLS;
    scrap_grid_create(s->sim, &grid, &s->grid);
    scrap_crowd_def crowd = scrap_default_crowd();
    crowd.max_agents = AGENTS + 4;
    crowd.world = s->world;
    scrap_crowd_create(s->sim, &crowd, &s->crowd);
    create_splines(s);
    scrap_formations_def formations = scrap_default_formations();
    formations.max_formations = 3;
    formations.max_flyers = FLYERS + 4;
    formations.splines = s->splines;
    scrap_formations_create(s->sim, &formations, &s->formations);
}

static void add_squad(scenario *s) {
    scrap_formation_def wedge = scrap_default_formation();
    wedge.flags = SCRAP_FORMATION_MIRRORS;
    wedge.layout = SCRAP_LAYOUT_ARC;
    wedge.anchor = scrap_v2(10, 0);
    wedge.wind_up = 0.2f;
    scrap_formation_create(s->formations, &wedge, &s->ai->squad);
    scrap_flyer_def flyer = scrap_default_flyer();
    flyer.formation = s->ai->squad;
    flyer.speed = 15;
    flyer.entrances[0] = s->paths[0];
    flyer.charges[0] = s->paths[1];
    for (uint32_t i = 0; i < FLYERS; i++) {
        flyer.delay += 0.2f;
        scrap_flyer_create(s->formations, &flyer, NULL);
    }
}

static void fill(scenario *s) {
    scrap_grid_scan(s->grid, (scrap_aabb){{-HALF_WIDTH, -HALF_HEIGHT}, {HALF_WIDTH, HALF_HEIGHT}});
    for (uint32_t i = 0; i < AGENTS; i++) {
        scrap_agent_def agent = scrap_default_agent();
        agent.position = scrap_v2(-17 + 1.5f * (float)i, 8);
        if (i == 0)
            agent.body = add_body(s, SCRAP_BODY_DYNAMIC, agent.position, scrap_circle(0.5f), TOYS);
        scrap_agent_create(s->crowd, &agent, &s->ai->agents[i]);
    }
    for (uint32_t mode = SCRAP_FOLLOW_ONCE; mode <= SCRAP_FOLLOW_TO_AND_FRO; mode++) {
        scrap_follower_def follower = scrap_default_follower();
        follower.mode = follower.mirror = mode;
        follower.spline = s->paths[(mode + 1) % SPLINES];
        follower.speed = 9;
        scrap_follower_create(s->splines, &follower, NULL);
    }
    add_squad(s);
}

/* The search has a small budget, so that it is under way across ticks and restores. */
static void find_way(scenario *s) {
    ai_state *ai = s->ai;
    if (ai->path.status != SCRAP_PATH_PENDING) {
        if (!every(s, 20))
            return;
        ai->goal = scrap_rng_in_circle(dice(s), 10);
        scrap_grid_set_cost(s->grid, scrap_grid_cell_at(s->grid, ai->goal), 1 + tick_of(s) / 20 % 3);
    }
    scrap_path_def def = scrap_default_path();
    def.flags = SCRAP_PATH_SMOOTH | SCRAP_PATH_ALLOW_PARTIAL;
    def.start = scrap_v2(-15, 2);
    def.goal = ai->goal;
    def.budget = 40;
    scrap_vec2 points[8] = {0};
    scrap_path_find(s->grid, &def, &ai->path, points, LENGTH_OF(points));
    s->state->seen[SEEN_PATH] |= 1u << ai->path.status;
    digest(s, points, sizeof points);
    for (uint32_t i = 0; i < AGENTS && ai->path.count > 1; i++) {
        scrap_wish wish = scrap_default_wish();
        wish.type = i % (SCRAP_WISH_STAND + 1);
        wish.point = points[1];
        wish.distance = 2;
        scrap_agent_set_wish(s->crowd, ai->agents[i], &wish);
    }
}

static void step(scenario *s, const seat_input *inputs) {
    (void)inputs;
    find_way(s);
    scrap_crowd_step(s->crowd);
    scrap_splines_step(s->splines);
    NOTE_EVENTS(s, SEEN_FOLLOWERS, scrap_follower_event, scrap_splines_events, s->splines, kind);
    scrap_vec3 places[4] = {0};
    scrap_splines_positions3(s->splines, places, LENGTH_OF(places));
    digest(s, places, sizeof places);
    float along = scrap_spline_nearest3(s->splines, s->paths[2], places[0]);
    DIGEST(s, scrap_transform, scrap_spline_frame(s->splines, s->paths[2], along + (float)tick_of(s)));
    scrap_formations_step(s->formations, pilot_position(s, 0));
    NOTE_EVENTS(s, SEEN_FLYERS, scrap_flyer_event, scrap_formations_events, s->formations, state);
}

const scenario_part ai_part = {create, fill, step};
