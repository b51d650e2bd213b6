"""A title air and three flying tunes, for flute, harp, horn and hand drums. All of them loop.

A beat is an eighth note. A tune is a list of strains of eight bars: a melody, and a chord for each bar,
written as its bass note and then its voicing.
"""
from assetkit.audio_files import level, write_ogg
from assetkit.instruments import bass, bell, hat, kick, pad, snare, strings, thump
from assetkit.score import Score, transpose
from assetkit.synth import clock, decay, mix, noise, partials, sine, swell

CHORDS = {"Dm": "D2 A3 D4 F4", "C": "C2 G3 C4 E4", "G": "G2 G3 B3 D4", "F": "F2 A3 C4 F4",
          "Am": "A1 A3 C4 E4", "Bb": "Bb1 Bb3 D4 F4", "A": "A1 A3 C#4 E4", "Gm": "G2 G3 Bb3 D4",
          "Em": "E2 G3 B3 E4", "D": "D2 A3 D4 F#4", "Bm": "B1 B3 D4 F#4", "B": "B1 B3 D#4 F#4",
          "Eb": "Eb2 G3 Bb3 Eb4", "Cm": "C2 G3 C4 Eb4"}


def flute(frequency, held):
    seconds = held + 0.1
    vibrato = 1 + 0.007 * (clock(seconds) / 0.5).clip(0, 1) * sine(seconds, 5.6)
    breath = 0.1 * noise(seconds, frequency, 4 * frequency) * (0.3 + decay(seconds, 0.04))
    tone = partials(seconds, frequency * vibrato, [1, 0.22, 0.12, 0.03])
    return (tone + breath) * swell(seconds, 0.025, 0.12)


def harp(frequency, held):
    seconds = held + 0.9
    return sum(sine(seconds, frequency * k) * decay(seconds, 0.42 / k) / k ** 1.4 for k in range(1, 7))


def horn(frequency, held):
    seconds = held + 0.15
    blown = swell(seconds, 0.05, 0.18)
    return sum(sine(seconds, frequency * k) * blown ** (0.6 + k / 2) / k ** 1.15 for k in range(1, 8))


STROKES = {"B": (mix(0.7 * kick(), 0.6 * thump(72, 0.3)), 0.4, 0),
           "t": (mix(thump(135, 0.16), 0.3 * noise(0.05, 500, 2500) * decay(0.05, 0.012)), 0.2, -0.3),
           "S": (snare(), 0.3, 0.15)}


def accompany(score, start, chord, figure, drums, fullness):
    """One bar. The harp walks `figure` over the voicing, and `drums` has a letter for each beat."""
    root, *voicing = CHORDS[chord].split()
    notes, metre = voicing + [transpose(note, 1) for note in voicing], len(figure)
    score.chord(strings if fullness > 1 else pad, voicing, start, metre, 0.07 + 0.01 * fullness)
    for beat, index in enumerate(figure):
        score.note(harp, notes[int(index)], start + beat, 1, 0.1 if beat else 0.13, int(index) / 5 - 0.6)
    if not fullness:
        score.note(bass, root, start, metre, 0.14)
        return
    for beat, stroke in enumerate(drums):
        score.place(hat(), start + beat, 0.12 if stroke in "BS" else 0.07, 0.45)
        if stroke in STROKES:
            sound, gain, pan = STROKES[stroke]
            score.place(sound, start + beat, gain * (0.6 + 0.2 * fullness), pan)
        if stroke != ".":
            score.note(bass, transpose(root, int(stroke == "t")), start + beat, 1.6 - (stroke == "t"), 0.17)


def arrange(tempo, figure, drums, strains):
    """A strain is its chords, its melody, its fullness from 0 to 2, and its voices with their octaves."""
    metre = len(figure)
    score = Score(tempo, 8 * metre * len(strains))
    for number, ((chords, melody), fullness, voices) in enumerate(strains):
        start = 8 * metre * number
        for bar, (chord, words) in enumerate(zip(chords.split(), melody.split("|"), strict=True)):
            if sum(float(word.partition(":")[2] or 1) for word in words.split()) != metre:
                raise ValueError(f"the bar '{words}' does not have {metre} beats")
            fill = drums[:metre - 3] + "tSS" if bar == 7 else drums
            accompany(score, start + metre * bar, chord, figure, fill, fullness)
        for place, (instrument, octaves) in enumerate(voices):
            score.melody(instrument, melody, start, 0.13 if place else 0.18, octaves, 0.3 * place, echo=0)
    return score.render(1.9, 0.32, loop=True)


