#include "hellrot/view/models.h"

#define LEATHER 0xC08A58FFu

static void glove(hellrot_mesh *mesh) {
    mesh->tile = 0.3f;
    hellrot_use(mesh, TEXTURE_PLAIN, LEATHER);
    HELLROT_LATHE(mesh, scrap_v3(0, -0.025f, 0.09f), FORWARDS, 6, {0.032f, 0}, {0.047f, 0.045f},
                  {0.043f, 0.1f}, {0, 0.11f});
    for (int finger = 0; finger < 4; finger++) {
        float y = 0.008f - 0.021f * (float)finger;
        hellrot_rod(mesh, scrap_v3(-0.036f, y, -0.022f), scrap_v3(0.036f, y, -0.022f), 0.013f, 0.013f, 5);
    }
    hellrot_use(mesh, TEXTURE_PLAIN, 0x8A5A3CFF);
    HELLROT_LATHE(mesh, scrap_v3(0, -0.025f, 0.135f), FORWARDS, 6, {0, 0}, {0.05f, 0}, {0.034f, 0.05f});
}

static void sleeve(hellrot_mesh *mesh) {
    mesh->tile = 0.3f;
    hellrot_use(mesh, TEXTURE_PLAIN, 0x2F7F86FF);
    hellrot_rod(mesh, scrap_v3(0, -0.025f, 0.13f), scrap_v3(0, -0.12f, 0.45f), 0.04f, 0.06f, 6);
}

static void handle(hellrot_mesh *mesh) {
    mesh->tile = 0.25f;
    hellrot_use(mesh, TEXTURE_WOOD, KIT_WHITE);
    HELLROT_PLATE(mesh, 0.017f, {-0.035f, -0.085f}, {0.008f, -0.085f}, {0.03f, 0.05f}, {-0.02f, 0.05f});
}

static void blaster(hellrot_mesh *mesh) {
    handle(mesh);
    scrap_vec3 breech = {0, BLASTER_MUZZLE.y, 0.05f};
    hellrot_use(mesh, TEXTURE_COPPER, KIT_WHITE);
    HELLROT_LATHE(mesh, breech, FORWARDS, 8, {0, -0.015f}, {0.027f, -0.008f}, {0.04f, 0.015f}, {0.04f, 0.1f},
                  {0, 0.11f});
    hellrot_use(mesh, TEXTURE_IRON, KIT_WHITE);
    HELLROT_LATHE(mesh, breech, FORWARDS, 6, {0.017f, 0.1f}, {0.015f, 0.32f});
    hellrot_box(mesh, scrap_v3(0, 0.102f, -0.255f), scrap_v3(0.003f, 0.012f, 0.008f));
    hellrot_use(mesh, TEXTURE_BRASS, KIT_WHITE);
    HELLROT_LATHE(mesh, breech, FORWARDS, 8, {0, 0.3f}, {0.022f, 0.3f}, {0.03f, 0.345f}, {0.015f, 0.35f},
                  {0, 0.33f});
    for (int band = 0; band < 2; band++) {
        float z = 0.03f - 0.075f * (float)band;
        hellrot_rod(mesh, scrap_v3(0, breech.y, z), scrap_v3(0, breech.y, z - 0.012f), 0.044f, 0.044f, 8);
    }
    hellrot_rod(mesh, scrap_v3(0, 0.035f, -0.14f), scrap_v3(0, 0.052f, -0.25f), 0.007f, 0.007f, 5);
    hellrot_rod(mesh, scrap_v3(0, 0.128f, -0.02f), scrap_v3(0, 0.134f, -0.002f), 0.024f, 0.024f, 10);
    hellrot_use(mesh, TEXTURE_COMPASS, KIT_WHITE);
    hellrot_disc(mesh, scrap_v3(0, 0.1344f, -0.001f), scrap_vec3_normalize(scrap_v3(0, 1, 3)), 0.021f);
}

