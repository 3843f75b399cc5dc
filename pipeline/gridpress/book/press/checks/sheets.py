"""Checks of pages as they will look: size, count, blanks, and where the ink really falls."""

from collections.abc import Iterator
from itertools import groupby
from math import sqrt
from typing import Any, NamedTuple

import pypdfium2
from PIL import ImageChops

from gridpress.book.press.checks.findings import Findings, Job
from gridpress.book.press.checks.paints import COLOURED
from gridpress.book.press.wrap import Wrap
from gridpress.draw.box import INCH
from gridpress.draw.extent import Extent
from gridpress.model.errors import InputError
from gridpress.templates.printers import Printer, Size, inches, same_size
from gridpress.templates.schema import trim_size

_SCALE = 2  # dots to a point
_SLACK = 0.75  # points: a dot, and its soft edge
_MOST_DOTS = 16e6
_VISIBLE = 12  # of 255: a smaller difference between red, green and blue is no colour


class _Cut(NamedTuple):
    trim: Size
    bleed: float = 0
    at_spine: float = 0

    @property
    def page(self) -> Size:
        return self.trim[0] + self.bleed + self.at_spine, self.trim[1] + 2 * self.bleed


def check(pdf: bytes, job: Job, pictured: set[int], found: Findings) -> None:
    document = pypdfium2.PdfDocument(pdf)
    try:
        if job.cover:
            _cover(document, job, found)
        elif job.printer.vendor:
            _interior(document, job, pictured, found)
    finally:
        document.close()


def _whole(document: Any, index: int) -> Any:
    """The page with nothing cropped away, as a press sees it."""
    page = document[index]
    media = page.get_mediabox(fallback_ok=False)  # none if the page inherits it
    if media and page.get_cropbox(fallback_ok=False) not in (None, media):
        page.set_cropbox(*media)
        page.close()
        return document[index]
    return page


def _interior(document: Any, job: Job, pictured: set[int], found: Findings) -> None:
    maker, count = job.printer, len(document)
    first = _whole(document, 0)
    size, cut = first.get_size(), _cut(first, job, found)
    try:
        maker.check_pages(count, cut.trim, job.paper)
    except InputError as error:
        found.add("page-count", error.cause)
    blank = []
    for number in range(1, count + 1):
        page = _whole(document, number - 1)
        if not same_size(page.get_size(), size):
            found.add("page-size", f"pages differ from the first, which is {inches(size)}", number)
        ink = _ink(page)
        blank.append(ink is None)
        if ink:
            _margins(page, ink, number, cut, maker.inside_margin(count), maker, found)
        if number in pictured and _coloured(page):
            found.add("colour", COLOURED, number)
        page.close()
    _blanks(blank, maker, found)


def _cut(page: Any, job: Job, found: Findings) -> _Cut:
    """How the page is to be trimmed: as we are told, as the file says, or as its size suggests."""
    maker, size = job.printer, page.get_size()
    bleed, stated = maker.bleed.width * INCH, job.trim
    if not stated and (box := page.get_trimbox(fallback_ok=False)):
        sides = (box[2] - box[0], box[3] - box[1])
        sides = sides[::-1] if page.get_rotation() % 180 else sides
        stated = None if same_size(sides, size) else sides  # many programs just repeat the size
    ways = [(bleed, bleed)] if maker.bleed.all_round else [(0, 0), (bleed, 0)]
    trims = [stated] if stated else list(map(trim_size, maker.trims))
    cuts = [_Cut(trim, *way) for way in ways for trim in trims]
    if not stated and maker.custom_trims:
        cuts.append(_Cut(size))
    for cut in cuts:
        if same_size(cut.page, size):
            try:
                maker.check_trim(cut.trim)
            except InputError as error:
                found.add("page-size", error.cause)
            return cut
    if stated:
        wanted = " or ".join(inches(cut.page) for cut in cuts)
        cause = f"a trim of {inches(stated)} needs pages of {wanted}"
    else:
        extra = f" with {maker.bleed.width} in of bleed all round" * maker.bleed.all_round
        cause = f"that is no trim we know {maker.title} to offer{extra}; if it is, give --trim"
    found.add("page-size", f"pages are {inches(size)}; {cause}")
    return _Cut(size)


