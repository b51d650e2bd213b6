/* The random events. All of it follows from the run's state, so nothing can outlast its event. */
#include "scene.h"

static void draw_passers(const view_stage *stage) {
    sling_decor passers[SLING_MAX_PASSERS];
    uint32_t count = sling_event_passers(stage->game, stage->camera.position, stage->alpha, passers);
    for (uint32_t i = 0; i < count; i++) {
        const sling_decor *passer = &passers[i];
        kit_look look = {.frame = (int)(passer->variant % 8),
                         .scale = passer->scale,
                         .tint = kit_fade(KIT_WHITE, passer->opacity)};
        if (passer->kind == SLING_DECOR_WHALE) {
            /* It swims to the left with its back up. */
            look.mirror = true;
            float tilt = scrap_wrap_angle(2 * passer->angle) / 2;
            view_glow(stage, passer->position, 9 * passer->scale, 0x2F5FBFFF, 0.4f * passer->opacity);
            view_put(stage, "whale", scrap_pose_at(passer->position, tilt), look);
        } else {
            scrap_pose pose = scrap_pose_at(passer->position, passer->angle);
            view_put(stage, "meteor", pose, look);
            view_glow(stage, view_part_of(pose, 2.6f * passer->scale, 0).position, 2.5f * passer->scale,
                      VIEW_GOLD, 0.6f * passer->opacity);
        }
    }
}

/* The two ends on the screen of a line along the beam, `aside` metres from its middle. */
static void beam_ends(const view_stage *stage, float aside, scrap_vec2 *ends) {
    const float beyond_any_pane = 90;
    scrap_pose beam = scrap_pose_at(scrap_v2(0, 0), stage->game->run->event.angle);
    /* A whole number of the sprite's lengths, so that its pattern does not slide with the camera. */
    float nearest = 6.4f * roundf(scrap_pose_unapply(beam, stage->camera.position).x / 6.4f);
    ends[0] = kit_to_screen(stage->canvas, view_part_of(beam, nearest - beyond_any_pane, aside).position);
    ends[1] = kit_to_screen(stage->canvas, view_part_of(beam, nearest + beyond_any_pane, aside).position);
}

static void draw_beam_warning(const view_stage *stage) {
    float urgency = sling_event_fraction(stage->game, stage->alpha) * (0.6f + 0.4f * view_pulse(stage, 4));
    scrap_vec2 ends[2];
    beam_ends(stage, 0, ends);
    kit_draw_line(stage->canvas, ends[0], ends[1], 2 * SLING_BEAM_HALF_WIDTH * stage->camera.zoom,
                  kit_fade(VIEW_RED, 0.05f + 0.25f * urgency));
    for (int side = -1; side <= 1; side += 2) {
        beam_ends(stage, (float)side * SLING_BEAM_HALF_WIDTH, ends);
        kit_draw_line(stage->canvas, ends[0], ends[1], 1, kit_fade(VIEW_RED, 0.3f + 0.7f * urgency));
    }
}

static void draw_beam(const view_stage *stage) {
    float since = sling_seconds_since(stage->game, stage->game->run->event.stage_tick, stage->alpha);
    float left = 1 - sling_event_fraction(stage->game, stage->alpha);
    float width = scrap_clamp(scrap_min(since * 12, left * 12), 0.05f, 1);
    const kit_sprite *sprite = kit_sprite_named(stage->canvas, "quasar_beam");
    scrap_vec2 ends[2];
    beam_ends(stage, 0, ends);
    kit_fill(stage->canvas, stage->pane->area,
             kit_fade(0xE0C0FFFF, 0.1f * width + 0.5f * scrap_max(1 - since * 3, 0)));
    kit_draw_strip(stage->canvas, sprite, ends, 2, fmodf(stage->seconds * 500, 6400),
                   (kit_look){.frame = kit_frame_at(sprite, stage->seconds),
                              .scale = stage->camera.zoom / VIEW_ART_SCALE,
                              .squash = width * (1.1f + 0.08f * view_pulse(stage, 9))});
}

