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
    stars=(2.0, 2.55, 3.0, 4.35),
    setter="battleships",
    example="",
)
