/* The inside of the mixer. The device's thread shares it, under `lock`. */
#ifndef KIT_SOUND_STATE_H
#define KIT_SOUND_STATE_H

#include "kit/common.h"
#include "kit/mixer.h"

#include <SDL.h>

enum {
    KIT_MAX_VOICES = 48,
    KIT_MIX_BLOCK = 200, /* Frames over which a change of level is spread. */
    KIT_ECHO_FRAMES = KIT_SAMPLE_RATE / 4
};

typedef struct kit_frame {
    float left, right;
} kit_frame;

typedef struct kit_clip_data {
    short *samples;
    int frames, channels, rate;
} kit_clip_data;

typedef struct kit_voice {
    const kit_clip_data *clip; /* NULL when free. */
    kit_sound sound;
    double position; /* In the clip's frames. */
    kit_frame gain;  /* As of the last block. */
    uint64_t owner;
    bool loops, renewed, stopping;
} kit_voice;

typedef struct kit_bus_state {
    float volume, muffle, echo;
    float wanted_volume, wanted_muffle, wanted_echo;
    kit_frame filter[2];
    kit_frame delay[KIT_ECHO_FRAMES];
    int delay_at;
} kit_bus_state;

typedef struct kit_track kit_track;

struct kit_mixer {
    char assets[KIT_PATH_SIZE];
    kit_catalog clips;
    SDL_mutex *lock;
    SDL_AudioDeviceID device;
    bool muted, paused, started;
    kit_voice voices[KIT_MAX_VOICES];
    kit_bus_state buses[KIT_BUS_COUNT];
    scrap_vec2 listener;
    float range, limiter;
    char music_name[128];
    kit_track *music, *old_music;
};

/* The curve through four samples, `t` of the way from b to c. */
static inline float kit_interpolate(float a, float b, float c, float d, float t) {
    return b + 0.5f * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

/* clips.c. The path of a sound whose bare names live in `folder`; false if the name would leave it. */
bool kit_sound_path(char *path, const kit_mixer *mixer, const char *folder, const char *name);
/* Decodes on first use. NULL, with one message, if it cannot. */
const kit_clip_data *kit_clip_named(kit_mixer *mixer, const char *name);
void kit_clips_free(kit_mixer *mixer);

/* voices.c. Adds a block of each voice to its bus's `wet` frames, or for the interface its `dry` ones. */
void kit_mix_voices(kit_mixer *mixer, kit_frame wet[][KIT_MIX_BLOCK], kit_frame dry[][KIT_MIX_BLOCK],
                    int frames);

/* music.c */
void kit_mix_music(kit_mixer *mixer, kit_frame *into, int frames);
/* Keeps the track's time when nothing is mixed. */
void kit_music_skip(kit_mixer *mixer, float seconds);
void kit_music_free(kit_mixer *mixer);

#endif
