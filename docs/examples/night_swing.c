/* Night Swing: two players swing from the roof of a cave and net moths, over a bad network. */
#include <scrapcore/scrapcore.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SEATS 2
#define LAST_TICK 3600
#define COLUMNS 65
#define ROWS 15
#define CUE_CATCH 0

typedef struct input {
    int8_t lean;  /* Left or right, from -127 to 127. */
    uint8_t hold; /* Not 0 while the grapple's button is down. */
    uint8_t pick; /* 1 or more takes that card. */
} input;

typedef struct player {
    scrap_body_id body;
    scrap_tether_id rope;
    scrap_owner_id owner;
    scrap_draft draft;
    uint32_t score;
} player;

typedef struct game {
    scrap_sim *sim;
    scrap_world *world;
    scrap_splines *splines;
    scrap_waves *waves;
    scrap_abilities *abilities;
    scrap_announcer *announcer;
    scrap_spline_id route;
    player *players; /* In the sim, as is all that changes. */
} game;

static void give_up(void *user, scrap_result result, const char *message) {
    (void)user;
    (void)fprintf(stderr, "%s: %s\n", scrap_result_text(result), message);
    exit(1);
}

static void create_cave(game *g) {
    scrap_world_def world = scrap_default_world();
    scrap_world_create(g->sim, &world, &g->world);
    static const scrap_vec2 walls[] = {{-16, 0}, {16, 0}, {16, 10}, {8, 14}, {0, 12}, {-8, 14}, {-16, 10}};
    scrap_body_def cave = scrap_default_body();
    cave.type = SCRAP_BODY_STATIC;
    scrap_shape_def rock = scrap_default_shape();
    scrap_body_id body;
    scrap_body_create(g->world, &cave, &body);
    scrap_chain_create(g->world, body, &rock, walls, SCRAP_COUNT_OF(walls), true, NULL);
}

static void create_moths(game *g) {
    scrap_splines_def splines = scrap_default_splines();
    scrap_splines_create(g->sim, &splines, &g->splines);
    static const scrap_vec2 posts[] = {{-12, 8}, {-5, 4}, {5, 9}, {12, 7}, {5, 4}, {-5, 9}};
    scrap_spline_def route = scrap_default_spline();
    route.points = posts;
    route.point_count = SCRAP_COUNT_OF(posts);
    route.flags = SCRAP_SPLINE_CLOSED;
    scrap_spline_create(g->splines, &route, &g->route);

    static const scrap_wave_group groups[] = {{.wave = 1, .count = 6, .batch = 1, .interval = 0.5f}};
    scrap_waves_def waves = scrap_default_waves();
    waves.groups = groups;
    waves.group_count = SCRAP_COUNT_OF(groups);
    waves.repeat_from = 1;
    waves.pace_gain = 0.25f;
    scrap_waves_create(g->sim, &waves, &g->waves);
    scrap_waves_start(g->waves, 1);
}

enum {
    OILED_WINCH,
    WIDE_NET,
    COLLECTOR
};

static void treble(const scrap_ability_call *call) {
    call->action->amount *= 3;
}

static void create_cards(game *g) {
    static const scrap_ability cards[] = {
        [OILED_WINCH] = {.name = "Oiled winch"},
        [WIDE_NET] = {.name = "Wide net", .max_stacks = 3},
        [COLLECTOR] = {.name = "Collector", .special = treble, .every = 3, .max_stacks = 1},
    };
    scrap_abilities_def abilities = scrap_default_abilities();
    abilities.abilities = cards;
    abilities.ability_count = SCRAP_COUNT_OF(cards);
    scrap_abilities_create(g->sim, &abilities, &g->abilities);
}

enum {
    SAY_CATCH,
    SAY_CLEARED
};

static void create_announcer(game *g) {
    static const scrap_line_category categories[] = {
        [SAY_CATCH] = {.name = "catch", .priority = 1, .chance = 0.3f, .patience = 1},
        [SAY_CLEARED] = {.name = "cleared", .priority = 2, .chance = 1, .patience = 3},
    };
    static const scrap_line lines[] = {{.name = "catch_01", .text = "In the net!"},
                                       {.name = "catch_02", .text = "That one never saw it coming."},
                                       {.name = "cleared_01", .text = "Not a moth left. Take a card."}};
    scrap_announcer_def def = scrap_default_announcer();
    def.categories = categories;
    def.category_count = SCRAP_COUNT_OF(categories);
    def.lines = lines;
    def.line_count = SCRAP_COUNT_OF(lines);
    def.repeat_delay = 15;
    scrap_announcer_create(g->sim, &def, &g->announcer);
}

