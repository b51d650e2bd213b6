/* What is only there to be seen: a level's decor, its gate, the towers on the skyline, and birds. */
#include "hellrot/view/scenery.h"

#include <math.h>

static void add_ornament(hellrot_scenery *scenery, hellrot_model model, scrap_vec3 at, float yaw,
                         float size) {
    if (scenery->ornament_count < HELLROT_MAX_ORNAMENTS)
        scenery->ornaments[scenery->ornament_count++] =
            (struct hellrot_ornament){model, hellrot_joint(scenery->mesh.pose, at, yaw, 0, 0), size};
}

static void lantern(hellrot_mesh *mesh, float h) {
    hellrot_use(mesh, TEXTURE_IRON, KIT_WHITE);
    HELLROT_LATHE(mesh, ORIGIN, UPWARDS, 6, {0.08f * h, 0}, {0.025f * h, 0.1f * h}, {0.018f * h, 0.7f * h},
                  {0.06f * h, 0.74f * h});
    hellrot_use(mesh, TEXTURE_PLAIN, hellrot_glowing(0xFFE9A8FF));
    HELLROT_LATHE(mesh, ORIGIN, UPWARDS, 6, {0.055f * h, 0.74f * h}, {0.08f * h, 0.89f * h});
    hellrot_use(mesh, TEXTURE_COPPER, KIT_WHITE);
    HELLROT_LATHE(mesh, ORIGIN, UPWARDS, 6, {0, 0.89f * h}, {0.12f * h, 0.89f * h}, {0.03f * h, 0.95f * h},
                  {0, 1.02f * h});
}

static void urn(hellrot_mesh *mesh, float h) {
    hellrot_use(mesh, TEXTURE_PLAIN, 0xC4744FFF);
    HELLROT_LATHE(mesh, ORIGIN, UPWARDS, 7, {0.18f * h, 0}, {0.32f * h, 0.32f * h}, {0.25f * h, 0.46f * h},
                  {0.31f * h, 0.52f * h}, {0, 0.52f * h});
    hellrot_use(mesh, TEXTURE_LEAVES, KIT_WHITE);
    HELLROT_LATHE(mesh, ORIGIN, UPWARDS, 6, {0.15f * h, 0.5f * h}, {0.36f * h, 0.72f * h},
                  {0.25f * h, 1.05f * h}, {0, 1.35f * h});
}

static void banner(hellrot_mesh *mesh, float h) {
    hellrot_use(mesh, TEXTURE_BRASS, KIT_WHITE);
    hellrot_rod(mesh, scrap_v3(-0.22f * h, 0, 0.08f), scrap_v3(0.22f * h, 0, 0.08f), 0.05f, 0.05f, 5);
    hellrot_use(mesh, TEXTURE_COMPASS, KIT_WHITE);
    hellrot_disc(mesh, scrap_v3(0, -0.4f * h, 0.12f), scrap_v3(0, 0, 1), 0.14f * h);
    hellrot_use(mesh, TEXTURE_PLAIN, 0xE8704FE0);
    mesh->pose = hellrot_joint(mesh->pose, scrap_v3(0, 0, 0.08f), SCRAP_PI / 2, 0, 0);
    HELLROT_PLATE(mesh, 0.015f, {-0.18f * h, -0.85f * h}, {0, -h}, {0.18f * h, -0.85f * h}, {0.18f * h, 0},
                  {-0.18f * h, 0});
}

void hellrot_add_decor(hellrot_scenery *scenery, const hell_piece *piece) {
    hellrot_mesh *mesh = &scenery->mesh;
    float height = kit_or(piece->size.y, 2);
    mesh->pose = hellrot_pose(piece->at, piece->variant == HELL_DECOR_FLAG ? 0 : hell_piece_yaw(piece), 0, 0);
    if (piece->variant == HELL_DECOR_FLAG) {
        hellrot_use(mesh, TEXTURE_BRASS, KIT_WHITE);
        hellrot_rod(mesh, ORIGIN, scrap_v3(0, height, 0), 0.06f, 0.04f, 5);
        hellrot_ball(mesh, scrap_v3(0, height, 0), 0.11f);
        add_ornament(scenery, MODEL_PENNANT, scrap_v3(0, height * 0.88f, 0), 1, height * 0.25f);
    } else {
        (piece->variant == HELL_DECOR_LANTERN ? lantern
         : piece->variant == HELL_DECOR_URN   ? urn
                                              : banner)(mesh, height);
    }
    mesh->pose = scrap_transform_identity();
}

void hellrot_add_gate(hellrot_scenery *scenery, const hell_piece *piece) {
    hellrot_mesh *mesh = &scenery->mesh;
    float half = piece->size.x / 2 + 0.2f, height = piece->size.y + 0.7f;
    mesh->pose = hellrot_pose(piece->at, hell_piece_yaw(piece), 0, 0);
    hellrot_use(mesh, TEXTURE_BRICK, KIT_WHITE);
    for (int side = -1; side <= 1; side += 2)
        hellrot_box(mesh, scrap_v3(half * (float)side, height / 2, 0), scrap_v3(0.22f, height / 2, 0.22f));
    hellrot_use(mesh, TEXTURE_COMPASS, KIT_WHITE);
    hellrot_disc(mesh, scrap_v3(0, 0.02f, 0), UPWARDS, half - 0.3f);
    hellrot_use(mesh, TEXTURE_COPPER, KIT_WHITE);
    HELLROT_PLATE(mesh, half + 0.6f, {-0.9f, height}, {0.9f, height}, {0, height + 1});
    mesh->pose = scrap_transform_identity();
}

