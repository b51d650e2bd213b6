/** @file
 * The pick of one ability from a few, as on gaining a level.
 *
 * @code
 * scrap_draft_def def = scrap_default_draft();
 * scrap_draft_deal(abilities, hero, &def, scrap_sim_rng(sim, 0), &run->draft);
 * // Show run->draft.cards, and later:
 * scrap_draft_pick(abilities, hero, &run->draft, choice);
 * @endcode
 *
 * A card is a row of the table of abilities. It is not offered while the owner has its `max_stacks`, and one
 * whose `max_stacks` is 1 is never offered again once picked, even if the owner loses it.
 */
#ifndef SCRAPCORE_DRAFT_H
#define SCRAPCORE_DRAFT_H

#include <scrapcore/abilities.h>
#include <scrapcore/random.h>

SCRAP_BEGIN_DECLS

/** The most cards in an offer. */
#define SCRAP_MAX_DRAFT_CARDS 8

/** One owner's draft. Zero it to start, and keep it in the sim. In a field table it is SCRAP_FIELD_U32. */
typedef struct scrap_draft {
    uint32_t count;                        /**< Cards on offer; 0 between offers. */
    uint32_t picks;                        /**< Cards picked so far. */
    uint32_t cards[SCRAP_MAX_DRAFT_CARDS]; /**< Their rows, all different. */
    uint32_t spent[32];   /**< Bit n % 32 of word n / 32: row n is not offered. Set one to ban a card. */
    uint32_t reserved[4]; /**< Zero. */
} scrap_draft;

/** How to deal. */
typedef struct scrap_draft_def {
    uint32_t size;          /**< Set by scrap_default_draft(). */
    uint32_t card_count;    /**< 1 to SCRAP_MAX_DRAFT_CARDS. Default 3. */
    uint32_t weight_count;  /**< Entries in `weights`. Rows beyond them are not offered. */
    uint32_t reserved;      /**< Zero. */
    const float *weights;   /**< Each row's share of the draws, 0 to 1e6. NULL gives all rows the same. */
    void *reserved_pointer; /**< Zero. */
} scrap_draft_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_draft_def_init(scrap_draft_def *def, size_t size);

/** The default draft def. */
static inline scrap_draft_def scrap_default_draft(void) {
    scrap_draft_def def;
    scrap_draft_def_init(&def, sizeof def);
    return def;
}

/** Replaces the offer. With fewer cards left than asked, it offers what there is, which may be none. */
SCRAP_API scrap_result scrap_draft_deal(const scrap_abilities *abilities, scrap_owner_id owner,
                                        const scrap_draft_def *def, scrap_rng *rng, scrap_draft *draft);

/** Ends the offer and adds a stack of `cards[choice]`, whose `added` hook may deal again. If the stack is
 * refused, the offer stays. */
SCRAP_API scrap_result scrap_draft_pick(scrap_abilities *abilities, scrap_owner_id owner, scrap_draft *draft,
                                        uint32_t choice);

SCRAP_END_DECLS

#endif
