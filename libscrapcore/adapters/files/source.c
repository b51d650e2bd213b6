#include "source.h"

#include "text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    MAX_DEF_SIZE = 4096,
    MAX_FILE_BYTES = 1 << 28,
    MAX_MESSAGE = 1024
};

static const scrap_file_def default_def = {.max_bytes = 4 << 20};

void scf_def_init(void *def, size_t size, const void *defaults, size_t defaults_size) {
    uint32_t size_field = (uint32_t)size;
    if (!def || size < sizeof size_field)
        return;
    memset(def, 0, size);
    memcpy(def, defaults, size < defaults_size ? size : defaults_size);
    memcpy(def, &size_field, sizeof size_field);
}

scrap_result scf_def_read(scf_source *source, const char *name, const void *def, void *into,
                          size_t into_size) {
    uint32_t size = 0;
    if (def)
        memcpy(&size, def, sizeof size);
    SCF_REQUIRE(source, size >= sizeof size && size <= MAX_DEF_SIZE,
                "the %s def is not from scrap_default_%s().", name, name);
    memcpy(into, def, size < into_size ? size : into_size);
    for (size_t i = into_size; i < size; i++)
        if (((const uint8_t *)def)[i] != 0)
            return scf_report(source, SCRAP_ERROR_INCOMPATIBLE, 0,
                              "the %s def sets a field newer than this library.", name);
    return SCRAP_OK;
}

void scrap_file_def_init(scrap_file_def *def, size_t size) {
    scf_def_init(def, size, &default_def, sizeof default_def);
}

scrap_result scf_source_init(scf_source *source, const scrap_file_def *def) {
    *source = (scf_source){.def = default_def};
    SC_TRY(scf_def_read(source, "file", def, &source->def, sizeof source->def));
    SCF_REQUIRE(source, source->def.max_bytes >= 1 && source->def.max_bytes <= MAX_FILE_BYTES,
                "max_bytes is %u; it must be 1 to 2^28.", source->def.max_bytes);
    SCF_REQUIRE(source, !source->def.allocate == !source->def.release,
                "allocate and release must be set together.");
    SCF_REQUIRE(source, !source->def.path || source->def.path[0], "the path is empty.");
    return SCRAP_OK;
}

scrap_result scf_report(scf_source *source, scrap_result result, uint32_t line, const char *format, ...) {
    source->problems++;
    if (!source->def.log)
        return result;
    char message[MAX_MESSAGE], place[16] = "";
    if (line > 0)
        (void)snprintf(place, sizeof place, ":%u", line);
    const char *path = source->def.path ? source->def.path : "(memory)";
    int used = snprintf(message, sizeof message, "%.512s%s: ", path, place);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message + used, sizeof message - (size_t)used, format, arguments);
    va_end(arguments);
    scf_make_printable(message);
    source->def.log(source->def.log_user, result, message);
    return result;
}

static void *allocate(scf_source *source, size_t size) {
    const scrap_file_def *def = &source->def;
    void *memory = def->allocate ? def->allocate(def->allocator_user, size) : malloc(size);
    if (!memory && !source->out_of_memory)
        scf_report(source, SCRAP_ERROR_MEMORY, 0, "the allocator refused %zu bytes.", size);
    source->out_of_memory |= !memory;
    return memory;
}

static void release(const scrap_file_def *def, void *memory, size_t size) {
    if (!def->release)
        free(memory);
    else if (memory)
        def->release(def->allocator_user, memory, size);
}

scrap_result scf_memory_result(scf_source *source) {
    bool failed = source->out_of_memory;
    source->out_of_memory = false;
    return failed ? SCRAP_ERROR_MEMORY : SCRAP_OK;
}

static size_t path_size(const scf_source *source) {
    return source->def.path ? strlen(source->def.path) + 1 : 0;
}

void *scf_object_create(scf_source *source, size_t size) {
    scf_source *object = allocate(source, size + path_size(source));
    if (!object)
        return NULL;
    memset(object, 0, size);
    *object = *source;
    if (source->def.path)
        object->def.path = memcpy((char *)object + size, source->def.path, path_size(source));
    return object;
}

void scf_object_destroy(scf_source *object, size_t size) {
    scrap_file_def def = object->def;
    release(&def, object, size + path_size(object));
}

void *scf_append(scf_source *source, scf_buffer *buffer, const void *bytes, size_t size) {
    if (size >= buffer->capacity - buffer->size) {
        size_t capacity = buffer->size + buffer->size / 2 + size + 64;
        char *data = allocate(source, capacity);
        if (!data)
            return NULL;
        if (buffer->data)
            memcpy(data, buffer->data, buffer->size);
        release(&source->def, buffer->data, buffer->capacity);
        buffer->data = data;
        buffer->capacity = capacity;
    }
    char *added = buffer->data + buffer->size;
    if (bytes)
        memcpy(added, bytes, size);
    else
        memset(added, 0, size);
    added[size] = '\0';
    buffer->size += size;
    return added;
}

uint32_t scf_append_string(scf_source *source, scf_buffer *buffer, const char *text, size_t length) {
    size_t offset = buffer->size;
    char *added = scf_append(source, buffer, NULL, length + 1);
    if (added)
        memcpy(added, text, length);
    return (uint32_t)offset;
}

void scf_buffer_free(scf_source *source, scf_buffer *buffer) {
    release(&source->def, buffer->data, buffer->capacity);
    *buffer = (scf_buffer){0};
}

typedef struct seen_slot {
    uint64_t hash;
    uint32_t number;
} seen_slot;

bool scf_seen_init(scf_source *source, scf_seen *seen, size_t count) {
    return scf_append(source, &seen->slots, NULL, (2 * count + 1) * sizeof(seen_slot));
}

uint32_t *scf_seen_slot(scf_seen *seen, uint64_t hash) {
    seen_slot *slots = (void *)seen->slots.data;
    size_t count = seen->slots.size / sizeof *slots, at = (size_t)(hash % count);
    while (slots[at].number != 0 && slots[at].hash != hash)
        at = (at + 1) % count;
    slots[at].hash = hash;
    return &slots[at].number;
}

void scrap_file_report(const scrap_file_def *file, const char *cause) {
    scf_source source;
    if (scf_source_init(&source, file) == SCRAP_OK)
        scf_report(&source, SCRAP_ERROR_DATA, 0, "%s", cause ? cause : "it cannot be used.");
}
