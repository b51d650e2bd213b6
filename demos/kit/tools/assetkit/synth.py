"""Oscillators, envelopes and filters over numpy arrays.

Filters work on the spectrum, so they wrap round the ends: a filtered loop stays seamless.
"""
import numpy as np

RATE = 44100
TAU = 2 * np.pi


def samples(seconds):
    return int(round(seconds * RATE))


def clock(seconds):
    return np.arange(samples(seconds)) / RATE


def midi(note):
    """Gives the MIDI number of a name such as 'C4', 'F#3' or 'Bb2'."""
    accidental = {"#": 1, "b": -1}.get(note[1], 0)
    return "C.D.EF.G.A.B".index(note[0]) + accidental + 12 * (int(note[-1]) + 1)


def hertz(note):
    return 440 * 2 ** ((midi(note) - 69) / 12)


def contour(seconds, *values):
    """Joins evenly spaced values with straight lines."""
    return np.interp(np.linspace(0, len(values) - 1, samples(seconds)), range(len(values)), values)


def glide(seconds, *frequencies):
    return np.exp(contour(seconds, *np.log(frequencies)))


def phase(seconds, frequency):
    return TAU * np.cumsum(np.broadcast_to(frequency, samples(seconds))) / RATE


def sine(seconds, frequency):
    return np.sin(phase(seconds, frequency))


def partials(seconds, frequency, weights):
    """Sums harmonics, leaving out those that would alias."""
    angle = phase(seconds, frequency)
    audible = int(0.45 * RATE / np.max(frequency))
    return sum(w * np.sin(k * angle) for k, w in enumerate(weights[:audible], 1) if w)


def saw(seconds, frequency, harmonics=24):
    return partials(seconds, frequency, [0.6 / k for k in range(1, harmonics + 1)])


def square(seconds, frequency, harmonics=15):
    return partials(seconds, frequency, [k % 2 / k for k in range(1, harmonics + 1)])


def fm(seconds, frequency, ratio, depth):
    angle = phase(seconds, frequency)
    return np.sin(angle + depth * np.sin(ratio * angle))


def wobble(seconds, rate, depth):
    """A factor that swings round 1, for vibrato and tremolo."""
    return 1 + depth * sine(seconds, rate)


def decay(seconds, time_constant, attack=0.002):
    t = clock(seconds)
    return np.exp(-t / time_constant) * np.minimum(t / attack, 1) * np.minimum((seconds - t) / 0.02, 1)


def swell(seconds, attack, release):
    t = clock(seconds)
    return np.sin(np.minimum(np.minimum(t / attack, (seconds - t) / release), 1) * np.pi / 2) ** 2


def band(signal, low, high, order=2):
    frequency = np.maximum(np.fft.rfftfreq(len(signal), 1 / RATE), 1e-3)
    gain = ((1 + (low / frequency) ** (2 * order)) * (1 + (frequency / high) ** (2 * order))) ** -0.5
    return np.fft.irfft(np.fft.rfft(signal) * gain, len(signal))


def noise(seconds, low=20, high=16000, seed=0):
    signal = band(np.random.RandomState(seed).randn(samples(seconds)), low, high)
    return signal / signal.std() * 0.35


def swept_noise(seconds, centre, seed=0):
    """Noise whose band follows the array `centre`, by fading between half-octave bands."""
    position = 2 * np.log2(centre)
    bands = range(int(position.min()), int(position.max()) + 2)
    return sum(
        noise(seconds, 2 ** (b / 2 - 0.3), 2 ** (b / 2 + 0.3), seed + b)
        * np.sqrt(np.maximum(1 - abs(position - b), 0))
        for b in bands
    )


def mix(*parts):
    """Sums signals of any length; a part is a signal or a pair of start time and signal."""
    placed = [(samples(p[0]), p[1]) if isinstance(p, tuple) else (0, p) for p in parts]
    out = np.zeros(max(start + len(signal) for start, signal in placed))
    for start, signal in placed:
        out[start:start + len(signal)] += signal
    return out


def wrap(signal, seconds):
    """Folds what rings past `seconds` back onto the start, making a loop."""
    count = samples(seconds)
    return np.pad(signal, (0, -len(signal) % count)).reshape(-1, count).sum(axis=0)


def reverb(signal, tail, wet, seed=0):
    """Adds a hall that dies away in `tail` seconds, its highs first."""
    room = (noise(tail, 120, 1800, seed) * decay(tail, tail / 6, 0.03)
            + 0.5 * noise(tail, 1800, 6500, seed + 1) * decay(tail, tail / 11, 0.02))
    room /= np.sqrt((room ** 2).sum())
    count = len(signal) + len(room)
    size = 1 << count.bit_length()
    return mix(signal, wet * np.fft.irfft(np.fft.rfft(signal, size) * np.fft.rfft(room, size))[:count])


def echo(signal, delay, feedback, repeats=4):
    return mix(*[(delay * k, signal * feedback ** k) for k in range(repeats + 1)])
