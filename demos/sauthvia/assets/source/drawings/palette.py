"""The game's colours: a storybook's, with plum shadows and cream lights. Ramps run from dark to light."""
from assetkit.canvas import ramp

INK = ramp("1e1024")
SCALE = ramp("35102c 64152f 9a1f31 cf3631 f0623a ff9a56 ffd49a")
FIRE = ramp("5a1630 a8242c e24e26 fb8a26 ffc03c ffe880 fffde6")
GOLD = ramp("3c2026 6e3f27 a86a28 dc9c32 f8cc52 ffe99a fffbe0")
ICE = ramp("1c1e4a 26397e 2f62b4 3f96da 74ccf0 b8f0fa f4ffff")
PLUM = ramp("22123a 3c1c60 5e2a8c 8840b4 b468d6 dc9eee fbdcff")
ROSE = ramp("3a1238 701a58 ac2676 e0428e fa78ae ffb2cc ffe8ee")
LEAF = ramp("10262e 16443a 1f6a3e 38943e 6cc044 b0e45c ecfca0")
WOOD = ramp("26141e 46242a 6c3c30 965c3a be844c dcb070 f4dca0")
STONE = ramp("241e38 3c3652 5a546e 7e7688 a69ca4 cec2ba f2e8d6")
STEEL = ramp("1c1c36 323658 525c80 7c8aa8 aab8cc d8e2ea ffffff")
SKIN = ramp("46242a 7e4238 b0664a dc9068 f4b68a ffd8b0 fff2dc")
PAPER = ramp("5a3830 8c6444 b89464 dcc08c f0dcac faeec8 fffae4")
WHITE = ramp("404040 707070 9c9c9c c0c0c0 dedede f2f2f2 ffffff")

# The land pales with distance, so that what flies stands out.
CLOUD = ramp("a8b6dc bcc8e6 d2d8ee e8e8f4 fcf8f8")
PEAK = ramp("7488bc 8094c4 90a4ce a2b4d6 b8c6e0 d0daec f0f0f6")
HILL = ramp("4c7498 54829e 5e92a2 6ea4a6 84b6aa a0c8b2 c4dcc0")
WOODS = ramp("244458 2a5460 316666 3c7a6a 4e906e 68a672 8cbc7c")
SOIL = ramp("22182a 34222e 4a3034 62423a 7e5a44")
