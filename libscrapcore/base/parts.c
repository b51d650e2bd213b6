#include "base/parts.h"

enum {
    MAX_ROW_SIZE = 4096
};

bool sc_pool_walk(const scrap_pool *pool, uint32_t *index, uint32_t *serial) {
    scrap_item_id id = {*index, *serial};
    if (!scrap_pool_next(pool, &id))
        return false;
    *index = id.index;
    *serial = id.serial;
    return true;
}

static scrap_result check_table(const scrap_sim *sim, sc_table table, size_t own_row_size) {
    SC_REQUIRE(sim, table.count >= table.min_count && table.count <= SC_MAX_ROWS,
               "the count of %s is %u; it must be %u to %d.", table.name, table.count, table.min_count,
               SC_MAX_ROWS);
    SC_REQUIRE(sim, table.rows || table.count == 0, "%s is NULL.", table.name);
    SC_REQUIRE(sim, table.row_size >= 1 && table.row_size <= MAX_ROW_SIZE,
               "the row size of %s is %u; the def must come from its scrap_default_ function.", table.name,
               table.row_size);
    const uint8_t *bytes = table.rows;
    for (size_t row = 0; row < table.count; row++)
        for (size_t i = own_row_size; i < table.row_size; i++)
            if (bytes[row * table.row_size + i] != 0)
                return SC_FAIL(sim, SCRAP_ERROR_INCOMPATIBLE, "%s[%u] sets a field newer than version %s.",
                               table.name, (uint32_t)row, scrap_version());
    return SCRAP_OK;
}

void *sc_table_own(scrap_sim *sim, sc_table table, size_t own_row_size, scrap_result *result) {
    *result = check_table(sim, table, own_row_size);
    if (*result != SCRAP_OK)
        return NULL;
    char *copy = sc_own(sim, table.count * own_row_size);
    if (!copy) {
        *result = SCRAP_ERROR_MEMORY;
        return NULL;
    }
    for (size_t row = 0; row < table.count; row++)
        sc_copy_out(copy + row * own_row_size, own_row_size, (const char *)table.rows + row * table.row_size,
                    table.row_size);
    sc_setup_mix(sim, &table.count, sizeof table.count);
    return copy;
}

scrap_rng sc_system_rng(const scrap_sim *sim) {
    uint64_t key = (uint64_t)1 << 63 | sc_setup_begin(sim).system_count;
    return scrap_rng_fork(scrap_rng_make(scrap_sim_seed(sim)), key);
}
