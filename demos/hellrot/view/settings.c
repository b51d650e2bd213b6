/* The game's part of settings.ini and of the settings page. */
#include "hellrot/view/view.h"

enum {
    NARROWEST = 70,
    WIDEST = 120,
    WIDTH_STEP = 10
};

static const hellrot_settings defaults = {.vignette = 30, .look_speed = 50, .field_of_view = 90};
static const char *const hand_keys[] = {"right", "left"};
static const char *const source_keys[] = {"head", "left hand", "right hand"};
static const char *const detail_keys[] = {"automatic", "coarse", "fine"};

static void apply(kit_app *app) {
    const hellrot_settings *settings = &hellrot_view_of(app)->settings;
    kit_mirror_pads(app->input, settings->left_handed);
    scrap_settings_set_text(app->settings, "rig", "hand", hand_keys[settings->left_handed]);
    scrap_settings_set_text(app->settings, "rig", "movement", source_keys[settings->source]);
    scrap_settings_set_int(app->settings, "rig", "vignette", settings->vignette);
    scrap_settings_set_int(app->settings, "rig", "look_speed", settings->look_speed);
    scrap_settings_set_bool(app->settings, "rig", "invert_look", settings->invert_look);
    scrap_settings_set_int(app->settings, "screen", "field_of_view", settings->field_of_view);
    scrap_settings_set_text(app->settings, "screen", "detail", detail_keys[settings->detail]);
}

void hellrot_load_settings(kit_app *app) {
    scrap_settings *file = app->settings;
    hellrot_settings *settings = &hellrot_view_of(app)->settings;
    settings->left_handed =
        (int)scrap_settings_choice(file, "rig", "hand", 0, hand_keys, SCRAP_COUNT_OF(hand_keys));
    settings->source =
        (int)scrap_settings_choice(file, "rig", "movement", 0, source_keys, SCRAP_COUNT_OF(source_keys));
    settings->vignette = (int)scrap_settings_int(file, "rig", "vignette", defaults.vignette, 0, 100);
    settings->look_speed = (int)scrap_settings_int(file, "rig", "look_speed", defaults.look_speed, 0, 100);
    settings->invert_look = scrap_settings_bool(file, "rig", "invert_look", false);
    settings->field_of_view =
        (int)scrap_settings_int(file, "screen", "field_of_view", defaults.field_of_view, NARROWEST, WIDEST);
    settings->detail =
        (int)scrap_settings_choice(file, "screen", "detail", 0, detail_keys, SCRAP_COUNT_OF(detail_keys));
    apply(app);
}

void hellrot_reset_settings(kit_app *app) {
    hellrot_view_of(app)->settings = defaults;
    apply(app);
}

static bool picture_rows(kit_ui *ui, hellrot_settings *settings) {
    static const char *const widths[] = {"70°", "80°", "90°", "100°", "110°", "120°"};
    static const char *const details[] = {"Automatic", "Coarse", "Fine"};
    kit_heading(ui, "Picture");
    bool changed = kit_slider(ui, "Comfort vignette", &settings->vignette);
    kit_hint(ui, "Narrows the view while you move fast.");
    int width = (settings->field_of_view - NARROWEST) / WIDTH_STEP;
    if (kit_choice(ui, "Field of view", &width, widths, SCRAP_COUNT_OF(widths))) {
        settings->field_of_view = NARROWEST + width * WIDTH_STEP;
        changed = true;
    }
    changed |= kit_choice(ui, "Detail", &settings->detail, details, SCRAP_COUNT_OF(details));
    kit_hint(ui, "Coarse is quick without a graphics card.");
    return changed;
}

void hellrot_settings_rows(kit_app *app) {
    static const char *const hands[] = {"Right", "Left"};
    static const char *const sources[] = {"Head", "Left hand", "Right hand"};
    hellrot_view *view = app->view;
    hellrot_settings *settings = &view->settings;
    kit_ui *ui = app->ui;
    bool changed = kit_choice(ui, "Dominant hand", &settings->left_handed, hands, SCRAP_COUNT_OF(hands));
    kit_hint(ui, "It holds the blaster. Left also mirrors a pad.");
    changed |= kit_choice(ui, "Movement follows", &settings->source, sources, SCRAP_COUNT_OF(sources));
    kit_hint(ui, "What forward on the stick means.");
    changed |= kit_slider(ui, "Look speed", &settings->look_speed);
    changed |= kit_toggle(ui, "Invert looking up", &settings->invert_look);
    kit_toggle(ui, "Headset", &view->vr.wanted);
    kit_hint(ui, "Play in an OpenXR headset, from now on.");
    changed |= picture_rows(ui, settings);
    if (changed)
        apply(app);
}
