"""What lies about in the attic and can be pushed or carried."""
import numpy as np

from assetkit.sheets import animation, still

from .felt import (BRASS, CREAM, DARK_WOOD, GREY, INK, LINEN, MAUVE, ORANGE, PINK, RED, TEAL,
                   WHITE, WOOD, YELLOW, Felt, blend, wood_grain)

TOY_COLOURS = (PINK, TEAL, ORANGE, "a98be0")


def yarn_ball():
    c = Felt(68)
    ball = c.piece(c.circle(0, 0, 28), PINK, edge=2)
    for degrees, half in ((20, 30), (100, 17), (160, 9)):
        turned = c.at(0, 0, degrees)
        bent = turned.y * (1 + turned.x ** 2 / 2200)
        c.flat(ball & (abs(bent) < half + 1), blend(PINK, INK, 0.45))
        c.flat(ball & (abs(bent) < half), PINK, light=c.roundness(ball,
                                                                  20) * (0.92 + 0.12 * np.cos(bent * 1.4)))
    return c


def block(k):
    c = Felt(68)
    c.piece(c.rect(-28, -28, 28, 28, 5), "e8bf85", 4, edge=1.5, shadow=0, texture=wood_grain(c.x, c.y))
    c.piece(c.rect(-21, -21, 21, 21, 4), TOY_COLOURS[k], 3, shadow=1)
    motif = (c.star(16, 8), c.circle(0, 0, 13) - c.circle(7, -4, 11), c.spokes(5, -90).circle(9, 0, 6),
             c.flanked.line(13, 6, -4, 0, 5))[k]
    c.piece(motif, CREAM, 3, shadow=1)
    return c


def book(k):
    c = Felt(100, 42)
    c.piece(c.rect(-44, -15, 44, 15, 5), blend(TOY_COLOURS[k], INK, 0.15), 8, edge=1.5, shadow=0)
    c.flat(c.flanked.rect(30, -15, 33, 15) | c.flanked.rect(36, -15, 37.5, 15), YELLOW)
    c.piece(c.rect(-20, -7, 20, 7, 3), CREAM, 2, shadow=1)
    c.flat(c.line(2, -13, 0, -8, -2, -4, 2, 1, -2, 6, 2, 13, 0), MAUVE)
    return c


def button(k):
    c = Felt(62)
    c.button(0, 0, 25, blend(TOY_COLOURS[k], CREAM, 0.2), edge=2)
    return c


def gold_button(k):
    c = Felt(84)
    c.piece(c.spokes(12).circle(28, 0, 7.5) | c.circle(0, 0, 30), BRASS, edge=2)
    c.button(0, 0, 27, "ffd84f")
    c.flat(c.circle(0, 0, 34) & (abs(c.x + c.y - (k - 3) * 22) < 7), WHITE, 0.55)
    return c


def burr(k):
    c = Felt(72)
    c.piece(c.at(0, 0, k * 6).star(31, 18, 13), "7b8a3c", 4, edge=1.5)
    c.piece(c.at(0, 0, 14 - k * 6).star(23, 16, 11), "5d5233", 9)
    c.flat(c.flanked.circle(7, -2, 4.5), YELLOW)
    c.flat(c.flanked.circle(6, -1, 2) | c.flanked.line(3, 2, -4, 12, -9) | c.flanked.line(2, 0, 7, 6, 9), INK)
    return c


def clock(k):
    """The view draws its hand."""
    c = Felt(100)
    c.piece(c.flanked.line(7, 18, 26, 25, 38), BRASS, 3, edge=1.5)
    c.piece(c.line(3, 0, -30, 10 * k - 5, -42) | c.circle(10 * k - 5, -42, 4), GREY, 2, edge=1.5)
    bell = c.flanked.at(22, -29, 38)
    c.piece(bell.circle(0, 3, 15) & bell.rect(-20, -20, 20, 3), BRASS, 7, edge=2)
    c.piece(c.circle(0, 0, 34), "9a4fd0", 7, edge=2)
    c.piece(c.circle(0, 0, 26), CREAM, 3, edge=1, shadow=0)
    c.flat(c.spokes(12).line(1.8, 20, 0, 23, 0), INK)
    return c


def patch(k, half=20):
    c = Felt(2 * half + 12)
    cloth = c.piece(c.rect(-half, -half, half, half, half / 2.5), TOY_COLOURS[k], edge=1.5)
    c.flat(cloth & (c.x % 12 < 6), WHITE, 0.25)
    c.flat(cloth & (c.y % 12 < 6), WHITE, 0.25)
    c.sew(cloth, INK)
    return c


