/** @file
 * Input logs: a run's set-up, its inputs and its hashes, in a versioned and checked format for disk.
 *
 * @code
 * scrap_run_info run = scrap_default_run_info();
 * run.game = "pong";
 * run.seed = seed;
 * run.input_size = sizeof input;
 * scrap_input_writer_create(sim, &run, write_to_file, file, &writer);
 * scrap_input_writer_add(writer, &input, scrap_sim_hash(sim)); // after each tick
 * scrap_input_writer_finish(writer);
 *
 * scrap_input_reader_create(sim, bytes, size, &reader);
 * while (scrap_input_reader_next(reader, &input, sizeof input)) {
 *     step(game, &input);
 *     if (scrap_input_reader_check(reader, scrap_sim_hash(sim)))
 *         puts(scrap_sim_last_error(sim)); // "... tick 57 differs from the log."
 * }
 * @endcode
 *
 * The sim of a writer or a reader only lends its allocator and logger. It need not be the run's, and
 * must outlive them. They are no part of snapshots, hashes or set-up.
 */
#ifndef SCRAPCORE_INPUT_LOG_H
#define SCRAPCORE_INPUT_LOG_H

#include <scrapcore/sim.h>

SCRAP_BEGIN_DECLS

/** What a run starts from. */
typedef struct scrap_run_info {
    uint32_t size;              /**< Set by scrap_default_run_info(). */
    uint32_t behaviour_version; /**< Default: scrap_behaviour_version(). */
    uint32_t game_version;      /**< The caller's: raised when the same inputs give another run. */
    uint32_t tick_rate;         /**< Ticks a second, 1 to 10000. Default 60. */
    uint32_t seats;             /**< Inputs a tick, 1 to 256. Default 1. */
    uint32_t input_size;        /**< Bytes in one seat's input, 1 to 256. Default 1. */
    uint64_t seed;              /**< Default 0. */
    const char *game;           /**< Up to 255 bytes, as are the next two. Default "". */
    const char *scene;          /**< Default "". */
    const char *release;        /**< Of the program that wrote the log. Default: scrap_version(). */
    const void *setup;          /**< The game's own choices, or NULL. */
    uint32_t setup_size;        /**< Bytes in `setup`, up to 2^20. */
    uint32_t reserved;          /**< Zero. */
} scrap_run_info;

/** Writes the defaults into the first `size` bytes of an info. */
SCRAP_API void scrap_run_info_init(scrap_run_info *info, size_t size);

/** The default run info. */
static inline scrap_run_info scrap_default_run_info(void) {
    scrap_run_info info;
    scrap_run_info_init(&info, sizeof info);
    return info;
}

/** Writes a log as it happens, in blocks of 60 ticks. */
typedef struct scrap_input_writer scrap_input_writer;

/** Takes the log's next bytes. False if it could not. */
typedef bool (*scrap_write_fn)(void *user, const void *bytes, size_t size);

/** Creates a writer and writes the log's head. On failure `*writer` is NULL. */
SCRAP_API scrap_result scrap_input_writer_create(scrap_sim *sim, const scrap_run_info *info,
                                                 scrap_write_fn write, void *user,
                                                 scrap_input_writer **writer);

/** Frees a writer, and writes nothing. NULL is ignored. */
SCRAP_API void scrap_input_writer_destroy(scrap_input_writer *writer);

/**
 * Adds a tick: its `seats` inputs, and the state's hash after it, or 0 to leave this tick unchecked.
 * It allocates nothing. SCRAP_ERROR_IO if `write` fails; after that, or a finish, SCRAP_ERROR_STATE.
 */
SCRAP_API scrap_result scrap_input_writer_add(scrap_input_writer *writer, const void *inputs, uint64_t hash);

/** Writes the last ticks and the end mark. Errors as above. Another log may follow in the same file. */
SCRAP_API scrap_result scrap_input_writer_finish(scrap_input_writer *writer);

/** Plays a log back. */
typedef struct scrap_input_reader scrap_input_reader;

/**
 * Checks the whole log at the start of `bytes`, which may be untrusted and must outlive the reader.
 * SCRAP_ERROR_DATA if it is no log or is damaged, and SCRAP_ERROR_INCOMPATIBLE for a newer format. A log
 * of another behaviour version opens, as does one cut short after its head. On failure `*reader` is NULL.
 */
SCRAP_API scrap_result scrap_input_reader_create(scrap_sim *sim, const void *bytes, size_t size,
                                                 scrap_input_reader **reader);

/** Frees a reader. NULL is ignored. */
SCRAP_API void scrap_input_reader_destroy(scrap_input_reader *reader);

/** Fills an info that came from scrap_default_run_info(). Its pointers lead into the log's bytes. */
SCRAP_API scrap_result scrap_input_reader_get_info(const scrap_input_reader *reader, scrap_run_info *info);

/** The number of ticks in the log. */
SCRAP_API uint64_t scrap_input_reader_tick_count(const scrap_input_reader *reader);

/** False if the log has no end mark, as when its writer was killed. Its whole blocks still play. */
SCRAP_API bool scrap_input_reader_is_complete(const scrap_input_reader *reader);

/** The bytes that the log takes up, which is where the next one would start. */
SCRAP_API size_t scrap_input_reader_size(const scrap_input_reader *reader);

/** Copies out the next tick's inputs. False at the end, or (logged) if `capacity` bytes are too few. */
SCRAP_API bool scrap_input_reader_next(scrap_input_reader *reader, void *inputs, size_t capacity);

/**
 * Compares the state's hash after the tick just read with the log's, if that tick has one.
 * SCRAP_ERROR_DESYNC, with a sentence that names the tick (the first is 0), if they differ.
 */
SCRAP_API scrap_result scrap_input_reader_check(const scrap_input_reader *reader, uint64_t hash);

SCRAP_END_DECLS

#endif
