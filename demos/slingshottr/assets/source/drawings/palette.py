"""The game's colours: ramps of seven tones, cool in shadow and warm in light."""
from assetkit.canvas import ramp

INK = ramp("0a0916")
SPACE = ramp("070712 0a0b1b 0e1125 131931 1a2442 27365c 44598a")
STEEL = ramp("12142a 232a45 394566 566789 8194b0 b5c5d6 eef4f6")
HULL = ramp("1d1e38 414566 707695 a3a9bd d0d3d9 edebe4 fffdf2")
ROCK = ramp("171325 2b2337 453749 63505a 866e6c ad937f d4bd9b")
RUST = ramp("1f1222 3f1e2a 66302f 914a34 b96d3f dc9b5a f5cf8e")
RED = ramp("260e26 541430 8c1d38 c73240 f05a4f ff9478 ffd6b8")
FIRE = ramp("3f1e2a 8c1d38 d8452f f57d2c ffb53e ffe478 fffbdc")
GOLD = ramp("2e1a24 5e3527 9a5c26 d08f2a f4c040 ffe478 fffbdc")
GREEN = ramp("0d1f26 123d38 1b6647 2f9a50 63cf5c b2f27c f0ffc8")
TEAL = ramp("0b1a2e 10354d 155a73 1c8a9c 35c0c4 86ebe0 e0fff6")
BLUE = ramp("10112f 1a2158 243a8a 2f5fbf 4690e6 82c6fa d8f2ff")
VIOLET = ramp("1a0f30 331858 55248a 8238bb b45fe0 e09cf5 fce0ff")
ROSE = ramp("260e30 4c1656 80227c b83a9c e466b8 ffa0d4 ffe0f0")
SKIN = ramp("3f1e2a 753c3a a85f4c d48a68 eeab84 fbcba4 ffe8cc")
GREY = ramp("303030 585858 868686 b4b4b4 dcdcdc f4f4f4 ffffff")
