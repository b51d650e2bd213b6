/* How a game's view plugs into the kit, which owns the window, the loop and the command line.
 *
 *     static const kit_game pong = {
 *         .rules = &pong_rules, .title = "Pong", .actions = actions, .action_count = ACTION_COUNT,
 *         .read_input = read_input, .tick = tick, .draw = draw, .draw_title = draw_title,
 *     };
 *     int main(int argc, char **argv) {
 *         return kit_main(&pong, argc, argv);
 *     }
 *
 * A tick is: read_input() or the bot for each local seat, the rules' step, cue() for each cue, tick().
 * A frame is draw() or draw_title(), then the kit's pause and settings menus, banners and tooltips.
 * Headless, everything runs but the frames; only a screenshot draws one. So a view keeps time in tick().
 *
 * --bot, --headless, --scene, --replay and the online options skip the title.
 */
#ifndef KIT_APP_H
#define KIT_APP_H

#include "kit/common.h"
#include "kit/input.h"
#include "kit/language.h"
#include "kit/mixer.h"
#include "kit/options.h"
#include "kit/particles.h"
#include "kit/ui.h"

#include <scrapcore/bit_stream.h>
#include <scrapcore/cue.h>
#include <scrapcore/settings_file.h>

typedef struct kit_game kit_game;
struct kit_app;

/* What the settings page sets. Numbers are percentages. */
typedef struct kit_preferences {
    int volumes[KIT_BUS_COUNT];
    int shake; /* For the view to scale its screen shake by. */
    int rumble;
    bool subtitles, fullscreen;
} kit_preferences;

/* For a game that draws in 3D. Its window has an OpenGL 3.3 context, and the canvas starts each frame
 * clear, to be laid over the picture: see gl/screen.h. Headless, only a screenshot opens a context. */
typedef struct kit_gl_view {
    /* The context is current in all of these. False, after a message, ends the program. */
    bool (*open)(struct kit_app *app);
    void (*close)(struct kit_app *app);
    /* Optional: before a frame's ticks. True if it waited for a headset, which then sets the pace. */
    bool (*begin_frame)(struct kit_app *app);
    /* After draw() and the menus: fills the window, which has that many pixels. */
    void (*show)(struct kit_app *app, int width, int height);
    /* In place of show(), for a screenshot: puts the picture under what the canvas holds. */
    void (*flatten)(struct kit_app *app);
    bool takes_vr; /* The game has the option --vr. */
} kit_gl_view;

typedef struct kit_app {
    /* The game sets these two, in open(). */
    void *view;
    const void *content; /* Goes into each run's kit_setup. */

    /* The rest is the kit's, for the game to use and read. */
    const kit_game *game;
    const kit_options *options;
    const char *assets; /* The game's assets folder. */
    const char *config; /* The folder of the user's files, which may not exist yet. NULL if none are kept. */
    kit_canvas *canvas;
    kit_input *input;
    kit_mixer *mixer;
    kit_particles *particles;
    kit_ui *ui;
    /* Never NULL. Saved when a run ends, when the settings page closes, and on exit. */
    scrap_settings *settings, *profile;
    kit_preferences preferences;

    void *run;       /* What the rules' create() made, or NULL on the title screen. */
    kit_setup setup; /* The run's. */
    /* Local player i, who is seat i to kit_held(), plays the run's seat seat_of[i]: offline, seat i. */
    uint32_t local_players;
    uint32_t seat_of[KIT_MAX_SEATS];
    bool bot;       /* Bots play the local seats: show no menu that waits for a person. */
    bool replaying; /* So does a log, and nothing in it should be earned a second time. */
    bool online;
    bool paused;   /* The pause menu is up. Online, the run goes on behind it. */
    bool debug;    /* F3. The kit draws the rules' debug_draw() through the canvas's camera. */
    float seconds; /* Since the start, pauses and menus included: for animating a title screen. */
} kit_app;

