"""A backdrop for each room of a felt space station. They fill the screen, and share its frame."""
import numpy as np

from assetkit.shapes import Grid, union
from assetkit.sheets import still

from .felt import BRASS, CREAM, GREY, INK, LINEN, MAUVE, NIGHT, ORANGE, PINK, TEAL, YELLOW, Felt, blend

LEFT, TOP, RIGHT, FLOOR = -608, -288, 608, 320
SPACE, HULL = "1b1c48", "56608a"


def wall(colour, texture=lambda c: 1.0):
    c = Felt(1280, 720)
    c.flat(c.rect(-700, -400, 700, 400), colour, light=c.fibres * texture(c))
    return c


def repeated(c, wide, high, stagger=0.0):
    return Grid((c.x + np.floor(c.y / high) * wide * stagger) % wide - wide / 2, c.y % high - high / 2)


def framed(c):
    room = c.rect(LEFT, TOP, RIGHT, FLOOR, 10)
    c.flat(c.rect(-700, -400, 700, 400) - room.grown(-8), INK, 0.5, softness=26)
    c.piece(c.rect(-700, -400, 700, 400) - room, "3b4166", 6, edge=2, shadow=0)
    c.sew(room, GREY, -9, 2, 16, 0.5)
    c.flat(Grid(abs(c.x), c.y % 152).circle(627, 92, 4) - room, YELLOW, 0.8)
    return c.image()


def scatter_stars(c, inside, opacity):
    c.flat(repeated(c.at(0, 0, 20), 173, 131, 0.37).star(7, 2.5, 4) & inside, CREAM, opacity)
    c.flat(repeated(c.at(40, 0, -33), 97, 83, 0.41).circle(0, 0, 1.8) & inside, CREAM, opacity * 0.8)


def planet(c, x, y, radius, colour, dimming, inside, has_ring=False):
    at, colour, trim = c.at(x, y, -18), blend(colour, SPACE, dimming), blend(CREAM, SPACE, dimming)
    ring = at.ellipse(0, 0, 1.8 * radius, 0.46 * radius) - at.ellipse(0, 0, 1.35 * radius, 0.27 * radius)
    ring &= inside
    if has_ring:
        c.piece(ring, trim, 3)
    bands = 1 + 0.07 * np.sign(np.sin(at.y * 9 / radius + np.sin(at.x * 3 / radius)))
    c.piece(at.circle(0, 0, radius) & inside, colour, radius / 2, thread=trim, texture=bands)
    if has_ring:
        c.piece(ring & (at.y > 0), trim, 3)


def open_space(c, window, brightness):
    c.flat(window, SPACE, light=c.fibres)
    cloud = Grid(c.x, c.y + 0.3 * c.x + 40 * np.sin(c.x / 130) + 18 * np.sin(c.x / 47))
    for half, share in ((170, 0.16), (80, 0.3)):
        colour = blend(SPACE, "8a4fb0", share * brightness)
        c.piece(cloud.rect(-900, -half, 900, half) & window, colour, shadow=1)
    scatter_stars(c, window, 0.8 * brightness)


def porthole(c, window, brightness):
    c.piece(window.grown(15), blend(GREY, NIGHT, 0.3), 7, edge=2, shadow=5)
    c.sew(window, NIGHT, -7.5, 3, 24)
    open_space(c, window, brightness)
    return window


def plating(c, wide, high, colour):
    plate = repeated(c.at(0, 16), wide, high, 0.5).rect(-wide / 2, -high / 2, wide / 2, high / 2, 14)
    plate = plate.grown(-2)
    c.piece(plate, colour, 14, shadow=0)
    c.sew(plate, LINEN, 9, opacity=0.2)


def hazard_stripe(c, top):
    band = c.piece(c.rect(-700, top, 700, top + 16), blend(YELLOW, NIGHT, 0.5), 4)
    c.flat(band & ((c.x + c.y) % 48 < 24), INK, 0.6)


