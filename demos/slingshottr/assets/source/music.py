"""The title piece, three ambient tracks and the ghost's loop.

A chord is written as its bass note and then its voicing, one chord a bar. A piece's arc gives each bar an
intensity from 1 to 9, which sets the dynamics and brings in the arpeggio and the drums.
"""
from assetkit import synth
from assetkit.audio_files import level, write_ogg
from assetkit.instruments import bass, bell, hat, keys, kick, lead, pad, pluck, snare, strings
from assetkit.score import Score, transpose


def drum_bar(score, start, metre, intensity):
    gain = intensity / 9
    for eighth in range(2 * metre):
        score.place(hat(), start + eighth / 2, gain * (0.16 if eighth % 2 else 0.08), 0.35)
    score.place(kick(), start, 0.42 * gain)
    if intensity >= 7:
        score.place(kick(), start + metre - 1.5, 0.3 * gain)
        for beat in ((1, 3) if metre == 4 else (2,)):
            score.place(snare(), start + beat, 0.2 * gain, -0.15)


def accompany(tempo, metre, chords, arc, figure, arpeggio=pluck):
    """Makes a score with pads, bass, drums and an arpeggio that walks `figure` over each voicing."""
    intensities = [int(digit) for digit in arc.replace(" ", "")]
    score = Score(tempo, metre * len(intensities))
    for bar, (chord, intensity) in enumerate(zip(chords.split("|"), intensities, strict=True)):
        root, *voicing = chord.split()
        start, gain = bar * metre, 0.4 + intensity / 15
        score.chord(pad, voicing, start, metre, 0.13 * gain)
        if intensity >= 6:
            score.melody(bass, f"{root}:1.5 {root}:{metre - 2.5} {root}", start, 0.2 * gain, echo=0)
            drum_bar(score, start, metre, intensity)
        elif intensity >= 2:
            score.note(bass, root, start, metre, 0.17 * gain)
        if intensity >= 3:
            step = metre / len(figure)
            for k, index in enumerate(figure):
                score.note(arpeggio, transpose(voicing[index], 1), start + k * step, step,
                           gain * (0.055 if k % 2 else 0.08), 0.5 if k % 2 else -0.5)
        if intensity >= 8:
            score.chord(strings, [transpose(note, 1) for note in voicing[:3]], start, metre, 0.07)
        if intensity < 8 and intensities[bar + 1:bar + 2] >= [8]:
            seconds = metre * score.beat
            rise = synth.swept_noise(seconds, synth.glide(seconds, 600, 7000))
            score.place(rise * synth.swell(seconds, seconds - 0.1, 0.1), start, 0.07)
    return score


def title():
    d, a, bm, g = "D2 A3 D4 E4 F#4", "C#2 A3 C#4 E4 A4", "B1 A3 B3 D4 F#4", "G2 G3 B3 D4 F#4"
    em, sus, fsm = "E2 G3 B3 D4 E4", "A2 A3 B3 D4 E4", "F#2 A3 C#4 E4 F#4"
    flat6, flat7 = "Bb1 F3 Bb3 D4 F4", "C2 G3 C4 E4 G4"
    verse = [d, a, bm, g, d, fsm, g, sus]
    chorus = [g, a, fsm, bm, em, g, flat6, flat7]
    score = accompany(104, 4, "|".join([d, g, d, sus] + verse + chorus + verse),
                      "3345 66666777 88899999 77665543", (0, 1, 3, 1, 2, 3, 1, 2))
    tune = ("A4:1.5 D5:.5 E5 F#5 | E5:1.5 C#5:.5 A4:2 | B4:1.5 D5:.5 F#5 A5 | G5:1.5 F#5:.5 D5:2 |"
            "A4:1.5 D5:.5 E5 F#5 | A5:1.5 F#5:.5 E5 C#5 | D5:1.5 B4:.5 D5 F#5 | E5:3 -")
    lift = ("B5:2 A5 G5 | A5:1.5 E5:.5 E5 A5 | C#6:2 A5 F#5 | B5:3 F#5 |"
            "G5:1.5 F#5:.5 E5 G5 | B5:2 A5 G5 | F5 Bb5 D6:2 | C6 G5 E6:2")
    score.melody(lead, tune, 16, 0.15)
    score.melody(lead, lift, 48, 0.15)
    score.melody(strings, lift, 48, 0.16, octaves=-1)
    score.melody(bell, "D6:4", 80, 0.16)
    score.melody(keys, tune, 80, 0.2)
    return score.render(2.4, 0.4, loop=True)


def slow_orbit():
    f, g, am, em = "F2 A3 C4 E4 G4", "F2 G3 B3 D4 G4", "A2 A3 C4 E4 B4", "E2 G3 B3 D4 G4"
    dm, c, dominant = "D2 A3 C4 E4 F4", "C2 G3 B3 D4 E4", "G2 G3 B3 D4 A4"
    chords = [f, g] + [f, g, em, am, dm, em, f, dominant] + [am, f, c, dominant, am, f, dm, dominant]
    score = accompany(72, 4, "|".join(chords + [f, g, f, c]), "12 23334455 68899875 3221",
                      (0, 1, 2, 3, 2, 1, 2, 1))
    score.melody(keys, "-:1 A4 C5 E5 | D5:3 B4 | G4 B4 D5:1.5 E5:.5 | C5:3 - |"
                       "-:1 F5 E5 C5 | D5:1.5 B4:.5 G4:2 | A4 C5 E5 G5 | D5:4", 8, 0.22)
    swell = ("E5:2 A5 B5 | C6:2 A5 G5 | G5:1.5 E5:.5 G5 B5 | A5:2 G5 D5 |"
             "E5 A5 B5 C6 | E6:2 C6 A5 | A5:1.5 F5:.5 E5 F5 | D5:4")
    score.melody(keys, swell, 40, 0.2)
    score.melody(strings, swell, 40, 0.17, octaves=-1)
    score.melody(bell, "-:1 A5 C6 E6 | D6:3 B5 | A5:2 G5:2 | E5:4", 72, 0.1)
    return score.render(3.6, 0.6, loop=False)


