/* Versions, error reports, and defs that can grow. */
#include "base/sim_internal.h"

#include <stdarg.h>
#include <stdio.h>

/* No def is near this size: a larger one was never initialised. */
enum {
    MAX_DEF_SIZE = 4096
};

const char *scrap_version(void) {
    return SC_VERSION;
}

uint32_t scrap_behaviour_version(void) {
    return 1;
}

const char *scrap_result_text(scrap_result result) {
    static const char *const texts[] = {
        [SCRAP_OK] = "success",
        [SCRAP_ERROR_ARGUMENT] = "invalid argument",
        [SCRAP_ERROR_STALE_HANDLE] = "stale handle",
        [SCRAP_ERROR_FULL] = "pool is full",
        [SCRAP_ERROR_MEMORY] = "out of memory",
        [SCRAP_ERROR_STATE] = "not legal now",
        [SCRAP_ERROR_TOO_SMALL] = "buffer too small",
        [SCRAP_ERROR_INCOMPATIBLE] = "another set-up or version",
        [SCRAP_ERROR_NOT_FOUND] = "not found",
        [SCRAP_ERROR_DATA] = "malformed data",
        [SCRAP_ERROR_IO] = "input or output failed",
        [SCRAP_ERROR_DESYNC] = "runs differ",
        [SCRAP_ERROR_REFUSED] = "refused by a rule",
    };
    return (size_t)result < SC_COUNT_OF(texts) ? texts[result] : "unknown result";
}

void sc_log(const scrap_sim *sim, scrap_result result, const char *function, const char *format, ...) {
    if (!sim)
        return;
    /* Built apart, because an argument may be the previous error. */
    char text[SC_ERROR_TEXT_SIZE];
    /* The name of an internal helper would mean nothing to the caller. */
    bool is_public = strncmp(function, "scrap_", strlen("scrap_")) == 0;
    int used = is_public ? snprintf(text, sizeof text, "%.64s: ", function) : 0;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text + used, sizeof text - (size_t)used, format, arguments);
    va_end(arguments);
    memcpy(sim->error, text, strlen(text) + 1);
    if (sim->def.log)
        sim->def.log(sim->def.log_user, result, sim->error);
}

void sc_copy_out(void *out, size_t out_size, const void *value, size_t value_size) {
    memcpy(out, value, out_size < value_size ? out_size : value_size);
    if (out_size > value_size)
        memset((char *)out + value_size, 0, out_size - value_size);
}

void sc_def_init(void *def, size_t size, const void *defaults, size_t defaults_size) {
    uint32_t size_field = (uint32_t)size;
    if (!def || size < sizeof size_field)
        return;
    sc_copy_out(def, size, defaults, defaults_size);
    memcpy(def, &size_field, sizeof size_field);
}

scrap_result sc_def_read(const scrap_sim *sim, const char *function, const void *def, void *into,
                         size_t into_size) {
    uint32_t size = 0;
    if (def)
        memcpy(&size, def, sizeof size);
    if (size < sizeof size || size > MAX_DEF_SIZE) {
        sc_log(sim, SCRAP_ERROR_ARGUMENT, function, "def is NULL or not from its scrap_default_ function.");
        return SCRAP_ERROR_ARGUMENT;
    }
    for (size_t i = into_size; i < size; i++) {
        if (((const uint8_t *)def)[i] != 0) {
            sc_log(sim, SCRAP_ERROR_INCOMPATIBLE, function, "def sets a field newer than version %s.",
                   scrap_version());
            return SCRAP_ERROR_INCOMPATIBLE;
        }
    }
    memcpy(into, def, size < into_size ? size : into_size);
    size = (uint32_t)into_size;
    memcpy(into, &size, sizeof size);
    return SCRAP_OK;
}
