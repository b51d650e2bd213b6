"""The nine creatures from above, facing +x.

Each is drawn from `turn`, the phase of its gait in radians, and `pose`: 0 at ease, -1 winding up, 1 striking.
"""
import functools

import numpy as np

from assetkit import noise
from assetkit.canvas import Canvas
from assetkit.sheets import animation

from .palette import BLUE, BRONZE, FOAM, INK, LIME, ORANGE, PINK, RED, SHELL, SLATE, VIOLET, WEED, YELLOW

GAIT_FRAMES = 6


def eye(c, g, x, y, radius, pose):
    c.part(g.circle(x, y, radius), YELLOW if pose else SHELL, 4.6, bevel=0, seam=2.5)
    c.paint(g.circle(x + radius * 0.35, y, radius * 0.55), RED if pose else INK, 1)


def crab_legs(c, turn, colours, count, spacing, reach, width):
    for side in (-1, 1):
        for k in range(count):
            x = (k - count / 2) * spacing
            step = reach * 0.16 * np.sin(turn + k * 2.2 + side * 1.5)
            c.part(c.line(width, x * 0.6, 0, x * 1.2 + step, side * reach * 0.75, x * 1.6 + step * 1.6 - 1,
                          side * reach), colours, 2.2, seam=0)


def pincer(c, g, length, girth, gape, colours):
    notch = g.polygon(0, 0, length * 1.5, -gape, length * 1.5, gape)
    c.part(g.ellipse(0, 0, length, girth) - notch, colours, 3.4, bevel=girth * 0.7)


def blob(turn, pose):
    c = Canvas(32)
    squash = 1 + 0.1 * np.sin(turn) + 0.12 * pose
    for k, radius in enumerate((2.6, 1.7)):
        c.part(c.circle(-10.5 - 3 * k, 2.5 * np.sin(turn + 2 * k), radius), RED, 3, bevel=2)
    body = c.ellipse(0, 0, 9.5 * squash, 9.5 / squash).grown(0.7 * np.sin(5 * c.angle + turn))
    c.part(body, RED, 3.2, bevel=7)
    c.paint(c.at(-3.5, -4.5, -30).ellipse(0, 0, 2.6, 1.3) | c.circle(-6, -1, 0.9), RED, 5)
    if pose:
        c.paint(c.ellipse(8 * squash, 0, 1.8, 2.4) & body, RED, 0)
    eye(c, c.mirrored, 3.5, 3.4, 2.8, pose)
    return c.outline(INK)


def star(turn, pose):
    c = Canvas(36)
    g = c.spokes(4, 45)
    length = 16 + (4 if pose < 0 else 1.5) * pose
    bend = (1.8 if pose == 0 else 0.5) * np.sin(g.x / 3.2 - turn) * g.x / 12
    g.y = g.y - bend
    for x in np.arange(6, length - 2, 3):
        c.paint(g.mirrored.line(1, x, 0, x + 1, 5.6 - x * 0.2 - min(pose, 0) * 1.6), SHELL, 4)
    c.part(g.hull(0, 4.2, 7, 3, length, 0.8), YELLOW, 3, bevel=2)
    c.stain((np.floor(c.radius / 2) % 2 == 1) & (c.radius > 6), RED if pose else ORANGE, -0.5)
    c.part(c.circle(0, 0, 6.2), YELLOW, 3, bevel=3)
    eye(c, c.flanked.at(2.6, -0.5, 90), 0, 0, 2.2, pose)
    return c.outline(INK)


def boulder(turn, pose):
    """Its cracks and weed roll under a face that stays in front."""
    c = Canvas(38)
    m = c.mirrored
    stone = c.part(c.circle(0, 0, 14.5).grown(0.9 * np.cos(7 * c.angle + turn)), BRONZE, 3.2, bevel=9)
    rolled = c.x - turn * 12 / np.pi
    crack = abs((rolled + 3 * abs(c.y / 4 % 2 - 1)) % 12 - 6) < 0.6
    c.stain(stone.grown(-1.5) & crack, ORANGE if pose else BRONZE, 1.5 if pose else -2)
    for x, y, radius in ((2, -9, 3), (15, 7, 3.6), (20, -2, 2)):
        c.stain(stone & (np.hypot((rolled - x + 12) % 24 - 12, c.y - y) < radius), WEED, -0.4)
    eye(c, m, 7.5, 4.8, 3, pose)
    c.part(m.line(2.4, 6, 1.5, 3, 8.5), BRONZE, 1)
    return c.outline(INK)


