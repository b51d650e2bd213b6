"""A smooth canvas for cut felt and knitting, at 64 pixels a metre. Light comes from the upper left."""
import numpy as np
from PIL import Image

from assetkit.canvas import shifted
from assetkit.shapes import Grid

INK, NIGHT, PLUM, MAUVE = "2a1c33", "2f3059", "4b3358", "7d5a80"
CREAM, LINEN, WHITE, GREY = "fff1d6", "dcc6a3", "ffffff", "a9a3b8"
RED, BLUE, YELLOW, GREEN = "ee5a52", "4fa6e8", "f7c23f", "68c273"
PINK, TEAL, ORANGE, BRASS = "f59ab5", "3aa39c", "f58d3d", "dba546"
DARK_WOOD = "6b4230"
FIBRES = np.random.RandomState(4).randint(-1, 2, (32, 32))


def rgb(colour):
    return np.array(tuple(bytes.fromhex(colour)), float) if isinstance(colour, str) else colour


def blend(first, second, share):
    return rgb(first) * (1 - share) + rgb(second) * share


def knitting(grid, size):
    """The brightness of rows of V-shaped stitches."""
    across = abs(grid.x / size % 1 - 0.5) * 2
    along = (grid.y / size * 1.25 + across * 0.8) % 1
    return 0.8 + 0.27 * np.sqrt(abs(np.sin(np.pi * across) * np.sin(np.pi * along)))


def stitch_centres(grid, size):
    """Coordinates that are the same all over a stitch, so that a pattern follows the knitting."""
    across = abs(grid.x / size % 1 - 0.5) * 2
    return np.floor(grid.x / size).astype(int), np.floor(grid.y / size * 1.25 + across * 0.8).astype(int)


class Felt(Grid):
    """The origin is the centre. `zoom` draws the same picture larger."""

    def __init__(self, width, height=None, zoom=1):
        width, height = round(width * zoom), round((height or width) * zoom)
        super().__init__(*np.meshgrid((np.arange(width, dtype=np.float32) + 0.5 - width / 2) / zoom,
                                      (np.arange(height, dtype=np.float32) + 0.5 - height / 2) / zoom))
        self.zoom = zoom
        self.colour = np.zeros((height, width, 3), np.float32)
        self.alpha = np.zeros((height, width), np.float32)
        self.fibres = 1 + 0.018 * np.tile(FIBRES, (height // 32 + 1, width // 32 + 1))[:height, :width]

    def cover(self, shape, softness=1.0):
        return (0.5 - shape.distance * self.zoom / softness).clip(0, 1)

    def lay(self, cover, colour, light=1.0):
        where = cover > 0
        share = cover[where]
        tone = np.broadcast_to(light, cover.shape)[where]
        self.colour[where] += (rgb(colour) * tone[:, None] - self.colour[where]) * share[:, None]
        self.alpha[where] += (1 - self.alpha[where]) * share

    def flat(self, shape, colour, opacity=1.0, light=1.0, softness=1.0):
        self.lay(self.cover(shape, softness) * opacity, colour, light)
        return shape

    def roundness(self, shape, depth):
        dy, dx = np.gradient(shape.distance)
        facing = -(dx * 0.55 + dy * 0.83) / np.maximum(np.hypot(dx, dy), 1e-6)
        slope = (1 + shape.distance / depth).clip(0, 1) ** 2
        return 1 + slope * (0.2 * facing - 0.1)

    def piece(self, shape, colour, depth=5, edge=0, shadow=2, thread=None, texture=1.0):
        """A padded piece that throws a shadow, with a dark `edge` and a running stitch if asked."""
        if shadow:
            cast = self.cover(shape.grown(edge), 2 * shadow * self.zoom)
            self.lay(0.4 * shifted(cast, 0, round(shadow * self.zoom)), INK)
        if edge:
            self.flat(shape.grown(edge), blend(colour, INK, 0.78))
        self.flat(shape, colour, light=self.roundness(shape, depth) * self.fibres * texture)
        if thread is not None:
            self.sew(shape, thread)
        return shape

    def sew(self, shape, colour, inset=4.5, width=1.7, step=8, opacity=0.9):
        dy, dx = np.gradient(shape.distance)
        along = np.where(abs(dx) > abs(dy), self.y, self.x)
        dashes = (np.cos(along * 2 * np.pi / step) * 2 + 1.3).clip(0, 1)
        line = (0.5 + (width / 2 - abs(shape.distance + inset)) * self.zoom).clip(0, 1)
        self.lay(line * dashes * opacity, colour)

    def erase(self, shape):
        keep = 1 - self.cover(shape)
        self.alpha *= keep
        self.colour *= keep[..., None]

    def button(self, x, y, radius, colour, edge=0):
        at = self.at(x, y)
        self.piece(at.circle(0, 0, radius), colour, radius / 3, edge)
        self.flat(at.ring(radius * 0.62, radius * 0.74), INK, 0.25)
        self.flat(at.spokes(4, 45).circle(radius * 0.32, 0, radius * 0.12), INK, 0.75)
        self.flat(at.spokes(4, 45).line(radius * 0.09, 0, 0, radius * 0.3, 0), CREAM)

    def image(self):
        straight = self.colour / np.maximum(self.alpha, 1e-6)[..., None]
        pixels = np.dstack([straight, self.alpha * 255])
        return Image.fromarray(pixels.round().clip(0, 255).astype(np.uint8))
