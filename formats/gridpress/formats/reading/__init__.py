"""Any input to entries. Bad input never raises: it is an entry with an error, among the others."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path

from gridpress.formats.base import NO_HINTS, Entry, Format, Hints
from gridpress.formats.reading import decoding
from gridpress.formats.reading.folders import files_in, natural
from gridpress.formats.reading.lists import ONE_LINE, has_links, is_link, read_list
from gridpress.formats.reading.posts import has_puzzles, is_post, read_post
from gridpress.formats.reading.running import failed, run
from gridpress.formats.registry import FORMATS, find_format
from gridpress.formats.tatham.ids import is_list_of_ids
from gridpress.model.errors import InputError
from gridpress.model.grid import MAX_SIDE
from gridpress.model.notices import advised

__all__ = ["is_link", "natural", "numbered", "read", "read_text"]

MAX_SOURCES = 10  # files in one chain of `source:`
_ORIGIN = re.compile(r"^url:.*", re.IGNORECASE | re.MULTILINE)
_JSON = re.compile(r'\s*(?:\[\s*(?:["{\[]|(?:[0-9]+|null)\s*,)|\{\s*")')
_MAYBE_TABLE = re.compile(r"[,;\t|]")
_SHORT_ROW = re.compile(r"(?![^\n]*[A-Za-z]{2})(?![^\n]*[^\s,;]{81})[^\n]*[^\s,;]")
_MOST_ROWS = 100_000  # with no gap between them, as small grids may stand


def read(source: str, hints: Hints = NO_HINTS, pipes: bool = False) -> Iterator[Entry]:
    """The puzzles of a link, a file, a folder, or `-` for standard input. At least one entry.

    `pipes` is for a source that the user gave directly. One that a file names must not block us.
    """
    path = hints.folder / source
    # Unlike Path's, these tests take a link that is too long to be a file name.
    if source == "-":
        yield from _standard_input(hints)
    elif not source.strip():
        yield failed("''", InputError("this input is empty; give a link, a file or a folder"))
    elif os.path.isdir(path):  # noqa: PTH112
        yield from _folder(path, hints)
    elif not os.path.exists(path) and _is_typed(source):  # noqa: PTH110
        yield from _typed(source, hints)
    else:
        yield from _file(path, hints, pipes)


def read_text(text: str, name: str = "text", hints: Hints = NO_HINTS) -> Iterator[Entry]:
    """The puzzles in a text, which messages call `name`. At least one entry."""
    text = decoding.tidy(text)
    empty = True
    try:
        for entry in _entries(text, name, hints) if text.strip() else ():
            empty = False
            yield entry
    except InputError as error:
        yield failed(name, error)
    else:
        if empty:
            yield failed(name, InputError("there is no puzzle in this input"))


def numbered(entries: Iterable[Entry], name: str) -> Iterator[Entry]:
    """The entries, with no line number in the source if there is only one."""
    rest = iter(entries)
    first = list(islice(rest, 2))
    if len(first) == 1:
        first = [replace(first[0], source=name)]
    yield from chain(first, rest)


def _entries(text: str, name: str, hints: Hints) -> Iterator[Entry]:
    _check_height(text)
    chosen = find_format(hints.format) if hints.format else _file_format(text, name)
    if not chosen or chosen.name == "text" or (chosen.link and not chosen.is_file(text)):
        text = decoding.plain_signs(text)
        saved = chosen and chosen.is_file(text)  # a program's own text, whatever commas it has
        if not saved and (table := _table(text, name, hints)) is not None:
            return numbered(table, name)
        chosen = chosen or _loose_format(text, name)
    elif chosen.name == "yaml" and not hints.format and _is_json_list(text):
        return numbered(_table(text, name, hints) or (), name)
    if chosen is None or (chosen.link and not chosen.is_file(text)):
        post = is_post(text, name) and has_puzzles(text)
        return (read_post if post else read_list)(text, name, hints)
    return numbered(run(chosen, text, name, hints), name)


def _check_height(text: str) -> None:
    """Refuses a very tall grid before its lines are split into cells."""
    if text.count("\n") <= _MOST_ROWS or _JSON.match(text):
        return
    rows = 0
    for number, line in enumerate(re.finditer(".*\n", text), 1):
        cells = line[0].strip()
        whole = len(cells) >= 16 and len(re.findall(r"[\s,;]", cells)) in (0, 80, 255)
        whole = whole and (len(cells) in (16, 36) or len(cells) >= 80)  # a one-line sudoku
        rows = rows + 1 if _SHORT_ROW.match(cells) and not whole else 0
        if rows > _MOST_ROWS:
            raise InputError(
                f"the grid on line {number - _MOST_ROWS} is over the limit of {MAX_SIDE}x{MAX_SIDE}"
                " cells; if it is many grids, put an empty line between them"
            )


def _table(text: str, name: str, hints: Hints) -> Iterable[Entry] | None:
    is_json = _JSON.match(text)
    if not (is_json or _MAYBE_TABLE.search(text) or name.lower().endswith((".csv", ".tsv"))):
        return None
    from gridpress.formats import tables

    return (tables.read_json if is_json else tables.read_table)(text, name, hints)


def _is_json_list(text: str) -> bool:
    """A puzzle file may be written in JSON too, but it is one object, and names its genre."""
    if not _JSON.match(text) or re.search(r"(?m)^---", text):
        return False
    if text.lstrip().startswith("[") or re.search(r"(?m)\}\s*^\{", text):
        return True
    if re.search(r'"puzzles"\s*:', text[:2000]):
        return '"title"' not in text[:200]  # or else it is a book
    return not re.search(r'"(?:genre|source|sections)"\s*:', text[:2000], re.IGNORECASE)


def _file_format(text: str, name: str) -> Format | None:
    """The format of a whole text that shows it plainly."""
    # A puzzle file with a misspelt key should hear so, not be taken for a text grid.
    if name.lower().endswith((".yaml", ".yml")) and re.search(r"(?m)^[\w-]+:\s", text):
        return FORMATS["pzl" if FORMATS["pzl"].detect(text) else "yaml"]
    if saved := next((each for each in FORMATS.values() if each.is_file(text)), None):
        return saved
    # A file may name a link as its origin, so files come before lists; plain text takes the rest.
    plain = FORMATS["text"]
    for each in FORMATS.values():
        if not each.link and each is not plain and each.detect(text):
            return each
    return None


def _loose_format(text: str, name: str) -> Format | None:
    """Plain text, or None for a list of links."""
    plain = FORMATS["text"]
    body = _ORIGIN.sub("", text)
    if has_links(body) or (is_post(text, name) and has_puzzles(body)):
        return None
    if plain.detect(text):
        return plain
    if has_links(text) or any(map(is_link, text.split("\n"))):
        return None
    cause = f"this is in no format that gridpress knows ({', '.join(FORMATS)})"
    raise InputError(advised(cause, "name one with --from to learn what is wrong with it"))


def _is_typed(source: str) -> bool:
    linked = has_links(source) or is_link(source) or is_list_of_ids(source)
    return linked or bool(ONE_LINE.fullmatch(source))


def _typed(source: str, hints: Hints) -> Iterator[Entry]:
    line = " ".join(source.split())
    name = line if len(line) <= 100 else f"{line[:70]}...{line[-12:]}"
    for entry in numbered(read_text(source, name, hints), name):
        if entry.error and entry.source == name:
            entry = replace(entry, error=InputError(entry.error.cause, name))
        yield entry


def _standard_input(hints: Hints) -> Iterator[Entry]:
    try:
        data = decoding.drain(sys.stdin.buffer) if sys.stdin else b""
    except InputError as error:
        yield failed("stdin", error)
    else:
        yield from _read_bytes(data, "stdin", hints)


def _read_bytes(data: bytes, name: str, hints: Hints) -> Iterable[Entry]:
    if decoding.is_packed(data):
        from gridpress.formats.tables import read_workbook

        return read_workbook(data, name, hints)
    try:
        return read_text(decoding.decode(data), name, hints)
    except InputError as error:
        return [failed(name, error)]


def _file(path: Path, hints: Hints, pipes: bool = False) -> Iterator[Entry]:
    try:
        hints.admit(path)
        data = decoding.load_bytes(path, pipes)
        if path.resolve() in hints.within or len(hints.within) >= MAX_SOURCES:
            raise InputError(f"the sources run in a circle, or through over {MAX_SOURCES} files")
    except InputError as error:
        yield replace(failed(str(path), error), files=(path,))
        return
    inner = replace(hints, folder=path.parent, within=(*hints.within, path.resolve()))
    for entry in _read_bytes(data, str(path), inner):
        yield replace(entry, files=(path, *entry.files))


def _folder(folder: Path, hints: Hints) -> Iterator[Entry]:
    try:
        hints.admit(folder)
    except InputError as refusal:
        yield failed(str(folder), refusal)
        return
    paths, refusals = files_in(folder, hints.admit)
    for error in refusals:
        yield failed(error.filename, InputError(f"cannot read this folder: {error.strerror}"))
    if not paths and not refusals:
        yield failed(str(folder), InputError("there are no puzzle files in this folder"))
    for path in paths:
        yield from _file(path, hints)
