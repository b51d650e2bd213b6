#include "kit/input/controls.h"

#include "kit/common.h"

#include <string.h>

/* From KIT_FIRST_MOUSE_BUTTON on. */
static const char *const spellings[KIT_CONTROL_COUNT - KIT_FIRST_MOUSE_BUTTON] = {"Left click",
                                                                                  "Middle click",
                                                                                  "Right click",
                                                                                  "Mouse 4",
                                                                                  "Mouse 5",
                                                                                  "Wheel up",
                                                                                  "Wheel down",
                                                                                  "A",
                                                                                  "B",
                                                                                  "X",
                                                                                  "Y",
                                                                                  "Back",
                                                                                  "",
                                                                                  "",
                                                                                  "Left stick press",
                                                                                  "Right stick press",
                                                                                  "LB",
                                                                                  "RB",
                                                                                  "D-pad up",
                                                                                  "D-pad down",
                                                                                  "D-pad left",
                                                                                  "D-pad right",
                                                                                  "Left stick left",
                                                                                  "Left stick right",
                                                                                  "Left stick up",
                                                                                  "Left stick down",
                                                                                  "Right stick left",
                                                                                  "Right stick right",
                                                                                  "Right stick up",
                                                                                  "Right stick down",
                                                                                  "",
                                                                                  "LT",
                                                                                  "",
                                                                                  "RT"};

kit_control kit_opposite_control(kit_control control) {
    static const struct {
        kit_control left, right, count;
    } pairs[] = {
        {KIT_FIRST_PAD_BUTTON + SDL_CONTROLLER_BUTTON_LEFTSTICK,
         KIT_FIRST_PAD_BUTTON + SDL_CONTROLLER_BUTTON_RIGHTSTICK, 1},
        {KIT_FIRST_PAD_BUTTON + SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
         KIT_FIRST_PAD_BUTTON + SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, 1},
        {KIT_FIRST_PAD_AXIS + 2 * SDL_CONTROLLER_AXIS_LEFTX,
         KIT_FIRST_PAD_AXIS + 2 * SDL_CONTROLLER_AXIS_RIGHTX, 4},
        {KIT_FIRST_PAD_AXIS + 2 * SDL_CONTROLLER_AXIS_TRIGGERLEFT,
         KIT_FIRST_PAD_AXIS + 2 * SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 2},
    };
    for (size_t i = 0; i < SDL_arraysize(pairs); i++) {
        if (control >= pairs[i].left && control < pairs[i].left + pairs[i].count)
            return control - pairs[i].left + pairs[i].right;
        if (control >= pairs[i].right && control < pairs[i].right + pairs[i].count)
            return control - pairs[i].right + pairs[i].left;
    }
    return control;
}

const char *kit_control_spelling(kit_control control) {
    switch (control) {
    case SDL_SCANCODE_ESCAPE:
    case SDL_SCANCODE_F3:
    case SDL_SCANCODE_F11:
        return "";
    case SDL_SCANCODE_COMMA:
        return "Comma";
    case SDL_SCANCODE_KP_COMMA:
        return "Keypad Comma";
    case SDL_SCANCODE_RETURN2:
        return "Return 2";
    case SDL_SCANCODE_SEMICOLON:
        return "Semicolon";
    default:
        return control < KIT_FIRST_MOUSE_BUTTON ? SDL_GetScancodeName((SDL_Scancode)control)
                                                : spellings[control - KIT_FIRST_MOUSE_BUTTON];
    }
}

static kit_control control_spelled(const char *name, size_t length, kit_device device) {
    if (device != KIT_PAD && length == strlen("Enter") && SDL_strncasecmp(name, "Enter", length) == 0)
        return SDL_SCANCODE_RETURN;
    for (kit_control control = 1; control < KIT_CONTROL_COUNT; control++) {
        const char *spelling = kit_control_spelling(control);
        if (kit_is_on(device, control) && strlen(spelling) == length &&
            SDL_strncasecmp(spelling, name, length) == 0)
            return control;
    }
    return KIT_NO_CONTROL;
}

bool kit_parse_controls(const char *text, kit_device device, kit_control slots[KIT_SLOTS]) {
    kit_control found[KIT_SLOTS] = {0};
    for (int count = 0; text && *(text += strspn(text, " \t,")); count++) {
        size_t length = strcspn(text, ",");
        while (text[length - 1] == ' ' || text[length - 1] == '\t')
            length--;
        kit_control control = control_spelled(text, length, device);
        if (count == KIT_SLOTS || !control)
            return false;
        found[count] = control;
        text += length;
    }
    memcpy(slots, found, sizeof found);
    return true;
}
