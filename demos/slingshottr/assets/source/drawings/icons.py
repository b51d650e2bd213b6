"""Upgrade icons, rank badges and the medal."""
from assetkit.canvas import Canvas
from assetkit.sheets import animation, still

from .details import lamp
from .palette import BLUE, FIRE, GOLD, GREEN, HULL, INK, RED, RUST, STEEL, TEAL, VIOLET


def heart_shape(grid):
    return grid.flanked.circle(2.4, -1.8, 2.7) | grid.polygon(-4.8, -0.4, 4.8, -0.4, 0, 5)


def booster(c):
    slant = c.at(0, 0, -45)
    jet = slant.hull(-13, 0, -5, 4.4, -1, 3)
    c.paint(jet, FIRE, 2.8 - jet.distance * 1.2)
    c.part(slant.hull(-2, 5, 3, 3), STEEL, 4, 2)
    body = c.part(slant.rect(2, -4, 11, 4, 2.5), HULL, 4.4, 3)
    c.stain(body & (abs(slant.x - 6) < 1.2), RED, -1)


def armour(c):
    shield = c.part(c.at(0, 0, 90).hull(-10, 0, -7, 8.4, 2, 8, 7, 4.4, 10, 0), STEEL, 5)
    c.paint(shield.grown(-2), BLUE, 4 - (c.x > 0))
    c.part(c.flanked.line(2.4, 0, -1.5, 4, 1.5), HULL, 5, seam=0)


def grapple(c):
    slant = c.at(0, 0, -45)
    c.paint(slant.line(2, -12, 0, -3, 0), RUST, 4.4 + (slant.x % 3 < 1.4) * 1.4)
    flukes = slant.mirrored.line(2.2, 9, 0, 7.6, 4.4, 4.4, 7, 0.6, 7)
    c.part(flukes | slant.hull(0, 1.3, 9, 1.6, 12, 0), STEEL, 5)
    c.part(slant.circle(-1.4, 0, 2.8), GOLD, 4, 2)


def luck(c):
    c.part(c.line(1.6, 0, 0, 5, 9), GREEN, 3)
    for degrees in (45, 135, 225, 315):
        c.part(heart_shape(c.at(0, -1, degrees).at(0, -5.2, scale=0.92)), GREEN, 4, seam=1, shadow=0)


def second_wind(c):
    wings = c.part(c.flanked.polygon(3, -2, 11, -8, 10.6, -1, 8.6, 3, 3, 5), HULL, 5)
    c.shade(wings & ((c.y + abs(c.x) * 0.6) % 3 < 1), -1.4)
    c.part(heart_shape(c.at(0, 2.4, scale=1.25)), RED, 3.8, 3)
    c.paint(c.ellipse(0, -7.5, 4.4, 2).rim(1), GOLD, 5)


def drone(c):
    slant = c.at(-1, 0)
    c.part(slant.rect(0, -1, 11, 1) | slant.rect(8, -2, 11, 2), STEEL, 5)
    c.part(slant.mirrored.polygon(2, 2, 0, 9, -8, 9, -4, 2), TEAL, 4)
    c.part(slant.circle(0, 0, 5.2), HULL, 4.4, 3)
    lamp(c, slant.circle(0, 0, 2.2), TEAL)


def pitstop(c):
    slant = c.at(0, 0, -45)
    spanner = slant.line(3.6, -9.5, 0, 3, 0) | slant.circle(5.6, 0, 5.2)
    c.part(spanner - slant.rect(5, -1.9, 13, 1.9), STEEL, 5)
    c.stain(slant.x < -3, RED, -1.2)
    c.part(c.rect(2, 5, 10, 7) | c.rect(5, 2, 7, 10), GREEN, 5, 0)


def magnet(c):
    slant = c.at(-1, 1, -45)
    shoe = c.part(slant.ring(3.4, 8.4) & (slant.x < 0) | slant.mirrored.rect(-1, 3.4, 7, 8.4), RED, 3.6)
    c.stain(shoe & (slant.x > 3.4), HULL, 1.4)
    c.paint(c.line(1.1, 4, -4, 7, -5, 6, -7, 9, -9), GOLD, 5)


def rockets(c):
    for x, y in ((-3.5, -3), (3.5, 3.5)):
        slant = c.at(x, y, -45)
        c.paint(slant.hull(-9.4, 0, -5, 1.8), FIRE, 5)
        c.part(slant.hull(-5.4, 4, -1, 1.6), RED, 3.6)
        body = c.part(slant.hull(-4, 2, 4, 2.2, 8.6, 0), HULL, 5, seam=0)
        c.stain(body & (slant.x > 3.4), RED, -1)


def icon(draw, colours):
    """Draws on a tile whose colour groups the upgrade: flight, survival, salvage or weapon."""
    c = Canvas(24)
    draw(c)
    c.outline(INK)
    tile, empty = c.rect(-12, -12, 12, 12, 3), ~c.filled
    c.paint(tile & empty, colours, 1.3 - c.y / 16, grain=0.8)
    c.paint(tile.rim() & (empty | c.made_of(INK)), colours, 3 - (c.x + c.y > 0))
    return c


def rank_badge(rank):
    c = Canvas(24)
    metal, field = ((RUST, STEEL), (HULL, BLUE), (GOLD, RED), (GOLD, VIOLET))[rank // 2]
    if rank >= 5:
        wings = c.part(c.flanked.polygon(5, -5, 11, -9, 11, 0, 6, 7), metal, 4)
        c.shade(wings & ((c.y + abs(c.x)) % 3 < 1), -1.4)
    shield = c.part(c.at(0, 0, 90).hull(-10, 5, -8, 8, 5, 8, 11, 0), metal, 4.2)
    c.paint(shield.grown(-1.6), field, 1.8 - c.y / 12)
    if rank < 4:
        for stripe in range(rank + 1):
            y = 3.6 * (stripe - rank / 2) // 1 + 1
            c.paint(c.flanked.polygon(0, y, 5, y - 3, 5, y - 1, 0, y + 2), metal, 5)
    elif rank < 7:
        c.part(c.at(0, -2 * (rank > 4)).star(6, 2.7), metal, 5)
        c.paint(c.flanked.polygon(0, 6, 5, 3, 5, 5, 0, 8) & (rank > 4), metal, 5)
    else:
        c.part(c.flanked.polygon(-1, 4, -1, -7, 0, -7, 2.6, -1, 6, -5, 5, 4), metal, 5)
        c.paint(c.rect(-1, 0, 1, 2), TEAL, 4)
    return c.outline(INK)


def medal():
    c = Canvas(24)
    ribbon = c.part(c.flanked.polygon(2, -11, 8, -11, 3, 0, -3, 0), RED, 3.4)
    c.stain(ribbon & (abs(abs(c.x) + c.y * 0.45) < 0.9), HULL, 2)
    c.part(c.circle(0, 4, 7), GOLD, 4, 2)
    c.shade(c.circle(0, 4, 5), -1.2)
    c.paint(c.at(0, 4.3).star(5, 2.2), GOLD, 5.4)
    return c.outline(INK)


def sprites():
    tiles = ((booster, BLUE), (armour, TEAL), (grapple, VIOLET), (luck, TEAL), (second_wind, TEAL),
             (drone, RUST), (pitstop, BLUE), (magnet, VIOLET), (rockets, RUST))
    found = {f"icon_{draw.__name__}": still(icon(draw, colours)) for draw, colours in tiles}
    return found | {"rank_badge": animation(rank_badge, 8, 0), "medal": still(medal())}
