"""One format run over one text: its puzzles get the hints, and its errors get their place."""

from collections.abc import Iterator

from gridpress.formats.base import Entry, Format, Hints
from gridpress.model.errors import InputError
from gridpress.model.notices import chained
from gridpress.model.puzzle import Puzzle


def run(chosen: Format, text: str, name: str, hints: Hints, before: int = 0) -> Iterator[Entry]:
    """`before` is the number of lines that stand above this text in its file."""
    if chosen.entries:
        yield from chosen.entries(text, name, hints)
        return
    try:
        for line, found in chosen.read(text, hints):
            yield _entry(f"{name}:{before + line}", found, hints)
    except InputError as error:
        yield failed(f"{name}:{before + 1}", error)


def failed(source: str, error: InputError) -> Entry:
    inner = f"{error.place}: " if error.place not in ("", source) else ""
    return Entry(source, error=InputError(chained(inner, error.cause, between=""), source))


def _entry(source: str, found: Puzzle | InputError, hints: Hints) -> Entry:
    if isinstance(found, InputError):
        return failed(source, found)
    if not (hints.genre or hints.rules or hints.read_as):
        return Entry(source, found)
    from gridpress.formats.reading.hints import hinted

    try:
        return Entry(source, hinted(found, hints))
    except InputError as error:
        return failed(source, error)
