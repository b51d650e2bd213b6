"""The pirate, the cutter and the crab, and the weapons of both sides."""
from functools import partial

import numpy as np

from assetkit import noise
from assetkit.canvas import Canvas
from assetkit.sheets import animation, still

from .details import cycle, glass, hazard, lamp, nozzle
from .palette import FIRE, GOLD, HULL, INK, RED, RUST, STEEL, TEAL, VIOLET


def pirate(frame):
    c = Canvas(56, 40)
    m = c.mirrored
    stroke = np.sin(cycle(frame, 4))
    for x in (-14, -8, -2, 4):
        c.part(m.line(1.3, x, 8, x - 2 + 2 * stroke, 15), RUST, 4, 0)
        c.part(m.ellipse(x - 2.3 + 2.4 * stroke, 16, 1.3, 2.2), RUST, 5, 0)
    nozzle(c, c, -25, 0, 7, 4)
    hull = c.part(c.hull(-21, 3, -15, 8.5, -4, 10, 6, 9, 16, 3.5), RUST, 3.4, 2)
    c.paint(hull.grown(-3), RUST, 2 - (c.y % 3 < 1))
    for x, colours in ((-14, GOLD), (-8, TEAL), (-2, GOLD), (4, TEAL)):
        y = 9 if -10 < x < 0 else 8
        c.part(m.circle(x, y, 3), colours, 3.5)
        c.paint(m.circle(x, y, 1), HULL, 6)
    belly = 0.6 * stroke
    sail = c.part(c.ellipse(-9, 0, 10 + belly, 12.5) - c.ellipse(-14, 0, 7, 15) - (c.x < -9), HULL, 4.6, 3,
                  shadow=2)
    c.stain(sail & ((c.y + 1.5) % 6 < 3), RED, -1.2)
    c.part(c.rect(-10, -13, -8, 13), RUST, 3)
    c.part(m.polygon(12, 3, 11, 8, 14, 12, 22, 12.5, 16, 9.5, 15.5, 7, 17, 3), HULL, 5)
    head = c.part(c.hull(9, 3, 13, 5.4, 18, 4.6, 22, 2.6, 26.5, 0.5), STEEL, 4, 3)
    c.stain(head & (abs(c.x - 12) < 1), GOLD)
    lamp(c, m.line(1.6, 16, 3, 18.5, 1.8), RED)
    return c.outline(INK)


def cutter(frame):
    c = Canvas(24)
    teeth = c.spokes(8, frame * 11.25).polygon(0, 0, 7.4, -3.4, 10.8, 2.6, 7.4, 2.4, 7.4, 3.4)
    blade = c.part(teeth | c.circle(0, 0, 8), HULL, 3.6)
    c.shade(blade, np.cos(2 * c.angle + 1.6))
    hazard(c, c.part(c.circle(0, 0, 6.2), STEEL, 4), 2)
    c.part(c.circle(0, 0, 3.8), STEEL, 1)
    glass(c, c.circle(0.5, 0, 2.7), RED, 2)
    c.shade(c.circle(0.5, 0, 2.7), 1)
    return c.outline(INK)


def crab(reach, claws, gait=None, glow=0):
    """`reach` is how far the legs spread (0 tucked, 1 standing, above that trailing); `claws` how open."""
    c = Canvas(44)
    for side in (-1, 1):
        for leg in range(3):
            step = 0 if gait is None else 2.6 * np.sin(gait + leg * 2.1 + side * np.pi / 2)
            x, trail = -6 + 4 * leg, max(reach - 1, 0) * 9
            spread = min(reach, 1)
            knee = (x - 4 + 2 * leg + step / 2 - trail / 2, side * (12 + 3.5 * spread))
            foot = (x - 9 + 4 * leg + step - trail, side * (13.5 + 5.5 * spread - trail / 3))
            c.part(c.line(1.7, *knee, *foot), VIOLET, 4.4, 0)
            c.part(c.line(2.8, x, side * 7, *knee), VIOLET, 3)
    m = c.mirrored
    c.part(m.line(3.4, 3, 7, 8, 12), VIOLET, 3)
    claw = m.at(11, 11.5, -35 + 30 * claws)
    gape = claw.polygon(1.5, 0, 11, -1 - 3 * claws, 11, 1 + 2 * claws)
    c.part(claw.ellipse(2.5, 0, 6.8, 4.2) - gape, VIOLET, 4 + glow / 2, 2)
    shell = c.part(c.hull(-12, 4, -8, 10, 0, 11.5, 7, 8.5, 10, 3), VIOLET, 2.6, 5, shadow=2)
    c.shade(shell, np.round(noise.cells(c, 4, 2)[1] * 1.6 - 0.8))
    for x, y, degrees, length in ((-3, -4, 235, 9), (-3, 4, 125, 9), (0, 0, 180, 14), (2, -2, 285, 6),
                                  (2, 2, 75, 6)):
        shard = c.at(x, y, degrees)
        spike = c.part(shard.hull(0, 1.5, length * 0.6, 2.6, length, 0), VIOLET, 4 + glow, 0)
        c.shade(spike & (shard.y > 0), 1.4)
    return c.outline(INK)


