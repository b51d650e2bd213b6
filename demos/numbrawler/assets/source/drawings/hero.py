"""Pem, an octopus in a sou'wester. She faces the player, but points along +x when she jets."""
import numpy as np

from assetkit.canvas import Canvas
from assetkit.sheets import animation, still

from .palette import INK, PINK, SHELL, VIOLET, YELLOW


def arms(c, g, turn, sweep, spread):
    for k in (0, 5, 1, 4, 2, 3):
        side, wave = (k - 2.5) / 2.5, np.sin(turn + k * 1.9)
        tip = (side * 11.5 * spread - sweep + wave, 10.5 - 4.5 * side * side + 1.3 * np.cos(turn + k * 1.9))
        knee = (side * 7 * spread - sweep / 2, 8.5 - side * side)
        c.part(g.line(3.6, side * 3.5, 3, *knee) | g.line(2.4, *knee, *tip), VIOLET, 3, seam=1.2)
        c.paint(g.circle(*tip, 1.1), PINK, 4)


def hat(c, g):
    c.part(g.ellipse(0, -2, 5.5, 4.6) & (g.y < 0), YELLOW, 3.2, bevel=3)
    c.part(g.ellipse(-0.8, 0, 9.5, 2.1), YELLOW, 3)


def face(c, g, mood):
    for x in (-2.5, 4.5):
        if mood == "out":
            c.paint(g.line(1.1, x - 1.5, -2, x + 1.5, 1) | g.line(1.1, x - 1.5, 1, x + 1.5, -2), INK, 0)
        elif mood == "shut":
            c.paint(g.line(1.2, x - 2, -0.5, x + 2, -0.5), INK, 0)
        else:
            c.paint(g.ellipse(x, -0.5, 2.6, 3), SHELL, 5)
            c.paint(g.rect(x - 0.5, -2, x + 1.5, 1), INK, 0)
    if mood == "puffed":
        c.part(g.circle(2, 4, 2.6), PINK, 3)
        c.paint(g.circle(2, 4, 1.1), INK, 0)
    else:
        c.paint(g.rect(0, 3, 2, 4), VIOLET, 0)


def standing(turn, mood="calm", sweep=0, spread=1.0, size=34, scale=1):
    c = Canvas(size)
    g = c.at(0, 0, scale=scale)
    arms(c, g, turn, sweep, spread)
    head = g.at(sweep / 3, np.round(0.8 * np.sin(turn)) - 1)
    c.part(head.ellipse(0, -2, 8, 8), VIOLET, 3.4, bevel=4)
    face(c, head, mood)
    hat(c, head.at(-0.5, -7.5, -25 if mood == "out" else -8))
    return c.outline(INK)


def jetting(frame):
    c = Canvas(40, 28)
    for k in range(5):
        y = (k - 2) * 2.2
        wave = 1.4 * np.sin(frame * np.pi / 2 + k * 2)
        c.part(c.line(2.8, 0, y, -8, y * 1.3 + wave, -16, y * 0.8 - wave), VIOLET, 3)
    c.part(c.ellipse(4, 0, 9, 6.5), VIOLET, 3.4, bevel=4)
    c.paint(c.mirrored.circle(2, 3, 2.2), SHELL, 5)
    c.paint(c.mirrored.rect(2, 2, 4, 4), INK, 0)
    hat(c, c.at(10, 0, 90))
    return c.outline(INK)


def arm():
    c = Canvas(6, 6)
    c.paint(c.rect(-9, -3, 9, 3), INK, 0)
    c.paint(c.rect(-9, -2, 9, 2), VIOLET, 3.2 - c.y * 0.6)
    c.paint(c.rect(-1, 0, 2, 2), PINK, 5)
    return c


def sprites():
    return {
        "hero_idle": animation(lambda f: standing(f * np.pi / 4, "shut" if f == 15 else "calm"), 16, 8),
        "hero_run": animation(lambda f: standing(f * np.pi / 3, sweep=3), 6, 14),
        "hero_shoot": animation(lambda f: standing(f * np.pi / 2, "puffed", spread=1.1), 4, 14),
        "hero_hurt": animation(lambda f: standing(f * np.pi, "shut", spread=1.2), 2, 14),
        "hero_dead": animation(lambda f: standing(f * np.pi / 2, "out", spread=1.2), 4, 3),
        "hero_fly": animation(jetting, 4, 20),
        "rope": still(arm()),
    }
