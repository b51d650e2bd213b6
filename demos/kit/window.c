#include "kit/window.h"

#include "kit/common.h"

#include <string.h>

double kit_clock(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

void kit_sleep_until(double time) {
    double left = time - kit_clock();
    if (left > 0)
        SDL_Delay((Uint32)(left * 1000 + 0.5));
}

bool kit_find_display(void) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
#ifdef __linux__
    /* Wayland cannot work without that folder, and prints errors when it is tried. */
    if (!SDL_getenv("XDG_RUNTIME_DIR") && !SDL_getenv("WAYLAND_DISPLAY"))
        SDL_SetHint("SDL_VIDEODRIVER", "x11,kmsdrm");
#endif
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return false;
    /* With no display, SDL falls back on a driver that shows nothing. It counts only if it was asked for. */
    const char *driver = SDL_GetCurrentVideoDriver(), *asked = SDL_getenv("SDL_VIDEODRIVER");
    if ((!asked || !asked[0]) &&
        (strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0 || strcmp(driver, "evdev") == 0)) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        return false;
    }
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0)
        kit_warn("pads will not work: %s", SDL_GetError());
    return true;
}

static void set_icon(SDL_Window *window, const kit_sprite *icon) {
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormatFrom(icon->pixels, icon->width, icon->height, 32,
                                           icon->width * icon->frames * 4, SDL_PIXELFORMAT_ARGB8888);
    if (surface)
        SDL_SetWindowIcon(window, surface);
    SDL_FreeSurface(surface);
}

static SDL_Window *create_hidden(const char *title, Uint32 flags) {
    SDL_Rect room = {0};
    float scale = 1;
    if (SDL_GetDisplayUsableBounds(0, &room) == 0)
        scale =
            scrap_clamp(scrap_min((float)room.w / KIT_PIXELS_WIDE, (float)room.h / KIT_PIXELS_HIGH), 0.5f, 1);
    return SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                            (int)(KIT_PIXELS_WIDE * scale), (int)(KIT_PIXELS_HIGH * scale),
                            flags | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
}

static void reveal(kit_window *window, const kit_sprite *icon, bool fullscreen) {
    SDL_SetWindowMinimumSize(window->window, KIT_WIDTH, KIT_HEIGHT);
    if (icon)
        set_icon(window->window, icon);
    SDL_ShowWindow(window->window);
    kit_window_set_fullscreen(window, fullscreen);
}

bool kit_window_open(kit_window *window, const char *title, const kit_sprite *icon, bool fullscreen) {
    *window = (kit_window){.window = create_hidden(title, 0)};
    if (window->window)
        window->renderer = SDL_CreateRenderer(window->window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (window->renderer)
        window->texture = SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB888,
                                            SDL_TEXTUREACCESS_STREAMING, KIT_PIXELS_WIDE, KIT_PIXELS_HIGH);
    if (!window->texture) {
        kit_warn("cannot open a window: %s", SDL_GetError());
        kit_window_close(window);
        return false;
    }
    /* This also makes SDL give mouse positions in the canvas's pixels. */
    SDL_RenderSetLogicalSize(window->renderer, KIT_PIXELS_WIDE, KIT_PIXELS_HIGH);
    reveal(window, icon, fullscreen);
    return true;
}

static bool create_context(kit_window *window, const char *title) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    *window = (kit_window){.window = create_hidden(title, SDL_WINDOW_OPENGL)};
    if (window->window)
        window->gl = SDL_GL_CreateContext(window->window);
    if (window->gl)
        return true;
    kit_warn("cannot get an OpenGL 3.3 context from SDL's %s driver: %s. Mesa's software renderer is enough "
             "(Debian: libgl1-mesa-dri, libgl1 and libegl1).",
             SDL_GetCurrentVideoDriver(), SDL_GetError());
    kit_window_close(window);
    return false;
}

bool kit_window_open_gl(kit_window *window, const char *title, const kit_sprite *icon, bool fullscreen) {
    if (!create_context(window, title))
        return false;
    reveal(window, icon, fullscreen);
    return true;
}

