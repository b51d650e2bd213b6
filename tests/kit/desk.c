#include "desk.h"

#include "kit/canvas.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void key(kit_input *input, SDL_Scancode code, bool down) {
    kit_input_event(input,
                    &(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym.scancode = code}});
}

void tap(kit_input *input, SDL_Scancode code) {
    key(input, code, true);
    key(input, code, false);
}

void move_mouse(kit_input *input, scrap_vec2 to) {
    kit_input_event(input, &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION,
                                                   .x = (int)(to.x * KIT_SCALE),
                                                   .y = (int)(to.y * KIT_SCALE),
                                                   .xrel = 1}});
}

void left_button(kit_input *input, bool down) {
    scrap_vec2 at = kit_pointer(input);
    kit_input_event(input, &(SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                                   .button = SDL_BUTTON_LEFT,
                                                   .x = (int)(at.x * KIT_SCALE),
                                                   .y = (int)(at.y * KIT_SCALE)}});
}

static void pump(kit_input *input) {
    for (SDL_Event event; SDL_PollEvent(&event);)
        if (event.type != SDL_CONTROLLERDEVICEADDED || SDL_JoystickIsVirtual(event.cdevice.which))
            kit_input_event(input, &event);
}

SDL_Joystick *plug_pad(kit_input *input) {
    /* On a desktop SDL would look for the session bus, and libdbus leaks a buffer in doing so. */
    SDL_setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    assert_int_equal(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER), 0);
    SDL_Joystick *pad =
        SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0));
    assert_non_null(pad);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    pump(input);
    return pad;
}

void unplug_pad(kit_input *input, SDL_Joystick *pad) {
    for (int index = 0; index < SDL_NumJoysticks(); index++)
        if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(pad))
            assert_int_equal(SDL_JoystickDetachVirtual(index), 0);
    pump(input);
    SDL_JoystickClose(pad);
}

void pad_button(kit_input *input, SDL_Joystick *pad, SDL_GameControllerButton button, bool down) {
    SDL_JoystickSetVirtualButton(pad, button, down);
    pump(input);
}

void pad_axis(kit_input *input, SDL_Joystick *pad, SDL_GameControllerAxis axis, float value) {
    float raw = axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT ? 2 * value - 1 : value;
    SDL_JoystickSetVirtualAxis(pad, axis, (Sint16)(raw * SDL_JOYSTICK_AXIS_MAX));
    pump(input);
}

char **command_line(const char *line, int *argc) {
    static char words[512], *argv[32] = {words};
    SDL_strlcpy(words, line, sizeof words);
    *argc = 1;
    for (char *word = strtok(words, " "); word; word = strtok(NULL, " "))
        argv[(*argc)++] = word;
    return argv;
}

static char scratch[4096];

int enter_scratch_folder(void **state) {
    (void)state;
    snprintf(scratch, sizeof scratch, "%s/scrapcore-kit-XXXXXX",
             getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    return !mkdtemp(scratch) || chdir(scratch) != 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

int leave_scratch_folder(void **state) {
    (void)state;
    return chdir("/") != 0 || nftw(scratch, remove_entry, 8, FTW_DEPTH | FTW_PHYS) != 0;
}

void write_file(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

size_t read_file(const char *path, char *bytes, size_t capacity) {
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    size_t size = fread(bytes, 1, capacity - 1, file);
    bytes[size] = '\0';
    fclose(file);
    return size;
}

int redirect(FILE *stream, const char *path) {
    fflush(stream);
    int saved = dup(fileno(stream));
    FILE *to = fopen(path, "w");
    dup2(fileno(to), fileno(stream));
    fclose(to);
    return saved;
}

void restore(FILE *stream, int saved) {
    fflush(stream);
    dup2(saved, fileno(stream));
    close(saved);
}
