/* What a player sees and hears. It only reads the run; all that it keeps for itself is here. */
#ifndef SLING_VIEW_H
#define SLING_VIEW_H

#include "kit/app.h"
#include "kit/online/form.h"
#include "kit/reactions.h"
#include "kit/screens.h"
#include "slingshottr/rules/sight.h"

#include <scrapcore/script_file.h>

#define VIEW_TICK_SECONDS (1.0f / KIT_TICK_RATE)
#define VIEW_ART_SCALE 10.0f /* A sprite's pixels in a metre. */
#define VIEW_LONG_AGO (-1000.0f)

#define VIEW_INK 0x0A0916FFu
#define VIEW_TEXT 0xEEF4F6FFu
#define VIEW_DIM 0x8194B0FFu
#define VIEW_GOLD 0xF4C040FFu
#define VIEW_TEAL 0x5CDCD4FFu
#define VIEW_GREEN 0x7FDF66FFu
#define VIEW_RED 0xF05A4FFFu
#define VIEW_VIOLET 0xD088F0FFu

enum {
    VIEW_NAME_SIZE = 32,
    VIEW_MAX_PANES = SLING_MAX_PLAYERS + 1,
    /* The screen, and as far as the starfield slides either way. */
    VIEW_SKY_WIDTH = KIT_WIDTH + 160,
    VIEW_SKY_HEIGHT = KIT_HEIGHT + 160
};

enum {
    VIEW_UNDER_BODIES,
    VIEW_OVER_BODIES
};

/* A part of the screen with a camera of its own. Local player i has pane i; a spare shows the station. */
typedef struct view_pane {
    kit_rect area;
    float rest_zoom;
    scrap_camera camera, last_camera;
    scrap_shake shake;
    uint32_t seat; /* SLING_MAX_PLAYERS in a spare pane. */
} view_pane;

/* What a person at this machine is doing. */
typedef struct view_pilot {
    sling_input input;  /* The latest. */
    bool latched;       /* The tether is held by a toggle. */
    bool shopping;      /* The shelf is open. */
    uint32_t ware;      /* The upgrade picked in the shop. */
    scrap_vec2 pointer; /* Where the mouse was, so that only a move picks. */
    uint32_t next_ship;
    uint32_t lessons; /* A bit for each control that has been tried. */
} view_pilot;

/* When things last happened to a seat, on the view's clock. */
typedef struct view_seat {
    float hurt_at, hooked_at, missed_at, creaked_at, paid_at;
    scrap_vec2 miss;
    float health_trail; /* Follows the health down, to show the size of a blow. */
} view_seat;

/* The starfield at a sector's angle. Turning it anew for each frame would cost a third of the drawing. */
typedef struct view_sky {
    bool made;
    float angle;
    uint32_t pixels[VIEW_SKY_HEIGHT][VIEW_SKY_WIDTH];
} view_sky;

typedef struct view_options {
    bool lessons, fling_preview, toggle_tether;
} view_options;

typedef struct sling_view {
    scrap_script *script;
    sling_content content;
    sling_profile profile;
    view_options options;

    /* Online play fills these in. An empty name shows as the seat's number; a ping below 0 is none. */
    char names[SLING_MAX_PLAYERS][VIEW_NAME_SIZE];
    int pings[SLING_MAX_PLAYERS];
    const scrap_client *client; /* Smooths the bodies of a game that was joined. */

    /* The title screen. */
    uint32_t page, choosing;
    kit_online_form online_form;
    int crew; /* Local players, less one. */

    /* The run. */
    float seconds;
    view_pane panes[VIEW_MAX_PANES];
    uint32_t pane_count;
    view_pilot pilots[SLING_MAX_PLAYERS];
    view_seat seats[SLING_MAX_PLAYERS];
    kit_popups popups;
    sling_backdrop backdrop;
    view_sky sky;
    sling_sector sector; /* That the backdrop was made for. */
    float arrived_at, deposit_at, long_shot_at, radio_changed_at;
    char takings[VIEW_NAME_SIZE + 1]; /* The latest deposit, as it is shown. */
    float long_shot;                  /* Metres. */
    float quota_shown;                /* Eases up to the share that is in. */
    float sentry_fired_at[SLING_MAX_SENTRIES];
    uint32_t phase;
    bool restart; /* Asked for since the last tick. */

    /* What the soundscape last acted on. */
    sling_clara clara;
    uint32_t music_serial;
    float music_resume, next_call_at;
} sling_view;

extern const kit_game sling_program;
extern const kit_color view_seat_colors[SLING_MAX_PLAYERS];

/* kit_game's callbacks. */
bool view_open(kit_app *app);
void view_close(kit_app *app);
uint32_t view_choose(kit_app *app, uint32_t seats, void *blob);
void view_begin_run(kit_app *app);
void view_end_run(kit_app *app);
void view_tick(kit_app *app);
void view_draw(kit_app *app, float alpha);
void view_settings_rows(kit_app *app);

/* Adds to the stored profile what has been earned, and the first player's choice of ship. */
void view_keep_progress(kit_app *app, const sling_profile *earned);

/* The local player in a seat, or -1. */
static inline int view_player_in(const kit_app *app, uint64_t seat) {
    for (uint32_t player = 0; player < app->local_players; player++)
        if (app->seat_of[player] == seat)
            return (int)player;
    return -1;
}

static inline bool view_has_ship(const sling_player *player) {
    return player->status == SLING_PLAYER_FLYING || player->status == SLING_PLAYER_DISABLED;
}

static inline bool view_event_is(const sling_game *game, uint32_t kind) {
    return game->run->event.stage >= SCRAP_STAGE_LEAD_UP && game->run->event.kind == kind;
}

#endif
