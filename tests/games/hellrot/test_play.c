/* The rules, one at a time, mostly on a bare floor. */
#include "seat.h"

#include <string.h>

#define V scrap_v3

typedef struct yard {
    hell_piece pieces[16];
    hell_content content;
    hell_game *game;
} yard;

/* Every level is a wide floor with the start at the origin, and these pieces. */
static hell_game *open_yard(yard *y, const char *scene, const hell_piece *extras, uint32_t count) {
    y->pieces[0] = (hell_piece){.kind = HELL_PIECE_BOX, .at = {0, -1, 0}, .size = {200, 1, 200}};
    y->pieces[1] = (hell_piece){.kind = HELL_PIECE_PIT, .at = {0, -5, 0}};
    y->pieces[2] = (hell_piece){.kind = HELL_PIECE_START};
    memcpy(y->pieces + 3, extras, count * sizeof *extras);
    for (uint32_t i = 0; i < HELL_LEVEL_COUNT; i++)
        y->content.levels[i] = (hell_level){.pieces = y->pieces, .count = 3 + count};
    y->game = begin_with(scene, 1, &y->content);
    return y->game;
}

#define YARD(scene, ...)                                                                                     \
    open_yard(*state, scene, (hell_piece[]){__VA_ARGS__}, COUNT_OF(((hell_piece[]){__VA_ARGS__})))
#define PIECE(name, px, py, pz) .kind = HELL_PIECE_##name, .at = {px, py, pz}

static int make_room(void **state) {
    *state = test_calloc(1, sizeof(yard));
    return 0;
}

static int clear_up(void **state) {
    hell_destroy(((yard *)*state)->game);
    test_free(*state);
    return 0;
}

static hell_input aim_at(const hell_game *game, scrap_vec3 point) {
    hell_input input = {0};
    scrap_vec3 gaze = scrap_vec3_sub(point, hell_above(game->player->feet, HELL_EYE_HEIGHT));
    hell_pose_for_screen(game, scrap_atan2(-gaze.x, -gaze.z) - game->player->rig.yaw,
                         scrap_atan2(gaze.y, scrap_vec3_length(hell_level_part(gaze))), &input.rig);
    return input;
}

/* The first pose of a head is turned to face the way of the start. */
static void face_forwards(hell_game *game) {
    hell_input input = aim_at(game, V(0, HELL_EYE_HEIGHT, -1));
    assert_ok(hell_tick(game, &input));
}

static void shoot_at(hell_game *game, scrap_vec3 point, int ticks) {
    for (int i = 0; i < ticks; i++) {
        hell_input input = aim_at(game, point);
        input.rig.hands[SCRAP_RIG_RIGHT].buttons = SCRAP_RIG_TRIGGER;
        assert_ok(hell_tick(game, &input));
    }
}

static hell_enemy *first_enemy(const hell_game *game) {
    scrap_item_id id = {0};
    assert_true(scrap_pool_next(game->enemies, &id));
    return scrap_pool_get(game->enemies, id);
}

static void a_bloater_bursts_and_throws_the_player(void **state) {
    hell_game *game = YARD("tutorial-3", {PIECE(BLOATER, 0, 1.5f, -10)});
    wait_for(game, HELL_CUE_SWELL);
    assert_int_equal(wait_for(game, HELL_CUE_BLAST), 95);
    assert_between(health_of(game), 70, 78);
    assert_true(scrap_rig_haptic(&game->player->rig, SCRAP_RIG_LEFT, 1) > 0.5f);
    idle(game, 1);
    scrap_character_status status = hell_player_status(game);
    assert_true(status.movement == SCRAP_MOVEMENT_IN_AIR && status.velocity.z > 4 && game->run->score == 0);
}

static void a_bloater_that_is_left_calms_down(void **state) {
    hell_game *game = YARD("tutorial-3", {PIECE(BLOATER, 0, 1.5f, -3)});
    idle(game, 48);
    assert_near(hell_enemy_radius(first_enemy(game)), 0.81, 0.01);
    put_player(game, V(50, 0, 0));
    assert_int_equal(cues_of(game, HELL_CUE_CALM), 1);
    idle(game, 300);
    assert_near(hell_enemy_radius(first_enemy(game)), HELL_BLOATER_RADIUS, 0);
}

