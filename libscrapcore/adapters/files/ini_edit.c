/* An edit writes the whole text anew, copying all that it does not change, and indexes it again. */
#include "ini_document.h"

typedef struct rewriter {
    scf_source *source;
    const scf_ini *old;
    scf_ini made;
    size_t copied; /* Bytes of the old text that are dealt with. */
    const char *line_ending;
} rewriter;

bool scf_ini_encode(scf_ini_edit *edit, const char *value) {
    scf_span whole = scf_span_of(value);
    /* Empty text is quoted too, or a remark after it would become the value. */
    bool quote = whole.length == 0 || strpbrk(value, ";#\"'") || scf_trim(whole).length != whole.length;
    size_t length = whole.length + (quote ? 2 : 0);
    for (const char *at = value; *at; at++)
        length += *at == '"';
    if (strlen(edit->key) + length > SCF_MAX_PAIR)
        return false;
    char *out = edit->value;
    if (quote)
        *out++ = '"';
    for (; *value; value++) {
        *out++ = *value;
        if (*value == '"')
            *out++ = '"';
    }
    if (quote)
        *out++ = '"';
    *out = '\0';
    return true;
}

static void put(rewriter *out, const char *text) {
    scf_append(out->source, &out->made.text, text, strlen(text));
}

static void copy_until(rewriter *out, size_t end) {
    if (end > out->copied)
        scf_append(out->source, &out->made.text, out->old->text.data + out->copied, end - out->copied);
    out->copied = end;
}

static char last_written(const rewriter *out) {
    const scf_buffer *text = &out->made.text;
    if (text->size == 0)
        return '\n';
    return text->data[text->size - 1];
}

static void finish_line(rewriter *out) {
    if (last_written(out) != '\n' && last_written(out) != '\r')
        put(out, out->line_ending);
}

static void put_pair(rewriter *out, const scf_ini_edit *edit) {
    put(out, edit->key);
    put(out, " = ");
    put(out, edit->value);
}

static void remove_lines(rewriter *out, const scf_ini_edit *edit) {
    uint64_t id = scf_ini_id(edit->section, edit->key);
    for (size_t i = 0; i < scf_ini_count(out->old); i++) {
        const scf_ini_entry *entry = &scf_ini_entries(out->old)[i];
        if (!entry->heading && entry->id == id) {
            copy_until(out, entry->line_start);
            out->copied = entry->line_end;
        }
    }
}

static void replace_value(rewriter *out, const scf_ini_entry *entry, const scf_ini_edit *edit) {
    copy_until(out, entry->line_start);
    if (edit->keep_old) {
        put(out, "; not understood: ");
        copy_until(out, entry->line_end);
        finish_line(out);
        out->copied = entry->line_start;
    }
    if (entry->value_start - entry->line_start + strlen(edit->value) > SCF_MAX_PAIR) {
        /* The old line's padding would make it too long. */
        put_pair(out, edit);
    } else {
        copy_until(out, entry->value_start);
        if (entry->value_start == entry->value_end)
            put(out, " ");
        put(out, edit->value);
    }
    out->copied = entry->value_end;
    /* A remark that followed quotes may lack the space that it needs after a bare value. */
    const char *text = out->old->text.data;
    scf_span remark = scf_trim((scf_span){text + entry->value_end, entry->line_end - entry->value_end});
    if (remark.length > 0) {
        copy_until(out, (size_t)(remark.at - text));
        if (last_written(out) != ' ' && last_written(out) != '\t')
            put(out, " ");
    }
}

static void add_line(rewriter *out, const scf_ini_edit *edit) {
    uint64_t section_id = scf_name_hash(0, edit->section);
    const scf_ini_entry *last = NULL;
    for (size_t i = 0; i < scf_ini_count(out->old); i++)
        if (scf_ini_entries(out->old)[i].section_id == section_id)
            last = &scf_ini_entries(out->old)[i];
    copy_until(out, last ? last->line_end : out->old->text.size);
    finish_line(out);
    if (!last) {
        put(out, out->copied > 0 ? out->line_ending : "");
        put(out, "[");
        put(out, edit->section);
        put(out, "]");
        finish_line(out);
    }
    put_pair(out, edit);
    finish_line(out);
}

static const char *line_ending_of(const scf_buffer *text) {
    const char *first = text->data ? strpbrk(text->data, "\r\n") : NULL;
    return !first || *first == '\n' ? "\n" : first[1] == '\n' ? "\r\n" : "\r";
}

scrap_result scf_ini_apply(scf_source *source, scf_ini *ini, const scf_ini_edit *edit) {
    rewriter out = {.source = source, .old = ini, .line_ending = line_ending_of(&ini->text)};
    const scf_ini_entry *entry = scf_ini_find(ini, edit->section, edit->key);
    if (edit->remove)
        remove_lines(&out, edit);
    else if (entry)
        replace_value(&out, entry, edit);
    else
        add_line(&out, edit);
    copy_until(&out, ini->text.size);

    scrap_result result = scf_memory_result(source);
    if (result == SCRAP_OK)
        result = scf_ini_index(source, &out.made, false);
    scf_ini_free(source, result == SCRAP_OK ? ini : &out.made);
    if (result == SCRAP_OK)
        *ini = out.made;
    return result;
}
