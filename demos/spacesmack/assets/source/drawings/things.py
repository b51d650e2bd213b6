"""What drifts about the station and can be pushed or carried."""
import numpy as np

from assetkit.sheets import animation, still

from .felt import (BRASS, CREAM, GREEN, GREY, INK, LINEN, MAUVE, ORANGE, PINK, RED, TEAL, WHITE, YELLOW, Felt,
                   blend)

TOY_COLOURS = (PINK, TEAL, ORANGE, "a98be0")


def ball():
    """A toy moon."""
    c = Felt(68)
    c.piece(c.circle(0, 0, 28), PINK, 16, edge=2)
    for x, y, radius in ((-10, -9, 8), (12, 2, 6), (-4, 15, 5), (8, -17, 3)):
        c.piece(c.circle(x, y, radius), blend(PINK, MAUVE, 0.45), 3, shadow=0)
    return c


def crate(k):
    c = Felt(68)
    c.piece(c.rect(-28, -28, 28, 28, 5), "cfd6e6", 4, edge=1.5, shadow=0)
    c.piece(c.rect(-21, -21, 21, 21, 4), TOY_COLOURS[k], 3, shadow=1)
    motif = (c.star(16, 8), c.circle(0, 0, 13) - c.circle(7, -4, 11), c.spokes(5, -90).circle(9, 0, 6),
             c.circle(0, 0, 9) | c.at(0, 0, -20).ellipse(0, 0, 17, 3.5))[k]
    c.piece(motif, CREAM, 3, shadow=1)
    return c


def plank(k):
    """A solar panel."""
    c = Felt(100, 42)
    c.piece(c.rect(-44, -15, 44, 15, 5), TOY_COLOURS[k], 4, edge=1.5, shadow=0)
    cells = c.piece(c.rect(-38, -10, 38, 10, 2), "2f4f9e", 3, shadow=1)
    c.flat(cells & ((c.x % 19 < 1.5) | (abs(c.y) < 0.8)), CREAM, 0.5)
    return c


def star(k):
    c = Felt(70)
    c.piece(c.star(27, 15).grown(3), blend(TOY_COLOURS[k], CREAM, 0.35), 8, edge=2)
    c.flat(c.flanked.circle(6, -1, 2.2) | (c.at(0, 3).ring(3, 5) & (c.y > 5)), INK)
    return c


def gold_star(k):
    c = Felt(96)
    shape = c.piece(c.star(37, 21).grown(4), "ffd84f", 10, edge=2, thread=ORANGE)
    c.flat(c.flanked.circle(8, -2, 3) | (c.at(0, 4).ring(4, 6.5) & (c.y > 6)), INK)
    c.flat(shape & (abs(c.x + c.y - (k - 3) * 22) < 7), WHITE, 0.55)
    return c


def gold_button(k):
    c = Felt(84)
    c.piece(c.spokes(12).circle(28, 0, 7.5) | c.circle(0, 0, 30), BRASS, edge=2)
    c.button(0, 0, 27, "ffd84f")
    c.flat(c.circle(0, 0, 34) & (abs(c.x + c.y - (k - 3) * 22) < 7), WHITE, 0.55)
    return c


def junk(k):
    c = Felt(72)
    c.piece(c.at(0, 0, k * 6).star(31, 18, 13), "7b8a3c", 4, edge=1.5)
    c.piece(c.at(0, 0, 14 - k * 6).star(23, 16, 11), "5d5233", 9)
    c.flat(c.flanked.circle(7, -2, 4.5), YELLOW)
    c.flat(c.flanked.circle(6, -1, 2) | c.flanked.line(3, 2, -4, 12, -9) | c.flanked.line(2, 0, 7, 6, 9), INK)
    return c


