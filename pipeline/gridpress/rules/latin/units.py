"""The rules of any grid of digits: givens, and no repeats in a row, column or region."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from gridpress.kinds.clues.numbers import GIVENS
from gridpress.kinds.clues.regions import REGIONS, boxes
from gridpress.model.encoder import FALSE, Encoder
from gridpress.model.errors import InputError
from gridpress.model.grid import Cells
from gridpress.model.message import Message, counted, say
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import Scene
from gridpress.model.rule import Condition, Need, Options, Rule
from gridpress.rules.latin.distinct import Distinct, numbered


def regions_of(puzzle: Puzzle) -> list[Cells]:
    return [clue.cells for clue in puzzle.of_kind(REGIONS.name)]


def region_word(puzzle: Puzzle) -> str:
    return "box" if tuple(regions_of(puzzle)) == boxes(puzzle.grid.rows) else "region"


def region_blanks(puzzle: Puzzle) -> dict[str, Message]:
    """What fills {region} and {regions} in a rule's sentence."""
    one = region_word(puzzle)
    many = {"box": "boxes", "region": "regions"}[one]
    return {"region": Message(one, one), "regions": Message(many, many)}


class Givens(Rule):
    name = "givens"
    sentence = ""

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for clue in puzzle.of_kind(GIVENS.name):
            if clue.number is not None:
                yield Fixed(clue.cells, clue.number, clue=clue)


@dataclass(eq=False)
class DistinctInLines(Rule):
    square: range | None = None  # if set, the grid must be a square with such a side

    name = "rows-and-columns"
    sentence = "No digit repeats in a row or column."

    def check(self, puzzle: Puzzle) -> None:
        grid, sides = puzzle.grid, self.square
        if sides and (grid.rows != grid.cols or grid.rows not in sides):
            raise InputError(
                f"the grid is {grid}, but must be a square with {sides[0]} to {sides[-1]} cells "
                "a side"
            )

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for kind, lines in (("row", puzzle.grid.row_cells), ("column", puzzle.grid.col_cells)):
            for number, line in enumerate(lines, 1):
                yield Distinct(line, numbered(kind, number))


class LatinRule(Rule):
    """A variant rule that counts on the digits 1 to N, once each in every row and column."""

    needs: tuple[Need, ...] = (DistinctInLines,)

    def check(self, puzzle: Puzzle) -> None:
        if puzzle.grid.rows != puzzle.grid.cols:
            raise InputError(f"the rule {self.name} needs a square grid, not {puzzle.grid}")


class DistinctInRegions(Rule):
    name = "regions"
    sentence = "No digit repeats in an outlined {region}."

    def messages(self, puzzle: Puzzle) -> list[Message]:
        return [self.say(**region_blanks(puzzle))] if regions_of(puzzle) else []

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        kind = region_word(puzzle)
        for number, region in enumerate(regions_of(puzzle), 1):
            yield Distinct(region, numbered(kind, number))


@dataclass(slots=True, eq=False)
class Fixed(Condition):
    """The one spot holds this digit."""

    digit: int

    unsaid = "A given digit stays as it is."
    given = True

    def holds(self, values: Sequence[int]) -> bool:
        return values[0] == self.digit

    def encode(self, encoder: Encoder) -> None:
        encoder.clause([encoder.digit[self.spots[0]].get(self.digit, FALSE)])

    def narrow(self, options: Options) -> None:
        options[self.spots[0]] &= {self.digit}

    def opening(self, scene: Scene) -> list[Message]:
        count = len(scene.strikes)
        if count == 1:
            return [say("givens.one", "start from the given digit")]
        return [say("givens", "start from the {digits}", digits=counted(count, "given digit"))]
