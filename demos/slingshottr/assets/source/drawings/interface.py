"""Pointers, counters, the panel and the logo."""
import numpy as np

from assetkit.canvas import Canvas, shifted
from assetkit.lettering import lettering
from assetkit.sheets import animation, still

from .icons import heart_shape
from .palette import FIRE, GOLD, GREY, HULL, INK, RED, RUST, SPACE, STEEL, TEAL, VIOLET


def coin(frame):
    c = Canvas(12)
    width = (5, 4.2, 2.6, 1.2, 2.6, 4.2)[frame]
    c.part(c.ellipse(0, 0, width, 5), GOLD, 4)
    if width > 2:
        c.shade(c.ellipse(0, 0, width * 0.62, 3.2), -1)
        c.paint(c.rect(-1, -2, 1, 2), GOLD, 5)
    return c.outline(INK)


def heart():
    c = Canvas(12)
    c.part(heart_shape(c), RED, 3.6, 2)
    c.paint(c.rect(-3, -3, -2, -2), RED, 6)
    return c.outline(INK)


def arrow():
    c = Canvas(14)
    c.paint(c.hull(-2, 0, -5, 5.6, 6.4, 0), GREY, 6 - 3 * (c.y > 0))
    return c.outline(INK)


def reticle(locked):
    c = Canvas(24)
    corner = c.mirrored.flanked
    if locked:
        c.paint(corner.rect(4, 9, 11, 11) | corner.rect(9, 4, 11, 11) | c.rect(-1, -1, 1, 1), GREY, 6)
    else:
        c.paint(c.ring(8.4, 9.8) & (corner.x > 3) & (corner.y > 3), GREY, 6)
    return c.outline(INK)


def cursor():
    c = Canvas(16)
    c.paint(c.spokes(4).rect(3, -1, 7, 1), TEAL, 7.4 - c.radius / 2.2, grain=0)
    c.paint(c.rect(-1, -1, 1, 1), HULL, 6)
    return c.outline(INK)


def panel():
    c = Canvas(24)
    corner = c.mirrored.flanked
    plate = c.rect(-11, -11, 11, 11) - (corner.x + corner.y > 19)
    c.part(plate, STEEL, 3)
    inner = c.rect(-9, -9, 9, 9) - (corner.x + corner.y > 16)
    c.stain((plate - inner) & (corner.x > 5) & (corner.y > 5), TEAL, 1)
    c.paint(inner, SPACE, 0, 0.94)
    c.paint(c.rect(-8, -8, 8, 8) - (corner.x + corner.y > 15), SPACE, 2, 0.92)
    return c.outline(INK)


def logo(width=360, height=88, scale=1.0):
    """The name, with a tether that swings round it and slings a crate."""
    c = Canvas(width, height)
    page = c.at(0, 0, scale=scale)
    orbit = page.at(0, 0, -4)
    reach = np.hypot(orbit.x / 170, orbit.y / 35)
    rope = abs(reach - 1) < 1.5 * np.hypot(*np.gradient(reach))
    twist = 4.6 - ((c.x + c.y) % 4 < 2) * 1.4
    c.paint(rope & (orbit.y < 0) & (orbit.x < 118), RUST, twist - 0.6)
    c.paint(rope & (orbit.y >= 0) & (orbit.x < -150), RUST, twist)
    slanted = page.at(-page.y * 0.2, 0)
    word = lettering(slanted, "SLINGSHOTTR", 4.6, 5.6, 7.4, 10.4)
    for depth in range(round(6 * scale), 0, -1):
        c.paint(shifted(word.grown(1).mask, depth // 2, depth), VIOLET, 2.6 - depth / 3.5)
    c.paint(word.grown(1.2), RED, 0)
    c.part(word, FIRE, np.interp(page.y, (-20, -1, 0, 1, 20), (5.8, 4.2, 4.2, 2.4, 3.8)), seam=0)
    shot = c.made_of(FIRE) & (slanted.x > -24)
    c.stain(shot, TEAL, 0.4)
    c.paint(rope & (orbit.y >= 0) & (orbit.x < 68), RUST, twist + 0.4)
    c.part(orbit.at(71, 32, -5).mirrored.line(2.2, -5, 0, 0, 0, 2, 4.6, 6, 4.4, 8, 2), STEEL, 5)
    crate = page.at(124, 32, -20)
    for y in (-5, 0, 5):
        c.paint(crate.line(1.2, -28 + abs(y) * 1.5, y, -13, y), HULL, 5 + crate.x / 9)
    box = c.part(crate.rect(-8, -8, 8, 8), RUST, 4.6)
    c.shade(box.grown(-2.2) - crate.line(3, -7, 7, 7, -7), -2)
    c.part(page.at(118, -34).star(6, 2.4, 4), GOLD, 5.4, 0)
    return c.outline(INK)


def sprites():
    return {
        "coin": animation(coin, 6, 8),
        "heart": still(heart()),
        "arrow": still(arrow()),
        "reticle": animation(reticle, 2, 0),
        "cursor": still(cursor()),
        "panel": still(panel()),
        "logo": still(logo()),
    }
