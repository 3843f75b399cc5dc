"""White, black and grey cells that take no answer. Each may hold a number with an arrow."""

from collections.abc import Iterable, Iterator, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass, replace

from gridpress.kinds.clues.arrows import ARROW_NUMBERS, Pointer
from gridpress.kinds.clues.pearls import circles_in
from gridpress.kinds.colours import is_plain
from gridpress.kinds.walls import sides_of, wall_mark, walls_in
from gridpress.model.clue import Clue, Compound, Value
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Edge, Grid, areas, edge
from gridpress.model.kinds import CellKind, Found
from gridpress.model.message import Message, say, word
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import (
    BLACK,
    ERASER,
    LIGHT,
    WHITE,
    Fill,
    Line,
    Mark,
    Text,
    cell_at,
    lightness,
)
from gridpress.model.turn import Turn

_FILLS = {"black": BLACK, "grey": LIGHT}
_LETTERS = {"w": "white", "b": "black", "g": "grey", "o": "white", "x": "black", "#": "black"}


@dataclass(frozen=True, slots=True)
class Coloured(Compound):
    colour: str
    arrow: Value = None  # as for ARROW_NUMBERS

    def __str__(self) -> str:
        return f"{self.colour[0]}{'' if self.arrow is None else self.arrow}"


def split(clue: Clue) -> tuple[str, Clue]:
    """A clue's colour, and the plain arrow clue that is left without it."""
    assert isinstance(clue.value, Coloured)
    return clue.value.colour, replace(clue, value=clue.value.arrow)


class ColouredArrows(CellKind):
    name = "coloured clue"
    closes = True

    def parse(self, token: str) -> Value:
        """The colour stands first or last. In janko.at's `2w` and `2wx`, the w is west."""
        text = token.lower()
        if text in _LETTERS:
            return Coloured(_LETTERS[text])
        with suppress(InputError):
            if text[:1] in _LETTERS:
                return Coloured(_LETTERS[text[0]], ARROW_NUMBERS.parse(text[1:]))
        with suppress(InputError):
            return Coloured("grey", ARROW_NUMBERS.parse(text))
        with suppress(InputError):
            if text[-1:] in _LETTERS:
                return Coloured(_LETTERS[text[-1]], ARROW_NUMBERS.parse(text[:-1]))
        raise InputError(
            f"'{token[:20]}' is not a clue; write w, b or g for its colour, then any number and "
            "arrow (w2^, b2v, g2< or w2>), or . for an empty cell"
        )

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        if not isinstance(clue.value, Coloured) or clue.value.colour not in _LETTERS.values():
            raise InputError(f"the clue at {clue.place} must be white, black or grey")
        ARROW_NUMBERS.normalise(split(clue)[1], puzzle)
        return clue

    def doubt(self, clue: Clue) -> str | None:
        if (number := split(clue)[1].number) is None:
            return None
        return f"the {number} at {clue.place}, which has no arrow; give it one, or leave it out"

    def describe(self, clue: Clue) -> Message:
        colour, plain = split(clue)
        number = plain.value.number if isinstance(plain.value, Pointer) else plain.number
        said = say("clue.coloured", "the {colour} {what} at {cell}", cell=clue.place)
        return said(colour=word(colour), what=word("clue") if number is None else number)

    def turned(self, clues: Sequence[Clue], turn: Turn) -> Iterable[Clue]:
        for colour, plain in map(split, clues):
            (turned,) = ARROW_NUMBERS.turned([plain], turn)
            yield replace(turned, value=Coloured(colour, turned.value))

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        colours = {clue.cells[0]: split(clue)[0] for clue in clues}
        for clue in clues:
            colour, plain = split(clue)
            if colour in _FILLS:
                yield Fill(cells=clue.cells, colour=_FILLS[colour], clue=clue)
            for text in () if plain.value is None else ARROW_NUMBERS.draw([plain], puzzle):
                assert isinstance(text, Text)
                yield replace(text, colour=WHITE if colour == "black" else BLACK, clue=clue)
        for a, b in puzzle.grid.edges:
            if colours.get(a) != colours.get(b):
                yield wall_mark((a, b))

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        """Penpa+ puts a black disc behind a white number. One that cannot be seen is not taken."""
        colours: dict[Cell, str] = {}
        inks: dict[Cell, str] = {}
        taken: list[Mark] = []
        for fill in marks:
            if not isinstance(fill, Fill) or fill.colour == WHITE:
                continue
            if is_plain(fill) and all(cell in grid for cell in fill.cells):
                dark = lightness(fill.colour) < 0.4
                colours |= dict.fromkeys(fill.cells, "black" if dark else "grey")
                inks |= dict.fromkeys(fill.cells, fill.colour)
                taken.append(fill)
        discs = [m for m, colour in circles_in(marks, grid) if colour == "black"]
        discs = [disc for disc in discs if colours.get(cell_at(disc.at)) == "black"]
        skipped = {*taken, *discs}
        rest = [m for m in marks if m not in skipped and not isinstance(m, Fill)]
        walls = walls_in(marks, grid)
        arrows: dict[Cell, Value] = {}
        for found in ARROW_NUMBERS.find([m for m in rest if m not in walls], grid):
            (cell,) = found.clues[0].cells
            texts = [mark for mark in found.marks if isinstance(mark, Text)]
            if all(text.colour != inks.get(cell, WHITE) for text in texts):
                arrows[cell] = found.clues[0].value
                taken += found.marks
        taken += [d for d in discs if cell_at(d.at) in arrows or inks[cell_at(d.at)] == BLACK]
        sides = {side for own in walls.values() for side in own}
        white, unsure = _walled_in(grid, sides, colours, arrows.keys())
        colours = dict.fromkeys([*arrows, *white], "white") | colours
        for wall, own in walls.items():
            if own and all(colours.keys() & {*side} and unsure.isdisjoint(side) for side in own):
                taken.append(wall)
        for line in marks:  # Penpa+ rubs out the ruling between clues of one colour
            parted = sides_of(line) if isinstance(line, Line) and line.pen == ERASER else None
            if parted and all(a in colours and b in colours for a, b in parted):
                taken.append(line)
        clues = [
            Clue(self.name, (c,), Coloured(colours[c], arrows.get(c))) for c in sorted(colours)
        ]
        if clues:
            yield Found(tuple(clues), tuple(taken))


def _walled_in(
    grid: Grid, walls: Set[Edge], filled: dict[Cell, str], numbered: Set[Cell]
) -> tuple[set[Cell], set[Cell]]:
    """The cells that walls show to be white clues, and those that may be or may not.

    A pocket among grey clues looks just like a white clue. Beside a black or white clue it is on
    that clue's side anyway. No cell on the rim is inside a loop.
    """

    def onward(cell: Cell) -> list[Cell]:
        return [n for n in grid.neighbours[cell] if n not in filled and edge(cell, n) not in walls]

    pieces = sorted(map(set, areas([c for c in grid.cells if c not in filled], onward)), key=len)
    white, unsure = set[Cell](), set[Cell]()
    for piece in pieces[:-1]:  # the loop has the largest
        border = [(c, n) for c in piece for n in grid.neighbours[c] if n not in piece]
        inland = all(len(grid.neighbours[cell]) == 4 for cell in piece)
        if inland and all(edge(*side) in walls for side in border):
            if piece & numbered or any(n in pieces[-1] for _, n in border):
                white |= piece
            elif all(filled.get(n) == "grey" for _, n in border):
                unsure |= piece
    return white, unsure


COLOURED_ARROWS = ColouredArrows()
