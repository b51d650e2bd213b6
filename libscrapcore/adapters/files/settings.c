/* Settings are a document to read from, and a list of edits that a save replays on the file as it is then. */
#include <scrapcore/settings_file.h>

#include "ini_document.h"
#include "values.h"

#include <inttypes.h>
#include <stdio.h>

#define VERSION_SECTION "file"
#define VERSION_KEY "version"

struct scrap_settings {
    scf_source source;
    scf_ini ini;
    scf_buffer edits;   /* scf_ini_edit, one for each key changed since the last save. */
    scf_buffer refused; /* uint64_t, the ids of the keys whose values were reported. */
    uint32_t version, file_version;
    scrap_result locked; /* Why the file must not be written, or SCRAP_OK. */
    bool on_disk;
};

static scrap_result read_version(scrap_settings *settings, const scf_ini *ini, uint32_t *version) {
    const scf_ini_entry *entry = scf_ini_find(ini, VERSION_SECTION, VERSION_KEY);
    int64_t number = 0;
    scf_why why;
    if (entry && !scf_parse_int(scf_ini_value(ini, entry), 0, UINT32_MAX, &number, &why))
        return scf_report(&settings->source, SCRAP_ERROR_DATA, entry->line,
                          "version is \"%s\"; it must be a whole number. The file is left as it is.",
                          scf_ini_value(ini, entry));
    *version = (uint32_t)number;
    if (entry && *version > settings->version)
        return scf_report(&settings->source, SCRAP_ERROR_INCOMPATIBLE, entry->line,
                          "the file has version %u and this program writes %u, so it is left as it is.",
                          *version, settings->version);
    return SCRAP_OK;
}

static scrap_result read_document(scrap_settings *settings, scf_ini *ini, bool report, uint32_t *version) {
    scrap_result result = scf_read(&settings->source, &ini->text);
    if (result == SCRAP_OK)
        result = scf_expect_utf8(&settings->source, &ini->text);
    if (result == SCRAP_OK)
        result = scf_ini_index(&settings->source, ini, report);
    if (result == SCRAP_OK)
        return read_version(settings, ini, version);
    scf_ini_free(&settings->source, ini);
    return result;
}

scrap_result scrap_settings_load(const scrap_file_def *file, uint32_t version, scrap_settings **settings) {
    if (settings)
        *settings = NULL;
    scf_source source;
    SC_TRY(scf_source_init(&source, file));
    SCF_REQUIRE(&source, settings, "settings is NULL.");
    SCF_REQUIRE(&source, version >= 1, "version is 0; it must be 1 or more.");
    scrap_settings *made = scf_object_create(&source, sizeof *made);
    if (!made)
        return SCRAP_ERROR_MEMORY;
    made->version = version;
    made->on_disk = source.def.path && !source.def.text;
    scrap_result result = read_document(made, &made->ini, true, &made->file_version);
    if (result == SCRAP_ERROR_MEMORY) {
        scrap_settings_destroy(made);
        return result;
    }
    made->locked = result == SCRAP_ERROR_NOT_FOUND ? SCRAP_OK : result;
    *settings = made;
    return made->locked;
}

void scrap_settings_destroy(scrap_settings *settings) {
    if (!settings)
        return;
    scf_ini_free(&settings->source, &settings->ini);
    scf_buffer_free(&settings->source, &settings->edits);
    scf_buffer_free(&settings->source, &settings->refused);
    scf_object_destroy(&settings->source, sizeof *settings);
}

/* The file as it is now, with this program's version and edits. */
static scrap_result merge(scrap_settings *settings, scf_ini *ini) {
    scf_source *source = &settings->source;
    uint32_t version = 0;
    scrap_result result = read_document(settings, ini, false, &version);
    bool missing = result == SCRAP_ERROR_NOT_FOUND;
    if (missing) {
        scf_append(source, &ini->text, settings->ini.text.data, settings->ini.text.size);
        result = scf_ini_index(source, ini, false);
    }
    SC_TRY(result);
    const scf_ini_edit *edits = (const void *)settings->edits.data;
    for (size_t i = 0; !missing && i < settings->edits.size / sizeof *edits; i++)
        SC_TRY(scf_ini_apply(source, ini, &edits[i]));
    scf_ini_edit stamp = {.section = VERSION_SECTION, .key = VERSION_KEY};
    (void)snprintf(stamp.value, sizeof stamp.value, "%u", settings->version);
    if (version != settings->version)
        SC_TRY(scf_ini_apply(source, ini, &stamp));
    if (ini->text.size > source->def.max_bytes)
        return scf_report(source, SCRAP_ERROR_FULL, 0, "not saved: it would pass the limit of %u bytes.",
                          source->def.max_bytes);
    return SCRAP_OK;
}

