"""Shots, which fly to +x, and what plays once: blasts, puffs and twinkles."""
import numpy as np

from assetkit import noise
from assetkit.canvas import Canvas
from assetkit.shapes import union
from assetkit.sheets import animation, still

from .palette import FIRE, GOLD, ICE, INK, LEAF, PAPER, ROSE, SCALE, STEEL, STONE, WHITE, WOOD


def flame(c, g, colours, radius, length, frame=0):
    """A ball at the origin with a tail that licks backwards."""
    back = (-g.x / length).clip(0)
    lick = np.sin(g.x / radius * 2.4 + frame * np.pi / 2) * back * radius * 0.45
    across = (g.y + lick) / radius / (1 - 0.5 * back).clip(0.1)
    heat = 1 - np.hypot(np.where(g.x > 0, g.x / radius, back), across)
    heat += 0.22 * back * np.sin(g.y * 9 / radius + frame * 2.1)
    c.paint(heat > 0, colours, 2 + 6 * heat, grain=0.1)
    return c


def fireball(frame, colours=FIRE):
    c = Canvas(40, 16)
    return flame(c, c, colours, 5.5, 18, frame).outline(colours, 1)


def comet(frame):
    c = Canvas(48, 22)
    flame(c, c, FIRE, 8.5, 22, frame)
    rock = c.part(c.circle(1, 0, 5.6), WOOD, 1.2, bevel=3)
    c.paint(rock & (noise.cells(c.at(1, 0, 90 * frame), 5, 2)[0] < 0.5), FIRE, 5)
    return c.outline(FIRE)


def lance(frame):
    c = Canvas(56, 12)
    flame(c, c.at(8, 0), GOLD, 3.4, 34, frame)
    c.paint(c.hull(20, 0, 8, 4, 10, 1.5, -8, 0.6), GOLD, 6)
    return c.outline(FIRE, 2)


def tongue(frame):
    c = Canvas(32)
    heat = 1 - c.radius / 15 + 0.9 * (noise.fractal(c.at(-5 * frame, 0), 7, 3, 2) - 0.5)
    c.paint((heat > 0.15) & (c.radius < 15), FIRE, 1.6 + 5.5 * heat, grain=0.2)
    return c


def frost(frame):
    c = Canvas(72)
    swirl = noise.fractal(c.at(0, 0, 15 * frame).spokes(4), 10, 5, 2)
    for k in range(5):
        flake = c.at(0, 0, 72 * k + 12 * frame).at(12 + 3 * k, 0).spokes(6)
        c.paint(flake.line(1, 0, 0, 3.4, 0), ICE, 6)
    c.haze((1 - c.radius / 36) * (0.6 + 2.4 * swirl), ICE, 3, 6, 0.75)
    return c


def spell(frame):
    c = Canvas(26)
    c.paint(c.at(0, 0, 18 * frame).star(11, 5), ROSE, 6.6 - c.radius / 2.4)
    return c.outline(ROSE, 1)


def ice(frame):
    c = Canvas(34, 18)
    for x, y, size in ((-9, -4, 0.45), (-11 - frame, 3, 0.4), (2, 0, 1)):
        g = c.at(x, y, 0, size)
        glint = abs(g.x + g.y - 4 * frame + 4) < 2
        c.paint(g.hull(12, 0, 0, 5.5, -8, 0), ICE, np.where(g.y < 0, 5, 3) + glint)
    return c.outline(INK)


def arrow(length, head):
    c = Canvas(30, 12)
    g = c.at(0, 0.5)
    c.paint(g.rect(-length, -0.5, length - 3, 0.5), PAPER, 6)
    c.paint(g.hull(3 - length, 0, 2 - length, 2.6, -2 - length, 2.6, -length, 0), SCALE, 4)
    c.paint(g.hull(length + 2, 0, length - 5, 3.2), head, 5.6)
    return c.outline(INK)


def blast(frame):
    c, age = Canvas(72), frame / 8
    random = np.random.RandomState(5)
    reach = 23 * (1 - (1 - age) ** 3) + 2
    for k in range(11):
        x, y = (reach * random.uniform(0.35, 1) * turn(k * 2.4) for turn in (np.cos, np.sin))
        radius = random.uniform(8, 12) * min(0.7 + 2 * age, 1.9 * (1.08 - age), 1.05)
        g = c.at(x, y - 3 * age * age)
        if age < 0.6:
            c.paint(g.circle(0, 0, radius), FIRE, 7.4 - 6 * age - g.at(-2, -2).radius / radius * 2.2)
        else:
            c.paint(g.circle(0, 0, radius), STONE, 3.4 - g.at(-2, -2).radius / radius * 1.6)
    return c


def poof(frame):
    c, age = Canvas(48), frame / 6
    if frame < 2:
        c.paint(c.at(0, 0, 22 * frame).star(15 + 7 * frame, 7 + frame, 8), GOLD, 7.5 - c.radius / 6)
        return c
    puffs = union(c.spokes(count, turn).circle(6 + reach * age ** 0.5, 0, size * (1.12 - age))
                  for count, turn, reach, size in ((5, 10, 12, 9.5), (5, 46, 7, 7)))
    c.part(puffs, PAPER, 5.4, bevel=3)
    return c


def impact(frame):
    c = Canvas(28)
    c.paint(c.at(0, 0, 20).star(8 + 1.8 * frame, 4 + frame, 6) - c.circle(0, 0, 3.2 * frame - 1), FIRE,
            6.6 - frame - c.radius / 8)
    return c


def smoke(frame):
    c = Canvas(16)
    c.part(c.circle(0, 0, (3, 5, 6, 6, 5, 3)[frame]) - c.circle(3, 3, 1.6 * frame - 3), WHITE, 4.6, bevel=3)
    return c


def twinkle(frame):
    c = Canvas(15)
    c.paint(c.star((3, 6, 7.5, 5, 2.5)[frame], 1.5, 4), WHITE, 6)
    return c


def ring():
    c = Canvas(96)
    c.haze((c.radius - 38) / 9 * (c.radius < 47), WHITE, 6, 6)
    return c


def glow():
    c = Canvas(96)
    c.paint(c.radius < 48, WHITE, 6, alpha=(1 - c.radius / 48) ** 2)
    return c


def ward(frame):
    c = Canvas(84)
    c.paint(c.ring(38.5, 40), GOLD, 6)
    c.paint(c.spokes(10, 6 * frame).at(34, 0).star(3.6, 1.6, 4), GOLD, 5.5, alpha=0.9)
    c.haze((c.radius / 40) ** 5 * (c.radius < 40), GOLD, 4, 5, 0.55)
    return c


def sprites():
    return {"shot_fireball": animation(fireball, 4, 20), "shot_comet": animation(comet, 4, 16),
            "shot_chill": animation(lambda frame: fireball(frame, ICE), 4, 20),
            "shot_wisp": animation(lambda frame: fireball(frame, LEAF), 4, 20),
            "shot_lance": animation(lance, 4, 20), "shot_breath": animation(tongue, 6, 20),
            "shot_frost": animation(frost, 6, 10), "shot_spell": animation(spell, 4, 14),
            "shot_ice": animation(ice, 4, 12), "shot_arrow": still(arrow(11, STEEL)),
            "shot_bolt": still(arrow(7, GOLD)), "blast": animation(blast, 9, 22),
            "poof": animation(poof, 7, 22),
            "impact": animation(impact, 4, 26), "smoke": animation(smoke, 6, 12),
            "twinkle": animation(twinkle, 5, 14), "ring": still(ring()), "glow": still(glow()),
            "ward": animation(ward, 6, 14)}
