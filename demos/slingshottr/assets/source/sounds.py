"""Sound effects. Tones in a loop complete a whole number of cycles, so the loop has no seam."""
import numpy as np

from assetkit.audio_files import level, trim, write_ogg
from assetkit.instruments import bell, keys, metal, pad, pluck, strings, thump
from assetkit.synth import (band, contour, decay, echo, fm, glide, hertz, mix, noise, partials, reverb, saw,
                            sine, square, swell, swept_noise, wobble, wrap)

QUIET, SOFT, NORMAL, LOUD = -26, -21, -17, -13


def run(instrument, notes, step, held=0.1):
    return mix(*[(k * step, instrument(hertz(note), held)) for k, note in enumerate(notes.split())])


def blip(frequency, held):
    return square(held, frequency, 7) * decay(held, held / 2.5)


def whoosh(seconds, *centres, peak=0.3):
    return swept_noise(seconds, glide(seconds, *centres)) * swell(seconds, seconds * peak,
                                                                  seconds * (1 - peak))


def zap(seconds, *frequencies):
    return fm(seconds, glide(seconds, *frequencies), 1.5, 2 * decay(seconds, seconds / 3)) * decay(
        seconds, seconds / 3.5)


def clicks(times, frequency, seed):
    random = np.random.RandomState(seed)
    return mix(*[(t, metal(frequency * random.uniform(0.8, 1.25), 0.03) * random.uniform(0.5, 1))
                 for t in times])


def blast(seconds, depth):
    roar = swept_noise(seconds, glide(seconds, 2600, 420, 170, 90, 60)) * decay(seconds, seconds / 4)
    debris = clicks(np.random.RandomState(3).uniform(0.05, 0.5, 12) * seconds, 900, 4)
    crack = noise(0.15, 500, 8000) * decay(0.15, 0.03)
    return reverb(np.tanh(mix(2.4 * roar, thump(depth, seconds * 0.6), crack, 0.15 * debris)), 0.7, 0.25)


def flight():
    roar = noise(2, 45, 330) * wobble(2, 13, 0.15) + 0.22 * noise(2, 700, 2600, 1) + 0.1 * saw(2, 62, 8)
    yield "thrust_loop", -24, roar
    yield "bump_soft", SOFT, mix(thump(95, 0.22), 0.3 * metal(210, 0.2))
    yield "bump_hard", NORMAL, reverb(mix(thump(65, 0.4), metal(155, 0.6), 0.5 * metal(417, 0.3)), 0.4, 0.2)
    crunch = np.tanh(3 * noise(0.3, 300, 3500) * wobble(0.3, 45, 0.9)) * decay(0.3, 0.07)
    yield "damage", NORMAL, mix(crunch, 0.6 * zap(0.3, 520, 130), thump(80, 0.25))
    power_down = saw(1.5, glide(1.5, 660, 210, 45) * wobble(1.5, 11, 0.05), 8) * decay(1.5, 0.6)
    yield "death", LOUD, mix(blast(1.6, 55), (0.15, 0.5 * power_down))
    drill = saw(0.42, glide(0.42, 180, 410, 440, 430, 300)) + 0.4 * noise(0.42, 2000, 5000)
    ratchet = clicks(np.arange(0.62, 1.0, 0.055), 1500, 1)
    yield "repair_loop", -24, wrap(mix((0.05, 0.5 * drill * swell(0.42, 0.04, 0.1)), ratchet,
                                       0.08 * sine(1.2, 220)), 1.2)
    yield "luck", SOFT, mix(run(bell, "B5 E6 B6", 0.05, 0), 0.5 * zap(0.2, 1400, 3200))
    yield "second_wind", NORMAL, reverb(mix(thump(60, 0.2), (0.2, thump(70, 0.25)), whoosh(0.8, 300, 4000),
                                            (0.4, 0.5 * run(keys, "D4 A4 D5 F#5 A5", 0.06, 0.3))), 1, 0.3)


def tether():
    reel = clicks(np.arange(0.03, 0.22, 0.018), 2200, 2)
    yield "tether_fire", SOFT, mix(0.7 * thump(170, 0.1), whoosh(0.26, 900, 4200, peak=0.1), 0.25 * reel)
    yield "tether_attach", -19, mix(metal(620, 0.2), (0.045, metal(930, 0.3)), 0.6 * thump(130, 0.14))
    twang = fm(0.32, glide(0.32, 150, 235, 250), 2, 2.5 * decay(0.32, 0.06)) * decay(0.32, 0.07)
    yield "tether_release", SOFT, mix(0.6 * metal(1100, 0.06), twang, 0.6 * whoosh(0.3, 2800, 700))
    yield "tether_miss", -24, mix(whoosh(0.25, 2400, 500), (0.14, 0.4 * blip(196, 0.1)))
    slips = np.cumsum(np.interp(range(44), (0, 22, 43), (0.02, 0.008, 0.017)))
    yield "tether_creak", QUIET, band(mix(*[(t, metal(330 + 260 * t, 0.04) * np.sin(t / slips[-1] * 3))
                                            for t in slips]), 200, 2200)


