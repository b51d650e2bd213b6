/* The bot. It plays by what is on the screen, with the controls that keys have. */
#include "rules/sight.h"

#include <math.h>
#include <scrapcore/random.h>

/* How well it plays: its share of full speed, its seconds to notice a new thing, the share of its time that
 * it dithers away, and the share in which it is out for mischief. */
typedef struct temper {
    float speed, notice, dithering, mischief;
} temper;

static const temper tempers[SMACK_SKILL_COUNT] = {[SMACK_SKILL_EASY] = {0.52f, 0.7f, 0.25f, 0.12f},
                                                  [SMACK_SKILL_NORMAL] = {0.7f, 0.4f, 0.12f, 0.25f},
                                                  [SMACK_SKILL_HARD] = {0.95f, 0.15f, 0.02f, 0.35f}};

typedef struct bot {
    const smack_sight *sight;
    const smack_player *self;
    const temper *temper;
    uint32_t seat;
    scrap_vec2 at, velocity;
    scrap_vec2 stick;
    uint16_t buttons;
} bot;

enum {
    DITHERING,
    MISCHIEF,
    AIM
};

static scrap_vec2 middle_of(const scrap_vec2 *pair, uint32_t count) {
    return scrap_vec2_lerp(pair[0], pair[count > 1], 0.5f);
}

static scrap_vec2 center_of(const smack_player *player) {
    return middle_of(player->hands, player->hand_count);
}

/* A number from 0 to 1 that stays the same for `ticks`: the bot's stand-in for a memory. */
static float whim(const bot *b, uint32_t subject, uint32_t ticks) {
    uint64_t spell = (b->sight->tick + b->seat * ticks / SMACK_SEATS) / ticks;
    scrap_rng rng =
        scrap_rng_fork(scrap_rng_make(b->sight->seed), (spell << 8 | subject << 4 | b->seat) + 256);
    return scrap_rng_float(&rng);
}

static bool is_mischievous(const bot *b) {
    return whim(b, MISCHIEF, 150) < b->temper->mischief;
}

static bool has_noticed(const bot *b, const smack_thing *thing) {
    return (float)thing->age > b->temper->notice * KIT_TICK_RATE;
}

static bool is_rival(const bot *b, uint32_t seat) {
    return seat != b->seat && seat != SMACK_NOBODY && b->sight->players[seat].hand_count > 0;
}

/* Passes above or below what is in the way, since a pair of hands is wide and flat. */
static void skirt(bot *b, scrap_vec2 obstacle, float half_width, scrap_vec2 way) {
    scrap_vec2 offset = scrap_vec2_sub(obstacle, b->at);
    float width = half_width + fabsf(b->self->hands[0].x - b->at.x) + 0.9f;
    if (fabsf(offset.x) > width || fabsf(offset.y) > 1.3f || scrap_vec2_dot(offset, way) <= 0 ||
        scrap_vec2_length(way) < 0.8f)
        return;
    if (fabsf(way.x) > fabsf(way.y))
        b->stick.y += offset.y > 0 ? -0.9f : 0.9f;
    else
        b->stick.x += offset.x > 0 ? -0.9f : 0.9f;
}

/* Goes past a bumper on the side towards the middle of the room. */
static scrap_vec2 round_bumper(const bot *b, const smack_wall *bumper, scrap_vec2 place) {
    float width = bumper->half.x + fabsf(b->self->hands[0].x - b->at.x) + SMACK_HAND_RADIUS + 0.3f;
    float height = bumper->half.y + 0.65f, side = place.y > bumper->at.y ? 1 : -1;
    bool passed = (b->at.y - bumper->at.y) * side > height;
    bool level = fabsf(b->at.y - bumper->at.y) < height && fabsf(b->at.x - bumper->at.x) < width - 0.6f;
    if (passed || level || fabsf(place.x - bumper->at.x) > width || fabsf(place.y - bumper->at.y) < height)
        return place;
    return scrap_v2(bumper->at.x + (bumper->at.x > 0 ? -width : width), place.y);
}

