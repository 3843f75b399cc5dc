"""Pages and books. The drawing libraries load only when one of these is called."""

from collections.abc import Callable, Sequence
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
    from gridpress.book.press import Finding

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
    book: str | PathLike[str],
    output: str | PathLike[str],
    *,
    printer: str | None = None,
    template: str | None = None,
    cover: bool = False,
    booklet: bool = False,
    screen: bool = False,
    timeout: float = DEFAULT_TIMEOUT,
    jobs: int | None = 1,
    cache: bool = True,
    progress: Callable[[str, int, int], None] | None = None,
) -> "Built":
    """Prove every puzzle of a book file and write its PDFs. Nothing is written if anything fails.

    `jobs=None` uses every core; it is not the default, as workers need a guarded `__main__`.
    """
    from gridpress.book.build import Options, publish
    from gridpress.book.proving.proofs import silent

    kind_of(Path(output), ["pdf"])
    options = Options(
        printer=printer,
        template=template,
        cover=cover,
        booklet=booklet,
        screen=screen,
        timeout=timeout,
        jobs=jobs,
        cache=cache,
        progress=progress or silent,
    )
    return publish(Path(book), Path(output), options)


def preflight(
    pdf: str | PathLike[str],
    printer: str,
    *,
    trim: str | None = None,
    paper: str | None = None,
    cover: bool = False,
    pages: int | None = None,
    spine: float | None = None,
) -> "list[Finding]":
    """What a printer would object to in a finished file. A cover needs `trim` and `pages`."""
    from gridpress.book.press import preflight as check
    from gridpress.templates.schema import trim_size

    try:
        data = Path(pdf).read_bytes()
    except OSError as error:
        raise InputError(f"cannot read this file: {error.strerror}", str(pdf)) from error
    size = trim_size(trim) if trim else None
    return check(data, printer, cover=cover, trim=size, paper=paper, pages=pages, spine=spine)
