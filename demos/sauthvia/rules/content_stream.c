/* The content as an input log keeps it. One walk both writes and reads; docs/sauthvia.md gives the format. */
#include "content.h"

#include <scrapcore/formation.h>
#include <string.h>

enum {
    FORMAT = 1
};

/* It reads if it has `in`, and else writes. */
typedef struct stream {
    scrap_bit_reader *in;
    scrap_bit_writer *out;
    bool sound;
} stream;

/* A value out of range becomes the lowest, so that it is safe as an index until the walk has ended. */
static void pass_whole(stream *bits, uint32_t *value, uint32_t low, uint32_t high) {
    if (bits->in)
        *value = scrap_bits_read_varint(bits->in);
    else
        scrap_bits_write_varint(bits->out, *value);
    if (*value < low || *value > high) {
        bits->sound = false;
        *value = low;
    }
}

static void pass_number(stream *bits, float *value, float low, float high) {
    if (bits->in)
        *value = scrap_bits_read_float(bits->in);
    else
        scrap_bits_write_float(bits->out, *value);
    bits->sound &= *value >= low && *value <= high;
}

/* A sprite's file is named by it. */
static void pass_name(stream *bits, char *name) {
    if (bits->in)
        scrap_bits_read_text(bits->in, name, SAUTH_NAME_SIZE);
    else
        scrap_bits_write_text(bits->out, name);
    bits->sound &= *name && !name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_-")];
}

static void pass_spline(stream *bits, sauth_spline *spline) {
    pass_name(bits, spline->name);
    pass_whole(bits, &spline->count, 2, SAUTH_MAX_POINTS);
    for (uint32_t i = 0; i < spline->count; i++) {
        pass_number(bits, &spline->points[i].x, -SAUTH_MAX_COORDINATE, SAUTH_MAX_COORDINATE);
        pass_number(bits, &spline->points[i].y, -SAUTH_MAX_COORDINATE, SAUTH_MAX_COORDINATE);
    }
    bits->sound &= sauth_spline_has_length(spline);
}

static void pass_weapon(stream *bits, sauth_weapon *weapon) {
    pass_whole(bits, &weapon->shot, SAUTH_SHOT_NONE, SAUTH_SHOT_FIREBALL - 1);
    if (weapon->shot != SAUTH_SHOT_NONE)
        pass_number(bits, &weapon->reload, 0.1f, 60);
}

static void pass_paths(stream *bits, sauth_paths *paths, uint32_t fewest, uint32_t spline_count) {
    pass_whole(bits, &paths->count, fewest, SAUTH_MAX_PATHS);
    for (uint32_t i = 0; i < paths->count; i++)
        pass_whole(bits, &paths->splines[i], 0, spline_count - 1);
}

static void pass_kind(stream *bits, sauth_kind *kind, uint32_t spline_count) {
    pass_name(bits, kind->name);
    pass_name(bits, kind->sprite);
    pass_whole(bits, &kind->flies, 0, 1);
    pass_whole(bits, &kind->health, 1, 999);
    pass_whole(bits, &kind->points, 0, 1000000);
    pass_number(bits, &kind->speed, kind->flies ? 1 : 0, 30);
    pass_number(bits, &kind->radius, 0.1f, 1.5f);
    pass_weapon(bits, &kind->ahead);
    pass_weapon(bits, &kind->aimed);
    pass_paths(bits, &kind->entrances, kind->flies, spline_count);
    pass_paths(bits, &kind->charges, 0, spline_count);
}

static void pass_group(stream *bits, sauth_content *content, uint32_t index) {
    sauth_group *group = &content->groups[index];
    uint32_t wave_before = index > 0 ? content->groups[index - 1].wave : 0;
    pass_whole(bits, &group->wave, index > 0 ? wave_before : 1, wave_before + 1);
    pass_whole(bits, &group->kind, 0, content->kind_count - 1);
    pass_whole(bits, &group->count, 1, SAUTH_MAX_MEMBERS);
    pass_number(bits, &group->delay, 0, 600);
    if (!content->kinds[group->kind].flies) {
        pass_number(bits, &group->tower, 0, 5);
        bits->sound &= group->tower == 0 || group->tower >= 0.5f;
        return;
    }
    pass_whole(bits, &group->layout, 0, SCRAP_LAYOUT_RING);
    pass_whole(bits, &group->chargers, 0, 6);
    pass_number(bits, &group->anchor.x, SAUTH_AIRSPACE, 9);
    pass_number(bits, &group->anchor.y, SAUTH_GROUND, SAUTH_HALF_HEIGHT);
}

static bool pass_content(stream *bits, sauth_content *content) {
    pass_whole(bits, &(uint32_t){FORMAT}, FORMAT, FORMAT);
    pass_whole(bits, &content->spline_count, 1, SAUTH_MAX_SPLINES);
    for (uint32_t i = 0; i < content->spline_count; i++)
        pass_spline(bits, &content->splines[i]);
    pass_whole(bits, &content->kind_count, 1, SAUTH_MAX_KINDS);
    for (uint32_t i = 0; i < content->kind_count; i++)
        pass_kind(bits, &content->kinds[i], content->spline_count);
    pass_whole(bits, &content->group_count, 1, SAUTH_MAX_GROUPS);
    for (uint32_t i = 0; i < content->group_count; i++)
        pass_group(bits, content, i);
    return bits->sound;
}

void sauth_write_content(scrap_bit_writer *out, const sauth_content *content) {
    sauth_content walked = *content;
    out->failed |= !pass_content(&(stream){.out = out, .sound = true}, &walked);
}

bool sauth_read_content(scrap_bit_reader *in, sauth_content *content) {
    sauth_content read = {0};
    if (!pass_content(&(stream){.in = in, .sound = true}, &read) || in->failed)
        return false;
    *content = read;
    return true;
}
