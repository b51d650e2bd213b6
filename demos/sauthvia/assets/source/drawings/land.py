"""The sky's furniture and four layers of land, in daylight. The game tints them by the hour.

A layer repeats after WIDTH pixels.
"""
import numpy as np

from assetkit import noise
from assetkit.canvas import Canvas
from assetkit.shapes import Grid, union
from assetkit.sheets import animation, still

from .palette import CLOUD, GOLD, HILL, LEAF, PAPER, PEAK, ROSE, SOIL, STONE, WHITE, WOODS

WIDTH = 960


def around(c, x, y, scale=1):
    """Coordinates about a point, which wrap round the layer's ends."""
    return Grid(((c.x - x + WIDTH / 2) % WIDTH - WIDTH / 2) / scale, (c.y - y) / scale)


def skyline(c, cell, seed, octaves=2):
    return noise.fractal(Grid(c.x, 0 * c.y), cell, seed, octaves, WIDTH) - 0.5


def mountains():
    c = Canvas(WIDTH, 190)
    rough = noise.fractal(c, 24, 5, 3, WIDTH) - 0.5
    peaks = ((-420, -50), (-215, -88), (-20, -38), (130, -72), (330, -58), (-320, -20), (-120, -28), (40, -4),
             (235, -16), (440, -8))
    for number, (x, y) in enumerate(peaks):
        g = around(c, x, y)
        shape = g.y > abs(g.x) * (0.95 - 0.0016 * abs(g.x)).clip(0.6) + 16 * skyline(c, 24, number, 3)
        ridge = noise.fractal(Grid(0 * g.x, g.y), 20, 40 + number, 3) - 0.5
        lit = g.x + ridge * (8 + 0.8 * g.y) < 0.15 * g.y
        gully = noise.fractal(Grid(g.x / (g.y.clip(0) + 25) * 60, g.y / 14), 12, number, 2) > 0.6
        mist = ((c.y - 10) / 75).clip(0, 1)
        rock = np.where(lit, 2.4, 0.6) - gully * np.where(lit, 1, -0.6)
        c.paint(shape, PEAK, rock * (1 - mist) + 3.6 * mist, grain=0.6)
        c.paint(shape & (c.y + 46 * rough - 14 * gully < -24), PEAK, np.where(lit & ~gully, 6, 4))
    c.paint((c.y > 70) & ~c.filled, PEAK, 3.6, grain=0.6)
    return c


def castle(c, g):
    for x, top, half in ((-20, -26, 4), (21, -30, 4), (-7, -44, 5), (7, -35, 4), (0, -17, 20)):
        c.paint(g.rect(x - half, top, x + half, 12), HILL, np.where(g.x < x, 6, 4.4) - (half > 5))
        if half > 5:
            c.paint(g.rect(-20, top - 2, 20, top) & (g.x % 4 < 2), HILL, 5)
            c.paint(g.rect(-3, -8, 3, 4, 3), HILL, 0)
        else:
            c.paint(g.polygon(x - half - 2, top, x, top - 13, x + half + 2, top), PEAK, (g.x < x) * 1.0)
            c.paint(g.rect(x - 1, top + 4, x + 1, top + 7), GOLD, 5)


def windmill(c, g):
    c.paint(g.polygon(-5, 6, -3, -14, 0, -18, 3, -14, 5, 6), HILL, np.where(g.x < 0, 6, 4))
    c.paint(g.at(0, -14).spokes(4, 35).rect(0, -0.6, 13, 2.2), HILL, 0.4)


