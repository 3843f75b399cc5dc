"""Tables as spreadsheets and data sets save them: CSV, TSV, Markdown, JSON lists and workbooks.

A table is no format of its own. Its cells hold links, which their formats read, or grids, which
the text reader does.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from gridpress.formats.base import Entry, Hints
from gridpress.formats.layouts import layout_of
from gridpress.formats.reading.lists import has_links
from gridpress.formats.reading.posts import has_puzzles, is_post
from gridpress.formats.reading.running import failed
from gridpress.formats.tables import records
from gridpress.formats.tables.grids import read_grids, tidy_grids
from gridpress.formats.tables.notes import noted
from gridpress.formats.tables.records import LOOK_AHEAD, is_puzzle, read_records, records_of
from gridpress.formats.tables.rows import (
    SEPARATORS,
    TableRow,
    declared_separator,
    markdown_rows,
    separated_rows,
)
from gridpress.model.errors import InputError
from gridpress.puzzles import find_genre

_QUOTED = re.compile(r"""\A\s*"[^"\n]{16,}"[,;\t]""")
_DATA = re.compile(r"^.{1,2}$|^[0-9. ]+$|://")
_WIDEST_ROW = 3000  # characters; the text reader refuses wider grids without splitting them
_MOST_RAGGED = 10_000  # lines, since each is filled out to the width of the longest
_COLOURS = "only the cells' values were read; a clue shown by a colour or a border is left out"


def read_table(text: str, name: str, hints: Hints) -> Iterable[Entry] | None:
    """None if this is no table, or one that reads rightly as plain text or as a list of links."""
    if (marked := markdown_rows(text)) is not None:
        prose = "\n".join(row.cells[0] for row in marked if len(row.cells) == 1)
        if has_links(prose) or (is_post(text, name) and has_puzzles(prose)):
            return None  # a post, with links outside its tables
        return _read_rows(marked, name, hints, ragged=False)
    declared, text = declared_separator(text)
    is_table = bool(declared) or name.lower().endswith((".csv", ".tsv"))
    heads = {
        mark: list(islice(separated_rows(text[:200_000], mark), LOOK_AHEAD))
        for mark in declared or SEPARATORS
    }
    mark = max(heads, key=lambda mark: sum(len(row.cells) > 1 for row in heads[mark]))
    header = records.header_in(heads[mark], is_table)
    quoted = _QUOTED.match(text) and is_puzzle(heads[mark][0].cells[0]) and not has_links(text)
    if header or quoted or records.lacks_only_a_header(heads[mark]):
        return read_records(records_of(separated_rows(text, mark), header), name, hints)
    lines = text.split("\n") if mark in text else []
    if not lines or max(map(len, lines)) > _WIDEST_ROW or has_links(text):
        return None
    if not declared and _has_puzzles(heads[mark]):
        return None
    rows = [
        TableRow(number, next(separated_rows(line, mark)).cells if mark in line else [line])
        for number, line in enumerate(lines, 1)
    ]
    ragged = mark == "\t" and len(rows) < _MOST_RAGGED and _lost_its_tabs(rows)
    tidied = tidy_grids(_whole_lines(rows) if ragged else rows, hints, ragged)
    return read_grids(tidied, name, hints) if tidied.changed or declared else None


def read_json(text: str, name: str, hints: Hints) -> Iterable[Entry] | None:
    """None for what only starts like JSON: a list of links, or a puzzle's lists of numbers."""
    from gridpress.formats.tables.json_lists import json_records

    with suppress(InputError):
        if hints.genre and layout_of(find_genre(hints.genre)) and '"' not in text:
            return None
    try:
        return read_records(json_records(text), name, hints)
    except InputError:
        if has_links(text):
            return None
        raise


def read_workbook(data: bytes, name: str, hints: Hints) -> Iterator[Entry]:
    """At least one entry. A sheet of nothing but words is passed over, with a note."""
    from gridpress.formats.tables.workbooks import sheets_of

    try:
        sheets = sheets_of(data)
    except InputError as error:
        yield failed(name, error)
        return
    wordy = [sheet for sheet in sheets if _is_words(sheet.rows)]
    notes = [f"the sheet '{sheet.name}' holds no puzzle, and was passed over" for sheet in wordy]
    if len(wordy) == len(sheets):
        yield failed(name, InputError("there is no puzzle in this workbook"))
    for sheet in (sheet for sheet in sheets if sheet not in wordy):
        place, told = f"{name}[{sheet.name}]" if sheets[1:] else name, hints
        if grids := not _has_puzzles(sheet.rows[:LOOK_AHEAD]):
            with suppress(InputError):
                told = replace(hints, genre=hints.genre or find_genre(sheet.name).name)
        entries = list(_read_rows(sheet.rows, place, told, ragged=True))
        for entry in entries or [failed(place, InputError("there is no puzzle in this sheet"))]:
            yield noted(entry, [*notes, _COLOURS] if grids and sheet.coloured else notes)
            notes = []


def _read_rows(rows: Sequence[TableRow], name: str, hints: Hints, ragged: bool) -> Iterable[Entry]:
    header = records.header_in(rows[:LOOK_AHEAD], is_table=True)
    if header or _has_puzzles(rows):
        return read_records(records_of(rows, header), name, hints)
    return read_grids(tidy_grids(rows, hints, ragged), name, hints)


def _has_puzzles(rows: Sequence[TableRow]) -> bool:
    return any(is_puzzle(cell) for row in rows for cell in row.cells)


def _is_words(rows: Sequence[TableRow]) -> bool:
    cells = (cell for row in rows for cell in row.filled)
    return not (_has_puzzles(rows) or any(_DATA.search(cell) for cell in cells))


def _lost_its_tabs(rows: Sequence[TableRow]) -> bool:
    """Whether blanks are empty cells, and yet no line ends in one."""
    parted = [row.cells for row in rows if row.cells[1:]]
    if not all(cells[-1] for cells in parted) or any("." in cells for cells in parted):
        return False
    indented = all(not cells[0] and all(cells[1:]) for cells in parted)
    lone = any(len(row.cells) == 1 and len(row.cells[0]) < 3 for row in _whole_lines(rows))
    uneven = lone or len(set(map(len, parted))) > 1
    return uneven and not indented and any("" in cells for cells in parted)


def _whole_lines(rows: Sequence[TableRow]) -> Sequence[TableRow]:
    """The end of the last line is no row."""
    return rows[:-1] if rows and not rows[-1].filled else rows
