/* The states that a game adds, as entries of the movement machine's table. */
#include "motion/character.h"

static const scrap_movement_state_def default_state = {.name = "added"};

void scrap_movement_state_def_init(scrap_movement_state_def *def, size_t size) {
    sc_def_init(def, size, &default_state, sizeof default_state);
}

static bool can_be_asked_for(const scrap_characters *characters, uint32_t state) {
    return state == SCRAP_MOVEMENT_IN_AIR || (state >= SCRAP_MOVEMENT_FIRST_ADDED &&
                                              state - SCRAP_MOVEMENT_FIRST_ADDED < characters->added_count);
}

static const scrap_movement_state_def *present_state(const sc_step *step) {
    return &step->system->added[step->body->movement.state - SCRAP_MOVEMENT_FIRST_ADDED];
}

/* Returns the state that the hook asks for. */
static uint32_t run_hook(sc_step *step, scrap_motion_fn hook) {
    sc_character *body = step->body;
    uint32_t state = body->movement.state;
    if (!hook)
        return state;
    scrap_motion motion = {.character = step->id,
                           .user = step->def->user,
                           .position = body->position,
                           .move = body->input.move,
                           .buttons = body->input.buttons,
                           .grapple = body->grapple.state,
                           .ticks = body->movement.ticks,
                           .on_floor = (body->flags & SC_ON_FLOOR) != 0,
                           .seconds = step->seconds,
                           .velocity = v3_add(step->own, body->carried),
                           .acceleration = step->acceleration,
                           .jump = body->jump_ticks > 0,
                           .next = state};
    hook(present_state(step)->user, &motion);
    if (v3_within(motion.velocity, SC_CHARACTER_LIMIT))
        step->own = v3_sub(motion.velocity, body->carried);
    if (v3_within(motion.acceleration, SC_CHARACTER_LIMIT))
        step->acceleration = motion.acceleration;
    if (body->jump_ticks > 0 && !motion.jump)
        sc_movement_report_jump(step);
    return can_be_asked_for(step->system, motion.next) ? motion.next : state;
}

static void follow(scrap_fsm *fsm, uint32_t next) {
    if (next != fsm->state)
        scrap_fsm_request(fsm, next);
}

static void enter_added(void *user, scrap_fsm *fsm) {
    sc_step *step = user;
    sc_movement_announce(step, fsm);
    step->own = v3_add(step->own, step->body->carried);
    step->body->carried = v3(0, 0, 0);
    step->body->support = 0;
    follow(fsm, run_hook(step, present_state(step)->enter));
}

static void update_added(void *user, scrap_fsm *fsm) {
    sc_step *step = user;
    if (!(present_state(step)->flags & SCRAP_MOVEMENT_STATE_WEIGHTLESS))
        sc_movement_add_weight(step);
    follow(fsm, run_hook(step, present_state(step)->update));
}

static void exit_added(void *user, scrap_fsm *fsm) {
    (void)fsm;
    sc_step *step = user;
    if (present_state(step)->flags & SCRAP_MOVEMENT_STATE_GHOST)
        step->body->flags |= SC_MAYBE_BURIED;
    run_hook(step, present_state(step)->exit);
}

scrap_result scrap_characters_add_state(scrap_characters *characters, const scrap_movement_state_def *def,
                                        uint32_t *state) {
    if (!characters)
        return SCRAP_ERROR_ARGUMENT;
    scrap_sim *sim = characters->sim;
    scrap_movement_state_def own = default_state;
    SC_TRY(SC_BETWEEN_TICKS(sim));
    SC_TRY(SC_DEF_READ(sim, def, &own));
    SC_REQUIRE(sim, own.name, "name is NULL.");
    SC_REQUIRE(sim, own.flags <= (SCRAP_MOVEMENT_STATE_WEIGHTLESS | SCRAP_MOVEMENT_STATE_GHOST),
               "flags has an unknown bit.");
    if (characters->added_count == SCRAP_MAX_ADDED_STATES)
        return SC_FAIL(sim, SCRAP_ERROR_FULL, "there are already %d added states.", SCRAP_MAX_ADDED_STATES);
    uint32_t number = SCRAP_MOVEMENT_FIRST_ADDED + characters->added_count;
    characters->added[characters->added_count++] = own;
    characters->states[number] =
        (scrap_fsm_state){.name = own.name, .enter = enter_added, .update = update_added, .exit = exit_added};
    sc_setup_mix(sim, &own.flags, sizeof own.flags);
    if (state)
        *state = number;
    return SCRAP_OK;
}

scrap_result scrap_character_request_state(scrap_characters *characters, scrap_character_id character,
                                           uint32_t state) {
    sc_character *body;
    SC_TRY(sc_character_find(characters, character, __func__, &body));
    SC_REQUIRE(characters->sim, can_be_asked_for(characters, state),
               "state %u is neither an added state nor SCRAP_MOVEMENT_IN_AIR.", state);
    body->requested = state;
    body->flags |= SC_STATE_REQUESTED;
    return SCRAP_OK;
}

const char *scrap_characters_state_name(const scrap_characters *characters, uint32_t state) {
    const char *name = characters && state < SC_MOVEMENT_STATES ? characters->states[state].name : NULL;
    return name ? name : "";
}
