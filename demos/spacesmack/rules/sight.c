#include "parts.h"

static void look_at_player(const smack_game *game, uint32_t seat, smack_player *player) {
    const smack_room *room = game->room;
    *player =
        (smack_player){.seat = scrap_contest_get_seat(game->contest, seat), .tally = room->tallies[seat]};
    scrap_grip_status grip = scrap_grip_get_status(game->hands, room->grips[seat]);
    const scrap_body_id hands[] = {grip.left, grip.right};
    for (uint32_t side = 0; side < 2 && !SCRAP_ID_IS_NULL(hands[side]); side++) {
        player->previous[side] = scrap_body_previous_pose(game->world, hands[side]).position;
        player->hands[side] = scrap_body_position(game->world, hands[side]);
        player->velocity[side] = scrap_body_velocity(game->world, hands[side]);
        player->hand_count++;
    }
    player->holding = !SCRAP_ID_IS_NULL(grip.load);
    player->smacking = grip.smacking;
    player->dazed = grip.daze_left > 0;
    player->recharge = grip.recharge;
    player->swing = grip.facing;
    for (uint32_t place = 0; place < room->seat_count && room->kind == SMACK_BOMB_BRAWL; place++)
        if (room->seats[place] == seat)
            player->area_count = smack_area(room->seat_count, place, player->area);
}

static smack_thing look_at_item(const smack_game *game, const smack_item *item) {
    uint32_t task = game->room->task;
    return (smack_thing){.kind = item->kind,
                         .number = item->number,
                         .holder = smack_holder(game, item),
                         .tower = item->tower,
                         .age = item->age,
                         .wanted = (item->kind == SMACK_KNOB && task == SMACK_TASK_LEVER) ||
                                   item->kind == SMACK_FUEL || item->kind == SMACK_STOWAWAY,
                         .fuse = item->kind == SMACK_BOMB ? (float)item->ticks / KIT_TICK_RATE : 0,
                         .half = smack_half_size((smack_thing_kind)item->kind),
                         .previous = scrap_body_previous_pose(game->world, item->body),
                         .pose = scrap_body_pose(game->world, item->body),
                         .velocity = scrap_body_velocity(game->world, item->body)};
}

void smack_look(const smack_game *game, smack_sight *sight) {
    const smack_room *room = game->room;
    *sight = (smack_sight){.tick = scrap_sim_tick(game->sim),
                           .seed = scrap_sim_seed(game->sim),
                           .party = scrap_contest_get_status(game->contest),
                           .room = room->kind,
                           .gravity = smack_rooms[room->kind]->gravity,
                           .practice = game->run->practice,
                           .gauge = room->gauge,
                           .progress = room->progress,
                           .goal = room->goal,
                           .task = room->task,
                           .skill = game->run->skill};
    for (uint32_t seat = 0; seat < SMACK_SEATS; seat++)
        look_at_player(game, seat, &sight->players[seat]);
    for (const smack_item *item = NULL; (item = smack_next_item(game, item));)
        sight->things[sight->thing_count++] = look_at_item(game, item);
    for (; sight->spot_count < room->spot_count; sight->spot_count++)
        sight->spots[sight->spot_count] = room->spots[sight->spot_count];
    for (; sight->wall_count < room->wall_count; sight->wall_count++)
        sight->walls[sight->wall_count] = room->walls[sight->wall_count];
}

bool smack_in_area(const scrap_vec2 *corners, uint32_t count, scrap_vec2 point) {
    for (uint32_t i = 0; i < count; i++) {
        scrap_vec2 edge = scrap_vec2_sub(corners[(i + 1) % count], corners[i]);
        if (scrap_vec2_cross(edge, scrap_vec2_sub(point, corners[i])) < 0)
            return false;
    }
    return count > 0;
}
