#include "party.h"

#include <math.h>
#include <string.h>

static party *open_usual(void) {
    return open_party(conditions(0.15f, 0.03f, 0.05f));
}

static scrap_vec2 grid_place(uint32_t number) {
    return scrap_v2((float)(number % 16) * 3, floorf((float)number / 16) * 3 + 30);
}

static double bytes_per_second(party *all, uint32_t seconds) {
    uint64_t before = scrap_link_get_traffic(all->link, 1).bytes_offered;
    run_ticks(all, seconds * 60);
    return (double)(scrap_link_get_traffic(all->link, 1).bytes_offered - before) / seconds;
}

static void every_type_of_field_arrives(void **state) {
    (void)state;
    party *all = open_usual();
    guest *ada = join_and_play(all, 0);
    board *real = all->game.board, *copy = ada->game.board;
    *real = (board){UINT64_MAX, INT64_MIN, UINT32_MAX,    INT32_MIN,        65535,        -300,
                    200,        -128,      .exact = 0.1f, .rounded = -2.3f, .has_post = 1};
    memset(real->text, 'x', sizeof real->text);
    real->prize = add_crate(&all->game, all->game.crates, 7, scrap_v2(0, 0));
    yard_build_post(&all->game);
    real->target = real->post;
    run_ticks(all, 30);
    assert_memory_equal(copy, real, offsetof(board, text));
    assert_string_equal(copy->text, "xxxxxxxxx");
    assert_near(copy->exact, 0.1f, 0);
    assert_near(copy->rounded, -2.25, 0);
    assert_ptr_equal(scrap_pool_get(ada->game.crates, copy->prize), find_crate(ada->game.crates, 7));
    assert_int_equal(scrap_body_user(ada->game.world, copy->target), POST_USER);

    real->exact = NAN;
    real->target = find_crate(all->game.crates, 7)->body;
    run_ticks(all, 30);
    assert_near(copy->exact, 0, 0);
    assert_true(SCRAP_ID_EQUAL(copy->target, find_crate(ada->game.crates, 7)->body));

    remove_crate(&all->game, real->prize);
    add_crate(&all->game, all->game.crates, 8, scrap_v2(0, 0));
    run_ticks(all, 30);
    assert_true(SCRAP_ID_IS_NULL(copy->prize) && SCRAP_ID_IS_NULL(copy->target));
    assert_same_crates(all, ada, 0.01f);
    close_party(all);
}

static void a_late_joiner_has_exactly_the_survivors_and_regains_its_seat(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 5; seed++) {
        scrap_link_def link = conditions(0.1f, 0, 0.05f);
        link.seed = seed;
        party *all = open_party(link);
        start_host(all);
        join(all, 1);
        scrap_item_id ids[200];
        for (uint32_t i = 0; i < 200; i++)
            ids[i] = add_crate(&all->game, all->game.crates, i, grid_place(i));
        run_ticks(all, 300);
        for (uint32_t i = 0; i < 200; i += 4)
            remove_crate(&all->game, ids[i]);
        run_ticks(all, 300);

        guest *ada = join(all, 0);
        run_until(all, ada, SCRAP_CLIENT_PLAYING, 120);
        assert_int_equal(scrap_pool_count(ada->game.crates), 150);
        assert_same_crates(all, ada, 0.01f);
        assert_int_equal(status_of(ada).seat, 1);

        assert_ok(scrap_link_outage(all->link, 1, 10));
        run_ticks(all, 400);
        assert_int_equal(status_of(ada).state, SCRAP_CLIENT_RECONNECTING);
        assert_int_equal(status_of(join_and_play(all, 2)).seat, 2);
        remove_crate(&all->game, ids[1]);
        run_until(all, ada, SCRAP_CLIENT_PLAYING, 320);
        assert_int_equal(status_of(ada).seat, 1);
        assert_int_equal(all->events[SCRAP_NET_REJOINED], 1);
        assert_same_crates(all, ada, 0.01f);
        close_party(all);
    }
}

static uint32_t bulk_word(uint32_t tick, uint32_t place) {
    return (uint32_t)scrap_hash((uint32_t[]){tick, place}, 8);
}

static void fill_bulk(party *all) {
    board *real = all->game.board;
    real->u32 = (uint32_t)scrap_sim_tick(all->game.sim);
    for (uint32_t i = 0; i < COUNT_OF(real->bulk); i++)
        real->bulk[i] = bulk_word(real->u32, i);
}

