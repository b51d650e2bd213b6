/* What each kind of row does with the command that reaches it. */
#include "kit/ui/state.h"

#include <math.h>
#include <string.h>

enum {
    SLIDER_STEP = 5
};

/* NULL while the menu is covered or full. It keeps the place that this row had on the last frame. */
static kit_row *add_row(kit_ui *ui, kit_row_kind kind, const char *label, const char *value) {
    kit_menu *menu = &ui->menu;
    if (!menu->building || menu->row_count == KIT_MAX_ROWS)
        return NULL;
    kit_row *row = &menu->rows[menu->row_count++];
    *row = (kit_row){.kind = kind, .top = row->top, .height = row->height};
    kit_copy_text(row->label, sizeof row->label, kit_say(ui->canvas, label));
    kit_copy_text(row->values[0], sizeof row->values[0], kit_say(ui->canvas, value));
    return row;
}

bool kit_row_focused(const kit_ui *ui) {
    const kit_menu *menu = &ui->menu;
    return menu->building && menu->memory->focus == menu->row_count - 1 &&
           kit_row_takes_focus(&menu->rows[menu->memory->focus]);
}

static kit_command_kind command_for(const kit_ui *ui, const kit_row *row) {
    return row && kit_row_focused(ui) ? ui->menu.command.kind : KIT_NO_COMMAND;
}

static bool uses(kit_command_kind command) {
    return command == KIT_ACCEPT || command == KIT_CLICK;
}

static int sideways(kit_command_kind command) {
    return (command == KIT_GO_RIGHT) - (command == KIT_GO_LEFT);
}

static bool sound_if(kit_ui *ui, bool happened, const char *sound) {
    if (happened)
        kit_ui_sound(ui, sound);
    return happened;
}

/* How far the mouse is along the row's control, from 0 to 1 while it is over it. */
static float mouse_along(const kit_ui *ui, const kit_row *row) {
    kit_rect control = kit_row_control(&ui->menu, row);
    return (ui->menu.command.at.x - control.x) / control.w;
}

void kit_heading(kit_ui *ui, const char *text) {
    add_row(ui, KIT_ROW_HEADING, text, NULL);
}

void kit_paragraph(kit_ui *ui, const char *text) {
    add_row(ui, KIT_ROW_PARAGRAPH, text, NULL);
}

void kit_hint(kit_ui *ui, const char *text) {
    if (ui->menu.building && ui->menu.row_count > 0)
        kit_copy_text(ui->menu.rows[ui->menu.row_count - 1].hint, KIT_TEXT_SIZE, kit_say(ui->canvas, text));
}

bool kit_button(kit_ui *ui, const char *label) {
    return sound_if(ui, uses(command_for(ui, add_row(ui, KIT_ROW_BUTTON, label, NULL))),
                    ui->theme.accept_sound);
}

bool kit_item(kit_ui *ui, const kit_sprite *icon, const char *label, const char *value, bool enabled) {
    kit_row *row = add_row(ui, KIT_ROW_ITEM, label, value);
    if (!row)
        return false;
    row->icon = icon;
    row->disabled = !enabled;
    return sound_if(ui, uses(command_for(ui, row)),
                    enabled ? ui->theme.accept_sound : ui->theme.back_sound) &&
           enabled;
}

bool kit_toggle(kit_ui *ui, const char *label, bool *value) {
    kit_row *row = add_row(ui, KIT_ROW_TOGGLE, label, NULL);
    if (!row)
        return false;
    bool changed = uses(command_for(ui, row)) || sideways(command_for(ui, row));
    *value ^= changed;
    row->number = *value;
    return sound_if(ui, changed, ui->theme.accept_sound);
}

bool kit_slider(kit_ui *ui, const char *label, int *percent) {
    kit_row *row = add_row(ui, KIT_ROW_SLIDER, label, NULL);
    if (!row)
        return false;
    kit_command_kind command = command_for(ui, row);
    int wanted = *percent + sideways(command) * SLIDER_STEP;
    ui->menu.sliding |= command == KIT_CLICK && mouse_along(ui, row) > -0.1f;
    if (ui->menu.sliding && (command == KIT_CLICK || command == KIT_POINT))
        wanted = scrap_round_to_int(mouse_along(ui, row) * 100 / SLIDER_STEP) * SLIDER_STEP;
    row->number = kit_clamp(wanted, 0, 100);
    bool changed = row->number != *percent;
    *percent = row->number;
    return sound_if(ui, changed, ui->theme.move_sound);
}

bool kit_choice(kit_ui *ui, const char *label, int *index, const char *const *options, int count) {
    kit_row *row = count > 0 ? add_row(ui, KIT_ROW_CHOICE, label, NULL) : NULL;
    if (!row)
        return false;
    kit_command_kind command = command_for(ui, row);
    int step = sideways(command) + uses(command);
    if (command == KIT_CLICK && fabsf(mouse_along(ui, row) - 0.1f) < 0.2f)
        step = -1;
    *index = kit_wrap(*index + step, count);
    kit_copy_text(row->values[0], sizeof row->values[0], kit_say(ui->canvas, options[*index]));
    return sound_if(ui, step != 0 && count > 1, ui->theme.move_sound);
}

