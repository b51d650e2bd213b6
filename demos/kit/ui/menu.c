/* A menu as a whole: its focus, its scrolling, and which commands reach the focused row. */
#include "kit/ui/state.h"

#include <scrapcore/sim.h>

#include <string.h>

#define SCROLL_STEP 32.0f

static kit_menu_memory *memory_of(kit_ui *ui, const char *name) {
    uint64_t id = scrap_hash(name, strlen(name));
    for (int i = 0; i < KIT_REMEMBERED_MENUS; i++)
        if (ui->memories[i].id == id)
            return &ui->memories[i];
    kit_menu_memory *memory = &ui->memories[ui->next_memory];
    ui->next_memory = (ui->next_memory + 1) % KIT_REMEMBERED_MENUS;
    *memory = (kit_menu_memory){.id = id};
    return memory;
}

void kit_ui_forget_menu(kit_ui *ui, const char *id) {
    kit_menu_memory *memory = memory_of(ui, id);
    *memory = (kit_menu_memory){.id = memory->id};
}

void kit_menu_stop_editing(kit_ui *ui) {
    ui->menu.editing = ui->menu.sliding = false;
    kit_input_end_capture(ui->input);
}

/* The first row from `from` on, in that direction, that can have the focus; or -1. */
static int focusable_from(const kit_menu *menu, int from, int direction) {
    for (int i = from; i >= 0 && i < menu->row_count; i += direction)
        if (kit_row_takes_focus(&menu->rows[i]))
            return i;
    return -1;
}

static void set_focus(kit_ui *ui, int row) {
    if (row < 0 || row == ui->menu.memory->focus)
        return;
    ui->menu.memory->focus = row;
    kit_ui_sound(ui, ui->theme.move_sound);
}

/* Text that lies between two buttons scrolls past before the focus jumps over it. */
static void step_focus(kit_ui *ui, int direction) {
    kit_menu *menu = &ui->menu;
    float *scroll = &menu->memory->scroll;
    int next = focusable_from(menu, menu->memory->focus + direction, direction);
    float top = next >= 0 ? menu->rows[next].top : direction < 0 ? 0 : menu->content_height;
    float bottom = next >= 0 ? top + menu->rows[next].height : top;
    float hidden = direction < 0 ? *scroll - top : bottom - *scroll - menu->list.h;
    if (hidden > (next >= 0 ? 2 * SCROLL_STEP : 0.5f)) {
        *scroll += (float)direction * SCROLL_STEP;
        return;
    }
    set_focus(ui,
              next >= 0 ? next : focusable_from(menu, direction > 0 ? 0 : menu->row_count - 1, direction));
    menu->follow_focus = true;
}

static int row_under(const kit_menu *menu, scrap_vec2 point) {
    for (int i = 0; kit_rect_contains(menu->list, point) && i < menu->row_count; i++)
        if (kit_row_takes_focus(&menu->rows[i]) &&
            kit_rect_contains(kit_row_rect(menu, &menu->rows[i]), point))
            return i;
    return -1;
}

/* True if the command goes on to the focused row. */
static bool steer(kit_ui *ui, kit_command command) {
    kit_menu *menu = &ui->menu;
    menu->sliding &= command.kind == KIT_NO_COMMAND || (command.kind == KIT_POINT && command.dragging);
    switch (command.kind) {
    case KIT_GO_UP:
    case KIT_GO_DOWN:
        step_focus(ui, command.kind == KIT_GO_UP ? -1 : 1);
        return false;
    case KIT_SCROLL_UP:
    case KIT_SCROLL_DOWN:
        menu->memory->scroll += command.kind == KIT_SCROLL_UP ? -SCROLL_STEP : SCROLL_STEP;
        return false;
    case KIT_BACK:
    case KIT_ESCAPE:
        menu->going_back = !menu->style.no_back;
        ui->wants_pause |= menu->style.no_back && command.kind == KIT_ESCAPE;
        return false;
    case KIT_START:
        ui->wants_pause = true;
        return false;
    case KIT_POINT:
    case KIT_CLICK:
        if (menu->sliding)
            return true;
        menu->going_back = command.kind == KIT_CLICK && kit_rect_contains(menu->back_button, command.at);
        set_focus(ui, row_under(menu, command.at));
        return row_under(menu, command.at) >= 0;
    default:
        return true;
    }
}

void kit_menu_begin(kit_ui *ui, const char *id, kit_menu_style style) {
    kit_menu *menu = &ui->menu;
    menu->building = !ui->covered;
    if (!menu->building)
        return;
    kit_menu_memory *memory = memory_of(ui, id);
    bool seen = ui->menu_was_shown && !ui->menu_shown && menu->memory == memory;
    menu->memory = memory;
    menu->style = style;
    kit_copy_text(menu->title, sizeof menu->title, kit_say(ui->canvas, style.title));
    menu->going_back = false;
    menu->follow_focus = !memory->shown && style.first_focus > 0;
    if (!memory->shown)
        memory->focus = kit_clamp(style.first_focus, 0, KIT_MAX_ROWS - 1);
    memory->shown = true;
    /* Commands wait until the player has been shown the menu that they would act on. */
    menu->command = seen ? kit_input_next_command(ui->input) : (kit_command){0};
    if (!seen || (menu->editing && menu->command.kind == KIT_CLICK))
        kit_menu_stop_editing(ui);
    if (!menu->editing && !steer(ui, menu->command))
        menu->command.kind = KIT_NO_COMMAND;
    menu->row_count = 0;
    ui->menu_shown = true;
}

bool kit_menu_end(kit_ui *ui) {
    kit_menu *menu = &ui->menu;
    if (!menu->building)
        return false;
    menu->building = false;
    int focus = focusable_from(menu, menu->memory->focus, 1);
    if (focus < 0)
        focus = kit_max(focusable_from(menu, menu->row_count - 1, -1), 0);
    if (focus != menu->memory->focus)
        kit_menu_stop_editing(ui);
    menu->memory->focus = focus;
    kit_menu_draw(ui);
    if (menu->going_back)
        kit_ui_sound(ui, ui->theme.back_sound);
    return menu->going_back;
}

bool kit_menu_is_open(const kit_ui *ui) {
    return ui->menu_shown || ui->menu_was_shown;
}
