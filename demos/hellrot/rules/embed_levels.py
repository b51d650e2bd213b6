#!/usr/bin/env python3
"""embed_levels.py OUTPUT.c LEVEL.csv...: the shipped levels as C tables, so that the rules need no files.

It reads only the clean files of this repository. A test compares its tables with those of the real loader.
"""
import csv
import sys

VARIANT_PREFIXES = {'decor': 'HELL_DECOR_', 'route': 'HELL_WAY_', 'scene': 'HELL_SCENE_', 'sky': 'HELL_SKY_'}
VECTORS = {'at': ('x', 'y', 'z'), 'size': ('width', 'height', 'depth'), 'to': ('to_x', 'to_y', 'to_z')}


def constant(prefix, name):
    return prefix + name.upper().replace('-', '_')


def number(cell):
    return f'{float(cell or 0)!r}f'


def literal(text):
    plain = (chr(byte) if 32 <= byte < 127 and chr(byte) not in '"\\?' else f'\\{byte:03o}'
             for byte in text.encode())
    return '"' + ''.join(plain) + '"'


def piece(row):
    prefix = VARIANT_PREFIXES.get(row['kind'])
    members = {
        'kind': constant('HELL_PIECE_', row['kind']),
        'material': constant('HELL_MATERIAL_', row['material']) if row['material'] else '0',
        'colour': (row['colour'] or '#FFFFFF').replace('#', '0x'),
        'variant': constant(prefix, row['text']) if prefix else '0',
        'turn': number(row['turn']),
        'value': number(row['value']),
        'text': literal(row['text']),
    }
    for name, columns in VECTORS.items():
        members[name] = '{' + ', '.join(number(row[column]) for column in columns) + '}'
    return '    {' + ', '.join(f'.{name} = {value}' for name, value in members.items()) + '},\n'


def main(output, *paths):
    with open(output, 'w', encoding='ascii') as source:
        source.write('#include "rules/level.h"\n')
        for index, path in enumerate(paths):
            with open(path, encoding='utf-8-sig', newline='') as file:
                rows = [row for row in csv.DictReader(file) if row['kind'] not in ('', 'format', 'note')]
            source.write(f'static const hell_piece level_{index}[] = {{\n{"".join(map(piece, rows))}}};\n')
        levels = ', '.join(f'{{.pieces = level_{i}, .count = sizeof level_{i} / sizeof(hell_piece)}}'
                           for i in range(len(paths)))
        source.write(f'const hell_content hell_built_in_content = {{{{{levels}}}}};\n')


if __name__ == '__main__':
    main(*sys.argv[1:])
