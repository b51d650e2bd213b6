/* Bloaters, Red Crystals and all shots. */
#include "hellrot/view/view.h"

#include <math.h>

void hellrot_show_bomb(hellrot_frame *frame, scrap_transform pose, float swell, float seconds,
                       kit_color flash) {
    float radius = HELL_BLOATER_RADIUS * scrap_lerp(1, HELL_BLOATER_GROWTH, swell);
    float throb = 1 + 0.03f * sinf(seconds * 4) + 0.06f * swell * sinf(seconds * 34);
    pose = hellrot_joint(pose, ORIGIN, 0, 0, 0.12f * sinf(seconds * 2.3f));
    hellrot_prop *hide = hellrot_place(frame, MODEL_BOMB, pose, radius);
    hide->scale.x = hide->scale.z = radius * throb;
    hide->flash = flash ? flash : kit_fade(SAFFRON, swell * (0.45f + 0.3f * sinf(seconds * 34)));
    hellrot_place(frame, MODEL_BOMB_SPINES, pose, radius)->flash = flash;
    for (int tendril = 0; tendril < 3; tendril++) {
        float turn = (float)tendril * SCRAP_TAU / 3;
        scrap_transform link = hellrot_joint(
            pose, scrap_v3(0.3f * radius * cosf(turn), -0.85f * radius, 0.3f * radius * sinf(turn)), turn, 0,
            0);
        for (int i = 0; i < 3; i++) {
            link = hellrot_joint(link, scrap_v3(0, i ? -0.28f : 0, 0), 0.2f,
                                 0.4f * sinf(seconds * 5 - (float)i + turn), 0.1f);
            hellrot_place(frame, MODEL_TENDRIL, link, HELL_BLOATER_RADIUS);
        }
    }
}

/* Hoops mark how far the blast will reach, and one that grows to meet them how soon. */
static void show_blast_radius(const hellrot_moment *now, scrap_vec3 at, float swell, uint32_t seed) {
    float seconds = now->poise.seconds, opacity = scrap_min(swell * 6, 1);
    float thickness = 0.04f + 0.005f * scrap_vec3_distance(at, now->view->camera.position);
    kit_color color = kit_fade(kit_mix(CORAL, CRIMSON, swell * swell), opacity * 0.9f);
    hellrot_hoop(now->frame, at, UPWARDS, HELL_BLAST_RADIUS, thickness, color);
    for (int i = 0; i < 3; i++) {
        float angle = seconds * 0.6f + (float)i * SCRAP_PI / 3;
        hellrot_hoop(now->frame, at, scrap_v3(cosf(angle), 0, sinf(angle)), HELL_BLAST_RADIUS,
                     thickness * 0.7f, kit_fade(color, 0.7f));
    }
    hellrot_hoop(now->frame, at, UPWARDS, HELL_BLAST_RADIUS * swell, thickness, kit_fade(SAFFRON, opacity));
    for (uint32_t arc = 0; arc < 3; arc++) {
        uint32_t flicker = (uint32_t)(seconds * 12) * 3 + arc + seed * 977;
        hellrot_lightning(now->frame, at,
                          scrap_vec3_add_scaled(at, hellrot_any_direction(flicker), 1.2f + 2 * swell),
                          flicker, kit_fade(CORAL, opacity));
    }
}

static void show_shadow(const hellrot_moment *now, scrap_vec3 at, float radius) {
    at.y -= radius + 0.2f;
    hell_sight below = hell_look(now->game, at, scrap_v3(0, -1, 0));
    float drop = at.y - below.point.y;
    below.point.y += 0.04f;
    if (!below.enemy && drop < 12)
        hellrot_add_gleam(now->frame, (hellrot_gleam){GLEAM_LYING, TEXTURE_GLOW, below.point, UPWARDS,
                                                      radius * 2, 0, kit_fade(INK, 0.7f - drop / 18), false});
}

static void show_cone(const hellrot_moment *now, scrap_transform head) {
    const float length = 5;
    scrap_vec3 ahead = scrap_quat_apply(head.rotation, FORWARDS);
    for (int i = 0; i < 3; i++) {
        float t = fmodf(now->poise.seconds * 0.6f + (float)i / 3, 1);
        hellrot_hoop(now->frame, scrap_vec3_add_scaled(head.position, ahead, t * length), ahead,
                     t * length * tanf(HELL_SCANNER_CONE), 0.05f, kit_fade(CORAL, 1 - t));
    }
}

