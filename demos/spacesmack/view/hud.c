/* What is written on the beams above and below the room, and the calls that start a round. */
#include "view.h"

#include <math.h>

#define FLOOR_LINE 345.0f

static kit_phrase tally_of(const kit_app *app, int32_t tally) {
    static const char *const keys[SMACK_MINIGAME_COUNT] = {[SMACK_BOMB_BRAWL] = "tally.bursts",
                                                           [SMACK_BRIDGE_BLITZ] = "tally.jobs",
                                                           [SMACK_LEAK_PATROL] = "tally.patches",
                                                           [SMACK_STAR_HAUL] = "tally.stars",
                                                           [SMACK_TOWER_TUMBLE] = "tally.height"};
    return KIT_FILL(app->canvas, keys[smack_sight_of(app)->room], {"n", NULL, tally});
}

static void draw_chip(kit_app *app, uint32_t seat) {
    const smack_view *view = smack_view_of(app);
    const smack_player *player = &view->sight.players[seat];
    float x = 6 + 110 * (float)seat + (seat >= 2 ? 192.0f : 0.0f);
    bool is_playing = smack_seat_is(&view->sight, seat, SCRAP_SEAT_PLAYING);
    smack_label(app, (kit_rect){x, 1, 106, 34},
                kit_mix(smack_color(seat), SMACK_INK, 0.72f - 0.4f * view->bounce[seat]));
    smack_face(app, "token", seat, scrap_v2(x + 17, 18),
               (kit_look){.frame = player->dazed ? SMACK_DAZED
                                   : is_playing  ? SMACK_CALM
                                                 : SMACK_BLINKING});
    kit_text(app->canvas, scrap_v2(x + 30, 6), (kit_text_style){.color = smack_color(seat), .bold = true},
             smack_name(app, seat));
    if (smack_seat_is(&view->sight, seat, SCRAP_SEAT_BOT) || smack_is_gone(app, seat))
        smack_stamp(app, "key", scrap_v2(x + 94, 13), (kit_look){0});
    smack_write(app, scrap_v2(x + 30, 18), (kit_text_style){0},
                is_playing ? tally_of(app, player->tally).text : "hud.resting");
}

static void draw_meter(kit_app *app, const char *key) {
    const smack_view *view = smack_view_of(app);
    bool flashes = view->sight.gauge < 0.25f && sinf(view->seconds * 14) > 0;
    smack_write(app, scrap_v2(272, 19), (kit_text_style){.align = KIT_RIGHT, .outline = SMACK_INK}, key);
    smack_gauge(app, (kit_rect){276, 19, 130, 12}, view->sight.gauge,
                flashes ? KIT_WHITE : kit_mix(SMACK_RED, SMACK_SUN, view->sight.gauge * 2 - 0.4f));
}

static void draw_middle(kit_app *app) {
    const smack_sight *sight = smack_sight_of(app);
    int left = (int)ceilf(sight->party.seconds_left);
    bool is_timed = sight->party.phase == SCRAP_CONTEST_PLAY && left > 0;
    kit_text_style clock = kit_headline(app->ui, left <= 5 ? SMACK_RED : SMACK_CREAM, 1.5f);
    if (sight->room == SMACK_BRIDGE_BLITZ) {
        smack_thread(app, "dashes", scrap_v2(240, 13), scrap_v2(400, 13), SMACK_LINEN);
        smack_stamp(app, "sequin", scrap_v2(402, 10), (kit_look){.tint = SMACK_SUN});
        smack_animate(app, "shuttle", scrap_v2(scrap_lerp(248, 388, sight->progress), 9),
                      (kit_look){.scale = 0.7f});
        draw_meter(app, "hud.speed");
    } else if (sight->room == SMACK_LEAK_PATROL) {
        if (is_timed)
            kit_textf(app->canvas, scrap_v2(SMACK_MIDDLE, 0.5f), clock, "%d", left);
        draw_meter(app, "hud.air");
    } else {
        smack_write(app, scrap_v2(SMACK_MIDDLE, 3), kit_headline(app->ui, SMACK_SUN, 1),
                    sight->goal > 0
                        ? KIT_FILL(app->canvas, "hud.goal", {"goal", tally_of(app, sight->goal).text, 0}).text
                        : smack_minigame_title(sight->room));
        if (sight->room == SMACK_BOMB_BRAWL)
            smack_gauge(app, (kit_rect){260, 19, 120, 10}, 1 - sight->progress, SMACK_PINK);
        else if (is_timed)
            kit_textf(app->canvas, scrap_v2(SMACK_MIDDLE, 16), clock, "%d", left);
    }
}

static void draw_floor(kit_app *app) {
    static const char *const tasks[SMACK_TASK_COUNT] = {[SMACK_TASK_BUTTON] = "task.button",
                                                        [SMACK_TASK_LEVER] = "task.lever",
                                                        [SMACK_TASK_SCANNERS] = "task.scanners",
                                                        [SMACK_TASK_FUEL] = "task.fuel",
                                                        [SMACK_TASK_STOWAWAY] = "task.stowaway"};
    const smack_sight *sight = smack_sight_of(app);
    bool has_task = sight->room == SMACK_BRIDGE_BLITZ && sight->task < SMACK_TASK_COUNT;
    if (has_task && sight->party.phase == SCRAP_CONTEST_PLAY)
        smack_write(app, scrap_v2(SMACK_MIDDLE, FLOOR_LINE - 3.5f), kit_headline(app->ui, SMACK_SUN, 1.5f),
                    tasks[sight->task]);
    else if (sight->room == SMACK_BOMB_BRAWL || fmodf(sight->party.seconds, 12) > 6)
        smack_prompt_all(app, FLOOR_LINE, SMACK_DO_SMACK, "action.smack");
    else
        smack_prompt_all(app, FLOOR_LINE, SMACK_DO_PINCH, "action.pinch");
}

void smack_draw_hud(kit_app *app) {
    const smack_sight *sight = smack_sight_of(app);
    for (uint32_t seat = 0; seat < SMACK_SEATS; seat++)
        if (smack_seat_is(sight, seat, SCRAP_SEAT_JOINED))
            draw_chip(app, seat);
    draw_middle(app);
    draw_floor(app);
    if (sight->party.phase == SCRAP_CONTEST_COUNTDOWN) {
        float beat = fmodf(sight->party.seconds, 1);
        smack_stamp(app, "gold_button", scrap_v2(SMACK_MIDDLE, 120),
                    (kit_look){.angle = beat, .scale = 2 - 0.4f * beat});
        kit_fill_circle(app->canvas, scrap_v2(SMACK_MIDDLE, 120), 20, SMACK_INK);
        kit_textf(app->canvas, scrap_v2(SMACK_MIDDLE, 103), kit_headline(app->ui, SMACK_CREAM, 3), "%d",
                  kit_max((int)ceilf(sight->party.seconds_left), 1));
    } else if (sight->party.phase == SCRAP_CONTEST_PLAY && sight->party.seconds < 0.6f) {
        smack_sign(app, "go", scrap_v2(SMACK_MIDDLE, 120), sight->party.seconds);
    }
}
