"""Clara's clips: each row of her script, spoken by flite through a radio."""
import csv
import zlib

import numpy as np

from assetkit import synth
from assetkit.audio_files import level, speak, write_ogg
from assetkit.instruments import bell

# Mean pitch, its spread, and the stretch in time.
INFLECTIONS = {
    "bright": (200, 30, 0.98),
    "excited": (215, 36, 0.94),
    "dry": (178, 16, 1.04),
    "gentle": (185, 22, 1.08),
    "urgent": (218, 28, 0.88),
    "nervous": (205, 14, 1.05),
}


def opening_effect(name):
    if name == "static":
        return synth.noise(0.45, 600, 3500) * synth.swell(0.45, 0.02, 0.1) * synth.wobble(0.45, 23, 0.4) * 0.3
    if name == "chime":
        return synth.mix(bell(synth.hertz("E5"), 0), (0.22, bell(synth.hertz("C5"), 0))) * 0.2
    raise ValueError(f"the effect '{name}' is neither static nor chime")


def through_radio(speech, seed):
    speech = synth.band(speech, 330, 4200, order=3)
    speech = synth.band(np.tanh(2.2 * speech / abs(speech).max()), 260, 3900, order=4)
    seconds = len(speech) / synth.RATE
    return (speech + 0.012 * synth.noise(seconds, 500, 3500, seed)) * synth.swell(seconds, 0.01, 0.04)


def perform(row):
    speech = speak(row["CUE"], *INFLECTIONS[row["INFLECTION"]])
    speech /= abs(speech).max()
    if row["EFFECT"]:
        speech = synth.mix(opening_effect(row["EFFECT"]), (0.5, speech))
    return level(through_radio(speech, zlib.crc32(row["FILENAME"].encode())), -15, window=1.0)


def generate(assets):
    folder = assets / "clara"
    with open(folder / "script.csv", encoding="utf-8-sig", newline="") as script:
        for row in csv.DictReader(script):
            write_ogg(folder / f"{row['FILENAME']}.ogg", perform(row), quality=1, rate=16000)
