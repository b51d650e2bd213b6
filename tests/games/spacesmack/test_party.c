/* The lobby, whole parties, the scenes, and what the kit asks of any rules. */
#include "table.h"

#include <scrapcore/sync_test.h>
#include <string.h>

static void buttons_join_leave_and_fill_seats_with_bots(void **state) {
    (void)state;
    table *t = open_table("lobby", 4, 1, (smack_choices){0});
    press(t, 0, SMACK_ADD_BOT);
    assert_int_equal(seats_with(t, SCRAP_SEAT_JOINED), 0);
    t->inputs[1].buttons = SMACK_CONFIRM;
    run(t, 30);
    t->inputs[1].buttons = 0;
    assert_true(seats_with(t, SCRAP_SEAT_JOINED) == 2 && seats_with(t, SCRAP_SEAT_READY) == 0);
    for (int i = 0; i < 4; i++)
        press(t, 1, SMACK_ADD_BOT);
    assert_int_equal(seats_with(t, SCRAP_SEAT_BOT), 0xD);
    press(t, 1, SMACK_REMOVE_BOT);
    press(t, 3, SMACK_CONFIRM);
    assert_true(seats_with(t, SCRAP_SEAT_JOINED) == 0xF && seats_with(t, SCRAP_SEAT_BOT) == 5);
    press(t, 3, SMACK_CONFIRM);
    press(t, 3, SMACK_BACK);
    run(t, 40 * KIT_TICK_RATE);
    press(t, 3, SMACK_BACK);
    assert_true(seats_with(t, SCRAP_SEAT_JOINED) == 7 && t->sight.players[3].hand_count == 0);
    press(t, 1, SMACK_CONFIRM);
    run(t, 3 * KIT_TICK_RATE);
    assert_true(t->sight.party.phase == SCRAP_CONTEST_CARD && t->sight.party.playing == 3);
    press(t, 3, SMACK_CONFIRM);
    assert_int_equal(seats_with(t, SCRAP_SEAT_JOINED), 7);
    close_table(t);
}

static void bots_play_a_whole_party_of_the_minigames_that_fit(void **state) {
    (void)state;
    uint32_t heard[SMACK_CUE_KINDS] = {0};
    for (uint32_t seats = 1; seats <= SMACK_SEATS; seats++) {
        table *t = open_table("", seats, seats, (smack_choices){0});
        t->bots = (1U << seats) - 1;
        uint32_t played = 0;
        for (uint32_t round = 1; round <= SMACK_ROUNDS; round++) {
            run_until(t, SCRAP_CONTEST_CARD);
            assert_true(t->sight.party.round == round && t->sight.party.playing == seats);
            played |= 1U << t->sight.room;
            run_until(t, SCRAP_CONTEST_STANDINGS);
        }
        assert_int_equal(played, 31 & ~(1U << (seats == 1 ? SMACK_BOMB_BRAWL : SMACK_BRIDGE_BLITZ)));
        run_until(t, SCRAP_CONTEST_WINNER);
        assert_int_not_equal(seats_with(t, SCRAP_SEAT_WINNER), 0);
        for (uint32_t seat = 0; seat < seats; seat++) {
            bool leads = t->sight.players[seat].seat.place == 1;
            assert_true((seats_with(t, SCRAP_SEAT_WINNER) >> seat & 1) == leads &&
                        has_earned(t, seat, SMACK_CHAMPION) == leads);
        }
        assert_true(seats > 1 || has_earned(t, 0, SMACK_CLEAN_SWEEP));
        assert_true(smack_rules.count(t->game, SMACK_COUNT_PARTY) == 1 && smack_rules.score(t->game) >= 9);
        run_until(t, SCRAP_CONTEST_LOBBY);
        run_until(t, SCRAP_CONTEST_CARD);
        for (uint32_t kind = 0; kind < SMACK_CUE_KINDS; kind++)
            heard[kind] += t->cues[kind];
        close_table(t);
    }
    for (uint32_t kind = 0; kind < SMACK_CUE_KINDS; kind++)
        if (heard[kind] == 0 && kind != SMACK_CUE_LEAVE && kind != SMACK_CUE_ALARM)
            fail_msg("no party gave cue %u", kind);
}

