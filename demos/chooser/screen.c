#include "chooser/screen.h"

#include "kit/input/devices.h"
#include "kit/ui/frame.h"
#include "kit/window.h"

#include <scrapcore/random.h>

#include <math.h>

enum {
    UNDECIDED = -3,
    STAR_COUNT = 160
};

static void draw_sky(kit_canvas *canvas, float seconds) {
    kit_fill_gradient(canvas, KIT_SCREEN, 0x070A1AFF, 0x241A40FF);
    scrap_rng rng = scrap_rng_make(1);
    for (int i = 0; i < STAR_COUNT; i++) {
        float depth = scrap_rng_range(&rng, 0.2f, 1), x = scrap_rng_range(&rng, 0, KIT_WIDTH);
        float y = scrap_rng_range(&rng, 0, KIT_HEIGHT), twinkle = 0.75f + 0.25f * sinf(seconds * 2 + x);
        kit_fill(canvas, (kit_rect){KIT_WIDTH - fmodf(x + seconds * depth * 6, KIT_WIDTH), y, 1, 1},
                 kit_fade(0xCFDCFFFF, depth * depth * twinkle));
    }
}

/* A nut that swings on a tether from the top of the screen. */
static void draw_pendulum(kit_canvas *canvas, const kit_theme *theme, float seconds) {
    float angle = 0.35f * sinf(seconds * 2.2f);
    scrap_vec2 anchor = {575, 0}, nut = {anchor.x + 52 * sinf(angle), 52 * cosf(angle)};
    kit_draw_line(canvas, anchor, scrap_vec2_lerp(anchor, nut, 0.85f), 1, theme->dim_text);
    for (int side = 0; side < 6; side++) {
        scrap_vec2 out = scrap_vec2_from_angle((float)side * SCRAP_TAU / 6 + SCRAP_PI / 2 - angle);
        scrap_vec2 middle = scrap_vec2_add_scaled(nut, out, 7), along = scrap_vec2_perp(out);
        kit_draw_line(canvas, scrap_vec2_add_scaled(middle, along, -5.2f),
                      scrap_vec2_add_scaled(middle, along, 5.2f), 4,
                      kit_mix(theme->accent, 0x8A4A18FF, 0.4f + 0.4f * out.y));
    }
}

static void draw_card(kit_canvas *canvas, kit_ui *ui, const chooser_game *game) {
    const kit_theme *theme = kit_ui_theme(ui);
    const kit_rect panel = {264, 82, 340, 262};
    char path[KIT_PATH_SIZE];
    kit_panel(ui, panel);
    if (kit_path(path, "%s/sprites/card.png", game->assets))
        kit_draw_sprite(canvas, kit_sprite_from_file(canvas, path),
                        scrap_v2(panel.x + panel.w / 2, panel.y + 100), (kit_look){0});
    kit_draw_border(canvas, (kit_rect){panel.x + 9, panel.y + 9, 322, 182}, theme->border);
    scrap_vec2 at = {panel.x + 10, panel.y + 197};
    kit_text(canvas, at, (kit_text_style){.color = theme->accent, .bold = true}, game->title);
    kit_text(canvas, scrap_v2(at.x + 320, at.y),
             (kit_text_style){.color = theme->dim_text, .align = KIT_RIGHT}, game->players);
    kit_text(canvas, scrap_v2(at.x, at.y + 15), (kit_text_style){.color = theme->text, .wrap = 320},
             game->blurb);
    kit_text(canvas, scrap_v2(at.x, at.y + 44), (kit_text_style){.color = theme->dim_text}, game->credit);
}

static int draw_screen(kit_canvas *canvas, kit_ui *ui, const chooser_game *games, int count, int *shown,
                       float seconds) {
    const kit_theme *theme = kit_ui_theme(ui);
    draw_sky(canvas, seconds);
    draw_pendulum(canvas, theme, seconds);
    kit_text_style logo = {.color = theme->text, .shadow = theme->border, .size = 4, .bold = true};
    float width = kit_text(canvas, scrap_v2(36, 8), logo, "scrap").x;
    logo.color = theme->accent;
    kit_text(canvas, scrap_v2(40 + width, 8), logo, "core");
    kit_text(canvas, scrap_v2(37, 59), (kit_text_style){.color = theme->dim_text},
             "Games on one simulation that rewinds");

    int choice = UNDECIDED;
    kit_menu_begin(ui, "chooser",
                   (kit_menu_style){.title = "Pick a game", .center = {140, 213}, .width = 208});
    for (int i = 0; i < count; i++) {
        if (kit_button(ui, games[i].title))
            choice = i;
        if (kit_row_focused(ui))
            *shown = i;
    }
    bool quit = kit_button(ui, "Quit");
    quit |= kit_menu_end(ui);
    draw_card(canvas, ui, &games[*shown]);
    if (kit_ui_end_frame(ui))
        choice = *shown;
    return quit ? CHOOSER_QUIT : choice;
}

int chooser_ask(const chooser_game *games, int count) {
    static const kit_theme theme = {.move_sound = "menu_move", .accept_sound = "menu_accept"};
    kit_canvas *canvas = kit_canvas_create(games[0].assets);
    kit_input *input = kit_input_create(NULL, 0);
    kit_mixer *mixer = kit_mixer_create(games[0].assets);
    kit_ui *ui = kit_ui_create(canvas, input, mixer, &theme);
    kit_window window = {0};
    int shown = 0, choice = CHOOSER_FAILED;
    if (!canvas || !input || !mixer || !ui) {
        kit_warn("out of memory");
    } else if (kit_window_open(&window, "scrapcore", NULL, false)) {
        kit_mixer_open_device(mixer);
        choice = UNDECIDED;
    }
    for (double start = kit_clock(), last = start; choice == UNDECIDED;) {
        bool closed = false;
        for (SDL_Event event; SDL_PollEvent(&event);) {
            closed |= event.type == SDL_QUIT;
            if (kit_is_fullscreen_key(&event))
                kit_window_set_fullscreen(&window, !window.fullscreen);
            else
                kit_input_event(input, &event);
        }
        double now = kit_clock();
        kit_input_frame(input, (float)(now - last), true);
        last = now;
        choice = closed ? CHOOSER_QUIT : draw_screen(canvas, ui, games, count, &shown, (float)(now - start));
        kit_window_show(&window, canvas);
    }
    kit_window_close(&window);
    kit_ui_destroy(ui);
    kit_mixer_destroy(mixer);
    kit_input_destroy(input);
    kit_canvas_destroy(canvas);
    return choice;
}
