#include "physics/kernels/sift.h"

typedef struct side {
    uint32_t body[SC_LANES], shape[SC_LANES], hull_at[SC_LANES];
    uint32_t circles, sharp, large; /* Lanes. `sharp` have three or four corners, `large` more. */
    wide2 center, facing, local_center, move, gain;
    wide turn, swing, radius;
    wide2 corners[SCRAP_MAX_POINTS], normals[SCRAP_MAX_POINTS];
} side;

typedef struct face {
    wide height;
    wide2 normal, start, end;
} face;

SC_INLINE void read_side(const scrap_world *world, const uint64_t *pairs, uint32_t count, int which,
                         side *s) {
    const sc_body_columns *b = &world->body;
    uint32_t body_at[SC_LANES], awake = 0, circles = 0, sharp = 0, large = 0;
    for (uint32_t lane = 0; lane < SC_LANES; lane++) {
        uint64_t key = pairs[lane < count ? lane : 0];
        uint32_t shape = which ? sc_key_low(key) : sc_key_high(key), body = world->shape.body[shape];
        uint32_t points = world->shapes[shape].hull.points;
        s->shape[lane] = shape;
        s->body[lane] = body;
        s->hull_at[lane] = shape * (uint32_t)(sizeof(sc_shape) / sizeof(float));
        body_at[lane] = body * (uint32_t)(sizeof(sc_body) / sizeof(float));
        awake |= (uint32_t)sc_is_awake(world, body) << lane;
        circles |= (uint32_t)(points == 1) << lane;
        sharp |= (uint32_t)(points - 3 < 2) << lane;
        large |= (uint32_t)(points > 4) << lane;
    }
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
    s->circles = circles;
    s->large = large;
    s->sharp = sharp & bits_of(at_most(s->radius, zero()));
}

SC_INLINE void read_vectors(const float *x, const float *y, const uint32_t *at, int count, wide2 *into) {
    for (int first = 0; first < count; first += 4) {
        wide xs[4], ys[4];
        load_quads(x + first, at, xs);
        load_quads(y + first, at, ys);
        for (int i = 0; i < 4; i++)
            into[first + i] = (wide2){xs[i], ys[i]};
    }
}

/* Along the world's axes, from a's centre. A circle's one normal is aimed at the other body. */
SC_INLINE void place_hull(const scrap_world *world, side *s, int count, wide2 center, wide2 onward) {
    const sc_hull *first = &world->shapes->hull;
    read_vectors(first->x, first->y, s->hull_at, count, s->corners);
    read_vectors(first->nx, first->ny, s->hull_at, count, s->normals);
    wide2 origin = sub2(center, rotate2(s->facing, s->local_center));
    for (int i = 0; i < count; i++) {
        s->corners[i] = add2(origin, rotate2(s->facing, s->corners[i]));
        s->normals[i] = rotate2(s->facing, s->normals[i]);
    }
    s->normals[0] = pick2(mask_of(s->circles), onward, s->normals[0]);
}

SC_INLINE face better_face(wide better, face a, face b) {
    return (face){pick(better, a.height, b.height), pick2(better, a.normal, b.normal),
                  pick2(better, a.start, b.start), pick2(better, a.end, b.end)};
}

SC_INLINE face farthest_face(const side *own, int own_count, const side *other, int other_count) {
    face best = {splat(-FLT_MAX), own->normals[0], own->corners[0], own->corners[0]};
    for (int i = 0; i < own_count; i++) {
        wide2 normal = own->normals[i];
        wide lowest = dot2(normal, other->corners[0]);
        for (int k = 1; k < other_count; k++)
            lowest = lesser(lowest, dot2(normal, other->corners[k]));
        face next = {sub(lowest, dot2(normal, own->corners[i])), normal, own->corners[i],
                     own->corners[(i + 1) % own_count]};
        best = better_face(below(best.height, next.height), next, best);
    }
    return best;
}

