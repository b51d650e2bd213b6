"""Four loops for a toy band. A chord is its two bass notes and then its voicing, one chord a bar.

Each piece plays its verse, its bridge and its verse again, with the instruments changing places.
"""
from assetkit.audio_files import level, write_ogg
from assetkit.instruments import bell, kick, pluck
from assetkit.score import Score

from toy_band import clap, marimba, melodica, shaker, tuba, woodblock

CHORDS = {"C": "C2 G2 G3 C4 E4", "F": "F2 C2 A3 C4 F4", "G": "G2 D2 G3 B3 D4", "Am": "A2 E2 A3 C4 E4",
          "Dm": "D2 A2 A3 D4 F4", "E": "E2 B1 G#3 B3 E4", "Bb": "Bb1 F2 Bb3 D4 F4", "Gm": "G2 D2 G3 Bb3 D4",
          "A": "A2 E2 A3 C#4 E4", "D": "D2 A2 A3 D4 F#4", "Em": "E2 B1 G3 B3 E4"}


def play_bar(score, chord, start, metre, drive):
    root, fifth, *voicing = CHORDS[chord].split()
    score.note(tuba, root, start, 1, 0.3)
    if metre == 4:
        score.note(tuba, fifth, start + 2, 1, 0.25)
    for beat in (1, 2) if metre == 3 else (1, 3) if drive < 2 else (0.5, 1.5, 2.5, 3.5):
        for k, note in enumerate(voicing):
            score.note(pluck, note, start + beat + 0.025 * k, 0.25, 0.06, 0.4 * (k - 1))
    for eighth in range(2 * metre if drive else 0):
        score.place(shaker(), start + eighth / 2, 0.16 if eighth % 2 else 0.08, 0.4)
    for beat in range(metre if drive else 0):
        drum = kick() if beat % 2 == 0 else clap() if drive > 1 else 0.5 * woodblock(900)
        score.place(drum, start + beat, 0.26, -0.2 * (beat % 2))


def piece(tempo, metre, drive, verse, bridge, first, second):
    """`verse` and `bridge` are each eight chords and a tune."""
    length = 8 * metre
    score = Score(tempo, 4 * length)
    for part, ((chords, tune), lead, double) in enumerate(((verse, first, None), (verse, second, None),
                                                          (bridge, first, None), (verse, first, second))):
        for bar, chord in enumerate(chords.split()):
            play_bar(score, chord, part * length + bar * metre, metre, drive - (part == 2 and drive > 0))
        score.melody(lead, tune, part * length, 0.2, pan=-0.15, echo=0.12)
        if double:
            score.melody(double, tune, part * length, 0.13, octaves=-1, pan=0.35, echo=0)
    return score.render(1.1, 0.22, loop=True)


def orbit_waltz():
    verse = ("F Am Bb C F Dm Gm C", "A5 C6:.5 A5:.5 G5 | E5:2 C5 | D5 F5:.5 G5:.5 Bb5 | G5:3 |"
                                    "A5 C6:.5 A5:.5 F5 | D6:2 A5 | Bb5 A5:.5 G5:.5 D5 | E5 G5:2")
    bridge = ("Dm A Dm G Bb F Gm C", "F5:1.5 E5:.5 D5 | C#5 E5 A5 | F5:1.5 G5:.5 A5 | B5:3 |"
                                     "D6:1.5 C6:.5 Bb5 | A5 F5 C5 | D5 G5 Bb5 | C6:2 -")
    return piece(138, 3, 0, verse, bridge, bell, melodica)


def star_polka():
    verse = ("C C F G C Am D G",
             "E5:.5 G5:.5 -:.5 E5:.5 A5 G5 | C5:.5 D5:.5 E5:.5 C5:.5 G4:2 | A4:.5 C5:.5 -:.5 F5:.5 E5 C5 |"
             "D5:.5 B4:.5 D5:.5 E5:.5 D5:2 | E5:.5 G5:.5 -:.5 E5:.5 C6 G5 | A5:.5 G5:.5 E5:.5 C5:.5 E5:2 |"
             "F#5:.5 A5:.5 -:.5 F#5:.5 D5 E5:.5 F#5:.5 | G5 D5:.5 B4:.5 G4 -")
    bridge = ("F G Em Am Dm E Am G", "A5:1.5 F5:.5 C5:2 | B4:.5 D5:.5 G5 B5:2 | G5:1.5 E5:.5 B4:2 |"
                                     "C5:.5 E5:.5 A5 C6:2 | A5 F5 D5 F5 |"
                                     "G#5 E5 B4 D5 | C5 E5 A5:2 | G5 F5 D5 B4")
    return piece(152, 4, 2, verse, bridge, marimba, melodica)


def tiptoe():
    verse = ("Dm Dm Gm A Dm Bb E A",
             "D5:.5 -:.5 A4:.5 -:.5 F5:.5 E5:.5 F5 | D5:.5 -:.5 A5:.5 G#5:.5 A5 - |"
             "Bb5:.5 -:.5 G5:.5 -:.5 D5:.5 E5:.5 G5 | E5:.5 -:.5 C#5:.5 Bb4:.5 A4 - |"
             "D5:.5 -:.5 A4:.5 -:.5 F5:.5 G5:.5 A5 | Bb5:.5 -:.5 F5:.5 E5:.5 D5 - |"
             "B4:.5 E5:.5 G#5:.5 B5:.5 G#5 E5 | A5 E5:.5 C#5:.5 A4 -")
    bridge = ("F C Gm Dm Bb F E A", "C5 F5:.5 G5:.5 A5:2 | G5 E5:.5 D5:.5 C5:2 | Bb4 D5:.5 F5:.5 G5:2 |"
                                    "F5 E5 D5:2 |"
                                    "D5 F5:.5 A5:.5 Bb5:2 | A5 F5 C5:2 | B4 D5 E5 G#5 | A5:3 -")
    return piece(140, 4, 1, verse, bridge, marimba, pluck)


def flight_path():
    verse = ("G G C G Em C D D",
             "B4:.5 D5:.5 D5:.5 E5:.5 D5 G5 | B5:1.5 A5:.5 G5 D5 | E5:.5 G5:.5 G5:.5 A5:.5 G5 C5 | D5:3 - |"
             "E5:.5 G5:.5 B5 A5:.5 G5:.5 E5 | C5:.5 E5:.5 A5 G5 E5 | F#5 D5:.5 F#5:.5 A5 C6 | A5:3 -")
    bridge = ("Em Am D G C Am A D", "G5:2 B4:2 | C5 E5 A5:2 | F#5:2 A4:2 | B4 D5 G5:2 | E5:1.5 G5:.5 C6:2 |"
                                    "A5 E5 C5:2 | C#5 E5 G5 E5 | F#5:2 D5 -")
    return piece(144, 4, 2, verse, bridge, melodica, marimba)


def generate(assets):
    for make in (orbit_waltz, star_polka, tiptoe, flight_path):
        write_ogg(assets / "music" / f"{make.__name__}.ogg", level(make(), -21, window=3), quality=0,
                  rate=24000)
