/* Which controls give which action, and how settings.ini keeps that. */
#include "kit/input/state.h"

#include <stdio.h>

static const char *const sections[KIT_DEVICE_COUNT] = {"keys", "pad", "second_keys"};

static kit_device device_count(const kit_input *input) {
    return input->second_keys ? KIT_DEVICE_COUNT : KIT_SECOND_KEYS;
}

static kit_control mirrored(const kit_input *input, kit_control control) {
    return input->mirrors_pads ? kit_opposite_control(control) : control;
}

void kit_mirror_pads(kit_input *input, bool mirrors) {
    input->mirrors_pads = mirrors;
    kit_input_refresh(input);
}

kit_control kit_binding(const kit_input *input, uint32_t action, kit_device device, int slot) {
    return mirrored(input, input->bindings[action][device][slot]);
}

void kit_bind(kit_input *input, uint32_t action, kit_device device, int slot, kit_control control) {
    control = mirrored(input, control);
    kit_control old = input->bindings[action][device][slot];
    for (uint32_t other = 0; control && other < input->action_count; other++)
        for (kit_device on = 0; on < device_count(input); on++)
            for (int i = 0; i < KIT_SLOTS; i++)
                if (input->bindings[other][on][i] == control)
                    input->bindings[other][on][i] = old;
    input->bindings[action][device][slot] = control;
}

void kit_reset_bindings(kit_input *input, kit_device device) {
    for (uint32_t i = 0; i < input->action_count; i++) {
        const char *names = device == KIT_PAD ? input->actions[i].pad : input->actions[i].keys;
        if (device == KIT_SECOND_KEYS)
            names = input->second_keys ? input->second_keys[i] : NULL;
        if (!kit_parse_controls(names, device, input->bindings[i][device]))
            kit_warn("the action %s has \"%s\", which is not one or two controls", input->actions[i].name,
                     names);
    }
}

void kit_input_read_layout(kit_input *input) {
    for (kit_control key = 1; key < SDL_NUM_SCANCODES; key++) {
        SDL_Keycode code = SDL_GetKeyFromScancode((SDL_Scancode)key);
        /* Beyond Latin, the font has no letters, and keyboards show the Latin ones too. */
        bool printable = code > ' ' && code <= 0xFF && code != SDLK_DELETE;
        kit_copy_text(input->key_labels[key], sizeof input->key_labels[key],
                      key == SDL_SCANCODE_RETURN ? "Enter"
                      : printable                ? SDL_GetKeyName(code)
                                                 : kit_control_spelling(key));
    }
}

const char *kit_control_label(const kit_input *input, kit_control control) {
    if (!control)
        return "—";
    return control < SDL_NUM_SCANCODES ? input->key_labels[control] : kit_control_spelling(control);
}

const char *kit_control_on(const kit_input *input, kit_seat_device device, uint32_t action) {
    if (action >= input->action_count)
        return "";
    kit_device keys = device == KIT_SEAT_SECOND_KEYS ? KIT_SECOND_KEYS : KIT_KEYS;
    const kit_control *slots = input->bindings[action][device >= KIT_SEAT_PAD ? KIT_PAD : keys];
    return kit_control_label(input, mirrored(input, slots[0] ? slots[0] : slots[1]));
}

const char *kit_control_name(const kit_input *input, uint32_t seat, uint32_t action) {
    return kit_control_on(input, kit_uses_pad(input, seat) ? KIT_SEAT_PAD : kit_device_at(input, seat),
                          action);
}

void kit_load_bindings(kit_input *input, scrap_settings *settings) {
    for (kit_device device = 0; device < device_count(input); device++) {
        for (uint32_t i = 0; i < input->action_count; i++) {
            const char *names = scrap_settings_text(settings, sections[device], input->actions[i].name, NULL);
            if (names && !kit_parse_controls(names, device, input->bindings[i][device]))
                scrap_settings_report(settings, sections[device], input->actions[i].name,
                                      device == KIT_PAD
                                          ? "it must be one or two pad controls, such as RT, D-pad up"
                                          : "it must be one or two keys, such as W, Right click");
        }
    }
}

void kit_store_bindings(const kit_input *input, scrap_settings *settings) {
    for (kit_device device = 0; device < device_count(input); device++) {
        for (uint32_t i = 0; i < input->action_count; i++) {
            const kit_control *slots = input->bindings[i][device];
            const char *stored =
                scrap_settings_text(settings, sections[device], input->actions[i].name, NULL);
            kit_control same[KIT_SLOTS];
            if (stored && kit_parse_controls(stored, device, same) && same[0] == slots[0] &&
                same[1] == slots[1])
                continue;
            char names[96];
            snprintf(names, sizeof names, "%s%s%s", kit_control_spelling(slots[0]),
                     slots[0] && slots[1] ? ", " : "", kit_control_spelling(slots[1]));
            scrap_settings_set_text(settings, sections[device], input->actions[i].name, names);
        }
    }
}
