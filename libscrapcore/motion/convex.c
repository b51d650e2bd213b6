#include "motion/convex.h"

enum {
    MAX_ADVANCES = 32
};

static const float touching = 1e-4f;

/* From a point on the surface to the nearest point of a segment. The gap leaves out the capsule's radius. */
static sc_meeting between(scrap_vec3 surface, scrap_vec3 segment, scrap_vec3 fallback) {
    scrap_vec3 offset = v3_sub(segment, surface);
    float length = v3_length(offset);
    return (sc_meeting){surface, length > 1e-6f ? v3_scale(offset, 1 / length) : fallback, length, 0};
}

static float share(float part, float whole) {
    return whole > 1e-20f ? scrap_clamp(part / whole, 0, 1) : 0;
}

/* True if the point is above or below the triangle. */
static bool covers(const scrap_vec3 *corners, scrap_vec3 normal, scrap_vec3 point) {
    for (int i = 0; i < 3; i++) {
        scrap_vec3 edge = v3_sub(corners[i == 2 ? 0 : i + 1], corners[i]);
        if (v3_dot(v3_cross(edge, v3_sub(point, corners[i])), normal) < 0)
            return false;
    }
    return true;
}

/* The segment runs from the origin along `axis`. */
static sc_meeting nearest_edge(const scrap_vec3 *corners, scrap_vec3 normal, scrap_vec3 axis) {
    scrap_vec3 best_on_edge = corners[0], best_on_axis = v3(0, 0, 0);
    float least = INFINITY, axis_square = v3_dot(axis, axis);
    for (int i = 0; i < 3; i++) {
        scrap_vec3 start = corners[i], edge = v3_sub(corners[i == 2 ? 0 : i + 1], start);
        scrap_vec3 across = v3_cross(edge, axis);
        float along = share(v3_dot(v3_cross(edge, start), across), v3_dot(across, across));
        scrap_vec3 on_edge = v3_add_scaled(
            start, edge, share(v3_dot(v3_sub(v3_scale(axis, along), start), edge), v3_dot(edge, edge)));
        scrap_vec3 on_axis = v3_scale(axis, share(v3_dot(on_edge, axis), axis_square));
        scrap_vec3 offset = v3_sub(on_axis, on_edge);
        if (v3_dot(offset, offset) < least) {
            least = v3_dot(offset, offset);
            best_on_edge = on_edge;
            best_on_axis = on_axis;
        }
    }
    return between(best_on_edge, best_on_axis, normal);
}

static sc_meeting nearest_triangle(const sc_triangle *triangle, scrap_vec3 from, scrap_vec3 axis) {
    /* Measured from the capsule, so that the numbers are small wherever it is. */
    const scrap_vec3 corners[] = {v3_sub(triangle->corners[0], from), v3_sub(triangle->corners[1], from),
                                  v3_sub(triangle->corners[2], from)};
    scrap_vec3 normal = triangle->normal;
    float first = -v3_dot(corners[0], normal), second = first + v3_dot(axis, normal);
    bool crosses = (first < 0) != (second < 0), second_nearer = fabsf(second) < fabsf(first);
    scrap_vec3 end = second_nearer ? axis : v3(0, 0, 0);
    scrap_vec3 over = crosses ? v3_scale(axis, first / (first - second)) : end;
    float height = second_nearer ? second : first;
    sc_meeting near;
    if (!covers(corners, normal, over)) {
        near = nearest_edge(corners, normal, axis);
        /* A segment that crosses the plane beside the triangle may have an end above it. */
        scrap_vec3 top = first < 0 ? axis : v3(0, 0, 0);
        float top_height = scrap_max(first, second);
        if (crosses && top_height < near.gap && covers(corners, normal, top))
            near = (sc_meeting){v3_add_scaled(top, normal, -top_height), normal, top_height, 0};
    } else if (crosses) {
        near = (sc_meeting){over, normal, scrap_min(first, second), 0};
    } else {
        near = (sc_meeting){v3_add_scaled(end, normal, -height), height < 0 ? v3_neg(normal) : normal,
                            fabsf(height), 0};
    }
    near.point = v3_add(near.point, from);
    return near;
}

static scrap_vec3 clamp_to(scrap_vec3 half_size, scrap_vec3 point) {
    return v3_min(v3_max(point, v3_neg(half_size)), half_size);
}

