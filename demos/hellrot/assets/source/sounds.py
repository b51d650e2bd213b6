"""Every effect: boots on stone, compressed air, rope, paper and brass."""
from assetkit.audio_files import level, write_ogg
from assetkit.instruments import bell, metal, pluck, thump
from assetkit.synth import (contour, decay, glide, hertz, mix, noise, reverb, saw, sine, square, swell,
                            swept_noise, wobble, wrap)

LOUD, PLAIN, QUIET, FAINT = -12, -17, -22, -28


def hiss(seconds, low, high, seed=0):
    return noise(seconds, low, high, seed) * decay(seconds, seconds / 4)


def gust(seconds, *centres):
    return swept_noise(seconds, glide(seconds, *centres)) * swell(seconds, seconds * 0.3, seconds * 0.6)


def peal(notes, gap, instrument=bell):
    return mix(*[(k * gap, instrument(hertz(note), 0.1)) for k, note in enumerate(notes.split())])


def ratchet(count, gap, frequency):
    return mix(*[(k * gap, metal(frequency * (1 + 0.07 * (k % 2)), 0.04)) for k in range(count)])


def moving():
    yield "step", FAINT, mix(thump(95, 0.09), 0.7 * hiss(0.07, 500, 3200))
    yield "jump", QUIET, mix(0.6 * thump(120, 0.08), gust(0.25, 500, 1500))
    yield "land", QUIET, mix(thump(62, 0.22), 0.7 * hiss(0.16, 250, 2400))
    yield "grab", QUIET, mix(thump(140, 0.1), hiss(0.2, 900, 4500))
    yield "scrape_loop", FAINT, noise(2, 700, 3600, 2) * wobble(2, 7, 0.5)
    yield "wind_loop", QUIET, mix(noise(6, 120, 700, 3) * wobble(6, 1 / 3, 0.3),
                                  0.3 * noise(6, 900, 2200, 4) * wobble(6, 0.5, 0.7))
    yield "rail_loop", QUIET, mix(noise(2, 2500, 7000, 5) * wobble(2, 11, 0.4), 0.12 * sine(2, 1240),
                                  0.1 * saw(2, 155))
    yield "rail_on", PLAIN, metal(620, 0.45)


def tools():
    yield "fire", PLAIN, mix(thump(170, 0.11), 1.2 * hiss(0.13, 1500, 8000), 0.5 * metal(1150, 0.08),
                             (0.07, 0.25 * metal(2100, 0.03)))
    yield "ricochet", FAINT, mix(metal(1900, 0.12), hiss(0.08, 800, 5000))
    yield "strike", QUIET, mix(metal(880, 0.14), thump(260, 0.07))
    yield "latch", PLAIN, mix(gust(0.12, 1500, 4200), (0.08, metal(520, 0.35)), (0.08, thump(130, 0.12)))
    yield "miss", QUIET, mix(gust(0.22, 3000, 900), (0.16, 0.4 * ratchet(2, 0.05, 700)))
    yield "unlatch", QUIET, mix(ratchet(4, 0.03, 1300), 0.5 * gust(0.18, 2600, 1200))
    yield "winch_loop", QUIET, wrap(ratchet(20, 0.05, 760), 1) + 0.12 * saw(1, 110)


def enemies():
    yield "rotor_loop", FAINT, noise(1, 150, 900, 6) * wobble(1, 18, 0.9) + 0.15 * saw(1, 90, 8)
    yield "charge_loop", PLAIN, mix(saw(1, 220, 12) * wobble(1, 12, 0.5),
                                    noise(1, 3000, 8000, 7) * square(1, 23).clip(0))
    rumble = noise(1.8, 35, 260, 8) * contour(1.8, 1, 0.5, 0.65, 0.3, 0.3, 0.1, 0)
    yield "thunder", LOUD, reverb(mix(1.5 * hiss(0.25, 600, 9000), thump(48, 0.7), 1.6 * rumble), 1.2, 0.3)
    yield "tear", PLAIN, mix(hiss(0.3, 1200, 6000) * wobble(0.3, 45, 0.8), thump(190, 0.14),
                             (0.05, 0.4 * peal("A5 E6", 0.06)))
    hinge = saw(0.36, glide(0.36, 420, 760, 700, 1050), 10)
    yield "creak", PLAIN, hinge * wobble(0.36, 38, 0.7) * swell(0.36, 0.03, 0.1)
    yield "spit", PLAIN, mix(0.6 * square(0.14, glide(0.14, 900, 300)) * decay(0.14, 0.04), metal(430, 0.16))
    bounces = [(0.07 * k ** 1.2, metal(pitch, 0.5) * 0.8 ** k)
               for k, pitch in enumerate((330, 510, 440, 790, 660))]
    yield "clatter", PLAIN, mix(thump(90, 0.3), *bounces)
    yield "arrive", QUIET, reverb(mix(gust(0.7, 300, 900, 2400), (0.45, 0.3 * thump(110, 0.3))), 0.8, 0.3)


def fortunes():
    yield "hurt", LOUD, mix(thump(70, 0.3), hiss(0.15, 300, 2500),
                            0.3 * saw(0.2, glide(0.2, 240, 110)) * decay(0.2, 0.07))
    yield "pulse_loop", QUIET, wrap(mix(thump(55, 0.2), (0.24, 0.7 * thump(48, 0.2))), 0.9)
    yield "mend", QUIET, peal("G5 B5 D6", 0.06, pluck)
    yield "fall", PLAIN, reverb(peal("E4 C4 A3 E3", 0.28), 2, 0.5)
    yield "lesson", QUIET, peal("D6 A6", 0.09)
    yield "wave", PLAIN, reverb(peal("A3 E4 A3", 0.32), 1.8, 0.5)
    yield "cleared", PLAIN, reverb(peal("G4 D5 G5 A5 B5 D6", 0.1), 1.6, 0.4)
    yield "menu_move", FAINT, metal(1500, 0.04)
    yield "menu_accept", QUIET, peal("D5 A5", 0.05, pluck)
    yield "menu_back", QUIET, peal("A4 D4", 0.05, pluck)


def generate(assets):
    for subject in (moving, tools, enemies, fortunes):
        for name, decibels, signal in subject():
            write_ogg(assets / "sounds" / f"{name}.ogg", level(signal, decibels), quality=3)