static void show_turret(const hellrot_moment *now, const hell_enemy *enemy, scrap_transform pose, float grown,
                        kit_color flash) {
    bool locked = enemy->sentry.target != 0;
    float seconds = now->poise.seconds, size = HELL_CRYSTAL_RADIUS * 1.5f * grown;
    hellrot_place(now->frame, MODEL_PERCH, hellrot_pose(pose.position, 0, 0, 0), HELL_CRYSTAL_HEIGHT);
    hellrot_place(now->frame, MODEL_TURRET, pose, size)->flash = flash;
    for (int shard = 0; shard < 4; shard++) {
        float turn = seconds * (locked ? 7 : 1.2f) + (float)shard * SCRAP_TAU / 4,
              reach = size * (locked ? 1.05f : 0.8f);
        scrap_vec3 at = {reach * cosf(turn), 0.15f * size * sinf(2 * turn), reach * sinf(turn)};
        hellrot_place(now->frame, MODEL_SHARD, hellrot_pose(scrap_vec3_add(pose.position, at), -turn, 0, 0),
                      size)
            ->flash = flash;
    }
    if (locked) {
        float ready = 1 - scrap_min((float)enemy->sentry.reload_ticks / 40, 1);
        scrap_vec3 lens = scrap_transform_apply(pose, scrap_v3(0, 0, -0.8f * size));
        hellrot_add_gleam(now->frame, (hellrot_gleam){.texture = TEXTURE_STAR,
                                                      .at = lens,
                                                      .radius = 0.15f + 0.5f * ready,
                                                      .angle = seconds * 4,
                                                      .color = CORAL});
    } else if (enemy->kind == HELL_SCANNER) {
        show_cone(now, pose);
    }
}

static void show_enemy(const hellrot_moment *now, const hell_enemy *enemy, uint32_t number) {
    scrap_transform pose = {scrap_vec3_lerp(enemy->previous, enemy->position, now->alpha),
                            scrap_quat_look(enemy->aim, UPWARDS)};
    float arriving = (float)enemy->arrival_ticks / HELL_ARRIVAL_TICKS;
    kit_color flash = enemy->flash_ticks ? 0xFFFFFFD0 : arriving > 0 ? kit_fade(KIT_WHITE, arriving) : 0;
    if (enemy->kind != HELL_BLOATER) {
        show_turret(now, enemy, pose, 1 - 0.9f * arriving, flash);
        return;
    }
    hellrot_show_bomb(now->frame, pose, enemy->bomb.swell - 1.3f * arriving,
                      now->poise.seconds + (float)number, flash);
    show_shadow(now, pose.position, hell_enemy_radius(enemy));
    if (enemy->bomb.swell > 0)
        show_blast_radius(now, pose.position, enemy->bomb.swell, number);
}

static void show_shot(const hellrot_moment *now, const hell_shot *shot) {
    scrap_vec3 at = scrap_vec3_lerp(shot->previous, shot->position, now->alpha);
    float away = scrap_vec3_distance(at, now->view->camera.position);
    if (away < 1)
        return;
    scrap_vec3 tail =
        scrap_vec3_add_scaled(at, scrap_vec3_normalize(shot->velocity), -scrap_min(away - 0.9f, 1.8f));
    hellrot_beam(now->frame, tail, at, shot->hostile ? 0.1f : 0.03f + away * 0.003f,
                 shot->hostile ? 0xDC3A4AC0 : 0xFF9A2AFF);
    if (shot->hostile)
        hellrot_add_gleam(now->frame, (hellrot_gleam){.texture = TEXTURE_STAR,
                                                      .at = at,
                                                      .radius = 0.5f,
                                                      .angle = now->poise.seconds * 12,
                                                      .color = 0xDC2A3AFF});
    hellrot_glow(now->frame, at, shot->hostile ? 0.22f : 0.16f, 0xFFE9B0FF);
}

static void show_blast(const hellrot_moment *now) {
    const struct hellrot_flash *blast = &now->view->blast;
    if (blast->left <= 0)
        return;
    float share = blast->left / blast->life;
    hellrot_add_gleam(now->frame, (hellrot_gleam){.texture = TEXTURE_RING,
                                                  .at = blast->at,
                                                  .radius = HELL_BLAST_RADIUS * (1.15f - share * share),
                                                  .color = kit_fade(KIT_WHITE, share)});
    for (uint32_t bolt = 0; bolt < 10; bolt++) {
        uint32_t seed = bolt + 10 * (uint32_t)(now->poise.seconds * 15);
        hellrot_lightning(now->frame, blast->at,
                          scrap_vec3_add_scaled(blast->at, hellrot_any_direction(seed), HELL_BLAST_RADIUS),
                          seed, kit_fade(CORAL, 2 * share));
    }
}

void hellrot_show_enemies(const hellrot_moment *now) {
    for (scrap_item_id id = {0}; scrap_pool_next(now->game->enemies, &id);)
        show_enemy(now, scrap_pool_get(now->game->enemies, id), id.index);
    for (scrap_item_id id = {0}; scrap_pool_next(now->game->shots, &id);)
        show_shot(now, scrap_pool_get(now->game->shots, id));
    show_blast(now);
}
