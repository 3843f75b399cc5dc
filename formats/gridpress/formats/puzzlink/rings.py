"""The site's spelling of Tapa's clues."""

from functools import cache
from itertools import product

from gridpress.formats.codecs import adding
from gridpress.formats.puzzlink.blocks import LinkBlock
from gridpress.formats.puzzlink.body import DIGITS, Body
from gridpress.formats.puzzlink.slots import OVERSHOOT, RUNS, empty_run
from gridpress.kinds.clues.rings import RING_NUMBERS, ring_value
from gridpress.model.clue import Clue, Value
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle


@cache
def _values() -> dict[str, Value]:
    """The lists of two, three and four numbers are counted off in base 36 from `a0`. 0 is a `?`."""
    values: dict[str, Value] = {".": None, "9": ring_value([1] * 4)}
    values |= {str(number): number for number in range(9)}
    lists = (
        each for n, base in ((2, 6), (3, 4), (4, 2)) for each in product(range(base), repeat=n)
    )
    for code, numbers in enumerate(lists, 360):
        values[DIGITS[code // 36] + DIGITS[code % 36]] = ring_value(n or None for n in numbers)
    return values


class RingSlots(LinkBlock):
    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        cells, clues, at = puzzle.grid.cells, [], 0
        while at < len(cells):
            code = body.take()
            if code in RUNS:
                at += RUNS.index(code) + 1
                continue
            code += body.take() if code in "abcd" else ""
            if code not in _values():
                raise body.stray()
            clues.append(Clue(RING_NUMBERS.name, (cells[at],), _values()[code]))
            at += 1
        if at > len(cells):
            body.remarks.append(OVERSHOOT)
        return adding(puzzle, clues)

    def write(self, puzzle: Puzzle) -> str:
        codes = {value: code for code, value in reversed(_values().items())}
        text, at = "", 0
        for clue in puzzle.of_kind(RING_NUMBERS.name):
            if clue.value not in codes:
                raise InputError(
                    f"puzz.link cannot write {RING_NUMBERS.describe(clue)}, which no ring can hold"
                )
            row, col = clue.cells[0]
            text += empty_run(row * puzzle.grid.cols + col - at) + codes[clue.value]
            at = row * puzzle.grid.cols + col + 1
        return text + empty_run(len(puzzle.grid.cells) - at)


RINGS = RingSlots()
