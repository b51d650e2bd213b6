/* The loose things of a room. */
#include "parts.h"

/* Walls push off what comes this near, so that a hand can always get behind it. */
#define CUSHION 0.95f
#define CUSHION_PUSH 14.0f

static const struct {
    scrap_vec2 half;
    bool round;
    float mass, damping, friction, bounce;
} kinds[SMACK_THING_KINDS] = {
    [SMACK_BALL] = {{0.45f, 0.45f}, true, 0.6f, 0.3f, 0.6f, 0.75f},
    [SMACK_CRATE] = {{0.45f, 0.45f}, false, 2, 0.3f, 0.9f, 0},
    [SMACK_PLANK] = {{0.7f, 0.25f}, false, 2, 0.3f, 0.9f, 0},
    [SMACK_STAR] = {{0.4f, 0.4f}, true, 1, 1.5f, 0.4f, 0.3f},
    [SMACK_GOLD] = {{0.55f, 0.55f}, true, 7, 1.5f, 0.4f, 0.2f},
    [SMACK_JUNK] = {{0.4f, 0.4f}, true, 1, 1.2f, 0.4f, 0.3f},
    [SMACK_BOMB] = {{0.55f, 0.55f}, true, 1.5f, 1.1f, 0.1f, 0.6f},
    [SMACK_CORK] = {{0.35f, 0.35f}, true, 0.8f, 2, 0.4f, 0.2f},
    [SMACK_FUEL] = {{0.3f, 0.45f}, false, 2, 0.5f, 0.8f, 0.1f},
    [SMACK_STOWAWAY] = {{0.45f, 0.45f}, true, 1, 0.8f, 0.9f, 0.2f},
    [SMACK_KNOB] = {{0.35f, 0.35f}, true, 3, 6, 0.4f, 0},
};

scrap_vec2 smack_half_size(smack_thing_kind kind) {
    return kinds[kind].half;
}

static scrap_result make_body(smack_game *game, smack_item *item, scrap_vec2 at, scrap_vec2 velocity) {
    scrap_body_def body = scrap_default_body();
    body.user = (uint64_t)(item - game->room->items);
    body.position = at;
    body.velocity = velocity;
    body.mass = kinds[item->kind].mass;
    body.linear_damping = kinds[item->kind].damping;
    body.angular_damping = 2;
    body.flags = item->kind == SMACK_STOWAWAY || item->kind == SMACK_KNOB ? SCRAP_BODY_FIXED_ROTATION : 0;
    SCRAP_TRY(scrap_body_create(game->world, &body, &item->body));
    scrap_vec2 half = kinds[item->kind].half;
    scrap_shape_def shape = scrap_default_shape();
    shape.geometry = kinds[item->kind].round ? scrap_circle(half.x) : scrap_box(half.x, half.y);
    shape.material = (scrap_material){kinds[item->kind].friction, kinds[item->kind].bounce};
    shape.user = shape.filter.category = SMACK_IS_THING;
    /* A knob cannot give way, so hands would snag on it. They can still grab it. */
    if (item->kind == SMACK_KNOB)
        shape.filter.mask = 0;
    return scrap_shape_create(game->world, item->body, &shape, NULL);
}

scrap_result smack_spawn(smack_game *game, smack_thing_kind kind, scrap_vec2 at, scrap_vec2 velocity,
                         smack_item **item) {
    smack_item *place = game->room->items, *end = place + SMACK_MAX_THINGS;
    while (place < end && !SCRAP_ID_IS_NULL(place->body))
        place++;
    if (item)
        *item = place < end ? place : NULL;
    if (place == end)
        return SCRAP_OK;
    *place = (smack_item){
        .kind = kind, .number = ++game->run->things_made, .last_seat = SMACK_NOBODY, .tower = SMACK_NOBODY};
    if (scrap_contest_get_status(game->contest).phase == SCRAP_CONTEST_PLAY)
        smack_give_cue(game, SMACK_CUE_SPAWN, SMACK_NOBODY, place->number, at, (float)kind);
    return make_body(game, place, at, velocity);
}

void smack_remove(smack_game *game, smack_item *item) {
    scrap_body_destroy(game->world, item->body);
    *item = (smack_item){0};
}

smack_item *smack_next_item(const smack_game *game, const smack_item *item) {
    smack_item *items = game->room->items;
    for (ptrdiff_t i = item ? item - items + 1 : 0; i < SMACK_MAX_THINGS; i++)
        if (!SCRAP_ID_IS_NULL(items[i].body))
            return &items[i];
    return NULL;
}

uint32_t smack_count_items(const smack_game *game, smack_thing_kind kind) {
    uint32_t count = 0;
    for (const smack_item *item = NULL; (item = smack_next_item(game, item));)
        count += item->kind == (uint32_t)kind;
    return count;
}

scrap_vec2 smack_item_position(const smack_game *game, const smack_item *item) {
    return scrap_body_position(game->world, item->body);
}

uint32_t smack_holder(const smack_game *game, const smack_item *item) {
    if (item->last_seat == SMACK_NOBODY)
        return SMACK_NOBODY;
    scrap_grip_id grip = scrap_grip_holding(game->hands, item->body);
    return SCRAP_ID_IS_NULL(grip) ? SMACK_NOBODY : item->last_seat;
}

void smack_accelerate(smack_game *game, const smack_item *item, scrap_vec2 acceleration) {
    scrap_body_apply_force(game->world, item->body, scrap_vec2_scale(acceleration, kinds[item->kind].mass));
}

static float push_inwards(float offset, float limit) {
    return offset > limit ? -CUSHION_PUSH : offset < -limit ? CUSHION_PUSH : 0;
}

void smack_tend_things(smack_game *game) {
    bool gravity = smack_rooms[game->room->kind]->gravity;
    for (smack_item *item = NULL; (item = smack_next_item(game, item));) {
        item->age++;
        scrap_vec2 at = scrap_vec2_sub(smack_item_position(game, item), SMACK_MIDDLE),
                   half = kinds[item->kind].half;
        scrap_vec2 push = {push_inwards(at.x, SMACK_ROOM_HALF_WIDTH - half.x - CUSHION),
                           gravity ? 0 : push_inwards(at.y, SMACK_ROOM_HEIGHT / 2 - half.y - CUSHION / 2)};
        if ((push.x != 0 || push.y != 0) && smack_holder(game, item) == SMACK_NOBODY)
            smack_accelerate(game, item, push);
    }
}

void smack_sound_bumps(smack_game *game) {
    scrap_world_event hit;
    for (uint32_t i = 0; scrap_world_events(game->world, i, &hit, 1); i++) {
        const scrap_party *thing = hit.a.shape_user == SMACK_IS_THING ? &hit.a : &hit.b;
        if (thing->shape_user != SMACK_IS_THING)
            continue;
        bool bumper = (hit.a.shape_user | hit.b.shape_user) & SMACK_IS_BUMPER;
        smack_give_cue(game, bumper ? SMACK_CUE_BUMPER : SMACK_CUE_BUMP, SMACK_NOBODY,
                       game->room->items[thing->body_user].number, hit.point, hit.speed);
    }
}
