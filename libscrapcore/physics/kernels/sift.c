#include "physics/kernels/sift.h"

typedef struct side {
    uint32_t body[SC_LANES], shape[SC_LANES], hull_at[SC_LANES];
    uint32_t circles, lines, sharp, large; /* Lanes. `large` have more than four corners. */
    wide2 center, facing, local_center, move, gain;
    wide turn, swing, radius;
    wide2 corners[SCRAP_MAX_POLYGON_POINTS], normals[SCRAP_MAX_POLYGON_POINTS];
} side;

typedef struct face {
    wide height;
    wide2 normal, start, end;
} face;

SC_INLINE void read_side(const scrap_world *world, const uint64_t *pairs, int which, side *s) {
    const sc_body_columns *b = &world->body;
    uint32_t body_at[SC_LANES], traits[SC_LANES], awake = 0;
    for (uint32_t lane = 0; lane < SC_LANES; lane++) {
        uint32_t shape = which ? sc_key_low(pairs[lane]) : sc_key_high(pairs[lane]);
        s->shape[lane] = shape;
        s->body[lane] = world->shape.body[shape];
        traits[lane] = world->shape.traits[shape];
        s->hull_at[lane] = shape * (uint32_t)(sizeof(sc_shape) / sizeof(float));
        body_at[lane] = s->body[lane] * (uint32_t)(sizeof(sc_body) / sizeof(float));
    }
    for (uint32_t lane = 0; lane < SC_LANES; lane++)
        awake |= (uint32_t)sc_is_awake(world, s->body[lane]) << lane;
    wide moves = mask_of(awake), dt = both(moves, splat(world->dt)), q[4];
    load_quads((const float *)&world->bodies->local_center, body_at, q);
    s->local_center = (wide2){q[0], q[1]};
    s->center = (wide2){gather(b->x, s->body), gather(b->y, s->body)};
    s->facing = (wide2){gather(b->c, s->body), gather(b->s, s->body)};
    s->move = mul2((wide2){gather(b->vx, s->body), gather(b->vy, s->body)}, dt);
    s->gain = only2(moves, (wide2){gather(b->gain_x, s->body), gather(b->gain_y, s->body)});
    s->turn = within(mul(gather(b->w, s->body), dt), splat(SCRAP_PI));
    s->swing = mul(magnitude(s->turn), gather(world->shape.reach, s->shape));
    s->radius = gather(world->shape.round, s->shape);
    s->circles = bits_of(shares_bits(traits, SC_SHAPE_CIRCLE));
    s->large = bits_of(shares_bits(traits, SC_SHAPE_LARGE));
    s->lines = bits_of(shares_bits(traits, SC_SHAPE_LINE));
    s->sharp = ~(s->circles | s->lines) & bits_of(at_most(s->radius, zero()));
}

SC_INLINE void read_vectors(const float *x, const float *y, const uint32_t *at, int count, wide2 *into) {
    if (count == 1)
        into[0] = (wide2){gather(x, at), gather(y, at)};
    for (int first = 0; first + 4 <= count; first += 4) {
        wide xs[4], ys[4];
        load_quads(x + first, at, xs);
        load_quads(y + first, at, ys);
        for (int i = 0; i < 4; i++)
            into[first + i] = (wide2){xs[i], ys[i]};
    }
}

/* Along the world's axes, from a's centre. */
SC_INLINE void place_hull(const scrap_world *world, side *s, int count, wide2 center) {
    const sc_hull *first = &world->shapes->hull;
    read_vectors(first->x, first->y, s->hull_at, count, s->corners);
    if (count > 1)
        read_vectors(first->nx, first->ny, s->hull_at, count, s->normals);
    wide2 origin = sub2(center, rotate2(s->facing, s->local_center));
    for (int i = 0; i < count; i++) {
        s->corners[i] = add2(origin, rotate2(s->facing, s->corners[i]));
        s->normals[i] = count > 1 ? rotate2(s->facing, s->normals[i]) : splat2(0, 0);
    }
}

SC_INLINE face better_face(wide better, face a, face b) {
    return (face){pick(better, a.height, b.height), pick2(better, a.normal, b.normal),
                  pick2(better, a.start, b.start), pick2(better, a.end, b.end)};
}

