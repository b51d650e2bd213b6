/* From sticks to velocities. A hand's move for the tick is cut to what the walls and the other hand allow
 * before the world steps, so the solver has nothing to push back and nothing shakes. */
#include "motion/hands_internal.h"

enum {
    MAX_SLIDES = 4
};

#define DRAW_RATE 25.0f    /* 1/s at which a load and its hands close on their places. */
#define LEVEL_RATE 14.0f   /* 1/s at which a load turns level. */
#define SHAPE_RATE 20.0f   /* 1/s at which hands that move together open and close. */
#define DAZE_DRAG 4.5f     /* 1/s. */
#define WALL_OVERLAP 0.02f /* m. The solver's soft contacts need some, to bear a weight. */

/* Hands that move as one, with their load unless that is null. */
typedef struct probe {
    scrap_world *world;
    const sc_grip *grip;
    const scrap_vec2 *at;
    uint32_t count;
    scrap_body_id load;
    float gap; /* That they keep from walls. */
} probe;

/* Makes `first` the wall that this part meets, if it does so sooner. */
static void feel(const probe *parts, scrap_geometry geometry, uint32_t mask, scrap_pose from, scrap_vec2 move,
                 scrap_hit *first) {
    scrap_query_def walls = scrap_default_query();
    walls.mask = mask;
    walls.flags = SCRAP_QUERY_STATIC_ONLY;
    geometry.radius += parts->gap;
    scrap_hit hit;
    if (scrap_world_cast_shape(parts->world, &walls, geometry, from, move, &hit) &&
        hit.fraction < first->fraction)
        *first = hit;
}

/* Its fraction is 1 if there is none. */
static scrap_hit first_wall(const probe *parts, scrap_vec2 moved, scrap_vec2 move) {
    const scrap_grip_def *def = &parts->grip->def;
    scrap_world *world = parts->world;
    scrap_hit first = {.fraction = 1};
    for (uint32_t i = 0; i < parts->count; i++)
        feel(parts, scrap_circle(def->radius), def->filter.mask,
             (scrap_pose){v2_add(parts->at[i], moved), {1, 0}}, move, &first);
    for (scrap_shape_id shape = {0}; scrap_body_next_shape(world, parts->load, &shape);) {
        scrap_pose from = scrap_body_pose(world, parts->load);
        from.position = v2_add(from.position, moved);
        if (!(scrap_shape_flags(world, shape) & SCRAP_SHAPE_SENSOR))
            feel(parts, scrap_shape_geometry(world, shape), scrap_shape_filter(world, shape).mask, from, move,
                 &first);
    }
    return first;
}

/* The part of a move that is left when it slides along walls and stops in corners. */
static scrap_vec2 slide(probe parts, scrap_vec2 wanted) {
    scrap_vec2 moved = {0, 0}, move = wanted, last_normal = {0, 0};
    for (uint32_t i = 0; i < MAX_SLIDES && v2_length(move) > SC_LEAST_HAND_MOVE; i++) {
        scrap_hit hit = first_wall(&parts, moved, move);
        if (hit.fraction == 1)
            return v2_add(moved, move);
        moved = v2_add_scaled(moved, move, hit.fraction);
        move = v2_scale(move, 1 - hit.fraction);
        move = v2_add_scaled(move, hit.normal, -v2_dot(move, hit.normal));
        if (v2_dot(move, last_normal) < -SC_LEAST_HAND_MOVE || v2_dot(move, wanted) <= 0)
            break;
        last_normal = hit.normal;
    }
    return moved;
}

scrap_vec2 sc_hand_slide(const scrap_hands *hands, const sc_grip *grip, scrap_vec2 at, scrap_vec2 move) {
    return slide((probe){hands->world, grip, &at, 1, {0}, grip->def.wall_gap}, move);
}

scrap_vec2 sc_hand_wall_error(const scrap_hands *hands, const sc_grip *grip, scrap_vec2 from, scrap_vec2 to) {
    float overlap = scrap_min(WALL_OVERLAP, grip->def.radius / 2);
    scrap_vec2 move = v2_sub(to, from);
    scrap_vec2 error = v2_sub(slide((probe){hands->world, grip, &from, 1, {0}, -overlap}, move), move);
    return v2_length(error) > SC_LEAST_HAND_MOVE ? error : v2(0, 0);
}

static scrap_vec2 approach(scrap_vec2 from, scrap_vec2 to, float step) {
    scrap_vec2 gap = v2_sub(to, from);
    float length = v2_length(gap);
    return length <= step ? to : v2_add_scaled(from, gap, step / length);
}

static scrap_vec2 steer(const sc_grip *grip, scrap_vec2 velocity, scrap_vec2 wanted, float seconds) {
    if (scrap_timer_is_running(&grip->daze))
        return v2_scale(velocity, 1 / (1 + DAZE_DRAG * seconds));
    if (scrap_timer_is_running(&grip->lunge))
        return v2_scale(grip->facing, grip->def.smack_speed);
    return approach(velocity, wanted, grip->def.acceleration * seconds);
}

/* The velocities that the player asks of two free hands. */
static void wish_of_pair(const sc_grip *grip, const scrap_vec2 *at, float seconds, scrap_vec2 *wanted) {
    const scrap_grip_def *def = &grip->def;
    if (!(grip->controls & (SCRAP_CONTROL_TOGETHER | SCRAP_CONTROL_PINCH))) {
        wanted[0] = v2_scale(grip->sticks[0], def->speed);
        wanted[1] = v2_scale(grip->sticks[1], def->speed);
        return;
    }
    scrap_vec2 shape = v2(grip->controls & SCRAP_CONTROL_PINCH ? def->min_spread : def->open_spread, 0);
    scrap_vec2 gap = v2_sub(shape, v2_sub(at[1], at[0]));
    scrap_vec2 parting = scrap_vec2_limit(v2_scale(gap, scrap_min(SHAPE_RATE, 1 / seconds) / 2), def->speed);
    scrap_vec2 both = v2_scale(sc_grip_joint_stick(grip), def->speed);
    wanted[0] = v2_sub(both, parting);
    wanted[1] = v2_add(both, parting);
}

