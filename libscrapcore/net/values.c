#include "net/values.h"

#include "base/vec2.h"

static const float angle_step = SCRAP_TAU / SC_ANGLE_STEPS;

uint32_t sc_float_word(float value, float step) {
    uint32_t word = 0;
    if (isfinite(value) && step > 0)
        word = (uint32_t)scrap_round_to_int(value / step);
    else if (isfinite(value))
        memcpy(&word, &value, sizeof word);
    return word;
}

float sc_word_float(uint32_t word, float step) {
    float value = (float)(int32_t)word * step;
    if (step == 0)
        memcpy(&value, &word, sizeof value);
    return isfinite(value) ? value : 0;
}

/* The library's targets are little-endian, so a narrow integer is the start of a wide one. */
void sc_number_to_words(const scrap_net_field *field, const uint8_t *value, uint32_t *words) {
    words[0] = 0;
    memcpy(words, value, sc_value_size(field));
    if (field->type == SCRAP_NET_I8)
        words[0] = (words[0] ^ 0x80) - 0x80;
    else if (field->type == SCRAP_NET_I16)
        words[0] = (words[0] ^ 0x8000) - 0x8000;
    else if (field->type == SCRAP_NET_F32)
        words[0] = sc_float_word(sc_word_float(words[0], 0), field->step);
}

void sc_words_to_number(const scrap_net_field *field, const uint32_t *words, uint8_t *value) {
    if (field->type == SCRAP_NET_F32)
        memcpy(value, &(float){sc_word_float(words[0], field->step)}, sizeof(float));
    else if (field->max > 0)
        memcpy(value, &(uint32_t){sc_min_u32(words[0], field->max)}, sc_value_size(field));
    else
        memcpy(value, words, sc_value_size(field));
}

void sc_body_to_words(const scrap_replica *replica, scrap_body_id body, uint32_t *record) {
    const scrap_replica_def *def = &replica->def;
    scrap_body_state state;
    if (scrap_body_get_state(def->world, body, &state) != SCRAP_OK)
        return;
    record[SC_WORD_BODY_MODE] = (state.awake ? SC_MODE_AWAKE : 0) |
                                (uint32_t)scrap_body_get_type(def->world, body) << SC_MODE_TYPE_SHIFT |
                                scrap_body_flags(def->world, body) << SC_MODE_FLAGS_SHIFT;
    record[SC_WORD_VELOCITY_X] = sc_float_word(state.velocity.x, def->velocity_step);
    record[SC_WORD_VELOCITY_Y] = sc_float_word(state.velocity.y, def->velocity_step);
    record[SC_WORD_SPIN] = sc_float_word(state.angular_velocity, def->velocity_step);
    record[SC_WORD_X] = sc_float_word(state.center.x, def->position_step);
    record[SC_WORD_Y] = sc_float_word(state.center.y, def->position_step);
    record[SC_WORD_ANGLE] = sc_float_word(scrap_rot_angle(state.rotation), angle_step) % SC_ANGLE_STEPS;
}

void sc_set_body_mode(scrap_world *world, scrap_body_id body, const uint32_t *record, uint32_t extra_flags) {
    uint32_t mode = record[SC_WORD_BODY_MODE];
    scrap_body_type type = (scrap_body_type)sc_min_u32(mode >> SC_MODE_TYPE_SHIFT & 3, SCRAP_BODY_STATIC);
    uint32_t flags = mode >> SC_MODE_FLAGS_SHIFT | extra_flags;
    if (scrap_body_get_type(world, body) != type)
        scrap_body_set_type(world, body, type);
    if (scrap_body_flags(world, body) != flags)
        scrap_body_set_flags(world, body, flags);
}

static scrap_vec2 words_vector(const uint32_t *words, float step) {
    return v2(sc_word_float(words[0], step), sc_word_float(words[1], step));
}

void sc_set_body_motion(const scrap_replica *replica, scrap_body_id body, const uint32_t *record,
                        float seconds) {
    const scrap_replica_def *def = &replica->def;
    scrap_body_state state = {.velocity = words_vector(record + SC_WORD_VELOCITY_X, def->velocity_step),
                              .angular_velocity = sc_word_float(record[SC_WORD_SPIN], def->velocity_step),
                              .awake = record[SC_WORD_BODY_MODE] & SC_MODE_AWAKE};
    state.center =
        v2_add_scaled(words_vector(record + SC_WORD_X, def->position_step), state.velocity, seconds);
    state.rotation = scrap_rot_from_angle(sc_word_float(record[SC_WORD_ANGLE] % SC_ANGLE_STEPS, angle_step) +
                                          state.angular_velocity * seconds);
    scrap_body_set_state(def->world, body, &state);
}

