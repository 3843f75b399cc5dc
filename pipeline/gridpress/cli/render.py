"""gridpress render"""

from pathlib import Path
from typing import Annotated, Literal

from typer import Exit, Option

from gridpress import api
from gridpress.cli import options
from gridpress.cli.inputs import read_all, readable, tell_unproved, with_meanings
from gridpress.cli.terminal import BAD_INPUT, FAILED, WELL, ProgressBar, say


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
    language: options.LanguageName = None,
    timeout: options.Timeout = options.TIMEOUT,
    format: options.From = None,
    genre: options.GenreName = None,
    rules: options.Rules = None,
    read_as: options.Meanings = None,
    no_infer: options.NoInfer = False,
) -> None:
    """Set each puzzle on a page, beside its proved solution."""
    kind = options.ending(output, "pdf", "svg", "png")
    entries = read_all(inputs, format, genre, rules, read_as)
    if show != "puzzle" and not no_infer:
        entries = with_meanings(entries, timeout)
    found = readable(entries)
    if not found:
        raise Exit(BAD_INPUT)
    status = WELL if len(found) == len(entries) else BAD_INPUT
    puzzles = [puzzle for _, puzzle in found]
    with ProgressBar() as bar:
        pages = api.render_bytes(
            puzzles,
            kind,
            show=show,
            template=template,
            language=language,
            timeout=timeout,
            jobs=None,
            progress=bar,
            infer=False,
        )
    for (source, puzzle), proof in zip(found, pages.proofs, strict=True):
        if proof and proof.solution is None:
            tell_unproved(source, puzzle, proof, "no solution is given")
            status = max(status, FAILED)
    for warning in pages.warnings:
        say(f"warning: {warning}")
    for path, data in zip(numbered(output, len(pages.files)), pages.files, strict=True):
        api.save(data, path, inputs=entries)
        say(f"Wrote {path}")
    raise Exit(status)


def numbered(path: Path, count: int) -> list[Path]:
    if count == 1:
        return [path]
    return [path.with_stem(f"{path.stem}-{n + 1:0{len(str(count))}}") for n in range(count)]
