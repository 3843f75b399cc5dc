"""Reading, proving and converting."""

from collections.abc import Iterator, Mapping, Sequence
from os import PathLike, fspath
from typing import NamedTuple

from gridpress import formats
from gridpress.formats.base import Entry, Hints, Loss
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.puzzles import genre_of
from gridpress.solve import verify

__all__ = ["Converted", "convert", "load", "read", "solution_codes", "to_json", "verify"]

Source = str | PathLike[str]


class Converted(NamedTuple):
    text: str
    losses: tuple[Loss, ...]


def read(
    source: Source,
    *,
    format: str | None = None,
    genre: str | None = None,
    rules: Sequence[str] = (),
    read_as: Mapping[str, Sequence[str]] | None = None,
) -> Iterator[Entry]:
    """Every puzzle of a link, file or folder. A bad one is an entry with an `error`."""
    meanings = {mark: tuple(names) for mark, names in (read_as or {}).items()}
    return formats.read(fspath(source), Hints(format, genre, tuple(rules), meanings))


def load(
    source: Source,
    *,
    format: str | None = None,
    genre: str | None = None,
    rules: Sequence[str] = (),
    read_as: Mapping[str, Sequence[str]] | None = None,
) -> Puzzle:
    """The one puzzle of a link or file. Raises InputError."""
    entries = list(read(source, format=format, genre=genre, rules=rules, read_as=read_as))
    for entry in entries:
        if entry.error:
            raise entry.error
    if len(entries) != 1 or entries[0].puzzle is None:
        raise InputError(f"it holds {len(entries)} puzzles, not one; use read()", fspath(source))
    return entries[0].puzzle


def convert(puzzle: Puzzle, to: str, *, allow_loss: bool = False) -> Converted:
    """Raises InputError if the format cannot hold a rule or a clue, unless that is allowed."""
    text, losses = formats.write(puzzle, to)
    serious = [loss.what for loss in losses if loss.serious]
    if serious and not allow_loss:
        raise InputError(
            f"{to} cannot hold {'; '.join(serious)}. Choose another format, or use --allow-loss"
        )
    return Converted(text, tuple(losses))


def to_json(puzzle: Puzzle, solution: Solution) -> object:
    """A solution in the form that `verify --json` gives."""
    return genre_of(puzzle).answer.to_json(puzzle, solution)


def solution_codes(puzzle: Puzzle, solution: Solution) -> dict[str, str]:
    """Such as {"row 2": "2013"}."""
    answer = genre_of(puzzle).answer
    return {str(code): answer.code(puzzle, solution, code) for code in puzzle.codes}
