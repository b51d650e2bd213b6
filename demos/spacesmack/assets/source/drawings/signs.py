"""Panels, prizes, and the pictures that hold text, which have a version for each language."""
import subprocess

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from assetkit.lettering import lettering
from assetkit.shapes import Shape
from assetkit.sheets import animation, stamp, still

from .felt import (BLUE, BRASS, CREAM, GREEN, GREY, INK, ORANGE, PINK, PLUM, RED, TEAL, WHITE, YELLOW, Felt,
                   knitting)
from .mittens import mitten

WORDS = {"logo": ("SPACE SMACK", "太空拍拍"), "go": ("GO", "开始"), "stop": ("STOP", "停"),
         "winner": ("WINNER", "冠军")}
LETTER_COLOURS = (RED, YELLOW, BLUE, GREEN, PINK, ORANGE)


def chinese_character(grid, character, size):
    """Its outline in the system's font, fattened and rounded."""
    path = subprocess.run(["fc-match", "--format=%{file}", "WenQuanYi Micro Hei"], check=True, text=True,
                          stdout=subprocess.PIPE).stdout
    ink = Image.new("L", (2 * size, 2 * size))
    ImageDraw.Draw(ink).text((size, size), character, 255, ImageFont.truetype(path, size), "mm",
                             stroke_width=1)
    soft = np.asarray(ink.filter(ImageFilter.GaussianBlur(1.6)), float) / 255
    x, y = ((value + size).clip(0, 2 * size - 1.01) for value in (grid.x, grid.y))
    column, row = x.astype(int), y.astype(int)
    cover = sum(soft[row + j, column + i] * abs(1 - i - x % 1) * abs(1 - j - y % 1) for i in (0,
                                                                                              1) for j in (0,
                                                                                                           1))
    return Shape(np.where(cover > 0.01, (0.5 - cover) * 5, 99))


def knitted_word(text):
    is_latin = text.isascii()
    widths = [{"I": 36, " ": 30}.get(letter, 76) if is_latin else 128 for letter in text]
    c = Felt(sum(widths) + 70, 170)
    centres = np.cumsum(widths) - np.array(widths) / 2 - sum(widths) / 2
    c.piece(c.rect(-sum(widths) / 2 - 24, -72, sum(widths) / 2 + 24, 72, 44), PLUM, 9, 3, 5, CREAM)
    for k, (letter, x) in enumerate(zip(text, centres)):
        if letter == " ":
            continue
        at = c.at(x, 5 if k % 2 else -5, 4 if k % 2 else -4)
        shape = lettering(at, letter, 11, 12, 21, 0) if is_latin else chinese_character(at, letter, 114)
        c.piece(shape, LETTER_COLOURS[k % len(LETTER_COLOURS)], 6 if is_latin else 3, 2.5, 4,
                texture=knitting(c, 7) * 1.04)
    return c


def panel(colour, thread):
    c = Felt(96)
    c.sew(c.piece(c.rect(-46, -46, 46, 46, 14), colour, 4, edge=2, shadow=0), thread, 7, 2, 16, 0.7)
    return c


def rosette(k):
    """Gold, silver, bronze, and one that is not yet won."""
    c = Felt(64, 72)
    colour = (YELLOW, "cfd6e6", "d58a55", "5a4a68")[k]
    c.piece(c.flanked.polygon(1, 0, 15, -4, 22, 28, 13, 24, 7, 32), (RED, BLUE, TEAL, "4a3b58")[k], edge=1.5)
    top = c.at(0, -9)
    c.piece(top.spokes(12).circle(18, 0, 6) | top.circle(0, 0, 19), colour, edge=1.5)
    c.piece(top.star(14, 7), CREAM if k < 3 else PLUM, 2, shadow=1)
    return c


def crown():
    c = Felt(96, 72)
    c.piece(c.flanked.polygon(-9, -22, 0, -22, 15, 2, 35, -16, 28, 25, -9, 25).grown(2), YELLOW, edge=2,
            thread=BRASS)
    for x, y, colour in ((-35, -18, PINK), (0, -25, TEAL), (35, -18, PINK)):
        c.piece(c.circle(x, y, 7), colour, edge=1.5)
    c.button(0, 12, 8, RED)
    return c


def wind_up_key():
    c = Felt(36)
    c.piece(c.flanked.circle(8, -5, 8).rim(5) | c.rect(-2.5, -5, 2.5, 14, 1), GREY, 2, edge=1.5, shadow=0)
    return c


def tick():
    c = Felt(44)
    c.piece(c.circle(0, 0, 18), GREEN, edge=2)
    c.flat(c.line(5, -8, 0, -2, 7, 9, -7), WHITE)
    return c


def chooser_card(found):
    card = found["room_lounge"].frames[0].crop((64, 72, 1216, 680)).resize((1280, 720))
    stamp(card, found["logo.en"].frames[0].resize((1140, 240), Image.LANCZOS), 640, 170)
    for seat, (x, mood, degrees) in enumerate(((200, "smacking", -20), (490, "dazed", -12), (800, "glad", 6),
                                               (1090, "calm", 14))):
        stamp(card, mitten(seat, mood, 3.6).image(), x, 500, degrees)
    return card.resize((320, 180), Image.LANCZOS)


def sprites(others):
    found = {f"{name}.{language}": still(knitted_word(text))
             for name, texts in WORDS.items() for language, text in zip(("en", "zh-Hans"), texts)}
    return found | {"panel": still(panel("3a2847", PINK)), "label": still(panel(WHITE, INK)),
                    "rosette": animation(rosette, 4, 0), "crown": still(crown()), "tick": still(tick()),
                    "badge": animation(lambda k: rosette(3 * k).image().resize((16, 18), Image.LANCZOS), 2,
                                       0),
                    "key": still(wind_up_key()), "window_icon": still(mitten(0, "glad", 0.7)),
                    "card": still(chooser_card(others | found))}
