"""Books: starting one, building it, and checking the finished files. Each loads what it needs."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from gridpress.jobs.workers import Progress
from gridpress.model.errors import InputError, unknown
from gridpress.model.proof import DEFAULT_TIMEOUT

if TYPE_CHECKING:
    from gridpress.book.build import Built
    from gridpress.book.press import Finding
    from gridpress.book.source.report import Report

File = str | PathLike[str]


@dataclass(frozen=True, slots=True)
class PrinterInfo:
    name: str
    title: str
    dated: str  # when its figures were read
    caution: str  # what it asks for and we cannot give, if anything


def new_book(folder: File) -> Path:
    """Start a book that builds as it stands, and return its book file. Nothing is overwritten."""
    from gridpress.book.source.starter import start

    return start(Path(folder))


def schema(kind: Literal["book", "puzzle"]) -> dict[str, Any]:
    """The JSON Schema of a book file or a puzzle file."""
    from gridpress.book.source.schemas import book_schema, puzzle_schema

    schemas = {"book": book_schema, "puzzle": puzzle_schema}
    if kind not in schemas:
        raise unknown("schema", kind, schemas)
    return schemas[kind]()


def build(
    book: File,
    output: File | None = None,
    *,
    printer: str | None = None,
    template: str | None = None,
    cover: bool = False,
    cover_guide: bool = False,
    booklet: bool = False,
    screen: bool = False,
    pdfx: bool = False,
    timeout: float = DEFAULT_TIMEOUT,
    jobs: int | None = 1,
    cache: bool = True,
    confined: bool = False,
    infer: bool = True,
    leave_out: Collection[str] = (),
    skip_problems: bool = False,
    progress: Progress | None = None,
) -> "Built":
    """Prove every puzzle of a book file and write its PDFs. Nothing is written if anything fails.

    A file outside the book's folder gets a warning, or if `confined` is refused unread.
    `pdfx` writes the print files as PDF/X-1a, as they always are for IngramSpark.
    `leave_out` takes the places of problems: those puzzles, and empty sections, are passed over.
    `skip_problems` does so for every puzzle that has a problem, and warns of each.
    `jobs=None` uses every core; it is not the default, as workers need a guarded `__main__`.
    """
    publish = _publisher(
        book,
        output,
        printer=printer,
        template=template,
        cover=cover,
        cover_guide=cover_guide,
        booklet=booklet,
        screen=screen,
        pdfx=pdfx,
        timeout=timeout,
        jobs=jobs,
        cache=cache,
        confined=confined,
        infer=infer,
        leave_out=leave_out,
        skip_problems=skip_problems,
        progress=progress,
    )
    return publish(None)


def watch(book: File, output: File | None = None, **options: Any) -> "Iterator[Built | InputError]":
    """Build at once, and again whenever a file is saved, without end. Takes `build`'s options.

    A build that fails gives its error, as the next save may mend it.
    """
    from gridpress.book.source.watching import rounds

    publish = _publisher(book, output, **options)
    for report in rounds():
        try:
            yield publish(report)
        except InputError as error:
            yield error


def _publisher(
    book: File,
    output: File | None,
    printer: str | None = None,
    jobs: int | None = 1,
    progress: Progress | None = None,
    **others: Any,
) -> "Callable[[Report | None], Built]":
    from gridpress.api.rendering import kind_of
    from gridpress.book.build import BuildOptions, publish

    path = Path(book, "book.yaml") if Path(book).is_dir() else Path(book)
    pdf = path.parent / f"{path.stem}.pdf" if output is None else Path(output)
    kind_of(pdf, ["pdf"])
    if progress:
        others["progress"] = progress
    options = BuildOptions(printer=printer and printer.lower(), jobs=jobs, **others)
    return lambda report: publish(path, pdf, options, report)


def printers() -> list[PrinterInfo]:
    """The printers whose demands `build` and `preflight` know."""
    from gridpress.templates.printers import names, printer

    found = map(printer, names())
    return [PrinterInfo(each.name, each.title, each.dated, each.caution) for each in found]


def preflight(
    pdf: File,
    printer: str,
    *,
    trim: str | None = None,
    paper: str | None = None,
    cover: bool = False,
    pages: int | None = None,
    spine: float | None = None,
    pdfx: bool = False,
    loose: bool = False,
) -> "list[Finding]":
    """What a printer would object to in a finished file. A cover needs `trim` and `pages`.

    `pdfx` also demands PDF/X-1a. `loose` sheets, such as a contest's key, may be of any count.
    """
    from gridpress.book.press import preflight as check
    from gridpress.templates.printers import printer as named
    from gridpress.templates.schema import trim_size

    maker, size = named(printer), trim_size(trim) if trim else None
    if loose and cover:
        raise InputError("a file is either a cover or loose sheets, not both")
    maker = maker.unbound() if loose else maker
    try:
        data = Path(pdf).read_bytes()
        return check(
            data, maker, cover=cover, trim=size, paper=paper, pages=pages, spine=spine, pdfx=pdfx
        )
    except OSError as error:
        raise InputError(f"cannot read this file: {error.strerror}", str(pdf)) from error
    except InputError as error:
        raise InputError(error.cause, str(pdf)) from error
