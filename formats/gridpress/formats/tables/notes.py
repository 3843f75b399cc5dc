"""Telling the user how a table was read, with the line numbers of their own file."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from gridpress.formats.base import Entry
from gridpress.model.errors import InputError, abridged


def lines_named(numbers: Sequence[int]) -> str:
    names = [str(number) for number in dict.fromkeys(numbers)]
    return f"lines {abridged(names, 8)}" if names[1:] else f"line {names[0]}"


def noted(entry: Entry, notes: Sequence[str]) -> Entry:
    """The notes of a puzzle that cannot be read go in its error, which they may explain."""
    if notes and entry.puzzle:
        return replace(entry, puzzle=replace(entry.puzzle, remarks=(*entry.puzzle.remarks, *notes)))
    if notes and entry.error:
        cause = f"{entry.error.cause} ({'; '.join(notes)})"
        return replace(entry, error=InputError(cause, entry.error.place))
    return entry


def renumbered(entry: Entry, source: str, name_of: Callable[[int], str]) -> Entry:
    """An entry that was read from a rewritten text, with each line called by its true name."""

    def true(message: str) -> str:
        return re.sub(r"\bline ([0-9]{1,9})\b", lambda match: name_of(int(match[1])), message)

    puzzle = entry.puzzle and replace(entry.puzzle, remarks=tuple(map(true, entry.puzzle.remarks)))
    return Entry(source, puzzle, entry.error and InputError(true(entry.error.cause), source))
