/* Shaders and render targets. */
#include "kit/gl/screen.h"

#include "kit/common.h"

#include <string.h>

static void attach(GLuint program, GLenum kind, const char *source) {
    const char *parts[] = {"#version 330 core\n", source};
    GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 2, parts, NULL);
    glCompileShader(shader);
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        char log[1024] = "";
        glGetShaderInfoLog(shader, sizeof log, NULL, log);
        kit_warn("OpenGL cannot compile a shader: %s", log);
    }
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

GLuint kit_gl_program(const char *vertex, const char *fragment) {
    GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, vertex);
    attach(program, GL_FRAGMENT_SHADER, fragment);
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked)
        return program;
    char log[1024] = "";
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    kit_warn("OpenGL cannot link a shader: %s", log);
    glDeleteProgram(program);
    return 0;
}

bool kit_gl_is_software(void) {
    const char *name = (const char *)glGetString(GL_RENDERER);
    return name && (strstr(name, "llvmpipe") || strstr(name, "softpipe") || strstr(name, "SwiftShader"));
}

static GLuint attach_storage(const kit_target *target, GLenum format, GLenum attachment) {
    GLuint storage;
    glGenRenderbuffers(1, &storage);
    glBindRenderbuffer(GL_RENDERBUFFER, storage);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, target->samples, format, target->width, target->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, storage);
    return storage;
}

void kit_target_bind(kit_target *target, int width, int height, int samples) {
    width = kit_max(width, 1);
    height = kit_max(height, 1);
    if (target->width != width || target->height != height || target->samples != samples) {
        kit_target_free(target);
        *target = (kit_target){.width = width, .height = height, .samples = samples};
        glGenFramebuffers(1, &target->framebuffer);
        glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
        target->color = attach_storage(target, GL_RGBA8, GL_COLOR_ATTACHMENT0);
        target->depth = attach_storage(target, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, width, height);
}

void kit_target_free(kit_target *target) {
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteRenderbuffers(1, &target->color);
    glDeleteRenderbuffers(1, &target->depth);
    *target = (kit_target){0};
}

void kit_target_copy(const kit_target *target, GLuint framebuffer, int width, int height) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, target->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    glBlitFramebuffer(0, 0, target->width, target->height, 0, 0, width, height, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, width, height);
}

void kit_gl_read_under(kit_canvas *canvas) {
    for (int y = 0; y < KIT_PIXELS_HIGH; y++) {
        uint32_t under[KIT_PIXELS_WIDE], *row = kit_canvas_pixels(canvas) + y * KIT_PIXELS_WIDE;
        glReadPixels(0, KIT_PIXELS_HIGH - 1 - y, KIT_PIXELS_WIDE, 1, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV,
                     under);
        for (int x = 0; x < KIT_PIXELS_WIDE; x++) {
            uint32_t keep = 255 - (row[x] >> 24), pixel = 0xFF000000;
            for (int shift = 0; shift < 24; shift += 8) {
                uint32_t sum = (row[x] >> shift & 0xFF) + (under[x] >> shift & 0xFF) * keep / 255;
                pixel |= (sum < 255 ? sum : 255) << shift;
            }
            row[x] = pixel;
        }
    }
}
