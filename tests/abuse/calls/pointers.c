/* Defs, tables, outputs and the plain states that a caller keeps. */
#include "episode.h"

#include <string.h>

enum {
    MAX_ARRAY_BYTES = 1 << 18,
    NEWER_BYTES = 16
};

static void *states[TYPE_COUNT];
static const void *latest;

static bool is_left_out(void) {
    return chance(0.25f) && goes_wild();
}

static void add_output(const api_type *type, void *bytes, size_t length, size_t item_size) {
    call->outputs[call->output_count++] = (call_output){type, bytes, length, item_size};
}

void *some_pointer(const api_type *type) {
    if (is_left_out())
        return NULL;
    void *value = call_memory(type->size);
    some_value(type, value);
    if (type->kind == HANDLE)
        add_output(type, value, 1, type->size);
    return value;
}

void forget_states(void) {
    memset(states, 0, sizeof states);
}

void *some_state(const api_type *type) {
    void **state = &states[type->number];
    if (is_left_out())
        return NULL;
    if (!*state || chance(0.03f)) {
        *state = *state ? *state : episode_memory(type->size);
        start_value(type, *state);
    }
    if (chance(0.3f) && goes_wild())
        mutate_struct(type, *state);
    trace("state ", type, *state);
    call->state_type = type;
    call->state = *state;
    return *state;
}

/* The size that an older version of the struct could have had. */
size_t size_before_cut(const api_type *type, size_t alignment) {
    uint32_t count = type->member_count;
    for (uint32_t kept = count - episode.members_cut % count; kept < count; kept++)
        if (type->members[kept].offset % alignment == 0)
            return type->members[kept].offset;
    return type->size;
}

static struct_form draw_form(void) {
    if (episode.form != ANY_FORM)
        return episode.form;
    episode.members_cut = 0;
    if (!chance(0.3f) || !goes_wild())
        return PRESENT_FORM;
    episode.members_cut = below(64);
    return (struct_form)(OLDER_FORM + below(3));
}

static size_t size_in_form(const api_type *type, struct_form form, size_t older_size) {
    return form == PRESENT_FORM ? type->size : form == OLDER_FORM ? older_size : type->size + NEWER_BYTES;
}

void *some_def(const api_type *type) {
    static const uint32_t bad_sizes[] = {0, 1, 3, 5000};
    uint8_t *def = call_memory(type->size), *defaults = call_memory(type->size);
    draw_value(type, def);
    struct_form form = draw_form();
    size_t cut = size_before_cut(type, 1);
    type->init(defaults);
    memcpy(def + cut, defaults + cut, type->size - cut);
    latest = def;

    uint32_t size = (uint32_t)size_in_form(type, form, cut);
    bool is_bad = chance(0.1f) && goes_wild();
    size = is_bad ? bad_sizes[below(4)] : size;
    memcpy(def, &size, sizeof size);
    trace("def ", type, def);
    size = size < sizeof size ? sizeof size : size;
    uint8_t *passed = memcpy(call_memory(size), def, size < type->size ? size : type->size);
    if (form == NEWER_FORM_IN_USE && size > type->size)
        passed[size - 1] = 1;
    passed = is_left_out() ? NULL : passed;
    call->has_logger &= call->subject || (passed && !is_bad && cut == type->size);
    call->took_def = true;
    return passed;
}

/* In the present form, as the library will read it. */
const void *latest_def(void) {
    return latest;
}

static bool fits(uint64_t length, uint64_t item_size) {
    return length <= MAX_ARRAY_BYTES && item_size <= MAX_ARRAY_BYTES && length * item_size <= MAX_ARRAY_BYTES;
}

/* The sample's rows over and over, or drawn ones. Only the first few are changed, or all would be refused. */
static void make_row(const api_type *type, void *row, const uint8_t *sample, uint64_t sample_length,
                     size_t i) {
    float wildness = call->wildness, mutation = call->mutation;
    if (i >= 4)
        call->wildness = call->mutation = 0;
    if (sample && sample_length > 0)
        memcpy(row, sample + i % sample_length * type->size, type->size);
    if (!sample || sample_length == 0 || (type->kind != STRUCT && chance(call->mutation)))
        draw_value(type, row);
    else if (type->kind == STRUCT)
        mutate_struct(type, row);
    if (i < 4)
        trace("row ", type, row);
    call->wildness = wildness;
    call->mutation = mutation;
}

void *some_table(const api_type *type, const void *sample, uint64_t sample_length, uint64_t length,
                 uint32_t *row_size) {
    size_t cut = type->size, stride = type->size;
    if (row_size) {
        struct_form form = draw_form();
        cut = size_before_cut(type, type->alignment);
        stride = chance(0.05f) && goes_wild() ? 0 : size_in_form(type, form, cut);
        *row_size = (uint32_t)stride;
    }
    if (!fits(length, type->size + NEWER_BYTES) || is_left_out() || (length == 0 && chance(0.75f)))
        return NULL;
    uint8_t *rows = call_memory(length * stride), *row = call_memory(type->size);
    for (size_t i = 0; i < length; i++) {
        make_row(type, row, sample, sample_length, i);
        memcpy(rows + i * stride, row, cut < stride ? cut : stride);
    }
    return rows;
}

size_t some_output_size(const api_type *type) {
    struct_form form = draw_form();
    return size_in_form(type, form, size_before_cut(type, type->alignment));
}

void *some_outputs(const api_type *type, uint64_t length, size_t item_size) {
    if (!fits(length, item_size) || is_left_out())
        return NULL;
    void *items = call_memory(length * item_size);
    add_output(type, items, length, item_size);
    return items;
}

/* Enough for the largest input that any def can ask for. */
void *some_inputs(void) {
    static uint8_t inputs[1 << 20];
    for (size_t i = 0; i < 8; i++)
        inputs[i] = (uint8_t)below(256);
    return is_left_out() ? NULL : inputs;
}
