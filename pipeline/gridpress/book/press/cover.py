"""The wrap-around cover: back, spine and front on one page, in the template's colours and type."""

from dataclasses import replace

from gridpress.book.contents import Book
from gridpress.book.layout.flow import column
from gridpress.book.matter import markdown
from gridpress.book.press.cover_picture import DEPTH, LEAST_TYPE, cover_picture, spun
from gridpress.book.press.wrap import Wrap
from gridpress.draw.box import INCH, Box, Figure, Stroke, flatten, polyline, rectangle, stack
from gridpress.draw.extent import Extent
from gridpress.draw.pdf import Press, to_pdf
from gridpress.draw.text import Style, line, lines, shorten
from gridpress.model.errors import InputError
from gridpress.model.sheet import Colour
from gridpress.templates.printers import printer

Placed = tuple[float, float, Box]

_MARGIN = 0.55 * INCH
_WHITE = "#ffffff"


def cover_pdf(book: Book, pages: int) -> bytes:
    """`pages` is the interior's final count."""
    maker, template = printer(book.printer), book.template
    wrap = Wrap(maker.cover, template.paper, maker.spine(pages, book.paper, book.spine))
    spine = _spine(book, wrap) if pages >= maker.cover.spine_text_from else []
    parts = (*_ground(book, wrap), *_back(book, wrap), *spine, *_front(book, wrap))
    bleed = wrap.bleed
    whole = Box(*wrap.size, parts=parts)
    page = Box(whole.width - 2 * bleed, whole.height - 2 * bleed, parts=((-bleed, -bleed, whole),))
    most_ink = (maker.cover.most_ink or 4) if maker.cover.space == "cmyk" else None
    font = template.styles["title"].face.font_for(" ")
    return to_pdf([page], font, press=Press(bleed, maker.least_line, most_ink=most_ink))


def _patch(area: Extent, colour: Colour) -> Placed:
    figure = Figure((rectangle(0, 0, area.width, area.height),), fill=colour)
    return area.left, area.top, Box(area.width, area.height, (figure,))


def _live(safe: Extent, wrap: Wrap) -> Extent:
    more = max(0, _MARGIN - wrap.rules.safe * INCH)
    return safe.inset(more, more)


def _style(book: Book, name: str, size: float, colour: Colour, leading: float = 1.25) -> Style:
    style = book.template.styles[name]
    tracking = style.tracking * size / style.size
    return replace(style, size=size, leading=size * leading, colour=colour, tracking=tracking)


def _ground(book: Book, wrap: Wrap) -> list[Placed]:
    """Squared paper, all the way round: no edge lies on a fold, where a slip would show."""
    colours, (width, height) = book.template.settings.cover, wrap.size
    mixed = zip(bytes.fromhex(colours.ground[1:]), bytes.fromhex(colours.ink[1:]), strict=True)
    faint = "#" + bytes(round(0.92 * ground + 0.08 * ink) for ground, ink in mixed).hex()
    step = wrap.trim[0] / 12
    xs = (wrap.fold.right % step + n * step for n in range(int(width / step) + 1))
    ys = (wrap.bleed + (n + 0.5) * step for n in range(int(height / step) + 1))
    rules = (
        *(polyline(((x + step / 2, 0), (x + step / 2, height))) for x in xs),
        *(polyline(((0, y), (width, y))) for y in ys),
    )
    return [
        _patch(Extent(0, 0, width, height), colours.ground),
        (0, 0, Box(width, height, (Figure(rules, Stroke(faint, 0.75, cap="butt")),))),
    ]


def _fitted(text: str, style: Style, width: float, height: float) -> Box:
    """Centred lines, as large as fit up to the style's size, with no word cut if that may be."""
    while True:
        box = stack(lines(text, style, width, "centre"))
        whole = all(style.width(word) <= width for word in text.split())
        if box.height <= height and (whole or style.size < 20):
            return _balanced(text, style, width, box)
        if style.size * 0.95 < LEAST_TYPE:
            raise InputError(f"'{text[:40]}…' is too long for the cover; shorten it")
        style = replace(
            style,
            size=style.size * 0.95,
            leading=style.leading * 0.95,
            tracking=style.tracking * 0.95,
        )


def _balanced(text: str, style: Style, width: float, box: Box) -> Box:
    """The same number of lines, as even as they can be."""
    longest = max(map(style.width, text.split()), default=width)
    for narrow in (width * share / 20 for share in range(8, 20)):
        rows = lines(text, style, narrow, "centre") if narrow >= longest else []
        if len(rows) == len(box.parts):
            return Box(width, box.height, parts=(((width - narrow) / 2, 0, stack(rows)),))
    return box


