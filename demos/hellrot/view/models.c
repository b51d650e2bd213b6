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
    for (int cell = 0; cell < 8; cell++) {
        mesh->pose = hellrot_pose(ORIGIN, 0, 0, (float)cell * SCRAP_TAU / 8);
        hellrot_use(mesh, TEXTURE_PLAIN, cell % 2 ? SAFFRON : 0xDA8352FF);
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
    hellrot_use(mesh, TEXTURE_HIDE, 0xFFFFFF90);
    HELLROT_LATHE(mesh, ORIGIN, UPWARDS, 10, {0, -0.95f}, {0.45f, -0.85f}, {0.82f, -0.55f}, {1, -0.18f},
                  {1, 0.18f}, {0.82f, 0.55f}, {0.45f, 0.85f}, {0, 0.95f});
    hellrot_use(mesh, TEXTURE_PLAIN, 0x6B1F3AFF);
    HELLROT_LATHE(mesh, ORIGIN, FORWARDS, 8, {0.52f, 0.8f}, {0.44f, 1.04f}, {0.34f, 1.04f}, {0.34f, 1});
    hellrot_use(mesh, TEXTURE_PLAIN, hellrot_glowing(0xFFD766FF));
    HELLROT_LATHE(mesh, ORIGIN, FORWARDS, 8, {0.35f, 1.02f}, {0, 1.12f});
    hellrot_use(mesh, TEXTURE_PLAIN, INK);
    hellrot_box(mesh, scrap_v3(0, 0, -1.11f), scrap_v3(0.06f, 0.24f, 0.03f));
}

static void bomb_spines(hellrot_mesh *mesh) {
    hellrot_use(mesh, TEXTURE_PLAIN, 0xF4EDDBC0);
    for (int spine = 0; spine < 12; spine++) {
        mesh->pose =
            hellrot_pose(ORIGIN, ((float)spine + 0.5f) * SCRAP_TAU / 12, spine % 2 ? 0.85f : -0.6f, 0);
        hellrot_rod(mesh, scrap_v3(0, 0, -0.85f), scrap_v3(0, 0, -1.35f), 0.15f, 0, 5);
    }
}

static void rotor(hellrot_mesh *mesh) {
    hellrot_use(mesh, TEXTURE_WOOD, KIT_WHITE);
    for (int blade = 0; blade < 3; blade++) {
        mesh->pose = hellrot_pose(ORIGIN, (float)blade * SCRAP_TAU / 3, 0, 1.2f);
        HELLROT_PLATE(mesh, 0.02f, {0, -0.05f}, {1.1f, -0.17f}, {1.25f, 0}, {1.1f, 0.17f}, {0, 0.05f});
    }
}

static void tendril(hellrot_mesh *mesh) {
    hellrot_use(mesh, TEXTURE_PLAIN, 0xA52F45C0);
    HELLROT_PLATE(mesh, 0.05f, {-0.1f, -0.5f}, {0.1f, -0.5f}, {0.06f, 0}, {-0.06f, 0});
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

/* A six-sided gem whose facets differ in shade, since flat red would hide its edges. */
static void gem(hellrot_mesh *mesh, float radius, float half_height) {
    static const kit_color shades[] = {0xE8283C60, 0xA5142C60, 0xFF5A5A60};
    for (int side = 0; side < 6; side++) {
        scrap_vec2 a = scrap_vec2_scale(scrap_vec2_from_angle((float)side * SCRAP_TAU / 6), radius);
        scrap_vec2 b = scrap_vec2_scale(scrap_vec2_from_angle((float)(side + 1) * SCRAP_TAU / 6), radius);
        scrap_vec3 left = {b.x, 0, b.y}, right = {a.x, 0, a.y};
        hellrot_use(mesh, TEXTURE_PLAIN, shades[side % 3]);
        hellrot_polygon(mesh, (scrap_vec3[]){left, right, {0, half_height, 0}}, 3);
        hellrot_use(mesh, TEXTURE_PLAIN, shades[(side + 1) % 3]);
        hellrot_polygon(mesh, (scrap_vec3[]){right, left, {0, -0.7f * half_height, 0}}, 3);
    }
}

static void turret(hellrot_mesh *mesh) {
    gem(mesh, 0.55f, 1);
    hellrot_use(mesh, TEXTURE_IRON, KIT_WHITE);
    HELLROT_LATHE(mesh, ORIGIN, FORWARDS, 6, {0.24f, 0.3f}, {0.2f, 0.62f}, {0.13f, 0.62f});
    hellrot_use(mesh, TEXTURE_PLAIN, hellrot_glowing(0xFFE3C9FF));
    HELLROT_LATHE(mesh, ORIGIN, FORWARDS, 6, {0.13f, 0.62f}, {0, 0.7f});
}

static void shard(hellrot_mesh *mesh) {
    gem(mesh, 0.11f, 0.34f);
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
        [MODEL_BOMB] = bomb,          [MODEL_BOMB_SPINES] = bomb_spines,
        [MODEL_ROTOR] = rotor,        [MODEL_TENDRIL] = tendril,
        [MODEL_PERCH] = perch,        [MODEL_TURRET] = turret,
        [MODEL_SHARD] = shard,        [MODEL_SAILS] = sails,
        [MODEL_PENNANT] = pennant,    [MODEL_BELL] = bell,
        [MODEL_PICKUP] = pickup,      [MODEL_SIGN] = sign,
        [MODEL_BIRD_WING] = bird_wing};
    mesh->pose = scrap_transform_identity();
    mesh->tile = 2;
    builders[model](mesh);
}
