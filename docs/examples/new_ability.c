/* An ability is a row and a few lines. This one is drafted, and then fires behind on every third attack. */
#include <scrapcore/draft.h>
#include <scrapcore/projectiles.h>
#include <stdio.h>

static void fire_behind(const scrap_ability_call *call) {
    scrap_projectile_def shot = scrap_default_projectile();
    shot.owner = call->owner;
    shot.position = call->action->point;
    shot.velocity = scrap_vec2_scale(call->action->direction, -18);
    scrap_projectile_fire(*(scrap_projectiles **)call->user, &shot, NULL);
}

static const scrap_ability table[] = {
    {.name = "Rear Guard", .max_stacks = 1, .every = 3, .special = fire_behind},
};

/* The rest is the game around it. */
int main(void) {
    scrap_projectiles *projectiles;
    scrap_sim_def sim_def = scrap_default_sim();
    scrap_projectiles_def shots = scrap_default_projectiles();
    scrap_abilities_def def = scrap_default_abilities();
    def.abilities = table;
    def.ability_count = 1;
    def.user = (void *)&projectiles;

    scrap_sim *sim;
    scrap_owner_id hero;
    scrap_draft_def deal = scrap_default_draft();
    scrap_draft draft = {0};
    if (scrap_sim_create(&sim_def, &sim) || scrap_abilities_create(sim, &def, &shots.abilities) ||
        scrap_projectiles_create(sim, &shots, &projectiles) ||
        scrap_owner_create(shots.abilities, (scrap_sheet_id){0}, 0, &hero) ||
        scrap_draft_deal(shots.abilities, hero, &deal, scrap_sim_rng(sim, 0), &draft) ||
        scrap_draft_pick(shots.abilities, hero, &draft, 0))
        return 1;

    for (int i = 0; i < 12; i++)
        scrap_owner_attack(shots.abilities, hero, &(scrap_action){.direction = {1, 0}});
    uint32_t fired = scrap_projectiles_count(projectiles);
    printf("12 attacks fired %u shots behind.\n", fired);
    scrap_sim_destroy(sim);
    return fired == 4 ? 0 : 1;
}
