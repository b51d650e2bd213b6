"""The dragon and the wyverns, which share a wing. All face +x."""
import numpy as np

from assetkit.canvas import Canvas
from assetkit.shapes import union
from assetkit.sheets import animation

from .palette import FIRE, GOLD, ICE, INK, PLUM, SCALE, STEEL, WOOD

FRAMES = 8
# How high the wrist and the finger tips are in each frame. The tips lag, which gives the beat its weight.
WRIST = (1, 0.8, 0.3, -0.75, -0.9, -0.35, 0.75, 1)
TIPS = (1, 0.95, 0.6, -0.6, -0.95, -0.75, 0.42, 0.8)


def tube(grid, points):
    """A limb through points of x, y and radius."""
    x, y, radius = np.array(points, float).T
    along = np.linspace(0, len(points) - 1, 8 * len(points))
    return union(grid.circle(*[np.interp(t, range(len(points)), v) for v in (x, y, radius)]) for t in along)


def wing(c, grid, frame, skin, bone, dim=0):
    wrist = np.array((5 - 2 * WRIST[frame], -14 * WRIST[frame]))
    tips = [np.array((x - 3 * TIPS[frame], -y * TIPS[frame] + sag))
            for x, y, sag in ((1, 31, -2), (-11, 26, 0), (-18, 15, 1), (-11, 0, 2))]
    edge = [(1, 1), wrist]
    for tip, following in zip(tips, tips[1:]):
        edge += [tip, (tip + following) * 0.39 + wrist * 0.22]
    c.part(grid.polygon(*np.ravel(edge + [tips[-1]])), skin, 3 - dim, bevel=0)
    c.shade(grid.polygon(*np.ravel(edge + [tips[-1]])) - grid.circle(*wrist, 10), 1)
    for tip in tips[:3]:
        c.paint(grid.line(1.3, *wrist, *tip), bone, 2 - dim)
    c.part(tube(grid, [(0, 0, 2.6), (*wrist, 1.6), (*tips[0], 0.7)]), bone, 3.4 - dim, shadow=0, seam=0)
    c.paint(grid.line(1.3, *wrist, *(wrist + (3, -1))), GOLD, 6 - dim)


def spine_of(frame, tail):
    """Adds to each point of a tail a wave that travels to its tip."""
    return [(x, y + 0.75 * k * np.sin(2 * np.pi * frame / FRAMES - 0.9 * k), radius)
            for k, (x, y, radius) in enumerate(tail)]


def dragon_head(c, head, roaring):
    c.part(tube(head, [(-1, -3, 1.6), (-4, -7, 1.2), (-7, -9, 0.6)]), GOLD, 3)
    jaw = head.at(0, 2, 32 if roaring else 3)
    if roaring:
        c.paint(head.polygon(0, 0, 10, 1, 8, 7), FIRE, 5.4)
    c.part(tube(jaw, [(0, 0.5, 2.6), (9, 0.7, 1.2)]), GOLD, 3.6)
    c.part(tube(head, [(0, -0.5, 4.8), (5, 0, 3), (10, 0, 2.4)]), SCALE, 3.4, bevel=3, seam=1)
    c.part(tube(head, [(-2, -2.5, 1.9), (-7, -5, 1.4), (-11, -5, 0.6)]), GOLD, 5, seam=1)
    c.paint(head.polygon(8, -2, 10, -5, 11, -2), GOLD, 5)
    c.paint(head.rect(1, -2.5, 4, -0.5), FIRE, 6)
    c.paint(head.rect(3, -2.5, 4, -0.5) | head.line(1, 0.5, -3.2, 4.5, -2.7), INK, 0)
    c.paint(head.rect(7, 2, 8, 3.6), STEEL, 6)


