"""File names for puzzles: after their sources, safe on any system, and never two alike."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count

from gridpress.formats.base import Entry

ENDINGS = {"puzzle": "", "solution": "-solution", "key": "-key"}
_LONGEST = 120  # bytes, of the 255 that file systems allow
_DEVICE = re.compile(r"^(con|prn|aux|nul|com\d|lpt\d)(?=$|\.)", re.IGNORECASE)  # on Windows


def names_of(entries: Sequence[Entry]) -> list[str]:
    """Give it the unreadable entries too, so that mending one renumbers no other."""
    wanted = list(_wanted(entries))
    taken: set[str] = set()

    def claim(name: str) -> bool:
        files = {(name + ending).casefold() for ending in ENDINGS.values()}
        if free := taken.isdisjoint(files):
            taken.update(files)
        return free

    # First all who can have their own name, so that no number takes one from them.
    own = [claim(name) for name in wanted]
    numbers = {name: count(2) for name in wanted}
    return [
        name if free else next(filter(claim, (f"{name}-{n}" for n in numbers[name])))
        for name, free in zip(wanted, own, strict=True)
    ]


def _wanted(entries: Sequence[Entry]) -> Iterator[str]:
    totals = Counter(entry.files[0] for entry in entries if entry.files)
    places = {file: count(1) for file in totals}
    for entry in entries:
        if entry.files:
            file = entry.files[0]
            name, total = _safe(file.stem) or "puzzle", totals[file]
            yield name if total == 1 else f"{name}-{next(places[file]):0{len(str(total))}}"
        elif puzzle := entry.puzzle:
            title = _safe("-".join((puzzle.about.title or "").lower().split()))
            yield title or f"{puzzle.genre or 'puzzle'}-{puzzle.grid.rows}x{puzzle.grid.cols}"
        else:
            yield "unread"


def _safe(name: str) -> str:
    """The letters of any script stay. So do spaces, which a source's name may have."""
    kept = "".join(
        char if unicodedata.category(char)[0] in "LMN" or char in " ._-()" else "/"
        for char in unicodedata.normalize("NFC", name)
    )
    kept = re.sub("[/-]*/[/-]*", "-", kept).lstrip(" .-")
    kept = kept.encode()[:_LONGEST].decode(errors="ignore").rstrip(" .-")
    return _DEVICE.sub(r"\1_", kept)
