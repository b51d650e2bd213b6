"""Fails if a page quotes code that is not in the source that it names. Arguments: the pages.

Each C block follows a line `<!-- from PATH -->`, with PATH relative to the page. Indentation does not count.
"""
import pathlib
import re
import sys

BLOCK = re.compile(r"^(?:<!-- from (\S+) -->\n)?```c\n(.*?)^```$", re.M | re.S)


def unindented(code):
    return "".join(f"\n{line.strip()}" for line in code.splitlines()) + "\n"


def problems(page):
    text = page.read_text(encoding="utf-8")
    blocks = list(BLOCK.finditer(text))
    if not blocks:
        yield f"{page}: it has no C block."
    for block in blocks:
        name, code = block.groups()
        line = text.count("\n", 0, block.start()) + 1
        if not name:
            yield f"{page}:{line}: the block does not name its source."
        elif not (page.parent / name).is_file():
            yield f"{page}:{line}: there is no file {name}."
        elif unindented(code) not in unindented((page.parent / name).read_text(encoding="utf-8")):
            yield f"{page}:{line}: the block is not in {name}."


if __name__ == "__main__":
    sys.exit("\n".join(found for page in sys.argv[1:] for found in problems(pathlib.Path(page))) or None)
