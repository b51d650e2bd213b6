/* The marks that moving things leave behind. */
#include "view.h"

static void ripple(kit_app *app, scrap_vec2 at, float size) {
    kit_emit(app->particles, &(kit_burst){.at = at,
                                          .sprite = kit_sprite_named(app->canvas, "ripple"),
                                          .size = size,
                                          .layer = BRAWL_ON_FLOOR});
}

static void churn(kit_app *app, scrap_vec2 at, float radius, kit_color color) {
    kit_emit(app->particles, &(kit_burst){.at = at,
                                          .radius = radius / 2,
                                          .sprite = kit_sprite_named(app->canvas, "puff"),
                                          .size = 0.6f + radius,
                                          .end_size = 0.5f,
                                          .color = color,
                                          .layer = BRAWL_ON_FLOOR});
}

/* Fire behind a thrown creature, and sparks to each side. */
static void blaze(kit_app *app, const numb_enemy *enemy, float radius) {
    for (int part = 0; part < 3; part++)
        kit_emit(app->particles,
                 &(kit_burst){.at = scrap_vec2_lerp(enemy->previous, enemy->position, (float)part / 3),
                              .radius = radius / 3,
                              .sprite = kit_sprite_named(app->canvas, "puff"),
                              .size = 0.9f + 1.4f * radius,
                              .end_size = 0.5f,
                              .color = part == 2 ? 0xFFF28AFF : 0xFBA22CFF,
                              .end_color = 0xC82818FF,
                              .layer = BRAWL_ON_FLOOR});
    for (int side = -1; side <= 1; side += 2)
        kit_emit(app->particles, &(kit_burst){.at = enemy->position,
                                              .count = 3,
                                              .radius = radius / 2,
                                              .angle = scrap_vec2_angle(enemy->velocity) + 2.3f * (float)side,
                                              .spread = 0.5f,
                                              .speed = 7,
                                              .life = 0.5f,
                                              .vary = 0.5f,
                                              .drag = 4,
                                              .size = 2.5f,
                                              .end_size = 0.5f,
                                              .color = 0xFFDC3CFF,
                                              .end_color = 0xF05A40FF,
                                              .layer = BRAWL_IN_AIR});
}

void brawl_leave_trails(kit_app *app) {
    const numb_game *game = app->run;
    uint32_t ticks = game->run->ticks;
    if (game->pem->pose == NUMB_PEM_FLYING)
        churn(app, game->pem->previous, NUMB_PEM_RADIUS, BRAWL_HERO);
    else if (game->pem->pose == NUMB_PEM_RUNNING && ticks % 9 == 0)
        ripple(app, scrap_v2(game->pem->position.x, game->pem->position.y - 0.2f), 1);
    for (scrap_item_id id = {0}; scrap_pool_next(game->enemies, &id);) {
        const numb_enemy *enemy = scrap_pool_get(game->enemies, id);
        float radius = numb_kinds[enemy->rank].radius, speed = scrap_vec2_length(enemy->velocity);
        if (enemy->pose == NUMB_THROWN)
            blaze(app, enemy, radius);
        else if (enemy->pose == NUMB_ATTACKING && speed > 4 && ticks % 2 == 0)
            churn(app, enemy->previous, radius, kit_fade(BRAWL_DUST, 0.7f));
        else if (speed > 0.5f && (ticks + 7 * id.index) % 40 == 0)
            ripple(app, enemy->position, 0.5f + 1.5f * radius);
    }
}
