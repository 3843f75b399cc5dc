"""Our own puzzle file, which holds all that a Puzzle can. See docs/puzzle-files.md."""

import re
from collections.abc import Iterator, Sequence

from gridpress.formats.base import Entry, Format, Hints
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle

_KEY = re.compile(
    r"""^[ \t-]*(?:\{[^\n]{0,500}?)?["']?(genre|grid|source|sections|puzzles)["']?[ \t]*:""",
    re.IGNORECASE | re.MULTILINE,
)
_BARE_ROW = re.compile(r"^(?!\.\.\.$)[0-9.?][0-9.?,; \t]{2,}$", re.MULTILINE)
_BARE_CLUES = re.compile(r"^(?:[0-9]{1,2}|\\[0-9][-#x*_.\\0-9, \t]*)$", re.MULTILINE)
_BARE_LETTERS = re.compile(r"(?:^[^\s:#-][^:\n]{2,400}(?:\n|\Z)){3}", re.MULTILINE)


def _detect(text: str) -> bool:
    head = text[:100_000]
    keys = {key.lower() for key in _KEY.findall(head)}
    # A plain grid may stand under a line like `Genre: Sudoku`.
    bare = _BARE_ROW.search(head) or (_BARE_LETTERS.search(head) and not set("|[{") & set(head))
    return bool(keys) and ("grid" in keys or not (bare or _BARE_CLUES.search(head)))


def _entries(text: str, name: str, hints: Hints) -> Iterator[Entry]:
    from gridpress.formats.yaml.reader import entries

    return entries(text, name, hints)


def _read(text: str, hints: Hints) -> Iterator[tuple[int, Puzzle | InputError]]:
    for entry in _entries(text, "", hints):
        if found := entry.puzzle or entry.error:
            yield int(entry.source.removeprefix("line ") or 1), found


def _write(puzzle: Puzzle) -> str:
    from gridpress.formats.yaml.writer import write

    return write(puzzle)


def _join(texts: Sequence[str]) -> str:
    return "---\n".join(text.removesuffix("\n") + "\n" for text in texts)


FORMAT = Format("yaml", _detect, _read, _write, _join, layouts=True, entries=_entries)
