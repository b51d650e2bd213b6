#include "sample_game.h"

int main(int argc, char **argv) {
    return kit_main(&sample_game, argc, argv);
}
