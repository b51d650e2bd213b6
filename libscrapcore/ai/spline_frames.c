/* Frames. Up is carried from tangent to tangent by the least turn, then rolled: to close the seam, or to
 * stay upright. */
#include "ai/spline_internal.h"

/* The cosine of the angle to `up` above which a curve is too steep to be upright: 10 degrees. */
#define STEEP 0.985f
/* An upright frame rolls by at most this in a metre, plus this many times the turn of the curve. */
#define ROLL_PER_METRE 0.5f
#define ROLL_PER_TURN 3.0f

/* `up` at right angles to `tangent`; any such vector if it has none. */
static scrap_vec3 square_up(scrap_vec3 up, scrap_vec3 tangent) {
    scrap_vec3 flat = scrap_vec3_flatten(up, tangent);
    return scrap_vec3_length(flat) > 1e-3f ? scrap_vec3_normalize(flat) : scrap_vec3_perp(tangent);
}

static scrap_vec3 carry(scrap_vec3 up, scrap_vec3 from, scrap_vec3 to) {
    float nearness = 1 + scrap_vec3_dot(from, to);
    if (nearness > 1e-4f)
        up = scrap_vec3_add_scaled(up, scrap_vec3_add(from, to), -scrap_vec3_dot(up, to) / nearness);
    return square_up(up, to);
}

static scrap_vec3 carried_up(const sc_piece *piece, float along) {
    return carry(piece->up, sc_piece_tangent(piece, 0), sc_piece_tangent(piece, along));
}

/* The turn about `tangent` from one up to another. */
static float roll_between(scrap_vec3 from, scrap_vec3 to, scrap_vec3 tangent) {
    return scrap_atan2(scrap_vec3_dot(scrap_vec3_cross(tangent, from), to), scrap_vec3_dot(from, to));
}

/* Returns the roll that a frame gains across the seam. */
static float carry_along(sc_spline *spline) {
    scrap_vec3 first = sc_piece_tangent(sc_spline_piece(spline, 0), 0), tangent = first;
    scrap_vec3 up = square_up(spline->up, tangent);
    for (uint32_t i = 0; i < spline->pieces.count; i++) {
        sc_piece *piece = sc_spline_piece(spline, i);
        piece->up = carry(up, tangent, sc_piece_tangent(piece, 0));
        up = carried_up(piece, piece->length);
        tangent = sc_piece_tangent(piece, piece->length);
    }
    return roll_between(sc_spline_piece(spline, 0)->up, carry(up, tangent, first), first);
}

static bool is_steep(const sc_spline *spline, const sc_piece *piece, float along) {
    return fabsf(scrap_vec3_dot(sc_piece_tangent(piece, along), spline->up)) > STEEP;
}

/* Rolls towards upright by at most `most`. True if it arrives. */
static bool right_itself(const sc_spline *spline, const sc_piece *piece, float along, float most,
                         float *roll) {
    if (is_steep(spline, piece, along))
        return false;
    float upright = roll_between(carried_up(piece, along), spline->up, sc_piece_tangent(piece, along));
    float way = scrap_wrap_angle(upright - *roll);
    *roll += scrap_clamp(way, -most, most);
    return fabsf(way) <= most + 1e-3f;
}

static float keep_upright(sc_spline *spline, float roll) {
    scrap_vec3 tangent = sc_piece_tangent(sc_spline_piece(spline, 0), 0);
    for (uint32_t i = 0; i < spline->pieces.count; i++) {
        sc_piece *piece = sc_spline_piece(spline, i);
        scrap_vec3 first = sc_piece_tangent(piece, 0), last = sc_piece_tangent(piece, piece->length);
        roll = scrap_wrap_angle(roll);
        bool level = right_itself(spline, piece, 0, ROLL_PER_TURN * scrap_vec3_angle(tangent, first), &roll);
        piece->roll_from = roll;
        float most = ROLL_PER_METRE * piece->length + ROLL_PER_TURN * scrap_vec3_angle(first, last);
        level &= right_itself(spline, piece, piece->length, most, &roll);
        piece->roll_to = roll;
        /* A piece that crosses the vertical has upright ends that are half a turn apart. */
        piece->level = level && fabsf(roll - piece->roll_from) < SCRAP_PI / 2;
        tangent = last;
    }
    return roll;
}

/* Spreads a roll over the whole length. */
static void add_twist(sc_spline *spline, float twist) {
    for (uint32_t i = 0; i < spline->pieces.count; i++) {
        sc_piece *piece = sc_spline_piece(spline, i);
        piece->roll_from += twist * piece->start / spline->length;
        piece->roll_to += twist * (piece->start + piece->length) / spline->length;
        piece->level = 0;
    }
}

void sc_spline_frame_pieces(sc_spline *spline) {
    bool closed = spline->flags & SCRAP_SPLINE_CLOSED;
    float seam = carry_along(spline);
    if (!(spline->flags & SCRAP_SPLINE_UPRIGHT)) {
        add_twist(spline, closed ? -seam : 0);
        return;
    }
    float roll = keep_upright(spline, 0);
    if (!closed)
        return;
    /* A second lap starts as the first ended, and as a rule ends the same. */
    roll = keep_upright(spline, roll + seam);
    const sc_piece *first = sc_spline_piece(spline, 0),
                   *last = sc_spline_piece(spline, spline->pieces.count - 1);
    float gap = scrap_wrap_angle(first->roll_from - roll - seam);
    float corner = scrap_vec3_angle(sc_piece_tangent(last, last->length), sc_piece_tangent(first, 0));
    if (fabsf(gap) > ROLL_PER_TURN * corner + 1e-3f)
        add_twist(spline, gap);
}

scrap_vec3 sc_spline_up(const sc_spline *spline, sc_place place) {
    const sc_piece *piece = sc_spline_piece(spline, place.piece);
    scrap_vec3 tangent = sc_piece_tangent(piece, place.along);
    if (piece->level)
        return square_up(spline->up, tangent);
    scrap_vec3 up = carried_up(piece, place.along);
    scrap_rot roll =
        scrap_rot_from_angle(scrap_lerp(piece->roll_from, piece->roll_to, place.along / piece->length));
    return scrap_vec3_add_scaled(scrap_vec3_scale(up, roll.c), scrap_vec3_cross(tangent, up), roll.s);
}

scrap_transform scrap_spline_frame(const scrap_splines *splines, scrap_spline_id spline, float distance) {
    const sc_spline *found = sc_spline_find(splines, spline);
    if (!found)
        return scrap_transform_identity();
    sc_place place = sc_spline_place(found, distance);
    const sc_piece *piece = sc_spline_piece(found, place.piece);
    return (scrap_transform){
        sc_piece_point(piece, place.along),
        scrap_quat_look(sc_piece_tangent(piece, place.along), sc_spline_up(found, place))};
}
