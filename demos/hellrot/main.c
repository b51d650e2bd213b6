#include "hellrot/view/view.h"

int main(int argc, char **argv) {
    return kit_main(&hellrot_program, argc, argv);
}
