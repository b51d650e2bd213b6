"""A backdrop for each room. They fill the screen, and share the beams round the field of play."""
import numpy as np

from assetkit.shapes import Grid
from assetkit.sheets import still

from .felt import (BRASS, CREAM, DARK_WOOD, INK, LINEN, MAUVE, NIGHT, ORANGE, PINK, PLUM, TEAL, WOOD, YELLOW,
                   Felt, blend, knitting, stitch_centres, wood_grain)

LEFT, TOP, RIGHT, FLOOR = -608, -288, 608, 320


def wall(colour, texture=lambda c: 1.0):
    c = Felt(1280, 720)
    c.flat(c.rect(-700, -400, 700, 400), colour, light=c.fibres * texture(c))
    return c


def repeated(c, wide, high, stagger=0.0):
    return Grid((c.x + np.floor(c.y / high) * wide * stagger) % wide - wide / 2, c.y % high - high / 2)


def framed(c):
    room = c.rect(LEFT, TOP, RIGHT, FLOOR, 10)
    c.flat(c.rect(-700, -400, 700, 400) - room.grown(-8), INK, 0.5, softness=26)
    beams = c.rect(-700, -400, 700, 400) - room
    is_post = (abs(c.x) > RIGHT) & (c.y > TOP) & (c.y < FLOOR)
    c.piece(beams, DARK_WOOD, 6, edge=2, shadow=0,
            texture=np.where(is_post, wood_grain(c.y, c.x), wood_grain(c.x, c.y)))
    c.flat(c.flanked.circle(624, TOP + 22, 4) | c.flanked.circle(624, FLOOR - 22, 4), BRASS, 0.7)
    return c.image()


def bunting(c, y, sag, dimming):
    c.flat(c.line(2.5, *[v for x in range(-640, 641, 80) for v in (x, y + sag * (1 - (x / 640) ** 2))]),
           blend(LINEN, NIGHT, dimming))
    for k, colour in enumerate((PINK, TEAL, YELLOW, ORANGE)):
        cell = (c.x + 640 - k * 80) % 320 - 40
        flag = Grid(cell, c.y - y - sag * (1 - (c.x / 640) ** 2)).polygon(-27, 0, 27, 0, 0, 52)
        c.piece(flag, blend(colour, NIGHT, dimming), thread=blend(CREAM, NIGHT, dimming))


def night_window(c, x, y, radius):
    at = c.at(x, y)
    c.piece(at.circle(0, 0, radius + 16), blend(WOOD, NIGHT, 0.4), 8, shadow=5)
    sky = c.piece(at.circle(0, 0, radius), "27407e", 3, shadow=0)
    c.flat(repeated(at.at(0, 0, 20), 58, 47, 0.4).star(5, 2, 4) & sky, CREAM, 0.75)
    c.piece(at.circle(-radius * 0.36, -radius * 0.36, radius * 0.3), "f3e3ae", thread=BRASS)
    c.piece((at.ellipse(-50, radius, radius, radius / 2.2) | at.ellipse(80, radius, radius,
                                                                        radius / 3)) & sky,
            "8a9bd0", thread=CREAM)
    c.piece((at.rect(-5, -radius, 5, radius) | at.rect(-radius, -5, radius, 5)), blend(WOOD, NIGHT, 0.4), 3)


def clutter(c):
    for left, top, right, colour in ((-590, 190, -400, TEAL), (-560, 105, -440, PINK),
                                     (420, 170, 590, ORANGE),
                                     (330, 240, 440, MAUVE)):
        bottom = 192 if top < 150 else 330
        c.piece(c.rect(left, top, right, bottom, 8), blend(colour, NIGHT, 0.72),
                thread=blend(LINEN, NIGHT, 0.7))
        c.piece(c.rect(left - 6, top - 4, right + 6, top + 22, 6), blend(colour, NIGHT, 0.64))


