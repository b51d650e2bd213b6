/* An OpenXR session on the window's GLX context: its life, its swapchains and its frames. */
#include "kit/gl/openxr.h"

#include "kit/common.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define STEREO XR_VIEW_CONFIGURATION_TYPE_PRIMARY_STEREO

bool kit_xr_check(kit_xr *xr, XrResult result, const char *doing) {
    if (XR_SUCCEEDED(result))
        return true;
    char name[XR_MAX_RESULT_STRING_SIZE];
    if (!xr->instance || XR_FAILED(xrResultToString(xr->instance, result, name)))
        snprintf(name, sizeof name, "error %d", (int)result);
    if (!xr->ended)
        snprintf(xr->error, sizeof xr->error, "OpenXR cannot %s (%s).", doing, name);
    xr->ended = true;
    return false;
}

static scrap_transform transform_of(XrPosef pose) {
    XrQuaternionf q = pose.orientation;
    return (scrap_transform){{pose.position.x, pose.position.y, pose.position.z},
                             scrap_quat_normalize((scrap_quat){q.x, q.y, q.z, q.w})};
}

bool kit_xr_locate(const kit_xr *xr, XrSpace space, scrap_transform *pose) {
    XrSpaceLocation location = {.type = XR_TYPE_SPACE_LOCATION};
    if (XR_FAILED(xrLocateSpace(space, xr->room, xr->display_time, &location)) ||
        !(location.locationFlags & XR_SPACE_LOCATION_ORIENTATION_VALID_BIT))
        return false;
    scrap_transform found = transform_of(location.pose);
    pose->rotation = found.rotation;
    if (location.locationFlags & XR_SPACE_LOCATION_POSITION_VALID_BIT)
        pose->position = found.position;
    return true;
}

static void change_state(kit_xr *xr, XrSessionState state) {
    xr->state = state;
    if (state == XR_SESSION_STATE_READY) {
        XrSessionBeginInfo info = {.type = XR_TYPE_SESSION_BEGIN_INFO,
                                   .primaryViewConfigurationType = STEREO};
        xr->running = kit_xr_check(xr, xrBeginSession(xr->session, &info), "begin the session");
    } else if (state == XR_SESSION_STATE_STOPPING) {
        xr->running = false;
        kit_xr_check(xr, xrEndSession(xr->session), "end the session");
    } else if (state == XR_SESSION_STATE_EXITING || state == XR_SESSION_STATE_LOSS_PENDING) {
        xr->ended = true;
    }
}

static void take_events(kit_xr *xr) {
    while (!xr->ended) {
        union {
            XrEventDataBuffer any;
            XrEventDataSessionStateChanged changed;
        } event = {.any.type = XR_TYPE_EVENT_DATA_BUFFER};
        XrResult result = xrPollEvent(xr->instance, &event.any);
        if (!kit_xr_check(xr, result, "read its events") || result == XR_EVENT_UNAVAILABLE)
            return;
        if (event.any.type == XR_TYPE_EVENT_DATA_SESSION_STATE_CHANGED)
            change_state(xr, event.changed.state);
        xr->ended |= event.any.type == XR_TYPE_EVENT_DATA_INSTANCE_LOSS_PENDING;
    }
}

static bool locate_eyes(kit_xr *xr, kit_eye eyes[KIT_SIDES]) {
    XrViewLocateInfo info = {XR_TYPE_VIEW_LOCATE_INFO, NULL, STEREO, xr->display_time, xr->room};
    XrViewState state = {.type = XR_TYPE_VIEW_STATE};
    uint32_t count = 0;
    xr->views[0] = xr->views[1] = (XrView){.type = XR_TYPE_VIEW};
    if (XR_FAILED(xrLocateViews(xr->session, &info, &state, KIT_SIDES, &count, xr->views)) ||
        count != KIT_SIDES || !(state.viewStateFlags & XR_VIEW_STATE_ORIENTATION_VALID_BIT))
        return false;
    for (int side = 0; side < KIT_SIDES; side++) {
        XrFovf fov = xr->views[side].fov;
        eyes[side] = (kit_eye){transform_of(xr->views[side].pose), tanf(fov.angleLeft), tanf(fov.angleRight),
                               tanf(fov.angleDown), tanf(fov.angleUp)};
    }
    return true;
}

