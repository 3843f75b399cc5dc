"""f-puzzles links and JSON files: sudoku whose rules have keys. See docs/fpuzzles.md."""

import re
from collections.abc import Iterator

from gridpress.formats.base import Format, Hints, only_puzzle
from gridpress.formats.sudoku_sites.links import Holds, address_of, unpacked
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle

_SITE = "https://www.f-puzzles.com/?load="
_GRID = re.compile(r'"grid"\s*:\s*\[\s*\[\s*\{')  # a puzzle file's grid never holds objects


def _detect(text: str) -> bool:
    return address_of(text) is not None


def _is_file(text: str) -> bool:
    return text.lstrip().startswith("{") and _GRID.search(text) is not None


def _read(text: str, hints: Hints) -> Iterator[tuple[int, Puzzle | InputError]]:
    from gridpress.formats.fpuzzles.reader import decode

    neither = "an f-puzzles link nor f-puzzles JSON with a grid"
    return only_puzzle(lambda: decode(unpacked(text, Holds.FPUZZLES, neither), hints))


def _write(puzzle: Puzzle) -> str:
    from gridpress.formats.fpuzzles.writer import encode
    from gridpress.formats.sudoku_sites.lzstring import compress

    return _SITE + compress(encode(puzzle))


FORMAT = Format("fpuzzles", _detect, _read, _write, link=True, is_file=_is_file)
