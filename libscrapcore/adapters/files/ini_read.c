/* inih is given one trimmed line at a time. That yields line numbers, keeps an indented line from
 * continuing the one before, and leaves its process-wide options alone. */
#include "ini_document.h"

#include <ini.h>
#include <stdio.h>

enum {
    INIH_LINE = 197
};

/* What inih found in one line. */
typedef struct found_pair {
    char section[INIH_LINE + 1], key[INIH_LINE + 1];
    size_t value_length;
} found_pair;

typedef struct indexer {
    scf_source *source;
    scf_ini *ini;
    scf_ini_entry entry; /* The line in hand. Its `section_id` carries over to the next. */
    bool in_section, after_heading;
} indexer;

static int keep_pair(void *user, const char *section, const char *name, const char *value) {
    found_pair *found = user;
    (void)snprintf(found->section, sizeof found->section, "%s", section);
    (void)snprintf(found->key, sizeof found->key, "%s", name);
    found->value_length = value ? strlen(value) : 0;
    return 1;
}

static bool ask_inih(scf_span line, const char *more, found_pair *found) {
    char text[INIH_LINE + 8];
    (void)snprintf(text, sizeof text, "%.*s%s", line.length < INIH_LINE ? (int)line.length : INIH_LINE,
                   line.at, more);
    *found = (found_pair){0};
    return ini_parse_string(text, keep_pair, found) == 0 && found->key[0] != '\0';
}

static bool is_comment_or_empty(const char *from, const char *end) {
    scf_span rest = scf_trim((scf_span){from, (size_t)(end - from)});
    return rest.length == 0 || rest.at[0] == ';' || rest.at[0] == '#';
}

/* These return NULL, or why the line is skipped. */

static const char *index_heading(indexer *in, scf_span line) {
    found_pair found;
    in->in_section = false;
    in->after_heading = true;
    /* inih names a section only along with a key. */
    if (!ask_inih(line, "\nk=", &found))
        return "the heading has no closing ']', so it and its keys are skipped";
    if (strlen(found.section) > SCF_MAX_SECTION)
        return "the section's name is longer than 48 bytes, so it and its keys are skipped";
    in->in_section = true;
    in->entry.section_id = scf_name_hash(0, found.section);
    in->entry.heading = true;
    scf_append(in->source, &in->ini->entries, &in->entry, sizeof in->entry);
    return is_comment_or_empty(strchr(line.at, ']') + 1, line.at + line.length)
               ? NULL
               : "the text after the heading is skipped; give it a line of its own";
}

/* Just past the quote that closes the one at `from`, or NULL. A doubled quote stands for one. */
static const char *end_of_quotes(const char *from, const char *end) {
    for (const char *at = from + 1; at < end; at++)
        if (*at == *from && (++at == end || *at != *from))
            return at;
    return NULL;
}

static void store_value(indexer *in, scf_span value, bool quoted) {
    scf_buffer *strings = &in->ini->strings;
    in->entry.value = (uint32_t)strings->size;
    for (size_t i = quoted; i + quoted < value.length; i++) {
        scf_append(in->source, strings, &value.at[i], 1);
        i += quoted && value.at[i] == value.at[0];
    }
    scf_append(in->source, strings, NULL, 1);
}

/* inih keeps " # remark" in a value. "#ff8800" is no remark. */
static scf_span without_remark(scf_span value) {
    for (size_t i = 1; i < value.length; i++)
        if (value.at[i] == '#' && (value.at[i - 1] == ' ' || value.at[i - 1] == '\t'))
            return (scf_span){value.at, i};
    return value;
}