/* Returns the share of the states that arrived. */
static double exchange_big_states(float loss) {
    party *all = open_party(conditions(0.1f, 0, loss));
    all->def.send_interval = 1;
    all->def.bytes_per_second = 1000000;
    all->rules = fill_bulk;
    guest *ada = join_and_play(all, 0);
    run_ticks(all, 60);
    uint64_t packets = scrap_link_get_traffic(all->link, 0).packets_sent;
    uint32_t states = 0, last = 0;
    for (uint32_t n = 0; n < 600; n++) {
        uint32_t tick = (uint32_t)scrap_sim_tick(ada->game.sim);
        for (uint32_t i = 0; i < sizeof ada->input.cargo; i++)
            ada->input.cargo[i] = (uint8_t)bulk_word(tick, i);
        run_ticks(all, 1);
        for (uint32_t i = 0; loss == 0 && n > 30 && i < sizeof ada->input.cargo; i++)
            assert_int_equal(all->inputs[0].cargo[i], (uint8_t)bulk_word(all->game.board->u32, i));
        const board *copy = ada->game.board;
        assert_true(copy->u32 >= last);
        assert_int_equal(copy->u32 + 1, status_of(ada).host_tick);
        for (uint32_t i = 0; i < COUNT_OF(copy->bulk); i++)
            assert_int_equal(copy->bulk[i], bulk_word(copy->u32, i));
        states += copy->u32 != last;
        last = copy->u32;
    }
    /* Each state is four packets, so any that was sent again would show here. */
    scrap_link_traffic traffic = scrap_link_get_traffic(all->link, 0);
    assert_int_equal(traffic.packets_sent - packets, 4 * 600);
    assert_in_range(traffic.largest_sent, 1000, SCRAP_MAX_PACKET);
    close_party(all);
    return states / 600.0;
}

static void big_states_come_whole_or_not_at_all_beside_every_input(void **state) {
    (void)state;
    assert_near(exchange_big_states(0), 1, 0);
    assert_near(exchange_big_states(0.05f), 0.81, 0.05);
}

static void what_rests_costs_nothing(void **state) {
    (void)state;
    party *all = open_usual();
    guest *ada = join_and_play(all, 0);
    run_ticks(all, 120);
    double empty = bytes_per_second(all, 5);
    for (uint32_t i = 0; i < 200; i++)
        add_crate(&all->game, all->game.crates, i, grid_place(i));
    run_ticks(all, 300);
    assert_same_crates(all, ada, 0.01f);
    assert_between(bytes_per_second(all, 5), 0, fmin(empty * 1.1, 1000));
    close_party(all);
}

static void stir_crates(party *all) {
    float angle = (float)scrap_sim_tick(all->game.sim) / 20;
    for (scrap_item_id id = {0}; scrap_pool_next(all->game.crates, &id);)
        scrap_body_set_velocity(all->game.world, ((crate *)scrap_pool_get(all->game.crates, id))->body,
                                scrap_vec2_from_angle(angle));
}

static uint32_t updates_of(const guest *who, uint32_t number) {
    return scrap_client_get_body_report(who->client, find_crate(who->game.crates, number)->body).updates;
}

static void a_short_budget_goes_to_the_load_then_the_view_and_starves_nothing(void **state) {
    (void)state;
    party *all = open_party(conditions(0.15f, 0, 0));
    all->def.bytes_per_second = 6000;
    all->def.view_radius = 20;
    all->def.far_interval = 1;
    add_ship(&all->game, 0, scrap_v2(-2, 30));
    for (uint32_t i = 0; i < 128; i++)
        add_crate(&all->game, all->game.crates, i, grid_place(i));
    all->rules = stir_crates;
    guest *ada = join_and_play(all, 0);
    ada->input.hook = 1;
    run_ticks(all, 120);
    uint32_t load = updates_of(ada, 0), near = updates_of(ada, 2), far = updates_of(ada, 127);
    assert_between(bytes_per_second(all, 10), 5500, 6050);
    assert_near(updates_of(ada, 0) - load, 200, 1);
    assert_between(updates_of(ada, 2) - near, 50, 190);
    assert_between(updates_of(ada, 127) - far, 5, 10);
    close_party(all);
}

