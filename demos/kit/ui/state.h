/* The inside of kit_ui. */
#ifndef KIT_UI_STATE_H
#define KIT_UI_STATE_H

#include "kit/common.h"
#include "kit/input/devices.h"
#include "kit/language.h"
#include "kit/ui/frame.h"

enum {
    KIT_MAX_ROWS = 128,
    KIT_REMEMBERED_MENUS = 32,
    KIT_MAX_BANNERS = 16,
    KIT_TEXT_SIZE = 512,
    KIT_LABEL_SIZE = 128
};

typedef enum kit_row_kind {
    KIT_ROW_HEADING,
    KIT_ROW_PARAGRAPH,
    /* The rest can have the focus. */
    KIT_ROW_BUTTON,
    KIT_ROW_ITEM,
    KIT_ROW_TOGGLE,
    KIT_ROW_SLIDER,
    KIT_ROW_CHOICE,
    KIT_ROW_ENTRY,
    KIT_ROW_BINDING
} kit_row_kind;

typedef struct kit_row {
    kit_row_kind kind;
    char label[KIT_TEXT_SIZE], hint[KIT_TEXT_SIZE], values[KIT_SLOTS][KIT_LABEL_SIZE];
    const kit_sprite *icon;
    int number; /* A toggle's or a slider's. */
    bool disabled;
    float top, height; /* From the top of the first row. */
} kit_row;

typedef struct kit_menu_memory {
    uint64_t id;
    int focus;
    float scroll;
    bool shown;
} kit_menu_memory;

/* Between frames it holds the last one's rows and layout, which is what the player aims at. */
typedef struct kit_menu {
    kit_menu_memory *memory;
    kit_menu_style style;
    char title[KIT_LABEL_SIZE];
    kit_row rows[KIT_MAX_ROWS];
    int row_count;
    kit_rect list, back_button;
    float content_height;
    scrap_vec2 icon_room; /* Of the largest icon, so that labels line up. */
    bool building, follow_focus, going_back;
    kit_command command; /* What is left for the focused row. */
    bool editing;        /* The focused row takes all commands. */
    bool sliding;
    int slot; /* The focused column of a binding. */
} kit_menu;

typedef struct kit_banner_card {
    char title[KIT_LABEL_SIZE], detail[KIT_TEXT_SIZE];
    const kit_sprite *icon;
    int icon_frame;
} kit_banner_card;

struct kit_ui {
    kit_canvas *canvas;
    kit_input *input;
    kit_mixer *mixer;
    kit_theme theme;
    bool subtitles, covered, wants_pause;
    bool menu_shown, menu_was_shown; /* On this frame, and on the last. */
    float blink;                     /* Runs from 0 to 1 once a second. */
    kit_menu menu;
    kit_menu_memory memories[KIT_REMEMBERED_MENUS];
    int next_memory;
    kit_banner_card banners[KIT_MAX_BANNERS];
    int banner_count;
    float banner_age;
    bool has_tooltip;
    char tooltip_title[KIT_LABEL_SIZE], tooltip_text[KIT_TEXT_SIZE];
};

static inline bool kit_row_takes_focus(const kit_row *row) {
    return row->kind >= KIT_ROW_BUTTON;
}

/* frame.c */
void kit_ui_sound(kit_ui *ui, const char *name);
/* menu.c */
void kit_menu_stop_editing(kit_ui *ui);
/* menu_drawing.c */
void kit_menu_draw(kit_ui *ui);
kit_rect kit_row_rect(const kit_menu *menu, const kit_row *row);
/* Where the slider, the choice, the text or the two bindings are. */
kit_rect kit_row_control(const kit_menu *menu, const kit_row *row);
/* overlays.c */
void kit_pass_banner_time(kit_ui *ui, float seconds);
void kit_draw_overlays(kit_ui *ui);

#endif
