"""Gathers every drawing and writes the strips."""
from assetkit.sheets import write_sprites

from drawings import drakes, effects, folk, icons, interface, land, posters


def generate(assets):
    found = {}
    for subject in (drakes, effects, folk, icons, interface, land):
        found |= subject.sprites()
    write_sprites(assets / "sprites", found | posters.sprites(found))
