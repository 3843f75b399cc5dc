"""Bridges, counted on every step from a cell to the next."""

from dataclasses import replace
from typing import cast

from gridpress.formats.pzprv3.blocks import FileBlock
from gridpress.formats.pzprv3.lines import FileLines, drawn
from gridpress.kinds.layers.bridges import Bridges
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import genre_of


class BridgeSteps(FileBlock):
    def read(self, lines: FileLines, puzzle: Puzzle) -> Puzzle:
        counts = lines.steps(puzzle.grid, _count)
        try:
            solution = _layer(puzzle).from_steps(puzzle, counts)
        except InputError as error:
            remark = f"the answer entered in this file was left out: {error.cause}"
            return replace(puzzle, remarks=(*puzzle.remarks, remark))
        return replace(puzzle, solution=solution) if any(solution) else puzzle

    def write(self, puzzle: Puzzle) -> list[str]:
        layer = _layer(puzzle)
        rows = layer.to_json(puzzle, puzzle.solution or (0,) * len(layer.spots(puzzle)))
        return ["".join(f"{count} " for count in row) for row in (*rows["h"], *rows["v"])]


def _layer(puzzle: Puzzle) -> Bridges:
    return cast(Bridges, genre_of(puzzle).answer)


def _count(token: str) -> int:
    return int(token) if drawn(token) else 0


BRIDGES = BridgeSteps()