SC_INLINE face farthest_face(const side *own, int count, const side *other, int other_count) {
    face best = {splat(-FLT_MAX), own->normals[0], own->corners[0], own->corners[0]};
    for (int i = 0; i < count; i++) {
        wide2 normal = own->normals[i];
        wide lowest = dot2(normal, other->corners[0]);
        for (int k = 1; k < other_count; k++)
            lowest = lesser(lowest, dot2(normal, other->corners[k]));
        face next = {sub(lowest, dot2(normal, own->corners[i])), normal, own->corners[i],
                     own->corners[(i + 1) % count]};
        best = better_face(below(best.height, next.height), next, best);
    }
    return best;
}

/* As clip_to_face() in collide.c. Returns the lanes that do more than graze. */
SC_INLINE wide clip(const side *a, const side *b, int count, wide flip, face best, wide2 *points,
                    wide *gaps) {
    face edge = {splat(FLT_MAX), best.normal, best.start, best.start};
    for (int i = 0; i < count; i++) {
        wide2 normal = pick2(flip, a->normals[i], b->normals[i]);
        face next = {dot2(normal, best.normal), normal, pick2(flip, a->corners[i], b->corners[i]),
                     pick2(flip, a->corners[(i + 1) % count], b->corners[(i + 1) % count])};
        edge = better_face(below(next.height, edge.height), next, edge);
    }
    wide2 along = perp2(best.normal), ends[2] = {sub2(edge.end, best.start), sub2(edge.start, best.start)};
    wide length = dot2(sub2(best.end, best.start), along),
         at[2] = {dot2(ends[0], along), dot2(ends[1], along)};
    wide heights[2] = {dot2(ends[0], best.normal), dot2(ends[1], best.normal)}, width = sub(at[1], at[0]);
    wide slope = both(below(splat(1e-6f), width), quotient(sub(heights[1], heights[0]), width));
    for (int i = 0; i < 2; i++) {
        wide clipped = lesser(greater(at[i], zero()), length);
        gaps[i] = greater(mad(heights[i], sub(clipped, at[i]), slope), best.height);
        points[i] = mad2(mad2(best.start, along, clipped), best.normal, scale(gaps[i], 0.5f));
    }
    wide graze = lesser(scale(length, 0.25f), splat(SC_SLOP));
    return both(at_most(graze, at[1]), at_most(at[0], sub(length, graze)));
}

typedef struct manifold {
    wide2 normal, points[2];
    wide separation, gaps[2], is_round;
} manifold;

/* As hull_meets_circle() in collide.c, in the lanes that have a circle. `nearest` is the other hull's face.
 * Returns the lanes that have a way out. */
SC_INLINE uint32_t meet_circles(const side *a, const side *b, face nearest, manifold *m) {
    wide lanes = mask_of(a->circles | b->circles), is_b = mask_of(b->circles);
    wide2 center = pick2(is_b, b->corners[0], a->corners[0]);
    wide before = below(cross2(nearest.normal, sub2(center, nearest.start)), zero());
    wide after = positive(cross2(nearest.normal, sub2(center, nearest.end)));
    wide is_round =
        either(both(positive(nearest.height), either(before, after)), mask_of(a->circles & b->circles));
    wide2 offset = sub2(center, pick2(before, nearest.start, nearest.end));
    wide distance = root(dot2(offset, offset)), least = splat(1e-9f);
    wide2 out = pick2(is_round, mul2(offset, quotient(splat(1), greater(distance, least))), nearest.normal);
    wide gap = sub(pick(is_round, distance, nearest.height), add(a->radius, b->radius));
    wide depth = mad(pick(is_b, b->radius, a->radius), gap, splat(0.5f));
    m->is_round = both(lanes, is_round);
    m->normal = pick2(lanes, pick2(is_b, out, sub2(splat2(0, 0), out)), m->normal);
    m->separation = m->gaps[0] = pick(lanes, gap, m->separation);
    m->points[0] = sub2(center, mul2(out, depth));
    return bits_of(unless(both(is_round, at_most(distance, least)), lanes));
}

