"""What preflight is asked, and what it finds: each fault once, with all the pages that have it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import groupby

from gridpress.templates.printers import Printer, Size

_MOST_RANGES = 12


@dataclass(frozen=True, slots=True)
class Job:
    printer: Printer
    cover: bool
    trim: Size | None
    paper: str | None
    pages: int | None  # of the book that a cover wraps
    spine: float = 0
    pdfx: tuple[str, ...] = ()  # the kinds of PDF/X that will do; none if any PDF will

    @property
    def black(self) -> bool:
        return self.printer.vendor and not self.cover

    @property
    def most_ink(self) -> float | None:
        return self.printer.most_ink(pdfx=True) if self.pdfx else self.printer.cover.most_ink


@dataclass(frozen=True, slots=True)
class Finding:
    check: str
    cause: str
    pages: tuple[int, ...] = ()  # none if it concerns the whole file

    def by_origin(self, origins: Mapping[int, str]) -> "Iterator[tuple[str | None, Finding]]":
        """Each page that came from another file, on its own, since that is where to mend it."""
        own = tuple(page for page in self.pages if page not in origins)
        if own or not self.pages:
            yield None, replace(self, pages=own)
        for page in self.pages:
            if page in origins:
                yield origins[page], replace(self, pages=(page,))

    def __str__(self) -> str:
        runs = [
            [page for _, page in run]
            for _, run in groupby(enumerate(self.pages), lambda pair: pair[1] - pair[0])
        ]
        ranges = [f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs]
        if rest := sum(map(len, runs[_MOST_RANGES:])):
            ranges[_MOST_RANGES:] = [f"and {rest} more"]
        where = f" (page{'s' if self.pages[1:] else ''} {', '.join(ranges)})" if ranges else ""
        return f"{self.check}: {self.cause}{where}"


class Findings:
    def __init__(self) -> None:
        self._pages: dict[tuple[str, str], set[int]] = {}
        self._least: dict[tuple[str, str], float] = {}

    def add(self, check: str, cause: str, *pages: int, least: float | None = None) -> None:
        """The smallest `least` given for a cause replaces the `{}` in it."""
        self._pages.setdefault(key := (check, cause), set()).update(pages)
        if least is not None:
            self._least[key] = min(least, self._least.get(key, least))

    def listed(self) -> list[Finding]:
        found = []
        for (check, cause), pages in sorted(self._pages.items()):
            if (least := self._least.get((check, cause))) is not None:
                cause = cause.replace("{}", f"{round(least, 3):g}")
            found.append(Finding(check, cause, tuple(sorted(pages))))
        return found
