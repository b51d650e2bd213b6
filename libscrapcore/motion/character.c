/* Characters as their caller sees them: creation, input, forces, status and drawing. */
#include "motion/character.h"

#include "base/amounts.h"
#include "base/draw.h"

static const scrap_characters_def default_characters = {.max_characters = 16};
static const scrap_character_input default_input = {0};
static const scrap_character_def default_character = {
    .mask = UINT32_MAX,
    .radius = 0.35f,
    .height = 1.8f,
    .mass = 80,
    .gravity = 10,
    .max_slope = 0.87f,
    .step_height = 0.4f,
    .run_speed = 6,
    .ground_acceleration = 50,
    .skid_braking = 15,
    .air_speed = 2,
    .air_acceleration = 12,
    .jump_speed = 5,
    .buffer_seconds = 0.12f,
    .ledge_seconds = 0.1f,
    .wall_mask = UINT32_MAX,
    .wall_reach = 0.1f,
    .max_overhang = 0.2f,
    .sink_speed = 0.5f,
    .climb_speed = 3.5f,
    .wall_acceleration = 60,
    .wall_stick = 8,
    .let_go_seconds = 0.2f,
    .wall_seconds = 0.1f,
    .wall_jump_out = 5,
    .wall_jump_up = 4.5f,
    .drift_curve = {1, 1, 1, 1, 1, 1, 0.8f, 0.35f, 0},
    .hook_mask = UINT32_MAX,
    .hook_range = 30,
    .pull_speed = 5,
    .pull_acceleration = 40,
    .pull_damping = 3,
    .pull_gap = 0.15f,
};

#define FIELD(member, type) SCRAP_FIELD(sc_character, member, SCRAP_FIELD_##type)
static const scrap_field fields[] = {
    FIELD(def, U32),         FIELD(support, U64),      FIELD(support_user, U64), FIELD(hooked, U64),
    FIELD(crush, U32),       FIELD(support_pose, F32), FIELD(position, F32),     FIELD(previous, F32),
    FIELD(velocity, F32),    FIELD(carried, F32),      FIELD(normal, F32),       FIELD(force, F32),
    FIELD(anchor, F32),      FIELD(local_anchor, F32), FIELD(input, U32),        FIELD(movement, U32),
    FIELD(grapple, U32),     FIELD(floor_height, F32), FIELD(was_held, U32),     FIELD(jump_ticks, U32),
    FIELD(ledge_ticks, U32), FIELD(lost_ticks, U32),   FIELD(away_ticks, U32),   FIELD(requested, U32),
    FIELD(flags, U32),
};
_Static_assert(offsetof(scrap_character_def, reserved) + 4 == sizeof(scrap_character_def),
               "no hidden padding");

void scrap_characters_def_init(scrap_characters_def *def, size_t size) {
    sc_def_init(def, size, &default_characters, sizeof default_characters);
}

void scrap_character_def_init(scrap_character_def *def, size_t size) {
    sc_def_init(def, size, &default_character, sizeof default_character);
}

void scrap_character_input_init(scrap_character_input *input, size_t size) {
    sc_def_init(input, size, &default_input, sizeof default_input);
}

static scrap_result fill_characters(scrap_characters *characters, uint32_t capacity) {
    scrap_state_def state = scrap_default_state();
    state.name = "characters";
    state.item_size = sizeof(sc_character);
    state.fields = fields;
    state.field_count = SC_COUNT_OF(fields);
    sc_movement_fill_states(characters);
    SC_TRY(scrap_pool_create(characters->sim, &state, capacity, &characters->pool));
    return sc_events_init(characters->sim, &characters->events, sizeof(scrap_character_event),
                          8 * sc_min_u32(capacity, 256));
}

