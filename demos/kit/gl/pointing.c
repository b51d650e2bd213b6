/* Hands reach the menus as the mouse and key events that would do the same. */
#include "kit/gl/pointing.h"

#include "kit/input/devices.h"

#include <scrapcore/rig.h>

#include <math.h>

#define SHEET_DISTANCE 1.5f
#define HUD_WIDTH 2.0f
#define MENU_WIDTH 2.4f
#define TREMOR 1.5f /* Logical pixels. A hand at rest must not take the focus from the stick. */

static const SDL_Scancode keys[] = {SDL_SCANCODE_UP,    SDL_SCANCODE_DOWN,   SDL_SCANCODE_LEFT,
                                    SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE};
enum {
    ESCAPE_BIT = 1 << 5,
    TRIGGER_BIT = 1 << 6
};

static void tap(kit_input *input, SDL_Scancode code) {
    kit_input_event(input, &(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.scancode = code}});
    kit_input_event(input, &(SDL_Event){.key = {.type = SDL_KEYUP, .keysym.scancode = code}});
}

static uint32_t read_controls(const kit_tracking *tracking, int side, uint32_t before) {
    uint32_t held = tracking->hands[side].trigger > (before & TRIGGER_BIT ? 0.4f : 0.6f) ? TRIGGER_BIT : 0;
    for (const kit_hand *hand = tracking->hands; hand < tracking->hands + KIT_SIDES; hand++) {
        const float amounts[] = {hand->stick.y, -hand->stick.y, -hand->stick.x,
                                 hand->stick.x, hand->button,   hand->menu};
        for (uint32_t i = 0; i < SCRAP_COUNT_OF(keys); i++)
            held |= amounts[i] > (before >> i & 1 ? 0.4f : 0.75f) ? 1u << i : 0;
    }
    return held;
}

static void place_sheet(kit_pointing *pointing, scrap_transform head, bool in_menu, float passed) {
    if (in_menu && pointing->in_menu)
        return;
    scrap_quat facing = scrap_quat_from_euler(scrap_quat_heading(head.rotation), 0, 0);
    if (!in_menu) {
        scrap_vec3 ahead = scrap_quat_apply(head.rotation, scrap_v3(0, 0, -1));
        facing =
            scrap_quat_from_euler(scrap_quat_heading(head.rotation), asinf(scrap_clamp(ahead.y, -1, 1)), 0);
        if (pointing->sheet.width > 0)
            facing = scrap_quat_slerp(pointing->sheet.pose.rotation, facing, scrap_clamp(passed * 6, 0, 1));
    }
    scrap_vec3 away = scrap_quat_apply(facing, scrap_v3(0, 0, -SHEET_DISTANCE));
    pointing->sheet =
        (kit_sheet){{scrap_vec3_add(head.position, away), facing}, in_menu ? MENU_WIDTH : HUD_WIDTH};
}

static void point(kit_pointing *pointing, kit_input *input, const kit_hand *hand, uint32_t changed) {
    bool hits = pointing->in_menu && hand->tracked &&
                kit_sheet_hit(pointing->sheet, hand->pose, &pointing->at, &pointing->distance);
    if (!hits)
        pointing->distance = 0;
    Sint32 x = (Sint32)(pointing->at.x * KIT_SCALE), y = (Sint32)(pointing->at.y * KIT_SCALE);
    if (hits && scrap_vec2_distance(pointing->at, pointing->sent) > TREMOR) {
        pointing->sent = pointing->at;
        kit_input_event(input, &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y, .xrel = 1}});
    }
    bool down = pointing->held & TRIGGER_BIT;
    if (changed & TRIGGER_BIT && (hits || !down))
        kit_input_event(input, &(SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                                       .button = SDL_BUTTON_LEFT,
                                                       .x = x,
                                                       .y = y}});
}

void kit_pointing_update(kit_pointing *pointing, kit_app *app, const kit_tracking *tracking, int side) {
    bool in_menu = kit_menu_is_open(app->ui);
    if (tracking->visible) {
        place_sheet(pointing, tracking->head, in_menu, app->seconds - pointing->seconds);
        pointing->in_menu = in_menu;
    }
    pointing->seconds = app->seconds;
    uint32_t held = read_controls(tracking, side, pointing->held), changed = held ^ pointing->held;
    pointing->held = held;
    point(pointing, app->input, &tracking->hands[side], changed);
    uint32_t pressed = changed & held & (in_menu ? UINT32_MAX : ESCAPE_BIT);
    if (pointing->was_focused && !tracking->focused && app->run && !in_menu)
        pressed |= ESCAPE_BIT;
    pointing->was_focused = tracking->focused;
    for (uint32_t i = 0; i < SCRAP_COUNT_OF(keys); i++)
        if (pressed >> i & 1)
            tap(app->input, keys[i]);
}
