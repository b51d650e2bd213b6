/* The instructions before a minigame. */
#include "view.h"

#include <math.h>

enum {
    STEPS = 3
};

static const struct card {
    const char *title, *aim;
    struct {
        const char *sprite, *text;
    } steps[STEPS];
} cards[SMACK_MINIGAME_COUNT] = {
    [SMACK_BOMB_BRAWL] = {"bomb.title",
                          "bomb.aim",
                          {{"bomb", "bomb.1"}, {"pow", "bomb.2"}, {"cat", "bomb.3"}}},
    [SMACK_BRIDGE_BLITZ] = {"bridge.title",
                            "bridge.aim",
                            {{"push_button", "bridge.1"}, {"fuel", "bridge.2"}, {"shuttle", "bridge.3"}}},
    [SMACK_LEAK_PATROL] = {"leak.title",
                           "leak.aim",
                           {{"meteor", "leak.1"}, {"hole", "leak.2"}, {"seal", "leak.3"}}},
    [SMACK_STAR_HAUL] = {"haul.title",
                         "haul.aim",
                         {{"star", "haul.1"}, {"gold_star", "haul.2"}, {"junk", "haul.3"}}},
    [SMACK_TOWER_TUMBLE] = {"tower.title",
                            "tower.aim",
                            {{"crate", "tower.1"}, {"plank", "tower.2"}, {"pow", "tower.3"}}},
};

const char *smack_minigame_title(uint32_t minigame) {
    return cards[minigame].title;
}

kit_phrase smack_round_name(const kit_app *app) {
    const scrap_contest_status *party = &smack_sight_of(app)->party;
    return KIT_FILL(app->canvas, party->round > party->rounds ? "round.tie_break" : "round.number",
                    {"n", NULL, party->round}, {"total", NULL, party->rounds});
}

static void draw_step(kit_app *app, const char *name, const char *text, scrap_vec2 at) {
    const kit_sprite *sprite = kit_sprite_named(app->canvas, name);
    float time = smack_view_of(app)->seconds;
    smack_label(app, (kit_rect){at.x - 72, at.y, 144, 122}, 0x584068FF);
    /* The burst is shown at its fullest, not played. */
    bool plays = sprite && sprite->frames_per_second < 20;
    (plays ? smack_animate : smack_stamp)(app, name, scrap_v2(at.x, at.y + 38 + 2 * sinf(time * 3 + at.x)),
                                          (kit_look){.frame = plays ? 0 : 1});
    smack_write(app, scrap_v2(at.x, at.y + 76), (kit_text_style){.align = KIT_CENTER, .wrap = 124}, text);
}

static void draw_readiness(kit_app *app, float y) {
    const smack_sight *sight = smack_sight_of(app);
    float x = SMACK_MIDDLE - 26 * ((float)sight->party.players - 1);
    for (uint32_t seat = 0; seat < SMACK_SEATS; seat++) {
        if (!smack_seat_is(sight, seat, SCRAP_SEAT_JOINED))
            continue;
        bool is_ready = smack_seat_is(sight, seat, SCRAP_SEAT_READY | SCRAP_SEAT_BOT);
        smack_face(app, "mitten", seat, scrap_v2(x, y),
                   (kit_look){.frame = (int)(is_ready ? SMACK_GLAD : smack_idle_mood(app, seat)),
                              .tint = smack_seat_is(sight, seat, SCRAP_SEAT_PLAYING) ? 0 : 0x80789080});
        if (is_ready)
            smack_stamp(app, "tick", scrap_v2(x + 14, y + 13), (kit_look){0});
        x += 52;
    }
}

void smack_draw_card(kit_app *app) {
    const smack_sight *sight = smack_sight_of(app);
    const struct card *card = &cards[sight->room];
    float top = 34 - roundf(60 * expf(-14 * sight->party.seconds));
    kit_fill(app->canvas, KIT_SCREEN, kit_fade(SMACK_INK, 0.45f));
    kit_panel(app->ui, (kit_rect){80, top, 480, 292});
    kit_text(app->canvas, scrap_v2(SMACK_MIDDLE, top + 11),
             (kit_text_style){.color = SMACK_PINK, .align = KIT_CENTER}, smack_round_name(app).text);
    smack_write(app, scrap_v2(SMACK_MIDDLE, top + 25), kit_headline(app->ui, SMACK_SUN, 2.5f), card->title);
    smack_write(app, scrap_v2(SMACK_MIDDLE, top + 59), kit_headline(app->ui, SMACK_CREAM, 1),
                sight->goal > 0 ? "card.alone" : card->aim);
    for (int i = 0; i < STEPS; i++)
        draw_step(app, card->steps[i].sprite, card->steps[i].text,
                  scrap_v2(SMACK_MIDDLE + 150 * (float)(i - 1), top + 79));
    draw_readiness(app, top + 228);
    smack_prompt_all(app, top + 256, SMACK_DO_CONFIRM, "lobby.get_ready");
    smack_gauge(app, (kit_rect){220, top + 274, 200, 6},
                sight->party.seconds_left / scrap_max(sight->party.seconds + sight->party.seconds_left, 1),
                SMACK_PINK);
}
