"""The tiling textures and the effect pictures, in the order of `hellrot_texture` in view/mesh.h."""
import numpy as np
from assetkit.canvas import Canvas
from assetkit.noise import fractal, speckle
from assetkit.shapes import Grid, union
from PIL import Image

from palette import BRASS, BRICK, CORAL, GREY, INDIGO, IRON, LEAF, LIME, SAFFRON, STONE, VERDIGRIS, WOOD

SIZE = 64


def ground(colours, tone, mottle, seed, cell=16):
    c = Canvas(SIZE)
    clouds = fractal(c, cell, seed, 3, SIZE) - 0.5
    c.paint(c.x < SIZE, colours, tone + mottle * clouds + 0.35 * (speckle(c, seed) - 0.5), grain=0.25)
    return c


def courses(c, width, height, variety, seed, joint=-1.8):
    """Shades a running bond into the canvas, and gives the mask of its joints."""
    x, y = (c.x + SIZE / 2).astype(int), (c.y + SIZE / 2).astype(int)
    row = y // height
    x = (x + row % 2 * (width // 2)) % SIZE
    c.tone += variety * (np.random.RandomState(seed).rand(SIZE, SIZE)[row, x // width] - 0.5)
    joints = (x % width == 0) | (y % height == 0)
    c.shade(joints, joint)
    c.shade(~joints & ((x % width == 1) | (y % height == 1)), 0.6)
    return joints


def plain():
    return ground(GREY, 4.2, 1.2, 1)


def paving():
    c = ground(STONE, 3.4, 1.3, 2)
    joints = courses(c, 32, 32, 1.1, 5)
    c.stain(joints & (fractal(c, 16, 9, 2, SIZE) > 0.58), LEAF, 1)
    return c


def plaster():
    c = ground(LIME, 3.9, 1.2, 3, 32)
    courses(c, 32, 16, 0.7, 3, joint=-1.1)
    return c


def brick():
    c = ground(BRICK, 2.9, 1, 4)
    c.paint(courses(c, 16, 8, 1.7, 4), LIME, 1)
    return c


def copper():
    c = ground(VERDIGRIS, 3, 2, 5)
    courses(c, 16, 32, 0.8, 6, joint=-1.2)
    c.shade((c.x + 32).astype(int) % 16 == 1, 0.8)
    return c


def wood():
    c = ground(WOOD, 3.1, 0.5, 6)
    c.tone += 1.4 * (fractal(Grid(c.x, c.y * 8), 32, 6, 2, SIZE) - 0.5)
    courses(c, 64, 8, 1.2, 7)
    return c


def glazed():
    c = ground(SAFFRON, 2.9, 0.8, 7)
    courses(c, 16, 16, 0.8, 8, joint=-0.9)
    gust = (c.y + 4 * np.sin(c.x * np.pi / 16)) % 32
    c.stain(abs(gust - 8) < 1.6, LIME, 1.5)
    c.stain(abs(gust - 12.5) < 0.8, VERDIGRIS, -0.5)
    return c


def brass():
    c = ground(BRASS, 3.1, 1.5, 8, 32)
    courses(c, 32, 32, 0.5, 9)
    c.part(Grid(c.x % 32 - 16, c.y % 32 - 16).flanked.mirrored.circle(11, 11, 1.8), BRASS, 4, seam=0.6)
    return c


def iron():
    c = ground(IRON, 2.7, 1.4, 9)
    courses(c, 64, 32, 0.4, 2, joint=-1)
    return c


def hide():
    c = ground(CORAL, 1.7, 1, 10)
    c.shade(abs(c.y % 16 - 8 - 3 * np.sin(c.x * np.pi / 16)) < 0.8, -1.2)
    warts = np.hypot((c.x + c.y // 16 * 8) % 16 - 8, c.y % 16 - 2.5)
    c.stain(warts < 2.6, CORAL, 1.6)
    return c


def rope():
    c = ground(WOOD, 3.8, 0.5, 11)
    c.tone += 1.4 * np.sin((c.x + c.y) * np.pi / 16)
    return c


def leaves():
    c = ground(LEAF, 2.6, 4.5, 12, 8)
    c.paint(speckle(c, 3) > 0.985, SAFFRON, 4)
    return c


def frieze():
    c = ground(VERDIGRIS, 1.5, 0.6, 13)
    c.paint(abs(c.y) > 21, LIME, 4)
    c.paint(abs(abs(c.y) - 21) < 2, LIME, 1.5)
    c.paint(abs(c.y - 9 * np.sin(c.x * np.pi / 16)) < 4, LIME, 4)
    return c


def window():
    c = ground(LIME, 3.9, 0.6, 14)
    arch = c.ellipse(0, -8, 22, 18) | c.rect(-22, -8, 22, 26)
    c.part(arch.grown(6), STONE, 4)
    c.paint(arch, VERDIGRIS, 2.2 + np.where(c.y % 4 < 1.5, -1.2, 0.3))
    c.paint(arch & (c.y < -9), INDIGO, 1 + (c.x + c.y < -22))
    c.paint(arch.rim(2) | (arch & ((abs(c.x) < 1) | (abs(c.y + 9) < 1))), VERDIGRIS, 0)
    c.part(c.rect(-31, 26, 31, 31), STONE, 4)
    return c


def compass():
    c = ground(VERDIGRIS, 1, 0.8, 15)
    c.paint(c.ring(27, 33), BRASS, 3)
    c.paint(c.spokes(24).rect(22, -0.6, 26, 0.6), LIME, 4)
    c.paint(c.spokes(4, 45).polygon(0, -4, 17, 0, 0, 4), SAFFRON, 3)
    points = c.spokes(4)
    c.paint(points.polygon(0, -5, 25, 0, 0, 5), LIME, np.where(points.y > 0, 2, 5))
    c.paint(c.circle(0, 0, 3), BRASS, 3)
    return c


def slick():
    c = ground(INDIGO, 2.4, 0.5, 16)
    courses(c, 32, 32, 0.6, 3, joint=-1)
    glint = (c.x + c.y) % 32
    c.shade((abs(glint - 12) < 2.5) | (abs(glint - 18) < 0.6), 1.7)
    return c


def light(alpha, shade=1.0):
    """White, to be tinted, with the given opacity."""
    grey = np.broadcast_to(shade, alpha.shape)
    return Image.fromarray((np.dstack([grey, grey, grey, alpha]).clip(0, 1) * 255).astype(np.uint8))


def effects():
    c = Canvas(SIZE)
    fall = (1 - c.radius / 31).clip(0)
    yield light(fall ** 2 * 1.3)
    puff = union([c.circle(0, 0, 19), c.spokes(5, 20).circle(16, 0, 12)])
    yield light(-puff.distance / 2, np.where(np.hypot(c.x + 7, c.y + 9) < 25, 1, 0.8))
    yield light(-c.star(31, 6, 4).distance / 1.5 + fall ** 3)
    yield light(1.3 - abs(c.radius - 27) / 2.6)
    yield light(1.4 * (1 - abs(c.x) / 31).clip(0) ** 1.5)
    yield light(-c.polygon(-24, -14, 20, -26, 26, 8, -6, 27).distance, np.where(c.x > c.y, 1, 0.75))


def pictures():
    tiles = (plain, paving, plaster, brick, copper, wood, glazed, brass, iron, hide, rope, leaves, frieze,
             window, compass, slick)
    return [tile().image() for tile in tiles] + list(effects())
