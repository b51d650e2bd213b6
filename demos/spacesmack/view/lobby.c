/* The four tags on the lounge's wall, which say who has joined and teach each player their controls. */
#include "view.h"

#include <math.h>

static void draw_vacancy(kit_app *app, kit_rect tag) {
    static const char *const names[] = {[KIT_SEAT_KEYS] = "lobby.keys",
                                        [KIT_SEAT_SECOND_KEYS] = "lobby.second_keys",
                                        [KIT_SEAT_PAD] = "lobby.pad"};
    uint32_t taken = 0;
    for (uint32_t seat = 0; seat < SMACK_SEATS; seat++)
        if (smack_seat_is(smack_sight_of(app), seat, SCRAP_SEAT_JOINED))
            taken |= 1u << smack_device_of(app, seat);
    float y = tag.y + 50;
    for (kit_seat_device device = KIT_SEAT_PAD; device >= KIT_SEAT_KEYS; device--) {
        if (device != KIT_SEAT_PAD && taken >> device & 1)
            continue;
        kit_prompt(app->ui, scrap_v2(tag.x + 11, y), KIT_LEFT,
                   kit_control_on(app->input, device, SMACK_DO_CONFIRM), names[device], 1);
        y += 15;
    }
}

static void draw_lesson(kit_app *app, uint32_t seat, kit_rect tag) {
    kit_seat_device device = smack_device_of(app, seat);
    bool is_ready = smack_seat_is(smack_sight_of(app), seat, SCRAP_SEAT_READY);
    const struct {
        uint32_t action;
        const char *key;
    } lines[] = {{SMACK_DO_PINCH, "action.pinch"},
                 {SMACK_DO_SMACK, "action.smack"},
                 {is_ready ? SMACK_DO_BACK : SMACK_DO_CONFIRM, is_ready ? "lobby.wait" : "lobby.get_ready"}};
    scrap_vec2 at = {tag.x + 11, tag.y + 50};
    kit_prompt(app->ui, at, KIT_LEFT, smack_move_keys(app, device).text, "lobby.move", 1);
    for (size_t i = 0; i < SCRAP_COUNT_OF(lines); i++) {
        at.y += 15;
        kit_prompt(app->ui, at, KIT_LEFT, kit_control_on(app->input, device, lines[i].action), lines[i].key,
                   1);
    }
}

static const char *status_of(kit_app *app, uint32_t seat) {
    const smack_sight *sight = smack_sight_of(app);
    if (smack_is_gone(app, seat))
        return "lobby.gone";
    if (!smack_seat_is(sight, seat, SCRAP_SEAT_JOINED))
        return smack_local_player(app, seat) == SMACK_NOBODY ? "lobby.empty" : "lobby.join";
    if (smack_seat_is(sight, seat, SCRAP_SEAT_BOT))
        return "lobby.bot";
    if (smack_device_of(app, seat) == KIT_SEAT_UNPLUGGED)
        return "Pad unplugged";
    return smack_seat_is(sight, seat, SCRAP_SEAT_READY) ? "lobby.ready" : "lobby.warming_up";
}

static void draw_tag(kit_app *app, uint32_t seat) {
    const smack_view *view = smack_view_of(app);
    bool has_joined = smack_seat_is(&view->sight, seat, SCRAP_SEAT_JOINED);
    bool is_bot = smack_seat_is(&view->sight, seat, SCRAP_SEAT_BOT);
    bool is_ready = is_bot || smack_seat_is(&view->sight, seat, SCRAP_SEAT_READY);
    bool teaches = has_joined ? smack_device_of(app, seat) != KIT_SEAT_EMPTY
                              : kit_is_played(app) && smack_local_player(app, seat) != SMACK_NOBODY;
    kit_rect tag = {25 + 149 * (float)seat, 48 + roundf(8 * view->bounce[seat]), 143, teaches ? 116 : 52};
    smack_thread(app, "yarn", scrap_v2(tag.x + 72, 36), scrap_v2(tag.x + 72, tag.y + 2), smack_color(seat));
    smack_label(app, tag, kit_mix(smack_color(seat), SMACK_INK, has_joined ? 0.66f : 0.88f));
    smack_face(app, "mitten", seat, scrap_v2(tag.x + 27, tag.y + 25),
               (kit_look){.frame = (int)(!has_joined ? SMACK_BLINKING
                                         : is_ready  ? SMACK_GLAD
                                                     : smack_idle_mood(app, seat)),
                          .tint = has_joined ? 0 : 0x807890FF});
    kit_text(app->canvas, scrap_v2(tag.x + 52, tag.y + 9),
             (kit_text_style){.color = smack_color(seat), .bold = true, .size = 1.5f}, smack_name(app, seat));
    smack_write(app, scrap_v2(tag.x + 52, tag.y + 29), (kit_text_style){0}, status_of(app, seat));
    if (is_ready)
        smack_stamp(app, is_bot ? "key" : "tick", scrap_v2(tag.x + 41, tag.y + 38), (kit_look){0});
    if (teaches && has_joined)
        draw_lesson(app, seat, tag);
    else if (teaches)
        draw_vacancy(app, tag);
}

static void draw_offers(kit_app *app) {
    static const struct {
        uint32_t action;
        const char *key;
    } offers[] = {{SMACK_DO_ADD_BOT, "action.add_bot"},
                  {SMACK_DO_REMOVE_BOT, "action.remove_bot"},
                  {SMACK_DO_BACK, "lobby.leave"}};
    for (uint32_t seat = 0; seat < SMACK_SEATS; seat++) {
        kit_seat_device device = smack_device_of(app, seat);
        if (device == KIT_SEAT_EMPTY || !smack_seat_is(smack_sight_of(app), seat, SCRAP_SEAT_JOINED))
            continue;
        for (size_t i = 0; i < SCRAP_COUNT_OF(offers); i++)
            kit_prompt(app->ui, scrap_v2(SMACK_MIDDLE + 130 * ((float)i - 1), 345), KIT_CENTER,
                       kit_control_on(app->input, device, offers[i].action), offers[i].key, 1);
        return;
    }
}

void smack_draw_lobby(kit_app *app) {
    const scrap_contest_status *party = &smack_sight_of(app)->party;
    for (uint32_t seat = 0; seat < SMACK_SEATS; seat++)
        draw_tag(app, seat);
    const char *key = party->seconds_left > 0 ? "lobby.starting"
                      : party->players        ? "lobby.practise"
                                              : "lobby.welcome";
    kit_text(app->canvas, scrap_v2(SMACK_MIDDLE, 9),
             kit_headline(app->ui, party->seconds_left > 0 ? SMACK_SUN : SMACK_CREAM, 1.5f),
             KIT_FILL(app->canvas, key, {"n", NULL, (int)ceilf(party->seconds_left)}).text);
    draw_offers(app);
}