static void blaster_drum(hellrot_mesh *mesh) {
    mesh->tile = 0.25f;
    for (int rivet = 0; rivet < 8; rivet++) {
        mesh->pose = hellrot_pose(ORIGIN, 0, 0, (float)rivet * SCRAP_TAU / 8);
        hellrot_use(mesh, TEXTURE_PLAIN, rivet % 2 ? SAFFRON : 0xDA8352FF);
        HELLROT_LATHE(mesh, scrap_v3(0, 0.044f, 0.035f), FORWARDS, 5, {0, 0}, {0.014f, 0.006f},
                      {0.009f, 0.014f}, {0.009f, 0.075f});
    }
    hellrot_use(mesh, TEXTURE_IRON, KIT_WHITE);
    hellrot_rod(mesh, scrap_v3(0, 0, 0.005f), scrap_v3(0, 0, -0.025f), 0.056f, 0.056f, 8);
}

static void winch(hellrot_mesh *mesh) {
    handle(mesh);
    HELLROT_PLATE(mesh, 0.022f, {-0.05f, 0.04f}, {0.17f, 0.048f}, {0.17f, 0.075f}, {-0.04f, 0.08f});
    hellrot_use(mesh, TEXTURE_BRASS, KIT_WHITE);
    HELLROT_LATHE(mesh, WINCH_MUZZLE, FORWARDS, 8, {0, -0.08f}, {0.026f, -0.08f}, {0.026f, -0.02f},
                  {0.034f, 0}, {0, 0});
    hellrot_use(mesh, TEXTURE_IRON, KIT_WHITE);
    for (int side = -1; side <= 1; side += 2)
        hellrot_rod(mesh, scrap_v3(0.024f * (float)side, 0.05f, WINCH_REEL.z),
                    scrap_v3(0.04f * (float)side, WINCH_REEL.y, WINCH_REEL.z), 0.012f, 0.009f, 4);
    hellrot_use(mesh, TEXTURE_ROPE, KIT_WHITE);
    hellrot_rod(mesh, scrap_v3(0, 0.147f, -0.05f), scrap_v3(0, 0.09f, -0.15f), 0.004f, 0.004f, 4);
}

static void reel(hellrot_mesh *mesh) {
    mesh->tile = 0.04f;
    hellrot_use(mesh, TEXTURE_ROPE, KIT_WHITE);
    hellrot_rod(mesh, scrap_v3(-0.027f, 0, 0), scrap_v3(0.027f, 0, 0), 0.034f, 0.034f, 8);
    for (int side = -1; side <= 1; side += 2) {
        float x = (float)side;
        hellrot_use(mesh, TEXTURE_PLAIN, 0xDCB64DFF);
        hellrot_rod(mesh, scrap_v3(0.026f * x, 0, 0), scrap_v3(0.032f * x, 0, 0), 0.047f, 0.047f, 10);
        hellrot_use(mesh, TEXTURE_COMPASS, KIT_WHITE);
        hellrot_disc(mesh, scrap_v3(0.033f * x, 0, 0), scrap_v3(x, 0, 0), 0.04f);
    }
}

static void grapnel(hellrot_mesh *mesh) {
    mesh->tile = 0.3f;
    hellrot_use(mesh, TEXTURE_IRON, KIT_WHITE);
    hellrot_rod(mesh, ORIGIN, scrap_v3(0, 0, -0.12f), 0.009f, 0.009f, 5);
    hellrot_use(mesh, TEXTURE_PLAIN, 0xC9D6DEFF);
    for (int fluke = 0; fluke < 3; fluke++) {
        mesh->pose = hellrot_pose(ORIGIN, 0, 0, (float)fluke * SCRAP_TAU / 3);
        hellrot_rod(mesh, scrap_v3(0, 0, -0.12f), scrap_v3(0, 0.05f, -0.105f), 0.009f, 0.009f, 4);
        hellrot_rod(mesh, scrap_v3(0, 0.047f, -0.11f), scrap_v3(0, 0.072f, -0.045f), 0.011f, 0, 4);
    }
}

