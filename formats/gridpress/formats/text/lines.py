"""What each line of a text file is: a labelled field, a row of cells, words, or a gap."""

import csv
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, fields, replace
from enum import Enum, auto

from gridpress.formats.layouts import layout_keys
from gridpress.formats.unconfirmed import UNCONFIRMED
from gridpress.model.genre import Genre
from gridpress.model.grid import SIDES
from gridpress.model.puzzle import About
from gridpress.puzzles.layouts import NAMES

ABOUT = tuple(field.name for field in fields(About))
HEAD_KEYS = {"genre", "rules", "size", "solution-code", "unknown", UNCONFIRMED, *ABOUT}
_FIRST_KINDS = """
    arrow between-line black-dot box-indexer cage clone column-indexer double-arrow extra-region
    line little-killer lockout-line quadruple region row-indexer thermometer wall white-dot
"""
_FIRST_WORDS = """
    candidates even given grid maximum mine-total mines minimum number odd outside pearl room
    room-number xv solution
"""
KEYS = {*HEAD_KEYS, *SIDES, *_FIRST_WORDS.split()}
KEYS |= {kind + plural for kind in _FIRST_KINDS.split() for plural in ("", "s")}
"""The labels in any file, fixed at the first release: `stars: 3` above a sudoku stays its title.

A later label counts only for the genres that have it.
"""

SUDOKU_KEYS = ("layout", "letters")

BLANKS = frozenset(("", ".", "-", "_", "*", "x", "X", "·"))

LABEL = re.compile(r"#?\s*([a-z][a-z_ -]{0,20}?)\s*:(?!//)(.*)", re.I)
_SDK = re.compile(r"#([ADCBSLU])((?:http|(?![a-z])).*)")
_SDK_KEYS = {"A": "author", "B": "date", "L": "difficulty", "U": "url"}
_OTHER_NAMES = dict.fromkeys(("rooms", "areas", "boxes"), "regions")
_HEADINGS = {"regions", *_OTHER_NAMES, *SIDES}  # labels even without a colon
_BARS = re.compile("[|│┃║]")
_BORDER = re.compile(r"(?=.*[-=─━═]{2})[-=+*|.:' ─-╿]+")
# A one-line sudoku after its number, name or hash. The row of a wide grid has no such start.
AFTER_NAME = re.compile(
    r"((?:#?\w[\w.:)#-]{0,39}[ \t,;:|]+){1,3}?|\(?[0-9]{1,6}[):])(?=[0-9._*-]{12}[^\s,;:|]{48})"
    r"|((?:\w+ )?#?[0-9]{1,6}[.):][ \t]+)(?=(?:[0-9._]{16}|[0-9._]{36})(?!\S))"
)
_WORD = re.compile(r"[^\W\d_xX]{2}|#\w")


class LineSort(Enum):
    GAP = auto()
    FIELD = auto()
    ROW = auto()
    WORDS = auto()


@dataclass(frozen=True, slots=True)
class TextLine:
    number: int
    sort: LineSort
    text: str  # of a field, only its value
    key: str = ""
    remark: str = ""  # a doubt about how it was read

    @property
    def cells(self) -> list[str]:
        return cells_of(self.text)

    @property
    def tokens(self) -> list[str]:
        """The parted pieces, without the empty ones that a spreadsheet pads a line with."""
        return [token for token in _parted(self.text) if token]


def labels_of(genre: Genre) -> set[str]:
    kinds = genre.kinds.values()
    own = {
        label for kind in kinds for label in (kind.name.replace(" ", "-"), kind.key, *kind.sides)
    }
    return KEYS.union(own, layout_keys(genre))


def cells_of(text: str) -> list[str]:
    """A row's cells. Without separators, or with only bars between boxes, each character is one."""
    tokens = _parted(text)
    if re.search("[\t,;]", text):
        return tokens
    lengths = {len(token) for token in tokens}
    boxed = len(lengths) == 1 and (len(tokens) == 1 or min(lengths) > 2)
    barred = min(lengths, default=0) > 1 and _BARS.search(text) and " " not in text.strip()
    run_together = 1 not in lengths and any("." in token for token in tokens)
    signs = re.findall("[0-9][←↑→↓]|.", "".join(tokens))  # an arrow goes with its number
    return signs if boxed or barred or run_together else tokens


