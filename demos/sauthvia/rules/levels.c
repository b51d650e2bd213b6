/* Levels, and the draft that each brings. */
#include "parts.h"

#define GROWTH_PER_LEVEL 0.025f
#define GRACE_AFTER_PICK 1.0f /* To find the dragon again. */

static const scrap_growth kills_for_level = {.constant = 11, .percent = 10, .rounding = SCRAP_ROUND_NEAREST};

static void set_level(sauth_game *game, uint32_t level) {
    sauth_run *run = game->run;
    int64_t cost = scrap_growth_at(kills_for_level, level - 1);
    run->level = level;
    run->level_cost = cost < UINT32_MAX ? (uint32_t)cost : UINT32_MAX;
    scrap_stat_set_base(game->stats, run->dragon.sheet, SAUTH_STAT_SCALE,
                        1 + GROWTH_PER_LEVEL * (float)(level - 1));
}

static void deal(sauth_game *game) {
    scrap_draft_def def = scrap_default_draft();
    def.weights = sauth_card_weights;
    def.weight_count = SAUTH_CARD_COUNT;
    scrap_draft_deal(game->abilities, game->run->dragon.owner, &def, sauth_rng(game), &game->run->draft);
}

void sauth_begin_levels(sauth_game *game, uint32_t level) {
    sauth_run *run = game->run;
    run->draft = (scrap_draft){0};
    run->level_kills = 0;
    for (uint32_t i = 1; i < level; i++) {
        deal(game);
        scrap_draft_pick(game->abilities, run->dragon.owner, &run->draft, 0);
    }
    set_level(game, level);
    scrap_health_repair(game->healths, run->dragon.life, sauth_stat(game, SAUTH_STAT_MAX_HEALTH), 0);
    sauth_refresh_dragon(game);
}

static void hold_still(sauth_game *game) {
    game->run->dragon.previous = game->run->dragon.position;
    for (scrap_item_id id = {0}; scrap_pool_next(game->enemies, &id);) {
        sauth_enemy *enemy = scrap_pool_get(game->enemies, id);
        enemy->previous = enemy->position;
    }
}

void sauth_offer_draft(sauth_game *game) {
    sauth_run *run = game->run;
    run->level_kills -= run->level_cost;
    set_level(game, run->level + 1);
    deal(game);
    if (run->draft.count == 0)
        return;
    hold_still(game);
    sauth_enter_phase(game, SAUTH_DRAFTING);
    run->counts[SAUTH_COUNT_DRAFT]++;
    sauth_give_cue(game, SAUTH_CUE_DRAFT, run->dragon.position, (float)run->level);
}

void sauth_pick_card(sauth_game *game, uint32_t choice) {
    sauth_run *run = game->run;
    sauth_give_cue(game, SAUTH_CUE_PICK, run->dragon.position, (float)run->draft.cards[choice]);
    scrap_draft_pick(game->abilities, run->dragon.owner, &run->draft, choice);
    scrap_health_repair(game->healths, run->dragon.life, 1, 0);
    scrap_health_set_grace(game->healths, run->dragon.life, GRACE_AFTER_PICK);
    sauth_enter_phase(game, SAUTH_FLYING);
    sauth_settle_damage(game);
}
