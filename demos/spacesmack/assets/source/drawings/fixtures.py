"""What is fixed to the wall, and the small pieces of effects. Pale ones take a player's tint."""
import numpy as np

from assetkit.sheets import animation, still

from .felt import (BRASS, CREAM, DARK_WOOD, GREEN, GREY, INK, LINEN, NIGHT, ORANGE, RED, TEAL, WHITE,
                   WOOD,
                   YELLOW, Felt, blend, knitting, wood_grain)


def bell(k):
    c = Felt(92)
    c.piece(c.circle(0, 0, 37), DARK_WOOD, edge=1.5, thread=LINEN)
    swing, colour = c.at(0, -20, (0, -16, 0, 16)[k]), "ffd84f" if k else "9c7a45"
    c.piece(swing.circle(0, 40, 6), GREY, edge=1)
    c.piece(swing.rect(-15, 0, 15, 36, 14) | swing.rect(-22, 29, 22, 38, 4) | swing.circle(0, -2, 4), colour,
            8, 1.5)
    return c


def lamp(k):
    """Sooty at first, and bright at last."""
    c = Felt(92)
    c.piece(c.circle(0, 0, 39), BRASS, edge=1.5)
    c.flat(c.spokes(8).circle(34, 0, 2), DARK_WOOD)
    c.piece(c.circle(0, 0, 29), ("57506a", "b9a98a", "fff3a8")[k], 14, edge=1, shadow=0)
    palm = c.rect(-11, -18, 9, 16, 9) | c.line(8, 5, 6, 14, -1)
    c.flat(palm.rim(2.4), (GREY, CREAM, ORANGE)[k])
    return c


def firebox(k):
    c = Felt(144)
    c.piece(c.circle(0, 0, 64), "4c4a5e", 9, edge=2)
    c.flat(c.spokes(12).circle(57, 0, 3), BRASS)
    mouth = c.flat(c.circle(0, 0, 49), "3a1420")
    for colour, height in ((RED, 80), (ORANGE, 58), (YELLOW, 34)):
        for x in (-26, 0, 26):
            sway = np.sin(k * np.pi / 3 + x + height)
            tip = 44 - height * (1 - abs(x) / 110) + 7 * sway
            flame = c.polygon(x - height / 5, 36, x + 6 * sway, tip, x + height / 5, 36, x, 60).grown(3)
            c.flat(flame & mouth, colour, light=c.fibres)
    return c


def hatch(k):
    c = Felt(144)
    c.piece(c.circle(0, 0, 64), BRASS, 9, edge=2)
    c.flat(c.spokes(12).circle(57, 0, 3), DARK_WOOD)
    sky = c.flat(c.circle(0, 0, 49), "1d2350")
    for row in range(-3, 4):
        x = (row * 53 - k * 25) % 150 - 75
        c.flat(c.line(2.4, x - 14, row * 13, x + 14, row * 13) & sky, CREAM, 0.7)
    return c


def hole(k):
    c = Felt(92)
    edge = c.circle(0, 0, 27 + 3 * np.sin(c.angle * 5) + 2 * np.sin(c.angle * 9 + 1))
    c.flat(edge.grown(5), INK, 0.35, softness=6)
    c.flat(edge, "141a40")
    c.flat(c.at(-6, -5).star(6, 2, 4) | c.circle(10, 9, 1.5), "bfe6ff")
    flutter = 4 * np.sin(k * np.pi / 2)
    c.piece(c.spokes(7, 10).line(3.4, 33, 0, 25, 2, 17, flutter), CREAM, 2, shadow=1)
    return c


def basket():
    c = Felt(152)
    weave = np.sign(np.sin(c.angle * 14) * np.sin(c.radius * 0.42))
    c.piece(c.circle(0, 0, 64), "a89a8c", 12, edge=2, shadow=4, texture=1 + 0.09 * weave)
    c.flat(c.circle(0, 0, 56), INK, 0.35, softness=10)
    c.piece(c.ring(52, 67), WHITE, 7, edge=1, texture=0.9 + 0.12 * np.sin(c.angle * 26 + c.radius * 0.5))
    return c


def tin():
    c = Felt(108)
    c.piece(c.circle(0, 0, 46), TEAL, 7, edge=2, shadow=3)
    c.flat(c.spokes(10).circle(39, 0, 2.6), CREAM)
    c.piece(c.circle(0, 0, 31), blend(NIGHT, INK, 0.5), edge=1.5, shadow=0)
    c.flat(c.circle(0, 3, 22), INK, softness=14)
    return c


