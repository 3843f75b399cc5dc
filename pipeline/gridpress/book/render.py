"""Puzzles to files: one PDF with a page for each, or an SVG or PNG each, cropped to its content."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal, get_args

from gridpress.book.layout.flow import Block, column, depth, on_paper, paginate
from gridpress.book.layout.prose import title_of
from gridpress.book.layout.single import PuzzlePage, Show, compose
from gridpress.book.layout.tiles import suited
from gridpress.draw.box import Box
from gridpress.draw.fonts import character_name
from gridpress.draw.pdf import to_pdf
from gridpress.model.errors import InputError, unknown
from gridpress.model.proof import Proof
from gridpress.model.puzzle import Puzzle
from gridpress.templates.font_files import licence_warnings
from gridpress.templates.template import Template, load

Kind = Literal["pdf", "svg", "png"]


@dataclass(frozen=True, slots=True)
class Rendered:
    files: list[bytes]
    warnings: list[str]


def render(
    items: Sequence[tuple[Puzzle, Proof | None]],
    kind: Kind,
    show: Show = "both",
    template: str | None = None,
    language: str | None = None,
) -> Rendered:
    """Only a `unique` proof is printed as the solution. `template` is a name or a path."""
    check_choices(kind, show)
    pages = [(puzzle, partial(compose, puzzle, proof, show)) for puzzle, proof in items]
    return render_pages(pages, kind, template, language)


def render_pages(
    items: Sequence[tuple[Puzzle, Callable[[Template], PuzzlePage]]],
    kind: Kind,
    template: str | None,
    language: str | None = None,
) -> Rendered:
    """Each puzzle comes with the function that sets its page."""
    check_choices(kind)
    if not items:
        raise InputError("there is no puzzle to render")
    design = load(template or "page").in_language(language)
    files, pages, warnings = [], [], licence_warnings(design.settings)
    for number, (puzzle, page_in) in enumerate(items, 1):
        title = title_of(puzzle, design)
        name = f"'{title[:60]}'" if len(items) == 1 else f"puzzle {number} ('{title[:60]}')"
        missing: set[str] = set()
        own_design = suited(design, [puzzle]).forgiving(missing)
        try:
            page = page_in(own_design)
        except InputError as error:
            raise InputError(error.cause, error.place or name) from error
        if missing:
            warnings.append(placeholder_warning(name, missing))
        if page.cell < own_design.settings.grid.puzzle.least:
            warnings.append(
                f"{name} has cells of only {page.cell:.1f} mm; "
                "show one grid at a time, or use a template with a larger 'trim'"
            )
        if kind != "pdf":
            files.append(_picture(page, kind, title, design))
            continue
        pages += (own := _on_paper(page, design))
        if len(own) > 1:
            warnings.append(f"{name} has so much text that it takes {len(own)} pages")
    if kind == "pdf":
        alone = len(items) == 1
        author = items[0][0].about.author if alone else None
        files = [write_pdf(pages, title if alone else "", author or "", design)]
    return Rendered(files, warnings)


def check_choices(kind: Kind, show: Show = "both") -> None:
    if show not in get_args(Show):
        raise unknown("thing to show", show, get_args(Show))
    if kind not in get_args(Kind):
        raise unknown("kind of file", kind, get_args(Kind))


def placeholder_warning(name: str, missing: set[str]) -> str:
    return (
        f"{name} has {', '.join(map(character_name, sorted(missing)))}, which no font has, "
        "so a placeholder is printed; list a font under 'fallback' in a template"
    )


def write_pdf(pages: Sequence[Box], title: str, author: str, template: Template) -> bytes:
    font = template.styles["title"].face.font_for(" ")
    return to_pdf(pages, font, title=title, author=author, grey=template.settings.grey)


def _on_paper(page: PuzzlePage, template: Template) -> list[Box]:
    bodies = paginate(page.body, template.height)
    spare = template.height - bodies[-1].height
    if depth(page.foot) <= spare + 0.01:
        foot = column(page.foot)
        bodies[-1] = column([Block(bodies[-1]), Block(foot, spare - foot.height)])
    else:
        bodies += paginate(page.foot, template.height)
    return [on_paper(body, template) for body in bodies]


def _picture(page: PuzzlePage, kind: Kind, title: str, template: Template) -> bytes:
    body, edge = column([*page.body, *page.foot]), template.beat * 2
    box = Box(template.width + 2 * edge, body.height + 2 * edge, parts=((edge, edge, body),))
    if kind == "svg":
        from gridpress.draw.svg import to_svg

        return to_svg(box, title=title, grey=template.settings.grey)
    from gridpress.draw.png import to_png

    return to_png(write_pdf([box], title, "", template), template.settings.dpi)
