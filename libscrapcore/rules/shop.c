#include <scrapcore/shop.h>

#include "rules/parts.h"

typedef struct wallet_state {
    uint64_t user;
    int64_t balance;
    uint32_t copies[];
} wallet_state;

struct scrap_shop {
    scrap_sim *sim;
    const scrap_shop_item *items;
    uint32_t item_count;
    scrap_pool *wallets;
    sc_events events;
};

static const scrap_shop_def default_def = {.max_wallets = 16};

void scrap_shop_def_init(scrap_shop_def *def, size_t size) {
    sc_def_init(def, size, &default_def, sizeof default_def);
}

static scrap_result build_shop(scrap_sim *sim, const scrap_shop_def *def, scrap_shop **made) {
    scrap_result result;
    sc_table table = {"items", def->items, def->item_count, 0, def->item_size};
    const scrap_shop_item *items = sc_table_own(sim, table, sizeof *items, &result);
    if (!items)
        return result;
    for (uint32_t i = 0; i < def->item_count; i++)
        SC_REQUIRE(sim, items[i].price.rounding <= SCRAP_ROUND_NEAREST,
                   "items[%u].price.rounding is not a scrap_rounding.", i);
    sc_setup_mix(sim, items, def->item_count * sizeof *items);

    scrap_shop *shop = sc_own(sim, sizeof *shop);
    if (!shop)
        return SCRAP_ERROR_MEMORY;
    *shop = (scrap_shop){.sim = sim, .items = items, .item_count = def->item_count};
    /* An even number of copies, and never none, keeps every wallet aligned and the field there. */
    size_t copies_size = (def->item_count / 2 + 1) * sizeof(uint32_t[2]);
    const scrap_field fields[] = {
        SCRAP_FIELD(wallet_state, user, SCRAP_FIELD_U64),
        SCRAP_FIELD(wallet_state, balance, SCRAP_FIELD_I64),
        sc_array_field("copies", sizeof(wallet_state), copies_size, SCRAP_FIELD_U32),
    };
    scrap_state_def wallets =
        scrap_state_def_make("wallets", sizeof(wallet_state) + copies_size, fields, SC_COUNT_OF(fields));
    SC_TRY(scrap_pool_create(sim, &wallets, def->max_wallets, &shop->wallets));
    SC_TRY(sc_events_init(sim, &shop->events, sizeof(scrap_shop_event), SC_RESERVED_EVENTS));
    *made = shop;
    return SCRAP_OK;
}

scrap_result scrap_shop_create(scrap_sim *sim, const scrap_shop_def *def, scrap_shop **shop) {
    scrap_shop_def own = default_def;
    SC_CREATE_BEGIN(sim, def, &own, shop);
    sc_setup mark = sc_setup_begin(sim);
    return sc_setup_end(sim, mark, build_shop(sim, &own, shop));
}

static wallet_state *find_wallet(const scrap_shop *shop, scrap_wallet_id wallet) {
    return shop ? scrap_pool_get(shop->wallets, SC_ITEM(wallet)) : NULL;
}

static scrap_result reach_wallet(const scrap_shop *shop, scrap_wallet_id wallet, wallet_state **found) {
    SC_REQUIRE_SYSTEM(shop);
    *found = find_wallet(shop, wallet);
    SC_REQUIRE_FOUND(shop->sim, *found, wallet);
    return SCRAP_OK;
}

scrap_result scrap_wallet_create(scrap_shop *shop, uint64_t user, scrap_wallet_id *wallet) {
    if (wallet)
        *wallet = (scrap_wallet_id){0};
    SC_REQUIRE_SYSTEM(shop);
    SC_REQUIRE(shop->sim, wallet, "wallet is NULL.");
    scrap_item_id id;
    SC_TRY(scrap_pool_add(shop->wallets, &id));
    *wallet = SC_ID_AS(scrap_wallet_id, id);
    find_wallet(shop, *wallet)->user = user;
    return SCRAP_OK;
}

scrap_result scrap_wallet_destroy(scrap_shop *shop, scrap_wallet_id wallet) {
    wallet_state *found;
    SC_TRY(reach_wallet(shop, wallet, &found));
    return scrap_pool_remove(shop->wallets, SC_ITEM(wallet));
}

bool scrap_wallet_exists(const scrap_shop *shop, scrap_wallet_id wallet) {
    return find_wallet(shop, wallet) != NULL;
}

int64_t scrap_wallet_balance(const scrap_shop *shop, scrap_wallet_id wallet) {
    const wallet_state *found = find_wallet(shop, wallet);
    return found ? found->balance : 0;
}

uint32_t scrap_wallet_copies(const scrap_shop *shop, scrap_wallet_id wallet, uint32_t item) {
    const wallet_state *found = find_wallet(shop, wallet);
    return found && item < shop->item_count ? found->copies[item] : 0;
}

