#include "ai/spline_internal.h"
#include "base/float_mode.h"
#include "base/parts.h"
#include "base/snapshot.h"

enum {
    WORD_BITS = 64,
    BATCH = 256 /* Followers whose lanes fit the first-level cache. */
};

static const scrap_follower_def default_follower = {.speed = 1};

void scrap_follower_def_init(scrap_follower_def *def, size_t size) {
    sc_def_init(def, size, &default_follower, sizeof default_follower);
}

static float *along_of(const scrap_splines *splines, uint32_t i) {
    return &splines->lanes[i / SC_LANES].along[i % SC_LANES];
}

static const sc_spline *spline_of(const scrap_splines *splines, const sc_follower *follower) {
    const sc_spline *spline = sc_spline_find(splines, follower->spline);
    return spline && follower->piece < spline->pieces.count ? spline : NULL;
}

static float mirror_sign(const sc_follower *follower, int axis) {
    static const float signs[] = {1, -1};
    return signs[follower->mirror >> axis & 1];
}

/* Copies a piece into the follower's lane, mirrored and moved. */
static inline void load_piece(sc_follower_lanes *lanes, uint32_t lane, const sc_follower *follower,
                              const sc_piece *piece) {
    const float offset[] = {follower->offset.x, follower->offset.y, follower->offset.z};
    float along = lanes->along[lane];
    lanes->length[lane] = piece->length;
    for (int axis = 0; axis < 3; axis++) {
        float sign = mirror_sign(follower, axis);
        const float *from = piece->terms[axis];
        float a = from[0] * sign + offset[axis], b = from[1] * sign, c = from[2] * sign, d = from[3] * sign;
        lanes->axes[axis].terms[0][lane] = a;
        lanes->axes[axis].terms[1][lane] = b;
        lanes->axes[axis].terms[2][lane] = c;
        lanes->axes[axis].terms[3][lane] = d;
        lanes->axes[axis].position[lane] = sc_cubic(a, b, c, d, along);
    }
}

/* Brings a lane into line with the state. Without a spline it stands still at zero. */
static void load_lane(scrap_splines *splines, uint32_t i) {
    const sc_follower *follower = &splines->followers[i];
    const sc_spline *spline = spline_of(splines, follower);
    sc_follower_lanes *lanes = &splines->lanes[i / SC_LANES];
    sc_float_mode mode = sc_float_mode_enter();
    lanes->stride[i % SC_LANES] = spline && !follower->finished ? follower->speed * splines->tick_seconds : 0;
    if (spline)
        load_piece(lanes, i % SC_LANES, follower, sc_spline_piece(spline, follower->piece));
    else
        load_piece(lanes, i % SC_LANES, &(sc_follower){0}, &(sc_piece){.length = *along_of(splines, i)});
    sc_float_mode_leave(mode);
}

static void put_at(scrap_splines *splines, uint32_t i, const sc_spline *spline, float distance) {
    sc_place place = sc_spline_place(spline, distance);
    splines->followers[i].piece = place.piece;
    *along_of(splines, i) = place.along;
    load_lane(splines, i);
}

void sc_followers_refresh(scrap_splines *splines, uint32_t spline_index) {
    SC_FOR_SLOTS (i, &splines->slots)
        if (splines->followers[i].spline.index == spline_index)
            load_lane(splines, i);
}

void sc_followers_save(void *system, sc_writer *writer) {
    const scrap_splines *splines = system;
    SC_WRITE(writer, "count", splines->slots.count);
    SC_FOR_SLOTS (i, &splines->slots) {
        scrap_follower_id id = {i, splines->slots.serial[i]};
        writer->item = i;
        SC_WRITE(writer, "handle", id);
        SC_WRITE(writer, "follower", splines->followers[i]);
        SC_WRITE(writer, "along", *along_of(splines, i));
    }
}

void sc_followers_restore(void *system, sc_reader *reader) {
    scrap_splines *splines = system;
    memset(splines->lanes, 0, (splines->slots.end / SC_LANES + 1) * sizeof *splines->lanes);
    sc_slots_clear(&splines->slots);
    for (uint32_t left = sc_read_u32(reader); left > 0; left--) {
        scrap_follower_id id;
        sc_read(reader, &id, sizeof id);
        sc_slots_put(&splines->slots, id.index, id.serial);
        sc_read(reader, &splines->followers[id.index], sizeof(sc_follower));
        sc_read(reader, along_of(splines, id.index), sizeof(float));
        load_lane(splines, id.index);
    }
}

