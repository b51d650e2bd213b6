/* An INI file as its exact bytes, with an index of where each value is, so that an edit changes no more
 * than it must. */
#ifndef SCRAPCORE_FILES_INI_DOCUMENT_H
#define SCRAPCORE_FILES_INI_DOCUMENT_H

#include "text.h"

enum {
    SCF_MAX_SECTION = 48, /* inih cuts longer names without a word. */
    SCF_MAX_PAIR = 190    /* A key and its value; inih splits lines at 199 bytes. */
};

/* A `key = value` line, or a section's heading. */
typedef struct scf_ini_entry {
    uint64_t id;                     /* The hash of the section's name and the key's. */
    uint64_t section_id;             /* The hash of the section's name. */
    uint32_t line;                   /* From 1. */
    uint32_t line_start, line_end;   /* In the text, with the line ending. */
    uint32_t value_start, value_end; /* In the text, with any quotes. */
    uint32_t key, value;             /* In the strings. */
    bool heading;
    bool overruled; /* A later line has the same key. */
} scf_ini_entry;

/* Starts zeroed, as an empty file. */
typedef struct scf_ini {
    scf_buffer text, strings, entries;
} scf_ini;

typedef struct scf_ini_edit {
    char section[SCF_MAX_SECTION + 1];
    char key[SCF_MAX_PAIR + 1];
    char value[SCF_MAX_PAIR + 1]; /* As it is written, with any quotes. */
    bool remove;
    bool keep_old; /* Leave the old line as a comment. */
} scf_ini_edit;

/* Indexes `text`, which is UTF-8. Broken lines are skipped, and reported if `report` is set. */
scrap_result scf_ini_index(scf_source *source, scf_ini *ini, bool report);

void scf_ini_free(scf_source *source, scf_ini *ini);

uint64_t scf_ini_id(const char *section, const char *key);

/* The line that gives a key its value, or NULL. */
const scf_ini_entry *scf_ini_find(const scf_ini *ini, const char *section, const char *key);

/* The name of key number `index` of a section, or NULL. */
const char *scf_ini_key_at(const scf_ini *ini, const char *section, uint32_t index);

static inline const char *scf_ini_value(const scf_ini *ini, const scf_ini_entry *entry) {
    return ini->strings.data + entry->value;
}

/* Sets the edit's value to text that reads back as `value`. False if it is too long. */
bool scf_ini_encode(scf_ini_edit *edit, const char *value);

/* After a failure the document is as it was. */
scrap_result scf_ini_apply(scf_source *source, scf_ini *ini, const scf_ini_edit *edit);

static inline const scf_ini_entry *scf_ini_entries(const scf_ini *ini) {
    return (const void *)ini->entries.data;
}

static inline size_t scf_ini_count(const scf_ini *ini) {
    return ini->entries.size / sizeof(scf_ini_entry);
}

#endif
