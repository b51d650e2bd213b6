"""The chooser's card and the window icon, composed from the other sprites."""
import numpy as np

from assetkit.canvas import Canvas
from assetkit.sheets import stamp, still

from .hero import standing
from .interface import logo
from .palette import FOAM, INK, WATER


def card(sprites):
    def put(name, x, y, degrees=0, frame=0):
        stamp(picture, sprites[name].frames[frame], x, y, degrees)

    picture = sprites["floor"].frames[0].crop((170, 170, 490, 350))
    for x in (80, 240):
        for y in (80, 240):
            put("caustics", x, y)
    for name, count in (("wall_edge", 8), ("wall", 12)):
        for k in range(17):
            put(name, k * 20, 178 + k % 2 * 2, frame=k * 5 % count)
    put("bumper", 28, 142)
    for x in range(84, 140, 6):
        put("rope", x, 122 - (x - 84) * 0.25, 14)
    put("hero_shoot", 74, 120)
    put("splash", 192, 112, frame=4)
    for name, rank, x, y, degrees in (("enemy_3", 3, 152, 106, 10), ("enemy_9", 9, 226, 122, 170),
                                      ("enemy_7", 7, 290, 96, 200), ("enemy_1", 1, 124, 150, 150),
                                      ("enemy_8", 8, 30, 92, 0), ("enemy_5", 5, 284, 146, 160)):
        put(name, x, y, degrees)
        put("tag_bare" if rank == 3 else "tag", x, y - 18, frame=rank)
    stamp(picture, logo(0, 310, 60, 0.92).image(), 160, 38)
    return picture


def window_icon():
    c = Canvas(64)
    tile = c.part(c.rect(-31, -31, 31, 31, 14), FOAM, 2)
    c.paint(tile.grown(-2), WATER, 6 - c.radius / 10, grain=0.9)
    picture = c.outline(INK).image()
    stamp(picture, standing(np.pi, size=64, scale=1.8).image(), 32, 34)
    return picture


def sprites(others):
    return {"card": still(card(others)), "window_icon": still(window_icon())}