static scrap_vec3 unit_axis(int axis, float sign) {
    return v3(axis == 0 ? sign : 0, axis == 1 ? sign : 0, axis == 2 ? sign : 0);
}

/* For a segment that reaches into a box: the face by which it gets out soonest. */
static sc_meeting leave_box(scrap_vec3 half_size, scrap_vec3 from, scrap_vec3 axis, scrap_vec3 inside) {
    static const int axes[] = {1, 0, 2}; /* Of equal ways, up is the best. */
    sc_meeting best = {.gap = -INFINITY};
    for (int i = 0; i < 6; i++) {
        scrap_vec3 normal = unit_axis(axes[i / 2], i % 2 ? -1 : 1);
        float face = fabsf(v3_dot(half_size, normal));
        float gap = v3_dot(from, normal) + scrap_min(v3_dot(axis, normal), 0) - face;
        if (gap > best.gap)
            best = (sc_meeting){v3_add_scaled(inside, normal, face - v3_dot(inside, normal)), normal, gap, 0};
    }
    return best;
}

static float box_slope(scrap_vec3 half_size, scrap_vec3 from, scrap_vec3 axis, float along) {
    scrap_vec3 at = v3_add_scaled(from, axis, along);
    return v3_dot(v3_sub(at, clamp_to(half_size, at)), axis);
}

/* The slope of the squared distance along the segment never falls, and is straight between the places at
 * which the segment crosses the planes of the faces. */
static float nearest_along(scrap_vec3 half_size, scrap_vec3 from, scrap_vec3 axis) {
    float low = 0, high = 1;
    float low_slope = box_slope(half_size, from, axis, 0), high_slope = box_slope(half_size, from, axis, 1);
    if (low_slope >= 0 || high_slope < 0)
        return low_slope >= 0 ? 0 : 1;
    for (int i = 0; i < 6; i++) {
        scrap_vec3 normal = unit_axis(i / 2, i % 2 ? -1 : 1);
        float rate = v3_dot(axis, normal);
        float along = rate == 0 ? 0 : (fabsf(v3_dot(half_size, normal)) - v3_dot(from, normal)) / rate;
        if (along <= low || along >= high)
            continue;
        float slope = box_slope(half_size, from, axis, along);
        *(slope < 0 ? &low : &high) = along;
        *(slope < 0 ? &low_slope : &high_slope) = slope;
    }
    return low + (high - low) * share(-low_slope, high_slope - low_slope);
}

static sc_meeting nearest_box(const sc_convex *box, scrap_vec3 from, scrap_vec3 axis) {
    scrap_vec3 at = v3_add_scaled(from, axis, nearest_along(box->half_size, from, axis));
    sc_meeting near = between(clamp_to(box->half_size, at), at, v3(0, 1, 0));
    if (near.gap < touching)
        near = leave_box(box->half_size, from, axis, near.point);
    near.point = v3_add_scaled(near.point, near.normal, box->radius);
    near.gap -= box->radius;
    return near;
}

static sc_meeting nearest(const sc_convex *convex, scrap_vec3 from, scrap_vec3 axis) {
    return convex->triangle ? nearest_triangle(convex->triangle, from, axis)
                            : nearest_box(convex, from, axis);
}

/* How far a capsule's segment is in front of a triangle's plane, at least and at most. */
static void heights(const sc_triangle *triangle, const sc_capsule *capsule, float *least, float *most) {
    float first = v3_dot(v3_sub(capsule->from, triangle->corners[0]), triangle->normal);
    float second = first + v3_dot(capsule->axis, triangle->normal);
    *least = scrap_min(first, second);
    *most = scrap_max(first, second);
}

bool sc_convex_touch(const sc_convex *convex, const sc_capsule *capsule, float reach, sc_meeting *meeting) {
    if (convex->triangle) {
        float least, most;
        heights(convex->triangle, capsule, &least, &most);
        if (least > capsule->radius + reach || most < 0)
            return false;
    }
    *meeting = nearest(convex, capsule->from, capsule->axis);
    meeting->gap -= capsule->radius;
    return meeting->gap <= reach &&
           (!convex->triangle || v3_dot(meeting->normal, convex->triangle->normal) > -0.01f);
}

