#include "kit/gl/eye.h"

#include "kit/canvas.h"
#include "kit/common.h"

#include <math.h>

kit_eye kit_screen_eye(scrap_transform pose, float across, int width, int height) {
    float span = scrap_max(scrap_min((float)width, (float)height * KIT_WIDTH / KIT_HEIGHT), 1);
    float per_pixel = tanf(across / 2) / span;
    float x = per_pixel * (float)kit_max(width, 1), y = per_pixel * (float)kit_max(height, 1);
    return (kit_eye){pose, -x, x, -y, y};
}

kit_matrix kit_model_matrix(scrap_transform pose, scrap_vec3 scale) {
    scrap_vec3 x = scrap_quat_apply(pose.rotation, scrap_v3(scale.x, 0, 0));
    scrap_vec3 y = scrap_quat_apply(pose.rotation, scrap_v3(0, scale.y, 0));
    scrap_vec3 z = scrap_quat_apply(pose.rotation, scrap_v3(0, 0, scale.z));
    scrap_vec3 at = pose.position;
    return (kit_matrix){{x.x, x.y, x.z, 0, y.x, y.y, y.z, 0, z.x, z.y, z.z, 0, at.x, at.y, at.z, 1}};
}

static kit_matrix view_matrix(scrap_transform pose) {
    return kit_model_matrix(scrap_transform_inverse(pose), scrap_v3(1, 1, 1));
}

kit_matrix kit_eye_matrix(const kit_eye *eye) {
    kit_matrix matrix = view_matrix(eye->pose);
    for (float *column = matrix.cells; column < matrix.cells + 16; column += 4) {
        float z = column[2], w = column[3];
        column[0] = (2 * column[0] + (eye->right + eye->left) * z) / (eye->right - eye->left);
        column[1] = (2 * column[1] + (eye->up + eye->down) * z) / (eye->up - eye->down);
        column[2] = ((KIT_FAR + KIT_NEAR) * z + 2 * KIT_FAR * KIT_NEAR * w) / (KIT_NEAR - KIT_FAR);
        column[3] = -z;
    }
    return matrix;
}

kit_matrix kit_box_matrix(scrap_transform pose, float reach) {
    kit_matrix matrix = view_matrix(pose);
    for (float *column = matrix.cells; column < matrix.cells + 16; column += 4) {
        column[0] /= reach;
        column[1] /= reach;
        column[2] /= -reach;
    }
    return matrix;
}

bool kit_eye_project(const kit_eye *eye, scrap_vec3 point, scrap_vec2 *at) {
    scrap_vec3 local = scrap_transform_unapply(eye->pose, point);
    if (!(local.z < -KIT_NEAR))
        return false;
    *at = scrap_v2((local.x / -local.z - eye->left) / (eye->right - eye->left),
                   (eye->up - local.y / -local.z) / (eye->up - eye->down));
    return true;
}
