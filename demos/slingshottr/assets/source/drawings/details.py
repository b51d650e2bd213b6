"""Fittings and finishes that many sprites share."""
import numpy as np

from assetkit import noise
from assetkit.shapes import Grid, Shape

from .palette import FIRE, GOLD, RUST, STEEL, TEAL


def cycle(frame, count):
    return 2 * np.pi * frame / count


def hazard(c, shape, width=3):
    stripes = (c.x + c.y) // width % 2 == 0
    c.stain(shape, STEEL, -1.5)
    c.stain(shape & stripes, GOLD, 1.6)


def glass(c, shape, colours=TEAL, bevel=3):
    """A dark pane that is lit from within, with a glint at the upper left."""
    c.part(shape, colours, 3, bevel, shadow=0, seam=3)
    rank = np.where(shape.grown(-1).mask, c.x + 1.4 * c.y, np.inf)
    c.paint(shape & (rank < rank.min() + 1.5), colours, 6)


def lamp(c, shape, colours, lit=True):
    c.shade(shape.grown(1), -2)
    c.paint(shape, colours, (4.6 - shape.distance).clip(0, 6) if lit else 2, grain=0)


def nozzle(c, grid, x, y, length, half_width):
    local = grid.at(x, y)
    bell = c.part(local.hull(0, half_width, length, half_width - 1), STEEL, 3, 2)
    c.stain(bell & (local.x < 1), FIRE, 0)


def vent(c, shape):
    c.shade(shape, np.where(c.x % 2 < 1, -2.5, -0.6))


def rivets(c, shape):
    c.shade(shape, 1.8)
    c.shade(np.roll(shape.mask, 1, axis=0) & ~shape.mask, -1)


def plating(c, shape, width, height, seed):
    """Staggered plates of slightly different tones, each lit along its top."""
    row = (c.y // height).astype(int)
    x = c.x + row * (width * 3 // 7)
    plate = np.random.RandomState(seed).choice((-1, 0, 0, 0, 0.5), (32, 32))[row % 32,
                                                                             (x // width).astype(int) % 32]
    seam = (x % width < 1) | (c.y % height < 1)
    bolt = (abs(x % width - 2.5) < 0.5) & (abs(c.y % height - 2.5) < 0.5)
    c.shade(shape, np.where(seam, -1.2, plate + bolt))


def weather(c, shape, seed, amount=0.3, cell=6):
    streaks = noise.fractal(Grid(c.x * 0.7, c.y), cell, seed, 3) + c.dither * 0.05
    c.stain(Shape.of(shape) & (streaks > 0.78 - amount / 2), RUST, -0.4)
