"""gridpress build"""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Exit, Option

from gridpress import api
from gridpress.cli import options
from gridpress.cli.terminal import BAD_INPUT, FAILED, WELL, ProgressBar, counted, say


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
    cover_guide: Annotated[
        bool, Option("--cover-guide", help="Also write a sheet of its measures, for a designer.")
    ] = False,
    booklet: Annotated[
        bool, Option("--booklet", help="Also write sheets for folding and stapling.")
    ] = False,
    screen: Annotated[
        bool, Option("--screen", help="Also write an edition with bookmarks and links.")
    ] = False,
    pdfx: Annotated[bool, Option("--pdfx", help="Write the print files as PDF/X-1a.")] = False,
    watch: Annotated[bool, Option("--watch", help="Build again whenever a file is saved.")] = False,
    no_cache: Annotated[
        bool, Option("--no-cache", help="Prove every puzzle anew, and keep no verdict.")
    ] = False,
    confined: Annotated[
        bool, Option("--confined", help="Refuse files outside the book's folder.")
    ] = False,
    skip_problems: Annotated[
        bool, Option("--skip-problems", help="Leave out each puzzle that has a problem.")
    ] = False,
    no_infer: options.NoInfer = False,
    timeout: options.Timeout = options.TIMEOUT,
    jobs: options.Jobs = None,
) -> None:
    """Prove every puzzle of a book, and set it as a PDF."""
    bar = ProgressBar()
    wishes: dict[str, Any] = {
        "printer": printer,
        "template": template,
        "cover": cover,
        "cover_guide": cover_guide,
        "booklet": booklet,
        "screen": screen,
        "pdfx": pdfx,
        "timeout": timeout,
        "jobs": jobs,
        "cache": not no_cache,
        "confined": confined,
        "skip_problems": skip_problems,
        "infer": not no_infer,
        "progress": bar,
    }
    try:
        with bar:
            for outcome in (api.watch if watch else _once)(book, output, **wishes):
                bar.clear()
                status = _told(outcome)
                if watch:
                    say("Watching for changes. Ctrl-C stops.")
    except KeyboardInterrupt:
        say("Stopped.")
        raise Exit(130) from None
    raise Exit(status)


def _once(book: Path, output: Path | None, **wishes: Any) -> "list[api.Built | api.InputError]":
    try:
        return [api.build(book, output, **wishes)]
    except api.InputError as error:
        return [error]


def _told(outcome: "api.Built | api.InputError") -> int:
    """Says how a build went, and gives its exit status."""
    if isinstance(outcome, api.BookError):
        say("\n".join([str(outcome), *_advice(outcome)]))
        return BAD_INPUT if outcome.bad_input else FAILED
    if isinstance(outcome, api.InputError):
        say(f"error: {outcome}")
        return BAD_INPUT
    for warning in outcome.warnings:
        say(f"warning: {warning}")
    say(f"Wrote {outcome.files[0]}: {_summary(outcome)}")
    for path in outcome.files[1:]:
        say(f"Wrote {path}")
    if outcome.cover_measures:
        for line in outcome.cover_measures.splitlines():
            say(line)
    return WELL


def _advice(error: "api.BookError") -> list[str]:
    """Once for the report, and not on each of its lines."""
    verdicts = {api.Notice(problem.cause).verdict for problem in error.problems} - {""}
    unverified = [
        "'gridpress verify' says more of an unverified puzzle, and what its marks could mean.",
        "Its entry in the book file takes 'genre', 'rules' and 'read-as', or 'trust: true' to print"
        " it unsolved.",
    ]
    skip = ["--skip-problems builds the book without the puzzles that are not proved."]
    return unverified * ("unverified" in verdicts) + skip * bool(verdicts)


def _summary(built: "api.Built") -> str:
    parts = [
        counted(built.pages, "page"),
        f"{counted(built.puzzles - built.trusted, 'puzzle')} proved",
    ]
    if built.trusted:
        parts.append(f"{built.trusted} unverified and printed on trust")
    if built.skipped:
        parts.append(f"{built.skipped} left out")
    if passed := " and ".join(filter(None, [built.preflight, built.pdfx])):
        parts.append(f"preflight passed for {passed}")
    return ", ".join(parts)
