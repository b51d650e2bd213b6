#include "view/view.h"

int main(int argc, char **argv) {
    return kit_main(&smack_program, argc, argv);
}
