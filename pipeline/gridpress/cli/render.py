"""gridpress render"""

from pathlib import Path
from typing import Annotated, Literal

from typer import Exit, Option

from gridpress.cli import options
from gridpress.cli.inputs import files_read, proofs_of, read_all, readable, tell_unproved
from gridpress.cli.terminal import BAD_INPUT, FAILED, WELL, say
from gridpress.model.files import write_whole


def render(
    inputs: options.Inputs,
    output: Annotated[
        Path,
        Option(
            "-o",
            "--output",
            metavar="FILE.pdf|svg|png",
            help="Several puzzles make one PDF, or numbered SVG or PNG files.",
        ),
    ],
    show: Annotated[
        Literal["both", "puzzle", "solution"], Option(help="puzzle solves nothing.")
    ] = "both",
    template: Annotated[
        str | None, Option(metavar="NAME|FILE", help="The page's measures and type.")
    ] = None,
    timeout: options.Timeout = options.TIMEOUT,
    format: options.From = None,
    genre: options.GenreName = None,
    rules: options.Rules = None,
    read_as: options.Meanings = None,
) -> None:
    """Set each puzzle on a page, beside its proved solution."""
    from gridpress.api.printing import kind_of, numbered
    from gridpress.book.render import render as draw

    kind = kind_of(output)
    entries = read_all(inputs, format, genre, rules, read_as)
    found = readable(entries)
    if not found:
        raise Exit(BAD_INPUT)
    status = WELL if len(found) == len(entries) else BAD_INPUT
    puzzles = [puzzle for _, puzzle in found]
    proofs = [None] * len(found) if show == "puzzle" else proofs_of(puzzles, timeout, None)
    for (source, puzzle), proof in zip(found, proofs, strict=True):
        if proof and proof.solution is None:
            tell_unproved(source, puzzle, proof, "no solution is given")
            status = max(status, FAILED)
    pages = draw(list(zip(puzzles, proofs, strict=True)), kind, show, template)
    for warning in pages.warnings:
        say(f"warning: {warning}")
    for path, data in zip(numbered(output, len(pages.files)), pages.files, strict=True):
        write_whole(path, data, files_read(entries))
        say(f"Wrote {path}")
    raise Exit(status)
