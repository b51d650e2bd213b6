/* A resizable window that shows a canvas, and the clock that paces its frames. */
#ifndef KIT_WINDOW_H
#define KIT_WINDOW_H

#include "kit/canvas.h"

#include <SDL.h>

typedef struct kit_window {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    SDL_GLContext gl; /* In place of the two above. */
    bool mouse_captured;
    bool fullscreen;
    double next_frame;
} kit_window;

/* Seconds on a steady clock. */
double kit_clock(void);
void kit_sleep_until(double time);

/* Starts SDL's video and pads. False if there is no display to show a window on. */
bool kit_find_display(void);
/* False, with a message. `icon` may be NULL. */
bool kit_window_open(kit_window *window, const char *title, const kit_sprite *icon, bool fullscreen);
/* The same with a current OpenGL 3.3 context. */
bool kit_window_open_gl(kit_window *window, const char *title, const kit_sprite *icon, bool fullscreen);
/* Such a context with nothing on the screen. It needs no display. */
bool kit_window_open_hidden_gl(kit_window *window);
/* A zeroed window is ignored. */
void kit_window_close(kit_window *window);
/* A window that is not open is ignored. */
void kit_window_set_title(kit_window *window, const char *title);
void kit_window_set_fullscreen(kit_window *window, bool fullscreen);
/* Shows the canvas, and returns when the next frame is due. */
void kit_window_show(kit_window *window, kit_canvas *canvas);
/* The same for what OpenGL drew. With `wait` false it returns at once. */
void kit_window_swap(kit_window *window, bool wait);
/* Turns a mouse event's position in an OpenGL window into the canvas's pixels. */
void kit_window_map_mouse(const kit_window *window, SDL_Event *event);
void kit_window_capture_mouse(kit_window *window, bool captured);
/* F11, or Alt and Enter. */
bool kit_is_fullscreen_key(const SDL_Event *event);

#endif
