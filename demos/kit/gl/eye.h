/* A point of view in 3D: the screen's camera, or one eye of a headset. */
#ifndef KIT_GL_EYE_H
#define KIT_GL_EYE_H

#include <scrapcore/math3d.h>

#define KIT_NEAR 0.05f
#define KIT_FAR 1200.0f

typedef struct kit_eye {
    scrap_transform pose; /* Looks along its -z. */
    /* The picture's edges, on a plane one metre ahead. Left and down are negative. */
    float left, right, down, up;
} kit_eye;

/* Column by column, as OpenGL takes it. */
typedef struct kit_matrix {
    float cells[16];
} kit_matrix;

/* A camera for a window of any shape. The canvas's part of it always spans `across` radians. */
kit_eye kit_screen_eye(scrap_transform pose, float across, int width, int height);
/* From the world to clip space. */
kit_matrix kit_eye_matrix(const kit_eye *eye);
/* The same without perspective, for a cube that reaches `reach` metres each way from the pose. */
kit_matrix kit_box_matrix(scrap_transform pose, float reach);
/* From a model's own space to the world. */
kit_matrix kit_model_matrix(scrap_transform pose, scrap_vec3 scale);
/* Where a point is in the picture, from (0, 0) at the top left to (1, 1). False if it is behind. */
bool kit_eye_project(const kit_eye *eye, scrap_vec3 point, scrap_vec2 *at);

#endif