static void an_idle_player_loses_to_the_lobbys_bots_and_holds_nobody_up(void **state) {
    (void)state;
    for (uint32_t bots = 0; bots <= 2; bots += 2) {
        table *t = open_table("", 1, 1, (smack_choices){.rounds = 3});
        press(t, 0, SMACK_CONFIRM);
        for (uint32_t i = 0; i < bots; i++)
            press(t, 0, SMACK_ADD_BOT);
        press(t, 0, SMACK_CONFIRM);
        run_until(t, SCRAP_CONTEST_WINNER);
        uint32_t winners = seats_with(t, SCRAP_SEAT_WINNER);
        assert_true(!(winners & 1) && (winners != 0) == (bots > 0) && t->game->run->earned[3] == 0);
        assert_true(bots > 0 || t->cues[SMACK_CUE_ALARM] > 0);
        close_table(t);
    }
}

static void each_scene_starts_where_its_name_says(void **state) {
    (void)state;
    const struct {
        const char *name;
        uint32_t phase, room, players;
    } scenes[SMACK_SCENE_COUNT] = {{"lobby", SCRAP_CONTEST_LOBBY, SMACK_PLAYGROUND, 0},
                                   {"grab", SCRAP_CONTEST_LOBBY, SMACK_PLAYGROUND, 1},
                                   {"bomb-brawl", SCRAP_CONTEST_COUNTDOWN, SMACK_BOMB_BRAWL, 4},
                                   {"bridge-blitz", SCRAP_CONTEST_COUNTDOWN, SMACK_BRIDGE_BLITZ, 1},
                                   {"leak-patrol", SCRAP_CONTEST_COUNTDOWN, SMACK_LEAK_PATROL, 4},
                                   {"star-haul", SCRAP_CONTEST_COUNTDOWN, SMACK_STAR_HAUL, 4},
                                   {"tower-tumble", SCRAP_CONTEST_COUNTDOWN, SMACK_TOWER_TUMBLE, 4},
                                   {"standings", SCRAP_CONTEST_STANDINGS, SMACK_PLAYGROUND, 4},
                                   {"winner", SCRAP_CONTEST_WINNER, SMACK_PLAYGROUND, 4}};
    for (uint32_t i = 0; i < SMACK_SCENE_COUNT; i++) {
        for (uint32_t seats = 1; seats <= SMACK_SEATS; seats++) {
            table *t = open_table(scenes[i].name, seats, 1, (smack_choices){0});
            assert_true(t->sight.party.phase == scenes[i].phase && t->sight.room == scenes[i].room);
            assert_true(seats > 1 || t->sight.party.players == scenes[i].players);
            t->bots = (1U << seats) - 1;
            run(t, 600);
            assert_true(i != 1 ||
                        (t->cues[SMACK_CUE_GRAB] > 0 && t->sight.party.phase == SCRAP_CONTEST_LOBBY));
            close_table(t);
        }
    }
}

static void any_input_is_safe_and_nothing_leaves_the_room(void **state) {
    (void)state;
    for (uint32_t scene = 0; scene < SMACK_SCENE_COUNT; scene++) {
        table *t = open_table(smack_scene_names[scene], 1 + scene % 4, scene, (smack_choices){0});
        scrap_rng rng = scrap_rng_make(scene);
        for (uint32_t tick = 0; tick < 5000; tick++) {
            uint64_t noise[] = {scrap_rng_u64(&rng), 0};
            noise[1] = scrap_rng_u64(&rng);
            if (tick % 5 == 0)
                memcpy(&t->inputs[tick / 5 % t->game->seats], noise, sizeof *t->inputs);
            run(t, 1);
            const scrap_aabb room = {{-SMACK_ROOM_HALF_WIDTH, 0}, {SMACK_ROOM_HALF_WIDTH, SMACK_ROOM_HEIGHT}};
            for (scrap_body_id body = {0}; scrap_body_next(t->game->world, &body);)
                assert_true(scrap_aabb_contains(room, scrap_body_position(t->game->world, body)));
        }
        close_table(t);
    }
}

