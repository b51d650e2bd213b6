"""Colour ramps, darkest first: limewash, verdigris, saffron and storm indigo."""
from assetkit.canvas import ramp

INK = ramp("141a33")
GREY = ramp("8c8c94 ababb0 c8c8ca dedede efefef ffffff")
LIME = ramp("9a8f8a b9aea2 d5cab8 e8dfcb f4eddb fffaec")
STONE = ramp("655f6b 847c80 a19790 b7ac9e cbc1af e0d8c4")
BRICK = ramp("5e3640 87463f a95a45 c4744f da9362 e9b583")
VERDIGRIS = ramp("17454f 1f6668 2d8a7e 48ab92 76c9a8 b0e6c6")
WOOD = ramp("3a2a2e 5a3c33 7d563c a0744a bf9660 dab97f")
SAFFRON = ramp("8f4a1e c06e1f e6962a f7b93c ffd766 fff0ad")
BRASS = ramp("553a24 866028 b78c35 dcb64d f5dc7c fff8cd")
IRON = ramp("171b2b 262d42 3a455c 55647a 7b8da0 b1c0c9")
INDIGO = ramp("191640 2a2670 3f3ea3 5b62cf 8a97ec cbd6ff")
LEAF = ramp("1b3b38 275440 3c7445 5f964a 8fb856 c8d877")
CORAL = ramp("6b1f3a a52f45 dc4a4a f57a5f ffb08a ffe3c9")
