"""The players' ships and the passing freighter. Grey paint marks what the game tints for each player."""
from assetkit.canvas import Canvas
from assetkit.sheets import animation, still

from .details import glass, hazard, lamp, nozzle, plating, rivets, vent
from .palette import BLUE, FIRE, GOLD, GREEN, GREY, HULL, INK, RED, RUST, STEEL, TEAL


def lander():
    c = Canvas(32)
    m = c.mirrored
    c.part(m.line(2, -3, 4, -7, 11) | m.line(2, 2, 4, 3, 10), STEEL, 4)
    nozzle(c, c, -14, 0, 6, 4)
    pods = c.part(m.rect(-11, 8, 6, 13, 2.4), GREY, 4, 2)
    c.stain(pods & (c.x < -8), STEEL, -1)
    c.stain(pods & (abs(c.x - 2) < 1), HULL, 1)
    c.part(m.line(1.8, 9, 2, 12, 3.5, 13.5, 2), GOLD, 4)
    body = c.part(c.ellipse(0.5, 0, 10.5, 7.6) | c.rect(-9, -5, 0, 5, 1), HULL, 4, 4, shadow=2)
    c.stain(body & (abs(c.x + 2.5) < 1.5), GREY)
    vent(c, c.rect(-9, -2, -4, 2))
    glass(c, c.ellipse(4.5, 0, 4.6, 4))
    return c


def barge():
    c = Canvas(48, 40)
    m = c.mirrored
    nozzle(c, m, -23, 8, 7, 4)
    c.part(c.rect(-17, -12, 15, 12, 2), STEEL, 3)
    c.part(m.rect(13, 6, 21, 9), STEEL, 3)
    bumper = c.part(c.hull(19, 14, 21, 14, 23, 10), STEEL, 4)
    hazard(c, bumper, 2)
    tanks = c.part(m.rect(-15, 10, 14, 16, 2), GREY, 4, 2.5)
    c.stain(tanks & ((c.x + 10) % 9 < 2) & (c.x > -11), STEEL, -0.5)
    engine = c.part(c.rect(-19, -8, -11, 8, 1), HULL, 3, shadow=2)
    vent(c, engine & c.rect(-18, -5, -12, 5))
    c.paint(c.rect(-9, -8, 5, 8), STEEL, 1)
    c.part(c.rect(-8, -7, -1, -1), RUST, 4)
    c.part(c.rect(0, -7, 4, 0), TEAL, 3)
    winch = c.part(c.rect(-7, 1, 3, 7), GOLD, 3.5, 3)
    c.shade(winch & (c.x % 2 < 1), -1)
    cab = c.part(c.hull(6, 8, 14, 8, 18, 4), HULL, 4, 2, shadow=2)
    c.stain(cab & (abs(c.x - 8) < 1), GREY)
    glass(c, c.hull(11, 5, 14, 5, 16, 2), bevel=2)
    return c


def lander_mark_two():
    c = Canvas(32)
    m = c.mirrored
    nozzle(c, c, -13, 0, 5, 3)
    wings = c.part(m.polygon(7, 3, -2, 11, -11, 11, -8, 3), GREY, 4)
    c.stain(wings & (c.x < -6 - (m.y - 3) / 3), STEEL)
    c.part(m.rect(-12, 10, 2, 12), HULL, 4, seam=1, shadow=0)
    c.paint(m.rect(2, 10, 4, 12), TEAL, 5)
    body = c.part(c.hull(-9, 3.5, -4, 5, 4, 4.5, 13.8, 0.8), HULL, 4.2, 3)
    c.stain(body & (c.x > 9), GREY)
    c.part(c.rect(-11, -1, -3, 1), GREY, 4, seam=1)
    glass(c, c.ellipse(3, 0, 4.8, 2.6), GOLD, 2)
    return c


def cruiser():
    c = Canvas(44, 36)
    m = c.mirrored
    nozzle(c, m, -20, 5, 6, 3)
    c.part(m.polygon(-13, 4, -16, 12, -6, 12, 4, 4), STEEL, 3)
    c.part(m.line(2, 0, 12, 9, 12), STEEL, 5)
    pods = c.part(m.polygon(-18, 10, -16, 14, 1, 14, 5, 11, 2, 9, -15, 9), GREY, 4)
    vent(c, pods & m.rect(-14, 11, -8, 13))
    body = c.part(c.hull(-16, 6, -13, 8, -3, 7, 8, 6.5, 20.5, 3, 20.5, 2) - c.rect(14, -1, 22, 1), HULL, 4, 2,
                  shadow=2)
    c.stain(body & m.line(2, 6, 5.5, 20, 2.5), GREY)
    c.shade(body & (abs(c.x + 2.5) < 0.5), -1.5)
    c.part(c.circle(-9, 0, 4.4), STEEL, 3)
    lamp(c, c.circle(-9, 0, 1.9), TEAL)
    glass(c, c.hull(0, 2, 2, 3.4, 7, 3, 11, 1), BLUE, 2)
    return c


def freighter(frame):
    c = Canvas(68, 32)
    m = c.mirrored
    nozzle(c, c, -32, 0, 7, 5)
    c.part(c.rect(-22, -3, 22, 3), STEEL, 3, 2)
    for column, pair in enumerate(((RUST, TEAL), (GOLD, RED), (BLUE, RUST))):
        for top, colours in zip((-13, 3), pair):
            left = -16 + 12 * column
            c.part(c.rect(left, top, left + 11, top + 10), colours, 3)
            c.shade(c.rect(left + 1, top + 2, left + 10, top + 8) & (c.x % 2 < 1), -1)
        c.part(c.rect(left + 4, -5, left + 7, 5), HULL, 3)
    engine = c.part(c.hull(-27, 7, -24, 11, -18, 11), HULL, 3.2, 2)
    vent(c, engine & c.rect(-25, -4, -19, 4))
    cab = c.part(c.hull(20, 9, 27, 9, 32, 4), HULL, 4, 3)
    plating(c, cab & (c.x < 24), 8, 6, 1)
    c.stain(cab & (abs(c.x - 23) < 1), FIRE, -1)
    glass(c, c.hull(26, 5, 28, 5, 30, 2), bevel=2)
    rivets(c, m.rect(-22, 7, -21, 8))
    lamp(c, c.rect(-22, -13, -20, -11), RED, frame == 0)
    lamp(c, c.rect(-22, 11, -20, 13), GREEN, frame == 1)
    return c.outline(INK)


def sprites():
    found = {"freighter": animation(freighter, 2, 2)}
    for name, draw in (("lander", lander), ("barge", barge), ("lander2", lander_mark_two),
                       ("cruiser", cruiser)):
        ship, accent = draw().outline(INK), draw()
        accent.erase(~accent.made_of(GREY))
        ship.stain(ship.made_of(GREY), FIRE, -1)
        found[f"ship_{name}"] = still(ship)
        found[f"ship_{name}_accent"] = still(accent)
    return found
