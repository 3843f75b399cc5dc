"""Numbers with an arrow, in cells that take no answer."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain, compress

from gridpress.kinds.clues.numbers import NUMBERS, number_text
from gridpress.kinds.colours import is_plain
from gridpress.kinds.walls import walls_in
from gridpress.model.clue import Clue, Compound, Value
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Grid, Step
from gridpress.model.kinds import CellKind, Found
from gridpress.model.message import Message
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import Fill, Mark, Role, Shape, Text, centred_in, lightness
from gridpress.model.turn import Turn

UP, DOWN, LEFT, RIGHT = (-1, 0), (1, 0), (0, -1), (0, 1)
WAYS: dict[Step, str] = {UP: "up", DOWN: "down", LEFT: "left", RIGHT: "right"}
_SIGNS = {UP: "^↑⬆un", DOWN: "v↓⬇ds", LEFT: "<←⬅lw", RIGHT: ">→➡re"}
_STEPS = {name: step for step, signs in _SIGNS.items() for name in (*signs, WAYS[step])}
BESIDE_ARROW = {  # where the number and its arrow stand, by the arrow's slope
    0: ((0, 0.14), (0, -0.28)),
    1: ((-0.1, 0.12), (0.2, -0.2)),
    2: ((-0.13, 0), (0.27, 0)),
    3: ((0.1, 0.12), (-0.2, -0.2)),
}
_TOKEN = re.compile(r"([^0-9?]*)([0-9]{1,6}|\?)?([^0-9?]*)")


@dataclass(frozen=True, slots=True)
class Pointer(Compound):
    """An arrow, and the number that counts along it. None is a `?`."""

    step: Step
    number: int | None

    def __str__(self) -> str:
        return f"{'?' if self.number is None else self.number}{_SIGNS[self.step][0]}"


class ArrowNumbers(CellKind):
    """A value is a Pointer, None for a bare `?`, or a number that its setter gave no arrow."""

    name = "arrow clue"
    closes = True

    def parse(self, token: str) -> Value:
        if match := _TOKEN.fullmatch(token.lower().replace("\ufe0f", "")):
            number = int(match[2]) if match[2] and match[2] != "?" else None
            way = (match[1] + match[3]).strip(" _")
            # An arrow on its own has most likely been parted from its number.
            if way in _STEPS and match[2]:
                return Pointer(_STEPS[way], number)
            if (match[2] and not way) or (not match[2] and way in ("x", "#")):
                return number
        raise InputError(
            f"'{token[:20]}' is not a clue; write a number and an arrow "
            "(2^, 2v, 2< or 2>), ? for a cell that is only blocked, or ."
        )

    def token(self, value: Value) -> str:
        return "?" if value is None else str(value)

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        number = clue.value.number if isinstance(clue.value, Pointer) else clue.value
        if len(clue.cells) != 1 or not (
            number is None or (isinstance(number, int) and number >= 0)
        ):
            raise InputError(f"the clue at {clue.place} must be a number and an arrow, in one cell")
        return clue

    def doubt(self, clue: Clue) -> str | None:
        if clue.number is None:
            return None
        return (
            f"the {clue.number} at {clue.place}, which has no arrow; give it one, or write ? for a "
            "cell that is only blocked"
        )

    def describe(self, clue: Clue) -> Message:
        number = clue.value.number if isinstance(clue.value, Pointer) else clue.value
        return NUMBERS.describe(replace(clue, value=number))

    def candidates(self, puzzle: Puzzle) -> Iterator[Iterable[Clue]]:
        for cell in puzzle.board.cells:
            reach = {step: len(puzzle.grid.ray(cell, step)) for step in WAYS}
            each = (Pointer(s, n) for n in range(max(reach.values())) for s in WAYS if n < reach[s])
            yield [Clue(self.name, (cell,), pointer) for pointer in each]

    def turned(self, clues: Sequence[Clue], turn: Turn) -> Iterable[Clue]:
        for clue in super().turned(clues, turn):
            if isinstance(value := clue.value, Pointer):
                clue = replace(clue, value=replace(value, step=turn.step(value.step)))
            yield clue

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        for clue in clues:
            if isinstance(value := clue.value, Pointer):
                text = f"{self.token(value.number)} {_SIGNS[value.step][1]}"
                spread = BESIDE_ARROW[2 * abs(value.step[0])]
                mark = number_text(clue.cells[0], value.number, clue)
                yield replace(mark, text=text, size=0.6, spread=spread)
            else:
                yield number_text(clue.cells[0], value, clue)

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        """Some setters make every number's cell grey and wall it in. A bare one is then a `?`."""
        standing: dict[Cell, list[Mark]] = {}
        for mark in marks:
            if isinstance(mark, Text | Shape) and (cell := _home(mark)):
                standing.setdefault(cell, []).append(mark)
        filled = [(cell, mark) for mark in marks if isinstance(mark, Fill) for cell in mark.cells]
        numbered = {c for c, own in standing.items() if re.search("[0-9]", _token(own))}
        if numbered & {*grid.cells} <= {cell for cell, _ in filled}:
            for cell, mark in filled:
                standing.setdefault(cell, []).append(mark)
        clues = {}
        for cell, own in standing.items():
            token = _token(own)
            with suppress(InputError):
                value = self.parse(token if re.search("[0-9?#]", token) else f"?{token}")
                whole = all(centred_in(mark.at) for mark in own if isinstance(mark, Text))
                if cell in grid and (whole or isinstance(value, Pointer)):
                    clues[cell] = Clue(self.name, (cell,), value)
        walls = [
            wall
            for wall, sides in walls_in(marks, grid).items()
            if sides and all(a in clues or b in clues for a, b in sides)
        ]
        for cell, clue in clues.items():
            yield Found((clue,), (*standing[cell], *walls))
            walls = []


def _home(mark: Text | Shape) -> Cell | None:
    """The cell in whose middle a mark stands. A number and its arrow may be two texts beside it."""
    x, y = mark.at
    offsets = chain(*BESIDE_ARROW.values()) if isinstance(mark, Text) else ()
    return next(filter(None, (centred_in((x - a, y - b)) for a, b in ((0, 0), *offsets))), None)


def _token(marks: Iterable[Mark]) -> str:
    return "".join(map(_read, marks))


def _read(mark: Mark) -> str:
    """What a mark adds to its cell's token. One that is no part of a clue spoils the token."""
    if isinstance(mark, Fill):  # a dark cell is more likely one that is given as shaded
        return "" if is_plain(mark) and 0.4 < lightness(mark.colour) < 1 else "!"
    if isinstance(mark, Text) and mark.role is Role.NUMBER and not mark.angle:
        return "!" if re.search("[a-zA-Z]", mark.text) else f" {mark.text} "
    if isinstance(mark, Shape) and mark.form == "arrow":
        return {0: ">", 90: "v", 180: "<", 270: "^"}.get(round(mark.angle) % 360, "!")
    if isinstance(mark, Shape) and mark.form.startswith("arrow_fouredge"):  # a flag for each arrow
        flags = map(int, re.findall("[01]", mark.form))
        return "".join(compress(">v<^<^>v", flags))
    return "!"


ARROW_NUMBERS = ArrowNumbers()