static void end_frame(kit_headset *headset) {
    kit_xr *xr = (kit_xr *)headset;
    if (!xr->in_frame)
        return;
    XrCompositionLayerProjectionView views[KIT_SIDES];
    for (int side = 0; side < KIT_SIDES; side++)
        views[side] = (XrCompositionLayerProjectionView){
            .type = XR_TYPE_COMPOSITION_LAYER_PROJECTION_VIEW,
            .pose = xr->views[side].pose,
            .fov = xr->views[side].fov,
            .subImage = {xr->swapchains[side], {{0, 0}, {headset->width, headset->height}}, 0}};
    XrCompositionLayerProjection layer = {
        XR_TYPE_COMPOSITION_LAYER_PROJECTION, NULL, 0, xr->room, KIT_SIDES, views};
    const XrCompositionLayerBaseHeader *layers[] = {(const XrCompositionLayerBaseHeader *)&layer};
    XrFrameEndInfo info = {.type = XR_TYPE_FRAME_END_INFO,
                           .displayTime = xr->display_time,
                           .environmentBlendMode = XR_ENVIRONMENT_BLEND_MODE_OPAQUE,
                           .layerCount = xr->eyes_drawn == KIT_SIDES,
                           .layers = layers};
    if (kit_xr_check(xr, xrEndFrame(xr->session, &info), "submit a frame"))
        headset->frames_submitted += info.layerCount;
    xr->in_frame = false;
}

static void begin_frame(kit_headset *headset, kit_tracking *tracking) {
    kit_xr *xr = (kit_xr *)headset;
    end_frame(headset);
    take_events(xr);
    XrFrameState frame = {.type = XR_TYPE_FRAME_STATE};
    xr->in_frame = xr->running && !xr->ended &&
                   kit_xr_check(xr, xrWaitFrame(xr->session, NULL, &frame), "wait for a frame") &&
                   kit_xr_check(xr, xrBeginFrame(xr->session, NULL), "begin a frame");
    xr->eyes_drawn = 0;
    xr->display_time = frame.predictedDisplayTime;
    tracking->running = xr->in_frame;
    tracking->focused = xr->in_frame && xr->state == XR_SESSION_STATE_FOCUSED;
    tracking->visible = xr->in_frame && kit_xr_locate(xr, xr->head, &tracking->head) &&
                        locate_eyes(xr, tracking->eyes) && frame.shouldRender;
    if (xr->in_frame)
        kit_xr_read_hands(xr, tracking->hands);
    if (xr->error[0] && !tracking->ended)
        kit_warn("%s", xr->error);
    tracking->ended = xr->ended;
}

static uint32_t begin_eye(kit_headset *headset, int side) {
    kit_xr *xr = (kit_xr *)headset;
    uint32_t index = 0;
    XrSwapchainImageWaitInfo wait = {XR_TYPE_SWAPCHAIN_IMAGE_WAIT_INFO, NULL, XR_INFINITE_DURATION};
    if (!kit_xr_check(xr, xrAcquireSwapchainImage(xr->swapchains[side], NULL, &index), "lend a picture") ||
        !kit_xr_check(xr, xrWaitSwapchainImage(xr->swapchains[side], &wait), "wait for a picture"))
        return 0;
    glBindFramebuffer(GL_FRAMEBUFFER, xr->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, xr->images[side][index].image,
                           0);
    return xr->framebuffer;
}

