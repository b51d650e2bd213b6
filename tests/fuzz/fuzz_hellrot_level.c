/* Any bytes as one of Hellrot's levels, played as a lesson and as an arena. */
#include "fuzz_file.h"
#include "fuzz_game.h"
#include "level_file.h"
#include "rules/game.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    uint32_t problems = 0;
    scrap_file_def file = file_of(data, size, &problems);
    hell_level level;
    if (hell_level_load(&file, &level)) {
        REQUIRE(level.count == 0 && problems > 0);
        return 0;
    }
    hell_content content;
    for (int i = 0; i < HELL_LEVEL_COUNT; i++)
        content.levels[i] = level;
    expect_to_play(&hell_rules, &content, hell_scene_names[size % HELL_SCENE_COUNT], 150);
    hell_level_free(&level);
    return 0;
}
