/* Bridge Blitz: the shuttle loses speed, and each task gives some back. Reach the planet before it stalls. */
#include "parts.h"

enum {
    FIRST_BUTTON,
    BUTTONS = 3,
    SLOT = FIRST_BUTTON + BUTTONS,
    LEFT_SCANNER,
    RIGHT_SCANNER,
    REACTOR,
    AIRLOCK,
    FUEL_CHUTE
};

#define TRIP_SECONDS 34.0f /* At full speed. */
#define FIRST_DRAIN 0.045f /* Of the gauge, a second. */
#define LAST_DRAIN 0.085f
#define SCAN_SECONDS 0.9f

static const float speed_gained[SMACK_TASK_COUNT] = {[SMACK_TASK_BUTTON] = 0.15f,
                                                     [SMACK_TASK_LEVER] = 0.3f,
                                                     [SMACK_TASK_SCANNERS] = 0.22f,
                                                     [SMACK_TASK_FUEL] = 0.38f,
                                                     [SMACK_TASK_STOWAWAY] = 0.42f};

static scrap_result fit_lever(smack_game *game, const smack_spot *slot) {
    smack_item *knob;
    SCRAP_TRY(smack_spawn(game, SMACK_KNOB, slot->at, scrap_v2(0, 0), &knob));
    SCRAP_TRY(scrap_body_set_gravity_scale(game->world, knob->body, 0));
    scrap_joint_def groove = scrap_default_joint();
    groove.type = SCRAP_JOINT_GROOVE;
    groove.body_a = game->room->shell;
    groove.body_b = knob->body;
    groove.anchor_a = slot->at;
    groove.groove_end = slot->end;
    return scrap_joint_create(game->world, &groove, NULL);
}

static scrap_result open_room(smack_game *game) {
    smack_room *room = game->room;
    smack_add_spot(room, SMACK_SPOT_BUTTON, scrap_v2(-7, 8), 0.5f);
    smack_add_spot(room, SMACK_SPOT_BUTTON, scrap_v2(0, 8), 0.5f);
    smack_add_spot(room, SMACK_SPOT_BUTTON, scrap_v2(4, 8), 0.5f);
    smack_add_spot(room, SMACK_SPOT_SLOT, scrap_v2(-7, 5.2f), 0.35f)->end = scrap_v2(-7, 2.2f);
    smack_add_spot(room, SMACK_SPOT_SCANNER, scrap_v2(-SMACK_OPEN_SPREAD / 2, 4.6f), 0.55f);
    smack_add_spot(room, SMACK_SPOT_SCANNER, scrap_v2(SMACK_OPEN_SPREAD / 2, 4.6f), 0.55f);
    smack_add_spot(room, SMACK_SPOT_REACTOR, scrap_v2(7.2f, 2.6f), 0.9f);
    smack_add_spot(room, SMACK_SPOT_AIRLOCK, scrap_v2(7.2f, 6.6f), 0.9f);
    smack_add_spot(room, SMACK_SPOT_SOURCE, scrap_v2(-3.6f, 8.4f), 0.6f);
    room->gauge = 0.8f;
    scrap_timer_start(&room->next, 1);
    return fit_lever(game, &room->spots[SLOT]);
}

static smack_item *find(const smack_game *game, smack_thing_kind kind) {
    smack_item *item = NULL;
    while ((item = smack_next_item(game, item)) && item->kind != (uint32_t)kind) {
    }
    return item;
}

/* Each task comes once before any comes again, and none twice in a row. */
static smack_task draw_task(smack_game *game) {
    smack_room *room = game->room;
    uint32_t *tasks = room->tasks, at = room->turn++ % SMACK_TASK_COUNT;
    if (at == 0) {
        uint32_t last = tasks[SMACK_TASK_COUNT - 1];
        for (uint32_t i = 0; i < SMACK_TASK_COUNT; i++)
            tasks[i] = i;
        do
            scrap_rng_shuffle(smack_rng(game), tasks, SMACK_TASK_COUNT, sizeof *tasks);
        while (tasks[0] == last);
    }
    return (smack_task)tasks[at];
}

static smack_spot *aim_lever(smack_game *game) {
    smack_spot *slot = &game->room->spots[SLOT];
    scrap_vec2 knob = smack_item_position(game, find(game, SMACK_KNOB)), end = slot->end;
    if (scrap_vec2_distance(knob, end) < scrap_vec2_distance(knob, slot->at)) {
        slot->end = slot->at;
        slot->at = end;
    }
    return slot;
}

