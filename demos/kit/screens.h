/* The screens that every game has: the title menu, the page on how to play, and the end of a run.
 *
 *     kit_title_begin(app, scrap_v2(320, 230), "An unofficial re-creation of Pong");
 *     if (kit_button(app->ui, "Play"))
 *         kit_start_run(app, 1);
 *     view->reading |= kit_button(app->ui, "How to play");
 *     kit_title_end(app);
 *
 *     kit_offer_score(app, &view->best, score); // on each tick, and kit_load_best() as a run begins
 *     view->restart |= kit_game_over(app, &(kit_ending){.title = "GAME OVER", .age = since_death,
 *                                                       .score = score, .best = &view->best});
 *
 * They take their colours and their panel from the game's theme.
 */
#ifndef KIT_SCREENS_H
#define KIT_SCREENS_H

#include "kit/app.h"

/* True while people, not bots or a log, play the local seats. */
static inline bool kit_is_played(const kit_app *app) {
    return !app->bot && !app->replaying && app->local_players > 0;
}
/* True if the run counts for the profile. Bots and set pieces earn only for one named by --config-dir. */
bool kit_run_earns(const kit_app *app);

/* Text with an outline in the theme's dark, which reads over anything and fades with its colour. */
kit_text_style kit_ink(const kit_ui *ui, kit_color color, kit_align align);
/* The same, bold and centred. */
kit_text_style kit_headline(const kit_ui *ui, kit_color color, float size);

typedef struct kit_label {
    char text[96];
} kit_label;

/* Such as 1,234,500. */
kit_label kit_grouped(int64_t number);
/* The controls of four actions in a row (up, left, down, right) as one name: "W A S D" or "Left stick". */
kit_label kit_direction_name(const kit_app *app, uint32_t player, uint32_t up);

/* Opens the title's menu, and shows the credit at the foot of the screen. The game adds its rows. */
void kit_title_begin(kit_app *app, scrap_vec2 center, const char *credit);
/* Adds Settings and Quit, and draws the menu. */
void kit_title_end(kit_app *app);

/* Darkens the backdrop and heads a page. */
void kit_head_page(kit_app *app, const char *title);
/* A menu of one button at the foot of a page. True when it is used. */
bool kit_offer_way_back(kit_app *app, const char *id);

typedef struct kit_topic {
    const char *sprite; /* May be NULL. */
    const char *heading, *text;
} kit_topic;

typedef struct kit_handbook {
    const kit_topic *topics; /* Five fit, of two lines each. */
    uint32_t topic_count;
    /* If set, the name of the game's first four actions (up, left, down, right), which then share a line. */
    const char *movement;
    uint32_t action_count;                      /* How many of the game's actions to list. 0 means all. */
    void (*aside)(kit_app *app, kit_rect room); /* Optional: fills what the controls leave of their panel. */
} kit_handbook;

/* Explains the game and lists the controls as they are bound now. True when the player goes back. */
bool kit_handbook_page(kit_app *app, const kit_handbook *handbook);

/* A record in the section [best] of profile.ini. */
typedef struct kit_best {
    const char *key;
    int64_t value;
    bool beaten; /* Since it was loaded. */
} kit_best;

/* Call it again whenever play starts afresh. `key` must outlive the record. */
kit_best kit_load_best(kit_app *app, const char *key);
/* Raises the record if the run earns. It is cheap enough for every tick, and kit_save() stores it. */
void kit_offer_score(kit_app *app, kit_best *best, int64_t score);

enum {
    KIT_MAX_TALLIES = 4
};

typedef struct kit_ending {
    const char *title;
    kit_color color; /* Of the title. 0 means the accent. */
    /* Seconds since the end. The screen darkens, the panel comes, and only then the menu, so that a
     * player who is still hammering a button does not skip the score. */
    float age;
    int64_t score;
    const kit_best *best; /* May be NULL. */
    struct {
        const char *label; /* NULL ends the list. */
        int64_t value;
    } tallies[KIT_MAX_TALLIES];
    const char *again; /* The first button. NULL means "Try again". */
} kit_ending;

/* Draws the end of a run over the screen. True when the player asks for another go. */
bool kit_game_over(kit_app *app, const kit_ending *ending);

#endif