static bool ray_triangle(const sc_triangle *triangle, scrap_vec3 from, scrap_vec3 move, float limit,
                         sc_meeting *meeting) {
    const scrap_vec3 corners[] = {v3_sub(triangle->corners[0], from), v3_sub(triangle->corners[1], from),
                                  v3_sub(triangle->corners[2], from)};
    float fraction = v3_dot(corners[0], triangle->normal) / v3_dot(move, triangle->normal);
    if (!(fraction >= 0 && fraction <= limit))
        return false;
    /* A shared edge gives its two triangles exactly opposite numbers, so no ray slips between them. */
    scrap_vec3 at = v3_scale(move, fraction);
    scrap_vec3 across =
        v3_normalize(v3_cross(move, fabsf(move.x) > fabsf(move.y) ? v3(0, 1, 0) : v3(1, 0, 0)));
    scrap_vec3 up = v3_normalize(v3_cross(across, move));
    for (int i = 0; i < 3; i++) {
        scrap_vec3 a = corners[i], b = corners[i == 2 ? 0 : i + 1];
        if (v3_dot(a, across) * v3_dot(b, up) < v3_dot(a, up) * v3_dot(b, across))
            return false;
    }
    *meeting = (sc_meeting){v3_add(from, at), triangle->normal, 0, fraction};
    return true;
}

static bool ray_box(scrap_vec3 half_size, scrap_vec3 from, scrap_vec3 move, float limit,
                    sc_meeting *meeting) {
    float enter = -1, leave = limit;
    scrap_vec3 face = v3(0, 0, 0);
    for (int axis = 0; axis < 3; axis++) {
        scrap_vec3 normal = unit_axis(axis, v3_dot(move, unit_axis(axis, 1)) > 0 ? -1 : 1);
        float half = fabsf(v3_dot(half_size, normal)), at = v3_dot(from, normal),
              rate = -v3_dot(move, normal);
        if (rate < 1e-20f) {
            if (fabsf(at) > half)
                return false;
            continue;
        }
        if ((at - half) / rate > enter) {
            enter = (at - half) / rate;
            face = normal;
        }
        leave = scrap_min(leave, (at + half) / rate);
    }
    *meeting = (sc_meeting){v3_add_scaled(from, move, enter), face, 0, enter};
    return enter >= 0 && enter <= leave;
}

/* The gap is a convex function of the fraction, so Newton's steps close in on the hit and never pass it. */
static bool advance(const sc_convex *convex, const sc_capsule *capsule, scrap_vec3 move, float limit,
                    sc_meeting *meeting) {
    float fraction = 0, length = v3_length(move);
    for (int i = 0; i < MAX_ADVANCES; i++) {
        *meeting = nearest(convex, v3_add_scaled(capsule->from, move, fraction), capsule->axis);
        meeting->fraction = fraction;
        float gap = meeting->gap - capsule->radius, closing = -v3_dot(meeting->normal, move);
        if (closing <= 1e-5f * length)
            return false;
        float next = fraction + gap / closing;
        if (gap <= touching || next <= fraction)
            return true;
        if (next > limit)
            return false;
        fraction = next;
    }
    return true;
}

bool sc_convex_cast(const sc_convex *convex, const sc_capsule *capsule, scrap_vec3 move, float limit,
                    sc_meeting *meeting) {
    const sc_triangle *triangle = convex->triangle;
    bool is_ray = capsule->radius == 0 && v3_is_zero(capsule->axis);
    if (triangle) {
        float least, most, closing = -v3_dot(move, triangle->normal);
        if (closing <= 0)
            return false;
        if (is_ray)
            return ray_triangle(triangle, capsule->from, move, limit, meeting);
        heights(triangle, capsule, &least, &most);
        if (least - closing * limit > capsule->radius + 10 * touching || most < 0)
            return false;
    } else if (is_ray) {
        if (convex->radius == 0)
            return ray_box(convex->half_size, capsule->from, move, limit, meeting);
        return v3_length(capsule->from) >= convex->radius && advance(convex, capsule, move, limit, meeting);
    }
    /* With no thickness at all, the last step would leave no normal. */
    sc_capsule thick = {capsule->from, capsule->axis, scrap_max(capsule->radius, 5 * touching)};
    return advance(convex, &thick, move, limit, meeting);
}
