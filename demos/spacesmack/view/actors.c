/* What moves: the mittens and the loose things. */
#include "view.h"

#include <math.h>

enum {
    YARN_POINTS = 13
};

/* Each sprite's half width in metres. One with `variants` shows a frame by the thing's number. */
static const struct {
    const char *sprite;
    float half_width;
    bool has_variants, stays_upright;
} looks[SMACK_THING_KINDS] = {
    [SMACK_BALL] = {"ball", 0.45f, false, false},     [SMACK_CRATE] = {"crate", 0.45f, true, false},
    [SMACK_PLANK] = {"plank", 0.7f, true, false},     [SMACK_STAR] = {"star", 0.4f, true, false},
    [SMACK_GOLD] = {"gold_star", 0.55f, false, true}, [SMACK_JUNK] = {"junk", 0.4f, false, false},
    [SMACK_BOMB] = {"bomb", 0.55f, false, true},      [SMACK_CORK] = {"patch", 0.35f, true, false},
    [SMACK_FUEL] = {"fuel", 0.3f, false, false},      [SMACK_STOWAWAY] = {"stowaway", 0.45f, false, true},
    [SMACK_KNOB] = {"knob", 0.35f, false, true},
};

static scrap_vec2 between_ticks(const kit_app *app, scrap_vec2 previous, scrap_vec2 latest) {
    return kit_to_screen(app->canvas, scrap_vec2_lerp(previous, latest, smack_view_of(app)->alpha));
}

/* Its one hand comes up to twelve as it bursts. */
static void draw_bomb(kit_app *app, const smack_thing *thing, scrap_vec2 at, kit_look look) {
    float panic = scrap_clamp(1 - thing->fuse / 3, 0, 1), time = smack_view_of(app)->seconds;
    smack_stamp(
        app, "glow", at,
        (kit_look){.scale = 1.2f + panic, .tint = kit_mix(0xFFFFFF50, 0xFF4030FF, panic), .additive = true});
    look.angle = 0.3f * panic * sinf(time * 40);
    look.frame = (int)(time * (2 + 20 * (float)(panic > 0)));
    smack_stamp(app, "bomb", at, look);
    float turn = SCRAP_TAU * thing->fuse / 12;
    kit_draw_line(app->canvas, at, scrap_v2(at.x - 10.5f * sinf(turn), at.y - 10.5f * cosf(turn)), 2,
                  SMACK_RED);
    kit_fill_circle(app->canvas, at, 2, SMACK_INK);
    if (panic > 0)
        kit_textf(app->canvas, scrap_v2(at.x, at.y - 44), kit_headline(app->ui, SMACK_CREAM, 1.5f), "%d",
                  (int)ceilf(thing->fuse));
}

static void draw_thing(kit_app *app, const smack_thing *thing) {
    const smack_view *view = smack_view_of(app);
    scrap_vec2 at = between_ticks(app, thing->previous.position, thing->pose.position);
    scrap_rot from = thing->previous.rotation, to = thing->pose.rotation;
    kit_look look = {.scale = thing->half.x / looks[thing->kind].half_width,
                     .frame = looks[thing->kind].has_variants ? (int)(thing->number % 4) : 0};
    if (view->sight.party.phase == SCRAP_CONTEST_PLAY)
        look.scale *= scrap_min(((float)thing->age + view->alpha + 2) / 8, 1);
    if (!looks[thing->kind].stays_upright)
        look.angle = atan2f(scrap_lerp(from.s, to.s, view->alpha), scrap_lerp(from.c, to.c, view->alpha));
    if (thing->kind == SMACK_BOMB) {
        draw_bomb(app, thing, at, look);
        return;
    }
    if (thing->holder < SMACK_SEATS || thing->wanted)
        smack_stamp(
            app, "glow", at,
            (kit_look){.scale = 1.3f, .tint = kit_fade(smack_color(thing->holder), 0.7f), .additive = true});
    smack_animate(app, looks[thing->kind].sprite, at, look);
    if (thing->wanted && thing->holder == SMACK_NOBODY)
        smack_stamp(app, "arrow", scrap_v2(at.x, at.y - 36 + 3 * sinf(view->seconds * 8)),
                    (kit_look){.angle = -SCRAP_PI / 2, .tint = SMACK_SUN});
}

void smack_draw_things(kit_app *app) {
    const smack_sight *sight = smack_sight_of(app);
    for (uint32_t i = 0; i < sight->thing_count; i++)
        draw_thing(app, &sight->things[i]);
}