static void three_shots_kill_a_bloater_before_it_bursts(void **state) {
    hell_game *game = YARD("tutorial-3", {PIECE(BLOATER, 3, 4, -20)});
    face_forwards(game);
    assert_true(hell_look(game, V(0, 4, 0), scrap_vec3_normalize(V(3, 0, -20))).enemy);
    shoot_at(game, V(3, 4, -20), 19);
    assert_int_equal(scrap_pool_count(game->shots), 3);
    wait_for(game, HELL_CUE_ENEMY_KILLED);
    assert_true(game->run->score == 100 && game->run->counts[HELL_COUNT_BLAST] == 0);
}

static void one_shot_sets_off_a_chain_that_scores(void **state) {
    hell_game *game = YARD("tutorial-3", {PIECE(BLOATER, 0, 2, -20)}, {PIECE(BLOATER, 2, 2, -20)},
                           {PIECE(BLOATER, 6.5f, 2, -20)}, {PIECE(BLOATER, 20, 2, -20)});
    idle(game, 1);
    shoot_at(game, V(0, 2, -20), 1);
    wait_for(game, HELL_CUE_ENEMY_HURT);
    assert_int_equal(wait_for(game, HELL_CUE_BLAST), 48);
    assert_near(wait_for(game, HELL_CUE_BLAST), 96 / 1.64, 1.5);
    assert_near(wait_for(game, HELL_CUE_BLAST), 96 / 1.19, 1.5);
    idle(game, 300);
    assert_true(game->run->score == 600 && scrap_pool_count(game->enemies) == 1 && game->run->combo == 0);
}

static void a_crystal_fires_threes_at_what_it_sees(void **state) {
    hell_game *game = YARD("tutorial-3", {PIECE(CRYSTAL, 0, 0, -15), .turn = 180},
                           {PIECE(BOX, 10, 0, -2), .size = {6, 4, 1}});
    wait_for(game, HELL_CUE_ENEMY_FIRE);
    for (int shot = 1; shot <= 3; shot++)
        assert_int_equal(wait_for(game, HELL_CUE_ENEMY_FIRE), shot < 3 ? 9 : 108);
    assert_near(health_of(game), 79, 0);
    put_player(game, V(10, 0, 0));
    idle(game, 300);
    assert_true(health_of(game) == 79 && first_enemy(game)->sentry.target == 0);
}

static void a_scanner_is_blind_behind_until_it_is_shot(void **state) {
    hell_game *game = YARD("tutorial-3", {PIECE(SCANNER, 0, 0, -10)});
    idle(game, 60);
    assert_int_equal(first_enemy(game)->sentry.target, 0);
    shoot_at(game, first_enemy(game)->position, 1);
    wait_for(game, HELL_CUE_ENEMY_HURT);
    assert_between(wait_for(game, HELL_CUE_ENEMY_FIRE), 30, 70);
}

static void the_hands_follow_the_handedness(void **state) {
    hell_game *game = YARD("tutorial-2", {PIECE(BOX, 0, 0, -20), .size = {40, 20, 2}},
                           {PIECE(BOX, 0, 0, 20), .size = {40, 20, 2}, .material = HELL_MATERIAL_GLAZE});
    face_forwards(game);
    for (uint8_t left_handed = 0; left_handed < 2; left_handed++) {
        idle(game, 20);
        hell_input input = aim_at(game, V(4, 9, -19));
        input.rig.left_handed = left_handed;
        input.rig.hands[left_handed].buttons = SCRAP_RIG_GRIP;
        input.rig.hands[!left_handed].buttons = SCRAP_RIG_TRIGGER;
        assert_ok(hell_tick(game, &input));
        assert_true(cues_of(game, HELL_CUE_FIRE) && cues_of(game, HELL_CUE_HOOK_HIT));
        assert_between(scrap_vec3_distance(hell_player_status(game).anchor, V(4, 9, -19)), 0, 0.02);
        assert_near(scrap_rig_haptic(&game->player->rig, left_handed, 1), 0.7, 1e-6);
    }
    assert_true(hell_look(game, V(0, 2, 0), V(0, 0, -1)).hookable &&
                !hell_look(game, V(0, 2, 0), V(0, 0, 1)).hookable);
}

