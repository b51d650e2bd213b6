"""Numerals, markers, the panel and the logo."""
import numpy as np

from assetkit.canvas import Canvas, shifted
from assetkit.lettering import lettering
from assetkit.sheets import animation, still

from .palette import BLUE, FOAM, INK, RANKS, RED, ROCK, SAND, SHELL, WATER, WOOD, YELLOW

# Rows of seven pixels, in hexadecimal, for 0 to 9.
DIGITS = ("3e 7f 63 63 63 63 63 63 7f 3e", "0c 1c 3c 3c 0c 0c 0c 0c 3f 3f", "3e 7f 63 03 0f 3e 78 60 7f 7f",
          "3e 7f 63 03 1e 1f 03 63 7f 3e", "66 66 66 66 66 7f 7f 06 06 06", "7f 7f 60 60 7e 7f 03 63 7f 3e",
          "3e 7f 60 60 7e 7f 63 63 7f 3e", "7f 7f 03 07 0e 0c 1c 18 18 18", "3e 7f 63 63 3e 7f 63 63 7f 3e",
          "3e 7f 63 63 7f 3f 03 03 7f 3e")


def digit_mask(digit):
    rows = [[int(row, 16) >> bit & 1 for bit in range(6, -1, -1)] for row in DIGITS[digit].split()]
    return np.pad(np.array(rows, bool), ((4, 4), (5, 5)))


def tag(digit, bare):
    """A rank on its float: dark while shields guard the creature, and gold once it can be grabbed."""
    c = Canvas(17, 18)
    plate = c.rect(-7.5, -8, 7.5, 8, 5)
    if bare:
        c.part(plate, YELLOW, 3.2)
        c.paint(digit_mask(digit), INK, 0)
    else:
        c.paint(plate, ROCK, 0)
        c.paint(plate.rim(1), RANKS[digit - 1] if digit else FOAM, 3)
        c.paint(digit_mask(digit), SHELL, 5)
    return c.outline(INK)


def heart(frame):
    c = Canvas(15, 14)
    g = c.flanked
    shape = g.circle(2.9, -2.2, 3.6) | c.polygon(-5.8, 0, 5.8, 0, 0, 6)
    c.part(shape, ROCK if frame else RED, 1 if frame else 2.8, bevel=3)
    if not frame:
        c.paint(c.circle(-3, -3, 1.1), SHELL, 5)
    return c.outline(INK)


def cursor():
    c = Canvas(15)
    c.paint((c.ring(4, 5.6) & (abs(c.spokes(4, 45).y) < 2.6)) | c.circle(0, 0, 0.8), SHELL, 5)
    return c.outline(INK)


def chevron():
    c = Canvas(10)
    c.paint(c.line(2, -2, -2.6, 1.6, 0, -2, 2.6), SHELL, 5)
    return c.outline(INK)


def panel():
    """Deep water in a frame of rope."""
    c = Canvas(24)
    board = c.rect(-11, -11, 11, 11, 4)
    c.paint(board, INK, 0, alpha=0.94)
    c.paint(board.rim(4), WATER, 0)
    c.paint(board.rim(2.6), WOOD, np.where((c.x + c.y) % 4 < 1, 2, np.where((c.x + c.y) % 4 < 3, 4, 5)))
    return c.outline(INK)


def logo(frame, width=330, height=64, size=1.0):
    """The water stands half way up the letters."""
    c = Canvas(width, height)
    g = c.at(0, -2, scale=size)
    g.y = g.y - 2.5 * np.sin(g.x / 30)
    word = lettering(g, "NUMBRAWLER", 4.6, 6, 8.5, 12.5)
    for drop in (4, 2):
        c.paint(shifted(word.grown(1.5).mask, 0, drop), ROCK, 1)
    c.part(word, SAND, 4.2, bevel=3)
    level = c.y - 1 - 2.2 * np.sin(c.x / 7 + frame * np.pi / 4)
    c.stain(word & (level > 0), BLUE, -0.4 - level / 14)
    c.paint(word & (abs(level) < 1), FOAM, 3)
    return c.outline(INK)


def sprites():
    return {"tag": animation(lambda d: tag(d, False), 10, 0),
            "tag_bare": animation(lambda d: tag(d, True), 10, 0), "heart": animation(heart, 2, 0),
            "cursor": still(cursor()), "chevron": still(chevron()), "panel": still(panel()),
            "logo": animation(logo, 8, 8)}
