"""Messages, progress and exit statuses. Results go to standard output, and the rest here."""

import re
import sys
from typing import TYPE_CHECKING, Self

if TYPE_CHECKING:
    from rich.progress import Progress

WELL, FAILED, BAD_INPUT = 0, 1, 2
CLOSED_PIPE = 141  # as a shell reports a program that SIGPIPE ended

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def plain(text: str) -> str:
    """A puzzle's text must not reach the terminal as commands."""
    return _CONTROL.sub(lambda found: f"\\x{ord(found[0]):02x}", text)


def say(message: str) -> None:
    print(plain(message), file=sys.stderr)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


class ProgressBar:
    """A `progress` for the API. A terminal shows a bar for `least` items or more."""

    def __init__(self, least: int = 2) -> None:
        self.least = least
        self.shown: Progress | None = None

    def __call__(self, doing: str, done: int, total: int) -> None:
        if self.shown:
            self.shown.update(
                self.shown.task_ids[0], description=doing, completed=done, total=total
            )
        elif total >= self.least and sys.stderr.isatty():
            self.shown = _bar()
            self.shown.add_task(doing, completed=done, total=total)
            self.shown.start()

    def clear(self) -> None:
        if self.shown:
            self.shown.stop()
        self.shown = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.clear()


def _bar() -> "Progress":
    from rich import progress
    from rich.console import Console

    return progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeElapsedColumn(),
        console=Console(stderr=True, soft_wrap=True),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
    )
