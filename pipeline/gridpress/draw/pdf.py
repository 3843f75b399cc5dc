"""Writes pages as PDF: every font embedded, greys as DeviceGray, the same bytes each time."""

from collections.abc import Iterable
from functools import cache
from io import BytesIO
from itertools import groupby
from math import cos, radians, sin

from reportlab.pdfgen.canvas import Canvas

from gridpress.draw.box import Box, Figure, Run, flatten
from gridpress.draw.fonts import Font
from gridpress.model.sheet import Colour, lightness

_CAPS = {"butt": "0 J 0 j", "round": "1 J 1 j", "square": "2 J 0 j"}


def to_pdf(
    pages: Iterable[Box], font: Font, *, title: str = "", author: str = "", grey: bool = False
) -> bytes:
    """`font` is any that the pages use: without one, ReportLab lists an un-embedded Helvetica."""
    out = BytesIO()
    canvas = Canvas(out, invariant=1, pageCompression=1, initialFontName=font.name)  # type: ignore[arg-type]
    canvas.setTitle(title)
    canvas.setAuthor(author)
    canvas.setSubject("")
    canvas.setCreator("gridpress")
    for page in pages:
        canvas.setPageSize((page.width, page.height))
        _page(canvas, page, grey)
        canvas.showPage()
    canvas.save()
    return out.getvalue()


def _page(canvas: Canvas, page: Box, grey: bool) -> None:
    for is_text, group in groupby(flatten(page), lambda placed: isinstance(placed[2], Run)):
        placed = [(x, page.height - y, ink) for x, y, ink in group]
        if is_text:
            _text(canvas, [(x, y, ink) for x, y, ink in placed if isinstance(ink, Run)], grey)
        for x, y, ink in placed:
            if isinstance(ink, Figure) and ink.contours and (ink.stroke or ink.fill):
                canvas.addLiteral(_figure(ink, x, y, grey))


@cache
def _colour(colour: Colour, grey: bool) -> tuple[float, ...]:
    """One figure for a grey, or three for red, green and blue."""
    parts = bytes.fromhex(colour[1:])
    if grey or len(set(parts)) == 1:
        return (lightness(colour),)
    return tuple(round(part / 255, 4) for part in parts)


@cache
def _fill(colour: Colour, grey: bool) -> str:
    parts = _colour(colour, grey)
    return " ".join(map(str, parts)) + (" g" if len(parts) == 1 else " rg")


def _figure(figure: Figure, x: float, y: float, grey: bool) -> str:
    """Operators written directly: ReportLab's path objects cost several times as much."""
    code = []
    if figure.fill:
        code.append(_fill(figure.fill, grey))
    if stroke := figure.stroke:
        dash = " ".join(f"{length:.3f}" for length in stroke.dash)
        code.append(_fill(stroke.colour, grey).upper())
        code.append(f"{stroke.width:.3f} w {_CAPS[stroke.cap]} [{dash}] 0 d")
    for contour in figure.contours:
        code.append(f"{x + contour.start[0]:.2f} {y - contour.start[1]:.2f} m")
        for step in contour.steps:
            code.extend([f"{x + dx:.2f} {y - dy:.2f}" for dx, dy in step])
            code.append("l" if len(step) == 1 else "c")
        if contour.closed:
            code.append("h")
    code.append("f" if not stroke else "B" if figure.fill else "S")
    return " ".join(code)


def _text(canvas: Canvas, runs: list[tuple[float, float, Run]], grey: bool) -> None:
    text = canvas.beginText()
    last = None
    for x, y, run in runs:
        if last != (last := (run.font, run.size, run.colour, run.tracking)):
            text.setFont(run.font.name, run.size)
            text.setCharSpace(run.tracking)
            parts = _colour(run.colour, grey)
            if len(parts) == 1:
                text.setFillGray(parts[0])
            else:
                text.setFillColorRGB(*parts)
        c, s = cos(radians(run.angle)), sin(radians(run.angle))
        text.setTextTransform(c, -s, s, c, round(x + run.at[0], 2), round(y - run.at[1], 2))
        text.textOut(run.text)
    canvas.drawText(text)
