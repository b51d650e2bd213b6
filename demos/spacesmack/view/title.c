/* The title screen and the pages behind it. */
#include "view.h"

#include <math.h>

/* Each pair hangs from the beam by its yarn. */
static void draw_cast(kit_app *app) {
    static const scrap_vec2 hooks[SMACK_SEATS] = {{66, 130}, {166, 226}, {474, 226}, {574, 130}};
    for (uint32_t seat = 0; seat < SMACK_SEATS; seat++) {
        float swing = 0.07f * sinf(app->seconds * (1.5f + 0.2f * (float)seat) + 2 * (float)seat);
        scrap_vec2 hook = {hooks[seat].x, 36};
        scrap_vec2 at = {hook.x + hooks[seat].y * sinf(swing), hook.y + hooks[seat].y * cosf(swing)};
        smack_thread(app, "yarn", hook, at, smack_color(seat));
        bool is_glad = (uint32_t)(app->seconds / 2) % SMACK_SEATS == seat;
        smack_face(app, "portrait", seat, at,
                   (kit_look){.frame = (int)(is_glad ? SMACK_GLAD : smack_idle_mood(app, seat)),
                              .angle = 2 * swing,
                              .mirror = seat >= 2});
    }
    smack_stamp(app, "cat", scrap_v2(566, 242),
                (kit_look){.frame = (int)app->seconds % 2, .tint = 0xC8B8D8FF});
    smack_stamp(app, "ball", scrap_v2(142, 326), (kit_look){0});
}

static smack_page main_page(kit_app *app) {
    smack_page next = SMACK_TITLE_PAGE;
    draw_cast(app);
    smack_sign(app, "logo", scrap_v2(SMACK_MIDDLE, 84), app->seconds + 0.6f);
    kit_text(app->canvas, scrap_v2(SMACK_MIDDLE, KIT_HEIGHT - 15), kit_ink(app->ui, SMACK_LINEN, KIT_CENTER),
             kit_say(app->canvas, "title.credit"));
    kit_menu_begin(app->ui, "title",
                   (kit_menu_style){.center = {SMACK_MIDDLE, 238}, .width = 180, .no_back = true});
    if (kit_button(app->ui, "title.play"))
        kit_start_run(app, SMACK_SEATS);
    if (kit_button(app->ui, "title.online"))
        next = SMACK_ONLINE_PAGE;
    if (kit_button(app->ui, "choice.heading"))
        next = SMACK_CHOICES_PAGE;
    if (kit_button(app->ui, "title.help"))
        next = SMACK_HELP_PAGE;
    if (kit_button(app->ui, "title.achievements"))
        next = SMACK_ACHIEVEMENTS_PAGE;
    kit_language_row(app);
    kit_title_end(app);
    return next;
}

static smack_page online_page(kit_app *app) {
    smack_page next = SMACK_ONLINE_PAGE;
    kit_menu_begin(app->ui, "online", (kit_menu_style){.title = "title.online", .width = 260, .dim = true});
    if (kit_button(app->ui, "online.host"))
        next = SMACK_HOST_PAGE;
    kit_hint(app->ui, "online.host_hint");
    if (kit_button(app->ui, "online.join"))
        next = SMACK_JOIN_PAGE;
    kit_hint(app->ui, "online.join_hint");
    return kit_menu_end(app->ui) ? SMACK_TITLE_PAGE : next;
}

static bool form_page(kit_app *app, bool hosts) {
    static const char *const numbers[SMACK_SEATS - 1] = {"1", "2", "3"};
    smack_view *view = smack_view_of(app);
    kit_menu_begin(
        app->ui, hosts ? "host" : "join",
        (kit_menu_style){
            .title = hosts ? "online.host" : "online.join", .width = 320, .hint_lines = 2, .dim = true});
    kit_choice(app->ui, "online.here", &view->local_choice, numbers, SMACK_SEATS - 1);
    kit_hint(app->ui, "online.here_hint");
    kit_link link;
    if (kit_online_rows(app, &view->form, hosts, &link))
        kit_start_online(app, &link, (uint32_t)view->local_choice + 1);
    return kit_menu_end(app->ui);
}