static void go_to(bot *b, scrap_vec2 place) {
    for (const smack_wall *wall = b->sight->walls; wall < b->sight->walls + b->sight->wall_count; wall++)
        if (wall->round)
            place = round_bumper(b, wall, place);
    scrap_vec2 way = scrap_vec2_sub(place, b->at);
    b->stick = scrap_vec2_limit(scrap_vec2_scale(scrap_vec2_add_scaled(way, b->velocity, -0.1f), 1.3f), 1);

    for (uint32_t seat = 0; seat < SMACK_SEATS && b->self->hand_count == 2; seat++) {
        const smack_player *other = &b->sight->players[seat];
        if (is_rival(b, seat) &&
            (other->holding > b->self->holding || (other->holding == b->self->holding && seat < b->seat)))
            skirt(b, center_of(other), fabsf(other->hands[0].x - center_of(other).x), way);
    }
    b->stick = scrap_vec2_scale(scrap_vec2_limit(b->stick, 1), b->temper->speed);
}

static void carry_to(bot *b, scrap_vec2 place) {
    b->buttons |= SMACK_PINCH;
    go_to(b, place);
}

static void smack_at(bot *b, scrap_vec2 place, float range) {
    b->buttons |= SMACK_PINCH;
    scrap_vec2 way = scrap_vec2_sub(place, b->at);
    b->stick = scrap_vec2_scale(scrap_vec2_normalize(way), b->temper->speed);
    if (scrap_vec2_length(way) < range && b->self->recharge == 1)
        b->buttons |= SMACK_SMACK;
}

/* Open hands come at a thing from above or below, or they would push it away. */
static void fetch(bot *b, const smack_thing *thing) {
    scrap_vec2 target = scrap_vec2_add_scaled(thing->pose.position, thing->velocity, 0.1f);
    const float farthest = SMACK_ROOM_HALF_WIDTH - SMACK_OPEN_SPREAD / 2 - SMACK_HAND_RADIUS;
    scrap_vec2 offset = {scrap_clamp(target.x, -farthest, farthest) - b->at.x, target.y - b->at.y};
    if (fabsf(offset.x) > SMACK_OPEN_SPREAD / 2 - SMACK_HAND_RADIUS - thing->half.x + 0.2f) {
        float clearance = thing->half.y + SMACK_HAND_RADIUS + 0.3f;
        bool from_below = target.y > SMACK_ROOM_HEIGHT - 1.6f || (offset.y > 0 && target.y > 1.6f);
        target.y += from_below ? -clearance : clearance;
        if (fabsf(offset.y) < clearance - 0.3f && fabsf(offset.x) < SMACK_OPEN_SPREAD)
            target.x = b->at.x;
    } else if (fabsf(offset.y) < 0.4f && thing->pose.position.x > b->self->hands[0].x &&
               thing->pose.position.x < b->self->hands[1].x) {
        b->buttons |= SMACK_PINCH;
    }
    go_to(b, target);
}

static const smack_thing *load_of(const bot *b) {
    for (const smack_thing *thing = b->sight->things; thing < b->sight->things + b->sight->thing_count;
         thing++)
        if (thing->holder == b->seat)
            return thing;
    return NULL;
}

/* The distance to a place, made longer if someone else who wants it is nearer. */
static float cost_of(const bot *b, scrap_vec2 place) {
    float distance = scrap_vec2_distance(b->at, place);
    for (uint32_t seat = 0; seat < SMACK_SEATS; seat++) {
        const smack_player *other = &b->sight->players[seat];
        if (is_rival(b, seat) && other->holding == b->self->holding &&
            scrap_vec2_distance(center_of(other), place) < distance)
            return distance + 5;
    }
    return distance;
}

/* The best loose thing. `bonus` is in metres for each kind, and a negative one rules the kind out. */
static const smack_thing *best_thing(const bot *b, const float bonus[SMACK_THING_KINDS]) {
    const smack_thing *best = NULL;
    float lowest = INFINITY;
    for (const smack_thing *thing = b->sight->things; thing < b->sight->things + b->sight->thing_count;
         thing++) {
        float cost = cost_of(b, thing->pose.position) - bonus[thing->kind];
        bool hard_to_reach = b->sight->room == SMACK_TOWER_TUMBLE && thing->pose.position.y < 7;
        if (thing->holder == SMACK_NOBODY && !hard_to_reach && bonus[thing->kind] >= 0 &&
            has_noticed(b, thing) && cost < lowest) {
            best = thing;
            lowest = cost;
        }
    }
    return best;
}

