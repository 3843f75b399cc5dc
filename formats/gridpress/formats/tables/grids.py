"""Grids in a table. An empty row may be a row of the grid, padding, or a gap between two grids.

This decides which, says so where it is not plain, and hands the text reader grids with no doubt.
"""

import csv
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from io import StringIO
from itertools import dropwhile, groupby, product
from string import ascii_uppercase

from gridpress.formats.base import SUDOKU, Entry, Hints
from gridpress.formats.layouts import layout_of
from gridpress.formats.reading.running import run
from gridpress.formats.registry import FORMATS
from gridpress.formats.tables.notes import lines_named, noted, renumbered
from gridpress.formats.tables.rows import TableRow
from gridpress.model.errors import InputError
from gridpress.model.genre import Genre
from gridpress.puzzles import GENRES, find_genre, genre_named_in
from gridpress.rules.latin.units import DistinctInLines

_CELL = re.compile(r"(?![^\W\d_]{3})[^\s:]{0,7}")
_SIZE = re.compile(r"(?:size: *)?([0-9]{1,3})(?: ?[x× ] ?([0-9]{1,3})(?: [0-9]+)?)?", re.I)
_FLOAT = re.compile(r"^([0-9]{1,3})\.0$")  # as pandas saves a column that has empty cells
_SUDOKU_SIDES = (9, 4, 6, 8, 12, 16, 25)
_ONE_LINE_WIDTHS = (81, 82, 256)
_MOST_PADDING = 30
_SAY_SIZE = "to be sure, put the rows and columns, like 6x6, on a line above"


@dataclass(slots=True)
class Tidied:
    """Lines for the text reader, and the notes for the grid that starts on each line."""

    rows: list[TableRow] = field(default_factory=list)
    notes: dict[int, list[str]] = field(default_factory=lambda: defaultdict(list))
    changed: bool = False

    def add(self, rows: Sequence[TableRow], *notes: str) -> None:
        """Adds one grid, in which every empty cell is a blank."""
        self.rows += [TableRow(row.number, [cell or "." for cell in row.cells]) for row in rows]
        self.notes[rows[0].number] += notes
        self.changed = True

    def gap(self) -> None:
        self.rows.append(TableRow(self.rows[-1].number + 1, []))


def tidy_grids(rows: Sequence[TableRow], hints: Hints, ragged: bool) -> Tidied:
    """With `ragged`, empty cells at the ends of rows, and empty last rows, were not saved."""
    tidied = Tidied()
    genre = _genre_in(hints.genre or "")
    size: tuple[int, int] | None = None
    for is_grid, group in groupby(rows, lambda row: _is_grid_row(row, ragged)):
        block = list(group)
        if is_grid and any(row.filled for row in block):
            _add_block(tidied, block, genre or GENRES[SUDOKU], size, ragged)
            continue
        tidied.rows += block
        for words in (" ".join(row.filled) for row in block if row.filled):
            size = _size_in(words) or (size if ":" in words else None)
            genre = genre if hints.genre else _genre_in(words) or genre
    return tidied


def read_grids(tidied: Tidied, name: str, hints: Hints) -> Iterator[Entry]:
    numbers = [row.number for row in tidied.rows] or [1]

    def true(line: int) -> int:
        return numbers[min(line, len(numbers)) - 1]

    text = "\n".join(_as_line(row) for row in tidied.rows)
    entries = list(run(FORMATS["text"], text, name, hints))
    starts = [true(int(entry.source.rpartition(":")[2])) for entry in entries]
    notes: dict[int, list[str]] = defaultdict(list)
    for number, said in tidied.notes.items():
        notes[max(bisect_right(starts, number) - 1, 0)] += said
    for at, entry in enumerate(entries):
        entry = renumbered(entry, f"{name}:{starts[at]}", lambda line: f"line {true(line)}")
        yield noted(entry, notes[at])


