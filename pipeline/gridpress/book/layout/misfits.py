"""The grids that cannot be set, sought even in a book that has other problems."""

from contextlib import suppress
from dataclasses import replace

from gridpress.book.contents import Book, BookError
from gridpress.book.layout.binding import fitted
from gridpress.book.layout.chapters import Chapter
from gridpress.book.layout.interior import lay_out
from gridpress.model.errors import InputError
from gridpress.templates.printers import printer


def misfits(book: Book) -> list[InputError]:
    """Its puzzles need not be proved. What is wrong with its texts is left to others to say."""
    t = fitted(book.template.forgiving(set()), printer(book.printer), 1)
    book = replace(book, template=t, introduction="", qr=False)
    book = book.with_sections(lambda s: replace(s, introduction="", walkthrough=False))
    if t.settings.contest or t.settings.worksheet:
        return _of_whole(book)
    problems, number = [], 1
    for section in (*book.primers, *book.sections):
        with suppress(InputError):
            problems += Chapter(book, section, number).problems
        number += len(section.puzzles)
    return problems


def _of_whole(book: Book) -> list[InputError]:
    """Contests and worksheets are set in one go, so no section or solution may be lacking."""
    whole = book.sections and all(s.puzzles and not s.by_stars for s in book.sections)
    if whole and all(item.solution or item.trusted for item in book.items()):
        try:
            lay_out(book)
        except BookError as error:
            return list(error.problems)
    return []