scrap_result scrap_settings_save(scrap_settings *settings) {
    if (!settings)
        return SCRAP_ERROR_ARGUMENT;
    if (!settings->on_disk)
        return SCRAP_OK;
    /* Even if the file has been mended since: what is in memory grew from defaults. */
    if (settings->locked)
        return scf_report(&settings->source, settings->locked, 0, "not saved: the file %s.",
                          settings->locked == SCRAP_ERROR_INCOMPATIBLE
                              ? "is from a newer version"
                              : "could not be read; mend it or move it away, and start again");
    scf_ini merged = {0};
    scrap_result result = merge(settings, &merged);
    if (result == SCRAP_OK)
        result = scf_replace(&settings->source, merged.text.data, merged.text.size);
    if (result == SCRAP_OK)
        settings->edits.size = 0;
    scf_ini_free(&settings->source, &merged);
    return result;
}

uint32_t scrap_settings_version(const scrap_settings *settings) {
    return settings ? settings->file_version : 0;
}

uint32_t scrap_settings_problem_count(const scrap_settings *settings) {
    return settings ? settings->source.problems : 0;
}

/* The key's text, or NULL. */
static const char *text_of(const scrap_settings *settings, const char *section, const char *key) {
    const scf_ini_entry *entry =
        settings && section && key ? scf_ini_find(&settings->ini, section, key) : NULL;
    return entry ? scf_ini_value(&settings->ini, entry) : NULL;
}

bool scrap_settings_has(const scrap_settings *settings, const char *section, const char *key) {
    return text_of(settings, section, key);
}

const char *scrap_settings_key(const scrap_settings *settings, const char *section, uint32_t index) {
    return settings && section ? scf_ini_key_at(&settings->ini, section, index) : NULL;
}

static uint64_t *find_refused(const scrap_settings *settings, uint64_t id) {
    uint64_t *ids = (void *)settings->refused.data;
    for (size_t i = 0; i < settings->refused.size / sizeof id; i++)
        if (ids[i] == id)
            return &ids[i];
    return NULL;
}

void scrap_settings_report(scrap_settings *settings, const char *section, const char *key,
                           const char *cause) {
    if (!cause || !text_of(settings, section, key))
        return;
    const scf_ini_entry *entry = scf_ini_find(&settings->ini, section, key);
    if (find_refused(settings, entry->id))
        return;
    scf_append(&settings->source, &settings->refused, &entry->id, sizeof entry->id);
    (void)scf_memory_result(&settings->source);
    scf_report(&settings->source, SCRAP_ERROR_DATA, entry->line, "[%s] %s is \"%s\"; %s.", section, key,
               scf_ini_value(&settings->ini, entry), cause);
}

int64_t scrap_settings_int(scrap_settings *settings, const char *section, const char *key, int64_t fallback,
                           int64_t min, int64_t max) {
    const char *text = text_of(settings, section, key);
    scf_why why;
    if (text && !scf_parse_int(text, min, max, &fallback, &why))
        scrap_settings_report(settings, section, key, why.text);
    return fallback;
}

float scrap_settings_float(scrap_settings *settings, const char *section, const char *key, float fallback,
                           float min, float max) {
    const char *text = text_of(settings, section, key);
    scf_why why;
    if (text && !scf_parse_float(text, ",", min, max, &fallback, &why))
        scrap_settings_report(settings, section, key, why.text);
    return fallback;
}

bool scrap_settings_bool(scrap_settings *settings, const char *section, const char *key, bool fallback) {
    const char *text = text_of(settings, section, key);
    scf_why why;
    if (text && !scf_parse_bool(text, &fallback, &why))
        scrap_settings_report(settings, section, key, why.text);
    return fallback;
}

uint32_t scrap_settings_choice(scrap_settings *settings, const char *section, const char *key,
                               uint32_t fallback, const char *const *names, uint32_t count) {
    const char *text = text_of(settings, section, key);
    scf_why why;
    if (text && scf_names_given(names, count) && !scf_parse_choice(text, names, count, &fallback, &why))
        scrap_settings_report(settings, section, key, why.text);
    return fallback;
}

const char *scrap_settings_text(scrap_settings *settings, const char *section, const char *key,
                                const char *fallback) {
    const char *text = text_of(settings, section, key);
    return text ? text : fallback;
}

/* Names that are safe to write: none of INI's own marks, and nothing that a reader would trim. */
static bool is_writable_name(const char *name, size_t max_length) {
    if (!name)
        return false;
    scf_span whole = scf_span_of(name);
    return whole.length >= 1 && whole.length <= max_length && !strpbrk(name, "[]=:;#\r\n") &&
           scf_trim(whole).length == whole.length && scf_utf8_prefix(name, whole.length) == whole.length;
}