void sc_tether_to_words(const scrap_world *world, scrap_tether_id tether, uint32_t *words) {
    scrap_tether_def def = scrap_default_tether();
    scrap_tether_get_def(world, tether, &def);
    bool reeling = scrap_tether_is_reeling(world, tether);
    words[SC_TETHER_FLAGS] = def.flags;
    memcpy(words + SC_TETHER_USER, &def.user, sizeof def.user);
    memcpy(words + SC_TETHER_ANCHORS, &def.anchor_a, sizeof def.anchor_a);
    memcpy(words + SC_TETHER_ANCHORS + 2, &def.anchor_b, sizeof def.anchor_b);
    words[SC_TETHER_WINCH_FORCE] = sc_float_word(def.winch_force, 0);
    words[SC_TETHER_WRAP_MASK] = ~def.wrap_mask;
    words[SC_TETHER_STIFFNESS] = sc_float_word(def.stiffness, 0);
    words[SC_TETHER_DAMPING] = sc_float_word(def.damping, 0);
    words[SC_TETHER_SNAP_TENSION] = sc_float_word(def.snap_tension, 0);
    words[SC_TETHER_REEL_TARGET] = reeling ? sc_float_word(scrap_tether_reel_target(world, tether), 0) : 0;
    words[SC_TETHER_REEL_SPEED] = reeling ? sc_float_word(scrap_tether_reel_speed(world, tether), 0) : 0;
    words[SC_TETHER_LENGTH] = sc_float_word(scrap_tether_length(world, tether), 0);
}

static scrap_tether_def words_tether(scrap_body_id a, scrap_body_id b, const uint32_t *words) {
    scrap_tether_def def = scrap_default_tether();
    def.flags = words[SC_TETHER_FLAGS];
    memcpy(&def.user, words + SC_TETHER_USER, sizeof def.user);
    def.body_a = a;
    def.body_b = b;
    def.anchor_a = words_vector(words + SC_TETHER_ANCHORS, 0);
    def.anchor_b = words_vector(words + SC_TETHER_ANCHORS + 2, 0);
    def.length = sc_word_float(words[SC_TETHER_LENGTH], 0);
    def.stiffness = sc_word_float(words[SC_TETHER_STIFFNESS], 0);
    def.damping = sc_word_float(words[SC_TETHER_DAMPING], 0);
    def.snap_tension = sc_word_float(words[SC_TETHER_SNAP_TENSION], 0);
    def.winch_force = sc_word_float(words[SC_TETHER_WINCH_FORCE], 0);
    def.wrap_mask = ~words[SC_TETHER_WRAP_MASK];
    return def;
}

static bool words_agree(const uint32_t *a, const uint32_t *b, uint32_t first, uint32_t end) {
    return memcmp(a + first, b + first, (end - first) * sizeof *a) == 0;
}

scrap_result sc_set_tether(scrap_world *world, scrap_tether_id *tether, scrap_body_id a, scrap_body_id b,
                           const uint32_t *words) {
    scrap_tether_def def = words_tether(a, b, words);
    uint32_t held[SC_TETHER_WORDS] = {0};
    if (scrap_tether_exists(world, *tether)) {
        sc_tether_to_words(world, *tether, held);
        if (!SCRAP_ID_EQUAL(scrap_tether_body_a(world, *tether), a) ||
            !SCRAP_ID_EQUAL(scrap_tether_body_b(world, *tether), b) ||
            !words_agree(held, words, SC_TETHER_FLAGS, SC_TETHER_STIFFNESS))
            scrap_tether_destroy(world, *tether);
        else if (words_agree(held, words, SC_TETHER_STIFFNESS, SC_TETHER_WORDS))
            return SCRAP_OK; /* Any setting would wake its bodies. */
    }
    if (!scrap_tether_exists(world, *tether)) {
        *tether = (scrap_tether_id){0};
        if (SCRAP_ID_IS_NULL(a) || SCRAP_ID_IS_NULL(b))
            return SCRAP_OK;
        SC_TRY(scrap_tether_create(world, &def, tether));
    }
    SC_TRY(scrap_tether_set_softness(world, *tether, def.stiffness, def.damping));
    SC_TRY(scrap_tether_set_snap_tension(world, *tether, def.snap_tension));
    SC_TRY(scrap_tether_set_length(world, *tether, def.length));
    float speed = sc_word_float(words[SC_TETHER_REEL_SPEED], 0);
    return speed > 0
               ? scrap_tether_reel(world, *tether, sc_word_float(words[SC_TETHER_REEL_TARGET], 0), speed)
               : SCRAP_OK;
}