/* Two sheets that drift apart. */
static void draw_fog(const view_stage *stage, float thickness) {
    const kit_sprite *fog = kit_sprite_named(stage->canvas, "fog");
    for (int sheet = 0; sheet < 2; sheet++) {
        scrap_vec2 drift =
            scrap_vec2_scale(sheet ? scrap_v2(-2.6f, 0.5f) : scrap_v2(1.5f, 0.3f), stage->seconds);
        kit_draw_tiled(stage->canvas, fog, stage->pane->area, kit_to_screen(stage->canvas, drift),
                       (kit_look){.scale = (sheet ? 2.3f : 1.5f) * stage->camera.zoom / VIEW_ART_SCALE,
                                  .tint = kit_fade(0xB8E8E0FF, thickness * (sheet ? 0.6f : 0.85f))});
    }
}

/* Running lights, so that a player can still tell where the ship is. */
static void draw_ships_in_fog(const view_stage *stage, float thickness) {
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++) {
        const sling_player *player = &stage->game->players[seat];
        if (player->status != SLING_PLAYER_FLYING)
            continue;
        scrap_pose pose = view_pose(stage->app, player->body, stage->alpha);
        view_glow(stage, pose.position, 7, 0xFFE0A0FF, 0.4f * thickness);
        view_put(stage, sling_ship_types[player->ship].sprite, pose,
                 (kit_look){.tint = kit_fade(KIT_WHITE, 0.6f * thickness)});
    }
}

static void draw_ghosts(const view_stage *stage) {
    for (scrap_item_id id = {0}; scrap_pool_next(stage->game->actors, &id);) {
        const sling_actor *actor = scrap_pool_get(stage->game->actors, id);
        if (actor->kind != SLING_ACTOR_GHOST)
            continue;
        float since = sling_seconds_since(stage->game, stage->game->run->event.stage_tick, stage->alpha);
        float left = 1 - sling_event_fraction(stage->game, stage->alpha);
        float presence = scrap_min(scrap_min(since, left * 40), 0.75f + 0.2f * view_pulse(stage, 0.5f));
        scrap_pose pose = view_pose(stage->app, actor->body, stage->alpha);
        view_glow(stage, pose.position, 15, 0x35C0A0FF, 0.55f * presence);
        view_put(stage, "ghost_ship", pose, (kit_look){.tint = kit_fade(KIT_WHITE, presence)});
    }
}

void view_draw_event_behind(const view_stage *stage) {
    draw_passers(stage);
    if (stage->game->run->event.effects & SLING_EFFECT_ALARM)
        draw_beam_warning(stage);
}

void view_draw_event_over(const view_stage *stage) {
    float fog = sling_fog(stage->game, stage->alpha);
    if (fog > 0) {
        draw_fog(stage, fog);
        draw_ships_in_fog(stage, fog);
    }
    draw_ghosts(stage);
    if (stage->game->run->event.effects & SLING_EFFECT_BEAM)
        draw_beam(stage);
}

static void draw_spacewalk_sign(const view_stage *stage) {
    scrap_vec2 hub = kit_to_screen(stage->canvas, scrap_v2(0, 0));
    uint32_t step = stage->game->run->event.stage;
    float done = step == SCRAP_STAGE_MAIN ? sling_event_fraction(stage->game, stage->alpha)
                                          : (float)(step == SCRAP_STAGE_END);
    kit_panel(stage->ui, (kit_rect){hub.x - 36, hub.y - 22, 72, 44});
    kit_text(stage->canvas, scrap_v2(hub.x, hub.y - 17), view_ink(VIEW_RED, KIT_CENTER), "CLOSED");
    kit_textf(
        stage->canvas, scrap_v2(hub.x, hub.y - 6),
        view_headline(kit_mix(VIEW_GOLD, 0x9A5C26FF, fmodf(stage->seconds, 1) > 0.65f ? 1.0f : 0.0f), 2),
        "%d%%", (int)(done * 100));
}

void view_draw_event_signs(const view_stage *stage) {
    uint32_t effects = stage->game->run->event.effects;
    if (effects & SLING_EFFECT_NO_DEPOSITS)
        draw_spacewalk_sign(stage);
    if (effects & SLING_EFFECT_ALARM) {
        kit_rect area = stage->pane->area;
        scrap_vec2 at = {view_middle(area).x, area.y + area.h * 0.22f};
        kit_fill(stage->canvas, area, kit_fade(VIEW_RED, 0.1f * view_pulse(stage, 1)));
        view_icon(stage, "quasar_warning", at, (kit_look){0});
        kit_text(stage->canvas, scrap_v2(at.x, at.y + 24), view_headline(VIEW_RED, 1.5f), "QUASAR BURST");
    }
}
