"""From a command's arguments to puzzles, and from puzzles to proofs."""

import re
from collections.abc import Callable, Generator, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from gridpress import api
from gridpress.cli.terminal import ProgressBar, say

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
) -> list["api.Entry"]:
    names, read_as = names_in(rules), read_as_in(meanings or ())
    return api.read_all(sources, format=format, genre=genre, rules=names, read_as=read_as)


def read_as_in(meanings: Sequence[str]) -> dict[str, tuple[str, ...]]:
    read_as: dict[str, tuple[str, ...]] = {}
    for meaning in meanings:
        marks, _, names = (part.strip() for part in meaning.partition("="))
        if not marks or not names_in([names]):
            raise api.InputError(
                f"'{meaning}' should look like lines=triangular-product", "--read-as"
            )
        if "=" in names:
            raise api.InputError(f"'{meaning}' has several keys; repeat the option", "--read-as")
        read_as[marks] = read_as.get(marks, ()) + names_in([names])
    return read_as


def with_meanings(
    entries: Sequence["api.Entry"], timeout: float, jobs: int | None = None
) -> list["api.Entry"]:
    """The entries, with each drawing's meaning worked out where that can be done."""
    puzzles = {n: e.puzzle for n, e in enumerate(entries) if e.puzzle and e.puzzle.may_mean_more}
    if puzzles:
        work = partial(api.with_meaning, timeout=timeout)
        found = worked("Inferring", work, list(puzzles.values()), jobs)
        puzzles = dict(zip(puzzles, found, strict=True))
    return [replace(entry, puzzle=puzzles.get(n, entry.puzzle)) for n, entry in enumerate(entries)]


def readable(entries: Sequence["api.Entry"]) -> list[tuple[str, "api.Puzzle"]]:
    """The puzzles with their sources. Errors and the readers' remarks are told as they pass."""
    puzzles = []
    for entry in entries:
        if entry.puzzle is None:
            say(f"error: {complaint(entry)}")
        else:
            puzzles.append((entry.source, entry.puzzle))
            tell_remarks(entry.source, entry.puzzle)
    return puzzles


def tell_remarks(source: str, puzzle: "api.Puzzle") -> None:
    """What the reader assumed or passed over, which no command may keep to itself."""
    for remark in puzzle.remarks:
        say(f"{source}: {remark}")


def complaint(entry: "api.Entry") -> str:
    return (
        str(entry.error) if entry.error and entry.error.place else f"{entry.source}: {entry.error}"
    )


def worked(
    doing: str,
    work: Callable[["api.Puzzle"], Result],
    puzzles: Sequence["api.Puzzle"],
    jobs: int | None,
    scheduler: str | None = None,
) -> Generator[Result, None, None]:
    """Each puzzle's result, in order, from all cores and with a progress bar."""
    with ProgressBar() as bar:
        yield from api.for_each(
            work, puzzles, jobs=jobs, scheduler=scheduler, progress=bar, doing=doing
        )


def tell_unproved(source: str, puzzle: "api.Puzzle", proof: "api.Proof", outcome: str) -> None:
    say(f"{source}: {proof.verdict}, so {outcome}")
    for note in proof.notes:
        if note not in puzzle.remarks:
            say("\n".join(f"  {line}" for line in note.splitlines()))
