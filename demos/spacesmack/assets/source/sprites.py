"""Gathers every drawing and writes the strips."""
from PIL import Image

from assetkit.sheets import write_sprites

from drawings import fixtures, mittens, rooms, signs, things


def use_palette(path):
    """Makes a backdrop several times smaller. Its fibres hide the steps between colours."""
    picture = Image.open(path)
    small = picture.convert("RGB").quantize(255, Image.MEDIANCUT, dither=Image.NONE)
    small.paste(255, mask=picture.getchannel("A").point(lambda alpha: 255 * (alpha < 128)))
    small.save(path, optimize=True, transparency=255)


def generate(assets):
    found = fixtures.sprites() | mittens.sprites() | rooms.sprites() | things.sprites()
    write_sprites(assets / "sprites", found | signs.sprites(found))
    for path in (assets / "sprites").glob("room_*.png"):
        use_palette(path)
