/* What the behaviours share: checked senses, the choice of a target, steering and drawing. */
#ifndef SCRAPCORE_AI_AGENT_H
#define SCRAPCORE_AI_AGENT_H

#include "base/draw.h"
#include "base/system.h"
#include "base/vec2.h"

#include <scrapcore/target.h>

/* One step of one agent. */
typedef struct sc_agent {
    const scrap_sim *sim;
    scrap_senses senses;
    scrap_intent intent;
    float seconds; /* Of a tick. */
} sc_agent;

/* Refuses a def's member that is negative, NaN or absurdly large. */
#define SC_REQUIRE_AMOUNT(sim, def, member)                                                                  \
    SC_REQUIRE(sim, sc_within((def)->member, 0, 1e6f), #member " must be from 0 to 1e6.")

/* Checks the senses, and starts an intent that changes nothing. */
scrap_result sc_agent_begin(sc_agent *agent, const scrap_sim *sim, const scrap_senses *senses);

uint32_t sc_agent_ticks(const sc_agent *agent, float seconds);

/* From the agent to the target's surface. */
float sc_agent_gap(const sc_agent *agent, const scrap_target *target);

/* The place of an id among the targets, or SCRAP_NO_TARGET. */
uint32_t sc_agent_find(const sc_agent *agent, uint32_t id);

/* True if no wall of the senses hides both the target's middle and its two edges. */
bool sc_agent_has_line(const sc_agent *agent, const scrap_target *target);

/* The nearest target within `range` and the cone, with a line to it, or SCRAP_NO_TARGET. */
uint32_t sc_agent_nearest_seen(const sc_agent *agent, float range, float half_angle);

/* When something at the origin with this velocity comes within `distance` of `offset`. 0 if it is there and
 * closing, and infinite if it never is. */
float sc_time_to_touch(scrap_vec2 offset, scrap_vec2 velocity, float distance);

/* Refuses an index that names none of the senses' targets. */
#define SC_REQUIRE_TARGET(agent, index)                                                                      \
    SC_REQUIRE((agent)->sim, (index) < (agent)->senses.target_count, #index " is %u; there are %u targets.", \
               index, (agent)->senses.target_count)

/* Begins a mode of a state that has `mode` and `ticks`. */
#define SC_ENTER(state, next) ((state)->mode = (next), (state)->ticks = 0)

/* Keeps or picks a target, and notes it and any change in the intent. NULL if there is none. */
const scrap_target *sc_agent_choose(sc_agent *agent, const scrap_target_def *def, uint32_t *id);

/* Turns `*heading` towards a point, aims the intent along it, and returns the angle still to go. */
float sc_agent_turn(sc_agent *agent, float *heading, scrap_vec2 towards, float turn_rate);

/* Moves the intent's velocity towards `wanted`. */
void sc_agent_steer(sc_agent *agent, scrap_vec2 wanted, float acceleration);

/* Draws a range, a facing and a line to the target of this id, if the table asks for behaviours. */
scrap_result sc_agent_draw(const sc_agent *agent, const scrap_draw *draw, float range, scrap_vec2 facing,
                           uint32_t target);

#endif