def _front(book: Book, wrap: Wrap) -> list[Placed]:
    colours, live = book.template.settings.cover, _live(wrap.front, wrap)
    unit, width = min(live.width, live.height * 0.7) / 100, live.width
    title = _style(book, "display", 16 * unit, colours.ink, 1.06)
    head = [_fitted(book.title, title, width, live.height * 0.27)]
    bar = _patch(Extent(0, 0, 14 * unit, max(2, 0.9 * unit)), colours.accent)[2]
    head.append(Box(width, bar.height, parts=(((width - bar.width) / 2, 0, bar),)))
    if book.imprint.subtitle:
        subtitle = _style(book, "byline", 5.2 * unit, colours.ink)
        head.append(_fitted(book.imprint.subtitle, subtitle, width, live.height * 0.1))
    top = stack(head, 3.6 * unit)
    author = _style(book, "label", 4.6 * unit, colours.accent)
    foot = _fitted(book.author or "", author, width, live.height * 0.08)
    room = live.height - top.height - foot.height
    picture = cover_picture(book, min(width, (room - 10 * unit) / DEPTH))
    gap = (room - picture.height) / 2.6
    return [
        (live.left, live.top + gap * 0.6, top),
        (live.left + (width - picture.width) / 2, live.top + top.height + gap * 1.6, picture),
        (live.left, live.bottom - foot.height, foot),
    ]


def _back(book: Book, wrap: Wrap) -> list[Placed]:
    template, live, barcode = book.template, _live(wrap.back, wrap), wrap.barcode
    colours, pad = template.settings.cover, min(live.width * 0.075, 30)
    heading = _style(book, "title", live.width * 0.07, colours.ink, 1.15)
    title = _fitted(book.title, heading, live.width, live.height * 0.13)
    room = barcode.top - pad - live.top - title.height - 3 * pad
    words = _blurb(book, live.width - 2 * pad, room)
    top = live.top + (room - words.height) * 0.4
    start = top + title.height + pad
    panel = Extent(live.left, start, live.right, start + words.height + 2 * pad)
    placed = [_patch(barcode, _WHITE), (live.left, top, title)]
    if words.height:
        placed += [
            _patch(panel, colours.panel),
            _patch(Extent(panel.left, panel.top - 4, panel.right, panel.top), colours.accent),
            (panel.left + pad, panel.top + pad, words),
        ]
    if publisher := book.imprint.publisher:
        style, beside = _style(book, "label", 9, colours.accent), barcode.left - pad - live.left
        if all(style.width(word) <= beside for word in publisher.split()):
            name = stack(lines(publisher, style, beside))
            if name.height <= live.bottom - barcode.top:
                placed.append((live.left, live.bottom - name.height, name))
    return placed


def _blurb(book: Book, width: float, room: float) -> Box:
    """The editor's words, as large as fit; or else the names of the sections."""
    template = book.template
    if not book.imprint.blurb.strip():
        names = list(dict.fromkeys(s.title for s in book.sections if s.title))
        style = _style(book, "body", 14, template.settings.cover.ground, 1.6)
        listed = stack([row for name in names for row in lines(name, style, width, "centre")])
        if listed.height <= room:
            return listed
        running = ", ".join(names)
        fits = len(lines(running, style, width)) * style.leading <= room
        return _fitted(running, style, width, room) if fits else Box(0, 0)
    for zoom in (1.25, 1.1, 1, 0.9):
        styles = {
            name: replace(style, size=style.size * zoom, leading=style.leading * zoom * 1.08)
            for name, style in template.styles.items()
        }
        paper = (template.paper[0] - template.width + width, template.paper[1])
        words = column(markdown(book.imprint.blurb, replace(template, paper=paper, styles=styles)))
        sizes = (getattr(ink, "size", LEAST_TYPE) for _, _, ink in flatten(words))
        if words.height <= room and min(sizes, default=LEAST_TYPE) >= LEAST_TYPE:
            return words
    raise InputError("the blurb is too long for the back cover; shorten it")


def _spine(book: Book, wrap: Wrap) -> list[Placed]:
    """Reads downward. A spine too thin for legible type stays bare."""
    colours, band = book.template.settings.cover, wrap.band
    size, length = min(band.width / 1.25, 20), wrap.trim[1] - 2 * _MARGIN
    if size < LEAST_TYPE:
        return []
    while True:
        bold = _style(book, "title", size, colours.ink)
        small = _style(book, "label", max(size * 0.65, LEAST_TYPE), colours.accent)
        author = line(book.author or "", small)
        if bold.width(book.title) + author.width + 2 * size <= length or size * 0.95 < LEAST_TYPE:
            break
        size *= 0.95
    title = line(shorten(book.title, bold, length), bold)
    # Capitals stand in the middle of a line; raised a little, descenders clear the fold too.
    parts = [(0.0, -title.height / 2 - size * 0.07, title)]
    if title.width + author.width + 2 * size <= length:
        parts.append((length - author.width, -author.height / 2, author))
    middle = ((band.left + band.right) / 2, wrap.size[1] / 2)
    return [(0, 0, Box(*wrap.size, tuple(spun(Box(length, 0, parts=tuple(parts)), 90, middle))))]
