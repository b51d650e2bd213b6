/* For a build that did not find the OpenXR loader. */
#include "kit/common.h"
#include "kit/gl/headset.h"

kit_headset *kit_open_openxr(const char *title, char *why, size_t capacity) {
    (void)title;
    kit_copy_text(why, capacity, "This build has no OpenXR. Install libopenxr-dev and build it afresh.");
    return NULL;
}
