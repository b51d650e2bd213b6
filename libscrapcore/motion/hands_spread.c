/* A pair's order and spread. Steering keeps them before the world steps, and what a collision leaves of a
 * breach is taken out at the end of that step. The places that they allow are a convex set, so they also hold
 * for a view that draws between two ticks. */
#include "motion/hands_internal.h"

enum {
    MAX_PULLS = 24,
    MAX_TURNS = 8
};

#define TOLERANCE 0.0005f  /* m. */
#define TETHER_SLACK 0.01f /* m that steering leaves, so that the tether acts only under a blow. */

/* Two hands, and the moves that are planned for them. */
typedef struct pair {
    const scrap_hands *hands;
    const sc_grip *grip;
    const scrap_vec2 *at;
    scrap_vec2 *moves;
    float longest;
    bool can_move[2];
} pair;

/* What must be added to the way from the left hand to the right to bring it within the limits. */
static scrap_vec2 spread_error(const pair *two, const scrap_vec2 *moves) {
    float least = two->grip->def.min_spread;
    scrap_vec2 way = v2_add(v2_sub(two->at[1], two->at[0]), v2_sub(moves[1], moves[0]));
    scrap_vec2 legal = scrap_vec2_limit(v2(scrap_max(way.x, least), way.y), two->longest);
    if (legal.x < least) {
        float height = sqrtf(two->longest * two->longest - least * least);
        legal = v2(least, scrap_clamp(way.y, -height, height));
    }
    return v2_sub(legal, way);
}

static void try_move(const pair *two, uint32_t side, scrap_vec2 move) {
    two->moves[side] =
        two->can_move[side] ? sc_hand_slide(two->hands, two->grip, two->at[side], move) : v2(0, 0);
}

/* Finds the pull between the hands that keeps the limits (Dykstra's projection). It acts on the wishes and
 * not on what the walls leave of them, or a hand that presses into a corner would be drawn out and dive back
 * in. */
static scrap_vec2 balance(const pair *two) {
    const scrap_vec2 wishes[2] = {two->moves[0], two->moves[1]};
    scrap_vec2 pull = {0, 0};
    for (uint32_t round = 0; round < MAX_PULLS; round++) {
        try_move(two, SC_LEFT_HAND, v2_sub(wishes[0], pull));
        try_move(two, SC_RIGHT_HAND, v2_add(wishes[1], pull));
        const scrap_vec2 unpulled[2] = {v2_add(two->moves[0], pull), v2_sub(two->moves[1], pull)};
        scrap_vec2 next = v2_scale(spread_error(two, unpulled), 0.5f);
        if (v2_distance(next, pull) <= SC_LEAST_HAND_MOVE)
            break;
        pull = next;
    }
    return pull;
}

/* Each hand in turn takes what is left of the error. If walls hold both, they make the `fallback` moves,
 * unless those are no better. */
static void mend(const pair *two, const scrap_vec2 *fallback) {
    for (uint32_t turn = 0; turn < MAX_TURNS; turn++) {
        scrap_vec2 error = spread_error(two, two->moves);
        if (v2_length(error) <= TOLERANCE / 10)
            return;
        uint32_t side = turn % 2;
        try_move(two, side, v2_add_scaled(two->moves[side], error, side == SC_LEFT_HAND ? -1 : 1));
    }
    float allowed = scrap_max(v2_length(spread_error(two, fallback)), TOLERANCE);
    if (v2_length(spread_error(two, two->moves)) <= allowed)
        return;
    for (uint32_t side = 0; side < 2; side++)
        if (two->can_move[side])
            two->moves[side] = fallback[side];
}

static pair pair_of(const scrap_hands *hands, const sc_grip *grip, const scrap_vec2 *at, scrap_vec2 *moves,
                    float slack) {
    pair two = {hands, grip, at, moves, scrap_max(grip->def.max_spread - slack, grip->def.min_spread), {0}};
    for (uint32_t side = 0; side < 2; side++)
        two.can_move[side] = scrap_body_is_awake(hands->world, grip->hands[side]);
    return two;
}

void sc_grip_keep_spread(const scrap_hands *hands, const sc_grip *grip, const scrap_vec2 *at,
                         scrap_vec2 *moves) {
    const scrap_vec2 still[2] = {{0, 0}, {0, 0}};
    pair two = pair_of(hands, grip, at, moves, TETHER_SLACK);
    bool strains = v2_length(balance(&two)) > TOLERANCE;
    mend(&two, still);
    /* What the rounds leave over would make jammed hands creep or tremble. */
    if (strains && v2_length(moves[0]) < TOLERANCE && v2_length(moves[1]) < TOLERANCE)
        moves[0] = moves[1] = still[0];
}

static bool is_in_world(const scrap_world *world, scrap_body_id hand) {
    return scrap_body_exists(world, hand) && !(scrap_body_flags(world, hand) & SCRAP_BODY_DISABLED);
}

/* The fallback is where they were before the step, which was within the limits and outside the walls. */
static void restrain_pair(const scrap_hands *hands, const sc_grip *grip) {
    scrap_world *world = hands->world;
    scrap_vec2 at[2], back[2], moves[2] = {{0, 0}, {0, 0}};
    for (uint32_t side = 0; side < 2; side++) {
        if (!is_in_world(world, grip->hands[side]))
            return;
        at[side] = scrap_body_position(world, grip->hands[side]);
        back[side] = v2_sub(scrap_body_previous_pose(world, grip->hands[side]).position, at[side]);
    }
    pair two = pair_of(hands, grip, at, moves, 0);
    if (v2_length(spread_error(&two, moves)) <= TOLERANCE)
        return;
    balance(&two);
    mend(&two, back);
    for (uint32_t side = 0; side < 2; side++)
        if (two.can_move[side])
            sc_body_shift(world, grip->hands[side], moves[side]);
}

/* A push that the stop or the tether passes on can be more than a wall's contact bears. */
static void keep_out_of_walls(const scrap_hands *hands, const sc_grip *grip, scrap_body_id hand) {
    scrap_world *world = hands->world;
    if (scrap_body_is_awake(world, hand))
        sc_body_shift(world, hand,
                      sc_hand_wall_error(hands, grip, scrap_body_previous_pose(world, hand).position,
                                         scrap_body_position(world, hand)));
}

void sc_hands_restrain(void *hands) {
    for (const sc_grip *grip = NULL; (grip = sc_grip_after(hands, grip));) {
        for (uint32_t side = 0; side < sc_hand_count(grip); side++)
            keep_out_of_walls(hands, grip, grip->hands[side]);
        restrain_pair(hands, grip);
    }
}
