"""The toy band's instruments, beside those of assetkit."""
from assetkit.synth import decay, mix, noise, partials, sine, swell, wobble


def marimba(frequency, held):
    seconds = held + 0.3
    return sum(gain * sine(seconds, frequency * ratio) * decay(seconds, life)
               for ratio, gain, life in ((1, 1, 0.17), (3.93, 0.35, 0.04), (9.2, 0.08, 0.012)))


def melodica(frequency, held):
    seconds = held * 0.85 + 0.04
    reed = partials(seconds, frequency * wobble(seconds, 5.5, 0.003), [1, 0.5, 0.6, 0.2, 0.25, 0.1, 0.08])
    return 0.6 * reed * swell(seconds, 0.02, 0.06)


def tuba(frequency, held):
    seconds = held * 0.8 + 0.05
    return partials(seconds, frequency, [1, 0.7, 0.4, 0.2, 0.1]) * swell(seconds, 0.015,
                                                                         0.1) * decay(seconds, 0.5)


def woodblock(frequency):
    return mix(sine(0.09, frequency) * decay(0.09, 0.016),
               0.4 * sine(0.05, frequency * 2.6) * decay(0.05, 0.007))


def shaker():
    return noise(0.09, 4000, 9000, 3) * decay(0.09, 0.022, 0.012)


def clap(seed=0):
    return mix(*[(k * 0.009, noise(0.14, 800, 4200, seed + k) * decay(0.14,
                                                                      0.008 + 0.012 * k)) for k in range(3)])
