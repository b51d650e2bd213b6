/* The triangles of the pieces, and what else follows from a level's data alone. */
#include "level.h"

#include <math.h>
#include <scrapcore/bit_stream.h>
#include <scrapcore/sim.h>

enum {
    MAX_STEPS = 48,
    MAX_SIDES = 32,
    TICK_RATE = 60
};

const char *const hell_scene_names[HELL_SCENE_COUNT] = {"tutorial-1", "tutorial-2", "tutorial-3",
                                                        "arena-1",    "arena-2",    "wall-run",
                                                        "grapple",    "grind",      "bloaters"};

typedef struct mason {
    const hell_piece *piece;
    scrap_rot turn;
    hell_triangle *triangles;
    uint32_t count;
} mason;

float hell_piece_yaw(const hell_piece *piece) {
    return piece->turn * (SCRAP_PI / 180);
}

/* Quarter turns are exact, so that turned pieces meet without a crack. */
static scrap_rot turn_of(const hell_piece *piece) {
    scrap_rot turn = scrap_rot_from_angle(hell_piece_yaw(piece));
    if (fmodf(piece->turn, 90) == 0)
        turn = (scrap_rot){(float)scrap_round_to_int(turn.c), (float)scrap_round_to_int(turn.s)};
    return turn;
}

/* Corners are in shares of the size: x and z from -0.5 to 0.5, and y from 0 to 1. */
static scrap_vec3 place(const mason *work, scrap_vec3 share) {
    const hell_piece *piece = work->piece;
    scrap_vec2 flat =
        scrap_rot_apply(work->turn, scrap_v2(share.x * piece->size.x, -share.z * piece->size.z));
    return scrap_vec3_add(piece->at, scrap_v3(flat.x, share.y * piece->size.y, -flat.y));
}

static void add_triangle(mason *work, scrap_vec3 a, scrap_vec3 b, scrap_vec3 c) {
    bool hangs = work->piece->size.y < 0;
    work->triangles[work->count++] =
        (hell_triangle){{place(work, a), place(work, hangs ? c : b), place(work, hangs ? b : c)}};
}

static void add_quad(mason *work, scrap_vec3 a, scrap_vec3 b, scrap_vec3 c, scrap_vec3 d) {
    add_triangle(work, a, b, c);
    add_triangle(work, a, c, d);
}

/* Across the whole width, from one line to the next, facing up or backwards as they go to the front. */
static void add_strip(mason *work, float y0, float z0, float y1, float z1) {
    add_quad(work, scrap_v3(-0.5f, y0, z0), scrap_v3(0.5f, y0, z0), scrap_v3(0.5f, y1, z1),
             scrap_v3(-0.5f, y1, z1));
}

static void add_front_and_base(mason *work) {
    add_strip(work, 1, -0.5f, 0, -0.5f);
    add_strip(work, 0, -0.5f, 0, 0.5f);
}

/* A box is a flight of one step. */
static void add_steps(mason *work, int32_t steps) {
    for (int32_t i = 0; i < steps; i++) {
        float low = (float)i / (float)steps, high = (float)(i + 1) / (float)steps;
        float back = 0.5f - low, front = 0.5f - high;
        add_strip(work, low, back, high, back);
        add_strip(work, high, back, high, front);
        add_quad(work, scrap_v3(0.5f, 0, back), scrap_v3(0.5f, 0, front), scrap_v3(0.5f, high, front),
                 scrap_v3(0.5f, high, back));
        add_quad(work, scrap_v3(-0.5f, 0, front), scrap_v3(-0.5f, 0, back), scrap_v3(-0.5f, high, back),
                 scrap_v3(-0.5f, high, front));
    }
    add_front_and_base(work);
}

static void add_ramp(mason *work) {
    add_strip(work, 0, 0.5f, 1, -0.5f);
    add_triangle(work, scrap_v3(0.5f, 0, 0.5f), scrap_v3(0.5f, 0, -0.5f), scrap_v3(0.5f, 1, -0.5f));
    add_triangle(work, scrap_v3(-0.5f, 0, -0.5f), scrap_v3(-0.5f, 0, 0.5f), scrap_v3(-0.5f, 1, -0.5f));
    add_front_and_base(work);
}

/* The sides, not the corners, are half the width from the middle. */
static scrap_vec3 rim(int32_t corner, int32_t sides, float y) {
    float half_side = SCRAP_PI / (float)sides, reach = 0.5f / scrap_cos(half_side);
    scrap_rot way = scrap_rot_from_angle((float)(2 * (corner % sides) + 1) * half_side);
    return scrap_v3(way.c * reach, y, -way.s * reach);
}

