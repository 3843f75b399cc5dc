"""A table's rows and cells, from text with separators or from Markdown."""

import csv
import re
from collections.abc import Iterator
from io import StringIO
from typing import NamedTuple

from gridpress.formats.reading.decoding import plain_signs
from gridpress.model.errors import InputError

SEPARATORS = "\t;,"
_DECLARED = re.compile(r'\A"?sep=(.)"?[,;\t ]*$', re.IGNORECASE | re.MULTILINE)
_RULE = re.compile(r"^ {0,3}\|?(?: *:?-+:? *\|)+(?: *:?-+:? *)? *$", re.MULTILINE)
_BOX = re.compile(r"[\w.*-]( +[\w.*-])+|[0-9._]{3,5}|[0-9.]\.|\.[0-9]|0[0-9]|-{2,}")
_BAR = re.compile(r"(?<!\\)\|")
_EMPHASIS = re.compile(r"(\*\*|`)(.+)\1")
_LONGEST_CELL = 1 << 24


class TableRow(NamedTuple):
    number: int  # the line on which it starts
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def declared_separator(text: str) -> tuple[str, str]:
    """The separator that Excel's first line names, if any, and the text with that line emptied."""
    match = _DECLARED.match(text)
    return (match[1], text[match.end() :]) if match else ("", text)


def separated_rows(text: str, separator: str) -> Iterator[TableRow]:
    # A drawing's link may be longer than the module allows by default.
    csv.field_size_limit(max(csv.field_size_limit(), _LONGEST_CELL))
    reader = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=separator != " ")
    number = 1
    try:
        for cells in reader:
            yield TableRow(number, [plain_signs(cell).strip() for cell in cells])
            number = reader.line_num + 1
    except csv.Error:
        raise InputError(f"line {number} has a cell that never ends; close its quotes") from None


def markdown_rows(text: str) -> list[TableRow] | None:
    """None without a table. Any other line is a row of one cell, and an empty heading is no row."""
    if "|" not in text or not _RULE.search(text):
        return None
    lines = [line.strip() for line in text.split("\n")]
    rows: list[TableRow] = []
    inside, rule = False, None
    for at, line in enumerate(lines):
        heading = not inside and "|" in line and any(map(_RULE.match, lines[at + 1 : at + 2]))
        inside, rule = heading or (inside and "|" in line), at + 1 if heading else rule
        cells = _between_bars(line) if inside else [line] if line else []
        if heading and ("--" not in lines[at + 1] and ":" not in lines[at + 1] and any(cells)):
            return None  # the line under it may be a row of blanks
        if heading and cells and all(map(_BOX.fullmatch, cells)):
            return None  # a typed sudoku, with rules between its boxes
        if at != rule and (any(cells) or not heading):
            rows.append(TableRow(at + 1, cells))
    return None if rule is None else rows


def _between_bars(line: str) -> list[str]:
    cells = _BAR.split(line.removeprefix("|").removesuffix("|"))
    bare = (_EMPHASIS.sub(r"\2", cell.replace("&nbsp;", " ").replace("\\|", "|")) for cell in cells)
    return [plain_signs(cell).strip() for cell in bare]
