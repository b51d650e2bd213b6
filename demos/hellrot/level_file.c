#include "level_file.h"

#include "rules/state.h"

#include <float.h>
#include <scrapcore/table_file.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BIT(column) (1u << (column))

typedef enum column {
    KIND,
    X,
    Y,
    Z,
    WIDTH,
    HEIGHT,
    DEPTH,
    TURN,
    MATERIAL,
    COLOUR,
    VALUE,
    TO_X,
    TO_Y,
    TO_Z,
    TEXT,
    COLUMN_COUNT
} column;

enum {
    AT = BIT(X) | BIT(Y) | BIT(Z),
    SIZED = AT | BIT(WIDTH) | BIT(HEIGHT) | BIT(DEPTH),
    TO = BIT(TO_X) | BIT(TO_Y) | BIT(TO_Z),
    SHAPE = SIZED | BIT(MATERIAL),
    /* Rows that are no pieces. */
    FORMAT_ROW = HELL_PIECE_KIND_COUNT,
    NOTE_ROW,
    ROW_KIND_COUNT,
    MAX_TEXT_BYTES = 240,
    MAX_FILE_BYTES = 1 << 20
};

static const char *const columns[COLUMN_COUNT] = {"kind",   "x",     "y",    "z",        "width",
                                                  "height", "depth", "turn", "material", "colour",
                                                  "value",  "to_x",  "to_y", "to_z",     "text"};
static const char *const materials[HELL_MATERIAL_COUNT] = {"stone", "plaster", "brick", "copper", "wood",
                                                           "run",   "brass",   "glaze", "glow"};
static const char *const skies[HELL_SKY_COUNT] = {"morning", "noon", "dusk"};
static const char *const decors[HELL_DECOR_COUNT] = {"lantern", "flag", "urn", "banner"};
static const char *const ways[HELL_WAY_COUNT] = {"walk", "jump",  "wall-run", "climb",
                                                 "hook", "grind", "ride",     "fight"};

static const struct row_kind {
    const char *name;
    uint32_t needs;    /* The columns that may not be empty. */
    float least, most; /* Of `value`, if it has one. */
    uint32_t limit;    /* Rows of it in a level, unless 0. */
} kinds[ROW_KIND_COUNT] = {
    [HELL_PIECE_BOX] = {"box", SHAPE, 0, 0, 0},
    [HELL_PIECE_RAMP] = {"ramp", SHAPE, 0, 0, 0},
    [HELL_PIECE_STAIRS] = {"stairs", SHAPE, 0, 0, 0},
    [HELL_PIECE_PILLAR] = {"pillar", SHAPE, 3, 32, 0},
    [HELL_PIECE_SPIKE] = {"spike", SHAPE, 3, 32, 0},
    [HELL_PIECE_LIFT] = {"lift", SHAPE | TO | BIT(VALUE), 1, 600, HELL_MAX_LIFTS},
    [HELL_PIECE_TRIM] = {"trim", SHAPE, 0, 0, 0},
    [HELL_PIECE_BARRIER] = {"barrier", SIZED, 0, 0, 0},
    [HELL_PIECE_TITLE] = {"title", BIT(TEXT), 0, 0, 1},
    [HELL_PIECE_SKY] = {"sky", BIT(TEXT), 0, 0, 1},
    [HELL_PIECE_DECOR] = {"decor", AT | BIT(HEIGHT) | BIT(TEXT), 0, 0, 0},
    [HELL_PIECE_SIGN] = {"sign", AT | BIT(WIDTH) | BIT(TEXT), 0, 0, 0},
    [HELL_PIECE_START] = {"start", AT, 0, 0, 1},
    [HELL_PIECE_SCENE] = {"scene", AT | BIT(TEXT), 0, 0, 0},
    [HELL_PIECE_CHECKPOINT] = {"checkpoint", SIZED, 0, 0, 0},
    [HELL_PIECE_PIT] = {"pit", BIT(Y), 0, 0, 1},
    [HELL_PIECE_EXIT] = {"exit", SIZED, 0, 0, 1},
    [HELL_PIECE_RAIL] = {"rail", AT | BIT(VALUE), 1, HELL_MAX_RAILS, 0},
    [HELL_PIECE_HEALTH] = {"health", AT, 0, 0, HELL_MAX_PICKUPS},
    [HELL_PIECE_BLOATER] = {"bloater", AT, 0, 0, HELL_MAX_ENEMIES / 2},
    [HELL_PIECE_CRYSTAL] = {"crystal", AT, 0, 0, HELL_MAX_ENEMIES / 4},
    [HELL_PIECE_SCANNER] = {"scanner", AT, 0, 0, HELL_MAX_ENEMIES / 4},
    [HELL_PIECE_NEST] = {"nest", AT, 0, 0, 0},
    [HELL_PIECE_PERCH] = {"perch", AT, 0, 0, 0},
    [HELL_PIECE_ROUTE] = {"route", AT | BIT(TEXT), 0, 100, 0},
    [FORMAT_ROW] = {"format", BIT(VALUE), 0, 1e6f, 1},
    [NOTE_ROW] = {"note", 0, 0, 0, 0},
};

