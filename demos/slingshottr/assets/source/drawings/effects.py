"""Fire, smoke, sparks, the tether and the black hole."""
from functools import partial

import numpy as np

from assetkit import noise
from assetkit.canvas import Canvas
from assetkit.shapes import Grid
from assetkit.sheets import animation, still

from .details import cycle
from .palette import BLUE, FIRE, GOLD, GREY, INK, ROCK, ROSE, RUST, STEEL, TEAL, VIOLET


def flame(frame):
    c = Canvas(24, 12)
    along = (12 - c.x) / (21, 24, 19, 23, 20, 22)[frame]
    width = 4.2 * (along * 5 + 0.5).clip(0, 1) * (1 - along).clip(1e-3) ** 0.7
    heat = 1 - abs(c.y + along * np.sin(c.x / 2.4 + cycle(frame, 6))) / width
    c.paint((heat > 0) & (along < 1), FIRE, 2.8 + 4.4 * heat - 2.2 * along)
    c.paint((heat > 0) & (along < 0.12), BLUE, 4.4 + 2.4 * heat)
    return c


def ship_sparks(frame):
    c = Canvas(32)
    random = np.random.RandomState(frame + 20)
    if frame % 4 != 3:
        start = random.uniform(-7, 7, 2)
        heading = -start / np.hypot(*start) * 3
        arc = c.line(1.1, *(start + np.cumsum(heading + random.uniform(-3, 3, (5, 2)), axis=0)).flat)
        c.paint(arc.grown(1), BLUE, 4, 0.45)
        c.paint(arc, BLUE, 6)
    age = frame % 4
    for degrees in np.random.RandomState(frame // 4).uniform(0, 360, 6):
        ray = c.at(3 - frame // 4 * 6, 0, degrees)
        c.paint(ray.line(1.1, 1 + 3.4 * age, 0, 4 + 2.5 * age, 0), FIRE, 6 - age)
    return c


def explosion(size, count, frame):
    c = Canvas(size)
    age, radius = (frame + 0.6) / count, size / 2
    random = np.random.RandomState(size)
    if age < 0.55:
        wave = radius * (age / 0.55) ** 0.6
        c.paint(c.ring(wave - 1.3, wave), FIRE, 5, 1 - age)
    for degrees, speed in random.uniform((0, 0.6), (360, 1), (size // 4, 2)):
        tip = radius * speed * age ** 0.45
        c.paint(c.at(0, 0, degrees).line(1.1, tip - 4 * (1 - age), 0, tip, 0), FIRE, 6.5 - 5 * age)
    if frame < 2:
        flash = c.at(0, 0, 15 + 25 * frame).star(radius * (0.7 + 0.25 * frame), radius / 4, 7)
        c.paint(flash, FIRE, 6 - frame)
    for index, reach in enumerate(np.linspace(0.72, 0, 15)):
        distance = radius * reach * age ** 0.4
        puff = c.at(distance * np.cos(index * 2.4), distance * np.sin(index * 2.4))
        size_now = radius * random.uniform(0.26, 0.4) * np.sin(np.pi * min(age ** 0.6, 0.97)) ** 0.7
        heat = 7.8 - 7.2 * age - 2 * reach + random.uniform(-0.5, 0.5)
        shape = puff.circle(0, 0, size_now) & (noise.smooth(c, size / 12, index) > 2.2 * age - 1.45)
        colours, tone = (FIRE, heat) if heat > 1.8 else (ROCK, 2.6)
        c.paint(shape, colours, tone + 0.9 - 1.7 * puff.at(-size_now / 4, -size_now / 3).radius / size_now)
    return c


def spark(frame):
    c = Canvas(8)
    centre = c.at(-0.5, -0.5)
    c.paint((centre.x * centre.y == 0) & (centre.radius < 3.5 - frame), FIRE,
            6.5 - frame - centre.radius * 0.8)
    return c


def smoke(frame):
    c = Canvas(16)
    for x, y in ((1, 0.8), (-1, 0.6), (0, -0.9)):
        spread = 1.4 + frame * 0.4
        c.part(c.circle(x * spread, y * spread, 2.6 + frame * 0.4), STEEL, 3.6, 4, shadow=0, seam=0.5)
    c.erase(noise.smooth(c, 3, 1) + c.dither * 0.4 < frame * 0.2 - 0.42)
    c.alpha *= 0.85 - frame * 0.1
    return c


def sparkle(frame):
    c = Canvas(16)
    centre = c.at(-0.5, -0.5)
    reach = (3, 6, 8, 6, 4, 2)[frame]
    c.paint(np.sqrt(abs(centre.x)) + np.sqrt(abs(centre.y)) < np.sqrt(reach), GOLD,
            6.6 - 2.4 * centre.radius / reach)
    if frame > 1:
        c.paint((abs(centre.x) == frame + 1) & (abs(centre.y) == frame + 1), TEAL, 8 - frame * 0.8)
    return c


def glow():
    c = Canvas(64)
    c.haze((1 - c.radius / 32).clip(0) ** 1.8, GREY, 6, 6, steps=12)
    return c


def rope():
    c = Canvas(8, 4)
    twist = np.array((3, 5, 6, 4))[((c.x + c.y) % 4).astype(int)]
    c.paint(c.y > -2, RUST, np.select((c.y < -1, c.y < 0, c.y < 1), (2, twist, twist - 1), 1))
    return c


def hook():
    c = Canvas(12)
    c.part(c.mirrored.line(1.8, -2, 0, 0, 3.6, 2.6, 3.8, 4.2, 2), STEEL, 5)
    c.part(c.rect(-5, -1, 2, 1), STEEL, 5, seam=0)
    c.part(c.circle(-2.5, 0, 2.3), GOLD, 4, seam=0.5)
    return c.outline(INK)


def black_hole(frame):
    c = Canvas(160)
    radius = c.radius
    twist = c.angle + 2.6 * np.log(radius)
    # Three arms, so a third of a turn closes the loop.
    turned = 3 * twist + cycle(frame, 12)
    streaks = noise.fractal(Grid(14 * np.cos(turned) + radius * 1.7, 14 * np.sin(turned)), 10, 3, 3)
    falloff = ((79 - radius) / 52).clip(0, 1)
    heat = falloff ** 1.5 * (0.62 + 0.2 * np.sin(turned) + 0.7 * (streaks - 0.5)) + 0.26 * falloff ** 8
    c.haze(heat * 4.5, VIOLET, 1, 3.2)
    c.paint(heat + c.dither * 0.05 > 0.2, ROSE, 3)
    c.paint(heat + c.dither * 0.06 > 0.29, FIRE, heat * 6.2 - 0.2, grain=0.6)
    c.paint(radius < 27, FIRE, 6)
    c.paint(radius < 25.5, VIOLET, (radius - 23) * 1.1, grain=0.9)
    c.paint(radius + c.dither * 3 < 22, INK, 0)
    return c


def sprites():
    return {
        "flame": animation(flame, 6, 20),
        "ship_sparks": animation(ship_sparks, 8, 12),
        "explosion": animation(partial(explosion, 64, 10), 10, 16),
        "explosion_small": animation(partial(explosion, 24, 7), 7, 18),
        "spark": animation(spark, 4, 12),
        "smoke": animation(smoke, 6, 8),
        "sparkle": animation(sparkle, 6, 12),
        "glow": still(glow()),
        "rope": still(rope()),
        "hook": still(hook()),
        "black_hole": animation(black_hole, 12, 12),
    }
