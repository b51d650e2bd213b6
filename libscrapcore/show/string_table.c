/* A table is one block: its header, an offset for each text, a hash index of the keys, and the texts. */
#include <scrapcore/string_table.h>

#include "base/system.h"
#include "show/line_names.h"
#include "show/placeholders.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#define MAX_TEXT_BYTES (1u << 30)
#define MAX_CELLS (1u << 26)

struct scrap_string_table {
    scrap_release_fn release;
    void *allocator_user;
    size_t bytes;
    uint32_t language_count, row_count, slot_count;
    uint32_t *tags, *cells; /* Offsets in `texts`, where 0 is "". */
    uint32_t *slots;        /* A row plus one, or 0. */
    char *texts;
};

void scrap_string_table_def_init(scrap_string_table_def *def, size_t size) {
    static const scrap_string_table_def defaults = {0};
    sc_def_init(def, size, &defaults, sizeof defaults);
}

SC_PRINTF(3)
static scrap_result refuse(const scrap_string_table_def *def, scrap_result result, const char *format, ...) {
    char message[384] = "scrap_string_table_create: ";
    size_t used = strlen(message);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message + used, sizeof message - used, format, arguments);
    va_end(arguments);
    if (def->log)
        def->log(def->log_user, result, message);
    return result;
}

static bool is_empty(const char *text) {
    return !text || !*text;
}

static size_t cell_count(const scrap_string_table_def *def) {
    return (size_t)def->row_count * (def->language_count + 1);
}

static scrap_result check_shape(const scrap_string_table_def *def) {
    if (!def->allocate != !def->release)
        return refuse(def, SCRAP_ERROR_ARGUMENT, "allocate and release must be set together.");
    if (def->language_count < 1 || def->language_count > SCRAP_MAX_LANGUAGES)
        return refuse(def, SCRAP_ERROR_ARGUMENT, "language_count is %u; it must be 1 to %d.",
                      def->language_count, SCRAP_MAX_LANGUAGES);
    if (def->row_count > SCRAP_MAX_STRINGS || cell_count(def) > MAX_CELLS)
        return refuse(def, SCRAP_ERROR_ARGUMENT, "row_count is %u; the limits are %d rows and 2^26 cells.",
                      def->row_count, SCRAP_MAX_STRINGS);
    if (!def->languages || (!def->cells && def->row_count > 0))
        return refuse(def, SCRAP_ERROR_ARGUMENT, "languages or cells is NULL.");
    for (uint32_t i = 0; i < def->language_count; i++)
        if (is_empty(def->languages[i]))
            return refuse(def, SCRAP_ERROR_ARGUMENT, "languages[%u] is NULL or empty.", i);
    return SCRAP_OK;
}

static scrap_result check_row(const scrap_string_table_def *def, uint32_t row) {
    const char *const *cells = def->cells + (size_t)row * (def->language_count + 1);
    if (is_empty(cells[0]))
        return refuse(def, SCRAP_ERROR_ARGUMENT, "row %u has no key.", row);
    const char *fallback = is_empty(cells[1]) ? cells[0] : cells[1];
    for (uint32_t i = 1; i < def->language_count; i++) {
        sc_piece odd = is_empty(cells[i + 1]) ? (sc_piece){0} : sc_odd_placeholder(cells[i + 1], fallback);
        if (odd.length > 0)
            return refuse(def, SCRAP_ERROR_ARGUMENT, "in row %u, only one of %.32s and %.32s has %.*s.", row,
                          def->languages[0], def->languages[i], sc_shown_length(odd), odd.at);
    }
    return SCRAP_OK;
}

static uint64_t bytes_of(const char *const *texts, size_t count) {
    uint64_t bytes = 0;
    for (size_t i = 0; i < count; i++)
        bytes += is_empty(texts[i]) ? 0 : strlen(texts[i]) + 1;
    return bytes;
}

static void copy_texts(scrap_string_table *table, const char *const *texts, size_t count, uint32_t *offsets,
                       uint32_t *used) {
    for (size_t i = 0; i < count; i++) {
        if (is_empty(texts[i]))
            continue;
        size_t size = strlen(texts[i]) + 1;
        memcpy(table->texts + *used, texts[i], size);
        offsets[i] = *used;
        *used += (uint32_t)size;
    }
}

static const char *cell_at(const scrap_string_table *table, uint32_t row, uint32_t column) {
    return table->texts + table->cells[(size_t)row * (table->language_count + 1) + column];
}

/* The key's slot, or the free one that it would take. */
static uint32_t *slot_of(const scrap_string_table *table, const char *key) {
    uint32_t at = (uint32_t)(scrap_hash(key, strlen(key)) % table->slot_count);
    while (table->slots[at] && strcmp(cell_at(table, table->slots[at] - 1, 0), key) != 0)
        at = (at + 1) % table->slot_count;
    return &table->slots[at];
}

static scrap_result index_keys(const scrap_string_table_def *def, scrap_string_table *table) {
    for (uint32_t row = 0; row < table->row_count; row++) {
        uint32_t *slot = slot_of(table, cell_at(table, row, 0));
        if (*slot)
            return refuse(def, SCRAP_ERROR_ARGUMENT, "rows %u and %u have the same key.", *slot - 1, row);
        *slot = row + 1;
    }
    return SCRAP_OK;
}

