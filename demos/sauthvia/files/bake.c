/* Writes the data files as C, for builds of the rules that cannot read files: bake FOLDER [OUTPUT]. */
#include "files.h"

#include <stdio.h>

/* The shortest text that reads back as the same float. */
static void put_float(FILE *out, float value, const char *after) {
    char text[32];
    float read = 0;
    for (int digits = 1; digits <= 45; digits++)
        // NOLINTNEXTLINE(cert-err34-c): it reads what it has just written.
        if (snprintf(text, sizeof text, "%.*f", digits, (double)value) > 0 &&
            sscanf(text, "%f", &read) == 1 && read == value)
            break;
    fprintf(out, "%sf%s", text, after);
}

static void put_point(FILE *out, scrap_vec2 point, const char *after) {
    fputs("{", out);
    put_float(out, point.x, ", ");
    put_float(out, point.y, "}");
    fputs(after, out);
}

static void put_paths(FILE *out, const sauth_paths *paths, const char *after) {
    fprintf(out, "{%u, {%u", paths->count, paths->splines[0]);
    for (uint32_t i = 1; i < paths->count; i++)
        fprintf(out, ", %u", paths->splines[i]);
    fprintf(out, "}}%s", after);
}

static void put_spline(FILE *out, const sauth_spline *spline) {
    fprintf(out, "    {\"%s\", %u, {", spline->name, spline->count);
    for (uint32_t i = 0; i < spline->count; i++) {
        fputs(i % 6 ? " " : "\n        ", out);
        put_point(out, spline->points[i], i + 1 < spline->count ? "," : "}},\n");
    }
}

static void put_kind(FILE *out, const sauth_kind *kind) {
    fprintf(out, "    {\"%s\", \"%s\", %u, %u, %u, ", kind->name, kind->sprite, kind->flies, kind->health,
            kind->points);
    put_float(out, kind->speed, ", ");
    put_float(out, kind->radius, ", ");
    fprintf(out, "{%u, ", kind->ahead.shot);
    put_float(out, kind->ahead.reload, "}, ");
    fprintf(out, "{%u, ", kind->aimed.shot);
    put_float(out, kind->aimed.reload, "},\n        ");
    put_paths(out, &kind->entrances, ", ");
    put_paths(out, &kind->charges, "},\n");
}

static void put_group(FILE *out, const sauth_group *group) {
    fprintf(out, "    {%u, %u, %u, ", group->wave, group->kind, group->count);
    put_float(out, group->delay, ", ");
    fprintf(out, "%u, %u, ", group->layout, group->chargers);
    put_point(out, group->anchor, ", ");
    put_float(out, group->tower, "},\n");
}

static void put_content(FILE *out, const sauth_content *content) {
    fprintf(
        out,
        "/* Generated from assets/data by the build target sauthvia-builtin. Edit the data, not this. */\n"
        "#include \"content.h\"\n\n// clang-format off\n"
        "const sauth_content sauth_builtin_content = {%u, %u, %u, {\n",
        content->spline_count, content->kind_count, content->group_count);
    for (uint32_t i = 0; i < content->spline_count; i++)
        put_spline(out, &content->splines[i]);
    fputs("}, {\n", out);
    for (uint32_t i = 0; i < content->kind_count; i++)
        put_kind(out, &content->kinds[i]);
    fputs("}, {\n", out);
    for (uint32_t i = 0; i < content->group_count; i++)
        put_group(out, &content->groups[i]);
    fputs("}};\n// clang-format on\n", out);
}

static void log_mistake(void *user, scrap_result result, const char *message) {
    (void)user;
    (void)result;
    fprintf(stderr, "%s\n", message);
}

int main(int argc, char **argv) {
    static sauth_content content;
    if (argc < 2 || argc > 3) {
        fputs("usage: sauthvia_bake FOLDER [OUTPUT]\n", stderr);
        return 2;
    }
    if (!sauth_load_content(argv[1], NULL, log_mistake, NULL, &content))
        return 1;
    FILE *out = argc == 3 ? fopen(argv[2], "w") : stdout;
    if (out)
        put_content(out, &content);
    if (out && fclose(out) == 0)
        return 0;
    perror(argv[argc - 1]);
    return 1;
}
