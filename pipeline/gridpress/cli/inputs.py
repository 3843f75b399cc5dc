"""From a command's arguments to puzzles, and from puzzles to proofs."""

import re
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from gridpress.cli.terminal import progress, say
from gridpress.model.errors import InputError

if TYPE_CHECKING:
    from gridpress.formats.base import Entry
    from gridpress.model.proof import Proof
    from gridpress.model.puzzle import Puzzle

Result = TypeVar("Result")


def names_in(arguments: Sequence[str] | None) -> tuple[str, ...]:
    parts = (part.strip() for each in arguments or () for part in re.split("[,+]", each))
    return tuple(filter(None, parts))


def read_all(
    sources: Sequence[str],
    format: str | None,
    genre: str | None,
    rules: Sequence[str] | None,
    meanings: Sequence[str] | None,
) -> list["Entry"]:
    from gridpress.api import read
    from gridpress.formats import find_format
    from gridpress.puzzles import find_genre

    # A slip in an option is told once, and not for each puzzle.
    if format:
        find_format(format)
    if genre and genre != "none":
        find_genre(genre)
    read_as = _read_as(meanings or ())
    return [
        entry
        for source in sources
        for entry in read(
            source, format=format, genre=genre, rules=names_in(rules), read_as=read_as
        )
    ]


def _read_as(meanings: Sequence[str]) -> dict[str, tuple[str, ...]]:
    read_as: dict[str, tuple[str, ...]] = {}
    for meaning in meanings:
        marks, _, names = (part.strip() for part in meaning.partition("="))
        if not marks or not names_in([names]):
            raise InputError(f"'{meaning}' should look like lines=triangular-product", "--read-as")
        if "=" in names:
            raise InputError(f"'{meaning}' has several keys; repeat the option", "--read-as")
        read_as[marks] = read_as.get(marks, ()) + names_in([names])
    return read_as


def readable(entries: Sequence["Entry"]) -> list[tuple[str, "Puzzle"]]:
    """The puzzles with their sources. Errors and the readers' remarks are told as they pass."""
    puzzles = []
    for entry in entries:
        if entry.puzzle is None:
            say(f"error: {complaint(entry)}")
        else:
            puzzles.append((entry.source, entry.puzzle))
            tell_remarks(entry.source, entry.puzzle)
    return puzzles


def tell_remarks(source: str, puzzle: "Puzzle") -> None:
    """What the reader assumed or passed over, which no command may keep to itself."""
    for remark in puzzle.remarks:
        say(f"{source}: {remark}")


def complaint(entry: "Entry") -> str:
    return (
        str(entry.error) if entry.error and entry.error.place else f"{entry.source}: {entry.error}"
    )


def files_read(entries: Sequence["Entry"]) -> set[Path]:
    return {path for entry in entries for path in entry.files}


def worked(
    doing: str,
    work: Callable[["Puzzle"], Result],
    puzzles: Sequence["Puzzle"],
    jobs: int | None,
    scheduler: str | None = None,
) -> Generator[Result, None, None]:
    """Each puzzle's result, in order, from all cores and with a progress bar."""
    from gridpress.jobs.workers import in_order

    batch = min(16, 1 + len(puzzles) // 200)
    with progress() as report, closing(in_order(work, puzzles, jobs, batch, scheduler)) as results:
        report(doing, 0, len(puzzles))
        for done, result in enumerate(results, 1):
            report(doing, done, len(puzzles))
            yield result


def proofs_of(puzzles: Sequence["Puzzle"], timeout: float, jobs: int | None) -> list["Proof"]:
    from gridpress.api import verify

    return list(worked("Proving", partial(verify, timeout=timeout), puzzles, jobs))


def tell_unproved(source: str, puzzle: "Puzzle", proof: "Proof", outcome: str) -> None:
    say(f"{source}: {proof.verdict}, so {outcome}")
    for note in proof.notes:
        if note not in puzzle.remarks:
            say("\n".join(f"  {line}" for line in note.splitlines()))
