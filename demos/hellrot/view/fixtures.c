/* The parts of a level that change in a run: lifts, pickups, signs and the gate. */
#include "hellrot/view/view.h"

#include <math.h>

static void show_lift(const hellrot_moment *now, const hell_piece *lift, uint32_t number) {
    const uint32_t *starts = now->view->scenery.lift_starts;
    scrap_vec3 offset = hell_lift_offset(lift, (double)now->game->run->level_ticks - 1 + (double)now->alpha);
    hellrot_prop *deck = hellrot_place(now->frame, MODEL_ROTOR, hellrot_pose(offset, 0, 0, 0), 1);
    deck->first = starts[number];
    deck->count = starts[number + 1] - starts[number];
    scrap_vec3 under = scrap_vec3_add(scrap_v3(lift->at.x, lift->at.y - 0.25f, lift->at.z), offset);
    hellrot_place(now->frame, MODEL_ROTOR, hellrot_pose(under, now->poise.seconds * 9, 0, 0),
                  scrap_min(lift->size.x, lift->size.z) * 0.45f);
}

static void show_pickup(const hellrot_moment *now, scrap_vec3 at) {
    float seconds = now->poise.seconds;
    at.y += 0.5f + 0.1f * sinf(seconds * 2.5f);
    hellrot_place(now->frame, MODEL_PICKUP, hellrot_pose(at, seconds * 2, 0, 0), 1);
    hellrot_hoop(now->frame, at, UPWARDS, 0.6f + 0.06f * sinf(seconds * 5), 0.04f, 0x48D892C0);
}

static void show_gate(const hellrot_moment *now, const hell_piece *gate) {
    bool open = now->game->run->exit_open;
    float seconds = now->poise.seconds;
    scrap_transform beam = hellrot_pose(scrap_vec3_add_scaled(gate->at, UPWARDS, gate->size.y + 0.7f),
                                        hell_piece_yaw(gate), 0, open ? 0.4f * sinf(seconds * 3.5f) : 0);
    hellrot_place(now->frame, MODEL_BELL, beam, 0.9f)->flash = open ? 0 : kit_fade(INK, 0.5f);
    if (!open)
        return;
    for (int hoop = 0; hoop < 4; hoop++) {
        float t = fmodf(seconds * 0.35f + (float)hoop / 4, 1);
        hellrot_hoop(now->frame, scrap_vec3_add_scaled(gate->at, UPWARDS, t * gate->size.y), UPWARDS,
                     gate->size.x * (0.45f - 0.25f * t), 0.06f, kit_fade(SAFFRON, 4 * t * (1 - t)));
    }
    hellrot_beam(now->frame, scrap_vec3_add_scaled(beam.position, UPWARDS, 1),
                 scrap_vec3_add_scaled(beam.position, UPWARDS, 70), 0.45f, kit_fade(SAFFRON, 0.55f));
}

/* It shrinks away as the player comes up, so that it never blocks the view. */
static void show_sign(const hellrot_moment *now, const hell_piece *sign) {
    scrap_vec3 at = scrap_vec3_add_scaled(sign->at, UPWARDS, 0.08f * sinf(now->poise.seconds * 2));
    float size = scrap_min((scrap_vec3_distance(at, now->view->camera.position) - 3) * 0.08f, 0.3f);
    if (size > 0.01f)
        hellrot_place(now->frame, MODEL_SIGN, hellrot_pose(at, now->poise.seconds * 1.2f, 0, 0), size);
}

void hellrot_show_fixtures(const hellrot_moment *now) {
    const hell_level *level = hell_level_of(now->game);
    uint32_t lifts = 0, pickups = 0;
    for (const hell_piece *piece = level->pieces; piece < level->pieces + level->count; piece++) {
        if (piece->kind == HELL_PIECE_LIFT && lifts < HELL_MAX_LIFTS)
            show_lift(now, piece, lifts++);
        else if (piece->kind == HELL_PIECE_HEALTH && pickups < HELL_MAX_PICKUPS &&
                 now->game->run->pickup_ticks[pickups++] == 0)
            show_pickup(now, piece->at);
        else if (piece->kind == HELL_PIECE_EXIT)
            show_gate(now, piece);
        else if (piece->kind == HELL_PIECE_SIGN && now->game->run->level < HELL_ARENA_1)
            show_sign(now, piece);
    }
}
