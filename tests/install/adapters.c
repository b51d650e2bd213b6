/* Uses both optional libraries: listens on the loopback address that a table names. */
#include <scrapcore/enet.h>
#include <scrapcore/settings_file.h>
#include <scrapcore/table_file.h>

#include <string.h>

int main(void) {
    static const char *const columns[] = {"address"};
    scrap_file_def file = scrap_default_file("hosts.csv");
    file.text = "address\n127.0.0.1\n";
    file.text_size = strlen(file.text);
    scrap_table *table;
    if (scrap_table_load(&file, columns, 1, 1, &table))
        return 1;

    file.text = "[net]\npeers = 2\n";
    file.text_size = strlen(file.text);
    scrap_settings *settings;
    if (scrap_settings_load(&file, 1, &settings))
        return 1;

    scrap_enet_def def = scrap_default_enet();
    def.address = scrap_table_text(table, 0, 0);
    def.max_peers = (uint32_t)scrap_settings_int(settings, "net", "peers", 0, 1, 8);
    scrap_enet *socket;
    if (strcmp(def.address, "127.0.0.1") != 0 || scrap_enet_listen(&def, &socket))
        return 1;
    scrap_enet_destroy(socket);
    scrap_settings_destroy(settings);
    scrap_table_destroy(table);
    return 0;
}
