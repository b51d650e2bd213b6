"""Shapes as signed distances over a grid of pixel centres, with x right, y down and angles clockwise."""
import numpy as np


class Shape:
    """Combine with | (union), & (intersection) and - (difference). A boolean array also serves as a shape."""

    def __init__(self, distance):
        self.distance = distance

    @staticmethod
    def of(other):
        return other if isinstance(other, Shape) else Shape(np.where(other, -99.0, 99.0))

    @property
    def mask(self):
        return self.distance < 0

    def __or__(self, other):
        return Shape(np.minimum(self.distance, Shape.of(other).distance))

    def __and__(self, other):
        return Shape(np.maximum(self.distance, Shape.of(other).distance))

    def __sub__(self, other):
        return Shape(np.maximum(self.distance, -Shape.of(other).distance))

    def grown(self, pixels):
        return Shape(self.distance - pixels)

    def rim(self, width=1):
        return self - self.grown(-width)


def union(shapes):
    return Shape(np.minimum.reduce([shape.distance for shape in shapes]))


def pairs(coordinates):
    return list(zip(coordinates[::2], coordinates[1::2]))


class Grid:
    """Makes shapes in one coordinate system, and derives moved, turned and repeated systems from it."""

    def __init__(self, x, y):
        self.x, self.y = x, y

    @property
    def radius(self):
        return np.hypot(self.x, self.y)

    @property
    def angle(self):
        return np.arctan2(self.y, self.x)

    @property
    def mirrored(self):
        """What is drawn below the x axis appears above it too."""
        return Grid(self.x, abs(self.y))

    @property
    def flanked(self):
        """What is drawn right of the y axis appears left of it too."""
        return Grid(abs(self.x), self.y)

    def at(self, x, y, degrees=0, scale=1):
        cos, sin = np.cos(np.radians(degrees)) / scale, np.sin(np.radians(degrees)) / scale
        return Grid((self.x - x) * cos + (self.y - y) * sin, (self.y - y) * cos - (self.x - x) * sin)

    def spokes(self, count, degrees=0):
        """What is drawn along +x appears `count` times round the origin."""
        step = 2 * np.pi / count
        angle = (self.angle - np.radians(degrees) + step / 2) % step - step / 2
        return Grid(self.radius * np.cos(angle), self.radius * np.sin(angle))

    def circle(self, x, y, radius):
        return Shape(np.hypot(self.x - x, self.y - y) - radius)

    def ring(self, inner, outer):
        return Shape(abs(self.radius - (inner + outer) / 2) - (outer - inner) / 2)

    def ellipse(self, x, y, half_width, half_height):
        reach = np.hypot((self.x - x) / half_width, (self.y - y) / half_height)
        return Shape((reach - 1) * min(half_width, half_height))

    def rect(self, left, top, right, bottom, corner=0):
        dx = abs(self.x - (left + right) / 2) - (right - left) / 2 + corner
        dy = abs(self.y - (top + bottom) / 2) - (bottom - top) / 2 + corner
        return Shape(np.hypot(dx.clip(0), dy.clip(0)) + np.maximum(dx, dy).clip(None, 0) - corner)

    def line(self, width, *coordinates):
        points = pairs(coordinates)
        distances = []
        for (ax, ay), (bx, by) in zip(points, points[1:]):
            x, y, dx, dy = self.x - ax, self.y - ay, bx - ax, by - ay
            along = ((x * dx + y * dy) / max(dx * dx + dy * dy, 1e-9)).clip(0, 1)
            distances.append(np.hypot(x - along * dx, y - along * dy))
        return Shape(np.minimum.reduce(distances) - width / 2)

    def polygon(self, *coordinates):
        points = pairs(coordinates)
        inside = np.zeros(self.x.shape, bool)
        for (ax, ay), (bx, by) in zip(points, points[1:] + points[:1]):
            if ay != by:
                crossing = ax + (self.y - ay) * (bx - ax) / (by - ay)
                inside ^= ((ay > self.y) != (by > self.y)) & (self.x < crossing)
        edge = self.line(0, *coordinates, *points[0]).distance
        return Shape(np.where(inside, -edge - 1e-6, edge))

    def hull(self, *coordinates):
        """A polygon from the lower half of an outline that is symmetric about the x axis."""
        upper = [value for x, y in reversed(pairs(coordinates)) for value in (x, -y)]
        return self.polygon(*coordinates, *upper)

    def star(self, outer, inner, points=5):
        return self.polygon(*[
            (inner if k % 2 else outer) * turn(np.pi * (k / points - 0.5))
            for k in range(2 * points) for turn in (np.cos, np.sin)])
