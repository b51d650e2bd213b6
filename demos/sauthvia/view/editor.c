/* What the editor's cursor and buttons do. */
#include "view.h"

#include "sauthvia/files/files.h"

#include <math.h>
#include <string.h>

static const float reach = 7;           /* Pixels within which the cursor has hold of a thing. */
static const float rest_seconds = 0.6f; /* Of the preview, between flights. */
static const scrap_vec2 seat = {6, 0.5f};
static const scrap_vec2 screen_middle = {KIT_WIDTH / 2.0f, KIT_HEIGHT / 2.0f};

const view_button view_tools[VIEW_TOOL_COUNT] = {
    [VIEW_TOOL_PREVIOUS_ENEMY] = {"◀", {6, 5, 16, 16}},  [VIEW_TOOL_NEXT_ENEMY] = {"▶", {118, 5, 16, 16}},
    [VIEW_TOOL_PREVIOUS_PATH] = {"◀", {144, 5, 16, 16}}, [VIEW_TOOL_NEXT_PATH] = {"▶", {372, 5, 16, 16}},
    [VIEW_TOOL_ZOOM] = {"Zoom", {398, 5, 42, 16}},       [VIEW_TOOL_UNDO] = {"Undo", {444, 5, 42, 16}},
    [VIEW_TOOL_RESET] = {"Original", {490, 5, 52, 16}},  [VIEW_TOOL_SAVE] = {"Save", {546, 5, 42, 16}},
    [VIEW_TOOL_PLAY] = {"Play", {592, 5, 42, 16}},
};

static view_editor *editor_of(const kit_app *app) {
    return &((sauth_view *)app->view)->editor;
}

static sauth_spline *spline_of(view_editor *editor) {
    return &editor->content.splines[editor->routes[editor->route].spline];
}

scrap_vec2 view_editor_to_screen(const view_editor *editor, scrap_vec2 world) {
    scrap_vec2 away = scrap_vec2_scale(scrap_vec2_sub(world, editor->center), editor->zoom);
    return scrap_v2(screen_middle.x + away.x, screen_middle.y - away.y);
}

/* A place on the screen, in the chosen spline's own coordinates. */
static scrap_vec2 to_spline(const view_editor *editor, scrap_vec2 screen) {
    scrap_vec2 away = {screen.x - screen_middle.x, screen_middle.y - screen.y};
    return scrap_vec2_sub(scrap_vec2_add_scaled(editor->center, away, 1 / editor->zoom),
                          editor->routes[editor->route].offset);
}

scrap_vec2 view_editor_handle(const view_editor *editor, uint32_t point) {
    return view_editor_to_screen(editor, scrap_vec2_add(view_edited_spline(editor)->points[point],
                                                        editor->routes[editor->route].offset));
}

static void say(kit_app *app, const char *sound, const char *message) {
    view_editor *editor = editor_of(app);
    kit_copy_text(editor->message, sizeof editor->message, message);
    editor->message_at = ((const sauth_view *)app->view)->seconds;
    kit_play(app->mixer, sound, (kit_sound){0});
}

static void trace(const view_editor *editor, view_route *route) {
    const sauth_spline *spline = &editor->content.splines[route->spline];
    /* While a charge's first point is dragged, the rest of it stays where it is. */
    if (!editor->dragging)
        route->offset = route->is_charge ? scrap_vec2_sub(seat, spline->points[0]) : scrap_v2(0, 0);
    route->fair = sauth_spline_is_fair(spline, route->is_charge);
    route->length = sauth_trace_spline(spline, route->trace, VIEW_TRACE_POINTS);
    for (int i = 0; i < VIEW_TRACE_POINTS; i++)
        route->trace[i] = scrap_vec2_add(route->trace[i], route->offset);
}

/* Fits the screen and the chosen path between the bars. */
static void frame_route(view_editor *editor) {
    const scrap_vec2 *trace = editor->routes[editor->route].trace;
    scrap_vec2 low = {-SAUTH_HALF_WIDTH - 2, -SAUTH_HALF_HEIGHT - 1.5f}, high = {-low.x, -low.y};
    for (int i = 0; i < VIEW_TRACE_POINTS && !editor->close_up; i++) {
        low = scrap_v2(scrap_min(low.x, trace[i].x), scrap_min(low.y, trace[i].y));
        high = scrap_v2(scrap_max(high.x, trace[i].x), scrap_max(high.y, trace[i].y));
    }
    editor->zoom = scrap_min((KIT_WIDTH - 30) / (high.x - low.x), (KIT_HEIGHT - 82) / (high.y - low.y));
    editor->center = scrap_vec2_lerp(low, high, 0.5f);
    editor->center.y -= 5 / editor->zoom;
}

