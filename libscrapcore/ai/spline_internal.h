/* A spline is stored as cubics in the distance along it, so that no lookup stands between a distance and a
 * point. Each follower keeps a copy of the cubic that it is on, and a step evaluates eight at a time. */
#ifndef SCRAPCORE_AI_SPLINE_INTERNAL_H
#define SCRAPCORE_AI_SPLINE_INTERNAL_H

#include <scrapcore/follower.h>

#include "base/slots.h"

#define SC_MAX_COORDINATE 1e6f
#define SC_MAX_PATH_SPEED 1e5f

enum {
    SC_LANES = 8
};

typedef struct sc_piece {
    float terms[3][4]; /* For each axis, of the powers 0 to 3 of the distance into the piece. */
    float start, length;
    scrap_vec3 up;            /* Of the frame that twists least, at the start. */
    float roll_from, roll_to; /* Radians from that frame to the spline's own. */
    uint32_t level;           /* 1 if the frame is upright throughout, and the rolls are not needed. */
} sc_piece;

typedef struct sc_spline {
    sc_array pieces;
    float length;
    uint32_t flags;
    uint32_t serial; /* 0 in a free slot. */
    scrap_vec3 up;
} sc_spline;

/* A place on a spline. Measured from its piece, it is as exact on a long spline as on a short one. */
typedef struct sc_place {
    uint32_t piece;
    float along;
} sc_place;

/* With its lane's `along`, all of a follower's state. */
typedef struct sc_follower {
    uint64_t user;
    scrap_spline_id spline;
    scrap_vec3 offset;
    float speed;
    uint32_t piece, mode, mirror, finished;
} sc_follower;

typedef struct sc_lane_axis {
    float terms[4][SC_LANES];
    float position[SC_LANES];
} sc_lane_axis;

/* What a step touches. All but `along` follows from the state, and a free lane is all zero. */
typedef struct sc_follower_lanes {
    float along[SC_LANES], stride[SC_LANES], length[SC_LANES];
    sc_lane_axis axes[3];
} sc_follower_lanes;

struct scrap_splines {
    scrap_sim *sim;
    scrap_splines_def def;
    sc_spline *splines;
    sc_slots slots;
    sc_follower *followers;
    sc_follower_lanes *lanes;
    float tick_seconds;
    bool any_3d; /* Until a 3D spline is made, no follower's z changes in a step. */
    sc_events events;
};

static inline const sc_spline *sc_spline_find(const scrap_splines *splines, scrap_spline_id id) {
    bool found = splines && id.serial != 0 && id.index < splines->def.max_splines &&
                 splines->splines[id.index].serial == id.serial;
    return found ? &splines->splines[id.index] : NULL;
}

static inline sc_piece *sc_spline_piece(const sc_spline *spline, uint32_t index) {
    return (sc_piece *)spline->pieces.data + index;
}

static inline float sc_cubic(float a, float b, float c, float d, float s) {
    return a + s * (b + s * (c + s * d));
}

/* False for NaN. */
static inline bool sc_in_space(scrap_vec3 v) {
    return fabsf(v.x) <= SC_MAX_COORDINATE && fabsf(v.y) <= SC_MAX_COORDINATE &&
           fabsf(v.z) <= SC_MAX_COORDINATE;
}

static inline bool sc_in_plane(scrap_vec2 v) {
    return sc_in_space(scrap_v3(v.x, v.y, 0));
}

scrap_vec3 sc_piece_point(const sc_piece *piece, float along);
scrap_vec3 sc_piece_tangent(const sc_piece *piece, float along);
sc_place sc_spline_place(const sc_spline *spline, float distance);

/* Fills `pieces` and `length` from a checked def. False if memory is refused. */
bool sc_spline_fit(scrap_sim *sim, const scrap_spline_def *def, sc_spline *spline);

/* Fills the frames of the pieces. */
void sc_spline_frame_pieces(sc_spline *spline);
scrap_vec3 sc_spline_up(const sc_spline *spline, sc_place place);

/* Draws it from a distance on, at `origin` + `x_axis` x + `y_axis` y. */
void sc_spline_draw(const sc_spline *spline, float from, scrap_vec2 origin, scrap_vec2 x_axis,
                    scrap_vec2 y_axis, const scrap_draw *draw);

void sc_followers_save(void *system, sc_writer *writer);
void sc_followers_restore(void *system, sc_reader *reader);

/* After the spline of this slot has come or gone. */
void sc_followers_refresh(scrap_splines *splines, uint32_t spline_index);

#endif
