"""What each printer demands, from the dated files beside this one.

The files are in inches. Every property and method of `Printer` gives points.
"""

from functools import cache
from pathlib import Path
from typing import Literal

import msgspec
import yaml

from gridpress.draw.box import INCH
from gridpress.model.errors import InputError, unknown
from gridpress.model.notices import Notice
from gridpress.templates.schema import Strict, trim_size

Size = tuple[float, float]

_HERE = Path(__file__).parent
_SLACK = 0.75  # points: A4 is also quoted as 8.27 by 11.69 inches
_MOST_PADDING = 8  # blank pages that we add to reach a printer's least count
_USUAL_INK = 3.0  # our limit for PDF/X, where the printer states none

PDFX = "PDF/X-1a:2001"
# Printing conditions in the ICC's registry, which a PDF/X file may name without a profile.
USUAL_CONDITION = "CGATS TR 001"  # SWOP
CONDITIONS = (
    *(f"CGATS TR 00{number}" for number in (1, 2, 3, 5, 6)),
    *(f"FOGRA{number}" for number in range(27, 48)),
    *("IFRA26", "IFRA30", "JC200103", "JC200104", "JCN2002", "JCW2003"),
)


class Bleed(Strict, frozen=True):
    width: float = 0
    all_round: bool = False  # demanded, and at the spine too; otherwise optional, on three sides


class LeastMargins(Strict, frozen=True):
    outer: float = 0
    inside: dict[int, float] = msgspec.field(default_factory=lambda: {0: 0.0})


class Pages(Strict, frozen=True):
    least: int
    most: int | None = None
    multiple: int = 2
    last_blank: bool = False
    blank_run: int | None = None
    blank_end: int | None = None


class Paper(Strict, frozen=True):
    leaf: float | None = None  # of spine for each page
    extra: float = 0
    most: dict[float, int] = msgspec.field(default_factory=dict)


class CoverSpec(Strict, frozen=True):
    bleed: float
    safe: float  # between text and the trim
    spine_text_from: int
    spine_clear: float
    barcode: Size
    barcode_fixed: bool = False  # the printer says where it goes; otherwise the place is our choice
    thin_spine: tuple[float, float] | None = None  # under this width, this clearance is enough
    space: Literal["rgb", "cmyk"] = "rgb"
    most_ink: float | None = None  # the sum of the four inks, each from 0 to 1


