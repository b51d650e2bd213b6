/* Lets the player pick a game, then becomes that game's program, with the same options. */
#include "chooser/screen.h"

#include "kit/options.h"
#include "kit/window.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static const chooser_game catalogue[] = {
    {.name = "slingshottr",
     .title = "Slingshottr",
     .players = "1 to 5 players",
     .blurb = "Tether salvage, swing it round and fling it into the station, sector after sector, against a "
              "rising quota.",
     .credit = "An unofficial re-creation of the game by Eddie Rowe."},
    {.name = "hellrot",
     .title = "Hellrot",
     .players = "1 player, on screen or in VR",
     .blurb = "Run along walls, climb and hook your way between towers above the clouds, with a blaster "
              "in the other hand.",
     .credit = "An unofficial re-creation of Hellrot: VR."},
    {.name = "sauthvia",
     .title = "Sauthvia",
     .players = "1 player",
     .blurb = "Fly a dragon against wave after wave of swooping formations, and pick a new ability each time "
              "it grows.",
     .credit = "An unofficial re-creation of The Scales of Sauthvia by WillyBMiles and team."},
    {.name = "numbrawler",
     .title = "Numbrawler",
     .players = "1 player",
     .blurb = "Every creature in the rock pool is a number. Strip their shields, and throw them into each "
              "other to subtract them.",
     .credit = "An unofficial re-creation of the game by Benjamus_Prime."},
    {.name = "spacesmack",
     .title = "Space Smack",
     .players = "1 to 4 players",
     .blurb = "Hands in space grab, stack and smack their way through five minigames, on one "
              "screen or online.",
     .credit = "An unofficial re-creation of Space Smack!"},
};

/* Installed, the programs share a folder. In a build, each has its own. */
static bool locate(chooser_game *game) {
    char *here = SDL_GetBasePath();
    bool found =
        here &&
        ((kit_path(game->program, "%sscrapcore-%s", here, game->name) && kit_file_exists(game->program)) ||
         (kit_path(game->program, "%s../%s/scrapcore-%s", here, game->name, game->name) &&
          kit_file_exists(game->program)));
    SDL_free(here);
    return found && kit_find_assets(game->assets, game->name);
}

static void print_help(const chooser_game *games, int count) {
    puts("Usage: demos/play [GAME] [OPTION...], or scrapcore-chooser [OPTION...]\n"
         "With no game, a window offers the choice; with no window, the first one runs.\n\nGames:");
    for (int i = 0; i < count; i++)
        printf("  %-22s %s\n", games[i].name, games[i].players);
    puts("\nOptions, which go to the game:");
    kit_print_options(stdout, KIT_PEERS);
}

int main(int argc, char **argv) {
    kit_options options;
    char error[512];
    if (!kit_parse_options(&options, NULL, KIT_PEERS, argc, argv, error, sizeof error)) {
        kit_warn("%s. See --help.", error);
        return 2;
    }
    chooser_game games[SCRAP_COUNT_OF(catalogue)];
    int count = 0;
    for (size_t i = 0; i < SCRAP_COUNT_OF(catalogue); i++) {
        games[count] = catalogue[i];
        count += locate(&games[count]);
    }
    if (options.help)
        print_help(games, count);
    else if (options.version)
        printf("scrapcore-chooser %s\n", scrap_version());
    if (options.help || options.version)
        return 0;
    if (count == 0) {
        kit_warn("no game is installed beside the chooser");
        return 1;
    }

    /* Nobody is there to pick for a run that is meant to end by itself. */
    bool unattended = options.headless || options.list_scenes || options.has_ticks || options.bot;
    int choice = !unattended && kit_find_display() ? chooser_ask(games, count) : 0;
    SDL_Quit();
    if (choice < 0)
        return choice == CHOOSER_FAILED;
    argv[0] = games[choice].program;
    execv(argv[0], argv);
    kit_warn("cannot start %s: %s", argv[0], strerror(errno));
    return 1;
}
