"""Levelling, Ogg encoding and synthetic speech, through oggenc, flite and sox."""
import subprocess
import tempfile

import numpy as np

from .synth import RATE

CEILING = 0.75  # Leaves room for the encoder's overshoot.


def level(signal, decibels, window=0.2):
    """Brings the loudest `window` seconds to an RMS level, and rounds off peaks below the ceiling."""
    power = (signal ** 2).reshape(len(signal), -1).mean(axis=1)
    count = int(window * RATE)
    energy = np.cumsum(np.pad(power, count))
    loudest = np.sqrt((energy[count:] - energy[:-count]).max() / count)
    return CEILING * np.tanh(signal * 10 ** (decibels / 20) / loudest / CEILING)


def trim(signal):
    """Drops the inaudible end of a one-shot."""
    signal = signal[:np.flatnonzero(abs(signal) > 0.003 * abs(signal).max())[-1]]
    return signal * np.minimum(np.arange(len(signal))[::-1] / 300, 1)


def write_ogg(path, signal, quality, rate=RATE):
    channels = 1 if signal.ndim == 1 else signal.shape[1]
    command = ["oggenc", "--quiet", "--raw", "--raw-chan", str(channels), "--raw-rate", str(RATE),
               "--serial", "1", "--quality", str(quality), "--output", str(path)]
    if rate != RATE:
        command += ["--resample", str(rate)]
    path.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(command + ["-"], input=np.round(signal * 32767).astype("<i2").tobytes(), check=True)


def speak(text, pitch, liveliness, stretch, voice="slt"):
    """Speaks at a mean `pitch` in hertz, which varies by `liveliness` hertz; `stretch` above 1 is slower."""
    with tempfile.NamedTemporaryFile(suffix=".wav") as wave:
        subprocess.run(["flite", "-voice", voice, "--setf", f"int_f0_target_mean={pitch}",
                        "--setf", f"int_f0_target_stddev={liveliness}",
                        "--setf", f"duration_stretch={stretch}", "-t", text, "-o", wave.name], check=True)
        raw = subprocess.run(["sox", "-R", "-v", "0.5", wave.name, "-t", "f32", "-r", str(RATE), "-"],
                             check=True, stdout=subprocess.PIPE).stdout
    return np.frombuffer(raw, np.float32).astype(float)
