#include "kit/screens.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

kit_text_style kit_ink(const kit_ui *ui, kit_color color, kit_align align) {
    kit_color dark = kit_mix(kit_ui_theme(ui)->panel, KIT_BLACK, 0.4f);
    return (kit_text_style){.color = color, .outline = (dark & ~0xFFu) | (color & 0xFF), .align = align};
}

kit_text_style kit_headline(const kit_ui *ui, kit_color color, float size) {
    kit_text_style style = kit_ink(ui, color, KIT_CENTER);
    style.size = size;
    style.bold = true;
    return style;
}

kit_label kit_grouped(int64_t number) {
    char digits[24];
    int count = snprintf(digits, sizeof digits, "%" PRId64, number), used = 0;
    kit_label label = {0};
    for (int i = 0; i < count; i++) {
        if (i > (number < 0) && (count - i) % 3 == 0)
            label.text[used++] = ',';
        label.text[used++] = digits[i];
    }
    return label;
}

kit_label kit_direction_name(const kit_app *app, uint32_t player, uint32_t up) {
    kit_label label;
    const char *first = kit_control_name(app->input, player, up);
    const char *way = strstr(first, " up");
    if (way && kit_uses_pad(app->input, player)) {
        snprintf(label.text, sizeof label.text, "%.*s", (int)(way - first), first);
        return label;
    }
    size_t used = 0;
    for (uint32_t action = up; action < up + 4 && used < sizeof label.text; action++)
        used += (size_t)snprintf(label.text + used, sizeof label.text - used, "%s%s", used ? " " : "",
                                 kit_control_name(app->input, player, action));
    return label;
}
