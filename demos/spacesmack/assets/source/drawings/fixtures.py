"""What is fixed to the wall, and the small pieces of effects. Pale ones take a player's tint."""
import numpy as np

from assetkit.sheets import animation, still

from .felt import (BRASS, CREAM, DARK_WOOD, GREEN, GREY, INK, NIGHT, ORANGE, RED, TEAL, WHITE, YELLOW, Felt,
                   blend, knitting)


def push_button(k):
    c = Felt(92)
    plate = c.piece(c.circle(0, 0, 37), YELLOW, edge=1.5)
    c.flat(plate & (np.sin(c.angle * 8) > 0), INK, 0.75)
    c.piece(c.circle(0, 0, 26 + k % 2 * 2), "ff6a5c" if k else "7a3a48", 14, edge=2)
    c.flat(c.ellipse(-8, -10, 7, 4.5), WHITE, 0.6 if k else 0.2)
    return c


def scanner(k):
    """Dark at first, and bright at last."""
    c = Felt(92)
    c.piece(c.circle(0, 0, 39), BRASS, edge=1.5)
    c.flat(c.spokes(8).circle(34, 0, 2), DARK_WOOD)
    c.piece(c.circle(0, 0, 29), ("57506a", "b9a98a", "fff3a8")[k], 14, edge=1, shadow=0)
    palm = c.rect(-11, -18, 9, 16, 9) | c.line(8, 5, 6, 14, -1)
    c.flat(palm.rim(2.4), (GREY, CREAM, ORANGE)[k])
    return c


def reactor(k):
    c = Felt(144)
    c.piece(c.circle(0, 0, 64), "4c4a5e", 9, edge=2)
    c.flat(c.spokes(12).circle(57, 0, 3), YELLOW)
    c.flat(c.circle(0, 0, 49), "143a2c")
    c.flat(c.circle(0, 0, 30), GREEN, 0.5, softness=24)
    orbits = c.at(0, 0, k * 10)
    for degrees in (0, 60, 120):
        c.flat(orbits.at(0, 0, degrees).ellipse(0, 0, 42, 15).rim(2), "8df07a")
    c.piece(c.circle(0, 0, 10 + k % 2), CREAM, 5, shadow=0)
    return c


def airlock(k):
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


def portal():
    c = Felt(152)
    c.piece(c.circle(0, 0, 64), "6a6480", 12, edge=2, shadow=4,
            texture=1 + 0.25 * np.sign(np.sin(c.angle * 3 + c.radius * 0.16)))
    c.flat(c.circle(0, 0, 30), INK, 0.8, softness=30)
    c.piece(c.ring(52, 67), WHITE, 7, edge=1)
    c.flat(c.spokes(12).circle(59.5, 0, 2.6), INK, 0.45)
    return c


def tin():
    c = Felt(108)
    c.piece(c.circle(0, 0, 46), TEAL, 7, edge=2, shadow=3)
    c.flat(c.spokes(10).circle(39, 0, 2.6), CREAM)
    c.piece(c.circle(0, 0, 31), blend(NIGHT, INK, 0.5), edge=1.5, shadow=0)
    c.flat(c.circle(0, 3, 22), INK, softness=14)
    return c


def bumper():
    """A small planet."""
    c = Felt(148)
    tilted = c.at(0, 0, -20)
    c.piece(c.circle(0, 0, 62), "c9486b", 34, edge=2, shadow=4, thread=CREAM,
            texture=1 + 0.13 * np.sign(np.sin(tilted.y / 6 + np.sin(tilted.x / 19))))
    c.piece(tilted.ellipse(16, 20, 16, 9), ORANGE, 5, shadow=1)
    return c


def shelf():
    c = Felt(96, 96)
    c.piece(c.rect(-46.5, -46.5, 46.5, 46.5, 6), "9aa3c4", 5, edge=1.5, shadow=0)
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


def shuttle(k):
    c = Felt(88, 56)
    c.piece(c.hull(-22, 6, -36 - 3 * k, 0.5), YELLOW, 3, edge=1, shadow=0)
    c.piece(c.polygon(-22, -6, -26, -23, -18, -23, -4, -8), RED, 3, edge=1.5)
    body = c.piece(c.rect(-24, -10, 14, 10, 4) | c.ellipse(12, 0, 22, 10), WHITE, 6, edge=1.5)
    c.flat(body & (c.x > 26), INK, 0.8)
    c.piece(c.polygon(-20, 3, 6, 3, -14, 20, -24, 20), RED, 3, edge=1.5)
    c.flat(c.line(4.5, 11, -4, 19, -3), TEAL)
    return c


def sprites():
    return {"push_button": animation(push_button, 4, 8), "scanner": animation(scanner, 3, 0),
            "reactor": animation(reactor, 6, 10),
            "airlock": animation(airlock, 6, 14), "hole": animation(hole, 4, 12), "portal": still(portal()),
            "tin": still(tin()), "bumper": still(bumper()), "shelf": still(shelf()),
            "cushion": still(cushion()), "yarn": still(yarn()), "dashes": still(dashes()),
            "slot": still(slot()),
            "glow": still(glow()), "pow": animation(pow_star, 5, 22), "ripple": animation(ripple, 7, 20),
            "puff": animation(puff, 6, 12), "shuttle": animation(shuttle, 3, 10),
            "scrap": still(cutout(16, lambda c: c.rect(-6, -4, 6, 4, 1.5))),
            "bead": still(bead()),
            "sequin": still(cutout(28, lambda c: c.star(11, 5.5), 1.2)),
            "arrow": still(cutout(52, lambda c: c.hull(20, 0, 1, 17, 1, 7, -18, 7).grown(1.5), 2))}
