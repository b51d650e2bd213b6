"""Sound effects. What the dragon does is low and breathy; what threatens it is high and sharp."""
import numpy as np

from assetkit.audio_files import level, trim, write_ogg
from assetkit.instruments import bell, metal, thump
from assetkit.synth import (band, decay, fm, glide, hertz, mix, noise, reverb, saw, sine, swell, swept_noise,
                            wobble)

from music import flute, harp, horn

FAINT, QUIET, SOFT, NORMAL, LOUD = -31, -26, -22, -18, -13


def notes(instrument, names, step, held=0.1):
    return mix(*[(k * step, instrument(hertz(name), held)) for k, name in enumerate(names.split())])


def gust(seconds, *centres, attack=0.01):
    return swept_noise(seconds, glide(seconds, *centres)) * swell(seconds, attack, seconds - attack)


def crackle(seconds, seed):
    times = np.random.RandomState(seed).rand(int(45 * seconds)) ** 1.5 * seconds
    return mix(*[(t, noise(0.03, 1200, 6000, k) * decay(0.03, 0.004) * (1 - t / seconds))
                 for k, t in enumerate(times)])


def boom(seconds, pitch):
    return np.tanh(2 * mix(thump(pitch, seconds * 0.7), 1.3 * gust(seconds, 1800, 300, 110, 70),
                           0.5 * crackle(seconds, 1)))


def roar(seconds, *pitches):
    throat = saw(seconds, glide(seconds, *pitches) * wobble(seconds, 31, 0.07), 40) * wobble(seconds, 23, 0.5)
    voice = np.tanh(3 * (throat + 0.7 * noise(seconds, 200, 2200)))
    return (band(voice, 380, 900) + 0.6 * band(voice, 1300, 2100) + 0.5 * band(voice, 50, 200)) * swell(
        seconds, 0.04, seconds * 0.7)


def chirp(seconds, *pitches):
    return fm(seconds, glide(seconds, *pitches), 2, 0.8) * swell(seconds, 0.006, seconds * 0.6)


def twang(pitch):
    return saw(0.2, glide(0.2, pitch * 1.4, pitch, pitch * 0.95), 12) * decay(0.2, 0.035)


def dragon():
    yield "fireball", SOFT, mix(gust(0.24, 2400, 900, 380), 0.7 * thump(105, 0.16), 0.3 * crackle(0.2, 2))
    yield "breath", -15, mix(np.tanh(2.5 * gust(0.9, 500, 1300, 700, 260, attack=0.08)), crackle(0.9, 3),
                             0.5 * roar(0.6, 90, 120, 80))
    tinkle = 0.2 * notes(bell, "E7 B6 G6", 0.08)
    yield "frost", -20, reverb(mix(gust(0.7, 3000, 6500, 4000, attack=0.15), tinkle), 0.8, 0.4)
    yield "wheel", -20, gust(0.8, 400, 1500, 900, attack=0.2) * wobble(0.8, 11, 0.8)
    yield "comet", -19, mix(thump(70, 0.3), gust(0.45, 900, 250))
    yield "wisp", QUIET, chirp(0.3, 600, 1500, 1200) * wobble(0.3, 24, 0.5)
    yield "lance", SOFT, mix(gust(0.3, 7000, 1800), 0.4 * chirp(0.22, 2200, 500))
    yield "wing", QUIET, mix(gust(0.26, 420, 190, 110, attack=0.09), (0.07, 0.3 * thump(62, 0.16)))
    yield "hurt", LOUD, mix(boom(0.35, 62), (0.03, 1.2 * roar(0.5, 210, 260, 130)))
    yield "death", -12, reverb(mix(boom(1.2, 48), (0.05, 1.5 * roar(1.5, 180, 240, 150, 90, 50))), 1.6, 0.35)
    yield "crash", LOUD, boom(1.1, 42)
    yield "roar", -16, reverb(roar(0.9, 85, 150, 140, 90), 1.2, 0.35)
    yield "heartbeat", -19, mix(thump(66, 0.18), (0.17, 0.7 * thump(56, 0.22)))
    yield "dodge", SOFT, mix(metal(1900, 0.3), gust(0.2, 1500, 5000))
    yield "heal", SOFT, reverb(notes(bell, "A5 D6 F#6", 0.06), 0.8, 0.3)
    yield "ward", -20, reverb(mix(notes(horn, "D4 A4 D5", 0.03, 0.35), notes(bell, "D6 A6", 0.1)), 1, 0.5)
    yield "haste", -20, gust(0.55, 300, 1600, 4200, attack=0.2)