static scrap_result check_motion(const scrap_sim *sim, float distance, float speed, scrap_vec3 offset) {
    SC_REQUIRE(sim, isfinite(distance), "distance is not finite.");
    SC_REQUIRE(sim, fabsf(speed) <= SC_MAX_PATH_SPEED, "speed is %g; it must be within 1e5.", (double)speed);
    SC_REQUIRE(sim, sc_in_space(offset), "offset must lie within 1e6.");
    return SCRAP_OK;
}

scrap_result scrap_follower_create(scrap_splines *splines, const scrap_follower_def *def,
                                   scrap_follower_id *follower) {
    if (follower)
        *follower = (scrap_follower_id){0};
    SC_REQUIRE_SYSTEM(splines);
    scrap_sim *sim = splines->sim;
    scrap_follower_def own = default_follower;
    SC_TRY(SC_DEF_READ(sim, def, &own));
    SC_REQUIRE_ROW(sim, own.mode, SCRAP_FOLLOW_TO_AND_FRO + 1);
    SC_REQUIRE(sim, own.mirror < 2 * SCRAP_MIRROR_Z, "mirror has an unknown bit.");
    SC_TRY(check_motion(sim, own.distance, own.speed, own.offset));
    const sc_spline *found = sc_spline_find(splines, own.spline);
    SC_REQUIRE_FOUND(sim, found, spline);
    if (splines->slots.count == splines->slots.capacity)
        return SC_FAIL(sim, SCRAP_ERROR_FULL, "max_followers is %u, and all are in use.",
                       splines->slots.count);
    uint32_t i = sc_slots_add(sim, &splines->slots);
    splines->followers[i] = (sc_follower){.user = own.user,
                                          .spline = own.spline,
                                          .offset = own.offset,
                                          .speed = own.speed,
                                          .mode = own.mode,
                                          .mirror = own.mirror};
    put_at(splines, i, found, own.distance);
    if (follower)
        *follower = (scrap_follower_id){i, splines->slots.serial[i]};
    return SCRAP_OK;
}

bool scrap_follower_exists(const scrap_splines *splines, scrap_follower_id follower) {
    return splines && sc_slots_holds(&splines->slots, follower.index, follower.serial);
}

static scrap_result reach(const scrap_splines *splines, scrap_follower_id follower) {
    SC_REQUIRE_SYSTEM(splines);
    SC_REQUIRE_FOUND(splines->sim, scrap_follower_exists(splines, follower), follower);
    return SCRAP_OK;
}

scrap_result scrap_follower_destroy(scrap_splines *splines, scrap_follower_id follower) {
    SC_TRY(reach(splines, follower));
    sc_slots_remove(&splines->slots, follower.index);
    splines->followers[follower.index] = (sc_follower){0};
    *along_of(splines, follower.index) = 0;
    load_lane(splines, follower.index);
    return SCRAP_OK;
}

bool scrap_follower_next(const scrap_splines *splines, scrap_follower_id *follower) {
    return splines && follower && sc_slots_next(&splines->slots, &follower->index, &follower->serial);
}

scrap_result scrap_follower_set_speed(scrap_splines *splines, scrap_follower_id follower, float speed) {
    SC_TRY(reach(splines, follower));
    sc_follower *found = &splines->followers[follower.index];
    SC_TRY(check_motion(splines->sim, 0, speed, found->offset));
    bool at_start = *along_of(splines, follower.index) == 0;
    if (at_start ? speed > 0 : speed < 0)
        found->finished = 0;
    found->speed = speed;
    load_lane(splines, follower.index);
    return SCRAP_OK;
}

scrap_result scrap_follower_set_distance(scrap_splines *splines, scrap_follower_id follower, float distance) {
    SC_TRY(reach(splines, follower));
    sc_follower *found = &splines->followers[follower.index];
    SC_TRY(check_motion(splines->sim, distance, 0, found->offset));
    SC_REQUIRE_FOUND(splines->sim, spline_of(splines, found), its spline);
    found->finished = 0;
    put_at(splines, follower.index, spline_of(splines, found), distance);
    return SCRAP_OK;
}

scrap_result scrap_follower_set_offset(scrap_splines *splines, scrap_follower_id follower,
                                       scrap_vec3 offset) {
    SC_TRY(reach(splines, follower));
    SC_TRY(check_motion(splines->sim, 0, 0, offset));
    splines->followers[follower.index].offset = offset;
    load_lane(splines, follower.index);
    return SCRAP_OK;
}

