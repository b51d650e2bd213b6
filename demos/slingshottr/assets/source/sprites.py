"""Gathers every drawing and writes the strips."""
from assetkit.sheets import write_sprites

from drawings import (backdrop, clara, effects, enemies, events, icons, interface, posters, rocks, scrap,
                      ships, stations, wrecks)


def generate(assets):
    found = {}
    for subject in (backdrop, clara, effects, enemies, events, icons, interface, rocks, scrap, ships,
                    stations, wrecks):
        found |= subject.sprites()
    write_sprites(assets / "sprites", found | posters.sprites(found))
