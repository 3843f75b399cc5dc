"""Parting a file into passages: the lines that belong to one puzzle, not yet given a meaning."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from gridpress.formats.text.headings import is_dated
from gridpress.formats.text.lines import AFTER_NAME, HEAD_KEYS, KEYS, LineSort, TextLine
from gridpress.model.grid import SIDES

ONE_LINE_LENGTHS = (16, 36, 81, 256)
# Spaces for blanks. Unlike a padded row of a wide grid, it has a run of spaces and touching digits.
SPACED = re.compile(r"(?=.*[1-9] {3,}[1-9])(?=.*[1-9]{2})[1-9 ]{60,90}")


@dataclass(slots=True)
class Passage:
    fields: list[TextLine] = field(default_factory=list)
    above: list[TextLine] = field(default_factory=list)  # words
    below: list[TextLine] = field(default_factory=list)
    labelled: dict[TextLine, list[TextLine]] = field(default_factory=dict)  # a label and its block
    rows: list[TextLine] = field(default_factory=list)  # with gaps; they may hold several grids

    def values(self, key: str) -> list[str]:
        return [line.text for line in self.fields if line.key == key]


def passages_of(lines: list[TextLine]) -> list[Passage]:
    """Fields and words stay with the grid that they touch. A genre or a title opens a puzzle."""
    passages = [Passage()]
    closed = False  # whether a gap has followed the last passage's grid
    items = list(_with_blocks(lines))
    last_row = max((line.number for line, _ in items if line.sort is LineSort.ROW), default=0)
    for line, block in items:
        passage = passages[-1]
        if passage.rows and _opens(line, passage, closed, line.number < last_row):
            passages.append(passage := Passage())
        if line.sort is LineSort.ROW or (line.sort is LineSort.GAP and passage.rows):
            passage.rows.append(line)
        elif block is not None:
            passage.labelled[line] = block
        elif line.sort is LineSort.FIELD:
            passage.fields.append(line)
        elif line.sort is LineSort.WORDS:
            (passage.below if passage.rows else passage.above).append(line)
        closed = line.sort is LineSort.GAP
    return passages


def _opens(line: TextLine, passage: Passage, closed: bool, more_rows: bool) -> bool:
    if line.sort is LineSort.ROW:
        before = [*passage.fields, *passage.below, *passage.labelled]
        return any(other.number > passage.rows[0].number for other in before)
    if line.key in ("genre", "title") and passage.values(line.key):
        return True
    if line.sort is LineSort.WORDS:
        return more_rows
    if closed and line.key not in KEYS and passage.values(line.key):
        return more_rows  # such as the next puzzle's number of stars
    opening = closed or line.key in ("genre", "title")
    return line.sort is LineSort.FIELD and more_rows and opening and line.key in HEAD_KEYS


def _with_blocks(lines: list[TextLine]) -> Iterator[tuple[TextLine, list[TextLine] | None]]:
    """A label with no value takes the lines under it, up to an empty line or another label."""
    at = 0
    width, room_map = 0, False
    while at < len(lines):
        line, at = lines[at], at + 1
        if line.key == "grid" and not line.text:
            continue
        if line.sort is LineSort.FIELD and not line.text and line.key not in HEAD_KEYS:
            start = at
            if line.key in SIDES and lines[at:] and lines[at].sort is LineSort.ROW:
                at += 1
                yield TextLine(line.number, LineSort.FIELD, lines[start].text, line.key), None
                continue
            while at < len(lines) and lines[at].sort is not LineSort.FIELD and lines[at].text:
                at += 1
            yield line, lines[start:at]
            continue
        # Rooms may be lettered like AABB, which on its own looks like a word.
        if line.sort is LineSort.WORDS and _is_lettered_map(
            lines[at - 1 : at + 1], width, room_map
        ):
            line, room_map = TextLine(line.number, LineSort.ROW, line.text), True
        elif line.sort is LineSort.WORDS and _is_slip(line, lines[max(at - 2, 0) : at + 1]):
            line = TextLine(line.number, LineSort.ROW, line.text)
        elif line.sort is not LineSort.ROW:
            room_map = False
        if line.sort is LineSort.ROW:
            width = len(line.cells)
        yield line, None


def _is_slip(line: TextLine, near: list[TextLine]) -> bool:
    """Whether these words are a mistyped row: as wide as the next, and half made of cells."""
    cells = line.cells
    plain = sum(cell.isdigit() or cell in (".", "?", "-") for cell in cells)
    widths = [len(other.cells) for other in near if other.sort is LineSort.ROW]
    return len(cells) in widths and 2 * plain >= len(cells) > 2 and not is_dated(line.text)


def _is_lettered_map(pair: list[TextLine], width: int, begun: bool) -> bool:
    """A row may be a letter out, so that a mistyped map is reported and not kept as notes."""
    off = [abs(len(line.cells) - width) for line in pair if line.sort is not LineSort.FIELD]
    text = pair[0].text
    doubled = re.search(r"(\w)\1", text) and len(pair[0].tokens) == 1
    if not (text.isupper() or text.islower() or (doubled and not text.istitle())):
        return False
    if begun:
        return off[0] <= (2 if len(pair[0].tokens) == 1 else 0)
    return len(off) == 2 and pair[1].sort is not LineSort.GAP and sum(off) <= (2 if doubled else 0)


def named(line: TextLine) -> tuple[str, str]:
    """What stands before a one-line sudoku, such as its number in a list, and the rest."""
    text = line.text.strip().strip('"')
    name = AFTER_NAME.match(text)
    return (name[0].strip(" \t,;:|"), text[name.end() :]) if name else ("", text)


def one_line(line: TextLine) -> tuple[list[str], str]:
    """A one-line sudoku's cells, and whatever follows them."""
    if SPACED.fullmatch(line.text):
        return list(line.text.replace(" ", ".")), ""
    if max(map(line.text.count, " ,;\t")) >= 80 and len(line.cells) in (81, 256):
        return line.cells, ""
    cells, *rest = re.split(r"[\s:,;#|]+", named(line)[1], maxsplit=1)
    paired = len(cells) == 512  # 16x16, with two digits to a cell
    return re.findall("..", cells.replace("..", "00")) if paired else list(cells), "".join(
        rest
    ).strip()


def are_one_liners(rows: list[TextLine]) -> bool:
    """Whether these are puzzles of one line each, and not the rows of one wide grid."""
    lengths = [len(one_line(line)[0]) for line in rows if line.sort is LineSort.ROW]
    if any(SPACED.fullmatch(line.text) for line in rows):
        return True
    if any(length in ONE_LINE_LENGTHS[1:] for length in lengths) or max(lengths) > 60:
        return True
    # Rows of sixteen are a large sudoku unless their digits all suit a small one.
    small = all(re.fullmatch(r"[0-4._]*", "".join(one_line(line)[0])) for line in rows)
    return 16 in lengths and small
