"""Tapa's clues: up to four numbers in one cell, whose order means nothing."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from math import dist

from gridpress.kinds.clues.numbers import number_text
from gridpress.model.clue import Clue, Compound, Value
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Grid
from gridpress.model.kinds import CellKind, Found
from gridpress.model.message import Message, say
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import Mark, Role, Text, cell_at, centre, centred_in

IN_ONE_CELL = {  # the type size of so many numbers, and where each stands
    2: (0.48, ((-0.17, -0.17), (0.17, 0.17))),
    3: (0.43, ((-0.22, -0.17), (0.24, -0.08), (0, 0.24))),
    4: (0.4, ((0, -0.26), (-0.26, 0), (0.26, 0), (0, 0.26))),
}
_TOKEN = re.compile(r"0|[1-8?](?:(?:, ?|[ /-])?[1-8?]){0,3}")


@dataclass(frozen=True, slots=True)
class SeveralNumbers(Compound):
    """From the least up, and then a None for each `?`."""

    numbers: tuple[int | None, ...]

    def __str__(self) -> str:
        return "".join(str(number or "?") for number in self.numbers)


def numbers_of(value: Value) -> tuple[int | None, ...]:
    if isinstance(value, SeveralNumbers):
        return value.numbers
    return (value if isinstance(value, int) else None,)


def ring_value(numbers: Iterable[int | None]) -> Value:
    ordered = tuple(sorted(numbers, key=lambda number: (number is None, number)))
    return SeveralNumbers(ordered) if ordered[1:] else next(iter(ordered), 0)


class RingNumbers(CellKind):
    """A value is a number, None for a lone `?`, or SeveralNumbers."""

    name = "ring clue"

    def parse(self, token: str) -> Value:
        if not _TOKEN.fullmatch(token):
            raise InputError(
                f"'{token[:20]}' is not a clue; write 0, or up to four of 1 to 8 and ? "
                "with no spaces, such as 113, or . for an empty cell"
            )
        return ring_value(None if c == "?" else int(c) for c in re.findall(r"[0-8?]", token))

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        token = self.token(clue.value)
        if len(clue.cells) != 1 or not _TOKEN.fullmatch(token) or (clue.number or 0) > 8:
            raise InputError(
                f"the clue at {clue.place} must be 0, or up to four of 1 to 8 and ?, in one cell"
            )
        return replace(clue, value=self.parse(token))

    def describe(self, clue: Clue) -> Message:
        value = "-".join(self.token(clue.value))
        return say("clue.number", "the {value} at {cell}", value=value, cell=clue.place)

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        for clue in clues:
            token = self.token(clue.value)
            mark = number_text(clue.cells[0], " ".join(token), clue)
            size, spread = IN_ONE_CELL.get(len(token), (mark.size, ()))
            yield replace(mark, size=size, spread=spread)

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        """Digits that are not set apart are one number, and 12 is no clue of this kind."""
        texts = [m for m in marks if isinstance(m, Text) and m.role is Role.NUMBER and not m.angle]
        by_cell: dict[Cell, list[Text]] = {}
        for mark in texts:
            by_cell.setdefault(cell_at(mark.at), []).append(mark)
        for cell, own in by_cell.items():
            token = " ".join(mark.text.strip() for mark in own)
            if cell in grid and _arranged(own, cell) and not re.search(r"[0-9]{2}", token):
                with suppress(InputError):
                    yield Found((Clue(self.name, (cell,), self.parse(token)),), tuple(own))


def _arranged(texts: Sequence[Text], cell: Cell) -> bool:
    """One text in the middle; or, from an editor that lacks such clues, one for each number."""
    if len(texts) not in IN_ONE_CELL:
        return len(texts) == 1 and centred_in(texts[0].at) is not None
    x, y = centre(cell)
    places = ((x + across, y + down) for across, down in IN_ONE_CELL[len(texts)][1])
    return all(any(dist(text.at, place) < 0.05 for text in texts) for place in places)


RING_NUMBERS = RingNumbers()
