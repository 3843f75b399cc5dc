"""The grids that cannot be set, sought even in a book with other problems, and a trim for them."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace

from gridpress.book.contents import Book, BookError
from gridpress.book.layout.binding import fitted
from gridpress.book.layout.chapters import Chapter
from gridpress.book.layout.interior import lay_out
from gridpress.model.errors import InputError, abridged
from gridpress.model.notices import Notice
from gridpress.templates.printers import printer
from gridpress.templates.schema import trim_size

_ROOMIER = ("7x10", "8.5x11")  # every printer has these
_SMALL = 150  # cells: such a grid fits any usual page


def on_fitting_trim(book: Book) -> tuple[Book, list[str], bool]:
    """On a larger page, with a warning, if a grid needs one and nothing rests on the usual size.

    Also says whether its large grids then fit, which is worth knowing before they are graded.
    """
    t, cover = book.template, book.cover
    large = {item.source for item in book.items() if len(item.puzzle.grid.cells) > _SMALL}
    if t.settings.contest or t.settings.worksheet or not (unfit := _unfit(book, large)):
        return book, [], True
    bound = cover.front or cover.wrap or any(own.inserted for own in book.pages)
    for trim in _ROOMIER if t.free_trim and not bound else ():
        if (paper := trim_size(trim))[0] > t.paper[0] and paper[1] > t.paper[1]:
            book = replace(book, template=replace(t, paper=paper))
            if not _unfit(book, unfit):
                cause = f"{t.settings.trim} is too small for {abridged(unfit, 4)}"
                return (
                    book,
                    [Notice(f"the book is set at {trim}, as {cause}", setting="trim")],
                    True,
                )
    return book, [], False


def _unfit(book: Book, sources: Collection[str]) -> list[str]:
    bare = (replace(s, example=None, genre_examples=()) for s in book.sections)
    sections = (
        replace(s, puzzles=tuple(i for i in s.puzzles if i.source in sources)) for s in bare
    )
    some = replace(book, sections=tuple(s for s in sections if s.puzzles), primers=())
    return [problem.place or "" for problem in misfits(some)]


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
