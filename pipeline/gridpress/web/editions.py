"""Builds the open book for the page, and knows whether what was built is still the book.

The PDFs stay in memory. Nothing is built until a tab asks, and no state of the files is tried twice
unless the user says so. Where only puzzles hold the book up, the rest is set without them, to be
looked at but never downloaded.
"""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from gridpress import api
from gridpress.web.remarks import Remark, Remarks
from gridpress.web.work import Cancelled

if TYPE_CHECKING:
    from gridpress.web.desk import Desk

Slow = dict[str, str | None]  # as `Cards.slow` gives it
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
    partial: bool = False  # its pages lack the puzzles and sections that its problems name
    slow: Slow = field(default_factory=dict)
    cancelled: bool = False
    id: str = field(default_factory=lambda: secrets.token_hex(8))

    def is_of(self, version: str, slow: Slow) -> bool:
        return (self.version, self.slow) == (version, slow) and self.stamps == _stamps(self.stamps)


class Editions:
    def __init__(self, desk: "Desk") -> None:
        self.desk = desk
        self.latest: Edition | None = None
        self.shown: list[Edition] = []  # the last two with pages: a tab may be between them
        self._book = desk.book  # whose pages they are
        self._task: asyncio.Task[None] | None = None
        self._building: tuple[str, Slow] | None = None  # a version

    async def fresh(self) -> Edition | None:
        """The edition of the files as they are now, if there is one."""
        state = (await self.desk.outline()).version, self.desk.cards.slow()
        latest = self.latest if self._book is self.desk.book else None
        return latest if latest and latest.is_of(*state) else None

    async def refresh(self, again: bool = False) -> Edition | None:
        """As `fresh`; and if there is none, it is started, in place of any that is outdated."""
        outline = await self.desk.outline()
        if self._book is not self.desk.book:
            self._book, self.latest, self.shown, self._building = self.desk.book, None, [], None
        state = outline.version, self.desk.cards.slow()
        if again or (self.latest and not self.latest.is_of(*state)):
            self.latest = None
        if not self.latest and self._building != state:
            if self._task:
                self._task.cancel()
            self._building = state
            self._task = asyncio.create_task(self._build(outline, state[1]))
        return self.latest

    def pdf(self, digest: str) -> Pdf | None:
        pdfs = (pdf for edition in self.shown for pdf in edition.result.pdfs.values())
        return next((pdf for pdf in pdfs if pdf.digest == digest), None)

    async def _build(self, outline: "api.BookOutline", slow: Slow) -> None:
        try:
            edition = await self._edition(outline, slow)
        except Cancelled:
            edition = Edition(outline.version, cancelled=True)
        except Exception as error:  # the tab must hear of it, or it would wait for ever
            logging.getLogger(__name__).exception("The book could not be set.")
            text = f"The pages could not be set: {error}"
            edition = Edition(outline.version, problems=[{"text": text}])
        self.latest, self._building, self._task = replace(edition, slow=slow), None, None
        if edition.result.built:
            self.shown = [*self.shown[-1:], edition]
        self.desk.publish({"type": "pages"})

    async def _edition(self, outline: "api.BookOutline", slow: Slow) -> Edition:
        book, folder, began = self.desk.book, self.desk.folder, time.time_ns()
        assert book and folder
        templates = (await asyncio.to_thread(api.book_choices)).templates
        template = templates.get(str(outline.settings.get("template")))
        loose = bool(template and template.loose)
        remarks, held = Remarks(book, folder, outline), _awaited(outline, slow, folder)
        while True:
            result = await self._built(folder, not loose, {each.place for each in held})
            warned = result.built.warnings if result.built else []
            found, warnings = await asyncio.to_thread(remarks.of, result.problems, warned)
            new = {each.place for each in result.problems} - {each.place for each in held}
            if result.built or not new or not all(map(_is_local, found)):
                break
            held += result.problems
        problems, _ = await asyncio.to_thread(remarks.of, held, [])
        problems += [each for each in found if not (held and each.get("empty"))]
        for problem in problems if held else ():
            if problem["at"] == {"setting": "spine"} and result.built:  # it counts too few pages
                problem["text"] = "This is needed for the cover, once no puzzle is left out."
        read = result.built or next((each.result.built for each in self.shown[-1:]), None)
        blamed = (Path(each.place) for each in (*held, *result.problems))
        inputs = [*(read.inputs if read else ()), *(p for p in blamed if p.is_relative_to(folder))]
        stamps = _stamps(inputs)
        # A file that was saved meanwhile may have been read before that.
        moved = any(each and began <= each[0] <= time.time_ns() for each in stamps.values())
        version = "" if moved else outline.version
        return Edition(version, stamps, result, problems, warnings, loose, bool(held))

    async def _built(self, folder: Path, cover: bool, leave_out: set[str]) -> BuildResult:
        # The folder is made here, as a worker that is ended cannot clear up.
        with TemporaryDirectory(prefix="gridpress-", ignore_cleanup_errors=True) as scratch:
            args = folder, Path(scratch), cover, leave_out
            return await self.desk.run(built_book, *args, label="Setting the book", progress=True)


def _awaited(outline: "api.BookOutline", slow: Slow, folder: Path) -> "list[api.InputError]":
    """A problem for each slow puzzle, so that the pages of the others need not wait for it."""
    waiting, late = api.Notice("it is still being proved"), api.Notice("", verdict="timeout")
    return [
        api.InputError(late if slow[each.key] else waiting, str(folder / each.source))
        for section in outline.sections
        for each in section.puzzles
        if each.key in slow
    ]


def _is_local(problem: Remark) -> bool:
    """Whether the rest of the book can be set without what it concerns."""
    return "puzzle" in problem["at"] or ("section" in problem["at"] and "empty" in problem)


def built_book(
    folder: Path,
    scratch: Path,
    cover: bool,
    leave_out: Collection[str],
    progress: Callable[[str, int, int], None],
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
            leave_out=leave_out,
            progress=told,
        )
    except api.InputError as error:
        problems = error.problems if isinstance(error, api.BookError) else (error,)
        if not cover or "Writing" not in stages:
            later = error.of_cover if isinstance(error, api.BookError) else ()
            return BuildResult(problems=tuple(each for each in problems if each not in later))
        inside = built_book(folder, scratch, False, leave_out, progress)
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