static void churn_on_a_dreadful_link_ends_in_agreement(void **state) {
    (void)state;
    scrap_link_def link = conditions(0.3f, 0.1f, 0.3f);
    link.duplication = link.reordering = 0.2f;
    party *all = open_party(link);
    guest *ada = join_and_play(all, 0);
    scrap_item_id ids[40] = {{0}};
    for (uint32_t n = 0; n < 1500; n++) {
        uint32_t place = bulk_word(n, 0) % COUNT_OF(ids);
        if (scrap_pool_get(all->game.crates, ids[place]))
            remove_crate(&all->game, ids[place]);
        if (bulk_word(n, 1) % 2)
            ids[place] = add_crate(&all->game, all->game.crates, n, grid_place(place));
        stir_crates(all);
        if (n % 500 == 100)
            assert_ok(scrap_link_outage(all->link, 1, 3));
        run_ticks(all, 1);
    }
    run_ticks(all, 400);
    assert_same_crates(all, ada, 0.01f);
    assert_int_equal(status_of(ada).desyncs + all->events[SCRAP_NET_REJOINED], 0);
    close_party(all);
}

static void a_tether_travels_with_its_settings(void **state) {
    (void)state;
    party *all = open_usual();
    guest *ada = join_and_play(all, 0);
    add_crate(&all->game, all->game.crates, 1, scrap_v2(0, 10));
    all->game.board->has_post = 1;
    yard_build_post(&all->game);
    crate *real = find_crate(all->game.crates, 1);
    scrap_tether_def def = scrap_default_tether();
    def.body_a = all->game.board->post;
    def.body_b = real->body;
    def.anchor_b = scrap_v2(0, 0.25f);
    def.user = 1ull << 40;
    assert_ok(scrap_tether_create(all->game.world, &def, &real->chain));
    assert_ok(scrap_tether_reel(all->game.world, real->chain, 5, 2));
    run_ticks(all, 60);
    const scrap_world *world = ada->game.world;
    scrap_tether_id chain = find_crate(ada->game.crates, 1)->chain;
    assert_true(scrap_tether_user(world, chain) == def.user && scrap_tether_is_reeling(world, chain));
    assert_near(
        scrap_tether_length(world, chain),
        9.75 - 2.0 * (double)(scrap_sim_tick(ada->game.sim) - scrap_sim_tick(all->game.sim) + 60) / 60, 0.5);
    run_ticks(all, 600);
    assert_near(scrap_tether_length(world, chain), 5, 0);
    assert_near(scrap_tether_span(world, chain), scrap_tether_span(all->game.world, real->chain), 0.01);
    assert_ok(scrap_tether_destroy(all->game.world, real->chain));
    run_ticks(all, 30);
    assert_int_equal(scrap_world_get_stats(world).tethers, 0);
    close_party(all);
}

static void a_body_can_change_its_type_be_replaced_and_go(void **state) {
    (void)state;
    party *all = open_usual();
    ship *real = add_ship(&all->game, 1, scrap_v2(0, 0));
    guest *ada = join_and_play(all, 0);
    const ship *copy = &ada->game.ships[1];
    scrap_body_id first = copy->body;
    assert_ok(scrap_body_set_type(all->game.world, real->body, SCRAP_BODY_STATIC));
    run_ticks(all, 30);
    assert_int_equal(scrap_body_get_type(ada->game.world, first), SCRAP_BODY_STATIC);

    assert_ok(scrap_body_destroy(all->game.world, real->body));
    add_ship(&all->game, 1, scrap_v2(2, 0));
    run_ticks(all, 30);
    assert_false(scrap_body_exists(ada->game.world, first));
    assert_near(scrap_client_pose(ada->client, copy->body, 0).position.x, 2, 0.01);

    assert_ok(scrap_body_destroy(all->game.world, real->body));
    run_ticks(all, 30);
    assert_true(SCRAP_ID_IS_NULL(copy->body));
    assert_int_equal(scrap_world_get_stats(ada->game.world).bodies, 0);
    close_party(all);
}

