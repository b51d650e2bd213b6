"""The ghost ship, the quasar, meteors and whales."""
import numpy as np

from assetkit import noise
from assetkit.canvas import Canvas
from assetkit.shapes import Grid
from assetkit.sheets import animation

from .details import cycle
from .palette import BLUE, FIRE, GOLD, GREEN, HULL, INK, RED, TEAL, VIOLET


def ghost_sail(c, x, span, wave, seed):
    flutter = c.at(x + np.sin(c.y / 5 + wave + seed), 0)
    cloth = flutter.ellipse(0, 0, 16, span) - flutter.ellipse(-8, 0, 12, span * 1.15) - (flutter.x < 0)
    holes = noise.smooth(Grid(flutter.x * 0.5, c.y), 2.6, seed) > 0.74
    c.part(cloth - holes, TEAL, 4.8, 2, shadow=3)
    c.shade((cloth - holes) & (c.y % 7 < 1), -1)
    c.part(c.rect(x - 1, -span - 1, x + 1, span + 1) | c.circle(x, 0, 2.6), TEAL, 4)
    return c.mirrored.circle(x, span + 2, 1.8)


def ghost_ship(frame):
    c = Canvas(136, 80)
    m, wave = c.mirrored, cycle(frame, 6)
    for x in range(-30, 25, 11):
        c.part(m.rect(x, 15, x + 3, 23), TEAL, 3)
    hull = c.part(c.hull(-54, 12, -40, 17, -12, 20, 16, 19, 36, 13, 50, 3), TEAL, 3.4, 2)
    c.paint(hull.grown(-3), TEAL, 1.8 - (c.y % 4 < 1))
    rot = hull.grown(-4) & (noise.fractal(c, 11, 5, 2) > 0.6)
    c.paint(rot, GREEN, np.where(c.x % 5 < 2, 0, 4 + np.sin(wave) * 0.7))
    c.part(c.hull(-55, 11, -41, 14), TEAL, 3, shadow=3)
    c.paint(c.rect(-52, -9, -49, 9) & (c.y % 5 < 3), GREEN, 5)
    lanterns = m.circle(-55, 14, 2.2)
    for seed, (x, span) in enumerate(((20, 24), (-8, 32), (-34, 26))):
        c.paint(m.line(0.9, x, span, x + 26, 14 - seed), TEAL, 3)
        lanterns |= ghost_sail(c, x, span, wave, seed)
    skull = c.part(c.circle(48, 0, 7.4) | c.rect(50, -4, 60, 4, 1), HULL, 4.4, 3)
    c.stain(skull, TEAL, 0.8)
    c.paint(m.circle(50, 3.2, 2.4) | c.rect(54, -1, 55, 1) | c.rect(57, -3, 60, 3) & (c.y % 2 < 1), TEAL, 0)
    c.paint(m.circle(50.5, 3.2, 1) | lanterns, GREEN, 5.6 + np.sin(wave) * 0.6)
    c.outline(TEAL, 1)
    c.alpha *= 0.88
    wisps = 1 + 0.35 * np.sin(c.x / 5 + wave + 3 * np.sin(c.y / 4))
    c.haze((1 - np.hypot(c.x / 68, c.y / 40)) * 2.6 * wisps, TEAL, 3, 4.6, 0.36)
    return c


def quasar_beam(frame):
    c = Canvas(64, 96)
    flow = Grid(c.x - frame * 64 / 6, c.y)
    streaks = noise.fractal(Grid(flow.x, c.y * 9), 32, 1, 2, tile=64)
    ripple = 1.5 * np.sin(flow.x * np.pi / 16 + np.sign(c.y))
    heat = 1 - (abs(c.y) + ripple) / 41 + (streaks - 0.5) * 0.4 * (abs(c.y) < 36)
    c.paint(heat > 0, VIOLET, 3.4 + heat * 5, 0.9, grain=0.7)
    c.paint(heat + c.dither * 0.08 > 0.42, BLUE, 3.6 + heat * 3.4, grain=0.7)
    c.paint(heat + c.dither * 0.08 > 0.74, HULL, 6)
    for side in (-1, 1):
        c.paint(abs(c.y - side * 31 * np.sin(flow.x * np.pi / 32)) < 1.4, HULL, 6)
    c.haze((48 - abs(c.y)) / 9, VIOLET, 2, 4, 0.6)
    return c


