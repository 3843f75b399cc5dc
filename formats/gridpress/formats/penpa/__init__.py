"""Penpa+ links. A link holds a drawing; `formats.drawing` gives it a meaning."""

import re
from collections.abc import Iterator

from gridpress.formats.base import Format, Hints, only_puzzle
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle

# Forks live on many hosts and bare parameters circulate, so the parameters count as well.
_LINK = re.compile(
    r"\s*(?:[^\s?#]*/penpa-edit\b|(?:[^\s?#]*[?#])?(?:\S*&)?m(?:=|%3D)(?:edit|solve)(?:&|%26))",
    re.IGNORECASE,
)


def _detect(text: str) -> bool:
    return _LINK.match(text[:2000]) is not None


def _read(text: str, hints: Hints) -> Iterator[tuple[int, Puzzle | InputError]]:
    from gridpress.formats.drawing.meaning import puzzle_of
    from gridpress.formats.penpa.reader import decode

    return only_puzzle(lambda: puzzle_of(decode(text), hints))


def _write(puzzle: Puzzle) -> str:
    from gridpress.formats.penpa.writer import encode

    return encode(puzzle)


FORMAT = Format("penpa", _detect, _read, _write, link=True, layouts=True)
