/* Each minigame's rules, and that playing it well is what wins it. */
#include "table.h"

static bool wins(smack_minigame minigame, uint32_t seats, uint32_t bots, uint32_t seat, uint64_t seed) {
    table *t = open_minigame(minigame, seats, seed, SMACK_SKILL_NORMAL);
    t->bots = bots;
    run_until(t, SCRAP_CONTEST_RESULT);
    bool won = seats_with(t, SCRAP_SEAT_WON_ROUND) >> seat & 1;
    assert_int_equal(t->game->run->counts[SMACK_COUNT_MINIGAME], 1);
    close_table(t);
    return won;
}

static void each_is_won_by_playing_and_lost_by_idling_with_any_number_of_players(void **state) {
    (void)state;
    for (smack_minigame game = 0; game < SMACK_MINIGAME_COUNT; game++) {
        const scrap_minigame *row = &smack_rooms[game]->row;
        for (uint32_t seats = row->min_players; seats <= row->max_players; seats++) {
            bool together = seats == 1 || row->flags & SCRAP_MINIGAME_COOPERATIVE;
            uint32_t all = (1U << seats) - 1;
            for (uint32_t seat = 0; seat < seats; seat++) {
                if (!wins(game, seats, together ? all : 1U << seat, seat, seat + 1))
                    fail_msg("seat %u of %u loses minigame %u though it plays", seat, seats, game);
                if (wins(game, seats, together ? 0 : all & ~(1U << seat), seat, seat + 1))
                    fail_msg("seat %u of %u wins minigame %u though it idles", seat, seats, game);
            }
        }
    }
}

static void the_areas_of_bomb_brawl_are_equal_and_fill_the_room(void **state) {
    (void)state;
    for (uint32_t places = 2; places <= SMACK_SEATS; places++) {
        for (uint32_t place = 0; place < places; place++) {
            scrap_vec2 corners[SMACK_MAX_AREA_POINTS];
            uint32_t count = smack_area(places, place, corners);
            float area = 0;
            for (uint32_t i = 0; i < count; i++)
                area += scrap_vec2_cross(corners[i], corners[(i + 1) % count]) / 2;
            assert_near(area, 2 * SMACK_ROOM_HALF_WIDTH * SMACK_ROOM_HEIGHT / (float)places, 0.01);
        }
    }
}

static void a_bomb_counts_against_the_area_that_it_bursts_in(void **state) {
    (void)state;
    for (uint32_t victim = 0; victim < 4; victim++) {
        table *t = open_minigame(SMACK_BOMB_BRAWL, 4, 1, SMACK_SKILL_NORMAL);
        const smack_player *player = &t->sight.players[victim];
        assert_true(player->hand_count == 1 &&
                    smack_in_area(player->area, player->area_count, player->hands[0]));
        put(t, SMACK_BOMB, scrap_vec2_add(player->hands[0], scrap_v2(1.2f, 0)))->ticks = 5;
        run(t, 6);
        for (uint32_t seat = 0; seat < 4; seat++)
            assert_true(t->sight.players[seat].tally == (seat == victim) &&
                        t->sight.players[seat].dazed == (seat == victim));
        close_table(t);
    }
}

static void the_bridge_sets_every_task_and_each_gives_speed(void **state) {
    (void)state;
    table *t = open_minigame(SMACK_BRIDGE_BLITZ, 1, 1, SMACK_SKILL_HARD);
    t->bots = 1;
    uint32_t done = 0;
    while (t->sight.party.phase == SCRAP_CONTEST_PLAY) {
        const smack_sight before = t->sight;
        run(t, 1);
        bool finished = t->sight.players[0].tally > before.players[0].tally;
        assert_true(finished ? t->sight.gauge > before.gauge : t->sight.gauge < before.gauge);
        done |= finished ? 1U << before.task : 0;
    }
    assert_true(done == (1 << SMACK_TASK_COUNT) - 1 && t->sight.progress == 1);
    assert_true(has_earned(t, 0, SMACK_FULL_THROTTLE));
    close_table(t);
}

static void a_palm_stops_a_leak_for_now_and_a_cork_for_good(void **state) {
    (void)state;
    table *t = open_minigame(SMACK_LEAK_PATROL, 1, 1, SMACK_SKILL_NORMAL);
    run(t, 70);
    scrap_timer_stop(&t->game->room->next);
    const smack_spot *leak = &t->sight.spots[t->sight.spot_count - 1];
    assert_true(leak->kind == SMACK_SPOT_LEAK && t->sight.gauge < 1);
    point_at(t, 0,
             scrap_v2(leak->at.x + (leak->at.x > 0 ? -SMACK_OPEN_SPREAD : SMACK_OPEN_SPREAD) / 2, leak->at.y),
             0);
    float air = t->sight.gauge;
    run(t, 120);
    assert_true(t->sight.gauge == air && leak->kind == SMACK_SPOT_LEAK);
    t->bots = 1;
    run(t, 600);
    assert_true(t->sight.gauge < air && leak->kind == SMACK_SPOT_PATCH && t->sight.players[0].tally == 1);
    air = t->sight.gauge;
    run_until(t, SCRAP_CONTEST_RESULT);
    assert_true(t->sight.gauge == air && has_earned(t, 0, SMACK_AIRTIGHT));
    close_table(t);
}

