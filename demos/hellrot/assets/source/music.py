"""Four loops for whistle, dulcimer, tower bells and frame drum. A bar has seven quavers, as 2 + 2 + 3."""
from assetkit.audio_files import level, write_ogg
from assetkit.instruments import bass, bell, hat, kick, pad, pluck, snare, strings, thump
from assetkit.score import Score, transpose
from assetkit.synth import noise, partials, swell, wobble

BAR = 3.5
PULSES = ((0, 1), (1, 1), (2, 1.5))
CHORDS = {"G": "G2 G3 B3 D4", "A": "A2 A3 C#4 E4", "Am": "A2 A3 C4 E4", "Bm": "B1 F#3 B3 D4",
          "C": "C2 G3 C4 E4", "D": "D2 A3 D4 F#4", "Dm": "D2 A3 D4 F4", "Em": "E2 G3 B3 E4",
          "F": "F2 A3 C4 F4", "Bb": "Bb1 F3 Bb3 D4", "Gm": "G2 G3 Bb3 D4"}


def whistle(frequency, held):
    seconds = held + 0.12
    tone = partials(seconds, frequency * wobble(seconds, 5.6, 0.004), [1, 0.12, 0.1, 0.02])
    return (tone + 0.16 * noise(seconds, frequency, frequency * 3)) * swell(seconds, 0.035, 0.14)


def drums(score, start, drive):
    for beat, _ in PULSES:
        score.place(thump(120 if beat else 75, 0.25), start + beat, 0.2)
    for quaver in range(7 if drive > 1 else 0):
        score.place(hat(), start + quaver / 2, 0.15 if quaver % 2 else 0.08, 0.4)
    if drive > 2:
        for beat, drum, gain in ((0, kick, 0.4), (1, snare, 0.24), (2, kick, 0.35), (3, snare, 0.2)):
            score.place(drum(), start + beat, gain)


def piece(tempo, chords, tune, answer, drives):
    """Eight bars, once for each of `drives`, which say from 0 to 3 how hard the band plays."""
    score = Score(tempo, BAR * 8 * len(drives))
    for verse, drive in enumerate(drives):
        for bar, name in enumerate(chords.split()):
            root, *voicing = CHORDS[name].split()
            start = (verse * 8 + bar) * BAR
            score.chord(strings if drive > 2 else pad, voicing, start, BAR, 0.1)
            for quaver, index in enumerate((0, 2, 1, 2, 0, 1, 2)):
                score.note(pluck, transpose(voicing[index], 1), start + quaver / 2, 0.5,
                           0.11 if quaver in (0, 2, 4) else 0.06, quaver / 6 - 0.5)
            for beat, beats in PULSES if drive > 1 else ((0, BAR),):
                score.note(bass, root, start + beat, beats * 0.8, 0.19)
            if drive:
                drums(score, start, drive)
        if verse % 4 == 0:
            score.melody(bell, answer, verse * 8 * BAR, 0.13, pan=0.3)
        else:
            score.melody(whistle, answer if verse % 4 == 2 else tune, verse * 8 * BAR, 0.15, pan=-0.15)
        if verse % 4 == 3:
            score.melody(bell, answer, verse * 8 * BAR, 0.08, octaves=-1, pan=0.4)
    return score.render(2, 0.3, loop=True)


PIECES = {
    "title": (112, "G A G D Em A C D",
              "D5 G5 B5:1.5 | C#6 A5 E5:1.5 | D5:.5 G5:.5 B5 D6:1.5 | A5:3.5 |"
              "G5 B5 E6:1.5 | C#6:.5 B5:.5 A5 E5:1.5 | G5 E5 C6:.5 B5:.5 G5:.5 | A5:3.5",
              "B5:2 G5:1.5 | A5:2 E5:1.5 | G5:2 B5:1.5 | F#5:3.5 | E5:2 B5:1.5 |"
              "A5:2 C#6:1.5 | C6:2 G5:1.5 | D5:3.5",
              (0, 1, 1, 2)),
    "lessons": (124, "D C G D Bm G Em A",
                "F#5:.5 E5:.5 D5 A5:1.5 | G5 E5 C5:1.5 | B4:.5 D5:.5 G5 B5:1.5 | A5:2 -:1.5 |"
                "B5 F#5 D5:.5 E5:.5 F#5:.5 | G5 D5 B4:1.5 | E5:.5 F#5:.5 G5 B5:1.5 | A5:2 -:1.5",
                "A5:3.5 | G5:2 E5:1.5 | D5:3.5 | -:2 F#5:1.5 | B5:3.5 | G5:2 D5:1.5 | E5:3.5 | C#5:2 E5:1.5",
                (0, 1, 0, 1, 1, 2, 2, 1)),
    "squall": (156, "Am Am G D Am C D Em",
               "A5:.5 E5:.5 A5:.5 B5:.5 C6:1.5 | B5:.5 A5:.5 E5 A5:1.5 |"
               "G5:.5 D5:.5 G5:.5 A5:.5 B5:1.5 | A5 F#5 D5:1.5 |"
               "E5:.5 A5:.5 C6 E6:1.5 | D6:.5 C6:.5 G5 E5:1.5 | F#5 A5 D6:.5 C6:.5 A5:.5 | B5:3.5",
               "E5:3.5 | A5:2 C6:1.5 | B5:3.5 | A5:2 F#5:1.5 | E5:3.5 | G5:2 C6:1.5 |"
               "D6:2 A5:1.5 | G5:2 B5:1.5",
               (2, 3, 2, 3, 1, 2, 3, 3)),
    "tempest": (168, "Dm F C Gm Dm Bb Gm A",
                "D5:.5 F5:.5 A5 D6:1.5 | C6:.5 A5:.5 F5 A5:1.5 |"
                "G5:.5 E5:.5 C5:.5 E5:.5 G5:1.5 | Bb5 A5 G5:1.5 |"
                "A5:.5 D6:.5 F6 E6:.5 D6:.5 A5:.5 | Bb5 F5 D6:1.5 | D6:.5 Bb5:.5 G5 Bb5:1.5 | A5 C#6 E6:1.5",
                "A5:3.5 | C6:2 F5:1.5 | G5:3.5 | D5:2 G5:1.5 | F5:3.5 | D5:2 Bb5:1.5 | G5:3.5 | E5:2 A5:1.5",
                (2, 3, 3, 3, 1, 3, 2, 3)),
}


def generate(assets):
    for name, parts in PIECES.items():
        write_ogg(assets / "music" / f"{name}.ogg", level(piece(*parts), -17, window=3), quality=0)
