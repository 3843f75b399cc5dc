"""Bridges, which is Hashi when two bridges may join a pair and loops are allowed."""

from dataclasses import replace

from gridpress.formats.tatham.games import CellGame, Parameters
from gridpress.formats.tatham.spellings import OneCharacter
from gridpress.model.errors import InputError
from gridpress.model.grid import cell_name
from gridpress.model.puzzle import Puzzle

# Hashi has no such rules, so they bar a proof. They are written back as they came.
_LIMITS = {
    "1": "the limit of one bridge between two islands",
    "3": "the limit of three bridges between two islands",
    "4": "the limit of four bridges between two islands",
}
_NO_LOOPS = "the rule that bridges form no loop"


class BridgesGame(CellGame):
    def read(self, parameters: Parameters, description: str, puzzle: Puzzle) -> Puzzle:
        facts = _LIMITS.get(parameters["limit"]), parameters["no_loops"] and _NO_LOOPS
        puzzle = replace(puzzle, unknown=tuple(filter(None, facts)))
        return super().read(parameters, description, puzzle)

    def write_parameters(self, puzzle: Puzzle) -> str:
        limit = next((limit for limit, fact in _LIMITS.items() if fact in puzzle.unknown), "2")
        loops = "L" if _NO_LOOPS in puzzle.unknown else ""
        return f"{super().write_parameters(puzzle)}m{limit}{loops}"

    def write(self, puzzle: Puzzle) -> str:
        islands = {clue.cells[0] for clue in puzzle.of_kind(self.kind)}
        for pair in filter(islands.issuperset, puzzle.grid.edges):
            raise InputError(f"islands side by side ({' and '.join(map(cell_name, pair))})")
        return super().write(puzzle)


BRIDGES = BridgesGame(
    "number",
    OneCharacter.counting("123456789ABCDEFG", 1),
    "(?:i[0-9]+)?(?:e[0-9]+)?(?:m(?P<limit>[1-4]))?(?P<no_loops>L)?(?:d[0-9])?",
    least=3,
)
