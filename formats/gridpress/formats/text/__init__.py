"""Plain text: grids as people type them, one-line sudoku, and our own labelled form."""

from collections.abc import Iterator

from gridpress.formats.base import Format, Hints
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle


def _detect(text: str) -> bool:
    from gridpress.formats.text.reader import detect

    return detect(text)


def _read(text: str, hints: Hints) -> Iterator[tuple[int, Puzzle | InputError]]:
    from gridpress.formats.text.reader import read

    return read(text, hints)


def _write(puzzle: Puzzle) -> str:
    from gridpress.formats.text.writer import write

    return write(puzzle)


FORMAT = Format("text", _detect, _read, _write, join="\n\n".join)
