/* Finds sound files, and decodes the short ones whole. */
#include "kit/sound/state.h"

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

#include <stdlib.h>
#include <string.h>

bool kit_sound_path(char *path, const kit_mixer *mixer, const char *folder, const char *name) {
    return kit_name_is_safe(name) &&
           kit_path(path, "%s/%s%s.ogg", mixer->assets, strchr(name, '/') ? "" : folder, name);
}

static void free_clip(void *clip) {
    free(((kit_clip_data *)clip)->samples);
    free(clip);
}

void kit_clips_free(kit_mixer *mixer) {
    kit_catalog_free(&mixer->clips, free_clip);
}

static kit_clip_data *read_clip(const kit_mixer *mixer, const char *name) {
    char path[KIT_PATH_SIZE];
    if (!kit_sound_path(path, mixer, "sounds/", name)) {
        kit_warn("the sound name \"%s\" does not lead to a file in the assets folder", name);
        return NULL;
    }
    kit_clip_data *clip = calloc(1, sizeof *clip);
    if (!clip)
        return NULL;
    clip->frames = stb_vorbis_decode_filename(path, &clip->channels, &clip->rate, &clip->samples);
    if (clip->frames > 0)
        return clip;
    kit_warn("cannot play %s: %s", path,
             kit_file_exists(path) ? "it is not Ogg Vorbis" : "there is no such file");
    free_clip(clip);
    return NULL;
}

const kit_clip_data *kit_clip_named(kit_mixer *mixer, const char *name) {
    bool added;
    void **place = kit_catalog_place(&mixer->clips, name, &added);
    if (added)
        *place = read_clip(mixer, name);
    return place ? *place : NULL;
}

float kit_clip_seconds(const kit_mixer *mixer, const char *name) {
    char path[KIT_PATH_SIZE];
    stb_vorbis *stream = name && kit_sound_path(path, mixer, "sounds/", name)
                             ? stb_vorbis_open_filename(path, NULL, NULL)
                             : NULL;
    if (!stream)
        return 0;
    float seconds = stb_vorbis_stream_length_in_seconds(stream);
    stb_vorbis_close(stream);
    return seconds;
}
