"""The `.pzl` files of Robert Vollmert's puzzle-draw. See docs/other-formats.md."""

import re
from collections.abc import Iterator
from functools import partial

from gridpress.formats.base import Format, Hints, only_text
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle

_KEY = re.compile(r"""^["']?([\w-]+)["']?[ \t]*:[ \t]*(.?)""", re.MULTILINE)


def _detect(text: str) -> bool:
    """It is YAML like our own files, but those have no `puzzle` key."""
    keys = {key.lower(): start for key, start in _KEY.findall(text[:100_000])}
    if "puzzle" not in keys or "genre" in keys:
        return False
    # A plain grid may stand under a line like `Puzzle: 12`.
    return keys["puzzle"] == "|" or "type" in keys or "render-as" in keys or _is_nested(text)


def _is_nested(text: str) -> bool:
    return bool(re.search(r"(?m)^puzzle:[ \t]*\n +[a-z]+:", text[:100_000]))


def _read(text: str, hints: Hints) -> Iterator[tuple[int, Puzzle | InputError]]:
    from gridpress.formats.pzl.reader import read_all

    return read_all(text, hints)


def _write(puzzle: Puzzle) -> str:
    from gridpress.formats.pzl.writer import write

    return write(puzzle)


FORMAT = Format("pzl", _detect, _read, _write, partial(only_text, "a .pzl file", "yaml"))
