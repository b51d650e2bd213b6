/* The players' hands: from an input to the library's controls, and from its events to cues. */
#include "parts.h"

enum {
    EARLY_SMACK_TICKS = 8
};

#define POINTER_GAIN 1.4f     /* Stick for each metre to the pointer. */
#define POINTER_BRAKING 0.06f /* Seconds of its own motion that a hand allows for. */

scrap_result smack_give_hands(smack_game *game, uint32_t seat, scrap_vec2 at) {
    scrap_grip_def def = scrap_default_grip();
    def.flags = smack_rooms[game->room->kind]->grip_flags;
    def.user = seat;
    def.position = at;
    def.filter.category = SMACK_IS_HAND;
    def.pick_mask = SMACK_IS_THING;
    def.radius = SMACK_HAND_RADIUS;
    def.open_spread = SMACK_OPEN_SPREAD;
    def.max_spread = SMACK_MAX_SPREAD;
    def.reach = 0.3f;
    def.center_radius = 0.4f;
    return scrap_grip_create(game->hands, &def, &game->room->grips[seat]);
}

static scrap_vec2 stick_of(int8_t x, int8_t y) {
    return scrap_v2((float)x / 127, (float)y / 127);
}

static scrap_vec2 stick_to_pointer(const smack_game *game, scrap_grip_id grip, const smack_input *input) {
    scrap_grip_status status = scrap_grip_get_status(game->hands, grip);
    scrap_vec2 velocity = scrap_body_velocity(game->world, status.left);
    if (!SCRAP_ID_IS_NULL(status.right))
        velocity = scrap_vec2_lerp(velocity, scrap_body_velocity(game->world, status.right), 0.5f);
    scrap_vec2 pointer = {(float)input->pointer_x / SMACK_POINTER_STEPS,
                          (float)input->pointer_y / SMACK_POINTER_STEPS};
    scrap_vec2 way =
        scrap_vec2_add_scaled(scrap_vec2_sub(pointer, status.center), velocity, -POINTER_BRAKING);
    return scrap_vec2_scale(way, POINTER_GAIN);
}

/* A press shortly before the smack has recharged is kept until then. */
static bool wants_to_smack(smack_game *game, uint32_t seat, uint32_t pressed) {
    uint32_t *ticks = &game->run->smack_wanted[seat];
    if (pressed & SMACK_SMACK)
        *ticks = EARLY_SMACK_TICKS;
    if (*ticks == 0)
        return false;
    --*ticks;
    return true;
}

scrap_result smack_steer(smack_game *game, uint32_t seat, const smack_input *input, uint32_t pressed) {
    scrap_grip_id grip = game->room->grips[seat];
    uint32_t phase = scrap_contest_get_status(game->contest).phase;
    if (SCRAP_ID_IS_NULL(grip) || phase == SCRAP_CONTEST_CARD || phase == SCRAP_CONTEST_COUNTDOWN)
        return SCRAP_OK;
    scrap_vec2 left = stick_of(input->left_x, input->left_y),
               right = stick_of(input->right_x, input->right_y);
    uint32_t controls = wants_to_smack(game, seat, pressed) ? SCRAP_CONTROL_SMACK : 0;
    if (input->buttons & SMACK_PINCH)
        controls |= SCRAP_CONTROL_PINCH;
    if (input->buttons & (SMACK_ONE_STICK | SMACK_POINTER)) {
        controls |= SCRAP_CONTROL_TOGETHER;
        right = scrap_v2(0, 0);
    }
    if (input->buttons & SMACK_POINTER)
        left = stick_to_pointer(game, grip, input);
    return scrap_grip_control(game->hands, grip, left, right, controls);
}

static void follow_event(smack_game *game, const scrap_hands_event *event) {
    uint32_t seat = (uint32_t)event->grip_user, other = (uint32_t)event->other_user;
    smack_item *item = &game->room->items[event->body_user];
    switch (event->kind) {
    case SCRAP_HANDS_GRABBED:
        game->run->counts[SMACK_COUNT_GRAB]++;
        item->last_seat = seat;
        smack_give_cue(game, SMACK_CUE_GRAB, seat, 0, event->point, (float)item->kind);
        break;
    case SCRAP_HANDS_BATTED:
        item->last_seat = seat;
        smack_give_cue(game, SMACK_CUE_BAT, seat, 0, event->point, (float)item->kind);
        break;
    case SCRAP_HANDS_LUNGED:
        smack_give_cue(game, SMACK_CUE_LUNGE, seat, 0, event->point, 0);
        break;
    case SCRAP_HANDS_SMACKED:
        game->run->counts[SMACK_COUNT_SMACK]++;
        smack_award(game, seat, SMACK_FIRST_SMACK);
        smack_give_cue(game, SMACK_CUE_SMACK, seat, 0, event->point, (float)other);
        break;
    default:
        if (!SCRAP_ID_IS_NULL(event->other))
            smack_award(game, other, SMACK_BUTTERFINGERS);
        if (scrap_body_exists(game->world, event->body))
            smack_give_cue(game, SMACK_CUE_DROP, seat, 0, event->point, event->speed);
    }
}

void smack_follow_hands(smack_game *game) {
    scrap_hands_event event;
    for (uint32_t i = 0; scrap_hands_events(game->hands, i, &event, 1); i++)
        follow_event(game, &event);
}

bool smack_touches(const smack_game *game, uint32_t seat, const smack_spot *spot) {
    scrap_grip_status status = scrap_grip_get_status(game->hands, game->room->grips[seat]);
    const scrap_body_id hands[] = {status.left, status.right};
    for (size_t side = 0; side < 2; side++)
        if (!SCRAP_ID_IS_NULL(hands[side]) &&
            scrap_vec2_distance(scrap_body_position(game->world, hands[side]), spot->at) <
                spot->radius + SMACK_HAND_RADIUS / 2)
            return true;
    return false;
}
