/* docs/input-logs.md gives the format. */
#include <scrapcore/input_log.h>

#include "base/system.h"

enum {
    FORMAT_VERSION = 1,
    PREFIX_SIZE = 12,    /* The magic and the format version. */
    BLOCK_HEAD_SIZE = 9, /* Kind, length, and a check of those, so that damage never looks like a cut. */
    CHECK_SIZE = 4,
    FIXED_INFO_SIZE = 32,
    BLOCK_TICKS = 60,
    GROUP = 8, /* Input bytes that share one mask of changes. */
    MAX_SEATS = 256,
    MAX_INPUT_SIZE = 256,
    MAX_TEXT = 255,
    MAX_SETUP = 1 << 20,
    MAX_TICK_RATE = 10000,
    TICK_CHANGED = 1 << 0,
    TICK_HASHED = 1 << 1
};

static const char magic[8] = {'S', 'C', 'R', 'A', 'P', 'L', 'O', 'G'};

static uint8_t *put(uint8_t *at, uint64_t value, int bytes) {
    for (int i = 0; i < bytes; i++)
        *at++ = (uint8_t)(value >> 8 * i);
    return at;
}

static uint64_t get(const uint8_t *at, int bytes) {
    uint64_t value = 0;
    for (int i = 0; i < bytes; i++)
        value |= (uint64_t)at[i] << 8 * i;
    return value;
}

/* CRC-32. Each goes on from the one before, so blocks cannot be lost or swapped. */
static uint32_t chained_check(uint32_t before, const uint8_t *bytes, size_t size) {
    uint32_t crc = ~before;
    for (size_t i = 0; i < size; i++) {
        crc ^= bytes[i];
        for (int bit = 0; bit < 8; bit++)
            crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320u : 0);
    }
    return ~crc;
}

static scrap_run_info default_info(void) {
    return (scrap_run_info){.behaviour_version = scrap_behaviour_version(),
                            .tick_rate = 60,
                            .seats = 1,
                            .input_size = 1,
                            .game = "",
                            .scene = "",
                            .release = scrap_version()};
}

void scrap_run_info_init(scrap_run_info *info, size_t size) {
    scrap_run_info defaults = default_info();
    sc_def_init(info, size, &defaults, sizeof defaults);
}

static const char *problem_with(const scrap_run_info *info) {
    if (info->tick_rate < 1 || info->tick_rate > MAX_TICK_RATE)
        return "tick_rate must be 1 to 10000";
    if (info->seats < 1 || info->seats > MAX_SEATS)
        return "seats must be 1 to 256";
    if (info->input_size < 1 || info->input_size > MAX_INPUT_SIZE)
        return "input_size must be 1 to 256";
    if (info->setup_size > MAX_SETUP || (info->setup_size > 0 && !info->setup))
        return "setup must hold setup_size bytes, at most 2^20";
    const char *texts[] = {info->game, info->scene, info->release};
    for (size_t i = 0; i < SC_COUNT_OF(texts); i++)
        if (!texts[i] || strlen(texts[i]) > MAX_TEXT)
            return "game, scene and release must be texts of up to 255 bytes";
    return NULL;
}

struct scrap_input_writer {
    scrap_sim *sim;
    scrap_write_fn write;
    void *user;
    uint8_t *previous; /* The last tick's inputs. */
    uint8_t *block, *at;
    uint32_t tick_size, block_ticks, check;
    bool closed;
};

static scrap_result emit(scrap_input_writer *writer, const uint8_t *bytes, size_t size) {
    if (writer->write(writer->user, bytes, size))
        return SCRAP_OK;
    writer->closed = true;
    return SC_FAIL(writer->sim, SCRAP_ERROR_IO, "the input log could not be written.");
}

static scrap_result emit_block(scrap_input_writer *writer, char kind) {
    uint8_t *block = writer->block;
    put(put(block, (uint8_t)kind, 1), (uint64_t)(writer->at - block - BLOCK_HEAD_SIZE), 4);
    writer->check = chained_check(writer->check, block, 5);
    put(block + 5, writer->check, CHECK_SIZE);
    writer->check =
        chained_check(writer->check, block + BLOCK_HEAD_SIZE, (size_t)(writer->at - block - BLOCK_HEAD_SIZE));
    size_t size = (size_t)(put(writer->at, writer->check, CHECK_SIZE) - block);
    writer->at = block + BLOCK_HEAD_SIZE;
    writer->block_ticks = 0;
    return emit(writer, block, size);
}

