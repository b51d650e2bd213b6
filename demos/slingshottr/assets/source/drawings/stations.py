"""The three stations, their force fields, and pegs."""
from functools import partial

import numpy as np

from assetkit import noise
from assetkit.canvas import Canvas
from assetkit.lettering import lettering
from assetkit.sheets import animation, still

from .details import cycle, glass, hazard, lamp, plating, rivets, vent, weather
from .palette import BLUE, FIRE, GOLD, GREEN, HULL, INK, RED, RUST, STEEL, TEAL, VIOLET


def station_deck(c, frame):
    """What lies between the wheel and the hub: trusses, solar wings, tanks and sorted salvage."""
    c.paint(c.circle(0, 0, 50), STEEL, 1.2)
    plating(c, c.circle(0, 0, 50), 7, 7, 3)
    quarter = c.spokes(4, 45)
    c.part(c.ring(40, 42.5), RUST, 3)
    wings = c.part(quarter.hull(27, 11, 43, 18) & (c.y < 0), HULL, 2)
    c.paint(wings.grown(-1), BLUE, np.where((quarter.x % 4 < 1) | ((quarter.y + 0.5) % 6 < 1), 1.4, 3)
            + (abs(c.x + c.y + 42) < 4) + (abs(c.x + c.y - 2) < 3))
    for x, y, colours in ((-33, 17, FIRE), (-25, 26, HULL), (-16, 34, FIRE)):
        c.part(c.circle(x, y, 5.6), colours, 3.2, 5, shadow=2)
    for x, y, colours in ((27, 11, RUST), (27, 19, TEAL), (16, 22, GOLD), (11, 30, RED), (22, 28, RUST)):
        c.part(c.rect(x, y, x + 10, y + 7), colours, 3, shadow=2)
        c.shade(c.rect(x + 1, y + 2, x + 9, y + 5) & (c.x % 2 < 1), -1)
    arm = c.spokes(4)
    c.part(arm.rect(18, -7, 52, 7), HULL, 3.2, 3, shadow=3)
    belt = arm.rect(24, -3, 50, 3)
    c.paint(belt, STEEL, 1)
    c.paint(belt & ((arm.x - abs(arm.y) + 2 * frame) % 8 < 2), TEAL, 4.4)


def station(frame):
    c = Canvas(152)
    station_deck(c, frame)
    rim = c.part(c.ring(60, 69.5), STEEL, 3, 2)
    c.shade(rim & c.spokes(48).rect(60, -0.5, 71, 0.5), -1.4)
    windows = c.spokes(48, 3.75).rect(65.4, -1.5, 67.4, 1.5)
    c.paint(windows, GOLD, np.where(noise.smooth(c, 7, 5) > 0.35, 5, 1))
    wheel = c.part(c.ring(47, 64), HULL, 3.9, 4, shadow=3)
    c.shade(wheel, -(c.x * 0.55 + c.y * 0.83) / 90)
    c.stain(c.ring(47, 50), FIRE, -1.2)
    c.shade(wheel & c.spokes(16, 11.25).rect(46, -0.6, 65, 0.6), -1.6)
    rivets(c, c.spokes(16, 11.25).mirrored.circle(60, 2.6, 0.7))
    c.part(c.spokes(16).circle(56, 0, 4.6), STEEL, 1, -1, shadow=0, seam=0.6)
    dock = c.spokes(4)
    clamps = c.part(dock.hull(63, 11, 69, 11, 72, 7), STEEL, 4, shadow=2)
    hazard(c, clamps & (dock.x > 65))
    masts = c.spokes(4, 45)
    c.part(masts.hull(63, 5, 71, 3), HULL, 3)
    lamp(c, masts.circle(71, 0, 2), RED, frame < 2)
    hub = c.part(c.spokes(8).rect(-30, -30, 25, 30), HULL, 3.8, 4, shadow=4)
    c.shade(hub & c.spokes(8, 22.5).rect(0, -0.5, 30, 0.5), -1.5)
    vent(c, c.flanked.rect(19, -4, 23, 4))
    c.part(c.ring(15, 18.4), FIRE, 3)
    dome = c.circle(0, 0, 14.5)
    c.part(dome, TEAL, 3, 13, seam=2)
    c.shade(dome & (c.spokes(6, 30).rect(7, -0.5, 15, 0.5) | c.ring(6.5, 7.5)), -1.3)
    c.paint(c.ring(9.4, 11.6) & (abs(c.angle + 2.1) < 0.36), TEAL, 6)
    radar = c.at(0, 0, 45 * frame + 20)
    c.part(radar.rect(-6, -1, 6, 1) | c.circle(0, 0, 2.4), HULL, 5, shadow=2, seam=1)
    return c.outline(INK)


def quota_light(lit):
    c = Canvas(12)
    if not lit:
        c.part(c.circle(0, 0, 3.2), RED, 1.2, 3)
        return c
    c.paint(c.circle(0, 0, 3.6), GREEN, 6.5 - c.at(-0.7, -0.7).radius * 0.6)
    c.haze((6.4 - c.radius) / 2.5, GREEN, 4, 4, 0.6)
    return c