def title():
    air = ("Dm C F G Dm C Bb Am", "D5:3 A5:3 | G5:2 E5 C5:3 | F5:2 G5 A5:2 C6 | B5:3 G5:3 |"
                                  "A5:2 F5 D5:2 F5 | G5:2 E5 C5:2 E5 | F5:2 E5 D5:2 Bb4 | A4:5 -")
    rise = ("Bb F C Dm Bb F Gm A", "D5:2 F5 Bb5:3 | A5:2 G5 F5:3 | E5:2 G5 C6:3 | D6:3 A5:3 |"
                                   "Bb5:2 A5 G5:2 F5 | A5:2 F5 C5:3 | D5:2 G5 Bb5:2 G5 | E5:3 C#5:3")
    return arrange(186, "012342", "B..t.t", [(air, 0, [(flute, 0)]), (rise, 1, [(flute, 0), (horn, -1)]),
                                             (air, 1, [(horn, -1), (bell, 0)])])


def first_flight():
    jig = ("Dm C Dm Am Dm C G Dm", "D5 E5 F5 A5:2 F5 | G5 E5 C5 E5:2 G5 | F5 E5 D5 A5:2 D6 | C6 A5 G5 E5:3 |"
                                   "D5 E5 F5 A5:2 F5 | G5 A5 G5 C6:2 G5 | B5 A5 G5 D5 E5 G5 | F5 E5 C5 D5:3")
    turn = ("F C G Dm F C Bb A", "A5:2 C6 F6:2 C6 | E6 D6 C6 G5:3 | B5:2 D6 B5 A5 G5 | A5 F5 A5 D6:3 |"
                                 "C6:2 A5 F5 G5 A5 | G5:2 E5 C5 E5 G5 | F5 G5 A5 Bb5 A5 G5 | A5:3 E5:2 C#5")
    glide = ("Bb C Dm Dm Bb C F A", "F5:6 | G5:3 E5:3 | A5:6 | -:3 F5 G5 A5 | Bb5:6 | C6:3 G5:3 |"
                                    "A5:3 C6:3 | C#6:4 -:2")
    return arrange(348, "023132", "B.tS.t",
                   [(jig, 1, [(harp, 0)]), (jig, 1, [(flute, 0)]), (turn, 2, [(flute, 0), (harp, -1)]),
                    (glide, 1, [(horn, -1)]), (jig, 2, [(flute, 0), (horn, -1)]),
                    (turn, 2, [(flute, 0), (horn, -1)]), (glide, 0, [(bell, 0)])])


def high_wind():
    reel = ("Em Em C D Em G Am B",
            "E5:2 B4 E5 G5:2 F#5 E5 | B5:3 A5 G5 F#5 E5:2 | G5:2 E5 G5 C6:2 B5 G5 | A5:3 F#5 D5:2 F#5:2 |"
            "E5:2 B4 E5 G5:2 A5 B5 | D6:3 B5 G5:2 B5:2 | C6 B5 A5 G5 E5:2 A5:2 | F#5:4 D#5:2 B4:2")
    call = ("C G D Em C G Am B", "E5:3 G5:3 C6:2 | B5:6 G5:2 | F#5:3 A5:3 D6:2 | B5:8 |"
                                 "C6:3 B5:3 G5:2 | D6:3 B5:3 G5:2 | A5:3 C6:3 E6:2 | D#6:4 B5:4")
    return arrange(284, "02313242", "B.tSB.St",
                   [(reel, 1, [(flute, 0)]), (call, 2, [(horn, -1), (bell, 0)]),
                    (reel, 2, [(flute, 0), (horn, -1)]), (call, 1, [(harp, 0)]),
                    (call, 2, [(flute, 0), (horn, -1)])])


def swarm():
    drive = ("Gm Gm Eb F Gm Gm Cm D",
             "G4:2 D5:2 Bb4 C5 D5 | G5:2 F5:2 D5:3 | Eb5:2 G5:2 Bb5 G5 Eb5 | F5:2 C5:2 A4:3 |"
             "G4:2 D5:2 Bb4 C5 D5 | G5:2 A5:2 Bb5:3 | C6:2 G5:2 Eb5 F5 G5 | F#5:2 A5:2 D5:3")
    stand = ("Eb Bb F Gm Eb Bb Cm D", "Bb5:4 G5:3 | F5:4 D5:3 | C5:2 F5:2 A5:3 | Bb5:2 A5:2 G5:3 |"
                                      "G5:4 Bb5:3 | D6:4 Bb5:3 | Eb6:2 D6:2 C6:3 | D6:4 A5:3")
    return arrange(318, "0303123", "BtStBSt",
                   [(drive, 2, [(horn, -1)]), (drive, 2, [(flute, 0), (horn, -1)]),
                    (stand, 2, [(flute, 0), (horn, -1)]), (drive, 1, [(harp, 0), (bell, 0)]),
                    (stand, 2, [(horn, -1), (bell, 0)]), (drive, 2, [(flute, 0), (harp, 0)])])


def generate(assets):
    for piece in (title, first_flight, high_wind, swarm):
        write_ogg(assets / "music" / f"{piece.__name__}.ogg", level(piece(), -20, window=3), quality=1)
