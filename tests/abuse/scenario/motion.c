/* A 3D yard in which a character runs, climbs, swings and glides; and hands that squabble over a toy. */
#include "parts.h"

typedef struct motion_state {
    scrap_character_id runner;
    scrap_solid_id lift;
    scrap_rig rig;
    scrap_sentry sentry;
    scrap_bomb bomb;
    scrap_vec3 bomb_position, bomb_velocity;
    scrap_grip_id pair, single;
    scrap_body_id toy;
} motion_state;

enum {
    LAP = 300
};

static void glide(void *user, scrap_motion *motion) {
    (void)user;
    motion->acceleration.y -= 4 * motion->velocity.y;
    if (motion->ticks > 20)
        motion->next = SCRAP_MOVEMENT_IN_AIR;
}

static void create(scenario *s) {
    static const scrap_vec3 corners[] = {{-3, 0, -1}, {3, 0, -1}, {3, 1, -4}, {-3, 1, -4}};
    static const uint32_t indices[] = {0, 1, 2, 0, 2, 3};
    s->motion = create_block(s, "motion", sizeof *s->motion);
    scrap_scene_def scene = scrap_default_scene();
    scene.max_solids = 12;
    scrap_scene_create(s->sim, &scene, &s->scene);
    scrap_mesh_def mesh = scrap_default_mesh();
    mesh.vertices = corners;
    mesh.vertex_count = LENGTH_OF(corners);
    mesh.indices = indices;
    mesh.triangle_count = LENGTH_OF(indices) / 3;
    scrap_mesh_create(s->scene, &mesh, &s->ramp);

    scrap_space space = scrap_scene_space(s->scene);
    scrap_characters_def characters = scrap_default_characters();
    characters.max_characters = 4;
    characters.space = &space;
    scrap_characters_create(s->sim, &characters, &s->characters);
    scrap_movement_state_def gliding = scrap_default_movement_state();
    gliding.name = "gliding";
    gliding.update = glide;
    scrap_characters_add_state(s->characters, &gliding, NULL);

    scrap_hands_def hands = scrap_default_hands();
    hands.max_grips = 4;
    hands.world = s->world;
    scrap_hands_create(s->sim, &hands, &s->hands);
}

static scrap_solid_id add_solid(scenario *s, scrap_solid_type kind, scrap_vec3 position,
                                scrap_vec3 half_size) {
    scrap_solid_def def = scrap_default_solid();
    def.type = kind;
    def.mesh = s->ramp;
    def.pose.position = position;
    def.half_size = half_size;
    def.radius = half_size.x;
    scrap_solid_id solid;
    scrap_solid_create(s->scene, &def, &solid);
    return solid;
}

static void fill(scenario *s) {
    add_solid(s, SCRAP_SOLID_BOX, scrap_v3(0, -1, 0), scrap_v3(40, 1, 40));
    add_solid(s, SCRAP_SOLID_BOX, scrap_v3(0, 10, -8), scrap_v3(40, 10, 1));
    add_solid(s, SCRAP_SOLID_MESH, scrap_v3(0, 0, 0), scrap_v3(1, 1, 1));
    add_solid(s, SCRAP_SOLID_SPHERE, scrap_v3(0, 9, 2), scrap_v3(2, 2, 2));
    s->motion->lift = add_solid(s, SCRAP_SOLID_BOX, scrap_v3(0, 0, 2), scrap_v3(2, 0.2f, 2));
    scrap_solid_set_velocity(s->scene, s->motion->lift, scrap_v3(0, 0.01f, 0), scrap_v3(0, 0.3f, 0));
    scrap_character_def runner = scrap_default_character();
    scrap_character_create(s->characters, &runner, &s->motion->runner);

    scrap_grip_def grip = scrap_default_grip();
    grip.filter.category = grip.pick_mask = TOYS;
    grip.position = scrap_v2(-15, -8);
    scrap_grip_create(s->hands, &grip, &s->motion->pair);
    grip.flags = SCRAP_GRIP_SINGLE;
    grip.position = scrap_v2(-15, -3);
    scrap_grip_create(s->hands, &grip, &s->motion->single);
    s->motion->toy = add_body(s, SCRAP_BODY_DYNAMIC, scrap_v2(-15, -8), scrap_box(0.3f, 0.3f), TOYS);
}

static void work_rig(scenario *s, uint32_t time, seat_input stick) {
    scrap_rig_def def = scrap_default_rig();
    def.actions[0] = (scrap_rig_binding){SCRAP_RIG_DOMINANT, SCRAP_RIG_PRIMARY};
    scrap_transform head = {scrap_v3((float)time / 500, 1.6f, 0), scrap_quat_from_euler(0.1f, 0.2f, 0)};
    scrap_rig_input input = {.head = scrap_transform_pack(head)};
    input.hands[SCRAP_RIG_LEFT].stick[0] = (int8_t)(stick.x / 8);
    input.hands[SCRAP_RIG_LEFT].stick[1] = time >= 20 && time < 160 ? 127 : 0;
    input.hands[SCRAP_RIG_RIGHT].buttons = time == 75 || time == 150 ? SCRAP_RIG_PRIMARY : 0;
    scrap_rig_step(s->sim, &def, &s->motion->rig, &input);
}

