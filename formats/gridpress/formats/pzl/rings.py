"""Tapa's clues: a letter in the grid, and its numbers listed under `clues`."""

from collections.abc import Iterator

from gridpress.formats.pzl.grids import characters, drawn, labels
from gridpress.formats.pzl.parts import Fields, required
from gridpress.kinds.clues.rings import RING_NUMBERS, numbers_of
from gridpress.model.clue import Clue
from gridpress.model.grid import Grid
from gridpress.model.puzzle import Puzzle


class LetteredRings:
    def read(self, fields: Fields, grid: Grid) -> Iterator[Clue | str]:
        listed = fields.pop("clues").fields() if "clues" in fields else {}
        for cell, node in characters(required(fields, "grid"), grid):
            if (letter := node.text()) in listed:
                numbers = [item.text() for item in listed[letter].items()]
                if any(len(number) != 1 for number in numbers):
                    raise listed[letter].error("list each number of a clue apart, like [1, 3]")
                with listed[letter].blamed():
                    value = RING_NUMBERS.parse(",".join(numbers))
                yield Clue(RING_NUMBERS.name, (cell,), value)
            elif letter != ".":
                raise node.error(f"'{letter}' is not listed under 'clues', like {letter}: [1, 3]")

    def write(self, puzzle: Puzzle) -> dict[str, object]:
        every = {c.cells[0]: numbers_of(c.value) for c in puzzle.of_kind(RING_NUMBERS.name)}
        lists = {cell: numbers for cell, numbers in every.items() if None not in numbers}
        letters = dict(zip(dict.fromkeys(lists.values()), labels(), strict=False))
        return {
            "grid": drawn(puzzle.grid, {cell: letters[each] for cell, each in lists.items()}),
            "clues": {letter: list(numbers) for numbers, letter in letters.items()},
        }


RINGS = LetteredRings()
