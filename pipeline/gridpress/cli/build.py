"""gridpress build"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from gridpress.cli import options
from gridpress.cli.terminal import BAD_INPUT, FAILED, counted, say


def build(
    book: Annotated[Path, Argument(metavar="BOOK.yaml")],
    output: Annotated[Path, Option("-o", "--output", metavar="FILE.pdf")],
    timeout: options.Timeout = options.TIMEOUT,
) -> None:
    """Prove every puzzle of a book, and set it as a PDF."""
    from gridpress import api
    from gridpress.book.build import BookError

    try:
        built = api.build(book, output, timeout=timeout)
    except BookError as error:
        say(str(error))
        raise Exit(BAD_INPUT if error.bad_input else FAILED) from None
    for warning in built.warnings:
        say(f"warning: {warning}")
    say(
        f"Wrote {output}: {counted(built.pages, 'page')}, {counted(built.puzzles, 'puzzle')} proved"
    )
