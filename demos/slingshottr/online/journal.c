#include "journal.h"

#include "kit/common.h"

#include <inttypes.h>

static void tell_event(const sling_event *event) {
    static const char *const stages[] = {[SCRAP_STAGE_LEAD_UP] = "is coming",
                                         [SCRAP_STAGE_MAIN] = "is under way",
                                         [SCRAP_STAGE_END] = "is passing"};
    bool is_on = event->stage >= SCRAP_STAGE_LEAD_UP;
    kit_warn("Event: %s %s%s%s%s", is_on ? sling_event_types[event->kind].name : "all",
             is_on ? stages[event->stage] : "clear", event->effects & SLING_EFFECT_FOG ? ", fog" : "",
             event->effects & SLING_EFFECT_MUFFLED ? ", muffled" : "",
             event->effects & SLING_EFFECT_NO_MUSIC ? ", no music" : "");
}

void sling_tell_changes(const sling_game *game, sling_run *told) {
    static const char *const phases[SLING_PHASE_COUNT] = {"open", "cleared", "forfeited", "lost"};
    const sling_run *run = game->run;
    if (run->sector.serial != told->sector.serial || run->phase != told->phase)
        kit_warn("Sector %u is %s; its quota is %" PRId64, run->sector.number, phases[run->phase],
                 run->quota);
    if (run->event.stage != told->event.stage || run->event.effects != told->event.effects)
        tell_event(&run->event);
    if (run->clara.serial != told->clara.serial && run->clara.line != SCRAP_NO_LINE)
        kit_warn("Clara: %s", scrap_announcer_line_text(game->announcer, run->clara.line));
    *told = *run;
}
