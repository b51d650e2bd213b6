/* What a grab would do, and what the solver would do. */
#include "stage.h"

/* Such as "5 - 3 = 2", under the creature that would be struck. */
static void draw_sum(const brawl_stage *stage, const numb_enemy *thrown, const numb_enemy *struck,
                     kit_color color) {
    int greater = kit_max((int)thrown->rank, (int)struck->rank);
    int lesser = kit_min((int)thrown->rank, (int)struck->rank);
    float radius = numb_kinds[struck->rank].radius + 0.6f;
    scrap_vec2 at = brawl_place_of(stage, struck);
    brawl_dashed_ring(stage, at, radius, 2, color);
    at = kit_to_screen(stage->canvas, scrap_v2(at.x, at.y - radius));
    kit_textf(stage->canvas,
              scrap_v2(scrap_clamp(at.x, 30, KIT_WIDTH - 30), scrap_min(at.y, KIT_HEIGHT - 14)),
              kit_headline(stage->ui, color, 1), "%d - %d = %d", greater, lesser, greater - lesser);
}

static void draw_throw(const brawl_stage *stage, const numb_lock *lock, const numb_enemy *held) {
    const numb_enemy *struck = scrap_pool_get(stage->game->enemies, lock->struck);
    scrap_vec2 from = brawl_place_of(stage, held);
    brawl_chevrons(stage, from, lock->throw_end, struck ? BRAWL_GOLD : kit_fade(BRAWL_PALE, 0.45f));
    if (struck)
        draw_sum(stage, held, struck, BRAWL_GOLD);
}

void brawl_draw_aim(const brawl_stage *stage) {
    const numb_pem *hero = stage->game->pem;
    if (hero->pose == NUMB_PEM_DEAD)
        return;
    scrap_vec2 at = brawl_hero_place(stage);
    for (int dot = 0; dot < (stage->view->aims_by_pointer ? 1 : 4); dot++)
        kit_fill_circle(stage->canvas,
                        kit_to_screen(stage->canvas, brawl_ahead(at, hero->aim, 1.1f + 0.45f * (float)dot)),
                        1.5f, kit_fade(BRAWL_TEXT, 0.9f - 0.18f * (float)dot));
    numb_lock lock = numb_find_lock(stage->game);
    const numb_enemy *held = scrap_pool_get(stage->game->enemies, lock.enemy);
    if (lock.kind == NUMB_LOCK_BUMPER) {
        brawl_dashed_ring(stage, lock.position, NUMB_BUMPER_RADIUS + 0.3f, 2, BRAWL_PALE);
    } else if (lock.kind == NUMB_LOCK_ENEMY && held) {
        brawl_dashed_ring(stage, brawl_place_of(stage, held), numb_kinds[held->rank].radius + 0.45f, 2,
                          BRAWL_GOLD);
        if (stage->view->preview)
            draw_throw(stage, &lock, held);
    }
}

void brawl_draw_hint(const brawl_stage *stage) {
    scrap_item_id thrown_id = {0}, struck_id = {0};
    if (stage->game->run->hint_ticks == 0 || !numb_find_hint(stage->game, &thrown_id, &struck_id))
        return;
    const numb_enemy *thrown = scrap_pool_get(stage->game->enemies, thrown_id);
    const numb_enemy *struck = scrap_pool_get(stage->game->enemies, struck_id);
    kit_color color = kit_fade(BRAWL_GREEN, scrap_min((float)stage->game->run->hint_ticks / 20, 1));
    scrap_vec2 from = brawl_place_of(stage, thrown);
    float radius = numb_kinds[thrown->rank].radius + 0.6f;
    bool is_open = numb_throw_is_open(stage->game, thrown_id, struck_id);
    if (is_open)
        brawl_chevrons(stage, from, brawl_place_of(stage, struck), color);
    brawl_dashed_ring(stage, from, radius, 2, color);
    scrap_vec2 below = kit_to_screen(stage->canvas, scrap_v2(from.x, from.y - radius));
    float margin = is_open ? 20 : 60;
    kit_text(stage->canvas, scrap_v2(scrap_clamp(below.x, margin, KIT_WIDTH - margin), below.y),
             kit_headline(stage->ui, color, 1), is_open ? "Throw" : "No clear throw yet");
    draw_sum(stage, thrown, struck, color);
}
