"""Makes Hellrot's pictures, sounds and music, or only the parts named."""
import argparse
import importlib
import pathlib
import sys

ASSETS = pathlib.Path(__file__).resolve().parents[1]
PARTS = ("sprites", "sounds", "music")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parts = parser.parse_args().parts or PARTS
    for part in parts:
        if part not in PARTS:
            parser.error(f"'{part}' is not one of {', '.join(PARTS)}")
    sys.path.append(str(ASSETS.parents[1] / "kit" / "tools"))
    for part in parts:
        importlib.import_module(part).generate(ASSETS)


if __name__ == "__main__":
    main()
