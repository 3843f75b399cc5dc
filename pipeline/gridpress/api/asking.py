"""What a person is asked about a drawing, and may choose from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from gridpress.draw.extent import Extent
from gridpress.draw.paint import paint, reach
from gridpress.draw.plain import plain
from gridpress.draw.svg import to_svg
from gridpress.inference.offering import RuleOffers, Suggestion, genre_offers, ranked
from gridpress.inference.questions import Question, questions
from gridpress.model.puzzle import Puzzle, ReadAs
from gridpress.model.sheet import Line, Mark, Point, Shape, Sheet, Text, centre
from gridpress.puzzles.sheets import sheet_of
from gridpress.templates.template import load

_CELL = 32  # points
_MARGIN = 0.25  # cells, so that a mark at the rim can be lit all round


@dataclass(frozen=True, slots=True)
class Halo:
    """A stroke that covers a mark. Its points and its width are in cells."""

    points: tuple[Point, ...]
    width: float
    square: bool = False  # at its ends


@dataclass(frozen=True)
class Meanings:
    """Each part is worked out when it is first used. None of them solves anything."""

    drawing: Puzzle
    read: Puzzle
    read_as: ReadAs
    unnamed: Puzzle | None

    @cached_property
    def questions(self) -> tuple[Question, ...]:
        return tuple(questions(self.drawing, self.read, self.read_as))

    @cached_property
    def covers(self) -> tuple[tuple[Halo, ...], ...]:
        """Of each question's marks."""
        return tuple(tuple(chain(*map(_covers, each.marks))) for each in self.questions)

    @cached_property
    def rules(self) -> tuple[Suggestion, ...]:
        """Those with no marks."""
        return ranked(RuleOffers(self.read).unmarked()) if self.read.genre else ()

    @cached_property
    def genres(self) -> tuple[Suggestion, ...]:
        return genre_offers(self.unnamed) if self.unnamed else ()

    @cached_property
    def picture(self) -> bytes:
        """An SVG of the drawing, in its setter's colours."""
        return to_svg(paint(self._sheet, _CELL, load("page").kit, self.frame), searchable=False)

    @cached_property
    def frame(self) -> Extent:
        """What the picture spans, in cells."""
        sheet = self._sheet
        return reach(sheet.grid, plain(sheet.marks), load("page").kit).inset(-_MARGIN, -_MARGIN)

    @cached_property
    def _sheet(self) -> Sheet:
        return sheet_of(self.drawing, checklist="none", patterns=False)


def meanings(
    drawing: Puzzle,
    read: Puzzle | None = None,
    read_as: Mapping[str, Sequence[str]] | None = None,
    unnamed: Puzzle | None = None,
) -> Meanings:
    """`read` is the drawing as it reads with the choices in `read_as`.

    `unnamed` is the drawing before it was given its genre, if that may be chosen again.
    """
    chosen = {key: tuple(names) for key, names in (read_as or {}).items()}
    return Meanings(drawing, read or drawing, chosen, unnamed if drawing.genre else drawing)


def _covers(mark: Mark) -> list[Halo]:
    match mark:
        case Line() if mark.points:
            width = mark.pen.width if mark.pen and isinstance(mark.pen.width, float) else 0
            return [Halo(mark.points, max(width + 0.2, 0.34))]
        case Shape():
            (x, y), side = mark.at, min(mark.width, mark.height)
            dx, dy = (mark.width - side) / 2, (mark.height - side) / 2
            dx, dy = (dy, dx) if round(mark.angle) % 180 == 90 else (dx, dy)
            return [Halo(((x - dx, y - dy), (x + dx, y + dy)), side + 0.2, mark.form != "circle")]
        case Text():
            (x, y), length = mark.at, mark.size * 0.55 * len(mark.text)
            x += {"left": length / 2, "centre": 0, "right": -length / 2}[mark.align]
            half = max(length - mark.size, 0) / 2
            return [Halo(((x - half, y), (x + half, y)), mark.size + 0.2)]
    return [Halo((centre(cell),), 1, square=True) for cell in mark.cells]
