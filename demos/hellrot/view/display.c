/* Puts a frame on the screen, in a screenshot, or before both eyes. */
#include "hellrot/view/renderer.h"
#include "hellrot/view/view.h"

#include <stdlib.h>

enum {
    SAMPLES = 4,
    COARSE_EYE_HEIGHT = 600
};

struct hellrot_display {
    hellrot_renderer *renderer;
    kit_overlay overlay;
    kit_target scene, resolved;
    bool software;
};

static void close_display(kit_app *app) {
    hellrot_view *view = app->view;
    hellrot_display *display = view->display;
    hellrot_close_headset(&view->vr);
    hellrot_renderer_destroy(display->renderer);
    kit_overlay_close(&display->overlay);
    kit_target_free(&display->scene);
    kit_target_free(&display->resolved);
    free(display);
    view->display = NULL;
}

static bool open_display(kit_app *app) {
    hellrot_display *display = calloc(1, sizeof *display);
    if (!display) {
        kit_warn("out of memory");
        return false;
    }
    hellrot_view_of(app)->display = display;
    display->software = kit_gl_is_software();
    display->renderer = hellrot_renderer_create(app->canvas);
    if (display->renderer && kit_overlay_open(&display->overlay))
        return true;
    close_display(app);
    return false;
}

static bool is_coarse(const hellrot_view *view) {
    return view->settings.detail == DETAIL_AUTOMATIC ? view->display->software
                                                     : view->settings.detail == DETAIL_COARSE;
}

/* The world at one pixel for every `step` a side. Returns the target that holds it, which is bound. */
static const kit_target *draw_world(hellrot_view *view, const kit_eye *eye, int width, int height, int step,
                                    bool smooth) {
    hellrot_display *display = view->display;
    hellrot_renderer_prepare(display->renderer, &view->scenery);
    hellrot_soften_shadows(display->renderer, smooth || !is_coarse(view));
    kit_target_bind(&display->scene, width / step, height / step, smooth ? SAMPLES : 0);
    hellrot_render(display->renderer, &view->scenery, &view->frame, eye);
    if (!smooth)
        return &display->scene;
    kit_target_bind(&display->resolved, width / step, height / step, 0);
    kit_target_copy(&display->scene, display->resolved.framebuffer, width / step, height / step);
    return &display->resolved;
}

static void show_eye(hellrot_view *view, int side) {
    kit_headset *headset = view->vr.headset;
    const kit_eye *tracked = &view->vr.tracking.eyes[side];
    kit_eye eye = *tracked;
    eye.pose = scrap_transform_mul(view->room, hellrot_lifted(&view->vr, eye.pose));
    int step = is_coarse(view) ? (headset->height + COARSE_EYE_HEIGHT - 1) / COARSE_EYE_HEIGHT : 1;
    const kit_target *picture = draw_world(view, &eye, headset->width, headset->height, step,
                                           !is_coarse(view) && !view->display->software);
    GLuint framebuffer = headset->begin_eye(headset, side);
    if (!framebuffer)
        return;
    kit_target_copy(picture, framebuffer, headset->width, headset->height);
    kit_overlay_draw_sheet(&view->display->overlay, tracked, view->vr.pointing.sheet);
    headset->end_eye(headset, side);
}

/* The window shows the middle of the last eye's world, under a flat canvas. */
static void mirror(const hellrot_display *display, int width, int height) {
    const kit_target *picture = display->scene.samples ? &display->resolved : &display->scene;
    int rows = kit_min(picture->height, picture->width * height / kit_max(width, 1)),
        top = (picture->height - rows) / 2;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, picture->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, top, picture->width, top + rows, 0, 0, width, height, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
    glViewport(0, 0, width, height);
}

static void show(kit_app *app, int width, int height) {
    hellrot_view *view = app->view;
    hellrot_display *display = view->display;
    kit_headset *headset = view->vr.headset;
    bool stereo = headset && view->vr.tracking.visible;
    if (stereo && view->vr.pointing.distance > 0) {
        kit_fill_circle(app->canvas, view->vr.pointing.at, 3, INK);
        kit_fill_circle(app->canvas, view->vr.pointing.at, 2, LIMEWASH);
    }
    kit_overlay_update(&display->overlay, app->canvas);
    for (int side = 0; stereo && side < KIT_SIDES; side++)
        show_eye(view, side);
    if (headset)
        headset->end_frame(headset);
    if (stereo) {
        mirror(display, width, height);
    } else {
        kit_eye eye = kit_screen_eye(view->camera, view->across, width, height);
        int step = is_coarse(view) ? kit_max(height / KIT_HEIGHT, 1) : 1;
        kit_target_copy(draw_world(view, &eye, width, height, step, !is_coarse(view) && !display->software),
                        0, width, height);
    }
    kit_overlay_draw_flat(&display->overlay, width, height);
}

static void flatten(kit_app *app) {
    hellrot_view *view = app->view;
    kit_eye eye = kit_screen_eye(view->camera, view->across, KIT_PIXELS_WIDE, KIT_PIXELS_HIGH);
    draw_world(view, &eye, KIT_PIXELS_WIDE, KIT_PIXELS_HIGH, 1, true);
    kit_gl_read_under(app->canvas);
}

const kit_gl_view hellrot_gl_view = {.open = open_display,
                                     .close = close_display,
                                     .begin_frame = hellrot_begin_frame,
                                     .show = show,
                                     .flatten = flatten,
                                     .takes_vr = true};
