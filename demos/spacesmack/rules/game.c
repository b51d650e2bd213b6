/* A run: its systems, and the order of a tick. */
#include "parts.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_ROUNDS = 15
};

static const scrap_field run_fields[] = {
    SCRAP_FIELD(smack_run, counts, SCRAP_FIELD_U64),   SCRAP_FIELD(smack_run, score, SCRAP_FIELD_I64),
    SCRAP_FIELD(smack_run, buttons, SCRAP_FIELD_U32),  SCRAP_FIELD(smack_run, smack_wanted, SCRAP_FIELD_U32),
    SCRAP_FIELD(smack_run, earned, SCRAP_FIELD_U32),   SCRAP_FIELD(smack_run, skill, SCRAP_FIELD_U32),
    SCRAP_FIELD(smack_run, practice, SCRAP_FIELD_U32), SCRAP_FIELD(smack_run, things_made, SCRAP_FIELD_U32),
    SCRAP_FIELD(smack_run, unused, SCRAP_FIELD_U32),
};

static const scrap_field room_fields[] = {
    SCRAP_FIELD(smack_room, kind, SCRAP_FIELD_U32),
    SCRAP_FIELD(smack_room, shell, SCRAP_FIELD_U32),
    SCRAP_FIELD(smack_room, seat_count, SCRAP_FIELD_U32),
    SCRAP_FIELD(smack_room, seats, SCRAP_FIELD_U32),
    SCRAP_FIELD(smack_room, grips, SCRAP_FIELD_U32),
    SCRAP_FIELD(smack_room, tallies, SCRAP_FIELD_I32),
    SCRAP_FIELD(smack_room, goal, SCRAP_FIELD_I32),
    SCRAP_FIELD(smack_room, gauge, SCRAP_FIELD_F32),
    SCRAP_FIELD(smack_room, progress, SCRAP_FIELD_F32),
    SCRAP_FIELD(smack_room, alarmed, SCRAP_FIELD_U32),
    SCRAP_FIELD(smack_room, next, SCRAP_FIELD_U32),
    SCRAP_FIELD(smack_room, turn, SCRAP_FIELD_U32),
    SCRAP_FIELD(smack_room, task, SCRAP_FIELD_U32),
    SCRAP_FIELD(smack_room, tasks, SCRAP_FIELD_U32),
    SCRAP_FIELD(smack_room, spot_count, SCRAP_FIELD_U32),
    SCRAP_FIELD(smack_room, wall_count, SCRAP_FIELD_U32),
    SCRAP_FIELD(smack_room, spots, SCRAP_FIELD_U32),
    SCRAP_FIELD(smack_room, spot_ticks, SCRAP_FIELD_U32),
    SCRAP_FIELD(smack_room, walls, SCRAP_FIELD_U32),
    SCRAP_FIELD(smack_room, items, SCRAP_FIELD_U32),
};

static scrap_result create_state(smack_game *game) {
    scrap_state_def run_def = SCRAP_STATE_DEF("run", smack_run, run_fields);
    scrap_state_def room_def = SCRAP_STATE_DEF("room", smack_room, room_fields);
    void *run, *room;
    SCRAP_TRY(scrap_block_create(game->sim, &run_def, &run));
    SCRAP_TRY(scrap_block_create(game->sim, &room_def, &room));
    game->run = run;
    game->room = room;
    return SCRAP_OK;
}

static scrap_result create_world(smack_game *game) {
    scrap_world_def world = scrap_default_world();
    world.max_bodies = world.max_shapes = 2 * SMACK_MAX_THINGS;
    world.max_tethers = SMACK_SEATS;
    world.max_joints = 5 * SMACK_SEATS + 1;
    world.max_speed = 30;
    world.hit_speed = 2;
    world.report = SCRAP_REPORT_HITS;
    SCRAP_TRY(scrap_world_create(game->sim, &world, &game->world));
    SCRAP_TRY(scrap_world_reserve(game->world, 8 * SMACK_MAX_THINGS));
    scrap_hands_def hands = scrap_default_hands();
    hands.max_grips = SMACK_SEATS;
    hands.world = game->world;
    return scrap_hands_create(game->sim, &hands, &game->hands);
}

static scrap_result create_contest(smack_game *game, uint32_t rounds) {
    scrap_minigame rows[SMACK_MINIGAME_COUNT];
    for (uint32_t i = 0; i < SMACK_MINIGAME_COUNT; i++)
        rows[i] = smack_rooms[i]->row;
    scrap_contest_def def = scrap_default_contest();
    def.seats = SMACK_SEATS;
    def.rounds = rounds ? rounds : SMACK_ROUNDS;
    def.card_seconds = 20;
    def.minigames = rows;
    def.minigame_count = SMACK_MINIGAME_COUNT;
    return scrap_contest_create(game->sim, &def, &game->contest);
}