static void a_hand_through_a_wall_fires_from_this_side(void **state) {
    hell_game *game = YARD("tutorial-3", {PIECE(BOX, 0, 0, -0.5f), .size = {9, 9, 0.1f}});
    hell_input input = {0};
    input.rig.hands[SCRAP_RIG_RIGHT].pose =
        scrap_transform_pack((scrap_transform){{0, 1.3f, -0.9f}, {0, 0, 0, 1}});
    input.rig.hands[SCRAP_RIG_RIGHT].buttons = SCRAP_RIG_TRIGGER;
    assert_ok(hell_tick(game, &input));
    assert_int_equal(cues_of(game, HELL_CUE_SHOT_WALL), 1);
}

static void a_rail_is_ridden_at_a_fixed_rate_either_way(void **state) {
    hell_game *game =
        YARD("tutorial-2", {PIECE(RAIL, 0, 5, -2), .value = 1}, {PIECE(RAIL, 1, 9, -12), .value = 1},
             {PIECE(RAIL, 12, 4, -20), .value = 1}, {PIECE(RAIL, 30, 5, -20), .value = 1});
    float length = hell_rail_length(game, HELL_TUTORIAL_2, 0);
    for (int back = 0; back < 2; back++) {
        idle(game, 40);
        scrap_rig_face(&game->player->rig, back ? SCRAP_PI / 2 : 0);
        put_player(game, hell_rail_point(game, HELL_TUTORIAL_2, 0, back ? length : 0));
        wait_for(game, HELL_CUE_RAIL_ON);
        int ticks = 1;
        for (; !cues_of(game, HELL_CUE_RAIL_OFF); ticks++) {
            scrap_character_status status = hell_player_status(game);
            scrap_vec3 on_rail = hell_rail_point(game, HELL_TUTORIAL_2, 0, game->player->rail_distance);
            assert_near(scrap_vec3_distance(status.position, status.previous) * 60, HELL_RAIL_SPEED, 0.15);
            assert_between(scrap_vec3_distance(status.position, on_rail), 0, 0.01);
            idle(game, 1);
        }
        assert_near(ticks, 60 * length / HELL_RAIL_SPEED, 2);
        assert_near(scrap_vec3_length(hell_player_status(game).velocity), HELL_RAIL_SPEED, 0.01);
    }
    idle(game, 40);
    put_player(game, V(25, 5.5f, -20.3f));
    wait_for(game, HELL_CUE_RAIL_ON);
    hell_input input = {0};
    input.rig.hands[SCRAP_RIG_LEFT].buttons = SCRAP_RIG_PRIMARY;
    assert_ok(hell_tick(game, &input));
    assert_true(cues_of(game, HELL_CUE_JUMP) && hell_player_status(game).velocity.y > 6);
}

static void stairs_are_smooth_to_the_eye(void **state) {
    hell_game *game = YARD("tutorial-1", {PIECE(STAIRS, 0, 0, -8), .size = {4, 5, 12}});
    hell_input input = {0};
    input.rig.hands[SCRAP_RIG_LEFT].stick[1] = 127;
    while (game->player->feet.z > -13) {
        assert_ok(hell_tick(game, &input));
        if (game->player->feet.z < -5)
            assert_between((game->player->feet.y - game->player->previous_feet.y) * 60, 1.4, 3.6);
    }
}

