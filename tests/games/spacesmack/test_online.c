/* A party of full length among four peers on a simulated link. */
#include "table.h"

#include <scrapcore/link.h>
#include <scrapcore/rollback.h>

enum {
    LAST_TICK = 22000 /* Enough for five rounds and a tie-break. */
};

static void four_peers_finish_a_party_with_one_hash_and_each_cue_once(void **state) {
    (void)state;
    scrap_sim *lender = make_sim(0);
    scrap_link_def conditions = scrap_default_link();
    conditions.delay = 0.06f;
    conditions.jitter = 0.01f;
    conditions.loss = 0.05f;
    scrap_link *link;
    assert_ok(scrap_link_create(lender, &conditions, &link));
    table *tables[SMACK_SEATS];
    scrap_rollback *sessions[SMACK_SEATS];
    scrap_cue_reader *readers[SMACK_SEATS];
    for (uint32_t i = 0; i < SMACK_SEATS; i++) {
        tables[i] = open_table("", SMACK_SEATS, 1, (smack_choices){0});
        scrap_rollback_def def = scrap_default_rollback();
        def.input_size = sizeof(smack_input);
        def.window = 16;
        def.input_delay = 3;
        def.secret = i + 1;
        def.last_tick = LAST_TICK;
        def.transport = scrap_link_end(link, i);
        def.step = smack_rules.step;
        def.user = tables[i]->game;
        assert_ok(
            (i == 0 ? scrap_rollback_host : scrap_rollback_join)(tables[i]->game->sim, &def, &sessions[i]));
        scrap_cue_reader_def cues = scrap_default_cue_reader();
        assert_ok(scrap_cue_reader_create(tables[i]->game->sim, &cues, &readers[i]));
    }
    uint32_t updates = 0;
    for (scrap_rollback_status host = {0}; host.agreed_tick < LAST_TICK; updates++) {
        assert_true(updates < LAST_TICK + LAST_TICK / 50);
        assert_ok(scrap_link_advance(link, 1.0f / KIT_TICK_RATE));
        for (uint32_t i = 0; i < SMACK_SEATS; i++) {
            smack_input input;
            smack_rules.bot(tables[i]->game, scrap_rollback_get_status(sessions[i]).peer, &input);
            assert_ok(scrap_rollback_update(sessions[i], &input));
            for (scrap_cue cue; scrap_cue_reader_next(readers[i], &cue);)
                tables[i]->cues[cue.kind] += cue.status == SCRAP_CUE_CONFIRMED;
        }
        host = scrap_rollback_get_status(sessions[0]);
        if (host.state == SCRAP_ROLLBACK_GATHERING && host.peers == SMACK_SEATS)
            assert_ok(scrap_rollback_start(sessions[0], NULL, 0));
    }
    const uint64_t *counts = tables[0]->game->run->counts, hash = scrap_sim_hash(tables[0]->game->sim);
    assert_true(counts[SMACK_COUNT_PARTY] == 1 && counts[SMACK_COUNT_SMACK] > 0);
    assert_int_equal(tables[0]->cues[SMACK_CUE_GRAB], counts[SMACK_COUNT_GRAB]);
    for (uint32_t i = SMACK_SEATS; i-- > 0;) {
        scrap_rollback_status status = scrap_rollback_get_status(sessions[i]);
        assert_true(status.peers == SMACK_SEATS && status.confirmed_hash == hash && status.rollbacks > 1000);
        assert_memory_equal(tables[i]->cues, tables[0]->cues, sizeof tables[0]->cues);
        scrap_rollback_destroy(sessions[i]);
        close_table(tables[i]);
    }
    scrap_link_destroy(link);
    scrap_sim_destroy(lender);
}

static void a_bot_stands_in_for_a_player_who_is_gone_and_keeps_nobody_waiting(void **state) {
    (void)state;
    table *t = open_table("", 2, 1, (smack_choices){.rounds = 2});
    t->bots = 3;
    run_until(t, SCRAP_CONTEST_CARD);
    t->bots = 1;
    t->inputs[1] = *(const smack_input *)smack_rules.gone_input;
    run(t, 3 * KIT_TICK_RATE);
    assert_int_not_equal(t->sight.party.phase, SCRAP_CONTEST_CARD);
    run_until(t, SCRAP_CONTEST_PLAY);
    scrap_body_id hand = scrap_grip_get_status(t->game->hands, t->game->room->grips[1]).left;
    float way = 0;
    for (uint32_t i = 0; i < 10 * KIT_TICK_RATE; i++) {
        run(t, 1);
        way += scrap_vec2_length(scrap_body_velocity(t->game->world, hand)) / KIT_TICK_RATE;
    }
    assert_true(way > 5);
    run_until(t, SCRAP_CONTEST_WINNER);
    assert_int_equal(seats_with(t, SCRAP_SEAT_JOINED), 3);
    run_until(t, SCRAP_CONTEST_LOBBY);
    run_until(t, SCRAP_CONTEST_CARD);
    assert_int_equal(seats_with(t, SCRAP_SEAT_JOINED), 1);
    close_table(t);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_peers_finish_a_party_with_one_hash_and_each_cue_once),
        cmocka_unit_test(a_bot_stands_in_for_a_player_who_is_gone_and_keeps_nobody_waiting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
