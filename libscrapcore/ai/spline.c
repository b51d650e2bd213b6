/* The spline system, the life of a spline, and sampling. */
#include "ai/spline_internal.h"
#include "base/draw.h"
#include "base/float_mode.h"
#include "base/parts.h"
#include "base/vec2.h"

#include <float.h>

#define MIN_LENGTH 1e-4f

enum {
    MAX_SPLINES = 1 << 16,
    MAX_FOLLOWERS = 1 << 22,
    MAX_POINTS = 1 << 16,
    PARTS_OF_A_PIECE = 4 /* For drawing, and for finding each of its nearest points. */
};

static const scrap_splines_def default_def = {.max_splines = 256, .max_followers = 256};
static const scrap_spline_def default_spline = {.alpha = 0.5f, .up = {0, 1, 0}};

void scrap_splines_def_init(scrap_splines_def *def, size_t size) {
    sc_def_init(def, size, &default_def, sizeof default_def);
}

void scrap_spline_def_init(scrap_spline_def *def, size_t size) {
    sc_def_init(def, size, &default_spline, sizeof default_spline);
}

static void free_splines(void *system) {
    scrap_splines *splines = system;
    for (uint32_t i = 0; i < splines->def.max_splines; i++)
        sc_array_free(splines->sim, &splines->splines[i].pieces);
}

static scrap_result build_splines(scrap_sim *sim, const scrap_splines_def *def, scrap_splines **made) {
    static const sc_system_hooks hooks = {
        .save = sc_followers_save, .restore = sc_followers_restore, .destroy = free_splines};
    scrap_splines *splines = sc_own(sim, sizeof *splines);
    if (!splines)
        return SCRAP_ERROR_MEMORY;
    *splines = (scrap_splines){.sim = sim, .def = *def, .tick_seconds = scrap_sim_tick_seconds(sim)};
    splines->splines = sc_own(sim, def->max_splines * sizeof(sc_spline));
    splines->followers = sc_own(sim, def->max_followers * sizeof(sc_follower));
    splines->lanes = sc_own(sim, (def->max_followers / SC_LANES + 1) * sizeof(sc_follower_lanes));
    if (!splines->splines || !splines->followers || !splines->lanes ||
        !sc_slots_init(sim, &splines->slots, def->max_followers))
        return SCRAP_ERROR_MEMORY;
    SC_TRY(sc_system_add(sim, "followers", &hooks, splines));
    SC_TRY(sc_events_init(sim, &splines->events, sizeof(scrap_follower_event), SC_RESERVED_EVENTS));
    *made = splines;
    return SCRAP_OK;
}

scrap_result scrap_splines_create(scrap_sim *sim, const scrap_splines_def *def, scrap_splines **splines) {
    scrap_splines_def own = default_def;
    SC_CREATE_BEGIN(sim, def, &own, splines);
    SC_REQUIRE(sim, own.max_splines >= 1 && own.max_splines <= MAX_SPLINES,
               "max_splines is %u; it must be 1 to 2^16.", own.max_splines);
    SC_REQUIRE(sim, own.max_followers >= 1 && own.max_followers <= MAX_FOLLOWERS,
               "max_followers is %u; it must be 1 to 2^22.", own.max_followers);
    sc_setup mark = sc_setup_begin(sim);
    return sc_setup_end(sim, mark, build_splines(sim, &own, splines));
}

static scrap_result check_spline(const scrap_sim *sim, const scrap_spline_def *def) {
    bool closed = def->flags & SCRAP_SPLINE_CLOSED;
    SC_REQUIRE_ROW(sim, def->type, SCRAP_SPLINE_BEZIER + 1);
    SC_REQUIRE(sim, def->flags <= (SCRAP_SPLINE_CLOSED | SCRAP_SPLINE_UPRIGHT), "flags has an unknown bit.");
    SC_REQUIRE(sim, def->point_count >= 2 && def->point_count <= MAX_POINTS,
               "point_count is %u; it must be 2 to 2^16.", def->point_count);
    SC_REQUIRE(sim, def->type != SCRAP_SPLINE_BEZIER || def->point_count % 3 == !closed,
               "point_count is %u; a Bezier spline that is %s points.", def->point_count,
               closed ? "closed needs 3n" : "open needs 3n + 1");
    SC_REQUIRE(sim, !def->points != !def->points3, "one of points and points3 must be set.");
    SC_REQUIRE_RANGE(sim, def, alpha, 0, 1);
    SC_REQUIRE(sim, sc_in_space(def->up) && scrap_vec3_length(def->up) > 1e-6f,
               "up must be finite and not zero.");
    for (uint32_t i = 0; i < def->point_count; i++)
        SC_REQUIRE(sim, def->points3 ? sc_in_space(def->points3[i]) : sc_in_plane(def->points[i]),
                   "point %u must be finite and lie within 1e6.", i);
    return SCRAP_OK;
}

