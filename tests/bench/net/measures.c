#include "measures.h"

#include "crew.h"
#include "slingshottr/rules/parts.h"

#include <math.h>
#include <stdlib.h>

enum {
    SECOND = KIT_TICK_RATE,
    MINUTE = 60 * SECOND,
    PIECES = 20,
    ENEMIES = 10
};

/* A nebula has no asteroids, and nothing is placed this far out. */
static const scrap_vec2 lane_start = {-140, 165}, corner = {135, 135};
static const float lane_length = 215;

static void remove_actors(sling_game *game) {
    for (scrap_item_id id = {0}; scrap_pool_next(game->actors, &id);)
        sling_remove_actor(game, id);
}

/* Freighters come by in any sector. */
static void run_undisturbed(crew *all, uint32_t ticks) {
    for (; ticks > 0; ticks--) {
        remove_actors(all->game);
        crew_run(all, 1);
    }
}

/* An empty sector with its players seated and their clocks settled. */
static crew open_empty_sector(uint32_t local_seats, uint32_t clients, uint32_t client_flags, uint64_t seed) {
    crew all = crew_open(&(kit_setup){.seed = seed, .seats = local_seats});
    sling_game *game = all.game;
    game->run->sector.biome = SLING_BIOME_AMETHYST_NEBULA;
    sling_build_scenery(game);
    scrap_director_stop(game->director);
    for (scrap_item_id id = {0}; scrap_pool_next(game->scrap, &id);)
        sling_remove_scrap(game, id);
    remove_actors(game);
    /* Its pieces still count towards the quota, so the sector is not forfeited; only their places are needed.
     */
    uint32_t kept = 0;
    for (scrap_piece_id piece = {0}; scrap_piece_next(game->salvage, &piece);)
        if (++kept > SLING_MAX_SCRAP - PIECES - 1)
            scrap_piece_lose(game->salvage, piece);
    for (uint32_t seat = local_seats; seat < local_seats + clients; seat++)
        crew_join(&all, seat, client_flags, NULL);
    crew_run(&all, 2 * SECOND);
    return all;
}

static void place_ship(const crew *all, uint32_t seat, scrap_vec2 position) {
    scrap_body_set_pose(all->game->world, all->game->players[seat].body, position, 0);
}

static scrap_body_id first_piece(const sling_game *game) {
    scrap_item_id id = {0};
    scrap_pool_next(game->scrap, &id);
    return ((const sling_scrap *)scrap_pool_get(game->scrap, id))->body;
}

static sling_input towing_towards(float angle) {
    scrap_vec2 thrust = scrap_vec2_scale(scrap_vec2_from_angle(angle), 127);
    return (sling_input){.thrust_x = (int8_t)scrap_round_to_int(thrust.x),
                         .thrust_y = (int8_t)scrap_round_to_int(thrust.y),
                         .buttons = SLING_BUTTON_TETHER | SLING_BUTTON_ASSIST};
}

/* As with keys: full thrust in one of eight directions, and the next about twice a second. */
static sling_input circling(uint32_t seat, uint32_t tick) {
    return towing_towards((float)((tick + 11 * seat) / 31 % 8) * SCRAP_TAU / 8);
}

static float seen_x(const crew *all, scrap_body_id body) {
    const scrap_client *client = all->members[0].client;
    return client ? scrap_client_pose(client, body, 1).position.x : sling_where(all->game, body).x;
}

tow_figures measure_tow(tower who, uint64_t seed) {
    crew all = open_empty_sector(who == TOWER_HOST, who != TOWER_HOST,
                                 who == TOWER_UNPREDICTED_CLIENT ? SCRAP_CLIENT_NO_PREDICTION : 0, seed);
    place_ship(&all, 0, scrap_v2(lane_start.x + 8, lane_start.y));
    sling_add_scrap(all.game, SLING_SCRAP_GOLD, lane_start, 0);
    crew_run(&all, 3 * SECOND);

    const sling_game *seen = who == TOWER_HOST ? all.game : all.members[0].game;
    float ship_start = seen_x(&all, seen->players[0].body);
    tow_figures figures = {0};
    all.members[0].input = towing_towards(0);
    uint32_t ticks = 0;
    while (ticks < MINUTE && seen_x(&all, first_piece(seen)) < lane_start.x + lane_length) {
        crew_run(&all, 1);
        ticks++;
        if (!figures.response_ticks && seen_x(&all, seen->players[0].body) > ship_start + 0.001f)
            figures.response_ticks = ticks;
    }
    figures.seconds = (double)ticks / SECOND;
    crew_close(&all);
    return figures;
}

