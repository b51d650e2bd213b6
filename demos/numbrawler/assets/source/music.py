"""Two loops for the beach band: slack water for the title and the rests, and the flood for the waves."""
from assetkit import synth
from assetkit.audio_files import level, write_ogg
from assetkit.instruments import kick, lead, pad, snare
from assetkit.score import Score

from band import conga, marimba, pan, shaker, tub

# The root and the fifth for the bass, and then a voicing.
CHORDS = {"F": "F2 C3 A3 C4 F4", "Dm": "D2 A2 A3 D4 F4", "Bb": "Bb1 F2 Bb3 D4 F4", "C": "C2 G2 G3 C4 E4",
          "Gm": "G2 D2 G3 Bb3 D4", "Am": "A1 E2 A3 C4 E4"}


def bars(names):
    for bar, name in enumerate(names.split()):
        root, fifth, *voicing = CHORDS[name].split()
        yield 4 * bar, root, fifth, voicing


def slack_water():
    score = Score(88, 64)
    for start, root, fifth, voicing in bars("F Am Bb F Gm Dm Bb C F Am Bb Dm Gm Bb C F"):
        score.chord(pad, voicing, start, 4, 0.07)
        score.melody(tub, f"{root}:2.5 {fifth}:1.5", start, 0.26, echo=0)
        for beat, index in ((0.5, 0), (1, 1), (1.5, 2), (2.5, 1), (3, 2), (3.5, 1)):
            score.note(marimba, voicing[index], start + beat, 0.5, 0.11, index * 0.5 - 0.5)
        if start % 8 == 0:
            surf = synth.swept_noise(5, synth.glide(5, 250, 1500, 2400, 900), start) * synth.swell(5, 2, 3)
            score.place(surf, start, 0.05, 0.6 if start % 16 else -0.6)
    score.melody(pan, "-:.5 C5 A4:.5 D5:1.5 C5:.5 | E5:1.5 C5:2.5 | -:.5 D5 Bb4:.5 G5:1.5 F5:.5 | A4:4 |"
                      "-:.5 Bb4 G4:.5 D5:1.5 Bb4:.5 | A4:1.5 F5:2.5 | D5:1.5 F5:.5 D5 Bb4 | G4:4 |"
                      "-:.5 C5 A4:.5 D5:1.5 C5:.5 | E5:1.5 A5:2.5 | -:.5 G5 F5:.5 D5:1.5 F5:.5 | A5:4 |"
                      "Bb5:1.5 G5:.5 D5:2 | F5:1.5 D5:.5 Bb4:2 | C5 G5:1.5 E5:1.5 | F5:4", 0, 0.2)
    return score.render(2.0, 0.35, loop=True)


def percussion(score, start, full):
    for step in range(16):
        score.place(shaker(), start + step / 4, 0.13 if step % 4 == 2 else 0.05, 0.45)
    for beat, pitch in ((0.75, 262), (1.5, 196), (2.75, 262), (3.25, 262), (3.5, 175)):
        score.place(conga(pitch), start + beat, 0.14, -0.4)
    for beat in (0, 1, 2, 3) if full else (0, 2):
        score.place(kick(), start + beat, 0.3)
    for beat in (0.75, 1.5, 2.75, 3.5) if full else ():
        score.place(snare(), start + beat, 0.1, 0.1)


def flood():
    verse, chorus, bridge = "Dm Dm Bb C Dm F Gm C ", "Bb C F Dm Bb C Gm Am ", "Gm Gm Dm Dm Bb Bb C C "
    score = Score(126, 192)
    for start, root, fifth, voicing in bars(verse * 2 + chorus + bridge + verse + chorus):
        percussion(score, start, full=start // 32 not in (0, 3))
        score.melody(tub, f"{root}:.75 {root}:.75 {fifth}:.5 -:.5 {root}:.5 {fifth}:.5 {root}:.5", start,
                     0.27, echo=0)
        for beat in (0.5, 1.25, 2.5, 3.25):
            score.chord(marimba, voicing, start + beat, 0.25, 0.06)
        if start // 32 in (2, 3, 5):
            score.chord(pad, voicing, start, 4, 0.06)
    call = ("D5:.75 F5:.75 A5:.5 -:.5 G5:.5 F5:.5 G5:.5 | A5:.75 D5:.75 D5:.5 -:2 |"
            "D5:.75 F5:.75 Bb5:.5 -:.5 A5:.5 G5:.5 F5:.5 | G5:.75 E5:.75 C5:.5 -:2 |"
            "D5:.75 F5:.75 A5:.5 -:.5 C6:.5 A5:.5 G5:.5 | A5:.75 F5:.75 C5:.5 -:1 D5:.5 F5:.5 |"
            "G5:.75 Bb5:.75 G5:.5 F5:.75 D5:.75 F5:.5 | E5:.75 G5:.75 C5:2.5")
    answer = ("F5:.5 F5 D5:.5 Bb5:1.5 A5:.5 | G5:.5 G5 E5:.5 C6:1.5 Bb5:.5 | A5:.75 C6:.75 A5:.5 F5 G5 |"
              "A5:1.5 D5:2.5 | F5:.5 F5 D5:.5 D6:1.5 C6:.5 | C6:.5 G5 E5:.5 G5:1.5 A5:.5 |"
              "Bb5:.75 A5:.75 G5:.5 D5 G5 | E5:1.5 C5 E5:1.5")
    score.melody(marimba, call, 0, 0.2)
    for start, tune in ((32, call), (64, answer), (128, call), (160, answer)):
        score.melody(pan, tune, start, 0.2, echo=0.2)
    score.melody(lead, "Bb4:3 D5 | G5:3 F5 | A4:3 D5 | F5:4 | D5:3 F5 | Bb5:3 A5 | G5:2 E5:2 | C5:4", 96, 0.1)
    score.melody(marimba, call, 128.5, 0.09, octaves=-1, pan=-0.5)
    score.melody(lead, answer, 160, 0.07, octaves=-1)
    return score.render(1.2, 0.2, loop=True)


def generate(assets):
    for name, piece in (("calm", slack_water), ("battle", flood)):
        write_ogg(assets / "music" / f"{name}.ogg", level(piece(), -20, window=3), quality=1)