def blows():
    yield "hit", -21, mix(thump(190, 0.1), 1.2 * gust(0.09, 3200, 1100))
    yield "kill_small", NORMAL, mix(thump(150, 0.14), gust(0.16, 2600, 700),
                                    (0.02, 0.3 * chirp(0.1, 1700, 700)))
    yield "kill_large", -15, mix(boom(0.5, 78), 0.5 * roar(0.35, 520, 430, 240))
    yield "kill_soldier", NORMAL, mix(thump(110, 0.2), gust(0.2, 1800, 400), (0.08, 0.5 * metal(620, 0.25)))
    yield "streak", QUIET, bell(hertz("D5"), -0.5)
    yield "blast", -15, boom(0.7, 58)
    yield "clink", FAINT, mix(gust(0.12, 1400, 500), 0.4 * metal(420, 0.08))
    yield "hiss", QUIET, mix(gust(0.3, 7000, 4000), 0.4 * metal(2600, 0.12))
    yield "deflect", SOFT, mix(metal(1300, 0.25), 0.4 * chirp(0.2, 1400, 3000))
    yield "chill", FAINT, mix(crackle(0.2, 5), 0.2 * metal(3300, 0.2))


def enemies():
    yield "wind_up", QUIET, mix(chirp(0.07, 1100, 1500), (0.09, chirp(0.1, 1300, 2000)))
    whistle = sine(0.8, glide(0.8, 1500, 1150, 520) * wobble(0.8, 13, 0.025)) * swell(0.8, 0.05, 0.6)
    yield "swoop", -25, mix(whistle, 1.2 * gust(0.8, 2500, 700, attack=0.2))
    yield "screech", SOFT, mix(roar(0.55, 480, 760, 700, 420), 0.5 * gust(0.8, 1500, 400, attack=0.3))
    yield "spell", -24, reverb(notes(bell, "B6 G6 Eb6 B5", 0.035, -0.6), 0.5, 0.3)
    yield "ice", -23, mix(metal(2100, 0.25), gust(0.3, 6000, 2500))
    yield "arrow", -24, mix(twang(196), (0.02, 0.7 * gust(0.2, 4500, 2200, attack=0.05)))
    yield "bolt", -23, mix(metal(520, 0.06), twang(123), (0.02, 0.7 * gust(0.13, 5500, 3000)))


def progress():
    yield "wave", -19, reverb(mix(horn(hertz("D3"), 0.2), (0.24, notes(horn, "A3 D4", 0, 0.7)),
                                  thump(60, 0.5)), 1.5, 0.5)
    yield "wave_cleared", -20, reverb(mix(notes(flute, "A5 C6", 0.11), (0.22, flute(hertz("D6"), 0.45)),
                                          notes(harp, "D4 A4 D5", 0.11)), 1.2, 0.4)
    yield "level", -17, reverb(notes(harp, "D4 E4 G4 A4 D5 E5 G5 A5 D6 E6 A6", 0.04), 1.4, 0.5)
    yield "deal", QUIET, gust(0.13, 1500, 5000, attack=0.07)
    yield "pick", -16, reverb(mix(thump(70, 0.4), notes(horn, "D3 A3 D4 F#4", 0.015, 0.4),
                                  (0.1, notes(bell, "D6 A6", 0.08))), 1.3, 0.4)
    yield "lament", -20, reverb(mix(notes(horn, "A3 G3 F3 E3", 0.36, 0.34),
                                    (1.44, notes(horn, "D3 A2", 0, 1.3))), 2, 0.5)
    yield "menu_move", QUIET, harp(hertz("A5"), -0.65)
    yield "menu_accept", SOFT, notes(harp, "D5 A5", 0.05, -0.4)
    yield "menu_back", SOFT, notes(harp, "A4 D4", 0.05, -0.4)


def generate(assets):
    for subject in (dragon, blows, enemies, progress):
        for name, decibels, signal in subject():
            write_ogg(assets / "sounds" / f"{name}.ogg", level(trim(signal), decibels), quality=3)
