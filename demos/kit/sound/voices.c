/* Clips that are playing: starting, placing, resampling and stopping them. */
#include "kit/sound/state.h"

#include <math.h>

/* The most that a level moves in a second: a stop takes 25 ms, so it does not click. */
#define SLEW 40.0f
#define WIDEST_PAN 0.8f

static kit_frame wanted_gain(const kit_mixer *mixer, const kit_voice *voice) {
    float gain = voice->stopping ? 0 : scrap_clamp(kit_or(voice->sound.gain, 1), 0, 8), pan = 0;
    if (voice->sound.placed) {
        scrap_vec2 away = scrap_vec2_sub(voice->sound.at, mixer->listener);
        float nearness = scrap_clamp((3 - scrap_vec2_length(away) / mixer->range) / 2, 0, 1);
        gain *= nearness * nearness;
        pan = scrap_clamp(away.x / mixer->range, -1, 1) * WIDEST_PAN;
    }
    /* The power is the same wherever it is. */
    return (kit_frame){gain * sqrtf(1 - pan), gain * sqrtf(1 + pan)};
}

static float sample_at(const kit_voice *voice, int frame, int channel) {
    const kit_clip_data *clip = voice->clip;
    if (frame < 0 || frame >= clip->frames) {
        if (!voice->loops)
            return 0;
        frame = kit_wrap(frame, clip->frames);
    }
    return (float)clip->samples[frame * clip->channels + channel] / 32768;
}

static float resampled(const kit_voice *voice, int channel) {
    int frame = (int)voice->position;
    return kit_interpolate(sample_at(voice, frame - 1, channel), sample_at(voice, frame, channel),
                           sample_at(voice, frame + 1, channel), sample_at(voice, frame + 2, channel),
                           (float)(voice->position - frame));
}

static void mix_voice(const kit_mixer *mixer, kit_voice *voice, kit_frame *into, int frames) {
    bool held = mixer->paused && !voice->sound.interface;
    kit_frame from = voice->gain, wanted = held ? (kit_frame){0, 0} : wanted_gain(mixer, voice);
    float most = SLEW * (float)frames / KIT_SAMPLE_RATE;
    kit_frame to = {scrap_move_towards(from.left, wanted.left, most),
                    scrap_move_towards(from.right, wanted.right, most)};
    voice->gain = to;
    if (from.left + from.right == 0 && (held || voice->stopping)) {
        if (voice->stopping)
            voice->clip = NULL;
        return;
    }
    double step =
        (double)scrap_clamp(kit_or(voice->sound.pitch, 1), 0.05f, 8) * voice->clip->rate / KIT_SAMPLE_RATE;
    for (int i = 0; i < frames; i++) {
        float t = (float)i / (float)frames;
        float left = resampled(voice, 0), right = voice->clip->channels > 1 ? resampled(voice, 1) : left;
        into[i].left += left * (from.left + (to.left - from.left) * t);
        into[i].right += right * (from.right + (to.right - from.right) * t);
        voice->position += step;
    }
    if (voice->loops)
        voice->position = fmod(voice->position, voice->clip->frames);
    else if (voice->position >= voice->clip->frames)
        voice->clip = NULL;
}

void kit_mix_voices(kit_mixer *mixer, kit_frame wet[][KIT_MIX_BLOCK], kit_frame dry[][KIT_MIX_BLOCK],
                    int frames) {
    for (kit_voice *voice = mixer->voices; voice < mixer->voices + KIT_MAX_VOICES; voice++)
        if (voice->clip)
            mix_voice(mixer, voice, (voice->sound.interface ? dry : wet)[voice->sound.bus], frames);
}

/* How much it would be missed. */
static float worth(const kit_voice *voice) {
    if (!voice->clip)
        return -1;
    float left_to_play = voice->loops ? 1 : 1 - (float)voice->position / (float)voice->clip->frames;
    return (voice->gain.left + voice->gain.right) * left_to_play +
           (voice->sound.bus == KIT_EFFECTS ? 0.0f : 100.0f);
}

static void start(kit_mixer *mixer, kit_voice voice) {
    voice.position = (double)scrap_clamp(voice.sound.start, 0, 3600) * voice.clip->rate;
    if (!voice.loops) {
        voice.gain = wanted_gain(mixer, &voice);
        if (voice.gain.left + voice.gain.right == 0)
            return;
    }
    kit_voice *least = mixer->voices;
    for (kit_voice *other = mixer->voices; other < mixer->voices + KIT_MAX_VOICES; other++)
        if (worth(other) < worth(least))
            least = other;
    *least = voice;
}

static const kit_clip_data *playable(kit_mixer *mixer, const char *name, kit_sound sound) {
    return name && !mixer->muted && sound.bus < KIT_BUS_COUNT ? kit_clip_named(mixer, name) : NULL;
}

void kit_play(kit_mixer *mixer, const char *name, kit_sound sound) {
    const kit_clip_data *clip = playable(mixer, name, sound);
    if (!clip)
        return;
    SDL_LockMutex(mixer->lock);
    start(mixer, (kit_voice){.clip = clip, .sound = sound});
    SDL_UnlockMutex(mixer->lock);
}

void kit_loop(kit_mixer *mixer, uint64_t owner, const char *name, kit_sound sound) {
    kit_voice wanted = {
        .clip = playable(mixer, name, sound), .sound = sound, .owner = owner, .loops = true, .renewed = true};
    kit_frame gain = wanted_gain(mixer, &wanted);
    if (!wanted.clip || gain.left + gain.right == 0)
        return;
    SDL_LockMutex(mixer->lock);
    kit_voice *voice = mixer->voices, *end = mixer->voices + KIT_MAX_VOICES;
    while (voice < end && !(voice->clip == wanted.clip && voice->loops && voice->owner == owner))
        voice++;
    if (voice < end) {
        wanted.position = voice->position;
        wanted.gain = voice->gain;
        *voice = wanted;
    } else {
        start(mixer, wanted);
    }
    SDL_UnlockMutex(mixer->lock);
}

void kit_stop(kit_mixer *mixer, uint64_t key) {
    SDL_LockMutex(mixer->lock);
    for (int i = 0; i < KIT_MAX_VOICES; i++)
        mixer->voices[i].stopping |= key != 0 && mixer->voices[i].sound.key == key;
    SDL_UnlockMutex(mixer->lock);
}

void kit_set_listener(kit_mixer *mixer, scrap_vec2 at, float range) {
    SDL_LockMutex(mixer->lock);
    mixer->listener = at;
    mixer->range = scrap_max(range, 0.001f);
    SDL_UnlockMutex(mixer->lock);
}
