#include "harness.h"

#include <scrapcore/shop.h>

enum {
    BOOSTER,
    MAGNET,
    BADGE
};

static const scrap_shop_item items[] = {[BOOSTER] = {.price = {.constant = 10, .percent = 50}},
                                        [MAGNET] = {.price = {.constant = 5, .linear = 5}, .limit = 2},
                                        [BADGE] = {.limit = 1}};

struct rig {
    scrap_sim *sim;
    scrap_shop *shop;
    scrap_wallet_id wallets[2];
};

static scrap_result create(rig *r) {
    scrap_shop_def def = scrap_default_shop();
    def.items = items;
    def.item_count = COUNT_OF(items);
    def.max_wallets = 2;
    scrap_result result = scrap_shop_create(r->sim, &def, &r->shop);
    for (uint32_t i = 0; i < 2 && result == SCRAP_OK; i++)
        result = scrap_wallet_create(r->shop, 10 + i, &r->wallets[i]);
    return result;
}

static void play(rig *r, scrap_rng *rng) {
    assert_ok(scrap_shop_credit_all(r->shop, scrap_rng_below(rng, 4)));
    scrap_wallet_id buyer = r->wallets[scrap_rng_below(rng, 2)];
    uint32_t item = scrap_rng_below(rng, COUNT_OF(items));
    bool can = scrap_shop_can_buy(r->shop, buyer, item);
    assert_int_equal(scrap_shop_buy(r->shop, buyer, item), can ? SCRAP_OK : SCRAP_ERROR_REFUSED);
}

static scrap_result flood(rig *r) {
    scrap_result result = SCRAP_OK;
    for (int i = 0; i < 200 && result == SCRAP_OK; i++)
        result = scrap_shop_credit_all(r->shop, 1);
    return result;
}

static const scenario plan = {sizeof(rig), NULL, create, play, flood};

static void all_are_credited_and_only_the_buyer_pays(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    assert_ok(scrap_shop_credit_all(r->shop, 47));
    assert_ok(scrap_shop_buy(r->shop, r->wallets[1], BOOSTER));
    assert_ok(scrap_shop_buy(r->shop, r->wallets[1], BOOSTER));
    assert_int_equal(scrap_wallet_balance(r->shop, r->wallets[0]), 47);
    assert_int_equal(scrap_wallet_balance(r->shop, r->wallets[1]), 22);
    assert_int_equal(scrap_shop_price(r->shop, r->wallets[0], BOOSTER), 10);
    assert_int_equal(scrap_shop_price(r->shop, r->wallets[1], BOOSTER), 23);
    scrap_shop_event events[8];
    assert_int_equal(scrap_shop_events(r->shop, 0, events, 8), 4);
    assert_true(events[0].kind == SCRAP_SHOP_CREDITED && events[0].user == 10 && events[0].amount == 47);
    assert_true(events[3].kind == SCRAP_SHOP_BOUGHT && events[3].user == 11 && events[3].amount == 15 &&
                events[3].balance == 22);

    assert_untouched(r->sim, scrap_shop_buy(r->shop, r->wallets[1], BOOSTER), SCRAP_ERROR_REFUSED, "balance");
    assert_ok(scrap_wallet_credit(r->shop, r->wallets[1], 1));
    assert_ok(scrap_shop_buy(r->shop, r->wallets[1], BOOSTER));
    assert_int_equal(scrap_wallet_balance(r->shop, r->wallets[1]), 0);
    close_rig(r);
}

static void a_limit_holds_for_each_wallet(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    assert_ok(scrap_wallet_set_balance(r->shop, r->wallets[0], 100));
    assert_ok(scrap_wallet_set_copies(r->shop, r->wallets[0], MAGNET, 1));
    assert_ok(scrap_shop_buy(r->shop, r->wallets[0], MAGNET));
    assert_int_equal(scrap_wallet_balance(r->shop, r->wallets[0]), 90);
    assert_false(scrap_shop_can_buy(r->shop, r->wallets[0], MAGNET));
    assert_untouched(r->sim, scrap_shop_buy(r->shop, r->wallets[0], MAGNET), SCRAP_ERROR_REFUSED, "limit");
    assert_ok(scrap_shop_buy(r->shop, r->wallets[1], BADGE));
    assert_true(scrap_shop_can_buy(r->shop, r->wallets[0], BADGE));
    close_rig(r);
}

static void a_balance_stops_at_the_top(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    assert_ok(scrap_wallet_set_balance(r->shop, r->wallets[0], SCRAP_MAX_AMOUNT - 3));
    assert_ok(scrap_wallet_credit(r->shop, r->wallets[0], SCRAP_MAX_AMOUNT));
    assert_ok(scrap_wallet_spend(r->shop, r->wallets[0], 1));
    scrap_shop_event events[2];
    assert_int_equal(scrap_shop_events(r->shop, 0, events, 2), 2);
    assert_int_equal(events[0].amount, 3);
    assert_true(events[1].kind == SCRAP_SHOP_SPENT && events[1].balance == SCRAP_MAX_AMOUNT - 1);
    close_rig(r);
}

static void bad_arguments_change_nothing(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    scrap_wallet_id wallet = r->wallets[0], spare;
    assert_bad(r->sim, scrap_shop_credit_all(r->shop, -1), "amount");
    assert_bad(r->sim, scrap_wallet_spend(r->shop, wallet, -1), "amount");
    assert_bad(r->sim, scrap_wallet_set_balance(r->shop, wallet, INT64_MAX), "balance");
    assert_bad(r->sim, scrap_wallet_set_copies(r->shop, wallet, MAGNET, 3), "limit");
    assert_bad(r->sim, scrap_shop_buy(r->shop, wallet, 3), "item is 3");
    assert_untouched(r->sim, scrap_wallet_create(r->shop, 0, &spare), SCRAP_ERROR_FULL, "wallets");
    assert_ok(scrap_shop_buy(r->shop, wallet, BADGE));
    assert_ok(scrap_wallet_destroy(r->shop, wallet));
    assert_ok(scrap_wallet_create(r->shop, 0, &spare));
    assert_stale(r->sim, scrap_wallet_credit(r->shop, wallet, 1), "wallet");
    assert_true(!scrap_wallet_exists(r->shop, wallet) && scrap_wallet_copies(r->shop, spare, BADGE) == 0);

    scrap_shop *other;
    scrap_shop_def def = scrap_default_shop();
    assert_ok(scrap_shop_create(r->sim, &def, &other));
    def.item_count = 1;
    def.items = &(scrap_shop_item){.price.rounding = 3};
    assert_bad(r->sim, scrap_shop_create(r->sim, &def, &other), "rounding");
    close_rig(r);
}

static void it_rewinds(void **state) {
    (void)state;
    rig *r = play_with_rollbacks(&plan, 200);
    assert_true(scrap_wallet_copies(r->shop, r->wallets[1], BOOSTER) >= 3);
    close_rig(r);
}

static void it_survives_refused_memory(void **state) {
    (void)state;
    check_refused_memory(&plan);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_are_credited_and_only_the_buyer_pays),
        cmocka_unit_test(a_limit_holds_for_each_wallet),
        cmocka_unit_test(a_balance_stops_at_the_top),
        cmocka_unit_test(bad_arguments_change_nothing),
        cmocka_unit_test(it_rewinds),
        cmocka_unit_test(it_survives_refused_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
