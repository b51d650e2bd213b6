#include "hellrot/view/renderer.h"

#include "hellrot/view/shaders.h"
#include "kit/gl/screen.h"

#include <math.h>
#include <stddef.h>
#include <stdlib.h>

enum {
    SHADOW_SIZE = 2048,
    SKY_COLUMNS = 32,
    SKY_ROWS = 16
};

/* Each has the texture unit of its number, counting from 1: the kit's overlay uses the first. */
enum {
    TEXTURES,
    SHADOWS,
    SKY,
    PICTURE_COUNT
};

enum {
    MODELS,
    LEVEL,
    GLEAMS,
    BUFFER_COUNT
};

struct hellrot_renderer {
    kit_canvas *canvas;
    GLuint programs[SHADER_COUNT], pictures[PICTURE_COUNT], arrays[BUFFER_COUNT], buffers[BUFFER_COUNT];
    GLuint program; /* In use. */
    GLuint shadow_framebuffer;
    uint32_t starts[MODEL_COUNT + 2]; /* Of each model's vertices, and then of the sky's. */
    uint32_t edition;
    kit_matrix sun;
    hellrot_mesh scratch;
};

static void use(hellrot_renderer *renderer, hellrot_shader shader) {
    renderer->program = renderer->programs[shader];
    glUseProgram(renderer->program);
}

static GLint uniform(const hellrot_renderer *renderer, const char *name) {
    return glGetUniformLocation(renderer->program, name);
}

static void set_matrix(const hellrot_renderer *renderer, const char *name, kit_matrix matrix) {
    glUniformMatrix4fv(uniform(renderer, name), 1, GL_FALSE, matrix.cells);
}

static void set_vector(const hellrot_renderer *renderer, const char *name, scrap_vec3 v) {
    glUniform3f(uniform(renderer, name), v.x, v.y, v.z);
}

static void set_color(const hellrot_renderer *renderer, const char *name, kit_color color) {
    glUniform4f(uniform(renderer, name), (float)(color >> 24) / 255, (float)(color >> 16 & 0xFF) / 255,
                (float)(color >> 8 & 0xFF) / 255, (float)(color & 0xFF) / 255);
}

static void upload(hellrot_renderer *renderer, int buffer, const hellrot_mesh *mesh) {
    glBindVertexArray(renderer->arrays[buffer]);
    glBindBuffer(GL_ARRAY_BUFFER, renderer->buffers[buffer]);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(mesh->count * sizeof *mesh->vertices), mesh->vertices,
                 buffer == GLEAMS ? GL_STREAM_DRAW : GL_STATIC_DRAW);
    const size_t offsets[] = {offsetof(hellrot_vertex, position), offsetof(hellrot_vertex, normal),
                              offsetof(hellrot_vertex, u), offsetof(hellrot_vertex, color)};
    for (GLuint i = 0; i < SCRAP_COUNT_OF(offsets); i++) {
        bool bytes = offsets[i] == offsetof(hellrot_vertex, color);
        const void *offset =
            (const void *)offsets[i]; /* NOLINT(performance-no-int-to-ptr): as OpenGL takes it. */
        glVertexAttribPointer(i, bytes ? 4 : 3, bytes ? GL_UNSIGNED_BYTE : GL_FLOAT, bytes,
                              sizeof(hellrot_vertex), offset);
        glEnableVertexAttribArray(i);
    }
}

static void edit_picture(const hellrot_renderer *renderer, int picture, GLenum kind, GLint smaller,
                         GLint larger) {
    glActiveTexture(GL_TEXTURE1 + (GLenum)picture);
    glBindTexture(kind, renderer->pictures[picture]);
    glTexParameteri(kind, GL_TEXTURE_MIN_FILTER, smaller);
    glTexParameteri(kind, GL_TEXTURE_MAG_FILTER, larger);
}

