/* Achievements, which profile.ini keeps for everyone who plays at this machine. */
#include "view.h"

static const char section[] = "achievements";

/* `name` is the key in the profile. */
static const struct {
    const char *name, *title, *detail;
} achievements[SMACK_ACHIEVEMENT_COUNT] = {
    [SMACK_FIRST_SMACK] = {"first_smack", "badge.smack", "badge.smack_how"},
    [SMACK_BUTTERFINGERS] = {"butterfingers", "badge.loose", "badge.loose_how"},
    [SMACK_UNSCATHED] = {"unscathed", "badge.sleep", "badge.sleep_how"},
    [SMACK_FULL_THROTTLE] = {"full_throttle", "badge.speed", "badge.speed_how"},
    [SMACK_AIRTIGHT] = {"airtight", "badge.snug", "badge.snug_how"},
    [SMACK_SPECIAL_PARCEL] = {"special_parcel", "badge.junk", "badge.junk_how"},
    [SMACK_SKYSCRAPER] = {"skyscraper", "badge.tower", "badge.tower_how"},
    [SMACK_CHAMPION] = {"champion", "badge.party", "badge.party_how"},
    [SMACK_CLEAN_SWEEP] = {"clean_sweep", "badge.sweep", "badge.sweep_how"},
};

static bool is_earned(kit_app *app, uint32_t achievement) {
    return scrap_settings_bool(app->profile, section, achievements[achievement].name, false);
}

void smack_earn(kit_app *app, uint32_t seat, uint32_t achievement) {
    if (achievement >= SMACK_ACHIEVEMENT_COUNT || !kit_run_earns(app) ||
        smack_local_player(app, seat) == SMACK_NOBODY || is_earned(app, achievement))
        return;
    scrap_settings_set_bool(app->profile, section, achievements[achievement].name, true);
    kit_banner(app->ui, achievements[achievement].title, achievements[achievement].detail,
               kit_sprite_named(app->canvas, "badge"), 0);
    kit_save(app);
}

bool smack_achievements_page(kit_app *app) {
    int earned = 0;
    for (uint32_t i = 0; i < SMACK_ACHIEVEMENT_COUNT; i++)
        earned += is_earned(app, i);
    kit_head_page(app, KIT_FILL(app->canvas, "badge.count", {"n", NULL, earned},
                                {"total", NULL, SMACK_ACHIEVEMENT_COUNT})
                           .text);
    for (uint32_t i = 0; i < SMACK_ACHIEVEMENT_COUNT; i++) {
        uint32_t column = i % 3, row = i / 3;
        kit_rect tag = {29 + 196 * (float)column, 56 + 80 * (float)row, 190, 72};
        bool has_it = is_earned(app, i);
        smack_label(app, tag, has_it ? 0x70487CFF : 0x403050FF);
        smack_stamp(app, "rosette", scrap_v2(tag.x + 26, tag.y + 38), (kit_look){.frame = has_it ? 0 : 3});
        smack_write(app, scrap_v2(tag.x + 48, tag.y + 13),
                    (kit_text_style){.color = has_it ? SMACK_SUN : SMACK_CREAM, .bold = true},
                    achievements[i].title);
        smack_write(app, scrap_v2(tag.x + 48, tag.y + 28),
                    (kit_text_style){.color = SMACK_LINEN, .wrap = 132}, achievements[i].detail);
    }
    return kit_offer_way_back(app, "achievements");
}
