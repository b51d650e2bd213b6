/* Saving changes only the cells that differ, so a title, notes, separators and line endings all stay. */
#include "reading.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    TEXT_CAPACITY = SAUTH_MAX_FILE_SIZE + SAUTH_MAX_SPLINES * SAUTH_POINTS_TEXT_SIZE + 2
};

/* Into `text`, with a terminator. A file that is too large is left for the table's reader to refuse. */
static bool read_whole(scrap_file_def *file, char *text) {
    FILE *stream = fopen(file->path, "rb");
    if (!stream)
        return sauth_refuse(file, "it cannot be read, so nothing was saved.");
    file->text = text;
    file->text_size = fread(text, 1, SAUTH_MAX_FILE_SIZE + 1, stream);
    bool failed = ferror(stream);
    fclose(stream);
    return !failed || sauth_refuse(file, "it cannot be read, so nothing was saved.");
}

static char *find_line(char *text, uint32_t line) {
    for (; *text && line > 1; text++)
        line -= *text == '\n' || (*text == '\r' && text[1] != '\n');
    return text;
}

/* The end of `cell` if it stands at `text`, with whatever line endings; else NULL. */
static char *match_cell(char *text, const char *cell) {
    for (; *cell; cell++, text++) {
        text += *text == '\r' && text[1] == '\n';
        if ((*text == '\r' ? '\n' : *text) != *cell)
            return NULL;
    }
    return text;
}

static bool replace_cell(char *text, uint32_t line, const char *cell, const sauth_spline *spline) {
    char points[SAUTH_POINTS_TEXT_SIZE];
    sauth_format_points(spline, points);
    for (char *start = find_line(text, line); *start; start++) {
        const char *end = match_cell(start, cell);
        if (!end)
            continue;
        size_t length = strlen(points);
        memmove(start + length, end, strlen(end) + 1);
        for (size_t i = 0; i < length; i++)
            start[i] = points[i];
        return true;
    }
    return false;
}

static const sauth_spline *find_spline(const sauth_content *content, const char *name) {
    for (uint32_t i = 0; i < content->spline_count; i++)
        if (sauth_same_name(content->splines[i].name, name))
            return &content->splines[i];
    return NULL;
}

/* From the last row up, so that the lines of the others stay where the table found them. */
static bool patch(const scrap_file_def *file, scrap_table *table, char *text, const sauth_content *content) {
    uint32_t found = 0;
    for (uint32_t row = scrap_table_row_count(table); row-- > 0 && found <= content->spline_count;) {
        const char *cell = scrap_table_text(table, row, SAUTH_SPLINE_POINTS);
        const sauth_spline *spline = find_spline(content, scrap_table_text(table, row, SAUTH_SPLINE_NAME));
        sauth_spline stored;
        const char *mistake = sauth_parse_points(cell, &stored);
        if (mistake) {
            scrap_table_report(table, row, SAUTH_SPLINE_POINTS, mistake);
        } else if (spline && ++found <= content->spline_count) {
            bool same = stored.count == spline->count;
            for (uint32_t i = 0; same && i < stored.count; i++)
                same = stored.points[i].x == spline->points[i].x && stored.points[i].y == spline->points[i].y;
            found -= !same && !replace_cell(text, scrap_table_line(table, row), cell, spline);
        }
    }
    return (found == content->spline_count && scrap_table_problem_count(table) == 0) ||
           sauth_refuse(file, "it has changed since the game read it, so nothing was saved.");
}

bool sauth_save_splines(const char *folder, const char *own_folder, scrap_log_fn log, void *user,
                        const sauth_content *content) {
    char path[SAUTH_PATH_SIZE];
    scrap_file_def file =
        sauth_find_file(&(sauth_source){folder, own_folder, log, user}, "splines.csv", path);
    char *text = calloc(1, TEXT_CAPACITY);
    if (!text)
        return sauth_refuse(&file, "there is no memory to save it.");
    scrap_table *table = NULL;
    bool saved = read_whole(&file, text) &&
                 scrap_table_load(&file, sauth_spline_columns, SAUTH_SPLINE_COLUMNS, SAUTH_SPLINE_COLUMNS,
                                  &table) == SCRAP_OK &&
                 patch(&file, table, text, content);
    snprintf(path, sizeof path, "%s/splines.csv", own_folder ? own_folder : folder);
    file.text = NULL;
    file.text_size = 0;
    saved = saved && scrap_file_replace(&file, text, strlen(text)) == SCRAP_OK;
    scrap_table_destroy(table);
    free(text);
    return saved;
}