static void stars_gold_and_junk_count_for_the_portals_owner(void **state) {
    (void)state;
    table *t = open_minigame(SMACK_STAR_HAUL, 2, 1, SMACK_SKILL_NORMAL);
    const smack_spot *portal = &t->sight.spots[2];
    const smack_thing_kind kinds[] = {SMACK_STAR, SMACK_GOLD, SMACK_JUNK, SMACK_STAR, SMACK_JUNK, SMACK_JUNK};
    const int32_t tallies[] = {1, 4, 2, 3, 1, 0};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        put(t, kinds[i], portal->at)->last_seat = 0;
        run(t, 1);
        assert_true(portal->seat == 1 && t->sight.players[1].tally == tallies[i] &&
                    t->sight.players[0].tally == 0);
    }
    assert_true(has_earned(t, 0, SMACK_SPECIAL_PARCEL));
    close_table(t);
}

static void a_tower_counts_once_it_has_stood_and_a_smack_topples_it(void **state) {
    (void)state;
    table *t = open_minigame(SMACK_TOWER_TUMBLE, 2, 1, SMACK_SKILL_NORMAL);
    const smack_spot *pad = &t->sight.spots[0];
    point_at(t, 0, scrap_v2(-7, 6), 0);
    for (int i = 0; i < 5; i++)
        put(t, SMACK_CRATE, scrap_v2(pad->at.x, pad->at.y + 0.45f + 0.9f * (float)i));
    put(t, SMACK_CRATE, scrap_v2(6.5f, 0.45f));
    run(t, 40);
    assert_true(pad->level == 4.5f && t->sight.players[0].tally == 0);
    point_at(t, 1, scrap_v2(-1, 2), SMACK_PINCH);
    assert_true(t->sight.players[0].tally == 450 && t->sight.players[1].tally == 0 &&
                has_earned(t, 0, SMACK_SKYSCRAPER));
    t->inputs[1] = (smack_input){.left_x = -127, .buttons = SMACK_ONE_STICK | SMACK_PINCH | SMACK_SMACK};
    run(t, 180);
    assert_true(pad->level < 3 && t->cues[SMACK_CUE_TUMBLE] > 0 && t->sight.players[0].tally == 450);
    close_table(t);
}

static void a_hand_rests_against_the_rooms_walls_and_in_its_corners(void **state) {
    (void)state;
    const int8_t ways[][2] = {{127, 0}, {127, 127}, {0, 127}, {-128, 127}, {-128, -128}, {90, -128}};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        table *t = open_table("grab", 1, 1, (smack_choices){0});
        for (smack_item *toy = NULL; (toy = smack_next_item(t->game, toy));)
            smack_remove(t->game, toy);
        t->inputs[0] = (smack_input){ways[i][0], ways[i][1], ways[i][0], ways[i][1], 0, 0, 0};
        run(t, 180);
        const smack_player rest = t->sight.players[0];
        for (int tick = 0; tick < 10 * KIT_TICK_RATE; tick++) {
            run(t, 1);
            for (int side = 0; side < 2; side++)
                assert_between(scrap_vec2_distance(t->sight.players[0].hands[side], rest.hands[side]), 0,
                               0.001);
        }
        close_table(t);
    }
}

static void sticks_or_a_pointer_grab_carry_and_drop_and_a_smack_robs(void **state) {
    (void)state;
    table *t = open_table("grab", 2, 1, (smack_choices){0});
    const smack_player *first = &t->sight.players[0], *second = &t->sight.players[1];
    t->inputs[0] = (smack_input){.left_y = -127, .right_y = -127};
    run(t, 40);
    t->inputs[0] = (smack_input){.left_x = 127, .right_x = -127};
    run(t, 20);
    assert_true(first->holding);
    t->inputs[0] = (smack_input){.right_y = 127};
    run(t, 30);
    t->inputs[0] = (smack_input){0};
    point_at(t, 1, scrap_v2(2.25f, 0), 0);
    point_at(t, 1, scrap_v2(2.25f, 0), SMACK_PINCH);
    point_at(t, 1, scrap_v2(1.5f, first->hands[0].y), SMACK_PINCH);
    assert_true(first->holding && second->holding && second->hands[0].y > 3);
    point_at(t, 1, scrap_v2(1.5f, first->hands[0].y), 0);
    assert_false(second->holding);
    t->inputs[1] = (smack_input){.left_x = -127, .buttons = SMACK_ONE_STICK | SMACK_SMACK};
    run(t, 10);
    assert_true(!first->holding && first->dazed && has_earned(t, 1, SMACK_BUTTERFINGERS) &&
                has_earned(t, 1, SMACK_FIRST_SMACK));
    assert_true(smack_rules.count(t->game, SMACK_COUNT_GRAB) == 2 &&
                smack_rules.count(t->game, SMACK_COUNT_SMACK) == 1);
    close_table(t);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_is_won_by_playing_and_lost_by_idling_with_any_number_of_players),
        cmocka_unit_test(the_areas_of_bomb_brawl_are_equal_and_fill_the_room),
        cmocka_unit_test(a_bomb_counts_against_the_area_that_it_bursts_in),
        cmocka_unit_test(the_bridge_sets_every_task_and_each_gives_speed),
        cmocka_unit_test(a_palm_stops_a_leak_for_now_and_a_cork_for_good),
        cmocka_unit_test(stars_gold_and_junk_count_for_the_portals_owner),
        cmocka_unit_test(a_tower_counts_once_it_has_stood_and_a_smack_topples_it),
        cmocka_unit_test(a_hand_rests_against_the_rooms_walls_and_in_its_corners),
        cmocka_unit_test(sticks_or_a_pointer_grab_carry_and_drop_and_a_smack_robs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
