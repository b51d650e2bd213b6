"""Sound effects, made of water, shell and wood. Tuned ones keep to F major pentatonic, as the music does."""
import numpy as np

from assetkit.audio_files import level, write_ogg
from assetkit.instruments import metal, thump
from assetkit.synth import decay, fm, glide, hertz, mix, noise, reverb, saw, sine, swell, swept_noise, wobble

from band import marimba, pan

QUIET, SOFT, NORMAL, LOUD = -28, -22, -18, -14


def drop(frequency, seconds=0.09):
    """A bubble's note rises as it nears the surface."""
    return sine(seconds, glide(seconds, frequency, frequency * 1.25, frequency * 2.2)) * decay(
        seconds, seconds / 3)


def froth(seconds, count, low, high, seed):
    random = np.random.RandomState(seed)
    return mix(*[(t, drop(random.uniform(low, high), 0.06) * (1 - 0.8 * t / seconds))
                 for t in random.uniform(0, seconds, count)])


def rush(seconds, *centres, peak=0.25):
    return swept_noise(seconds, glide(seconds, *centres)) * swell(seconds, seconds * peak,
                                                                  seconds * (1 - peak))


def splash(seconds, depth):
    return mix(thump(depth, seconds / 2), 1.3 * rush(seconds, 1200, 3800, 2200, peak=0.03),
               (0.04, 0.3 * froth(seconds, int(22 * seconds), 500, 1700, depth)))


def clack(frequency):
    return mix(sine(0.05, frequency) * decay(0.05, 0.008), noise(0.03, frequency, 6000) * decay(0.03, 0.005))


def rattle(count, step, low, high):
    return mix(*[(k * step, clack(pitch)) for k, pitch in enumerate(np.geomspace(low, high, count))])


def phrase(instrument, notes, step):
    return mix(*[(k * step, instrument(hertz(note), step)) for k, note in enumerate(notes.split())])


def croak(seconds, *pitches):
    return saw(seconds, glide(seconds, *pitches), 12) * wobble(seconds, 42, 0.8) * swell(seconds, 0.02, 0.08)


def hero():
    yield "shoot", QUIET, mix(rush(0.09, 3200, 900, peak=0.1), 0.6 * drop(330, 0.06))
    yield "shot_spent", QUIET - 3, mix(noise(0.07, 400, 2200) * decay(0.07, 0.015), 0.4 * thump(190, 0.06))
    yield "shield_hit", SOFT, mix(drop(620), 0.3 * clack(2400))
    yield "shield_broken", NORMAL, mix(drop(880), (0.03, 0.7 * phrase(pan, "C6 F6", 0.06)), 0.3 * clack(3000))
    yield "hook_out", SOFT, mix(rush(0.18, 600, 3000), 0.4 * drop(260, 0.18))
    yield "refused", SOFT, phrase(marimba, "D3 C3", 0.08)
    yield "hook_caught", NORMAL, mix(drop(210, 0.08), clack(700), (0.03, rush(0.25, 500, 1800)))
    yield "bumper", NORMAL, sine(0.4, glide(0.4, 150, 260, 290) * wobble(0.4, 19, 0.12)) * decay(0.4, 0.12)
    yield "throw", NORMAL, mix(rush(0.4, 700, 4200, 1100), 0.25 * froth(0.3, 7, 700, 1500, 1))
    yield "hurt", LOUD, mix(thump(90, 0.25), 0.7 * croak(0.28, 620, 700, 260))
    yield "death", LOUD, reverb(mix(splash(0.9, 55), (0.3, phrase(pan, "D5 C5 A4 G4 D4", 0.2))), 1.4, 0.3)
    yield "heal", SOFT, mix((0.55, phrase(marimba, "A5 C6 F6", 0.07)))


