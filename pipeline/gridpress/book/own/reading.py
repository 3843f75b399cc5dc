"""The entries of a book's `pages:` to values."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from gridpress.book.own.values import Markdown, OwnPages
from gridpress.book.quotes import curled
from gridpress.book.source import keys
from gridpress.book.source.bounds import Bounds
from gridpress.book.source.report import Report, Values
from gridpress.draw.box import INCH, MM, PdfPage
from gridpress.draw.pdf_pages import flattened, load_pages
from gridpress.formats.yaml.nodes import Node
from gridpress.model.errors import InputError
from gridpress.model.notices import warning_at
from gridpress.templates.template import Template

_SAME_SIZE = 1.0  # points: programs round a page's measures
_FLAT_PPI = 600  # what printers ask of pictures that hold type


@dataclass(frozen=True, slots=True)
class OwnPagesReader:
    folder: Path
    bounds: Bounds
    report: Report
    template: Template
    markdown: Callable[[Node | None], str]

    def read(self, listing: Node | None) -> tuple[OwnPages, ...]:
        found = []
        for node in listing.items() if listing else ():
            with self.report.noting(node):
                if self.template.settings.contest or self.template.settings.worksheet:
                    cause = "a contest or a set of worksheets takes no 'pages'"
                    raise InputError(f"{cause}; write an 'introduction'")
                found.append(self._entry(node, _fields(node)))
        return tuple(found)

    def _entry(self, node: Node, fields: dict[str, Node]) -> OwnPages:
        values = self.report.values(fields, keys.OWN_PAGES)
        if ("text" in fields) == ("pdf" in fields):
            raise InputError("give either 'text' or 'pdf' here")
        for key, needs in ("range", "pdf"), ("fit", "pdf"), ("flatten", "pdf"), ("style", "text"):
            if key in fields and needs not in fields:
                self.report.problems.append(fields[key].error(f"'{key}' goes only with '{needs}'"))
        text = self.markdown(values.get("text"))
        if isinstance(text, Markdown) and not text.strip():
            self.report.warnings.append(
                warning_at(node.place, "this text is empty, and leaves a bare page")
            )
        inserted = self._inserted(fields, values) if "pdf" in values else ()
        if len(places := [key for key in ("at", "before", "after") if key in values]) > 1:
            raise InputError(f"give one place, not both '{places[0]}' and '{places[1]}'")
        section = values.get("before") or values.get("after") or ""
        style, title = values.get("style", "text"), curled(values.get("title", ""), self.template)
        at = (
            places[0] if section else values.get("at", "front" if style == "dedication" else "back")
        )
        early = at in ("first", "front")
        listed = values.get("contents", bool(title) and not early)
        if listed is True and not title:
            raise fields["contents"].error("give a 'title', or write the entry's words here")
        listed = title if listed is True else curled(listed or "", self.template)
        self.report.texts.append((node.place, f"{title} {listed}"))
        numbered = values.get("numbered", not (early or inserted or style == "dedication"))
        own = OwnPages(
            node.place, at, section, text, inserted, values.get("pdf", ""), title, listed
        )
        return replace(own, style=style, side=values.get("side", "right"), numbered=numbered)

    def _inserted(self, fields: dict[str, Node], values: Values) -> tuple[PdfPage, ...]:
        node, (width, height) = fields["pdf"], self.template.paper
        self.report.inputs.append(path := self.folder / values["pdf"])
        try:
            self.bounds.admit(path)
            pages, losses = load_pages(path)
        except InputError as error:
            raise node.error(f"{path}: {error.cause}") from None
        if "range" in values:
            with fields["range"].blamed():
                pages = [pages[index] for index in _indexes(values["range"], len(pages))]
        self.report.warnings += [
            warning_at(node.place, f"page {page.index + 1} of {path.name} {losses[page.index]}")
            for page in pages
            if page.index in losses
        ]
        odd = [p for p in pages if max(abs(p.width - width), abs(p.height - height)) > _SAME_SIZE]
        if odd:
            first, others = odd[0], f" (and {len(odd) - 1} more)" * (len(odd) > 1)
            cause = (
                f"page {first.index + 1} of {path.name}{others} is "
                f"{_size(first.width, first.height)}, and the book is {_size(width, height)}"
            )
            if not values.get("fit"):
                raise node.error(f"{cause}; export it at that size, or add 'fit: true'")
            scale = min(width / first.width, height / first.height)
            self.report.warnings.append(
                warning_at(node.place, f"{cause}; it is fitted at {scale:.0%}")
            )
        pages = [replace(page, bleed=0) if page in odd else page for page in pages]
        if values.get("flatten"):
            with node.blamed():
                zooms = ((page, min(width / page.width, height / page.height)) for page in pages)
                return tuple(flattened(page, zoom * _FLAT_PPI / INCH) for page, zoom in zooms)
        return tuple(pages)


def _fields(node: Node) -> dict[str, Node]:
    """A bare entry is a PDF's name, or else text."""
    if isinstance(node.value, str):
        return {"pdf" if node.value.strip().lower().endswith(".pdf") else "text": node}
    return node.fields()


def _indexes(text: str, count: int) -> list[int]:
    found: list[int] = []
    for part in text.split(","):
        if not (match := re.fullmatch(r" *([0-9]{1,6}) *(?:([-–]) *([0-9]{0,6}))? *", part)):
            raise InputError(f"'{text[:30]}' is not a range of pages, like 2, 2-4, 2- or '1, 3'")
        first = int(match[1])
        last = int(match[3] or count) if match[2] else first
        if not (1 <= first <= count and last <= count):
            raise InputError(f"'{part.strip()}' is not within this PDF's pages, 1 to {count}")
        if last < first:
            raise InputError(f"the range '{part.strip()}' runs backwards")
        found += range(first - 1, last)
    return found


def _size(width: float, height: float) -> str:
    inches = f"{round(width / INCH, 2):g} x {round(height / INCH, 2):g} in"
    return f"{inches} ({width / MM:.0f} x {height / MM:.0f} mm)"