def repair_station(frame):
    c = Canvas(88)
    c.part(c.circle(0, 0, 35), STEEL, 2)
    plating(c, c.circle(0, 0, 35), 8, 6, 2)
    hazard(c, c.part(c.ring(21, 26), STEEL, 3.4))
    rim = c.part(c.ring(32, 39.5), HULL, 3.8, 3, shadow=3)
    c.shade(rim & c.spokes(16, 11.25).rect(30, -0.5, 41, 0.5), -1.5)
    bay = c.spokes(4)
    c.part(bay.rect(29, -8, 41, 8, 2), GREEN, 3, 2, shadow=2)
    for k in range(3):
        lamp(c, bay.rect(34, -5 + 4 * k, 37, -3 + 4 * k), GREEN, k != frame)
    arm = c.spokes(4, 45)
    flex = 2 * np.sin(cycle(frame, 4))
    c.part(arm.line(3.6, 15, 0, 25, -7 + flex, 33, flex), FIRE, 3.4, shadow=3)
    c.part(arm.circle(25, -7 + flex, 2.8), STEEL, 4, 2)
    c.part(arm.at(37, flex).ring(2, 4.6) - arm.rect(37, flex - 2, 44, flex + 2), STEEL, 5)
    c.part(c.circle(0, 0, 18), HULL, 4, 5, shadow=3)
    c.part(c.circle(0, 0, 13.5), GREEN, 1, -1, shadow=0)
    cross = c.rect(-10, -3, 10, 3) | c.rect(-3, -10, 3, 10)
    c.shade(cross.grown(1.5), 1)
    c.part(cross, GREEN, (5, 4.6, 4, 4.6)[frame], seam=0, shadow=0)
    return c.outline(INK)


def merchant_station(frame):
    c = Canvas(100)
    deck = c.part(c.circle(0, 0, 44.5), GOLD, 3, 2)
    c.paint(deck.grown(-3), STEEL, 2)
    plating(c, deck.grown(-3), 7, 5, 4)
    for degrees, colours in zip(range(15, 360, 30), (RUST, TEAL, HULL, RED, BLUE, GREEN) * 2):
        stall = c.at(0, 0, degrees)
        if degrees % 90 == 45:
            c.part(stall.circle(37, 0, 4), colours, 3.4, 4, shadow=2)
        else:
            c.part(stall.rect(32, -5, 40, 5), colours, 3.4, shadow=2)
            c.shade(stall.rect(32, -0.6, 40, 0.6), -1.4)
    awning = c.part(c.circle(0, 0, 30) | c.spokes(16, 11.25).circle(28.5, 0, 5.6), GOLD, 4.8, 0, shadow=3)
    c.shade(awning, -(c.x * 0.55 + c.y * 0.83) / 24 - (c.radius > 29))
    c.stain(awning & (c.angle // (np.pi / 8) % 2 == 0), VIOLET, -1.6)
    for parity in (0, 1):
        lamp(c, c.spokes(12, 15 * parity).circle(44, 0, 1.6), GOLD, parity == frame % 2)
    c.part(c.circle(0, -14, 9), GOLD, 4, 2, shadow=2)
    c.part(c.at(0, -15).star(6, 2.7), GOLD, 5.4, 0, seam=1.2)
    sign = c.part(c.rect(-24, -8, 24, 11, 3), GOLD, 4, shadow=4)
    c.paint(sign.grown(-2), VIOLET, 0)
    word = lettering(c.at(0, 1.5), "SHOP", 1.5, 1.5, 2, 4)
    c.shade(word.grown(1), 1.4)
    c.paint(word, GOLD, 4 if frame == 3 else 5.4)
    glass(c, c.circle(0, 20, 4), VIOLET)
    return c.outline(INK)


def force_field(radius, colours, frame):
    c = Canvas(2 * radius + 4)
    depth = radius - c.radius
    wave = np.sin(6 * c.angle - cycle(frame, 6))
    c.paint(c.ring(radius - 1.4, radius), colours, 4.6 + 0.8 * wave, 0.85)
    dashes = (c.angle * 36 / (2 * np.pi) + frame / 6) % 1 < 0.45
    c.paint(c.ring(radius - 5, radius - 4) & dashes, colours, 4, 0.5)
    mesh = np.minimum.reduce([c.at(0, 0, degrees).y % 10 for degrees in (0, 60, 120)]) < 1
    shimmer = np.exp(-depth.clip(0) / 9) * (0.85 + 0.15 * wave) + mesh * (1 - depth / 26).clip(0) * 0.4
    c.haze(shimmer * (depth > 0), colours, 3, 4, 0.34, 6)
    c.paint((depth > 0) & ~c.filled, colours, 3, 0.035)
    return c


def peg(frame):
    c = Canvas(24)
    base = c.part(c.circle(0, 0, 10), STEEL, 3.6, 2)
    hazard(c, base & c.ring(6, 9))
    weather(c, base, 3, 0.1)
    c.part(c.circle(0, 0, 6), HULL, 3.6, 3, shadow=2)
    lamp(c, c.circle(0, 0, 2.6), TEAL)
    c.shade(c.circle(0, 0, 2.6), (0, -1, -2, -1)[frame])
    return c.outline(INK)


def sprites():
    return {
        "station": animation(station, 4, 4),
        "quota_light_on": still(quota_light(True)),
        "quota_light_off": still(quota_light(False)),
        "repair_station": animation(repair_station, 4, 4),
        "merchant_station": animation(merchant_station, 4, 3),
        "field_station": animation(partial(force_field, 130, TEAL), 6, 8),
        "field_repair": animation(partial(force_field, 100, GREEN), 6, 8),
        "field_merchant": animation(partial(force_field, 90, GOLD), 6, 8),
        "peg": animation(peg, 4, 4),
    }