def quasar_warning(frame):
    c = Canvas(48)
    sign = c.part(c.polygon(0, -18, 20, 17, -20, 17).grown(3), RED if frame else GOLD, 4, 2)
    c.paint(sign.grown(-3), RED, 0)
    c.paint(sign.grown(-4.6), RED if frame else GOLD, 4.2 - c.y / 24)
    burst = c.at(0, 6, 35)
    c.paint(burst.ellipse(0, 0, 9, 3.8).rim(1.4) | burst.circle(0, 0, 3) | burst.ellipse(0, 0, 1.6, 12) & (
        sign.grown(-4)), RED, 6 if frame else 0)
    return c.outline(INK)


def meteor(frame):
    c = Canvas(64, 16)
    along = ((25 - c.x) / 57).clip(0, 1)
    flicker = noise.smooth(Grid(c.x / 5 + frame * 3, c.y), 1.5, 2) - 0.5
    heat = (1 - np.hypot(c.y, (c.x - 25).clip(0)) / (6.5 - 5 * along)) * (1 - along) ** 0.6
    c.haze(heat * (2 + 2.2 * flicker), FIRE, 1.5, 5.6)
    c.part(c.circle(25, 0, 3), FIRE, 5.6, 2, shadow=0, seam=0)
    return c


def whale(frame):
    c = Canvas(128, 64)
    wave = cycle(frame, 8)
    swim = Grid(c.x, c.y - 8 * ((35 - c.x).clip(0) / 95) ** 2 * np.sin(wave + c.x / 32))
    flap = 9 * np.sin(wave + 1)
    c.part(swim.at(26, 12, 112 - flap).ellipse(7, 0, 10, 3), BLUE, 1.6)
    c.part(swim.polygon(-22, -6, -22, -15, -16, -14, -6, -11), BLUE, 3)
    c.part(swim.hull(-56, 0, -60, 6, -63, 13, -55, 11, -48, 5, -42, 2), BLUE, 3.2, 2)
    stations = (-50, -36, -20, 0, 20, 38, 50, 57, 61)
    back = np.interp(c.x, stations, (-2, -4, -9, -14, -16.5, -15, -11, -6, 1))
    belly = np.interp(c.x, stations, (2, 4, 9, 15, 18, 17, 13, 8, 1))
    height = (swim.y - back) / (belly - back + 1e-6)
    body = (height > 0) & (height < 1) & (c.x > -50) & (c.x < 61)
    c.paint(body, BLUE, np.interp(height, (0, 0.12, 0.3, 0.7, 1), (4.6, 3.4, 2.7, 2, 1)), grain=0.6)
    jaw = np.interp(c.x, (-25, 5, 30, 36, 46, 61), (1, 0.72, 0.62, 0.66, 0.56, 0.5))
    throat = body & (height > jaw)
    c.paint(throat, TEAL, 5.6 - 5 * (height - 0.6) - ((height * 11) % 1 < 0.33) * 1.2)
    c.paint(body & (c.x > 33) & (abs(height - jaw) * (belly - back) < 0.6), BLUE, 0)
    constellation = (-24, -2, -13, -6, -4, -2, 6, -9, 15, -5, 25, -10)
    c.shade(swim.line(1, *constellation), 1)
    for index, (x, y) in enumerate(zip(constellation[::2], constellation[1::2])):
        c.paint(swim.circle(x, y, 1.3), TEAL, 5.4 + np.sin(wave + index))
    c.shade(body & ~throat & (noise.speckle(c, 1) < 0.03) & (c.x > 10), 1.5)
    c.part(swim.at(20, 8, 138 + flap).ellipse(11, 0, 14, 4), BLUE, 3.2, 3, shadow=2)
    c.paint(swim.circle(35, -1, 2.2), BLUE, 0)
    c.paint(swim.rect(34, -2, 35, -1), HULL, 6)
    return c.outline(BLUE)


def sprites():
    return {
        "ghost_ship": animation(ghost_ship, 6, 6),
        "quasar_beam": animation(quasar_beam, 6, 20),
        "quasar_warning": animation(quasar_warning, 2, 4),
        "meteor": animation(meteor, 4, 14),
        "whale": animation(whale, 8, 5),
    }
