"""An icon for each ability, named icon_KEY, and a plain one for an ability that has none."""
from assetkit.canvas import Canvas
from assetkit.shapes import union
from assetkit.sheets import still

from .drakes import dragon_head, tube, wing
from .effects import flame
from .interface import heart_shape
from .palette import FIRE, GOLD, ICE, INK, LEAF, PAPER, PLUM, SCALE, STEEL, WOOD


def shot(c, x, y, degrees, radius=4, length=12, colours=FIRE):
    flame(c, c.at(x, y, degrees), colours, radius, length)


def pointer(c, x, y, degrees, colours=LEAF):
    c.part(c.at(x, y, degrees).hull(5, 0, 0, 4.6, 0, 1.8, -5, 1.8), colours, 4.6)


def streaks(c, *rows):
    c.paint(union(c.rect(left, y, right, y + 1) for left, right, y in rows), ICE, 6)


def shield(c, colours):
    return c.part(c.flanked.polygon(-1, -12, 10, -9, 9, 3, 0, 12, -1, 12), colours, 3.6, bevel=3)


def flake(c, g, size):
    arm = g.spokes(6, 30).mirrored
    c.paint(arm.line(1.6, 0, 0, size, 0) | arm.line(1.2, size * 0.55, 0, size * 0.8, size * 0.28), ICE, 5.4)


def giant(c):
    c.part(tube(c, [(-7, 9, 4), (-4, 2, 4)]), SCALE, 3, bevel=3)
    dragon_head(c, c.at(-1, 0, -8, 1.12), roaring=True)


def speed(c):
    wing(c, c.at(8, 11, -5, 0.76), 0, FIRE, SCALE)
    streaks(c, (-12, -6, -7), (-13, -7, 4), (-10, -4, 9))


def aimed(degrees):
    def draw(c):
        g = c.at(0, 0, degrees)
        flame(c, g.at(6, -4), FIRE, 5, 18)
        c.part(g.at(1, 7).hull(8, 0, 2, 4.6, 2, 1.6, -7, 1.6), GOLD, 4.6)
    return draw


def breath(c):
    for degrees in (-36, 36, 0):
        flame(c, c.at(-12, 0, degrees).at(19 if degrees == 0 else 15, 0), FIRE, 4.6, 19)


def frost(c):
    c.part(c.circle(-6, -4, 5.5) | c.circle(1, -6, 6) | c.circle(7, -3, 5), STEEL, 5, bevel=3)
    flake(c, c.at(0, 5), 7)


def wheel(c):
    for k in range(4):
        flame(c, c.at(0, 0, 90 * k + 20).at(8, 2, 100), FIRE, 3.6, 10)


def ward(c):
    c.paint(c.circle(0, 0, 12), GOLD, 1 + (c.radius / 12) ** 3 * 5)
    c.paint(c.star(7.5, 2.6, 4), GOLD, 6)


def bomb(c):
    c.paint(c.star(13, 7.5, 9), FIRE, 7.4 - c.radius / 2.6)
    c.part(c.circle(0, 0, 4.6), WOOD, 1.4, bevel=3)


def chill(c):
    shot(c, 5, -5, -40, 6, 20, ICE)
    flake(c, c.at(7, 7), 5)


def swift(c):
    shot(c, 8, 0, 0, 4.4, 21)
    streaks(c, (-8, 6, -8), (-11, 2, 7))


def big(c):
    shot(c, 3, 3, 45, 9, 20)


def deflect(c):
    c.part(c.rect(-12, -11, -7, 11, 2), STEEL, 4.6, bevel=2)
    c.paint(c.line(2, 9, 10, -5, 1, 5, -6), GOLD, 5)
    pointer(c, 6, -7, -35, GOLD)


def counter(c):
    c.paint(c.spokes(8, 22).hull(13, 0, 9, 2.4, 4, 0), FIRE, 2 + c.radius / 3.4)
    c.part(heart_shape(c), SCALE, 3.4, bevel=2)


def shrink(c):
    c.part(c.circle(0, 0, 3.4), SCALE, 3.6, bevel=2)
    c.part(c.spokes(4, 45).hull(5, 0, 10, 4.4, 10, 1.4, 15, 1.4), ICE, 4.6)


def armour(c):
    body = shield(c, SCALE)
    scales = ((c.x + 3 * (c.y // 4 % 2)) % 6 - 3) ** 2 + (c.y % 4) ** 2
    c.shade(body.grown(-1.5) & (abs(scales - 11) < 3), -1.6)
    c.paint(body.rim(1.4), GOLD, 4.4)


def arrowproof(c):
    shield(c, STEEL)
    c.part(c.line(1.8, 12, -9, 2, 0) | c.line(1.8, -1, 2, -5, 8), WOOD, 3, shadow=0)
    c.paint(c.at(0, 1).star(4.6, 1.8, 4), GOLD, 6)


def haste(c):
    c.part(c.polygon(5, -13, -8, 2, -1, 2, -5, 13, 9, -3, 2, -3), GOLD, 4.6)


def healing(c):
    c.part(heart_shape(c.at(0, 0, 0, 1.8)), SCALE, 3.4, bevel=2)
    c.paint(c.rect(-1, -4, 1, 4) | c.rect(-4, -1, 4, 1), PAPER, 6)


def rapid(c):
    for x, y in ((0, -8), (8, 0), (0, 8)):
        shot(c, x, y, 0, 3.6, 13)


def power(c):
    shot(c, 0, 5, 90, 7.6, 18, PLUM)
    c.paint(c.at(0, 5).star(6, 2, 4), PLUM, 6)


def homing(c):
    c.paint(c.at(3, -3).ring(7, 9) | c.at(3, -3).spokes(4).rect(4, -1, 10, 1), SCALE, 4)
    shot(c, -2, 2, -45, 4.4, 15, LEAF)


def pierce(c):
    c.part(c.at(0, 0, -45).ellipse(0, 0, 3.4, 9), STEEL, 4, bevel=2)
    c.part(c.at(0, 0, -45).hull(17, 0, 7, 4.4, 8, 1.3, -15, 1.3), GOLD, 5)


def triple(c):
    for degrees in (-38, 0, 38):
        flame(c, c.at(-9, 0, degrees).at(15.5, 0), FIRE, 3.2, 10)


def plain(c):
    c.part(c.star(12.5, 5.5), GOLD, 4, bevel=2)


ICONS = {"giant": giant, "speed": speed, "rear": aimed(180), "up": aimed(-90), "down": aimed(90),
         "breath": breath, "frost": frost, "wheel": wheel, "ward": ward, "bomb": bomb, "chill": chill,
         "swift": swift, "big": big, "deflect": deflect, "counter": counter, "shrink": shrink,
         "armour": armour,
         "arrowproof": arrowproof, "haste": haste, "healing": healing, "rapid": rapid, "power": power,
         "homing": homing, "pierce": pierce, "triple": triple, "plain": plain}


def icon(draw):
    c = Canvas(28)
    draw(c)
    return still(c.outline(INK))


def sprites():
    return {f"icon_{key}": icon(draw) for key, draw in ICONS.items()}
