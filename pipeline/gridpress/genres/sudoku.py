"""Sudoku, and the variant rules that one may add to it."""

from gridpress.kinds.clues.numbers import GIVENS
from gridpress.kinds.clues.regions import REGIONS
from gridpress.kinds.layers.cells import Digits
from gridpress.model.genre import Genre
from gridpress.model.overlap import SIDES
from gridpress.rules.latin.units import IN_EACH_GRID, DistinctInLines, DistinctInRegions, Givens

SUDOKU = Genre(
    name="sudoku",
    title="Sudoku",
    aliases=("number place",),
    known_as={
        "puzzlink": "sudoku",
        "pzl": "sudoku killersudoku thermosudoku",
        "penpa": "classic irregular",
        "tatham": "solo",
    },
    goal="Write a digit from {first} to {last} in every cell.",
    clues=(GIVENS, REGIONS),
    layers=(Digits(),),
    rules=(Givens(), DistinctInLines(square=SIDES, more=IN_EACH_GRID), DistinctInRegions()),
    takes_layouts=True,
    takes_letters=True,
    since=1,
    example="""
        solution-code: row 2
        grid: |
          . 1 . . . 8 . . .
          . 6 . 3 . 1 . . .
          . . 8 . 6 . 4 . .
          6 8 . . . 3 . 5 4
          4 . . 5 . 6 . . 1
          1 3 . 4 . . . 8 7
          . . 9 . 2 . 1 . .
          . . . 8 . 9 . 7 .
          . . . 7 . . . 4 .
    """,
    variant_examples=(
        """
        size: 4
        rules: [doppelganger]
        outside:
          - rules: [skyscrapers, numbered-rooms]
            bottom: 2 . . .
            right: . . . 2
        lines:
          - {rule: triangular-product, cells: r2c1 r2c2 r3c1 r2c1}
        solution-code: row 2
        """,
        """
        solution-code: row 2
        size: 6
        cages:
          - {rule: killer, sum: 10, cells: r1c1 r1c2 r2c1}
          - {rule: killer, sum: 12, cells: r1c3 r2c2 r2c3 r2c4}
          - {rule: killer, sum: 17, cells: r1c4 r1c5 r1c6 r2c5}
          - {rule: killer, sum: 18, cells: r2c6 r3c4 r3c5 r3c6}
          - {rule: killer, sum: 11, cells: r3c1 r3c2 r4c1}
          - {rule: killer, sum: 12, cells: r3c3 r4c2 r4c3 r5c3}
          - {rule: killer, sum: 5, cells: r4c4 r5c4}
          - {rule: killer, sum: 4, cells: r4c5 r4c6}
          - {rule: killer, sum: 10, cells: r5c1 r5c2}
          - {rule: killer, sum: 16, cells: r5c5 r6c3 r6c4 r6c5}
          - {rule: killer, sum: 7, cells: r5c6 r6c6}
          - {rule: killer, sum: 4, cells: r6c1 r6c2}
        """,
        """
        solution-code: row 2
        grid: |
          . . . . . .
          . . . . . .
          . . . . . .
          . . . . . .
          . . . 4 3 .
          . . . . . .
        thermometers:
          - {rule: thermometer, cells: r3c6 r3c5 r2c5 r2c4}
          - {rule: thermometer, cells: r4c1 r3c1 r2c1 r1c1 r1c2}
          - {rule: thermometer, cells: r4c4 r3c4 r3c3}
          - {rule: thermometer, cells: r5c2 r5c1 r6c1}
          - {rule: thermometer, cells: r6c5 r6c4 r6c3 r5c3}
        """,
        """
        solution-code: row 2
        layout: 4x4 at r1c1 r3c3
        grid: |
          . . . . x x
          . . 1 . x x
          4 . 3 . . 4
          3 . . 4 . 3
          x x . 3 . .
          x x . . . .
        """,
    ),
)