def progress():
    yield "deposit", NORMAL, reverb(mix(thump(110, 0.2), 0.5 * whoosh(0.25, 600, 5000),
                                        (0.05, 0.7 * run(bell, "G5 C6 E6 G6", 0.06, 0))), 0.7, 0.3)
    fanfare = mix(run(pluck, "C4 E4 G4 C5 D5 E5", 0.1), (0.6, 0.6 * run(strings, "C3 G3 E4 C5 G5", 0, 0.9)),
                  (0.6, 0.6 * run(bell, "G5 C6 E6", 0.09, 0.6)), (0.6, thump(65, 0.5)))
    yield "sector_cleared", -15, reverb(fanfare, 1.2, 0.35)
    yield "sector_forfeited", NORMAL, reverb(run(keys, "G4 F4 Eb4 D4", 0.22, 0.2), 0.8, 0.3)
    charge = saw(1.1, glide(1.1, 55, 130, 880) * wobble(1.1, 17, 0.03), 10) * swell(1.1, 1, 0.06)
    yield "warp", -15, reverb(mix(0.5 * charge, whoosh(1.15, 150, 6000, peak=0.9), (1.05, thump(50, 0.8)),
                                  (1.05, 0.6 * echo(zap(0.4, 2400, 180), 0.13, 0.5))), 1, 0.3)
    yield "purchase", NORMAL, mix(clicks((0, 0.04, 0.07), 1300, 5), (0.1, run(bell, "A5 E6", 0.08, 0)))
    buzz = (saw(0.13, 185) + saw(0.13, 196)) * swell(0.13, 0.005, 0.03)
    yield "refusal", SOFT, mix(buzz, (0.17, buzz))
    yield "banner", -19, reverb(mix(whoosh(0.3, 500, 3000), (0.15, run(keys, "D5 A5", 0.09, 0))), 0.6, 0.3)
    yield "rank_up", -15, reverb(mix(run(blip, "D4 F#4 A4 D5 A4 D5 F#5 A5", 0.075, 0.16),
                                     (0.6, 0.7 * run(strings, "D4 A4 F#5 D6", 0, 0.6))), 1, 0.35)
    yield "game_over", NORMAL, reverb(mix(run(keys, "E5 C5 B4 G#4", 0.38, 0.4), (1.55, keys(440, 1)),
                                          (1.4, 0.6 * run(pad, "A2 E3 A3 C4", 0, 1.2))), 1.6, 0.4)
    yield "menu_move", -28, blip(hertz("A5"), 0.05)
    yield "menu_accept", -22, echo(run(blip, "E5 B5", 0.06, 0.1), 0.09, 0.25, 2)
    yield "menu_back", -23, echo(run(blip, "B4 E4", 0.06, 0.1), 0.09, 0.25, 2)


def horn_call(frequency, seconds):
    pitch = frequency * (1 - 0.12 * decay(seconds, 0.06, 1e-9).clip(0, 1)) * wobble(seconds, 5.5, 0.005)
    tone = saw(seconds, pitch) + saw(seconds, pitch * 1.006) + 0.6 * saw(seconds, pitch / 2)
    return band(np.tanh(1.5 * tone), 110, 1100) * swell(seconds, 0.1, 0.25)


def enemies():
    yield "pirate_horn", -15, reverb(mix(horn_call(110, 0.65), (0.5, horn_call(165, 1.2))), 1.4, 0.45)
    yield "pirate_ram", LOUD, mix(blast(0.5, 60), metal(120, 0.9), (0.04, 0.6 * metal(305, 0.6)))
    yield "cutter_latch", NORMAL, mix(metal(800, 0.1), (0.07, metal(540, 0.15)),
                                      (0.1, 0.4 * saw(0.35, glide(0.35, 120, 700)) * swell(0.35, 0.1, 0.1)))
    blade = saw(1, 700 * wobble(1, 3, 0.03), 9) * wobble(1, 47, 0.6)
    yield "cutter_cut_loop", -23, 0.6 * blade + noise(1, 2200, 6000) * wobble(1, 9, 0.5) + 0.3 * saw(1, 95)
    yield "cutter_shaken", -19, mix(metal(700, 0.2), 0.6 * whoosh(0.5, 3000, 500),
                                    saw(0.6, glide(0.6, 700, 90) * wobble(0.6, 19, 0.1)) * decay(0.6, 0.2))
    chirp = zap(0.09, 900, 1900)
    yield "crab_target", SOFT, mix(clicks((0, 0.05, 0.1), 1700, 6), (0.15, chirp), (0.25, chirp))
    rattle = clicks(0.7 * np.linspace(0, 1, 20) ** 0.65, 1500, 7)
    yield "crab_windup", SOFT, mix(rattle, 0.3 * fm(0.75, glide(0.75, 140, 620), 2.01, 2) * swell(
        0.75, 0.6, 0.04))
    spring = sine(0.45, glide(0.45, 160, 640, 520) * wobble(0.45, 24, 0.12)) * decay(0.45, 0.14)
    yield "crab_jump", -18, mix(thump(100, 0.15), spring, 0.7 * whoosh(0.4, 700, 3000))


