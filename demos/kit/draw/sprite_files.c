#include "kit/draw/raster.h"

#include <stb_image.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_SIDE = 16384 /* What the rasteriser's fixed point can reach. */
};

static void free_sprite(void *item) {
    stbi_image_free(((kit_sprite *)item)->pixels);
    free(item);
}

void kit_sprites_free(kit_canvas *canvas) {
    kit_catalog_free(&canvas->sprites, free_sprite);
}

static kit_sprite *read_picture(const char *path) {
    int width, height, channels;
    stbi_uc *bytes = stbi_load(path, &width, &height, &channels, 4);
    kit_sprite *sprite = bytes && width <= MAX_SIDE && height <= MAX_SIDE ? malloc(sizeof *sprite) : NULL;
    if (!sprite) {
        kit_warn("cannot read the sprite %s: %s", path, bytes ? "it is too large" : stbi_failure_reason());
        stbi_image_free(bytes);
        return NULL;
    }
    *sprite = (kit_sprite){.width = width, .height = height, .frames = 1, .pixels = (void *)bytes};
    for (int i = 0; i < width * height; i++, bytes += 4) {
        uint32_t alpha = bytes[3];
        sprite->pixels[i] = alpha << 24 | (bytes[0] * alpha + 127) / 255 << 16 |
                            (bytes[1] * alpha + 127) / 255 << 8 | (bytes[2] * alpha + 127) / 255;
    }
    return sprite;
}

/* The list has lines of "name frames frames_per_second". A sprite that it leaves out has one frame. */
static void cut_into_frames(kit_sprite *sprite, const char *list_path, const char *name) {
    FILE *list = fopen(list_path, "r");
    if (!list)
        return;
    char line[256];
    size_t length = strlen(name);
    for (int number = 1; fgets(line, sizeof line, list); number++) {
        if (strncmp(line, name, length) != 0 || (line[length] != ' ' && line[length] != '\t'))
            continue;
        char *rest;
        long frames = strtol(line + length, &rest, 10);
        if (frames < 1 || sprite->width % frames != 0) {
            kit_warn("%s:%d: %s is %d pixels wide, which is not %ld equal frames", list_path, number, name,
                     sprite->width, frames);
            break;
        }
        sprite->frames = (int)frames;
        sprite->width /= sprite->frames;
        sprite->frames_per_second = scrap_clamp(strtof(rest, NULL), 0, 1000);
        break;
    }
    fclose(list);
}

const kit_sprite *kit_sprite_named(kit_canvas *canvas, const char *name) {
    bool added;
    void **place = name ? kit_catalog_place(&canvas->sprites, name, &added) : NULL;
    if (!place || !added)
        return place ? *place : NULL;

    char path[KIT_PATH_SIZE];
    if (!kit_name_is_safe(name) || !kit_path(path, "%s/sprites/%s.png", canvas->assets, name)) {
        kit_warn("the sprite name \"%s\" does not lead to a file in the sprites folder", name);
        return NULL;
    }
    *place = read_picture(path);
    if (*place && kit_path(path, "%s/sprites/sprites.txt", canvas->assets))
        cut_into_frames(*place, path, name);
    return *place;
}

const kit_sprite *kit_sprite_from_file(kit_canvas *canvas, const char *path) {
    bool added;
    void **place = kit_catalog_place(&canvas->sprites, path, &added);
    if (added)
        *place = read_picture(path);
    return place ? *place : NULL;
}
