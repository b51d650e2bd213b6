/* Ranks 6 to 9. Each roams, winds up, attacks and recovers by the clock. */
#include "parts.h"

#include <math.h>

typedef struct rhythm {
    uint32_t roam_ticks; /* The least between attacks. */
    uint32_t wind_up_ticks, attack_ticks, recover_ticks;
} rhythm;

/* Moves on through the poses, and stands still in all but the first. True on the tick that enters one. */
static bool keep_rhythm(numb_thought *t, rhythm beat, bool wants_to_attack) {
    numb_foe *foe = t->foe;
    uint32_t before = foe->shown.pose;
    if (before == NUMB_ROAMING && foe->shown.pose_ticks >= beat.roam_ticks && wants_to_attack) {
        numb_set_pose(t->game, foe, NUMB_WINDING_UP);
        numb_cue_of(t->game, NUMB_CUE_WIND_UP, foe);
    } else if (before == NUMB_WINDING_UP && numb_pose_ends(foe, beat.wind_up_ticks)) {
        numb_set_pose(t->game, foe, NUMB_ATTACKING);
    } else if (before == NUMB_ATTACKING && numb_pose_ends(foe, beat.attack_ticks)) {
        numb_set_pose(t->game, foe, NUMB_RECOVERING);
    } else if (before == NUMB_RECOVERING && numb_pose_ends(foe, beat.recover_ticks)) {
        numb_set_pose(t->game, foe, NUMB_ROAMING);
    }
    if (foe->shown.pose != NUMB_ROAMING)
        numb_halt(t);
    return foe->shown.pose != before;
}

static bool sees_pem(const numb_thought *t, float range) {
    scrap_sight_def eyes = scrap_default_sight();
    eyes.range = range;
    return t->senses.target_count && scrap_sight_sees(t->game->sim, &eyes, &t->senses, 0);
}

static void turn_to_pem(const numb_thought *t, float rate) {
    numb_enemy *shown = &t->foe->shown;
    float error = scrap_wrap_angle(numb_angle_to(shown->position, t->pem.position) - shown->heading);
    shown->heading =
        scrap_wrap_angle(shown->heading + scrap_clamp(error, -rate / KIT_TICK_RATE, rate / KIT_TICK_RATE));
}

static bool has_room_for_twins(const numb_game *game) {
    uint32_t blobs = 0;
    NUMB_FOR_FOES (foe, game)
        blobs += foe->shown.rank == NUMB_BLOB;
    return blobs < 8 && scrap_pool_count(game->enemies) < NUMB_MAX_ENEMIES / 2;
}

/* Twins, so that a field that can be cleared stays so. */
void numb_think_hive(numb_thought *t) {
    static const rhythm beat = {NUMB_TICKS(6), NUMB_TICKS(1.2f), NUMB_TICKS(0.2f), NUMB_TICKS(0.6f)};
    numb_foe *foe = t->foe;
    if (keep_rhythm(t, beat, has_room_for_twins(t->game)) && foe->shown.pose == NUMB_ATTACKING) {
        numb_cue_of(t->game, NUMB_CUE_ATTACK, foe);
        scrap_vec2 side = scrap_vec2_perp(scrap_vec2_direction(foe->shown.position, t->pem.position));
        for (int32_t sign = -1; sign <= 1; sign += 2) {
            numb_foe *twin = numb_add_foe(t->game, NUMB_BLOB, foe->shown.position, NUMB_DIZZY);
            if (twin)
                numb_stun(t->game, twin, scrap_vec2_scale(side, 7 * (float)sign));
        }
    }
    if (foe->shown.pose == NUMB_ROAMING)
        numb_wish(t, SCRAP_WISH_FLEE, t->pem.position, 6, 1);
}

static void grow_shield(numb_thought *t) {
    numb_foe *foe = t->foe;
    const uint32_t delay = NUMB_TICKS(1), interval = NUMB_TICKS(0.4f);
    if (foe->shown.shields < numb_kinds[NUMB_SNIPER].shields && foe->unshot_ticks >= delay + interval) {
        foe->unshot_ticks = delay;
        foe->shown.shields++;
        numb_cue_of(t->game, NUMB_CUE_SHIELD_GROWN, foe);
    }
}

