/* Levels, and the draft that each brings. */
#include "parts.h"

#define GROWTH_PER_LEVEL 0.025f
#define GRACE_AFTER_PICK 1.0f /* To find the moth again. */

static const scrap_growth kills_for_level = {.constant = 11, .percent = 10, .rounding = SCRAP_ROUND_NEAREST};

static void set_level(wick_game *game, uint32_t level) {
    wick_run *run = game->run;
    int64_t cost = scrap_growth_at(kills_for_level, level - 1);
    run->level = level;
    run->level_cost = cost < UINT32_MAX ? (uint32_t)cost : UINT32_MAX;
    scrap_stat_set_base(game->stats, run->moth.sheet, WICK_STAT_SCALE,
                        1 + GROWTH_PER_LEVEL * (float)(level - 1));
}

static void deal(wick_game *game) {
    scrap_draft_def def = scrap_default_draft();
    def.weights = wick_card_weights;
    def.weight_count = WICK_CARD_COUNT;
    scrap_draft_deal(game->abilities, game->run->moth.owner, &def, wick_rng(game), &game->run->draft);
}

void wick_begin_levels(wick_game *game, uint32_t level) {
    wick_run *run = game->run;
    run->draft = (scrap_draft){0};
    run->level_kills = 0;
    for (uint32_t i = 1; i < level; i++) {
        deal(game);
        scrap_draft_pick(game->abilities, run->moth.owner, &run->draft, 0);
    }
    set_level(game, level);
    scrap_health_repair(game->healths, run->moth.life, wick_stat(game, WICK_STAT_MAX_HEALTH), 0);
    wick_refresh_moth(game);
}

static void hold_still(wick_game *game) {
    game->run->moth.previous = game->run->moth.position;
    for (scrap_item_id id = {0}; scrap_pool_next(game->enemies, &id);) {
        wick_enemy *enemy = scrap_pool_get(game->enemies, id);
        enemy->previous = enemy->position;
    }
}

void wick_offer_draft(wick_game *game) {
    wick_run *run = game->run;
    run->level_kills -= run->level_cost;
    set_level(game, run->level + 1);
    deal(game);
    if (run->draft.count == 0)
        return;
    hold_still(game);
    wick_enter_phase(game, WICK_DRAFTING);
    run->counts[WICK_COUNT_DRAFT]++;
    wick_give_cue(game, WICK_CUE_DRAFT, run->moth.position, (float)run->level);
}

void wick_pick_card(wick_game *game, uint32_t choice) {
    wick_run *run = game->run;
    wick_give_cue(game, WICK_CUE_PICK, run->moth.position, (float)run->draft.cards[choice]);
    scrap_draft_pick(game->abilities, run->moth.owner, &run->draft, choice);
    scrap_health_repair(game->healths, run->moth.life, 1, 0);
    scrap_health_set_grace(game->healths, run->moth.life, GRACE_AFTER_PICK);
    wick_enter_phase(game, WICK_FLYING);
    wick_settle_damage(game);
}
