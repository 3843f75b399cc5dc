"""What the server tells every open tab, as server-sent events."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable, Iterable
from typing import Any

Event = dict[str, Any]

MOST_UNREAD = 2000


class Events:
    def __init__(self) -> None:
        self._tabs: set[asyncio.Queue[Event | None]] = set()
        self._closed = False

    def publish(self, event: Event) -> None:
        for tab in list(self._tabs):
            if tab.qsize() < MOST_UNREAD:
                tab.put_nowait(event)
            else:  # a tab that sleeps will connect again, and be told how things stand
                self._tabs.discard(tab)
                tab.put_nowait(None)

    async def stream(self, first: Iterable[Event]) -> AsyncIterator[str]:
        """`first` is gone through once the tab is listening, so that nothing falls between."""
        tab: asyncio.Queue[Event | None] = asyncio.Queue()
        self._tabs.add(tab)
        try:
            for each in first:
                tab.put_nowait(each)
            yield "retry: 1000\n\n"
            while not self._closed and (event := await tab.get()):
                yield f"data: {json.dumps(event)}\n\n"
        finally:
            self._tabs.discard(tab)

    def close(self) -> None:
        self._closed = True
        for tab in self._tabs:
            tab.put_nowait(None)


class Soon:
    """Calls a function shortly, and once, however often it is asked to in the meantime."""

    def __init__(self, function: Callable[[], None], seconds: float = 0.08) -> None:
        self._function, self._seconds, self._due = function, seconds, False

    def __call__(self) -> None:
        if not self._due:
            self._due = True
            asyncio.get_running_loop().call_later(self._seconds, self._now)

    def _now(self) -> None:
        self._due = False
        self._function()
