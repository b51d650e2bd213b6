#include "files.h"

#include <string.h>

static const char *const ship_keys[SLING_SHIP_COUNT] = {[SLING_SHIP_LANDER] = "lander",
                                                        [SLING_SHIP_BARGE] = "barge",
                                                        [SLING_SHIP_LANDER_2] = "lander2",
                                                        [SLING_SHIP_CRUISER] = "cruiser"};

static bool measure_clip(void *mixer, const char *name, float *seconds) {
    char clip[KIT_PATH_SIZE];
    *seconds = kit_path(clip, "clara/%s", name) ? kit_clip_seconds(mixer, clip) : 0;
    return *seconds > 0;
}

void view_load_script(sling_view *view, const char *assets, kit_mixer *mixer, scrap_log_fn log,
                      void *log_user) {
    char path[KIT_PATH_SIZE];
    kit_path(path, "%s/clara/script.csv", assets);
    scrap_file_def file = scrap_default_file(path);
    file.log = log;
    file.log_user = log_user;
    scrap_script_def def = scrap_default_script();
    def.categories = sling_line_categories;
    def.category_count = SLING_SAY_COUNT;
    def.clip_length = measure_clip;
    def.clip_user = mixer;
    if (scrap_script_load(&file, &def, &view->script) != SCRAP_OK)
        return;
    scrap_announcer_def lines = scrap_default_announcer();
    scrap_script_fill(view->script, &lines);
    view->content = (sling_content){lines.lines, lines.line_count};
}

void view_free_script(sling_view *view) {
    scrap_script_destroy(view->script);
    view->script = NULL;
    view->content = (sling_content){0};
}

static uint64_t hash_of_text(const char *text) {
    return text && *text ? scrap_hash(text, strlen(text)) : 0;
}

/* What Clara says, and for how long, is part of the state. */
static uint64_t hash_of_script(const sling_content *content) {
    uint64_t hash = 0;
    for (uint32_t i = 0; content && i < content->line_count; i++) {
        const scrap_line *line = &content->lines[i];
        uint8_t bytes[40];
        scrap_bit_writer out = scrap_bit_writer_make(bytes, sizeof bytes);
        scrap_bits_write_u64(&out, hash);
        scrap_bits_write_u64(&out, hash_of_text(line->name));
        scrap_bits_write_u64(&out, hash_of_text(line->text));
        scrap_bits_write_u64(&out, hash_of_text(line->categories));
        scrap_bits_write_float(&out, line->seconds);
        scrap_bits_write(&out, line->flags, 32);
        hash = scrap_hash(bytes, scrap_bits_written(&out));
    }
    return hash;
}

void view_write_script_hash(const kit_app *app, scrap_bit_writer *out) {
    scrap_bits_write_u64(out, hash_of_script(app->content));
}

bool view_check_script_hash(kit_app *app, scrap_bit_reader *in) {
    char file[KIT_PATH_SIZE];
    kit_path(file, "%s/clara/script.csv, or one of its clips,", app->assets);
    kit_expect_content(app, in, hash_of_script(app->content), file);
    return !in->failed;
}

sling_profile view_read_profile(scrap_settings *file) {
    sling_profile profile = {0};
    profile.experience = scrap_settings_int(file, "pilot", "experience", 0, 0, SCRAP_MAX_AMOUNT);
    profile.ship =
        scrap_settings_choice(file, "pilot", "ship", SLING_SHIP_LANDER, ship_keys, SLING_SHIP_COUNT);
    if (sling_ship_types[profile.ship].rank > sling_rank_of(profile.experience, NULL)) {
        scrap_settings_report(file, "pilot", "ship", "that ship needs a higher rank");
        profile.ship = SLING_SHIP_LANDER;
    }
    for (uint32_t i = 0; i < SLING_COUNTER_COUNT; i++)
        profile.counters[i] =
            scrap_settings_int(file, "statistics", sling_counters[i].name, 0, 0, SCRAP_MAX_AMOUNT);
    for (uint32_t i = 0; i < SLING_TITLE_COUNT; i++)
        if (scrap_settings_bool(file, "titles", sling_title_types[i].goal.name, false))
            profile.titles |= 1u << i;
    return profile;
}

void view_write_profile(scrap_settings *file, const sling_profile *before, const sling_profile *profile) {
    if (profile->experience != before->experience)
        scrap_settings_set_int(file, "pilot", "experience", profile->experience);
    if (profile->ship != before->ship && profile->ship < SLING_SHIP_COUNT)
        scrap_settings_set_text(file, "pilot", "ship", ship_keys[profile->ship]);
    for (uint32_t i = 0; i < SLING_COUNTER_COUNT; i++)
        if (profile->counters[i] != before->counters[i])
            scrap_settings_set_int(file, "statistics", sling_counters[i].name, profile->counters[i]);
    for (uint32_t i = 0; i < SLING_TITLE_COUNT; i++)
        if ((profile->titles & ~before->titles) >> i & 1)
            scrap_settings_set_bool(file, "titles", sling_title_types[i].goal.name, true);
}

view_options view_read_options(scrap_settings *file) {
    return (view_options){.lessons = scrap_settings_bool(file, "game", "lessons", true),
                          .fling_preview = scrap_settings_bool(file, "game", "fling_preview", true),
                          .toggle_tether = scrap_settings_bool(file, "game", "toggle_tether", false)};
}

void view_write_options(scrap_settings *file, view_options options) {
    scrap_settings_set_bool(file, "game", "lessons", options.lessons);
    scrap_settings_set_bool(file, "game", "fling_preview", options.fling_preview);
    scrap_settings_set_bool(file, "game", "toggle_tether", options.toggle_tether);
}