def _as_line(row: TableRow) -> str:
    cells = [cell.replace("\n", " ") for cell in row.cells]
    if row.filled and not _is_grid_row(row, ragged=True):
        if row.filled[1:] and ":" in row.filled[0]:  # a label, and then cells
            return ",".join(cells).replace(":,", ":", 1)
        return ", ".join(filter(None, cells))  # words, wherever they stand
    line = StringIO()
    csv.writer(line, lineterminator="").writerow(cells)
    return line.getvalue() if cells[1:] else "".join(cells)


def _is_grid_row(row: TableRow, ragged: bool) -> bool:
    if not (ragged or row.cells[1:]) or _is_lone_word(row) or ":" in "".join(row.filled[:1]):
        return False
    return 2 * sum(not _CELL.fullmatch(cell) for cell in row.filled) < max(len(row.filled), 1)


def _is_lone_word(row: TableRow) -> bool:
    return len(row.filled) == 1 and bool(re.match(r"#.|[0-9]+[x×][0-9]", row.filled[0]))


def _genre_in(words: str) -> Genre | None:
    with suppress(InputError):
        return find_genre(words.rpartition(":")[2].strip())
    with suppress(InputError):
        return genre_named_in(words[:500])
    return None


def _size_in(words: str) -> tuple[int, int] | None:
    match = _SIZE.fullmatch(words.lstrip("# "))
    return (int(match[1]), int(match[2] or match[1])) if match else None


def _add_block(
    tidied: Tidied, rows: list[TableRow], genre: Genre, size: tuple[int, int] | None, ragged: bool
) -> None:
    width = max(len(row.cells) for row in rows)
    if ragged:
        rows = _cropped(rows, 0, width)
    whole = [TableRow(r.number, [_FLOAT.sub(r"\1", cell) for cell in r.cells]) for r in rows]
    rows, tidied.changed = whole, tidied.changed or whole != rows
    rows = _without_labels(tidied, rows)
    width = max(len(row.cells) for row in rows)
    uneven = any(len(row.cells) != width for row in rows)
    while not (uneven or layout_of(genre)) and (own := _own_size(rows, genre)):
        tidied.rows.append(TableRow(rows[0].number, [" ".join(rows[0].filled)]))
        doubt = [f"line {rows[0].number} was read as a size"] if len(rows) == width else []
        tidied.add(_cropped(rows[1 : own[0] + 1], 0, own[1]), *doubt)
        tidied.gap()
        rows = list(dropwhile(lambda row: not row.filled, rows[own[0] + 1 :]))
    if layout_of(genre) or uneven or width in _ONE_LINE_WIDTHS or not any(r.filled for r in rows):
        tidied.rows += rows
    elif size:
        _add_sized(tidied, rows, size, ragged)
    elif _may_be_sized(rows, genre):  # the text reader knows the maps and answers that may follow
        tidied.rows += rows
    elif _spells_blanks(rows):
        _add_spelt(tidied, rows)
    elif not _add_squares(tidied, rows, genre, ragged):
        _add_whole(tidied, rows, ragged)


def _cropped(rows: Sequence[TableRow], left: int, width: int) -> list[TableRow]:
    return [TableRow(r.number, [*r.cells, *[""] * width][left : left + width]) for r in rows]


def _columns(rows: Sequence[TableRow]) -> range:
    """From the first column that holds anything to the last."""
    used = {at for row in rows for at, cell in enumerate(row.cells) if cell}
    return range(min(used), max(used) + 1) if used else range(0)


def _empty(rows: Sequence[TableRow]) -> list[int]:
    return [row.number for row in rows if not row.filled]


def _without_labels(tidied: Tidied, rows: list[TableRow]) -> list[TableRow]:
    """Leaves out a header that only counts the columns, and a column that counts the rows."""
    top, body = rows[0].cells, rows[1:]
    if not (body and _counts(top[not top[0] :])):
        return rows
    named = top[0][:1].isalpha() and not any(cell in top for row in body for cell in row.filled)
    note = f"line {rows[0].number} only names the columns, and was left out"
    if not top[0] and _counts([row.cells[0] for row in body]):
        body = [TableRow(row.number, row.cells[1:]) for row in body]
        note += " with the column that names the rows"
    elif not (named or (top[0] == "0" and len(body) == len(top))):
        return rows
    tidied.notes[body[0].number].append(note)
    tidied.changed = True
    return body


