#include "motion/planes.h"

typedef struct search {
    const sc_planes *planes;
    scrap_vec3 wanted, best;
    float least_change, tolerance;
} search;

void sc_planes_add(sc_planes *planes, scrap_vec3 normal, float least) {
    if (planes->count < SC_MAX_PLANES) {
        planes->normals[planes->count] = normal;
        planes->least[planes->count++] = least;
    }
}

static void consider(search *so_far, scrap_vec3 candidate) {
    const sc_planes *planes = so_far->planes;
    scrap_vec3 change = v3_sub(candidate, so_far->wanted);
    if (!(v3_dot(change, change) < so_far->least_change))
        return;
    for (uint32_t i = 0; i < planes->count; i++)
        if (v3_dot(planes->normals[i], candidate) < planes->least[i] - so_far->tolerance)
            return;
    so_far->least_change = v3_dot(change, change);
    so_far->best = candidate;
}

/* From a point on the planes so far, along `way`, to plane `index`. False if that is nearly parallel. */
static bool reach_plane(const sc_planes *planes, uint32_t index, scrap_vec3 way, scrap_vec3 *point) {
    float rate = v3_dot(way, planes->normals[index]);
    if (fabsf(rate) < 1e-3f)
        return false;
    *point =
        v3_add_scaled(*point, way, (planes->least[index] - v3_dot(planes->normals[index], *point)) / rate);
    return true;
}

/* The answer lies on a plane, on the crease of two, or in the corner of three. */
static void consider_all(search *so_far) {
    const sc_planes *planes = so_far->planes;
    const scrap_vec3 *normals = planes->normals;
    for (uint32_t i = 0; i < planes->count; i++) {
        scrap_vec3 on_plane = so_far->wanted;
        reach_plane(planes, i, normals[i], &on_plane);
        consider(so_far, on_plane);
        for (uint32_t j = 0; j < i; j++) {
            scrap_vec3 on_crease = on_plane;
            if (!reach_plane(planes, j, v3_flatten(normals[j], normals[i]), &on_crease))
                continue;
            consider(so_far, on_crease);
            for (uint32_t k = 0; k < j; k++) {
                scrap_vec3 in_corner = on_crease;
                if (reach_plane(planes, k, v3_cross(normals[i], normals[j]), &in_corner))
                    consider(so_far, in_corner);
            }
        }
    }
}

scrap_vec3 sc_planes_solve(const sc_planes *planes, scrap_vec3 wanted) {
    sc_planes left = *planes;
    search so_far = {&left, wanted, wanted, INFINITY, 1e-5f * (1 + v3_length(wanted))};
    for (;;) {
        consider(&so_far, wanted);
        if (so_far.least_change > 0)
            consider_all(&so_far);
        if (so_far.least_change < INFINITY || left.count == 0)
            return so_far.best;
        uint32_t greediest = 0;
        for (uint32_t i = 1; i < left.count; i++)
            greediest = left.least[i] > left.least[greediest] ? i : greediest;
        left.count--;
        left.normals[greediest] = left.normals[left.count];
        left.least[greediest] = left.least[left.count];
    }
}