static void show(view_editor *editor, uint32_t kind_index, uint32_t route) {
    const sauth_kind *kind = &editor->content.kinds[kind_index];
    editor->kind = kind_index;
    editor->route = route;
    editor->route_count = kind->entrances.count + kind->charges.count;
    editor->dragging = false;
    editor->flown = 0;
    for (uint32_t i = 0; i < editor->route_count; i++) {
        bool is_charge = i >= kind->entrances.count;
        editor->routes[i].is_charge = is_charge;
        editor->routes[i].spline =
            is_charge ? kind->charges.splines[i - kind->entrances.count] : kind->entrances.splines[i];
        trace(editor, &editor->routes[i]);
    }
    frame_route(editor);
}

/* The first enemy with paths from `from` on, in that direction. */
static void show_flyer(view_editor *editor, int from, int direction) {
    int count = (int)editor->content.kind_count;
    for (int i = 0; i < count; i++) {
        uint32_t index = (uint32_t)kit_wrap(from + i * direction, count);
        const sauth_kind *kind = &editor->content.kinds[index];
        if (kind->entrances.count + kind->charges.count > 0) {
            show(editor, index, 0);
            return;
        }
    }
}

static void note_change(view_editor *editor, const sauth_spline *before) {
    if (editor->undo_count == VIEW_UNDO_STEPS)
        memmove(editor->undo, editor->undo + 1, --editor->undo_count * sizeof *editor->undo);
    editor->undo[editor->undo_count++] = (struct view_undo){editor->kind, editor->route, *before};
    editor->unsaved = true;
}

static void undo(kit_app *app, view_editor *editor) {
    if (editor->undo_count == 0) {
        say(app, "clink", "There is nothing to undo.");
        return;
    }
    const struct view_undo *step = &editor->undo[--editor->undo_count];
    show(editor, step->kind, step->route);
    *spline_of(editor) = step->spline;
    editor->unsaved = true;
    show(editor, step->kind, step->route);
    say(app, "menu_back", "Undone.");
}

static void reset(kit_app *app, view_editor *editor) {
    sauth_spline *spline = spline_of(editor);
    for (uint32_t i = 0; i < sauth_builtin_content.spline_count; i++) {
        if (strcmp(sauth_builtin_content.splines[i].name, spline->name) != 0)
            continue;
        note_change(editor, spline);
        *spline = sauth_builtin_content.splines[i];
        show(editor, editor->kind, editor->route);
        say(app, "menu_back", "The path is as it came with the game.");
        return;
    }
    say(app, "clink", "This path did not come with the game.");
}

static void report(void *app, scrap_result result, const char *message) {
    kit_log(NULL, result, message);
    say(app, "clink", message);
}

static bool save(kit_app *app, view_editor *editor) {
    if (!editor->can_save || !app->config) {
        report(app, SCRAP_ERROR_REFUSED,
               app->replaying ? "The paths of a replay are not saved."
               : app->config  ? "The paths are not saved while the data files have mistakes."
                              : "There is no folder to save the paths in. Name one with --config-dir.");
        return false;
    }
    if (!sauth_save_splines(editor->folder, app->config, report, app, &editor->content))
        return false;
    char message[KIT_PATH_SIZE];
    kit_path(message, "Saved in %s/splines.csv", app->config);
    say(app, "menu_accept", message);
    editor->unsaved = false;
    return true;
}

static void use_tool(kit_app *app, view_editor *editor, view_tool tool) {
    if (tool <= VIEW_TOOL_ZOOM)
        say(app, "menu_move", "");
    editor->close_up ^= tool == VIEW_TOOL_ZOOM;
    int step = tool == VIEW_TOOL_NEXT_ENEMY || tool == VIEW_TOOL_NEXT_PATH ? 1 : -1;
    if (tool <= VIEW_TOOL_NEXT_ENEMY)
        show_flyer(editor, (int)editor->kind + step, step);
    else if (tool <= VIEW_TOOL_NEXT_PATH)
        show(editor, editor->kind, (uint32_t)kit_wrap((int)editor->route + step, (int)editor->route_count));
    else if (tool == VIEW_TOOL_ZOOM)
        frame_route(editor);
    else if (tool == VIEW_TOOL_UNDO)
        undo(app, editor);
    else if (tool == VIEW_TOOL_RESET)
        reset(app, editor);
    else if (tool == VIEW_TOOL_SAVE)
        save(app, editor);
    else
        kit_start_scene(app, NULL, 1);
}