static scrap_result emit_head(scrap_input_writer *writer, const scrap_run_info *info) {
    uint8_t prefix[PREFIX_SIZE];
    memcpy(prefix, magic, sizeof magic);
    put(prefix + sizeof magic, FORMAT_VERSION, 4);
    SC_TRY(emit(writer, prefix, sizeof prefix));

    const uint32_t numbers[] = {info->behaviour_version, info->game_version, info->tick_rate, info->seats,
                                info->input_size,        info->setup_size};
    for (size_t i = 0; i < SC_COUNT_OF(numbers); i++)
        writer->at = put(writer->at, numbers[i], 4);
    writer->at = put(writer->at, info->seed, 8);
    const char *texts[] = {info->game, info->scene, info->release};
    for (size_t i = 0; i < SC_COUNT_OF(texts); i++) {
        size_t size = strlen(texts[i]) + 1;
        memcpy(writer->at, texts[i], size);
        writer->at += size;
    }
    if (info->setup_size > 0)
        memcpy(writer->at, info->setup, info->setup_size);
    writer->at += info->setup_size;
    return emit_block(writer, 'H');
}

scrap_result scrap_input_writer_create(scrap_sim *sim, const scrap_run_info *info, scrap_write_fn write,
                                       void *user, scrap_input_writer **writer) {
    if (writer)
        *writer = NULL;
    SC_REQUIRE(sim, sim && write && writer, "sim, write and writer must not be NULL.");
    scrap_run_info run = default_info();
    SC_TRY(SC_DEF_READ(sim, info, &run));
    const char *problem = problem_with(&run);
    SC_REQUIRE(sim, !problem, "%s.", problem);

    uint32_t tick_size = run.seats * run.input_size;
    uint32_t payload = sc_max_u32(FIXED_INFO_SIZE + 3 * (MAX_TEXT + 1) + run.setup_size,
                                  BLOCK_TICKS * (1 + tick_size / GROUP + 1 + tick_size + 4));
    scrap_input_writer *made =
        sc_alloc(sim, sizeof *made + tick_size + BLOCK_HEAD_SIZE + payload + CHECK_SIZE);
    if (!made)
        return SCRAP_ERROR_MEMORY;
    *made = (scrap_input_writer){.sim = sim, .write = write, .user = user, .tick_size = tick_size};
    made->previous = (uint8_t *)(made + 1);
    made->block = made->previous + tick_size;
    made->at = made->block + BLOCK_HEAD_SIZE;
    scrap_result result = emit_head(made, &run);
    if (result == SCRAP_OK)
        *writer = made;
    else
        sc_free(sim, made);
    return result;
}

void scrap_input_writer_destroy(scrap_input_writer *writer) {
    if (writer)
        sc_free(writer->sim, writer);
}

static void put_changes(scrap_input_writer *writer, const uint8_t *inputs) {
    for (uint32_t group = 0; group < writer->tick_size; group += GROUP) {
        uint8_t *mask = writer->at++;
        *mask = 0;
        for (uint32_t i = group; i < sc_min_u32(group + GROUP, writer->tick_size); i++) {
            if (inputs[i] == writer->previous[i])
                continue;
            *mask |= (uint8_t)(1u << (i - group));
            *writer->at++ = writer->previous[i] = inputs[i];
        }
    }
}

scrap_result scrap_input_writer_add(scrap_input_writer *writer, const void *inputs, uint64_t hash) {
    if (!writer)
        return SCRAP_ERROR_ARGUMENT;
    SC_REQUIRE(writer->sim, inputs, "inputs is NULL.");
    if (writer->closed)
        return SC_FAIL(writer->sim, SCRAP_ERROR_STATE, "the log is finished, or a write has failed.");
    bool changed = memcmp(inputs, writer->previous, writer->tick_size) != 0;
    *writer->at++ = (uint8_t)((changed ? TICK_CHANGED : 0) | (hash ? TICK_HASHED : 0));
    if (changed)
        put_changes(writer, inputs);
    if (hash)
        writer->at = put(writer->at, hash, 4);
    return ++writer->block_ticks == BLOCK_TICKS ? emit_block(writer, 'T') : SCRAP_OK;
}

