/* The narrow phase. Collision is continuous because a pair that will meet in this step gets its contact
 * ahead of time, with the gap that it may still close. Where the nearest points now are not those that
 * will meet, a sweep finds the ones that will, so that nothing bounces off a shape that it would miss. */
#include "physics/kernels/sift.h"

#define LEAN 0.02f

typedef struct party {
    sc_mover mover;
    scrap_vec2 gain;
} party;

SC_INLINE party party_of(const scrap_world *world, uint32_t shape, uint32_t body) {
    const sc_body_columns *b = &world->body;
    party p = {.mover = {.hull = &world->shapes[shape].hull,
                         .center = sc_center(world, body),
                         .local_center = world->bodies[body].local_center,
                         .rotation = sc_facing(world, body),
                         .reach = world->shape.reach[shape]}};
    if (sc_is_awake(world, body)) {
        /* Without gravity, which would sink a sliding body into the seams of its floor. */
        p.mover.move = v2_scale(sc_velocity(world, body), world->dt);
        p.mover.turn = scrap_clamp(b->w[body] * world->dt, -SCRAP_PI, SCRAP_PI);
        p.gain = v2(b->gain_x[body], b->gain_y[body]);
    }
    return p;
}

/* True if the normal leaves a chain's segment by an end and leans over the next, whose contact it is. */
static bool belongs_to_neighbour(const sc_shape *shape, scrap_rot rotation, scrap_vec2 normal) {
    scrap_vec2 local = v2_unrotate(rotation, normal);
    float along = v2_cross(sc_face_normal(&shape->hull, 0), local);
    return fabsf(along) > LEAN && v2_dot(local, shape->set.onward[along > 0]) > LEAN;
}

/* Leaves the manifold that the solver should get, and the least that a gap in it can have been. */
static bool find_meeting(const sc_mover *a, const sc_mover *b, float margin, bool pressed, sc_manifold *m,
                         float *least_gap) {
    float apart = *least_gap = m->separation;
    if (m->meeting == SC_MEET_FACE && apart <= SC_CONTACT_MARGIN)
        return true;
    scrap_vec2 travel = v2_sub(a->move, b->move);
    if (m->meeting != SC_MEET_GRAZE && (pressed || v2_dot(travel, travel) < CREEP * CREEP))
        return true;
    float depth = scrap_clamp((a->hull->thickness + b->hull->thickness) / 2, 1e-4f, SC_SLOP);
    if (!SC_KERNEL(sweep)(a, b, -depth, depth / 2, m))
        return m->meeting != SC_MEET_GRAZE && m->separation <= margin;
    *least_gap = scrap_min(apart, 0);
    return true;
}

static void add_points(const scrap_world *world, const party *a, const party *b, const sc_manifold *m,
                       float least_gap, float limit, sc_touch *touch) {
    scrap_vec2 normal = touch->normal = m->normal;
    float travel = v2_dot(v2_sub(a->mover.move, b->mover.move), normal), rate = 1 / world->dt;
    float acceleration = v2_dot(v2_sub(a->gain, b->gain), normal) * rate;
    touch->center_a = v2_add_scaled(a->mover.center, a->mover.move, m->time);
    touch->center_b = m->center_b;
    for (uint32_t i = 0; i < m->count; i++) {
        float closing = travel + a->mover.turn * v2_cross(m->point[i], normal) -
                        b->mover.turn * v2_cross(v2_sub(m->point[i], m->center_b), normal);
        float gap = scrap_max(m->gap[i] + closing * m->time, least_gap), speed = closing * rate;
        if (m->gap[i] > limit)
            continue;
        /* The speed gained over the gap is owed to the bounce too. */
        if (speed > 0 && gap > 0)
            speed = sqrtf(scrap_max(speed * speed + 2 * acceleration * gap, 0));
        touch->point[touch->count] = m->point[i];
        touch->gap[touch->count] = gap;
        touch->speed[touch->count++] = speed;
        /* The solver looks a substep ahead, and must not meet a sleeper as if it were a wall. */
        if (gap < closing + scrap_max(closing, 0) + acceleration * world->dt * world->dt)
            touch->flags |= SC_TOUCH_WAKES;
    }
}

SC_INLINE void carry_impulses(const sc_contact *old, sc_touch *touch) {
    touch->friction_impulse = old->friction_impulse;
    touch->slip = old->slip;
    if (old->points == touch->count)
        memcpy(touch->impulse, old->impulse, sizeof touch->impulse);
    else
        touch->impulse[touch->count == 2 && touch->gap[1] < touch->gap[0]] =
            old->impulse[0] + old->impulse[1];
    uint32_t fastest = touch->count == 2 && touch->speed[1] > touch->speed[0];
    if (touch->impulse[fastest] > 0)
        touch->flags |= SC_TOUCH_HELD;
}

/* For a touch that has its points. */
SC_INLINE void complete(const scrap_world *world, uint64_t key, const sc_contact *old, float apart,
                        bool on_face, sc_touch *touch) {
    if (apart <= (old ? SC_CONTACT_MARGIN : SC_SLOP))
        touch->flags |= SC_TOUCH_NOW | SC_TOUCH_WAKES;
    if (world->bodies[touch->body[0]].set.type == SCRAP_BODY_STATIC ||
        world->bodies[touch->body[1]].set.type == SCRAP_BODY_STATIC)
        touch->flags |= SC_TOUCH_STATIC | (on_face ? SC_TOUCH_FACE : 0);
    scrap_material one = world->shapes[sc_key_high(key)].set.material,
                   other = world->shapes[sc_key_low(key)].set.material;
    touch->material =
        (scrap_material){sqrtf(one.friction * other.friction), scrap_max(one.restitution, other.restitution)};
    if (old)
        carry_impulses(old, touch);
}