static bool fetch_any(bot *b) {
    static const float all_alike[SMACK_THING_KINDS] = {0};
    const smack_thing *thing = best_thing(b, all_alike);
    if (thing)
        fetch(b, thing);
    return thing != NULL;
}

static const smack_spot *spot_of(const bot *b, smack_spot_kind kind, uint32_t seat) {
    const smack_spot *spot = b->sight->spots;
    while (spot->kind != (uint32_t)kind || spot->seat != seat)
        spot++;
    return spot;
}

/* The rival with the highest tally times `sign`, or SMACK_NOBODY. */
static uint32_t leading_rival(const bot *b, int32_t sign) {
    uint32_t best = SMACK_NOBODY;
    for (uint32_t i = 1; i < SMACK_SEATS; i++) {
        uint32_t seat = (b->seat + i) % SMACK_SEATS;
        if (is_rival(b, seat) && (best == SMACK_NOBODY || sign * b->sight->players[seat].tally >
                                                              sign * b->sight->players[best].tally))
            best = seat;
    }
    return best;
}

/* Goes for a nearby rival who carries something. */
static bool mug(bot *b) {
    for (uint32_t seat = 0; seat < SMACK_SEATS && b->self->recharge == 1 && is_mischievous(b); seat++) {
        const smack_player *other = &b->sight->players[seat];
        if (is_rival(b, seat) && other->holding && scrap_vec2_distance(center_of(other), b->at) < 4.5f) {
            smack_at(b, center_of(other), 3);
            return true;
        }
    }
    return false;
}

static scrap_vec2 heart_of(const smack_player *player) {
    scrap_vec2 sum = {0, 0};
    for (uint32_t i = 0; i < player->area_count; i++)
        sum = scrap_vec2_add(sum, player->area[i]);
    return scrap_vec2_scale(sum, 1 / (float)player->area_count);
}

static void brawl(bot *b) {
    const smack_thing *bomb = NULL;
    for (const smack_thing *thing = b->sight->things; thing < b->sight->things + b->sight->thing_count;
         thing++) {
        scrap_vec2 soon = scrap_vec2_add_scaled(thing->pose.position, thing->velocity, 0.2f);
        if (has_noticed(b, thing) && smack_in_area(b->self->area, b->self->area_count, soon) &&
            (!bomb || thing->fuse < bomb->fuse))
            bomb = thing;
    }
    const smack_player *leader = &b->sight->players[leading_rival(b, -1)];
    if (!bomb) {
        if (is_mischievous(b) && scrap_vec2_distance(center_of(leader), b->at) < 5)
            smack_at(b, center_of(leader), 2.5f);
        else
            go_to(b, heart_of(b->self));
        return;
    }
    scrap_vec2 at = scrap_vec2_add_scaled(bomb->pose.position, bomb->velocity, 0.15f),
               goal = heart_of(leader);
    goal.y += 4 * whim(b, AIM, 60) - 2;
    scrap_vec2 out = scrap_vec2_direction(at, goal);
    scrap_vec2 to_bomb = scrap_vec2_direction(b->at, at);
    float lined_up = scrap_vec2_dot(out, to_bomb);
    if (lined_up > 0.7f) {
        smack_at(b, at, 2.2f);
        return;
    }
    float side = lined_up > 0 ? 0 : scrap_vec2_cross(out, to_bomb) > 0 ? -1.4f : 1.4f;
    go_to(b, scrap_vec2_add_scaled(scrap_vec2_add_scaled(at, out, -1.5f), scrap_vec2_perp(out), side));
}

