"""The small flyers, the soldiers and their towers. All face +x."""
import numpy as np

from assetkit import noise
from assetkit.canvas import Canvas
from assetkit.sheets import animation, still

from .drakes import tube
from .palette import FIRE, GOLD, ICE, INK, LEAF, PAPER, PLUM, ROSE, SCALE, SKIN, STEEL, STONE, WOOD


def pixie(frame):
    c = Canvas(28)
    g = c.at(0, (0, 0, 1, 1)[frame])
    for degrees in ((-115, -160), (-140, -185), (-165, -205), (-135, -175))[frame]:
        blade = g.at(-1, 0, degrees).ellipse(6.5, 0, 6, 2.3)
        c.part(blade, ICE, 5.3, shadow=0, seam=1)
    c.paint(g.line(1.5, -1, 5, -4, 8, -6, 8) | g.line(1.5, 1, 5, 1, 8, -1, 10), GOLD, 3)
    c.part(g.polygon(0, -1, 3, 0, 3, 6, 1, 5, -1, 7, -2, 5, -4, 5), LEAF, 4)
    c.paint(g.line(1.1, 0, 4, 10, 2), WOOD, 4)
    c.paint(g.polygon(8, 0.5, 13, 1.5, 9, 4.5), STEEL, 6)
    c.part(g.circle(2, -3.5, 4.2) | g.polygon(-1, -2, -5, -5, -1, -5), SKIN, 4.6, seam=1)
    c.part(g.polygon(7, -5, 5, -9, 0, -11, -6, -10 + frame % 2, -2, -8, -3, -5), SCALE, 3.8, seam=1)
    c.paint(g.rect(2, -4, 3, -2) | g.rect(5, -4, 6, -2), INK, 0)
    return c.outline(INK)


def fairy(frame):
    c = Canvas(38, 40)
    g = c.at(0, (0, 0, 1, 1, 1, 0)[frame])
    spread = (1, 0.85, 0.55, 0.4, 0.6, 0.9)[frame]
    wings = g.at(-1, -2)
    wings.x = wings.x / spread
    for degrees, length, width in ((140, 6, 4), (-135, 9, 6)):
        local = wings.at(0, 0, degrees)
        lobe = c.part(local.ellipse(length, 0, length, width), PLUM, 3, bevel=0)
        c.paint(lobe.grown(-1.5), ROSE, 3 + local.x / length)
        c.paint(local.circle(length * 1.35, 0, width / 3), GOLD, 5.5)
    c.part(tube(g, [(1, -9, 4), (-2, -5, 2.6), (-5, -2 + frame % 3 / 2, 1.2)]), GOLD, 4.4)
    c.paint(g.line(1.4, 1, 8, -1, 14) | g.line(1.4, 3, 8, 3, 12, 1, 15), SKIN, 4)
    c.part(g.polygon(1, -4, 5, -4, 4, 1, 7, 9, 4, 8, 2, 11, -1, 8, -5, 9, 0, 1), PAPER, 5.2, bevel=2)
    c.paint(g.rect(0, 0, 4.4, 1.4), ROSE, 3)
    c.part(g.circle(3.5, -7.5, 3.7), SKIN, 4.8, seam=1)
    c.paint(g.ellipse(2.5, -10.4, 4.6, 2), GOLD, 5)
    c.paint(g.rect(3, -8, 4, -6) | g.rect(6, -8, 7, -6), INK, 0)
    c.paint(g.line(1.4, 4, -2, 9, -1), SKIN, 4.5)
    c.paint(g.line(1.1, 9, 1, 13, -6), WOOD, 4)
    c.paint(g.at(13.5, -7.5, 15 * frame).star(4, 1.7, 4), ROSE, 5.6)
    return c.outline(INK)


def soldier(frame, coat):
    """Frames 0 to 5 are a stride. The feet are 15 pixels below the centre."""
    c = Canvas(24, 34)
    for turn, tone in ((np.pi, 1.6), (0, 2.8)):
        angle = 2 * np.pi * frame / 6 + turn
        x, lift = 3.6 * np.sin(angle), max(np.cos(angle), 0) * 1.6
        c.paint(c.line(2.8, 0, 6, x * 0.7 + lift, 10, x, 13.5 - lift, x + 2, 13.7 - lift), WOOD, tone)
    g = c.at(0, -(frame % 3 == 0))
    c.part(g.line(3.4, -6, -5, -4, 3), WOOD, 3)
    c.paint(g.line(2.4, -7, -8, -6.4, -6), PAPER, 6)
    c.part(g.polygon(-3.5, -4, 3.5, -4, 5, 8, -5, 8), coat, 3.4, bevel=2)
    c.paint(g.rect(-4, 3, 4, 5), WOOD, 1.4)
    c.paint(g.rect(1, 3, 3, 5), GOLD, 5)
    c.part(g.circle(0.5, -7.5, 4), SKIN, 4.4, seam=1)
    c.paint(g.rect(2, -8, 3, -6), INK, 0)
    return c, g