scrap_result scrap_input_writer_finish(scrap_input_writer *writer) {
    if (!writer)
        return SCRAP_ERROR_ARGUMENT;
    if (writer->closed)
        return SC_FAIL(writer->sim, SCRAP_ERROR_STATE, "the log is finished, or a write has failed.");
    writer->closed = true;
    if (writer->block_ticks > 0)
        SC_TRY(emit_block(writer, 'T'));
    return emit_block(writer, 'E');
}

typedef struct cursor {
    const uint8_t *at, *end; /* The unread part of a block's payload. */
} cursor;

struct scrap_input_reader {
    scrap_sim *sim;
    scrap_run_info info;
    cursor block;
    uint8_t *inputs;
    size_t size;
    uint64_t ticks, ticks_read;
    uint32_t tick_size, hash;
    bool hashed, complete;
};

/* False if the tick is malformed. */
static bool take_tick(scrap_input_reader *reader, cursor *from) {
    uint8_t flags = *from->at++;
    for (uint32_t group = 0; flags & TICK_CHANGED && group < reader->tick_size; group += GROUP) {
        if (from->at == from->end)
            return false;
        uint32_t i = group;
        for (uint32_t mask = *from->at++; mask; mask >>= 1, i++) {
            if (!(mask & 1))
                continue;
            if (i >= reader->tick_size || from->at == from->end)
                return false;
            reader->inputs[i] = *from->at++;
        }
    }
    reader->hashed = flags & TICK_HASHED;
    if (reader->hashed) {
        if (from->end - from->at < 4)
            return false;
        reader->hash = (uint32_t)get(from->at, 4);
        from->at += 4;
    }
    return flags <= (TICK_CHANGED | TICK_HASHED);
}

static bool take_info(cursor from, scrap_run_info *info) {
    if (from.end - from.at < FIXED_INFO_SIZE)
        return false;
    uint32_t *numbers[] = {&info->behaviour_version, &info->game_version, &info->tick_rate, &info->seats,
                           &info->input_size,        &info->setup_size};
    for (size_t i = 0; i < SC_COUNT_OF(numbers); i++)
        *numbers[i] = (uint32_t)get(from.at + 4 * i, 4);
    info->seed = get(from.at + 4 * SC_COUNT_OF(numbers), 8);
    from.at += FIXED_INFO_SIZE;
    const char **texts[] = {&info->game, &info->scene, &info->release};
    for (size_t i = 0; i < SC_COUNT_OF(texts); i++) {
        const uint8_t *zero = memchr(from.at, 0, (size_t)(from.end - from.at));
        if (!zero)
            return false;
        *texts[i] = (const char *)from.at;
        from.at = zero + 1;
    }
    info->setup = info->setup_size > 0 ? from.at : NULL;
    return (size_t)(from.end - from.at) == info->setup_size && !problem_with(info);
}

enum {
    CUT_SHORT = -1,
    DAMAGED = -2
};

/* Moves `rest` past a block and returns its kind, or one of the two above. */
static int take_block(cursor *rest, uint32_t *check, cursor *payload) {
    const uint8_t *block = rest->at;
    size_t left = (size_t)(rest->end - block);
    if (left < BLOCK_HEAD_SIZE)
        return CUT_SHORT;
    *check = chained_check(*check, block, 5);
    if (*check != get(block + 5, CHECK_SIZE))
        return DAMAGED;
    uint64_t length = get(block + 1, 4);
    if (length + CHECK_SIZE > left - BLOCK_HEAD_SIZE)
        return CUT_SHORT;
    *payload = (cursor){block + BLOCK_HEAD_SIZE, block + BLOCK_HEAD_SIZE + length};
    *check = chained_check(*check, payload->at, (size_t)length);
    rest->at = payload->end + CHECK_SIZE;
    return *check == get(payload->end, CHECK_SIZE) ? block[0] : DAMAGED;
}

/* Reads every tick once, so that playing cannot fail half way. */
static bool survey(scrap_input_reader *reader, cursor *rest, uint32_t check) {
    cursor payload = {0};
    int kind;
    while ((kind = take_block(rest, &check, &payload)) == 'T')
        for (; payload.at < payload.end; reader->ticks++)
            if (!take_tick(reader, &payload))
                return false;
    memset(reader->inputs, 0, reader->tick_size);
    reader->hashed = false;
    reader->complete = kind == 'E';
    return kind == 'E' || kind == CUT_SHORT;
}

