"""The spine's lettering, which reads downward."""

from gridpress.book.press.cover.art import Art
from gridpress.book.press.cover.designs import Design
from gridpress.book.press.cover.jacket import LEAST_TYPE, MARGIN, Jacket, Part, scaled, spun
from gridpress.draw.box import INCH, Box
from gridpress.draw.text import line, shorten
from gridpress.templates.printers import printer

_LINE = 1.25  # the room that a line takes, with its accents and descenders, in ems


def why_blank(jacket: Jacket) -> str | None:
    wrap, least = jacket.wrap, jacket.wrap.rules.spine_text_from
    if jacket.pages < least:
        maker = printer(jacket.book.printer)
        who = f"{maker.title} allows text there" if maker.vendor else "it takes text"
        return f"{who} from {least} pages, and this book has {jacket.pages}"
    if wrap.band.width < LEAST_TYPE * _LINE:
        needed = (wrap.spine - wrap.band.width + LEAST_TYPE * _LINE) / INCH
        return f"it is {wrap.spine / INCH:.3f} in wide, and {LEAST_TYPE} pt type needs {needed:.3f}"
    return None


def spine(design: Design, art: Art | None) -> list[Part]:
    jacket, book, band = design.jacket, design.book, design.jacket.wrap.band
    if reason := why_blank(jacket):
        jacket.warn(f"the spine is left blank: {reason}")
        return []
    first, second = (jacket.ink, jacket.ink) if art else design.spine_inks()
    span = jacket.wrap.fold.inset(0, MARGIN) if art else design.spine_span()
    size, length = min(band.width / _LINE, 24), span.height
    while True:
        bold = design.title_style(size, first)
        bold = scaled(bold, size / bold.size)
        author = line(book.author or "", jacket.style("label", size * 0.65, second))
        both = bold.width(book.title) + author.width + 2 * size <= length
        if both or size * 0.95 < LEAST_TYPE:
            break
        size *= 0.95
    title = line(short := shorten(book.title, bold, length), bold)
    if short != book.title:
        jacket.warn("the title is too long for the spine, and is cut short there", "title")
    elif book.author and not both:
        jacket.warn("the spine has no room for the author beside the title", "author")
    # Capitals stand in the middle of a line; raised a little, descenders clear the fold too.
    parts = [(0.0, -title.height / 2 - (0 if bold.capitals else size * 0.07), title)]
    if both:
        parts.append((length - author.width, -author.height / 2, author))
    if art:
        art.check_under(
            band._replace(top=span.top, bottom=span.top + title.width), first, "spine text"
        )
    middle = ((band.left + band.right) / 2, (span.top + span.bottom) / 2)
    return [spun(Box(length, 0, parts=tuple(parts)), 90, middle)]
