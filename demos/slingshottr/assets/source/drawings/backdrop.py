"""The parallax layers and the fog. They stay dim, so that what can be hit stands out."""
from functools import partial

import numpy as np

from assetkit import noise
from assetkit.canvas import Canvas, shifted, slope_light
from assetkit.shapes import Grid
from assetkit.sheets import animation, still

from .palette import BLUE, GOLD, GREY, HULL, ROSE, RUST, SPACE, STEEL, TEAL, VIOLET


def starfield():
    c = Canvas(512)
    gas = noise.fractal(c, 128, 1, 5, tile=512)
    c.paint(c.radius >= 0, SPACE, 1.3 + (gas - 0.5) * 4, grain=0.9)
    chance = noise.speckle(c, 2) / (0.25 + 3 * gas ** 2)
    hue = noise.speckle(c, 3)
    c.paint(chance < 0.012, SPACE, 4 + 2 * hue)
    c.paint(chance < 0.002, STEEL, 3 + 2 * hue)
    inside = np.maximum(abs(c.x), abs(c.y)) < 254
    for index, colours in enumerate((BLUE, HULL, RUST)):
        stars = (chance < 0.0003) & (hue * 3 // 1 == index) & inside
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            c.paint(shifted(stars, dx, dy), colours, 2, grain=0)
        c.paint(stars, colours, 6)
    return c


def star(frame):
    c = Canvas(9)
    reach = (1.5, 2.5, 4.5, 3.5, 2.5, 1.5)[frame]
    rays = (c.x * c.y == 0) & (c.radius < reach)
    c.paint((c.radius < 1.5) & (reach > 3), GREY, 6, 0.4)
    c.paint(rays, GREY, 6, 1 - c.radius / (reach + 0.5))
    return c


def nebula(outer, inner, seed, variant):
    c = Canvas(320)
    seed += 10 * variant
    swirl = Grid(c.x + 90 * (noise.fractal(c, 70, seed + 1, 3) - 0.5),
                 c.y + 90 * (noise.fractal(c, 70, seed + 2, 3) - 0.5))
    clouds = noise.fractal(swirl, 64, seed, 5)
    tilted = swirl.at(0, 0, 25 + 55 * variant)
    body = 1 - np.hypot(tilted.x / 175, tilted.y / 120)
    density = (body + (clouds - 0.5) * 1.1).clip(0) * ((159 - c.radius) / 45).clip(0, 1)
    light = slope_light(clouds * 60)
    c.haze(density * 1.5, outer, 1, 2, 0.62, 6)
    c.shade(c.filled, light * 1.1 * density.clip(0, 0.7) + 0.7 * density)
    core = density + 0.5 * (noise.fractal(swirl, 50, seed + 3) - 0.5) + c.dither * 0.14
    c.stain(core > 0.66, inner, -0.4)
    return c


def dust():
    c = Canvas(512)
    chance = noise.speckle(c, 6) + (np.maximum(abs(c.x), abs(c.y)) > 253)
    motes = chance < 0.00009
    c.paint(chance < 0.0004, STEEL, 5, 0.3)
    c.paint(motes | shifted(motes, 1, 0) | shifted(motes, 0, 1) | shifted(motes, 1, 1), STEEL, 4, 0.35)
    return c


def fog():
    c = Canvas(256)
    drawn_out = Grid(c.x + 50 * noise.fractal(c, 64, 8, 2, tile=256), 2 * c.y)
    c.haze(0.62 + 1.1 * (noise.fractal(drawn_out, 64, 7, 4, tile=256) - 0.5), STEEL, 2, 4.4, 0.95, 8)
    return c


def sprites():
    return {
        "starfield": still(starfield()),
        "star": animation(star, 6, 5),
        "nebula_normal": animation(partial(nebula, BLUE, TEAL, 100), 3, 0),
        "nebula_asteroid": animation(partial(nebula, RUST, GOLD, 200), 3, 0),
        "nebula_amethyst": animation(partial(nebula, VIOLET, ROSE, 300), 3, 0),
        "dust": still(dust()),
        "fog": still(fog()),
    }
