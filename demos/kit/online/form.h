/* The rows of a Host or a Join page. The settings remember all but the password.
 *
 *     kit_menu_begin(ui, "join", style);
 *     if (kit_online_rows(app, &form, false, &link))
 *         kit_start_online(app, &link, 1);
 *     kit_menu_end(ui);
 */
#ifndef KIT_ONLINE_FORM_H
#define KIT_ONLINE_FORM_H

#include "kit/app.h"

#include <scrapcore/session.h>

/* Starts zeroed. */
typedef struct kit_online_form {
    bool is_loaded;
    char name[SCRAP_MAX_NET_NAME];
    char address[KIT_ADDRESS_SIZE], port[8];
    char password[KIT_PASSWORD_SIZE];
    int further_peers; /* Beyond two, in a rollback game. */
    bool is_private;   /* Host on loopback alone. */
} kit_online_form;

/* True, with `link` filled in, when the player asks to host or to join. */
bool kit_online_rows(kit_app *app, kit_online_form *form, bool hosts, kit_link *link);

/* The name in the settings. One is made up if there is none, so that a player who drops out is known again.
 */
void kit_player_name(kit_app *app, char name[SCRAP_MAX_NET_NAME]);

#endif