def bomb(k):
    """The view draws the hand of its timer."""
    c = Felt(100, 124)
    c.piece(c.line(4, 10, -30, 15, -43, 26, -46), LINEN, 2, edge=1.5)
    c.piece(c.at(29, -47, k * 22).star(13 - 3 * k, 5, 8), YELLOW, 3, edge=1, shadow=0)
    c.piece(c.at(10, -31, 18).rect(-10, -6, 10, 6, 3), BRASS, 3, edge=1.5)
    c.piece(c.circle(0, 0, 35), "3a3350", 16, edge=2)
    c.flat(c.ring(27, 31) & (abs(c.angle + 2.3) < 0.45), WHITE, 0.55)
    c.piece(c.circle(0, 0, 23), CREAM, 3, edge=1, shadow=0)
    c.flat(c.spokes(12).line(1.8, 17, 0, 20, 0), INK)
    return c


def patch(k, half=20):
    c = Felt(2 * half + 12)
    cloth = c.piece(c.rect(-half, -half, half, half, half / 2.5), TOY_COLOURS[k], edge=1.5)
    c.flat(cloth & (c.x % 12 < 6), WHITE, 0.25)
    c.flat(cloth & (c.y % 12 < 6), WHITE, 0.25)
    c.sew(cloth, INK)
    return c


def fuel():
    c = Felt(52, 70)
    c.piece(c.rect(-16, -24, 16, 24, 7), "8df07a", 12, edge=2)
    c.piece(c.mirrored.rect(-18, 19, 18, 29, 4), GREY, 3, edge=1.5, shadow=1)
    c.flat(c.polygon(3, -14, -8, 2, -1, 2, -3, 14, 8, -3, 1, -3), INK, 0.75)
    return c


def stowaway(k):
    c = Felt(84, 100)
    sway = (0, 4, 7, 3)[k]
    c.piece(c.flanked.line(4, 8, -18, 12 + sway, -38 + sway), GREEN, edge=1.5)
    c.piece(c.flanked.circle(12 + sway, -39 + sway, 5), YELLOW, 3, edge=1.5)
    c.piece(c.at(0, 0, k * 8).spokes(13).circle(23, 0, 7) | c.circle(0, 0, 25), GREEN, 9, edge=1.5)
    c.piece(c.circle(0, -5, 12), WHITE, 4, edge=1, shadow=1)
    c.flat(c.circle(sway - 3, -4, 5) | c.line(2.4, -9, 13, 0, 16, 9, 13), INK)
    c.piece(c.rect(1, 16, 6, 21, 1), WHITE, 1, edge=0.7, shadow=0)
    return c


def knob():
    c = Felt(56)
    c.piece(c.circle(0, 0, 22), RED, 16, edge=2)
    c.flat(c.ellipse(-7, -9, 6, 4), WHITE, 0.6)
    return c


def meteor(k):
    c = Felt(92)
    for colour, size in ((RED, 41), (YELLOW, 32)):
        c.piece(c.at(0, 0, k * 9 + size).star(size, size * 0.65, 10), colour, shadow=0)
    rock = c.at(0, 0, k * 12)
    c.piece(rock.circle(0, 0, 21 + 1.5 * np.sin(rock.angle * 5)), "8a7466", 10, edge=1.5)
    c.flat(rock.circle(-7, -5, 5) | rock.circle(8, 4, 4) | rock.circle(-3, 11, 2.5), INK, 0.35)
    return c


def cat(k):
    """The crew's cat: two frames of sleep, and two of fright. Pale, for a tint."""
    c = Felt(150, 124)
    is_awake, breath = k >= 2, k % 2 * 2
    c.piece(c.ellipse(0, 38, 68, 17), LINEN, 8, thread=MAUVE)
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
    helmet = c.flat(head.circle(0, -5, 37), "bfe6ff", 0.22)
    c.flat(helmet.rim(2.5), WHITE, 0.9)
    return c


def sprites():
    return {"ball": still(ball()), "crate": animation(crate, 4, 0), "plank": animation(plank, 4, 0),
            "star": animation(star, 4, 0), "gold_star": animation(gold_star, 12, 12),
            "gold_button": animation(gold_button, 12, 12), "junk": animation(junk, 2, 5),
            "bomb": animation(bomb, 2, 0), "patch": animation(patch, 4, 0),
            "seal": animation(lambda k: patch(k, 33), 4, 0), "fuel": still(fuel()), "knob": still(knob()),
            "stowaway": animation(stowaway, 4, 8), "meteor": animation(meteor, 4, 16),
            "cat": animation(cat, 4, 0)}
