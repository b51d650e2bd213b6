"""Shots, shields and water in motion. What is white here is tinted in the game."""
import numpy as np

from assetkit import noise
from assetkit.canvas import Canvas
from assetkit.sheets import animation, still

from .palette import BLUE, FOAM, INK, RED, SHELL, VIOLET, YELLOW


def hexagon(grid, inner_radius):
    return grid.spokes(6).rect(-99, -99, inner_radius, 99)


def shield(frame):
    c = Canvas(12)
    plate = hexagon(c, 4.2)
    c.paint(plate, BLUE, 2.6 - c.y / 4 + (frame == 0))
    c.paint(plate.rim(1), BLUE, 5)
    return c.outline(INK)


def film():
    """The skin round a creature that still has shields."""
    c = Canvas(48)
    c.paint(hexagon(c, 20.5), FOAM, 1.5, alpha=0.05 + 0.25 * (c.radius / 23) ** 5)
    c.paint(hexagon(c, 20.5).rim(1.4), FOAM, 2, alpha=0.75)
    return c


def pop(frame):
    c = Canvas(20)
    c.paint(c.spokes(7).line(1.3, 3 + frame * 1.5, 0, 5.5 + frame * 0.9, 0), FOAM, 3)
    return c


def splash(frame):
    c = Canvas(64)
    t = (frame + 1) / 8
    reach = 8 + 20 * np.sqrt(t)
    crown = reach - 3 * abs(np.sin(c.angle * 4.5))
    water = (c.radius < crown) & (c.radius > crown - 15 * (1 - t) ** 1.5 - 1)
    c.paint(water & (noise.smooth(c, 3, 2) > t - 0.35), FOAM, 3.2 - (crown - c.radius) / 4)
    c.paint(c.spokes(9, 20).circle(reach + 2, 0, 2.6 * (1.1 - t)), FOAM, 3)
    return c


def ripple(frame):
    c = Canvas(32)
    c.paint(c.ring(3 + frame * 1.7, 4 + frame * 1.7), FOAM, 2, alpha=0.5 - frame * 0.06)
    return c


def puff(frame):
    c = Canvas(16)
    cloud = c.circle(0, 0, 4 + frame * 0.5).grown(1.2 * np.sin(c.angle * 5))
    c.paint(cloud & (noise.smooth(c, 2.5, 3) > frame / 6 - 0.1), SHELL, 5, alpha=0.9 - frame * 0.08)
    return c


def ink(frame):
    c = Canvas(16, 10)
    c.part(c.circle(3, 0, 3.2) | c.hull(3, 2.8, -6 + frame, 0.4), VIOLET, 1.2, bevel=2)
    return c.outline(VIOLET, 5)


def spine(frame):
    c = Canvas(16, 10)
    c.part(c.hull(7, 0.3, -1, 3.2, -6, 0.3), RED, 3 + frame)
    c.paint(c.line(1.6, -2, 0, 3, 0), YELLOW, 5)
    return c.outline(INK)


def whirl():
    c = Canvas(140)
    arm = np.sin(c.angle * 4 + np.log(c.radius) * 7)
    fade = np.round((1 - c.radius / 70).clip(0) ** 0.6 * 6) / 6
    c.paint(arm > 0.55, FOAM, 1, alpha=fade * 0.3)
    c.paint(arm > 0.93, FOAM, 3, alpha=fade * 0.7)
    return c


def swipe(frame):
    c = Canvas(56)
    crescent = c.circle(0, 0, 22 + frame) - c.circle(-9 + frame * 2, 0, 24 + frame)
    c.paint(crescent & (c.x > 0), SHELL, 5, alpha=1 - frame * 0.18)
    return c


def dizzy(frame):
    c = Canvas(26, 14)
    for k in range(3):
        turn = (frame / 6 + k) * 2 * np.pi / 3
        c.paint(c.at(9 * np.cos(turn), 3 * np.sin(turn)).star(3.2, 1.3, 4), YELLOW, 4)
    return c.outline(INK)


def shadow():
    c = Canvas(24)
    c.paint(c.circle(0, 0, 11.5), INK, 0, alpha=0.28)
    return c


def sprites():
    return {"shield": animation(shield, 6, 6), "shield_ring": still(film()),
            "shield_hit": animation(pop, 4, 20), "splash": animation(splash, 8, 20),
            "ripple": animation(ripple, 8, 10), "puff": animation(puff, 6, 14),
            "shot_hero": animation(ink, 2, 16), "shot_enemy": animation(spine, 2, 12),
            "whirl": still(whirl()), "swipe": animation(swipe, 5, 22), "dizzy": animation(dizzy, 6, 12),
            "shadow": still(shadow())}
