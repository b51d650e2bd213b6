/* Numbers, text and structs: usual ones, and now and then a wild one. */
#include "episode.h"

#include <float.h>
#include <math.h>
#include <string.h>

#define ONE_OF(array) ((array)[below(sizeof(array) / sizeof((array)[0]))])
#define FORTY "0123456789012345678901234567890123456789"

const api_type type_text = {
    .name = "text", .kind = TEXT, .size = sizeof(char *), .alignment = sizeof(char *)};

bool goes_wild(void) {
    bool wild = chance(call->wildness);
    call->is_wild |= wild;
    return wild;
}

static float draw_real(void) {
    static const float wild[] = {NAN,   NAN,   INFINITY, -INFINITY, FLT_MAX, -FLT_MAX, 1e30f,  -1e30f,
                                 1e18f, 1e12f, 1e9f,     -1e9f,     1e6f,    -1e6f,    1e5f,   1e4f,
                                 1e3f,  -1,    -0.0f,    0,         1e-3f,   1e-6f,    1e-20f, 1e-42f};
    static const float reach[] = {0, 1, 1, 1, 3, 3, 10};
    if (goes_wild())
        return ONE_OF(wild);
    float size = ONE_OF(reach);
    return size * scrap_rng_float(&episode.rng);
}

static uint64_t draw_whole(uint32_t usual_limit) {
    static const uint64_t wild[] = {0,
                                    7,
                                    16,
                                    31,
                                    32,
                                    33,
                                    64,
                                    255,
                                    256,
                                    1024,
                                    1025,
                                    4097,
                                    65536,
                                    1000000,
                                    1u << 20,
                                    1u << 24,
                                    INT32_MAX,
                                    1u << 31,
                                    UINT32_MAX,
                                    UINT32_MAX - 1,
                                    SCRAP_MAX_AMOUNT,
                                    INT64_MAX,
                                    1ull << 63,
                                    UINT64_MAX};
    return goes_wild() ? ONE_OF(wild) : below(usual_limit);
}

static void store_whole(const api_type *type, void *value, uint64_t whole) {
    memcpy(value, &whole, type->size); /* The library too is for little-endian machines only. */
}

static const char *draw_text(void) {
    static const char *const usual[] = {"kill",  "hauled", "experience", "en",   "fr",
                                        "audio", "music",  "name",       "quota"};
    static const char *const wild[] = {NULL,
                                       NULL,
                                       "",
                                       " ",
                                       "%s%n%s",
                                       "\xff\xc0",
                                       "two\nlines",
                                       "{",
                                       "{n}{{}",
                                       "a=b;[c]",
                                       "\"",
                                       "_01",
                                       FORTY FORTY FORTY FORTY FORTY FORTY FORTY FORTY};
    return goes_wild() ? ONE_OF(wild) : ONE_OF(usual);
}

static void draw_member(const api_member *member, void *value) {
    uint8_t *bytes = (uint8_t *)value + member->offset;
    size_t only = member->length > 4 ? below((uint32_t)member->length) : SIZE_MAX;
    for (size_t i = 0; i < member->length; i++)
        if (only == SIZE_MAX || only == i)
            draw_value(member->type, bytes + i * member->type->size);
}

void start_value(const api_type *type, void *value) {
    memset(value, 0, type->size);
    if (type->init)
        type->init(value);
    if (type->sample)
        type->sample(value);
}

static float chance_to_draw(const api_member *member) {
    if (member->role != VALUE)
        return member->role == RESERVED && member->type ? call->wildness / 8 : 0;
    if (member->type->kind == HANDLE)
        return 0.75f;
    return member->type == &type_scrap_vec2 || member->type == &type_scrap_vec3 ? 0.4f : call->mutation;
}

void mutate_struct(const api_type *type, void *value) {
    if (type->never_changed)
        return;
    void *sample = memcpy(call_memory(type->size), value, type->size);
    for (const api_member *member = type->members; member < type->members + type->member_count; member++)
        if (chance(chance_to_draw(member)))
            draw_member(member, value);
    if (type->point)
        type->point(value, sample);
}

static void draw_struct(const api_type *type, void *value) {
    start_value(type, value);
    if (type->init || type->sample) {
        mutate_struct(type, value);
        return;
    }
    bool is_vector = type == &type_scrap_vec2 || type == &type_scrap_vec3;
    for (const api_member *member = type->members; member < type->members + type->member_count; member++) {
        if (member->role == VALUE)
            draw_member(member, value);
        if (is_vector && chance(0.5f))
            *(float *)((uint8_t *)value + member->offset) *= -1;
    }
    if (type->point)
        type->point(value, value);
}

void draw_value(const api_type *type, void *value) {
    switch (type->kind) {
    case BOOLEAN:
        *(bool *)value = chance(0.5f);
        break;
    case UNSIGNED:
        store_whole(type, value, draw_whole(2u << below(3)));
        break;
    case SIGNED:
        store_whole(type, value, draw_whole(20) - below(3));
        break;
    case CHOICE:
        store_whole(type, value, draw_whole(type->last + 1));
        break;
    case REAL:
        *(float *)value = draw_real();
        break;
    case TEXT:
        *(const char **)value = draw_text();
        break;
    case HANDLE:
        draw_handle(type, value);
        break;
    default:
        draw_struct(type, value);
    }
}

void some_value(const api_type *type, void *value) {
    draw_value(type, value);
    trace("", type, value);
}

void some_count(const api_type *type, void *count) {
    store_whole(type, count, draw_whole(chance(0.7f) ? 6 : 40));
    trace("count ", type, count);
}

const char *some_text(void) {
    const char *text;
    some_value(&type_text, &text);
    return text;
}

const char *some_text_for(const char *usual) {
    return chance(call->mutation) ? some_text() : usual;
}

bool omits_callback(void) {
    bool omits = chance(0.3f) && goes_wild();
    call->has_logger &= !omits || call->subject;
    return omits;
}

void *some_user(void) {
    return &episode;
}
