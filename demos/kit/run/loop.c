/* The fixed-step loop, with a window or without. */
#include "kit/run/runner.h"

#include <inttypes.h>
#include <signal.h>
#include <string.h>

/* After a longer hitch the game resumes where it was, rather than racing to catch up. */
#define LONGEST_CATCH_UP 0.25

static volatile sig_atomic_t interrupted;

static void note_interrupt(int number) {
    interrupted = 1;
    signal(number, SIG_DFL);
}

static void measure(float *milliseconds, double since) {
    *milliseconds += ((float)(kit_clock() - since) * 1000 - *milliseconds) * 0.05f;
}

static void draw_debug(kit_runner *runner) {
    kit_app *app = &runner->app;
    if (app->run && runner->rules->debug_draw) {
        scrap_draw draw = kit_debug_draw(app->canvas);
        runner->rules->debug_draw(app->run, &draw);
    }
    const kit_timings *timings = &runner->timings;
    kit_fill(app->canvas, (kit_rect){0, KIT_HEIGHT - KIT_LINE_HEIGHT, KIT_WIDTH, KIT_LINE_HEIGHT},
             kit_fade(KIT_BLACK, 0.7f));
    char step[16], draw[16], seed[24];
    (void)snprintf(step, sizeof step, "%.2f", (double)timings->step);
    (void)snprintf(draw, sizeof draw, "%.2f", (double)timings->draw);
    (void)snprintf(seed, sizeof seed, "%" PRIu64, app->run ? app->setup.seed : runner->next_seed);
    kit_phrase line =
        KIT_FILL(app->canvas,
                 "{fps} fps · step {step} ms · draw {draw} ms · {n} particles · tick {tick} · seed {seed}",
                 {"fps", NULL, scrap_round_to_int(1000 / scrap_max(timings->frame, 0.1f))}, {"step", step, 0},
                 {"draw", draw, 0}, {"n", NULL, kit_particles_count(app->particles)},
                 {"tick", NULL, app->run ? (int64_t)scrap_sim_tick(runner->rules->sim(app->run)) : 0},
                 {"seed", seed, 0});
    kit_text(app->canvas, scrap_v2(4, KIT_HEIGHT - KIT_LINE_HEIGHT), (kit_text_style){.color = 0x9CF0A0FF},
             line.text);
}

void kit_draw_frame(kit_runner *runner, float alpha) {
    kit_app *app = &runner->app;
    bool page_is_up = kit_page_is_up(runner);
    kit_ui_cover(app->ui, page_is_up);
    if (app->game->gl)
        memset(kit_canvas_pixels(app->canvas), 0, sizeof(uint32_t) * KIT_PIXELS_WIDE * KIT_PIXELS_HIGH);
    if (app->run)
        app->game->draw(app, alpha);
    else if (app->game->draw_title)
        app->game->draw_title(app, alpha);
    else
        kit_fill(app->canvas, KIT_SCREEN, KIT_BLACK);
    kit_clip(app->canvas, KIT_SCREEN);
    if (app->debug)
        draw_debug(runner);
    kit_ui_cover(app->ui, false);
    if (page_is_up)
        kit_draw_pages(runner);
    if (!kit_ui_end_frame(app->ui))
        return;
    if (runner->page != KIT_NO_PAGE)
        kit_close_settings(runner);
    else if (app->run)
        kit_set_paused(runner, !app->paused);
}

static void pause_for_absent_player(kit_runner *runner) {
    kit_app *app = &runner->app;
    if (app->run && !app->paused && !app->online && !app->bot && !app->replaying)
        kit_set_paused(runner, true);
}

static void take_events(kit_runner *runner) {
    kit_app *app = &runner->app;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        kit_window_map_mouse(&runner->window, &event);
        if (event.type == SDL_QUIT)
            runner->done = true;
        else if (kit_is_fullscreen_key(&event))
            app->preferences.fullscreen ^= true;
        else if (event.type == SDL_KEYDOWN && event.key.keysym.scancode == SDL_SCANCODE_F3)
            app->debug ^= !event.key.repeat;
        else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST)
            pause_for_absent_player(runner);
        else
            kit_input_event(app->input, &event);
    }
}

void kit_notice_lost_pad(kit_runner *runner) {
    kit_app *app = &runner->app;
    if (kit_input_lost_pad(app->input)) {
        pause_for_absent_player(runner);
        kit_banner(app->ui, "Pad unplugged", "Plug it in again and it gets its seat back.", NULL, 0);
    }
}

static void draw_and_show(kit_runner *runner, float alpha, bool paced) {
    kit_app *app = &runner->app;
    double before = kit_clock();
    kit_draw_frame(runner, alpha);
    if (app->game->gl) {
        int width = 0, height = 0;
        SDL_GL_GetDrawableSize(runner->window.window, &width, &height);
        app->game->gl->show(app, width, height);
    }
    measure(&runner->timings.draw, before);
    if (app->game->gl)
        kit_window_swap(&runner->window, !paced);
    else
        kit_window_show(&runner->window, app->canvas);
}

static void run_in_window(kit_runner *runner) {
    kit_app *app = &runner->app;
    double start = kit_clock(), last = start, owed = KIT_TICK_SECONDS;
    runner->timings.frame = 1000.0f / KIT_TICK_RATE;
    while (!runner->done && !interrupted) {
        const kit_gl_view *gl = app->game->gl;
        bool paced = gl && gl->begin_frame && gl->begin_frame(app);
        double now = kit_clock(), passed = SDL_min(now - last, LONGEST_CATCH_UP);
        measure(&runner->timings.frame, last);
        last = now;
        app->seconds = (float)(now - start);
        take_events(runner);
        bool menu_open = kit_menu_is_open(app->ui) || kit_page_is_up(runner);
        kit_input_frame(app->input, (float)passed, menu_open);
        owed += passed;
        while (owed >= KIT_TICK_SECONDS && !runner->done) {
            double before = kit_clock();
            kit_tick(runner);
            measure(&runner->timings.step, before);
            owed -= KIT_TICK_SECONDS;
        }
        if (runner->done)
            break;
        kit_window_set_fullscreen(&runner->window, app->preferences.fullscreen);
        SDL_ShowCursor(!(app->game->own_cursor && app->run && !menu_open) &&
                       !kit_input_pad_was_last(app->input));
        kit_window_capture_mouse(&runner->window, app->game->mouse_look && app->run && !menu_open &&
                                                      !app->bot && !app->replaying && !paced);
        draw_and_show(runner, runner->moving ? (float)(owed / KIT_TICK_SECONDS) : 1, paced);
    }
}

static void run_headless(kit_runner *runner) {
    double due = kit_clock();
    while (!runner->done && !interrupted) {
        runner->app.seconds = (float)((double)runner->ticks * KIT_TICK_SECONDS);
        kit_tick(runner);
        if (runner->app.online) {
            due = SDL_max(due + KIT_TICK_SECONDS, kit_clock() - LONGEST_CATCH_UP);
            kit_sleep_until(due);
        }
    }
}

void kit_run_loop(kit_runner *runner) {
    interrupted = 0;
    signal(SIGINT, note_interrupt);
    signal(SIGTERM, note_interrupt);
    runner->done |= runner->options.has_ticks && runner->options.ticks == 0;
    if (runner->options.headless)
        run_headless(runner);
    else
        run_in_window(runner);
}
