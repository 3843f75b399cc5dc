"""gridpress preflight"""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from gridpress import api
from gridpress.cli.terminal import FAILED, counted, plain, say


def preflight(
    file: Annotated[Path, Argument(metavar="FILE.pdf")],
    printer: Annotated[
        str, Option("--printer", metavar="NAME", help="home, kdp, lulu or ingramspark.")
    ],
    cover: Annotated[
        bool, Option("--cover", help="The file is a cover. Needs --trim and --pages.")
    ] = False,
    trim: Annotated[
        str | None, Option(metavar="SIZE", help="The book's size once cut, like 6x9 or a5.")
    ] = None,
    paper: Annotated[str | None, Option(metavar="NAME", help="white or cream.")] = None,
    pages: Annotated[
        int | None, Option(metavar="N", min=1, help="For a cover: the pages of its book.")
    ] = None,
    spine: Annotated[
        float | None,
        Option(metavar="INCHES", min=0, max=10, help="For a cover: replaces the computed spine."),
    ] = None,
    pdfx: Annotated[
        bool, Option("--pdfx", help="Demand PDF/X-1a, even if the printer does not.")
    ] = False,
    loose: Annotated[
        bool, Option("--loose", help="The pages are not to be bound, so any count will do.")
    ] = False,
    as_json: Annotated[bool, Option("--json", help="Write the findings as JSON.")] = False,
) -> None:
    """Check a finished PDF against a printer's demands."""
    if cover and not (trim and pages):
        raise api.InputError("--cover needs the book's --trim and --pages")
    if not cover and (pages or spine is not None):
        raise api.InputError("--pages and --spine describe a cover; add --cover, or leave them out")
    found = api.preflight(
        file,
        printer,
        cover=cover,
        trim=trim,
        paper=paper,
        pages=pages,
        spine=spine,
        pdfx=pdfx,
        loose=loose,
    )
    maker = next(each for each in api.printers() if each.name == printer)
    if as_json:
        about = {"file": str(file), "printer": maker.name, "dated": maker.dated}
        print(json.dumps({**about, "passed": not found, "findings": list(map(asdict, found))}))
    else:
        for finding in found:
            print(plain(str(finding)))
        outcome = counted(len(found), "problem") if found else "no problem found"
        also = " and PDF/X-1a" if pdfx else ""
        say(f"{file}: {outcome} for {maker.title} (figures of {maker.dated}){also}")
    if found and not cover and "cover" in file.stem.lower():
        say("note: this was checked as an interior; for a cover, add --cover, --trim and --pages")
    if maker.caution:
        say(f"note: {maker.caution}")
    if found:
        raise Exit(FAILED)