SC_INLINE bool is_pressed(const sc_contact *old) {
    return old && old->impulse[0] + old->impulse[1] > 0;
}

SC_INLINE void touch_sifted(const scrap_world *world, uint64_t key, const sc_contact *old,
                            const sc_sifted *sifted, uint32_t lane, sc_touch *touch) {
    uint32_t count = 0;
    for (int i = 0; i < 2; i++) {
        if (!(sifted->has_point[i] >> lane & 1))
            continue;
        touch->point[count] = sc_lane(&sifted->point[i], lane);
        touch->gap[count] = sifted->gap[i][lane];
        touch->speed[count++] = sifted->speed[i][lane];
    }
    if (count == 0)
        return;
    touch->count = (uint8_t)count;
    touch->flags |= sifted->closing >> lane & 1 ? SC_TOUCH_WAKES : 0;
    touch->center_a = sc_center(world, touch->body[0]);
    touch->center_b = sc_lane(&sifted->center_b, lane);
    touch->normal = sc_lane(&sifted->normal, lane);
    complete(world, key, old, sifted->separation[lane], sifted->on_face >> lane & 1, touch);
}

static void touch_pair(const scrap_world *world, uint64_t key, const sc_contact *old, sc_touch *touch) {
    uint32_t first = sc_key_high(key), second = sc_key_low(key);
    const sc_shape *shape_a = &world->shapes[first], *shape_b = &world->shapes[second];
    party a = party_of(world, first, touch->body[0]), b = party_of(world, second, touch->body[1]);
    scrap_vec2 travel = v2_sub(a.mover.move, b.mover.move), gain = v2_sub(a.gain, b.gain);
    float margin = SC_CONTACT_MARGIN + (fabsf(gain.x) + fabsf(gain.y)) * world->dt;
    float swing = fabsf(a.mover.turn) * a.mover.reach + fabsf(b.mover.turn) * b.mover.reach;
    float limit = margin + swing + fabsf(travel.x) + fabsf(travel.y), least_gap;
    sc_manifold m;
    SC_KERNEL(collide)(&a.mover, &b.mover, 0, limit, &m);
    float apart = m.separation;
    if (apart > margin + swing + scrap_max(v2_dot(travel, m.normal), 0))
        return;
    if (!find_meeting(&a.mover, &b.mover, margin, is_pressed(old), &m, &least_gap))
        return;
    if ((shape_a->hull.points == 2 && belongs_to_neighbour(shape_a, a.mover.rotation, m.normal)) ||
        (shape_b->hull.points == 2 && belongs_to_neighbour(shape_b, b.mover.rotation, v2_neg(m.normal))))
        return;
    add_points(world, &a, &b, &m, least_gap, limit, touch);
    touch->time = m.time;
    if (touch->count > 0)
        complete(world, key, old, apart, m.meeting == SC_MEET_FACE, touch);
}

/* Pairs of one kind, since sifting costs as much as the most complex shapes of its eight. */
typedef struct queue {
    uint32_t count;
    uint64_t keys[SC_LANES];
    sc_touch *touches[SC_LANES];
    const sc_contact *olds[SC_LANES];
} queue;

static void flush(const scrap_world *world, queue *q) {
    sc_sifted sifted;
    for (uint32_t lane = q->count; lane < SC_LANES; lane++)
        q->keys[lane] = q->keys[0];
    SC_KERNEL(sift)(world, q->keys, &sifted);
    for (uint32_t lanes = ~sifted.apart & ((1u << q->count) - 1); lanes; lanes &= lanes - 1) {
        uint32_t lane = sc_lowest_bit(lanes);
        const sc_contact *old = q->olds[lane];
        if (sifted.found >> lane & 1 && (sifted.settled >> lane & 1 || is_pressed(old)))
            touch_sifted(world, q->keys[lane], old, &sifted, lane, q->touches[lane]);
        else
            touch_pair(world, q->keys[lane], old, q->touches[lane]);
    }
    q->count = 0;
}

void SC_KERNEL(touch_pairs)(scrap_world *world, sc_range range) {
    const sc_shape_columns *s = &world->shape;
    const uint64_t *pairs = world->broad.pairs.data;
    const sc_contact *contacts = world->contacts.data;
    uint32_t known = world->contacts.count;
    uint32_t at =
        range.first < range.end ? sc_search_keys(contacts, known, sizeof *contacts, pairs[range.first]) : 0;
    queue queues[4];
    for (int kind = 0; kind < 4; kind++)
        queues[kind].count = 0;
    for (uint32_t i = range.first; i < range.end; i++) {
        uint64_t key = pairs[i];
        while (at < known && contacts[at].key < key)
            at++;
        bool is_known = at < known && contacts[at].key == key;
        uint32_t a = sc_key_high(key), b = sc_key_low(key), traits_a = s->traits[a], traits_b = s->traits[b];
        sc_touch *touch = (sc_touch *)world->touches.data + i;
        *touch = (sc_touch){.body = {s->body[a], s->body[b]}, .flags = is_known ? SC_TOUCH_BEFORE : 0};
        if ((traits_a | traits_b) & SC_SHAPE_SENSES) {
            touch->flags |= SC_TOUCH_SENSOR;
            continue;
        }
        queue *q = &queues[(traits_a & SC_SHAPE_CIRCLE ? 2 : 0) + (traits_b & SC_SHAPE_CIRCLE ? 1 : 0)];
        q->keys[q->count] = key;
        q->touches[q->count] = touch;
        q->olds[q->count++] = is_known ? &contacts[at] : NULL;
        at += is_known;
        if (q->count == SC_LANES)
            flush(world, q);
    }
    for (int kind = 0; kind < 4; kind++)
        if (queues[kind].count > 0)
            flush(world, &queues[kind]);
}
