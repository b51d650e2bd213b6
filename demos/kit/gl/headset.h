/* A headset and two tracked hands, behind a table of functions so that a test can script one.
 *
 *     kit_headset *headset = kit_open_openxr("Pong", why, sizeof why);
 *     headset->begin_frame(headset, &tracking);
 *     for (int side = 0; tracking.visible && side < KIT_SIDES; side++) {
 *         draw_world(&tracking.eyes[side], headset->begin_eye(headset, side));
 *         headset->end_eye(headset, side);
 *     }
 *     headset->end_frame(headset);
 */
#ifndef KIT_GL_HEADSET_H
#define KIT_GL_HEADSET_H

#include "kit/gl/eye.h"

enum {
    KIT_LEFT_SIDE,
    KIT_RIGHT_SIDE,
    KIT_SIDES
};

typedef struct kit_hand {
    scrap_transform pose; /* Points along its -z. */
    scrap_vec2 stick;
    float trigger, grip;
    bool tracked;
    bool button; /* A or X, or a press of the trackpad. */
    bool menu;
} kit_hand;

/* Poses are in the player's room, in metres, with y up. Each keeps its last value while it is lost. */
typedef struct kit_tracking {
    scrap_transform head;
    kit_eye eyes[KIT_SIDES];
    kit_hand hands[KIT_SIDES];
    bool running; /* The headset paces the frames. */
    bool visible; /* This frame is to be drawn. */
    bool focused; /* The hands are the game's, and not the system menu's. */
    bool ended;   /* The runtime has ended the session, or is lost. */
} kit_tracking;

typedef struct kit_headset kit_headset;
struct kit_headset {
    int width, height;         /* Of each eye's picture. */
    uint64_t frames_submitted; /* Those with both pictures that the runtime accepted. */
    /* Waits until a frame is due, and tells where all will be when it is seen. */
    void (*begin_frame)(kit_headset *headset, kit_tracking *tracking);
    /* The OpenGL framebuffer that takes the eye's finished picture, or 0 if there is none. */
    uint32_t (*begin_eye)(kit_headset *headset, int side);
    void (*end_eye)(kit_headset *headset, int side);
    /* Submits both pictures. Without a frame begun it does nothing. */
    void (*end_frame)(kit_headset *headset);
    void (*vibrate)(kit_headset *headset, int side, float strength, float seconds);
    void (*close)(kit_headset *headset);
};

/* Needs a current OpenGL context. NULL, with a sentence in `why`, if there is no runtime or headset, or
 * this build has no OpenXR. */
kit_headset *kit_open_openxr(const char *title, char *why, size_t capacity);

#endif
