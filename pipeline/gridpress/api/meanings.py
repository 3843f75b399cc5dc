"""What a person is asked about a drawing, and may choose from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from gridpress.draw.extent import Extent
from gridpress.draw.paint import paint, reach
from gridpress.draw.plain import plain
from gridpress.draw.svg import to_svg
from gridpress.inference.offering import Offer, RuleOffers, genre_offers, ranked
from gridpress.inference.questions import Question, questions
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import Line, Mark, Point, Shape, Text, centre
from gridpress.puzzles.sheets import sheet_of
from gridpress.templates.template import load

_CELL = 32  # points
_MARGIN = 0.25  # cells, so that a mark at the rim can be lit all round


@dataclass(frozen=True, slots=True)
class Cover:
    """A stroke that covers a mark. Its points and its width are in cells."""

    points: tuple[Point, ...]
    width: float
    square: bool = False  # at its ends


@dataclass(frozen=True, slots=True)
class Meanings:
    questions: tuple[Question, ...]
    covers: tuple[tuple[Cover, ...], ...]  # of each question's marks
    rules: tuple[Offer, ...]  # those with no marks
    genres: tuple[Offer, ...]
    picture: bytes = field(repr=False)  # an SVG of the drawing, in its setter's colours
    frame: Extent  # what the picture spans, in cells


def meanings(
    drawing: Puzzle,
    read: Puzzle | None = None,
    read_as: Mapping[str, Sequence[str]] | None = None,
    unnamed: Puzzle | None = None,
) -> Meanings:
    """Solves nothing. `read` is the drawing as it reads with the choices in `read_as`.

    `unnamed` is the drawing before it was given its genre, if that may be chosen again.
    """
    chosen = {key: tuple(names) for key, names in (read_as or {}).items()}
    asked = questions(drawing, read or drawing, chosen)
    unnamed = unnamed or drawing
    sheet, kit = (
        sheet_of(replace(drawing, codes=()), checklist="none", patterns=False),
        load("page").kit,
    )
    frame = reach(sheet.grid, plain(sheet.marks), kit).inset(-_MARGIN, -_MARGIN)
    return Meanings(
        questions=tuple(asked),
        covers=tuple(tuple(c for mark in each.marks for c in _covers(mark)) for each in asked),
        rules=ranked(RuleOffers(read or drawing).unmarked()) if drawing.genre else (),
        genres=() if unnamed.genre else genre_offers(unnamed),
        picture=to_svg(paint(sheet, _CELL, kit, frame), searchable=False),
        frame=frame,
    )


def _covers(mark: Mark) -> list[Cover]:
    match mark:
        case Line() if mark.points:
            width = mark.pen.width if mark.pen and isinstance(mark.pen.width, float) else 0
            return [Cover(mark.points, max(width + 0.2, 0.34))]
        case Shape():
            (x, y), side = mark.at, min(mark.width, mark.height)
            dx, dy = (mark.width - side) / 2, (mark.height - side) / 2
            dx, dy = (dy, dx) if round(mark.angle) % 180 == 90 else (dx, dy)
            return [Cover(((x - dx, y - dy), (x + dx, y + dy)), side + 0.2, mark.form != "circle")]
        case Text():
            (x, y), length = mark.at, mark.size * 0.55 * len(mark.text)
            x += {"left": length / 2, "centre": 0, "right": -length / 2}[mark.align]
            half = max(length - mark.size, 0) / 2
            return [Cover(((x - half, y), (x + half, y)), mark.size + 0.2)]
    return [Cover((centre(cell),), 1, square=True) for cell in mark.cells]
