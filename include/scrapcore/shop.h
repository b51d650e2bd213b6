/** @file
 * Wallets, and a shop whose prices rise with each copy that the buyer has.
 *
 * @code
 * static const scrap_shop_item items[] = {{.price = {.constant = 10, .percent = 50}}};
 * scrap_shop_credit_all(shop, deposit);
 * if (scrap_shop_buy(shop, wallet, BOOSTER) == SCRAP_OK)
 *     scrap_ability_add(abilities, owner, BOOSTER);
 * @endcode
 */
#ifndef SCRAPCORE_SHOP_H
#define SCRAPCORE_SHOP_H

#include <scrapcore/growth.h>
#include <scrapcore/state.h>

SCRAP_BEGIN_DECLS

/** The items and all wallets. It lives as long as its sim. */
typedef struct scrap_shop scrap_shop;

/** Names a balance and what it has bought. Null when zeroed. */
typedef struct scrap_wallet_id {
    uint32_t index;  /**< The slot. */
    uint32_t serial; /**< Unique in the sim. */
} scrap_wallet_id;

/** A row of the table of items. */
typedef struct scrap_shop_item {
    scrap_growth price; /**< By the number of copies that the buyer has. */
    uint32_t limit;     /**< The most copies for one wallet. 0 is no limit. */
    uint32_t reserved;  /**< Zero. */
} scrap_shop_item;

/** How to create a shop. */
typedef struct scrap_shop_def {
    uint32_t size;                /**< Set by scrap_default_shop(). */
    uint32_t item_size;           /**< Set by scrap_default_shop(). */
    uint32_t item_count;          /**< 0, for wallets alone, to 1024. */
    uint32_t max_wallets;         /**< Default 16. */
    const scrap_shop_item *items; /**< Copied. */
    void *reserved;               /**< Zero. */
} scrap_shop_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_shop_def_init(scrap_shop_def *def, size_t size);

/** The default shop def. */
static inline scrap_shop_def scrap_default_shop(void) {
    scrap_shop_def def;
    scrap_shop_def_init(&def, sizeof def);
    def.item_size = sizeof(scrap_shop_item);
    return def;
}

/** Creates the system, between ticks. On failure `*shop` is NULL. */
SCRAP_API scrap_result scrap_shop_create(scrap_sim *sim, const scrap_shop_def *def, scrap_shop **shop);

/** Creates an empty wallet. */
SCRAP_API scrap_result scrap_wallet_create(scrap_shop *shop, uint64_t user, scrap_wallet_id *wallet);
/** Destroys a wallet. */
SCRAP_API scrap_result scrap_wallet_destroy(scrap_shop *shop, scrap_wallet_id wallet);
/** True while the wallet lives. */
SCRAP_API bool scrap_wallet_exists(const scrap_shop *shop, scrap_wallet_id wallet);

/** The balance, from 0 to SCRAP_MAX_AMOUNT, as are all amounts here. */
SCRAP_API int64_t scrap_wallet_balance(const scrap_shop *shop, scrap_wallet_id wallet);
/** How many copies of an item it has bought. */
SCRAP_API uint32_t scrap_wallet_copies(const scrap_shop *shop, scrap_wallet_id wallet, uint32_t item);

/** Adds to one balance. */
SCRAP_API scrap_result scrap_wallet_credit(scrap_shop *shop, scrap_wallet_id wallet, int64_t amount);
/** Adds the whole amount to every balance. */
SCRAP_API scrap_result scrap_shop_credit_all(scrap_shop *shop, int64_t amount);
/** Takes from a balance. SCRAP_ERROR_REFUSED if it is too low. */
SCRAP_API scrap_result scrap_wallet_spend(scrap_shop *shop, scrap_wallet_id wallet, int64_t amount);

/** Sets a balance, with no event: for a client or a saved run. */
SCRAP_API scrap_result scrap_wallet_set_balance(scrap_shop *shop, scrap_wallet_id wallet, int64_t balance);
/** Sets the copies of an item, with no event. */
SCRAP_API scrap_result scrap_wallet_set_copies(scrap_shop *shop, scrap_wallet_id wallet, uint32_t item,
                                               uint32_t copies);

/** What the next copy costs this wallet. */
SCRAP_API int64_t scrap_shop_price(const scrap_shop *shop, scrap_wallet_id wallet, uint32_t item);
/** True if scrap_shop_buy() would succeed. Logs nothing. */
SCRAP_API bool scrap_shop_can_buy(const scrap_shop *shop, scrap_wallet_id wallet, uint32_t item);
/** Buys one copy. SCRAP_ERROR_REFUSED at the limit, or for a price above the balance. */
SCRAP_API scrap_result scrap_shop_buy(scrap_shop *shop, scrap_wallet_id wallet, uint32_t item);

/** What a scrap_shop_event reports. */
typedef enum scrap_shop_event_kind {
    SCRAP_SHOP_CREDITED = 1, /**< A balance rose. */
    SCRAP_SHOP_SPENT,        /**< scrap_wallet_spend() took from it. */
    SCRAP_SHOP_BOUGHT        /**< It paid for an item. */
} scrap_shop_event_kind;

/** A change to a wallet. */
typedef struct scrap_shop_event {
    uint32_t kind;          /**< A scrap_shop_event_kind. */
    uint32_t item;          /**< What was bought. */
    scrap_wallet_id wallet; /**< Which. */
    uint64_t user;          /**< Its user value. */
    int64_t amount;         /**< Gained or paid. */
    int64_t balance;        /**< Afterwards. */
} scrap_shop_event;

/** See scrap_shop_events(). */
SCRAP_API uint32_t scrap_shop_events_sized(const scrap_shop *shop, uint32_t first, scrap_shop_event *events,
                                           uint32_t capacity, size_t event_size);

/** Copies up to `capacity` events, from number `first` on, and returns how many. They last until the next
 * tick begins. */
static inline uint32_t scrap_shop_events(const scrap_shop *shop, uint32_t first, scrap_shop_event *events,
                                         uint32_t capacity) {
    return scrap_shop_events_sized(shop, first, events, capacity, sizeof *events);
}

SCRAP_END_DECLS

#endif