static void rope(hellrot_mesh *mesh) {
    mesh->tile = 0.2f;
    hellrot_use(mesh, TEXTURE_ROPE, KIT_WHITE);
    uint32_t first = mesh->count;
    HELLROT_LATHE(mesh, ORIGIN, FORWARDS, 5, {1, 0}, {1, 1});
    for (uint32_t i = first; i < mesh->count; i++)
        mesh->vertices[i].u /= 31; /* It is drawn thin: once round is enough. */
}

static void bomb(hellrot_mesh *mesh) {
    mesh->tile = 2.1f;
    hellrot_use(mesh, TEXTURE_PAPER, 0xFFFFFF90);
    HELLROT_LATHE(mesh, ORIGIN, UPWARDS, 10, {0.35f, -0.8f}, {0.8f, -0.55f}, {1, -0.18f}, {1, 0.18f},
                  {0.8f, 0.55f}, {0.35f, 0.8f});
    hellrot_use(mesh, TEXTURE_BRASS, KIT_WHITE);
    HELLROT_LATHE(mesh, ORIGIN, FORWARDS, 8, {0.42f, 0.85f}, {0.38f, 1.08f}, {0.28f, 1.08f}, {0.28f, 1});
    hellrot_use(mesh, TEXTURE_PLAIN, hellrot_glowing(0xD8F4FFFF));
    HELLROT_LATHE(mesh, ORIGIN, FORWARDS, 8, {0.29f, 1.02f}, {0, 1.12f});
    hellrot_use(mesh, TEXTURE_PLAIN, INK);
    hellrot_box(mesh, scrap_v3(0, 0, -1.11f), scrap_v3(0.3f, 0.03f, 0.02f));
    hellrot_box(mesh, scrap_v3(0, 0, -1.11f), scrap_v3(0.03f, 0.3f, 0.02f));
}

static void bomb_cage(hellrot_mesh *mesh) {
    hellrot_use(mesh, TEXTURE_BRASS, KIT_WHITE);
    HELLROT_LATHE(mesh, ORIGIN, UPWARDS, 8, {0, 0.76f}, {0.44f, 0.76f}, {0.4f, 0.92f}, {0.07f, 1.02f},
                  {0.05f, 1.35f});
    HELLROT_LATHE(mesh, ORIGIN, UPWARDS, 8, {0, -1.25f}, {0.12f, -0.98f}, {0.42f, -0.9f}, {0.42f, -0.76f},
                  {0, -0.76f});
}

static void rotor(hellrot_mesh *mesh) {
    hellrot_use(mesh, TEXTURE_WOOD, KIT_WHITE);
    for (int blade = 0; blade < 3; blade++) {
        mesh->pose = hellrot_pose(ORIGIN, (float)blade * SCRAP_TAU / 3, 0, 1.2f);
        HELLROT_PLATE(mesh, 0.02f, {0, -0.05f}, {1.1f, -0.17f}, {1.25f, 0}, {1.1f, 0.17f}, {0, 0.05f});
    }
}

static void streamer(hellrot_mesh *mesh) {
    hellrot_use(mesh, TEXTURE_PLAIN, 0xF7B93CC0);
    HELLROT_PLATE(mesh, 0.01f, {-0.1f, -0.5f}, {0.1f, -0.5f}, {0.06f, 0}, {-0.06f, 0});
}

static void perch(hellrot_mesh *mesh) {
    hellrot_use(mesh, TEXTURE_IRON, KIT_WHITE);
    HELLROT_LATHE(mesh, ORIGIN, UPWARDS, 6, {0.42f, -1}, {0.36f, -0.92f}, {0.09f, -0.82f}, {0.05f, -0.1f});
    for (int arm = 0; arm < 4; arm++) {
        mesh->pose = hellrot_pose(ORIGIN, (float)arm * SCRAP_TAU / 4, 0, 0);
        hellrot_use(mesh, TEXTURE_IRON, KIT_WHITE);
        hellrot_rod(mesh, scrap_v3(0, -0.6f, 0), scrap_v3(0, -0.6f, -0.5f), 0.025f, 0.025f, 4);
        hellrot_use(mesh, TEXTURE_BRASS, KIT_WHITE);
        hellrot_rod(mesh, scrap_v3(0, -0.6f, -0.45f), scrap_v3(0, -0.6f, -0.68f), 0.08f, 0, 4);
    }
}

