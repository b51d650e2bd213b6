#include "table.h"

#include <stdlib.h>

table *open_table(const char *scene, uint32_t seats, uint64_t seed, smack_choices choices) {
    table *t = calloc(1, sizeof *t);
    kit_setup setup = {
        .seed = seed, .seats = seats, .blob_size = sizeof choices, .blob = &choices, .scene = scene};
    assert_ok(smack_create(&setup, &t->game));
    smack_look(t->game, &t->sight);
    return t;
}

table *open_minigame(smack_minigame minigame, uint32_t seats, uint64_t seed, smack_skill skill) {
    table *t = open_table("", seats, seed, (smack_choices){.skill = (uint8_t)skill});
    assert_ok(scrap_contest_choose(t->game->contest, minigame));
    for (int presses = 0; presses < 2; presses++)
        for (uint32_t seat = 0; seat < seats; seat++)
            press(t, seat, SMACK_CONFIRM);
    run_until(t, SCRAP_CONTEST_CARD);
    for (uint32_t seat = 0; seat < seats; seat++)
        press(t, seat, SMACK_CONFIRM);
    run_until(t, SCRAP_CONTEST_PLAY);
    assert_int_equal(t->sight.room, minigame);
    return t;
}

void close_table(table *t) {
    assert_string_equal(scrap_sim_last_error(t->game->sim), "");
    smack_destroy(t->game);
    free(t);
}

void run(table *t, uint32_t ticks) {
    for (uint32_t tick = 0; tick < ticks; tick++) {
        for (uint32_t seat = 0; seat < SMACK_SEATS; seat++)
            if (t->bots >> seat & 1)
                t->inputs[seat] = smack_bot_play(&t->sight, seat);
        assert_ok(smack_tick(t->game, t->inputs));
        smack_look(t->game, &t->sight);
        scrap_cue cue;
        for (uint32_t i = 0; scrap_sim_cues(t->game->sim, i, &cue, 1); i++)
            t->cues[cue.kind]++;
    }
}

void run_until(table *t, scrap_contest_phase phase) {
    for (uint32_t tick = 0; t->sight.party.phase != (uint32_t)phase; tick++) {
        assert_true(tick < 600 * KIT_TICK_RATE);
        run(t, 1);
    }
}

void press(table *t, uint32_t seat, uint16_t button) {
    t->inputs[seat].buttons ^= button;
    run(t, 1);
    t->inputs[seat].buttons ^= button;
    run(t, 1);
}

void point_at(table *t, uint32_t seat, scrap_vec2 place, uint16_t buttons) {
    t->inputs[seat] = (smack_input){.pointer_x = (int16_t)scrap_round_to_int(place.x * SMACK_POINTER_STEPS),
                                    .pointer_y = (int16_t)scrap_round_to_int(place.y * SMACK_POINTER_STEPS),
                                    .buttons = SMACK_POINTER | buttons};
    run(t, 2 * KIT_TICK_RATE);
}

uint32_t seats_with(const table *t, uint32_t flag) {
    uint32_t bits = 0;
    for (uint32_t seat = 0; seat < SMACK_SEATS; seat++)
        bits |= (t->sight.players[seat].seat.flags & flag ? 1U : 0) << seat;
    return bits;
}

bool has_earned(const table *t, uint32_t seat, smack_achievement achievement) {
    return t->game->run->earned[seat] >> achievement & 1;
}

smack_item *put(table *t, smack_thing_kind kind, scrap_vec2 at) {
    smack_item *item;
    assert_ok(scrap_sim_begin_tick(t->game->sim));
    assert_ok(smack_spawn(t->game, kind, at, scrap_v2(0, 0), &item));
    assert_ok(scrap_sim_end_tick(t->game->sim));
    assert_non_null(item);
    return item;
}
