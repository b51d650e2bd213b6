"""Asteroids and amethyst."""
from functools import partial

import numpy as np

from assetkit import noise
from assetkit.canvas import Canvas, shifted, slope_light
from assetkit.shapes import Shape
from assetkit.sheets import animation, still

from .details import hazard, lamp, rivets
from .palette import GOLD, INK, RED, ROCK, RUST, STEEL, TEAL, VIOLET


def craters(c, shape, count, largest, seed):
    """A height field of bowls with raised lips, which keep apart and inside the shape."""
    random = np.random.RandomState(seed)
    height, room = np.zeros(c.x.shape), -shape.distance
    for index in range(count):
        radius = max(2.2, largest * (1 - index / count) ** 2 * random.uniform(0.7, 1))
        places = np.flatnonzero(room > radius * 1.15)
        if len(places):
            place = random.choice(places)
            reach = c.at(c.x.flat[place], c.y.flat[place]).radius / radius
            height += radius * (0.55 * (reach.clip(0, 1) ** 3 - 1) + 0.12 * np.exp(-((reach - 1) * 4) ** 2))
            room = np.minimum(room, (reach - 1) * radius)
    return height


def stone(c, shape, thickness, seed, crater_count, crater_size, facet):
    depth = (-shape.distance / thickness).clip(0, 1)
    pits = craters(c, shape, crater_count, crater_size, seed)
    cracks, slabs = noise.cells(c, facet, seed)
    height = (0.8 * thickness * np.sqrt(1 - (1 - depth) ** 2) + pits + 0.55 * cracks.clip(0, facet / 3)
              * (pits > -0.2) + 2.2 * noise.fractal(c, 7, seed, 2))
    tone = 3 + 2.5 * slope_light(height) + 0.6 * (slabs - 0.5) - 0.6 * (pits < -0.6)
    tone += 1.5 * slope_light(thickness * np.sqrt(1 - (1 - depth) ** 2)).clip(-1, 0.3)
    c.paint(shape, ROCK, tone.clip(0.7), grain=0.45)
    c.stain(shape.mask & ~shifted(shape.mask, -1, -1) & (tone < 2), STEEL, 0.9)


def ore(c, shape, colours, seed, cell=14):
    seams = abs(noise.fractal(c, 22, seed, 3) - 0.5) < 0.016
    c.stain(shape.grown(-2) & seams & (noise.smooth(c, cell, seed + 1) > 0.55), colours, 0.4)


def boulder(size, radius, seed):
    c = Canvas(size)
    random = np.random.RandomState(seed)
    sides = int(7 + radius / 5)
    angles = (np.arange(sides) + random.uniform(-0.3, 0.3, sides)) * 2 * np.pi / sides
    reaches = radius * random.uniform(0.95, 1.06, sides)
    shape = c.polygon(*np.stack([reaches * np.cos(angles), reaches * np.sin(angles)], 1).flat)
    shape = shape.grown((noise.smooth(c, 5, seed) - 0.4) * min(2, radius / 10))
    stone(c, shape, radius * 0.9, seed, int(radius / 3.5), radius * 0.32, 6 + radius / 4)
    return c, shape


def asteroid(size, radius, variant):
    c, shape = boulder(size, radius, radius + variant * 7)
    if variant == 1:
        c.stain(shape, STEEL)
        ore(c, shape, TEAL, radius)
    elif variant == 2:
        c.stain(shape & (noise.fractal(c, radius, 5) + c.dither * 0.08 > 0.5), RUST, -0.3)
    elif variant == 3:
        ore(c, shape, GOLD, radius)
    return c.outline(INK)


def sentry_asteroid():
    c, _ = boulder(70, 32, 91)
    legs = c.spokes(4, 45)
    c.part(legs.rect(10, -2.5, 25, 2.5), STEEL, 3, 2, shadow=2)
    c.part(legs.rect(22, -4, 29, 4, 1), STEEL, 3.4, shadow=2)
    lamp(c, legs.circle(25.5, 0, 1.6), RED)
    c.part(c.spokes(8).rect(-20, -20, 17, 20), STEEL, 3, shadow=3)
    hazard(c, c.ring(11.5, 14.5))
    rivets(c, c.spokes(8, 22.5).circle(16, 0, 0.8))
    return c.outline(INK)


def shard(c, x, y, degrees, length, width, colours):
    local = c.at(x, y, degrees)
    shape = c.part(local.hull(0, width * 0.7, length - width * 1.4, width, length, 0), colours, 3, 0)
    faces = np.where(local.y < -width / 3, 1.2, np.where(local.y > width / 3, -1.2, 0))
    c.shade(shape, faces + 1.6 * local.x / length - 0.5 + (local.x > length - width * 1.4) * 0.8)
    c.shade(shape & (abs(local.y + width / 3) < 0.5) & (local.x > length / 3), 1.5)


def hollow_asteroid():
    c = Canvas(412)
    rough = (noise.fractal(c, 18, 3, 3) - 0.5) * 9
    ring, mouth = c.ring(140, 200).distance, -c.rect(0, -45, 220, 45).distance
    wall = Shape(6 * np.logaddexp(ring / 6, mouth / 6) + rough)
    floor = c.circle(0, 0, 160).grown(rough * 3 - 22 * (c.x / 160).clip(0) ** 3)
    cracks, slabs = noise.cells(c.at(rough, -rough), 26, 8)
    ground = craters(c, c.circle(0, 0, 135), 22, 17, 2) + 5 * noise.fractal(c, 16, 4, 3)
    gloom = (1 - wall.distance / 30).clip(0, 1) * 0.7 + shifted(wall.mask, 9, 14) * 0.6
    c.paint(floor, ROCK, 1.2 + slope_light(ground) + 0.4 * (slabs - 0.5) - (cracks < 0.6) - gloom, grain=0.7)
    c.stain(floor & (cracks < 0.6) & (noise.smooth(c, 40, 9) > 0.62), TEAL, 2)
    random = np.random.RandomState(4)
    for degrees in random.uniform(30, 330, 15):
        x, y = 144 * np.cos(np.radians(degrees)), 144 * np.sin(np.radians(degrees))
        for lean, length in ((-32, 14), (30, 12), (0, 19)):
            shard(c, x, y, degrees + 180 + lean, length * random.uniform(0.8, 1.1), 2.6, TEAL)
    stone(c, wall, 26, 12, 90, 14, 19)
    ore(c, wall, GOLD, 6, 60)
    return c.outline(INK)


def crystal(variant):
    c = Canvas(40)
    random = np.random.RandomState(variant + 3)
    for lean, length in ((-62, 17), (58, 16), (-28, 23), (30, 21), (0, 29), (-40, 12), (24, 11)):
        if length > 25 or random.rand() < 0.85:
            shard(c, lean / 22, 11, lean - 90 + random.uniform(-9, 9), length * random.uniform(0.8, 1),
                  1.8 + length / 11, VIOLET)
    base = c.ellipse(0, 13, 9, 4).grown(2 * noise.smooth(c, 3, variant) - 1)
    c.part(base, ROCK, 2.6, 3)
    c.outline(INK)
    c.haze((20 - c.radius) / 12, VIOLET, 3, 4, 0.25)
    return c


def sprites():
    found = {f"asteroid_{name}": animation(partial(asteroid, size, radius), 4, 0)
             for name, size, radius in (("small", 28, 12), ("medium", 44, 20), ("large", 70, 32),
                                        ("huge", 106, 49))}
    return found | {
        "sentry_asteroid": still(sentry_asteroid()),
        "hollow_asteroid": still(hollow_asteroid()),
        "crystal": animation(crystal, 4, 0),
    }
