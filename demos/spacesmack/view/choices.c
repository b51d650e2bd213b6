/* The length of a party and the skill of its bots, which settings.ini keeps. */
#include "view.h"

#include <string.h>

enum {
    MAX_ROUNDS = 15
};

static const char section[] = "party";
/* From weak to strong, as the settings list them. */
static const smack_skill skills[SMACK_SKILL_COUNT] = {SMACK_SKILL_EASY, SMACK_SKILL_NORMAL, SMACK_SKILL_HARD};
static const char *const skill_names[SMACK_SKILL_COUNT] = {"easy", "normal", "hard"};

static void store(kit_app *app) {
    const smack_view *view = smack_view_of(app);
    scrap_settings_set_int(app->settings, section, "rounds", view->rounds_choice + 1);
    scrap_settings_set_text(app->settings, section, "bots", skill_names[view->skill]);
}

void smack_load_choices(kit_app *app) {
    smack_view *view = smack_view_of(app);
    view->rounds_choice =
        (int)scrap_settings_int(app->settings, section, "rounds", SMACK_ROUNDS, 1, MAX_ROUNDS) - 1;
    view->skill =
        (int)scrap_settings_choice(app->settings, section, "bots", 1, skill_names, SMACK_SKILL_COUNT);
}

bool smack_choices_page(kit_app *app) {
    static const char *const numbers[MAX_ROUNDS] = {"1", "2",  "3",  "4",  "5",  "6",  "7", "8",
                                                    "9", "10", "11", "12", "13", "14", "15"};
    static const char *const labels[SMACK_SKILL_COUNT] = {"skill.easy", "skill.normal", "skill.hard"};
    smack_view *view = smack_view_of(app);
    kit_menu_begin(app->ui, "choices",
                   (kit_menu_style){.title = "choice.heading", .width = 260, .dim = true});
    bool has_changed = kit_choice(app->ui, "choice.rounds", &view->rounds_choice, numbers, MAX_ROUNDS);
    has_changed |= kit_choice(app->ui, "choice.skill", &view->skill, labels, SMACK_SKILL_COUNT);
    if (has_changed)
        store(app);
    bool is_done = kit_button(app->ui, "Done");
    return kit_menu_end(app->ui) || is_done;
}

uint32_t smack_choose(kit_app *app, uint32_t seats, void *blob) {
    (void)seats;
    const smack_view *view = smack_view_of(app);
    smack_choices choices = {.rounds = (uint8_t)(view->rounds_choice + 1),
                             .skill = (uint8_t)skills[view->skill]};
    memcpy(blob, &choices, sizeof choices);
    return sizeof choices;
}
