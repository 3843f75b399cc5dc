"""Pages to a volume: the printer's margins and floors, padding, running heads and folios."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from msgspec.structs import replace as amend

from gridpress.book.contents import Book
from gridpress.book.layout import playful
from gridpress.book.layout.flow import on_paper
from gridpress.book.layout.volume import Bookmark, Volume
from gridpress.draw.box import MM, Box, Figure, Stroke, polyline
from gridpress.draw.text import line, shorten
from gridpress.model.notices import Notice
from gridpress.model.sheet import LIGHT
from gridpress.templates.printers import Printer, printer
from gridpress.templates.template import Template

_OVERHANG = 1.0  # mm of margin to spare: printers judge by ink, which reaches past the type area
_NOTES_CELL = 7 * MM

PageBody = Box | Callable[[], Box]


@dataclass(frozen=True, slots=True)
class BookPage:
    """One page. A body that is a function is called once, when page numbers have settled."""

    body: PageBody | None = None  # None is a blank page
    head: str = ""  # the running head of a right-hand page; empty where a part opens
    numbered: bool = True
    marks: tuple[tuple[str, int], ...] = ()  # bookmarks, each a title and a level


def opening(bodies: Sequence[PageBody], head: str, numbered: bool = True) -> list[BookPage]:
    """The pages of a part. The first has a bookmark, and the rest a running head."""
    first = [BookPage(body, "", numbered, ((head, 0),) if head else ()) for body in bodies[:1]]
    return [*first, *(BookPage(body, head, numbered) for body in bodies[1:])]


def to_recto(pages: list[BookPage]) -> None:
    if len(pages) % 2:
        pages.append(BookPage())


def bind(book: Book, compose: Callable[[Template], Sequence[BookPage]], suffix: str = "") -> Volume:
    """`compose` is called again whenever its page count asks for a wider inside margin."""
    # No vendor binds a volume that has a suffix, so none may pad it.
    press = printer(book.printer).unbound() if suffix else printer(book.printer)
    template = fitted(book.template, press, 1)
    while True:
        pages = list(compose(template))
        count = press.padded(max(len(pages), press.least_pages - press.pages.last_blank))
        # Margins only ever widen, so this ends.
        wider = fitted(template, press, count)
        if wider.settings.margins == template.settings.margins:
            break
        template = wider
    press.check_pages(count, template.paper, book.paper)
    spare, warnings = count - len(pages), []
    if spare > 1:
        squares = squared_paper(template)
        pages += [
            BookPage(squares, marks=() if i else ((template.say("notes"), 0),))
            for i in range(spare - 1)
        ]
    if spare > 4:
        why = f"{press.title} binds no fewer than {count}"
        warnings.append(
            Notice(f"{spare - 1} pages for notes were added, as {why}", setting="per-page")
        )
    pages += [BookPage()] * (count - len(pages))
    numbered = list(enumerate(pages, 1))
    return Volume(
        tuple(furnished(page, number, book.title, template) for number, page in numbered),
        suffix,
        tuple(Bookmark(title, n, level) for n, page in numbered for title, level in page.marks),
        tuple(warnings),
    )


def fitted(template: Template, press: Printer, count: int) -> Template:
    """With whatever margin, line or type falls short of the printer's least raised to it."""
    settings, own = template.settings, template.settings.margins
    edge = press.outer_margin / MM + _OVERHANG
    margins = amend(
        own,
        top=max(own.top, edge + _head_room(template) / MM),
        bottom=max(own.bottom, edge + _foot_room(template) / MM),
        inside=max(own.inside, press.inside_margin(count) / MM + _OVERHANG),
        outside=max(own.outside, edge),
    )
    kit, line_, type_ = template.kit, press.least_line, press.least_type
    grid = settings.grid
    grid = amend(grid, **{k: max(getattr(grid, k), line_) for k in ("fine", "medium", "heavy")})
    styles = {
        key: replace(style, size=style.size * scale, leading=style.leading * scale)
        for key, style in template.styles.items()
        for scale in [max(1, type_ / style.size)]
    }
    return replace(
        template,
        settings=amend(settings, margins=margins, grid=grid),
        styles=styles,
        kit=replace(kit, floor_line=line_, floor_type=type_),
    )


def furnished(page: BookPage, number: int, title: str, t: Template) -> Box:
    """On paper, with its running head and page number in the margins at the outer edge."""
    if page.body is None:
        return Box(*t.paper)
    recto = number % 2 == 1
    parts = [(0.0, 0.0, page.body if isinstance(page.body, Box) else page.body())]
    if page.head:
        words = shorten(page.head if recto else title, t.styles["label"], t.width)
        head = line(words, t.styles["label"], t.width, "right" if recto else "left")
        parts.append((0, -_head_room(t), head))
    elif t.settings.layout.playful and page.numbered:
        parts.append((0, -_head_room(t), playful.bunting(_head_room(t) * 0.8, t)))
    if page.numbered:
        folio = line(str(number), t.styles["folio"], t.width, "right" if recto else "left")
        folio = playful.meadow(number, t) if t.settings.layout.playful else folio
        parts.append((0, t.height + _foot_room(t) - folio.height, folio))
    return on_paper(Box(t.width, t.height, parts=tuple(parts)), t, recto)


def squared_paper(t: Template) -> Box:
    """A page for notes."""
    label = line(t.say("notes"), t.styles["label"])
    top = label.height + t.beat * 0.5
    across = round(t.width / _NOTES_CELL)
    side = t.width / across
    down = int((t.height - top) / side)
    rules = [polyline(((0, top + i * side), (t.width, top + i * side))) for i in range(down + 1)]
    foot = top + down * side
    rules += [polyline(((i * side, top), (i * side, foot))) for i in range(across + 1)]
    squares = Figure(tuple(rules), Stroke(LIGHT, t.settings.grid.fine, cap="square"))
    return Box(t.width, t.height, (squares,), ((0, 0, label),))


def _head_room(t: Template) -> float:
    return t.styles["label"].leading + t.beat * 0.8


def _foot_room(t: Template) -> float:
    return t.styles["folio"].leading + t.beat * 0.6
