/* --record and --replay. A file holds one input log for each run, one after the other.
 * A log's set-up is the size of the blob in 32 bits, the blob, and what the game keeps of its content. */
#include "kit/run/runner.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_REPLAY_BYTES = 1 << 28,
    MAX_SETUP_BYTES = 1 << 20
};

static bool cannot_write(kit_runner *runner) {
    kit_warn("cannot write the input log %s: %s", runner->options.record, strerror(errno));
    return kit_fail(runner);
}

static bool cannot_replay(kit_runner *runner, const char *cause) {
    kit_warn("cannot replay %s: %s", runner->options.replay, cause);
    return kit_fail(runner);
}

static bool read_replay(kit_runner *runner) {
    kit_logs *logs = &runner->logs;
    FILE *file = fopen(runner->options.replay, "rb");
    const char *problem = file ? NULL : strerror(errno);
    for (size_t capacity = 1 << 16; !problem && !feof(file); capacity *= 2) {
        uint8_t *grown = capacity <= MAX_REPLAY_BYTES ? realloc(logs->replay, capacity) : NULL;
        if (!grown) {
            problem = "it does not fit in memory, or in the limit of 256 MiB";
            break;
        }
        logs->replay = grown;
        logs->replay_size += fread(grown + logs->replay_size, 1, capacity - logs->replay_size, file);
        problem = ferror(file) ? strerror(errno) : NULL;
    }
    if (file)
        fclose(file);
    return !problem || cannot_replay(runner, problem);
}

bool kit_logs_open(kit_runner *runner) {
    scrap_sim_def def = scrap_default_sim();
    if (scrap_sim_create(&def, &runner->logs.host) != SCRAP_OK) {
        kit_warn("out of memory");
        return kit_fail(runner);
    }
    if (runner->options.replay && !read_replay(runner))
        return false;
    /* This finds a bad path at once, but an older log there stays until a run begins. */
    if (runner->options.record) {
        FILE *file = fopen(runner->options.record, "ab");
        if (!file)
            return cannot_write(runner);
        fclose(file);
    }
    return true;
}

void kit_logs_close(kit_runner *runner) {
    kit_logs *logs = &runner->logs;
    if (logs->record && fclose(logs->record) != 0 && runner->status == 0)
        cannot_write(runner);
    scrap_input_reader_destroy(logs->reader);
    scrap_sim_destroy(logs->host);
    free(logs->replay);
    *logs = (kit_logs){0};
}

/* Flushed, so that a crash leaves the log that reproduces it. */
static bool write_to_file(void *file, const void *bytes, size_t size) {
    return fwrite(bytes, 1, size, file) == size && fflush(file) == 0;
}

/* Returns its size, or 0 if it cannot be written. */
static uint32_t write_setup(const kit_app *app, uint8_t *bytes) {
    scrap_bit_writer out = scrap_bit_writer_make(bytes, MAX_SETUP_BYTES);
    scrap_bits_write(&out, app->setup.blob_size, 32);
    scrap_bits_write_bytes(&out, app->setup.blob, app->setup.blob_size);
    if (app->game->write_content)
        app->game->write_content(app, &out);
    return (uint32_t)scrap_bits_written(&out);
}

bool kit_record_begin(kit_runner *runner) {
    kit_logs *logs = &runner->logs;
    const kit_setup *setup = &runner->app.setup;
    if (!runner->options.record)
        return true;
    if (!logs->record)
        logs->record = fopen(runner->options.record, "wb");
    scrap_run_info info = scrap_default_run_info();
    info.game = runner->rules->name;
    info.game_version = runner->rules->version;
    info.tick_rate = KIT_TICK_RATE;
    info.input_size = runner->rules->input_size;
    info.seats = setup->seats;
    info.seed = setup->seed;
    info.scene = setup->scene;
    uint8_t *bytes = malloc(MAX_SETUP_BYTES);
    info.setup = bytes;
    info.setup_size = bytes ? write_setup(&runner->app, bytes) : 0;
    if (bytes && info.setup_size == 0)
        errno = EOVERFLOW;
    bool begun =
        logs->record && info.setup_size > 0 &&
        scrap_input_writer_create(logs->host, &info, write_to_file, logs->record, &logs->writer) == SCRAP_OK;
    free(bytes);
    return begun || cannot_write(runner);
}

void kit_record_end(kit_runner *runner) {
    if (scrap_input_writer_finish(runner->logs.writer) == SCRAP_ERROR_IO)
        cannot_write(runner);
    scrap_input_writer_destroy(runner->logs.writer);
    runner->logs.writer = NULL;
}

