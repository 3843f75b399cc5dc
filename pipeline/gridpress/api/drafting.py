"""A puzzle that is not finished: what it allows, and how to finish it."""

from collections.abc import Iterable, Iterator
from functools import partial
from os import PathLike, fspath
from os.path import isdir  # unlike Path, it takes a link that is too long to be a file name
from pathlib import Path
from textwrap import wrap
from typing import TYPE_CHECKING, Any, Literal

from gridpress.drafting.desk import examine
from gridpress.drafting.diagram import diagram
from gridpress.drafting.findings import findings, how_many
from gridpress.drafting.report import DraftReport
from gridpress.model.errors import InputError
from gridpress.model.proof import DEFAULT_TIMEOUT
from gridpress.model.puzzle import Puzzle

if TYPE_CHECKING:
    from gridpress.api.rendering import Printout
    from gridpress.formats.base import Entry

WIDTH = 94
_wrapped = partial(wrap, width=WIDTH, break_on_hyphens=False)  # a rule has hyphens in its name


def draft(
    puzzle: Puzzle, *, limit: int = 1000, timeout: float = DEFAULT_TIMEOUT, infer: bool = True
) -> DraftReport:
    """Count the solutions up to `limit`, and find what is forced, and the fixes or spare clues."""
    if limit < 1:
        raise InputError("the limit must be 1 or more")
    return examine(puzzle, limit, timeout, infer)


def draft_text(report: DraftReport) -> str:
    """The report as `gridpress draft` prints it, after the source."""
    puzzle = report.puzzle
    title = f"“{' '.join(puzzle.about.title.split())}”, " if puzzle.about.title else ""
    what = f"{title}{puzzle.genre or 'drawing'} {puzzle.grid}{', inferred' * bool(report.inferred)}"
    lines = [f"{report.verdict}, {how_many(report)} ({what})"]
    lines += [line for note in report.notes for line in note.splitlines()]
    if report.values:
        lines += ["", *diagram(report), ""]
    for each in findings(report):
        lines += _wrapped(f"{each.heading}: {each.text}", subsequent_indent="  ")
        for item in each.items:
            lines += _wrapped(item, initial_indent="  - ", subsequent_indent="    ")
    return "\n".join([lines[0], *(line and f"  {line}" for line in lines[1:])])


def draft_pictures(
    reports: DraftReport | Iterable[DraftReport],
    format: Literal["pdf", "svg", "png"] = "pdf",
    *,
    template: str | None = None,
) -> "Printout":
    """A page for each report: one PDF, or an SVG or PNG each."""
    from gridpress.api.rendering import Printout
    from gridpress.book.draft_page import compose
    from gridpress.book.render import render_pages

    reports = [reports] if isinstance(reports, DraftReport) else list(reports)
    pages = render_pages([(r.puzzle, partial(compose, r)) for r in reports], format, template)
    return Printout(tuple(pages.files), (None,) * len(reports), tuple(pages.warnings))


def watch_inputs(sources: Iterable[str | PathLike[str]], **options: Any) -> "Iterator[list[Entry]]":
    """`read_all` at once, and again whenever one of the files is saved, without end."""
    from gridpress.api.reading import read_all
    from gridpress.book.source.watching import rounds

    every = [sources] if isinstance(sources, str | PathLike) else sources
    names = [fspath(source) for source in every]
    if "-" in names:
        raise InputError("standard input cannot be watched; give a file or a folder")
    folders = list(filter(isdir, names))
    for report in rounds():
        entries = read_all(names, **options)
        report.inputs += [Path(name) for name in names if name not in folders]
        report.inputs += [path for entry in entries for path in entry.files]
        report.globs += [("**/*", Path(name)) for name in folders]
        yield entries
