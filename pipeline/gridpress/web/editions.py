"""Builds the open book for the page, and knows whether what was built is still the book.

The PDFs stay in memory. Nothing is built until a tab asks, and no state of the files is tried twice
unless the user says so.
"""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from gridpress import api
from gridpress.web.remarks import Remarks
from gridpress.web.work import Cancelled

if TYPE_CHECKING:
    from gridpress.web.desk import Desk

Stamps = dict[Path, tuple[int, int, int] | None]


@dataclass(frozen=True, slots=True)
class Pdf:
    data: bytes = field(repr=False)
    digest: str  # names its pictures, so a browser fetches none for a file that is unchanged
    sizes: list[tuple[float, float]]


@dataclass(frozen=True, slots=True)
class BuildResult:
    """What a worker hands back. With both `built` and `problems`, only the cover failed."""

    built: "api.Built | None" = None
    pdfs: dict[str, Pdf] = field(default_factory=dict)  # by what each adds to the book's name
    problems: "tuple[api.InputError, ...]" = ()


@dataclass(frozen=True, slots=True)
class Edition:
    """One build of one state of the book's files, whether it succeeded or not."""

    version: str
    stamps: Stamps = field(default_factory=dict)  # art, fonts and texts count too
    result: BuildResult = field(default_factory=BuildResult)
    problems: list[dict[str, Any]] = field(default_factory=list)
    warnings: list[dict[str, Any]] = field(default_factory=list)
    loose: bool = False
    cancelled: bool = False
    id: str = field(default_factory=lambda: secrets.token_hex(8))

    def is_of(self, version: str) -> bool:
        return self.version == version and self.stamps == _stamps(self.stamps)


class Editions:
    def __init__(self, desk: "Desk") -> None:
        self.desk = desk
        self.latest: Edition | None = None
        self.shown: list[Edition] = []  # the last two with pages: a tab may be between them
        self._task: asyncio.Task[None] | None = None
        self._building: str | None = None  # a version

    async def fresh(self) -> Edition | None:
        """The edition of the files as they are now, if there is one."""
        version = (await self.desk.outline()).version
        return self.latest if self.latest and self.latest.is_of(version) else None

    async def refresh(self, again: bool = False) -> Edition | None:
        """As `fresh`; and if there is none, it is started, in place of any that is outdated."""
        outline = await self.desk.outline()
        if again or (self.latest and not self.latest.is_of(outline.version)):
            self.latest = None
        if not self.latest and self._building != outline.version:
            if self._task:
                self._task.cancel()
            self._building = outline.version
            self._task = asyncio.create_task(self._build(outline))
        return self.latest

    def pdf(self, digest: str) -> Pdf | None:
        pdfs = (pdf for edition in self.shown for pdf in edition.result.pdfs.values())
        return next((pdf for pdf in pdfs if pdf.digest == digest), None)

    async def _build(self, outline: "api.BookOutline") -> None:
        try:
            edition = await self._edition(outline)
        except Cancelled:
            edition = Edition(outline.version, cancelled=True)
        except Exception as error:  # the tab must hear of it, or it would wait for ever
            logging.getLogger(__name__).exception("The book could not be set.")
            text = f"The pages could not be set: {error}"
            edition = Edition(outline.version, problems=[{"text": text}])
        self.latest, self._building, self._task = edition, None, None
        if edition.result.built:
            self.shown = [*self.shown[-1:], edition]
        self.desk.publish({"type": "pages"})

    async def _edition(self, outline: "api.BookOutline") -> Edition:
        book, folder, began = self.desk.book, self.desk.folder, time.time_ns()
        assert book and folder
        templates = (await asyncio.to_thread(api.book_choices)).templates
        template = templates.get(str(outline.settings.get("template")))
        loose = bool(template and template.loose)
        # The folder is made here, as a worker that is ended cannot clear up.
        with TemporaryDirectory(prefix="gridpress-", ignore_cleanup_errors=True) as scratch:
            result = await self.desk.run(
                built_book,
                folder,
                Path(scratch),
                not loose,
                label="Setting the book",
                progress=True,
            )
        remarks = Remarks(book, folder, outline)
        problems, warnings = await asyncio.to_thread(
            remarks.of, result.problems, result.built.warnings if result.built else []
        )
        read = result.built or next((each.result.built for each in self.shown[-1:]), None)
        blamed = (Path(each.place) for each in result.problems)
        inputs = [*(read.inputs if read else ()), *(p for p in blamed if p.is_relative_to(folder))]
        stamps = _stamps(inputs)
        # A file that was saved meanwhile may have been read before that.
        moved = any(each and began <= each[0] <= time.time_ns() for each in stamps.values())
        version = "" if moved else outline.version
        return Edition(version, stamps, result, problems, warnings, loose)


def built_book(
    folder: Path, scratch: Path, cover: bool, progress: Callable[[str, int, int], None]
) -> BuildResult:
    """In a worker. A cover that cannot be made does not keep the pages from being set."""
    stages = set()

    def told(doing: str, done: int, total: int) -> None:
        stages.add(doing)
        progress(doing, done, total)

    try:
        built = api.build(
            folder,
            scratch / "book.pdf",
            cover=cover,
            cover_guide=cover,
            confined=True,
            progress=told,
        )
    except api.InputError as error:
        problems = error.problems if isinstance(error, api.BookError) else (error,)
        if not cover or "Writing" not in stages:
            return BuildResult(problems=problems)
        inside = built_book(folder, scratch, False, progress)
        return replace(inside, problems=inside.problems or problems)
    pdfs = {
        suffix: Pdf(data, sha256(data).hexdigest()[:20], api.page_sizes(data))
        for suffix, data in built.pdfs.items()
    }
    return BuildResult(built, pdfs)


def _stamps(paths: Iterable[Path]) -> Stamps:
    stamps: Stamps = dict.fromkeys(paths)
    for path in stamps:
        with suppress(OSError, ValueError):
            found = path.stat()
            stamps[path] = found.st_ctime_ns, found.st_mtime_ns, found.st_size
    return stamps
