"""Colour ramps, darkest first. The pool is cool and quiet, so that all that lives in it stands out."""
from assetkit.canvas import ramp

INK = ramp("14122b")
WATER = ramp("0f3f57 124f66 166274 1b7580 24898a 359c92 52af9a 7ac2a3 a8d4ac")
FOAM = ramp("5fb8c0 8fd8d8 c4f2ea ffffff")
ROCK = ramp("1c1d36 2c2c4a 403d5e 575172 726887 93859e b8a8b6")
WEED = ramp("12403c 1b5e42 2f8044 58a348 92c653")
WOOD = ramp("3a2226 5c3630 85523a ad774a d3a464 efd090")
SHELL = ramp("5d4a68 8d7488 bba3a8 e2cfc4 f8eedc ffffff")
RED = ramp("54162e 8c1e34 c83238 f05a40 ff8f5e ffc690")
ORANGE = ramp("66281e a2481c dc7420 fba22c ffcc58 fff0a0")
YELLOW = ramp("6e4418 b07a16 e6b41e ffdc3c fff28a ffffd8")
BRONZE = ramp("2e2020 52361f 7c5626 a67c34 cca650 ecd484")
SAND = ramp("5c4a3c 8a7050 b89c6a dcc48c f2e2b0 fff8dc")
LIME = ramp("16402c 1f7030 3ca832 7cd63c bcf05c f0ffa8")
BLUE = ramp("1a1e5c 233a9c 2c62d4 4492f4 7cc4ff c8ecff")
SLATE = ramp("2a3050 47547a 6e82a4 9cb2ca cadae6 f6fbff")
PINK = ramp("58184c 942468 d03c84 f868a0 ff9ec0 ffd8e4")
VIOLET = ramp("2c1856 4c2488 7638bc a05ae4 c88cf8 ecc8ff")

# One for each rank, from 1.
RANKS = (RED, YELLOW, BRONZE, SAND, LIME, BLUE, SLATE, PINK, ORANGE)
