"""Messages, progress and exit statuses. Results go to standard output, and the rest here."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

WELL, FAILED, BAD_INPUT = 0, 1, 2

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def plain(text: str) -> str:
    """A puzzle's text must not reach the terminal as commands."""
    return _CONTROL.sub(lambda found: f"\\x{ord(found[0]):02x}", text)


def say(message: str) -> None:
    print(plain(message), file=sys.stderr)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


@contextmanager
def progress(least: int = 2) -> Iterator[Callable[[str, int, int], None]]:
    """Gives `report(doing, done, total)`. A terminal shows a bar for `least` items or more."""
    if not sys.stderr.isatty():
        yield lambda doing, done, total: None
        return
    from rich import progress as bars
    from rich.console import Console

    bar = bars.Progress(
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.MofNCompleteColumn(),
        bars.TimeElapsedColumn(),
        console=Console(stderr=True, soft_wrap=True),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
    )
    task = bar.add_task("")

    def report(doing: str, done: int, total: int) -> None:
        bar.update(task, description=doing, completed=done, total=total)
        if total >= least:
            bar.start()

    try:
        yield report
    finally:
        if bar.live.is_started:
            bar.stop()
