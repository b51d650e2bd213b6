#include "kit/ui/state.h"

#include <math.h>
#include <stdlib.h>

static kit_color color_or(kit_color color, kit_color fallback) {
    return color ? color : fallback;
}

kit_ui *kit_ui_create(kit_canvas *canvas, kit_input *input, kit_mixer *mixer, const kit_theme *theme) {
    kit_ui *ui = calloc(1, sizeof *ui);
    if (!ui)
        return NULL;
    ui->canvas = canvas;
    ui->input = input;
    ui->mixer = mixer;
    ui->subtitles = true;
    ui->theme = *theme;
    ui->theme.text = color_or(theme->text, 0xE8ECF4FF);
    ui->theme.dim_text = color_or(theme->dim_text, 0x8C96B0FF);
    ui->theme.accent = color_or(theme->accent, 0xFFB83CFF);
    ui->theme.panel = color_or(theme->panel, 0x121628F4);
    ui->theme.border = color_or(theme->border, 0x46527CFF);
    return ui;
}

void kit_ui_destroy(kit_ui *ui) {
    free(ui);
}

const kit_theme *kit_ui_theme(const kit_ui *ui) {
    return &ui->theme;
}

void kit_ui_sound(kit_ui *ui, const char *name) {
    kit_play(ui->mixer, name, (kit_sound){.interface = true});
}

void kit_ui_show_subtitles(kit_ui *ui, bool shown) {
    ui->subtitles = shown;
}

void kit_ui_pass_time(kit_ui *ui, float seconds) {
    ui->blink = fmodf(ui->blink + seconds, 1);
    kit_pass_banner_time(ui, seconds);
}

void kit_ui_cover(kit_ui *ui, bool covered) {
    ui->covered = covered;
}

bool kit_ui_end_frame(kit_ui *ui) {
    kit_draw_overlays(ui);
    if (!ui->menu_shown) {
        kit_menu_stop_editing(ui);
        /* Commands after a pause are for the pause menu, so they stay in the queue. */
        kit_command_kind kind;
        while (!ui->wants_pause && (kind = kit_input_next_command(ui->input).kind) != KIT_NO_COMMAND)
            ui->wants_pause = kind == KIT_ESCAPE || kind == KIT_START;
    }
    bool wants_pause = ui->wants_pause;
    ui->menu_was_shown = ui->menu_shown;
    ui->menu_shown = ui->wants_pause = false;
    return wants_pause;
}