def archer(frame):
    c, g = soldier(frame, GOLD)
    c.part(g.polygon(-5, -8, -6, -13, 0, -13, 7, -9), LEAF, 4, seam=1)
    c.paint(g.line(1.4, -2, -11, -7, -15), SCALE, 4)
    return c.outline(INK)


def crossbowman(frame):
    c, g = soldier(frame, ICE)
    c.paint(g.rect(-1, -2, 1, 3) | g.rect(-3, -1, 3, 1), PAPER, 6)
    c.part((g.circle(0.5, -9, 4.8) & (g.y < -9)) | g.rect(-6, -10, 7, -8), STEEL, 4.4, seam=1)
    return c.outline(INK)


def bow(frame):
    """Slack, then drawn. It turns about the shoulder, in the middle."""
    c = Canvas(30)
    pull = 0 if frame else 6
    c.paint(c.line(2.4, 0, 0, 9, 0), SKIN, 4)
    c.paint(c.line(1.7, 6, -9, 9.5, -5, 10.5, 0, 9.5, 5, 6, 9), WOOD, 5)
    c.outline(INK)
    c.paint(c.line(1, 6, -8, pull, 0, 6, 8), PAPER, 6)
    if frame:
        c.paint(c.rect(0, -1, 14, 0) | c.polygon(11, -3, 15, -0.5, 11, 2), FIRE, 6)
    return c


def crossbow(frame):
    c = Canvas(30)
    c.part(c.rect(-2, -1, 12, 2), WOOD, 4)
    c.paint(c.line(1.7, 7, -6, 10, -3, 11, 0, 10, 4, 7, 7), STEEL, 5)
    c.paint(c.circle(3, 2, 1.6), SKIN, 4)
    c.outline(INK)
    c.paint(c.line(1, 7, -5, 1 if frame else 7, 0, 7, 6), PAPER, 6)
    if frame:
        c.paint(c.rect(2, -1, 15, 1), FIRE, 6)
    return c


def masonry(c, shape, half_width):
    row = np.floor(c.y / 6)
    across = np.arcsin((c.x / (half_width + 1)).clip(-1, 1)) * half_width + 5 * (row % 2)
    stones = np.random.RandomState(3).rand(8, 16)[row.astype(int) % 8, np.floor(across / 10).astype(int) % 16]
    light = 3.7 - 1.1 * c.x / half_width - 1.1 * (c.x / half_width) ** 2 + stones - 0.5
    c.paint(shape, STONE, light + 0.7 * (c.y % 6 < 1) - 1.3 * ((c.y % 6 > 5) | (across % 10 < 1)))


def tower_shaft():
    """Repeats downwards."""
    c = Canvas(42, 48)
    masonry(c, c.rect(-19, -30, 19, 30), 19)
    c.stain((noise.fractal(c, 8, 4, 2, 48) > 0.66) & (abs(c.x) > 7), LEAF, -0.8)
    c.part(c.rect(-4, -9, 4, 7, 3), STONE, 4.6)
    c.paint(c.rect(-2, -7, 2, 5, 1.5), FIRE, 3.4 + c.y / 5)
    return c.outline(INK)


def tower_top(frame):
    """The floor is 12 pixels above the centre, and a banner hangs from it."""
    c = Canvas(52, 36)
    teeth = c.rect(-23, -16, 23, -8) & ((c.x + 23) % 13 < 7)
    masonry(c, teeth | c.polygon(-23, -11, 23, -11, 23, -2, 19, 4, -19, 4, -23, -2), 23)
    c.shade((c.y > -2) & ((c.x + 22) % 7 < 3), -1.6)
    cloth = c.at(0, 0)
    cloth.x = cloth.x + (c.y + 6) / 14 * np.sin(c.y / 4 - frame * np.pi / 2)
    flag = c.part(cloth.polygon(-7, -7, 7, -7, 7, 16, 0, 11, -7, 16), PLUM, 3)
    c.paint(flag.rim(1) | cloth.at(0, 2).star(4.6, 2, 4), GOLD, 4.4)
    return c.outline(INK)


def tower_foot():
    """The ground is level with the centre."""
    c = Canvas(56, 28)
    masonry(c, c.flanked.polygon(-1, -12, 20, -12, 23, -6, 23, 4, -1, 4), 23)
    c.outline(INK)
    blades = np.random.RandomState(1).rand(56)
    c.paint((c.y > 3 - 6 * blades ** 2) & (c.y < 6) & (abs(c.x) < 27), LEAF, 3.6 - c.y / 4)
    return c


def sprites():
    return {"pixie": animation(pixie, 4, 20), "fairy": animation(fairy, 6, 12),
            "archer": animation(archer, 6, 9), "crossbowman": animation(crossbowman, 6, 8),
            "bow": animation(bow, 2, 0), "crossbow": animation(crossbow, 2, 0),
            "tower_shaft": still(tower_shaft()), "tower_top": animation(tower_top, 4, 6),
            "tower_foot": still(tower_foot())}
