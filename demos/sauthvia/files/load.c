#include "reading.h"

#include <scrapcore/formation.h>
#include <scrapcore/waves.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    NAME,
    MOVES,
    HEALTH,
    POINTS,
    SPEED,
    RADIUS,
    SHOT,
    RELOAD,
    AIMED_SHOT,
    AIMED_RELOAD,
    ENTRANCES,
    CHARGES,
    SPRITE
};
enum {
    WAVE,
    ENEMY,
    COUNT,
    DELAY,
    LAYOUT,
    CHARGERS,
    X,
    Y,
    TOWER
};

const char *const sauth_spline_columns[SAUTH_SPLINE_COLUMNS] = {"spline", "points"};
static const char *const enemy_columns[] = {"enemy",     "moves",   "health", "points",     "speed",
                                            "radius",    "shot",    "reload", "aimed_shot", "aimed_reload",
                                            "entrances", "charges", "sprite"};
static const char *const wave_columns[] = {"wave",     "enemy", "count", "delay", "layout",
                                           "chargers", "x",     "y",     "tower"};

/* One row of one file. Each mistake is reported to the table, and reading goes on. */
typedef struct row {
    scrap_table *table;
    uint32_t index;
    sauth_content *content;
} row;

scrap_file_def sauth_find_file(const sauth_source *source, const char *name, char *path) {
    struct stat found;
    if (source->own_folder)
        snprintf(path, SAUTH_PATH_SIZE, "%s/%s", source->own_folder, name);
    if (!source->own_folder || stat(path, &found) != 0)
        snprintf(path, SAUTH_PATH_SIZE, "%s/%s", source->folder, name);
    scrap_file_def file = scrap_default_file(path);
    file.max_bytes = SAUTH_MAX_FILE_SIZE;
    file.log = source->log;
    file.log_user = source->user;
    return file;
}

bool sauth_refuse(const scrap_file_def *file, const char *cause) {
    scrap_file_report(file, cause);
    return false;
}