static bool erase_last(char *text) {
    size_t length = strlen(text);
    if (length == 0)
        return false;
    do
        length--;
    while (length > 0 && (text[length] & 0xC0) == 0x80);
    text[length] = '\0';
    return true;
}

/* Up to the first control character, such as the line end of what was copied. */
static bool append(char *text, size_t capacity, const char *more) {
    size_t length = strlen(text), printable = 0;
    while ((unsigned char)more[printable] >= ' ')
        printable++;
    if (length < capacity)
        kit_copy_text(text + length, SDL_min(capacity - length, printable + 1), more);
    return strlen(text) != length;
}

static bool turn_last(char *text, size_t capacity, int direction) {
    static const char wheel[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ -_:.0123456789";
    const char *now = text[0] ? strchr(wheel, text[strlen(text) - 1]) : NULL;
    char next[2] = {wheel[now ? kit_wrap((int)(now - wheel) + direction, (int)strlen(wheel)) : 0]};
    erase_last(text);
    return append(text, capacity, next);
}

static bool edit(kit_ui *ui, char *text, size_t capacity) {
    const kit_command *command = &ui->menu.command;
    bool from_pad = kit_device_of(command->control) == KIT_PAD;
    switch (command->kind) {
    case KIT_TYPE:
        return append(text, capacity, command->text);
    case KIT_PASTE: {
        char *copied = SDL_GetClipboardText();
        bool changed = copied && append(text, capacity, copied);
        SDL_free(copied);
        return changed;
    }
    case KIT_ERASE:
        return erase_last(text);
    case KIT_GO_LEFT:
        return from_pad && erase_last(text);
    case KIT_GO_RIGHT:
        return from_pad && append(text, capacity, "a");
    case KIT_GO_UP:
    case KIT_GO_DOWN:
        if (from_pad)
            return turn_last(text, capacity, command->kind == KIT_GO_UP ? 1 : -1);
        ui->menu.editing = command->control != SDL_SCANCODE_UP && command->control != SDL_SCANCODE_DOWN;
        return false;
    case KIT_ACCEPT:
    case KIT_BACK:
    case KIT_ESCAPE:
    case KIT_START:
        ui->menu.editing = command->control == SDL_SCANCODE_SPACE;
        return false;
    default:
        return false;
    }
}

bool kit_text_entry(kit_ui *ui, const char *label, char *text, size_t capacity) {
    kit_row *row = add_row(ui, KIT_ROW_ENTRY, label, NULL);
    if (!row)
        return false;
    bool changed = false;
    if (kit_row_focused(ui) && ui->menu.editing)
        changed = edit(ui, text, capacity);
    else if (uses(command_for(ui, row)) && ui->menu.command.control != SDL_SCANCODE_SPACE)
        ui->menu.editing = sound_if(ui, true, ui->theme.accept_sound);
    /* The end of a long text is the part being typed. */
    const char *shown = text;
    while (strlen(shown) >= sizeof row->values[0])
        kit_next_character(&shown);
    kit_copy_text(row->values[0], sizeof row->values[0], shown);
    return sound_if(ui, changed, ui->theme.move_sound);
}

bool kit_binding_row(kit_ui *ui, const char *label, uint32_t action, kit_device device) {
    kit_menu *menu = &ui->menu;
    kit_row *row = add_row(ui, KIT_ROW_BINDING, label, NULL);
    if (!row)
        return false;
    kit_command_kind command = command_for(ui, row);
    bool changed = command == KIT_CAPTURED || command == KIT_ERASE;
    if (changed)
        kit_bind(ui->input, action, device, menu->slot,
                 command == KIT_CAPTURED ? menu->command.control : KIT_NO_CONTROL);
    if (changed || command == KIT_ESCAPE) {
        kit_menu_stop_editing(ui);
    } else if (!menu->editing) {
        if (command == KIT_POINT || command == KIT_CLICK)
            menu->slot = mouse_along(ui, row) >= 0.5f;
        menu->slot ^= sound_if(ui, sideways(command) != 0, ui->theme.move_sound);
        menu->editing = sound_if(ui, uses(command), ui->theme.accept_sound);
        if (menu->editing)
            kit_input_capture(ui->input, device);
    }
    for (int slot = 0; slot < KIT_SLOTS; slot++)
        kit_copy_text(row->values[slot], sizeof row->values[slot],
                      kit_say_control(ui->canvas, kit_control_label(ui->input, kit_binding(ui->input, action,
                                                                                           device, slot))));
    return sound_if(ui, changed, ui->theme.accept_sound);
}