static void work_the_bridge(bot *b) {
    const smack_sight *sight = b->sight;
    if (sight->task == SMACK_TASK_COUNT)
        return;
    const smack_spot *lit = sight->spots;
    while (!lit->lit)
        lit++;
    const smack_thing *load = load_of(b);
    if (sight->task == SMACK_TASK_BUTTON || sight->task == SMACK_TASK_SCANNERS)
        go_to(b, scrap_v2(lit->at.x + SMACK_OPEN_SPREAD / 2, lit->at.y));
    else if (load && load->wanted)
        carry_to(b, lit->end);
    else
        for (const smack_thing *thing = sight->things; thing < sight->things + sight->thing_count; thing++)
            if (thing->wanted && has_noticed(b, thing) && !load)
                fetch(b, thing);
}

static void patrol(bot *b) {
    const smack_spot *best = NULL;
    for (const smack_spot *spot = b->sight->spots; spot < b->sight->spots + b->sight->spot_count; spot++)
        if ((spot->kind == SMACK_SPOT_LEAK || spot->kind == SMACK_SPOT_WARNING) &&
            (!best || cost_of(b, spot->at) < cost_of(b, best->at)))
            best = spot;
    if (b->self->holding)
        carry_to(b, best ? best->at : b->at);
    else if (!fetch_any(b) && best)
        go_to(b, scrap_v2(best->at.x + (best->at.x > 0 ? -SMACK_OPEN_SPREAD : SMACK_OPEN_SPREAD) / 2,
                          best->at.y));
}

static void haul(bot *b) {
    uint32_t leader = leading_rival(b, 1);
    bool spiteful = leader != SMACK_NOBODY && b->sight->players[leader].tally > b->self->tally + 1;
    const smack_thing *load = load_of(b);
    if (load && (load->kind != SMACK_JUNK || leader != SMACK_NOBODY)) {
        carry_to(b, spot_of(b, SMACK_SPOT_PORTAL, load->kind == SMACK_JUNK ? leader : b->seat)->at);
    } else if (!load && !mug(b)) {
        const float bonus[SMACK_THING_KINDS] = {[SMACK_GOLD] = 3, [SMACK_JUNK] = spiteful ? 0 : -1};
        const smack_thing *thing = best_thing(b, bonus);
        if (thing)
            fetch(b, thing);
        else
            go_to(b,
                  scrap_vec2_lerp(spot_of(b, SMACK_SPOT_PORTAL, b->seat)->at, b->sight->spots[0].at, 0.6f));
    }
}

/* The top of what stands on a pad, and where its middle is. */
static scrap_vec2 summit_of(const bot *b, const smack_spot *pad) {
    scrap_vec2 summit = pad->at;
    for (const smack_thing *thing = b->sight->things; thing < b->sight->things + b->sight->thing_count;
         thing++) {
        scrap_rot turn = thing->pose.rotation;
        scrap_vec2 at = thing->pose.position;
        float top = at.y + fabsf(turn.c) * thing->half.y + fabsf(turn.s) * thing->half.x;
        if (thing->holder == SMACK_NOBODY && at.y < pad->at.y + pad->level + 1.2f &&
            fabsf(at.x - pad->at.x) < pad->radius && top > summit.y)
            summit = scrap_v2(at.x, top);
    }
    return summit;
}

static void place_piece(bot *b, const smack_thing *load, scrap_vec2 summit) {
    scrap_rot turn = load->pose.rotation;
    float half_height =
        scrap_max(fabsf(turn.c) * load->half.y + fabsf(turn.s) * load->half.x, SMACK_HAND_RADIUS);
    summit.x += (whim(b, AIM, 240) - 0.5f) * b->temper->notice * 0.6f;
    float aside = fabsf(summit.x - b->at.x), rest = summit.y + half_height + 0.05f;
    if (aside < 0.1f && b->at.y < rest + 0.15f && scrap_vec2_length(b->velocity) < 0.8f)
        return;
    float height = rest + scrap_min(aside, 1.2f);
    carry_to(b, scrap_v2(b->at.y < rest - 0.2f && aside > 0.5f ? b->at.x : summit.x, height));
}

