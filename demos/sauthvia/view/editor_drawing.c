/* What the editor shows. */
#include "view.h"

#include <math.h>
#include <stdio.h>

static const float top_bar = 26, bottom_bar = 36;

static kit_color color_of(const view_route *route) {
    return !route->fair ? VIEW_RED : route->is_charge ? VIEW_GOLD : VIEW_ICE;
}

/* The game's screen, in a grid of units that goes on beyond it. */
static void draw_board(const view_stage *stage, const view_editor *editor) {
    kit_canvas *canvas = stage->canvas;
    scrap_vec2 corner = view_editor_to_screen(editor, scrap_v2(-SAUTH_HALF_WIDTH, SAUTH_HALF_HEIGHT));
    kit_rect screen = {corner.x, corner.y, 2 * SAUTH_HALF_WIDTH * editor->zoom,
                       2 * SAUTH_HALF_HEIGHT * editor->zoom};
    kit_fill(canvas, KIT_SCREEN, VIEW_INK);
    kit_clip(canvas, screen);
    view_draw_land(stage);
    view_put(stage, "dragon", scrap_v2(-5.5f, 0), (kit_look){0});
    kit_fill(canvas, screen, kit_fade(VIEW_INK, 0.55f));
    float airspace = view_editor_to_screen(editor, scrap_v2(SAUTH_AIRSPACE, 0)).x;
    kit_fill(canvas, (kit_rect){airspace, screen.y, screen.w, screen.h}, kit_fade(VIEW_INK, 0.25f));
    kit_clip(canvas, KIT_SCREEN);
    scrap_vec2 origin = view_editor_to_screen(editor, scrap_v2(0, 0));
    for (int line = 0; (float)line * editor->zoom < KIT_WIDTH; line++) {
        float along = (float)line * editor->zoom;
        kit_color faint = kit_fade(VIEW_CREAM, 0.09f);
        kit_fill(canvas, (kit_rect){fmodf(origin.x, editor->zoom) + along, 0, 0.5f, KIT_HEIGHT}, faint);
        kit_fill(canvas, (kit_rect){0, fmodf(origin.y, editor->zoom) + along, KIT_WIDTH, 0.5f}, faint);
    }
    kit_draw_border(canvas, kit_rect_grown(screen, 1), VIEW_DIM);
    kit_text_style label = {.color = kit_fade(VIEW_CREAM, 0.6f)};
    kit_text(canvas, scrap_v2(screen.x + 4, screen.y + screen.h - 13), label, "The screen");
    kit_text(canvas, scrap_v2(airspace + 4, screen.y + screen.h - 13), label, "Entrances may turn here");
}

static void draw_trace(const view_stage *stage, const view_route *route, float thickness, kit_color color) {
    for (int i = 1; i < VIEW_TRACE_POINTS; i++)
        kit_draw_line(stage->canvas, kit_to_screen(stage->canvas, route->trace[i - 1]),
                      kit_to_screen(stage->canvas, route->trace[i]), thickness, color);
}

static void draw_arrowheads(const view_stage *stage, const view_route *route) {
    for (int i = 12; i < VIEW_TRACE_POINTS; i += 24) {
        scrap_vec2 tip = kit_to_screen(stage->canvas, route->trace[i]);
        scrap_vec2 back = scrap_vec2_sub(kit_to_screen(stage->canvas, route->trace[i - 1]), tip);
        for (int side = -1; side <= 1; side += 2) {
            scrap_vec2 barb = scrap_vec2_from_angle(scrap_atan2(back.y, back.x) + 0.55f * (float)side);
            kit_draw_line(stage->canvas, tip, scrap_vec2_add_scaled(tip, barb, 6), 1.5f, color_of(route));
        }
    }
}

static void draw_routes(const view_stage *stage, const view_editor *editor) {
    for (uint32_t i = 0; i < editor->route_count; i++) {
        bool offered = (int)i == editor->hovered_route && editor->hovered_point < 0;
        draw_trace(stage, &editor->routes[i], 1,
                   kit_mix(color_of(&editor->routes[i]), 0x3C3652FF, offered ? 0 : 0.6f));
    }
    const view_route *route = &editor->routes[editor->route];
    draw_trace(stage, route, 3.5f, VIEW_INK);
    draw_trace(stage, route, 2, color_of(route));
    draw_arrowheads(stage, route);
    for (uint32_t i = 0; i < view_edited_spline(editor)->count; i++) {
        scrap_vec2 at = view_editor_handle(editor, i);
        float radius = (int)i == editor->hovered_point ? 5 : 3.5f;
        kit_fill_circle(stage->canvas, at, radius + 1, VIEW_INK);
        kit_fill_circle(stage->canvas, at, radius, i == 0 ? VIEW_LEAF : VIEW_CREAM);
    }
}

static void draw_preview(const view_stage *stage, const view_editor *editor) {
    const view_route *route = &editor->routes[editor->route];
    const sauth_kind *kind = &editor->content.kinds[editor->kind];
    float flown = editor->flown + stage->alpha * kind->speed * VIEW_TICK_SECONDS;
    float place = scrap_min(flown / scrap_max(route->length, 0.01f), 1) * (VIEW_TRACE_POINTS - 1);
    int sample = kit_min((int)place, VIEW_TRACE_POINTS - 2);
    scrap_vec2 from = route->trace[sample], to = route->trace[sample + 1];
    view_draw_flyer(stage, kind, scrap_vec2_lerp(from, to, place - (float)sample),
                    scrap_vec2_scale(scrap_vec2_direction(from, to), kind->speed), (kit_look){0});
}

static float between(view_tool left, view_tool right) {
    return (view_tools[left].place.x + view_tools[left].place.w + view_tools[right].place.x) / 2;
}