def crab_eye():
    c = Canvas(8)
    c.paint(c.circle(0, 0, 3), HULL, 6 - 2 * (c.x + c.y > 2))
    return c.outline(INK)


def crab_pupil():
    c = Canvas(8)
    c.paint(c.rect(-1, -1, 1, 1), INK, 0)
    return c


def crab_lid():
    c = Canvas(8)
    c.part(c.circle(0, 0, 3), VIOLET, 4)
    c.shade(c.rect(0, -3, 1, 3), -3)
    return c.outline(INK)


def drone(frame):
    c = Canvas(16)
    c.part(c.rect(0, -1, 7, 1), STEEL, 5)
    c.part(c.mirrored.polygon(2, 2, 0, 6.4, -6, 6.4, -3, 2), TEAL, 4)
    c.part(c.circle(-1, 0, 4), HULL, 4, 3)
    c.shade(c.circle(-1, 0, 2.4), -3)
    c.paint(c.rect(-2, -1, 0, 1), TEAL, (6, 5, 4, 5)[frame])
    return c.outline(INK)


def rocket(frame):
    c = Canvas(20, 8)
    c.part(c.hull(-4, 3.4, -2, 3.4, 1, 1), RED, 3)
    body = c.part(c.hull(-3, 2, 5, 2, 9, 0.2), HULL, 4.5, seam=0)
    c.stain(body & (c.x > 4), RED, -1)
    c.outline(INK)
    c.paint(c.hull(-7 - 3 * frame, 0.5, -5, 2, -4, 1), FIRE, 8.4 + c.x / 2 - abs(c.y))
    return c


def shot(colours, frame):
    c = Canvas(14, 8)
    bolt = c.hull(-7, 0.5, 2, 2 + 0.6 * frame, 4.5, 2, 6, 0.5)
    c.paint(bolt, colours, 5 - bolt.distance + c.x.clip(None, 0) / 3)
    c.haze(1 - bolt.distance / 2.2, colours, 3, 4, 0.6)
    return c


def sentry_turret(frame):
    c = Canvas(44)
    m = c.mirrored.at(-3 * frame, 0)
    c.part(c.circle(0, 0, 10), STEEL, 2)
    barrels = c.part(m.rect(2, 1, 19, 5), STEEL, 4, 2)
    c.shade(barrels & (m.x % 3 < 1) & (m.x < 15), -1.5)
    c.part(m.rect(16, 1, 20, 6), STEEL, 3)
    c.paint(m.rect(19, 2, 20, 5), FIRE, 3 + 3 * frame)
    armour = c.part(c.hull(-11, 4, -7, 8.5, 3, 8.5, 8, 5), RED, 3, 3, shadow=2)
    c.stain(armour & (abs(c.x + 6) < 1), HULL, 1)
    c.part(c.circle(0, 0, 4.2), STEEL, 2)
    lamp(c, c.circle(0.5, 0, 2.2), FIRE)
    return c.outline(INK)


def sprites():
    return {
        "pirate": animation(pirate, 4, 6),
        "cutter": animation(cutter, 4, 20),
        "crab_idle": animation(lambda f: crab(1, (0.2, 0.4, 0.6, 0.4)[f]), 4, 4),
        "crab_windup": animation(lambda f: crab(0.75 - f / 4, 0.6 + f / 4, glow=f / 2), 4, 6),
        "crab_jump": animation(lambda f: crab(1.4 + 0.2 * f, 1 - 0.7 * f, glow=1), 2, 6),
        "crab_scuttle": animation(lambda f: crab(1, 0.2 + 0.3 * (f % 3), cycle(f, 6)), 6, 14),
        "crab_eye": still(crab_eye()),
        "crab_pupil": still(crab_pupil()),
        "crab_lid": still(crab_lid()),
        "drone": animation(drone, 4, 6),
        "rocket": animation(rocket, 2, 16),
        "shot_drone": animation(partial(shot, TEAL), 2, 16),
        "shot_sentry": animation(partial(shot, RED), 2, 16),
        "sentry_turret": animation(sentry_turret, 2, 0),
    }
