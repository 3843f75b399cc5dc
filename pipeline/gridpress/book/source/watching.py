"""Notices when something that a book rests on is saved, added or removed.

It polls, which works alike on every system, on shared drives, and for files that are yet to exist.
"""

import time
from collections.abc import Callable, Iterator
from pathlib import Path

from gridpress.book.source.report import Report, matches

PAUSE = 0.3  # seconds between looks

Stamps = dict[Path, tuple[int, int] | None]


def stamps(report: Report) -> Stamps:
    paths = [*report.inputs]
    paths += [
        folder / path for pattern, folder in report.globs for path in matches(pattern, folder)
    ]
    # A template that another extends is known, while it is broken, only from its error.
    paths += [Path(error.place.rstrip("0123456789").rstrip(":")) for error in report.problems]
    return {path: stamp(path) for path in paths if path.name}


def stamp(path: Path) -> tuple[int, int] | None:
    """When a file was last written, and its size."""
    try:
        found = path.stat()
    except (OSError, ValueError):
        return None
    return found.st_mtime_ns, found.st_size


def rounds(pause: Callable[[float], None] = time.sleep) -> Iterator[Report]:
    """An empty report for a build to fill: one at once, and another after each change."""
    before: Stamps = {}
    while True:
        started = time.time_ns()
        yield (report := Report())
        built, now = stamps(report), time.time_ns()
        saved_meanwhile = any(each and started < each[0] <= now for each in built.values()) or any(
            built[path] != before[path] for path in built.keys() & before.keys()
        )
        while not saved_meanwhile and stamps(report) == built:
            pause(PAUSE)
        pause(PAUSE / 3)  # an editor may save in several steps
        before = stamps(report)
