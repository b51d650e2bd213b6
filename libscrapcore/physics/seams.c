/* A sweep sees one pair at a time, so it carries a body through the floor and into the buried corner or
 * side of the next tile. Such a contact is dropped, since the floor keeps the body from reaching it. */
#include "physics/world.h"

/* A point lies midway between two surfaces, which may still be the margin apart. */
#define HIGHEST_HIDDEN (SC_SLOP + SC_CONTACT_MARGIN / 2)

/* Until the solver gives them their slots, touches are chained through them. */
enum {
    NEXT_ON_BODY,
    NEXT_SWEPT
};

static uint32_t moving_end(const scrap_world *world, const sc_touch *touch) {
    return sc_is_awake(world, touch->body[1]);
}

static uint32_t moving_shape(const scrap_world *world, uint32_t index) {
    uint64_t key = ((const uint64_t *)world->broad.pairs.data)[index];
    return moving_end(world, (const sc_touch *)world->touches.data + index) ? sc_key_low(key)
                                                                            : sc_key_high(key);
}

static scrap_vec2 outward(const scrap_world *world, const sc_touch *touch) {
    return moving_end(world, touch) ? touch->normal : v2_neg(touch->normal);
}

/* A face comes before a corner that lies almost in its plane, whose time only rounding tells apart. */
static bool comes_first(const sc_touch *one, const sc_touch *other, float alignment) {
    if ((one->flags ^ other->flags) & SC_TOUCH_FACE && alignment > 0.9f)
        return one->flags & SC_TOUCH_FACE;
    return one->time < other->time && alignment < 0.99999f;
}

static bool hides(const scrap_world *world, const sc_touch *front, const sc_touch *touch) {
    scrap_vec2 normal = outward(world, front);
    if (front->count == 0 || !comes_first(front, touch, v2_dot(normal, outward(world, touch))))
        return false;
    uint32_t nearest = front->count == 2 && front->gap[1] < front->gap[0];
    scrap_vec2 offset = v2_sub(v2_sub(touch->center_a, front->center_a), front->point[nearest]);
    for (uint32_t i = 0; i < touch->count; i++)
        if (v2_dot(v2_add(offset, touch->point[i]), normal) > HIGHEST_HIDDEN)
            return false;
    return true;
}

static bool is_hidden(const scrap_world *world, uint32_t index) {
    const sc_touch *touches = world->touches.data, *touch = &touches[index];
    uint32_t body = touch->body[moving_end(world, touch)];
    for (uint32_t i = world->body.mark[body]; i != SC_NONE; i = touches[i].slot[NEXT_ON_BODY])
        if (moving_shape(world, i) == moving_shape(world, index) && hides(world, &touches[i], touch))
            return true;
    return false;
}

void sc_drop_hidden_touches(scrap_world *world) {
    sc_touch *touches = world->touches.data;
    uint32_t *first_touch = world->body.mark, *bodies = world->found, body_count = 0, first_swept = SC_NONE;
    for (uint32_t i = 0; i < world->touches.count; i++) {
        sc_touch *touch = &touches[i];
        if (!(touch->flags & SC_TOUCH_STATIC))
            continue;
        uint32_t body = touch->body[moving_end(world, touch)];
        if (first_touch[body] == SC_NONE)
            bodies[body_count++] = body;
        touch->slot[NEXT_ON_BODY] = first_touch[body];
        first_touch[body] = i;
        if (touch->time > 0 && !(touch->flags & SC_TOUCH_NOW)) {
            touch->slot[NEXT_SWEPT] = first_swept;
            first_swept = i;
        }
    }
    for (uint32_t i = first_swept; i != SC_NONE; i = touches[i].slot[NEXT_SWEPT])
        if (is_hidden(world, i))
            touches[i].count = 0;
    for (uint32_t i = 0; i < body_count; i++)
        first_touch[bodies[i]] = SC_NONE;
}
