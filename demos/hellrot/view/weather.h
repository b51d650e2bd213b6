/* The hours of the day: a sky, and the light that goes with it. */
#ifndef HELLROT_VIEW_WEATHER_H
#define HELLROT_VIEW_WEATHER_H

#include "hellrot/rules/level.h"
#include "hellrot/view/mesh.h"

typedef struct hellrot_weather {
    const char *sky; /* A sprite, with the sun in its middle column. */
    float sun_yaw, sun_height;
    kit_color sunlight, skylight, groundlight, haze;
} hellrot_weather;

extern const hellrot_weather hellrot_weathers[HELL_SKY_COUNT];

/* Its -z points at the sun. */
static inline scrap_quat hellrot_sunwards(const hellrot_weather *weather) {
    return scrap_quat_from_euler(weather->sun_yaw, weather->sun_height, 0);
}

#endif