def lounge():
    c = wall("322f58")
    plating(c, 256, 152, "3d3968")
    window = porthole(c, c.rect(-540, -250, 540, 190, 150), 1)
    planet(c, 350, -60, 70, ORANGE, 0.25, window, True)
    planet(c, -400, 210, 190, TEAL, 0.35, window)
    planet(c, -150, -170, 26, PINK, 0.25, window)
    hazard_stripe(c, 262)
    return framed(c)


def deck():
    c = wall("3f3c58")
    plating(c, 152, 152, "5a5675")
    porthole(c, c.circle(0, 16, 84) | c.flanked.at(0, 16).mirrored.circle(520, 220, 44), 1)
    return framed(c)


def bridge():
    c = wall("2b3a5c")
    plating(c, 256, 200, "34476e")
    c.piece(c.rect(-700, 150, 700, 400), "474063", shadow=0, texture=1 - 0.14 * (c.x % 128 < 3))
    hazard_stripe(c, 140)
    for side in (-1, 1):
        screen = c.at(side * 495, -190)
        c.piece(screen.rect(-72, -46, 72, 46, 12), blend(TEAL, INK, 0.75), edge=4)
        trace = [v for k in range(9) for v in (k * 14 - 56, 24 * np.sin(k * (1.7 + side * 0.6)))]
        c.flat(screen.line(3, *trace), TEAL)
        for k, colour in enumerate((PINK, YELLOW, TEAL, ORANGE)):
            c.piece(screen.circle(k * 34 - 51, 72, 8), blend(colour, NIGHT, 0.5), 4)
    c.erase(porthole(c, c.rect(-372, -256, 372, -32, 56), 1))
    return framed(c)


def sky():
    c = Felt(832, 224)
    everywhere = c.rect(-500, -200, 500, 200)
    open_space(c, everywhere, 0.8)
    planet(c, 240, -10, 44, ORANGE, 0.1, everywhere, True)
    return c


def streaks(count, length, opacity):
    """Stars that rush past. The picture repeats."""
    c = Felt(640, 224)
    places = np.random.RandomState(count).rand(count, 2) * (560, 208) - (280, 104)
    c.flat(union(c.line(2.4, x - length / 2, y, x + length / 2, y) for x, y in places), CREAM, opacity)
    return c


def hull():
    c = wall("3a4062")
    plating(c, 304, 152, HULL)
    for y, colour in ((-252, ORANGE), (284, TEAL)):
        c.piece(c.line(16, -700, y, 700, y), blend(colour, HULL, 0.6), 8, shadow=4)
        c.piece(repeated(c.at(0, y), 304, 2000).at(0, -1000).rect(-7, -12, 7, 12, 3), blend(BRASS, HULL, 0.5))
    return framed(c)


def outside():
    c = wall(SPACE)
    everywhere = c.rect(-700, -400, 700, 400)
    open_space(c, everywhere, 0.55)
    for radius in (150, 270):
        c.sew(c.circle(0, 16, radius), CREAM, 0, 3, 24, 0.16)
    planet(c, 60, 560, 330, MAUVE, 0.5, everywhere)
    return framed(c)


def hold():
    c = wall("33466e")
    plating(c, 152, 304, "3d5280")
    window = porthole(c, Grid((c.x + 152) % 304 - 152, c.y).circle(0, -120, 62), 0.9)
    planet(c, 320, -100, 34, PINK, 0.3, window)
    c.piece(c.rect(-700, 200, 700, 400), "3a3558", shadow=0, texture=1 - 0.15 * (c.x % 80 < 3))
    hazard_stripe(c, 190)
    return framed(c)


def sprites():
    rooms = {f"room_{draw.__name__}": still(draw()) for draw in (lounge, deck, bridge, hull, outside, hold)}
    return rooms | {"sky": still(sky()), "stars_far": still(streaks(22, 6, 0.5)),
                    "stars_near": still(streaks(9, 46, 0.8))}
