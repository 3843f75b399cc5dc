"""Numbers with arrows, listed by letter, and the picture of a loop among shaded cells."""

from collections.abc import Iterator

from gridpress.formats.pzl.grids import LoopPicture, characters, drawn, labels
from gridpress.formats.pzl.parts import Fields, required
from gridpress.formats.yaml.nodes import Node
from gridpress.kinds.clues.arrows import ARROW_NUMBERS, WAYS, Pointer
from gridpress.kinds.layers.loops import THROUGH_CELLS
from gridpress.model.clue import Clue
from gridpress.model.grid import Grid
from gridpress.model.puzzle import Puzzle, Solution


class LetteredArrows:
    def read(self, fields: Fields, grid: Grid) -> Iterator[Clue | str]:
        listed = fields.pop("clues").fields() if "clues" in fields else {}
        for cell, node in characters(required(fields, "grid"), grid):
            if (letter := node.text()) in listed:
                with listed[letter].blamed():
                    value = ARROW_NUMBERS.parse(listed[letter].text())
                yield Clue(ARROW_NUMBERS.name, (cell,), value)
            elif letter != ".":
                raise node.error(f"'{letter}' is not listed under 'clues', like {letter}: 2 down")

    def write(self, puzzle: Puzzle) -> dict[str, object]:
        texts = {
            clue.cells[0]: f"{value.number} {WAYS[value.step]}"
            for clue in puzzle.of_kind(ARROW_NUMBERS.name)
            if isinstance(value := clue.value, Pointer) and value.number is not None
        }
        letters = dict(zip(texts, labels(), strict=False))
        clues = {letters[cell]: text for cell, text in texts.items()}
        return {"grid": drawn(puzzle.grid, letters), "clues": clues}


class ShadedPicture:
    """A shaded cell is an X in place of its point."""

    loop = LoopPicture(THROUGH_CELLS)

    def read(self, node: Node, puzzle: Puzzle) -> Solution:
        rows = enumerate(node.text().split("\n"))
        shaded = {(r / 2, c / 2) for r, row in rows for c, char in enumerate(row) if char in "xX"}
        if not shaded.issubset(puzzle.grid.cells):
            raise node.error("an X in this picture does not stand on a cell")
        return (*(int(cell in shaded) for cell in puzzle.grid.cells), *self.loop.read(node, puzzle))

    def write(self, solution: Solution, puzzle: Puzzle) -> str | None:
        size = len(puzzle.grid.cells)
        if not any(solution[size:]):
            return None
        _, *pieces = (self.loop.write(solution[size:], puzzle) or "").split("o")
        return "".join("oX"[on] + piece for on, piece in zip(solution, pieces, strict=False))


ARROWS = LetteredArrows()
SHADED_LOOP = ShadedPicture()