static const char *index_pair(indexer *in, scf_span line) {
    found_pair found;
    if (!ask_inih(line, "", &found))
        return "the line is skipped: it is not `key = value`, a [section] or a ; comment";
    if (!in->in_section)
        return in->after_heading ? NULL : "the line is skipped: it has no [section] above it";
    const char *end = line.at + line.length, *from = strpbrk(line.at, "=:") + 1;
    if (found.value_length > 0)
        from += strspn(from, " \t\v\f");
    /* inih sees a comment in "a ; b", so the end of quotes is looked for in the line itself. */
    const char *closed = *from == '"' || *from == '\'' ? end_of_quotes(from, end) : NULL;
    bool quoted = closed && is_comment_or_empty(closed, end);
    scf_span value = quoted ? (scf_span){from, (size_t)(closed - from)}
                            : scf_trim(without_remark((scf_span){from, found.value_length}));
    if (!is_comment_or_empty(value.at + value.length, end))
        return "the line is skipped: it is longer than 197 bytes";

    in->entry.value_start = (uint32_t)(value.at - in->ini->text.data);
    in->entry.value_end = in->entry.value_start + (uint32_t)value.length;
    in->entry.id = scf_name_hash(in->entry.section_id, found.key);
    in->entry.key = scf_append_string(in->source, &in->ini->strings, found.key, strlen(found.key));
    store_value(in, value, quoted);
    scf_append(in->source, &in->ini->entries, &in->entry, sizeof in->entry);
    return NULL;
}

static void mark_overruled(scf_source *source, scf_ini *ini, bool report) {
    scf_seen seen = {0};
    if (!scf_seen_init(source, &seen, scf_ini_count(ini)))
        return;
    scf_ini_entry *entries = (void *)ini->entries.data;
    for (uint32_t i = 0; i < scf_ini_count(ini); i++) {
        if (entries[i].heading)
            continue;
        uint32_t *earlier = scf_seen_slot(&seen, entries[i].id);
        if (*earlier) {
            entries[*earlier - 1].overruled = true;
            if (report)
                scf_report(source, SCRAP_ERROR_DATA, entries[i].line,
                           "%s is also set on line %u; the later line counts.",
                           ini->strings.data + entries[i].key, entries[*earlier - 1].line);
        }
        *earlier = i + 1;
    }
    scf_buffer_free(source, &seen.slots);
}

scrap_result scf_ini_index(scf_source *source, scf_ini *ini, bool report) {
    indexer in = {.source = source, .ini = ini};
    for (uint32_t at = 0, number = 1; at < ini->text.size; at = in.entry.line_end, number++) {
        scf_span line = {ini->text.data + at, scf_line_length(ini->text.data + at)};
        in.entry = (scf_ini_entry){.section_id = in.entry.section_id,
                                   .line = number,
                                   .line_start = at,
                                   .line_end = at + (uint32_t)line.length};
        line = scf_trim(line);
        if (is_comment_or_empty(line.at, line.at + line.length))
            continue;
        const char *problem = line.at[0] == '[' ? index_heading(&in, line) : index_pair(&in, line);
        if (problem && report)
            scf_report(source, SCRAP_ERROR_DATA, number, "%s.", problem);
    }
    if (!source->out_of_memory)
        mark_overruled(source, ini, report);
    return scf_memory_result(source);
}

void scf_ini_free(scf_source *source, scf_ini *ini) {
    scf_buffer_free(source, &ini->text);
    scf_buffer_free(source, &ini->strings);
    scf_buffer_free(source, &ini->entries);
}

uint64_t scf_ini_id(const char *section, const char *key) {
    return scf_name_hash(scf_name_hash(0, section), key);
}

const scf_ini_entry *scf_ini_find(const scf_ini *ini, const char *section, const char *key) {
    uint64_t id = scf_ini_id(section, key);
    const scf_ini_entry *entries = scf_ini_entries(ini);
    for (size_t i = scf_ini_count(ini); i-- > 0;)
        if (!entries[i].heading && entries[i].id == id)
            return &entries[i];
    return NULL;
}

const char *scf_ini_key_at(const scf_ini *ini, const char *section, uint32_t index) {
    uint64_t section_id = scf_name_hash(0, section);
    const scf_ini_entry *entries = scf_ini_entries(ini);
    for (size_t i = 0; i < scf_ini_count(ini); i++)
        if (entries[i].section_id == section_id && !entries[i].heading && !entries[i].overruled &&
            index-- == 0)
            return ini->strings.data + entries[i].key;
    return NULL;
}