static void turret(hellrot_mesh *mesh) {
    mesh->tile = 1;
    hellrot_use(mesh, TEXTURE_BRASS, 0xFFFFFFC0);
    HELLROT_LATHE(mesh, scrap_v3(0, -0.08f, 0.45f), FORWARDS, 7, {0, 0}, {0.22f, 0.2f}, {0.32f, 0.5f},
                  {0.22f, 0.78f}, {0, 0.86f});
    hellrot_rod(mesh, scrap_v3(0, -0.02f, -0.2f), scrap_v3(0, 0.36f, -0.32f), 0.19f, 0.11f, 6);
    hellrot_ball(mesh, scrap_v3(0, 0.4f, -0.35f), 0.17f);
    hellrot_use(mesh, TEXTURE_IRON, KIT_WHITE);
    hellrot_rod(mesh, scrap_v3(0, 0.38f, -0.46f), scrap_v3(0, 0.35f, -0.78f), 0.085f, 0.035f, 6);
    hellrot_use(mesh, TEXTURE_PLAIN, 0xF5604F90);
    for (int point = 0; point < 3; point++) {
        float z = -0.45f + 0.11f * (float)point;
        hellrot_rod(mesh, scrap_v3(0, 0.5f, z), scrap_v3(0, 0.78f - 0.04f * (float)point, z * 1.5f + 0.22f),
                    0.08f, 0.02f, 4);
    }
    hellrot_rod(mesh, scrap_v3(0, 0.32f, -0.47f), scrap_v3(0, 0.12f, -0.49f), 0.02f, 0.06f, 4);
    hellrot_use(mesh, TEXTURE_PLAIN, hellrot_glowing(CORAL));
    hellrot_rod(mesh, scrap_v3(-0.16f, 0.45f, -0.42f), scrap_v3(0.16f, 0.45f, -0.42f), 0.045f, 0.045f, 5);
    for (int feather = 0; feather < 5; feather++) {
        float spread = (float)feather - 2;
        mesh->pose = scrap_transform_mul(hellrot_pose(scrap_v3(0, -0.03f, 0.28f), 0, 0, spread * 0.42f),
                                         hellrot_pose(ORIGIN, 0, 2.1f, 0.9f * spread));
        hellrot_use(mesh, feather % 2 ? TEXTURE_PLAIN : TEXTURE_COPPER, feather % 2 ? CORAL : KIT_WHITE);
        HELLROT_PLATE(mesh, 0.025f, {0, -0.04f}, {0.6f, -0.12f}, {0.9f, 0.1f}, {0.5f, 0.13f}, {0, 0.04f});
    }
}

static void wing(hellrot_mesh *mesh) {
    mesh->tile = 1;
    hellrot_use(mesh, TEXTURE_COPPER, KIT_WHITE);
    HELLROT_PLATE(mesh, 0.025f, {-0.5f, -0.42f}, {0.02f, -0.36f}, {0.18f, -0.1f}, {0.1f, 0.03f}, {-0.25f, 0});
}

static void sails(hellrot_mesh *mesh) {
    for (int sail = 0; sail < 6; sail++) {
        mesh->pose = hellrot_pose(ORIGIN, 0, 0, (float)sail * SCRAP_TAU / 6);
        hellrot_use(mesh, TEXTURE_WOOD, KIT_WHITE);
        hellrot_box(mesh, scrap_v3(0, 0.5f, 0), scrap_v3(0.012f, 0.5f, 0.012f));
        hellrot_use(mesh, TEXTURE_PLAIN, sail % 2 ? 0xFFFAECB0 : 0xF7B93CB0);
        mesh->pose = hellrot_joint(mesh->pose, ORIGIN, 1.3f, 0, 0);
        HELLROT_PLATE(mesh, 0.003f, {0, 0.15f}, {0.36f, 0.8f}, {0, 1});
    }
}

