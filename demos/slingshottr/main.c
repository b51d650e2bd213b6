#include "view/view.h"

int main(int argc, char **argv) {
    return kit_main(&sling_program, argc, argv);
}
