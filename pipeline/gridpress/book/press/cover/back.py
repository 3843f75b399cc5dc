"""The back: the title again, the blurb on a panel, a few puzzles, the publisher and the barcode."""

from dataclasses import replace

from gridpress.book.contents import Book
from gridpress.book.layout.flow import column
from gridpress.book.matter import markdown
from gridpress.book.press.cover.art import Art
from gridpress.book.press.cover.barcode import barcode
from gridpress.book.press.cover.designs import Design
from gridpress.book.press.cover.grids import card, chosen
from gridpress.book.press.cover.jacket import LEAST_TYPE, Jacket, Part, fitted, patch, scaled
from gridpress.draw.box import INCH, Box, Run, flatten, spread, stack
from gridpress.draw.extent import Extent
from gridpress.draw.text import lines
from gridpress.model.errors import InputError
from gridpress.model.notices import Notice
from gridpress.model.sheet import BLACK, WHITE
from gridpress.templates.printers import printer

_READABLE = 11  # points
_BLURB_SIZES = (20, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9)
_LEAST_MEASURE = 20  # ems to a line


def back(design: Design, art: Art | None) -> list[Part]:
    jacket, live, box = design.jacket, design.jacket.back, _white_box(design.jacket)
    first, second = (jacket.ink, jacket.ink) if art else design.inks()
    pad = min(live.width * 0.07, 30)
    heading = design.title_style(live.width * 0.095, first)
    title = fitted(jacket.book.title, heading, live.width, live.height * 0.13, design.align)
    room = box.top - live.top - title.height - 4 * pad
    words = _blurb(jacket, live.width - 2 * pad, room)
    spare = room - words.height
    samples = None if art else _samples(jacket, spare - pad, pad / 2)
    spare -= samples.height + pad if samples else 0
    top = live.top + (spare * 0.1 if art else design.back_top(spare))
    start = top + title.height + pad
    panel = Extent(live.left, start, live.right, start + words.height + 2 * pad)
    parts = [(live.left, top, title)]
    if art:
        art.check_under(live._replace(top=top, bottom=start - pad), first, "title on the back")
    if words.height:
        parts += [
            patch(panel, WHITE if design.paper == jacket.panel and not art else jacket.panel),
            patch(panel._replace(top=panel.top - 6, bottom=panel.top), jacket.accent),
            (panel.left + pad, panel.top + pad, words),
        ]
    if samples:
        parts.append((live.left, panel.bottom + pad, samples))
    if publisher := jacket.book.imprint.publisher:
        style, beside = jacket.style("label", 10, second), box.left - pad - live.left
        whole = all(style.width(word) <= beside for word in publisher.split())
        if whole and (name := stack(lines(publisher, style, beside))).height <= box.height / 2:
            parts.append((live.left, live.bottom - name.height, name))
        else:
            said = "the publisher's name has no room beside the barcode, and is left out"
            jacket.warn(said, "publisher")
    return parts


def barcode_area(jacket: Jacket) -> list[Part]:
    """The ISBN's bars on white. Without an ISBN, a vendor gets the white box for its own."""
    area, isbn = _white_box(jacket), jacket.book.imprint.isbn
    if not isbn:
        return [patch(area, WHITE)] if printer(jacket.book.printer).vendor else []
    bars = barcode(isbn, jacket.style("caption", 8, BLACK).face)
    left, top = (area.width - bars.width) / 2, (area.height - bars.height) / 2
    return [patch(area, WHITE), (area.left + left, area.top + top, bars)]


def _white_box(jacket: Jacket) -> Extent:
    """Our own barcode needs less width than some vendors keep for theirs."""
    area = jacket.wrap.barcode
    if jacket.book.imprint.isbn:
        return area._replace(left=max(area.left, area.right - 2 * INCH))
    return area


def _samples(jacket: Jacket, room: float, gap: float) -> Box | None:
    """A row of puzzles from inside, if the blurb leaves room for legible ones."""
    width = jacket.back.width
    for count in (3, 2):
        side = (width - (count - 1) * gap) / count
        if side <= room and len(sheets := chosen(jacket, side, count)) == count:
            cards = [card(jacket, sheet, side, WHITE, jacket.dark) for sheet in sheets[::-1]]
            return spread(cards, width, count, gap)
    return None


def _blurb(jacket: Jacket, width: float, room: float) -> Box:
    """The editor's words, as large as fit; or else the names of the sections."""
    if not jacket.book.imprint.blurb.strip():
        return _section_names(jacket, width, room)
    largest = max(_READABLE, width / _LEAST_MEASURE)
    for size in (size for size in _BLURB_SIZES if size <= largest):
        words = _set(jacket.book, size, width)
        sizes = (ink.size for _, _, ink in flatten(words) if isinstance(ink, Run))
        if words.height <= room and min(sizes, default=LEAST_TYPE) >= LEAST_TYPE:
            if size < _READABLE:
                said = f"the blurb only fits at {size} pt, which is hard to read; shorten it"
                jacket.warn(said, "blurb")
            return words
    raise InputError(
        Notice("the blurb is too long for the back cover; shorten it", setting="blurb")
    )


def _set(book: Book, size: float, width: float) -> Box:
    template = book.template
    zoom = size / template.styles["body"].size
    styles = {name: scaled(style, zoom) for name, style in template.styles.items()}
    return column(markdown(book.imprint.blurb, replace(template, styles=styles), width))


def _section_names(jacket: Jacket, width: float, room: float) -> Box:
    names = list(dict.fromkeys(s.title for s in jacket.book.sections if s.title))
    style = jacket.style("body", 16, BLACK, 1.5)
    listed = stack([row for name in names for row in lines(name, style, width, "centre")])
    if listed.height <= room:
        return listed
    running = ", ".join(names)
    fits = len(lines(running, style, width)) * style.leading <= room
    return fitted(running, style, width, room) if fits else Box(0, 0)
