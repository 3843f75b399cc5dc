"""gridpress render"""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Exit, Option

from gridpress import api
from gridpress.cli import options
from gridpress.cli.inputs import read_all, readable, tell_unproved, with_meanings
from gridpress.cli.terminal import BAD_INPUT, FAILED, WELL, ProgressBar, counted, say


def render(
    inputs: options.Inputs,
    output: Annotated[
        str,  # a Path would lose the slash that marks a folder
        Option(
            "-o",
            "--output",
            metavar="FILE.pdf|svg|png",
            help="Several puzzles make one PDF, or numbered SVG or PNG files. "
            "With --grid-only it may be a FOLDER/, which also gets a table for data merge.",
        ),
    ],
    show: Annotated[
        Literal["both", "puzzle", "solution"], Option(help="puzzle solves nothing.")
    ] = "both",
    grid_only: Annotated[
        bool, Option("--grid-only", help="Bare grids, cropped, for a layout program.")
    ] = False,
    width: Annotated[
        str | None, Option(metavar="LENGTH", help="Of a bare grid, in mm, cm, in or pt: 80mm.")
    ] = None,
    cell: Annotated[
        str | None, Option(metavar="LENGTH", help="Of a bare grid's cells. Default: 9mm.")
    ] = None,
    dpi: Annotated[
        int | None, Option(metavar="N", help="Of a bare grid as PNG. Default: 300.")
    ] = None,
    kind: Annotated[
        options.Ending | None,
        Option("--format", case_sensitive=False, help="Of bare grids in a folder. Default: svg."),
    ] = None,
    template: Annotated[
        str | None, Option(metavar="NAME|FILE", help="The page's measures and type.")
    ] = None,
    language: options.LanguageName = None,
    timeout: options.Timeout = options.TIMEOUT,
    jobs: options.Jobs = None,
    format: options.From = None,
    genre: options.GenreName = None,
    rules: options.Rules = None,
    read_as: options.Meanings = None,
    no_infer: options.NoInfer = False,
) -> None:
    """Set each puzzle on a page, beside its proved solution; or write its bare grid."""
    if grid_only:
        kind, folder = api.grid_output(output, kind)
        if dpi is not None and kind != "png":
            say(f"warning: --dpi is for PNG, and does nothing to {kind.upper()}")
    else:
        bare = {"--width": width, "--cell": cell, "--dpi": dpi, "--format": kind}
        if stray := [name for name, value in bare.items() if value is not None]:
            raise api.InputError("this option is for bare grids; add --grid-only", stray[0])
        kind = options.ending(Path(output), "pdf", "svg", "png")
    entries = read_all(inputs, format, genre, rules, read_as)
    if show != "puzzle" and not no_infer:
        entries = with_meanings(entries, timeout, jobs)
    found = readable(entries)
    if not found:
        raise Exit(BAD_INPUT)
    status = WELL if len(found) == len(entries) else BAD_INPUT
    bar = ProgressBar()
    shared: dict[str, Any] = {"show": show, "template": template, "language": language}
    shared |= {"timeout": timeout, "jobs": jobs, "progress": bar, "infer": False}
    if grid_only:
        with bar:
            grids = api.render_grids(
                entries, kind, width=width, cell=cell, dpi=dpi, grade=folder, **shared
            )
        warnings = [warning for grid in grids for warning in grid.warnings]
        status = max(status, _tell(found, [grid.proof for grid in grids], warnings))
        _tell_saved(api.save_grids(grids, output, show=show, inputs=entries), output, folder)
        raise Exit(status)
    with bar:
        pages = api.render_bytes([puzzle for _, puzzle in found], kind, **shared)
    status = max(status, _tell(found, pages.proofs, pages.warnings))
    for path, data in zip(numbered(Path(output), len(pages.files)), pages.files, strict=True):
        api.save(data, path, inputs=entries)
        say(f"Wrote {path}")
    raise Exit(status)


def _tell(
    found: Sequence[tuple[str, "api.Puzzle"]],
    proofs: Sequence["api.Proof | None"],
    warnings: Iterable[str],
) -> int:
    """Returns the exit status that the proofs call for."""
    status = WELL
    for (source, puzzle), proof in zip(found, proofs, strict=True):
        if proof and proof.solution is None:
            tell_unproved(source, puzzle, proof, "no solution is given")
            status = FAILED
    for warning in warnings:
        say(f"warning: {warning}")
    return status


def _tell_saved(saved: "api.SavedGrids", output: str, folder: bool) -> None:
    for warning in saved.warnings:
        say(f"warning: {warning}")
    for what in [f"{counted(len(saved.files), 'file')} in {output}"] if folder else saved.files:
        say(f"Wrote {what}")


def numbered(path: Path, count: int) -> list[Path]:
    if count == 1:
        return [path]
    return [path.with_stem(f"{path.stem}-{n + 1:0{len(str(count))}}") for n in range(count)]
