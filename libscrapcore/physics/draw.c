/* Debug drawing of a world. */
#include "base/draw.h"

#include "physics/wrap.h"

#include <float.h>

static const uint32_t static_color = 0x7FD08AFF, kinematic_color = 0x6FA8F0FF, awake_color = 0xF2C9A0FF,
                      asleep_color = 0x8C8C99FF, sensor_color = 0xE8E06AB0, taut_color = 0xFF8A4CFF,
                      slack_color = 0xB59A86FF, joint_color = 0x62D6D6FF, contact_color = 0xFF5A6EFF,
                      field_color = 0xB07CF0A0, bounds_color = 0xD060C070;

#define NORMAL_LENGTH 0.3f

static uint32_t color_of(const scrap_world *world, uint32_t shape) {
    uint32_t body = world->shape.body[shape], type = world->bodies[body].set.type;
    if (sc_is_sensor(world, shape))
        return sensor_color;
    if (type != SCRAP_BODY_DYNAMIC)
        return type == SCRAP_BODY_STATIC ? static_color : kinematic_color;
    return sc_is_awake(world, body) ? awake_color : asleep_color;
}

static void draw_hull(const scrap_draw *draw, const sc_hull *hull, scrap_pose pose, uint32_t color) {
    if (hull->corners == 1) {
        scrap_vec2 center = pose_apply(pose, sc_corner(hull, 0));
        sc_draw_circle(draw, center, hull->radius, color);
        draw->line(draw->user, center, v2_add(center, v2_rotate(pose.rotation, v2(hull->radius, 0))), color);
        return;
    }
    for (uint32_t i = 0; i < (hull->points == 2 && hull->radius == 0 ? 1u : hull->corners); i++) {
        uint32_t next = sc_next_corner(hull, i);
        scrap_vec2 normal = v2_rotate(pose.rotation, sc_face_normal(hull, i)),
                   rim = v2_scale(normal, hull->radius);
        scrap_vec2 from = pose_apply(pose, sc_corner(hull, i)), to = pose_apply(pose, sc_corner(hull, next));
        if (hull->points > 2 || i % 2 == 0)
            draw->line(draw->user, v2_add(from, rim), v2_add(to, rim), color);
        if (hull->radius > 0)
            sc_draw_arc(draw, to, hull->radius, normal,
                        scrap_acos(v2_dot(sc_face_normal(hull, i), sc_face_normal(hull, next))), color);
    }
}

typedef struct pen {
    const scrap_draw *draw;
    uint32_t color;
    scrap_vec2 last;
    bool down;
} pen;

static void draw_to(void *context, scrap_vec2 point) {
    pen *p = context;
    if (p->down)
        p->draw->line(p->draw->user, p->last, point, p->color);
    p->last = point;
    p->down = true;
}

static void draw_link(const scrap_world *world, const scrap_draw *draw, uint32_t link) {
    const sc_link_settings *set = &world->links[link].set;
    if (set->kind == SC_LINK_IGNORE || !sc_is_enabled(world, set->body[0]) ||
        !sc_is_enabled(world, set->body[1]))
        return;
    if (set->kind == SC_LINK_TETHER) {
        pen p = {.draw = draw,
                 .color = world->link_motions[link].tether.tension > 0 ? taut_color : slack_color};
        sc_tether_walk(world, link, draw_to, &p);
        return;
    }
    scrap_vec2 a = sc_anchor(world, link, 0), b = sc_anchor(world, link, 1);
    bool groove = set->joint.type == SCRAP_JOINT_GROOVE;
    draw->line(draw->user, a, groove ? sc_place(world, set->body[0], set->joint.groove_end) : b, joint_color);
    sc_draw_point(draw, b, joint_color);
}

static void draw_contact(const scrap_world *world, const scrap_draw *draw, const sc_contact *contact) {
    uint32_t first = sc_key_high(contact->key), second = sc_key_low(contact->key);
    if (contact->points == 0 || sc_bits_has(world->is_retired, first) ||
        sc_bits_has(world->is_retired, second))
        return;
    sc_mover a = sc_mover_of(world, first), b = sc_mover_of(world, second);
    sc_manifold m;
    world->kernels->collide(&a, &b, 0, FLT_MAX, &m);
    for (uint32_t i = 0; i < m.count; i++) {
        if (m.gap[i] > SC_CONTACT_MARGIN)
            continue;
        scrap_vec2 at = v2_add(a.center, m.point[i]);
        sc_draw_point(draw, at, contact_color);
        draw->line(draw->user, at, v2_add_scaled(at, m.normal, NORMAL_LENGTH), contact_color);
    }
}

static void draw_field(const scrap_draw *draw, sc_field field) {
    sc_draw_point(draw, field.position, field_color);
    if (field.radius > 0)
        sc_draw_circle(draw, field.position, field.radius, field_color);
    if (field.half_size.x > 0 && field.half_size.y > 0)
        sc_draw_box(draw, sc_box_around(field.position, field.half_size.x, field.half_size.y), field_color);
    if (field.type == SCRAP_FORCE_DIRECTIONAL)
        draw->line(draw->user, field.position, v2_add(field.position, field.direction), field_color);
}

scrap_result scrap_world_draw(const scrap_world *world, const scrap_draw *draw) {
    if (!world)
        return SCRAP_ERROR_ARGUMENT;
    scrap_draw own;
    SC_TRY(sc_draw_read(world->sim, draw, &own));
    SC_FOR_SLOTS (shape, &world->shape_slots) {
        uint32_t body = world->shape.body[shape];
        if (!sc_is_enabled(world, body))
            continue;
        if (own.flags & SCRAP_DRAW_SHAPES)
            draw_hull(&own, &world->shapes[shape].hull, sc_pose(world, body), color_of(world, shape));
        if (own.flags & SCRAP_DRAW_BOUNDS)
            sc_draw_box(&own, sc_hull_bounds(&world->shapes[shape].hull, sc_pose(world, body)), bounds_color);
    }
    if (own.flags & SCRAP_DRAW_JOINTS)
        SC_FOR_SLOTS (link, &world->link_slots)
            draw_link(world, &own, link);
    for (uint32_t i = 0; own.flags & SCRAP_DRAW_CONTACTS && i < world->contacts.count; i++)
        draw_contact(world, &own, (const sc_contact *)world->contacts.data + i);
    if (own.flags & SCRAP_DRAW_FIELDS)
        SC_FOR_SLOTS (field, &world->field_slots)
            draw_field(&own, sc_field_placed(world, field));
    return SCRAP_OK;
}
