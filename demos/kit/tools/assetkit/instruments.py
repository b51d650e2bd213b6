"""Instruments: each takes a frequency and the seconds that the note is held, and rings on past them."""
from .synth import clock, contour, decay, fm, glide, mix, noise, partials, saw, sine, swell, wobble


def pad(frequency, held):
    seconds = held + 1.4
    weights = [1 / k / (1 + (k * frequency / 1300) ** 2) for k in range(1, 8)]
    voices = sum(partials(seconds, frequency * detune, weights) for detune in (0.9965, 1, 1.0042))
    return voices * swell(seconds, min(1.1, held / 2), 1.8) / 3


def strings(frequency, held):
    seconds = held + 0.8
    voices = sum(saw(seconds, frequency * detune * wobble(seconds, rate, 0.003), 9)
                 for detune, rate in ((0.998, 4.7), (1.002, 5.4)))
    return voices * swell(seconds, min(0.35, held / 2), 0.9) / 2


def bass(frequency, held):
    seconds = held + 0.15
    return partials(seconds, frequency, [1, 0.45, 0.2, 0.08]) * swell(seconds, 0.02, 0.2) * contour(
        seconds, 1, 0.7, 0.55)


def keys(frequency, held):
    seconds = held + 1.2
    tone = fm(seconds, frequency, 1, 0.3 + 1.5 * decay(seconds, 0.35))
    tine = 0.08 * sine(seconds, frequency * 7) * decay(seconds, 0.05)
    return (tone + tine) * decay(seconds, 1.0, 0.004) * swell(seconds, 0.001, 0.8)


def bell(frequency, held):
    seconds = held + 1.0
    modes = ((1, 1, 0.45), (2, 0.3, 0.25), (3.01, 0.16, 0.14), (4.17, 0.1, 0.07))
    tone = sum(gain * sine(seconds, frequency * ratio) * decay(seconds, life * seconds * 0.6)
               for ratio, gain, life in modes)
    return tone * swell(seconds, 0.001, 0.5)


def pluck(frequency, held):
    seconds = held + 0.45
    return sum(sine(seconds, frequency * k) * decay(seconds, 0.22 / k ** 0.8) / k for k in range(1, 7))


def lead(frequency, held):
    seconds = held + 0.25
    vibrato = 1 + 0.006 * (clock(seconds) / 0.7).clip(0, 1) * sine(seconds, 5.2)
    return partials(seconds, frequency * vibrato, [1, 0.2, 0.28, 0.06, 0.1]) * swell(seconds, 0.04, 0.3)


def kick():
    return sine(0.35, glide(0.35, 140, 55, 46, 42, 40)) * decay(0.35, 0.09)


def snare():
    return mix(noise(0.3, 900, 6000, 5) * decay(0.3, 0.055), 0.4 * sine(0.15, 185) * decay(0.15, 0.035))


def hat():
    return noise(0.08, 6500, 12000, 6) * decay(0.08, 0.016)


def metal(frequency, seconds):
    """A struck plate: inharmonic modes over a click."""
    modes = sum(sine(seconds, frequency * ratio) * decay(seconds, seconds / (4 + 2 * k)) / (1 + k / 2)
                for k, ratio in enumerate((1, 1.59, 2.14, 2.76, 3.9, 5.4)))
    return 0.4 * modes + noise(seconds, frequency, 7000, 7) * decay(seconds, 0.01)


def thump(frequency, seconds):
    pitch = glide(seconds, frequency * 2.2, frequency, frequency * 0.8, frequency * 0.7)
    return partials(seconds, pitch, [1, 0.3, 0.1]) * decay(seconds, seconds / 4.5)
