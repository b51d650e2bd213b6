/* Tower Tumble: stack crates on your pad. The record counts, not the height at the bell, so toppling a tower
 * sets a rival back without making the whole round a lottery of its last second. */
#include "parts.h"

enum {
    SURVEY_TICKS = 6,
    STANDING_TICKS = KIT_TICK_RATE,
    LITTER_TICKS = 4 * KIT_TICK_RATE,
    LONE_GOAL = 380, /* Centimetres. */
    SKYSCRAPER = 400,
    MAX_NEIGHBOURS = 8
};

#define PAD_TOP 0.4f
#define PAD_HALF_WIDTH 1.1f
#define HOVER_HEIGHT 8.3f
#define RESTING_SPEED 0.6f

/* The first spots are the pads, in the order of the places. Pieces come more slowly than they can be
 * stacked, so whoever is quick has time to steal or to topple. */
static const struct {
    float pads[SMACK_SEATS];
    uint32_t chute_count;
    float chutes[SMACK_SEATS];
    float refill_seconds;
} layouts[SMACK_SEATS] = {{{0}, 2, {-5, 5}, 2},
                          {{-4, 4}, 3, {-7.4f, 0, 7.4f}, 5},
                          {{-5.5f, 0, 5.5f}, 3, {-5.5f, 0, 5.5f}, 5.5f},
                          {{-6.9f, -2.3f, 2.3f, 6.9f}, 4, {-6.9f, -2.3f, 2.3f, 6.9f}, 5.5f}};

static scrap_result open_room(smack_game *game) {
    smack_room *room = game->room;
    for (uint32_t place = 0; place < room->seat_count; place++) {
        float x = layouts[room->seat_count - 1].pads[place];
        smack_add_spot(room, SMACK_SPOT_PAD, scrap_v2(x, PAD_TOP), PAD_HALF_WIDTH)->seat = room->seats[place];
        SCRAP_TRY(smack_add_wall(game, (smack_wall){{x, PAD_TOP / 2}, {PAD_HALF_WIDTH, PAD_TOP / 2}, 0}));
    }
    for (uint32_t i = 0; i < layouts[room->seat_count - 1].chute_count; i++)
        smack_add_spot(room, SMACK_SPOT_SOURCE,
                       scrap_v2(layouts[room->seat_count - 1].chutes[i], HOVER_HEIGHT), 0.6f);
    room->goal = room->seat_count == 1 ? LONE_GOAL : 0;
    return SCRAP_OK;
}

/* A new piece hovers at its chute until it is grabbed or knocked away. A chute's ticks count to the next. */
static scrap_result refill(smack_game *game, uint32_t index) {
    smack_room *room = game->room;
    for (const smack_item *item = NULL; (item = smack_next_item(game, item));)
        if (item->source == index + 1)
            return SCRAP_OK;
    if (room->spot_ticks[index] > 0 && --room->spot_ticks[index] > 0)
        return SCRAP_OK;
    room->spot_ticks[index] = kit_ticks(layouts[room->seat_count - 1].refill_seconds);
    /* Each chute gives the same run of pieces, so that luck builds no tower. */
    smack_thing_kind kind = room->spots[index].level == 1 ? SMACK_PLANK : SMACK_CRATE;
    room->spots[index].level = fmodf(room->spots[index].level + 1, 3);
    smack_item *item;
    SCRAP_TRY(smack_spawn(game, kind, room->spots[index].at, scrap_v2(0, 0), &item));
    if (!item)
        return SCRAP_OK;
    item->source = index + 1;
    return scrap_body_set_gravity_scale(game->world, item->body, 0);
}

static scrap_result hover(smack_game *game, smack_item *item) {
    scrap_vec2 way = scrap_vec2_sub(game->room->spots[item->source - 1].at, smack_item_position(game, item));
    if (item->last_seat != SMACK_NOBODY || scrap_vec2_length(way) > 2) {
        item->source = 0;
        return scrap_body_set_gravity_scale(game->world, item->body, 1);
    }
    scrap_vec2 velocity = scrap_body_velocity(game->world, item->body);
    smack_accelerate(game, item, scrap_vec2_add_scaled(scrap_vec2_scale(way, 20), velocity, -8));
    return SCRAP_OK;
}

static bool is_settled(const smack_game *game, const smack_item *item) {
    return !item->source && smack_holder(game, item) == SMACK_NOBODY &&
           scrap_vec2_length(scrap_body_velocity(game->world, item->body)) < RESTING_SPEED;
}

