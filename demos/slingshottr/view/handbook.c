/* The page that explains the game and lists the controls as they are bound now. */
#include "controls.h"
#include "title.h"

bool view_how_to_play_page(const view_stage *stage) {
    static const kit_topic steps[] = {
        {"scrap_crate", "Hook it", "Scrap glows gold. Fly close and tether it."},
        {"station", "Fling it",
         "Swing it round and let go when the arrows turn green. Fill the quota to move on."},
        {"merchant_station", "Spend it", "Every deposit pays the whole crew. The merchant's upgrades stack."},
        {"repair_station", "Patch up", "The green field mends ships, and team-mates that you tow in."},
        {"pirate", "Stay alive", "Mind pirates, cutters, crabs and black holes, and listen to Clara."},
    };
    const kit_handbook handbook = {.topics = steps,
                                   .topic_count = SCRAP_COUNT_OF(steps),
                                   .movement = "Fly",
                                   .action_count = VIEW_CREW + 1};
    return kit_handbook_page(stage->app, &handbook);
}
