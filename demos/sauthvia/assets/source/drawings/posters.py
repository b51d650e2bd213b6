"""The chooser's card and the window icon, composed from the other sprites."""
from assetkit.canvas import Canvas, ramp
from assetkit.sheets import stamp, still
from PIL import ImageOps

from .drakes import dragon_head, tube
from .interface import logo
from .palette import GOLD, INK, SCALE

SKY = ramp("3f7fd0 5596dc 70aee4 92c4ea b8daee")


def card(art):
    sky = Canvas(320, 180)
    sky.paint(sky.radius >= 0, SKY, 2.4 + sky.y / 30, grain=1)
    picture = sky.image()
    for name, x, y in (("cloud", 270, 56), ("land_mountains", 300, 140), ("land_hills", 390, 140),
                       ("land_forest", 100, 176), ("dragon_roaring", 58, 112), ("shot_fireball", 120, 106),
                       ("shot_fireball", 160, 104), ("poof", 198, 103)):
        stamp(picture, art[name], x, y)
    for name, x, y in (("pixie", 236, 84), ("pixie", 232, 122), ("fairy", 290, 86), ("pixie", 190, 146),
                       ("wyvern_rider", 282, 136)):
        stamp(picture, ImageOps.mirror(art[name]), x, y)
    stamp(picture, logo(0.72).image(), 160, 36)
    return picture


def window_icon():
    c = Canvas(32)
    tile = c.part(c.rect(-15, -15, 15, 15, 6), GOLD, 3)
    c.paint(tile.grown(-1.5), SKY, 2 + c.y / 8)
    c.part(tube(c, [(-9, 14, 5), (-6, 5, 4), (-1, 0, 4)]) & tile, SCALE, 3, bevel=3)
    dragon_head(c, c.at(-1, -1, -5, 1.15), roaring=True)
    return c.outline(INK).image().resize((64, 64), 0)


def sprites(others):
    art = {name: sprite.frames[0] for name, sprite in others.items()}
    return {"card": still(card(art)), "window_icon": still(window_icon())}
