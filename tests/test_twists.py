"""A sentence in the familiar words of a rule in force, that says something else, is quoted.

`twists.txt` lists such sentences under the rules that are in force. A model wrote them.
"""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from gridpress import api
from gridpress.model.puzzle import About
from gridpress.puzzles.prose import unaccounted

_, *_PARTS = re.split(r"(?m)^\[(.*)\]$", Path(__file__).with_name("twists.txt").read_text("utf-8"))
TWISTS = dict(zip(_PARTS[::2], _PARTS[1::2], strict=True))

LINES = "whispers renban region-sum palindrome entropic zipper modular parity-line nabner"
CLUES = {
    "killer": ("cages", "{sum: 7, cells: r1c1 r1c2}, {sum: 9, cells: r2c1 r2c2}"),
    "thermometer": ("thermometers", "r3c1 r3c2 r3c3"),
    "arrow": ("arrows", "r4c1 r4c2 r4c3"),
    "between": ("between-lines", "r8c5 r8c6 r8c7"),
    "difference": ("white-dots", "r5c1 r5c2"),
    "ratio": ("black-dots", "r6c1 r6c2"),
    "xv": ("xv", "{value: X, cells: r9c1 r9c2}, {value: V, cells: r9c4 r9c5}"),
    "inequality": ("inequality-signs", "r7c8 < r7c9"),
    "quadruple": ("quadruples", "{digits: [1, 5], cells: r3c3 r3c4 r4c3 r4c4}"),
    "odd": ("odd", "r1c9"),
    "even": ("even", "r2c9"),
    "maximum": ("maximum", "r5c5"),
    "counting-circles": ("circles", "r3c9, r4c8"),
    "little-killer": ("little-killers", "{sum: 12, from: r0c3, cells: r1c2}"),
    **{
        rule: ("outside", f"{{rule: {rule}, value: 6, from: r0c2}}")
        for rule in ("sandwich", "x-sum", "skyscrapers")
    },
    **{
        rule: ("lines", f"{{rule: {rule}, cells: r{row}c5 r{row}c6 r{row}c7}}")
        for row, rule in enumerate(LINES.split(), 1)
    },
}

FAITHFUL = """
killer: The numbers inside a dashed cage add up to its total, and none of them may repeat.
thermometer: Beginning at the bulb, the digits of a thermometer get larger.
arrow: Each circle holds the total of the digits on its arrow.
between: Digits on a line that joins two circles lie between the digits in those circles.
difference ratio: A white dot links consecutive numbers; a black dot links numbers in a 1:2 ratio.
xv: A pair joined by a V adds up to five, and a pair joined by an X adds up to ten.
inequality: An inequality sign points towards the smaller number.
quadruple: A digit in a white circle appears in at least one of the four cells around it.
odd even: Grey circles hold odd digits, and grey squares hold even digits.
maximum: A shaded cell is larger than all its orthogonally adjacent cells.
counting-circles: A circled digit shows how many circles hold that digit.
little-killer: A number outside is the total of the marked diagonal, and digits may repeat there.
sandwich: A number outside the grid totals the digits between the 1 and the 9 of its row or column.
x-sum: A number outside is the sum of the first X digits, where X is the nearest digit.
skyscrapers: Numbers outside count the buildings seen, and taller buildings hide shorter ones.
whispers renban: Pink lines are renbans. On a green line, neighbours are at least five apart.
region-sum: The box borders cut a blue line into sections with equal totals.
palindrome: A grey line reads the same in both directions.
entropic: Any three successive cells on an orange line hold a low, a middle and a high digit.
zipper: On a zipper line, two digits equally far from the middle add up to the middle digit.
parity-line: Odd and even digits alternate along a red line.
nabner: No two digits on a yellow line are consecutive, regardless of their position.
anti-king non-consecutive: No digit repeats a king's move away. Neighbours are never consecutive.
yin-yang: Shaded cells connect orthogonally, as do unshaded. There can be no 2x2 area of one colour.
doublers: Nine cells are doublers, which count double. Each digit appears in a doubler exactly once.
snake: Draw a snake, a one-cell-wide path that does not touch itself, even diagonally.
chaos-construction: Regions are groups of nine orthogonally connected cells, to be determined.
"""


def quoted(rules, text):
    keys = {}
    for rule in rules.split():
        key, clue = CLUES.get(rule, ("rules", rule))
        keys.setdefault(key, []).append(clue)
    listed = "".join(f"{key}: [{', '.join(clues)}]\n" for key, clues in keys.items())
    puzzle = api.load_text(f"genre: sudoku\nsize: 9\n{listed}")
    lines = text.strip().splitlines()
    return {line: unaccounted(replace(puzzle, about=About(prose=line))) for line in lines}


@pytest.mark.parametrize("rules", TWISTS)
def test_a_twist_is_quoted(rules):
    assert [line for line, left in quoted(rules, TWISTS[rules]).items() if not left] == []


@pytest.mark.parametrize("row", FAITHFUL.strip().splitlines())
def test_the_rule_itself_is_not(row):
    rules, text = row.split(": ")
    assert quoted(rules, text) == {text: []}
