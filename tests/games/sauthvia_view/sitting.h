/* Sauthvia's whole program, headless, with a test looking on. */
#ifndef TESTS_SAUTHVIA_SITTING_H
#define TESTS_SAUTHVIA_SITTING_H

#include "../../kit/sitting.h"

#include "sauthvia/view/view.h"

static inline void sit_down(const char *options, onlooker look) {
    sit_at(&sauth_program, GAME_ASSETS, options, look);
}

static inline const sauth_game *game_of(const kit_app *app) {
    return app->run;
}

static inline const sauth_run *run_of(const kit_app *app) {
    return game_of(app)->run;
}

static inline sauth_view *view_of(const kit_app *app) {
    return app->view;
}

static inline scrap_vec2 middle_of(kit_rect rect) {
    return scrap_v2(rect.x + rect.w / 2, rect.y + rect.h / 2);
}

#endif
