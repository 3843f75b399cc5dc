"""For an editor of books: what a book file may choose from, and a PDF's pages as pictures."""

from dataclasses import dataclass
from functools import cache

from gridpress.draw.png import page_picture, page_sizes

__all__ = ["BookChoices", "book_choices", "page_picture", "page_sizes"]


@dataclass(frozen=True, slots=True)
class PrinterChoice:
    title: str
    papers: tuple[str, ...]  # the first is the usual one
    trims: tuple[str, ...]  # its standard sizes; none if it takes any
    needs_spine: bool  # as it publishes no formula


@dataclass(frozen=True, slots=True)
class TemplateChoice:
    trim: str
    colours: dict[str, str]  # of the cover, by their keys
    loose: bool  # sheets, which have neither spreads nor a cover


@dataclass(frozen=True, slots=True)
class BookChoices:
    printers: dict[str, PrinterChoice]
    templates: dict[str, TemplateChoice]
    languages: tuple[str, ...]
    designs: tuple[str, ...]  # of the cover; the first is the usual one


@cache
def book_choices() -> BookChoices:
    """Our own printers, templates, languages and cover designs, by their names in a book file."""
    from msgspec.structs import asdict

    from gridpress.book.contents import COVER_DESIGNS
    from gridpress.templates import languages, printers
    from gridpress.templates.template import load, our_templates

    makers = {
        each.name: PrinterChoice(
            each.title, tuple(each.papers), each.trims, each.stock(None).leaf is None
        )
        for each in map(printers.printer, printers.names())
    }
    settings = {name: load(name).settings for name in our_templates() if name != "page"}
    templates = {
        name: TemplateChoice(each.trim, asdict(each.cover), each.worksheet)
        for name, each in settings.items()
    }
    return BookChoices(makers, templates, tuple(languages.names()), COVER_DESIGNS)
