"""SudokuPad's own scl links and files. See docs/sudokupad.md."""

import re
from collections.abc import Iterator

from gridpress.formats.base import Format, Hints, only_puzzle
from gridpress.formats.sudoku_sites.links import Holds, address_of, unpacked
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle

_SITE = "https://sudokupad.app/scl"
# The board is rows of objects, which the cells of a cage or of a puzzle file never are.
_BOARD = re.compile(r'\A\s*\{id:\S|[{,]ce:\[\[[,{]|"cells"\s*:\s*\[\s*\[\s*\{')


def _detect(text: str) -> bool:
    address = address_of(text)
    return address is not None and address.holds is Holds.SCL


def _is_file(text: str) -> bool:
    return text.lstrip().startswith("{") and _BOARD.search(text) is not None


def _read(text: str, hints: Hints) -> Iterator[tuple[int, Puzzle | InputError]]:
    from gridpress.formats.sudokupad.reader import decode

    neither = "a SudokuPad link nor SudokuPad data with cells"
    return only_puzzle(lambda: decode(unpacked(text, Holds.SCL, neither), hints))


def _write(puzzle: Puzzle) -> str:
    from gridpress.formats.sudoku_sites.lzstring import compress
    from gridpress.formats.sudokupad.checks import letters_of, needs_pen
    from gridpress.formats.sudokupad.writer import encode

    # Some chat programs make one slash of two.
    link = _SITE + compress(encode(puzzle)).replace("/", "%2F")
    tools = {"toolpen": needs_pen(puzzle), "toolletter": bool(letters_of(puzzle))}
    settings = "&".join(f"setting-{tool}=1" for tool, wanted in tools.items() if wanted)
    return f"{link}?{settings}" if settings else link


def _obstacles(puzzle: Puzzle) -> Iterator[str]:
    from gridpress.formats.sudokupad.checks import obstacles

    return obstacles(puzzle)


FORMAT = Format(
    "sudokupad",
    _detect,
    _read,
    _write,
    link=True,
    layouts=True,
    is_file=_is_file,
    obstacles=_obstacles,
)