def weapons():
    yield "sentry_shot", -19, mix(zap(0.32, 1300, 260, 120), 0.7 * thump(100, 0.15))
    yield "drone_shot", -25, zap(0.13, 2300, 700)
    yield "rocket", SOFT, mix(0.6 * thump(120, 0.12), whoosh(0.8, 400, 1900, 2800, peak=0.08)
                              * wobble(0.8, 38, 0.35))
    yield "explosion", LOUD, blast(1.5, 50)
    yield "explosion_small", NORMAL, blast(0.55, 90)


def hazards():
    drone = sum(partials(4, f, [1, 0.6, 0.4, 0.25, 0.1]) for f in (49, 49.5, 69.25))
    yield "black_hole_loop", -19, 0.3 * drone + noise(4, 90, 420) * wobble(4, 0.5, 0.6)
    fall = fm(1.1, glide(1.1, 900, 260, 35) * wobble(1.1, 14, 0.06), 0.5, 2) * swell(1.1, 0.15, 0.3)
    yield "black_hole_swallow", -15, reverb(mix(0.6 * fall, whoosh(1, 4000, 90), (0.9, thump(45, 0.7))),
                                            1, 0.3)
    yield "geiger_loop", -28, wrap(clicks(np.random.RandomState(8).uniform(0.01, 2.45, 55), 2600, 9), 2.5)


def whale_call(seconds, *pitches):
    tone = partials(seconds, glide(seconds, *pitches) * wobble(seconds, 6, 0.008), [1, 0.5, 0.35, 0.1, 0.08])
    return tone * swell(seconds, seconds / 3, seconds / 2)


def events():
    tones = (square(0.6, 740, 3) + square(0.6, 880, 3)) * swell(0.6, 0.01, 0.03)
    yield "alarm_loop", -20, wrap(mix((0.02, tones)), 0.9)
    crackle = noise(3, 900, 5000, 2) * wobble(3, 31, 0.8) * wobble(3, 7, 0.5)
    yield "quasar_loop", -14, np.tanh(2 * noise(3, 30, 190)) + 0.3 * (saw(3, 55) + saw(3, 57)) + 0.2 * crackle
    breath = mix(whoosh(2.6, 450, 1000, peak=0.7), (2.9, whoosh(3, 850, 300)))
    moan = sum(sine(6, f * wobble(6, 1 / 3, 0.012)) for f in (110, 116.5, 155.5, 311))
    yield "ghost_loop", SOFT, wrap(reverb(breath, 2.5, 0.9), 6) + 0.09 * moan
    song = mix(whale_call(1.9, 140, 230, 410, 390, 300), (1.9, 0.6 * whale_call(0.7, 520, 700, 620)),
               (2.6, whale_call(1.7, 330, 310, 190, 120)))
    yield "whale_song", -19, reverb(echo(song, 0.37, 0.35, 3), 2.4, 0.8)
    yield "meteor", QUIET, mix(whoosh(1.3, 5200, 2400, 500),
                               0.1 * sine(1.3, glide(1.3, 2600, 800)) * swell(1.3, 0.4, 0.8))


def radio():
    yield "radio_open", QUIET, mix(metal(1400, 0.02), noise(0.07, 800, 3500) * decay(0.07, 0.04),
                                   (0.05, 0.4 * run(blip, "D6 G6", 0.045, 0.05)))
    yield "radio_close", QUIET, mix(noise(0.17, 700, 3800) * contour(0.17, 0, 1, 0.8, 0.7, 0.7, 0),
                                    (0.16, metal(1000, 0.03)))


def generate(assets):
    for subject in (flight, tether, progress, enemies, weapons, hazards, events, radio):
        for name, decibels, signal in subject():
            signal = signal if name.endswith("_loop") else trim(signal)
            write_ogg(assets / "sounds" / f"{name}.ogg", level(signal, decibels), quality=3)