scrap_result scrap_input_reader_create(scrap_sim *sim, const void *bytes, size_t size,
                                       scrap_input_reader **reader) {
    if (reader)
        *reader = NULL;
    SC_REQUIRE(sim, sim && bytes && reader, "sim, bytes and reader must not be NULL.");
    const uint8_t *start = bytes;
    if (size < PREFIX_SIZE || memcmp(start, magic, sizeof magic) != 0)
        return SC_FAIL(sim, SCRAP_ERROR_DATA, "this is not an input log.");
    uint32_t format = (uint32_t)get(start + sizeof magic, 4);
    if (format != FORMAT_VERSION)
        return SC_FAIL(sim, SCRAP_ERROR_INCOMPATIBLE, "the log has format %u; this release reads format %d.",
                       format, FORMAT_VERSION);

    cursor rest = {start + PREFIX_SIZE, start + size}, head = {0};
    uint32_t check = 0;
    scrap_run_info info = default_info();
    if (take_block(&rest, &check, &head) != 'H' || !take_info(head, &info))
        return SC_FAIL(sim, SCRAP_ERROR_DATA, "the log's head is damaged or cut short.");
    uint32_t tick_size = info.seats * info.input_size;
    scrap_input_reader *made = sc_alloc(sim, sizeof *made + tick_size);
    if (!made)
        return SCRAP_ERROR_MEMORY;
    *made = (scrap_input_reader){.sim = sim,
                                 .info = info,
                                 .block = {head.end, head.end},
                                 .inputs = (uint8_t *)(made + 1),
                                 .tick_size = tick_size};
    if (!survey(made, &rest, check)) {
        unsigned long long sound = made->ticks;
        sc_free(sim, made);
        return SC_FAIL(sim, SCRAP_ERROR_DATA, "the log is damaged, from tick %llu on.", sound);
    }
    made->size = made->complete ? (size_t)(rest.at - start) : size;
    *reader = made;
    return SCRAP_OK;
}

void scrap_input_reader_destroy(scrap_input_reader *reader) {
    if (reader)
        sc_free(reader->sim, reader);
}

scrap_result scrap_input_reader_get_info(const scrap_input_reader *reader, scrap_run_info *info) {
    if (!reader)
        return SCRAP_ERROR_ARGUMENT;
    scrap_run_info callers = default_info();
    SC_TRY(SC_DEF_READ(reader->sim, info, &callers));
    sc_def_init(info, info->size, &reader->info, sizeof reader->info);
    return SCRAP_OK;
}

uint64_t scrap_input_reader_tick_count(const scrap_input_reader *reader) {
    return reader ? reader->ticks : 0;
}

bool scrap_input_reader_is_complete(const scrap_input_reader *reader) {
    return reader && reader->complete;
}

size_t scrap_input_reader_size(const scrap_input_reader *reader) {
    return reader ? reader->size : 0;
}

bool scrap_input_reader_next(scrap_input_reader *reader, void *inputs, size_t capacity) {
    if (!reader || reader->ticks_read == reader->ticks)
        return false;
    if (!inputs || capacity < reader->tick_size) {
        sc_log(reader->sim, SCRAP_ERROR_TOO_SMALL, __func__, "inputs must have room for %u bytes.",
               reader->tick_size);
        return false;
    }
    while (reader->block.at == reader->block.end) {
        const uint8_t *next = reader->block.end + CHECK_SIZE;
        reader->block = (cursor){next + BLOCK_HEAD_SIZE, next + BLOCK_HEAD_SIZE + get(next + 1, 4)};
    }
    take_tick(reader, &reader->block);
    reader->ticks_read++;
    memcpy(inputs, reader->inputs, reader->tick_size);
    return true;
}

scrap_result scrap_input_reader_check(const scrap_input_reader *reader, uint64_t hash) {
    if (!reader)
        return SCRAP_ERROR_ARGUMENT;
    if (reader->hashed && reader->hash != (uint32_t)hash)
        return SC_FAIL(reader->sim, SCRAP_ERROR_DESYNC, "tick %llu differs from the log.",
                       (unsigned long long)(reader->ticks_read - 1));
    return SCRAP_OK;
}
