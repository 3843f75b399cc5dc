"""pzprv3 files, which the puzz.link editor saves. See docs/other-formats.md."""

import re
from collections.abc import Iterator
from functools import partial

from gridpress.formats.base import Format, Hints, only_text
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle

# Above the header may stand a title or comments, but no link and no key of another format.
_START = re.compile(
    r"\s*(?:(?:#.*|v:.*|[^\s/:][^\n/:]*)\n\s*){0,5}(?:v:[^\n/]*/)?"
    r"pzprv3(?:\.[0-9]+)?[ \t]*(?:[\n/]|\Z)",
    re.IGNORECASE,
)


def _detect(text: str) -> bool:
    head = text[:2000]
    return "pzprv3" in head.lower() and bool(_START.match(head))


def _read(text: str, hints: Hints) -> Iterator[tuple[int, Puzzle | InputError]]:
    from gridpress.formats.pzprv3.document import read_all

    return read_all(text)


def _write(puzzle: Puzzle) -> str:
    from gridpress.formats.pzprv3.document import write

    return write(puzzle)


def _obstacles(puzzle: Puzzle) -> list[str]:
    from gridpress.formats.puzzlink.site import obstacles

    return obstacles(puzzle)


_JOIN = partial(only_text, "a pzprv3 file", "puzzlink")
FORMAT = Format("pzprv3", _detect, _read, _write, _JOIN, obstacles=_obstacles)
