"""Which files of a folder may hold puzzles, and their order."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from gridpress.formats.reading import decoding
from gridpress.model.errors import InputError
from gridpress.model.files import Admit

_NOT_PUZZLES = frozenset(
    {
        ".pdf",
        ".png",
        ".svg",
        ".jpg",
        ".jpeg",
        ".gif",
        ".md",
        ".ttf",
        ".otf",
        ".ttc",
        ".otc",
        ".woff",
        ".woff2",
    }
)
_HIDDEN = (".", "~$")  # Excel keeps a ~$ file beside a workbook that is open
_BOOK = re.compile(r"^(?:sections|puzzles) *:", re.MULTILINE)
_BOOK_PART = re.compile(
    r"""\b(?:template|extends|introduction|blurb) *: *["']?([^\n"'#,{}]{1,200}\.\w+)"""
)


def files_in(folder: Path, admit: Admit) -> tuple[list[Path], list[OSError]]:
    """The files in order, and why any folder could not be listed."""
    paths: list[Path] = []
    refusals: list[OSError] = []
    for parent, folders, names in os.walk(folder, onerror=refusals.append):
        folders[:] = [name for name in folders if not name.startswith(".")]
        paths += [Path(parent, name) for name in names if not name.startswith(_HIDDEN)]
    paths = [p for p in paths if p.suffix.lower() not in _NOT_PUZZLES and not p.is_fifo()]
    paths = [p for p in paths if not p.name.endswith(".schema.json")]  # from `gridpress new`
    books = {os.path.normpath(part) for path in paths for part in _book_files(path, admit)}
    return sorted((p for p in paths if os.path.normpath(p) not in books), key=natural), refusals


def _book_files(path: Path, admit: Admit) -> Iterator[Path]:
    """If this is a book file: itself, its templates and its prose."""
    text = _text_of(path, admit) if path.suffix.lower() in (".yaml", ".yml") else ""
    if not (_BOOK.search(text) and re.search(r"(?m)^title *:", text)):
        return
    found = [path]
    for each in found:
        yield each
        named = (each.parent / name for name in _BOOK_PART.findall(_text_of(each, admit)))
        found += [part for part in named if part not in found and len(found) < 100]


def _text_of(path: Path, admit: Admit) -> str:
    with suppress(InputError):  # reported when the file is read for its puzzles
        admit(path)
        return decoding.load(path)
    return ""


def natural(path: Path) -> list[str | int]:
    """A sort key that puts puzzle-2 before puzzle-10."""
    parts = re.split(r"([0-9]+)", path.as_posix().casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]
