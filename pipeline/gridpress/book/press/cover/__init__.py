"""The wrap-around cover: back, spine and front on one page, in our design or the editor's art."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from gridpress.book.contents import Book
from gridpress.book.press.cover.art import artwork, check_wrap
from gridpress.book.press.cover.back import back, barcode_area
from gridpress.book.press.cover.designs import DESIGNS, lettering, over_art
from gridpress.book.press.cover.guide import guide_sheet, measures
from gridpress.book.press.cover.jacket import Jacket, Part
from gridpress.book.press.cover.spine import spine
from gridpress.draw.box import Box
from gridpress.draw.pdf import Press, to_pdf
from gridpress.model.errors import InputError
from gridpress.templates.printers import printer


@dataclass(frozen=True, slots=True)
class CoverFile:
    pdf: bytes = field(repr=False)
    measures: str
    warnings: list[str]


def make_cover(book: Book, pages: int) -> CoverFile:
    """`pages` is the interior's final count."""
    maker, jacket = printer(book.printer), Jacket.of(book, pages)
    font = book.template.styles["title"].face.font_for(" ")
    press = Press(jacket.wrap.bleed, maker.least_line, most_ink=maker.most_ink(book.pdfx))
    return CoverFile(
        to_pdf([_trimmed(jacket, _parts(jacket))], font, press=press),
        measures(jacket),
        list(dict.fromkeys(jacket.warnings)),
    )


def cover_faults(book: Book, pages: int | None = None) -> list[InputError]:
    """All that bars a cover. Without `pages`, all that does not depend on their count."""
    maker, faults = printer(book.printer), dict[str, InputError]()

    def passes(trial: Callable[[], object]) -> bool:
        try:
            trial()
        except InputError as error:
            faults.setdefault(error.cause, error)  # the front and the back both set the title
            return False
        return True

    if not passes(lambda: maker.stock(book.paper)):
        return []  # the book's reader has said so
    measured = book.spine is not None or (pages and passes(lambda: maker.spine(pages, book.paper)))
    # A missing character is reported with its line, and need not be again.
    book = replace(book, template=book.template.forgiving(set()))
    jacket = Jacket.of(book if measured else replace(book, spine=0), pages or 0)
    design, wrap = DESIGNS[book.cover.design](jacket), book.cover.wrap
    passes(lambda: check_wrap(jacket, wrap) if wrap and not measured else artwork(jacket))
    if book.cover.lettering:
        passes(partial(lettering, design) if wrap or book.cover.front else design.front)
    if book.cover.lettering or not wrap:
        passes(lambda: back(design, None))
    return list(faults.values())


def make_guide(book: Book, pages: int) -> CoverFile:
    """A designer's sheet in the cover's place. It needs no art, and is never for the press."""
    jacket, font = Jacket.of(book, pages), book.template.styles["title"].face.font_for(" ")
    pdf = to_pdf([_trimmed(jacket, guide_sheet(jacket))], font, press=Press(jacket.wrap.bleed))
    return CoverFile(pdf, measures(jacket), [])


def cover_pdf(book: Book, pages: int) -> bytes:
    return make_cover(book, pages).pdf


def _parts(jacket: Jacket) -> list[Part]:
    choices = jacket.book.cover
    design, art = DESIGNS[choices.design](jacket), artwork(jacket)
    if art is None:
        parts = [*design.ground(), *design.front()]
    else:
        parts = [art.part] if choices.wrap else [*design.ground(), art.part]
        parts += over_art(design, art) if choices.lettering else []
    if choices.wrap and not choices.lettering:
        # The art may hold a barcode of its own, which an empty box would hide.
        return [*parts, *(barcode_area(jacket) if jacket.book.imprint.isbn else ())]
    whole = art if choices.wrap else None
    return [*parts, *back(design, whole), *spine(design, whole), *barcode_area(jacket)]


def _trimmed(jacket: Jacket, parts: list[Part]) -> Box:
    (width, height), bleed = jacket.wrap.size, jacket.wrap.bleed
    whole = Box(width, height, parts=tuple(parts))
    return Box(width - 2 * bleed, height - 2 * bleed, parts=((-bleed, -bleed, whole),))