static void the_hands_keep_their_order_and_spread_through_whole_parties(void **state) {
    (void)state;
    float crossed = 0, parted = 0;
    for (uint32_t seed = 1; seed <= 8; seed++) {
        uint32_t seats = SMACK_SEATS - seed % 4;
        table *t = open_table("", seats, seed, (smack_choices){.skill = (uint8_t)(seed % SMACK_SKILL_COUNT)});
        t->bots = (1U << seats) - 1;
        for (uint32_t tick = 0; t->sight.party.phase != SCRAP_CONTEST_WINNER; tick++) {
            assert_true(tick < 900 * KIT_TICK_RATE);
            run(t, 1);
            for (uint32_t seat = 0; seat < seats; seat++) {
                const smack_player *player = &t->sight.players[seat];
                if (player->hand_count < 2)
                    continue;
                scrap_vec2 spread = scrap_vec2_sub(player->hands[1], player->hands[0]);
                crossed = scrap_max(crossed, scrap_default_grip().min_spread - spread.x);
                parted = scrap_max(parted, scrap_vec2_length(spread) - SMACK_MAX_SPREAD);
            }
        }
        close_table(t);
    }
    print_message("order %.4f m, spread %.4f m\n", crossed, parted);
    assert_between(crossed, 0, 0.001);
    assert_between(parted, 0, 0.001);
}

static void a_bad_set_up_is_refused(void **state) {
    (void)state;
    const smack_choices long_party = {.rounds = 16}, no_skill = {.skill = SMACK_SKILL_COUNT};
    const kit_setup setups[] = {{.seats = 5},
                                {.seats = 1, .scene = "nowhere"},
                                {.seats = 1, .blob_size = 1, .blob = &long_party},
                                {.seats = 1, .blob_size = 2, .blob = &no_skill}};
    for (size_t i = 0; i < COUNT_OF(setups); i++) {
        void *game;
        assert_true(smack_rules.create(&setups[i], &game) != SCRAP_OK && game == NULL);
    }
}

static scrap_result create_fresh(void *setup, void **game, scrap_sim **sim) {
    assert_ok(smack_rules.create(setup, game));
    *sim = smack_rules.sim(*game);
    return SCRAP_OK;
}

static void destroy_fresh(void *setup, void *game) {
    (void)setup;
    smack_rules.destroy(game);
}

static void every_minigame_passes_the_sync_test_into_the_next_round(void **state) {
    (void)state;
    for (uint32_t minigame = 0; minigame < SMACK_MINIGAME_COUNT; minigame++) {
        kit_setup setup = {.seed = 2, .seats = 1, .scene = smack_scene_names[2 + minigame]};
        scrap_sync_test_def def = scrap_default_sync_test();
        scrap_sim *sim;
        create_fresh(&setup, &def.user, &sim);
        def.input_size = sizeof(smack_input);
        def.step = smack_rules.step;
        def.create_fresh = create_fresh;
        def.destroy_fresh = destroy_fresh;
        def.fresh_every = 100;
        def.fresh_user = &setup;
        scrap_sync_test *test;
        assert_ok(scrap_sync_test_create(sim, &def, &test));
        while (scrap_contest_get_status(((smack_game *)def.user)->contest).round < 2) {
            smack_input input;
            smack_rules.bot(def.user, 0, &input);
            if (scrap_sync_test_step(test, &input) != SCRAP_OK)
                fail_msg("%s", scrap_sim_last_error(sim));
        }
        scrap_sync_test_destroy(test);
        smack_rules.destroy(def.user);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(buttons_join_leave_and_fill_seats_with_bots),
        cmocka_unit_test(bots_play_a_whole_party_of_the_minigames_that_fit),
        cmocka_unit_test(an_idle_player_loses_to_the_lobbys_bots_and_holds_nobody_up),
        cmocka_unit_test(each_scene_starts_where_its_name_says),
        cmocka_unit_test(any_input_is_safe_and_nothing_leaves_the_room),
        cmocka_unit_test(the_hands_keep_their_order_and_spread_through_whole_parties),
        cmocka_unit_test(a_bad_set_up_is_refused),
        cmocka_unit_test(every_minigame_passes_the_sync_test_into_the_next_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