typedef struct reader {
    scrap_table *table;
    uint32_t row;
    uint32_t seen[ROW_KIND_COUNT];
    float pit, lowest_spawn;
    uint32_t lowest_spawn_row;
    struct {
        uint32_t points, last_row;
        scrap_vec3 last;
    } rails[HELL_MAX_RAILS];
} reader;

static const char *cell(const reader *in, column which) {
    return scrap_table_text(in->table, in->row, which);
}

static void complain(const reader *in, column which, const char *cause) {
    scrap_table_report(in->table, in->row, which, cause);
}

static float read_number(const reader *in, column which, float least, float most) {
    float value = 0;
    if (*cell(in, which))
        scrap_table_float(in->table, in->row, which, least, most, &value);
    return value;
}

static scrap_vec3 read_vector(const reader *in, column first) {
    float parts[3];
    for (uint32_t i = 0; i < 3; i++)
        parts[i] = read_number(in, first + i, -1000, 1000);
    return scrap_v3(parts[0], parts[1], parts[2]);
}

static uint32_t read_choice(const reader *in, column which, const char *const *names, uint32_t count) {
    uint32_t index = 0;
    if (*cell(in, which))
        scrap_table_choice(in->table, in->row, which, names, count, &index);
    return index;
}

static uint32_t read_colour(const reader *in) {
    const char *text = cell(in, COLOUR);
    if (text[0] == '#' && strlen(text) == 7 && strspn(text + 1, "0123456789abcdefABCDEF") == 6)
        return (uint32_t)strtoul(text + 1, NULL, 16);
    if (*text)
        complain(in, COLOUR, "write it as # and six hex digits, such as #FFA040");
    return 0xFFFFFF;
}

static scrap_vec3 read_size(const reader *in, uint32_t kind) {
    float width = read_number(in, WIDTH, 0.01f, 1000);
    float height = read_number(in, HEIGHT, kind == HELL_PIECE_SPIKE ? -1000 : 0.01f,
                               kind == HELL_PIECE_STAIRS ? 12 : 1000);
    return scrap_v3(width, height, read_number(in, DEPTH, 0.01f, 1000));
}

static uint32_t read_variant(const reader *in, uint32_t kind) {
    if (kind == HELL_PIECE_SCENE)
        return HELL_LEVEL_COUNT + read_choice(in, TEXT, hell_scene_names + HELL_LEVEL_COUNT,
                                              HELL_SCENE_COUNT - HELL_LEVEL_COUNT);
    if (kind == HELL_PIECE_SKY)
        return read_choice(in, TEXT, skies, SCRAP_COUNT_OF(skies));
    if (kind == HELL_PIECE_DECOR)
        return read_choice(in, TEXT, decors, SCRAP_COUNT_OF(decors));
    return kind == HELL_PIECE_ROUTE ? read_choice(in, TEXT, ways, SCRAP_COUNT_OF(ways)) : 0;
}

static void check_row(reader *in, uint32_t kind) {
    char cause[80];
    (void)snprintf(cause, sizeof cause, "every %s needs it", kinds[kind].name);
    for (uint32_t which = 0; which < COLUMN_COUNT; which++)
        if ((kinds[kind].needs & BIT(which)) && !*cell(in, which))
            complain(in, which, cause);
    (void)snprintf(cause, sizeof cause, "a level has at most %u of these", (unsigned)kinds[kind].limit);
    if (in->seen[kind]++ == kinds[kind].limit && kinds[kind].limit > 0)
        complain(in, KIND, cause);
    if (kinds[kind].most == 0 && *cell(in, VALUE))
        complain(in, VALUE, "this kind takes none");
    if (strlen(cell(in, TEXT)) > MAX_TEXT_BYTES)
        complain(in, TEXT, "it is longer than 240 bytes");
}

static void check_rail_point(reader *in, const hell_piece *point) {
    uint32_t number = (uint32_t)point->value;
    if (number == 0)
        return;
    if ((float)number != point->value)
        complain(in, VALUE, "a rail's number is a whole one");
    else if (in->rails[number - 1].points > 0 &&
             scrap_vec3_distance(in->rails[number - 1].last, point->at) < 0.1f)
        complain(in, KIND, "it is within 0.1 m of the rail's point before it");
    else if (in->rails[number - 1].points++ == HELL_MAX_RAIL_POINTS)
        complain(in, KIND, "a rail has at most 64 points");
    in->rails[number - 1].last = point->at;
    in->rails[number - 1].last_row = in->row;
}

