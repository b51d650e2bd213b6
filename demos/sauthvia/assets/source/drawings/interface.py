"""Panels, cards, gauges and the logo."""
import numpy as np

from assetkit import noise
from assetkit.canvas import Canvas, ramp, shifted
from assetkit.lettering import lettering
from assetkit.shapes import Grid, Shape
from assetkit.sheets import animation, still

from .palette import FIRE, GOLD, INK, PAPER, SCALE, STONE, WHITE

LEATHER = ramp("241228 2e1730 3a1c38")


def heart_shape(g):
    return g.flanked.circle(3, -2.2, 3.6) | g.flanked.polygon(-1, -1, 6.2, -0.4, 0, 6.6, -1, 6.6)


def heart(frame):
    """Full, then lost."""
    c = Canvas(17)
    c.part(heart_shape(c), STONE if frame else SCALE, 1 if frame else 3.4, bevel=2)
    if not frame:
        c.paint(c.rect(-4.5, -3.5, -2.5, -1.5), SCALE, 6)
    return c.outline(INK)


def panel():
    c = Canvas(24)
    corners = Grid(abs(c.x), abs(c.y))
    body = c.rect(-11, -11, 11, 11, 2)
    c.paint(body, LEATHER, 1, alpha=0.96)
    c.paint(body.rim(1), GOLD, 2)
    c.paint(corners.polygon(5, 11, 11, 5, 11, 11), GOLD, 4)
    c.paint(corners.rect(9, 9, 10, 10), SCALE, 3)
    return c.outline(INK)


def draft_card():
    c = Canvas(140, 196)
    corners = Grid(abs(c.x), abs(c.y))
    body = c.part(c.rect(-69, -97, 69, 97, 6), SCALE, 1.8)
    sheet = body.grown(-5) - corners.circle(66, 94, 11)
    c.paint(sheet.grown(1.5), GOLD, 3.6)
    c.paint(sheet, PAPER, 4.4 + noise.fractal(c, 20, 2) - 1.6 * np.exp(sheet.distance / 5), grain=0.8)
    medal = c.at(0, -48)
    c.shade(medal.spokes(16).polygon(20, -6, 52, 0, 20, 6) & sheet & (medal.y < 36), -0.9)
    c.part(medal.circle(0, 0, 37), GOLD, 3.6, bevel=2)
    c.paint(medal.circle(0, 0, 33), LEATHER, 2.4 - medal.radius / 16, grain=0.8)
    c.part(c.flanked.polygon(52, 1, 68, 1, 64, 10, 68, 19, 52, 19), SCALE, 1.6)
    c.part(c.rect(-61, -3, 61, 16), SCALE, 2.2)
    c.paint(corners.at(63, 91).star(4, 1.8, 4), GOLD, 5)
    return c.outline(INK)


def vignette():
    c = Canvas(320, 180)
    c.haze((((c.x / 160) ** 4 + (c.y / 90) ** 4) ** 0.5 - 0.45).clip(0) ** 1.6, WHITE, 6, 6, steps=10)
    return c


def logo(size=1.0):
    c = Canvas(round(400 * size), round(84 * size))
    g = c.at(0, 0, 0, size)
    g = Grid(g.x, (g.y + 3 - (g.x / 70) ** 2) / (0.86 + (g.x / 300) ** 2))
    name = Shape(lettering(g, "SAUTHVIA", 8, 8, 11, 15).distance * size)
    depth = np.logical_or.reduce([shifted(name.grown(2).mask, 0, k) for k in range(round(6 * size))])
    c.paint(depth, SCALE, 1)
    c.paint(name.grown(2), SCALE, 2.4)
    c.part(name, FIRE, 4.2 - g.y / 15, bevel=2, seam=0, shadow=0)
    row = np.floor(c.y / 5)
    scales = np.hypot((c.x + 4 * (row % 2)) % 8 - 4, c.y % 5)
    c.shade(name.grown(-1.5) & (abs(scales - 4.4) < 0.55), -0.9)
    return c.outline(INK)


def sprites():
    return {"heart": animation(heart, 2, 0), "panel": still(panel()), "draft_card": still(draft_card()),
            "vignette": still(vignette()), "logo": still(logo())}