static void draw_tools(const view_stage *stage, const view_editor *editor) {
    kit_canvas *canvas = stage->canvas;
    kit_panel(stage->ui, (kit_rect){-8, -8, KIT_WIDTH + 16, top_bar + 9});
    for (int tool = 0; tool < VIEW_TOOL_COUNT; tool++) {
        kit_rect place = view_tools[tool].place;
        bool lit = tool == editor->hovered_tool, due = tool == VIEW_TOOL_SAVE && editor->unsaved;
        kit_fill_rounded(canvas, place, lit ? VIEW_GOLD : due ? 0xCF3631FF : 0x5A2E40FF);
        kit_text(canvas, scrap_v2(place.x + place.w / 2, place.y + 2.5f),
                 (kit_text_style){.color = lit ? VIEW_INK : VIEW_CREAM, .align = KIT_CENTER},
                 view_tools[tool].label);
    }
    const sauth_kind *kind = &editor->content.kinds[editor->kind];
    const view_route *route = &editor->routes[editor->route];
    const sauth_paths *paths = route->is_charge ? &kind->charges : &kind->entrances;
    kit_text(canvas, scrap_v2(between(VIEW_TOOL_PREVIOUS_ENEMY, VIEW_TOOL_NEXT_ENEMY), 7.5f),
             kit_headline(stage->ui, VIEW_CREAM, 1), kind->name);
    kit_textf(canvas, scrap_v2(between(VIEW_TOOL_PREVIOUS_PATH, VIEW_TOOL_NEXT_PATH), 7.5f),
              kit_ink(stage->ui, color_of(route), KIT_CENTER), "%s %u of %u: %s",
              route->is_charge ? "Charge" : "Entrance",
              editor->route + 1 - (route->is_charge ? kind->entrances.count : 0), paths->count,
              view_edited_spline(editor)->name);
}

static void draw_status(const view_stage *stage, const view_editor *editor, scrap_vec2 at) {
    const view_route *route = &editor->routes[editor->route];
    const sauth_spline *spline = view_edited_spline(editor);
    kit_text_style style = {.color = VIEW_DIM, .align = KIT_CENTER};
    if (editor->message[0] && view_afterglow(stage, editor->message_at, 5) > 0)
        kit_text(stage->canvas, at, kit_ink(stage->ui, VIEW_GOLD, KIT_CENTER), editor->message);
    else if (!route->fair)
        kit_text(stage->canvas, at, kit_ink(stage->ui, VIEW_RED, KIT_CENTER),
                 "On this path a flyer could come at the dragon from behind.");
    else if (editor->hovered_point >= 0)
        kit_textf(stage->canvas, at, style, "Point %d of %u, at %.2f, %.2f", editor->hovered_point + 1,
                  spline->count, (double)spline->points[editor->hovered_point].x,
                  (double)spline->points[editor->hovered_point].y);
    else
        kit_textf(stage->canvas, at, style, "%u points, %.1f units long", spline->count,
                  (double)route->length);
}

static void draw_help(const view_stage *stage, scrap_vec2 at) {
    static const struct {
        uint32_t action;
        const char *text;
    } prompts[] = {{VIEW_CLICK, "Drag a point, or add one on the line"},
                   {VIEW_REMOVE, "Remove"},
                   {VIEW_NEXT_PATH, "Path"},
                   {VIEW_NEXT_ENEMY, "Enemy"},
                   {VIEW_UNDO, "Undo"}};
    const kit_input *input = stage->app->input;
    bool pad = kit_uses_pad(input, 0);
    for (size_t i = 0; i < SCRAP_COUNT_OF(prompts); i++) {
        uint32_t action = pad && prompts[i].action == VIEW_CLICK ? VIEW_FIRE : prompts[i].action;
        at.x +=
            kit_prompt(stage->ui, at, KIT_LEFT, kit_control_name(input, 0, action), prompts[i].text, 1) + 12;
    }
    kit_prompt(stage->ui, scrap_v2(KIT_WIDTH - 8, at.y), KIT_RIGHT, pad ? "Start" : "Esc", "Menu", 1);
}

static void draw_cursor(const view_stage *stage, const view_editor *editor) {
    bool adds = editor->hovered_route == (int)editor->route && editor->hovered_point < 0;
    kit_draw_ring(stage->canvas, editor->cursor, 6.5f, 2.5f, VIEW_INK);
    kit_draw_ring(stage->canvas, editor->cursor, 6.5f, 1, KIT_WHITE);
    if (adds)
        kit_text(stage->canvas, scrap_v2(editor->cursor.x + 11, editor->cursor.y - 15),
                 kit_headline(stage->ui, VIEW_LEAF, 1), "+");
}

void view_draw_editor(view_stage *stage) {
    const view_editor *editor = &stage->view->editor;
    kit_set_camera(stage->canvas, editor->center, editor->zoom);
    stage->zoom = editor->zoom / VIEW_ART_SCALE;
    draw_board(stage, editor);
    if (editor->route_count == 0) {
        kit_head_page(stage->app, "No enemy has a path");
        return;
    }
    draw_routes(stage, editor);
    draw_preview(stage, editor);
    draw_tools(stage, editor);
    kit_panel(stage->ui, (kit_rect){-8, KIT_HEIGHT - bottom_bar, KIT_WIDTH + 16, bottom_bar + 9});
    draw_status(stage, editor, scrap_v2(KIT_WIDTH / 2.0f, KIT_HEIGHT - bottom_bar + 4));
    draw_help(stage, scrap_v2(8, KIT_HEIGHT - 17));
    draw_cursor(stage, editor);
}