static scrap_result build(const scrap_string_table_def *def, scrap_string_table **made) {
    uint64_t text_bytes =
        1 + bytes_of(def->languages, def->language_count) + bytes_of(def->cells, cell_count(def));
    if (text_bytes > MAX_TEXT_BYTES)
        return refuse(def, SCRAP_ERROR_ARGUMENT, "the texts are over the limit of 2^30 bytes.");
    uint32_t slot_count = 2 * def->row_count + 1, used = 1;
    size_t bytes = sizeof **made + (def->language_count + cell_count(def) + slot_count) * sizeof(uint32_t) +
                   (size_t)text_bytes;
    scrap_string_table *table = def->allocate ? def->allocate(def->allocator_user, bytes) : malloc(bytes);
    if (!table)
        return refuse(def, SCRAP_ERROR_MEMORY, "the allocator refused %lu bytes.", (unsigned long)bytes);
    memset(table, 0, bytes);
    *table = (scrap_string_table){.release = def->release,
                                  .allocator_user = def->allocator_user,
                                  .bytes = bytes,
                                  .language_count = def->language_count,
                                  .row_count = def->row_count,
                                  .slot_count = slot_count,
                                  .tags = (uint32_t *)(table + 1)};
    table->cells = table->tags + def->language_count;
    table->slots = table->cells + cell_count(def);
    table->texts = (char *)(table->slots + slot_count);
    copy_texts(table, def->languages, def->language_count, table->tags, &used);
    copy_texts(table, def->cells, cell_count(def), table->cells, &used);
    scrap_result result = index_keys(def, table);
    if (result == SCRAP_OK)
        *made = table;
    else
        scrap_string_table_destroy(table);
    return result;
}

scrap_result scrap_string_table_create(const scrap_string_table_def *def, scrap_string_table **table) {
    if (table)
        *table = NULL;
    scrap_string_table_def read = {0};
    scrap_result result = SC_DEF_READ(NULL, def, &read);
    if (result == SCRAP_ERROR_INCOMPATIBLE)
        return refuse(def, result, "def sets a field newer than version %s.", scrap_version());
    SC_TRY(result);
    if (!table)
        return refuse(&read, SCRAP_ERROR_ARGUMENT, "table is NULL.");
    SC_TRY(check_shape(&read));
    for (uint32_t row = 0; row < read.row_count; row++)
        SC_TRY(check_row(&read, row));
    return build(&read, table);
}

void scrap_string_table_destroy(scrap_string_table *table) {
    if (table && table->release)
        table->release(table->allocator_user, table, table->bytes);
    else
        free(table);
}

uint32_t scrap_string_table_language_count(const scrap_string_table *table) {
    return table ? table->language_count : 0;
}

const char *scrap_string_table_language(const scrap_string_table *table, uint32_t language) {
    return language < scrap_string_table_language_count(table) ? table->texts + table->tags[language] : "";
}

uint32_t scrap_string_table_row_count(const scrap_string_table *table) {
    return table ? table->row_count : 0;
}

const char *scrap_string_table_key(const scrap_string_table *table, uint32_t row) {
    return row < scrap_string_table_row_count(table) ? cell_at(table, row, 0) : "";
}

/* Two for each leading part that they share, and one more if the tag has no others. */
static uint32_t likeness(const char *tag, const char *locale) {
    for (uint32_t shared = 0;; shared += 2) {
        size_t length = strcspn(tag, "-_");
        if (length != strcspn(locale, "-_.@"))
            return shared;
        for (size_t i = 0; i < length; i++)
            if (sc_ascii_lower(tag[i]) != sc_ascii_lower(locale[i]))
                return shared;
        if (!tag[length] || (locale[length] != '-' && locale[length] != '_'))
            return shared + 2 + !tag[length];
        tag += length + 1;
        locale += length + 1;
    }
}

uint32_t scrap_string_table_match(const scrap_string_table *table, const char *locale) {
    uint32_t best = 0, best_likeness = 0;
    for (uint32_t i = 0; locale && i < scrap_string_table_language_count(table); i++) {
        uint32_t found = likeness(scrap_string_table_language(table, i), locale);
        if (found > best_likeness) {
            best = i;
            best_likeness = found;
        }
    }
    return best;
}

static const char *own_text(const scrap_string_table *table, uint32_t language, const char *key) {
    uint32_t slot = key && language < scrap_string_table_language_count(table) ? *slot_of(table, key) : 0;
    return slot ? cell_at(table, slot - 1, language + 1) : "";
}

bool scrap_string_exists(const scrap_string_table *table, uint32_t language, const char *key) {
    return *own_text(table, language, key) != '\0';
}

const char *scrap_string_text(const scrap_string_table *table, uint32_t language, const char *key) {
    const char *text = own_text(table, language, key);
    if (!*text)
        text = own_text(table, 0, key);
    return *text || !key ? text : key;
}
