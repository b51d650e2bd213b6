/* The language of what kit_warn() and kit_log() say.
 *
 * A message is written in English, and is translated by the row of the string table whose key it fits: with
 * "cannot play {file}: {cause}" in the table, kit_warn("cannot play %s: %s", path, why) needs nothing more.
 * So the library's sentences about a player's files are translated too. What stands for {cause} is translated
 * in turn, and any other value stays as it is. A message that fits no row stays English.
 */
#ifndef KIT_MESSAGES_H
#define KIT_MESSAGES_H

#include <scrapcore/string_table.h>

/* Keeps messages back until kit_set_message_language(), as the settings that name it can give some. */
void kit_hold_messages(void);

/* The table must last until the next call. With NULL, messages are English. */
void kit_set_message_language(const scrap_string_table *strings, uint32_t language);

#endif