static void create_players(game *g) {
    scrap_state_def state = scrap_state_def_make("players", SEATS * sizeof(player), NULL, 0);
    void *block;
    scrap_block_create(g->sim, &state, &block);
    g->players = block;
    for (uint32_t seat = 0; seat < SEATS; seat++) {
        player *p = &g->players[seat];
        scrap_body_def body = scrap_default_body();
        body.position = scrap_v2(seat ? 8 : -8, 1);
        body.mass = 60;
        scrap_shape_def shape = scrap_default_shape();
        scrap_body_create(g->world, &body, &p->body);
        scrap_shape_create(g->world, p->body, &shape, NULL);
        scrap_owner_create(g->abilities, (scrap_sheet_id){0}, seat, &p->owner);
    }
}

static void create_game(game *g, uint64_t seed) {
    scrap_sim_def def = scrap_default_sim();
    def.seed = seed;
    def.log = give_up;
    if (scrap_sim_create(&def, &g->sim))
        exit(1);
    create_cave(g);
    create_moths(g);
    create_cards(g);
    create_announcer(g);
    create_players(g);
}

static void swing(game *g, player *p, input in) {
    float lean = scrap_stick_unpack(in.lean, 0).x;
    scrap_body_apply_force(g->world, p->body, scrap_v2(300 * lean, 0));
    bool hanging = scrap_tether_exists(g->world, p->rope);
    if (hanging && !in.hold)
        scrap_tether_destroy(g->world, p->rope);
    if (hanging || !in.hold)
        return;

    scrap_query_def query = scrap_default_query();
    query.flags = SCRAP_QUERY_STATIC_ONLY;
    scrap_vec2 from = scrap_body_position(g->world, p->body);
    scrap_hit hit;
    if (!scrap_world_cast_ray(g->world, &query, from, scrap_vec2_add(from, scrap_v2(10 * lean, 15)), &hit))
        return;
    scrap_tether_def rope = scrap_default_tether();
    rope.body_a = p->body;
    rope.body_b = hit.party.body;
    rope.anchor_b = scrap_pose_unapply(scrap_body_pose(g->world, rope.body_b), hit.point);
    rope.flags = SCRAP_TETHER_WRAPS;
    scrap_tether_create(g->world, &rope, &p->rope);
    scrap_tether_reel(g->world, p->rope, 5,
                      4 + 2 * (float)scrap_ability_stacks(g->abilities, p->owner, OILED_WINCH));
}

static void net_moths(game *g, player *p) {
    scrap_vec2 net = scrap_body_position(g->world, p->body);
    float reach = 1 + 0.3f * (float)scrap_ability_stacks(g->abilities, p->owner, WIDE_NET);
    for (scrap_follower_id moth = {0}; scrap_follower_next(g->splines, &moth);) {
        scrap_vec2 at = scrap_follower_position(g->splines, moth);
        if (scrap_vec2_distance(net, at) > reach)
            continue;
        scrap_action points = {.amount = 10};
        scrap_owner_attack(g->abilities, p->owner, &points);
        p->score += (uint32_t)scrap_round_to_int(points.amount);
        scrap_sim_cue(g->sim, CUE_CATCH, scrap_follower_get_status(g->splines, moth).user, at, points.amount);
        scrap_announcer_post(g->announcer, SAY_CATCH, 0);
        scrap_follower_destroy(g->splines, moth);
    }
}

static void run_waves(game *g) {
    scrap_waves_step(g->waves, scrap_splines_follower_count(g->splines));
    scrap_wave_event event;
    for (uint32_t i = 0; scrap_waves_events(g->waves, i, &event, 1); i++) {
        if (event.kind == SCRAP_WAVE_SPAWN) {
            scrap_follower_def moth = scrap_default_follower();
            moth.spline = g->route;
            moth.mode = SCRAP_FOLLOW_LOOP;
            moth.speed = 4 * scrap_waves_get_status(g->waves).pace;
            moth.user = 1000 * event.wave + event.first;
            scrap_follower_create(g->splines, &moth, NULL);
        } else if (event.kind == SCRAP_WAVE_ENDED) {
            scrap_draft_def deal = scrap_default_draft();
            deal.card_count = 2;
            for (player *p = g->players; p < g->players + SEATS; p++)
                scrap_draft_deal(g->abilities, p->owner, &deal, scrap_sim_rng(g->sim, 0), &p->draft);
            scrap_announcer_post(g->announcer, SAY_CLEARED, 0);
        }
    }
}

static scrap_result step(void *user, const void *inputs) {
    game *g = user;
    const input *in = inputs;
    SCRAP_TRY(scrap_sim_begin_tick(g->sim));
    scrap_abilities_step(g->abilities);
    for (uint32_t seat = 0; seat < SEATS; seat++) {
        player *p = &g->players[seat];
        if (in[seat].pick >= 1 && in[seat].pick <= p->draft.count)
            scrap_draft_pick(g->abilities, p->owner, &p->draft, in[seat].pick - 1);
        swing(g, p, in[seat]);
        net_moths(g, p);
    }
    SCRAP_TRY(scrap_world_step(g->world));
    scrap_splines_step(g->splines);
    run_waves(g);
    scrap_announcer_step(g->announcer);
    return scrap_sim_end_tick(g->sim);
}