static void add_roof(hellrot_mesh *mesh, float r, bool domed) {
    hellrot_use(mesh, TEXTURE_COPPER, KIT_WHITE);
    if (domed)
        HELLROT_LATHE(mesh, ORIGIN, UPWARDS, 8, {r * 1.15f, 0}, {r * 0.9f, r * 0.2f}, {r * 1.15f, r * 0.7f},
                      {r * 0.9f, r * 1.3f}, {r * 0.2f, r * 1.9f}, {0, r * 3});
    else
        HELLROT_LATHE(mesh, ORIGIN, UPWARDS, 8, {r, 0}, {r * 1.45f, 0}, {r * 0.55f, r}, {0, r * 3});
}

static void add_tower(hellrot_scenery *scenery, float r, float height, uint32_t seed) {
    hellrot_mesh *mesh = &scenery->mesh;
    hellrot_use(mesh, seed % 4 ? TEXTURE_PLASTER : TEXTURE_BRICK, KIT_WHITE);
    HELLROT_LATHE(mesh, ORIGIN, UPWARDS, 8, {r, -height}, {r, 0});
    for (int storey = 0; storey < 3; storey++) {
        float y = -r * (1 + 2.4f * (float)storey);
        hellrot_use(mesh, TEXTURE_BRICK, KIT_WHITE);
        HELLROT_LATHE(mesh, scrap_v3(0, y - r * 1.2f, 0), UPWARDS, 8, {r, -r * 0.25f}, {r * 1.2f, 0},
                      {r * 1.2f, r * 0.15f}, {r, r * 0.15f});
        hellrot_use(mesh, TEXTURE_WINDOW, KIT_WHITE);
        for (int side = -1; side <= 1; side++) {
            scrap_quat turn = scrap_quat_from_euler((float)side * SCRAP_PI / 4, 0, 0);
            hellrot_decal(mesh, scrap_quat_apply(turn, scrap_v3(0, y, r * 0.97f)),
                          scrap_quat_apply(turn, scrap_v3(r * 0.26f, 0, 0)), scrap_v3(0, r * 0.45f, 0), 1);
        }
    }
    add_roof(mesh, r, seed % 3 == 0);
    if (seed % 3 == 1)
        add_ornament(scenery, MODEL_SAILS, scrap_v3(0, r * 0.4f, r * 1.6f), 0, r * 3.2f);
    else
        add_ornament(scenery, MODEL_PENNANT, scrap_v3(0, r * 2.9f, 0), 1, r * 0.6f);
}

void hellrot_add_skyline(hellrot_scenery *scenery, uint32_t seed) {
    const uint32_t towers = 14;
    hellrot_mesh *mesh = &scenery->mesh;
    mesh->tile = 5;
    for (uint32_t i = 0; i < towers; i++) {
        uint32_t tower = seed * towers + i;
        float angle = ((float)i + 0.7f * hellrot_dice(tower, 0)) * SCRAP_TAU / (float)towers;
        float away = scenery->reach + 35 + 110 * hellrot_dice(tower, 1),
              height = 48 + 42 * hellrot_dice(tower, 2);
        scrap_vec3 foot = {scenery->center.x, scenery->cloud_top - HELLROT_CLOUD_DEPTH, scenery->center.z};
        mesh->pose = hellrot_joint(hellrot_pose(foot, angle, 0, 0), scrap_v3(0, height, -away), 0, 0, 0);
        add_tower(scenery, 3.5f + 2.5f * hellrot_dice(tower, 3), height, tower);
    }
    mesh->pose = scrap_transform_identity();
    mesh->tile = 2;
}

static void show_pennant(hellrot_frame *frame, scrap_transform pose, float size, float seconds) {
    float width = size;
    for (int link = 0; link < 4; link++) {
        pose = hellrot_joint(pose, scrap_v3(0, 0, link ? -size * 0.6f : 0),
                             0.35f * sinf(seconds * 5 - 1.4f * (float)link), -0.05f, 0);
        hellrot_place(frame, MODEL_PENNANT, pose, size)->scale = scrap_v3(size, width, size * 0.6f);
        width *= 0.7f;
    }
}

static void show_birds(const hellrot_scenery *scenery, hellrot_frame *frame, float seconds) {
    for (uint32_t bird = 0; bird < 7; bird++) {
        scrap_transform pose =
            hellrot_pose(scenery->center, seconds * 0.09f + 0.5f * hellrot_dice(bird, 0), 0, 0);
        pose = hellrot_joint(
            pose, scrap_v3(scenery->reach + 12 * hellrot_dice(bird, 1), 16 + 7 * hellrot_dice(bird, 2), 0), 0,
            0, 0.2f);
        for (int side = -1; side <= 1; side += 2)
            hellrot_place(frame, MODEL_BIRD_WING,
                          hellrot_joint(pose, ORIGIN, 0, 0,
                                        (float)side * (1.3f + 0.5f * sinf(seconds * 6 + (float)bird))),
                          1);
    }
}

void hellrot_show_ornaments(const hellrot_scenery *scenery, hellrot_frame *frame, float seconds) {
    for (uint32_t i = 0; i < scenery->ornament_count; i++) {
        const struct hellrot_ornament *ornament = &scenery->ornaments[i];
        if (ornament->model == MODEL_PENNANT)
            show_pennant(frame, hellrot_pose(ornament->pose.position, 1, 0, 0), ornament->size,
                         seconds + (float)i);
        else
            hellrot_place(frame, ornament->model,
                          hellrot_joint(ornament->pose, ORIGIN, 0, 0, seconds * 0.35f + (float)i),
                          ornament->size);
    }
    show_birds(scenery, frame, seconds);
}