/* The follower is at `distance`, beyond an end. */
static scrap_result pass_end(scrap_splines *splines, uint32_t i, const sc_spline *spline, float distance) {
    sc_follower *follower = &splines->followers[i];
    scrap_follower_event event = {SCRAP_FOLLOWER_FINISHED + follower->mode,
                                  follower->speed < 0,
                                  {i, splines->slots.serial[i]},
                                  follower->user};
    float period = follower->mode == SCRAP_FOLLOW_LOOP ? spline->length : 2 * spline->length;
    if (follower->mode == SCRAP_FOLLOW_ONCE) {
        follower->finished = 1;
        distance = event.at_start ? 0 : spline->length;
    } else {
        distance = fmodf(distance, period);
        distance += distance < 0 ? period : 0;
    }
    if (follower->mode == SCRAP_FOLLOW_TO_AND_FRO && distance >= spline->length) {
        distance = period - distance;
        follower->speed = -follower->speed;
    }
    sc_spline opened = *spline; /* So that the end of a closed spline is not its start. */
    opened.flags = 0;
    put_at(splines, i, &opened, distance);
    return sc_events_push(&splines->events, &event);
}

static scrap_result change_piece(scrap_splines *splines, uint32_t i) {
    sc_follower *follower = &splines->followers[i];
    const sc_spline *spline = &splines->splines[follower->spline.index];
    const sc_piece *pieces = spline->pieces.data;
    float along = *along_of(splines, i);
    uint32_t at = follower->piece;
    while (along > pieces[at].length && at + 1 < spline->pieces.count)
        along -= pieces[at++].length;
    while (along < 0 && at > 0)
        along += pieces[--at].length;
    if (along < 0 || along > pieces[at].length)
        return pass_end(splines, i, spline, pieces[at].start + along);
    follower->piece = at;
    *along_of(splines, i) = along;
    load_piece(&splines->lanes[i / SC_LANES], i % SC_LANES, follower, &pieces[at]);
    return SCRAP_OK;
}

static inline void evaluate(sc_follower_lanes *lanes, int axis) {
    sc_lane_axis *to = &lanes->axes[axis];
    for (int lane = 0; lane < SC_LANES; lane++)
        to->position[lane] = sc_cubic(to->terms[0][lane], to->terms[1][lane], to->terms[2][lane],
                                      to->terms[3][lane], lanes->along[lane]);
}

/* Returns the lanes that have left their piece, as bits. Its loops have no branch, so compilers vectorise
 * them. */
static inline uint32_t advance(sc_follower_lanes *lanes, bool in_3d) {
    static const uint32_t lane_bits[SC_LANES] = {1, 2, 4, 8, 16, 32, 64, 128};
    uint32_t left = 0;
    for (int lane = 0; lane < SC_LANES; lane++) {
        float along = lanes->along[lane] + lanes->stride[lane];
        lanes->along[lane] = along;
        left |= lane_bits[lane] & (0 - (uint32_t)((along < 0) | (along > lanes->length[lane])));
    }
    evaluate(lanes, 0);
    evaluate(lanes, 1);
    if (in_3d)
        evaluate(lanes, 2);
    return left;
}

/* Lists the followers that need another piece, and asks for their records on the way. */
static uint32_t advance_batch(scrap_splines *splines, uint32_t first, uint32_t end, uint32_t *leavers) {
    uint32_t count = 0;
    for (; first < end; first += WORD_BITS) {
        uint64_t left = 0;
        for (uint32_t i = 0; i < WORD_BITS && first + i < end; i += SC_LANES)
            left |= (uint64_t)advance(&splines->lanes[(first + i) / SC_LANES], splines->any_3d) << i;
        for (; left; left &= left - 1) {
            leavers[count] = first + sc_lowest_bit(left);
            SC_PREFETCH(&splines->followers[leavers[count]].spline);
            count++;
        }
    }
    return count;
}

