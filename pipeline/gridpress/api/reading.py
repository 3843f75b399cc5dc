"""Links, files, folders and strings to puzzles."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from os import PathLike, fspath

from gridpress import formats
from gridpress.formats.base import SUDOKU, Entry, Hints
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import find_genre
from gridpress.puzzles.layouts import NAMES

Source = str | PathLike[str]
Meanings = Mapping[str, Sequence[str]] | None


def read(
    source: Source,
    *,
    format: str | None = None,
    genre: str | None = None,
    rules: Sequence[str] = (),
    read_as: Meanings = None,
) -> Iterator[Entry]:
    """Every puzzle of a link, file or folder. A bad one is an entry with an `error`."""
    return formats.read(fspath(source), _hints(format, genre, rules, read_as), pipes=True)


def read_text(
    text: str,
    *,
    name: str = "text",
    format: str | None = None,
    genre: str | None = None,
    rules: Sequence[str] = (),
    read_as: Meanings = None,
) -> Iterator[Entry]:
    """As `read`, for what a file would hold. Sources and errors call it `name`."""
    return formats.read_text(text, name, _hints(format, genre, rules, read_as))


def read_all(
    sources: Iterable[Source],
    *,
    format: str | None = None,
    genre: str | None = None,
    rules: Sequence[str] = (),
    read_as: Meanings = None,
) -> list[Entry]:
    """As `read`, for several. An unknown format or genre raises InputError, so it is told once."""
    if format:
        formats.find_format(format)
    hints = _hints(format, genre, rules, read_as)
    if hints.genre and hints.genre != "none":
        find_genre(hints.genre)
    each = [sources] if isinstance(sources, str | PathLike) else sources
    return [entry for source in each for entry in formats.read(fspath(source), hints, pipes=True)]


def load(
    source: Source,
    *,
    format: str | None = None,
    genre: str | None = None,
    rules: Sequence[str] = (),
    read_as: Meanings = None,
) -> Puzzle:
    """The one puzzle of a link or file. Raises InputError."""
    entries = read(source, format=format, genre=genre, rules=rules, read_as=read_as)
    return _only(list(entries), fspath(source), "read")


def load_text(
    text: str,
    *,
    name: str = "text",
    format: str | None = None,
    genre: str | None = None,
    rules: Sequence[str] = (),
    read_as: Meanings = None,
) -> Puzzle:
    """The one puzzle of a string. Raises InputError."""
    entries = read_text(text, name=name, format=format, genre=genre, rules=rules, read_as=read_as)
    return _only(list(entries), name, "read_text")


def _hints(format: str | None, genre: str | None, rules: Sequence[str], read_as: Meanings) -> Hints:
    meanings = {mark: _names(names) for mark, names in (read_as or {}).items()}
    if (layout := (genre or "").strip().lower()) in NAMES:  # a text of a Samurai needs only this
        return Hints(format, SUDOKU, _names(rules), meanings, layout=layout)
    return Hints(format, genre, _names(rules), meanings)


def _names(names: Sequence[str]) -> tuple[str, ...]:
    return (names,) if names and isinstance(names, str) else tuple(names)


def _only(entries: Sequence[Entry], place: str, instead: str) -> Puzzle:
    for entry in entries:
        if entry.error:
            raise entry.error
    if len(entries) != 1 or entries[0].puzzle is None:
        raise InputError(f"it holds {len(entries)} puzzles, not one; use {instead}()", place)
    return entries[0].puzzle