/* As add_points() in touch.c. */
SC_INLINE void fill_points(const side *a, const side *b, float dt, const manifold *m, wide limit,
                           sc_sifted *out) {
    wide travel = dot2(sub2(a->move, b->move), m->normal), gain = dot2(sub2(a->gain, b->gain), m->normal);
    out->closing = 0;
    for (int i = 0; i < 2; i++) {
        out->has_point[i] = bits_of(at_most(m->gaps[i], limit)) & ~(i ? a->circles | b->circles : 0);
        if (!(out->has_point[i] & out->found))
            continue;
        wide gap = m->gaps[i], closing = mad(travel, a->turn, cross2(m->points[i], m->normal));
        closing = msub(closing, b->turn, cross2(sub2(m->points[i], get(&out->center_b)), m->normal));
        wide speed = scale(closing, 1 / dt), landing = mad(mul(speed, speed), scale(gain, 2 / dt), gap);
        put(&out->point[i], m->points[i]);
        store(out->gap[i], gap);
        store(out->speed[i],
              pick(both(positive(speed), positive(gap)), root(greater(landing, zero())), speed));
        wide reach = mad(add(closing, greater(closing, zero())), gain, splat(dt));
        out->closing |= bits_of(below(gap, reach)) & out->has_point[i];
    }
}

SC_INLINE void sift_sides(const scrap_world *world, side *a, int a_count, side *b, int b_count,
                          sc_sifted *out) {
    wide2 offset = sub2(b->center, a->center);
    place_hull(world, a, a_count, splat2(0, 0));
    place_hull(world, b, b_count, offset);
    face own = farthest_face(a, a_count, b, b_count), other = farthest_face(b, b_count, a, a_count);
    wide flip = below(add(own.height, splat(FACE_PREFERENCE)), other.height);
    face best = better_face(flip, other, own);
    manifold m = {.normal = pick2(flip, sub2(splat2(0, 0), best.normal), best.normal),
                  .separation = sub(best.height, add(a->radius, b->radius))};
    uint32_t circles = 0;
    if (a->circles | b->circles)
        circles = meet_circles(a, b, better_face(mask_of(b->circles), own, other), &m);
    wide2 travel = sub2(a->move, b->move), gain = sub2(a->gain, b->gain);
    wide margin = mad(splat(SC_CONTACT_MARGIN), add(magnitude(gain.x), magnitude(gain.y)), splat(world->dt));
    margin = add(margin, add(a->swing, b->swing));
    out->apart = bits_of(below(add(margin, greater(dot2(travel, m.normal), zero())), m.separation));
    out->found = circles & ~(a->lines | b->lines | out->apart);
    uint32_t polygons = a->sharp & b->sharp & ~out->apart;
    if (a_count > 1 && b_count > 1 && polygons) {
        wide2 points[2];
        wide gaps[2], lanes = mask_of(polygons);
        out->found |= polygons & bits_of(clip(a, b, a_count, flip, best, points, gaps));
        for (int i = 0; i < 2; i++) {
            m.points[i] = pick2(lanes, pick2(flip, points[!i], points[i]), m.points[i]);
            m.gaps[i] = pick(lanes, pick(flip, gaps[!i], gaps[i]), m.gaps[i]);
        }
    }
    if (!out->found)
        return;
    out->on_face = ~bits_of(m.is_round);
    out->settled = (out->on_face & bits_of(at_most(m.separation, splat(SC_CONTACT_MARGIN)))) |
                   bits_of(below(dot2(travel, travel), splat(CREEP * CREEP)));
    store(out->separation, m.separation);
    put(&out->normal, m.normal);
    put(&out->center_b, offset);
    fill_points(a, b, world->dt, &m, add(margin, add(magnitude(travel.x), magnitude(travel.y))), out);
}

void SC_KERNEL(sift)(const scrap_world *world, const uint64_t *pairs, sc_sifted *sifted) {
    side a, b;
    read_side(world, pairs, 0, &a);
    read_side(world, pairs, 1, &b);
    if (a.circles == 0xFF && b.circles == 0xFF)
        sift_sides(world, &a, 1, &b, 1, sifted);
    else if (a.circles == 0xFF && !b.large)
        sift_sides(world, &a, 1, &b, 4, sifted);
    else if (b.circles == 0xFF && !a.large)
        sift_sides(world, &a, 4, &b, 1, sifted);
    else if (a.circles == 0xFF)
        sift_sides(world, &a, 1, &b, SCRAP_MAX_POLYGON_POINTS, sifted);
    else if (b.circles == 0xFF)
        sift_sides(world, &a, SCRAP_MAX_POLYGON_POINTS, &b, 1, sifted);
    else if (a.large | b.large)
        sift_sides(world, &a, SCRAP_MAX_POLYGON_POINTS, &b, SCRAP_MAX_POLYGON_POINTS, sifted);
    else
        sift_sides(world, &a, 4, &b, 4, sifted);
}
