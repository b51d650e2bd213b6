/* One of each 2D behaviour of ai/, all hunting the pilots. They are points, with no bodies. */
#include "parts.h"

typedef struct mover {
    scrap_vec2 position, velocity;
} mover;

typedef struct behaviour_state {
    mover movers[SEEN_SIGHT - SEEN_RAM + 1];
    scrap_ram ram;
    scrap_latch latch;
    scrap_pounce pounce;
    scrap_gaze gaze;
    scrap_charge charge;
    scrap_lunge lunge;
    scrap_turns turns;
    scrap_rush rush;
    scrap_fling fling;
    scrap_thrown thrown;
    scrap_turret turret, drone;
    scrap_sight sight;
    uint32_t chosen;
} behaviour_state;

#define DEFAULTS(name)                                                                                       \
    (const scrap_##name##_def[]) {                                                                           \
        scrap_default_##name()                                                                               \
    }

scrap_senses sense_pilots(scenario *s, scrap_vec2 position, scrap_target targets[SEATS]) {
    for (uint32_t seat = 0; seat < SEATS; seat++)
        targets[seat] =
            (scrap_target){.id = seat + 1,
                           .radius = 0.5f,
                           .position = pilot_position(s, seat),
                           .velocity = scrap_body_velocity(s->world, s->state->pilots[seat].body)};
    scrap_senses senses = scrap_default_senses();
    senses.position = position;
    senses.targets = targets;
    senses.target_count = SEATS;
    senses.rng = dice(s);
    senses.radius = 0.4f;
    senses.wall_mask = WALLS;
    senses.world = s->world;
    senses.grid = s->grid;
    return senses;
}

static void create(scenario *s) {
    s->behaviours = create_block(s, "behaviours", sizeof *s->behaviours);
}

static void fill(scenario *s) {
    for (uint32_t i = 0; i < LENGTH_OF(s->behaviours->movers); i++)
        s->behaviours->movers[i].position = scrap_v2(-10 + 2 * (float)i, -7);
}

static void rush_in_turn(scenario *s, const scrap_senses *senses, scrap_intent *intent) {
    behaviour_state *b = s->behaviours;
    uint32_t turn = SCRAP_NO_TARGET;
    scrap_turns_step(s->sim, DEFAULTS(turns), &b->turns, senses, &turn);
    if (turn != SCRAP_NO_TARGET && b->rush.mode == SCRAP_RUSH_IDLE)
        scrap_rush_begin(s->sim, DEFAULTS(rush), &b->rush, senses, turn);
    scrap_rush_step(s->sim, DEFAULTS(rush), &b->rush, senses, intent);
}

static void hook(scenario *s, const scrap_senses *senses, scrap_intent *intent) {
    behaviour_state *b = s->behaviours;
    uint32_t aimed = SCRAP_NO_TARGET;
    scrap_sight_aim(s->sim, DEFAULTS(sight), senses, &aimed);
    if (aimed != SCRAP_NO_TARGET && b->fling.mode == SCRAP_FLING_READY && every(s, 60))
        scrap_fling_begin(s->sim, &b->fling, senses, aimed);
    scrap_fling_step(s->sim, DEFAULTS(fling), &b->fling, senses, intent);
    if (intent->events & SCRAP_INTENT_STRIKE) {
        b->thrown = (scrap_thrown){0};
        b->movers[SEEN_THROWN - SEEN_RAM] = (mover){scrap_v2(0, -8), scrap_vec2_scale(intent->aim, 30)};
    }
}

static void keep_watch(scenario *s, scrap_senses *senses, scrap_intent *intent) {
    behaviour_state *b = s->behaviours;
    scrap_sight_def eyes = scrap_default_sight();
    eyes.range = 30;
    eyes.half_angle = 0.5f;
    eyes.memory_seconds = 0.3f;
    senses->heading = (float)(tick_of(s) % 209) * 0.03f;
    scrap_sight_step(s->sim, &eyes, &b->sight, senses, intent);
    scrap_gaze_step(s->sim, DEFAULTS(gaze), &b->gaze, senses, intent->target_index);
    uint32_t found[2] = {0};
    scrap_sight_threat(s->sim, &eyes, senses, &found[0], NULL);
    scrap_target_choose(s->sim, DEFAULTS(target), senses, &b->chosen, &found[1]);
    digest(s, found, sizeof found);
    DIGEST(s, scrap_vec2, scrap_steer_around(senses->position, scrap_v2(-8, 6), 1, senses->targets, SEATS));
}

static void think(scenario *s, topic who, scrap_senses *senses, scrap_intent *intent) {
    behaviour_state *b = s->behaviours;
    scrap_latch_def latch = scrap_default_latch();
    latch.sense_range = 20;
    switch (who) {
    case SEEN_RAM:
        scrap_ram_step(s->sim, DEFAULTS(ram), &b->ram, senses, intent);
        if (every(s, 170))
            scrap_ram_hit(&b->ram);
        break;
    case SEEN_LATCH:
        scrap_latch_step(s->sim, &latch, &b->latch, senses, intent);
        break;
    case SEEN_POUNCE:
        if (every(s, 200))
            senses->position = scrap_v2(-17, 0);
        scrap_pounce_step(s->sim, DEFAULTS(pounce), &b->pounce, senses, intent);
        break;
    case SEEN_CHARGE:
        scrap_charge_step(s->sim, DEFAULTS(charge), &b->charge, senses, intent);
        break;
    case SEEN_LUNGE:
        if (every(s, 100))
            scrap_lunge_provoke(&b->lunge, 1);
        scrap_lunge_step(s->sim, DEFAULTS(lunge), &b->lunge, senses, intent);
        break;
    case SEEN_RUSH:
        rush_in_turn(s, senses, intent);
        break;
    case SEEN_FLING:
        hook(s, senses, intent);
        break;
    case SEEN_THROWN:
        scrap_thrown_step(s->sim, DEFAULTS(thrown), &b->thrown, senses, intent);
        break;
    case SEEN_TURRET:
        scrap_turret_step(s->sim, DEFAULTS(turret), &b->turret, senses, intent);
        break;
    case SEEN_DRONE:
        scrap_drone_step(s->sim, DEFAULTS(drone), DEFAULTS(turret), &b->drone, senses, intent);
        intent->velocity = scrap_v2(0, 0);
        break;
    default:
        keep_watch(s, senses, intent);
    }
}

static void step(scenario *s, const seat_input *inputs) {
    (void)inputs;
    for (topic who = SEEN_RAM; who <= SEEN_SIGHT; who++) {
        mover *own = &s->behaviours->movers[who - SEEN_RAM];
        scrap_target targets[SEATS];
        scrap_senses senses = sense_pilots(s, own->position, targets);
        senses.velocity = own->velocity;
        scrap_intent intent = {0};
        think(s, who, &senses, &intent);
        digest(s, &intent, sizeof intent);
        s->state->seen[who] |= intent.events;
        scrap_vec2 next =
            scrap_vec2_add_scaled(senses.position, intent.velocity, scrap_sim_tick_seconds(s->sim));
        own->position = scrap_v2(scrap_clamp(next.x, 0.4f - HALF_WIDTH, HALF_WIDTH - 0.4f),
                                 scrap_clamp(next.y, 0.4f - HALF_HEIGHT, HALF_HEIGHT - 0.4f));
        own->velocity = scrap_vec2_scale(intent.velocity, 0.99f);
    }
}

const scenario_part behaviours_part = {create, fill, step};
