"""The addresses of f-puzzles, SudokuPad and Sudoku Maker: what each holds, and where.

SudokuPad carries several formats under one host, told apart by a prefix.
"""

import re
from enum import Enum
from typing import NamedTuple
from urllib.parse import unquote

from gridpress.model.errors import InputError
from gridpress.model.notices import advised


class Holds(Enum):
    FPUZZLES = "an f-puzzles puzzle"
    SCL = "a puzzle in SudokuPad's own scl format"
    SCF = "a puzzle in SudokuPad's scf format"
    PACK = "a SudokuPad puzzle pack"
    SUDOKU_MAKER = "a Sudoku Maker puzzle"
    NAME = "only the name of a puzzle"


class Address(NamedTuple):
    holds: Holds
    payload: str = ""  # still compressed


_START = r"(?:https?://)?(?:[\w-]+\.)*"
_FPUZZLES = re.compile(rf"{_START}f-puzzles\.com(?=[/?#]|\Z)(?:\S*?[?&]load=(.*))?", re.I | re.S)
_MAKER = re.compile(rf"{_START}sudokumaker\.app(?:[/?#]|\Z)", re.I)
_SUDOKUPAD = re.compile(
    rf"(?:{_START}(?:sudokupad\.app|crackingthecryptic\.com|cracking-the-cryptic\.web\.app)"
    r"(?=[/?#]|\Z)|sudokupad://puzzle)"
    r"(?:[^?]*\?(?:\S*?&)?puzzleid=|/(?:sudoku(?:\.html)?/)?)?(.*)",
    re.I | re.S,
)
# The longer of two prefixes that begin alike comes first.
_PREFIXES = {
    "fpuzzles": Holds.FPUZZLES,
    "fpuz": Holds.FPUZZLES,
    "scl": Holds.SCL,
    "ctc": Holds.SCL,
    "scf": Holds.SCF,
    "pack": Holds.PACK,
}
_FORMATS = {Holds.FPUZZLES: "fpuzzles", Holds.SCL: "sudokupad"}
_BARE = re.compile(r"(?:fpuzzles|fpuz|scl|ctc)N4[IS]")  # how compressed JSON opens
# Other players and mirrors take the same data, after a prefix or as a parameter.
_ELSEWHERE = re.compile(
    r"(?:https?://|www\.)\S{0,200}?(?:[/?&#=](fpuzzles|fpuz|scl|ctc)[=/]?|[?&#]load=)(N4[IS].*)",
    re.S,
)
_LONGEST_NAME = 40  # a short link's name may begin with a prefix by chance


def address_of(link: str) -> Address | None:
    """None for a link that has nothing to do with these sites."""
    link = link.strip()
    if match := _FPUZZLES.match(link):
        return Address(Holds.NAME) if match[1] is None else Address(Holds.FPUZZLES, _data(match[1]))
    if _MAKER.match(link):
        return Address(Holds.SUDOKU_MAKER)
    if match := _SUDOKUPAD.match(link):
        return _prefixed(_data(match[1]))
    if match := _ELSEWHERE.match(link):
        return Address(_PREFIXES[match[1] or "fpuzzles"], _data(match[2]))
    return _prefixed(_data(link)) if _BARE.match(link) else None


def unpacked(text: str, wanted: Holds, neither: str) -> str:
    """The data in a link, or in a file that has it bare."""
    from gridpress.formats.sudoku_sites.lzstring import decompress

    if text.lstrip().startswith("{"):
        return text
    address = address_of(text)
    if address is None:
        raise InputError(f"this is neither {neither}")
    if address.holds is not wanted:
        raise refusal(address)
    return decompress(address.payload)


def refusal(address: Address) -> InputError:
    """Why a format does not read this address, and what to do instead."""
    if address.holds is Holds.NAME:
        return InputError(
            "this is a short link, with no puzzle inside, and gridpress never uses the network; "
            "ask the setter for the full link"
        )
    if name := _FORMATS.get(address.holds):
        return InputError(
            advised(f"this link holds {address.holds.value}", f"read it with --from {name}")
        )
    return InputError(
        f"this link holds {address.holds.value}, which gridpress cannot read; "
        "ask the setter for an f-puzzles link"
    )


def _prefixed(data: str) -> Address:
    for prefix, holds in _PREFIXES.items():
        named = len(data) <= _LONGEST_NAME or "-" in data[:_LONGEST_NAME]
        if data.startswith(prefix) and (_BARE.match(data) or not named):
            return Address(holds, data.removeprefix(prefix))
    return Address(Holds.NAME)


def _data(tail: str) -> str:
    """Without the settings that may follow. A `/` is data, and a space was once a `+`."""
    return unquote(re.split(r"[?&#]", tail, maxsplit=1)[0]).replace(" ", "+")
