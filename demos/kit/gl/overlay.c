/* The canvas over a 3D picture: flat on a screen, or as a sheet in the world. */
#include "kit/gl/screen.h"

#include "kit/common.h"

#include <string.h>

static const char vertex_shader[] =
    "layout(location = 0) in vec2 corner; uniform mat4 eye, model; out vec2 uv;\n"
    "void main() { uv = corner; gl_Position = eye * model * vec4(corner.x - 0.5, 0.5 - corner.y, 0, 1); }";
static const char fragment_shader[] = "in vec2 uv; uniform sampler2D canvas; out vec4 color;\n"
                                      "void main() { color = texture(canvas, uv); }";

bool kit_overlay_open(kit_overlay *overlay) {
    *overlay = (kit_overlay){.program = kit_gl_program(vertex_shader, fragment_shader)};
    glGenTextures(1, &overlay->texture);
    glBindTexture(GL_TEXTURE_2D, overlay->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, KIT_PIXELS_WIDE, KIT_PIXELS_HIGH, 0, GL_BGRA, GL_UNSIGNED_BYTE,
                 NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glGenVertexArrays(1, &overlay->array);
    glGenBuffers(1, &overlay->buffer);
    glBindVertexArray(overlay->array);
    glBindBuffer(GL_ARRAY_BUFFER, overlay->buffer);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, NULL);
    glEnableVertexAttribArray(0);
    return overlay->program != 0;
}

void kit_overlay_close(kit_overlay *overlay) {
    glDeleteProgram(overlay->program);
    glDeleteTextures(1, &overlay->texture);
    glDeleteVertexArrays(1, &overlay->array);
    glDeleteBuffers(1, &overlay->buffer);
    *overlay = (kit_overlay){0};
}

static bool tile_is_clear(const uint32_t *pixels, int left, int top) {
    static const uint32_t clear[KIT_OVERLAY_TILE];
    for (int y = top; y < top + KIT_OVERLAY_TILE; y++)
        if (memcmp(pixels + y * KIT_PIXELS_WIDE + left, clear, sizeof clear) != 0)
            return false;
    return true;
}

/* With a pixel of margin, which smoothing reads. */
static void send(const uint32_t *pixels, int left, int right, int top) {
    int x = kit_max(left - 1, 0), y = kit_max(top - 1, 0);
    glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, kit_min(right + 1, KIT_PIXELS_WIDE) - x,
                    kit_min(top + KIT_OVERLAY_TILE + 1, KIT_PIXELS_HIGH) - y, GL_BGRA,
                    GL_UNSIGNED_INT_8_8_8_8_REV, pixels + y * KIT_PIXELS_WIDE + x);
}

void kit_overlay_update(kit_overlay *overlay, kit_canvas *canvas) {
    const uint32_t *pixels = kit_canvas_pixels(canvas);
    scrap_vec2 corners[KIT_OVERLAY_TILES * 6];
    int tiles = 0;
    overlay->vertices = 0;
    glBindTexture(GL_TEXTURE_2D, overlay->texture);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, KIT_PIXELS_WIDE);
    for (int top = 0; top < KIT_PIXELS_HIGH; top += KIT_OVERLAY_TILE) {
        for (int left = 0, right = 0; left < KIT_PIXELS_WIDE; left = right += KIT_OVERLAY_TILE) {
            while (right < KIT_PIXELS_WIDE && !tile_is_clear(pixels, right, top))
                right += KIT_OVERLAY_TILE;
            if (right == left)
                continue;
            tiles += (right - left) / KIT_OVERLAY_TILE;
            send(pixels, left, right, top);
            float x0 = (float)left / KIT_PIXELS_WIDE, x1 = (float)right / KIT_PIXELS_WIDE;
            float y0 = (float)top / KIT_PIXELS_HIGH, y1 = (float)(top + KIT_OVERLAY_TILE) / KIT_PIXELS_HIGH;
            scrap_vec2 quad[] = {{x0, y0}, {x0, y1}, {x1, y1}, {x0, y0}, {x1, y1}, {x1, y0}};
            memcpy(corners + overlay->vertices, quad, sizeof quad);
            overlay->vertices += 6;
        }
    }
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    /* A wash over the whole canvas, as behind a menu, runs on past its edges. */
    if (tiles == KIT_OVERLAY_TILES) {
        const scrap_vec2 beyond[] = {{-4, -6}, {-4, 7}, {5, 7}, {-4, -6}, {5, 7}, {5, -6}};
        memcpy(corners, beyond, sizeof beyond);
        overlay->vertices = 6;
    }
    glBindBuffer(GL_ARRAY_BUFFER, overlay->buffer);
    glBufferData(GL_ARRAY_BUFFER, overlay->vertices * (GLsizeiptr)sizeof *corners, corners, GL_STREAM_DRAW);
}

static void draw(const kit_overlay *overlay, kit_matrix eye, kit_matrix model, GLint filter) {
    glUseProgram(overlay->program);
    glUniformMatrix4fv(glGetUniformLocation(overlay->program, "eye"), 1, GL_FALSE, eye.cells);
    glUniformMatrix4fv(glGetUniformLocation(overlay->program, "model"), 1, GL_FALSE, model.cells);
    glBindTexture(GL_TEXTURE_2D, overlay->texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glBindVertexArray(overlay->array);
    glDrawArrays(GL_TRIANGLES, 0, overlay->vertices);
    glDisable(GL_BLEND);
}

void kit_overlay_draw_flat(const kit_overlay *overlay, int width, int height) {
    int span = kit_min(width, height * KIT_WIDTH / KIT_HEIGHT);
    if (span <= 0)
        return;
    scrap_vec3 size = {2 * (float)span / (float)width,
                       2 * (float)span * KIT_HEIGHT / KIT_WIDTH / (float)height, 1};
    draw(overlay, kit_box_matrix(scrap_transform_identity(), 1),
         kit_model_matrix(scrap_transform_identity(), size),
         span % KIT_WIDTH == 0 && span > KIT_WIDTH ? GL_NEAREST : GL_LINEAR);
}

void kit_overlay_draw_sheet(const kit_overlay *overlay, const kit_eye *eye, kit_sheet sheet) {
    scrap_vec3 size = {sheet.width, sheet.width * KIT_HEIGHT / KIT_WIDTH, 1};
    draw(overlay, kit_eye_matrix(eye), kit_model_matrix(sheet.pose, size), GL_LINEAR);
}

bool kit_sheet_hit(kit_sheet sheet, scrap_transform ray, scrap_vec2 *at, float *distance) {
    scrap_transform local = scrap_transform_mul(scrap_transform_inverse(sheet.pose), ray);
    scrap_vec3 along = scrap_quat_apply(local.rotation, scrap_v3(0, 0, -1));
    if (!(local.position.z > 0 && along.z < -1e-3f))
        return false;
    *distance = local.position.z / -along.z;
    scrap_vec3 hit = scrap_vec3_add_scaled(local.position, along, *distance);
    *at = scrap_v2(KIT_WIDTH * (0.5f + hit.x / sheet.width),
                   KIT_HEIGHT / 2.0f - KIT_WIDTH * hit.y / sheet.width);
    return kit_rect_contains(KIT_SCREEN, *at);
}