def sums():
    yield "bounce", SOFT, mix(thump(120, 0.14), clack(520))
    yield "subtract", LOUD, mix(splash(0.5, 85), 0.8 * phrase(pan, "C5 A4", 0.07))
    yield "cancel", LOUD, reverb(mix(splash(0.7, 65), 0.8 * phrase(pan, "F5 C6 F6", 0.06)), 0.8, 0.25)
    yield "burst", LOUD, mix(splash(1.0, 48), (0.1, 0.5 * froth(0.6, 26, 600, 1400, 2)))
    yield "cleared", LOUD, reverb(mix(phrase(pan, "F4 A4 C5 D5 F5 A5 C6 F6", 0.065),
                                      0.5 * rush(1.5, 500, 3000, 1500)), 1.2, 0.3)
    yield "wave", SOFT, mix(rush(2.0, 180, 700, 2600, 1400, peak=0.4), 0.25 * phrase(marimba, "F3 C4", 0.15))
    yield "rest", SOFT, reverb(mix(0.5 * metal(698, 1.4), (0.45, 0.4 * metal(698, 1.4))), 1.4, 0.4)
    yield "hint", SOFT, phrase(marimba, "G5 D6", 0.08)


def creatures():
    yield "appearing", QUIET, froth(0.7, 9, 220, 520, 3)
    yield "appeared", SOFT - 2, splash(0.25, 150)
    yield "regrow", QUIET, drop(350, 0.2)
    yield "guard", SOFT, mix(metal(760, 0.18), clack(1300))
    yield "notice", QUIET, rattle(2, 0.07, 1500, 2000)
    yield "crash", NORMAL, mix(thump(58, 0.4), 0.6 * rattle(5, 0.04, 700, 350))
    yield "phase", SOFT, rush(0.35, 5000, 900) * wobble(0.35, 26, 0.6)
    yield "plot", SOFT, phrase(marimba, "D5 F5 D5 A5", 0.06)
    yield "hop", SOFT - 2, mix(drop(420, 0.07), 0.4 * rush(0.08, 1500, 3500))
    yield "enemy_2_windup", QUIET, rattle(8, 0.05, 1400, 3200)
    yield "enemy_2_strike", SOFT, mix(rush(0.16, 6000, 2400, peak=0.05), 0.6 * rattle(4, 0.012, 2600, 1800))
    yield "enemy_3_windup", SOFT, croak(0.55, 55, 70, 110)
    yield "enemy_3_strike", NORMAL, mix(rush(0.6, 200, 700, 300, peak=0.1), 0.5 * rattle(10, 0.05, 300, 420))
    yield "enemy_4_windup", SOFT, croak(0.25, 170, 240)
    yield "enemy_4_strike", SOFT, mix(rush(0.25, 800, 2200), (0.12, clack(600)))
    yield "enemy_5_windup", SOFT - 2, rattle(3, 0.06, 900, 1300)
    yield "enemy_5_strike", NORMAL, mix(clack(2800), thump(150, 0.15),
                                        0.6 * rush(0.15, 5000, 1500, peak=0.03))
    yield "enemy_6_windup", SOFT - 2, croak(0.7, 90, 85, 140) * wobble(0.7, 9, 0.5)
    yield "enemy_6_strike", SOFT, mix(drop(180, 0.14), (0.11, drop(240, 0.14)), (0.25, clack(480)))
    yield "enemy_7_windup", SOFT, mix(croak(0.14, 520, 430), (0.18, croak(0.24, 560, 380)))
    yield "enemy_7_strike", NORMAL, mix(fm(0.2, glide(0.2, 2600, 900), 1.4, 1) * decay(0.2, 0.05),
                                        clack(1900))
    yield "enemy_8_windup", SOFT, froth(0.6, 16, 160, 380, 4)
    yield "enemy_8_strike", SOFT, mix(rush(2, 900, 350, 160, peak=0.15) * wobble(2, 5, 0.6),
                                      0.25 * froth(1.8, 24, 140, 330, 5))
    yield "enemy_9_windup", SOFT, rattle(9, 0.08, 260, 620)
    yield "enemy_9_strike", LOUD, mix(thump(44, 0.7), clack(380), 0.8 * rush(0.7, 250, 1500, peak=0.1))


def menus():
    yield "menu_move", QUIET, drop(700, 0.05)
    yield "menu_accept", SOFT, phrase(marimba, "F5 C6", 0.06)
    yield "menu_back", SOFT, phrase(marimba, "C5 F4", 0.06)


def generate(assets):
    for subject in (hero, sums, creatures, menus):
        for name, decibels, signal in subject():
            write_ogg(assets / "sounds" / f"{name}.ogg", level(signal, decibels), quality=3)
