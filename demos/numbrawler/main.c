#include "view/view.h"

int main(int argc, char **argv) {
    return kit_main(&brawl_program, argc, argv);
}