/* False for a row that is no piece. The piece's text is still the table's. */
static bool read_row(reader *in, hell_piece *piece) {
    const char *names[ROW_KIND_COUNT];
    for (uint32_t i = 0; i < ROW_KIND_COUNT; i++)
        names[i] = kinds[i].name;
    uint32_t kind;
    if (scrap_table_choice(in->table, in->row, KIND, names, ROW_KIND_COUNT, &kind) || kind == NOTE_ROW)
        return false;
    check_row(in, kind);
    *piece = (hell_piece){.kind = kind, .text = cell(in, TEXT)};
    piece->at = read_vector(in, X);
    piece->size = read_size(in, kind);
    piece->turn = read_number(in, TURN, -360, 360);
    piece->material = read_choice(in, MATERIAL, materials, SCRAP_COUNT_OF(materials));
    piece->colour = read_colour(in);
    piece->value = kinds[kind].most > 0 ? read_number(in, VALUE, kinds[kind].least, kinds[kind].most) : 0;
    piece->to = read_vector(in, TO_X);
    piece->variant = read_variant(in, kind);
    if (kind == HELL_PIECE_RAIL)
        check_rail_point(in, piece);
    if (kind == HELL_PIECE_PIT)
        in->pit = piece->at.y;
    if (kind >= HELL_PIECE_START && kind <= HELL_PIECE_CHECKPOINT && piece->at.y < in->lowest_spawn) {
        in->lowest_spawn = piece->at.y;
        in->lowest_spawn_row = in->row;
    }
    if (kind == FORMAT_ROW && *cell(in, VALUE) && piece->value != HELL_LEVEL_FORMAT)
        complain(in, VALUE, "this game reads levels of format 1");
    return kind != FORMAT_ROW;
}

static bool refuse(const scrap_file_def *file, const char *cause) {
    scrap_file_report(file, cause);
    return false;
}

static bool is_whole(reader *in, const scrap_file_def *file, const hell_level *level) {
    for (uint32_t i = 0; i < HELL_MAX_RAILS; i++)
        if (in->rails[i].points == 1)
            scrap_table_report(in->table, in->rails[i].last_row, KIND, "a rail needs two points or more");
    if (scrap_table_problem_count(in->table) == 0 && in->seen[HELL_PIECE_PIT] && in->lowest_spawn <= in->pit)
        scrap_table_report(in->table, in->lowest_spawn_row, Y, "the player must start above the pit");
    if (scrap_table_problem_count(in->table) > 0)
        return false;
    if (!in->seen[FORMAT_ROW])
        return refuse(file, "it has no row of the kind format, with the value 1.");
    if (!in->seen[HELL_PIECE_START] || !in->seen[HELL_PIECE_PIT] || !in->seen[HELL_PIECE_TITLE])
        return refuse(file, "it needs a row of each of the kinds title, start and pit.");
    if (level->count > HELL_MAX_PIECES)
        return refuse(file, "it has more than 2048 pieces.");

    return true;
}

/* The pieces and their texts share one allocation. */
static scrap_result read_level(scrap_table *table, const scrap_file_def *file, hell_level *level) {
    uint32_t rows = scrap_table_row_count(table);
    size_t bytes = 1 + rows * sizeof(hell_piece);
    for (uint32_t row = 0; row < rows; row++)
        bytes += strlen(scrap_table_text(table, row, TEXT)) + 1;
    hell_piece *pieces = malloc(bytes);
    if (!pieces)
        return SCRAP_ERROR_MEMORY;
    char *texts = (char *)(pieces + rows);
    *level = (hell_level){pieces, 0, pieces};
    reader in = {.table = table, .lowest_spawn = FLT_MAX};
    for (; in.row < rows; in.row++) {
        hell_piece *piece = &pieces[level->count];
        if (!read_row(&in, piece))
            continue;
        size_t size = strlen(piece->text) + 1;
        piece->text = memcpy(texts, piece->text, size);
        texts += size;
        level->count++;
    }
    return is_whole(&in, file, level) ? SCRAP_OK : SCRAP_ERROR_DATA;
}

scrap_result hell_level_load(const scrap_file_def *file, hell_level *level) {
    scrap_file_def limited = *file;
    scrap_table *table;
    limited.max_bytes = MAX_FILE_BYTES;
    *level = (hell_level){0};
    scrap_result result = scrap_table_load(&limited, columns, COLUMN_COUNT, COLUMN_COUNT, &table);
    if (result == SCRAP_OK)
        result = read_level(table, file, level);
    scrap_table_destroy(table);
    if (result != SCRAP_OK)
        hell_level_free(level);
    return result;
}

void hell_level_free(hell_level *level) {
    free(level->memory);
    *level = (hell_level){0};
}

uint32_t hell_content_load(const char *folder, scrap_log_fn log, void *log_user, hell_content *content) {
    uint32_t replaced = 0;
    for (uint32_t i = 0; i < HELL_LEVEL_COUNT; i++) {
        char path[4200];
        (void)snprintf(path, sizeof path, "%s/%s.csv", folder, hell_scene_names[i]);
        scrap_file_def file = scrap_default_file(path);
        file.log = log;
        file.log_user = log_user;
        if (hell_level_load(&file, &content->levels[i]) != SCRAP_OK) {
            content->levels[i] = hell_built_in_content.levels[i];
            replaced++;
        }
    }
    return replaced;
}

void hell_content_free(hell_content *content) {
    for (uint32_t i = 0; i < HELL_LEVEL_COUNT; i++)
        hell_level_free(&content->levels[i]);
}