void numb_think_sniper(numb_thought *t) {
    static const rhythm beat = {NUMB_TICKS(2.5f), NUMB_TICKS(1.6f), NUMB_TICKS(0.45f), NUMB_TICKS(1)};
    numb_enemy *shown = &t->foe->shown;
    grow_shield(t);
    if (keep_rhythm(t, beat, sees_pem(t, NUMB_WIDTH)) && shown->pose == NUMB_RECOVERING) {
        numb_fire(t->game, NUMB_SHOT_SNIPER, shown->position, shown->heading);
        numb_cue_of(t->game, NUMB_CUE_ATTACK, t->foe);
    }
    if (shown->pose == NUMB_ROAMING) {
        numb_wish(t, SCRAP_WISH_KEEP_DISTANCE, t->pem.position, 10, 1);
    } else if (shown->pose == NUMB_WINDING_UP) {
        turn_to_pem(t, 6);
        scrap_vec2 way = scrap_vec2_from_angle(shown->heading);
        float length = numb_free_run(t->game, shown->position, way, 0.1f, 2 * NUMB_WIDTH);
        shown->sight_end = scrap_vec2_add_scaled(shown->position, way, length);
    }
}

void numb_think_magnet(numb_thought *t) {
    static const rhythm beat = {NUMB_TICKS(3), NUMB_TICKS(0.8f), NUMB_TICKS(2), NUMB_TICKS(0.8f)};
    const float pull_speed = 4.2f; /* Pem can just walk out of it. */
    numb_enemy *shown = &t->foe->shown;
    if (keep_rhythm(t, beat, sees_pem(t, NUMB_PULL_RANGE - 1)) && shown->pose == NUMB_ATTACKING)
        numb_cue_of(t->game, NUMB_CUE_ATTACK, t->foe);
    if (shown->pose == NUMB_ROAMING) {
        numb_wish(t, SCRAP_WISH_KEEP_DISTANCE, t->pem.position, 4.5f, 1);
    } else if (shown->pose == NUMB_ATTACKING && sees_pem(t, NUMB_PULL_RANGE)) {
        scrap_vec2 *pull = &t->game->backstage->pull;
        *pull =
            scrap_vec2_add_scaled(*pull, scrap_vec2_direction(t->pem.position, shown->position), pull_speed);
        *pull = scrap_vec2_limit(*pull, pull_speed);
    }
}

void numb_think_king(numb_thought *t) {
    static const rhythm beat = {NUMB_TICKS(1.5f), NUMB_TICKS(0.9f), NUMB_TICKS(0.35f), NUMB_TICKS(1.8f)};
    numb_enemy *shown = &t->foe->shown;
    if (keep_rhythm(t, beat, sees_pem(t, NUMB_STOMP_RANGE - 0.5f)) && shown->pose == NUMB_ATTACKING)
        numb_cue_of(t->game, NUMB_CUE_ATTACK, t->foe);
    if (shown->pose == NUMB_ROAMING) {
        turn_to_pem(t, 0.8f);
        numb_wish(t, SCRAP_WISH_ARRIVE, t->pem.position, 2.5f, 1);
    } else if (shown->pose == NUMB_ATTACKING && sees_pem(t, NUMB_STOMP_RANGE * shown->progress)) {
        numb_hurt_pem(t->game, shown->position);
    }
}

bool numb_guards(const numb_foe *foe, scrap_vec2 from) {
    const numb_enemy *shown = &foe->shown;
    return shown->rank == NUMB_KING && (shown->pose == NUMB_ROAMING || shown->pose == NUMB_WINDING_UP) &&
           fabsf(scrap_wrap_angle(numb_angle_to(shown->position, from) - shown->heading)) <=
               NUMB_GUARD_HALF_ANGLE;
}
