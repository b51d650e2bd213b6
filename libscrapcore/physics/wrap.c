#include "physics/wrap.h"

/* The tether keeps this far off a surface, so that rounding never puts it inside. */
#define SKIN 0.001f
/* A corner that is moved farther than this at once has been teleported, and leaves the tether behind. */
#define FARTHEST_NUDGE 0.5f
#define ARC_STEP (SCRAP_PI / 12)
#define CORNER_STEP (SCRAP_PI / 2)

/* The radius is positive for a disc on the left. An anchor is a disc of radius 0. */
typedef struct disc {
    scrap_vec2 center;
    float radius;
} disc;

typedef struct run {
    scrap_vec2 start, way;
    float length;
} run;

static run run_between(disc from, disc to) {
    scrap_vec2 offset = v2_sub(to.center, from.center);
    float shift = to.radius - from.radius,
          length = sqrtf(scrap_max(v2_dot(offset, offset) - shift * shift, 0));
    scrap_vec2 way = v2_normalize(v2_add_scaled(v2_scale(offset, length), v2_perp(offset), -shift));
    if (way.x == 0 && way.y == 0)
        way = v2(1, 0);
    return (run){v2_add_scaled(from.center, v2_perp(way), -from.radius), way, length};
}

/* Stop 0 is anchor a, then come the wraps, then anchor b. */
static disc stop_at(const sc_wrapping *wrapping, const scrap_vec2 *anchors, uint32_t stop) {
    if (stop == 0 || stop > wrapping->count)
        return (disc){anchors[stop > 0], 0};
    const sc_wrap *wrap = &wrapping->wraps[stop - 1];
    return (disc){wrap->center, wrap->side * wrap->radius};
}

static run run_from(const sc_wrapping *wrapping, const scrap_vec2 *anchors, uint32_t stop) {
    return run_between(stop_at(wrapping, anchors, stop), stop_at(wrapping, anchors, stop + 1));
}

/* An angle follows its last value, so that it counts whole turns and goes negative on unwrapping. */
static void update_angle(sc_wrapping *wrapping, const scrap_vec2 *anchors, uint32_t index) {
    if (index >= wrapping->count)
        return;
    sc_wrap *wrap = &wrapping->wraps[index];
    scrap_vec2 in = run_from(wrapping, anchors, index).way, out = run_from(wrapping, anchors, index + 1).way;
    wrap->angle +=
        scrap_wrap_angle(wrap->side * scrap_atan2(v2_cross(in, out), v2_dot(in, out)) - wrap->angle);
}

static void remove_wrap(sc_wrapping *wrapping, uint32_t index) {
    wrapping->count--;
    memmove(&wrapping->wraps[index], &wrapping->wraps[index + 1],
            (wrapping->count - index) * sizeof(sc_wrap));
}

static bool can_wrap(const scrap_world *world, uint32_t link, uint32_t shape) {
    const sc_shape_settings *set = &world->shapes[shape].set;
    return world->bodies[set->body].set.type == SCRAP_BODY_STATIC && sc_is_enabled(world, set->body) &&
           !sc_is_sensor(world, shape) && (set->filter.category & world->links[link].set.tether.wrap_mask);
}

static sc_wrap wrap_at(const scrap_world *world, uint32_t shape, uint32_t corner) {
    const sc_shape *own = &world->shapes[shape];
    return (sc_wrap){.shape = {shape, world->shape_slots.serial[shape]},
                     .corner = corner,
                     .center = sc_place(world, own->set.body, sc_corner(&own->hull, corner)),
                     .radius = own->hull.radius + SKIN};
}

