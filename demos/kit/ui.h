/* Menus for mouse, keys and pad, and what floats over a game: banners, tooltips, subtitles, prompts.
 *
 * A menu is described afresh on each frame, from the game's draw function:
 *
 *     kit_menu_begin(ui, "title", (kit_menu_style){.center = {320, 250}});
 *     if (kit_button(ui, "Play"))
 *         kit_start_run(app, 1);
 *     kit_hint(ui, "Fly out and fill the quota.");
 *     kit_toggle(ui, "Hard mode", &hard);
 *     if (kit_menu_end(ui))
 *         go_back();
 *
 * One menu is open at a time. Texts are copied. Rows that do not fit scroll.
 */
#ifndef KIT_UI_H
#define KIT_UI_H

#include "kit/text.h"

/* A colour left zero takes the kit's default. A sound left NULL is silent. */
typedef struct kit_theme {
    kit_color text, dim_text;
    kit_color accent;         /* Titles, the focused row, sliders. */
    kit_color panel, border;  /* `panel` is also the dark of outlines and of text on the accent. */
    const char *panel_sprite; /* A nine-slice to draw in place of the plain panel. */
    int panel_corner;
    float panel_scale; /* 0 means 1. */
    const char *move_sound, *accept_sound, *back_sound, *banner_sound;
} kit_theme;

typedef struct kit_ui kit_ui;

/* The theme with its defaults filled in. */
const kit_theme *kit_ui_theme(const kit_ui *ui);

typedef struct kit_menu_style {
    const char *title;
    scrap_vec2 center; /* 0, 0 means the middle of the screen. */
    float width;       /* 0 means 200. */
    float max_height;  /* 0 means nearly the whole screen. */
    int hint_lines;    /* The least room under the rows for hints. It grows to fit the longest. */
    int first_focus;   /* The row to start on, counting every row from 0. */
    bool bare;         /* No panel behind the rows. */
    bool dim;          /* Darkens all behind it. */
    bool no_back;      /* It cannot be left: Esc and B are not offered, and Esc pauses a run. */
} kit_menu_style;

/* `id` tells menus apart, so that each remembers its focus. */
void kit_menu_begin(kit_ui *ui, const char *id, kit_menu_style style);
/* Draws the menu. True if the player asked to go back. */
bool kit_menu_end(kit_ui *ui);
/* Puts that menu's focus back where it starts. */
void kit_ui_forget_menu(kit_ui *ui, const char *id);
/* True if a menu is open, or was on the last frame. */
bool kit_menu_is_open(const kit_ui *ui);

/* Each row returns true when the player used or changed it. */
bool kit_button(kit_ui *ui, const char *label);
/* A button for a list, with an optional icon before the label and a value at the right. One that is not
 * enabled is dimmed and cannot be used, but can be focused for its hint. */
bool kit_item(kit_ui *ui, const kit_sprite *icon, const char *label, const char *value, bool enabled);
bool kit_toggle(kit_ui *ui, const char *label, bool *value);
/* 0 to 100, in steps of 5. */
bool kit_slider(kit_ui *ui, const char *label, int *percent);
bool kit_choice(kit_ui *ui, const char *label, int *index, const char *const *options, int count);
/* Edits UTF-8 in place, once it is clicked or accepted. On a pad, up and down turn the last letter, right
 * adds one and left erases. */
bool kit_text_entry(kit_ui *ui, const char *label, char *text, size_t capacity);

/* Rows that only show. */
void kit_heading(kit_ui *ui, const char *text);
void kit_paragraph(kit_ui *ui, const char *text);
/* Explains the row before it while that has the focus. */
void kit_hint(kit_ui *ui, const char *text);
/* True if the row before it has the focus. */
bool kit_row_focused(const kit_ui *ui);

/* Queues a banner that slides in at the top for a few seconds. `detail` and `icon` may be NULL. */
void kit_banner(kit_ui *ui, const char *title, const char *detail, const kit_sprite *icon, int icon_frame);

/* These are called on each frame that they show. */
/* Shows over everything while the mouse is in `area`. */
void kit_tooltip(kit_ui *ui, kit_rect area, const char *title, const char *text);
/* White with a black outline, at the bottom, if subtitles are on. `speaker` may be NULL. */
void kit_subtitle(kit_ui *ui, const char *speaker, const char *text);
/* A key cap and what it does, one line high from `at`. Returns its width. Pass kit_control_name(). */
float kit_prompt(kit_ui *ui, scrap_vec2 at, kit_align align, const char *control, const char *text,
                 float opacity);
void kit_panel(kit_ui *ui, kit_rect rect);
/* A gauge that is `fill` full, from 0 to 1. */
void kit_bar(kit_ui *ui, kit_rect rect, float fill, kit_color color);

#endif
