"""Sprite strips, their index, and pictures composed from them."""
import collections

from PIL import Image

Sprite = collections.namedtuple("Sprite", "frames rate")


def _image(picture):
    return picture if isinstance(picture, Image.Image) else picture.image()


def still(picture):
    return Sprite([_image(picture)], 0)


def animation(draw, count, rate):
    """Calls `draw` with each frame's number. At a rate of 0 the frames are variants."""
    return Sprite([_image(draw(frame)) for frame in range(count)], rate)


def write_sprites(folder, sprites):
    """Writes NAME.png for each entry of a dictionary, and sprites.txt."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, (frames, _) in sprites.items():
        width, height = frames[0].size
        strip = Image.new("RGBA", (width * len(frames), height))
        for index, frame in enumerate(frames):
            strip.paste(frame, (index * width, 0))
        strip.save(folder / f"{name}.png", optimize=True)
    (folder / "sprites.txt").write_text(
        "".join(f"{name} {len(frames)} {rate}\n" for name, (frames, rate) in sorted(sprites.items())))


def stamp(target, picture, x, y, degrees=0):
    """Draws a picture centred on a point, turned anticlockwise."""
    picture = picture.rotate(degrees, Image.NEAREST, expand=True)
    layer = Image.new("RGBA", target.size)
    layer.paste(picture, (round(x - picture.width / 2), round(y - picture.height / 2)))
    target.alpha_composite(layer)
