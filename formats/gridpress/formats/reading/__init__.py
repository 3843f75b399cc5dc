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
from gridpress.formats.reading.lists import ONE_LINE, has_links, is_link, read_list
from gridpress.formats.reading.running import failed, run
from gridpress.formats.registry import FORMATS, find_format
from gridpress.model.errors import InputError

__all__ = ["is_link", "numbered", "read", "read_text"]

MAX_SOURCES = 10  # files in one chain of `source:`
_ORIGIN = re.compile(r"^url:.*", re.IGNORECASE | re.MULTILINE)
_NOT_PUZZLES = frozenset({".pdf", ".png", ".svg", ".jpg", ".jpeg", ".gif", ".md", ".ttf", ".otf"})


def read(source: str, hints: Hints = NO_HINTS) -> Iterator[Entry]:
    """The puzzles of a link, a file, a folder, or `-` for standard input. At least one entry."""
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
        yield from _file(path, hints)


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
    chosen = find_format(hints.format) if hints.format else _detected(text, name)
    if chosen is None or (chosen.link and not chosen.is_file(text)):
        return read_list(text, name, hints)
    return numbered(run(chosen, text, name, hints), name)


def _detected(text: str, name: str) -> Format | None:
    """The format of a whole text, or None for a list of links."""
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
    if has_links(_ORIGIN.sub("", text)):
        return None
    if plain.detect(text):
        return plain
    if has_links(text) or any(map(is_link, text.split("\n"))):
        return None
    raise InputError(
        f"this is in no format that gridpress knows ({', '.join(FORMATS)}); "
        "name one with --from to learn what is wrong with it"
    )


def _is_typed(source: str) -> bool:
    return has_links(source) or is_link(source) or bool(ONE_LINE.fullmatch(source))


def _typed(source: str, hints: Hints) -> Iterator[Entry]:
    line = " ".join(source.split())
    name = line if len(line) <= 100 else f"{line[:70]}...{line[-12:]}"
    for entry in numbered(read_text(source, name, hints), name):
        if entry.error and entry.source == name:
            entry = replace(entry, error=InputError(entry.error.cause, name))
        yield entry


def _standard_input(hints: Hints) -> Iterator[Entry]:
    try:
        text = decoding.drain(sys.stdin.buffer) if sys.stdin else ""
    except InputError as error:
        yield failed("stdin", error)
    else:
        yield from read_text(text, "stdin", hints)


def _file(path: Path, hints: Hints) -> Iterator[Entry]:
    try:
        hints.admit(path)
        text = decoding.load(path)
        if path.resolve() in hints.within or len(hints.within) >= MAX_SOURCES:
            raise InputError(f"the sources run in a circle, or through over {MAX_SOURCES} files")
    except InputError as error:
        yield replace(failed(str(path), error), files=(path,))
        return
    inner = replace(hints, folder=path.parent, within=(*hints.within, path.resolve()))
    for entry in read_text(text, str(path), inner):
        yield replace(entry, files=(path, *entry.files))


def _folder(folder: Path, hints: Hints) -> Iterator[Entry]:
    try:
        hints.admit(folder)
    except InputError as refusal:
        yield failed(str(folder), refusal)
        return
    paths: list[Path] = []
    refusals: list[OSError] = []
    for parent, folders, names in os.walk(folder, onerror=refusals.append):
        folders[:] = [name for name in folders if not name.startswith(".")]
        paths += [Path(parent, name) for name in names if not name.startswith(".")]
    for error in refusals:
        yield failed(error.filename, InputError(f"cannot read this folder: {error.strerror}"))
    paths = [p for p in paths if p.suffix.lower() not in _NOT_PUZZLES and not p.is_fifo()]
    paths = [p for p in paths if not p.name.endswith(".schema.json")]  # from `gridpress new`
    if not paths and not refusals:
        yield failed(str(folder), InputError("there are no puzzle files in this folder"))
    for path in sorted(paths, key=natural):
        yield from _file(path, hints)


def natural(path: Path) -> list[str | int]:
    """A sort key that puts puzzle-2 before puzzle-10."""
    parts = re.split(r"([0-9]+)", path.as_posix().casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]
