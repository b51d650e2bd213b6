#include "view/view.h"

int main(int argc, char **argv) {
    return kit_main(&sauth_program, argc, argv);
}