bool kit_logs_note_tick(kit_runner *runner, const void *inputs) {
    kit_logs *logs = &runner->logs;
    if (!logs->writer && !logs->checks_hashes)
        return true;
    scrap_sim *sim = runner->rules->sim(runner->app.run);
    uint64_t hash = scrap_sim_hash(sim);
    if (logs->writer && scrap_input_writer_add(logs->writer, inputs, hash) != SCRAP_OK)
        return cannot_write(runner);
    if (!logs->checks_hashes || scrap_input_reader_check(logs->reader, hash) == SCRAP_OK)
        return true;
    kit_warn("%s: the replay differs from the log, first at tick %" PRIu64, runner->options.replay,
             scrap_sim_tick(sim) - 1);
    return kit_fail(runner);
}

static void give_notices(kit_runner *runner, const scrap_run_info *info) {
    const kit_options *options = &runner->options;
    if (!runner->logs.checks_hashes)
        kit_warn("%s has behaviour version %u and rules version %u, and this program has %u and %u: "
                 "it plays unchecked, and may turn out differently",
                 options->replay, info->behaviour_version, info->game_version, scrap_behaviour_version(),
                 runner->rules->version);
    if (!scrap_input_reader_is_complete(runner->logs.reader))
        kit_warn("%s is cut short: playing the %" PRIu64 " ticks that it has", options->replay,
                 scrap_input_reader_tick_count(runner->logs.reader));
    if (runner->logs.replay_at == 0 && ((options->has_seed && options->seed != info->seed) ||
                                        (options->scene && strcmp(options->scene, info->scene) != 0)))
        kit_warn("%s has its own seed and scene, which replace --seed and --scene", options->replay);
}

void kit_expect_content(const kit_app *app, scrap_bit_reader *in, uint64_t hash, const char *file) {
    if (scrap_bits_read_u64(in) != hash && !in->failed)
        kit_warn("%s has changed since %s was recorded, so the replay may turn out differently", file,
                 app->options->replay);
}

static bool begin_logged_run(kit_runner *runner, const scrap_run_info *info) {
    kit_app *app = &runner->app;
    scrap_bit_reader in = scrap_bit_reader_make(info->setup, info->setup_size);
    uint8_t blob[KIT_MAX_BLOB_SIZE];
    kit_setup setup = {info->seed, info->seats, scrap_bits_read(&in, 32), blob, info->scene, NULL};
    if (setup.blob_size > sizeof blob)
        return false;
    scrap_bits_read_bytes(&in, blob, setup.blob_size);
    /* The content must not change under a run. */
    kit_end_run(runner);
    /* A log from before a game had content to keep plays with the present one. */
    if (app->game->read_content && !scrap_bits_finished(&in) && !app->game->read_content(app, &in))
        return false;
    app->local_players = SDL_min(info->seats, KIT_MAX_SEATS);
    return !in.failed && kit_begin_run(app, &setup);
}

bool kit_replay_next_run(kit_runner *runner) {
    kit_logs *logs = &runner->logs;
    scrap_input_reader_destroy(logs->reader);
    if (scrap_input_reader_create(logs->host, logs->replay + logs->replay_at,
                                  logs->replay_size - logs->replay_at, &logs->reader) != SCRAP_OK) {
        const char *sentence = scrap_sim_last_error(logs->host), *after_function = strstr(sentence, ": ");
        return cannot_replay(runner, after_function ? after_function + 2 : sentence);
    }
    scrap_run_info info = scrap_default_run_info();
    scrap_input_reader_get_info(logs->reader, &info);
    if (strcmp(info.game, runner->rules->name) != 0) {
        kit_warn("cannot replay %s: it is a log of \"%s\", not of %s", runner->options.replay, info.game,
                 runner->rules->name);
        return kit_fail(runner);
    }
    if (info.input_size > runner->rules->input_size || info.tick_rate != KIT_TICK_RATE)
        return cannot_replay(runner, "its inputs are those of a newer version of the game");
    logs->logged_input_size = info.input_size;
    logs->checks_hashes =
        info.behaviour_version == scrap_behaviour_version() && info.game_version == runner->rules->version;
    give_notices(runner, &info);
    logs->replay_at += scrap_input_reader_size(logs->reader);
    return begin_logged_run(runner, &info) || cannot_replay(runner, "the game refuses its set-up");
}

bool kit_replay_next_inputs(kit_runner *runner, uint8_t *inputs) {
    kit_logs *logs = &runner->logs;
    uint8_t logged[KIT_MAX_SEATS * KIT_MAX_INPUT_SIZE];
    while (!scrap_input_reader_next(logs->reader, logged, sizeof logged))
        if (logs->replay_at == logs->replay_size || !kit_replay_next_run(runner))
            return false;
    /* Members that a game has since added to the end of its input stay zero. */
    for (uint32_t seat = 0; seat < runner->app.setup.seats; seat++)
        memcpy(inputs + seat * runner->rules->input_size, logged + seat * logs->logged_input_size,
               logs->logged_input_size);
    return true;
}
