"""The command line of a game's generate.py."""
import argparse
import importlib


def run(description, assets, parts):
    """Calls generate(assets) in the module of each part that the user names, or in all of them."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    chosen = parser.parse_args().parts or parts
    for part in chosen:
        if part not in parts:
            parser.error(f"'{part}' is not one of {', '.join(parts)}")
    for part in chosen:
        importlib.import_module(part).generate(assets)
