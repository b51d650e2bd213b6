#include "hellrot/view/shaders.h"

#define VERTEX                                                                                               \
    "layout(location = 0) in vec3 position; layout(location = 1) in vec3 normal;\n"                          \
    "layout(location = 2) in vec3 texel; layout(location = 3) in vec4 paint;\n"                              \
    "uniform mat4 eye;\n"

/* Faces are flat, so their light is worked out at the corners and costs a pixel nothing. */
static const char solid_vertex[] =
    VERTEX "uniform mat4 model, sun; uniform vec3 sunwards; uniform vec4 sunlight, skylight, groundlight;\n"
           "uniform float shadow_texel;\n"
           "out vec3 place, in_sun; out vec2 uv; flat out float layer; flat out vec3 ambient, direct, tint;\n"
           "void main() {\n"
           "    place = (model * vec4(position, 1)).xyz;\n"
           "    vec3 n = normalize(transpose(inverse(mat3(model))) * normal);\n"
           "    float facing = dot(n, sunwards);\n"
           "    in_sun = (sun * vec4(place + n * shadow_texel * 2.0, 1)).xyz * 0.5 + 0.5;\n"
           "    vec3 around = mix(groundlight.rgb, skylight.rgb, n.y * 0.35 + 0.65) * (0.96 + 0.1 * facing + "
           "0.07 * abs(n.x));\n"
           "    ambient = paint.rgb * mix(vec3(1), around, paint.a);\n"
           "    direct = paint.rgb * paint.a * sunlight.rgb * sqrt(max(facing, 0.0));\n"
           "    tint = paint.rgb; uv = texel.xy; layer = texel.z;\n"
           "    gl_Position = eye * vec4(place, 1);\n"
           "}";
static const char solid_fragment[] =
    "uniform sampler2DArray textures; uniform sampler2DShadow shadows;\n"
    "uniform vec3 viewer, lamp; uniform vec4 haze, flash, lamplight; uniform float lamp_fade, cloud_top;\n"
    "in vec3 place, in_sun; in vec2 uv; flat in float layer; flat in vec3 ambient, direct, tint;\n"
    "out vec4 color;\n"
    "void main() {\n"
    "    vec3 to_lamp = lamp - place;\n"
    "    float near_lamp = max(1.0 - dot(to_lamp, to_lamp) * lamp_fade, 0.0);\n"
    "    vec3 light = ambient + direct * texture(shadows, in_sun)\n"
    "               + tint * lamplight.rgb * (lamplight.a * near_lamp * near_lamp);\n"
    "    vec3 lit = mix(texture(textures, vec3(uv, layer)).rgb * light, flash.rgb, flash.a);\n"
    "    float away = distance(place, viewer);\n"
    "    float mist = min(away / (away + 330.0) + max(cloud_top - place.y, 0.0) * 0.025, 1.0);\n"
    "    color = vec4(mix(lit, haze.rgb, mist), 1);\n"
    "}";

static const char shadow_vertex[] = VERTEX "void main() { gl_Position = eye * vec4(position, 1); }";
static const char shadow_fragment[] = "void main() {}";

static const char sky_vertex[] =
    VERTEX "uniform mat4 model; out vec2 uv;\n"
           "void main() { uv = texel.xy; gl_Position = (eye * model * vec4(position, 1)).xyww; }";
static const char sky_fragment[] = "uniform sampler2D sky; in vec2 uv; out vec4 color;\n"
                                   "void main() { color = texture(sky, uv); }";

static const char gleam_vertex[] = VERTEX
    "out vec2 uv; flat out float layer; flat out vec4 tint;\n"
    "void main() { uv = texel.xy; layer = texel.z; tint = paint; gl_Position = eye * vec4(position, 1); }";
static const char gleam_fragment[] =
    "uniform sampler2DArray textures; in vec2 uv; flat in float layer; flat in vec4 tint; out vec4 color;\n"
    "void main() { color = texture(textures, vec3(uv, layer)) * tint; }";

/* Measured from straight ahead, not from the picture's middle, so that both eyes agree on it. */
static const char veil_vertex[] =
    VERTEX "uniform vec4 edges; out vec2 slope;\n"
           "void main() {\n"
           "    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);\n"
           "    slope = mix(edges.xz, edges.yw, corner); gl_Position = vec4(corner * 2.0 - 1.0, 0, 1);\n"
           "}";
static const char veil_fragment[] =
    "uniform vec4 veil; uniform float start; in vec2 slope; out vec4 color;\n"
    "void main() { color = vec4(veil.rgb, 1) * veil.a * smoothstep(start, start + 0.55, length(slope)); }";

const char *const hellrot_shaders[SHADER_COUNT][2] = {
    [SHADER_SOLID] = {solid_vertex, solid_fragment}, [SHADER_SHADOW] = {shadow_vertex, shadow_fragment},
    [SHADER_SKY] = {sky_vertex, sky_fragment},       [SHADER_GLEAM] = {gleam_vertex, gleam_fragment},
    [SHADER_VEIL] = {veil_vertex, veil_fragment},
};
