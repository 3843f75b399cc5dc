"""Two changes to one YAML file, joined if they keep clear of each other."""

from difflib import SequenceMatcher

from gridpress.book.editing.document import Document
from gridpress.model.errors import InputError

Hunk = tuple[int, int, list[bytes]]  # the lines that go, and those that come


def merged(base: bytes | None, ours: bytes | None, theirs: bytes | None) -> bytes | None:
    """None if the changes meet, or if what comes of them cannot be read."""
    if base is None or ours is None or theirs is None:
        return None
    lines = base.splitlines(keepends=True)
    mine, others = _hunks(lines, ours), _hunks(lines, theirs)
    if any(a <= d and c <= b for a, b, _ in mine for c, d, _ in others):
        return None
    for start, end, new in sorted(mine + others, reverse=True):
        lines[start:end] = new
    try:
        return Document(b"".join(lines), "").data
    except InputError:
        return None


def _hunks(lines: list[bytes], changed: bytes) -> list[Hunk]:
    new = changed.splitlines(keepends=True)
    steps = SequenceMatcher(None, lines, new, autojunk=False).get_opcodes()
    return [(a, b, new[c:d]) for verb, a, b, c, d in steps if verb != "equal"]
