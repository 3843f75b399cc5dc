"""Laid-out pages to the files that go to a press, an office printer or a screen."""

from collections.abc import Sequence

from gridpress.book.contents import Book
from gridpress.book.layout.volume import Volume
from gridpress.draw.box import INCH, Box
from gridpress.draw.pdf import Press, to_pdf
from gridpress.templates.printers import printer


def interior_pdf(book: Book, volume: Volume, screen: bool = False) -> bytes:
    """A screen edition has bookmarks and links, and no bleed. A print file never has the two."""
    maker = printer(book.printer)
    if screen or not (maker.vendor or book.pdfx):
        return _plain(book, volume.pages, volume if screen else None)
    bleed = maker.bleed.width * INCH if maker.bleed.all_round else 0
    grey = maker.vendor or book.template.settings.grey
    press = Press(bleed, maker.least_line, maker.least_tint, maker.most_ink(book.pdfx))
    # No title or author: KDP asks for files without metadata. PDF/X adds them later.
    font = book.template.styles["title"].face.font_for(" ")
    return to_pdf(volume.pages, font, grey=grey, press=press)


def booklet_pdf(book: Book, volume: Volume) -> bytes:
    """Two pages to a side, to be printed on both sides, flipping on the short edge."""
    width, height = book.template.paper
    pages = dict(enumerate(volume.pages, 1))
    sides = [
        Box(
            2 * width,
            height,
            parts=tuple((x, 0, pages[n]) for x, n in ((0, left), (width, right)) if n in pages),
        )
        for left, right in imposition(len(pages))
    ]
    return _plain(book, sides)


def imposition(count: int) -> list[tuple[int, int]]:
    """The left and right page of each side, outer sheet first. Pages past `count` are blank."""
    last = count + -count % 4
    return [
        side for k in range(0, last // 2, 2) for side in ((last - k, k + 1), (k + 2, last - k - 1))
    ]


def _plain(book: Book, pages: Sequence[Box], screen: Volume | None = None) -> bytes:
    return to_pdf(
        pages,
        book.template.styles["title"].face.font_for(" "),
        title=book.title,
        author=book.author or "",
        grey=book.template.settings.grey,
        links=screen is not None,
        bookmarks=[(m.title, m.page, m.level) for m in screen.bookmarks] if screen else (),
    )