/* Acts out a lesson, in a loop of three seconds. */
static void draw_lesson(kit_app *app, uint32_t lesson, scrap_vec2 at) {
    float time = fmodf(app->seconds, 3),
          closed = scrap_clamp(scrap_min(time - 0.3f, 2.7f - time) * 2.5f, 0, 1);
    scrap_vec2 left = {at.x - 44, at.y}, right = {at.x + 44, at.y};
    kit_look look = {0};
    if (lesson == 0) {
        left.y += 10 * sinf(time * SCRAP_TAU / 1.5f);
        right.x += 12 * sinf(time * SCRAP_TAU / 3);
    } else if (lesson == 1) {
        at.y = left.y = right.y = at.y + 6 - 16 * scrap_clamp(scrap_min(time - 0.8f, 2.3f - time) * 2, 0, 1);
        left.x += 17 * closed;
        right.x -= 17 * closed;
        look.frame = closed == 1 ? SMACK_HOLDING : SMACK_CALM;
        smack_stamp(app, "crate", at, (kit_look){0});
    } else {
        float lunge = scrap_clamp(1 - fabsf(time - 1) * 5, 0, 1);
        bool is_hit = time > 1 && time < 2.4f;
        smack_face(app, "mitten", 1, scrap_v2(right.x - 14, right.y),
                   (kit_look){.frame = is_hit ? SMACK_DAZED : SMACK_CALM,
                              .angle = is_hit ? 0.3f * sinf(time * 14) : 0,
                              .mirror = true});
        smack_face(app, "mitten", 0, scrap_v2(left.x + 10 + 40 * lunge, left.y),
                   (kit_look){.frame = time < 1.4f ? SMACK_SMACKING : SMACK_GLAD, .angle = -0.8f * lunge});
        return;
    }
    smack_draw_yarn(app, scrap_v2(left.x, left.y + 17), scrap_v2(right.x, right.y + 17), 10,
                    smack_color(lesson + 2));
    smack_face(app, "mitten", lesson + 2, left, look);
    look.mirror = true;
    smack_face(app, "mitten", lesson + 2, right, look);
}

static bool help_page(kit_app *app) {
    static const struct {
        const char *heading, *text;
        uint32_t action;
    } lessons[] = {{"lobby.move", "help.move", SMACK_DO_UP},
                   {"help.grab_heading", "help.grab", SMACK_DO_PINCH},
                   {"action.smack", "help.smack", SMACK_DO_SMACK}};
    static const char *const devices[] = {[KIT_SEAT_KEYS] = "lobby.keys",
                                          [KIT_SEAT_SECOND_KEYS] = "lobby.second_keys",
                                          [KIT_SEAT_PAD] = "lobby.pad"};
    kit_head_page(app, kit_say(app->canvas, "title.help"));
    for (uint32_t i = 0; i < SCRAP_COUNT_OF(lessons); i++) {
        float x = 29 + 196 * (float)i;
        kit_panel(app->ui, (kit_rect){x, 50, 190, 250});
        smack_write(app, scrap_v2(x + 95, 60), kit_headline(app->ui, SMACK_SUN, 1.5f), lessons[i].heading);
        draw_lesson(app, i, scrap_v2(x + 95, 116));
        smack_write(app, scrap_v2(x + 14, 160), (kit_text_style){.wrap = 162}, lessons[i].text);
        for (kit_seat_device device = KIT_SEAT_KEYS; device <= KIT_SEAT_PAD; device++) {
            kit_label moves = smack_move_keys(app, device);
            kit_prompt(app->ui, scrap_v2(x + 14, 224 + 17 * (float)device), KIT_LEFT,
                       i == 0 ? moves.text : kit_control_on(app->input, device, lessons[i].action),
                       devices[device], 1);
        }
    }
    return kit_offer_way_back(app, "help");
}

void smack_draw_title(kit_app *app, float alpha) {
    (void)alpha;
    smack_view *view = smack_view_of(app);
    view->seconds = app->seconds;
    smack_stamp(app, "room_lounge", scrap_v2(SMACK_MIDDLE, KIT_HEIGHT / 2.0f), (kit_look){0});
    if (view->page == SMACK_TITLE_PAGE)
        view->page = main_page(app);
    else if (view->page == SMACK_ONLINE_PAGE)
        view->page = online_page(app);
    else if (view->page == SMACK_HOST_PAGE || view->page == SMACK_JOIN_PAGE)
        view->page = form_page(app, view->page == SMACK_HOST_PAGE) ? SMACK_ONLINE_PAGE : view->page;
    else if (view->page == SMACK_CHOICES_PAGE)
        view->page = smack_choices_page(app) ? SMACK_TITLE_PAGE : view->page;
    else if (view->page == SMACK_HELP_PAGE ? help_page(app) : smack_achievements_page(app))
        view->page = SMACK_TITLE_PAGE;
}
