"""The worker pool. Each kind of work has a lane of its own, so that none waits behind another.

Only the checking of cards gives way: none starts while pictures are being asked for. Its workers'
low priority is not enough, as Linux weighs that only among the processes of one terminal.
"""

import asyncio
import os
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from typing import Any, Literal, TypeVar

from gridpress import api
from gridpress.web.events import Event, Soon

Result = TypeVar("Result")
Lane = Literal["pictures", "urgent", "usual", "quick", "longer", "slow"]

_CORES = min(os.cpu_count() or 1, 8)
WIDTHS: dict[Lane, int] = {
    "pictures": 2,
    "urgent": 4,  # what the user is waiting to see
    "usual": 3,  # builds and new puzzles
    "quick": _CORES,  # a first, short try at each card
    "longer": max(1, _CORES // 2),  # a second try
    "slow": max(1, _CORES // 2),  # the last, with all the time that a build would give
}
_BACKGROUND = ("quick", "longer", "slow")
_PRELOAD = ("gridpress.web.preload",)
_LULL = 0.25  # seconds with no picture to draw, after which the user is taken to have stopped


def first_reading() -> "api.Puzzle":
    """Loads every format and genre, and gives a small puzzle."""
    list(api.read_text("https://puzz.link/p?none/2/2/1112"))  # its error lists the genres
    return api.load_text("https://puzz.link/p?hitori/2/2/1112")


class Cancelled(api.InputError):
    """The user stopped a job, or the server is stopping."""


@dataclass(slots=True)
class ListedJob:
    """Work that the page lists, and that the user can cancel."""

    label: str
    cancel: Callable[[], object] = field(repr=False)
    doing: str = ""
    done: int = 0
    total: int = 0


class Work:
    def __init__(self, publish: Callable[[Event], None]) -> None:
        self.changed = Soon(lambda: publish(self.event()))
        self._jobs: dict[int, ListedJob] = {}
        self._ids = count(1)
        self._lanes = {lane: asyncio.Semaphore(width) for lane, width in WIDTHS.items()}
        self._idle: dict[bool, list[api.Worker]] = {False: [], True: []}  # by whether it is nice
        self._calls: set[asyncio.Task[Any]] = set()
        self._threads = ThreadPoolExecutor(2 * sum(WIDTHS.values()))  # each waits on a worker
        self.closed = False
        self._pictures = 0  # those that are wanted, or were a moment ago
        self._lull = asyncio.Event()
        self._lull.set()

    async def run(
        self,
        function: Callable[..., Result],
        *args: Any,
        lane: Lane,
        label: str | None = None,
        progress: bool = False,
        on_found: Callable[[Any], object] | None = None,
    ) -> Result:
        """To cancel the task that awaits this is to end the worker."""
        if self.closed:
            raise Cancelled("Cancelled.")
        loop = asyncio.get_running_loop()

        def tell(doing: str, done: int, total: int) -> None:
            job.doing, job.done, job.total = doing, done, total
            self.changed()

        wanted: dict[str, Any] = {"progress": tell if progress else None, "found": on_found}
        callbacks = {n: partial(loop.call_soon_threadsafe, f) for n, f in wanted.items() if f}
        call = loop.create_task(self._call(function, args, lane, callbacks))
        job = ListedJob(label or "", call.cancel)
        number = self.add(job) if label else None
        self._calls.add(call)
        if lane == "pictures":
            self._count_pictures(1)
            call.add_done_callback(lambda _: loop.call_later(_LULL, self._count_pictures, -1))
        try:
            await asyncio.wait([call])
        finally:
            call.cancel()
            self._calls.discard(call)
            self.remove(number)
        if call.cancelled():
            raise Cancelled("Cancelled.")
        return call.result()

    def _count_pictures(self, more: int) -> None:
        self._pictures += more
        (self._lull.clear if self._pictures else self._lull.set)()

    async def _call(
        self,
        function: Callable[..., Result],
        args: tuple[Any, ...],
        lane: Lane,
        callbacks: Mapping[str, Callable[..., object]],
    ) -> Result:
        async with self._lanes[lane]:
            if nice := lane in _BACKGROUND:
                await self._lull.wait()
            idle = self._idle[nice]
            idle[:] = [each for each in idle if each.alive]
            worker = idle.pop() if idle else api.Worker(_PRELOAD, nice)
            call = partial(worker.call, function, *args, **callbacks)
            try:
                return await asyncio.get_running_loop().run_in_executor(self._threads, call)
            except asyncio.CancelledError:
                worker.stop()
                raise
            finally:
                idle.append(worker)

    def add(self, job: ListedJob) -> int:
        self._jobs[number := next(self._ids)] = job
        self.changed()
        return number

    def remove(self, number: int | None) -> None:
        if number and self._jobs.pop(number, None):
            self.changed()

    def cancel(self, number: object) -> None:
        """A job that has just ended is no error."""
        for each, job in [*self._jobs.items()]:
            if str(each) == str(number):
                job.cancel()

    def event(self) -> Event:
        jobs = [
            {"id": n, "label": job.label, "doing": job.doing, "done": job.done, "total": job.total}
            for n, job in self._jobs.items()
        ]
        return {"type": "jobs", "jobs": jobs}

    def close(self) -> None:
        self.closed = True
        for call in self._calls:
            call.cancel()
        for worker in (*self._idle[False], *self._idle[True]):
            worker.stop()