bool kit_window_open_hidden_gl(kit_window *window) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHintWithPriority("SDL_VIDEODRIVER", "offscreen", SDL_HINT_OVERRIDE);
    bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    if (!started)
        kit_warn("cannot get an OpenGL 3.3 context with no display: %s", SDL_GetError());
    return started && create_context(window, "");
}

void kit_window_close(kit_window *window) {
    if (window->gl)
        SDL_GL_DeleteContext(window->gl);
    if (window->renderer)
        SDL_DestroyRenderer(window->renderer);
    if (window->window)
        SDL_DestroyWindow(window->window);
    *window = (kit_window){0};
}

void kit_window_set_title(kit_window *window, const char *title) {
    if (window->window)
        SDL_SetWindowTitle(window->window, title);
}

void kit_window_set_fullscreen(kit_window *window, bool fullscreen) {
    if (fullscreen == window->fullscreen)
        return;
    window->fullscreen = fullscreen;
    if (SDL_SetWindowFullscreen(window->window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0) != 0)
        kit_warn("cannot change to or from the full screen: %s", SDL_GetError());
}

/* For a driver or a hidden window that does not wait for the display. One that does is never held up. */
static void wait_for_next_frame(kit_window *window) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(kit_max(SDL_GetWindowDisplayIndex(window->window), 0), &mode);
    kit_sleep_until(window->next_frame);
    window->next_frame = kit_clock() + 0.9 / kit_max(mode.refresh_rate, 60);
}

void kit_window_show(kit_window *window, kit_canvas *canvas) {
    /* Art pixels stay square and sharp at a whole number of screen pixels each. Else they need smoothing. */
    int width = 0, height = 0;
    SDL_GetRendererOutputSize(window->renderer, &width, &height);
    bool whole = kit_min(width, height * KIT_WIDTH / KIT_HEIGHT) % KIT_WIDTH == 0 && width > KIT_WIDTH &&
                 height > KIT_HEIGHT;
    SDL_SetTextureScaleMode(window->texture, whole ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
    SDL_UpdateTexture(window->texture, NULL, kit_canvas_pixels(canvas), KIT_PIXELS_WIDE * 4);
    SDL_RenderClear(window->renderer);
    SDL_RenderCopy(window->renderer, window->texture, NULL, NULL);
    SDL_RenderPresent(window->renderer);
    wait_for_next_frame(window);
}

void kit_window_swap(kit_window *window, bool wait) {
    if (SDL_GL_GetSwapInterval() != wait)
        SDL_GL_SetSwapInterval(wait);
    SDL_GL_SwapWindow(window->window);
    if (wait)
        wait_for_next_frame(window);
}

void kit_window_map_mouse(const kit_window *window, SDL_Event *event) {
    bool moved = event->type == SDL_MOUSEMOTION;
    if (!window->gl || (!moved && event->type != SDL_MOUSEBUTTONDOWN && event->type != SDL_MOUSEBUTTONUP))
        return;
    int width = 0, height = 0;
    SDL_GetWindowSize(window->window, &width, &height);
    int span = kit_max(kit_min(width, height * KIT_WIDTH / KIT_HEIGHT), 1);
    Sint32 *x = moved ? &event->motion.x : &event->button.x, *y = moved ? &event->motion.y : &event->button.y;
    *x = KIT_PIXELS_WIDE / 2 + (*x - width / 2) * KIT_PIXELS_WIDE / span;
    *y = KIT_PIXELS_HIGH / 2 + (*y - height / 2) * KIT_PIXELS_WIDE / span;
}

void kit_window_capture_mouse(kit_window *window, bool captured) {
    if (captured != window->mouse_captured && SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE) != 0)
        kit_warn("cannot capture the mouse: %s", SDL_GetError());
    window->mouse_captured = captured;
}

bool kit_is_fullscreen_key(const SDL_Event *event) {
    if (event->type != SDL_KEYDOWN || event->key.repeat)
        return false;
    SDL_Keysym key = event->key.keysym;
    return key.scancode == SDL_SCANCODE_F11 || (key.scancode == SDL_SCANCODE_RETURN && key.mod & KMOD_ALT);
}
