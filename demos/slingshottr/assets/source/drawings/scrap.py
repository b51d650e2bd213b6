"""Salvage."""
import numpy as np

from assetkit.canvas import Canvas
from assetkit.sheets import animation, still

from .details import cycle, glass, hazard, lamp, rivets, vent, weather
from .palette import BLUE, FIRE, GOLD, GREEN, HULL, INK, RED, ROCK, RUST, STEEL, TEAL, VIOLET


def crate(c):
    c.paint(c.rect(-8, -8, 8, 8), RUST, 3 - (c.y % 3 < 1))
    c.part(c.line(3, -6, 6, 6, -6), RUST, 4.4, seam=1)
    c.part(c.rect(-8, -8, 8, 8).rim(2), RUST, 4.6, seam=1)
    c.part(c.mirrored.flanked.rect(5, 5, 8, 8), STEEL, 4, seam=0.6)


def barrel(c):
    drum = c.part(c.rect(-9, -6, 9, 6), RED, 3, 0)
    c.shade(drum, np.interp(c.y, (-6, -3.5, 0, 6), (0, 1.8, 0, -1.6)))
    c.stain(c.rect(-3, -6, 3, 6), HULL, 1)
    c.paint(c.hull(-2, 0, 0, 2.6, 2, 0), RED, 2)
    weather(c, drum & (abs(c.x) > 3), 4, 0.25, 4)
    c.part(c.flanked.rect(8, -7, 9, 7) | c.flanked.rect(4, -7, 5, 7), STEEL, 4 - c.y / 5, 0, seam=0.6)


def girder(c):
    beam = c.polygon(-15, -5, 13, -5, 15, -2, 12, 0, 15, 2, 13, 5, -13, 5, -15, 1, -13, -2)
    c.paint(beam, FIRE, 2)
    c.part(beam & c.mirrored.rect(-16, 3, 16, 5), FIRE, 3.4, seam=1)
    weather(c, beam, 2, 0.45, 5)
    for x in (-8, 0, 8):
        c.erase(c.circle(x, 0, 2.2))


def gear(c):
    wheel = c.part((c.circle(0, 0, 8) | c.spokes(8).hull(6, 2.4, 10.8, 1.5)), STEEL, 4)
    c.shade(c.ring(3, 6.3), -1.2 + (c.x + c.y) / 12)
    weather(c, wheel, 7, 0.3, 5)
    c.part(c.circle(0, 0, 3.6), GOLD, 3.5)
    c.erase(c.circle(0, 0, 1.8))


def solar_cells(c, shape):
    c.part(shape, HULL, 3)
    gleam = (abs((c.x + c.y) % 22 - 15) < 2.5) * 1.2
    c.paint(shape.grown(-1), BLUE, np.where((c.x % 4 < 1) | (c.y % 4 < 1), 1, 3) + gleam)


def solar_panel(c):
    solar_cells(c, c.rect(-13, -8, 14, 8) - c.polygon(6, 9, 9, 4, 12, 4, 15, 0, 15, 9))
    c.part(c.rect(-13, -1, 8, 1), HULL, 4, seam=0.6)
    c.part(c.rect(-15, -3, -11, 3), GOLD, 4)


def fuel_tank(c):
    c.part(c.rect(8, -2, 13, 2), GOLD, 4)
    c.part(c.rect(12, -4, 14, 4), RED, 4)
    tank = c.part(c.rect(-13, -7, 10, 7, 6), HULL, 3.8, 6)
    c.stain(tank & (abs(c.x + 1.5) < 4.5), FIRE, -1)
    c.stain(tank & (abs(abs(c.x + 1.5) - 6) < 1), STEEL, -0.7)
    c.part(c.circle(-1.5, 0, 2.6), HULL, 6, 0)
    c.paint(c.line(1, -1.5, 0.5, 0, -1), RED, 2)


def dish(c):
    bowl = c.part(c.circle(0, 0, 11) - c.polygon(6, 5, 13, 4, 7, 13), HULL, 4.5)
    c.shade(bowl & c.circle(0, 0, 9.4), (c.x * 0.55 + c.y * 0.83) / 5 - 1)
    c.shade(c.ring(5.4, 6.4), -0.8)
    c.part(c.spokes(3, -90).line(1.4, 0, 0, 9.5, 0), STEEL, 2, 0, shadow=2, seam=0)
    c.part(c.circle(0, 0, 2.8), RED, 4, 2)


def engine(c):
    bell = c.part(c.hull(-13, 8, -8, 7, -4, 5, -1, 2.5), STEEL, 3.6, 5)
    c.shade(bell & (c.x % 3 < 1), -0.8)
    c.stain(bell & (c.x < -10), RUST)
    block = c.part(c.rect(-1, -5, 13, 5, 2), HULL, 3.4, 4)
    c.stain(block & (c.x > 9), RED, -0.5)
    vent(c, c.rect(2, -2, 8, 2))
    c.part(c.mirrored.line(2, -3, 4, 0, 7, 7, 7, 8, 5), GOLD, 3.6)


