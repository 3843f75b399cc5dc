"""The site's spelling of numbers with arrows."""

from dataclasses import dataclass

from gridpress.formats.codecs import adding
from gridpress.formats.puzzlink.blocks import LinkBlock
from gridpress.formats.puzzlink.body import Body
from gridpress.kinds.clues.arrows import ARROW_NUMBERS, DOWN, LEFT, RIGHT, UP, Pointer
from gridpress.kinds.clues.coloured_arrows import COLOURED_ARROWS, Coloured, split
from gridpress.model.clue import Clue, Value
from gridpress.model.errors import InputError
from gridpress.model.grid import cell_name
from gridpress.model.puzzle import Puzzle

DIRECTIONS = (None, UP, DOWN, LEFT, RIGHT)
COLOURS = ("grey", "white", "black")
_GAPS = "abcdefghijklmnopqrstuvwxyz"


def pointing(direction: int, number: int | None) -> Value:
    step = DIRECTIONS[direction]
    return Pointer(step, number) if step else number


def direction_and_number(clue: Clue) -> tuple[int, int | None]:
    if isinstance(clue.value, Pointer):
        return DIRECTIONS.index(clue.value.step), clue.value.number
    return 0, clue.number


@dataclass(frozen=True)
class ArrowSlots(LinkBlock):
    kind: str
    coloured: bool = False  # whether a digit for its colour stands before each clue

    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        cells, clues, at = puzzle.grid.cells, [], 0
        while at < len(cells):
            sign = body.take()
            if sign in _GAPS:
                at += _GAPS.index(sign) + 1
                continue
            if self.coloured:
                if sign not in "012":
                    raise body.stray()
                colour, sign = COLOURS[int(sign)], body.take()
            if sign == "-":
                value = pointing(body.number(1, 5), body.number(3, 16))
            elif sign in "56789":
                value = pointing(int(sign) - 5, body.number(2, 16))
            elif sign not in "01234":
                raise body.stray()
            elif body.text.startswith(".", body.at):
                body.take()
                value = pointing(int(sign), None)
            else:
                value = pointing(int(sign), body.number(1, 16))
            value = Coloured(colour, value) if self.coloured else value
            clues.append(Clue(self.kind, (cells[at],), value))
            at += 1
        return adding(puzzle, clues)

    def write(self, puzzle: Puzzle) -> str:
        text, at = "", 0
        for clue in puzzle.of_kind(self.kind):
            colour, plain = split(clue) if self.coloured else ("", clue)
            (row, col), (direction, number) = clue.cells[0], direction_and_number(plain)
            text += _gap(row * puzzle.grid.cols + col - at)
            text += str(COLOURS.index(colour)) if colour else ""
            at = row * puzzle.grid.cols + col + 1
            if number is None:
                text += f"{direction}."
            elif number < 16:
                text += f"{direction}{number:x}"
            elif number < 256:
                text += f"{direction + 5}{number:x}"
            elif number < 4096:
                text += f"-{direction}{number:x}"
            else:
                raise InputError(f"the {number} at {cell_name((row, col))} is too large for a link")
        return text + _gap(len(puzzle.grid.cells) - at)


def _gap(cells: int) -> str:
    whole, rest = divmod(cells, len(_GAPS))
    return _GAPS[-1] * whole + (_GAPS[rest - 1] if rest else "")


ARROWS = ArrowSlots(ARROW_NUMBERS.name)
WITH_COLOURS = ArrowSlots(COLOURED_ARROWS.name, coloured=True)