static void a_client_that_runs_out_of_memory_leaves(void **state) {
    (void)state;
    party *all = open_party(conditions(0.1f, 0, 0));
    guest *ada = join_and_play(all, 0);
    scrap_client *client = ada->client;
    ada->client = NULL;
    ada->game.heap.fail_from = 1;
    for (uint32_t i = 0; i < 200; i++)
        add_crate(&all->game, all->game.crates, i, grid_place(i));
    uint32_t failures = 0;
    for (uint32_t tick = 0; tick < 60; tick++) {
        failures += scrap_client_update(client, &ada->input) == SCRAP_ERROR_MEMORY;
        run_ticks(all, 1);
    }
    ada->client = client;
    assert_int_equal(failures, 1);
    assert_int_equal(status_of(ada).state, SCRAP_CLIENT_ENDED);
    assert_int_equal(all->events[SCRAP_NET_LEFT], 1);
    close_party(all);
}

/* Replaces a yard's replica with one that has neither a world nor a `move`. */
static void share_the_board_alone(yard *game) {
    static const scrap_net_field fields[] = {SCRAP_NET_FIELD(board, u32, SCRAP_NET_U32)};
    scrap_replica_def def = scrap_default_replica();
    def.game = "cards";
    def.input_size = sizeof(yard_input);
    assert_ok(scrap_replica_create(game->sim, &def, &game->replica));
    scrap_net_kind_def kind = scrap_default_net_kind();
    kind.name = "board";
    kind.items = game->board;
    kind.item_size = sizeof(board);
    kind.fields = fields;
    kind.field_count = COUNT_OF(fields);
    assert_ok(scrap_replica_add(game->replica, &kind));
}

static void a_game_needs_no_bodies_and_no_prediction(void **state) {
    (void)state;
    party *all = open_usual();
    open_yard(&all->guests[0].game, "yard", 1);
    share_the_board_alone(&all->game);
    share_the_board_alone(&all->guests[0].game);
    guest *ada = join_and_play(all, 0);
    ada->input.x = 3;
    all->game.board->u32 = all->game.board->u16 = 9;
    run_ticks(all, 30);
    assert_int_equal(all->inputs[0].x, 3);
    assert_int_equal(ada->game.board->u32, 9);
    assert_int_equal(ada->game.board->u16, 0);
    close_party(all);
}

static void wrong_tables_are_refused_by_name(void **state) {
    (void)state;
    static const struct {
        scrap_net_field field;
        const char *word;
    } cases[] = {
        {SCRAP_NET_FIELD(crate, type, SCRAP_NET_U64), "boxes.type has 4 bytes"},
        {SCRAP_NET_FIELD(board, bulk, SCRAP_NET_U32), "boxes.bulk lies outside"},
        {SCRAP_NET_BOUNDED(crate, type, SCRAP_NET_I32, 3), "unsigned"},
        {SCRAP_NET_FIELD(crate, body, SCRAP_NET_BODY), "build"},
    };
    party *all = open_usual();
    scrap_net_kind_def kind = scrap_default_net_kind();
    kind.name = "boxes";
    kind.pool = all->game.crates;
    kind.field_count = 1;
    assert_refused(all->game.sim, scrap_replica_add(all->game.replica, &kind), SCRAP_ERROR_ARGUMENT,
                   "item_size");
    kind.item_size = sizeof(crate);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        kind.fields = &cases[i].field;
        assert_refused(all->game.sim, scrap_replica_add(all->game.replica, &kind), SCRAP_ERROR_ARGUMENT,
                       cases[i].word);
    }
    join_and_play(all, 0);
    assert_refused(all->game.sim, scrap_replica_add(all->game.replica, &kind), SCRAP_ERROR_STATE, "before");
    close_party(all);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_type_of_field_arrives),
        cmocka_unit_test(a_late_joiner_has_exactly_the_survivors_and_regains_its_seat),
        cmocka_unit_test(big_states_come_whole_or_not_at_all_beside_every_input),
        cmocka_unit_test(what_rests_costs_nothing),
        cmocka_unit_test(a_short_budget_goes_to_the_load_then_the_view_and_starves_nothing),
        cmocka_unit_test(churn_on_a_dreadful_link_ends_in_agreement),
        cmocka_unit_test(a_tether_travels_with_its_settings),
        cmocka_unit_test(a_body_can_change_its_type_be_replaced_and_go),
        cmocka_unit_test(a_client_that_runs_out_of_memory_leaves),
        cmocka_unit_test(a_game_needs_no_bodies_and_no_prediction),
        cmocka_unit_test(wrong_tables_are_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
