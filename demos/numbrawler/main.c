#include "view/view.h"

int main(int argc, char **argv) {
    return kit_main(&tide_program, argc, argv);
}
