"""A book file to a PDF. Nothing is set until every puzzle and example is proved unique."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from gridpress.book.contents import Book, BookError, Item
from gridpress.book.interior import Interior
from gridpress.book.render import write_pdf
from gridpress.book.source import Source
from gridpress.model.errors import InputError
from gridpress.solve import DEFAULT_TIMEOUT, verify

__all__ = ["BookError", "Built", "build"]


@dataclass(frozen=True, slots=True)
class Built:
    pdf: bytes
    pages: int
    puzzles: int  # without the examples
    inputs: tuple[Path, ...]  # every file that was read
    warnings: list[str]


def build(path: Path, timeout: float = DEFAULT_TIMEOUT) -> Built:
    """`timeout` is in seconds for each puzzle. Raises BookError, with every problem."""
    source = Source(path)
    if (book := source.read()) is None:
        raise BookError(source.problems)
    faults, warnings = [*source.problems, *_unprintable(book)], source.warnings
    failures: list[InputError] = []

    def prove(item: Item) -> Item:
        proof = verify(item.puzzle, timeout=timeout)
        if proof.solution is None:
            title = f"'{item.puzzle.about.title[:60]}' is " if item.puzzle.about.title else ""
            cause = "; ".join((f"{title}not proved: {proof.verdict}", *proof.notes))
            failures.append(InputError(cause, item.source))
        else:
            warnings.extend(f"{item.source}: {note}" for note in proof.notes)
        return replace(item, solution=proof.solution)

    sections = tuple(
        replace(s, example=s.example and prove(s.example), puzzles=tuple(map(prove, s.puzzles)))
        for s in book.sections
    )
    if faults or failures:
        raise BookError([*faults, *failures], bad_input=bool(faults))
    interior = Interior(replace(book, sections=sections))
    try:
        pages = interior.pages()
        pdf = write_pdf(pages, book.title, book.author or "", book.template)
    except InputError as error:
        raise BookError([InputError(error.cause, error.place or str(path))]) from error
    return Built(pdf, len(pages), len(interior.placed), book.inputs, warnings + interior.warnings)


def _unprintable(book: Book) -> Iterator[InputError]:
    """Characters that no font has, sought before layout so that all are reported with a place."""
    place = str(book.inputs[0])
    texts = [(place, book.title), (place, book.author), *((place, s.title) for s in book.sections)]
    for item in book.items():
        texts += (item.source, item.puzzle.about.title), (item.source, item.puzzle.about.author)
    for where, text in texts:
        try:
            book.template.styles["title"].width(text or "")
        except InputError as error:
            yield InputError(error.cause, error.place or where)
