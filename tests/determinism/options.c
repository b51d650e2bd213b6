#include "options.h"

#include <scrapcore/world.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool read_isa(const char *text, uint32_t *isa) {
    for (*isa = SCRAP_ISA_BEST; *isa <= SCRAP_ISA_NEON; ++*isa)
        if (strcmp(text, *isa == SCRAP_ISA_BEST ? "best" : scrap_isa_name((scrap_isa)*isa)) == 0)
            return scrap_isa_is_available((scrap_isa)*isa);
    return false;
}

static bool read_count(const char *text, uint32_t most, uint32_t *count) {
    char *end;
    unsigned long value = strtoul(text, &end, 10);
    *count = (uint32_t)value;
    return *end == '\0' && value >= 1 && value <= most;
}

static void list_isas(void) {
    for (scrap_isa isa = SCRAP_ISA_PLAIN; isa <= SCRAP_ISA_NEON; isa++)
        if (scrap_isa_is_available(isa))
            puts(scrap_isa_name(isa));
}

hash_options read_hash_options(int count, char **arguments, uint32_t default_ticks) {
    hash_options options = {.isa = SCRAP_ISA_BEST, .workers = 1, .ticks = default_ticks};
    for (int i = 1; i < count; i++) {
        const char *option = arguments[i];
        if (strcmp(option, "--list-isas") == 0) {
            list_isas();
            exit(0);
        }
        if (strcmp(option, "--restore") == 0) {
            options.restore = true;
            continue;
        }
        const char *value = ++i < count ? arguments[i] : "";
        if ((strcmp(option, "--isa") == 0 && read_isa(value, &options.isa)) ||
            (strcmp(option, "--workers") == 0 && read_count(value, 32, &options.workers)) ||
            (strcmp(option, "--ticks") == 0 && read_count(value, UINT32_MAX - 1, &options.ticks)))
            continue;
        (void)fprintf(stderr,
                      "Cannot use \"%s %s\".\nUsage: %s [--isa NAME] [--workers N] [--ticks N] "
                      "[--restore] | --list-isas\n",
                      option, value, arguments[0]);
        exit(2);
    }
    return options;
}