def cryopod(c):
    pod = c.part(c.rect(-14, -7, 14, 7, 5), HULL, 4, 3)
    c.stain(pod & (abs(c.x + 9) < 1), BLUE)
    glass(c, c.rect(-5, -4, 11, 4, 3.5))
    c.paint(c.circle(7, 0, 2) | c.hull(-3, 1, 3, 2.4, 4, 2), TEAL, 1)
    lamp(c, c.rect(-13, -1, -11, 1), GREEN)


def safe(c):
    c.part(c.rect(-9, -9, 9, 9, 1.5), TEAL, 2.2)
    door = c.part(c.rect(-7, -7, 7, 7), TEAL, 2.8)
    c.stain(door.grown(-1).rim(), GOLD)
    c.part(c.mirrored.rect(-9, 2, -6, 5), HULL, 3.6)
    c.part(c.circle(0, 0, 3.4), HULL, 4, 2)
    c.paint(c.line(1, 0, 0, 2, -2), RED, 3)


def satellite(c):
    c.part(c.rect(-8, -1, 8, 1), STEEL, 4)
    solar_cells(c, c.flanked.rect(6, -5, 15, 5))
    c.part(c.line(1, 0.5, -5, 2.5, -9.5), HULL, 4, 0)
    foil = c.part(c.rect(-4, -6, 4, 6, 1), GOLD, 3.6, 2)
    c.shade(foil & ((c.x * 2 + c.y) % 5 < 1), 1)
    glass(c, c.circle(0, 1, 2.4), RED, 2)


def gold(c):
    c.part(c.rect(-11, -8, 11, 8), ROCK, 3)
    for top in (-7, -2, 3):
        bars = c.part(c.flanked.rect(0.6, top, 10, top + 4), GOLD, 4)
        c.shade(bars & (abs((c.x + c.y) % 11 - 4) < 1), 1.6)
    c.part(c.rect(-1, -8, 1, 8), STEEL, 3, seam=0)
    rivets(c, c.rect(-1, -1, 1, 1))


def reactor(c, pulse):
    c.part(c.circle(0, 0, 10.5), STEEL, 3.2, 3)
    lamp(c, c.ring(6.6, 7.8), BLUE)
    coils = c.part(c.spokes(6, 30).rect(5, -2, 12, 2), RUST, 4.2)
    c.shade(coils & (c.radius % 2 < 1), -1)
    c.paint(c.circle(0, 0, 4.6), BLUE, 7 + pulse - c.radius * 0.8)
    return BLUE


def rad_crate(c, pulse):
    box = c.part(c.rect(-10, -10, 10, 10, 1), STEEL, 3.4)
    hazard(c, box & (abs(c.y) > 8), 2)
    c.shade(c.circle(0, 0, 8), -2)
    c.paint(c.circle(0, 0, 7), GREEN, 5.2 + pulse * 0.6 - c.radius / 9)
    c.paint(c.ring(2.3, 6.2) & (abs(c.spokes(3, 90).angle) < 0.55) | c.circle(0, 0, 1.2), GREEN, 0)
    return GREEN


def relic(c, pulse):
    c.part(c.spokes(3, -90).hull(3, 5, 8, 3.4, 12, 0.5), GOLD, 3.6)
    halo = c.part(c.ring(6, 9.4), GOLD, 3.6, 1.7)
    c.shade(halo & c.spokes(12).rect(7, -0.5, 8.6, 0.5), -2)
    gem = c.part(c.spokes(6).rect(-9, -9, 5.2, 9), VIOLET, 3.8 + pulse * 0.5, 0)
    c.shade(gem, np.where(c.radius < 2.8, 1.2, -np.round(np.sin(c.angle + 0.6) * 1.4)))
    return VIOLET


def iridium_bolt(c, pulse):
    shank = c.part(c.hull(-6, 4, 11, 4, 13, 2), TEAL, 4.6, 4)
    c.shade(shank & (c.x > -2) & ((c.x + c.y / 4) % 3 < 1), -2)
    c.erase((abs(c.y) > 3) & (c.x > -2) & (c.x % 3 < 1))
    head = c.part(c.rect(-13, -7, -6, 7, 1.5), TEAL, 5 - np.round(c.y / 6))
    c.shade(head & (abs(abs(c.y) - 2.5) < 0.5), -1)
    sheen = c.x + c.y * 0.6 - 9 * pulse
    c.stain(abs(sheen - 3) < 2, VIOLET, 0.4)
    c.stain(abs(sheen) < 1.5, HULL, 2)
    return TEAL


def plain(draw):
    c = Canvas(32)
    draw(c)
    return still(c.outline(INK))


def glowing(draw, count):
    """`draw` takes a pulse in -1..1 and gives the colour of the halo."""
    def frame(index):
        c = Canvas(32)
        pulse = np.sin(cycle(index, count))
        colours = draw(c, pulse)
        c.outline(INK)
        c.haze((16 - c.radius) / (6 - pulse), colours, 3.6, 4.4, 0.4)
        return c
    return animation(frame, count, 6)


def sprites():
    found = {f"scrap_{draw.__name__}": plain(draw)
             for draw in (crate, barrel, girder, gear, solar_panel, fuel_tank, dish, engine, cryopod, safe,
                          satellite, gold)}
    for draw, count in ((reactor, 4), (rad_crate, 4), (relic, 4), (iridium_bolt, 6)):
        found[f"scrap_{draw.__name__}"] = glowing(draw, count)
    return found
