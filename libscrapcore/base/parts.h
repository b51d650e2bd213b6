/* What game systems are built from: checks, tables, pools and handles. */
#ifndef SCRAPCORE_BASE_PARTS_H
#define SCRAPCORE_BASE_PARTS_H

#include "base/system.h"

#include <scrapcore/random.h>
#include <scrapcore/state.h>
#include <scrapcore/timer.h>

enum {
    SC_MAX_ROWS = 1024,
    SC_RESERVED_EVENTS = 64
};

/* The longest time that a def may name, a little over a day: its ticks fit 32 bits at any rate. */
#define SC_MAX_SECONDS 1e5f

/* The start of every `_create`: clears `*out`, and copies the def over the defaults in `*into`. */
#define SC_CREATE_BEGIN(sim, def, into, out)                                                                 \
    do {                                                                                                     \
        SC_REQUIRE(sim, out, #out " is NULL.");                                                              \
        *(out) = NULL;                                                                                       \
        SC_TRY(SC_BETWEEN_TICKS(sim));                                                                       \
        SC_TRY(SC_DEF_READ(sim, def, into));                                                                 \
    } while (0)

/* Returns from the caller if the system is NULL, when there is no sim to tell. */
#define SC_REQUIRE_SYSTEM(system) SC_REQUIRE(NULL, system, "the system is NULL.")

/* Refuses a def's member that is NaN or out of range. */
#define SC_REQUIRE_RANGE(sim, def, member, low, high)                                                        \
    SC_REQUIRE(sim, sc_within((def)->member, low, high), #member " is %g; it must be %g to %g.",             \
               (double)(def)->member, (double)(low), (double)(high))

/* The same for a whole number. */
#define SC_REQUIRE_COUNT(sim, def, member, low, high)                                                        \
    SC_REQUIRE(sim, (def)->member - (low) <= (uint32_t)(high) - (low),                                       \
               #member " is %u; it must be %u to %u.", (def)->member, (uint32_t)(low), (uint32_t)(high))

/* Refuses an index that names no row. */
#define SC_REQUIRE_ROW(sim, row, count)                                                                      \
    SC_REQUIRE(sim, (row) < (count), #row " is %u; it must be below %u.", (uint32_t)(row), (uint32_t)(count))

/* Returns from the caller unless `found`, the object that the handle `id` names. */
#define SC_REQUIRE_FOUND(sim, found, id)                                                                     \
    do {                                                                                                     \
        if (!(found))                                                                                        \
            return SC_FAIL(sim, SCRAP_ERROR_STALE_HANDLE, #id " is null or names something that is gone.");  \
    } while (0)

/* A handle as another type of handle. */
#define SC_ID_AS(type, id) ((type){(id).index, (id).serial})
#define SC_ITEM(id) SC_ID_AS(scrap_item_id, id)

/* The body of a `_next` function over a pool, for a handle of any type. */
bool sc_pool_walk(const scrap_pool *pool, uint32_t *index, uint32_t *serial);

/* A caller's table. Its rows may be shorter or longer than the library's. */
typedef struct sc_table {
    const char *name;
    const void *rows;
    uint32_t count, min_count, row_size;
} sc_table;

/* Checks a table and copies it into the sim's memory. On failure it sets `*result` and gives NULL. */
void *sc_table_own(scrap_sim *sim, sc_table table, size_t own_row_size, scrap_result *result);

/* The field of an array whose length is set at creation. */
static inline scrap_field sc_array_field(const char *name, size_t offset, size_t size,
                                         scrap_field_type type) {
    return (scrap_field){name, (uint32_t)offset, (uint32_t)size, type, 0};
}

/* The generator of the system that is being created: unlike that of any other in the sim. */
scrap_rng sc_system_rng(const scrap_sim *sim);

#endif