static uint32_t pad_under(const smack_room *room, scrap_vec2 at) {
    for (const smack_spot *pad = room->spots; pad < room->spots + room->seat_count; pad++)
        if (fabsf(at.x - pad->at.x) < pad->radius && at.y > PAD_TOP)
            return pad->seat;
    return SMACK_NOBODY;
}

/* The tower of the pad or the piece that it rests on. */
static uint32_t tower_below(const smack_game *game, const smack_item *item) {
    scrap_hit hits[MAX_NEIGHBOURS];
    uint32_t count = scrap_body_touching(game->world, item->body, hits, MAX_NEIGHBOURS);
    scrap_vec2 at = smack_item_position(game, item);
    for (uint32_t i = 0; i < count; i++) {
        const scrap_party *other = &hits[i].party;
        uint32_t tower = other->shape_user == SMACK_IS_THING  ? game->room->items[other->body_user].tower
                         : other->shape_user == SMACK_IS_WALL ? pad_under(game->room, at)
                                                              : SMACK_NOBODY;
        if (tower != SMACK_NOBODY && hits[i].point.y < at.y)
            return tower;
    }
    return SMACK_NOBODY;
}

static void find_towers(smack_game *game) {
    for (smack_item *item = NULL; (item = smack_next_item(game, item));)
        item->tower = SMACK_NOBODY;
    for (bool grew = true; grew;) {
        grew = false;
        for (smack_item *item = NULL; (item = smack_next_item(game, item));) {
            if (item->tower != SMACK_NOBODY || !is_settled(game, item))
                continue;
            item->tower = tower_below(game, item);
            grew = grew || item->tower != SMACK_NOBODY;
        }
    }
}

/* To the nearest 10 cm, so that towers of the same pieces are level. */
static int32_t centimetres_of(const smack_game *game, uint32_t seat) {
    float top = PAD_TOP;
    for (const smack_item *item = NULL; (item = smack_next_item(game, item));) {
        scrap_shape_id shape = {0};
        if (item->tower == seat && scrap_body_next_shape(game->world, item->body, &shape))
            top = scrap_max(top, scrap_shape_bounds(game->world, shape).max.y);
    }
    return 10 * scrap_round_to_int((top - PAD_TOP) * 10);
}

static scrap_result survey(smack_game *game, uint32_t place) {
    smack_room *room = game->room;
    smack_spot *pad = &room->spots[place];
    int32_t height = centimetres_of(game, pad->seat);
    float metres = (float)height / 100;
    room->spot_ticks[place] = metres > pad->level + 0.15f ? 0 : room->spot_ticks[place] + SURVEY_TICKS;
    scrap_vec2 top = {pad->at.x, PAD_TOP + metres};
    if (metres < pad->level - 1)
        smack_give_cue(game, SMACK_CUE_TUMBLE, pad->seat, 0, top, pad->level - metres);
    pad->level = metres;
    if (room->spot_ticks[place] < STANDING_TICKS || height <= room->tallies[pad->seat])
        return SCRAP_OK;
    smack_give_cue(game, SMACK_CUE_STACK, pad->seat, (uint32_t)height, top, metres);
    if (height >= SKYSCRAPER)
        smack_award(game, pad->seat, SMACK_SKYSCRAPER);
    return smack_set_tally(game, pad->seat, height);
}

static void sweep_litter(smack_game *game) {
    for (smack_item *item = NULL; (item = smack_next_item(game, item));) {
        item->ticks = item->tower == SMACK_NOBODY && is_settled(game, item) ? item->ticks + SURVEY_TICKS : 0;
        if (item->ticks > LITTER_TICKS)
            smack_remove(game, item);
    }
}

static scrap_result play(smack_game *game) {
    smack_room *room = game->room;
    for (uint32_t i = room->seat_count; i < room->spot_count; i++)
        SCRAP_TRY(refill(game, i));
    for (smack_item *item = NULL; (item = smack_next_item(game, item));)
        if (item->source)
            SCRAP_TRY(hover(game, item));
    if (scrap_sim_tick(game->sim) % SURVEY_TICKS != 0)
        return SCRAP_OK;
    find_towers(game);
    for (uint32_t place = 0; place < room->seat_count; place++)
        SCRAP_TRY(survey(game, place));
    sweep_litter(game);
    return SCRAP_OK;
}

static scrap_vec2 start(const smack_room *room, uint32_t place) {
    return scrap_v2(room->spots[place].at.x, 4);
}

const smack_minigame_rules smack_tower_tumble = {
    .row = {.min_players = 1, .max_players = SMACK_SEATS, .seconds = 45},
    .gravity = true,
    .grip_flags = SCRAP_GRIP_LEVELS,
    .open = open_room,
    .play = play,
    .start = start};
