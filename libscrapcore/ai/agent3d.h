/* What the 3D behaviours share, as agent.h is for those in a plane. */
#ifndef SCRAPCORE_AI_AGENT3D_H
#define SCRAPCORE_AI_AGENT3D_H

#include "ai/agent.h"
#include "base/amounts.h"
#include "base/vec3.h"

#include <scrapcore/target3d.h>

typedef struct sc_agent3 {
    const scrap_sim *sim;
    scrap_senses3 senses;
    scrap_intent3 intent;
    float seconds; /* Of a tick. */
} sc_agent3;

/* Checks the senses, and starts an intent that changes nothing. */
scrap_result sc_agent3_begin(sc_agent3 *agent, const scrap_sim *sim, const scrap_senses3 *senses);

/* From the agent to the target's surface. */
float sc_agent3_gap(const sc_agent3 *agent, const scrap_target3 *target);

/* Keeps its target while in range, or picks the nearest within `cone` radians of the intent's aim. Notes it
 * and any change in the intent. NULL if there is none. */
const scrap_target3 *sc_agent3_choose(sc_agent3 *agent, float range, float cone, uint32_t *id);

/* Draws a sphere, unless its radius is 0, and a line to the target of this id. */
void sc_agent3_draw(const sc_agent3 *agent, const scrap_draw *pen, float radius, uint32_t target);

#endif