def attic():
    c = wall("43386a", lambda c: 1 + 0.05 * (c.x // 64 % 2))
    c.flat(repeated(c, 128, 96, 0.5).spokes(4).ellipse(7, 0, 6, 3), MAUVE, 0.4)
    c.flat(c.polygon(-110, -60, 110, -60, 330, 330, -130, 330), "9db4ff", 0.1, softness=40)
    night_window(c, 0, -70, 120)
    clutter(c)
    c.piece(c.flanked.line(46, 330, -330, 680, 20), blend(DARK_WOOD, NIGHT, 0.45), 8, shadow=6)
    bunting(c, -285, 50, 0.35)
    return framed(c)


def quilt():
    c = wall("5d5670")
    squares = repeated(c.at(0, 16), 152, 152)
    c.piece(squares.rect(-75, -75, 75, 75, 8), "716a86", 22, shadow=0,
            texture=1 + 0.05 * ((c.x // 152 + (c.y - 16) // 152) % 2))
    c.sew(squares.rect(-75, -75, 75, 75, 8), LINEN, 9, opacity=0.3)
    c.flat(squares.star(38, 17, 8), CREAM, 0.07)
    return framed(c)


def cab():
    c = wall("27584f", lambda c: 1 - 0.16 * (c.x % 64 < 3))
    c.piece(c.rect(-700, 150, 700, 400), "6a2f3c", shadow=0, texture=1 - 0.14 * (c.x % 128 < 3))
    c.piece(c.rect(-700, 142, 700, 156), blend(BRASS, INK, 0.3), 5)
    c.flat(repeated(c, 64, 800).circle(0, -228, 3.5), blend(BRASS, INK, 0.4))
    c.piece(c.flanked.line(18, 560, -300, 560, -215, 535, -190, 440, -190), blend(ORANGE, INK, 0.45), 8,
            shadow=5)
    window = c.rect(-372, -256, 372, -32, 56)
    c.piece(window.grown(15), blend(BRASS, INK, 0.12), 7, edge=2, shadow=5)
    c.sew(window, DARK_WOOD, -7.5, 3, 24)
    c.erase(window)
    return framed(c)


def sky():
    c = Felt(832, 224)
    c.flat(c.rect(-500, -200, 500, 200), "27407e", light=c.fibres * (1 + np.round(c.y / 45) * 0.1))
    c.flat(repeated(c.at(0, 0, 17), 91, 53, 0.4).star(5, 2, 4), CREAM, 0.75)
    c.piece(c.circle(230, -52, 32), "f3e3ae", thread=BRASS)
    return c


def hills(colour, height, waves, has_trees):
    c = Felt(640, 160)
    turn = c.x * 2 * np.pi / 640
    ground = Grid(c.x, c.y - height - 16 * np.sin(turn * waves) - 9 * np.sin(turn * (waves + 1) + 1))
    if has_trees:
        trees = Grid(c.x % 160 - 80, ground.y)
        c.piece(trees.polygon(0, -62, 22, -8, -22, -8) | trees.rect(-3, -10, 3, 8), "2c6a62", thread=CREAM)
    c.piece(ground.rect(-900, 0, 900, 400), colour, thread=CREAM)
    return c


def blanket():
    c = wall("66515f", lambda c: knitting(c, 16))
    column, row = stitch_centres(c, 16)
    zigzag = (row % 20 == abs(column % 8 - 4) + 1) | (row % 20 == 19) | (row % 20 == 7)
    flake = abs(column % 10 - 5) + abs(row % 20 - 13)
    c.lay(zigzag * 1.0, "8a6a66", knitting(c, 16))
    c.lay(((flake == 3) | (flake == 0)) * 1.0, "85717c", knitting(c, 16))
    return framed(c)


def sewing_table():
    c = wall("2b6268")
    for step, width, opacity in ((32, 1, 0.08), (128, 2, 0.16)):
        lines = repeated(c.at(0, 16), step, step)
        c.flat(lines.rect(-step, -width / 2, step, width / 2) | lines.rect(-width / 2, -step, width / 2,
                                                                           step),
               CREAM, opacity)
    for radius in (150, 270):
        c.sew(c.circle(0, 16, radius), CREAM, 0, 3, 24, 0.22)
    for y, degrees in ((-262, -2), (296, 1.5)):
        tape = c.at(0, y, degrees)
        band = c.piece(tape.rect(-330, -15, 330, 15, 3), blend(YELLOW, "2b6268", 0.55))
        c.flat(band & (tape.x % 16 < 2) & (tape.y < np.where(tape.x % 80 < 2, 6, -4)), INK, 0.5)
    return framed(c)


def nursery():
    c = wall("3f5687", lambda c: 1 + 0.045 * (c.x // 32 % 2))
    clouds = repeated(c.at(0, -30), 320, 170, 0.5)
    puffs = clouds.line(38, -44, 10, 44, 10) | clouds.circle(-12, -10, 28) | clouds.circle(22, -4, 22)
    c.piece(puffs & (c.y < 140), "566fa3", shadow=2, thread="7f95c4")
    c.piece(c.rect(-700, 200, 700, 400), PLUM, shadow=0, texture=1 - 0.15 * (c.x % 80 < 3))
    c.piece(c.rect(-700, 192, 700, 206), MAUVE, 5)
    return framed(c)


def sprites():
    return {"room_attic": still(attic()), "room_quilt": still(quilt()), "room_cab": still(cab()),
            "room_blanket": still(blanket()), "room_table": still(sewing_table()),
            "room_nursery": still(nursery()), "sky": still(sky()),
            "hills_far": still(hills("5f72b4", -5, 2, False)),
            "hills_near": still(hills("9aa9d9", 42, 1, True))}