static bool load_textures(hellrot_renderer *renderer) {
    const kit_sprite *strip = kit_sprite_named(renderer->canvas, "textures");
    if (!strip || strip->frames != TEXTURE_COUNT) {
        kit_warn("sprites/textures.png must have %d frames", TEXTURE_COUNT);
        return false;
    }
    bool software = kit_gl_is_software();
    edit_picture(renderer, TEXTURES, GL_TEXTURE_2D_ARRAY,
                 software ? GL_NEAREST_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR, GL_NEAREST);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, strip->width, strip->height, TEXTURE_COUNT, 0, GL_BGRA,
                 GL_UNSIGNED_BYTE, NULL);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, strip->width * TEXTURE_COUNT);
    for (int layer = 0; layer < TEXTURE_COUNT; layer++)
        glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, layer, strip->width, strip->height, 1, GL_BGRA,
                        GL_UNSIGNED_INT_8_8_8_8_REV, strip->pixels + layer * strip->width);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
    /* Slanting floors would blur away without one or the other. */
    if (!software && epoxy_has_gl_extension("GL_EXT_texture_filter_anisotropic"))
        glTexParameterf(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAX_ANISOTROPY_EXT, 2);
    else
        glTexParameterf(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_LOD_BIAS, -0.7f);
    return true;
}

