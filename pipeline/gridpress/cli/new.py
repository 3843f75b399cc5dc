"""gridpress new"""

import shlex
from pathlib import Path
from typing import Annotated

from typer import Argument

from gridpress import api
from gridpress.cli.terminal import say


def new(folder: Annotated[Path, Argument(metavar="DIR")]) -> None:
    """Start a book that builds as it stands. No file is overwritten."""
    book = api.new_book(folder)
    say(f"Wrote {book}, with a few puzzles. To make the book:")
    say("  " + shlex.join(["gridpress", "build", str(book)]))
