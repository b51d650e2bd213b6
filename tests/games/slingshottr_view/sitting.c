#include "sitting.h"

static bool open_without_clara(kit_app *app) {
    bool opened = view_open(app);
    app->content = NULL;
    return opened;
}

void sit_down(const char *options, onlooker look) {
    sit_at(&sling_program, GAME_ASSETS, options, look);
}

void sit_down_without_clara(const char *options, onlooker look) {
    kit_game game = sling_program;
    game.open = open_without_clara;
    sit_at(&game, GAME_ASSETS, options, look);
}