static void run(scenario *s, uint32_t time) {
    motion_state *m = s->motion;
    if (time == 0)
        scrap_character_teleport(s->characters, m->runner, scrap_v3(0, 0.6f, 2));
    if (time == 260)
        scrap_character_request_state(s->characters, m->runner, SCRAP_MOVEMENT_FIRST_ADDED);
    scrap_character_input input = scrap_default_character_input();
    input.move = m->rig.move;
    input.stride = m->rig.stride;
    scrap_vec3 feet = scrap_character_get_status(s->characters, m->runner).position;
    input.hook_from = scrap_rig_pose(&m->rig, SCRAP_RIG_HEAD, feet).position;
    input.hook_aim = scrap_vec3_sub(scrap_v3(0, 9, 2), input.hook_from);
    input.buttons = (scrap_rig_held(&m->rig, 0) ? SCRAP_CHARACTER_JUMP : 0u) |
                    (time >= 170 && time < 250 ? SCRAP_CHARACTER_HOOK : 0u) |
                    (time >= 180 ? SCRAP_CHARACTER_PULL : 0u);
    scrap_character_set_input(s->characters, m->runner, &input);
    scrap_scene_step(s->scene);
    scrap_characters_step(s->characters);
    scrap_character_event event;
    for (uint32_t i = 0; scrap_characters_events(s->characters, i, &event, 1); i++) {
        digest(s, &event, sizeof event);
        if (event.kind == SCRAP_CHARACTER_MOVEMENT_CHANGED)
            s->state->seen[SEEN_MOVEMENT] |= 1u << event.to;
        if (event.kind == SCRAP_CHARACTER_GRAPPLE_CHANGED)
            s->state->seen[SEEN_GRAPPLE] |= 1u << event.to;
    }
}

static void hunt_runner(scenario *s) {
    motion_state *m = s->motion;
    scrap_character_status runner = scrap_character_get_status(s->characters, m->runner);
    scrap_target3 target = {
        .id = 1, .radius = 0.4f, .position = runner.position, .velocity = runner.velocity};
    scrap_senses3 senses = scrap_default_senses3();
    senses.targets = &target;
    senses.target_count = 1;
    senses.position = scrap_v3(6, 3, 0);
    scrap_intent3 intent = {0};
    scrap_sentry_def sentry = scrap_default_sentry();
    sentry.shot_speed = 20;
    scrap_sentry_step(s->sim, &sentry, &m->sentry, &senses, &intent);
    s->state->seen[SEEN_SENTRY] |= intent.events;
    scrap_hit3 hit;
    if (scrap_scene_cast_sphere(s->scene, senses.position, 0.1f, scrap_vec3_scale(intent.aim, 50), 1, &hit))
        digest(s, &hit, sizeof hit);

    scrap_bomb_def bomb = scrap_default_bomb();
    senses.position = m->bomb_position;
    senses.velocity = m->bomb_velocity;
    if (every(s, LAP / 2))
        scrap_bomb_hurt(s->sim, &bomb, &m->bomb, 2);
    scrap_bomb_step(s->sim, &bomb, &m->bomb, &senses, &intent);
    s->state->seen[SEEN_BOMB] |= intent.events;
    m->bomb_velocity = intent.velocity;
    m->bomb_position =
        scrap_vec3_add_scaled(m->bomb_position, intent.velocity, scrap_sim_tick_seconds(s->sim));
    if (intent.events & SCRAP_INTENT_STRIKE) {
        scrap_character_apply_impulse(s->characters, m->runner, scrap_v3(0, 100, 0));
        m->bomb = (scrap_bomb){0};
    }
}

static void squabble(scenario *s, uint32_t time) {
    const motion_state *m = s->motion;
    scrap_vec2 middle = scrap_grip_get_status(s->hands, m->pair).center;
    scrap_vec2 to_toy = scrap_vec2_sub(scrap_body_position(s->world, m->toy), middle);
    scrap_grip_control(s->hands, m->pair, to_toy, to_toy,
                       SCRAP_CONTROL_TOGETHER | (time % 100 < 60 ? SCRAP_CONTROL_PINCH : 0u));
    scrap_vec2 to_pair = scrap_vec2_sub(middle, scrap_grip_get_status(s->hands, m->single).center);
    scrap_vec2 stick = scrap_vec2_scale(to_pair, time > 200 ? 1 : 0);
    scrap_grip_control(s->hands, m->single, stick, stick, time == 230 ? SCRAP_CONTROL_SMACK : 0);
    scrap_hands_step(s->hands);
    NOTE_EVENTS(s, SEEN_HANDS, scrap_hands_event, scrap_hands_events, s->hands, kind);
}

static void step(scenario *s, const seat_input *inputs) {
    uint32_t time = tick_of(s) % LAP;
    work_rig(s, time, inputs[0]);
    run(s, time);
    hunt_runner(s);
    squabble(s, time);
}

const scenario_part motion_part = {create, fill, step};
