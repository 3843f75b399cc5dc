"""Moons and suns in cells."""

from collections.abc import Iterable, Iterator, Sequence

from gridpress.model.clue import Clue, Value
from gridpress.model.errors import InputError
from gridpress.model.grid import Grid
from gridpress.model.kinds import CellKind, Found
from gridpress.model.message import Message, say, word
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import BLACK, WHITE, Depth, Mark, Pen, Shape, centre, centred_in

MOON, SUN = "moon", "sun"
_TOKENS = dict.fromkeys((MOON, *"mx*2☾☽🌙"), MOON) | dict.fromkeys((SUN, *"so1○☀☼"), SUN)
_FORMS = {MOON: MOON, SUN: SUN, "sun_moon 2": MOON, "sun_moon 1": SUN}
_PEN = Pen()


class MoonsAndSuns(CellKind):
    name = "moon or sun"

    def parse(self, token: str) -> Value:
        if token.lower() not in _TOKENS:
            raise InputError(f"'{token[:20]}' is not a clue; write m for a moon, s for a sun or .")
        return _TOKENS[token.lower()]

    def token(self, value: Value) -> str:
        return str(value)[0]

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        if len(clue.cells) != 1 or clue.value not in (MOON, SUN):
            raise InputError(f"the mark at {clue.place} must be a moon or a sun, in one cell")
        return clue

    def describe(self, clue: Clue) -> Message:
        return say("clue", "the {kind} at {cell}", kind=word(str(clue.value)), cell=clue.place)

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        for clue in clues:
            yield Shape(
                at=centre(clue.cells[0]),
                cells=clue.cells,
                form=str(clue.value),
                width=0.64 if clue.value == MOON else 0.72,
                height=0.64 if clue.value == MOON else 0.72,
                layer=Depth.UNDER,
                pen=_PEN,
                fill=BLACK if clue.value == MOON else WHITE,
                clue=clue,
            )

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        for mark in marks:
            if isinstance(mark, Shape) and mark.form in _FORMS:
                cell = centred_in(mark.at)
                if cell and cell in grid:
                    yield Found((Clue(self.name, (cell,), _FORMS[mark.form]),), (mark,))


MOONS_AND_SUNS = MoonsAndSuns()