static int next_letter(const char **text) {
    *text += strspn(*text, " _-");
    int letter = (unsigned char)**text;
    *text += letter != 0;
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool sauth_same_name(const char *a, const char *b) {
    for (int letter; (letter = next_letter(&a)) == next_letter(&b);)
        if (letter == 0)
            return true;
    return false;
}

static const char *text_of(row at, uint32_t column) {
    return scrap_table_text(at.table, at.index, column);
}

static void report(row at, uint32_t column, const char *cause) {
    scrap_table_report(at.table, at.index, column, cause);
}

static uint32_t whole(row at, uint32_t column, uint32_t min, uint32_t max) {
    int64_t value = min;
    scrap_table_int(at.table, at.index, column, min, max, &value);
    return (uint32_t)value;
}

static float number(row at, uint32_t column, float min, float max) {
    float value = min;
    scrap_table_float(at.table, at.index, column, min, max, &value);
    return value;
}

static float optional(row at, uint32_t column, float min, float max, float otherwise) {
    return *text_of(at, column) ? number(at, column, min, max) : otherwise;
}

/* An empty cell is the first. */
static uint32_t choice(row at, uint32_t column, const char *const *names, uint32_t count) {
    uint32_t value = 0;
    if (*text_of(at, column))
        scrap_table_choice(at.table, at.index, column, names, count, &value);
    return value;
}

/* In lower case and with '_' for spaces, since a sprite's file is named by it. */
static void read_name(row at, uint32_t column, char *name) {
    const char *text = text_of(at, column);
    size_t length = strlen(text);
    if (length == 0 || length >= SAUTH_NAME_SIZE ||
        strspn(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_- ") < length) {
        report(at, column, "a name is 1 to 31 letters from a to z, digits, spaces, '_' or '-'");
        return;
    }
    for (size_t i = 0; i < length; i++)
        name[i] = (char)(text[i] == ' '                     ? '_'
                         : text[i] >= 'A' && text[i] <= 'Z' ? text[i] - 'A' + 'a'
                                                            : text[i]);
}

/* Each gives the count if there is none. */
static uint32_t find_spline(const sauth_content *content, const char *name) {
    uint32_t i = 0;
    while (i < content->spline_count && !sauth_same_name(content->splines[i].name, name))
        i++;
    return i;
}

static uint32_t find_kind(const sauth_content *content, const char *name) {
    uint32_t i = 0;
    while (i < content->kind_count && !sauth_same_name(content->kinds[i].name, name))
        i++;
    return i;
}

static void read_spline(row at) {
    sauth_spline *spline = &at.content->splines[at.content->spline_count];
    read_name(at, SAUTH_SPLINE_NAME, spline->name);
    if (*spline->name && find_spline(at.content, spline->name) < at.content->spline_count)
        report(at, SAUTH_SPLINE_NAME, "an earlier row has that name");
    const char *mistake = sauth_parse_points(text_of(at, SAUTH_SPLINE_POINTS), spline);
    if (mistake)
        report(at, SAUTH_SPLINE_POINTS, mistake);
    at.content->spline_count++;
}

static sauth_paths read_paths(row at, uint32_t column) {
    static const char separators[] = " \t\n,;";
    sauth_paths paths = {0};
    for (const char *text = text_of(at, column); *(text += strspn(text, separators));) {
        char name[2 * SAUTH_NAME_SIZE], cause[4 * SAUTH_NAME_SIZE];
        size_t length = strcspn(text, separators);
        snprintf(name, sizeof name, "%.*s", (int)length, text);
        text += length;
        if (paths.count == SAUTH_MAX_PATHS) {
            report(at, column, "it may name at most 8 splines");
            break;
        }
        paths.splines[paths.count] = find_spline(at.content, name);
        if (paths.splines[paths.count++] == at.content->spline_count) {
            snprintf(cause, sizeof cause, "splines.csv has no spline named \"%s\"", name);
            report(at, column, cause);
        }
    }
    return paths;
}

/* The column of the reload follows that of the shot. */
static sauth_weapon read_weapon(row at, uint32_t column) {
    static const char *const shots[SAUTH_SHOT_FIREBALL] = {"none", "spell", "ice", "dart", "arrow", "bolt"};
    uint32_t shot = choice(at, column, shots, SCRAP_COUNT_OF(shots));
    return (sauth_weapon){shot, shot == SAUTH_SHOT_NONE ? 0 : number(at, column + 1, 0.1f, 60)};
}

static void read_kind(row at) {
    static const char *const moves[] = {"walks", "flies"};
    sauth_kind *kind = &at.content->kinds[at.content->kind_count];
    read_name(at, NAME, kind->name);
    if (*kind->name && find_kind(at.content, kind->name) < at.content->kind_count)
        report(at, NAME, "an earlier row has that name");
    if (*text_of(at, SPRITE))
        read_name(at, SPRITE, kind->sprite);
    else
        memcpy(kind->sprite, kind->name, sizeof kind->sprite);
    scrap_table_choice(at.table, at.index, MOVES, moves, SCRAP_COUNT_OF(moves), &kind->flies);
    kind->health = whole(at, HEALTH, 1, 999);
    kind->points = whole(at, POINTS, 0, 1000000);
    kind->speed = number(at, SPEED, kind->flies ? 1 : 0, 30);
    kind->radius = number(at, RADIUS, 0.1f, 1.5f);
    kind->ahead = read_weapon(at, SHOT);
    kind->aimed = read_weapon(at, AIMED_SHOT);
    kind->entrances = read_paths(at, ENTRANCES);
    kind->charges = read_paths(at, CHARGES);
    if (kind->flies && kind->entrances.count == 0)
        report(at, ENTRANCES, "an enemy that flies needs at least one");
    at.content->kind_count++;
}

/* After the others of its wave, so that the rows may come in any order. */
static void insert_group(row at, sauth_group group) {
    sauth_content *content = at.content;
    uint32_t place = content->group_count++, groups = 1, formations = content->kinds[group.kind].flies;
    for (; place > 0 && content->groups[place - 1].wave > group.wave; place--)
        content->groups[place] = content->groups[place - 1];
    content->groups[place] = group;
    for (; place > 0 && content->groups[place - 1].wave == group.wave; place--, groups++)
        formations += content->kinds[content->groups[place - 1].kind].flies;
    if (groups > SCRAP_MAX_WAVE_GROUPS ||
        (content->kinds[group.kind].flies && formations > SAUTH_MAX_FORMATIONS))
        report(at, WAVE, "a wave has at most 5 formations, and 32 rows");
}

static void read_group(row at) {
    static const char *const layouts[] = {"grid", "staggered", "wedge", "arc", "ring"};
    sauth_group group = {.wave = whole(at, WAVE, 1, SAUTH_MAX_GROUPS)};
    group.kind = find_kind(at.content, text_of(at, ENEMY));
    if (group.kind == at.content->kind_count) {
        report(at, ENEMY, "enemies.csv has no enemy of that name");
        return;
    }
    group.count = whole(at, COUNT, 1, SAUTH_MAX_MEMBERS);
    group.delay = optional(at, DELAY, 0, 600, 0);
    group.tower = optional(at, TOWER, 0, 5, 0);
    if (group.tower > 0 && (group.tower < 0.5f || at.content->kinds[group.kind].flies))
        report(at, TOWER, "a tower is 0.5 to 5 high, and only an enemy that walks can stand on one");
    if (at.content->kinds[group.kind].flies) {
        group.layout = choice(at, LAYOUT, layouts, SCRAP_COUNT_OF(layouts));
        group.chargers = *text_of(at, CHARGERS) ? whole(at, CHARGERS, 0, 6) : 1;
        group.anchor.x = optional(at, X, SAUTH_AIRSPACE, 9, 6);
        group.anchor.y = optional(at, Y, SAUTH_GROUND, SAUTH_HALF_HEIGHT, 0.8f);
    }
    insert_group(at, group);
}

static void check_no_wave_is_missing(scrap_table *table, sauth_content *content) {
    for (uint32_t i = 0, last = 0; i < content->group_count; last = content->groups[i++].wave) {
        if (content->groups[i].wave <= last + 1)
            continue;
        row at = {table, 0, content};
        while (whole(at, WAVE, 1, SAUTH_MAX_GROUPS) != content->groups[i].wave)
            at.index++;
        report(at, WAVE, "no row has the wave before it");
    }
}

typedef struct file_plan {
    const char *name;
    const char *const *columns;
    uint32_t column_count, required, max_rows;
    void (*read_row)(row at);
    void (*check)(scrap_table *table, sauth_content *content);
} file_plan;

static void check_format(scrap_table *table) {
    uint32_t column = scrap_table_find_column(table, "format");
    for (row at = {table, 0, NULL}; at.index < scrap_table_row_count(table); at.index++)
        if (*text_of(at, column) && whole(at, column, 1, INT32_MAX) > SAUTH_FORMAT_VERSION)
            report(at, column, "the file is from a later version of the game");
}

static bool read_file(const sauth_source *source, const file_plan *plan, sauth_content *content) {
    char path[SAUTH_PATH_SIZE], cause[64];
    scrap_file_def file = sauth_find_file(source, plan->name, path);
    scrap_table *table;
    if (scrap_table_load(&file, plan->columns, plan->column_count, plan->required, &table) != SCRAP_OK)
        return false;
    uint32_t rows = scrap_table_row_count(table);
    check_format(table);
    for (row at = {table, 0, content}; at.index < rows && at.index < plan->max_rows; at.index++)
        plan->read_row(at);
    snprintf(cause, sizeof cause, "the file may have at most %u rows", plan->max_rows);
    if (rows > plan->max_rows)
        scrap_table_report(table, plan->max_rows, 0, cause);
    if (plan->check && scrap_table_problem_count(table) == 0)
        plan->check(table, content);
    bool clean = scrap_table_problem_count(table) == 0;
    scrap_table_destroy(table);
    return clean && (rows > 0 || sauth_refuse(&file, "it has no rows under its header."));
}

bool sauth_load_content(const char *folder, const char *own_folder, scrap_log_fn log, void *user,
                        sauth_content *content) {
    static const file_plan plans[] = {{"splines.csv", sauth_spline_columns, SAUTH_SPLINE_COLUMNS,
                                       SAUTH_SPLINE_COLUMNS, SAUTH_MAX_SPLINES, read_spline, NULL},
                                      {"enemies.csv", enemy_columns, SCRAP_COUNT_OF(enemy_columns),
                                       RADIUS + 1, SAUTH_MAX_KINDS, read_kind, NULL},
                                      {"waves.csv", wave_columns, SCRAP_COUNT_OF(wave_columns), COUNT + 1,
                                       SAUTH_MAX_GROUPS, read_group, check_no_wave_is_missing}};
    const sauth_source source = {folder, own_folder, log, user};
    sauth_content *loaded = calloc(1, sizeof *loaded);
    if (!loaded && log)
        log(user, SCRAP_ERROR_MEMORY, "there is no memory for the data files.");
    bool good = loaded != NULL;
    for (uint32_t i = 0; good && i < SCRAP_COUNT_OF(plans); i++)
        good = read_file(&source, &plans[i], loaded);
    if (good)
        *content = *loaded;
    free(loaded);
    return good;
}
