#include "net/timeline.h"

#include "base/follow.h"

static scrap_result step(const sc_timeline *timeline) {
    const scrap_replica *replica = timeline->replica;
    uint32_t size = replica->def.input_size;
    const uint8_t *own = timeline->own.bytes[scrap_sim_tick(replica->sim) % SC_INPUT_WINDOW];
    memcpy(replica->inputs + timeline->seat * size, own, size);
    SC_TRY(scrap_sim_begin_tick(replica->sim));
    replica->def.move(replica->def.user, replica->inputs);
    return scrap_sim_end_tick(replica->sim);
}

static scrap_result step_to(const sc_timeline *timeline, uint64_t tick) {
    while (timeline->predicts && scrap_sim_tick(timeline->replica->sim) != tick)
        SC_TRY(step(timeline));
    return SCRAP_OK;
}

scrap_result sc_timeline_correct(sc_timeline *timeline, sc_mirror *mirror, sc_display *display, bool afresh) {
    scrap_sim *sim = timeline->replica->sim;
    uint64_t tick = mirror->tick;
    bool was_predicted =
        !afresh && tick - timeline->confirmed_tick <= timeline->present - timeline->confirmed_tick;
    sc_display_begin_correction(display);
    if (timeline->confirmed.size > 0)
        SC_TRY(scrap_sim_restore(sim, timeline->confirmed.bytes, timeline->confirmed.size));
    /* This carries on the bodies that the state leaves out. */
    if (!afresh)
        SC_TRY(step_to(timeline, was_predicted ? tick : timeline->present));
    if (!was_predicted) {
        memset(&timeline->own, 0, sizeof timeline->own);
        timeline->present = tick;
    }
    sc_sim_set_tick(sim, tick);
    timeline->confirmed_tick = tick;
    SC_TRY(sc_mirror_write(mirror));
    sc_display_take_state(display, afresh);
    if (timeline->predicts)
        SC_TRY(scrap_snapshot_take(sim, &timeline->confirmed));
    SC_TRY(step_to(timeline, timeline->present));
    sc_display_end_correction(display);
    return SCRAP_OK;
}

uint32_t sc_timeline_room(const sc_timeline *timeline) {
    return timeline->reach - (uint32_t)(timeline->present - timeline->confirmed_tick);
}

scrap_result sc_timeline_advance(sc_timeline *timeline, const void *input, sc_cue_filter *cues) {
    uint64_t tick = timeline->present++;
    memcpy(timeline->own.bytes[tick % SC_INPUT_WINDOW],
           input ? input : timeline->own.bytes[(tick - 1) % SC_INPUT_WINDOW],
           timeline->replica->def.input_size);
    if (!timeline->predicts)
        return SCRAP_OK;
    SC_TRY(step(timeline));
    sc_cue_filter_predict(cues, timeline->replica->sim);
    return SCRAP_OK;
}
