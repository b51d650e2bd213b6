"""Panoramas of the sea of cloud: once round from left to right, and from straight up to straight down."""
import numpy as np
from assetkit.canvas import ramp
from PIL import Image

WIDTH, HEIGHT = 2048, 1024
SUN_COLUMN = WIDTH // 2

# The sky from the horizon up, the clouds from shade to light, and the sun's height in degrees.
# view/weather.c lights the levels to match.
HOURS = {
    "morning": ("ffe9c9 f9dcc8 bfdde3 86c5e0 58a3d6 3f7fc4", "97a6d2 b9bfdf e6d5dd ffeedd fffcf0", 32),
    "noon": ("eaf6f0 c4ecee 8fd6ea 5cb6e3 3b93d6 2b6fc0", "8fb2d9 afcbe6 d5e6f0 f3f8f6 ffffff", 50),
    "dusk": ("ffd08a ffab7d e5818c 9d68a3 5a509a 303672", "5d5596 8a68a5 cf859f ffb08e ffdfa8", 20),
}


def blend(colours, share):
    stops = np.linspace(0, 1, len(colours))
    return np.stack([np.interp(share, stops, channel) for channel in zip(*colours)], axis=-1)


def puff(picture, x, y, width, height, colours, haze, floor=HEIGHT):
    """One billow, lit in bands from above and from the sun's side. `haze` is a colour and its share."""
    rows = np.arange(max(int(y - height), 0), min(int(y + height) + 1, floor))
    columns = np.arange(int(x - width), int(x + width) + 1)
    u, v = np.meshgrid((columns - x) / width, (rows - y) / height)
    side = np.sin((SUN_COLUMN - x) / WIDTH * 2 * np.pi)
    scallops = 0.86 + 0.14 * abs(np.sin(np.arctan2(v, u) * 4 + x))
    lit = 1.1 - np.hypot(0.5 * (u - 0.6 * side), v + 0.9) * 0.66 + 0.09 * abs(np.sin(u * 5 + x))
    colour = blend(colours, np.round(lit * 5) / 5) * (1 - haze[1]) + np.array(haze[0]) * haze[1]
    area = np.ix_(rows, columns % WIDTH)
    picture[area] = np.where((np.hypot(u, v) < scallops)[..., None], colour, picture[area])


def open_sky(sky, sun_height):
    around, up = np.meshgrid((np.arange(WIDTH) - SUN_COLUMN) / WIDTH * 2 * np.pi,
                             (0.5 - np.arange(HEIGHT) / HEIGHT) * np.pi)
    picture = blend(sky, np.round((up.clip(0) / (np.pi / 2)) ** 0.62 * 56) / 56)
    sun = np.radians(sun_height)
    apart = np.arccos((np.sin(up) * np.sin(sun) + np.cos(up) * np.cos(sun) * np.cos(around)).clip(-1, 1))
    glow = np.where(apart < 0.05, 1, np.round(0.7 * np.exp(-apart * 5) * 24) / 24)[..., None]
    return picture * (1 - glow) + np.array((255, 250, 226)) * glow


def panorama(sky, clouds, sun_height, seed):
    random = np.random.RandomState(seed)
    picture, horizon = open_sky(sky, sun_height), HEIGHT // 2
    for _ in range(22):
        x, y = random.uniform(0, WIDTH), horizon - random.uniform(50, 230)
        for k in range(7):
            puff(picture, x + random.normal(0, 30), y + k * 0.6, random.uniform(14, 36),
                 random.uniform(5, 12), clouds[2:], (sky[2], 0.3), floor=int(y) + 5)
    for bank in range(13):
        x, tall = (bank + random.rand()) * WIDTH / 13, random.uniform(30, 125)
        for share in np.linspace(1, 0, 46):
            size = random.uniform(11, 20) + 12 * (1 - share)
            puff(picture, x + random.normal(0, 9 + 46 * (1 - share)), horizon - tall * share + 12, size * 1.2,
                 size, clouds[1:], (sky[0], 0.55 - 0.4 * share))
    drop = 3.0
    while drop < 400:
        size = 5 + drop * 0.2
        stretch = 1.9 / np.cos(drop / HEIGHT * np.pi)
        for x in random.uniform(0, WIDTH, int(WIDTH / size / stretch * 1.3)):
            scale = random.uniform(0.6, 1.2)
            puff(picture, x, horizon + drop + size * random.rand(), size * scale * stretch, size * scale,
                 clouds[1:], (sky[0], 0.1 + 0.75 * np.exp(-drop / 60)))
        drop += size * 0.55
    depth = ((np.arange(HEIGHT) - horizon - 250) / 130).clip(0, 1)[:, None, None]
    picture = picture * (1 - depth) + np.array(clouds[2]) * depth
    return Image.fromarray(picture.astype(np.uint8))


def panoramas():
    return {name: panorama(ramp(sky), ramp(clouds), sun, seed)
            for seed, (name, (sky, clouds, sun)) in enumerate(HOURS.items())}
