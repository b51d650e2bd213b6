/* Lists an announcer's script, and counts its own runs in a settings file. */
#include <scrapcore/script_file.h>
#include <scrapcore/settings_file.h>

#include <stdio.h>

static void print_problem(void *user, scrap_result result, const char *message) {
    (void)user;
    (void)result;
    (void)fprintf(stderr, "%s\n", message);
}

static scrap_file_def file_at(const char *path) {
    scrap_file_def file = scrap_default_file(path);
    file.log = print_problem;
    return file;
}

int main(int argc, char **argv) {
    if (argc != 3) {
        (void)fprintf(stderr, "usage: voice_over SCRIPT.csv SETTINGS.ini\n");
        return 2;
    }
    scrap_file_def script_file = file_at(argv[1]), settings_file = file_at(argv[2]);
    scrap_script_def def = scrap_default_script();
    scrap_script *script;
    if (scrap_script_load(&script_file, &def, &script))
        return 1;

    /* Whatever is wrong with the file, the getters still give their defaults. */
    scrap_settings *settings;
    scrap_settings_load(&settings_file, 1, &settings);
    bool subtitles = scrap_settings_bool(settings, "video", "subtitles", true);
    int64_t runs = scrap_settings_int(settings, "stats", "runs", 0, 0, INT32_MAX);

    for (uint32_t i = 0; i < scrap_script_line_count(script); i++) {
        const scrap_line *line = scrap_script_line(script, i);
        printf("%s: %s\n", line->name, subtitles ? line->text : "");
    }
    scrap_settings_set_int(settings, "stats", "runs", runs + 1);
    bool failed = scrap_settings_save(settings) || scrap_script_problem_count(script) > 0;
    scrap_settings_destroy(settings);
    scrap_script_destroy(script);
    return failed;
}