class Printer(Strict, frozen=True):
    name: str
    title: str
    dated: str
    sources: tuple[str, ...]
    pages: Pages
    papers: dict[str, Paper]
    cover: CoverSpec
    vendor: bool = False  # so grey only, and with no transparency, links or passwords
    caution: str = ""  # what it asks for and we cannot give
    trims: tuple[str, ...] = ()
    custom_trims: tuple[str, str] | None = None  # the smallest and the largest
    other_trims: bool = False  # it offers more than we list
    bleed: Bleed = Bleed()
    margins: LeastMargins = LeastMargins()
    least_line: float = 0
    least_type: float = 0
    least_tint: float = 0
    refuses_rgb: bool = False
    pdfx: tuple[str, ...] = ()  # the kinds of PDF/X that it takes, if it takes no other PDF

    @property
    def outer_margin(self) -> float:
        """From the trim to the ink, at the top, bottom and outside."""
        return self.margins.outer * INCH

    @property
    def least_pages(self) -> int:
        return self.pages.least

    def unbound(self) -> "Printer":
        """For loose sheets, such as a contest's key: the same demands, but on no count of pages."""
        papers = dict.fromkeys(self.papers, Paper())
        return msgspec.structs.replace(self, pages=Pages(least=1, multiple=1), papers=papers)

    def most_ink(self, pdfx: bool = False) -> float | None:
        """The limit on the sum of the four inks. None where colours stay RGB."""
        if pdfx:
            return self.cover.most_ink or _USUAL_INK
        return (self.cover.most_ink or 4) if self.cover.space == "cmyk" else None

    def inside_margin(self, pages: int) -> float:
        steps = sorted(self.margins.inside.items())
        return next((inches for most, inches in steps if pages <= most), steps[-1][1]) * INCH

    def padded(self, count: int) -> int:
        """The count with blank pages added. A book that is far too short stays too short."""
        needed = count + self.pages.last_blank
        if self.pages.least - count <= _MOST_PADDING:
            needed = max(needed, self.pages.least)
        return needed + -needed % self.pages.multiple

    def most_pages(self, trim: Size, paper: str | None = None) -> int | None:
        limits = sorted(self.stock(paper).most.items(), reverse=True)
        fitting = (most for width, most in limits if trim[0] >= width * INCH - _SLACK / 2)
        return next(fitting, self.pages.most)

    def check_pages(self, count: int, trim: Size, paper: str | None = None) -> None:
        if count < self.pages.least:
            raise InputError(
                f"{self.title} needs at least {self.pages.least} pages, and this has {count}; "
                "add puzzles, or set fewer to a page"
            )
        if (most := self.most_pages(trim, paper)) and count > most:
            cause = (
                f"{self.title} binds at most {most} pages of this size and paper, and this has "
                f"{count}; divide the book, or set more puzzles to a page"
            )
            raise InputError(Notice(cause, setting="per-page"))
        if count % self.pages.multiple:
            raise InputError(f"{self.title} needs an even count of pages, and this has {count}")

    def lists(self, trim: Size) -> bool:
        return any(same_size(trim, trim_size(name)) for name in self.trims)

    def cuts(self, trim: Size) -> bool:
        """Whether it is known to offer this size, as a standard or made to measure."""
        if self.custom_trims is None:
            return self.lists(trim) or not self.vendor
        least, most = map(trim_size, self.custom_trims)
        return all(least[i] - _SLACK <= trim[i] <= most[i] + _SLACK for i in (0, 1))

    def check_trim(self, trim: Size) -> str | None:
        """Raises for a size that is refused. Gives a warning for one that we cannot vouch for."""
        if self.cuts(trim):
            return None
        if self.other_trims:
            said = f"{inches(trim)} is no trim that we know {self.title} to offer; check its list"
            return Notice(said, setting="trim")
        custom = ", or from {} to {}".format(*self.custom_trims) if self.custom_trims else ""
        raise InputError(
            f"{self.title} does not trim to {inches(trim)}; use {', '.join(self.trims)}{custom}"
        )

    def stock(self, paper: str | None) -> Paper:
        name = paper or next(iter(self.papers))
        if name not in self.papers:
            raise unknown(f"paper for {self.title}:", name, self.papers)
        return self.papers[name]

    def spine(self, pages: int, paper: str | None = None, given: float | None = None) -> float:
        """`given`, in inches, replaces the printer's formula."""
        stock = self.stock(paper)
        if given is not None:
            return given * INCH
        if stock.leaf is None:
            cause = (
                f"{self.title} publishes no formula for the spine; put {pages} pages into its "
                "spine calculator, and give the inches"
            )
            said = f"{cause} as 'spine:' in the book file"
            raise InputError(Notice(said, plain=f"{cause} under Spine", setting="spine"))
        return (pages * stock.leaf + stock.extra) * INCH


def same_size(one: Size, other: Size) -> bool:
    return all(abs(a - b) <= _SLACK for a, b in zip(one, other, strict=True))


def inches(size: Size) -> str:
    return "{:g} x {:g} in".format(*(round(side / INCH, 3) for side in size))


def names() -> list[str]:
    return sorted(path.stem for path in _HERE.glob("*.yaml"))


@cache
def printer(name: str) -> Printer:
    if name not in names():
        raise unknown("printer", name, names())
    tree = yaml.safe_load((_HERE / f"{name}.yaml").read_bytes())
    return msgspec.convert({"name": name, **tree}, Printer)
