/* Checks many members of a def at once, naming the first that is wrong. */
#ifndef SCRAPCORE_BASE_AMOUNTS_H
#define SCRAPCORE_BASE_AMOUNTS_H

#include "base/system.h"

typedef struct sc_amount {
    const char *name;
    float value;
} sc_amount;

#define SC_AMOUNT(def, member)                                                                               \
    { #member, (def)->member }

static inline scrap_result sc_check_amounts(const scrap_sim *sim, const sc_amount *amounts, size_t count,
                                            float most) {
    for (size_t i = 0; i < count; i++)
        SC_REQUIRE(sim, sc_within(amounts[i].value, 0, most), "%s must be from 0 to %.0f.", amounts[i].name,
                   (double)most);
    return SCRAP_OK;
}

#endif
