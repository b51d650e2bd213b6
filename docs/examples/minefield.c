/* A left-handed player shoots the first of a row of bombs, and the blasts run down the row. */
#include <scrapcore/bomb.h>
#include <scrapcore/rig.h>

#include <stdio.h>

enum {
    FIRE = 0,
    BOMBS = 4
};

int main(void) {
    scrap_sim_def sim_def = scrap_default_sim();
    scrap_sim *sim;
    if (scrap_sim_create(&sim_def, &sim))
        return 1;
    scrap_rig_def controls = scrap_default_rig();
    controls.actions[FIRE] = (scrap_rig_binding){SCRAP_RIG_DOMINANT, SCRAP_RIG_TRIGGER};
    scrap_bomb_def kind = scrap_default_bomb();
    scrap_rig rig = {0};
    scrap_bomb bombs[BOMBS] = {0};
    const float spacing = 3;

    for (int tick = 0; tick < 300; tick++) {
        scrap_rig_input device = {.left_handed = 1};
        device.hands[SCRAP_RIG_LEFT].buttons = tick >= 10 ? SCRAP_RIG_TRIGGER : 0;
        scrap_rig_step(sim, &controls, &rig, &device);
        if (scrap_rig_pressed(&rig, FIRE))
            scrap_bomb_hurt(sim, &kind, &bombs[0], 0);

        for (int i = 0; i < BOMBS; i++) {
            scrap_senses3 senses = scrap_default_senses3();
            senses.position = scrap_v3(spacing * (float)i, 2, -20);
            scrap_intent3 intent;
            if (scrap_bomb_step(sim, &kind, &bombs[i], &senses, &intent) ||
                !(intent.events & SCRAP_INTENT_STRIKE))
                continue;
            printf("bomb %d bursts on tick %d\n", i, tick);
            if (i + 1 < BOMBS)
                scrap_bomb_hurt(sim, &kind, &bombs[i + 1], spacing);
        }
    }
    scrap_sim_destroy(sim);
    return bombs[BOMBS - 1].mode == SCRAP_BOMB_BURST ? 0 : 1;
}
