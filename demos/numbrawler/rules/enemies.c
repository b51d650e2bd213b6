/* What enemies of every rank do. */
#include "parts.h"

static void (*const thinkers[NUMB_MAX_RANK + 1])(numb_thought *t) = {
    [NUMB_BLOB] = numb_think_blob,         [NUMB_SPINNER] = numb_think_spinner,
    [NUMB_BOULDER] = numb_think_boulder,   [NUMB_GHOST] = numb_think_ghost,
    [NUMB_DUELLIST] = numb_think_duellist, [NUMB_HIVE] = numb_think_hive,
    [NUMB_SNIPER] = numb_think_sniper,     [NUMB_MAGNET] = numb_think_magnet,
    [NUMB_KING] = numb_think_king};

void numb_begin_thought(numb_thought *t, numb_game *game, numb_foe *foe) {
    *t = (numb_thought){game, foe, numb_senses_of(game, foe), numb_pem_target(game)};
    t->senses.targets = &t->pem;
    t->senses.target_count = game->run->over_ticks == 0;
}

/* Once every rank is out, enemies walk faster with each wave, until a blob is almost as quick as Pem. */
static float haste(const numb_game *game) {
    return scrap_clamp(1 + 0.04f * ((float)game->run->wave - 14), 1, 2.2f);
}

void numb_wish(const numb_thought *t, scrap_wish_type kind, scrap_vec2 point, float distance, float pace) {
    scrap_wish wish = scrap_default_wish();
    wish.type = kind;
    wish.point = point;
    wish.distance = distance;
    wish.pace = pace * haste(t->game);
    scrap_agent_set_wish(t->game->crowd, t->foe->agent, &wish);
    t->foe->is_steered = kind != SCRAP_WISH_MANUAL;
}

void numb_wander(const numb_thought *t) {
    numb_wish(t, SCRAP_WISH_WANDER, scrap_v2(0, 0), 0, 1);
}

void numb_drive(const numb_thought *t, scrap_vec2 velocity, float heading) {
    numb_foe *foe = t->foe;
    numb_wish(t, SCRAP_WISH_MANUAL, scrap_v2(0, 0), 0, 1);
    foe->shown.heading = heading;
    scrap_agent_set_pose(t->game->crowd, foe->agent, foe->shown.position, heading);
    scrap_body_set_velocity(t->game->world, foe->body, velocity);
}

void numb_halt(const numb_thought *t) {
    numb_drive(t, scrap_v2(0, 0), t->foe->shown.heading);
}

void numb_stun(numb_game *game, numb_foe *foe, scrap_vec2 velocity) {
    numb_set_pose(game, foe, NUMB_DIZZY);
    foe->shown.pose_ticks = 0;
    foe->shown.velocity = velocity;
    scrap_body_set_velocity(game->world, foe->body, velocity);
    foe->mind = (numb_mind){0};
}

static void think(numb_thought *t) {
    numb_foe *foe = t->foe;
    switch (foe->shown.pose) {
    case NUMB_APPEARING:
        numb_halt(t);
        if (numb_pose_ends(foe, NUMB_TICKS(1))) {
            numb_set_pose(t->game, foe, NUMB_ROAMING);
            numb_cue_of(t->game, NUMB_CUE_APPEARED, foe);
        }
        break;
    case NUMB_DIZZY: {
        scrap_vec2 velocity = foe->shown.velocity;
        numb_drive(t, scrap_vec2_limit(velocity, scrap_max(scrap_vec2_length(velocity) - 0.25f, 0)),
                   foe->shown.heading);
        if (numb_pose_ends(foe, NUMB_TICKS(1)))
            numb_set_pose(t->game, foe, NUMB_ROAMING);
        break;
    }
    case NUMB_HOOKED:
    case NUMB_THROWN:
        numb_halt(t);
        break;
    default:
        if (foe->temper == NUMB_FIERCE)
            thinkers[foe->shown.rank](t);
        else if (foe->temper == NUMB_PEACEFUL)
            numb_wander(t);
        else
            numb_halt(t);
    }
}

bool numb_is_harmful(const numb_foe *foe) {
    uint32_t pose = foe->shown.pose;
    return foe->temper == NUMB_FIERCE && (pose == NUMB_ROAMING || pose == NUMB_CHASING ||
                                          pose == NUMB_WINDING_UP || pose == NUMB_ATTACKING);
}

static void meet_rank(numb_game *game, const numb_foe *foe) {
    uint32_t bit = 1u << foe->shown.rank;
    if (!(game->run->ranks_met & bit))
        numb_cue_of(game, NUMB_CUE_NEW_RANK, foe);
    game->run->ranks_met |= bit;
}

void numb_step_enemies(numb_game *game) {
    /* A graze is forgiven. */
    const float touch_share = 0.85f;
    numb_take_turns(game);
    NUMB_FOR_FOES (foe, game) {
        foe->shown.pose_ticks++;
        foe->shown.flash_ticks -= foe->shown.flash_ticks > 0;
        foe->unshot_ticks++;
        meet_rank(game, foe);
        numb_thought t;
        numb_begin_thought(&t, game, foe);
        think(&t);
        float touch = (numb_radius(foe) + NUMB_PEM_RADIUS) * touch_share;
        if (numb_is_harmful(foe) && scrap_vec2_distance(foe->shown.position, game->pem->position) < touch)
            numb_hurt_pem(game, foe->shown.position);
    }
}

void numb_draw_overlay(numb_game *game, const scrap_draw *draw) {
    scrap_world_draw(game->world, draw);
    scrap_crowd_draw(game->crowd, draw);
    NUMB_FOR_FOES (foe, game) {
        numb_thought t;
        numb_begin_thought(&t, game, foe);
        if (foe->temper == NUMB_FIERCE && foe->shown.pose != NUMB_APPEARING)
            numb_draw_low_rank(&t, draw);
    }
}
