"""gridpress build"""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from gridpress.cli import options
from gridpress.cli.terminal import BAD_INPUT, FAILED, WELL, counted, progress, say
from gridpress.model.errors import InputError

if TYPE_CHECKING:
    from gridpress.book.build import Built, Options
    from gridpress.book.source.report import Report


def build(
    book: Annotated[Path, Argument(metavar="BOOK.yaml", help="Or a folder that holds book.yaml.")],
    output: Annotated[
        Path | None,
        Option("-o", "--output", metavar="FILE.pdf", help="Default: beside the book file."),
    ] = None,
    printer: Annotated[
        str | None, Option(metavar="NAME", help="home, kdp, lulu or ingramspark.")
    ] = None,
    template: Annotated[
        str | None, Option(metavar="NAME|FILE", help="A template's name, or the path of your own.")
    ] = None,
    cover: Annotated[bool, Option("--cover", help="Also write the wrap-around cover.")] = False,
    booklet: Annotated[
        bool, Option("--booklet", help="Also write sheets for folding and stapling.")
    ] = False,
    screen: Annotated[
        bool, Option("--screen", help="Also write an edition with bookmarks and links.")
    ] = False,
    watch: Annotated[bool, Option("--watch", help="Build again whenever a file is saved.")] = False,
    no_cache: Annotated[
        bool, Option("--no-cache", help="Prove every puzzle anew, and keep no verdict.")
    ] = False,
    timeout: options.Timeout = options.TIMEOUT,
    jobs: options.Jobs = None,
) -> None:
    """Prove every puzzle of a book, and set it as a PDF."""
    from gridpress.api.printing import kind_of
    from gridpress.book.build import Options
    from gridpress.book.source.report import Report
    from gridpress.book.source.watching import rounds

    if book.is_dir():
        book /= "book.yaml"
    output = output or book.parent / f"{book.stem}.pdf"
    kind_of(output, ["pdf"])
    wishes = Options(
        printer=printer and printer.lower(),
        template=template,
        cover=cover,
        booklet=booklet,
        screen=screen,
        timeout=timeout,
        jobs=jobs,
        cache=not no_cache,
    )
    try:
        if not watch:
            raise Exit(_once(book, output, wishes, Report()))
        for report in rounds():
            _once(book, output, wishes, report)
            say("Watching for changes. Ctrl-C stops.")
    except KeyboardInterrupt:
        say("Stopped.")
        raise Exit(130) from None


def _once(book: Path, output: Path, wishes: "Options", report: "Report") -> int:
    from gridpress.book.build import BookError, publish

    try:
        with progress() as shown:
            built = publish(book, output, replace(wishes, progress=shown), report)
    except BookError as error:
        say(str(error))
        return BAD_INPUT if error.bad_input else FAILED
    except InputError as error:
        say(f"error: {error}")
        return BAD_INPUT
    for warning in built.warnings:
        say(f"warning: {warning}")
    say(f"Wrote {output}: {_summary(built)}")
    for path in built.files[1:]:
        say(f"Wrote {path}")
    return WELL


def _summary(built: "Built") -> str:
    parts = [
        counted(built.pages, "page"),
        f"{counted(built.puzzles - built.trusted, 'puzzle')} proved",
    ]
    if built.trusted:
        parts.append(f"{built.trusted} unverified and printed on trust")
    if built.preflight:
        parts.append(f"preflight passed for {built.preflight}")
    return ", ".join(parts)