/* Copies the names, which may point into the document that the edit replaces. */
static scrap_result begin_edit(scrap_settings *settings, const char *section, const char *key,
                               scf_ini_edit *edit) {
    if (!settings)
        return SCRAP_ERROR_ARGUMENT;
    SCF_REQUIRE(&settings->source, is_writable_name(section, SCF_MAX_SECTION),
                "section must be 1 to %d bytes of UTF-8, with no padding and none of []=:;#.",
                SCF_MAX_SECTION);
    SCF_REQUIRE(&settings->source, is_writable_name(key, SCF_MAX_PAIR),
                "key must be 1 to %d bytes of UTF-8, with no padding and none of []=:;#.", SCF_MAX_PAIR);
    SCF_REQUIRE(&settings->source, scf_ini_id(section, key) != scf_ini_id(VERSION_SECTION, VERSION_KEY),
                "[file] version is set by scrap_settings_load().");
    *edit = (scf_ini_edit){0};
    memcpy(edit->section, section, strlen(section) + 1);
    memcpy(edit->key, key, strlen(key) + 1);
    return SCRAP_OK;
}

static scrap_result finish_edit(scrap_settings *settings, scf_ini_edit *edit) {
    uint64_t id = scf_ini_id(edit->section, edit->key), *refused = find_refused(settings, id);
    edit->keep_old = refused;
    /* Room first, so that a failure changes nothing. */
    if (!scf_append(&settings->source, &settings->edits, NULL, sizeof *edit))
        return scf_memory_result(&settings->source);
    settings->edits.size -= sizeof *edit;
    SC_TRY(scf_ini_apply(&settings->source, &settings->ini, edit));
    if (refused)
        *refused = 0;

    scf_ini_edit *edits = (void *)settings->edits.data;
    size_t count = settings->edits.size / sizeof *edits, at = 0;
    while (at < count && scf_ini_id(edits[at].section, edits[at].key) != id)
        at++;
    if (at < count)
        edit->keep_old |= edits[at].keep_old;
    else
        settings->edits.size += sizeof *edit;
    edits[at] = *edit;
    return SCRAP_OK;
}

scrap_result scrap_settings_set_text(scrap_settings *settings, const char *section, const char *key,
                                     const char *value) {
    scf_ini_edit edit;
    SC_TRY(begin_edit(settings, section, key, &edit));
    SCF_REQUIRE(&settings->source,
                value && !strpbrk(value, "\r\n") && scf_utf8_prefix(value, strlen(value)) == strlen(value),
                "the value of [%s] %s must be one line of UTF-8.", section, key);
    const char *old = text_of(settings, section, key);
    if (old && strcmp(old, value) == 0)
        return SCRAP_OK;
    SCF_REQUIRE(&settings->source, scf_ini_encode(&edit, value),
                "[%s] %s and its value are longer than %d bytes.", section, key, SCF_MAX_PAIR);
    return finish_edit(settings, &edit);
}

/* A typed value that is already there keeps its spelling, such as "yes" or "50%". */

scrap_result scrap_settings_set_int(scrap_settings *settings, const char *section, const char *key,
                                    int64_t value) {
    const char *old = text_of(settings, section, key);
    scf_why why;
    if (old && scf_parse_int(old, value, value, &value, &why))
        return SCRAP_OK;
    char text[24];
    (void)snprintf(text, sizeof text, "%" PRId64, value);
    return scrap_settings_set_text(settings, section, key, text);
}

scrap_result scrap_settings_set_float(scrap_settings *settings, const char *section, const char *key,
                                      float value) {
    if (!settings)
        return SCRAP_ERROR_ARGUMENT;
    SCF_REQUIRE(&settings->source, isfinite(value), "the value of %s is not finite.", key ? key : "the key");
    const char *old = text_of(settings, section, key);
    scf_why why;
    if (old && scf_parse_float(old, ",", value, value, &value, &why))
        return SCRAP_OK;
    return scrap_settings_set_text(settings, section, key, scf_format_float(value).text);
}

scrap_result scrap_settings_set_bool(scrap_settings *settings, const char *section, const char *key,
                                     bool value) {
    const char *old = text_of(settings, section, key);
    scf_why why;
    bool was;
    if (old && scf_parse_bool(old, &was, &why) && was == value)
        return SCRAP_OK;
    return scrap_settings_set_text(settings, section, key, value ? "true" : "false");
}

scrap_result scrap_settings_remove(scrap_settings *settings, const char *section, const char *key) {
    scf_ini_edit edit;
    SC_TRY(begin_edit(settings, section, key, &edit));
    edit.remove = true;
    return text_of(settings, section, key) ? finish_edit(settings, &edit) : SCRAP_OK;
}
