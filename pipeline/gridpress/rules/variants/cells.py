"""Rules about marked cells: parity, candidates and indexers."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence

from gridpress.kinds.clues.variants import cells as kinds
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Cells
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import Scene
from gridpress.model.rule import Condition
from gridpress.rules.latin.units import DistinctInRegions, region_blanks, regions_of
from gridpress.rules.variants.base import ClueRule, DigitsRule, digits_of
from gridpress.rules.variants.relations import Among, Indexes


class Odd(ClueRule):
    name = "odd"
    heading = "Odd"
    reads = kinds.ODD
    colours = ("grey",)
    sentence = "A digit on a grey circle is odd."
    called = "the grey circle at {first}"
    demands = "{clue} holds an odd digit"

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        yield Among(clue.cells, range(1, puzzle.grid.rows + 1, 2))


class Even(ClueRule):
    name = "even"
    heading = "Even"
    reads = kinds.EVEN
    colours = ("grey",)
    sentence = "A digit on a grey square is even."
    about_zero = "0 is even."
    called = "the grey square at {first}"
    demands = "{clue} holds an even digit"

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        yield Among(clue.cells, range(0, puzzle.grid.rows + 1, 2))


class AmongCandidates(DigitsRule):
    name = "candidates"
    aliases = ("pencil-marks",)
    heading = "Candidates"
    reads = kinds.CANDIDATES
    sentence = "A cell with small digits at its foot holds one of them."
    called = "the list of candidates at {first}"
    demands = "{clue} allows only {value}"

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        yield Among(clue.cells, digits_of(clue, puzzle))


class IndexerRule(ClueRule):
    needs_one_to_n = True

    @abstractmethod
    def units(self, puzzle: Puzzle) -> Sequence[Cells]: ...

    def check(self, puzzle: Puzzle) -> None:
        super().check(puzzle)
        for clue in puzzle.read_by(self.name):
            if not any(clue.cells[0] in unit for unit in self.units(puzzle)):
                raise InputError(f"the {self.name} at {clue.place} is in no box or region")

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        (cell,) = clue.cells
        return (Indexes(unit, unit.index(cell) + 1) for unit in self.units(puzzle) if cell in unit)

    def blanks(self, clue: Clue, scene: Scene) -> dict[str, object]:
        return {
            **super().blanks(clue, scene),
            "index": scene.spots.index(scene.notebook.index[clue.cells[0]]) + 1,
        }


class ColumnIndexer(IndexerRule):
    name = "column-indexer"
    heading = "Column indexers"
    reads = kinds.COLUMN_INDEXERS
    colours = ("red", "pink")
    sentence = (
        "A digit marked C names the column in which its row holds the number of the marked "
        "cell’s own column."
    )
    called = "the column indexer at {first}"
    demands = "{clue} names the column in which its row holds the {index}"

    def units(self, puzzle: Puzzle) -> Sequence[Cells]:
        return puzzle.grid.row_cells


class RowIndexer(IndexerRule):
    name = "row-indexer"
    heading = "Row indexers"
    reads = kinds.ROW_INDEXERS
    colours = ("green", "blue")
    sentence = (
        "A digit marked R names the row in which its column holds the number of the marked "
        "cell’s own row."
    )
    called = "the row indexer at {first}"
    demands = "{clue} names the row in which its column holds the {index}"

    def units(self, puzzle: Puzzle) -> Sequence[Cells]:
        return puzzle.grid.col_cells


class BoxIndexer(IndexerRule):
    name = "box-indexer"
    heading = "Box indexers"
    needs = (DistinctInRegions,)
    reads = kinds.BOX_INDEXERS
    colours = ("blue",)
    sentence = (
        "Number the places of a {region} in reading order. A digit marked B names the place in "
        "which its {region} holds the number of the marked cell’s own place."
    )
    called = "the box indexer at {first}"
    demands = "{clue} names the place in which its {region} holds the {index}"

    def blanks(self, clue: Clue, scene: Scene) -> dict[str, object]:
        return {**super().blanks(clue, scene), "region": region_blanks(scene.puzzle)["region"]}

    def units(self, puzzle: Puzzle) -> Sequence[Cells]:
        return regions_of(puzzle)


class FriendlyCell(ClueRule):
    name = "friendly-cell"
    aliases = ("friendly-cells", "friendly")
    heading = "Friendly cells"
    needs = (DistinctInRegions,)
    reads = kinds.FRIENDLY_CELLS
    sentence = (
        "A digit marked F is the number of its row, its column or its {region}. These are counted "
        "from the top left, in reading order."
    )
    called = "the friendly cell {first}"
    demands = "{clue} holds {digits:a}"

    def _digits(self, clue: Clue, puzzle: Puzzle) -> tuple[int, ...]:
        (cell,) = clue.cells
        regions = enumerate(sorted(regions_of(puzzle)), 1)
        return tuple(sorted({cell[0] + 1, cell[1] + 1, *(n for n, own in regions if cell in own)}))

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        yield Among(clue.cells, self._digits(clue, puzzle))

    def blanks(self, clue: Clue, scene: Scene) -> dict[str, object]:
        return {**super().blanks(clue, scene), "digits": self._digits(clue, scene.puzzle)}
