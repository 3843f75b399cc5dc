"""What one run of the server holds: the open book, the workers, and the tabs that listen."""

import asyncio
import gc
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from starlette.exceptions import HTTPException

from gridpress import api
from gridpress.web.cards import Cards
from gridpress.web.events import Event, Events
from gridpress.web.thumbnails import Thumbnails
from gridpress.web.work import Lane, Work, first_reading

Result = TypeVar("Result")

WATCH_SECONDS = 0.4
MOST_FORMER = 1000


class Desk:
    def __init__(self, start: Path) -> None:
        self.start = start.resolve()  # books are offered and started under this folder
        self.book: api.BookFolder | None = None
        self.folder: Path | None = None
        self.events = Events()
        self.work = Work(self.publish)
        self.cards = Cards(self.work, self.publish)
        self.thumbnails = Thumbnails(self.work)
        self._outline: api.BookOutline | None = None
        self.puzzles: dict[str, api.OutlinePuzzle] = {}
        self._former: dict[str, api.OutlinePuzzle] = {}  # edited or removed, the latest last
        self._turn = asyncio.Lock()

    def publish(self, event: Event) -> None:
        self.events.publish(event)

    async def run(
        self,
        function: Callable[..., Result],
        *args: Any,
        label: str | None = None,
        urgent: bool = False,
        progress: bool = False,
        on_found: Callable[[Any], object] | None = None,
    ) -> Result:
        """Calls a module's function in a worker. With a label, the user can see and cancel it.

        With `progress` it gets a callback of that name, and with `on_found` one named `found`.
        """
        lane: Lane = "urgent" if urgent else "usual"
        return await self.work.run(
            function, *args, lane=lane, label=label, progress=progress, on_found=on_found
        )

    async def open(self, book: "api.BookFolder", folder: Path) -> "api.BookOutline":
        async with self._turn:
            self.book, self.folder, self._outline = book, folder, None
        return await self.outline()

    async def outline(self) -> "api.BookOutline":
        return await self._with_book(api.BookFolder.outline)

    async def change(self, version: str, op: str, /, **args: Any) -> "api.BookOutline":
        return await self._with_book(lambda book: book.change(version, op, **args))

    async def puzzle(self, key: str) -> "api.OutlinePuzzle":
        """A request may cross a change. As its key is a hash of the puzzle, the answer holds."""
        await self.outline()
        if not (found := self.puzzles.get(key) or self._former.get(key)):
            raise HTTPException(404, "This puzzle is no longer in the book.")
        return found

    async def ask(
        self, key: str, question: "Callable[[api.BookFolder, api.OutlinePuzzle], Result]"
    ) -> Result | None:
        """None if the puzzle is not in the book.

        The book finds a puzzle by its place, so a question that crosses a move is asked again.
        """
        version = (await self.outline()).version
        while self.book and (entry := self.puzzles.get(key)):
            try:
                answer = await asyncio.to_thread(question, self.book, entry)
            except api.InputError:
                before, version = version, (await self.outline()).version
                if version == before:
                    raise
            else:
                version = (await self.outline()).version
                if key in self.puzzles and self.puzzles[key].id == entry.id:
                    return answer
        return None

    async def _with_book(
        self, use: "Callable[[api.BookFolder], api.BookOutline]"
    ) -> "api.BookOutline":
        """One use at a time, and off the event loop. A caller who leaves does not cut it short."""

        async def in_turn() -> api.BookOutline:
            async with self._turn:
                if self.book is None:
                    raise HTTPException(404, "No book is open.")
                outline = await asyncio.to_thread(use, self.book)
                self._show(outline)
                return outline

        return await asyncio.shield(in_turn())

    def _show(self, outline: "api.BookOutline") -> None:
        before, self._outline = self._outline, outline
        if outline is before:
            return
        known, self.puzzles = self.puzzles, {}
        for section in outline.sections:
            for each in section.puzzles:
                self.puzzles.setdefault(each.key, each)
        left = [each for each in (self._former | known).items() if each[0] not in self.puzzles]
        self._former = dict(left[-MOST_FORMER:])
        self.thumbnails.expect(each for key, each in self.puzzles.items() if key not in known)
        self.cards.follow(self.puzzles)
        self.publish({"type": "book", "version": outline.version})

    def news(self) -> Iterator[Event]:
        """How things stand, for a tab that has just connected."""
        if self._outline:
            yield {"type": "book", "version": self._outline.version}
        yield {"type": "cards", "cards": self.cards.ready()}
        yield self.work.event()

    async def warm_up(self) -> None:
        """Loads what the first paste would wait for, while the browser is still opening."""

        def load() -> None:
            first_reading()
            _ = api.BookFolder
            gc.freeze()  # or the collector would look through all those modules again and again

        await asyncio.to_thread(load)

    async def watch(self) -> None:
        """Notices what an editor saves, without end."""
        while True:
            with suppress(HTTPException, api.InputError, OSError):  # a request would be told why
                await self.outline()
            await asyncio.sleep(WATCH_SECONDS)

    def close(self) -> None:
        self.cards.follow({})
        self.work.close()
        self.events.close()