def dragon(frame, roaring=False):
    c = Canvas(84, 76)
    g = c.at(0, round(1.4 * np.sin(2 * np.pi * (frame + 1.5) / FRAMES)))
    wing(c, g.at(7, -4, 14, 0.85), frame, FIRE, SCALE, dim=1.4)
    c.part(tube(g, [(-3, 5, 2.4), (-6, 10, 1.5), (-11, 11, 1.2)]), SCALE, 1.6)
    tail = spine_of(frame, [(-6, 1, 5), (-13, 2, 3.6), (-20, 3, 2.5), (-26, 3, 1.7), (-31, 1, 1.1)])
    line = tail[::-1] + [(1, 1, 6.6), (7, 0, 5.6), (12, -3, 3.8), (15, -6, 3.2), (19, -7, 3.2)]
    for x, y, radius in line[1:-1]:
        c.paint(g.polygon(x - 2, y - radius + 1, x - 3, y - radius - 3.4, x + 2, y - radius + 1), GOLD, 4)
    c.part(g.at(*tail[-1][:2], 10).polygon(2, 0, -1, -4, -8, 0, -1, 4), FIRE, 4)
    body = c.part(tube(g, line), SCALE, 3.2, bevel=4)
    belly = body - tube(g.at(-1, -3), [(x, y, r + 0.5) for x, y, r in line])
    c.paint(belly, GOLD, 4.3 - (np.floor(g.x) % 3 == 0))
    c.shade((body.grown(-1.5) - belly) & ((np.floor(g.x) + 2 * np.floor(g.y)) % 4 == 0) & (g.y % 2 < 1), -0.9)
    for limb in ([(-5, 3, 3.8), (-4, 8, 2.2), (-9, 11, 1.5), (-13, 13, 1.2)],
                 [(8, 3, 2.2), (7, 8, 1.5), (11, 9, 1.2)]):
        c.part(tube(g, limb), SCALE, 3.2, bevel=2, seam=1)
        c.paint(g.circle(limb[-1][0], limb[-1][1] + 1, 1.1), GOLD, 6)
    dragon_head(c, g.at(20 if roaring else 21, -7, -8 if roaring else 4), roaring)
    wing(c, g.at(2, -3), frame, FIRE, SCALE)
    return c.outline(INK)


def knight(c, seat):
    c.part(seat.polygon(0, -9, -10, -8, -7, -5, -9, -2, 0, -2), SCALE, 3)
    c.part(tube(seat, [(1, -7, 2.8), (0, -2, 2.6), (3, 1, 1.6), (2, 5, 1.4)]), STEEL, 4, bevel=2)
    c.paint(seat.line(2, 1, -15, -2, -16, -5, -14), FIRE, 4)
    c.part(seat.circle(1.5, -12, 3.1), STEEL, 4.4, bevel=2)
    c.paint(seat.rect(2, -12.5, 5, -11.5), INK, 0)
    c.paint(seat.line(1.4, 7, -14, 10, -10, 10, -6, 7, -2), WOOD, 5)
    c.paint(seat.line(1.8, 2, -7, 9, -8), STEEL, 5)


def wyvern(frame, ridden=False):
    hide, skin = (PLUM, ICE) if ridden else (ICE, PLUM)
    c = Canvas(60, 56)
    g = c.at(0, round(np.sin(2 * np.pi * (frame + 1.5) / FRAMES)))
    wing(c, g.at(3, -2, 14, 0.6), frame, skin, hide, dim=1.2)
    tail = spine_of(frame, [(-4, 2, 4), (-10, 5, 2.4), (-16, 6, 1.6), (-21, 3, 1.2), (-21, -2, 1)])
    c.part(g.at(*tail[-1][:2], 25).polygon(0, 2, -3, -1, 0, -7, 3, -1), ICE, 5.4)
    line = tail[::-1] + [(2, 1, 5.2), (8, 0, 3), (11, -3, 2.3), (15, -3, 2.4)]
    body = c.part(tube(g, line), hide, 3, bevel=3)
    c.paint(body - tube(g.at(0, -2.5), [(x, y, r + 0.4) for x, y, r in line]), STEEL,
            5.2 - (np.floor(g.x) % 3 == 0))
    c.part(tube(g, [(-1, 4, 2.6), (-2, 9, 1.2), (2, 11, 1)]), hide, 2.6, seam=1)
    c.paint(g.line(1.2, 4, 10, 2, 11, 4, 13), STEEL, 6)
    head = g.at(16, -3, 8)
    c.part(head.polygon(2, -2, -3, -9, -2, -4, -8, -6, -4, -1, -2, 1), ICE, 5.4)
    c.part(head.polygon(0, 1, 8, 3.5, 0, 4.5), hide, 2.4)
    c.part(tube(head, [(0, 0, 3.6), (5, 0.3, 2), (10, 1.3, 0.9)]), hide, 3.6, bevel=2, seam=1)
    c.paint(head.rect(1, -1.6, 3.6, 0), FIRE, 5)
    c.paint(head.line(1, 0, -2.4, 4, -1.5), INK, 0)
    wing(c, g.at(-2, -1, -8 if ridden else 0, 0.74), frame, skin, hide)
    if ridden:
        knight(c, g.at(5, -4))
    return c.outline(INK)


def sprites():
    return {"dragon": animation(dragon, FRAMES, 12),
            "dragon_roaring": animation(lambda frame: dragon(frame, True), FRAMES, 12),
            "wyvern": animation(wyvern, FRAMES, 11),
            "wyvern_rider": animation(lambda frame: wyvern(frame, True), FRAMES, 11)}