static void move_free(const scrap_hands *hands, const sc_grip *grip, const scrap_vec2 *at, float seconds,
                      scrap_vec2 *moves) {
    uint32_t count = sc_hand_count(grip);
    scrap_vec2 wanted[2] = {v2_scale(sc_grip_joint_stick(grip), grip->def.speed)};
    if (count == 2)
        wish_of_pair(grip, at, seconds, wanted);
    for (uint32_t side = 0; side < count; side++) {
        scrap_vec2 velocity = scrap_body_velocity(hands->world, grip->hands[side]);
        moves[side] = v2_scale(steer(grip, velocity, wanted[side], seconds), seconds);
    }
    /* Hands that one stick moves stop together, or the free one would close on the other. */
    bool as_one = count == 2 && grip->controls & (SCRAP_CONTROL_TOGETHER | SCRAP_CONTROL_PINCH);
    scrap_vec2 common = v2_lerp(moves[0], moves[1], 0.5f);
    scrap_vec2 cut =
        as_one ? v2_sub(slide((probe){hands->world, grip, at, 2, {0}, grip->def.wall_gap}, common), common)
               : v2(0, 0);
    for (uint32_t side = 0; side < count; side++)
        moves[side] = v2_add(moves[side], cut);
}

/* How far a body reaches to either side of its centre of mass. */
static float half_width(const scrap_world *world, scrap_body_id body) {
    float center = scrap_body_center(world, body).x, half = 0;
    for (scrap_shape_id shape = {0}; scrap_body_next_shape(world, body, &shape);) {
        scrap_aabb box = scrap_shape_bounds(world, shape);
        if (!(scrap_shape_flags(world, shape) & SCRAP_SHAPE_SENSOR))
            half = scrap_max(half, scrap_max(box.max.x - center, center - box.min.x));
    }
    return half;
}

static void turn_load(scrap_world *world, const sc_grip *grip, float seconds) {
    const float quarter = SCRAP_PI / 2;
    float spin = 0;
    if (grip->def.flags & SCRAP_GRIP_LEVELS) {
        float angle = scrap_body_angle(world, grip->load);
        spin = ((float)scrap_round_to_int(angle / quarter) * quarter - angle) *
               scrap_min(LEVEL_RATE, 1 / seconds);
    }
    scrap_body_set_angular_velocity(world, grip->load, spin);
}

/* Hands and load move as one body with the momentum of all three, so that whatever stops the load stops the
 * hands. The load is only ever given a velocity, and the world keeps it out of walls. */
static void move_locked(const scrap_hands *hands, const sc_grip *grip, const scrap_vec2 *at, float seconds,
                        scrap_vec2 *moves) {
    scrap_world *world = hands->world;
    const scrap_grip_def *def = &grip->def;
    float mass = scrap_body_mass(world, grip->load), share = mass / (mass + 2 * def->mass);
    scrap_vec2 middle = v2_lerp(at[0], at[1], 0.5f), load_at = scrap_body_center(world, grip->load);
    scrap_vec2 of_hands =
        v2_lerp(scrap_body_velocity(world, grip->hands[0]), scrap_body_velocity(world, grip->hands[1]), 0.5f);
    scrap_vec2 velocity = v2_lerp(of_hands, scrap_body_velocity(world, grip->load), share);
    scrap_vec2 wanted = v2_scale(sc_grip_joint_stick(grip), def->speed / (1 + mass * def->load_drag));
    velocity = approach(velocity, wanted, def->acceleration / 2 * seconds);
    scrap_vec2 common =
        slide((probe){world, grip, at, 2, grip->load, def->wall_gap}, v2_scale(velocity, seconds));

    float closing = scrap_min(DRAW_RATE * seconds, 1);
    scrap_vec2 center = v2_lerp(middle, load_at, share);
    float arm =
        scrap_clamp(half_width(world, grip->load) + def->radius, def->min_spread / 2, def->max_spread / 2);
    for (uint32_t side = 0; side < 2; side++) {
        scrap_vec2 place = v2(center.x + (side == SC_LEFT_HAND ? -arm : arm), center.y);
        moves[side] = v2_add_scaled(common, v2_sub(place, at[side]), closing);
    }
    scrap_vec2 load_move = v2_add_scaled(common, v2_sub(center, load_at), closing);
    scrap_body_set_velocity(world, grip->load, v2_scale(load_move, 1 / seconds));
    turn_load(world, grip, seconds);
}

void sc_grip_move(scrap_hands *hands, const sc_grip *grip) {
    float seconds = scrap_sim_tick_seconds(hands->sim);
    uint32_t count = sc_hand_count(grip);
    scrap_vec2 at[2] = {{0, 0}, {0, 0}}, moves[2] = {{0, 0}, {0, 0}};
    for (uint32_t side = 0; side < count; side++)
        at[side] = scrap_body_position(hands->world, grip->hands[side]);
    if (sc_grip_loaded(grip))
        move_locked(hands, grip, at, seconds, moves);
    else
        move_free(hands, grip, at, seconds, moves);
    if (count == 2)
        sc_grip_keep_spread(hands, grip, at, moves);
    else
        moves[0] = sc_hand_slide(hands, grip, at[0], moves[0]);
    for (uint32_t side = 0; side < count; side++)
        scrap_body_set_velocity(hands->world, grip->hands[side], v2_scale(moves[side], 1 / seconds));
}
