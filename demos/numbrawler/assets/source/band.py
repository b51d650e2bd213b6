"""The beach band's instruments, which the tunes and the effects share."""
from assetkit.synth import decay, glide, noise, sine, swell


def struck(frequency, seconds, modes):
    return sum(gain * sine(seconds, frequency * ratio) * decay(seconds, life, attack)
               for ratio, gain, life, attack in modes)


def marimba(frequency, held):
    return struck(frequency, held + 0.45, ((1, 1, 0.14, 0.002), (3.98, 0.3, 0.04, 0.001),
                                           (9.2, 0.06, 0.012, 0.001)))


def pan(frequency, held):
    """A steel pan, whose octave blooms just after the stroke."""
    modes = ((1, 1, 0.3, 0.003), (2.004, 0.75, 0.22, 0.03), (3.01, 0.28, 0.13, 0.04), (4.03, 0.1, 0.07, 0.01))
    return 0.7 * struck(frequency, held + 0.6, modes) * swell(held + 0.6, 0.001, 0.3)


def tub(frequency, held):
    return struck(frequency, held + 0.1, ((1, 1, 0.4, 0.006), (2, 0.5, 0.16, 0.004), (3, 0.22, 0.07, 0.003)))


def conga(frequency):
    return sine(0.2, glide(0.2, frequency * 1.3, frequency, frequency, frequency)) * decay(0.2, 0.05)


def shaker():
    return noise(0.09, 4500, 10000, 2) * swell(0.09, 0.02, 0.07)
