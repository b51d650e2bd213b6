#!/usr/bin/env python3
"""Every sentence in Space Smack's sources has a row in its string table, or a reason here to have none."""
import csv
import fnmatch
import pathlib
import re
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[3]
SOURCES = ["demos/kit/**/*.c", "demos/spacesmack/view/*.c", "libscrapcore/adapters/files/disk.c",
           "libscrapcore/adapters/files/ini_read.c", "libscrapcore/adapters/files/settings.c",
           "libscrapcore/adapters/files/text.c", "libscrapcore/adapters/files/values.c",
           "libscrapcore/net/input_log.c"]

# The command line's help and errors, the pixel font's art, and parts of the kit that this game does not use.
FILES_LEFT_OUT = ["demos/kit/options.c", "demos/kit/draw/glyphs.c", "demos/kit/gl/*",
                  "demos/kit/screens/ending.c"]

WITH_NO_ROW = {
    "said before the string table is read": [
        "Usage: *", "Play in an OpenXR headset", "?Esc or Start pauses*", "scrapcore-% *", "*. See --help.",
        "Space Smack: a party*", "cannot find the assets*"],
    "drawn when no font can write Chinese": ["Font missing"],
    "for other games": [
        "cannot get an OpenGL*", "Your name", "What the others see*", "Play begins now*", "How to play"],
    "for a programmer who writes input logs": [
        "*_* must *", "seats must *", "setup must *", "game, scene and release must *",
        "inputs must *",
        "the log is finished*", "the input log could not be written.", "tick % differs from the log."],
    "no text": ["WenQuanYi*", "kit *", "abcdefghijklmnopqrstuvwxyz*"],
    "part of a longer row": [
        "it must be ", "the file cannot be read", "not saved, and what was saved before is unchanged",
        "Cannot use %", "Lets in only other windows on this machine, at "],
}

TOKEN = re.compile(r"""/\*.*?\*/|//[^\n]*|'(?:\\.|[^'])+'|\w+_REQUIRE\((?:"(?:\\.|[^"\\])*"|[^";])*;"""
                   r"""|((?:"(?:\\.|[^"\\])*"(?:\s|PRI\w+)*)+)""", re.DOTALL)
CONVERSION = re.compile(r"%[-+.*\d]*(?:ll|l|z)?[a-z]")


def sentences_in(source):
    """Literals of two words or more, with % for each value, except in checks of a programmer's arguments."""
    for literal in filter(None, TOKEN.findall(source)):
        pieces = re.findall(r'"((?:\\.|[^"\\])*)"|PRI(\w)', literal)
        text = "".join(inside or conversion for inside, conversion in pieces)
        text = shape_of(CONVERSION.sub("%", text.replace('\\"', '"').replace("\\n", "\n")))
        if re.search(r"[A-Za-z]{2}\W* \W*[A-Za-z]{2}", text):
            yield text


def shape_of(key):
    return re.sub(r"\{\w+\}", "%", key)


def translated_shapes():
    with open(ROOT / "demos/spacesmack/assets/strings.csv", encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    return {shape_of(row["key"]) for row in rows if re.search("[一-龥←-↓]", row["zh-Hans"])}


def is_covered(text, shapes):
    names_controls = all("control." + name in shapes or len(name) <= 2 for name in text.split(", "))
    is_excused = any(fnmatch.fnmatchcase(text, form) for forms in WITH_NO_ROW.values() for form in forms)
    return text in shapes or text + "." in shapes or names_controls or is_excused


def left_behind(source, shapes):
    return [text for text in sentences_in(source) if not is_covered(text, shapes)]


class Sentences(unittest.TestCase):
    def test_none_is_left_behind(self):
        shapes = translated_shapes()
        left_out = {path for pattern in FILES_LEFT_OUT for path in ROOT.glob(pattern)}
        for pattern in SOURCES:
            paths = set(ROOT.glob(pattern)) - left_out
            self.assertTrue(paths, pattern)
            for path in sorted(paths):
                with self.subTest(str(path.relative_to(ROOT))):
                    self.assertEqual(left_behind(path.read_text(encoding="utf-8"), shapes), [])

    def test_a_new_one_would_be_found(self):
        source = '''kit_warn("the cat ate %" PRIu64 " of "
                             "the \\"%s\\"", n, name); /* "Not this one" */
                    kit_warn("the screenshot is %s", file);'''
        self.assertEqual(left_behind(source, translated_shapes()), ['the cat ate % of the "%"'])


if __name__ == "__main__":
    unittest.main()
