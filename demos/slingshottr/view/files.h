/* What the game reads and stores: Clara's script, the profile and the game's own settings. */
#ifndef SLING_FILES_H
#define SLING_FILES_H

#include "view.h"

enum {
    VIEW_PROFILE_VERSION = 1
};

/* Reads clara/script.csv into the view's content. Each problem goes to `log`, and what is sound loads: with
 * no script at all, Clara is silent. */
void view_load_script(sling_view *view, const char *assets, kit_mixer *mixer, scrap_log_fn log,
                      void *log_user);
void view_free_script(sling_view *view);
/* For input logs: see kit_game's write_content() and read_content(). */
void view_write_script_hash(const kit_app *app, scrap_bit_writer *out);
bool view_check_script_hash(kit_app *app, scrap_bit_reader *in);

sling_profile view_read_profile(scrap_settings *file);
/* Sets only what differs from `before`, so that a value which could not be read stays in the file. */
void view_write_profile(scrap_settings *file, const sling_profile *before, const sling_profile *profile);

view_options view_read_options(scrap_settings *file);
void view_write_options(scrap_settings *file, view_options options);

#endif
