/* The side of kit_ui that the runner uses. */
#ifndef KIT_UI_FRAME_H
#define KIT_UI_FRAME_H

#include "kit/input.h"
#include "kit/input/controls.h"
#include "kit/mixer.h"
#include "kit/ui.h"

/* NULL when out of memory. */
kit_ui *kit_ui_create(kit_canvas *canvas, kit_input *input, kit_mixer *mixer, const kit_theme *theme);
void kit_ui_destroy(kit_ui *ui);
void kit_ui_show_subtitles(kit_ui *ui, bool shown);
/* Moves banners and carets on. */
void kit_ui_pass_time(kit_ui *ui, float seconds);
/* While covered, menus and tooltips neither show nor act. */
void kit_ui_cover(kit_ui *ui, bool covered);
/* Draws banners and the tooltip. True if the player pressed Start, or Esc with no menu to go back from. */
bool kit_ui_end_frame(kit_ui *ui);

/* A row with the two controls of an action, which the player can change. True if one changed. */
bool kit_binding_row(kit_ui *ui, const char *label, uint32_t action, kit_device device);

#endif