def salvage_waltz():
    em, a, g, d = "E2 G3 B3 E4 F#4", "A2 A3 C#4 E4 A4", "G2 G3 B3 D4 G4", "D2 A3 D4 E4 F#4"
    c, bm, b = "C2 G3 C4 E4 G4", "B1 F#3 B3 D4 F#4", "B1 F#3 B3 D#4 F#4"
    verse = [em, a, em, a, c, g, d, bm]
    chords = [em, a] * 2 + verse * 2 + [c, d, g, em, c, d, b, b] + verse[:6] + [d, em]
    score = accompany(90, 3, "|".join(chords), "1233 33334444 55556666 88999875 43332211", (0, 2, 3, 1, 3, 2))
    opening = "B4:2 E5 | C#5:1.5 B4:.5 A4 | B4 E5 G5 | F#5:1.5 E5:.5 C#5 | E5:2 G5 | D5:2 B4 |"
    score.melody(bell, opening + "A4 D5 E5 | F#5:3", 12, 0.17)
    score.melody(lead, opening + "A4 D5 F#5 | B5:3", 36, 0.11)
    swell = "G5:2 E5 | A5:2 F#5 | B5:1.5 A5:.5 G5 | E5:2 B5 | C6:1.5 B5:.5 G5 | A5 D6 A5 | B5:3 | F#5:2 D#5"
    score.melody(lead, swell, 60, 0.12)
    score.melody(strings, swell, 60, 0.15, octaves=-1)
    score.melody(bell, opening + "A4 D5 F#5 | E5:3", 84, 0.14)
    return score.render(3.0, 0.55, loop=False)


def amethyst_tide():
    cm, ab, eb, bb = "C2 G3 Bb3 Eb4 G4", "Ab1 Ab3 C4 Eb4 G4", "Eb2 G3 Bb3 Eb4 F4", "Bb1 F3 Bb3 D4 F4"
    fm, gm = "F2 Ab3 C4 Eb4 F4", "G2 G3 Bb3 D4 F4"
    chords = [cm, cm, ab, bb] + [cm, ab, eb, bb, fm, cm, ab, gm] + [ab, bb, gm, cm, fm, ab, bb, bb]
    score = accompany(84, 4, "|".join(chords + [cm, ab, eb, bb, ab, eb]), "1333 44556666 88899997 543321",
                      (0, 3, 2, 0, 3, 1, 2, 3), arpeggio=bell)
    opening = "G4:1.5 C5:1.5 D5 | Eb5:3 C5 | Bb4:1.5 Eb5:1.5 G5 | F5:3 - |"
    score.melody(lead, opening + "Ab5:1.5 G5:1.5 F5 | Eb5:1.5 D5:1.5 C5 | C5:2 Eb5:2 | D5:4", 16, 0.12)
    swell = ("C5 Eb5 Ab5 G5 | F5:3 D5 | D5 G5 Bb5 F5 | G5:3 Eb5 |"
             "F5 Ab5 C6:2 | Eb6:1.5 C6:1.5 Ab5 | Bb5:2 C6:2 | D6:4")
    score.melody(strings, swell, 48, 0.2)
    score.melody(keys, swell, 48, 0.16, octaves=-1)
    score.melody(keys, opening + "Eb5:2 C5:2 | Bb4:4", 80, 0.18)
    return score.render(3.8, 0.65, loop=False)


def warped_music_box(frequency, held):
    return bell(frequency, held) + 0.7 * bell(frequency * 1.017, held)


def ghost():
    score = Score(54, 32)
    chords = ("D2 A2 F3 E4", "D2 Bb2 Db3 F4", "D2 Ab2 F3 B3", "C#2 A2 G3 Bb3")
    for bar, chord in enumerate(chords):
        score.chord(pad, chord.split(), bar * 8, 8, 0.17)
        wind = synth.swept_noise(7, synth.glide(7, 250, 700 + 200 * bar, 300), bar) * synth.swell(7, 3, 3)
        score.place(wind, bar * 8 + 3, 0.08, 0.7 if bar % 2 else -0.7)
    for beat in range(0, 32, 2):
        score.place(kick(), beat, 0.2)
        score.place(kick(), beat + 0.3, 0.12)
    score.melody(warped_music_box, "A5 F5 E5 D5:2 -:3 | Bb5 F5 E5 Db5:2 -:3 | B5 Ab5 F5 D5:2 -:3 |"
                                   "G5 Bb5 A5:2 C#5:2", 0.5, 0.08, echo=0.7)
    score.melody(lead, "-:12 F5:2 E5:2 | -:8 Bb4:3 A4:3", 0, 0.04)
    return score.render(5, 1.0, loop=True)


def generate(assets):
    pieces = {"title": title, "ambient_1": slow_orbit, "ambient_2": salvage_waltz, "ambient_3": amethyst_tide,
              "ghost": ghost}
    for name, piece in pieces.items():
        write_ogg(assets / "music" / f"{name}.ogg", level(piece(), -19, window=3), quality=1)
