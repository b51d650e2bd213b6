"""A small sequencer that renders notes written as text to stereo."""
import functools

import numpy as np

from . import synth


@functools.lru_cache(maxsize=256)
def _render_note(instrument, note, held):
    return instrument(synth.hertz(note), held)


def transpose(note, octaves):
    return note[:-1] + str(int(note[-1]) + octaves)


class Score:
    """A piece of `beats` beats. Pan runs from -1 (left) to 1."""

    def __init__(self, tempo, beats):
        self.beat = 60 / tempo
        self.seconds = beats * self.beat
        self.channels = np.zeros((2, synth.samples(self.seconds + 6)))

    def place(self, signal, beat, gain, pan=0.0):
        start = synth.samples(beat * self.beat)
        signal = signal[:self.channels.shape[1] - start]
        angle = (pan + 1) * np.pi / 4
        self.channels[:, start:start + len(signal)] += np.outer((np.cos(angle), np.sin(angle)), signal * gain)

    def note(self, instrument, note, beat, beats, gain, pan=0.0):
        self.place(_render_note(instrument, note, beats * self.beat), beat, gain, pan)

    def chord(self, instrument, notes, beat, beats, gain):
        for note, pan in zip(notes, np.linspace(-0.6, 0.6, len(notes))):
            self.note(instrument, note, beat, beats, gain, pan)

    def melody(self, instrument, text, beat, gain, octaves=0, pan=0.0, echo=0.3):
        """Plays words such as 'A4:2 C5 -:1': a note or a rest, and its beats. Bar lines are ignored."""
        for word in text.replace("|", " ").split():
            name, _, length = word.partition(":")
            beats = float(length or 1)
            if name != "-":
                note = transpose(name, octaves)
                self.note(instrument, note, beat, beats, gain, pan)
                self.note(instrument, note, beat + 0.75, beats, gain * echo * 0.6, -0.8)
                self.note(instrument, note, beat + 1.5, beats, gain * echo * 0.3, 0.8)
            beat += beats

    def render(self, hall, wet, loop):
        """Gives samples x 2. A loop ends on its last beat; anything else rings out to silence."""
        sides = [synth.reverb(side, hall, wet, 10 * k) for k, side in enumerate(self.channels)]
        if loop:
            return np.stack([synth.wrap(side, self.seconds) for side in sides], axis=1)
        fade = synth.swell(self.seconds + 5, 0.01, 4)
        return np.stack([side[:len(fade)] * fade for side in sides], axis=1)