static void a_tutorial_forgives_and_an_arena_does_not(void **state) {
    hell_game *game = YARD("tutorial-3", {PIECE(CHECKPOINT, 9, 0, 9), .size = {2, 2, 2}, .turn = 90},
                           {PIECE(HEALTH, 30, 1, 0)}, {PIECE(NEST, 0, 2, -20)});
    put_player(game, V(9, 0, 9.5f));
    put_player(game, V(500, 0, 0));
    wait_for(game, HELL_CUE_RESPAWN);
    assert_true(game->player->feet.x == 9 && health_of(game) == 100);
    assert_near(game->player->rig.yaw, SCRAP_PI / 2, 1e-4);

    assert_ok(hell_tick(game, &(hell_input){.command = HELL_COMMAND_SKIP}));
    for (int fall = 0; fall < 2; fall++) {
        idle(game, 61);
        put_player(game, V(500, -9, 0));
    }
    assert_near(health_of(game), 60, 0);
    put_player(game, V(30, 0, 0));
    idle(game, 2);
    assert_near(health_of(game), 95, 0);
    put_player(game, V(0, 0, 0));
    wait_for(game, HELL_CUE_DEATH);
    assert_int_equal(wait_for(game, HELL_CUE_GAME_OVER), HELL_DYING_TICKS - 1);
    game->run->score = 5;
    assert_ok(hell_tick(game, &(hell_input){.command = HELL_COMMAND_RESTART}));
    assert_true(game->run->score == 0 && health_of(game) == 100 && hell_enemies_left(game) == 0);
    assert_true(game->run->level == HELL_ARENA_1 && game->run->counts[HELL_COUNT_DEATH] == 1);
}

static void death_in_a_tutorial_goes_back_to_the_checkpoint(void **state) {
    hell_game *game =
        YARD("tutorial-3", {PIECE(CRYSTAL, 0, 0, -9)}, {PIECE(EXIT, 0, 0, 0), .size = {3, 3, 3}});
    wait_for(game, HELL_CUE_DEATH);
    wait_for(game, HELL_CUE_RESPAWN);
    assert_true(health_of(game) == 100 && !game->run->exit_open);
    shoot_at(game, first_enemy(game)->position, 46);
    wait_for(game, HELL_CUE_LEVEL_CLEARED);
    assert_near(wait_for(game, HELL_CUE_LEVEL), HELL_LEAVING_TICKS + 1, 0);
    assert_int_equal(game->run->level, HELL_ARENA_1);
}

#define IN_YARD(test) cmocka_unit_test_setup_teardown(test, make_room, clear_up)

static void a_lift_that_comes_down_on_the_player_hurts_once_and_takes_them_up(void **state) {
    hell_game *game =
        YARD("tutorial-1", {PIECE(LIFT, 0, 4, 0), .to = {0, -0.3f, 0}, .size = {4, 0.5f, 4}, .value = 8});
    for (int tick = 0; tick < 8 * 60; tick++) {
        idle(game, 1);
        assert_true(hell_player_status(game).position.y > -0.01f);
    }
    assert_near(health_of(game), 80, 0);
    assert_near(hell_player_status(game).position.y, 4.5, 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_YARD(a_bloater_bursts_and_throws_the_player),
        IN_YARD(a_bloater_that_is_left_calms_down),
        IN_YARD(three_shots_kill_a_bloater_before_it_bursts),
        IN_YARD(one_shot_sets_off_a_chain_that_scores),
        IN_YARD(a_crystal_fires_threes_at_what_it_sees),
        IN_YARD(a_scanner_is_blind_behind_until_it_is_shot),
        IN_YARD(the_hands_follow_the_handedness),
        IN_YARD(a_hand_through_a_wall_fires_from_this_side),
        IN_YARD(a_rail_is_ridden_at_a_fixed_rate_either_way),
        IN_YARD(stairs_are_smooth_to_the_eye),
        IN_YARD(a_tutorial_forgives_and_an_arena_does_not),
        IN_YARD(death_in_a_tutorial_goes_back_to_the_checkpoint),
        IN_YARD(a_lift_that_comes_down_on_the_player_hurts_once_and_takes_them_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