def _counts(cells: Sequence[str]) -> bool:
    """Whether these run like A B C, 0 1 2, or c1 c2 c3."""
    stem = cells[0].rstrip("01") if cells else ""
    counted = ([f"{stem}{at + first}" for at in range(len(cells))] for first in (0, 1))
    lettered = [cell.upper() for cell in cells] == list(ascii_uppercase[: len(cells)])
    return len(cells) > 3 and (lettered or list(cells) in counted)


def _own_size(rows: Sequence[TableRow], genre: Genre) -> tuple[int, int] | None:
    """The rows and columns in a padded first row, if the rows under it bear them out."""
    size = _padded_size(rows[0]) if rows else None
    if not size or (genre.has(DistinctInLines) and size[0] != size[1]):
        return None
    whole = len(rows[0].cells)
    for height, width in (size, size[::-1]):
        grid = rows[1 : height + 1]
        after = next((row for row in rows[height + 1 :] if row.filled), None)
        used = _columns(grid).stop
        fits = len(grid) == height > 0 and used <= width and width in (whole, used)
        # Rows that are a square as they stand give way only to a size that is just as wide.
        sure = len(rows) != whole or size == (height, whole)
        if fits and sure and (not after or _padded_size(after)):
            return height, width
    return None


def _may_be_sized(rows: Sequence[TableRow], genre: Genre) -> bool:
    size, whole = _padded_size(rows[0]), len(rows[0].cells)
    if not size or (genre.has(DistinctInLines) and size[0] != size[1]):
        return False
    return size[1] == whole != len(rows) and len(rows) - 2 * size[0] in (1, 2)


def _padded_size(row: TableRow) -> tuple[int, int] | None:
    padded = all(row.cells[:2]) and not row.cells[-1]
    return _size_in(" ".join(row.cells).rstrip()) if padded else None


def _add_sized(tidied: Tidied, rows: list[TableRow], size: tuple[int, int], ragged: bool) -> None:
    height, width = size
    spare = rows[height:]
    if _columns(rows).stop > width or any(row.filled for row in spare):
        tidied.rows += rows
        return
    if ragged:
        rows = _cropped([*rows, *_rows_after(rows, min(height, _MOST_PADDING))], 0, width)
    tidied.add(_cropped(rows[:height], 0, min(width, len(rows[0].cells))))
    tidied.gap()


def _rows_after(rows: Sequence[TableRow], count: int) -> list[TableRow]:
    return [TableRow(rows[-1].number + 1 + at, []) for at in range(count)]


def _spells_blanks(rows: Sequence[TableRow]) -> bool:
    """Whether every row that holds anything is full, so that an empty cell is not its blank."""
    columns = _columns(rows)
    return all(len(row.filled) in (0, len(columns)) for row in rows) and len(columns) > 1


def _add_spelt(tidied: Tidied, rows: list[TableRow]) -> None:
    columns, empty = _columns(rows), _empty(rows)
    if not (empty or columns.start or len(rows[0].cells) > columns.stop + 1):
        tidied.rows += rows
        return
    first = next(row for row in rows if row.filled)
    notes = [f"the empty columns beside {lines_named([first.number])} were left out"]
    notes = notes if len(columns) < len(first.cells) else []
    rows = _cropped(rows, columns.start, len(columns))
    parts = [list(part) for full, part in groupby(rows, lambda row: bool(row.filled)) if full]
    if len(rows) == len(columns) and parts[1:]:
        tidied.add(rows, *notes, f"empty {lines_named(empty)}: read as part of the grid")
        return
    notes += [f"empty {lines_named(empty)}: left out of the grid"] if empty else []
    for part in parts:
        tidied.add(part, *(notes if part is parts[0] else ()))
        tidied.gap()


