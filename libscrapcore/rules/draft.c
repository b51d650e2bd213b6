#include <scrapcore/draft.h>

#include "rules/abilities_state.h"

_Static_assert(sizeof((scrap_draft){0}.spent) * 8 >= SC_MAX_ROWS, "every row needs a bit");

static const scrap_draft_def default_def = {.card_count = 3};

void scrap_draft_def_init(scrap_draft_def *def, size_t size) {
    sc_def_init(def, size, &default_def, sizeof default_def);
}

static scrap_result check_draft(const scrap_abilities *abilities, const scrap_draft_def *def) {
    const scrap_sim *sim = abilities->sim;
    SC_REQUIRE(sim, def->card_count >= 1 && def->card_count <= SCRAP_MAX_DRAFT_CARDS,
               "card_count is %u; it must be 1 to %d.", def->card_count, SCRAP_MAX_DRAFT_CARDS);
    SC_REQUIRE(sim, !def->weights == !def->weight_count, "weights and weight_count must be set together.");
    SC_REQUIRE_ROW(sim, def->weight_count, abilities->def.ability_count + 1);
    for (uint32_t i = 0; i < def->weight_count; i++)
        SC_REQUIRE(sim, sc_within(def->weights[i], 0, 1e6f), "weights[%u] is %g; it must be 0 to 1e6.", i,
                   (double)def->weights[i]);
    return SCRAP_OK;
}

scrap_result scrap_draft_deal(const scrap_abilities *abilities, scrap_owner_id owner,
                              const scrap_draft_def *def, scrap_rng *rng, scrap_draft *draft) {
    SC_REQUIRE_SYSTEM(abilities);
    scrap_draft_def own = default_def;
    const owner_state *found = find_owner(abilities, owner);
    SC_REQUIRE_FOUND(abilities->sim, found, owner);
    SC_REQUIRE(abilities->sim, rng && draft, "rng or draft is NULL.");
    SC_TRY(SC_DEF_READ(abilities->sim, def, &own));
    SC_TRY(check_draft(abilities, &own));

    float odds[SC_MAX_ROWS];
    uint32_t rows = own.weights ? own.weight_count : abilities->def.ability_count;
    for (uint32_t i = 0; i < rows; i++) {
        bool spent = draft->spent[i / 32] >> i % 32 & 1;
        bool full = found->holdings[i].stacks >= abilities->def.abilities[i].max_stacks;
        odds[i] = spent || full ? 0 : own.weights ? own.weights[i] : 1;
    }
    memset(draft->cards, 0, sizeof draft->cards);
    for (draft->count = 0; draft->count < own.card_count; draft->count++) {
        uint32_t card = scrap_rng_weighted(rng, odds, rows);
        if (card == rows)
            break;
        draft->cards[draft->count] = card;
        odds[card] = 0;
    }
    return SCRAP_OK;
}

scrap_result scrap_draft_pick(scrap_abilities *abilities, scrap_owner_id owner, scrap_draft *draft,
                              uint32_t choice) {
    SC_REQUIRE_SYSTEM(abilities);
    SC_REQUIRE(abilities->sim, draft, "draft is NULL.");
    SC_REQUIRE_ROW(abilities->sim, choice, sc_min_u32(draft->count, SCRAP_MAX_DRAFT_CARDS));
    uint32_t card = draft->cards[choice];
    SC_REQUIRE_ROW(abilities->sim, card, abilities->def.ability_count);
    scrap_draft before = *draft;
    draft->count = 0;
    draft->picks++;
    memset(draft->cards, 0, sizeof draft->cards);
    if (abilities->def.abilities[card].max_stacks == 1)
        draft->spent[card / 32] |= 1u << card % 32;
    scrap_result result = scrap_ability_add(abilities, owner, card);
    if (result != SCRAP_OK)
        *draft = before;
    return result;
}
