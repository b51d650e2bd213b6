/* The renderer's GLSL programs. */
#ifndef HELLROT_VIEW_SHADERS_H
#define HELLROT_VIEW_SHADERS_H

typedef enum hellrot_shader {
    SHADER_SOLID,
    SHADER_SHADOW,
    SHADER_SKY,
    SHADER_GLEAM,
    SHADER_VEIL,
    SHADER_COUNT
} hellrot_shader;

/* The vertex shader, then the fragment shader. All take a hellrot_vertex. */
extern const char *const hellrot_shaders[SHADER_COUNT][2];

#endif
