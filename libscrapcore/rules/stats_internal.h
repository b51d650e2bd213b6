/* What abilities and healths need from stats. */
#ifndef SCRAPCORE_RULES_STATS_INTERNAL_H
#define SCRAPCORE_RULES_STATS_INTERNAL_H

#include <scrapcore/abilities.h>

enum {
    SC_MAX_STACKS = 1 << 20
};

/* Keys from here on belong to abilities. */
#define SC_ABILITY_KEYS ((uint32_t)1 << 31)

const scrap_sim *sc_stats_sim(const scrap_stats *stats);
uint32_t sc_stats_count(const scrap_stats *stats);

static inline bool sc_effect_used(scrap_effect effect) {
    return effect.stat != 0 || effect.op != 0 || effect.value != 0;
}

scrap_result sc_stats_check_effect(const scrap_stats *stats, scrap_effect effect);

/* Gives a sheet the SCRAP_MAX_EFFECTS effects of a key: all of them, or on failure none. */
scrap_result sc_sheet_raise_effects(scrap_stats *stats, scrap_sheet_id sheet, uint32_t key,
                                    const scrap_effect *effects, uint32_t stacks);

/* Lowers the stacks of those that the sheet still has, if it lives. With 0 they end. */
scrap_result sc_sheet_lower_effects(scrap_stats *stats, scrap_sheet_id sheet, uint32_t key, uint32_t stacks);

#endif