static void end_eye(kit_headset *headset, int side) {
    kit_xr *xr = (kit_xr *)headset;
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    xr->eyes_drawn +=
        kit_xr_check(xr, xrReleaseSwapchainImage(xr->swapchains[side], NULL), "take a picture back");
}

/* Destroying the instance destroys all that was made from it. */
static void close_headset(kit_headset *headset) {
    kit_xr *xr = (kit_xr *)headset;
    end_frame(headset);
    glDeleteFramebuffers(1, &xr->framebuffer);
    glFinish();
    if (xr->instance)
        xrDestroyInstance(xr->instance);
    free(xr);
}

static bool find_headset(kit_xr *xr, const char *title) {
    const char *extension = XR_KHR_OPENGL_ENABLE_EXTENSION_NAME;
    XrInstanceCreateInfo info = {
        .type = XR_TYPE_INSTANCE_CREATE_INFO,
        .applicationInfo = {.engineName = "scrapcore", .apiVersion = XR_MAKE_VERSION(1, 0, 0)},
        .enabledExtensionCount = 1,
        .enabledExtensionNames = &extension};
    kit_copy_text(info.applicationInfo.applicationName, XR_MAX_APPLICATION_NAME_SIZE, title);
    XrResult result = xrCreateInstance(&info, &xr->instance);
    XrSystemGetInfo wanted = {XR_TYPE_SYSTEM_GET_INFO, NULL, XR_FORM_FACTOR_HEAD_MOUNTED_DISPLAY};
    return kit_xr_check(xr, result,
                        result == XR_ERROR_EXTENSION_NOT_PRESENT
                            ? "draw with OpenGL on this runtime"
                            : "find a running runtime, such as Monado or SteamVR") &&
           kit_xr_check(xr, xrGetSystem(xr->instance, &wanted, &xr->system), "find a headset");
}

static XrGraphicsBindingOpenGLXlibKHR current_binding(void) {
    XrGraphicsBindingOpenGLXlibKHR binding = {.type = XR_TYPE_GRAPHICS_BINDING_OPENGL_XLIB_KHR,
                                              .xDisplay = glXGetCurrentDisplay(),
                                              .glxDrawable = glXGetCurrentDrawable(),
                                              .glxContext = glXGetCurrentContext()};
    int wanted[] = {GLX_FBCONFIG_ID, 0, None}, screen = 0, count = 0, visual = 0;
    glXQueryContext(binding.xDisplay, binding.glxContext, GLX_FBCONFIG_ID, &wanted[1]);
    glXQueryContext(binding.xDisplay, binding.glxContext, GLX_SCREEN, &screen);
    GLXFBConfig *configs = glXChooseFBConfig(binding.xDisplay, screen, wanted, &count);
    if (configs) {
        binding.glxFBConfig = configs[0];
        glXGetFBConfigAttrib(binding.xDisplay, configs[0], GLX_VISUAL_ID, &visual);
        XFree(configs);
    }
    binding.visualid = (uint32_t)visual;
    return binding;
}

static bool create_session(kit_xr *xr) {
    if (!glXGetCurrentContext())
        return kit_xr_check(xr, XR_ERROR_GRAPHICS_DEVICE_INVALID,
                            "share a window that is not X11's: set SDL_VIDEODRIVER=x11");
    /* The runtime refuses a session until it has been asked this. */
    PFN_xrVoidFunction ask = NULL;
    XrGraphicsRequirementsOpenGLKHR needs = {.type = XR_TYPE_GRAPHICS_REQUIREMENTS_OPENGL_KHR};
    if (!kit_xr_check(xr, xrGetInstanceProcAddr(xr->instance, "xrGetOpenGLGraphicsRequirementsKHR", &ask),
                      "draw with OpenGL") ||
        !kit_xr_check(xr, ((PFN_xrGetOpenGLGraphicsRequirementsKHR)ask)(xr->instance, xr->system, &needs),
                      "draw with OpenGL"))
        return false;
    XrGraphicsBindingOpenGLXlibKHR binding = current_binding();
    XrSessionCreateInfo info = {XR_TYPE_SESSION_CREATE_INFO, &binding, 0, xr->system};
    XrReferenceSpaceCreateInfo room = {
        XR_TYPE_REFERENCE_SPACE_CREATE_INFO, NULL, XR_REFERENCE_SPACE_TYPE_LOCAL, {{0, 0, 0, 1}, {0, 0, 0}}};
    XrReferenceSpaceCreateInfo head = room;
    head.referenceSpaceType = XR_REFERENCE_SPACE_TYPE_VIEW;
    return kit_xr_check(xr, xrCreateSession(xr->instance, &info, &xr->session), "create a session") &&
           kit_xr_check(xr, xrCreateReferenceSpace(xr->session, &room, &xr->room), "track the room") &&
           kit_xr_check(xr, xrCreateReferenceSpace(xr->session, &head, &xr->head), "track the head");
}

