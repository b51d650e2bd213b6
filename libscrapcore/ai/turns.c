#include "ai/agent.h"

#include <scrapcore/turns.h>

static const scrap_turns_def default_turns = {.min_seconds = 3, .max_seconds = 5};

void scrap_turns_def_init(scrap_turns_def *def, size_t size) {
    sc_def_init(def, size, &default_turns, sizeof default_turns);
}

static scrap_result read_turns(const scrap_sim *sim, const scrap_turns_def *def, scrap_turns_def *into) {
    *into = default_turns;
    SC_TRY(SC_DEF_READ(sim, def, into));
    SC_REQUIRE_AMOUNT(sim, into, min_seconds);
    SC_REQUIRE_AMOUNT(sim, into, max_seconds);
    SC_REQUIRE(sim, into->max_seconds >= into->min_seconds, "max_seconds must be at least min_seconds.");
    return SCRAP_OK;
}

static uint32_t pick(const sc_agent *agent, uint32_t last_id) {
    uint32_t count = agent->senses.target_count, last = sc_agent_find(agent, last_id);
    if (count == 1 || last == SCRAP_NO_TARGET)
        return scrap_rng_below(agent->senses.rng, count);
    return (last + 1 + scrap_rng_below(agent->senses.rng, count - 1)) % count;
}

scrap_result scrap_turns_step(const scrap_sim *sim, const scrap_turns_def *def, scrap_turns *turns,
                              const scrap_senses *senses, uint32_t *index) {
    sc_agent agent;
    scrap_turns_def kind;
    SC_TRY(sc_agent_begin(&agent, sim, senses));
    SC_TRY(read_turns(sim, def, &kind));
    SC_REQUIRE(sim, turns && index && agent.senses.rng, "turns, index or the senses' rng is NULL.");
    *index = SCRAP_NO_TARGET;
    if (agent.senses.target_count == 0) {
        turns->ticks_left = 0;
        return SCRAP_OK;
    }
    if (turns->ticks_left == 0) {
        float seconds = scrap_rng_range(agent.senses.rng, kind.min_seconds, kind.max_seconds);
        turns->ticks_left = sc_max_u32(sc_agent_ticks(&agent, seconds), 1);
    }
    if (--turns->ticks_left == 0) {
        *index = pick(&agent, turns->last);
        turns->last = agent.senses.targets[*index].id;
    }
    return SCRAP_OK;
}
