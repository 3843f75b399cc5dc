"""Pages and books. The drawing libraries load only when one of these is called."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from gridpress.model.errors import InputError
from gridpress.model.files import write_whole
from gridpress.model.proof import Proof
from gridpress.model.puzzle import Puzzle
from gridpress.solve import DEFAULT_TIMEOUT, verify

if TYPE_CHECKING:
    from gridpress.book.build import Built

Show = Literal["both", "puzzle", "solution"]
Kind = Literal["pdf", "svg", "png"]
KINDS: tuple[Kind, ...] = ("pdf", "svg", "png")


def kind_of(path: Path, allowed: Sequence[Kind] = KINDS) -> Kind:
    for kind in allowed:
        if path.suffix.lower() == f".{kind}":
            return kind
    raise InputError(f"the output's name must end in .{' or .'.join(allowed)}", str(path))


def numbered(path: Path, count: int) -> list[Path]:
    if count == 1:
        return [path]
    return [path.with_stem(f"{path.stem}-{n + 1:0{len(str(count))}}") for n in range(count)]


def render(
    puzzle: Puzzle,
    output: str | PathLike[str],
    *,
    show: Show = "both",
    template: str | None = None,
    timeout: float = DEFAULT_TIMEOUT,
) -> Proof | None:
    """Write a PDF, SVG or PNG page. Returns the proof behind it; `show="puzzle"` needs none."""
    import warnings

    from gridpress.book.render import render as draw

    path = Path(output)
    kind = kind_of(path)
    proof = None if show == "puzzle" else verify(puzzle, timeout)
    page = draw([(puzzle, proof)], kind, show, template)
    write_whole(path, page.files[0])
    for warning in page.warnings:
        warnings.warn(warning, stacklevel=2)
    return proof


def build(
    book: str | PathLike[str], output: str | PathLike[str], *, timeout: float = DEFAULT_TIMEOUT
) -> "Built":
    """Prove every puzzle of a book file and write its PDF. Nothing is written if any fails."""
    from gridpress.book.build import build as set_book

    path = Path(output)
    kind_of(path, ["pdf"])
    built = set_book(Path(book), timeout)
    write_whole(path, built.pdf, built.inputs)
    return built
