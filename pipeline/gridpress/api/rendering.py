"""Puzzles on pages, as a file or as bytes."""

import warnings
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Literal

from gridpress.api.batches import for_each
from gridpress.book.render import render as draw
from gridpress.inference import verify
from gridpress.jobs.workers import Progress
from gridpress.model.errors import InputError
from gridpress.model.files import write_whole
from gridpress.model.proof import DEFAULT_TIMEOUT, Proof
from gridpress.model.puzzle import Puzzle

Show = Literal["both", "puzzle", "solution"]
Kind = Literal["pdf", "svg", "png"]
KINDS: tuple[Kind, ...] = ("pdf", "svg", "png")


@dataclass(frozen=True, slots=True)
class Printout:
    files: tuple[bytes, ...] = field(repr=False)  # one PDF, or an SVG or PNG for each puzzle
    proofs: tuple[Proof | None, ...]  # one for each puzzle; None where no solution was asked for
    warnings: tuple[str, ...]


def render_bytes(
    puzzles: Puzzle | Iterable[Puzzle],
    format: Kind = "pdf",
    *,
    show: Show = "both",
    template: str | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    jobs: int | None = 1,
    progress: Progress | None = None,
    infer: bool = True,
    language: str | None = None,
) -> Printout:
    """A page for each puzzle, in memory. Only a solution proved unique is printed as one."""
    puzzles = [puzzles] if isinstance(puzzles, Puzzle) else list(puzzles)
    proofs: Sequence[Proof | None] = [None] * len(puzzles)
    if show != "puzzle":
        prove = partial(verify, timeout=timeout, infer=infer)
        proofs = list(for_each(prove, puzzles, jobs=jobs, progress=progress, doing="Proving"))
    pairs = zip(puzzles, proofs, strict=True)
    items = [((proof and proof.puzzle) or puzzle, proof) for puzzle, proof in pairs]
    pages = draw(items, format, show, template, language)
    return Printout(tuple(pages.files), tuple(proofs), tuple(pages.warnings))


def render(
    puzzle: Puzzle,
    output: str | PathLike[str],
    *,
    show: Show = "both",
    template: str | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    infer: bool = True,
    language: str | None = None,
) -> Proof | None:
    """Write a PDF, SVG or PNG page. Returns the proof behind it; `show="puzzle"` needs none."""
    path = Path(output)
    page = render_bytes(
        puzzle,
        kind_of(path),
        show=show,
        template=template,
        timeout=timeout,
        infer=infer,
        language=language,
    )
    write_whole(path, page.files[0])
    for warning in page.warnings:
        warnings.warn(warning, stacklevel=2)
    return page.proofs[0]


def kind_of(path: Path, allowed: Sequence[Kind] = KINDS) -> Kind:
    for kind in allowed:
        if path.suffix.lower() == f".{kind}":
            return kind
    raise InputError(f"the output's name must end in .{' or .'.join(allowed)}", str(path))
