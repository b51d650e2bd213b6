/* Runs a fuzz target once on each file that the patterns match. */
#include "fuzz.h"

#include <glob.h>

static void replay(const char *path) {
    static uint8_t content[1 << 20];
    FILE *file = fopen(path, "rb");
    REQUIRE(file);
    size_t size = fread(content, 1, sizeof content, file);
    REQUIRE(feof(file) && fclose(file) == 0);
    /* Of the exact size, so that a sanitizer sees a read past the end. */
    uint8_t *copy = malloc(size + !size);
    REQUIRE(copy);
    LLVMFuzzerTestOneInput(memcpy(copy, content, size), size);
    free(copy);
}

int main(int count, char **arguments) {
    glob_t found;
    REQUIRE(count > 1);
    for (int i = 1; i < count; i++)
        REQUIRE(glob(arguments[i], i > 1 ? GLOB_APPEND : 0, NULL, &found) == 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        (void)fprintf(stderr, "%s\n", found.gl_pathv[i]);
        replay(found.gl_pathv[i]);
    }
    globfree(&found);
    return 0;
}