static void pennant(hellrot_mesh *mesh) {
    hellrot_use(mesh, TEXTURE_PLAIN, 0xF57A4FB0);
    HELLROT_PLATE(mesh, 0.01f, {0, -0.3f}, {1, -0.21f}, {1, 0.21f}, {0, 0.3f});
}

static void bell(hellrot_mesh *mesh) {
    hellrot_use(mesh, TEXTURE_BRASS, 0xFFFFFF90);
    HELLROT_LATHE(mesh, ORIGIN, UPWARDS, 10, {0, -0.7f}, {0.5f, -1}, {0.56f, -0.97f}, {0.38f, -0.72f},
                  {0.3f, -0.28f}, {0.18f, -0.12f}, {0.05f, -0.08f}, {0.05f, 0});
    hellrot_use(mesh, TEXTURE_IRON, KIT_WHITE);
    hellrot_ball(mesh, scrap_v3(0, -1.02f, 0), 0.1f);
}

static void pickup(hellrot_mesh *mesh) {
    hellrot_use(mesh, TEXTURE_PLAIN, 0xF5504F70);
    HELLROT_PLATE(mesh, 0.07f, {0, -0.3f}, {0.3f, 0.03f}, {0.29f, 0.18f}, {0.14f, 0.26f}, {0, 0.14f});
    HELLROT_PLATE(mesh, 0.07f, {0, -0.3f}, {0, 0.14f}, {-0.14f, 0.26f}, {-0.29f, 0.18f}, {-0.3f, 0.03f});
}

static void sign(hellrot_mesh *mesh) {
    hellrot_use(mesh, TEXTURE_BRASS, 0xFFFFFF80);
    hellrot_rod(mesh, scrap_v3(0, 0, -0.1f), scrap_v3(0, 0, 0.1f), 1.05f, 1.05f, 16);
    hellrot_use(mesh, TEXTURE_COMPASS, 0xFFFFFF40);
    for (int side = -1; side <= 1; side += 2)
        hellrot_disc(mesh, scrap_v3(0, 0, 0.12f * (float)side), scrap_v3(0, 0, (float)side), 1);
}

static void bird_wing(hellrot_mesh *mesh) {
    hellrot_use(mesh, TEXTURE_PLAIN, 0xFFFFFF80);
    HELLROT_PLATE(mesh, 0.03f, {-0.25f, 0}, {0.25f, 0}, {0.15f, 0.5f}, {-0.35f, 1});
}

void hellrot_build_model(hellrot_mesh *mesh, hellrot_model model) {
    static void (*const builders[MODEL_COUNT])(hellrot_mesh *) = {
        [MODEL_GLOVE] = glove,        [MODEL_SLEEVE] = sleeve,
        [MODEL_BLASTER] = blaster,    [MODEL_BLASTER_DRUM] = blaster_drum,
        [MODEL_WINCH] = winch,        [MODEL_REEL] = reel,
        [MODEL_GRAPNEL] = grapnel,    [MODEL_ROPE] = rope,
        [MODEL_BOMB] = bomb,          [MODEL_BOMB_CAGE] = bomb_cage,
        [MODEL_ROTOR] = rotor,        [MODEL_STREAMER] = streamer,
        [MODEL_PERCH] = perch,        [MODEL_TURRET] = turret,
        [MODEL_WING] = wing,          [MODEL_SAILS] = sails,
        [MODEL_PENNANT] = pennant,    [MODEL_BELL] = bell,
        [MODEL_PICKUP] = pickup,      [MODEL_SIGN] = sign,
        [MODEL_BIRD_WING] = bird_wing};
    mesh->pose = scrap_transform_identity();
    mesh->tile = 2;
    builders[model](mesh);
}
