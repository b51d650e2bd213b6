"""The chooser's card and the window icon, composed from the other sprites."""
import numpy as np
from PIL import Image

from assetkit.canvas import Canvas
from assetkit.sheets import stamp, still

from .interface import logo
from .palette import BLUE, INK, STEEL


def tow(picture, art, ship, heading, load):
    """Draws the Lander under thrust at `ship`, roped to the point `load`."""
    ship, load = np.array(ship), np.array(load)
    dx, dy = load - ship
    for point in np.linspace(ship, load, int(np.hypot(dx, dy) / 6)):
        stamp(picture, art["rope"], *point, np.degrees(np.arctan2(-dy, dx)))
    forward = np.array((np.cos(np.radians(heading)), -np.sin(np.radians(heading))))
    stamp(picture, art["flame"], *(ship - 25 * forward), heading)
    stamp(picture, art["ship_lander"], *ship, heading)


def card(art):
    picture = art["starfield"].crop((0, 0, 320, 180))
    for name, x, y in (("nebula_amethyst", 40, 50), ("nebula_normal", 210, 110), ("field_station", 290, 160),
                       ("station", 290, 160), ("asteroid_large", 8, 172), ("asteroid_small", 22, 84),
                       ("scrap_gear", 186, 86)):
        stamp(picture, art[name], x, y)
    for index in range(16):
        angle = index * np.pi / 8
        stamp(picture, art["quota_light_on" if index < 14 else "quota_light_off"],
              290 + 56 * np.sin(angle), 160 - 56 * np.cos(angle))
    tow(picture, art, (92, 106), 20, (150, 150))
    stamp(picture, art["scrap_rad_crate"], 150, 150, 20)
    stamp(picture, logo(300, 76, 0.82).image(), 158, 40)
    return picture


def window_icon(art):
    c = Canvas(64)
    tile = c.part(c.rect(-31, -31, 31, 31, 11), STEEL, 4)
    c.paint(tile.grown(-2), BLUE, 2.8 - c.at(8, -8).radius / 22, grain=0.9)
    picture = Image.new("RGBA", (64, 64))
    picture.alpha_composite(c.outline(INK).image())
    tow(picture, art, (41, 20), 0, (21, 47))
    stamp(picture, art["scrap_crate"], 21, 47, 30)
    return picture


def sprites(others):
    art = {name: sprite.frames[0] for name, sprite in others.items()}
    return {"card": still(card(art)), "window_icon": still(window_icon(art))}
