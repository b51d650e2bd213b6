/* The mixer's life, its device, and the buses with their effects. */
#include "kit/rules.h"
#include "kit/sound/state.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define OPEN_CUTOFF 16000.0f
#define MUFFLED_CUTOFF 600.0f
#define ECHO_LEVEL 0.55f
#define ECHO_FEEDBACK 0.45f
#define CEILING 0.97f
/* Changes a second. */
#define VOLUME_RATE 10.0f
#define EFFECT_RATE 2.0f
#define LIMITER_RECOVERY 1.5f

kit_mixer *kit_mixer_create(const char *assets) {
    kit_mixer *mixer = calloc(1, sizeof *mixer);
    if (mixer)
        mixer->lock = SDL_CreateMutex();
    if (!mixer || !mixer->lock) {
        free(mixer);
        return NULL;
    }
    kit_copy_text(mixer->assets, sizeof mixer->assets, assets);
    mixer->range = 20;
    mixer->limiter = 1;
    for (int bus = 0; bus < KIT_BUS_COUNT; bus++)
        mixer->buses[bus].wanted_volume = 1;
    return mixer;
}

void kit_mixer_destroy(kit_mixer *mixer) {
    if (!mixer)
        return;
    if (mixer->device) {
        SDL_CloseAudioDevice(mixer->device);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    kit_music_free(mixer);
    kit_clips_free(mixer);
    SDL_DestroyMutex(mixer->lock);
    free(mixer);
}

static void feed_device(void *mixer, Uint8 *stream, int bytes) {
    kit_mixer_render(mixer, (void *)stream, bytes / (int)sizeof(kit_frame));
}

bool kit_mixer_open_device(kit_mixer *mixer) {
    SDL_AudioSpec spec = {.freq = KIT_SAMPLE_RATE,
                          .format = AUDIO_F32SYS,
                          .channels = 2,
                          .samples = 1024,
                          .callback = feed_device,
                          .userdata = mixer};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        mixer->device = SDL_OpenAudioDevice(NULL, 0, &spec, NULL, 0);
        if (!mixer->device)
            SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    mixer->muted = !mixer->device;
    if (mixer->device)
        SDL_PauseAudioDevice(mixer->device, 0);
    else
        kit_warn("there is no sound device, so the game is silent");
    return mixer->device != 0;
}

void kit_mixer_mute(kit_mixer *mixer) {
    if (mixer->device)
        SDL_PauseAudioDevice(mixer->device, 1);
    mixer->muted = true;
}

/* Decaying values would become subnormal, and slow. */
static float settled(float value) {
    return fabsf(value) < 1e-9f ? 0 : value;
}

/* Two one-pole low-pass filters in a row. At an amount of 0 they pass the signal as it is. */
static void muffle(kit_bus_state *bus, kit_frame *frames, int count) {
    float cutoff = OPEN_CUTOFF * powf(MUFFLED_CUTOFF / OPEN_CUTOFF, bus->muffle);
    float kept = bus->muffle > 0 ? expf(-SCRAP_TAU * cutoff / KIT_SAMPLE_RATE) : 0;
    for (int i = 0; i < count; i++) {
        for (kit_frame *stage = bus->filter; stage < bus->filter + 2; stage++) {
            stage->left = settled(frames[i].left + (stage->left - frames[i].left) * kept);
            stage->right = settled(frames[i].right + (stage->right - frames[i].right) * kept);
            frames[i] = *stage;
        }
    }
}

/* Each repeat changes sides. */
static void echo(kit_bus_state *bus, kit_frame *frames, int count) {
    float send = bus->echo * ECHO_LEVEL;
    for (int i = 0; i < count; i++) {
        kit_frame heard = bus->delay[bus->delay_at];
        bus->delay[bus->delay_at] = (kit_frame){settled(frames[i].right * send + heard.right * ECHO_FEEDBACK),
                                                settled(frames[i].left * send + heard.left * ECHO_FEEDBACK)};
        bus->delay_at = (bus->delay_at + 1) % KIT_ECHO_FRAMES;
        frames[i].left += heard.left;
        frames[i].right += heard.right;
    }
}

/* Runs `wet` through the effects, then scales both it and `dry` by the volume. */
static void run_bus(kit_bus_state *bus, kit_frame *wet, kit_frame *dry, int count) {
    float seconds = (float)count / KIT_SAMPLE_RATE, from = bus->volume;
    bus->volume = scrap_move_towards(from, bus->wanted_volume, VOLUME_RATE * seconds);
    bus->muffle = scrap_move_towards(bus->muffle, bus->wanted_muffle, EFFECT_RATE * seconds);
    bus->echo = scrap_move_towards(bus->echo, bus->wanted_echo, EFFECT_RATE * seconds);
    muffle(bus, wet, count);
    echo(bus, wet, count);
    for (int i = 0; i < count; i++) {
        float volume = from + (bus->volume - from) * (float)i / (float)count;
        wet[i] = (kit_frame){wet[i].left * volume, wet[i].right * volume};
        dry[i] = (kit_frame){dry[i].left * volume, dry[i].right * volume};
    }
}

static void add_frames(kit_frame *into, const kit_frame *frames, int count) {
    for (int i = 0; i < count; i++)
        into[i] = (kit_frame){into[i].left + frames[i].left, into[i].right + frames[i].right};
}

static void render_block(kit_mixer *mixer, float *samples, int count) {
    kit_frame wet[KIT_BUS_COUNT][KIT_MIX_BLOCK] = {0}, dry[KIT_BUS_COUNT][KIT_MIX_BLOCK] = {0};
    kit_mix_voices(mixer, wet, dry, count);
    kit_mix_music(mixer, wet[KIT_MUSIC], count);
    for (int bus = 0; bus < KIT_MASTER; bus++) {
        run_bus(&mixer->buses[bus], wet[bus], dry[bus], count);
        add_frames(wet[KIT_MASTER], wet[bus], count);
        add_frames(dry[KIT_MASTER], dry[bus], count);
    }
    kit_frame *sum = wet[KIT_MASTER];
    run_bus(&mixer->buses[KIT_MASTER], sum, dry[KIT_MASTER], count);
    add_frames(sum, dry[KIT_MASTER], count);
    /* A pile of explosions ducks the mix instead of clipping it. */
    for (int i = 0; i < count; i++) {
        float peak = scrap_max(fabsf(sum[i].left), fabsf(sum[i].right));
        mixer->limiter = scrap_min(mixer->limiter + LIMITER_RECOVERY / KIT_SAMPLE_RATE,
                                   peak > CEILING ? CEILING / peak : 1);
        *samples++ = sum[i].left * mixer->limiter;
        *samples++ = sum[i].right * mixer->limiter;
    }
}

void kit_mixer_render(kit_mixer *mixer, float *samples, int frames) {
    SDL_LockMutex(mixer->lock);
    for (int bus = 0; !mixer->started && bus < KIT_BUS_COUNT; bus++)
        mixer->buses[bus].volume = mixer->buses[bus].wanted_volume;
    mixer->started = true;
    for (int done = 0; done < frames; done += KIT_MIX_BLOCK)
        render_block(mixer, samples + 2 * done, kit_min(frames - done, KIT_MIX_BLOCK));
    SDL_UnlockMutex(mixer->lock);
}

void kit_mixer_tick(kit_mixer *mixer) {
    if (mixer->muted) {
        kit_music_skip(mixer, 1.0f / KIT_TICK_RATE);
        return;
    }
    SDL_LockMutex(mixer->lock);
    for (kit_voice *voice = mixer->voices; !mixer->paused && voice < mixer->voices + KIT_MAX_VOICES;
         voice++) {
        voice->stopping |= voice->loops && !voice->renewed;
        voice->renewed = false;
    }
    SDL_UnlockMutex(mixer->lock);
}

void kit_mixer_pause(kit_mixer *mixer, bool paused) {
    SDL_LockMutex(mixer->lock);
    mixer->paused = paused;
    SDL_UnlockMutex(mixer->lock);
}

void kit_mixer_reset(kit_mixer *mixer) {
    SDL_LockMutex(mixer->lock);
    for (int i = 0; i < KIT_MAX_VOICES; i++)
        mixer->voices[i].stopping |= !mixer->voices[i].sound.interface;
    for (int bus = 0; bus < KIT_BUS_COUNT; bus++)
        mixer->buses[bus].wanted_muffle = mixer->buses[bus].wanted_echo = 0;
    SDL_UnlockMutex(mixer->lock);
}

static void set_level(kit_mixer *mixer, float *level, float value) {
    SDL_LockMutex(mixer->lock);
    *level = scrap_clamp(value, 0, 1);
    SDL_UnlockMutex(mixer->lock);
}

void kit_set_volume(kit_mixer *mixer, kit_bus bus, float volume) {
    set_level(mixer, &mixer->buses[bus].wanted_volume, volume);
}

void kit_set_muffle(kit_mixer *mixer, kit_bus bus, float amount) {
    set_level(mixer, &mixer->buses[bus].wanted_muffle, amount);
}

void kit_set_echo(kit_mixer *mixer, kit_bus bus, float amount) {
    set_level(mixer, &mixer->buses[bus].wanted_echo, amount);
}
