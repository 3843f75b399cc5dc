"""A publisher's own pages, set: running text, a dedication, or the pages of a PDF."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gridpress.book import matter
from gridpress.book.contents import Book
from gridpress.book.layout import prose
from gridpress.book.layout.binding import BookPage
from gridpress.book.layout.flow import Block, depth, paginate, paragraph, spaced
from gridpress.book.own.values import OwnPages
from gridpress.draw.box import MM, Box, PdfPage, Placed
from gridpress.draw.text import lines
from gridpress.model.errors import InputError, unknown
from gridpress.templates.template import Template

_DEDICATION_WIDTH, _DEDICATION_DROP = 0.75, 0.3  # of the measure, and of the room to spare


def own_pages(own: OwnPages, first: int, t: Template) -> list[BookPage]:
    """`first` is the number of the first page."""
    if own.inserted:
        bodies = [_inserted(page, n % 2 == 1, t) for n, page in enumerate(own.inserted, first)]
    else:
        bodies = paginate(_blocks(own, t), t.height) or [Box(0, 0)]
    name = own.listed or own.title
    head = own.title if own.numbered and not own.inserted else ""
    opening = BookPage(bodies[0], "", own.numbered, ((name, 0),) if name else ())
    return [opening, *(BookPage(body, head, own.numbered) for body in bodies[1:])]


def section_of(own: OwnPages, titles: Sequence[str]) -> int:
    """The index of the section that it stands before or after. Raises InputError."""
    found = [i for i, title in enumerate(titles) if _plain(title) == _plain(own.section)]
    if found[1:]:
        cause = f"{len(found)} sections have this title; give its number, such as {found[0] + 1}"
        raise InputError(cause, own.source)
    if not found and own.section in map(str, range(1, len(titles) + 1)):
        return int(own.section) - 1
    if not found:
        raise unknown("section", own.section, titles, own.source)
    return found[0]


def misplaced(book: Book) -> Iterator[InputError]:
    for own in (own for own in book.pages if own.section):
        try:
            section_of(own, [section.title for section in book.sections])
        except InputError as error:
            yield error


def _plain(title: str) -> str:
    return title.casefold().translate(str.maketrans("‘’“”„", '\'\'"""'))


def _blocks(own: OwnPages, t: Template) -> list[Block]:
    if own.style == "text":
        head = prose.masthead(own.title, "", t) if own.title else []
        return [*head, *spaced(matter.markdown(own.text, t), t.beat)]
    head = paragraph(lines(own.title, t.styles["title"], t.width, "centre"), keep=True)
    if own.style == "centred":
        return [*head, *spaced(matter.markdown(own.text, t, centred=True), t.beat * 1.5)]
    width = t.width * _DEDICATION_WIDTH
    words = [
        replace(b, box=Box(t.width, b.box.height, parts=(((t.width - width) / 2, 0, b.box),)))
        for b in matter.markdown(own.text, t, width, centred=True)
    ]
    blocks = [*head, *spaced(words, t.beat)]
    drop = (t.height - depth(blocks)) * _DEDICATION_DROP
    return [Block(Box(0, drop), keep=True), *blocks] if drop > 0 else blocks


def _inserted(page: PdfPage, recto: bool, t: Template) -> Box:
    """It covers the paper, and so reaches out of the type area from which a body is measured."""
    (width, height), margins = t.paper, t.settings.margins
    scale = min(width / page.width, height / page.height)
    scale = 1 if abs(scale - 1) < 0.003 else scale  # or a hairline could fall below the least
    wide, tall = page.width * scale, page.height * scale
    left = (margins.inside if recto else margins.outside) * MM
    at = (width - wide) / 2 - left, (height - tall) / 2 - margins.top * MM
    return Box(t.width, t.height, (Placed(at, wide, tall, page.picture or page),))