static scrap_result make_spline(scrap_sim *sim, const scrap_spline_def *def, sc_spline *made) {
    *made = (sc_spline){.flags = def->flags, .up = scrap_vec3_normalize(def->up)};
    if (!sc_spline_fit(sim, def, made))
        return SCRAP_ERROR_MEMORY;
    SC_REQUIRE(sim, made->length >= MIN_LENGTH, "the spline has no length; its points must differ.");
    sc_spline_frame_pieces(made);
    uint64_t hash = scrap_hash(made->pieces.data, made->pieces.count * sizeof(sc_piece)) + def->flags;
    made->serial = sc_max_u32((uint32_t)hash, 1);
    return SCRAP_OK;
}

scrap_result scrap_spline_create(scrap_splines *splines, const scrap_spline_def *def,
                                 scrap_spline_id *spline) {
    if (spline)
        *spline = (scrap_spline_id){0};
    SC_REQUIRE_SYSTEM(splines);
    scrap_spline_def own = default_spline;
    SC_REQUIRE(splines->sim, spline, "spline is NULL.");
    SC_TRY(SC_BETWEEN_TICKS(splines->sim));
    SC_TRY(SC_DEF_READ(splines->sim, def, &own));
    SC_TRY(check_spline(splines->sim, &own));
    uint32_t index = 0;
    while (index < splines->def.max_splines && splines->splines[index].serial != 0)
        index++;
    if (index == splines->def.max_splines)
        return SC_FAIL(splines->sim, SCRAP_ERROR_FULL, "max_splines is %u, and all are in use.", index);

    sc_spline made;
    sc_float_mode mode = sc_float_mode_enter();
    scrap_result result = make_spline(splines->sim, &own, &made);
    if (result == SCRAP_OK) {
        splines->splines[index] = made;
        splines->any_3d |= own.points3 != NULL;
        sc_followers_refresh(splines, index);
        *spline = (scrap_spline_id){index, made.serial};
    } else {
        sc_array_free(splines->sim, &made.pieces);
    }
    sc_float_mode_leave(mode);
    return result;
}

scrap_result scrap_spline_destroy(scrap_splines *splines, scrap_spline_id spline) {
    SC_REQUIRE_SYSTEM(splines);
    SC_TRY(SC_BETWEEN_TICKS(splines->sim));
    SC_REQUIRE_FOUND(splines->sim, sc_spline_find(splines, spline), spline);
    sc_array_free(splines->sim, &splines->splines[spline.index].pieces);
    splines->splines[spline.index] = (sc_spline){0};
    sc_followers_refresh(splines, spline.index);
    return SCRAP_OK;
}

bool scrap_spline_exists(const scrap_splines *splines, scrap_spline_id spline) {
    return sc_spline_find(splines, spline) != NULL;
}

float scrap_spline_length(const scrap_splines *splines, scrap_spline_id spline) {
    const sc_spline *found = sc_spline_find(splines, spline);
    return found ? found->length : 0;
}

uint32_t scrap_spline_flags(const scrap_splines *splines, scrap_spline_id spline) {
    const sc_spline *found = sc_spline_find(splines, spline);
    return found ? found->flags : 0;
}

scrap_vec3 sc_piece_point(const sc_piece *piece, float along) {
    float at[3];
    for (int axis = 0; axis < 3; axis++) {
        const float *terms = piece->terms[axis];
        at[axis] = sc_cubic(terms[0], terms[1], terms[2], terms[3], along);
    }
    return scrap_v3(at[0], at[1], at[2]);
}

scrap_vec3 sc_piece_tangent(const sc_piece *piece, float along) {
    float way[3];
    for (int axis = 0; axis < 3; axis++) {
        const float *terms = piece->terms[axis];
        way[axis] = terms[1] + along * (2 * terms[2] + along * 3 * terms[3]);
    }
    scrap_vec3 tangent = scrap_v3(way[0], way[1], way[2]);
    /* In the middle of a cusp the curve stands still. */
    bool moves = scrap_vec3_length(tangent) > 1e-6f;
    return moves ? scrap_vec3_normalize(tangent)
                 : scrap_v3(piece->terms[0][1], piece->terms[1][1], piece->terms[2][1]);
}

sc_place sc_spline_place(const sc_spline *spline, float distance) {
    distance = isfinite(distance) ? distance : 0;
    if (spline->flags & SCRAP_SPLINE_CLOSED) {
        distance = fmodf(distance, spline->length);
        distance += distance < 0 ? spline->length : 0;
    }
    uint32_t first = 0;
    for (uint32_t count = spline->pieces.count; count > 1; count -= count / 2)
        first += sc_spline_piece(spline, first + count / 2)->start <= distance ? count / 2 : 0;
    const sc_piece *piece = sc_spline_piece(spline, first);
    float along = distance < spline->length ? distance - piece->start : piece->length;
    return (sc_place){first, scrap_clamp(along, 0, piece->length)};
}

static scrap_vec3 sample(const sc_spline *spline, float distance, scrap_vec3 (*of)(const sc_piece *, float)) {
    if (!spline)
        return scrap_v3(0, 0, 0);
    sc_place place = sc_spline_place(spline, distance);
    return of(sc_spline_piece(spline, place.piece), place.along);
}

scrap_vec3 scrap_spline_point3(const scrap_splines *splines, scrap_spline_id spline, float distance) {
    return sample(sc_spline_find(splines, spline), distance, sc_piece_point);
}

