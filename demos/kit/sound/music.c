/* Music, decoded as it plays, and the fade from one track to the next. */
#include "kit/sound/state.h"

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define SHORTEST_FADE 0.02f

enum {
    BUFFER_FRAMES = 1024
};

struct kit_track {
    stb_vorbis *stream;
    short buffer[BUFFER_FRAMES][2];
    int buffered, taken;
    kit_frame window[4];
    double phase, step;
    double seconds, length;
    float level, level_per_frame;
    bool loops;
};

static void close_track(kit_track *track) {
    if (track)
        stb_vorbis_close(track->stream);
    free(track);
}

void kit_music_free(kit_mixer *mixer) {
    close_track(mixer->music);
    close_track(mixer->old_music);
}

static kit_track *open_track(const kit_mixer *mixer, const char *name, kit_music_style style) {
    char path[KIT_PATH_SIZE];
    kit_track *track = calloc(1, sizeof *track);
    if (track && kit_sound_path(path, mixer, "music/", name))
        track->stream = stb_vorbis_open_filename(path, NULL, NULL);
    if (track && track->stream)
        track->length = stb_vorbis_stream_length_in_seconds(track->stream);
    if (!track || track->length <= 0) {
        kit_warn("cannot play the music \"%s\": %s has no such Ogg Vorbis file", name, mixer->assets);
        close_track(track);
        return NULL;
    }
    unsigned rate = stb_vorbis_get_info(track->stream).sample_rate;
    track->step = (double)rate / KIT_SAMPLE_RATE;
    track->loops = style.loop;
    track->seconds = scrap_clamp(style.start, 0, 1e6f);
    if (track->loops)
        track->seconds = fmod(track->seconds, track->length);
    if (track->seconds > 0 && track->seconds < track->length)
        stb_vorbis_seek(track->stream, (unsigned)(track->seconds * rate));
    return track;
}

static bool has_ended(const kit_track *track) {
    return !track || track->seconds >= track->length;
}

static void pass_time(kit_track *track, double seconds) {
    track->seconds += seconds;
    if (track->loops)
        track->seconds = fmod(track->seconds, track->length);
}

static kit_frame next_frame(kit_track *track) {
    for (int attempt = 0; track->taken == track->buffered && attempt <= track->loops; attempt++) {
        if (attempt > 0)
            stb_vorbis_seek_start(track->stream);
        track->buffered =
            stb_vorbis_get_samples_short_interleaved(track->stream, 2, track->buffer[0], 2 * BUFFER_FRAMES);
        track->taken = 0;
    }
    if (track->taken == track->buffered)
        return (kit_frame){0, 0};
    const short *pair = track->buffer[track->taken++];
    return (kit_frame){(float)pair[0] / 32768, (float)pair[1] / 32768};
}

static void mix_track(kit_track *track, kit_frame *into, int frames) {
    if (has_ended(track) || (track->level == 0 && track->level_per_frame < 0))
        return;
    kit_frame *w = track->window;
    for (int i = 0; i < frames; i++) {
        track->phase += track->step;
        while (track->phase >= 1) {
            memmove(w, w + 1, 3 * sizeof *w);
            w[3] = next_frame(track);
            track->phase -= 1;
        }
        float t = (float)track->phase;
        track->level = scrap_clamp(track->level + track->level_per_frame, 0, 1);
        into[i].left += track->level * kit_interpolate(w[0].left, w[1].left, w[2].left, w[3].left, t);
        into[i].right += track->level * kit_interpolate(w[0].right, w[1].right, w[2].right, w[3].right, t);
    }
    pass_time(track, (double)frames / KIT_SAMPLE_RATE);
}

void kit_mix_music(kit_mixer *mixer, kit_frame *into, int frames) {
    mix_track(mixer->music, into, frames);
    mix_track(mixer->old_music, into, frames);
}

void kit_music_skip(kit_mixer *mixer, float seconds) {
    if (mixer->music)
        pass_time(mixer->music, seconds);
}

void kit_music(kit_mixer *mixer, const char *name, kit_music_style style) {
    char wanted[sizeof mixer->music_name];
    kit_copy_text(wanted, sizeof wanted, name);
    if (strcmp(wanted, mixer->music_name) == 0)
        return;
    memcpy(mixer->music_name, wanted, sizeof wanted);
    kit_track *track = wanted[0] ? open_track(mixer, name, style) : NULL, *dropped = NULL;
    float per_frame = 1 / (scrap_clamp(style.fade, SHORTEST_FADE, 60) * KIT_SAMPLE_RATE);
    if (track)
        track->level_per_frame = per_frame;

    SDL_LockMutex(mixer->lock);
    if (mixer->music) {
        dropped = mixer->old_music;
        mixer->old_music = mixer->music;
        mixer->old_music->level_per_frame = -per_frame;
    }
    mixer->music = track;
    SDL_UnlockMutex(mixer->lock);
    close_track(dropped);
}

float kit_music_position(kit_mixer *mixer) {
    SDL_LockMutex(mixer->lock);
    float position = has_ended(mixer->music) ? -1 : (float)mixer->music->seconds;
    SDL_UnlockMutex(mixer->lock);
    return position;
}
