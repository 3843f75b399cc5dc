"""A contest's three volumes. Only the key has its answers; only the instructions have examples."""

from dataclasses import replace

from gridpress.book.contents import Book
from gridpress.book.contest.booklets import instructions, key_sheet, puzzles
from gridpress.book.contest.checks import check
from gridpress.book.layout.binding import bind
from gridpress.book.layout.volume import Volume

__all__ = ["volumes"]


def volumes(book: Book) -> list[Volume]:
    """The puzzle booklet, the instructions and the key. Raises BookError."""
    warnings = check(book)
    main = bind(book, lambda t: puzzles(replace(book, template=t), warnings))
    return [
        replace(main, warnings=tuple(dict.fromkeys([*warnings, *main.warnings]))),
        bind(book, lambda t: instructions(replace(book, template=t)), "-instructions"),
        bind(book, lambda t: key_sheet(replace(book, template=t)), "-key"),
    ]
