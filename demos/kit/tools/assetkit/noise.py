"""Seeded noise over a Grid."""
import numpy as np


def smooth(grid, cell, seed, period=64):
    """Value noise in 0..1 that repeats after `period` cells."""
    lattice = np.random.RandomState(seed).rand(period, period)
    x, y = grid.x / cell, grid.y / cell
    column, row = np.floor(x).astype(int), np.floor(y).astype(int)
    u, v = (t * t * (3 - 2 * t) for t in (x - column, y - row))
    return sum(lattice[(row + j) % period, (column + i) % period] * (u if i else 1 - u) * (v if j else 1 - v)
               for i in (0, 1) for j in (0, 1))


def fractal(grid, cell, seed, octaves=4, tile=None):
    """Clouds in 0..1; they repeat after `tile` pixels if that is a multiple of `cell`."""
    layers = [smooth(grid, cell / 2 ** k, seed + 101 * k, tile // cell * 2 ** k if tile else 64) * 0.55 ** k
              for k in range(octaves)]
    return sum(layers) / sum(0.55 ** k for k in range(octaves))


def cells(grid, cell, seed):
    """Voronoi cells: each pixel's distance in pixels from a border, and its cell's random value."""
    lattice = np.random.RandomState(seed).rand(3, 64, 64)
    x, y = grid.x / cell, grid.y / cell
    distances, values = [], []
    for i in (-1, 0, 1):
        for j in (-1, 0, 1):
            column, row = np.floor(x).astype(int) + i, np.floor(y).astype(int) + j
            dx, dy, value = lattice[:, row % 64, column % 64]
            distances.append(np.hypot(column + dx - x, row + dy - y))
            values.append(value)
    nearest, second = np.sort(distances, axis=0)[:2]
    return (second - nearest) * cell / 2, np.choose(np.argmin(distances, axis=0), values)


def speckle(grid, seed):
    return np.random.RandomState(seed).rand(*grid.x.shape)
