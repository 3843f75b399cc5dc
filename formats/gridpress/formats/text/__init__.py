"""Plain text: grids as people type them, one-line sudoku, and our own labelled form."""

import re
from collections.abc import Iterator

from gridpress.formats.base import Format, Hints
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle

_JANKO = (
    r"^ *(?:\[?begin\]? *$|puzzle +[a-z][\w, -]*$)",
    r"^ *(?:size|rows|cols|puzzle) +\S",
    r"^ *\[?(?:problem|areas|solution|[rc]labels)\]? *$",
)


def _is_janko(text: str) -> bool:
    """This is asked before any search for links, as such a file names its source."""
    head = text[:100_000]
    if "begin" not in head and "puzzle " not in head:
        return False
    sized = "begin" in head or re.search(r"(?m)^ *(?:size|rows) +[0-9]", head)
    return bool(sized) and all(re.search(pattern, head, re.MULTILINE) for pattern in _JANKO)


def _detect(text: str) -> bool:
    from gridpress.formats.text import programs, reader

    return _is_janko(text) or reader.detect(text) or programs.detect(text)


def _read(text: str, hints: Hints) -> Iterator[tuple[int, Puzzle | InputError]]:
    if _is_janko(text):
        from gridpress.formats.text.programs import janko

        return janko.read(text, hints)
    from gridpress.formats.text import programs, reader

    return programs.read(text, hints, lambda typed: reader.read(typed, hints))


def _write(puzzle: Puzzle) -> str:
    from gridpress.formats.text.writer import write

    return write(puzzle)


FORMAT = Format("text", _detect, _read, _write, join="\n\n".join, layouts=True, is_file=_is_janko)