static void plot(char *picture, scrap_vec2 at, char mark) {
    int32_t column = scrap_round_to_int(2 * at.x) + COLUMNS / 2, row = ROWS - 1 - scrap_round_to_int(at.y);
    if (column >= 0 && column < COLUMNS && row >= 0 && row < ROWS)
        picture[row * COLUMNS + column] = mark;
}

static void plot_line(void *user, scrap_vec2 from, scrap_vec2 to, uint32_t color) {
    (void)color;
    for (int i = 0; i <= COLUMNS; i++)
        plot(user, scrap_vec2_lerp(from, to, (float)i / COLUMNS), '.');
}

static void show(const game *g) {
    char picture[ROWS * COLUMNS];
    memset(picture, ' ', sizeof picture);
    scrap_draw draw = scrap_default_draw();
    draw.user = picture;
    draw.line = plot_line;
    scrap_world_draw(g->world, &draw);
    for (scrap_follower_id moth = {0}; scrap_follower_next(g->splines, &moth);)
        plot(picture, scrap_follower_position(g->splines, moth), 'w');
    for (int seat = 0; seat < SEATS; seat++)
        plot(picture, scrap_body_position(g->world, g->players[seat].body), "AB"[seat]);
    for (size_t row = 0; row < ROWS; row++)
        printf("%.*s\n", COLUMNS, &picture[row * COLUMNS]);
    uint32_t line = scrap_announcer_get_status(g->announcer).line;
    printf("Wave %u   A %u   B %u   %s\n\n", scrap_waves_get_status(g->waves).wave, g->players[0].score,
           g->players[1].score, scrap_announcer_line_text(g->announcer, line));
}

/* In place of a person: crosses the cave and back, and lets go for a moment after each swing. */
static input script(uint32_t seat, uint32_t frame) {
    uint32_t time = frame + 290 * seat;
    return (input){.lean = time / 270 % 2 ? -90 : 90, .hold = time % 90 < 75, .pick = time % 60 ? 0 : 1};
}

static scrap_rollback *open_session(game *g, scrap_link *link, uint32_t seat) {
    scrap_rollback_def def = scrap_default_rollback();
    def.game = "night swing";
    def.input_size = sizeof(input);
    def.max_seats = SEATS;
    def.step = step;
    def.user = g;
    def.transport = scrap_link_end(link, seat);
    def.secret = 1 + seat; /* A random number, in a real game. */
    def.last_tick = LAST_TICK;
    scrap_rollback *session;
    if (seat == 0)
        scrap_rollback_host(g->sim, &def, &session);
    else
        scrap_rollback_join(g->sim, &def, &session);
    return session;
}

int main(void) {
    game here, there;
    create_game(&here, 7);
    create_game(&there, 7);
    scrap_link_def conditions = scrap_default_link();
    conditions.delay = 0.075f;
    conditions.loss = 0.05f;
    scrap_link *link;
    scrap_link_create(here.sim, &conditions, &link);
    scrap_rollback *sessions[SEATS] = {open_session(&here, link, 0), open_session(&there, link, 1)};
    scrap_cue_reader_def listening = scrap_default_cue_reader();
    scrap_cue_reader *reader;
    scrap_cue_reader_create(here.sim, &listening, &reader);

    uint32_t heard = 0;
    scrap_rollback_status host = {0};
    for (uint32_t frame = 0; frame < 2 * LAST_TICK && host.agreed_tick < LAST_TICK; frame++) {
        for (uint32_t seat = 0; seat < SEATS; seat++) {
            input in = script(seat, frame);
            scrap_rollback_update(sessions[seat], &in);
        }
        scrap_link_advance(link, 1.0f / 60);
        host = scrap_rollback_get_status(sessions[0]);
        if (host.state == SCRAP_ROLLBACK_GATHERING && host.peers == SEATS)
            scrap_rollback_start(sessions[0], NULL, 0);

        for (scrap_cue cue; scrap_cue_reader_next(reader, &cue);)
            heard += cue.status == SCRAP_CUE_NEW; /* The place to play a sound. */
        if (frame % 1200 == 400)
            show(&here);
    }
    bool agreed = host.agreed_tick == LAST_TICK && scrap_sim_hash(here.sim) == scrap_sim_hash(there.sim);
    bool played = heard > 0 && here.players[0].draft.picks > 0 && here.players[1].draft.picks > 0;
    printf("%u catches were heard, through %u rollbacks.\n", heard, (uint32_t)host.rollbacks);
    puts(agreed ? "The peers agree." : "The peers differ.");

    scrap_rollback_destroy(sessions[1]);
    scrap_rollback_destroy(sessions[0]);
    scrap_link_destroy(link);
    scrap_sim_destroy(there.sim);
    scrap_sim_destroy(here.sim);
    return agreed && played && host.rollbacks > 0 ? 0 : 1;
}