scrap_result scrap_wallet_credit(scrap_shop *shop, scrap_wallet_id wallet, int64_t amount) {
    wallet_state *found;
    SC_TRY(reach_wallet(shop, wallet, &found));
    SC_REQUIRE_WHOLE(shop->sim, amount);
    int64_t gained = sc_amount_add(found->balance, amount) - found->balance;
    found->balance += gained;
    scrap_shop_event event = {SCRAP_SHOP_CREDITED, 0, wallet, found->user, gained, found->balance};
    return gained > 0 ? sc_events_push(&shop->events, &event) : SCRAP_OK;
}

scrap_result scrap_shop_credit_all(scrap_shop *shop, int64_t amount) {
    SC_REQUIRE_SYSTEM(shop);
    SC_REQUIRE_WHOLE(shop->sim, amount);
    for (scrap_item_id id = {0}; scrap_pool_next(shop->wallets, &id);)
        SC_TRY(scrap_wallet_credit(shop, SC_ID_AS(scrap_wallet_id, id), amount));
    return SCRAP_OK;
}

static scrap_result pay(scrap_shop *shop, scrap_wallet_id wallet, int64_t amount, uint32_t kind,
                        uint32_t item) {
    wallet_state *found = find_wallet(shop, wallet);
    if (amount > found->balance)
        return SC_FAIL(shop->sim, SCRAP_ERROR_REFUSED, "%lld is above the balance of %lld.",
                       (long long)amount, (long long)found->balance);
    found->balance -= amount;
    scrap_shop_event event = {kind, item, wallet, found->user, amount, found->balance};
    return sc_events_push(&shop->events, &event);
}

scrap_result scrap_wallet_spend(scrap_shop *shop, scrap_wallet_id wallet, int64_t amount) {
    wallet_state *found;
    SC_TRY(reach_wallet(shop, wallet, &found));
    SC_REQUIRE_WHOLE(shop->sim, amount);
    return pay(shop, wallet, amount, SCRAP_SHOP_SPENT, 0);
}

scrap_result scrap_wallet_set_balance(scrap_shop *shop, scrap_wallet_id wallet, int64_t balance) {
    wallet_state *found;
    SC_TRY(reach_wallet(shop, wallet, &found));
    SC_REQUIRE_WHOLE(shop->sim, balance);
    found->balance = balance;
    return SCRAP_OK;
}

static uint32_t limit_of(const scrap_shop *shop, uint32_t item) {
    return shop->items[item].limit > 0 ? shop->items[item].limit : UINT32_MAX;
}

scrap_result scrap_wallet_set_copies(scrap_shop *shop, scrap_wallet_id wallet, uint32_t item,
                                     uint32_t copies) {
    wallet_state *found;
    SC_TRY(reach_wallet(shop, wallet, &found));
    SC_REQUIRE_ROW(shop->sim, item, shop->item_count);
    SC_REQUIRE(shop->sim, copies <= limit_of(shop, item), "copies is %u; the limit of item %u is %u.", copies,
               item, limit_of(shop, item));
    found->copies[item] = copies;
    return SCRAP_OK;
}

int64_t scrap_shop_price(const scrap_shop *shop, scrap_wallet_id wallet, uint32_t item) {
    const wallet_state *found = find_wallet(shop, wallet);
    return found && item < shop->item_count ? scrap_growth_at(shop->items[item].price, found->copies[item])
                                            : 0;
}

bool scrap_shop_can_buy(const scrap_shop *shop, scrap_wallet_id wallet, uint32_t item) {
    const wallet_state *found = find_wallet(shop, wallet);
    return found && item < shop->item_count && found->copies[item] < limit_of(shop, item) &&
           scrap_shop_price(shop, wallet, item) <= found->balance;
}

scrap_result scrap_shop_buy(scrap_shop *shop, scrap_wallet_id wallet, uint32_t item) {
    wallet_state *found;
    SC_TRY(reach_wallet(shop, wallet, &found));
    SC_REQUIRE_ROW(shop->sim, item, shop->item_count);
    if (found->copies[item] == limit_of(shop, item))
        return SC_FAIL(shop->sim, SCRAP_ERROR_REFUSED, "item %u is at its limit of %u.", item,
                       found->copies[item]);
    SC_TRY(pay(shop, wallet, scrap_shop_price(shop, wallet, item), SCRAP_SHOP_BOUGHT, item));
    found->copies[item]++;
    return SCRAP_OK;
}

uint32_t scrap_shop_events_sized(const scrap_shop *shop, uint32_t first, scrap_shop_event *events,
                                 uint32_t capacity, size_t event_size) {
    return shop ? sc_events_copy(&shop->events, first, events, capacity, event_size) : 0;
}