/* Every callback but draw() is optional. */
struct kit_game {
    const kit_rules *rules;
    const char *title;
    const char *summary; /* A sentence for --help. */
    const char *assets;  /* NULL finds the game's folder, installed or in the source tree. */
    const kit_action *actions;
    uint32_t action_count;
    uint32_t profile_version; /* Of profile.ini; 0 means 1. */
    kit_theme theme;
    bool own_cursor;                 /* Hides the system's pointer in a run while no menu is open. */
    bool mouse_look;                 /* Captures the mouse then, for kit_take_mouse_motion(). */
    bool no_voice;                   /* The settings page leaves out the voice and subtitles. */
    const kit_gl_view *gl;           /* NULL for a game that draws on the canvas alone. */
    const struct kit_online *online; /* See online.h. NULL for a game that is offline only. */
    bool joining;                    /* Devices claim their seats by a press: see input.h. */
    const char *const *second_keys;  /* With `joining`, optional: each action's keys for a second player. */
    const kit_language *languages;   /* See language.h. The first is the fallback. NULL for English alone. */
    uint32_t language_count;
    bool smooth_text; /* If a language has a system font, all are written in it. */

    /* Loads content and makes the view. False, after a message, ends the program with no close(). */
    bool (*open)(kit_app *app);
    void (*close)(kit_app *app);

    /* Writes the blob of a new run's kit_setup, up to KIT_MAX_BLOB_SIZE bytes, and returns its size. */
    uint32_t (*choose)(kit_app *app, uint32_t seats, void *blob);
    /* For a game whose content people can edit, both or neither. An input log keeps what the first writes:
     * the content itself, or a hash of each file. Before a replay's run the second reads that back, into
     * app->content or through kit_expect_content(), and returns false if it is malformed. */
    void (*write_content)(const kit_app *app, scrap_bit_writer *out);
    bool (*read_content)(kit_app *app, scrap_bit_reader *in);
    /* `run` is set in both. Particles and effects are cleared before begin_run(). */
    void (*begin_run)(kit_app *app);
    void (*end_run)(kit_app *app);

    /* Fills a local player's zeroed input. It is not called for a bot or a replay. */
    void (*read_input)(kit_app *app, uint32_t player, void *input);
    /* Each report of the kit's cue reader. Offline, SCRAP_CUE_NEW is all that a view needs. */
    void (*cue)(kit_app *app, const scrap_cue *cue);
    /* After each tick of a run: move the camera, keep loops and music going, emit particles. */
    void (*tick)(kit_app *app);
    /* Covers the screen with the run, `alpha` of the way from the tick before to the latest. */
    void (*draw)(kit_app *app, float alpha);

    /* The same two with no run. Without draw_title() a run starts at once. */
    void (*tick_title)(kit_app *app);
    void (*draw_title)(kit_app *app, float alpha);

    /* Add rows to the kit's menus, with kit_button() and the like. */
    void (*pause_rows)(kit_app *app);
    void (*settings_rows)(kit_app *app);
    /* Puts what settings_rows() sets back to its defaults. */
    void (*reset_settings)(kit_app *app);
};

/* Runs the program and returns its exit status. */
int kit_main(const kit_game *game, int argc, char **argv);

/* These take effect after the present callback, so `run` stays valid in it. */
/* Ends any run and starts one with a new seed. */
void kit_start_run(kit_app *app, uint32_t players);
/* The same in one of the rules' scenes, or for NULL the whole game. `scene` must outlive the run. */
void kit_start_scene(kit_app *app, const char *scene, uint32_t players);
/* Ends any run, and hosts or joins one. A failure comes back to the title with a banner. */
void kit_start_online(kit_app *app, const kit_link *link, uint32_t players);
void kit_leave_run(kit_app *app);
void kit_quit(kit_app *app);

/* Opens the settings page. While it or the pause menu is up, the game's own menus neither show nor act. */
void kit_open_settings(kit_app *app);
/* False, with a banner that names the package to install, if no font can write it. */
bool kit_set_language(kit_app *app, uint32_t index);
/* A menu's row for that, in a game with several. The pause and settings pages have one. */
void kit_language_row(kit_app *app);
/* Closes the pause menu, for a row of pause_rows() that acts on the run. */
void kit_resume(kit_app *app);
/* For read_content(): reads a file's hash, and names the file in a notice if that is not `hash`. */
void kit_expect_content(const kit_app *app, scrap_bit_reader *in, uint64_t hash, const char *file);
/* Saves settings and profile now. A failure gets a message and a banner. */
void kit_save(kit_app *app);

#endif
