#include <scrapcore/playlist.h>

#include <scrapcore/random.h>

#include <math.h>

static bool is_sound(const scrap_playlist *playlist) {
    return playlist && playlist->track < playlist->track_count && playlist->track_count <= SCRAP_MAX_TRACKS;
}

/* Begins any track that this round has not played, other than `avoid`. */
static void begin_track(scrap_playlist *playlist, uint32_t avoid) {
    uint64_t all = UINT64_MAX >> (64 - playlist->track_count);
    uint64_t played = (uint64_t)playlist->played[1] << 32 | playlist->played[0];
    if ((played & all) == all)
        played = 0;
    uint32_t choices[SCRAP_MAX_TRACKS] = {0}, count = 0;
    for (uint32_t track = 0; track < playlist->track_count; track++)
        if (!(played >> track & 1) && track != avoid)
            choices[count++] = track;
    scrap_rng rng = scrap_rng_fork(scrap_rng_make(playlist->seed), playlist->serial++);
    playlist->track = choices[scrap_rng_below(&rng, count)];
    playlist->position = 0;
    played |= (uint64_t)1 << playlist->track;
    playlist->played[0] = (uint32_t)played;
    playlist->played[1] = (uint32_t)(played >> 32);
}

scrap_result scrap_playlist_start(scrap_playlist *playlist, uint32_t track_count, uint64_t seed) {
    if (!playlist || track_count < 1 || track_count > SCRAP_MAX_TRACKS)
        return SCRAP_ERROR_ARGUMENT;
    *playlist = (scrap_playlist){.track_count = track_count, .seed = (uint32_t)scrap_rng_make(seed).state};
    begin_track(playlist, SCRAP_MAX_TRACKS);
    return SCRAP_OK;
}

uint32_t scrap_playlist_next(scrap_playlist *playlist) {
    if (!is_sound(playlist))
        return 0;
    begin_track(playlist, playlist->track);
    return playlist->track;
}

bool scrap_playlist_advance(scrap_playlist *playlist, const float *lengths, float seconds) {
    if (!is_sound(playlist) || playlist->stopped || !lengths || !isfinite(seconds) || seconds < 0)
        return false;
    float position = playlist->position + seconds;
    uint32_t begun = 0;
    while (position >= lengths[playlist->track]) {
        position -= scrap_max(lengths[playlist->track], 0);
        scrap_playlist_next(playlist);
        /* Tracks of no length would never use the time up. */
        if (++begun == SCRAP_MAX_TRACKS)
            return true;
    }
    playlist->position = position;
    return begun > 0;
}

void scrap_playlist_stop(scrap_playlist *playlist) {
    if (playlist)
        playlist->stopped = 1;
}

void scrap_playlist_resume(scrap_playlist *playlist) {
    if (playlist)
        playlist->stopped = 0;
}
