"""The rock pool: its bed, the light on it, its rocks and posts, and the surf that comes over it."""
import numpy as np

from assetkit import noise
from assetkit.canvas import Canvas
from assetkit.shapes import Grid
from assetkit.sheets import animation, still

from .palette import FOAM, INK, ORANGE, PINK, RED, ROCK, SAND, SHELL, WATER, WEED, WOOD


def bed():
    c = Canvas(660, 380)
    banks = noise.fractal(c, 130, 12)
    shore = np.maximum(abs(c.x) / 320, abs(c.y) / 180) ** 5
    depth = 1.3 + 2.6 * banks + 2.0 * shore + 0.9 * (c.x / 330) ** 2
    c.paint(c.radius >= 0, WATER, depth, grain=0.55)
    ripple = np.sin((c.y + 0.35 * c.x) / 1.9 + 17 * noise.fractal(c, 60, 3, 2))
    c.shade((ripple > 0.8) & (noise.fractal(c, 70, 8, 2) > 0.5), 0.75)
    c.shade(noise.speckle(c, 1) > 0.994, 1.2)
    random = np.random.RandomState(5)
    for _ in range(26):
        centre = random.uniform((-310, -170), (310, 170))
        for _ in range(4):
            x, y = centre + random.normal(0, 7, 2)
            size = random.uniform(1.2, 3)
            c.shade(c.ellipse(x + 1, y + 1, size * 1.3, size), -0.9)
            c.shade(c.ellipse(x, y, size * 1.3, size), 1.5)
    return c


def caustics(frame, count=16, size=160):
    """A net of light that tiles: cell borders, bent by waves that fit the tile and the loop."""
    c = Canvas(size)
    turn, wave = 2 * np.pi * frame / count, 2 * np.pi / size
    x = c.x + 3 * np.sin(4 * wave * c.y + turn) + 1.5 * np.sin(7 * wave * c.y + 3 * wave * c.x - turn)
    y = c.y + 3 * np.sin(3 * wave * c.x + turn + 1) + 1.5 * np.sin(8 * wave * c.x - turn)
    random = np.random.RandomState(2)
    seeds = [(np.array((i, j)) + random.uniform(0.1, 0.9, 2)) * size / 4 for i in range(4) for j in range(5)]
    reach = np.sort([np.hypot((x - sx + size / 2) % size - size / 2,
                              (y - sy * 0.8 + size / 2) % size - size / 2) for sx, sy in seeds], axis=0)
    gap = reach[1] - reach[0]
    c.paint(gap < 4.5, FOAM, 1, alpha=0.04)
    c.paint(gap < 0.9 + reach[0] / 30, FOAM, 2, alpha=0.1)
    return c


def barnacle(c, x, y):
    c.part(c.circle(x, y, 2.1), SHELL, 3)
    c.paint(c.circle(x, y, 0.8), ROCK, 1)


def rock(variant):
    c = Canvas(30)
    random = np.random.RandomState(variant + 40)
    lumps = (noise.smooth(c, 7, variant) - 0.5) * 3.4
    stone = c.at(0, 0, random.uniform(-14, 14)).rect(-11.5, -11.5, 11.5, 11.5, 7).grown(lumps)
    c.part(stone, ROCK, 2.6 + variant % 3 * 0.35, bevel=5)
    borders, facets = noise.cells(c, 10, variant)
    c.shade(stone, (facets - 0.5) * 1.3 - (borders < 0.4) * 0.7)
    if variant % 4 == 1:
        c.stain(noise.fractal(c, 10, variant, 2) - c.y / 50 > 0.54, WEED, -0.6)
    if variant % 6 == 2:
        for x, y in random.uniform(-6, 6, (4, 2)):
            barnacle(c, x, y)
    if variant == 7:
        c.stain(noise.fractal(c, 5, variant, 2) > 0.62, ORANGE, -0.8)
    return c.outline(INK)


def rock_foam(frame):
    c = Canvas(36)
    turn = frame * np.pi / 4
    edge = c.rect(-13, -13, 13, 13, 7).grown(0.9 * np.sin(turn) + 0.7 * np.sin(c.angle * 6 + turn))
    c.paint(edge.grown(3), FOAM, 1, alpha=0.16)
    c.paint(edge.grown(0.5), FOAM, 2.4, alpha=0.8)
    return c


def kelp(frame):
    c = Canvas(30)
    for k, degrees in enumerate((-55, 50, -20, 18)):
        g = c.at(-12, 0, degrees * 0.7)
        g = Grid(g.x, g.y - np.sin(g.x / 3.5 - frame * np.pi / 4 + k) * g.x / 11)
        c.part(g.ellipse(8 + k, 0, 8 + k, 2), WEED, 1.8 + k * 0.4, seam=0.8)
    return c


def post(frame):
    """A mooring post inside a lifebuoy, which bobs."""
    c = Canvas(32)
    buoy = c.at(0.7 * np.cos(frame * np.pi / 3), 0.7 * np.sin(frame * np.pi / 3))
    c.part(buoy.ring(6.5, 12.5), SHELL, 4, bevel=3)
    c.stain(abs(buoy.spokes(4, 45).angle) < 0.4, RED, -1.2)
    top = c.part(c.circle(0, 0, 7), WOOD, 3.4, bevel=2, shadow=2)
    c.shade(top & (np.floor(c.at(0.5, 0.5).radius) % 3 == 1), -1)
    return c.outline(INK)


def keepsake(variant):
    """Small shells on the bed."""
    c = Canvas(10)
    if variant == 0:
        c.part(c.star(4.8, 2), PINK, 3.4)
    elif variant == 1:
        c.part(c.circle(0, 0, 3.6) | c.rect(-2, 2, 2, 4), SAND, 4)
        c.shade(np.cos(c.at(0, 4).angle * 11) > 0.3, -1)
    else:
        c.part(c.hull(-4, 2, -2, 2.8, 4.5, 0.3), SHELL, 3.6)
        c.shade(np.floor(c.x + c.y / 2) % 3 == 0, -1)
    return c


def surf(frame):
    """The front of a wave that runs towards +x. It tiles from top to bottom."""
    c = Canvas(96, 120)
    turn, wave = frame * np.pi / 3, 2 * np.pi / 120
    behind = 36 + 6 * np.sin(wave * c.y) + 3 * abs(np.sin(3 * wave * c.y + turn / 2)) - c.x
    lace = abs(noise.fractal(c, 12, 9, 2, tile=120) - 0.5) < 0.075 - behind / 1100
    c.paint(behind > 0, FOAM, 0.6, alpha=np.round((1 - behind / 74).clip(0) * 5) / 18)
    c.paint((behind > 0) & lace, FOAM, 2.3, alpha=0.6)
    c.paint((behind > 0) & (behind < 4 + 1.5 * np.sin(9 * wave * c.y - turn)), FOAM, 3, alpha=0.85)
    return c


def sprites():
    return {"floor": still(bed()), "caustics": animation(caustics, 16, 7), "wall": animation(rock, 12, 0),
            "wall_edge": animation(rock_foam, 8, 5), "kelp": animation(kelp, 8, 6),
            "bumper": animation(post, 6, 5), "keepsake": animation(keepsake, 3, 0),
            "surf": animation(surf, 6, 10)}
