"""Battleships: find the fleet, from the count of its cells in each row and column."""

from gridpress.kinds.clues.line_counts import LINE_COUNTS
from gridpress.kinds.clues.ships import FLEET, SHIP_PARTS
from gridpress.kinds.layers.ships import Ships
from gridpress.model.genre import Genre
from gridpress.rules.counting.lines import CountsInLines
from gridpress.rules.ships.fleet import PlaceTheFleet
from gridpress.rules.ships.parts import PartsAsShown, ShipsApart

BATTLESHIPS = Genre(
    name="battleships",
    title="Battleships",
    aliases=("battleship", "bimaru", "solitaire battleships"),
    known_as={"puzzlink": "battleship"},
    goal="Find the fleet that is hidden in the grid.",
    clues=(SHIP_PARTS, LINE_COUNTS, FLEET),
    layers=(Ships(),),
    rules=(
        PlaceTheFleet(),
        ShipsApart(),
        CountsInLines("A number outside the grid counts the ship cells in its row or column."),
        PartsAsShown(),
    ),
    stars=(1.9, 2.55, 3.04, 4.35),
    setter="battleships",
    example="""
        solution-code: row 4
        fleet: 3 2 2 1 1 1
        outside:
          - top: 2 1 3 0 1 3
            left: 3 0 1 3 1 2
        grid: |
          . . . . . o
          . . . . . .
          . . . . . .
          . . . . . v
          . . . . . .
          . . . . . .
    """,
)