static void stack(bot *b) {
    const smack_spot *pad = spot_of(b, SMACK_SPOT_PAD, b->seat);
    scrap_vec2 summit = summit_of(b, pad);
    const smack_thing *load = load_of(b);
    uint32_t leader = leading_rival(b, 1);
    const smack_spot *rival = leader == SMACK_NOBODY ? pad : spot_of(b, SMACK_SPOT_PAD, leader);
    if (load)
        place_piece(b, load, summit);
    else if (fabsf(b->at.x - summit.x) < SMACK_OPEN_SPREAD && b->at.y < summit.y + 0.6f &&
             summit.y > pad->at.y)
        go_to(b, scrap_v2(b->at.x, summit.y + 2));
    else if (rival != pad && rival->level > scrap_max(pad->level - 1, 2) && is_mischievous(b))
        smack_at(b, scrap_v2(rival->at.x, rival->at.y + rival->level - 0.5f), 2.8f);
    else if (!fetch_any(b))
        go_to(b, scrap_v2(pad->at.x, scrap_max(summit.y + 1, 6.5f)));
}

/* Picks toys up and tosses them. */
static void amuse_itself(bot *b) {
    if (!b->self->holding) {
        fetch_any(b);
        return;
    }
    carry_to(b, scrap_v2(10 * whim(b, AIM, 200) - 5, 6));
    if (b->at.y > 4.5f)
        b->buttons |= SMACK_SMACK;
}

/* Two pairs that have hooked into each other would tug for ever, so the upper one lifts off. */
static void untangle(bot *b) {
    for (uint32_t seat = 0; seat < SMACK_SEATS && b->self->hand_count == 2 && !b->self->smacking; seat++) {
        const smack_player *other = &b->sight->players[seat];
        scrap_vec2 offset = scrap_vec2_sub(center_of(other), b->at);
        bool overlaps = other->hands[0].x < b->self->hands[1].x && other->hands[1].x > b->self->hands[0].x;
        if (is_rival(b, seat) && overlaps && fabsf(offset.y) < 1 && fabsf(b->velocity.x) < 1.5f) {
            bool is_upper = fabsf(offset.y) < 0.1f ? b->seat < seat : offset.y < 0;
            b->stick = scrap_v2(b->stick.x / 2, is_upper ? b->temper->speed : -b->temper->speed / 2);
        }
    }
}

static void answer_prompts(bot *b) {
    const scrap_contest_status *party = &b->sight->party;
    uint32_t flags = b->self->seat.flags;
    bool waited = party->ticks > (flags & SCRAP_SEAT_JOINED ? 90 : 20) + 10 * b->seat;
    bool stays = b->sight->practice && party->phase == SCRAP_CONTEST_LOBBY;
    if (!(flags & (SCRAP_SEAT_READY | SCRAP_SEAT_BOT)) && party->phase != SCRAP_CONTEST_PLAY && waited &&
        !stays && party->ticks % 20 < 10)
        b->buttons |= SMACK_CONFIRM;
}

smack_input smack_bot_play(const smack_sight *sight, uint32_t seat) {
    static void (*const plans[])(bot *) = {
        [SMACK_BOMB_BRAWL] = brawl,   [SMACK_BRIDGE_BLITZ] = work_the_bridge,
        [SMACK_LEAK_PATROL] = patrol, [SMACK_STAR_HAUL] = haul,
        [SMACK_TOWER_TUMBLE] = stack, [SMACK_PLAYGROUND] = amuse_itself};
    const smack_player *self = &sight->players[seat];
    bot b = {.sight = sight,
             .self = self,
             .temper = &tempers[sight->skill],
             .seat = seat,
             .at = center_of(self),
             .velocity = middle_of(self->velocity, self->hand_count),
             .buttons = SMACK_ONE_STICK};
    answer_prompts(&b);
    if (self->hand_count > 0 && (sight->party.phase == SCRAP_CONTEST_PLAY || sight->room == SMACK_PLAYGROUND))
        plans[sight->room](&b);
    untangle(&b);
    if (whim(&b, DITHERING, 20) < b.temper->dithering) {
        b.stick = scrap_vec2_scale(b.stick, 0.2f);
        b.buttons &= (uint16_t)~SMACK_SMACK;
    }
    return (smack_input){
        .left_x = scrap_axis_pack(b.stick.x), .left_y = scrap_axis_pack(b.stick.y), .buttons = b.buttons};
}