def hills():
    c = Canvas(WIDTH, 150)
    for number, (base, height, cell) in enumerate(((-4, 50, 160), (18, 44, 120), (40, 26, 96))):
        top = base + height * skyline(c, cell, 20 + number)
        for build, x in (((castle, -200),), ((windmill, 170), (windmill, 215)), ())[number]:
            build(c, around(c, x, top[0, x + WIDTH // 2]))
        depth = c.y - top
        c.paint(depth > 0, HILL, 4.3 - 0.7 * number - (depth / 16).clip(0, 1.4) + (depth < 1.5), grain=0.7)
        strips = np.floor((c.x + 2.5 * depth) / 40) % 3
        c.shade((depth > 5) & (depth < 22) & (strips == number) & (c.y % 3 < 1), -0.8)
        random = np.random.RandomState(number)
        for x in random.randint(-WIDTH // 2, WIDTH // 2, 12):
            g = around(c, x, top[0, x + WIDTH // 2] + random.randint(0, 9))
            c.paint(g.ellipse(0, -3, 2.4, 5) | g.ellipse(5, -1, 3.4, 3), HILL, 2 - 0.6 * number - g.y / 5)
    return c


def tree(c, g, random, tone):
    c.paint(g.rect(-1.5, 10, 1.5, 60), WOODS, tone - 2)
    if random.rand() < 0.45:
        for tier in (3, 2, 1, 0):
            y, half = 8 * tier - 12, 5 + 2.8 * tier
            c.paint(g.polygon(0, y - 5, half, y + 11, 0, y + 13, -half, y + 11), WOODS,
                    tone - 0.6 + (g.x < -1) * 1.2 - (g.y - y < 4) * (tier > 0))
        return
    for x, y, radius in ((0, 2, 9), (-9, 10, 8), (9, 11, 8), (-1, 14, 9)):
        bump = 0.9 * np.sin(9 * g.at(x, y).angle)
        c.paint(g.circle(x, y, radius + bump), WOODS,
                tone - 1 + g.circle(x - 1.5, y - 2.5, radius - 2 + bump).mask
                + g.circle(x - 3, y - 4, radius - 5.5 + bump).mask)


def forest():
    c = Canvas(WIDTH, 100)
    random = np.random.RandomState(8)
    canopy = skyline(c, 160, 31)[0]
    c.paint(c.y > 18, WOODS, 1)
    for base, tone, gap in ((-10, 3.8, 24), (8, 2.6, 30)):
        for x in range(0, WIDTH, gap):
            y = base + 36 * canopy[x] + random.randint(-5, 6)
            spot = around(c, x - WIDTH / 2 + random.randint(-7, 8), y, random.uniform(0.85, 1.15))
            tree(c, spot, random, tone)
    c.tone -= ((c.y - 22) / 18).clip(0, 2)
    return c


def meadow():
    """Feet stand 20 pixels below its top."""
    c = Canvas(WIDTH, 68)
    random = np.random.RandomState(2)
    for x in random.randint(0, WIDTH, 9):
        g = around(c, x, -16)
        c.part(g.circle(0, 0, 7) | g.circle(8, 2, 5) | g.circle(-7, 3, 4), LEAF, 2.2, bevel=4)
    for x in (90, 520):
        g = around(c, x, -16)
        fence = (g.x % 14 < 2) | (abs(g.y + 7) < 1) | (abs(g.y + 3) < 0.6)
        c.paint(g.rect(0, -11, 58, 2) & fence, PAPER, 1.4)
    for x in (300, 316, 760):
        g = around(c, x, -16, 1 + x % 3 / 5)
        c.part(g.polygon(-5, 2, -4, -9, 1, -12, 5, -7, 6, 2), STONE, 3, bevel=3)
    edge, lumps = noise.cells(Grid(abs(c.x), c.y * 1.6), 13, 6)
    c.paint(c.y > -8, SOIL, 2.6 + lumps - (edge < 0.8) - (c.y + 2) / 13, grain=0.6)
    blades = np.random.RandomState(4).rand(WIDTH)
    fringe = -2 + 3 * blades + 9 * skyline(c, 12, 9)
    c.shade(c.y < fringe + 3, -1.2 * (c.y > -8))
    c.paint((c.y > -16 - 4 * blades ** 4) & (c.y < fringe), LEAF,
            4.2 - (c.y + 16) / 7 + noise.smooth(Grid(c.x, c.y * 4), 16, 3, 60) - 0.5, grain=0.7)
    for number, x in enumerate(random.randint(0, WIDTH, 70)):
        c.paint(around(c, x + 0.5, random.randint(-18, -7) + 0.5).circle(0, 0, 1.1),
                (GOLD, ROSE, PAPER)[number % 3], 5)
    return c


def cloud(variant):
    c = Canvas(170, 56)
    random = np.random.RandomState(11 + variant)
    reach = (62, 44, 54, 30)[variant]
    floor = c.y < 19 + 3 * noise.smooth(c, 14, variant)
    for lift, tone in ((1, 2.6), (0.45, 3)):
        puffs = []
        for x in np.linspace(-reach, reach, reach // 7):
            radius = 6 + lift * reach / 4 * (1 - abs(x) / reach) * random.uniform(0.6, 1.2)
            puffs.append((x + random.uniform(-3, 3), 16 - radius * lift * 0.8, radius))
        lit = union(c.circle(x - 2, y - 3, radius - 1) for x, y, radius in puffs)
        c.paint((union(c.circle(*puff) for puff in puffs) | c.ellipse(0, 16, reach + 18, 5)) & floor, CLOUD,
                tone + lit.mask * 1.2 - ((c.y - 4) / 7).clip(0, 3), grain=0.7)
    return c


def sun():
    c = Canvas(44)
    c.paint(c.circle(0, 0, 20), GOLD, 6.4 - c.radius / 22, grain=0.8)
    return c


def moon():
    c = Canvas(40)
    c.paint(c.circle(0, 0, 17), CLOUD, 4.2 - (c.at(-5, -4).radius / 14) ** 2, grain=0.7)
    c.shade(c.circle(-5, -5, 4) | c.circle(6, 3, 5) | c.circle(-4, 8, 2.5) | c.circle(5, -9, 2), -1.2)
    return c


def stars():
    c = Canvas(640, 220)
    chance = noise.speckle(c, 7)
    c.paint(chance < 0.0022, WHITE, 6, alpha=(0.3 + chance * 320) * ((110 - c.y) / 120).clip(0, 1))
    return c


def sprites():
    layers = {f"land_{draw.__name__}": still(draw()) for draw in (mountains, hills, forest, meadow)}
    return layers | {"cloud": animation(cloud, 4, 0), "sun": still(sun()), "moon": still(moon()),
                     "stars": still(stars())}
