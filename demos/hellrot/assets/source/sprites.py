"""Gathers every picture and writes the strips."""
from assetkit.sheets import Sprite, still, write_sprites

import interface
import skies
import surfaces


def generate(assets):
    panoramas = skies.panoramas()
    found = {f"sky_{hour}": still(picture) for hour, picture in panoramas.items()}
    found["textures"] = Sprite(surfaces.pictures(), 0)
    write_sprites(assets / "sprites", found | interface.sprites(panoramas["morning"]))