scrap_result scrap_characters_create(scrap_sim *sim, const scrap_characters_def *def,
                                     scrap_characters **characters) {
    SC_REQUIRE(sim, characters, "characters is NULL.");
    *characters = NULL;
    scrap_characters_def own = default_characters;
    scrap_space space = {0};
    SC_TRY(SC_BETWEEN_TICKS(sim));
    SC_TRY(SC_DEF_READ(sim, def, &own));
    SC_REQUIRE(sim, own.space, "space is NULL.");
    SC_TRY(SC_DEF_READ(sim, own.space, &space));
    SC_REQUIRE(sim, space.cast && space.touch, "the space needs both cast and touch.");
    sc_setup mark = sc_setup_begin(sim);
    scrap_characters *made = sc_own(sim, sizeof *made);
    if (made) {
        made->sim = sim;
        made->space = space;
    }
    SC_TRY(sc_setup_end(sim, mark, made ? fill_characters(made, own.max_characters) : SCRAP_ERROR_MEMORY));
    *characters = made;
    return SCRAP_OK;
}

static scrap_result check_tuning(const scrap_sim *sim, const scrap_character_def *def) {
#define AMOUNT(member) SC_AMOUNT(def, member)
    const sc_amount amounts[] = {
        AMOUNT(radius),
        AMOUNT(height),
        AMOUNT(mass),
        AMOUNT(gravity),
        AMOUNT(drag),
        AMOUNT(step_height),
        AMOUNT(run_speed),
        AMOUNT(ground_acceleration),
        AMOUNT(skid_braking),
        AMOUNT(air_speed),
        AMOUNT(air_acceleration),
        AMOUNT(jump_speed),
        AMOUNT(buffer_seconds),
        AMOUNT(ledge_seconds),
        AMOUNT(wall_reach),
        AMOUNT(sink_speed),
        AMOUNT(climb_speed),
        AMOUNT(wall_acceleration),
        AMOUNT(wall_stick),
        AMOUNT(let_go_seconds),
        AMOUNT(wall_seconds),
        AMOUNT(wall_jump_out),
        AMOUNT(wall_jump_up),
        AMOUNT(hook_range),
        AMOUNT(pull_speed),
        AMOUNT(pull_acceleration),
        AMOUNT(pull_damping),
        AMOUNT(pull_gap),
        AMOUNT(hook_jump_speed),
    };
    SC_TRY(sc_check_amounts(sim, amounts, SC_COUNT_OF(amounts), 1e4f));
    SC_REQUIRE(sim, def->radius >= 0.05f, "radius must be at least 0.05.");
    SC_REQUIRE(sim, def->height >= 2 * def->radius, "height must be at least twice the radius.");
    SC_REQUIRE(sim, def->mass >= 1e-3f, "mass must be at least 0.001.");
    SC_REQUIRE(sim, sc_within(def->max_slope, 0, 1.4f), "max_slope must be from 0 to 1.4.");
    SC_REQUIRE(sim, sc_within(def->max_overhang, 0, 1.4f), "max_overhang must be from 0 to 1.4.");
    for (uint32_t i = 0; i < SCRAP_DRIFT_POINTS; i++)
        SC_REQUIRE(sim, sc_within(def->drift_curve[i], 0, 1), "drift_curve[%u] must be from 0 to 1.", i);
    return SCRAP_OK;
}