void sc_wraps_refresh(const scrap_world *world, uint32_t link, const scrap_vec2 *anchors) {
    sc_wrapping *wrapping = sc_wrapping_of(world, link);
    for (uint32_t i = wrapping->count; i-- > 0;) {
        sc_wrap *wrap = &wrapping->wraps[i];
        uint32_t shape = wrap->shape.index;
        if (!sc_slots_holds(&world->shape_slots, shape, wrap->shape.serial) ||
            !can_wrap(world, link, shape) || wrap->corner >= world->shapes[shape].hull.points) {
            remove_wrap(wrapping, i);
            continue;
        }
        sc_wrap now = wrap_at(world, shape, wrap->corner);
        if (v2_distance(wrap->center, now.center) > FARTHEST_NUDGE) {
            remove_wrap(wrapping, i);
            continue;
        }
        wrap->center = now.center;
        wrap->radius = now.radius;
    }
    for (uint32_t i = 0; i < wrapping->count;) {
        update_angle(wrapping, anchors, i);
        if (wrapping->wraps[i].angle >= -1e-3f) {
            i++;
            continue;
        }
        remove_wrap(wrapping, i);
        i -= i > 0;
    }
}

/* The search for the first corner that a run meets as its far end moves. All is seen from the pivot. */
typedef struct swing {
    sc_probe probe;
    const scrap_world *world;
    uint32_t link;
    disc pivot;
    run before, after;
    float when;
    sc_wrap met;
} swing;

/* A corner holds the tether only if the rest of its shape stays on one side. */
static bool is_outermost(const swing *s, const sc_wrap *wrap) {
    const sc_shape *shape = &s->world->shapes[wrap->shape.index];
    scrap_vec2 way = run_between(s->pivot, (disc){wrap->center, wrap->side * wrap->radius}).way;
    way = v2_unrotate(sc_facing(s->world, shape->set.body), way);
    for (uint32_t i = 0; i < shape->hull.points; i++) {
        scrap_vec2 onward = v2_sub(sc_corner(&shape->hull, i), sc_corner(&shape->hull, wrap->corner));
        if (wrap->side * v2_cross(way, v2_normalize(onward)) < -1e-3f)
            return false;
    }
    return true;
}

static void try_corner(swing *s, sc_wrap wrap) {
    scrap_vec2 before = v2_sub(wrap.center, s->before.start), after = v2_sub(wrap.center, s->after.start);
    wrap.side = v2_cross(s->before.way, before) > 0 ? 1 : -1;
    float was = wrap.side * v2_cross(s->before.way, before), is = wrap.side * v2_cross(s->after.way, after);
    if (is >= wrap.radius || is >= was || v2_distance(wrap.center, s->pivot.center) < SKIN)
        return;
    float when = scrap_max((was - wrap.radius) / (was - is), 0);
    float along = scrap_lerp(v2_dot(s->before.way, before), v2_dot(s->after.way, after), when);
    if (along < SKIN || along > scrap_lerp(s->before.length, s->after.length, when) - 2 * SKIN)
        return;
    bool sooner = when < s->when || (when == s->when && wrap.shape.index < s->met.shape.index);
    if (sooner && is_outermost(s, &wrap)) {
        s->when = when;
        s->met = wrap;
    }
}

static void try_shape(sc_probe *probe, uint32_t shape) {
    swing *s = (swing *)probe;
    if (can_wrap(s->world, s->link, shape))
        for (uint32_t corner = 0; corner < s->world->shapes[shape].hull.points; corner++)
            try_corner(s, wrap_at(s->world, shape, corner));
}

static disc pivot_of(const sc_wrapping *wrapping, const scrap_vec2 *anchors, uint32_t end) {
    disc pivot = stop_at(wrapping, anchors, end ? wrapping->count : 1);
    return (disc){pivot.center, end ? pivot.radius : -pivot.radius};
}

