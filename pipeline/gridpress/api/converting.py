"""Puzzles to text in any format, and results to files."""

from collections.abc import Iterable
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Literal, NamedTuple

from gridpress.api.answers import as_proved
from gridpress.formats import FORMATS, Entry, Loss, find_format, write
from gridpress.formats.unconfirmed import disputing, refutation
from gridpress.model.errors import InputError
from gridpress.model.files import write_whole
from gridpress.model.notices import advised
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.puzzles import normalise

# The formats whose files have a name of their own; the others are saved as any text file.
_SUFFIXES = {
    ".yaml": "yaml",
    ".yml": "yaml",
    ".pzl": "pzl",
    ".opensudoku": "opensudoku",
    ".ipuz": "ipuz",
}


class Converted(NamedTuple):
    text: str
    losses: tuple[Loss, ...]


def convert(
    puzzle: Puzzle,
    to: str,
    *,
    allow_loss: bool = False,
    solution: Solution | Literal["stored"] | None = "stored",
) -> Converted:
    """Raises InputError if the format cannot hold a rule or a clue, unless that is allowed."""
    if solution != "stored":
        if solution:
            puzzle = as_proved(puzzle, solution)
            puzzle = replace(puzzle, stated=not disputing(puzzle))  # its reading is written down
        elif refuted := refutation(puzzle):
            puzzle = replace(puzzle, unknown=(*puzzle.unknown, refuted))
        puzzle = normalise(replace(puzzle, solution=solution))
    text, losses = write(puzzle, to)
    serious = [loss.what for loss in losses if loss.serious]
    if serious and not allow_loss:
        cause = f"{to} cannot hold {'; '.join(serious)}. Choose another format"
        raise InputError(advised(cause, "use --allow-loss", ", or "))
    return Converted(text, tuple(losses))


def conversions(
    puzzle: Puzzle, *, solution: Solution | Literal["stored"] | None = "stored"
) -> dict[str, Converted | InputError]:
    """The puzzle in every format, whatever that loses; or why the format has no form for it."""
    found: dict[str, Converted | InputError] = {}
    for name in FORMATS:
        try:
            found[name] = convert(puzzle, name, allow_loss=True, solution=solution)
        except InputError as error:
            found[name] = error
    return found


def join(texts: Iterable[str], format: str) -> str:
    """Converted puzzles as the text of one file."""
    return find_format(format).join(list(texts)).rstrip("\n") + "\n"


def format_for(output: str | PathLike[str] | None, to: str | None = None) -> str:
    """The name of the format to write: `to`, or else the one that the file's name promises.

    A name that promises something else is refused, as it may be that of a file worth keeping.
    """
    if output is None:
        return find_format(to or "yaml").name
    suffix, place = Path(output).suffix.lower(), str(output)
    if suffix in (".pdf", ".svg", ".png"):
        raise InputError("convert writes text; for a page, use gridpress render", place)
    promised = _SUFFIXES.get(suffix)
    if not (name := to or promised):
        raise InputError("this name does not tell the format; add --to", place)
    target = find_format(name)
    if promised and (target.link or target.name == "text"):
        raise InputError(f"{suffix} is not for {target.name}; end the name in .txt", place)
    return target.name


def save(data: str | bytes, output: str | PathLike[str], *, inputs: Iterable[Entry] = ()) -> None:
    """Write a file whole or not at all, and never over one that these entries were read from."""
    read = {path for entry in inputs for path in entry.files}
    write_whole(Path(output), data.encode() if isinstance(data, str) else data, read)