def ghost(turn, pose):
    c = Canvas(40, 30)
    g = c.at(2, 0)
    g.y = g.y - 1.8 * np.sin(g.x / 4 + turn) * (4 - g.x).clip(0) / 16
    hem = -14 - 2 * pose - 2.6 * np.cos(g.y * 1.15)
    for side in (-1, 1):
        c.part(g.line(3.6, 0, side * 7, 3 + 4 * pose, side * (11 + np.sin(turn))), SLATE, 4, bevel=2)
    sheet = c.part(g.circle(3, 0, 9) | (g.hull(3, 9, -20, 6.5) & (g.x > hem)), SLATE, 4.6, bevel=4)
    c.stain(sheet & (g.x < -5), VIOLET if pose else FOAM, -0.8 + (g.x + 5) / 6)
    c.paint(g.mirrored.ellipse(4.5, 3.6, 2.8, 1.9), RED if pose else INK, 2)
    c.paint(g.ellipse(9.3, 0, 1.1 + 0.7 * abs(pose), 1.7), INK, 0)
    return c.outline(INK)


def boxer(turn, pose):
    c = Canvas(44, 28)
    m = c.mirrored
    sway = 1.3 * np.sin(turn)
    for degrees in (-42, 42, 0):
        c.part(c.at(-12, sway, degrees).ellipse(-3.5, 0, 4, 2.2), BLUE if degrees else PINK, 3.4)
    for k in range(4):
        x = -10 + 3.4 * k
        c.part(m.line(1.2, x, 3, x - 1 + np.sin(turn + k * 2), 7.5), ORANGE, 3, seam=0)
        c.part(c.ellipse(x, sway * (3 - k) / 3, 3, 4 + 0.4 * k), LIME, 3, bevel=2)
    for side in (-1, 1):
        x = {-1: 4, 0: 9 + side * sway, 1: 16}[pose]
        y = side * (4.2 if pose > 0 else 8)
        c.part(c.line(2.2, 3, side * 4, x, y), ORANGE, 3)
        c.part(c.circle(x, y, 3.7), RED, 3, bevel=3)
    c.part(c.ellipse(4, 0, 4.8, 4.8), LIME, 3.3, bevel=3)
    eye(c, m, 8, 2.4, 2.2, pose)
    return c.outline(INK)


def clam(turn, pose):
    c = Canvas(42)
    gape = {-1: 6 + np.sin(3 * turn), 0: 3 + np.sin(turn), 1: 11}[pose]
    fan = c.at(-13, 0)
    ribs = np.cos(fan.angle * 15)
    lower = c.ellipse(1, 0, 16, 16.5).grown(ribs * 0.9)
    c.part(c.rect(-18, -8, -8, 8, 2), BLUE, 2.2)
    c.part(lower, SHELL, 3.6, bevel=2)
    c.paint(lower.grown(-2), PINK, 0.6 + (c.x - 4) / 6)
    if pose > 0:
        c.part(c.mirrored.circle(9, 3.5, 2.8), RED, 4, bevel=2)
    else:
        eye(c, c.mirrored, 15 - gape * 0.6, 4, 2.4, pose)
    lid = c.part(c.ellipse(-gape / 2, 0, 15.5 - gape / 2, 16).grown(ribs * 0.9), BLUE, 3.2, bevel=5, shadow=2)
    c.shade(lid, ribs * 0.8)
    c.shade(lid & (np.floor(fan.radius) % 8 == 0), 1)
    return c.outline(INK)