/* The sample of a trace that is nearest to a place on the screen, from sample `first` on. */
static int nearest_sample(const view_editor *editor, const view_route *route, scrap_vec2 to, int first,
                          float *distance) {
    int nearest = first;
    *distance = KIT_WIDTH;
    for (int i = first; i < VIEW_TRACE_POINTS; i++) {
        float away = scrap_vec2_distance(view_editor_to_screen(editor, route->trace[i]), to);
        if (away < *distance) {
            *distance = away;
            nearest = i;
        } else if (*distance < route->length * editor->zoom / VIEW_TRACE_POINTS) {
            break; /* A path may cross itself: the first pass counts. */
        }
    }
    return nearest;
}

static void find_hovered(view_editor *editor) {
    editor->hovered_point = editor->hovered_tool = editor->hovered_route = -1;
    for (int tool = 0; tool < VIEW_TOOL_COUNT; tool++)
        if (kit_rect_contains(view_tools[tool].place, editor->cursor))
            editor->hovered_tool = tool;
    if (editor->hovered_tool >= 0)
        return;
    float nearest = reach;
    for (uint32_t i = 0; i < spline_of(editor)->count; i++) {
        float away = scrap_vec2_distance(view_editor_handle(editor, i), editor->cursor);
        if (away < nearest) {
            nearest = away;
            editor->hovered_point = (int)i;
        }
    }
    nearest = reach;
    for (uint32_t i = 0; i < editor->route_count; i++) {
        float away;
        nearest_sample(editor, &editor->routes[i], editor->cursor, 0, &away);
        away -= i == editor->route && away < reach ? reach : 0;
        if (away < nearest) {
            nearest = away;
            editor->hovered_route = (int)i;
        }
    }
}

/* Between the two points that the line under the cursor joins. */
static void add_point(kit_app *app, view_editor *editor) {
    const view_route *route = &editor->routes[editor->route];
    sauth_spline *spline = spline_of(editor), before = *spline;
    float away;
    int clicked = nearest_sample(editor, route, editor->cursor, 0, &away), sample = 0;
    uint32_t next = 1;
    for (; next + 1 < spline->count; next++) {
        sample = nearest_sample(editor, route, view_editor_handle(editor, next), sample, &away);
        if (sample >= clicked)
            break;
    }
    if (!sauth_insert_point(spline, next, to_spline(editor, editor->cursor))) {
        say(app, "clink", "The path has as many points as it can hold.");
        return;
    }
    note_change(editor, &before);
    say(app, "menu_accept", "");
    editor->hovered_point = (int)next;
    editor->dragging = editor->drag_is_noted = true;
    editor->grip = scrap_v2(0, 0);
}

static void remove_point(kit_app *app, view_editor *editor) {
    sauth_spline before = *spline_of(editor);
    if (!sauth_remove_point(spline_of(editor), (uint32_t)editor->hovered_point)) {
        say(app, "clink", "A path needs two points.");
        return;
    }
    note_change(editor, &before);
    say(app, "menu_back", "");
    show(editor, editor->kind, editor->route);
}

static void press(kit_app *app, view_editor *editor) {
    if (editor->hovered_tool >= 0) {
        use_tool(app, editor, (view_tool)editor->hovered_tool);
    } else if (editor->hovered_point >= 0) {
        editor->dragging = true;
        editor->drag_is_noted = false;
        editor->grip =
            scrap_vec2_sub(view_editor_handle(editor, (uint32_t)editor->hovered_point), editor->cursor);
        say(app, "menu_move", "");
    } else if (editor->hovered_route == (int)editor->route) {
        add_point(app, editor);
    } else if (editor->hovered_route >= 0) {
        show(editor, editor->kind, (uint32_t)editor->hovered_route);
        say(app, "menu_move", "");
    }
}

static void drag(view_editor *editor, bool moved, bool held) {
    sauth_spline before = *spline_of(editor);
    scrap_vec2 to = to_spline(editor, scrap_vec2_add(editor->cursor, editor->grip));
    if (moved && sauth_move_point(spline_of(editor), (uint32_t)editor->hovered_point, to) &&
        !editor->drag_is_noted) {
        note_change(editor, &before);
        editor->drag_is_noted = true;
    }
    if (held)
        trace(editor, &editor->routes[editor->route]);
    else
        show(editor, editor->kind, editor->route);
}

