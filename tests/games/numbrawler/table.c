#include "table.h"

table start_game(uint64_t seed, const char *scene) {
    kit_setup setup = {.seed = seed, .seats = 1, .scene = scene};
    table t = {0};
    assert_ok(numb_create(&setup, &t.game));
    return t;
}

int open_table(void **state) {
    table *t = test_malloc(sizeof *t);
    *t = start_game(NUMB_ARENA_COUNT, "");
    *state = t;
    assert_ok(scrap_waves_stop(t->game->waves));
    return 0;
}

int close_table(void **state) {
    table *t = *state;
    assert_string_equal(scrap_sim_last_error(t->game->sim), "");
    numb_destroy(t->game);
    test_free(t);
    return 0;
}

void play(table *t, uint32_t ticks) {
    for (; ticks > 0; ticks--) {
        assert_ok(numb_rules.step(t->game, &t->input));
        scrap_cue cue;
        for (uint32_t i = 0; scrap_sim_cues(t->game->sim, i, &cue, 1); i++) {
            t->cues[cue.kind]++;
            t->last[cue.kind] = cue;
        }
    }
}

void play_as_bot(table *t, uint32_t ticks) {
    for (; ticks > 0; ticks--) {
        numb_rules.bot(t->game, 0, &t->input);
        play(t, 1);
    }
}

uint32_t play_until(table *t, numb_cue cue, uint32_t limit) {
    uint32_t ticks = 0;
    for (uint32_t before = t->cues[cue]; t->cues[cue] == before; ticks++) {
        if (ticks == limit)
            fail_msg("no cue %d in %u ticks", cue, limit);
        play(t, 1);
    }
    return ticks;
}

numb_foe *put(table *t, uint32_t rank, float x, float y, float heading) {
    numb_foe *foe = numb_add_foe(t->game, rank, scrap_v2(x, y), NUMB_ROAMING);
    foe->shown.heading = heading;
    assert_ok(scrap_agent_set_pose(t->game->crowd, foe->agent, foe->shown.position, heading));
    return foe;
}

numb_foe *put_dummy(table *t, uint32_t rank, float x, float y) {
    numb_foe *foe = put(t, rank, x, y, SCRAP_PI / 2);
    foe->temper = NUMB_DUMMY;
    foe->shown.shields = 0;
    return foe;
}

void move_pem(table *t, float x, float y) {
    t->game->pem->position = scrap_v2(x, y);
    assert_ok(scrap_body_set_pose(t->game->world, t->game->pem_body, t->game->pem->position, 0));
}

void protect_pem(table *t) {
    assert_ok(scrap_health_set_grace(t->game->healths, t->game->pem_health, 1e4f));
}

void aim(table *t, scrap_vec2 at) {
    t->input.aim =
        (uint16_t)scrap_round_to_int(numb_angle_to(t->game->pem->position, at) / SCRAP_TAU * 65536);
}

void press(table *t, uint32_t button) {
    t->input.buttons = (uint8_t)button;
    play(t, 1);
    t->input.buttons = 0;
}

void shoot_once(table *t, const numb_foe *foe) {
    aim(t, foe->shown.position);
    press(t, NUMB_FIRE);
}

void fling(table *t, const numb_foe *foe) {
    aim(t, foe->shown.position);
    press(t, NUMB_HOOK);
    play_until(t, NUMB_CUE_THROW, 60);
}

uint32_t count_rank(const table *t, uint32_t rank) {
    uint32_t count = 0;
    NUMB_FOR_FOES (foe, t->game)
        count += foe->shown.rank == rank;
    return count;
}

float distance_to_pem(const table *t, const numb_foe *foe) {
    return scrap_vec2_distance(t->game->pem->position, foe->shown.position);
}
