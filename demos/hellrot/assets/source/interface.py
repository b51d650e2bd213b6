"""The logo, the panel, the HUD's icons and the chooser's card."""
import numpy as np
from assetkit.canvas import Canvas
from assetkit.lettering import lettering
from assetkit.sheets import animation, stamp, still
from PIL import Image

from palette import BRASS, BRICK, CORAL, INK, IRON, LIME, SAFFRON, VERDIGRIS, WOOD


def logo(scale=1.0):
    c = Canvas(int(340 * scale), int(76 * scale))
    g = c.at(0, 0, scale=scale)
    c.part(g.rect(-140, 23, 140, 26) | g.polygon(136, 16, 162, 24.5, 136, 33), BRASS, 3)
    for x in (-158, -149, -140):
        c.part(g.line(3.5, x, 17, x + 8, 24.5, x, 32), VERDIGRIS, 3.5)
    leaning = g.at(0, -7)
    leaning.x = leaning.x + leaning.y * 0.2
    word = lettering(leaning, "HELLROT", 6.5, 6, 9, 15)
    c.paint(word.grown(2.5 / scale), CORAL, 0.2)
    c.part(word, SAFFRON, 3.2, bevel=2, seam=0)
    c.stain(word & (g.y < -8 + 2 * np.sin(g.x / 9)), LIME, 1.2)
    return c.outline(INK)


def panel():
    c = Canvas(24)
    plate = c.rect(-12, -12, 12, 12, 3)
    c.paint(plate, IRON, 0, alpha=0.92)
    c.paint(plate.rim(3), INK, 0)
    c.paint(plate.grown(-1).rim(1), BRASS, np.where(c.y < 0, 3, 2))
    c.paint(c.flanked.mirrored.circle(9.5, 9.5, 1.7), BRASS, 4)
    return c


def heart():
    c = Canvas(15)
    c.part(c.flanked.circle(2.8, -2, 3.4) | c.polygon(-6, -0.6, 6, -0.6, 0, 6.4), CORAL, 2.6, bevel=2)
    return c.outline(INK)


def bomb(frame, scale=1):
    c = Canvas(19 * scale)
    g = c.at(0, 0, scale=scale)
    for x in (-2.5, 0, 2.5):
        c.part(g.line(1.2, x, 4, x + np.sin(x + frame * np.pi / 2), 8), CORAL, 1)
    body = g.at(0, -1)
    c.part(body.spokes(7, -90).hull(4, 1.5, 8, 0.1) & (body.y < 3), LIME, 4)
    c.part(body.circle(0, 0, 5.4 + 0.3 * (frame % 2)), CORAL, 2, bevel=3 * scale)
    c.part(body.circle(0, 0, 2.4), SAFFRON, 4)
    c.paint(body.rect(-0.6, -1.6, 0.6, 1.6), INK, 0)
    return c.outline(INK)


def pointer():
    c = Canvas(15)
    c.part(c.polygon(-4, -5.5, 6, 0, -4, 5.5, -1.5, 0), LIME, 4.5)
    return c.outline(INK)


def wall_icon():
    c = Canvas(20)
    c.part(c.rect(-9, -9, 9, 9), SAFFRON, 3)
    for y in (-4, 3):
        c.stain(abs(c.y - y - 1.6 * np.sin(c.x * 0.7)) < 1, LIME, 1.5)
    return c.outline(INK)


def hook_icon():
    c = Canvas(20)
    c.part(c.line(1.6, -8, 8, -3, 3), WOOD, 4)
    c.part(c.at(2, -2, -45).mirrored.line(2, -7, 0, 5, 0, 3, 4.5, -2, 6), IRON, 4.4)
    return c.outline(INK)


def turret_icon():
    c = Canvas(20)
    c.part(c.rect(-0.8, 3, 0.8, 9), IRON, 4)
    c.part(c.polygon(0, -9, 5.5, -1, 0, 5, -5.5, -1), CORAL, 2)
    c.shade(c.made_of(CORAL) & ((c.x < 0) == (c.y < -1)), 1)
    c.part(c.flanked.polygon(7.5, -5, 9, -2, 7.5, 1, 6, -2), CORAL, 3)
    c.paint(c.circle(0, -1, 1.5), CORAL, 5)
    return c.outline(INK)


def tower(c, x, top, half):
    c.part(c.rect(x - half, top, x + half, 99), LIME, 3.4, bevel=half * 0.7)
    for y in range(top + 12, 90, 26):
        c.part(c.rect(x - 3, y, x + 3, y + 11, 2.5), VERDIGRIS, 1, seam=0.8)
        c.part(c.rect(x - half - 1, y + 17, x + half + 1, y + 20), BRICK, 3)
    c.part(c.rect(x - 0.6, top - half * 2.6, x + 0.6, top), BRASS, 3, seam=0)
    c.part(c.polygon(x - half - 4, top, x - half * 0.4, top - half * 0.8, x, top - half * 2.1,
                     x + half * 0.4, top - half * 0.8, x + half + 4, top), VERDIGRIS, 3, bevel=5)


def card(sky):
    picture = sky.crop((700, 290, 1340, 650)).resize((320, 180), Image.LANCZOS).convert("RGBA")
    c = Canvas(320, 180)
    for x, top, half in ((-62, 48, 9), (66, 56, 8), (-122, 8, 19), (120, 2, 22)):
        tower(c, x, top, half)
    c.part(c.line(2, -20, 92, 97, 12), WOOD, 4)
    c.part(c.at(98, 11, -35).mirrored.line(2.5, -8, 0, 3, 0, 1, 5, -3, 7), BRASS, 4)
    picture.alpha_composite(c.image())
    stamp(picture, bomb(0, 3).image(), 150, 104, 10)
    stamp(picture, bomb(1, 2).image(), 98, 88, -8)
    stamp(picture, logo(0.8).image(), 160, 38)
    return picture


def sprites(sky):
    return {"logo": still(logo()), "panel": still(panel()), "heart": still(heart()),
            "bomb": animation(bomb, 4, 14),
            "icon_wall": still(wall_icon()), "icon_hook": still(hook_icon()),
            "icon_turret": still(turret_icon()),
            "pointer": still(pointer()), "window_icon": still(bomb(0, 3)), "card": still(card(sky))}
