/* The inside of the OpenXR headset. */
#ifndef KIT_GL_OPENXR_H
#define KIT_GL_OPENXR_H

#include "kit/gl/headset.h"

#include <epoxy/gl.h>
#include <epoxy/glx.h>

#define XR_USE_PLATFORM_XLIB
#define XR_USE_GRAPHICS_API_OPENGL
#include <openxr/openxr.h>
#include <openxr/openxr_platform.h>

enum {
    KIT_XR_MAX_IMAGES = 8
};

typedef enum kit_xr_action {
    KIT_XR_AIM,
    KIT_XR_STICK,
    KIT_XR_TRIGGER,
    KIT_XR_GRIP,
    KIT_XR_BUTTON,
    KIT_XR_MENU,
    KIT_XR_HAPTIC,
    KIT_XR_ACTIONS
} kit_xr_action;

typedef struct kit_xr {
    kit_headset headset; /* First, so that it leads back here. */
    XrInstance instance;
    XrSystemId system;
    XrSession session;
    XrSessionState state;
    XrSpace room, head;
    XrSwapchain swapchains[KIT_SIDES];
    XrSwapchainImageOpenGLKHR images[KIT_SIDES][KIT_XR_MAX_IMAGES];
    XrView views[KIT_SIDES];
    GLuint framebuffer;
    XrTime display_time;
    int eyes_drawn;
    bool running, in_frame, ended;
    char error[256]; /* The first failure. */

    XrActionSet action_set;
    XrAction actions[KIT_XR_ACTIONS];
    XrPath hand_paths[KIT_SIDES];
    XrSpace hand_spaces[KIT_SIDES];
} kit_xr;

/* False if the result is a failure, which ends the session. `doing` completes "OpenXR cannot". */
bool kit_xr_check(kit_xr *xr, XrResult result, const char *doing);
/* Leaves `pose` alone, and is false, while the space is not tracked. */
bool kit_xr_locate(const kit_xr *xr, XrSpace space, scrap_transform *pose);

/* openxr_hands.c */
bool kit_xr_open_hands(kit_xr *xr);
void kit_xr_read_hands(kit_xr *xr, kit_hand hands[KIT_SIDES]);
void kit_xr_vibrate(kit_headset *headset, int side, float strength, float seconds);

#endif
