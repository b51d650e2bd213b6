/** @file
 * A shuffled playlist: every track plays once a round, and none twice running unless it is the only one.
 *
 * @code
 * scrap_playlist music;
 * scrap_playlist_start(&music, 3, seed);
 * if (mixer_finished)
 *     scrap_playlist_next(&music);
 * if (music.serial != playing_serial)
 *     play(tracks[music.track]);
 * @endcode
 *
 * It is plain state with a fixed layout: keep it in a view, or in a block of a sim, where it rewinds.
 */
#ifndef SCRAPCORE_PLAYLIST_H
#define SCRAPCORE_PLAYLIST_H

#include <scrapcore/core.h>

SCRAP_BEGIN_DECLS

/** The most tracks in a playlist. */
#define SCRAP_MAX_TRACKS 64

/** A playlist. Read its fields, and change them through the functions. */
typedef struct scrap_playlist {
    uint32_t track;       /**< The current track, below `track_count`. */
    uint32_t serial;      /**< Tracks begun so far. When it changes, start `track`. */
    uint32_t stopped;     /**< 1 between a stop and a resume. */
    uint32_t track_count; /**< 1 to SCRAP_MAX_TRACKS. */
    float position;       /**< Seconds into the track, if scrap_playlist_advance() keeps the time. */
    uint32_t seed;        /**< Decides the order. */
    uint32_t played[2];   /**< A bit for each track of this round. */
    uint32_t reserved[4]; /**< Zero. */
} scrap_playlist;

/** Starts on a random track. SCRAP_ERROR_ARGUMENT unless `track_count` is 1 to SCRAP_MAX_TRACKS. */
SCRAP_API scrap_result scrap_playlist_start(scrap_playlist *playlist, uint32_t track_count, uint64_t seed);

/** Moves to the start of another track and returns it. A stopped playlist stays stopped. */
SCRAP_API uint32_t scrap_playlist_next(scrap_playlist *playlist);

/**
 * Keeps the time without a mixer: adds `seconds` unless stopped, and moves on at the end of the track.
 * `lengths` has the seconds of each track, with any silence after it. True if a new track began.
 */
SCRAP_API bool scrap_playlist_advance(scrap_playlist *playlist, const float *lengths, float seconds);

/** Holds the track and the position. A second stop changes nothing. */
SCRAP_API void scrap_playlist_stop(scrap_playlist *playlist);

/** Goes on from where it stopped. */
SCRAP_API void scrap_playlist_resume(scrap_playlist *playlist);

SCRAP_END_DECLS

#endif