/* Keys and sticks start slowly, for fine work. True if it moved. */
static bool move_cursor(kit_app *app, view_editor *editor) {
    scrap_vec2 mouse = kit_pointer(app->input), was = editor->cursor;
    scrap_vec2 way = kit_direction(app->input, 0, VIEW_LEFT, VIEW_RIGHT, VIEW_DOWN, VIEW_UP);
    if (scrap_vec2_distance(mouse, editor->mouse) > 0)
        editor->cursor = editor->mouse = mouse;
    editor->steered_seconds = scrap_vec2_length(way) > 0 ? editor->steered_seconds + VIEW_TICK_SECONDS : 0;
    float step = scrap_min(0.5f + 7 * editor->steered_seconds, 4.5f);
    editor->cursor = scrap_v2(scrap_clamp(editor->cursor.x + step * way.x, 0, KIT_WIDTH - 1),
                              scrap_clamp(editor->cursor.y - step * way.y, 0, KIT_HEIGHT - 1));
    return scrap_vec2_distance(was, editor->cursor) > 0;
}

static void take_presses(kit_app *app, view_editor *editor) {
    static const struct {
        uint32_t action;
        view_tool tool;
    } shortcuts[] = {{VIEW_NEXT_ENEMY, VIEW_TOOL_NEXT_ENEMY},
                     {VIEW_PREVIOUS_PATH, VIEW_TOOL_PREVIOUS_PATH},
                     {VIEW_NEXT_PATH, VIEW_TOOL_NEXT_PATH},
                     {VIEW_UNDO, VIEW_TOOL_UNDO}};
    if (kit_pressed(app->input, 0, VIEW_CLICK) || kit_pressed(app->input, 0, VIEW_FIRE))
        press(app, editor);
    else if (kit_pressed(app->input, 0, VIEW_REMOVE) && editor->hovered_point >= 0)
        remove_point(app, editor);
    for (size_t i = 0; i < SCRAP_COUNT_OF(shortcuts); i++)
        if (kit_pressed(app->input, 0, shortcuts[i].action))
            use_tool(app, editor, shortcuts[i].tool);
}

/* As in the game, a flyer hurries while it is out of sight. */
static void fly_preview(view_editor *editor) {
    const view_route *route = &editor->routes[editor->route];
    float share = editor->flown / scrap_max(route->length, 0.01f),
          speed = editor->content.kinds[editor->kind].speed;
    scrap_vec2 at = route->trace[kit_min((int)(share * VIEW_TRACE_POINTS), VIEW_TRACE_POINTS - 1)];
    bool hidden = fabsf(at.x) > SAUTH_HALF_WIDTH + 1 || fabsf(at.y) > SAUTH_HALF_HEIGHT + 1;
    editor->flown += (hidden && share < 1 ? 5.0f : 1.0f) * speed * VIEW_TICK_SECONDS;
    if (editor->flown > route->length + rest_seconds * speed)
        editor->flown = 0;
}

void view_tend_editor(kit_app *app) {
    view_editor *editor = editor_of(app);
    if (editor->route_count == 0)
        return;
    bool moved = move_cursor(app, editor);
    if (editor->dragging)
        drag(editor, moved, kit_held(app->input, 0, VIEW_CLICK) || kit_held(app->input, 0, VIEW_FIRE));
    if (!editor->dragging) {
        find_hovered(editor);
        take_presses(app, editor);
    }
    if (!editor->dragging)
        find_hovered(editor);
    fly_preview(editor);
}

void view_open_editor(kit_app *app) {
    view_editor *editor = editor_of(app);
    editor->content = ((const sauth_view *)app->view)->content;
    editor->cursor = editor->mouse = kit_pointer(app->input);
    editor->hovered_point = editor->hovered_tool = editor->hovered_route = -1;
    editor->message_at = VIEW_LONG_AGO;
    editor->zoom = VIEW_ART_SCALE;
    show_flyer(editor, (int)editor->kind, 1);
}

void view_close_editor(kit_app *app) {
    sauth_view *view = app->view;
    if (view->editor.unsaved && !save(app, &view->editor))
        kit_banner(app->ui, "Paths not saved", view->editor.message, NULL, 0);
    view->content = view->editor.content;
}
