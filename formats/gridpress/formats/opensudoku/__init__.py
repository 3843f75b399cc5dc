"""The XML files of Roman Mašek's OpenSudoku app. See docs/other-formats.md."""

import re
from collections.abc import Iterator, Sequence

from gridpress.formats.base import Format, Hints
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle


def _detect(text: str) -> bool:
    head = text[:100_000].lstrip()
    return head.startswith("<") and bool(re.search(r"<(?:!DOCTYPE\s+)?opensudoku", head, re.I))


def _read(text: str, hints: Hints) -> Iterator[tuple[int, Puzzle | InputError]]:
    from gridpress.formats.opensudoku.reader import read_all

    return read_all(text)


def _write(puzzle: Puzzle) -> str:
    from gridpress.formats.opensudoku.writer import write

    return write(puzzle)


def _join(texts: Sequence[str]) -> str:
    from gridpress.formats.opensudoku.writer import join

    return join(texts)


FORMAT = Format("opensudoku", _detect, _read, _write, _join)
