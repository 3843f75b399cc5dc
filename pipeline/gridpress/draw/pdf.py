"""Writes pages as PDF: every font embedded, greys as DeviceGray, the same bytes each time."""

import os
import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from io import BytesIO
from math import cos, radians, sin
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from gridpress.draw.box import Box, Figure, Placed, Run, Stroke, flatten
from gridpress.draw.direction import is_shaped
from gridpress.draw.fonts import Font
from gridpress.draw.placing import Placer
from gridpress.model.errors import InputError
from gridpress.model.sheet import Colour, lightness

if TYPE_CHECKING:
    from gridpress.draw.embedding import Subset

_CAPS = {"butt": "0 J 0 j", "round": "1 J 1 j", "square": "2 J 0 j"}
_WEB = re.compile(r"https?://[^\s/]", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Press:
    """What a press needs of a file. Lengths are in points."""

    bleed: float | None = None  # added all round; None also leaves out the trim and bleed boxes
    least_line: float = 0  # thinner lines are drawn at this weight
    least_tint: float = 0  # paler greys, short of white, are darkened to this share of black
    most_ink: float | None = None  # if given, colours are CMYK, and their inks sum to no more


def to_pdf(
    pages: Iterable[Box],
    font: Font,
    *,
    title: str = "",
    author: str = "",
    grey: bool = False,
    press: Press | None = None,
    links: bool = False,
    bookmarks: Sequence[tuple[str, int, int]] = (),
) -> bytes:
    """`font` is any that the pages use: without one, ReportLab lists an un-embedded Helvetica.

    A bookmark is a title, a page from 1, and a level from 0.
    """
    source_date()  # ReportLab reads it too, and would fail without saying why
    out, press = BytesIO(), press or Press()
    canvas: Any = Canvas(out, invariant=1, pageCompression=0, initialFontName=_known(font))  # type: ignore[arg-type]
    canvas.setTitle(title)
    canvas.setAuthor(author)
    canvas.setSubject("")
    canvas.setCreator("gridpress")
    pages = list(pages) if links else pages
    count = len(pages) if isinstance(pages, list) else 0
    pen, bleed = _Pen(canvas._doc, grey, press), press.bleed or 0
    for number, page in enumerate(pages, 1):
        width, height = page.width + 2 * bleed, page.height + 2 * bleed
        canvas.setPageSize((width, height))
        if press.bleed is not None:
            canvas.setTrimBox((bleed, bleed, width - bleed, height - bleed))
            canvas.setBleedBox((0, 0, width, height))
        canvas.addLiteral(pen.page(page, bleed))
        if links or bookmarks:
            canvas.bookmarkPage(f"p{number}")
        if links:
            _link(canvas, page, bleed, count)
        canvas.showPage()
        _compress(canvas._doc.Pages.pages[-1])
    _outline(canvas, bookmarks)
    for subset in pen.subsets.values():
        subset.add_to(canvas._doc)
    canvas._doc.compression = 1  # for the fonts
    canvas.save()
    return pen.placer.finish(out.getvalue())


def source_date() -> datetime | None:
    """The date that a reproducible build asks for in SOURCE_DATE_EPOCH."""
    if not (seconds := os.environ.get("SOURCE_DATE_EPOCH")):
        return None
    if not re.fullmatch(r"[0-9]{1,11}", seconds):
        cause = f"expected whole seconds since 1970, such as 1767225600, not {seconds[:40]!r}"
        raise InputError(cause, "SOURCE_DATE_EPOCH")
    return datetime.fromtimestamp(int(seconds), UTC)


def _known(font: Font) -> str:
    """The name of a font to start with. One that ReportLab cannot read is there by name alone."""
    if not font.plain:
        face = SimpleNamespace(name=font.name)
        named = SimpleNamespace(fontName=font.name, face=face, _dynamicFont=True, _multiByte=True)
        pdfmetrics.registerFont(named)
    return font.name


def _compress(page: Any) -> None:
    """At once, to free the text; and without ReportLab's ASCII85, which is slow and larger."""
    about = pdfdoc.PDFDictionary({"Filter": pdfdoc.PDFName("FlateDecode")})
    page.Contents = pdfdoc.PDFStream(about, zlib.compress(page.stream.encode("latin-1"), 4))
    page.stream = None


def _linked(box: Box, x: float, y: float) -> Iterator[tuple[float, float, Box]]:
    if box.link is not None:
        yield x, y, box
    for dx, dy, part in box.parts:
        yield from _linked(part, x + dx, y + dy)


def _link(canvas: Any, page: Box, bleed: float, count: int) -> None:
    """Only to the web or within the book: other schemes could run or open something."""
    for x, y, box in _linked(page, bleed, -bleed):
        area = (x, page.height - y - box.height, x + box.width, page.height - y)
        if isinstance(box.link, str) and _WEB.match(box.link):
            canvas.linkURL(quote(box.link, safe="%/:?#[]@!$&'()*+,;=~"), area, thickness=0)
        elif isinstance(box.link, int) and 1 <= box.link <= count:
            canvas.linkAbsolute("", f"p{box.link}", area, thickness=0)


def _outline(canvas: Any, bookmarks: Sequence[tuple[str, int, int]]) -> None:
    depth = -1
    for index, (title, page, level) in enumerate(bookmarks):
        depth = min(level, depth + 1)
        # ReportLab keeps one title for each key, so bookmarks on one page need keys of their own.
        canvas._destinations[key := f"b{index}"] = canvas._destinations[f"p{page}"]
        canvas.addOutlineEntry(title, key, depth, closed=True)
    if bookmarks:
        canvas.showOutline()


class _Pen:
    """Writes operators directly: ReportLab's path and text objects cost several times as much."""

    def __init__(self, document: Any, grey: bool, press: Press) -> None:
        self._document, self._grey, self._press = document, grey, press
        self._fill, self._stroke = cache(self._filling), cache(self._stroking)
        self._shown = cache(self._showing)
        self.subsets: dict[str, Subset] = {}
        self.placer = Placer(grey, press.most_ink)

    def page(self, page: Box, bleed: float) -> str:
        code: list[str] = []
        fill, stroke, tracking = None, None, 0.0
        for x, down, ink in flatten(page, bleed, -bleed):
            y = page.height - down
            if isinstance(ink, Placed):
                code.append(self.placer.draw(ink, x, y))
                continue
            colour = ink.colour if isinstance(ink, Run) else ink.fill
            if colour and colour != fill:
                code.append(self._fill(fill := colour))
            if isinstance(ink, Run):
                if ink.tracking != tracking:
                    code.append(f"{(tracking := ink.tracking):.3f} Tc")
                place = f"{_turn(ink.angle)} {x + ink.at[0]:.2f} {y - ink.at[1]:.2f}"
                code.append(f"BT {place} Tm {self._shown(ink.font, ink.size, ink.text)} ET")
            elif ink.contours and (ink.stroke or ink.fill):
                if ink.stroke and ink.stroke != stroke:
                    code.append(self._stroke(stroke := ink.stroke))
                _trace(ink, x, y, code)
        return "\n".join(code)

    def _filling(self, colour: Colour) -> str:
        parts = [part / 255 for part in bytes.fromhex(colour[1:])]
        if self._grey or len(set(parts)) == 1:
            light = lightness(colour)
            return f"{light if light == 1 else min(light, 1 - self._press.least_tint):g} g"
        if self._press.most_ink is None:
            return "{:.4f} {:.4f} {:.4f} rg".format(*parts)
        black = 1 - max(parts)
        inks = [1 - part / max(parts) for part in parts]
        share = min(1, (self._press.most_ink - 0.001 - black) / sum(inks))
        return "{:.4f} {:.4f} {:.4f} {:.4f} k".format(*(ink * share for ink in inks), black)

    def _stroking(self, stroke: Stroke) -> str:
        dash = " ".join(f"{length:.3f}" for length in stroke.dash)
        width = max(stroke.width, self._press.least_line)
        return f"{self._fill(stroke.colour).upper()} {width:.3f} w {_CAPS[stroke.cap]} [{dash}] 0 d"

    def _showing(self, font: Font, size: float, text: str) -> str:
        if not font.plain or is_shaped(text):
            from gridpress.draw.embedding import Subset

            if font.name not in self.subsets:
                self.subsets[font.name] = Subset(font, f"S{len(self.subsets)}")
            return self.subsets[font.name].show(font, size, text)
        face: Any = pdfmetrics.getFont(font.name)
        return " ".join(
            f"{face.getSubsetInternalName(subset, self._document)} {size:.3f} Tf <{codes.hex()}> Tj"
            for subset, codes in face.splitString(text, self._document)
        )


@cache
def _turn(angle: float) -> str:
    c, s = cos(radians(angle)), sin(radians(angle))
    return f"{c:.5f} {-s:.5f} {s:.5f} {c:.5f}" if angle else "1 0 0 1"


def _trace(figure: Figure, x: float, y: float, code: list[str]) -> None:
    for contour in figure.contours:
        code.append(f"{x + contour.start[0]:.2f} {y - contour.start[1]:.2f} m")
        for step in contour.steps:
            if len(step) == 1:
                code.append(f"{x + step[0][0]:.2f} {y - step[0][1]:.2f} l")
            else:
                code.append(" ".join([f"{x + dx:.2f} {y - dy:.2f}" for dx, dy in step]) + " c")
        if contour.closed:
            code.append("h")
    code.append("f" if not figure.stroke else "B" if figure.fill else "S")
