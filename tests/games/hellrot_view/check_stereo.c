/* check_stereo PICTURE [GAME OPTION...]: the game on the machine's OpenXR runtime. See `monado`. */
#include "stereo.h"

#include <math.h>
#include <stdio.h>

enum {
    FRAMES = 60
};

int main(int argc, char **argv) {
    if (argc < 2) {
        fputs("Usage: check_stereo PICTURE --vr [OPTION...]\n", stderr);
        return 2;
    }
    stereo_result seen = watch_stereo(kit_open_openxr, argc - 1, argv + 1, FRAMES, argv[1]);
    printf("%d stereo frames of %d x %d accepted, %d hands tracked\n", (int)seen.frames_submitted, seen.width,
           seen.height, seen.hands_tracked);
    printf("eye offset: %.1f mm reported, %.0f mm in the pictures\n", (double)seen.reported_offset * 1000,
           (double)seen.seen_offset * 1000);
    printf("mean difference: %.2f at that offset, %.2f at none\n", (double)seen.mismatch,
           (double)seen.flat_mismatch);
    bool passed = seen.status == 0 && seen.frames_submitted >= FRAMES && seen.reported_offset > 0.04f &&
                  fabsf(seen.seen_offset - seen.reported_offset) <= 0.003f &&
                  seen.mismatch < seen.flat_mismatch / 2;
    puts(passed ? "passed" : "FAILED");
    return !passed;
}