scrap_vec2 scrap_spline_point(const scrap_splines *splines, scrap_spline_id spline, float distance) {
    scrap_vec3 point = scrap_spline_point3(splines, spline, distance);
    return v2(point.x, point.y);
}

scrap_vec3 scrap_spline_tangent3(const scrap_splines *splines, scrap_spline_id spline, float distance) {
    return sample(sc_spline_find(splines, spline), distance, sc_piece_tangent);
}

scrap_vec2 scrap_spline_tangent(const scrap_splines *splines, scrap_spline_id spline, float distance) {
    scrap_vec3 tangent = scrap_spline_tangent3(splines, spline, distance);
    return v2_normalize(v2(tangent.x, tangent.y));
}

typedef struct search {
    scrap_vec3 point;
    float depth; /* 1, or 0 to leave z out. */
    float gap, distance;
} search;

static scrap_vec3 way_from_point(const search *find, const sc_piece *piece, float along) {
    scrap_vec3 way = scrap_vec3_sub(sc_piece_point(piece, along), find->point);
    return scrap_v3(way.x, way.y, way.z * find->depth);
}

static float try_place(search *find, const sc_piece *piece, float along) {
    float gap = scrap_vec3_length(way_from_point(find, piece, along));
    if (gap < find->gap) {
        find->gap = gap;
        find->distance = piece->start + along;
    }
    return gap;
}

static bool nears(const search *find, const sc_piece *piece, float along) {
    return scrap_vec3_dot(way_from_point(find, piece, along), sc_piece_tangent(piece, along)) < 0;
}

static void search_piece(search *find, const sc_piece *piece) {
    for (int part = 0; part < PARTS_OF_A_PIECE; part++) {
        float low = piece->length * (float)part / PARTS_OF_A_PIECE;
        float high = piece->length * (float)(part + 1) / PARTS_OF_A_PIECE;
        bool dips = nears(find, piece, low) && !nears(find, piece, high);
        for (int i = 0; dips && i < 22; i++)
            *(nears(find, piece, (low + high) / 2) ? &low : &high) = (low + high) / 2;
        try_place(find, piece, low);
        try_place(find, piece, high);
    }
}

static float nearest(const sc_spline *spline, scrap_vec3 point, float depth) {
    if (!spline)
        return 0;
    search find = {.point = point, .depth = depth, .gap = FLT_MAX};
    for (uint32_t i = 0; i < spline->pieces.count; i++)
        try_place(&find, sc_spline_piece(spline, i), 0);
    for (uint32_t i = 0; i < spline->pieces.count; i++) {
        const sc_piece *piece = sc_spline_piece(spline, i);
        if (try_place(&find, piece, piece->length / 2) - 0.51f * piece->length <= find.gap)
            search_piece(&find, piece);
    }
    return scrap_min(find.distance, spline->length);
}

float scrap_spline_nearest3(const scrap_splines *splines, scrap_spline_id spline, scrap_vec3 point) {
    return nearest(sc_spline_find(splines, spline), point, 1);
}

float scrap_spline_nearest(const scrap_splines *splines, scrap_spline_id spline, scrap_vec2 point) {
    return nearest(sc_spline_find(splines, spline), scrap_v3(point.x, point.y, 0), 0);
}

void sc_spline_draw(const sc_spline *spline, float from, scrap_vec2 origin, scrap_vec2 x_axis,
                    scrap_vec2 y_axis, const scrap_draw *draw) {
    const uint32_t color = 0x60C0FFA0;
    sc_place start = sc_spline_place(spline, from);
    for (uint32_t i = start.piece; i < spline->pieces.count; i++) {
        const sc_piece *piece = sc_spline_piece(spline, i);
        scrap_vec2 last = origin;
        for (int part = 0; part <= PARTS_OF_A_PIECE; part++) {
            scrap_vec3 point =
                sc_piece_point(piece, scrap_lerp(i == start.piece ? start.along : 0, piece->length,
                                                 (float)part / PARTS_OF_A_PIECE));
            scrap_vec2 at = v2_add_scaled(v2_add_scaled(origin, x_axis, point.x), y_axis, point.y);
            if (part > 0)
                draw->line(draw->user, last, at, color);
            last = at;
        }
    }
}

scrap_result scrap_splines_draw(const scrap_splines *splines, const scrap_draw *draw) {
    const uint32_t follower_color = 0xFFD040FF;
    SC_REQUIRE_SYSTEM(splines);
    scrap_draw own;
    SC_TRY(sc_draw_read(splines->sim, draw, &own));
    if (!(own.flags & SCRAP_DRAW_AI))
        return SCRAP_OK;
    for (uint32_t i = 0; i < splines->def.max_splines; i++)
        if (splines->splines[i].serial != 0)
            sc_spline_draw(&splines->splines[i], 0, v2(0, 0), v2(1, 0), v2(0, 1), &own);
    for (scrap_follower_id id = {0}; scrap_follower_next(splines, &id);)
        sc_draw_point(&own, scrap_follower_position(splines, id), follower_color);
    return SCRAP_OK;
}
