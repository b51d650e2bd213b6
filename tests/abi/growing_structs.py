"""Prints a pattern for the structs in the given headers that may gain members at the end.

They are those that travel with their size: defs, rows of tables, and the outputs of _sized functions.
"""
import pathlib
import re
import sys

text = "".join(pathlib.Path(path).read_text(encoding="utf-8") for path in sys.argv[1:])
text = re.sub(r"/\*.*?\*/", "", text, flags=re.S)
names = set(re.findall(r"typedef struct (\w+) \{\s*uint32_t size;", text))
names |= set(re.findall(r"sizeof\((scrap_\w+)\)", text))
for parameters, body in re.findall(r"static inline [^(]*\(([^)]*)\) \{(.*?)\n\}", text, flags=re.S):
    for sized in re.findall(r"sizeof \*?(\w+)", body):
        names |= set(re.findall(rf"(scrap_\w+) \*?{sized}\b", parameters + body))
print(f"^({'|'.join(sorted(names))})$")