static int compare_floats(const void *a, const void *b) {
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

static double in_ship_lengths_at_p99(float *metres, size_t count) {
    qsort(metres, count, sizeof *metres, compare_floats);
    return metres[count * 99 / 100] / (2 * sling_ship_types[SLING_SHIP_LANDER].outline.x);
}

correction_figures measure_corrections(uint32_t ships, uint64_t seed) {
    static float of_ship[SLING_MAX_PLAYERS * MINUTE], of_load[SLING_MAX_PLAYERS * MINUTE];
    crew all = open_empty_sector(0, ships, 0, seed);
    sling_add_scrap(all.game, SLING_SCRAP_GOLD, corner, 0);
    for (uint32_t seat = 0; seat < ships; seat++)
        place_ship(&all, seat, scrap_vec2_add_scaled(corner, scrap_vec2_from_angle(1.2f * (float)seat), 6));
    crew_run(&all, SECOND);

    size_t count = 0;
    correction_figures figures = {.held = true};
    for (uint32_t tick = 0; tick < MINUTE; tick++) {
        for (uint32_t seat = 0; seat < ships; seat++)
            all.members[seat].input = circling(seat, tick);
        run_undisturbed(&all, 1);
        bool all_pull = true;
        for (uint32_t seat = 0; seat < ships; seat++)
            all_pull &= scrap_tether_tension(all.game->world, all.game->players[seat].tether) > 0;
        figures.taut += all_pull / (double)MINUTE;
        for (uint32_t seat = 0; seat < ships; seat++) {
            const member *who = &all.members[seat];
            scrap_body_id load = sling_load_of(all.game, &all.game->players[seat]);
            figures.held &= tick < SECOND || SCRAP_ID_EQUAL(load, first_piece(all.game));
            if (scrap_client_get_status(who->client).states_taken == 0)
                continue;
            of_ship[count] =
                scrap_client_get_body_report(who->client, who->game->players[seat].body).correction;
            of_load[count++] = scrap_client_get_body_report(who->client, first_piece(who->game)).correction;
        }
    }
    figures.ship = in_ship_lengths_at_p99(of_ship, count);
    figures.load = in_ship_lengths_at_p99(of_load, count);
    crew_close(&all);
    return figures;
}

static double most_bytes_per_second(const crew *all, const uint64_t *before, uint32_t ticks) {
    double most = 0;
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++)
        most = fmax(most, (double)(scrap_link_get_traffic(all->link, 1 + seat).bytes_offered - before[seat]));
    return most * SECOND / ticks;
}

static void note_traffic(const crew *all, uint64_t *bytes) {
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++)
        bytes[seat] = scrap_link_get_traffic(all->link, 1 + seat).bytes_offered;
}

double measure_idle_traffic(uint64_t seed) {
    crew all = open_empty_sector(0, SLING_MAX_PLAYERS, 0, seed);
    for (uint32_t i = 0; i < PIECES; i++)
        sling_add_scrap(all.game, SLING_SCRAP_CRATE, scrap_vec2_scale(scrap_vec2_from_angle((float)i), 45),
                        0);
    crew_run(&all, 3 * SECOND);
    uint64_t before[SLING_MAX_PLAYERS];
    note_traffic(&all, before);
    run_undisturbed(&all, MINUTE);
    double bytes = most_bytes_per_second(&all, before, MINUTE);
    crew_close(&all);
    return bytes;
}

static scrap_vec2 near_corner(scrap_rng *rng) {
    scrap_vec2 offset = scrap_vec2_from_angle((float)scrap_rng_int(rng, 0, 628) / 100);
    return scrap_vec2_add_scaled(corner, offset, (float)scrap_rng_int(rng, 10, 30));
}

/* Keeps the ships alive, the enemies ten, and every piece moving and near. */
static void stir(sling_game *game, scrap_rng *rng) {
    static const uint32_t kinds[] = {SLING_ACTOR_PIRATE, SLING_ACTOR_CUTTER, SLING_ACTOR_CRAB};
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++)
        scrap_health_repair(game->healths, game->players[seat].health_id, 1000, 0);
    for (uint32_t count = scrap_pool_count(game->actors); count < ENEMIES; count++)
        sling_add_actor(game, kinds[scrap_rng_int(rng, 0, 2)], near_corner(rng), 0);
    if (scrap_pool_count(game->scrap) < PIECES)
        sling_add_scrap(game, SLING_SCRAP_BARREL, near_corner(rng), 0);
    for (scrap_item_id id = {0}; scrap_pool_next(game->scrap, &id);) {
        scrap_body_id body = ((const sling_scrap *)scrap_pool_get(game->scrap, id))->body;
        scrap_vec2 at = sling_where(game, body), velocity = scrap_body_velocity(game->world, body);
        bool strays =
            scrap_vec2_distance(at, corner) > 35 && scrap_vec2_dot(velocity, scrap_vec2_sub(at, corner)) > 0;
        if (!strays && scrap_vec2_length(velocity) > 2)
            continue;
        scrap_vec2 way = scrap_vec2_normalize(scrap_vec2_sub(near_corner(rng), at));
        scrap_body_set_velocity(game->world, body, scrap_vec2_scale(way, 8));
        scrap_body_set_angular_velocity(game->world, body, 2);
    }
}