/* Returns a point on the line along which the end's run came free, or `from`. */
static scrap_vec2 unwrap(sc_wrapping *wrapping, const scrap_vec2 *anchors, uint32_t end, scrap_vec2 from) {
    while (wrapping->count > 0) {
        uint32_t index = end ? wrapping->count - 1 : 0;
        update_angle(wrapping, anchors, index);
        if (wrapping->wraps[index].angle >= 0)
            break;
        disc freed = pivot_of(wrapping, anchors, end);
        remove_wrap(wrapping, index);
        run line = run_between(pivot_of(wrapping, anchors, end), freed);
        from = v2_add_scaled(line.start, line.way, v2_distance(line.start, anchors[end]));
    }
    return from;
}

void sc_wraps_follow(const scrap_world *world, uint32_t link, scrap_vec2 *anchors, uint32_t end,
                     scrap_vec2 to) {
    sc_wrapping *wrapping = sc_wrapping_of(world, link);
    scrap_vec2 from = anchors[end];
    if (from.x == to.x && from.y == to.y)
        return;
    anchors[end] = to;
    from = unwrap(wrapping, anchors, end, from);
    while (wrapping->count < SCRAP_MAX_WRAPS) {
        swing s = {.world = world, .link = link, .pivot = pivot_of(wrapping, anchors, end), .when = 2};
        s.before = run_between(s.pivot, (disc){from, 0});
        s.after = run_between(s.pivot, (disc){to, 0});
        scrap_aabb box = sc_box_union(sc_box_around(from, 0, 0), sc_box_around(to, 0, 0));
        box = sc_box_union(box, sc_box_around(s.pivot.center, fabsf(s.pivot.radius), fabsf(s.pivot.radius)));
        s.probe = sc_probe_box(box, try_shape);
        world->kernels->search(&world->resting, &s.probe);
        if (s.when > 1)
            return;
        uint32_t index = end ? wrapping->count : 0;
        memmove(&wrapping->wraps[index + 1], &wrapping->wraps[index],
                (wrapping->count++ - index) * sizeof(sc_wrap));
        wrapping->wraps[index] = s.met;
        wrapping->wraps[index].side *= end ? 1 : -1;
        update_angle(wrapping, anchors, index);
        update_angle(wrapping, anchors, end ? index - 1 : 1);
        from = v2_lerp(from, to, s.when);
    }
}

float sc_wraps_measure(const sc_wrapping *wrapping, const scrap_vec2 *anchors, scrap_vec2 ways[2]) {
    float span = 0;
    for (uint32_t stop = 0; stop <= wrapping->count; stop++) {
        run line = run_from(wrapping, anchors, stop);
        span +=
            line.length + (stop > 0 ? wrapping->wraps[stop - 1].radius * wrapping->wraps[stop - 1].angle : 0);
        ways[1] = line.way;
        if (stop == 0)
            ways[0] = line.way;
    }
    return span;
}

void sc_tether_walk(const scrap_world *world, uint32_t link, void (*visit)(void *context, scrap_vec2 point),
                    void *context) {
    const sc_wrapping *wrapping = sc_wrapping_of(world, link);
    scrap_vec2 anchors[2] = {sc_anchor(world, link, 0), sc_anchor(world, link, 1)};
    visit(context, anchors[0]);
    for (uint32_t i = 0; wrapping && i < wrapping->count; i++) {
        /* The corners of a polygon around the arc, so that the drawn line stays outside it. */
        const sc_wrap *wrap = &wrapping->wraps[i];
        uint32_t steps =
            1 + (uint32_t)(scrap_max(wrap->angle, 0) / (wrap->radius > SKIN ? ARC_STEP : CORNER_STEP));
        float step = wrap->side * wrap->angle / (float)steps, radius = wrap->radius / scrap_cos(step / 2);
        scrap_vec2 spoke = v2_scale(v2_perp(run_from(wrapping, anchors, i).way), -wrap->side * radius);
        for (uint32_t k = 0; k < steps; k++)
            visit(context, v2_add(wrap->center, v2_rotate(sc_rotation(step * ((float)k + 0.5f)), spoke)));
    }
    visit(context, anchors[1]);
}
