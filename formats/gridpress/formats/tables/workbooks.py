"""Excel workbooks: each sheet's values as rows. Nothing is calculated, and no macro is run."""

import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from io import BytesIO
from itertools import islice
from typing import Any
from zipfile import ZipFile

from gridpress.formats.reading.decoding import plain_signs
from gridpress.formats.tables.rows import TableRow
from gridpress.model.errors import InputError

MAX_UNPACKED = 32 * 1024 * 1024
MAX_CELLS = 1_000_000  # with the empty ones before and between them
MAX_SHEETS = 1000
_EXACT = 10**15  # a spreadsheet keeps fifteen digits of a number
_HYPERLINK = re.compile(r'=HYPERLINK\(\s*"([^"]+)"\s*[,;)]', re.IGNORECASE)
_SAVE_AS = "save it as .xlsx or .csv"


@dataclass(frozen=True, slots=True)
class Worksheet:
    name: str
    rows: list[TableRow]
    coloured: bool  # whether any cell has a fill, which may have been meant as a clue


def sheets_of(data: bytes) -> list[Worksheet]:
    """The sheets that hold anything. Raises InputError."""
    if not data.startswith(b"PK"):
        raise InputError(f"this is an old Office file (.xls), or has a password; {_SAVE_AS}")
    try:
        with ZipFile(BytesIO(data)) as archive, warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about features that we do not read
            _check(archive)
            return [sheet for sheet in _sheets(data, archive) if sheet.rows]
    except InputError:
        raise
    except Exception as error:  # openpyxl lets through whatever a damaged part raises
        raise InputError(f"this workbook is damaged; open it and {_SAVE_AS} again") from error


def _check(archive: ZipFile) -> None:
    names = archive.namelist()
    if "content.xml" in names:
        raise InputError(f"this is an OpenDocument file (.ods); {_SAVE_AS}")
    if "xl/workbook.xml" not in names:
        raise InputError(f"this archive is no .xlsx workbook; unpack it, or {_SAVE_AS}")
    # zipfile never gives more of a part than its stated size.
    parts = [part for part in archive.infolist() if not part.filename.startswith("xl/media/")]
    if sum(part.file_size for part in parts) > MAX_UNPACKED:
        raise InputError(
            f"this workbook unpacks to over the limit of {MAX_UNPACKED >> 20} MB; save it as .csv"
        )
    if any(part.file_size > MAX_UNPACKED for part in archive.infolist()):
        raise InputError(f"this workbook holds a picture of over {MAX_UNPACKED >> 20} MB")


def _sheets(data: bytes, archive: ZipFile) -> Iterator[Worksheet]:
    from openpyxl import load_workbook

    # One reading gives the values that were last calculated, and the other gives the formulas.
    values, formulas = (
        load_workbook(BytesIO(data), read_only=True, data_only=only, keep_links=False).worksheets
        for only in (True, False)
    )
    if len(values) > MAX_SHEETS:
        raise InputError(f"this workbook has over the limit of {MAX_SHEETS} sheets; split it up")
    room = MAX_CELLS
    for sheet, twin in zip(values, formulas, strict=True):
        links = _hyperlinks(archive, sheet._worksheet_path)
        sheet.reset_dimensions()  # the stated ones are often wrong
        twin.reset_dimensions()
        rows, width, coloured = [], 1, False
        for number, pair in enumerate(zip(sheet.rows, twin.rows, strict=True), 1):
            width = max(width, len(pair[0]))
            if number * width > room:
                raise InputError(
                    f"this workbook is over the limit of {MAX_CELLS:,} cells; "
                    f"delete the unused rows and columns of '{sheet.title}'"
                )
            cells = [
                _text(cell, formula.value, links.get((number, column)), sheet.title)
                for column, (cell, formula) in enumerate(zip(*pair, strict=True), 1)
            ]
            coloured = coloured or any(cell.fill and cell.fill.fill_type for cell in pair[0])
            rows.append(TableRow(number, cells))
        room -= len(rows) * width
        yield Worksheet(sheet.title, rows if any(row.filled for row in rows) else [], coloured)


def _hyperlinks(archive: ZipFile, path: str) -> dict[tuple[int, int], str]:
    """By row and column. openpyxl leaves them out of a workbook that is opened only to be read."""
    from openpyxl.packaging.relationship import get_dependents, get_rels_path
    from openpyxl.utils import range_boundaries
    from openpyxl.worksheet.hyperlink import Hyperlink
    from openpyxl.xml.functions import iterparse

    if get_rels_path(path) not in archive.namelist():
        return {}
    targets = {each.Id: each.Target for each in get_dependents(archive, get_rels_path(path))}
    links: dict[tuple[int, int], str] = {}
    for _, element in iterparse(archive.open(path)):
        if element.tag.endswith("}hyperlink") and (link := Hyperlink.from_tree(element)).id:
            column, top, _, bottom = range_boundaries(link.ref)
            # Excel keeps what follows a # apart, and that is all of a Penpa+ puzzle.
            target = targets[link.id] + (f"#{link.location}" if link.location else "")
            links |= {(row, column): target for row in islice(range(top, bottom + 1), 100)}
        element.clear()
    return links


def _text(cell: Any, formula: object, link: str | None, sheet: str) -> str:
    value = cell.value
    if written := _HYPERLINK.match(str(formula)):
        link = written[1]
    elif value is None and formula is not None and cell.data_type not in ("s", "str"):
        raise InputError(
            f"the formula in {cell.coordinate} of '{sheet}' has never been calculated; "
            "open the workbook in a spreadsheet program and save it"
        )
    if isinstance(value, int | float) and not isinstance(value, bool):
        return f"{value:.5E}" if abs(value) >= _EXACT else f"{value:.15g}"
    if isinstance(value, datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    text = plain_signs("" if value is None else str(value)).strip()
    if link and not text.startswith(link):
        return f"[{re.sub(r'[][]', '', text)}]({link.replace(' ', '%20')})"
    return text