static bool create_swapchains(kit_xr *xr) {
    XrViewConfigurationView views[KIT_SIDES] = {{.type = XR_TYPE_VIEW_CONFIGURATION_VIEW},
                                                {.type = XR_TYPE_VIEW_CONFIGURATION_VIEW}};
    uint32_t count = 0;
    if (!kit_xr_check(
            xr, xrEnumerateViewConfigurationViews(xr->instance, xr->system, STEREO, KIT_SIDES, &count, views),
            "show two eyes"))
        return false;
    xr->headset.width = (int)views[0].recommendedImageRectWidth;
    xr->headset.height = (int)views[0].recommendedImageRectHeight;
    /* Games draw in sRGB already, and with GL_FRAMEBUFFER_SRGB off their values arrive as they are. */
    XrSwapchainCreateInfo info = {.type = XR_TYPE_SWAPCHAIN_CREATE_INFO,
                                  .usageFlags = XR_SWAPCHAIN_USAGE_COLOR_ATTACHMENT_BIT |
                                                XR_SWAPCHAIN_USAGE_TRANSFER_DST_BIT,
                                  .format = GL_SRGB8_ALPHA8,
                                  .sampleCount = 1,
                                  .width = views[0].recommendedImageRectWidth,
                                  .height = views[0].recommendedImageRectHeight,
                                  .faceCount = 1,
                                  .arraySize = 1,
                                  .mipCount = 1};
    for (int side = 0; side < KIT_SIDES; side++) {
        for (int i = 0; i < KIT_XR_MAX_IMAGES; i++)
            xr->images[side][i].type = XR_TYPE_SWAPCHAIN_IMAGE_OPENGL_KHR;
        if (!kit_xr_check(xr, xrCreateSwapchain(xr->session, &info, &xr->swapchains[side]),
                          "make the eyes' pictures") ||
            !kit_xr_check(xr,
                          xrEnumerateSwapchainImages(xr->swapchains[side], KIT_XR_MAX_IMAGES, &count,
                                                     (XrSwapchainImageBaseHeader *)xr->images[side]),
                          "share the eyes' pictures"))
            return false;
    }
    glGenFramebuffers(1, &xr->framebuffer);
    return true;
}

kit_headset *kit_open_openxr(const char *title, char *why, size_t capacity) {
    kit_xr *xr = calloc(1, sizeof *xr);
    if (!xr) {
        kit_copy_text(why, capacity, "Out of memory.");
        return NULL;
    }
    xr->headset = (kit_headset){.begin_frame = begin_frame,
                                .begin_eye = begin_eye,
                                .end_eye = end_eye,
                                .end_frame = end_frame,
                                .vibrate = kit_xr_vibrate,
                                .close = close_headset};
    if (find_headset(xr, title) && create_session(xr) && create_swapchains(xr) && kit_xr_open_hands(xr))
        return &xr->headset;
    kit_copy_text(why, capacity, xr->error);
    close_headset(&xr->headset);
    return NULL;
}
