"""Chamfered capitals for logos and signs, as strokes on a grid 4 wide and 6 high."""
from .shapes import union

# Each word is one stroke: a run of x and y digits.
GLYPHS = {
    "A": "060110304146 0343", "B": "033342413000063645 454433", "C": "4130100105163645",
    "D": "00304145360600", "E": "40000646 0333", "F": "400006 0333", "G": "4010010516464323",
    "H": "0006 4046 0343", "I": "0006", "J": "4045361605", "K": "0006 4041234546 0323", "L": "000646",
    "M": "0600224046", "N": "0600 0145 4046", "O": "103041453616050110", "P": "06003041423303",
    "Q": "103041453616050110 2446", "R": "06003041423303 334446", "S": "40100102133344453606",
    "T": "0040 2026", "U": "000516364540", "V": "0004264440", "W": "0006244640", "X": "00014546 40410506",
    "Y": "0001234140 2326", "Z": "004041050646",
}


def lettering(grid, text, unit_x, unit_y, weight, gap):
    """Centres `text` on the grid's origin. `gap` is in pixels, between the middles of strokes."""
    strokes, pen = [], 0
    for letter in text:
        words = [] if letter == " " else GLYPHS[letter].split()
        for word in words:
            strokes.append([(pen + int(x) * unit_x, (int(y) - 3) * unit_y)
                            for x, y in zip(word[::2], word[1::2])])
        pen += {"I": 0, " ": 1}.get(letter, 4) * unit_x + gap
    left = -((pen - gap) // 2)
    return union(grid.line(weight, *[value for x, y in stroke for value in (left + x, y)])
                 for stroke in strokes)