#define REQUIRE_VECTOR(characters, vector)                                                                   \
    SC_REQUIRE((characters)->sim, v3_within(vector, SC_CHARACTER_LIMIT),                                     \
               #vector " must be finite and within 1e6.")

static sc_character *character_of(const scrap_characters *characters, scrap_character_id id) {
    return characters ? scrap_pool_get(characters->pool, (scrap_item_id){id.index, id.serial}) : NULL;
}

static scrap_result check_idle(const scrap_characters *characters, const char *function) {
    if (characters && characters->stepping)
        sc_log(characters->sim, SCRAP_ERROR_STATE, function, "it cannot be called from a hook.");
    return !characters ? SCRAP_ERROR_ARGUMENT : characters->stepping ? SCRAP_ERROR_STATE : SCRAP_OK;
}

scrap_result sc_character_find(scrap_characters *characters, scrap_character_id id, const char *function,
                               sc_character **body) {
    SC_TRY(check_idle(characters, function));
    *body = character_of(characters, id);
    if (*body)
        return SCRAP_OK;
    sc_log(characters->sim, SCRAP_ERROR_STALE_HANDLE, function, "character names no living character.");
    return SCRAP_ERROR_STALE_HANDLE;
}

static void take_tuning(sc_character *body, const scrap_character_def *def) {
    body->def = *def;
    body->def.size = 0;
    body->def.position = v3(0, 0, 0);
}

scrap_result scrap_character_create(scrap_characters *characters, const scrap_character_def *def,
                                    scrap_character_id *character) {
    if (character)
        *character = (scrap_character_id){0};
    scrap_character_def own = default_character;
    SC_TRY(check_idle(characters, __func__));
    SC_TRY(SC_DEF_READ(characters->sim, def, &own));
    SC_TRY(check_tuning(characters->sim, &own));
    scrap_vec3 position = own.position;
    REQUIRE_VECTOR(characters, position);
    scrap_item_id id;
    SC_TRY(scrap_pool_add(characters->pool, &id));
    sc_character *body = scrap_pool_get(characters->pool, id);
    take_tuning(body, &own);
    body->position = body->previous = position;
    body->flags = SC_MAYBE_BURIED;
    scrap_fsm_state silent = {0}; /* Starts both machines, so that their first change is reported. */
    scrap_fsm_change(&(scrap_fsm_table){sizeof silent, 1, &silent}, &body->movement, 0, NULL);
    body->grapple = body->movement;
    if (character)
        *character = (scrap_character_id){id.index, id.serial};
    return SCRAP_OK;
}

scrap_result scrap_character_destroy(scrap_characters *characters, scrap_character_id character) {
    sc_character *body;
    SC_TRY(sc_character_find(characters, character, __func__, &body));
    return scrap_pool_remove(characters->pool, (scrap_item_id){character.index, character.serial});
}

bool scrap_character_exists(const scrap_characters *characters, scrap_character_id character) {
    return character_of(characters, character);
}

bool scrap_character_next(const scrap_characters *characters, scrap_character_id *character) {
    scrap_item_id id = character ? (scrap_item_id){character->index, character->serial} : (scrap_item_id){0};
    if (!characters || !character || !scrap_pool_next(characters->pool, &id))
        return false;
    *character = (scrap_character_id){id.index, id.serial};
    return true;
}

scrap_result scrap_character_tune(scrap_characters *characters, scrap_character_id character,
                                  const scrap_character_def *def) {
    sc_character *body;
    scrap_character_def own = default_character;
    SC_TRY(sc_character_find(characters, character, __func__, &body));
    SC_TRY(SC_DEF_READ(characters->sim, def, &own));
    SC_TRY(check_tuning(characters->sim, &own));
    take_tuning(body, &own);
    return SCRAP_OK;
}

scrap_result scrap_character_set_input(scrap_characters *characters, scrap_character_id character,
                                       const scrap_character_input *input) {
    sc_character *body;
    scrap_character_input own = default_input;
    SC_TRY(sc_character_find(characters, character, __func__, &body));
    SC_TRY(SC_DEF_READ(characters->sim, input, &own));
    scrap_vec3 move = own.move, stride = own.stride, hook_from = own.hook_from, hook_aim = own.hook_aim;
    REQUIRE_VECTOR(characters, move);
    REQUIRE_VECTOR(characters, stride);
    REQUIRE_VECTOR(characters, hook_from);
    REQUIRE_VECTOR(characters, hook_aim);
    body->input = (scrap_character_input){.buttons = own.buttons,
                                          .move = v3_limit(v3_level(move), 1),
                                          .stride = v3_level(stride),
                                          .hook_from = hook_from,
                                          .hook_aim = v3_normalize(hook_aim)};
    return SCRAP_OK;
}

scrap_result scrap_character_apply_force(scrap_characters *characters, scrap_character_id character,
                                         scrap_vec3 force) {
    sc_character *body;
    SC_TRY(sc_character_find(characters, character, __func__, &body));
    REQUIRE_VECTOR(characters, force);
    body->force = v3_add(body->force, force);
    return SCRAP_OK;
}

scrap_result scrap_character_apply_impulse(scrap_characters *characters, scrap_character_id character,
                                           scrap_vec3 impulse) {
    sc_character *body;
    SC_TRY(sc_character_find(characters, character, __func__, &body));
    REQUIRE_VECTOR(characters, impulse);
    body->velocity = v3_limit(v3_add_scaled(body->velocity, impulse, 1 / body->def.mass), SC_CHARACTER_LIMIT);
    return SCRAP_OK;
}

scrap_result scrap_character_set_velocity(scrap_characters *characters, scrap_character_id character,
                                          scrap_vec3 velocity) {
    sc_character *body;
    SC_TRY(sc_character_find(characters, character, __func__, &body));
    REQUIRE_VECTOR(characters, velocity);
    body->velocity = velocity;
    return SCRAP_OK;
}

scrap_result scrap_character_teleport(scrap_characters *characters, scrap_character_id character,
                                      scrap_vec3 position) {
    sc_character *body;
    SC_TRY(sc_character_find(characters, character, __func__, &body));
    REQUIRE_VECTOR(characters, position);
    body->position = body->previous = position;
    body->velocity = body->carried = body->normal = v3(0, 0, 0);
    body->support = body->support_user = 0;
    body->crush = (sc_crush){0};
    body->jump_ticks = body->ledge_ticks = 0;
    body->flags = (body->flags & SC_HOOK_SPENT) | SC_TELEPORTED | SC_MAYBE_BURIED;
    return SCRAP_OK;
}

void scrap_character_get_status_sized(const scrap_characters *characters, scrap_character_id character,
                                      scrap_character_status *status, size_t size) {
    const sc_character *body = character_of(characters, character);
    scrap_character_status own = {0};
    if (body)
        own = (scrap_character_status){.user = body->def.user,
                                       .support_user = body->support_user,
                                       .position = body->position,
                                       .previous = body->previous,
                                       .velocity = body->velocity,
                                       .carried = body->carried,
                                       .normal = body->normal,
                                       .anchor = body->anchor,
                                       .movement = body->movement.state,
                                       .movement_ticks = body->movement.ticks,
                                       .grapple = body->grapple.state,
                                       .grapple_ticks = body->grapple.ticks,
                                       .crusher_user = body->crush.user,
                                       .crush_depth = body->crush.depth};
    if (status)
        sc_copy_out(status, size, &own, sizeof own);
}

uint32_t scrap_characters_events_sized(const scrap_characters *characters, uint32_t first,
                                       scrap_character_event *events, uint32_t capacity, size_t event_size) {
    return characters ? sc_events_copy(&characters->events, first, events, capacity, event_size) : 0;
}

static void draw_character(const scrap_draw *pen, const sc_character *body) {
    const uint32_t capsule_color = 0xF0F0F0FF, rope_color = 0xF0C060FF, normal_color = 0xF06060FF;
    float radius = body->def.radius;
    scrap_vec3 center = sc_character_center(body), arm = v3(0, body->def.height / 2 - radius, 0);
    if (pen->flags & SCRAP_DRAW_SHAPES) {
        sc_draw_sphere(pen, v3_sub(center, arm), radius, capsule_color);
        sc_draw_sphere(pen, v3_add(center, arm), radius, capsule_color);
        sc_draw_line3(pen, v3_sub(center, arm), v3_add(center, arm), capsule_color);
    }
    if ((pen->flags & SCRAP_DRAW_JOINTS) && body->grapple.state != SCRAP_GRAPPLE_IDLE)
        sc_draw_line3(pen, center, body->anchor, rope_color);
    if ((pen->flags & SCRAP_DRAW_CONTACTS) && !v3_is_zero(body->normal))
        sc_draw_line3(pen, body->position, v3_add(body->position, body->normal), normal_color);
}

scrap_result scrap_characters_draw(const scrap_characters *characters, const scrap_draw *draw) {
    if (!characters)
        return SCRAP_ERROR_ARGUMENT;
    scrap_draw pen;
    SC_TRY(sc_draw_read3(characters->sim, draw, &pen));
    for (scrap_character_id id = {0}; scrap_character_next(characters, &id);)
        draw_character(&pen, character_of(characters, id));
    return SCRAP_OK;
}
