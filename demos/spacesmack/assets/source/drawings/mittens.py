"""The four mittens. Each has a pattern as well as a colour. They are left hands, with the thumb at +x."""
import numpy as np

from assetkit.sheets import animation

from .felt import BLUE, CREAM, GREEN, INK, PINK, RED, WHITE, YELLOW, Felt, blend, knitting, stitch_centres

COLOURS = (RED, BLUE, YELLOW, GREEN)
MOODS = ("calm", "blinking", "holding", "smacking", "dazed", "glad", "sad")
STITCH = 5.2


def pattern(seat, column, row):
    return (row % 4 == abs(column % 4 - 2) + 1, row % 2 == 0, (row % 2 == 0) & ((column + row // 2) % 2 == 0),
            (column // 2 + row // 2) % 2 == 0)[seat]


def eyes(c, face, mood):
    both = face.flanked
    if mood == "blinking":
        c.flat(both.line(2.4, 4, 0, 8, 2, 12, 0), INK)
    elif mood == "glad":
        c.flat(both.line(2.6, 4, 2, 8, -3, 12, 2), INK)
    else:
        c.piece(both.circle(8, 0, 6.5), WHITE, 2, edge=1, shadow=1)
        if mood == "dazed":
            c.flat(both.at(8, 0).spokes(4, 45).line(1.8, 0, 0, 4, 0), INK)
        else:
            c.flat(face.at(1.2, 1.5 if mood == "sad" else 0.3).flanked.circle(8, 0, 3.5), INK)
            c.flat(face.at(0.2, -1).flanked.circle(8, 0, 1.2), WHITE)
    if mood in ("smacking", "holding"):
        c.flat(both.line(2.8, 3, -5 if mood == "smacking" else -7, 14, -9), INK)
    elif mood == "sad":
        c.flat(both.line(2.4, 4, -10, 14, -6), INK)


def mouth(c, face, mood):
    if mood in ("glad", "smacking"):
        c.flat(face.circle(0, 8, 6) & (face.y > 8), INK)
        c.flat(face.ellipse(0, 12, 3, 1.6), PINK)
    elif mood == "dazed":
        c.flat(face.line(1.8, -6, 12, -3, 10, 0, 12, 3, 10, 6, 12), INK)
    else:
        bend = {"sad": -2, "holding": 0}.get(mood, 2.2)
        c.flat(face.flanked.line(2, 0, 10.5 + bend / 2, 2.5, 10.5 + bend / 4, 5, 10.5 - bend / 2), INK)


def mitten(seat, mood, zoom=1):
    c = Felt(92, 92, zoom)
    colour, top = COLOURS[seat], {"holding": -27, "smacking": -36}.get(mood, -33)
    thumb = {"holding": (25, -6), "smacking": (33, 0), "glad": (31, -7), "sad": (29, 11)}.get(mood, (30, -2))
    body = c.rect(-24, top, 22, 28, 22) | c.line(17, 12, 12, *thumb)
    c.piece(body, colour, 11, edge=2, shadow=3, texture=knitting(c, STITCH))
    band = pattern(seat, *stitch_centres(c, STITCH)) & ((c.y < top + 12) | (c.y > 14)) & (c.x < 21)
    c.flat(body & band, CREAM, 0.85, c.roundness(body, 11) * knitting(c, STITCH))
    c.flat(c.line(1.6, 21, -4, 19, 6), blend(colour, INK, 0.6))
    c.piece(c.rect(-20, 24, 18, 38, 5), blend(colour, CREAM, 0.7), 4, edge=2, shadow=0,
            texture=0.92 + 0.1 * np.sin(c.x * 1.2))
    face = c.at(-1, -8 if mood != "holding" else -5)
    c.flat(face.ellipse(0, 5, 15, 10), colour, 0.7, softness=8 * zoom)
    eyes(c, face, mood)
    mouth(c, face, mood)
    return c


def sprites():
    found = {}
    for seat in range(len(COLOURS)):
        for name, zoom in (("mitten", 1), ("portrait", 2), ("token", 0.5)):
            found[f"{name}_{seat}"] = animation(lambda k: mitten(seat, MOODS[k], zoom), len(MOODS), 0)
    return found