static void make_shadow_map(hellrot_renderer *renderer) {
    edit_picture(renderer, SHADOWS, GL_TEXTURE_2D, GL_LINEAR, GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, SHADOW_SIZE, SHADOW_SIZE, 0, GL_DEPTH_COMPONENT,
                 GL_FLOAT, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glGenFramebuffers(1, &renderer->shadow_framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, renderer->shadow_framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, renderer->pictures[SHADOWS],
                           0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
}

/* Squares of the panorama, bent into a ball. */
static void build_sky(hellrot_mesh *mesh) {
    uint32_t first = mesh->count;
    mesh->pose = scrap_transform_identity();
    for (int row = 0; row < SKY_ROWS; row++)
        for (int column = 0; column < SKY_COLUMNS; column++)
            hellrot_decal(mesh, scrap_v3((float)column + 0.5f, (float)row + 0.5f, 0), scrap_v3(0.5f, 0, 0),
                          scrap_v3(0, -0.5f, 0), 1);
    for (uint32_t i = first; i < mesh->count; i++) {
        hellrot_vertex *vertex = &mesh->vertices[i];
        vertex->u = vertex->position.x / SKY_COLUMNS;
        vertex->v = vertex->position.y / SKY_ROWS;
        vertex->position = scrap_quat_apply(
            scrap_quat_from_euler((0.5f - vertex->u) * SCRAP_TAU, (0.5f - vertex->v) * SCRAP_PI, 0),
            FORWARDS);
    }
}

static bool load_models(hellrot_renderer *renderer) {
    hellrot_mesh *mesh = &renderer->scratch;
    hellrot_mesh_clear(mesh);
    for (hellrot_model model = 0; model < MODEL_COUNT; model++) {
        hellrot_build_model(mesh, model);
        renderer->starts[model + 1] = mesh->count;
    }
    build_sky(mesh);
    renderer->starts[MODEL_COUNT + 1] = mesh->count;
    upload(renderer, MODELS, mesh);
    if (mesh->failed)
        kit_warn("out of memory");
    return !mesh->failed;
}

static bool load_programs(hellrot_renderer *renderer) {
    static const char *const samplers[PICTURE_COUNT] = {"textures", "shadows", "sky"};
    for (hellrot_shader shader = 0; shader < SHADER_COUNT; shader++) {
        renderer->programs[shader] = kit_gl_program(hellrot_shaders[shader][0], hellrot_shaders[shader][1]);
        if (!renderer->programs[shader])
            return false;
        use(renderer, shader);
        for (int picture = 0; picture < PICTURE_COUNT; picture++)
            glUniform1i(uniform(renderer, samplers[picture]), 1 + picture);
    }
    return true;
}

hellrot_renderer *hellrot_renderer_create(kit_canvas *canvas) {
    hellrot_renderer *renderer = calloc(1, sizeof *renderer);
    if (!renderer) {
        kit_warn("out of memory");
        return NULL;
    }
    renderer->canvas = canvas;
    glGenTextures(PICTURE_COUNT, renderer->pictures);
    glGenVertexArrays(BUFFER_COUNT, renderer->arrays);
    glGenBuffers(BUFFER_COUNT, renderer->buffers);
    make_shadow_map(renderer);
    bool loaded = load_programs(renderer) && load_textures(renderer) && load_models(renderer);
    glActiveTexture(GL_TEXTURE0);
    if (loaded)
        return renderer;
    hellrot_renderer_destroy(renderer);
    return NULL;
}

void hellrot_renderer_destroy(hellrot_renderer *renderer) {
    if (!renderer)
        return;
    for (int shader = 0; shader < SHADER_COUNT; shader++)
        glDeleteProgram(renderer->programs[shader]);
    glDeleteTextures(PICTURE_COUNT, renderer->pictures);
    glDeleteVertexArrays(BUFFER_COUNT, renderer->arrays);
    glDeleteBuffers(BUFFER_COUNT, renderer->buffers);
    glDeleteFramebuffers(1, &renderer->shadow_framebuffer);
    hellrot_mesh_free(&renderer->scratch);
    free(renderer);
}

static void load_sky(hellrot_renderer *renderer, const hellrot_weather *weather) {
    const kit_sprite *sky = kit_sprite_named(renderer->canvas, weather->sky);
    edit_picture(renderer, SKY, GL_TEXTURE_2D, GL_LINEAR, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    if (sky)
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, sky->width, sky->height, 0, GL_BGRA,
                     GL_UNSIGNED_INT_8_8_8_8_REV, sky->pixels);
    glActiveTexture(GL_TEXTURE0);
}

void hellrot_renderer_prepare(hellrot_renderer *renderer, const hellrot_scenery *scenery) {
    if (renderer->edition == scenery->edition)
        return;
    renderer->edition = scenery->edition;
    load_sky(renderer, scenery->weather);
    upload(renderer, LEVEL, &scenery->mesh);
    scrap_transform sunwards = {scenery->center, hellrot_sunwards(scenery->weather)};
    renderer->sun = kit_box_matrix(hellrot_joint(sunwards, ORIGIN, SCRAP_PI, 0, 0), scenery->reach);
    glBindFramebuffer(GL_FRAMEBUFFER, renderer->shadow_framebuffer);
    /* A clear rim, which all that lies beyond the map reads. */
    glViewport(0, 0, SHADOW_SIZE, SHADOW_SIZE);
    glClear(GL_DEPTH_BUFFER_BIT);
    glScissor(1, 1, SHADOW_SIZE - 2, SHADOW_SIZE - 2);
    glEnable(GL_SCISSOR_TEST);
    glEnable(GL_DEPTH_TEST);
    use(renderer, SHADER_SHADOW);
    set_matrix(renderer, "eye", renderer->sun);
    glDrawArrays(GL_TRIANGLES, 0, (GLsizei)scenery->casting_count);
    glDisable(GL_SCISSOR_TEST);
}

void hellrot_soften_shadows(hellrot_renderer *renderer, bool soft) {
    GLint filter = soft ? GL_LINEAR : GL_NEAREST;
    edit_picture(renderer, SHADOWS, GL_TEXTURE_2D, filter, filter);
    glActiveTexture(GL_TEXTURE0);
}

static void draw_model(const hellrot_renderer *renderer, uint32_t model) {
    glBindVertexArray(renderer->arrays[MODELS]);
    glDrawArrays(GL_TRIANGLES, (GLint)renderer->starts[model],
                 (GLsizei)(renderer->starts[model + 1] - renderer->starts[model]));
}

static void draw_prop(const hellrot_renderer *renderer, const hellrot_prop *prop) {
    set_matrix(renderer, "model", kit_model_matrix(prop->pose, prop->scale));
    set_color(renderer, "flash", prop->flash);
    glDepthRange(0, prop->in_front ? 0.1 : 1);
    if (!prop->count) {
        draw_model(renderer, prop->model);
        return;
    }
    glBindVertexArray(renderer->arrays[LEVEL]);
    glDrawArrays(GL_TRIANGLES, (GLint)prop->first, (GLsizei)prop->count);
}

static void draw_solids(hellrot_renderer *renderer, const hellrot_scenery *scenery,
                        const hellrot_frame *frame, const kit_eye *eye) {
    const hellrot_weather *weather = scenery->weather;
    use(renderer, SHADER_SOLID);
    set_matrix(renderer, "eye", kit_eye_matrix(eye));
    set_matrix(renderer, "sun", renderer->sun);
    set_vector(renderer, "sunwards", scrap_quat_apply(hellrot_sunwards(weather), FORWARDS));
    set_vector(renderer, "viewer", eye->pose.position);
    set_vector(renderer, "lamp", frame->lamp);
    set_color(renderer, "sunlight", weather->sunlight);
    set_color(renderer, "skylight", weather->skylight);
    set_color(renderer, "groundlight", weather->groundlight);
    set_color(renderer, "haze", weather->haze);
    set_color(renderer, "lamplight", frame->lamp_color);
    glUniform1f(uniform(renderer, "lamp_fade"), 1 / (frame->lamp_reach * frame->lamp_reach));
    glUniform1f(uniform(renderer, "cloud_top"), scenery->cloud_top);
    glUniform1f(uniform(renderer, "shadow_texel"), 2 * scenery->reach / SHADOW_SIZE);
    glEnable(GL_CULL_FACE);
    for (uint32_t i = 0; i < frame->prop_count; i++)
        draw_prop(renderer, &frame->props[i]);
    draw_prop(renderer, &(hellrot_prop){.count = scenery->fixed_count,
                                        .pose = scrap_transform_identity(),
                                        .scale = {1, 1, 1}});
    glDisable(GL_CULL_FACE);
}

static void draw_sky(hellrot_renderer *renderer, const hellrot_weather *weather, kit_eye eye) {
    eye.pose.position = ORIGIN;
    use(renderer, SHADER_SKY);
    set_matrix(renderer, "eye", kit_eye_matrix(&eye));
    set_matrix(renderer, "model",
               kit_model_matrix(hellrot_pose(ORIGIN, weather->sun_yaw, 0, 0), scrap_v3(1, 1, 1)));
    draw_model(renderer, MODEL_COUNT);
}

static void build_gleam(hellrot_mesh *mesh, const hellrot_gleam *gleam, const kit_eye *eye) {
    kit_color premultiplied = kit_mix(0, gleam->color, (float)(gleam->color & 0xFF) / 255) & 0xFFFFFF00;
    hellrot_use(mesh, gleam->texture, premultiplied | (gleam->additive ? 0 : gleam->color & 0xFF));
    scrap_vec3 to_eye = scrap_vec3_sub(eye->pose.position, gleam->at);
    if (gleam->kind == GLEAM_BEAM) {
        scrap_vec3 half = scrap_vec3_scale(scrap_vec3_sub(gleam->other, gleam->at), 0.5f);
        scrap_vec3 across =
            scrap_vec3_scale(scrap_vec3_normalize(scrap_vec3_cross(half, to_eye)), gleam->radius);
        hellrot_decal(mesh, scrap_vec3_add(gleam->at, half), across, half, 1);
        return;
    }
    scrap_quat facing = scrap_quat_look(gleam->kind == GLEAM_LYING ? gleam->other : to_eye, UPWARDS);
    float x = cosf(gleam->angle) * gleam->radius, y = sinf(gleam->angle) * gleam->radius;
    hellrot_decal(mesh, gleam->at, scrap_quat_apply(facing, scrap_v3(x, y, 0)),
                  scrap_quat_apply(facing, scrap_v3(-y, x, 0)), 1);
}

static void draw_gleams(hellrot_renderer *renderer, const hellrot_frame *frame, const kit_eye *eye) {
    hellrot_mesh_clear(&renderer->scratch);
    for (uint32_t i = 0; i < frame->gleam_count; i++)
        build_gleam(&renderer->scratch, &frame->gleams[i], eye);
    upload(renderer, GLEAMS, &renderer->scratch);
    use(renderer, SHADER_GLEAM);
    set_matrix(renderer, "eye", kit_eye_matrix(eye));
    glDrawArrays(GL_TRIANGLES, 0, (GLsizei)renderer->scratch.count);
}

static void draw_veil(hellrot_renderer *renderer, const hellrot_frame *frame, const kit_eye *eye) {
    use(renderer, SHADER_VEIL);
    set_color(renderer, "veil", frame->veil);
    glUniform1f(uniform(renderer, "start"), frame->veil_start);
    glUniform4f(uniform(renderer, "edges"), eye->left, eye->right, eye->down, eye->up);
    glBindVertexArray(renderer->arrays[MODELS]);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void hellrot_render(hellrot_renderer *renderer, const hellrot_scenery *scenery, const hellrot_frame *frame,
                    const kit_eye *eye) {
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    draw_solids(renderer, scenery, frame, eye);
    glDepthMask(GL_FALSE);
    glEnable(GL_DEPTH_CLAMP);
    draw_sky(renderer, scenery->weather, *eye);
    glDisable(GL_DEPTH_CLAMP);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    draw_gleams(renderer, frame, eye);
    glDisable(GL_DEPTH_TEST);
    if (frame->veil & 0xFF)
        draw_veil(renderer, frame, eye);
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
}