def _picture(page: Any, scale: float, grey: bool) -> Any:
    width, height = page.get_size()
    scale = min(scale, sqrt(_MOST_DOTS / (width * height)))
    return page.render(
        scale=scale, grayscale=grey, draw_annots=False, may_draw_forms=False
    ).to_pil()


def _ink(page: Any) -> Extent | None:
    picture = _picture(page, _SCALE, grey=True)
    if (box := ImageChops.invert(picture).getbbox()) is None:
        return None
    across, down = page.get_width() / picture.width, page.get_height() / picture.height
    return Extent(box[0] * across, box[1] * down, box[2] * across, box[3] * down)


def _coloured(page: Any) -> bool:
    red, green, blue = _picture(page, 1, grey=False).convert("RGB").split()
    spreads = (ImageChops.difference(green, other).histogram() for other in (red, blue))
    return any(any(counts[_VISIBLE + 1 :]) for counts in spreads)


def _letters(page: Any) -> Iterator[Extent]:
    text, (width, height) = page.get_textpage(), page.get_size()
    left, bottom, _, _ = page.get_bbox()
    turns = page.get_rotation() // 90
    for index in range(text.count_chars()):
        if not chr(pypdfium2.raw.FPDFText_GetUnicode(text, index)).isspace():
            x0, y0, x1, y1 = text.get_charbox(index)
            x0, y0, x1, y1 = x0 - left, y0 - bottom, x1 - left, y1 - bottom
            yield (
                Extent(x0, height - y1, x1, height - y0),
                Extent(y0, x0, y1, x1),
                Extent(width - x1, y0, width - x0, y1),
                Extent(width - y1, height - x1, width - y0, height - x0),
            )[turns]


def _margins(
    page: Any, ink: Extent, number: int, cut: _Cut, inside: float, maker: Printer, found: Findings
) -> None:
    width, height = page.get_size()
    outer, areas = maker.outer_margin, [ink]
    if cut.bleed and min(ink.left, ink.top, width - ink.right, height - ink.bottom) <= _SLACK:
        areas = list(_letters(page))  # artwork may run off a page with bleed; text may not
    for area in areas:
        spine, edge = (area.left, width - area.right)[:: 1 if number % 2 else -1]
        for side, gap, least in (
            ("inside", spine - cut.at_spine, inside),
            ("outside", edge - cut.bleed, outer),
            ("top", area.top - cut.bleed, outer),
            ("bottom", height - area.bottom - cut.bleed, outer),
        ):
            if gap < least - _SLACK:
                cause = (
                    f"ink comes within {{}} in of the {side} edge; the least is {least / INCH:g}"
                )
                found.add("margins", f"{cause} in", number, least=max(gap, 0) / INCH)


def _blanks(blank: list[bool], maker: Printer, found: Findings) -> None:
    if maker.pages.last_blank and not blank[-1]:
        found.add("blank-pages", "the last page must be blank", len(blank))
    for empty, run in groupby(range(1, len(blank) + 1), lambda number: blank[number - 1]):
        pages = list(run)
        at_end = pages[-1] == len(blank)
        most = maker.pages.blank_end if at_end else maker.pages.blank_run
        if empty and most and len(pages) > most:
            where = "at the end" if at_end else "in a row"
            found.add("blank-pages", f"more than {most} blank pages {where}", *pages)


def _cover(document: Any, job: Job, found: Findings) -> None:
    assert job.trim and job.pages is not None
    wrap, page = Wrap(job.printer.cover, job.trim, job.spine), _whole(document, 0)
    if len(document) != 1:
        found.add("page-count", f"a cover is one page, and this has {len(document)}")
    if not same_size(page.get_size(), wrap.size):
        cause = f"the cover is {inches(page.get_size())}; this book needs {inches(wrap.size)}"
        found.add("page-size", cause)
        return
    lettered = job.pages >= wrap.rules.spine_text_from
    for letter in _letters(page):
        if wrap.rules.barcode_fixed and letter.meets(wrap.barcode):
            found.add("barcode", "there is text where the barcode goes", 1)
        elif not lettered and wrap.fold.meets(letter):
            cause = f"text on the spine needs at least {wrap.rules.spine_text_from} pages"
            found.add("spine", cause, 1)
        elif not any(area.holds(letter, _SLACK) for area in (wrap.back, wrap.band, wrap.front)):
            found.add("margins", "there is text too near the trim or a fold", 1)
