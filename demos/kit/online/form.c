#include "kit/online/form.h"

#include "kit/online/connection.h"

#include <string.h>

#define DEFAULT_PORT "27320"
#define LOOPBACK "127.0.0.1"

static const char section[] = "online";

void kit_player_name(kit_app *app, char name[SCRAP_MAX_NET_NAME]) {
    kit_copy_text(name, SCRAP_MAX_NET_NAME, scrap_settings_text(app->settings, section, "name", ""));
    if (name[0])
        return;
    /* Without a file to keep it in, a number would not outlast the process. */
    if (app->options->headless && !app->options->config_dir) {
        kit_copy_text(name, SCRAP_MAX_NET_NAME, app->bot ? "Bot" : "Pilot");
        return;
    }
    (void)snprintf(name, SCRAP_MAX_NET_NAME, "Pilot %u", (unsigned)(100 + kit_unguessable() / 2 % 900));
    scrap_settings_set_text(app->settings, section, "name", name);
    kit_save(app);
}

/* Peers have no names, and all start together. */
static bool takes_peers(const kit_app *app) {
    return app->game->online && app->game->online->takes_peers;
}

static void load(kit_app *app, kit_online_form *form) {
    if (!takes_peers(app))
        kit_player_name(app, form->name);
    kit_copy_text(form->address, sizeof form->address,
                  scrap_settings_text(app->settings, section, "address", ""));
    kit_copy_text(form->port, sizeof form->port,
                  scrap_settings_text(app->settings, section, "port", DEFAULT_PORT));
    form->is_private = scrap_settings_bool(app->settings, section, "this_machine_only", false);
    form->is_loaded = true;
}

static void store(kit_app *app, const kit_online_form *form) {
    if (!takes_peers(app))
        scrap_settings_set_text(app->settings, section, "name", form->name);
    scrap_settings_set_text(app->settings, section, "address", form->address);
    scrap_settings_set_text(app->settings, section, "port", form->port);
    scrap_settings_set_bool(app->settings, section, "this_machine_only", form->is_private);
    kit_save(app);
}

/* An address that is typed with its own port keeps it. */
static bool read_form(const kit_online_form *form, bool hosts, kit_link *link) {
    char address[KIT_ADDRESS_SIZE] = "", port[sizeof form->port] = "", both[sizeof address + sizeof port];
    (void)sscanf(hosts ? LOOPBACK : form->address, "%255s", address);
    (void)sscanf(form->port, "%7s", port);
    (void)snprintf(both, sizeof both, "%s:%s", address, port);
    *link = (kit_link){0};
    if (!kit_parse_address(link, strchr(address, ':') ? address : both))
        return false;
    link->host = hosts;
    link->join = !hosts;
    if (hosts && !form->is_private)
        link->address[0] = '\0';
    memcpy(link->password, form->password, sizeof link->password);
    return true;
}

bool kit_online_rows(kit_app *app, kit_online_form *form, bool hosts, kit_link *link) {
    kit_ui *ui = app->ui;
    if (!form->is_loaded)
        load(app, form);
    if (!takes_peers(app)) {
        kit_text_entry(ui, "Your name", form->name, sizeof form->name);
        kit_hint(ui, "What the others see. If you drop out, it gets you your seat back.");
    } else if (hosts) {
        kit_choice(ui, "Machines", &form->further_peers, (const char *const[]){"2", "3", "4"}, 3);
        kit_hint(ui, "Yours included. Play begins when all have joined.");
    }
    if (!hosts) {
        kit_text_entry(ui, "Address", form->address, sizeof form->address);
        kit_hint(ui, "The host's IPv4 address or machine name.");
    }
    kit_text_entry(ui, "Port", form->port, sizeof form->port);
    kit_hint(ui, hosts ? "For friends on the internet, forward this UDP port in your router."
                       : "As the host set it.");
    kit_text_entry(ui, "Password", form->password, sizeof form->password);
    kit_hint(ui, hosts ? "Leave it empty to let anyone in. Traffic is not encrypted."
                       : "If the host has set one.");
    if (hosts) {
        kit_toggle(ui, "This machine only", &form->is_private);
        kit_hint(ui, "Lets in only other windows on this machine, at " LOOPBACK ".");
    }
    bool is_valid = read_form(form, hosts, link);
    link->peers = hosts && takes_peers(app) ? 2 + (uint32_t)form->further_peers : 0;
    bool goes = kit_item(ui, NULL, hosts ? "Start hosting" : "Join", "▶", is_valid);
    if (is_valid && link->peers > 0)
        kit_hint(ui, "Waits for the others.");
    else if (is_valid)
        kit_hint(ui, hosts ? "Play begins now. Friends can join at any time." : "Tries for ten seconds.");
    else
        kit_hint(ui, hosts ? "The port must be 1 to 65535."
                           : "First give an address, and a port from 1 to 65535.");
    if (goes)
        store(app, form);
    return goes;
}
