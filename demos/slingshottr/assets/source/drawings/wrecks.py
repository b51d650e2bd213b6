"""Two wrecks. Bright hull follows the wall boxes in the README; the dim deck between is flown over."""
import numpy as np

from assetkit import noise
from assetkit.canvas import Canvas
from assetkit.lettering import lettering
from assetkit.sheets import still

from .details import glass, hazard, lamp, plating, vent, weather
from .palette import BLUE, FIRE, GOLD, HULL, INK, RED, RUST, STEEL, TEAL


def torn(c, shape, where, seed):
    """Makes a shape's edge ragged where the mask `where` holds."""
    return shape.grown(-where.astype(float) * noise.cells(c, 4, seed)[1] * 4)


def deck(c, shape, seed):
    ribs = shape & ((c.x % 18 < 3) | (abs(abs(c.y) - 18) < 1))
    c.paint(ribs, STEEL, 1.2 + (c.x % 18 < 1))
    floor = shape.grown(-5 * noise.cells(c, 7, seed)[1]) & (
        noise.fractal(c, 30, seed, 2) + 0.16 * noise.cells(c, 6, seed)[1] > 0.42)
    c.paint(floor, STEEL, 1.3)
    plating(c, floor, 12, 9, seed)
    c.shade(ribs & floor, 0.7)
    c.stain(floor & c.rect(-26, -22, 26, 22).rim(2) & ((c.x + c.y) % 8 < 4), GOLD, 0.2)
    weather(c, floor, seed, 0.14, 14)


def battle_damage(c, places):
    for x, y, radius in places:
        reach = c.at(x, y).radius / radius + noise.cells(c, 3, radius)[1] * 0.5 - 0.25
        c.shade(reach < 2, (reach - 2) * 1.4)
        c.shade((reach < 1.2) & (c.x - x + c.y - y > 0), 2.4)
        c.paint(reach < 1, STEEL, (c.x % 4 < 1) * 1.6)


def cables(c, x, y, degrees):
    local = c.at(x, y, degrees)
    for colours, path in ((RED, (0, -3, 6, -4, 9, -1, 13, -3)), (TEAL, (0, 1, 5, 3, 10, 3)),
                          (GOLD, (0, 4, 4, 7, 8, 8))):
        c.paint(local.line(1.2, *path), colours, 3)


def dead_engine(c, x, y, half_width):
    bell = c.part(c.at(x, y).hull(0, half_width, 6, half_width - 1, 14, half_width - 4), STEEL, 3, half_width)
    c.shade(bell & (c.x % 4 < 1), -1)
    c.stain(bell & (c.x < x + 3), RUST, -0.5)


def hauler():
    c = Canvas(224, 120)
    deck(c, c.polygon(-60, -40, 96, -40, 84, -10, 72, 8, 60, 40, -60, 40), 3)
    cables(c, 96, -42, 10)
    cables(c, 57, 42, -5)
    for y in (-28, 0, 28):
        dead_engine(c, -108, y, 12)
    walls = torn(c, c.rect(-60, -50, 102, -34) | c.rect(-60, 34, 62, 50), c.x > 90 - 40 * (c.y > 0), 2)
    c.part(walls, TEAL, 2.4, 2, shadow=5)
    plating(c, walls, 16, 8, 1)
    hazard(c, walls & (abs(c.y) < 37))
    c.part(c.mirrored.rect(-56, 44, 44, 47), HULL, 2.6, 1.5)
    for x in range(-42, 90, 27):
        c.part(c.mirrored.rect(x, 33, x + 6, 51, 1) & walls.grown(1.5), STEEL, 3.6, shadow=2)
    stern = c.part(c.hull(-98, 38, -90, 46, -62, 50, -55, 44), TEAL, 2.6, 3, shadow=5)
    plating(c, stern, 14, 10, 5)
    c.stain(stern & (abs(c.x + 62) < 2), HULL, 0.6)
    tanks = c.part(c.mirrored.rect(-92, 26, -66, 39, 6), FIRE, 2.4, 6, shadow=3)
    c.stain(tanks & (abs(abs(c.x + 79) - 6) < 1), STEEL)
    c.part(c.hull(-93, 16, -89, 20, -70, 20, -63, 12), HULL, 3, 2, shadow=4)
    vent(c, c.mirrored.rect(-89, 9, -77, 15))
    c.paint(lettering(c.at(-83.5, 0.5), "OX", 1, 1, 1, 2), STEEL, 1)
    glass(c, c.hull(-72, 14, -70, 14, -66, 10) - (c.y % 7 < 1), STEEL, 1)
    weather(c, (walls | stern) - c.rect(-93, -20, -63, 20), 6, 0.38, 13)
    battle_damage(c, ((-74, -42, 5), (24, -43, 4), (-4, 42, 5), (-90, 21, 4), (72, -42, 3)))
    lamp(c, c.mirrored.rect(-58, 20, -56, 24), RED)
    return c.outline(INK)


def liner():
    c = Canvas(240, 120)
    deck(c, c.polygon(-62, -40, -20, -42, 8, -28, 30, -36, 56, -32, 56, 40, -62, 40), 11)
    cables(c, -28, -41, -10)
    cables(c, 54, -26, 200)
    for y in (-20, 20):
        dead_engine(c, -114, y, 15)
    walls = c.rect(-70, 32, 70, 48, 5) | torn(c, c.rect(-66, -48, -23, -32), c.x > -34, 4)
    c.part(walls, HULL, 3.2, 3, shadow=5)
    stern = c.part(c.hull(-104, 32, -96, 40, -60, 43), HULL, 3.2, 5, shadow=5)
    bow = torn(c, c.hull(48, 38, 72, 38, 94, 33, 107, 23, 113, 8), (c.x < 57) & (c.y < 30), 5)
    c.part(bow, HULL, 3.3, 8, shadow=5)
    hull = walls | stern | bow
    plating(c, hull, 18, 8, 7)
    c.stain(walls & (abs(c.y) > 44) | bow.rim(4) & (c.x > 60) | stern & (abs(c.x + 98) < 2), RED, -0.6)
    ports = (walls - stern - bow).grown(-2) & (np.hypot(c.x % 8 - 4, abs(c.y) - 39) < 2)
    c.paint(ports, BLUE, 1)
    c.paint(ports & (c.x // 8 % 7 == 2), GOLD, 4.6)
    for y in (-21, 21):
        c.part(c.ellipse(-80, y, 12, 9), RED, 2.8, 5, shadow=4)
        c.part(c.ellipse(-81, y, 7, 4.6), STEEL, 0.4, -1, shadow=0)
    c.paint(lettering(c.at(-80.5, 0.5), "ARGO", 1, 1, 1, 3), BLUE, 1)
    c.part(c.rect(60, -24, 100, 24, 17), HULL, 3.6, 2, shadow=3)
    dome = c.ellipse(80, 0, 15, 19)
    glass(c, dome, BLUE, 14)
    c.shade(dome & ((c.at(80, 0).spokes(8).rect(0, -0.5, 20, 0.5)) | c.ellipse(80, 0, 8, 10).rim()), -1.6)
    weather(c, hull - dome, 9, 0.26, 12)
    battle_damage(c, ((85, 8, 6), (66, -29, 4), (16, 41, 4), (-50, -41, 3), (-68, 33, 5)))
    return c.outline(INK)


def sprites():
    return {"wreck_hauler": still(hauler()), "wreck_liner": still(liner())}
