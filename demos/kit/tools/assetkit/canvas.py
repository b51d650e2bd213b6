"""A pixel-art canvas. A pixel is a colour ramp and a tone on it, so shading never leaves the palette.

Light comes from the upper left.
"""
import numpy as np
from PIL import Image

from .shapes import Grid, Shape

LIGHT_X, LIGHT_Y = -0.55, -0.83
BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16 - 0.5


def ramp(colours):
    """Parses hexadecimal colours, darkest first."""
    return tuple(tuple(bytes.fromhex(colour)) for colour in colours.split())


def shifted(mask, dx, dy):
    margin = max(abs(dx), abs(dy))
    height, width = mask.shape
    return np.pad(mask, margin)[margin - dy:margin - dy + height, margin - dx:margin - dx + width]


def border(mask):
    """The pixels that touch a mask from outside."""
    return (shifted(mask, 1, 0) | shifted(mask, -1, 0) | shifted(mask, 0, 1) | shifted(mask, 0, -1)) & ~mask


def slope_light(height):
    """How much each pixel of a height field faces the light, in -1..1."""
    dy, dx = np.gradient(height)
    return -(dx * LIGHT_X + dy * LIGHT_Y) / np.sqrt(1 + dx * dx + dy * dy)


class Canvas(Grid):
    """The origin is the centre of the picture."""

    def __init__(self, width, height=None):
        height = height or width
        super().__init__(*np.meshgrid(np.arange(width) + 0.5 - width / 2,
                                      np.arange(height) + 0.5 - height / 2))
        self.ramps = []
        self.material = np.full((height, width), -1)
        self.tone = np.zeros((height, width))
        self.alpha = np.zeros((height, width))
        self.grain = np.zeros((height, width))
        self.dither = np.tile(BAYER, (height // 4 + 1, width // 4 + 1))[:height, :width]

    @property
    def filled(self):
        return self.alpha > 0

    def made_of(self, colours):
        return self.material == self.ramps.index(colours)

    def paint(self, shape, colours, tone, alpha=1.0, grain=0.3):
        """Fills a shape. `tone` and `alpha` may be arrays; `grain` is how widely tones are dithered."""
        if colours not in self.ramps:
            self.ramps.append(colours)
        mask = Shape.of(shape).mask
        for layer, value in ((self.material, self.ramps.index(colours)), (self.tone, tone),
                             (self.alpha, alpha), (self.grain, grain)):
            np.copyto(layer, value, where=mask)

    def shade(self, shape, change):
        self.tone += Shape.of(shape).mask * change

    def stain(self, shape, colours, change=0):
        """Recolours what is there and keeps its shading."""
        self.paint(Shape.of(shape).mask & self.filled, colours, self.tone + change, self.alpha, self.grain)

    def erase(self, shape):
        self.alpha[Shape.of(shape).mask] = 0

    def part(self, shape, colours, tone=3, bevel=1, shadow=1, seam=1.5):
        """Adds a lit solid, rounded over `bevel` pixels, with a dark seam and a shadow on what is below."""
        mask = shape.mask
        edge = border(mask)
        self.shade(edge, -seam)
        self.shade(shifted(mask, (shadow + 1) // 2, shadow) & ~mask & ~(edge & (seam > 0)), -1)
        dy, dx = np.gradient(shape.distance)
        facing = (dx * LIGHT_X + dy * LIGHT_Y) / np.maximum(np.hypot(dx, dy), 1e-6)
        if bevel <= 1:
            light = (mask & border(~mask)) * np.round(1.2 * facing) * bevel
        else:
            tilt = (1 + (shape.distance + 0.3) / bevel).clip(0, 1)
            light = 2.3 * facing * tilt - 1.1 * np.where(facing > 0, tilt ** 4, tilt ** 3 * 0.3)
        self.paint(mask, colours, tone + light)
        return shape

    def haze(self, density, colours, low, high, opacity=1.0, steps=5):
        """Paints light or gas over empty pixels: tone and stepped alpha both follow `density` in 0..1."""
        density = density.clip(0, 1)
        alpha = np.round(density * steps + self.dither * 0.9) / steps * opacity
        self.paint((alpha > 0) & ~self.filled, colours, low + (high - low) * density, alpha, grain=0.9)

    def outline(self, colours, tone=0):
        self.paint(border(self.filled), colours, tone)
        return self

    def image(self):
        pixels = np.zeros(self.tone.shape + (4,), np.uint8)
        tones = np.floor(self.tone + 0.5 + self.dither * self.grain).astype(int)
        for index, colours in enumerate(self.ramps):
            mask = (self.material == index) & self.filled
            pixels[mask, :3] = np.array(colours)[tones[mask].clip(0, len(colours) - 1)]
        pixels[..., 3] = np.round(self.alpha.clip(0, 1) * 255)
        return Image.fromarray(pixels)
