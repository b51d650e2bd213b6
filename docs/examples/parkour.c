/* A character runs at a wall, climbs it, and then pulls itself across a gap to a ball. */
#include <scrapcore/character.h>
#include <scrapcore/scene.h>

#include <stdio.h>

static void add_box(scrap_scene *scene, scrap_vec3 center, scrap_vec3 half_size) {
    scrap_solid_def box = scrap_default_solid();
    box.pose.position = center;
    box.half_size = half_size;
    scrap_solid_create(scene, &box, NULL);
}

int main(void) {
    scrap_sim_def sim_def = scrap_default_sim();
    scrap_scene_def scene_def = scrap_default_scene();
    scrap_sim *sim;
    scrap_scene *scene;
    if (scrap_sim_create(&sim_def, &sim) || scrap_scene_create(sim, &scene_def, &scene))
        return 1;
    add_box(scene, scrap_v3(0, -1, 0), scrap_v3(10, 1, 10));
    add_box(scene, scrap_v3(0, 3, -8), scrap_v3(10, 3, 2));
    scrap_solid_def ball = scrap_default_solid();
    ball.type = SCRAP_SOLID_SPHERE;
    ball.pose.position = scrap_v3(0, 12, -25);
    scrap_solid_create(scene, &ball, NULL);

    scrap_space space = scrap_scene_space(scene);
    scrap_characters_def characters_def = scrap_default_characters();
    characters_def.space = &space;
    scrap_character_def hero_def = scrap_default_character();
    scrap_characters *characters;
    scrap_character_id hero;
    if (scrap_characters_create(sim, &characters_def, &characters) ||
        scrap_character_create(characters, &hero_def, &hero))
        return 1;

    scrap_character_status status = {0};
    for (int tick = 0; tick < 480; tick++) {
        scrap_character_input input = scrap_default_character_input();
        input.move = scrap_v3(0, 0, -1);
        input.hook_from = scrap_vec3_add(status.position, scrap_v3(0, 1.4f, 0));
        input.hook_aim = scrap_vec3_sub(ball.pose.position, input.hook_from);
        if (tick == 45)
            input.buttons = SCRAP_CHARACTER_JUMP;
        if (status.position.z < -8)
            input.buttons = SCRAP_CHARACTER_HOOK | SCRAP_CHARACTER_PULL;

        scrap_sim_begin_tick(sim);
        scrap_character_set_input(characters, hero, &input);
        scrap_scene_step(scene);
        scrap_characters_step(characters);
        scrap_sim_end_tick(sim);

        status = scrap_character_get_status(characters, hero);
        scrap_character_event event;
        for (uint32_t i = 0; scrap_characters_events(characters, i, &event, 1); i++)
            if (event.kind == SCRAP_CHARACTER_MOVEMENT_CHANGED && event.to == SCRAP_MOVEMENT_WALL_TOUCH)
                printf("grabbed the wall %.1f m up\n", event.point.y);
    }
    printf("hanging %.1f m up\n", status.position.y);
    scrap_sim_destroy(sim);
    return status.grapple == SCRAP_GRAPPLE_PULLING && status.position.y > 10 ? 0 : 1;
}
