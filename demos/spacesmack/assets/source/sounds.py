"""Sound effects: a toy band's idea of outer space."""
import numpy as np

from assetkit.audio_files import level, write_ogg
from assetkit.instruments import bell, metal, pluck, thump
from assetkit.synth import (band, decay, glide, hertz, mix, noise, partials, reverb, saw, sine, swell,
                            swept_noise,
                            wobble)

from toy_band import clap, marimba, melodica, shaker, tuba, woodblock

QUIET, SOFT, NORMAL, LOUD = -27, -22, -18, -14


def run(instrument, notes, step, held=0.1):
    return mix(*[(k * step, instrument(hertz(note), held)) for k, note in enumerate(notes.split())])


def whoosh(seconds, *centres):
    return swept_noise(seconds, glide(seconds, *centres)) * swell(seconds, seconds * 0.35, seconds * 0.65)


def slide_whistle(seconds, *frequencies):
    return partials(seconds, glide(seconds, *frequencies), [1, 0.1, 0.05]) * swell(seconds, 0.02, 0.06)


def hands():
    yield "grab", SOFT, mix(thump(260, 0.1), 0.5 * slide_whistle(0.09, 480, 900),
                            0.4 * whoosh(0.08, 900, 2000))
    yield "drop", QUIET, mix(0.5 * slide_whistle(0.1, 760, 420), whoosh(0.14, 1800, 700))
    yield "lunge", SOFT, whoosh(0.2, 500, 2600, 900)
    yield "smack", LOUD, mix(2.2 * clap(), thump(150, 0.2),
                             (0.08, 0.16 * run(bell, "E6 C#6 E6 C#6", 0.07, 0.01)))
    yield "bat", NORMAL, mix(clap(4), woodblock(420), thump(190, 0.12))
    yield "bump", SOFT, mix(woodblock(300), 0.8 * thump(130, 0.1))
    yield "bumper", SOFT, sine(0.35, glide(0.35, 170, 330, 300) * wobble(0.35, 24, 0.12)) * decay(0.35, 0.11)
    yield "spawn", QUIET, slide_whistle(0.07, 300, 1100)


def party():
    yield "join", NORMAL, run(marimba, "G4 C5 E5", 0.07)
    yield "leave", SOFT, run(marimba, "E5 C5 G4", 0.07)
    yield "ready", NORMAL, run(bell, "G5 D6", 0.08, 0.02)
    yield "card", SOFT, mix(whoosh(0.35, 400, 2400), (0.2, 0.5 * run(pluck, "C4 G4 C5 E5", 0.03, 0.2)))
    yield "count", NORMAL, mix(marimba(hertz("A4"), 0.1), woodblock(880))
    yield "go", NORMAL, mix(slide_whistle(0.2, 600, 1500), (0.16, run(melodica, "A4 C#5 E5 A5", 0, 0.45)))
    yield "stop", NORMAL, mix(*[(k * 0.16, metal(1250, 0.9)) for k in range(2)])
    yield "won", NORMAL, mix(run(melodica, "F4 A4 G4 C5", 0.11, 0.12),
                             (0.46, 0.6 * run(melodica, "A4 C5 F5", 0, 0.6)))
    yield "lost", NORMAL, mix(run(tuba, "A3 F3 G3", 0.2, 0.2), (0.62, tuba(hertz("C#3"), 0.8)))
    yield "points", SOFT, run(marimba, "C5 D5 E5 G5 A5 C6", 0.075)
    times = np.random.RandomState(2).rand(70) ** 1.5 * 2.6
    applause = mix(*[(time, clap(k) * (1 - time / 3)) for k, time in enumerate(times)])
    yield "winner", NORMAL, reverb(mix(applause, run(bell, "C5 F5 A5 G5 C6 F6", 0.11, 0.3)), 0.8, 0.3)
    yield "achievement", NORMAL, run(bell, "D5 A5 F#5 D6 A6", 0.08, 0.1)
    yield "menu_move", QUIET, woodblock(1100)
    yield "menu_accept", SOFT, run(marimba, "E5 A5", 0.06, 0.03)
    yield "menu_back", SOFT, run(marimba, "A4 E4", 0.06, 0.03)


def minigames():
    yield "tick", SOFT, mix(woodblock(1500), 0.3 * metal(2400, 0.05))
    blast = swept_noise(1.1, glide(1.1, 1800, 300, 90)) * decay(1.1, 0.3)
    yowl = band(saw(0.7, glide(0.7, 520, 830, 880, 700, 460) * wobble(0.7, 9, 0.02)), 900, 2600)
    yield "burst", LOUD, mix(3 * blast, 3 * thump(60, 0.6), (0.25, 1.2 * yowl * swell(0.7, 0.1, 0.3)))
    yield "task", SOFT, run(bell, "B5 E6", 0.09, 0.01)
    yield "task_done", NORMAL, mix(whoosh(0.6, 200, 1600, 3000), 0.6 * run(bell, "E5 B5 E6", 0.08, 0.05))
    yield "meteor", QUIET, mix(slide_whistle(0.9, 1900, 1400, 600), whoosh(0.9, 2600, 500))
    yield "tear", NORMAL, whoosh(0.3, 900, 3200) * np.sign(sine(0.3, glide(0.3, 40, 110))).clip(0.15)
    yield "seal", NORMAL, mix(shaker(), (0.06, shaker()), (0.1, 0.6 * run(pluck, "D5 A5", 0.07)))
    yield "alarm", SOFT, run(melodica, "Bb4 E4", 0.14, 0.13)
    yield "score", NORMAL, mix(woodblock(1900), (0.04, run(marimba, "G5 D6", 0.06)))
    yield "score_gold", NORMAL, mix(woodblock(1900), run(bell, "G5 B5 D6 G6", 0.055, 0.03))
    yield "junk", NORMAL, saw(0.4, glide(0.4, 190, 150, 95)) * wobble(0.4, 30, 0.6) * swell(0.4, 0.01, 0.15)
    yield "stack", SOFT, marimba(hertz("C5"), 0.15)
    clatter = [(0.1 + 0.06 * k + 0.02 * (k % 3), woodblock(620 - 47 * k)) for k in range(7)]
    yield "tumble", NORMAL, mix(0.4 * slide_whistle(0.45, 1200, 380), *clatter)
    yield "engine_loop", QUIET, noise(2, 60, 320) + 0.5 * sine(2, 82) * wobble(2, 6, 0.3)
    yield "draught_loop", QUIET, noise(2, 350, 900) * wobble(2, 1, 0.3) + 0.4 * noise(2, 1400, 1700, 1)


def generate(assets):
    for subject in (hands, party, minigames):
        for name, decibels, signal in subject():
            write_ogg(assets / "sounds" / f"{name}.ogg", level(signal, decibels), quality=2)
