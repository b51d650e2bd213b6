/* After the bell: who won the round, the standings, and the party's winner. */
#include "view.h"

#include <math.h>

/* The seats with a flag, best first. Returns how many. */
static uint32_t ranked(const smack_sight *sight, uint32_t flag, uint32_t seats[SMACK_SEATS]) {
    uint32_t count = 0;
    for (uint32_t place = 0; place <= SMACK_SEATS; place++)
        for (uint32_t seat = 0; seat < SMACK_SEATS; seat++)
            if (smack_seat_is(sight, seat, flag) && sight->players[seat].seat.place == place)
                seats[count++] = seat;
    return count;
}

static kit_phrase names_of(const kit_app *app, const uint32_t *seats, uint32_t count) {
    kit_phrase names;
    kit_copy_text(names.text, sizeof names.text, count ? smack_name(app, seats[0]) : "");
    for (uint32_t i = 1; i < count; i++)
        names = KIT_FILL(app->canvas, i + 1 < count ? "list.more" : "list.last", {"list", names.text, 0},
                         {"name", smack_name(app, seats[i]), 0});
    return names;
}

void smack_draw_result(kit_app *app) {
    const smack_sight *sight = smack_sight_of(app);
    uint32_t seats[SMACK_SEATS], count = ranked(sight, SCRAP_SEAT_WON_ROUND, seats);
    const char *key = count == 0 ? "result.draw" : count == 1 ? "result.winner" : "result.winners";
    if (sight->room == SMACK_LEAK_PATROL)
        key = count ? "leak.won" : "leak.lost";
    else if (sight->room == SMACK_BRIDGE_BLITZ)
        key = count ? "bridge.won" : "bridge.lost";
    else if (sight->party.playing == 1)
        key = count ? "result.met" : "result.missed";
    smack_sign(app, "stop", scrap_v2(SMACK_MIDDLE, 120), sight->party.seconds);
    if (sight->party.seconds > 0.6f)
        smack_announce(app, 176, count == 1 ? smack_color(seats[0]) : SMACK_CREAM, 2,
                       KIT_FILL(app->canvas, key, {"name", names_of(app, seats, count).text, 0}).text);
}

/* A button on a thread for each point, with this round's sliding on one by one. */
static void draw_points(kit_app *app, uint32_t seat, float y, float spacing) {
    const smack_sight *sight = smack_sight_of(app);
    const scrap_contest_seat *standing = &sight->players[seat].seat;
    const float first = 252, end = 476;
    smack_thread(app, "yarn", scrap_v2(first - 10, y), scrap_v2(end + 6, y), smack_color(seat));
    uint32_t old = standing->points - standing->round_points, shown = 0;
    for (; shown < standing->points; shown++) {
        float slide = shown < old ? 1 : (sight->party.seconds - 0.12f * (float)(shown - old)) * 3;
        if (slide <= 0)
            break;
        smack_stamp(app, "bead",
                    scrap_v2(scrap_lerp(end, first + spacing * (float)shown, scrap_min(slide, 1)), y),
                    (kit_look){.tint = shown < old ? smack_color(seat) : 0});
    }
    kit_textf(app->canvas, scrap_v2(508, y - 12), kit_headline(app->ui, SMACK_CREAM, 2), "%u", shown);
    if (standing->round_points > 0)
        kit_textf(app->canvas, scrap_v2(536, y - 6), kit_headline(app->ui, SMACK_GREEN, 1), "+%u",
                  standing->round_points);
}

