"""One row for each variant rule: its clues in YAML, and answers on either side of it."""

from typing import NamedTuple

from gridpress.formats.reading import read_text
from variants.cell_rows import CELL_ROWS
from variants.line_rows import LINE_ROWS


class Row(NamedTuple):
    yaml: str
    obeys: str  # digits for the first cells of the grid, in reading order; . is free
    breaks: str
    side: int = 4


def line(rule, cells, more=""):
    return f"lines: [{{rule: {rule}, cells: {cells}{more}}}]"


def outside(rule, value):
    return f"outside: [{{rule: {rule}, value: {value}, from: r1c0}}]"


THREE, FOUR = "r1c1 r1c2 r1c3", "r1c1 r1c2 r1c3 r1c4"
ROWS = {
    "doppelganger": Row("rules: [doppelganger]", "0123", "1234"),
    "rising-diagonal": Row("rules: [rising-diagonal]", "...1 .... .2..", "...1 .... .1.."),
    "falling-diagonal": Row("rules: [falling-diagonal]", "1... .... ..2.", "1... .... ..1."),
    "anti-knight": Row("rules: [anti-knight]", "1... ...1", "1... ..1."),
    "anti-king": Row("rules: [anti-king]", "..1... ....1.", "..1... ...1..", 6),
    "disjoint-groups": Row("rules: [disjoint-groups]", "1... .... ..2.", "1... .... ..1."),
    "extra-region": Row("extra-regions: [r1c2 r2c2 r2c3]", ".1.. ..2.", ".1.. ..1."),
    "killer": Row("cages: [{sum: 6, cells: r1c2 r2c2 r2c3}]", ".1.. .23.", ".1.. .41."),
    "clone": Row("clones: [{from: r1c1 r1c2, cells: r2c4 r2c3}]", "12.. ..21", "12.. ..12"),
    "arrow": Row("arrows: [r1c1 r1c2 r1c3]", "312", "412"),
    "double-arrow": Row(f"double-arrows: [{FOUR}]", "1234", "1243"),
    "between": Row(f"between-lines: [{THREE}]", "421", "241"),
    "lockout": Row(f"lockout-lines: [{THREE}]", "143", "142"),
    "thermometer": Row("thermometers: [r1c2 r2c3]", "21.. ..2.", "21.. ..1."),
    "slow-thermometer": Row(
        "thermometers: [{rule: slow-thermo, cells: r1c1 r1c2 r2c3}]", "12.. ..2.", "12.. ..1."
    ),
    "odd": Row("odd: [r1c1 r1c2]", "13", "12"),
    "even": Row("even: [r1c1]", "4", "3"),
    "minimum": Row("minimum: [r1c1, r1c2]", "213", "231"),
    "maximum": Row("maximum: [r1c1, r1c2]", "342", "324"),
    "difference": Row("white-dots: [r1c1 r1c2, {value: 2, cells: r1c2 r1c3}]", "213", "214"),
    "ratio": Row("black-dots: [r1c1 r1c2, {value: 3, cells: r1c2 r1c3}]", "213", "413"),
    "non-consecutive": Row("rules: [non-consecutive]", "13", "12", 6),
    "negative-ratio": Row("rules: [negative-ratio]", "13", "12", 6),
    "xv": Row("xv: [{value: V, cells: r1c1 r1c2}]", "14", "13"),
    "negative-xv": Row("rules: [negative-xv]", "12", "14", 6),
    "inequality": Row("inequality-signs: [r1c1 > r1c2]", "21", "12"),
    "quadruple": Row(
        "quadruples: [{digits: [1, 1], cells: r1c2 r1c3 r2c2 r2c3}]", ".1.. ..1.", ".1.. ...1"
    ),
    "candidates": Row("candidates: [{digits: [1, 3], cells: r1c1}]", "3", "2"),
    "row-indexer": Row("row-indexers: [r1c1]", "2... 1...", "3... 1..."),
    "column-indexer": Row("column-indexers: [r1c2]", ".32", ".42"),
    "box-indexer": Row("box-indexers: [r1c1]", "3... 1...", "4... 1..."),
    "little-killer": Row(
        "little-killers: [{sum: 4, from: r0c3, cells: r1c2}]", ".1.. 3...", ".1.. 2..."
    ),
    "sandwich": Row(outside("sandwich", 3), "2431", "3421"),
    "x-sum": Row(outside("x-sum", 6), "312", "314"),
    "skyscrapers": Row(outside("skyscrapers", 2), "14", "12"),
    "numbered-rooms": Row(outside("numbered-rooms", 4), "3.4", "3.2"),
    "renban": Row(line("renban", THREE), "243", "241"),
    "palindrome": Row(line("palindrome", "r1c2 r1c3 r2c3"), ".1.. ..1.", ".1.. ..2."),
    "whispers": Row(line("whispers", "r1c1 r1c2", ", value: 3"), "14", "13"),
    "region-sum": Row(line("region-sum", THREE), "123", "124"),
    "entropic": Row(line("entropic", THREE), "135", "132", 6),
    "modular": Row(line("modular", THREE), "123", "124"),
    "nabner": Row(line("nabner", THREE), "135", "142", 6),
    "zipper": Row(line("zipper", THREE), "132", "142"),
    "triangular-product": Row(line("triangular-product", "r1c1 r1c2"), "23", "24"),
}
ROWS |= {name: Row(*row) for name, row in (LINE_ROWS | CELL_ROWS).items()}


def read(yaml, side=4):
    (entry,) = read_text(f"genre: sudoku\nsize: {side}x{side}\n{yaml}\n", "test.yaml")
    if entry.error:
        raise entry.error
    return entry.puzzle