scrap_result scrap_splines_step(scrap_splines *splines) {
    SC_REQUIRE_SYSTEM(splines);
    SC_TRY(SC_IN_TICK(splines->sim));
    for (uint32_t first = 0; first < splines->slots.end; first += BATCH) {
        uint32_t leavers[BATCH];
        uint32_t count =
            advance_batch(splines, first, sc_min_u32(first + BATCH, splines->slots.end), leavers);
        for (uint32_t i = 0; i < count; i++) {
            const sc_follower *follower = &splines->followers[leavers[i]];
            const sc_piece *piece =
                sc_spline_piece(&splines->splines[follower->spline.index], follower->piece);
            SC_PREFETCH(&piece->length);
            SC_PREFETCH(piece + 1);
        }
        for (uint32_t i = 0; i < count; i++)
            SC_TRY(change_piece(splines, leavers[i]));
    }
    return SCRAP_OK;
}

static scrap_vec3 position_at(const scrap_splines *splines, uint32_t i) {
    const sc_follower_lanes *lanes = &splines->lanes[i / SC_LANES];
    uint32_t lane = i % SC_LANES;
    return scrap_v3(lanes->axes[0].position[lane], lanes->axes[1].position[lane],
                    lanes->axes[2].position[lane]);
}

scrap_vec3 scrap_follower_position3(const scrap_splines *splines, scrap_follower_id follower) {
    return scrap_follower_exists(splines, follower) ? position_at(splines, follower.index)
                                                    : scrap_v3(0, 0, 0);
}

scrap_vec2 scrap_follower_position(const scrap_splines *splines, scrap_follower_id follower) {
    scrap_vec3 at = scrap_follower_position3(splines, follower);
    return scrap_v2(at.x, at.y);
}

uint32_t scrap_splines_follower_count(const scrap_splines *splines) {
    return splines ? splines->slots.count : 0;
}

static void copy_lanes(const sc_follower_lanes *restrict lanes, scrap_vec2 *restrict positions) {
    for (int lane = 0; lane < SC_LANES; lane++) {
        positions[lane].x = lanes->axes[0].position[lane];
        positions[lane].y = lanes->axes[1].position[lane];
    }
}

uint32_t scrap_splines_positions(const scrap_splines *splines, scrap_vec2 *positions, uint32_t capacity) {
    if (!splines)
        return 0;
    uint32_t count = positions ? sc_min_u32(capacity, splines->slots.end) : 0, i = 0;
    for (; i + SC_LANES <= count; i += SC_LANES)
        copy_lanes(&splines->lanes[i / SC_LANES], positions + i);
    for (; i < count; i++)
        positions[i] = scrap_v2(position_at(splines, i).x, position_at(splines, i).y);
    return sc_filled(positions, capacity, splines->slots.end);
}

uint32_t scrap_splines_positions3(const scrap_splines *splines, scrap_vec3 *positions, uint32_t capacity) {
    if (!splines)
        return 0;
    for (uint32_t i = 0; positions && i < sc_min_u32(capacity, splines->slots.end); i++)
        positions[i] = position_at(splines, i);
    return sc_filled(positions, capacity, splines->slots.end);
}

static scrap_vec3 mirrored(const sc_follower *follower, scrap_vec3 v) {
    return scrap_v3(v.x * mirror_sign(follower, 0), v.y * mirror_sign(follower, 1),
                    v.z * mirror_sign(follower, 2));
}

void scrap_follower_get_status_sized(const scrap_splines *splines, scrap_follower_id follower,
                                     scrap_follower_status *status, size_t size) {
    scrap_follower_status own = {0};
    if (scrap_follower_exists(splines, follower)) {
        const sc_follower *found = &splines->followers[follower.index];
        const sc_spline *spline = spline_of(splines, found);
        own = (scrap_follower_status){.user = found->user,
                                      .spline = found->spline,
                                      .position = position_at(splines, follower.index),
                                      .speed = found->speed,
                                      .finished = found->finished};
        if (spline) {
            sc_place place = {found->piece, *along_of(splines, follower.index)};
            const sc_piece *piece = sc_spline_piece(spline, place.piece);
            scrap_vec3 tangent = mirrored(found, sc_piece_tangent(piece, place.along));
            own.heading = scrap_vec3_scale(tangent, found->speed < 0 ? -1 : 1);
            own.up = mirrored(found, sc_spline_up(spline, place));
            own.distance = scrap_min(piece->start + place.along, spline->length);
        }
    }
    if (status)
        sc_copy_out(status, size, &own, sizeof own);
}

uint32_t scrap_splines_events_sized(const scrap_splines *splines, uint32_t first,
                                    scrap_follower_event *events, uint32_t capacity, size_t event_size) {
    return splines ? sc_events_copy(&splines->events, first, events, capacity, event_size) : 0;
}
