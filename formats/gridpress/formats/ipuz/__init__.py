"""Sudoku in ipuz, the open JSON format of Puzzazz. See docs/ipuz.md."""

import re
from collections.abc import Iterator
from functools import partial

from gridpress.formats.base import Format, Hints, only_text
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle

_WRAPPED = re.compile(r"\s*ipuz\s*\(")
_JSON = re.compile(r"\s*(?:(?://|#|/\*).*\n\s*)?(?:\[\s*)?\{")  # a comment is reported as damage
_SIGN = re.compile(r'"(?:version|kind)"\s*:[\s\[]*"https?:[\\/]+(?:www\.)?ipuz\.org')


def _detect(text: str) -> bool:
    return bool(_WRAPPED.match(text) or (_JSON.match(text) and _SIGN.search(text)))


def _read(text: str, hints: Hints) -> Iterator[tuple[int, Puzzle | InputError]]:
    from gridpress.formats.ipuz.reader import read_all

    return read_all(text)


def _write(puzzle: Puzzle) -> str:
    from gridpress.formats.ipuz.writer import write

    return write(puzzle)


FORMAT = Format("ipuz", _detect, _read, _write, partial(only_text, "an ipuz file", "yaml"))
