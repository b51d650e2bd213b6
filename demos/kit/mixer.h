/* Sound: Ogg clips, loops and streamed music on four buses.
 *
 *     kit_play(mixer, "explosion", (kit_sound){.placed = true, .at = position});
 *     kit_loop(mixer, ship_index, "thrust_loop", (kit_sound){.gain = throttle}); // on every tick
 *     kit_music(mixer, "title", (kit_music_style){.loop = true, .fade = 1});
 *
 * A bare name is sounds/NAME.ogg, or music/NAME.ogg for music; one with a slash, such as
 * "clara/welcome_01", starts from the assets folder and cannot leave it. A missing clip gets one message.
 * With no sound device nothing plays, and every call is still safe.
 */
#ifndef KIT_MIXER_H
#define KIT_MIXER_H

#include <scrapcore/math2d.h>

enum {
    KIT_SAMPLE_RATE = 48000
};

typedef enum kit_bus {
    KIT_EFFECTS,
    KIT_VOICE,
    KIT_MUSIC,
    KIT_MASTER, /* The sum of the others. */
    KIT_BUS_COUNT
} kit_bus;

typedef struct kit_mixer kit_mixer;

/* All zero plays a clip as it is, in the middle, as an effect. */
typedef struct kit_sound {
    kit_bus bus;
    float gain;  /* 0 means 1, so do not call kit_loop() for a loop that is silent. */
    float pitch; /* Playback speed; 0 means 1. */
    float start; /* Seconds to skip. */
    /* For kit_stop(), such as a cue's key. 0 for none. */
    uint64_t key;
    scrap_vec2 at;  /* In the world, if `placed`. */
    bool placed;    /* Pans and fades by where it is from the listener. */
    bool interface; /* Plays while the game is paused, and is neither muffled nor echoed. */
} kit_sound;

typedef struct kit_music_style {
    float fade;  /* Seconds over which the old track gives way to the new. */
    float start; /* Seconds to skip. */
    bool loop;
} kit_music_style;

/* NULL when out of memory. */
kit_mixer *kit_mixer_create(const char *assets);
void kit_mixer_destroy(kit_mixer *mixer);
/* Starts playing to the default device. Without one, or after kit_mixer_mute(), sounds are dropped. */
bool kit_mixer_open_device(kit_mixer *mixer);
void kit_mixer_mute(kit_mixer *mixer);
/* Mixes the next `frames` pairs of left and right samples. The device calls it, and so can a test. */
void kit_mixer_render(kit_mixer *mixer, float *samples, int frames);
/* Fades out the loops that were not asked for since the last call. The runner calls it every tick. */
void kit_mixer_tick(kit_mixer *mixer);
/* Holds effects and voice where they are. */
void kit_mixer_pause(kit_mixer *mixer, bool paused);
/* Stops effects and voice, and takes off muffle and echo. */
void kit_mixer_reset(kit_mixer *mixer);

void kit_play(kit_mixer *mixer, const char *name, kit_sound sound);
/* Keeps a loop going for one more tick. `owner` tells apart the copies of one clip. */
void kit_loop(kit_mixer *mixer, uint64_t owner, const char *name, kit_sound sound);
void kit_stop(kit_mixer *mixer, uint64_t key);
/* Sounds are at full volume within `range` metres of the listener, and silent beyond three times that. */
void kit_set_listener(kit_mixer *mixer, scrap_vec2 at, float range);

/* Changes to a track, or to silence for NULL. Asking for the present one does nothing, so a view can
 * call it on every tick. */
void kit_music(kit_mixer *mixer, const char *name, kit_music_style style);
/* Seconds into the present track, or -1 if there is none or it has ended. */
float kit_music_position(kit_mixer *mixer);

/* Each is from 0 to 1, and is reached smoothly. */
void kit_set_volume(kit_mixer *mixer, kit_bus bus, float volume);
void kit_set_muffle(kit_mixer *mixer, kit_bus bus, float amount);
void kit_set_echo(kit_mixer *mixer, kit_bus bus, float amount);

/* A clip's length, also with no device; music is "music/NAME". 0, with no message, if it is missing. */
float kit_clip_seconds(const kit_mixer *mixer, const char *name);

#endif