def log():
    c = Felt(52, 70)
    c.piece(c.rect(-18, -25, 18, 28, 7), "94603a", 9, edge=2, texture=wood_grain(c.y, c.x * 2) ** 3)
    c.piece(c.ellipse(0, -21, 17, 8), "f0cd94", 2, edge=1, shadow=0)
    c.flat(c.ellipse(0, -21, 10, 4.5).rim(1.2) | c.ellipse(3, 9, 4, 6).rim(1.5), DARK_WOOD, 0.8)
    return c


def dust_bunny(k):
    c = Felt(84, 100)
    flop = (0, 4, 7, 3)[k]
    c.piece(c.flanked.line(13, 9, -18, 13 + flop, -38 + flop), GREY, edge=1.5)
    c.flat(c.flanked.line(5, 10, -22, 13 + flop, -37 + flop), PINK)
    fluff = c.at(0, 0, k * 8).spokes(13).circle(23, 0, 7) | c.circle(0, 0, 25)
    c.piece(fluff, "bdb8c9", 9, edge=1.5, texture=c.fibres ** 4)
    c.flat(c.flanked.circle(9, -2, 3.4) | c.flanked.line(1, 13, 7, 24, 5) | c.flanked.line(1, 13, 9, 23, 12),
           INK)
    c.flat(c.ellipse(0, 5, 3.6, 2.6), RED)
    c.piece(c.rect(-3, 9, 3, 15, 1), WHITE, 1, edge=0.7, shadow=0)
    return c


def knob():
    c = Felt(56)
    c.piece(c.circle(0, 0, 22), RED, 16, edge=2)
    c.flat(c.ellipse(-7, -9, 6, 4), WHITE, 0.6)
    return c


def moth(k):
    c = Felt(92, 72)
    spread = (1, 0.75, 0.4, 0.75)[k]
    wings = c.flanked
    c.piece(wings.ellipse(17 * spread, 12, 15 * spread, 12), LINEN, edge=1.5)
    c.piece(wings.ellipse(22 * spread, -7, 20 * spread, 15), CREAM, edge=1.5)
    c.flat(wings.ellipse(26 * spread, -8, 7 * spread, 6).rim(3), MAUVE)
    c.flat(wings.line(1.8, 2, -18, 6, -28, 12, -30), CREAM)
    c.piece(c.line(13, 0, -12, 0, 16), WOOD, edge=1.5, texture=0.92 + 0.1 * np.sin(c.y))
    c.flat(wings.circle(3.5, -13, 2.2), INK)
    return c


def cat(k):
    """Two frames of sleep, and two of having been woken. Pale, for a tint."""
    c = Felt(150, 124)
    is_awake, breath = k >= 2, k % 2 * 2
    c.piece(c.ellipse(0, 38, 68, 17), LINEN, 8, thread=WOOD)
    if is_awake:
        c.piece(c.line(13, 38, 10, 56, -8, 54 + breath * 2, -40), WHITE, edge=1.5)
        c.piece(c.at(10, 2, breath * 4).star(42, 33, 15), WHITE, 12, edge=1.5)
    else:
        c.piece(c.ellipse(10, 14 - breath / 2, 45, 27 + breath), WHITE, 14, edge=1.5)
        c.piece(c.line(13, 50, 24, 36, 37, 4, 38), WHITE, edge=1.5)
    for x in (14, 26, 38):
        c.flat(c.line(4, x, -7 + x / 7 - breath, x - 2, 6 + x / 7), GREY, 0.7)
    head = c.at(-26, -14 if is_awake else 16, 0 if is_awake else -10)
    c.piece(head.flanked.polygon(5, -15, 21, -31, 23, -5) | head.ellipse(0, 0, 25, 20), WHITE, 8, edge=1.5)
    c.flat(head.flanked.polygon(12, -17, 19, -24, 20, -12) | head.ellipse(0, 5, 3, 2), PINK)
    if is_awake:
        c.flat(head.flanked.circle(10, -3, 7).rim(1.6) | head.flanked.circle(10, -3, 2) | head.circle(0, 13,
                                                                                                      4), INK)
    else:
        c.flat(head.flanked.line(2, 6, 0, 11, 3, 16, 0), INK)
    return c


def sprites():
    return {"ball": still(yarn_ball()), "block": animation(block, 4, 0), "book": animation(book, 4, 0),
            "button": animation(button, 4, 0), "gold_button": animation(gold_button, 12, 12),
            "burr": animation(burr, 2, 5), "clock": animation(clock, 2, 0), "patch": animation(patch, 4, 0),
            "darn": animation(lambda k: patch(k, 33), 4, 0), "log": still(log()), "knob": still(knob()),
            "dust_bunny": animation(dust_bunny, 4, 8), "moth": animation(moth, 4, 16),
            "cat": animation(cat, 4, 0)}