static scrap_result build(smack_game *game, const kit_setup *setup) {
    smack_choices choices = {0};
    if (setup->blob_size > 0)
        memcpy(&choices, setup->blob, setup->blob_size < sizeof choices ? setup->blob_size : sizeof choices);
    if (setup->seats > SMACK_SEATS || choices.rounds > MAX_ROUNDS || choices.skill >= SMACK_SKILL_COUNT)
        return SCRAP_ERROR_DATA;
    game->seats = setup->seats;
    scrap_sim_def def = scrap_default_sim();
    def.seed = setup->seed;
    def.tick_rate = KIT_TICK_RATE;
    SCRAP_TRY(scrap_sim_create(&def, &game->sim));
    SCRAP_TRY(create_state(game));
    SCRAP_TRY(create_world(game));
    SCRAP_TRY(create_contest(game, choices.rounds));
    game->run->skill = choices.skill;
    return smack_set_scene(game, setup->scene ? setup->scene : "");
}

scrap_result smack_create(const kit_setup *setup, smack_game **game) {
    *game = calloc(1, sizeof **game);
    scrap_result result = *game ? build(*game, setup) : SCRAP_ERROR_MEMORY;
    if (result != SCRAP_OK) {
        smack_destroy(*game);
        *game = NULL;
    }
    return result;
}

void smack_destroy(smack_game *game) {
    if (game)
        scrap_sim_destroy(game->sim);
    free(game);
}

void smack_give_cue(smack_game *game, smack_cue kind, uint32_t seat, uint32_t about, scrap_vec2 at,
                    float value) {
    scrap_sim_cue(game->sim, kind, (uint64_t)about << 8 | seat, at, value);
}

void smack_award(smack_game *game, uint32_t seat, smack_achievement achievement) {
    if (seat == SMACK_NOBODY || game->run->earned[seat] >> achievement & 1 ||
        scrap_contest_get_seat(game->contest, seat).flags & SCRAP_SEAT_BOT)
        return;
    game->run->earned[seat] |= 1U << achievement;
    smack_give_cue(game, SMACK_CUE_ACHIEVEMENT, seat, achievement, SMACK_MIDDLE, (float)achievement);
}

scrap_rng *smack_rng(smack_game *game) {
    return scrap_sim_rng(game->sim, 0);
}

static bool is_bots(const smack_game *game, uint32_t seat, const smack_input *given) {
    return given->buttons & SMACK_GONE || scrap_contest_get_seat(game->contest, seat).flags & SCRAP_SEAT_BOT;
}

static void choose_inputs(const smack_game *game, const smack_input *given, smack_input *played) {
    smack_sight sight;
    bool looked = false;
    for (uint32_t seat = 0; seat < SMACK_SEATS; seat++) {
        played[seat] = given[seat];
        if (!is_bots(game, seat, &given[seat]))
            continue;
        if (!looked)
            smack_look(game, &sight);
        looked = true;
        played[seat] = smack_bot_play(&sight, seat);
    }
}

static scrap_result play(smack_game *game, const smack_input *given) {
    smack_input played[SMACK_SEATS];
    choose_inputs(game, given, played);
    for (uint32_t seat = 0; seat < SMACK_SEATS; seat++) {
        bool bot = is_bots(game, seat, &given[seat]);
        uint32_t pressed = given[seat].buttons & ~game->run->buttons[seat];
        game->run->buttons[seat] = given[seat].buttons;
        SCRAP_TRY(given[seat].buttons & SMACK_GONE ? smack_stand_in(game, seat)
                                                   : smack_press_buttons(game, seat, pressed));
        SCRAP_TRY(smack_steer(game, seat, &played[seat], bot ? played[seat].buttons : pressed));
    }
    SCRAP_TRY(scrap_hands_step(game->hands));
    smack_follow_hands(game);
    smack_tend_things(game);
    SCRAP_TRY(scrap_world_step(game->world));
    smack_sound_bumps(game);
    return smack_step_party(game);
}

scrap_result smack_tick(smack_game *game, const smack_input inputs[SMACK_SEATS]) {
    SCRAP_TRY(scrap_sim_begin_tick(game->sim));
    scrap_result result = play(game, inputs);
    scrap_result ended = scrap_sim_end_tick(game->sim);
    return result != SCRAP_OK ? result : ended;
}