static scrap_result begin_task(smack_game *game) {
    smack_room *room = game->room;
    smack_spot *spots = room->spots, *lit = NULL;
    room->task = draw_task(game);
    switch (room->task) {
    case SMACK_TASK_BUTTON:
        lit = &spots[FIRST_BUTTON + scrap_rng_below(smack_rng(game), BUTTONS)];
        break;
    case SMACK_TASK_LEVER:
        lit = aim_lever(game);
        break;
    case SMACK_TASK_SCANNERS:
        spots[LEFT_SCANNER].lit = 1;
        lit = &spots[RIGHT_SCANNER];
        break;
    case SMACK_TASK_FUEL:
        lit = &spots[REACTOR];
        SCRAP_TRY(smack_spawn(game, SMACK_FUEL, spots[FUEL_CHUTE].at, scrap_v2(0, 0), NULL));
        break;
    default:
        lit = &spots[AIRLOCK];
        SCRAP_TRY(smack_spawn(game, SMACK_STOWAWAY, spots[FUEL_CHUTE].at, scrap_v2(3, 0), NULL));
    }
    lit->lit = 1;
    smack_give_cue(game, SMACK_CUE_TASK, room->seats[0], room->turn, lit->at, (float)room->task);
    return SCRAP_OK;
}

static void hop(smack_game *game, smack_item *stowaway) {
    scrap_vec2 at = smack_item_position(game, stowaway);
    if (at.y > 0.5f || smack_holder(game, stowaway) != SMACK_NOBODY || ++stowaway->ticks < kit_ticks(1.3f))
        return;
    stowaway->ticks = 0;
    float sideways = scrap_rng_range(smack_rng(game), -3.5f, 3.5f) - at.x / 4;
    scrap_body_set_velocity(game->world, stowaway->body, scrap_v2(sideways, 6));
}

static bool deliver(smack_game *game, smack_item *item, const smack_spot *hatch) {
    if (scrap_vec2_distance(smack_item_position(game, item), hatch->at) > hatch->radius)
        return false;
    smack_remove(game, item);
    return true;
}

static bool scan(smack_game *game, uint32_t seat) {
    smack_spot *left = &game->room->spots[LEFT_SCANNER], *right = &game->room->spots[RIGHT_SCANNER];
    bool both = smack_touches(game, seat, left) && smack_touches(game, seat, right);
    left->level = right->level = scrap_move_towards(left->level, both, 1 / (SCAN_SECONDS * KIT_TICK_RATE));
    return left->level == 1;
}

static bool work_on_task(smack_game *game, const smack_spot *lit) {
    uint32_t seat = game->room->seats[0];
    switch (game->room->task) {
    case SMACK_TASK_BUTTON:
        return smack_touches(game, seat, lit);
    case SMACK_TASK_LEVER:
        return scrap_vec2_distance(smack_item_position(game, find(game, SMACK_KNOB)), lit->end) < 0.2f;
    case SMACK_TASK_SCANNERS:
        return scan(game, seat);
    case SMACK_TASK_FUEL:
        return deliver(game, find(game, SMACK_FUEL), lit);
    default:
        hop(game, find(game, SMACK_STOWAWAY));
        return deliver(game, find(game, SMACK_STOWAWAY), lit);
    }
}

static scrap_result end_task(smack_game *game, const smack_spot *lit) {
    smack_room *room = game->room;
    uint32_t seat = room->seats[0];
    smack_give_cue(game, SMACK_CUE_TASK_DONE, seat, room->turn, lit->end, (float)room->task);
    room->gauge = scrap_min(room->gauge + speed_gained[room->task], 1);
    room->task = SMACK_TASK_COUNT;
    for (smack_spot *spot = room->spots; spot < room->spots + room->spot_count; spot++) {
        spot->lit = 0;
        spot->level = 0;
    }
    scrap_timer_start(&room->next, kit_ticks(0.4f));
    SCRAP_TRY(scrap_grip_drop(game->hands, room->grips[seat]));
    return smack_set_tally(game, seat, room->tallies[seat] + 1);
}

static scrap_result play(smack_game *game) {
    smack_room *room = game->room;
    if (scrap_timer_step(&room->next))
        SCRAP_TRY(begin_task(game));
    if (room->task != SMACK_TASK_COUNT) {
        const smack_spot *lit = room->spots;
        while (!lit->lit)
            lit++;
        if (work_on_task(game, lit))
            SCRAP_TRY(end_task(game, lit));
    }
    room->progress =
        scrap_min(room->progress + scrap_lerp(0.4f, 1, room->gauge) / (TRIP_SECONDS * KIT_TICK_RATE), 1);
    bool moving = smack_drain(game, scrap_lerp(FIRST_DRAIN, LAST_DRAIN, room->progress) / KIT_TICK_RATE);
    return moving && room->progress < 1 ? SCRAP_OK : smack_finish(game, moving);
}

static bool excels(const smack_room *room, uint32_t seat) {
    (void)seat;
    return !room->alarmed;
}

const smack_minigame_rules smack_bridge_blitz = {.row = {.min_players = 1, .max_players = 1},
                                                 .gravity = true,
                                                 .grip_flags = SCRAP_GRIP_LEVELS,
                                                 .open = open_room,
                                                 .play = play,
                                                 .excels = excels,
                                                 .achievement = SMACK_FULL_THROTTLE};
