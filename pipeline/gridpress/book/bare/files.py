"""Bare grids as files: a folder with its table for data merge, or under one name that was given."""

import csv
import unicodedata
from collections.abc import Sequence
from io import BytesIO, StringIO
from pathlib import Path

from gridpress.book.bare.grid import BareGrid
from gridpress.book.bare.names import ENDINGS
from gridpress.draw.box import MM

_WORDS = ("name", "title", "author", "genre", "stars", "rules", "notes", "code")
_BREAKING = ("Cc", "Cs", "Zl", "Zp")  # controls, lone surrogates and line breaks


def in_folder(grids: Sequence[BareGrid]) -> dict[str, bytes]:
    files = {_file(g, part): data for g in grids for part, data in g.pictures.items()}
    # The byte order mark tells Excel the encoding.
    files["grids.csv"] = _table(grids, "excel", "").encode("utf-8-sig")
    # InDesign knows a column of pictures by its @, which a spreadsheet would take for a formula.
    files["grids-indesign.txt"] = _table(grids, "excel-tab", "@").encode("utf-16")
    return files


def under_name(grids: Sequence[BareGrid], path: Path, first: str) -> dict[Path, bytes]:
    """The part `first` gets the name itself. Several grids are pages of a PDF, or numbered."""
    if len(grids) > 1 and grids[0].format == "pdf":
        parts = [part for part in ENDINGS if any(part in grid.pictures for grid in grids)]
        return {beside(path, part, first): _pages(grids, part) for part in parts}
    return {
        beside(own, part, first): data
        for grid, own in zip(grids, names_under(grids, path), strict=True)
        for part, data in grid.pictures.items()
    }


def names_under(grids: Sequence[BareGrid], path: Path) -> list[Path]:
    if len(grids) == 1 or grids[0].format == "pdf":
        return [path] * len(grids)
    digits = len(str(len(grids)))
    return [path.with_stem(f"{path.stem}-{n + 1:0{digits}}") for n in range(len(grids))]


def beside(path: Path, part: str, first: str) -> Path:
    return path if part == first else path.with_stem(path.stem + ENDINGS[part])


def _pages(grids: Sequence[BareGrid], part: str) -> bytes:
    """A grid that lacks the part has an empty page, so that its number is the same in all files."""
    import pikepdf

    out = BytesIO()
    with pikepdf.new() as joined:
        sources = [part in g.pictures and pikepdf.open(BytesIO(g.pictures[part])) for g in grids]
        for grid, source in zip(grids, sources, strict=True):
            if isinstance(source, pikepdf.Pdf):
                joined.pages.extend(source.pages)
            else:
                joined.add_blank_page(page_size=(max(grid.width * MM, 3), max(grid.height * MM, 3)))
        joined.save(out, deterministic_id=True)
    return out.getvalue()


def _file(grid: BareGrid, part: str) -> str:
    return f"{grid.name}{ENDINGS[part]}.{grid.format}"


def _table(grids: Sequence[BareGrid], dialect: str, picture: str) -> str:
    out = StringIO()
    table = csv.writer(out, dialect)
    table.writerow(["number", *_WORDS, "star-signs", "verdict", *(picture + p for p in ENDINGS)])
    for number, grid in enumerate(grids, 1):
        words = (_as_text(_one_line(grid, column)) for column in _WORDS)
        signs = ("★" * grid.stars).ljust(5, "☆") if grid.stars else ""
        files = (_file(grid, part) if part in grid.pictures else "" for part in ENDINGS)
        table.writerow([number, *words, signs, grid.proof.verdict if grid.proof else "", *files])
    return out.getvalue()


def guarded(grid: BareGrid) -> list[str]:
    """The columns in which it gets an apostrophe."""
    return [column for column in _WORDS if _is_formula(_one_line(grid, column))]


def _one_line(grid: BareGrid, column: str) -> str:
    """Data merge takes a line break for the end of the row."""
    words = str(getattr(grid, column) or "")
    plain = "".join(" " if unicodedata.category(char) in _BREAKING else char for char in words)
    return " ".join(filter(None, plain.split(" "))).strip()


def _is_formula(words: str) -> bool:
    return unicodedata.normalize("NFKC", words).startswith(("=", "+", "-", "@"))


def _as_text(words: str) -> str:
    return f"'{words}" if _is_formula(words) else words
