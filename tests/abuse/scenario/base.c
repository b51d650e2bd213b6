/* Pools, timers, a state machine, cues, and the math that has to give the same bits everywhere. */
#include "parts.h"

typedef struct base_state {
    scrap_timer bell;
    scrap_fsm mood;
    scrap_quat spin;
} base_state;

enum {
    CALM,
    ALERT,
    TIRED
};

static void listen(void *game, scrap_fsm *mood) {
    scenario *s = game;
    if (scrap_timer_step(&s->base->bell))
        scrap_fsm_request(mood, ALERT);
}

static void shout(void *game, scrap_fsm *mood) {
    scenario *s = game;
    scrap_sim_cue3(s->sim, mood->state, tick_of(s), scrap_quat_axis(s->base->spin), 1);
}

static const scrap_fsm_state moods[] = {
    [CALM] = {.name = "calm", .update = listen},
    [ALERT] = {.name = "alert", .enter = shout, .timeout_ticks = 7, .timeout_state = TIRED},
    [TIRED] = {.name = "tired", .exit = shout, .timeout_ticks = 5, .timeout_state = CALM},
};

static void create(scenario *s) {
    static const scrap_field fields[] = {SCRAP_FIELD(crate, body, SCRAP_FIELD_U32),
                                         SCRAP_FIELD(crate, rank, SCRAP_FIELD_U32),
                                         SCRAP_FIELD(crate, health, SCRAP_FIELD_U32)};
    s->base = create_block(s, "base", sizeof *s->base);
    scrap_state_def def = scrap_default_state();
    def.name = "crates";
    def.item_size = sizeof(crate);
    def.fields = fields;
    def.field_count = LENGTH_OF(fields);
    scrap_pool_create(s->sim, &def, MAX_CRATES, &s->crates);
    scrap_cue_reader_def reader = scrap_default_cue_reader();
    scrap_cue_reader_create(s->sim, &reader, &s->cues);
}

static void fill(scenario *s) {
    scrap_timer_repeat(&s->base->bell, scrap_seconds_to_ticks(s->sim, 0.3f));
    s->base->spin = scrap_quat_identity();
}

static void digest_math(scenario *s) {
    float x = scrap_rng_range(dice(s), -40, 40);
    scrap_vec2 at = scrap_rng_in_ring(dice(s), 1, 9);
    uint64_t seed = scrap_sim_seed(s->sim);
    const float values[] = {scrap_sin(x * 1000),
                            scrap_cos(x),
                            scrap_atan2(at.y, at.x),
                            scrap_acos(x / 40),
                            scrap_exp(x),
                            scrap_log(x + 41),
                            scrap_pow(x + 41, at.x),
                            scrap_ease_towards(at.x, at.y, 3, 0.1f),
                            scrap_noise1(seed, x),
                            scrap_noise2(seed, at.x, at.y),
                            scrap_fractal_noise3(seed, x, at.x, at.y, 3, 0.5f)};
    digest(s, values, sizeof values);
    scrap_quat aim = scrap_quat_look(scrap_v3(at.x, x, at.y), scrap_v3(0, 1, 0));
    s->base->spin =
        scrap_quat_slerp(s->base->spin, scrap_quat_mul(aim, scrap_quat_from_euler(x, 1, 2)), 0.2f);
    uint8_t deck[] = {1, 2, 3, 4, 5};
    scrap_rng_shuffle(dice(s), deck, LENGTH_OF(deck), 1);
    deck[0] += (uint8_t)scrap_rng_weighted(dice(s), values, LENGTH_OF(values));
    digest(s, deck, sizeof deck);
}

static void step(scenario *s, const seat_input *inputs) {
    static const scrap_fsm_table table = SCRAP_FSM_TABLE(moods);
    (void)inputs;
    scrap_fsm_step(&table, &s->base->mood, s);
    s->state->seen[SEEN_FSM] |= 1u << s->base->mood.state;
    digest_math(s);
}

const scenario_part base_part = {create, fill, step};