def _add_squares(tidied: Tidied, rows: list[TableRow], genre: Genre, ragged: bool) -> bool:
    """Adds the square grids that the rows hold, if there is just one way to cut them out."""
    width, columns = len(rows[0].cells), _columns(rows)
    square = genre.has(DistinctInLines)
    for side in _sides(rows, genre, ragged) if square else [width]:
        short = side - len(rows) if ragged and square and 0 < side - len(rows) < 3 else 0
        whole = [*rows, *_rows_after(rows, short)]
        if side == width == len(rows) and not ragged:
            _add_plain(tidied, rows)
            return True
        starts = _starts(whole, side)
        left = columns.start if len(columns) == side else 0
        if not starts or columns.stop > left + side or not (square or _are_parted(starts, side)):
            continue
        taken = {start + at for start in starts for at in range(side)}
        spare = [row.number for at, row in enumerate(whole) if at not in taken]
        notes = [f"empty {lines_named(spare)}: left out of the grid"] if spare else []
        if side < width:
            notes.append(f"the grid was read as {side} wide, without the empty columns beside it")
        for start in starts:
            grid = _cropped(whole[start : start + side], left, side)
            if ragged and not (len(columns) == side and grid[0].filled and grid[-1].filled):
                notes.append(_unseen_edges(grid))
            tidied.add(grid, *notes)
            tidied.gap()
            notes = []
        return True
    return False


def _sides(rows: Sequence[TableRow], genre: Genre, ragged: bool) -> list[int]:
    """The sides that a square grid may have here, the likeliest first."""
    width, least = len(rows[0].cells), len(_columns(rows))
    if genre.name != SUDOKU:
        return list(range(width, least - 1, -1))
    digits = [int(cell) for row in rows for cell in row.cells if re.fullmatch("[0-9]{1,2}", cell)]
    most = width + (1 if ragged else 0)
    return [*(s for s in _SUDOKU_SIDES if max(least, *digits, 0) <= s <= most), width]


def _starts(rows: Sequence[TableRow], side: int) -> tuple[int, ...]:
    """Where evenly spaced grids of this height start, if only empty rows are then left over."""
    filled = [at for at, row in enumerate(rows) if row.filled]
    found = set()
    for first, gap in product(range(max(filled[0] - side + 1, 0), filled[0] + 1), range(4)):
        starts = tuple(range(first, filled[-1] + 1, side + gap))
        covered = all((at - first) % (side + gap) < side for at in filled)
        if covered and starts[-1] + side <= len(rows):
            found.add(starts)
    exact = {starts for starts in found if starts[0] == 0 and starts[-1] + side == len(rows)}
    return min(exact or found) if len(exact or found) == 1 else ()


def _are_parted(starts: Sequence[int], side: int) -> bool:
    return len(starts) > 1 and starts[1] - starts[0] > side


def _add_whole(tidied: Tidied, rows: list[TableRow], ragged: bool) -> None:
    empty, width = _empty(rows), len(rows[0].cells)
    notes = [_unseen_edges(rows)] if ragged else []
    if len(rows) != width and empty:
        notes.append(
            f"empty {lines_named(empty)}: read as part of the grid, not as padding or a gap"
            + ("" if ragged else f"; {_SAY_SIZE}")
        )
    elif len(rows) != width > _columns(rows).stop and not ragged:
        notes.append(f"the empty last column was read as part of the grid; {_SAY_SIZE}")
    if notes:
        tidied.add(rows, *notes)
    else:
        _add_plain(tidied, rows)


def _add_plain(tidied: Tidied, rows: list[TableRow]) -> None:
    """The text reader needs no help, unless it might take a sparse first row for a size."""
    if 0 < len(rows[0].filled) < min(len(rows[0].cells), 4):
        tidied.add(rows)
    else:
        tidied.rows += rows


def _unseen_edges(rows: Sequence[TableRow]) -> str:
    return (
        f"this file does not show where empty cells end, so lines {rows[0].number} to "
        f"{rows[-1].number} were read as a grid {len(rows[0].cells)} wide; {_SAY_SIZE}"
    )
