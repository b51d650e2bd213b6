/* Any bytes as an announcer's script. Whatever loads must make an announcer. */
#include "fuzz_file.h"

#include <scrapcore/script_file.h>

static bool measure_clip(void *user, const char *name, float *seconds) {
    (void)user;
    REQUIRE(!strpbrk(name, "/\\.:"));
    *seconds = 1;
    return name[0] != 'x';
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    uint32_t problems = 0;
    scrap_file_def file = file_of(data, size, &problems);
    scrap_script_def def = scrap_default_script();
    def.clip_length = measure_clip;
    scrap_script *script;
    if (scrap_script_load(&file, &def, &script)) {
        REQUIRE(!script && problems > 0);
        return 0;
    }
    for (uint32_t i = 0; i < scrap_script_line_count(script); i++)
        REQUIRE(strlen(scrap_script_cell(script, i, "CUE")) <= size);
    scrap_sim_def sim_def = scrap_default_sim();
    scrap_announcer_def announcer_def = scrap_default_announcer();
    announcer_def.categories = &(scrap_line_category){.name = "welcome", .chance = 1};
    announcer_def.category_count = 1;
    scrap_script_fill(script, &announcer_def);
    scrap_sim *sim;
    scrap_announcer *announcer;
    REQUIRE(!scrap_sim_create(&sim_def, &sim) && !scrap_announcer_create(sim, &announcer_def, &announcer));
    scrap_sim_destroy(sim);
    scrap_script_destroy(script);
    return 0;
}
