/* Five sectors of salvage, a shop and an upgrade, with no physics: a piece arrives every few seconds. */
#include <scrapcore/abilities.h>
#include <scrapcore/salvage.h>
#include <scrapcore/shop.h>

#include <stdio.h>

enum {
    SPEED = 0,
    BOOSTER = 0
};

static const scrap_salvage_type types[] = {{.value = 1, .weight = 3}, {.value = 2, .weight = 1}};
static const scrap_stat stat_table[] = {[SPEED] = {.base = 10}};
static const scrap_ability upgrades[] = {[BOOSTER] = {.effects = {{SPEED, SCRAP_MODIFY_PERCENT, 0.05f}}}};
static const scrap_shop_item items[] = {[BOOSTER] = {.price = {.constant = 4, .percent = 50}}};

typedef struct game {
    scrap_sim *sim;
    scrap_salvage *salvage;
    scrap_stats *stats;
    scrap_abilities *abilities;
    scrap_shop *shop;
    scrap_sheet_id sheet;
    scrap_owner_id ship;
    scrap_wallet_id wallet;
} game;

static bool set_up(game *g) {
    scrap_sim_def sim = scrap_default_sim();
    scrap_salvage_def salvage = scrap_default_salvage();
    salvage.types = types;
    salvage.type_count = 2;
    scrap_stats_def stats = scrap_default_stats();
    stats.stats = stat_table;
    stats.stat_count = 1;
    scrap_shop_def shop = scrap_default_shop();
    shop.items = items;
    shop.item_count = 1;
    if (scrap_sim_create(&sim, &g->sim) || scrap_salvage_create(g->sim, &salvage, &g->salvage) ||
        scrap_stats_create(g->sim, &stats, &g->stats) || scrap_shop_create(g->sim, &shop, &g->shop))
        return false;
    scrap_abilities_def abilities = scrap_default_abilities();
    abilities.abilities = upgrades;
    abilities.ability_count = 1;
    abilities.stats = g->stats;
    return !scrap_abilities_create(g->sim, &abilities, &g->abilities) &&
           !scrap_sheet_create(g->stats, 0, &g->sheet) &&
           !scrap_owner_create(g->abilities, g->sheet, 0, &g->ship) &&
           !scrap_wallet_create(g->shop, 0, &g->wallet) && !scrap_salvage_begin(g->salvage, 1);
}

static void step(game *g) {
    scrap_sim_begin_tick(g->sim);
    scrap_piece_id piece = {0};
    if (scrap_sim_tick(g->sim) % 180 == 0 && scrap_piece_next(g->salvage, &piece))
        scrap_piece_deposit(g->salvage, piece, 0);

    scrap_salvage_event event;
    for (uint32_t i = 0; scrap_salvage_events(g->salvage, i, &event, 1); i++) {
        if (event.kind == SCRAP_SALVAGE_DEPOSITED)
            scrap_shop_credit_all(g->shop, event.value);
        if (event.kind == SCRAP_SALVAGE_MET) {
            while (scrap_shop_buy(g->shop, g->wallet, BOOSTER) == SCRAP_OK)
                scrap_ability_add(g->abilities, g->ship, BOOSTER);
            scrap_salvage_status met = scrap_salvage_get_status(g->salvage);
            printf("sector %u: quota of %lld met, speed now %.1f\n", met.level, (long long)met.quota,
                   (double)scrap_stat_value(g->stats, g->sheet, SPEED));
            scrap_salvage_begin(g->salvage, met.level + 1);
        }
    }
    scrap_sim_end_tick(g->sim);
}

int main(void) {
    game g = {0};
    bool ready = set_up(&g);
    for (int tick = 0; ready && tick < 36000 && scrap_salvage_get_status(g.salvage).level <= 5; tick++)
        step(&g);
    bool won =
        scrap_salvage_get_status(g.salvage).level == 6 && scrap_stat_value(g.stats, g.sheet, SPEED) > 10;
    scrap_sim_destroy(g.sim);
    return won ? 0 : 1;
}
