#include "stereo.h"

#include "hellrot/view/view.h"

#include <stb_image_write.h>

#include <math.h>
#include <stdlib.h>

#define FURTHEST 8.0f /* Beyond this the eyes see much the same. */

static struct watch {
    kit_headset *(*open)(const char *, char *, size_t);
    kit_headset inner; /* Its own functions. */
    kit_app *app;
    uint64_t frames;
    stereo_result result;
    kit_eye eyes[KIT_SIDES];
    uint8_t *colors; /* Side by side, bottom row first. */
    float *depths;   /* The left eye's. */
} watch;

/* The world has just been drawn, in the framebuffer that is still bound. */
static uint32_t begin_eye(kit_headset *headset, int side) {
    if (side == KIT_LEFT_SIDE)
        glReadPixels(0, 0, headset->width, headset->height, GL_DEPTH_COMPONENT, GL_FLOAT, watch.depths);
    return watch.inner.begin_eye(headset, side);
}

static void end_eye(kit_headset *headset, int side) {
    const kit_tracking *tracking = &hellrot_view_of(watch.app)->vr.tracking;
    glPixelStorei(GL_PACK_ROW_LENGTH, 2 * headset->width);
    glReadPixels(0, 0, headset->width, headset->height, GL_RGBA, GL_UNSIGNED_BYTE,
                 watch.colors + 4 * side * headset->width);
    glPixelStorei(GL_PACK_ROW_LENGTH, 0);
    watch.eyes[side] = tracking->eyes[side];
    watch.result.hands_tracked = tracking->hands[0].tracked + tracking->hands[1].tracked;
    watch.inner.end_eye(headset, side);
}

static void end_frame(kit_headset *headset) {
    watch.inner.end_frame(headset);
    watch.result.frames_submitted = headset->frames_submitted;
    if (headset->frames_submitted >= watch.frames)
        kit_quit(watch.app);
}

static kit_headset *open_watched(const char *title, char *why, size_t capacity) {
    kit_headset *headset = watch.open(title, why, capacity);
    if (!headset) {
        kit_quit(watch.app);
        return NULL;
    }
    size_t pixels = (size_t)headset->width * (size_t)headset->height;
    watch.colors = calloc(pixels, 8);
    watch.depths = calloc(pixels, sizeof(float));
    if (!watch.colors || !watch.depths)
        abort();
    watch.result.width = headset->width;
    watch.result.height = headset->height;
    watch.inner = *headset;
    headset->begin_eye = begin_eye;
    headset->end_eye = end_eye;
    headset->end_frame = end_frame;
    return headset;
}

static bool open_game(kit_app *app) {
    if (!hellrot_program.open(app))
        return false;
    watch.app = app;
    hellrot_view_of(app)->vr.open = open_watched;
    hellrot_view_of(app)->settings.detail = DETAIL_FINE;
    return true;
}

/* It shares no projection code with the game, so that a fault there cannot cancel out. */
static float mismatch_at(float offset) {
    const kit_eye *left = &watch.eyes[KIT_LEFT_SIDE], *right = &watch.eyes[KIT_RIGHT_SIDE];
    int width = watch.result.width, height = watch.result.height, count = 0, sum = 0;
    for (int y = 0; y < height; y += 3) {
        for (int x = 0; x < width; x += 3) {
            float depth = KIT_NEAR * KIT_FAR / (KIT_FAR - watch.depths[y * width + x] * (KIT_FAR - KIT_NEAR));
            float slope =
                scrap_lerp(left->left, left->right, ((float)x + 0.5f) / (float)width) - offset / depth;
            int other = (int)floorf((slope - right->left) / (right->right - right->left) * (float)width);
            if (depth > FURTHEST || other < 0 || other >= width)
                continue;
            const uint8_t *row = watch.colors + 8 * y * width;
            for (int channel = 0; channel < 3; channel++, count++)
                sum += kit_min(abs(row[4 * x + channel] - row[4 * (width + other) + channel]), 32);
        }
    }
    return count ? (float)sum / (float)count : INFINITY;
}

static void find_offset(stereo_result *result) {
    result->reported_offset = scrap_vec3_distance(watch.eyes[0].pose.position, watch.eyes[1].pose.position);
    result->mismatch = result->flat_mismatch = mismatch_at(0);
    for (int millimetres = -120; millimetres <= 120; millimetres++) {
        float mismatch = mismatch_at((float)millimetres / 1000);
        if (mismatch < result->mismatch) {
            result->mismatch = mismatch;
            result->seen_offset = (float)millimetres / 1000;
        }
    }
}

stereo_result watch_stereo(kit_headset *(*open)(const char *, char *, size_t), int argc, char **argv,
                           uint64_t frames, const char *picture) {
    kit_game game = hellrot_program;
    game.open = open_game;
    watch = (struct watch){.open = open, .frames = frames};
    int status = kit_main(&game, argc, argv);
    stereo_result result = watch.result;
    result.status = status;
    if (result.frames_submitted > 0) {
        find_offset(&result);
        stbi_flip_vertically_on_write(1);
        if (picture && !stbi_write_png(picture, 2 * result.width, result.height, 4, watch.colors, 0))
            result.status = 1;
        stbi_flip_vertically_on_write(0);
    }
    free(watch.colors);
    free(watch.depths);
    return result;
}