def heron(turn, pose):
    c = Canvas(52, 42)
    m = c.mirrored
    for side in (-1, 1):
        x = 0 if pose else 4 * side * np.sin(turn)
        for degrees in (-40, 0, 40):
            c.paint(c.at(x, side * 8, degrees).line(1.2, 0, 0, 4.5, 0), ORANGE, 3)
    c.part(c.hull(-8, 4, -17, 2.5, -19, 0), SLATE, 1.4)
    if pose:
        for k in range(5):
            c.part(m.at(-2, 3, 150 - 16 * k + 3 * np.sin(turn)).ellipse(8, 0, 8.5, 2.4), SLATE, 1.4 + k * 0.5)
    c.part(c.ellipse(-4, 0, 9.5, 6.2), SLATE, 3.6, bevel=3)
    if not pose:
        c.part(m.at(-6, 4, -14).ellipse(0, 0, 9, 3), SLATE, 2.2, bevel=2)
    head = {-1: 7, 0: 10 + np.sin(2 * turn), 1: 13}[pose]
    c.part(c.line(3.6, 2, 0, head, 0), SHELL, 4.4)
    c.part(c.hull(head + 2, 2.1, head + 12.5, 0.4), YELLOW, 3)
    c.part(c.ellipse(head, 0, 4.2, 3.6), SHELL, 4.4, bevel=2)
    c.paint(c.line(1.6, head - 7, 0, head + 1, 0), SLATE, 0)
    c.paint(m.circle(head + 1.5, 2.6, 1.2), RED if pose else INK, 2)
    return c.outline(INK)


def anemone(turn, pose):
    c = Canvas(42)
    c.part(c.circle(0, 0, 11), VIOLET, 1.6, bevel=3)
    for count, length, tone, offset in ((11, 17 + 2.5 * pose, 2.4, 0), (8, 12 + 1.5 * pose, 3.4, 20)):
        twist = 0.018 * np.sin(turn + offset) * c.radius + 0.03 * max(pose, 0) * c.radius
        g = c.at(0, 0, np.degrees(twist) + (pose > 0) * np.degrees(turn) / count).spokes(count, offset)
        c.part(g.line(3.4, 5, 0, length - 1.5, 0), PINK, tone)
        c.paint(g.circle(length - 1.5, 0, 1.8), PINK if pose == 0 else YELLOW, 5)
    c.part(c.circle(0, 0, 5.8), LIME, 3.4, bevel=2)
    c.paint(c.circle(0, 0, 3 + 1.2 * pose + 0.4 * np.sin(turn)), INK, 0)
    return c.outline(INK)


def fiddler(turn, pose):
    c = Canvas(64)
    crab_legs(c, turn, ORANGE, 4, 5, 24, 3.2)
    c.part(c.line(3, 4, -12, 9, -19), ORANGE, 2.4)
    pincer(c, c.at(11, -20, -20), 4.5, 3, 2 + np.sin(turn), ORANGE)
    shell = c.part(c.hull(8, 15, 2, 17, -11, 12, -15, 5).grown(1), VIOLET, 1.7, bevel=6)
    c.stain(shell.grown(-3) & (noise.cells(c.mirrored, 7, 4)[0] < 0.6), ORANGE, 1.4)
    c.part(c.line(6, 2, 14, 9, 19), ORANGE, 2.6, bevel=2)
    g = c.at({-1: -3, 0: 0.6 * np.sin(turn), 1: 3}[pose], 0)
    gape = 1.2 + (2.5 if pose < 0 else 0.5 * np.sin(turn))
    blade = g.circle(3, 0, 23) - g.circle(-6, -4, 23)
    jaws = (blade & (g.x > 7)) - ((abs(g.radius - 20.5) < gape * (2 - g.y) / 18) & (g.y < 2))
    c.part(jaws, SHELL, 4, bevel=3, shadow=2)
    c.part(g.at(17, 11, 32).ellipse(0, 0, 7.5, 12), RED if pose else ORANGE, 3.2, bevel=5, shadow=2)
    for x, y in ((19, 6), (18, 12), (14, 16)):
        c.shade(g.circle(x, y, 1.3), 1.6)
    eye(c, c.mirrored, 7, 4.5, 3, pose)
    return c.outline(INK)


def gait(draw, pose, frame):
    return draw(frame * 2 * np.pi / GAIT_FRAMES, pose)


def sprites():
    rates = {blob: 10, star: 9, boulder: 9, ghost: 7, boxer: 12, clam: 5, heron: 7, anemone: 6,
             fiddler: 7}
    return {f"enemy_{rank}{suffix}": animation(functools.partial(gait, draw, pose), GAIT_FRAMES,
                                               16 if pose else rate)
            for rank, (draw, rate) in enumerate(rates.items(), 1)
            for suffix, pose in (("", 0), ("_windup", -1), ("_strike", 1))}
