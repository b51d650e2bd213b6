"""Gathers every drawing and writes the strips."""
from assetkit.sheets import write_sprites

from drawings import creatures, effects, hero, interface, pool, posters


def generate(assets):
    found = {}
    for subject in (creatures, effects, hero, interface, pool):
        found |= subject.sprites()
    write_sprites(assets / "sprites", found | posters.sprites(found))