def pincushion():
    c = Felt(148)
    c.piece(c.circle(0, 0, 62), "c9486b", 34, edge=2, shadow=4)
    c.flat(c.spokes(8, 22).line(2.5, 8, 0, 61, 0), INK, 0.35)
    c.piece(c.star(27, 12, 6), GREEN, edge=1)
    c.button(0, 0, 9, CREAM)
    for k, colour in enumerate((YELLOW, WHITE, TEAL)):
        pin = c.at(0, 0, 50 + 115 * k)
        c.flat(pin.line(2, 32, 0, 46, 9), WHITE, 0.8)
        c.piece(pin.circle(46, 9, 5), colour, 4)
    return c


def shelf():
    c = Felt(96, 96)
    c.piece(c.rect(-46.5, -46.5, 46.5, 46.5, 6), "d9a468", 5, edge=1.5, shadow=0, texture=wood_grain(0, c.y))
    return c


def cushion():
    c = Felt(64)
    c.piece(c.rect(-30, -30, 30, 30, 8), WHITE, 6, edge=1.5, shadow=0, texture=knitting(c, 8))
    return c


def yarn():
    c = Felt(16, 10)
    c.piece(c.rect(-40, -2.6, 40, 2.6), WHITE, 2, 1.2, 0,
            texture=0.86 + 0.14 * np.sin((c.x + c.y) * np.pi / 4))
    return c


def dashes():
    c = Felt(24, 8)
    c.flat(c.line(4, -5, 0, 5, 0), WHITE)
    return c


def slot():
    c = Felt(32, 36)
    c.piece(c.rect(-60, -14, 60, 14), BRASS, 4, edge=1.5, shadow=0)
    c.flat(c.rect(-60, -5, 60, 5), INK)
    return c


def cutout(size, outline, edge=0):
    c = Felt(size)
    c.piece(outline(c), WHITE, 3, edge, shadow=0)
    return c


def glow():
    c = Felt(128)
    c.lay((1 - c.radius / 64).clip(0, 1) ** 1.5, WHITE)
    return c


def pow_star(k):
    c = Felt(140)
    burst = c.at(0, 0, k * 5, 0.55 + 0.11 * k).star(64, 36, 9)
    c.piece(burst, CREAM, edge=2, shadow=0, thread=ORANGE)
    if k > 1:
        c.erase(c.circle(0, 0, k * 15 - 8))
    return c


def ripple(k):
    c = Felt(160)
    c.sew(c.circle(0, 0, 24 + 11 * k ** 0.85), WHITE, 0, 6 - 0.7 * k, 16, 1 - k / 8)
    return c


def puff(k):
    c = Felt(56)
    c.flat(c.at(0, 0, k * 9, 0.55 + k * 0.09).spokes(6).circle(11, 0, 13), WHITE, 0.9 - k * 0.15, c.fibres)
    return c


def bead():
    c = Felt(36)
    c.button(0, 0, 13, WHITE, edge=1.5)
    return c


def engine(k):
    c = Felt(72, 56)
    c.piece(c.rect(12, -20, 22, 0, 2) | c.rect(-10, -8, 28, 12, 7), TEAL, edge=1.5)
    c.piece(c.rect(-28, -20, -6, 12, 3), RED, edge=1.5)
    c.flat(c.rect(-23, -14, -11, -4, 2), YELLOW)
    for x in (-17, 3, 20):
        c.piece(c.circle(x, 14, 8), WOOD, edge=1.5)
        c.flat(c.at(x, 14, k * 30).spokes(4).line(1.6, 0, 0, 6, 0), CREAM)
    return c


def sprites():
    return {"bell": animation(bell, 4, 8), "lamp": animation(lamp, 3, 0),
            "firebox": animation(firebox, 6, 10),
            "hatch": animation(hatch, 6, 14), "hole": animation(hole, 4, 12), "basket": still(basket()),
            "tin": still(tin()), "pincushion": still(pincushion()), "shelf": still(shelf()),
            "cushion": still(cushion()), "yarn": still(yarn()), "dashes": still(dashes()),
            "slot": still(slot()),
            "glow": still(glow()), "pow": animation(pow_star, 5, 22), "ripple": animation(ripple, 7, 20),
            "puff": animation(puff, 6, 12), "engine": animation(engine, 3, 10),
            "scrap": still(cutout(16, lambda c: c.rect(-6, -4, 6, 4, 1.5))),
            "bead": still(bead()),
            "sequin": still(cutout(28, lambda c: c.star(11, 5.5), 1.2)),
            "arrow": still(cutout(52, lambda c: c.hull(20, 0, 1, 17, 1, 7, -18, 7).grown(1.5), 2))}
