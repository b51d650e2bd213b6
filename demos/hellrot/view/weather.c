#include "hellrot/view/weather.h"

/* The sun's heights are those that assets/source/skies.py paints. */
const hellrot_weather hellrot_weathers[HOUR_COUNT] = {
    [HOUR_MORNING] = {"sky_morning", 2.2f, 0.56f, 0x8C7440FF, 0x929CC4FF, 0xA08C8CFF, 0xF2E2DCFF},
    [HOUR_NOON] = {"sky_noon", -2.3f, 0.87f, 0x7A6C46FF, 0x8CA2C8FF, 0x9C9898FF, 0xDCEEF2FF},
    [HOUR_DUSK] = {"sky_dusk", 1.0f, 0.35f, 0xC07428FF, 0x8478B4FF, 0x96707CFF, 0xF0A690FF},
};
