#include "hellrot/view/weather.h"

/* The sun's heights are those that assets/source/skies.py paints. */
const hellrot_weather hellrot_weathers[HELL_SKY_COUNT] = {
    [HELL_SKY_MORNING] = {"sky_morning", 2.5f, 0.56f, 0x80682CFF, 0xA8B0D4FF, 0xB8A49CFF, 0xF2E2DCFF},
    [HELL_SKY_NOON] = {"sky_noon", -2.3f, 0.87f, 0x6C5C30FF, 0xA0B4D8FF, 0xB4B0ACFF, 0xDCEEF2FF},
    [HELL_SKY_DUSK] = {"sky_dusk", 1.0f, 0.35f, 0xC07C28FF, 0xA094C8FF, 0xB08890FF, 0xF0A690FF},
};