static void add_round(mason *work, bool pointed) {
    int32_t sides = work->piece->value == 0 ? 8 : (int32_t)scrap_clamp(work->piece->value, 3, MAX_SIDES);
    for (int32_t i = 0; i < sides; i++) {
        scrap_vec3 first = rim(i, sides, 0), second = rim(i + 1, sides, 0);
        scrap_vec3 first_top = rim(i, sides, 1), second_top = rim(i + 1, sides, 1);
        add_triangle(work, second, first, scrap_v3(0, 0, 0));
        if (!pointed)
            add_quad(work, first, second, second_top, first_top);
        add_triangle(work, pointed ? first : first_top, pointed ? second : second_top, scrap_v3(0, 1, 0));
    }
}

uint32_t hell_piece_triangles(const hell_piece *piece, hell_triangle *triangles) {
    mason work = {piece, turn_of(piece), triangles, 0};
    if (piece->kind == HELL_PIECE_RAMP)
        add_ramp(&work);
    else if (piece->kind == HELL_PIECE_STAIRS)
        add_steps(&work, (int32_t)scrap_clamp(ceilf(piece->size.y / 0.25f - 1e-3f), 1, MAX_STEPS));
    else if (piece->kind == HELL_PIECE_PILLAR || piece->kind == HELL_PIECE_SPIKE)
        add_round(&work, piece->kind == HELL_PIECE_SPIKE);
    else if (piece->kind <= HELL_PIECE_BARRIER)
        add_steps(&work, 1);
    return work.count;
}

bool hell_piece_is_drawn(const hell_piece *piece) {
    return piece->kind < HELL_PIECE_BARRIER;
}

bool hell_piece_contains(const hell_piece *piece, scrap_vec3 point, float margin) {
    scrap_vec3 offset = scrap_vec3_sub(point, piece->at);
    if (offset.y < -margin || offset.y > piece->size.y + margin)
        return false;
    scrap_vec2 flat = scrap_rot_unapply(turn_of(piece), scrap_v2(offset.x, -offset.z));
    return fabsf(flat.x) <= piece->size.x / 2 + margin && fabsf(flat.y) <= piece->size.z / 2 + margin;
}

const hell_piece *hell_level_find(const hell_level *level, hell_piece_kind kind) {
    for (uint32_t i = 0; i < level->count; i++)
        if (level->pieces[i].kind == (uint32_t)kind)
            return &level->pieces[i];
    return NULL;
}

static bool is_only_seen(const hell_piece *piece) {
    return piece->kind == HELL_PIECE_TRIM ||
           (piece->kind >= HELL_PIECE_TITLE && piece->kind <= HELL_PIECE_SIGN);
}

uint64_t hell_level_hash(const hell_level *level) {
    uint64_t hash = 0;
    for (uint32_t i = 0; i < level->count; i++) {
        const hell_piece *piece = &level->pieces[i];
        if (is_only_seen(piece))
            continue;
        /* The state names pieces by their index. */
        const uint32_t wholes[] = {i, piece->kind, piece->material, piece->variant};
        const float numbers[] = {piece->at.x,   piece->at.y,   piece->at.z, piece->size.x,
                                 piece->size.y, piece->size.z, piece->to.x, piece->to.y,
                                 piece->to.z,   piece->turn,   piece->value};
        uint8_t bytes[sizeof hash + sizeof wholes + sizeof numbers];
        scrap_bit_writer out = scrap_bit_writer_make(bytes, sizeof bytes);
        scrap_bits_write_u64(&out, hash);
        for (size_t k = 0; k < SCRAP_COUNT_OF(wholes); k++)
            scrap_bits_write(&out, wholes[k], 32);
        for (size_t k = 0; k < SCRAP_COUNT_OF(numbers); k++)
            scrap_bits_write_float(&out, numbers[k]);
        hash = scrap_hash(bytes, scrap_bits_written(&out));
    }
    return hash;
}

scrap_vec3 hell_lift_offset(const hell_piece *lift, double ticks) {
    const float rest = 0.12f; /* The share of each leg that it waits at either end. */
    double trips = ticks / (TICK_RATE * (double)lift->value);
    float leg = 1 - fabsf(1 - 2 * (float)(trips - floor(trips)));
    float share = scrap_clamp((leg - rest) / (1 - 2 * rest), 0, 1);
    return scrap_vec3_scale(scrap_vec3_sub(lift->to, lift->at), share * share * (3 - 2 * share));
}
