"""Clara, on the radio and on a spacewalk."""
import numpy as np

from assetkit.canvas import Canvas
from assetkit.sheets import animation

from .details import cycle, glass
from .palette import FIRE, GOLD, GREEN, HULL, INK, RED, RUST, SKIN, STEEL, TEAL

MOUTHS = {1: (2.4, 1.6), 2: (3.2, 2.6), 3: (1.8, 2.1), 4: (3.6, 1.6)}
BLINK = 5


def face(c, frame):
    both = c.flanked
    if frame == BLINK:
        c.paint(both.rect(3, 1, 7, 2) | both.rect(7, 0, 8, 1), RUST, 0)
    else:
        c.paint(both.rect(3, -1, 8, 2), HULL, 6)
        c.paint(both.rect(3, -1, 6, 3), GREEN, 2 + (c.y > 1))
        c.paint(both.rect(4, -1, 6, 1) | both.rect(3, -2, 8, -1) | both.rect(8, -1, 9, 0), RUST, 0)
        c.paint(c.rect(-6, -1, -5, 0) | c.rect(4, -1, 5, 0), HULL, 6)
    lift = frame == 2
    c.paint(both.rect(3, -5 - lift, 7, -4 - lift), RUST, 2)
    c.paint(c.rect(0, 4, 2, 5), SKIN, 3)
    c.paint(both.rect(6, 4, 9, 6), RED, 5)
    if frame in MOUTHS:
        mouth = c.ellipse(0, 8.4, *MOUTHS[frame]) & (c.y > 7)
        c.paint(mouth, RED, 1 + 3 * (c.y > 10))
        c.paint(mouth & (c.y < 8) & (frame != 3), HULL, 6)
    else:
        c.paint(both.rect(0, 8, 3, 9) | both.rect(3, 7, 4, 8), RED, 2)


def portrait(frame):
    c = Canvas(48)
    both = c.flanked
    c.paint(c.radius >= 0, TEAL, 2.6 - c.radius / 18 - (c.y % 3 < 1) * 0.5, grain=0.7)
    hair = c.part(c.ellipse(0, -3, 15, 16) | both.circle(10, 9, 6) | c.circle(7, -18, 5.4), RUST, 3, 5)
    c.shade(hair & (np.sin(c.at(-3, -20).angle * 17) > 0.7), -0.8)
    c.part(c.ellipse(0, 26, 20, 11), FIRE, 2.8, 4)
    c.paint(c.rect(-3, 10, 3, 18) | c.polygon(-4, 16, 4, 16, 0, 22), SKIN, 3 + (c.y > 15))
    c.part(both.polygon(3, 15, 9, 16, 6, 22, 1, 21), HULL, 5)
    c.part(c.rect(10, 20, 15, 23), TEAL, 5)
    head = c.ellipse(0, -1, 11, 11) | c.ellipse(0, 3, 9.6, 10.4)
    c.shade(head.grown(1), -1.5)
    c.paint(head, SKIN, 5 - (c.at(-2, -1).radius > 12), grain=0)
    face(c, frame)
    fringe = c.polygon(-13, 1, -12, -10, -4, -16, 7, -15, 13, -8, 12, 0, 9, -6, 2, -7, -4, -10, -9, -6)
    c.part(fringe, RUST, 3.4, 2, seam=0)
    c.shade(fringe & (abs(c.at(0, 1).radius - 13) < 0.8) & (c.x % 4 < 3), 1.4)
    c.part(c.at(0, -2).ring(14.6, 16.4) & (c.y < -2), STEEL, 4, seam=0.8)
    c.part(both.rect(11, -4, 16, 5, 2), HULL, 4, 2)
    c.paint(c.rect(13, -1, 15, 1), GREEN, 5 if frame in MOUTHS else 2)
    c.paint(c.line(1.1, -13, 5, -11, 9, -7, 10.5), STEEL, 2)
    c.part(c.circle(-6.5, 10.5, 1.7), STEEL, 2, seam=0, shadow=0)
    c.part(c.rect(-24, -24, 24, 24).rim(1), STEEL, 4, 0, shadow=0)
    return c


def suit(frame):
    c = Canvas(24)
    sway = np.sin(cycle(frame, 6))
    c.part(c.rect(-6, -4, 3, 4, 1), STEEL, 3)
    for x, kick in ((-2, sway), (2, -sway)):
        c.part(c.line(3, x, 4, x * 1.4 + kick, 8), HULL, 4.4, seam=1)
        c.part(c.circle(x * 1.5 + kick, 9.4, 1.7), FIRE, 3, seam=0)
    c.part(c.line(2.6, -3, 0, -7, 2 + sway) | c.line(2.6, 3, 0, 7, -1, 8 + sway, -4), HULL, 4.4, seam=1)
    c.paint(c.circle(8.4 + sway * 1.4, -5.4, 1.6) | c.circle(-8, 2.6 + sway, 1.6), FIRE, 3)
    c.part(c.rect(-4, -2, 4, 5, 2), HULL, 4.6, seam=0.6)
    c.paint(c.rect(-4, 3, 4, 4), FIRE, 3)
    c.paint(c.rect(-1, 1, 1, 2), TEAL, 4)
    c.part(c.circle(0, -5.5, 5.2), HULL, 5, 2)
    glass(c, c.ellipse(0.6, -5.4, 3.6, 2.8), GOLD, 2)
    return c.outline(INK)


def sprites():
    return {"clara_portrait": animation(portrait, 6, 0), "clara_suit": animation(suit, 6, 6)}
