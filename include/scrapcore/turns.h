/** @file
 * Attackers that take turns: one timer for a group, which picks a member at random and never the same one
 * twice running, unless it is alone.
 *
 * @code
 * senses.targets = duellists; // only their ids matter
 * scrap_turns_step(sim, &def, &game->turns, &senses, &chosen);
 * if (chosen != SCRAP_NO_TARGET)
 *     attack(duellists[chosen].id);
 * @endcode
 */
#ifndef SCRAPCORE_TURNS_H
#define SCRAPCORE_TURNS_H

#include <scrapcore/target.h>

SCRAP_BEGIN_DECLS

/** A group's state. Zero it to start. In a field table it is one SCRAP_FIELD_U32. */
typedef struct scrap_turns {
    uint32_t ticks_left;  /**< Until the next turn; 0 before the wait is drawn. */
    uint32_t last;        /**< The id of the last one picked, or 0. */
    uint32_t reserved[2]; /**< Zero. */
} scrap_turns;

/** How often a turn comes. */
typedef struct scrap_turns_def {
    uint32_t size;     /**< Set by scrap_default_turns(). */
    float min_seconds; /**< Default 3. */
    float max_seconds; /**< At least `min_seconds`. Default 5. */
} scrap_turns_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_turns_def_init(scrap_turns_def *def, size_t size);

/** The default turns def. */
static inline scrap_turns_def scrap_default_turns(void) {
    scrap_turns_def def;
    scrap_turns_def_init(&def, sizeof def);
    return def;
}

/** Counts one tick. The senses' targets are the group; while it is empty, the wait starts over. `*index` gets
 * the member whose turn begins now, or SCRAP_NO_TARGET. Needs the senses' `rng`. */
SCRAP_API scrap_result scrap_turns_step(const scrap_sim *sim, const scrap_turns_def *def, scrap_turns *turns,
                                        const scrap_senses *senses, uint32_t *index);

SCRAP_END_DECLS

#endif
