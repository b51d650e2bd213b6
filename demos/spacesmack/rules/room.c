/* Building a room, and what the minigames have in common. */
#include "parts.h"

#define SHELL_THICKNESS 2.0f
#define GRAVITY 12.0f
#define LOW_GAUGE 0.25f

static scrap_result scatter_toys(smack_game *game) {
    static const struct {
        smack_thing_kind kind;
        float x;
    } toys[] = {{SMACK_CRATE, -6.75f}, {SMACK_BALL, -2.25f}, {SMACK_STAR, 2.25f}, {SMACK_CRATE, 6.75f}};
    for (size_t i = 0; i < SCRAP_COUNT_OF(toys); i++)
        SCRAP_TRY(smack_spawn(game, toys[i].kind, scrap_v2(toys[i].x, 0.5f), scrap_v2(0, 0), NULL));
    return SCRAP_OK;
}

static const smack_minigame_rules playground = {
    .gravity = true, .grip_flags = SCRAP_GRIP_LEVELS, .open = scatter_toys};

const smack_minigame_rules *const smack_rooms[SMACK_PLAYGROUND + 1] = {
    [SMACK_BOMB_BRAWL] = &smack_bomb_brawl,     [SMACK_BRIDGE_BLITZ] = &smack_bridge_blitz,
    [SMACK_LEAK_PATROL] = &smack_leak_patrol,   [SMACK_STAR_HAUL] = &smack_star_haul,
    [SMACK_TOWER_TUMBLE] = &smack_tower_tumble, [SMACK_PLAYGROUND] = &playground};

static scrap_result add_solid(smack_game *game, smack_wall wall) {
    scrap_shape_def def = scrap_default_shape();
    def.geometry = wall.round ? scrap_circle(wall.half.x) : scrap_box(wall.half.x, wall.half.y);
    def.geometry = scrap_geometry_moved(def.geometry, wall.at, 0);
    def.user = def.filter.category = wall.round ? SMACK_IS_BUMPER : SMACK_IS_WALL;
    def.material = wall.round ? (scrap_material){0, 1} : (scrap_material){0.8f, 0};
    return scrap_shape_create(game->world, game->room->shell, &def, NULL);
}

scrap_result smack_add_wall(smack_game *game, smack_wall wall) {
    game->room->walls[game->room->wall_count++] = wall;
    return add_solid(game, wall);
}

smack_spot *smack_add_spot(smack_room *room, smack_spot_kind kind, scrap_vec2 at, float radius) {
    smack_spot *spot = &room->spots[room->spot_count++];
    *spot = (smack_spot){.kind = kind, .seat = SMACK_NOBODY, .at = at, .end = at, .radius = radius};
    return spot;
}

static scrap_result build_shell(smack_game *game) {
    scrap_body_def def = scrap_default_body();
    def.type = SCRAP_BODY_STATIC;
    SCRAP_TRY(scrap_body_create(game->world, &def, &game->room->shell));
    const float half = SHELL_THICKNESS / 2, side = SMACK_ROOM_HALF_WIDTH + half,
                middle = SMACK_ROOM_HEIGHT / 2;
    const smack_wall walls[] = {{{0, -half}, {side + half, half}, 0},
                                {{0, SMACK_ROOM_HEIGHT + half}, {side + half, half}, 0},
                                {{-side, middle}, {half, middle + 2 * half}, 0},
                                {{side, middle}, {half, middle + 2 * half}, 0}};
    for (size_t i = 0; i < SCRAP_COUNT_OF(walls); i++)
        SCRAP_TRY(add_solid(game, walls[i]));
    return SCRAP_OK;
}

static scrap_result clear_room(smack_game *game) {
    for (scrap_grip_id grip = {0}; scrap_grip_next(game->hands, &grip);)
        SCRAP_TRY(scrap_grip_destroy(game->hands, grip));
    for (scrap_body_id body = {0}; scrap_body_next(game->world, &body);)
        SCRAP_TRY(scrap_body_destroy(game->world, body));
    *game->room = (smack_room){.task = SMACK_TASK_COUNT};
    return SCRAP_OK;
}

scrap_result smack_open_room(smack_game *game, smack_minigame kind) {
    const smack_minigame_rules *rules = smack_rooms[kind];
    smack_room *room = game->room;
    SCRAP_TRY(clear_room(game));
    room->kind = kind;
    uint32_t needed = kind == SMACK_PLAYGROUND ? SCRAP_SEAT_JOINED : SCRAP_SEAT_PLAYING;
    for (uint32_t seat = 0; seat < SMACK_SEATS; seat++)
        if (scrap_contest_get_seat(game->contest, seat).flags & needed)
            room->seats[room->seat_count++] = seat;
    /* The places for three are not quite alike, so they are drawn by lot. */
    if (room->seat_count == 3 && kind != SMACK_PLAYGROUND)
        scrap_rng_shuffle(smack_rng(game), room->seats, room->seat_count, sizeof *room->seats);
    SCRAP_TRY(scrap_world_set_gravity(game->world, scrap_v2(0, rules->gravity ? -GRAVITY : 0)));
    SCRAP_TRY(build_shell(game));
    SCRAP_TRY(rules->open(game));
    for (uint32_t place = 0; place < room->seat_count; place++) {
        scrap_vec2 in_line = {((float)place - (float)(room->seat_count - 1) / 2) * 4.5f, 2.8f};
        SCRAP_TRY(
            smack_give_hands(game, room->seats[place], rules->start ? rules->start(room, place) : in_line));
    }
    return SCRAP_OK;
}

scrap_result smack_finish(smack_game *game, bool won) {
    SCRAP_TRY(scrap_contest_set_goal_met(game->contest, won));
    return scrap_contest_finish(game->contest);
}

scrap_result smack_set_tally(smack_game *game, uint32_t seat, int32_t tally) {
    if (scrap_contest_get_status(game->contest).phase != SCRAP_CONTEST_PLAY)
        return SCRAP_OK;
    game->room->tallies[seat] = tally;
    SCRAP_TRY(scrap_contest_set_score(game->contest, seat, tally));
    return game->room->goal > 0 && tally >= game->room->goal ? smack_finish(game, true) : SCRAP_OK;
}

bool smack_drain(smack_game *game, float amount) {
    smack_room *room = game->room;
    room->gauge = scrap_clamp(room->gauge - amount, 0, 1);
    uint32_t ticks = scrap_contest_get_status(game->contest).ticks;
    if (room->gauge < LOW_GAUGE && ticks % KIT_TICK_RATE == 0) {
        room->alarmed = 1;
        smack_give_cue(game, SMACK_CUE_ALARM, SMACK_NOBODY, ticks, SMACK_MIDDLE, room->gauge);
    }
    return room->gauge > 0;
}
