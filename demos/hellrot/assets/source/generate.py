"""Makes Hellrot's pictures, sounds and music, or only the parts named."""
import importlib
import pathlib
import sys

ASSETS = pathlib.Path(__file__).resolve().parents[1]

if __name__ == "__main__":
    sys.path.append(str(ASSETS.parents[1] / "kit" / "tools"))
    importlib.import_module("assetkit.program").run(__doc__, ASSETS, ("sprites", "sounds", "music"))