def _parted(text: str) -> list[str]:
    for mark in "\t;,":
        if mark in text:
            return [cell.strip() for cell in next(csv.reader([text[:9999]], delimiter=mark))]
    return _BARS.sub(" ", text).split()


def lines_of(text: str, keys: Collection[str] = KEYS) -> list[TextLine]:
    numbered = list(enumerate(re.split(r"\r*\n|\r", text.lstrip("\ufeff")), 1))
    if len(numbered) > 4 and not any(line for _, line in numbered[1::2]):
        numbered = numbered[::2]  # double-spaced
    lines = [_line(number, line, keys) for number, line in _without_play(numbered)]
    # A line of only commas or dashes is a row of blanks just where other rows use such blanks.
    rows = (line.cells for line in lines if line.sort is LineSort.ROW)
    used = {(cell, len(row)) for row in rows if not _is_padded_size(row) for cell in set(row)}
    return [
        replace(line, sort=LineSort.ROW) if _is_blank_row(line, used) else line for line in lines
    ]


def _without_play(numbered: list[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """An .sdk file's [State] holds a player's digits, which are no givens."""
    playing = False
    for number, line in numbered:
        if line.startswith(("[", "#")):
            playing = line.strip().lower() in ("[state]", "[pencilmarks]")
        yield number, "" if playing else line


def _is_padded_size(row: list[str]) -> bool:
    return all(map(str.isdigit, row[:2])) and len(row) > 2 and not any(row[2:])


def _is_blank_row(line: TextLine, used: set[tuple[str, int]]) -> bool:
    row = line.cells if line.sort is LineSort.GAP else []
    return len(set(row)) == 1 and (row[0], len(row)) in used


def _line(number: int, text: str, keys: Collection[str]) -> TextLine:
    bare = text.strip().rstrip(",;\t ")
    if not bare.strip(',;"') or _BORDER.fullmatch(bare) or bare.lower() == "[puzzle]":
        return TextLine(number, LineSort.GAP, text)
    if label := LABEL.fullmatch(bare):
        key = re.sub("[ _]", "-", label[1].lower())
        key = _OTHER_NAMES.get(key, key) if not label[2].strip() else key
        if key in keys or _is_later(key, label[2].strip()):
            return TextLine(number, LineSort.FIELD, label[2].strip(), key)
    if bare.lower() in _HEADINGS:
        return TextLine(number, LineSort.FIELD, "", _OTHER_NAMES.get(bare.lower(), bare.lower()))
    if sdk := _SDK.fullmatch(bare):
        return TextLine(number, LineSort.FIELD, sdk[2].strip(), _SDK_KEYS.get(sdk[1], "notes"))
    return TextLine(number, LineSort.ROW if _is_row(bare) else LineSort.WORDS, text)


def _is_later(key: str, value: str) -> bool:
    """These labels are later than sudoku, so with any other value the line stays a title."""
    if key == "define":
        return value.startswith("{")
    if key == "letters":
        return bool(re.fullmatch(r"[^\W_]{4,25}", value)) and value in (
            value.upper(),
            value.lower(),
        )
    return key == "layout" and (value.lower() in NAMES or bool(re.match(r"[0-9x]+ at ", value)))


def _is_row(text: str) -> bool:
    """Generous, so that a row with a typing slip is reported and not taken for a title."""
    tokens = _parted(text)
    if len(first := re.split(r"[\s:,;]", text)[0]) >= 16 and re.fullmatch(r"[0-9A-P.]+", first):
        return True
    if re.fullmatch(r"(?=.*\.[.#])[#.0-9]{4,}", text):  # black cells, run together: #1..#
        return True
    if not _WORD.search(text) or AFTER_NAME.match(text):
        return True
    pieces = tokens if len(tokens) > 1 and len(first) < 16 else list(first)
    plain = sum(piece in BLANKS or piece.isdigit() for piece in pieces if piece)
    return not text.startswith("#") and plain > 2 * (sum(map(bool, pieces)) - plain)