/* As clip_to_face() in collide.c. Returns the lanes that do more than graze. */
SC_INLINE wide clip(const side *a, const side *b, wide flip, face best, wide2 *points, wide *gaps) {
    face edge = {splat(FLT_MAX), best.normal, best.start, best.start};
    for (int i = 0; i < 4; i++) {
        wide2 normal = pick2(flip, a->normals[i], b->normals[i]);
        face next = {dot2(normal, best.normal), normal, pick2(flip, a->corners[i], b->corners[i]),
                     pick2(flip, a->corners[(i + 1) % 4], b->corners[(i + 1) % 4])};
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

/* As add_points() in touch.c. Returns the lanes whose points are both within `limit`. */
SC_INLINE wide fill_points(const side *a, const side *b, float dt, wide flip, face best, wide limit,
                           sc_sifted *out) {
    wide2 points[2], normal = get(&out->normal);
    wide gaps[2], good = clip(a, b, flip, best, points, gaps), closes = zero();
    wide travel = dot2(sub2(a->move, b->move), normal), gain = dot2(sub2(a->gain, b->gain), normal);
    for (int i = 0; i < 2; i++) {
        wide2 point = pick2(flip, points[!i], points[i]);
        wide gap = pick(flip, gaps[!i], gaps[i]), closing = mad(travel, a->turn, cross2(point, normal));
        closing = msub(closing, b->turn, cross2(sub2(point, get(&out->center_b)), normal));
        wide speed = scale(closing, 1 / dt), landing = mad(mul(speed, speed), scale(gain, 2 / dt), gap);
        put(&out->point[i], point);
        store(out->gap[i], gap);
        store(out->speed[i],
              pick(both(positive(speed), positive(gap)), root(greater(landing, zero())), speed));
        closes = either(closes, below(gap, mad(add(closing, greater(closing, zero())), gain, splat(dt))));
        good = both(good, at_most(gap, limit));
    }
    out->closing = bits_of(closes);
    return good;
}

SC_INLINE void sift_sides(const scrap_world *world, side *a, int a_count, side *b, int b_count,
                          sc_sifted *out) {
    wide2 offset = sub2(b->center, a->center);
    wide2 onward = mul2(offset, quotient(splat(1), greater(root(dot2(offset, offset)), splat(1e-9f))));
    place_hull(world, a, a_count, splat2(0, 0), onward);
    place_hull(world, b, b_count, offset, sub2(splat2(0, 0), onward));
    face own = farthest_face(a, a_count, b, b_count), other = farthest_face(b, b_count, a, a_count);
    wide flip = below(add(own.height, splat(FACE_PREFERENCE)), other.height);
    face best = better_face(flip, other, own);
    wide2 normal = pick2(flip, sub2(splat2(0, 0), best.normal), best.normal);
    wide2 travel = sub2(a->move, b->move), gain = sub2(a->gain, b->gain);
    wide separation = sub(best.height, add(a->radius, b->radius));
    wide margin = mad(splat(SC_CONTACT_MARGIN), add(magnitude(gain.x), magnitude(gain.y)), splat(world->dt));
    margin = add(margin, add(a->swing, b->swing));
    out->apart = bits_of(below(add(margin, greater(dot2(travel, normal), zero())), separation));
    out->resting = a->sharp & b->sharp & bits_of(at_most(separation, splat(SC_CONTACT_MARGIN)));
    if (!out->resting)
        return;
    store(out->separation, separation);
    put(&out->normal, normal);
    put(&out->center_b, offset);
    wide limit = add(margin, add(magnitude(travel.x), magnitude(travel.y)));
    out->resting &= bits_of(fill_points(a, b, world->dt, flip, best, limit, out));
}

void SC_KERNEL(sift)(const scrap_world *world, const uint64_t *pairs, uint32_t count, sc_sifted *sifted) {
    side a, b;
    read_side(world, pairs, count, 0, &a);
    read_side(world, pairs, count, 1, &b);
    if (a.large | b.large)
        sift_sides(world, &a, SCRAP_MAX_POINTS, &b, SCRAP_MAX_POINTS, sifted);
    else
        sift_sides(world, &a, 4, &b, 4, sifted);
}
