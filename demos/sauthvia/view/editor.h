/* The path editor: an enemy's splines over a small picture of the screen. */
#ifndef SAUTH_EDITOR_H
#define SAUTH_EDITOR_H

#include "kit/app.h"
#include "sauthvia/rules/content.h"

enum {
    VIEW_TRACE_POINTS = 240,
    VIEW_UNDO_STEPS = 64,
    VIEW_MAX_ROUTES = 2 * SAUTH_MAX_PATHS
};

typedef enum view_tool {
    VIEW_TOOL_PREVIOUS_ENEMY,
    VIEW_TOOL_NEXT_ENEMY,
    VIEW_TOOL_PREVIOUS_PATH,
    VIEW_TOOL_NEXT_PATH,
    VIEW_TOOL_ZOOM,
    VIEW_TOOL_UNDO,
    VIEW_TOOL_RESET,
    VIEW_TOOL_SAVE,
    VIEW_TOOL_PLAY,
    VIEW_TOOL_COUNT
} view_tool;

typedef struct view_button {
    const char *label;
    kit_rect place;
} view_button;

extern const view_button view_tools[VIEW_TOOL_COUNT];

/* One of the enemy's splines, as it is shown. */
typedef struct view_route {
    uint32_t spline;
    bool is_charge, fair;
    scrap_vec2 offset; /* Moves a charge's first point to a seat. */
    float length;
    scrap_vec2 trace[VIEW_TRACE_POINTS]; /* Evenly spaced, with the offset. */
} view_route;

typedef struct view_editor {
    char folder[KIT_PATH_SIZE]; /* Of the game's data files. */
    bool can_save;              /* The files loaded, so a save would overwrite no mistake unseen. */
    sauth_content content;      /* A copy, as a run's own content must not change under it. */
    bool unsaved;
    struct view_undo {
        uint32_t kind, route;
        sauth_spline spline;
    } undo[VIEW_UNDO_STEPS];
    uint32_t undo_count;

    uint32_t kind, route, route_count;
    view_route routes[VIEW_MAX_ROUTES];
    scrap_vec2 center; /* Of the camera. */
    float zoom;        /* Pixels a unit. */
    bool close_up;     /* On the screen alone, however far the path strays. */
    float flown;       /* By the preview, in units. */

    scrap_vec2 cursor, mouse; /* On the screen. The cursor follows the mouse, the keys or a stick. */
    float steered_seconds;
    int hovered_point, hovered_tool; /* Or -1. */
    int hovered_route;               /* Whose line is under the cursor, or -1. */
    bool dragging, drag_is_noted;
    scrap_vec2 grip; /* From the cursor to the dragged point. */
    char message[256];
    float message_at;
} view_editor;

void view_open_editor(kit_app *app);
/* Saves what is unsaved, and hands the paths to the next run. */
void view_close_editor(kit_app *app);
void view_tend_editor(kit_app *app);

scrap_vec2 view_editor_to_screen(const view_editor *editor, scrap_vec2 world);
/* Where a point of the chosen spline is on the screen. */
scrap_vec2 view_editor_handle(const view_editor *editor, uint32_t point);

static inline const sauth_spline *view_edited_spline(const view_editor *editor) {
    return &editor->content.splines[editor->routes[editor->route].spline];
}

#endif
