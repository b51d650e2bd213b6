/* Any bytes as a settings file. A save must store what was set, and keep every other value. */
#include "fuzz_file.h"
#include "scratch.h"

#include <scrapcore/settings_file.h>

static void read_section(scrap_settings *settings, const char *section) {
    static const char *const choices[] = {"left", "right"};
    for (uint32_t i = 0; scrap_settings_key(settings, section, i); i++) {
        const char *key = scrap_settings_key(settings, section, i);
        int64_t whole = scrap_settings_int(settings, section, key, 0, -5, 5);
        float number = scrap_settings_float(settings, section, key, 0, 0, 1);
        REQUIRE(whole >= -5 && whole <= 5 && number >= 0 && number <= 1);
        REQUIRE(scrap_settings_choice(settings, section, key, 0, choices, 2) < 2);
        scrap_settings_bool(settings, section, key, false);
    }
}

static void expect_same_section(scrap_settings *before, scrap_settings *after, const char *section) {
    for (uint32_t i = 0; scrap_settings_key(before, section, i); i++) {
        const char *key = scrap_settings_key(before, section, i);
        REQUIRE(strcmp(scrap_settings_text(before, section, key, "?"),
                       scrap_settings_text(after, section, key, "??")) == 0);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char name[] = " \"Ada\" ; #1 ";
    uint32_t problems = 0;
    scrap_file_def in_memory = file_of(data, size, &problems);
    scrap_file_def on_disk = scrap_default_file(write_scratch_file("settings.ini", data, size));
    scrap_settings *before, *edited, *after;
    scrap_result result = scrap_settings_load(&in_memory, 1, &before);
    REQUIRE(before && (!result || problems > 0) && scrap_settings_load(&on_disk, 1, &edited) == result);
    read_section(edited, "sound");
    REQUIRE(!scrap_settings_set_float(edited, "sound", "music", 0.25f));
    REQUIRE(!scrap_settings_set_text(edited, "player", "name", name));
    scrap_settings_remove(edited, "sound", "voice");
    bool saved = !scrap_settings_save(edited);
    REQUIRE(saved == !result && scrap_settings_load(&on_disk, 1, &after) == result);
    if (saved) {
        REQUIRE(scrap_settings_float(after, "sound", "music", 0, 0, 1) == 0.25f);
        REQUIRE(strcmp(scrap_settings_text(after, "player", "name", ""), name) == 0);
        REQUIRE(!scrap_settings_has(after, "sound", "voice"));
    }
    expect_same_section(before, after, "keys");
    scrap_settings_destroy(before);
    scrap_settings_destroy(edited);
    scrap_settings_destroy(after);
    return 0;
}