void smack_draw_standings(kit_app *app) {
    const smack_sight *sight = smack_sight_of(app);
    uint32_t seats[SMACK_SEATS], count = ranked(sight, SCRAP_SEAT_JOINED, seats);
    smack_write(app, scrap_v2(SMACK_MIDDLE, 6), kit_headline(app->ui, SMACK_SUN, 2), "standings.title");
    kit_panel(app->ui, (kit_rect){80, 46, 480, 34 + 44 * (float)count});
    kit_text(app->canvas, scrap_v2(SMACK_MIDDLE, 55),
             (kit_text_style){.color = SMACK_PINK, .align = KIT_CENTER}, smack_round_name(app).text);
    for (uint32_t row = 0; row < count; row++) {
        uint32_t seat = seats[row], place = sight->players[seat].seat.place;
        float y = 92 + 44 * (float)row;
        smack_stamp(app, "rosette", scrap_v2(108, y + 2),
                    (kit_look){.frame = kit_clamp((int)place - 1, 0, 3)});
        smack_face(app, "mitten", seat, scrap_v2(146, y),
                   (kit_look){.frame = (int)(smack_seat_is(sight, seat, SCRAP_SEAT_WON_ROUND)
                                                 ? SMACK_GLAD
                                                 : smack_idle_mood(app, seat))});
        kit_text(app->canvas, scrap_v2(170, y - 9),
                 (kit_text_style){.color = smack_color(seat), .bold = true, .size = 1.5f},
                 smack_name(app, seat));
        draw_points(app, seat, y, scrap_min(15, 220 / (float)(sight->players[seats[0]].seat.points + 1)));
    }
    if (sight->party.players == 1)
        smack_announce(app, 140, SMACK_CREAM, 1,
                       KIT_FILL(app->canvas, "standings.alone",
                                {"n", NULL, sight->players[seats[0]].seat.wins},
                                {"needed", NULL, sight->party.rounds / 2 + 1})
                           .text);
    smack_prompt_all(app, 345, SMACK_DO_CONFIRM, "standings.next");
}

static void draw_podium(kit_app *app, uint32_t seat, float x) {
    const smack_view *view = smack_view_of(app);
    const scrap_contest_seat *standing = &view->sight.players[seat].seat;
    bool has_won = standing->flags & SCRAP_SEAT_WINNER;
    float top = 238 + 19 * (float)standing->place, hop = has_won ? 10 * fabsf(sinf(view->seconds * 5)) : 0;
    smack_label(app, (kit_rect){x - 48, top - 14, 96, 355 - top},
                kit_mix(smack_color(seat), SMACK_INK, 0.55f));
    smack_face(app, "portrait", seat, scrap_v2(x, top - 52 - hop),
               (kit_look){.frame = has_won ? SMACK_GLAD : SMACK_SAD});
    if (has_won)
        smack_stamp(app, "crown", scrap_v2(x - 3, top - 94 - hop * 1.4f), (kit_look){.angle = 0.1f});
    kit_text(app->canvas, scrap_v2(x, top - 6), kit_headline(app->ui, SMACK_CREAM, 1), smack_name(app, seat));
    kit_text(app->canvas, scrap_v2(x, top + 7), (kit_text_style){.color = SMACK_CREAM, .align = KIT_CENTER},
             KIT_FILL(app->canvas, "winner.points", {"n", NULL, standing->points}).text);
}

void smack_draw_winner(kit_app *app) {
    static const int columns[SMACK_SEATS][SMACK_SEATS] = {{0}, {-1, 1}, {0, -2, 2}, {-1, 1, -3, 3}};
    const smack_sight *sight = smack_sight_of(app);
    uint32_t seats[SMACK_SEATS], count = ranked(sight, SCRAP_SEAT_JOINED, seats);
    for (uint32_t i = 0; i < count; i++)
        draw_podium(app, seats[i], SMACK_MIDDLE + 52 * (float)columns[count - 1][i]);
    count = ranked(sight, SCRAP_SEAT_WINNER, seats);
    if (count > 0)
        smack_sign(app, "winner", scrap_v2(SMACK_MIDDLE, 84), sight->party.seconds);
    else
        smack_announce(app, 76, SMACK_CREAM, 2, kit_say(app->canvas, "winner.game_over"));
    const char *key = count == 0 ? "winner.nobody" : count == 1 ? "winner.one" : "winner.several";
    kit_text(app->canvas, scrap_v2(SMACK_MIDDLE, 9),
             kit_headline(app->ui, count == 1 ? smack_color(seats[0]) : SMACK_CREAM, 1.5f),
             KIT_FILL(app->canvas, key, {"name", names_of(app, seats, count).text, 0}).text);
    smack_prompt_all(app, 345, SMACK_DO_CONFIRM, "winner.again");
}