void smack_draw_yarn(kit_app *app, scrap_vec2 from, scrap_vec2 to, float slack, kit_color color) {
    scrap_vec2 points[YARN_POINTS];
    for (int i = 0; i < YARN_POINTS; i++) {
        float along = (float)i / (YARN_POINTS - 1), hang = 4 * along * (1 - along);
        points[i] = scrap_vec2_lerp(from, to, along);
        points[i].y += slack * hang;
        points[i].x += 0.15f * slack * hang * sinf(smack_view_of(app)->seconds * 3 + from.x / 20);
    }
    kit_draw_strip(app->canvas, kit_sprite_named(app->canvas, "yarn"), points, YARN_POINTS, 0,
                   (kit_look){.scale = 1.0f / KIT_SCALE, .tint = color});
}

static smack_mood mood_of(const kit_app *app, uint32_t seat) {
    const smack_sight *sight = smack_sight_of(app);
    const smack_player *player = &sight->players[seat];
    if (player->dazed || player->smacking || player->holding)
        return player->dazed ? SMACK_DAZED : player->smacking ? SMACK_SMACKING : SMACK_HOLDING;
    if (sight->party.phase == SCRAP_CONTEST_RESULT)
        return smack_seat_is(sight, seat, SCRAP_SEAT_WON_ROUND) ? SMACK_GLAD : SMACK_SAD;
    return smack_seat_is(sight, seat, SCRAP_SEAT_WINNER) ? SMACK_GLAD : smack_idle_mood(app, seat);
}

/* It leans into its motion. */
static kit_look look_of(const kit_app *app, uint32_t seat, uint32_t hand) {
    const smack_player *player = &smack_sight_of(app)->players[seat];
    scrap_vec2 velocity = scrap_vec2_limit(player->velocity[hand], 12);
    kit_look look = {.frame = (int)mood_of(app, seat), .mirror = hand == 1, .angle = -0.04f * velocity.x};
    if (player->smacking) {
        look.angle = -0.9f * player->swing.x;
        look.scale = 1.25f;
    } else if (player->dazed) {
        look.angle = 0.5f * sinf(smack_view_of(app)->seconds * 16 + (float)hand);
    } else if (player->holding) {
        look.angle += hand ? 0.25f : -0.25f;
    }
    return look;
}

static void draw_marks(kit_app *app, uint32_t seat, scrap_vec2 middle) {
    const smack_view *view = smack_view_of(app);
    const smack_player *player = &view->sight.players[seat];
    for (int i = 0; player->dazed && i < 3; i++) {
        float turn = view->seconds * 7 + (float)i * SCRAP_TAU / 3;
        smack_stamp(app, "sequin", scrap_v2(middle.x + 18 * cosf(turn), middle.y - 24 + 4 * sinf(turn)),
                    (kit_look){.tint = SMACK_SUN});
    }
    if (player->recharge < 1 && !player->dazed)
        smack_gauge(app, (kit_rect){middle.x - 10, middle.y + 22, 20, 5}, player->recharge,
                    smack_color(seat));
    uint32_t phase = view->sight.party.phase;
    if (phase == SCRAP_CONTEST_COUNTDOWN || (phase == SCRAP_CONTEST_PLAY && view->sight.party.seconds < 1))
        kit_text(app->canvas, scrap_v2(middle.x, middle.y - 34), kit_headline(app->ui, smack_color(seat), 1),
                 smack_name(app, seat));
}

static void draw_player(kit_app *app, uint32_t seat) {
    const smack_player *player = &smack_sight_of(app)->players[seat];
    scrap_vec2 at[2], cuffs[2];
    kit_look look[2];
    for (uint32_t hand = 0; hand < 2; hand++) {
        uint32_t shown = hand < player->hand_count ? hand : 0;
        at[hand] = between_ticks(app, player->previous[shown], player->hands[shown]);
        look[hand] = look_of(app, seat, shown);
        cuffs[hand] =
            scrap_v2(at[hand].x + 17 * sinf(look[hand].angle), at[hand].y + 17 * cosf(look[hand].angle));
    }
    /* The yarn comes taut as the hands near the limit of their spread. */
    if (player->hand_count == 2)
        smack_draw_yarn(app, cuffs[0], cuffs[1], scrap_max(26 - 0.22f * scrap_vec2_distance(at[0], at[1]), 1),
                        smack_color(seat));
    for (uint32_t hand = 0; hand < 2 && hand < player->hand_count; hand++)
        smack_face(app, "mitten", seat, at[hand], look[hand]);
    draw_marks(app, seat, scrap_vec2_lerp(at[0], at[1], 0.5f));
}

void smack_draw_mittens(kit_app *app) {
    for (uint32_t seat = SMACK_SEATS; seat-- > 0;)
        if (smack_sight_of(app)->players[seat].hand_count > 0)
            draw_player(app, seat);
}
