"""The rules of any grid of digits: givens, and no repeats in a row, column or region."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from gridpress.kinds.clues.numbers import GIVENS
from gridpress.kinds.clues.regions import REGIONS, boxes
from gridpress.model.encoder import FALSE, Encoder
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Cells, Grid, cell_name
from gridpress.model.message import Message, counted, say
from gridpress.model.overlap import GRIDS_AT, OverlappingGrids
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import Scene
from gridpress.model.rule import Condition, Need, Options, Rule
from gridpress.rules.latin.distinct import Distinct, numbered

IN_EACH_GRID = (
    "The board is made of {count:word} overlapping {side}×{side} grids.{where} "
    "No digit repeats in a row or column of any one grid."
)


def regions_of(puzzle: Puzzle) -> list[Cells]:
    return [clue.cells for clue in puzzle.of_kind(REGIONS.name)]


def region_word(puzzle: Puzzle) -> str:
    if puzzle.overlap:
        boxed = tuple(puzzle.of_kind(REGIONS.name)) == REGIONS.usual_in(puzzle)
        return "box" if boxed else "region"
    return "box" if tuple(regions_of(puzzle)) == boxes(puzzle.grid.rows) else "region"


def region_blanks(puzzle: Puzzle) -> dict[str, Message]:
    """What fills {region} and {regions} in a rule's sentence."""
    one = region_word(puzzle)
    many = {"box": "boxes", "region": "regions"}[one]
    return {"region": Message(one, one), "regions": Message(many, many)}


class Givens(Rule):
    name = "givens"
    sentence = ""
    looks_at = ("given",)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for clue in puzzle.of_kind(GIVENS.name):
            if clue.number is not None:
                yield Fixed(clue.cells, clue.number, clue=clue)


@dataclass(eq=False)
class DistinctInLines(Rule):
    square: range | None = None  # if set, the grid must be a square with such a side
    more: str = ""  # it stands for the sentence where grids overlap

    name = "rows-and-columns"
    sentence = "No digit repeats in a row or column."

    def check(self, puzzle: Puzzle) -> None:
        grid, sides = puzzle.grid, self.square
        if sides and not puzzle.overlap and (grid.rows != grid.cols or grid.rows not in sides):
            raise InputError(
                f"the grid is {grid}, but must be a square with {sides[0]} to {sides[-1]} cells "
                "a side"
            )

    def messages(self, puzzle: Puzzle) -> list[Message]:
        if not (overlap := puzzle.overlap):
            return super().messages(puzzle)
        corners = tuple(map(cell_name, overlap.corners))
        where = "" if overlap.shown_by_outline else GRIDS_AT(cells=corners)
        return self.say_more(count=len(corners), side=overlap.side, where=where)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        if puzzle.overlap:
            yield from (Distinct(*line) for line in _lines_of(puzzle.overlap).items())
            return
        for kind, lines in (("row", puzzle.grid.row_cells), ("column", puzzle.grid.col_cells)):
            for number, line in enumerate(lines, 1):
                yield Distinct(line, numbered(kind, number))


def _of_grid(unit: Message, overlap: OverlappingGrids, corner: Cell) -> Message:
    return say("unit.of-grid", "{unit} of {grid}", unit=unit, grid=overlap.names[corner])


@lru_cache(maxsize=8)
def _lines_of(overlap: OverlappingGrids) -> dict[Cells, Message]:
    """Each grid's rows and columns, numbered across the whole board as its cells are."""
    one, found = Grid.of(overlap.side, overlap.side), dict[Cells, Message]()
    for axis, (kind, lines) in enumerate((("row", one.row_cells), ("column", one.col_cells))):
        for corner in overlap.corners:
            for number, line in enumerate(lines, corner[axis] + 1):
                name = _of_grid(numbered(kind, number), overlap, corner)
                found.setdefault(overlap.placed(line, corner), name)
    return found


@lru_cache(maxsize=8)
def _boxes_of(overlap: OverlappingGrids) -> dict[Cells, Message]:
    """A shared box is named after the first grid that has it."""
    return {
        overlap.placed(box, corner): _of_grid(numbered("box", number), overlap, corner)
        for corner in reversed(overlap.corners)
        for number, box in enumerate(boxes(overlap.side), 1)
    }


class RuleOnRegions(Rule):
    """Its sentence may have {region} and {regions}, which become "box" where they are boxes."""

    def messages(self, puzzle: Puzzle) -> list[Message]:
        return [each(**region_blanks(puzzle)) for each in super().messages(puzzle)]


class LatinRule(RuleOnRegions):
    """A variant rule that counts on the digits 1 to N, once each in every row and column."""

    needs: tuple[Need, ...] = (DistinctInLines,)

    def check(self, puzzle: Puzzle) -> None:
        if puzzle.grid.rows != puzzle.grid.cols and not puzzle.overlap:
            raise InputError(f"the rule {self.name} needs a square grid, not {puzzle.grid}")


class DistinctInRegions(RuleOnRegions):
    name = "regions"
    sentence = "No digit repeats in an outlined {region}."
    looks_at = ("region",)

    def messages(self, puzzle: Puzzle) -> list[Message]:
        return super().messages(puzzle) if regions_of(puzzle) else []

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        kind = region_word(puzzle)
        names = _boxes_of(puzzle.overlap) if puzzle.overlap and kind == "box" else {}
        for number, region in enumerate(regions_of(puzzle), 1):
            yield Distinct(region, names.get(region) or numbered(kind, number))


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