/* One client's count of one body's updates. */
typedef struct watch {
    uint32_t serial, updates; /* As this second began. */
    bool counts;              /* It has moved in view for all of this second so far. */
    uint32_t seconds, total;
} watch;

static void watch_body(const member *who, watch *watches, scrap_body_id body, uint32_t tick,
                       traffic_figures *figures) {
    const sling_game *game = who->game;
    scrap_body_id ship = game->players[scrap_client_get_status(who->client).seat].body;
    watch *seen = &watches[body.index];
    bool counts =
        scrap_vec2_length(scrap_body_velocity(game->world, body)) > 0.25f &&
        scrap_vec2_distance(sling_where(game, body), sling_where(game, ship)) < SLING_VIEW_RADIUS - 7;
    seen->counts &= counts && seen->serial == body.serial;
    figures->in_view += counts / (double)(SLING_MAX_PLAYERS * MINUTE);
    if (tick % SECOND != 0)
        return;
    uint32_t updates = scrap_client_get_body_report(who->client, body).updates;
    if (seen->counts) {
        seen->seconds++;
        seen->total += updates - seen->updates;
        figures->least_in_a_second = fmin(figures->least_in_a_second, updates - seen->updates);
    }
    *seen = (watch){body.serial, updates, counts, seen->seconds, seen->total};
}

static void count_scene(const sling_game *game, traffic_figures *figures) {
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++)
        figures->towing += scrap_tether_exists(game->world, game->players[seat].tether) / (double)MINUTE;
    for (scrap_item_id id = {0}; scrap_pool_next(game->scrap, &id);) {
        scrap_body_id body = ((const sling_scrap *)scrap_pool_get(game->scrap, id))->body;
        figures->moving_pieces +=
            (scrap_vec2_length(scrap_body_velocity(game->world, body)) > 1) / (double)MINUTE;
    }
    figures->enemies += scrap_pool_count(game->actors) / (double)MINUTE;
}

static void play_busily(crew *all, scrap_rng *rng, uint32_t tick) {
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++) {
        member *who = &all->members[seat];
        const sling_player *own = &who->game->players[seat];
        who->input = circling(seat, tick + 50 * seat);
        /* A mouse never rests, and a hook that has lost its load is thrown again. */
        scrap_vec2 aim = scrap_vec2_scale(scrap_vec2_from_angle((float)(tick + 20 * seat) / 15), 400);
        who->input.aim_x = (int16_t)aim.x;
        who->input.aim_y = (int16_t)aim.y;
        if (own->hook_spent && SCRAP_ID_IS_NULL(own->tether))
            who->input.buttons = 0;
    }
    stir(all->game, rng);
    crew_run(all, 1);
}

traffic_figures measure_busy_traffic(uint64_t seed) {
    enum {
        PLACES = 512
    };
    watch(*watches)[PLACES] = calloc(SLING_MAX_PLAYERS, sizeof *watches);
    crew all = open_empty_sector(0, SLING_MAX_PLAYERS, 0, seed);
    scrap_rng rng = scrap_rng_make(seed);
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++)
        place_ship(&all, seat, scrap_vec2_add_scaled(corner, scrap_vec2_from_angle(1.2f * (float)seat), 9));
    for (uint32_t tick = 0; tick < 4 * SECOND; tick++)
        play_busily(&all, &rng, tick);

    traffic_figures figures = {.least_rate = SECOND, .least_in_a_second = SECOND};
    uint64_t before[SLING_MAX_PLAYERS];
    note_traffic(&all, before);
    for (uint32_t tick = 0; watches && tick < MINUTE; tick++) {
        play_busily(&all, &rng, 4 * SECOND + tick);
        count_scene(all.game, &figures);
        for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++)
            for (scrap_body_id body = {0};
                 scrap_body_next(all.members[seat].game->world, &body) && body.index < PLACES;)
                watch_body(&all.members[seat], watches[seat], body, tick, &figures);
    }
    figures.bytes_per_second = most_bytes_per_second(&all, before, MINUTE);
    for (uint32_t seat = 0; watches && seat < SLING_MAX_PLAYERS; seat++)
        for (const watch *seen = watches[seat]; seen < watches[seat] + PLACES; seen++)
            if (seen->seconds > 0)
                figures.least_rate = fmin(figures.least_rate, (double)seen->total / seen->seconds);
    free(watches);
    crew_close(&all);
    return figures;
}
