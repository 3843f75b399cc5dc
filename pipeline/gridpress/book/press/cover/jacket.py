"""What every part of a cover works from: the book, its measures and colours, and ways to letter."""

import re
from dataclasses import dataclass, field, replace

from gridpress.book.contents import Book
from gridpress.book.press.cover.colours import LEAST_CONTRAST, contrast, legible
from gridpress.book.press.wrap import Wrap
from gridpress.draw.box import INCH, Box, Contour, Figure, Ink, Run, flatten, rectangle, stack
from gridpress.draw.extent import Extent
from gridpress.draw.fonts import Face
from gridpress.draw.shapes import turned
from gridpress.draw.text import Align, Style, lines
from gridpress.model.errors import InputError
from gridpress.model.notices import Notice
from gridpress.model.sheet import BLACK, Colour, Point
from gridpress.templates.printers import printer

Part = tuple[float, float, Box]

LEAST_TYPE = 7
_NUMBERED = re.compile(r" (?=\d{1,3}$)")  # the 1 of "Vol. 1" never has a line to itself
_WORD = re.compile(r"[\S\u00a0]+")
MARGIN = 0.55 * INCH
_BOLDER = {"SourceSansPro-Semibold.ttf": "SourceSansPro-Bold.ttf"}


@dataclass(frozen=True, slots=True)
class Jacket:
    book: Book
    pages: int
    wrap: Wrap
    ground: Colour
    ink: Colour
    accent: Colour
    panel: Colour
    warnings: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, book: Book, pages: int) -> "Jacket":
        maker, own, usual = printer(book.printer), book.cover, book.template.settings.cover
        wrap = Wrap(maker.cover, book.template.paper, maker.spine(pages, book.paper, book.spine))
        plain = legible(own.ground or usual.ground, usual.ink, usual.ground)
        jacket = cls(
            book,
            pages,
            wrap,
            ground=own.ground or usual.ground,
            ink=own.ink or (usual.ink if own.front or own.wrap else plain),
            accent=own.accent or usual.accent,
            panel=own.panel or usual.panel,
        )
        if not own.wrap and contrast(jacket.ink, jacket.ground) < LEAST_CONTRAST:
            jacket.warn(
                "its 'ink' is hard to read on its 'ground'; change one of them",
                "cover.ink",
                plain="the lettering is hard to read on the main colour; change one of them",
            )
        if contrast(BLACK, jacket.panel) < 2 * LEAST_CONTRAST:
            fault = "is too dark for the black type on it; choose a paler one"
            jacket.warn(f"its 'panel' {fault}", "cover.panel", plain=f"the panel's colour {fault}")
        return jacket

    def warn(self, cause: str, setting: str = "", plain: str = "") -> None:
        self.warnings.append(Notice(f"the cover: {cause}", plain=plain or cause, setting=setting))

    @property
    def dark(self) -> Colour:
        """What stands out on the panel: the ground, or the ink of a pale cover."""
        return legible(self.panel, self.ground, self.ink)

    @property
    def front(self) -> Extent:
        """The front within our margins, which are wider than a printer's; and so for `back`."""
        return self._live(self.wrap.front)

    @property
    def back(self) -> Extent:
        return self._live(self.wrap.back)

    @property
    def unit(self) -> float:
        """A hundredth of the front's width, or less on a squat book. Sizes follow it."""
        return min(self.front.width, self.front.height * 0.7) / 100

    def style(self, name: str, size: float, colour: Colour, leading: float = 1.25) -> Style:
        style = self.book.template.styles[name]
        size = max(size, LEAST_TYPE)
        tracking = style.tracking * size / style.size
        return replace(style, size=size, leading=size * leading, colour=colour, tracking=tracking)

    def heavy(self, size: float, colour: Colour, leading: float = 1.2) -> Style:
        """The labels' face, in its boldest cut if it is one of ours."""
        paths = self.book.template.styles["label"].face.paths
        bold = paths[0].with_name(_BOLDER.get(paths[0].name, paths[0].name))
        face = Face((bold, *paths) if bold.is_file() else paths)
        size = max(size, LEAST_TYPE)
        return Style(face, size, size * leading, colour)

    def _live(self, safe: Extent) -> Extent:
        more = max(0, MARGIN - self.wrap.rules.safe * INCH)
        return safe.inset(more, more)


def patch(area: Extent, colour: Colour) -> Part:
    figure = Figure((rectangle(0, 0, area.width, area.height),), fill=colour)
    return area.left, area.top, Box(area.width, area.height, (figure,))


def drawn(*ink: Ink) -> Part:
    """Ink that is measured from the cover's own corner."""
    return 0, 0, Box(0, 0, ink)


def scaled(style: Style, by: float) -> Style:
    return replace(
        style, size=style.size * by, leading=style.leading * by, tracking=style.tracking * by
    )


def fitted(text: str, style: Style, width: float, height: float, align: Align = "centre") -> Box:
    """Lines as large as fit, up to the style's size, with no word cut if that may be."""
    text = _NUMBERED.sub("\u00a0", text)
    while True:
        box = stack(lines(text, style, width, align))
        whole = all(style.width(word) <= width for word in _WORD.findall(text))
        last = style.size * 0.96 < LEAST_TYPE
        if box.height <= height and (whole or last):
            return _balanced(text, style, width, box, align)
        if last:
            cause = f"'{text[:40]}…' is too long for the cover; shorten it"
            raise InputError(Notice(cause, setting="title"))
        style = scaled(style, 0.96)


def _balanced(text: str, style: Style, width: float, box: Box, align: Align) -> Box:
    """The same number of lines, as even as they can be."""
    longest = max(map(style.width, _WORD.findall(text)), default=width)
    for narrow in (width * share / 20 for share in range(8, 20)):
        rows = lines(text, style, narrow, align) if narrow >= longest else []
        if len(rows) == len(box.parts):
            left = (width - narrow) / 2 if align == "centre" else 0
            return Box(width, box.height, parts=((left, 0, stack(rows)),))
    return box


def spun(box: Box, angle: float, middle: Point) -> Part:
    """The box's lines and letters, turned clockwise about its middle, which moves to `middle`."""
    ink: list[Ink] = []
    for x, y, piece in flatten(box, -box.width / 2, -box.height / 2):

        def put(point: Point, x: float = x, y: float = y) -> Point:
            return turned((x + point[0], y + point[1]), angle, middle)

        if isinstance(piece, Run):
            ink.append(replace(piece, at=put(piece.at), angle=piece.angle + angle))
        elif isinstance(piece, Figure):
            contours = tuple(
                Contour(put(c.start), tuple(tuple(map(put, s)) for s in c.steps), c.closed)
                for c in piece.contours
            )
            ink.append(replace(piece, contours=contours))
    return drawn(*ink)
