"""The small picture of each puzzle.

They are PNG, as a browser lays out each SVG on its main thread, and a row of them takes longer than
a frame.
"""

import asyncio
from collections.abc import Iterable
from itertools import islice

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from gridpress import api
from gridpress.web.replies import UNCHANGING
from gridpress.web.work import WIDTHS, Work, first_reading

PIXELS = 420  # along the grid's longer side: twice a card's width, for a fine screen
CELL_INCHES = 0.35
AHEAD = 12  # about a windowful
MOST_KEPT = 2000


class Thumbnails:
    def __init__(self, work: Work) -> None:
        self._work = work
        self._kept: dict[str, asyncio.Task[bytes]] = {}

    async def warm_up(self) -> None:
        """Starts the workers, so that no first picture waits for that."""
        each = range(WIDTHS["pictures"])
        await asyncio.gather(*(self._work.run(_draw_a_sample, lane="pictures") for _ in each))

    def expect(self, new: "Iterable[api.OutlinePuzzle]") -> None:
        """Draws the first of these while the browser is still making their cards."""
        for key, puzzle in islice(((each.key, each.puzzle) for each in new if each.puzzle), AHEAD):
            self._drawing(key, puzzle)

    async def of(self, entry: "api.OutlinePuzzle") -> bytes:
        if entry.puzzle is None:
            raise HTTPException(404, "This puzzle could not be read, so it has no picture.")
        return await asyncio.shield(self._drawing(entry.key, entry.puzzle))

    def _drawing(self, key: str, puzzle: "api.Puzzle") -> asyncio.Task[bytes]:
        def forget_a_failure(task: asyncio.Task[bytes]) -> None:
            if task.cancelled() or task.exception():
                self._kept.pop(key, None)

        if key not in self._kept:
            if len(self._kept) >= MOST_KEPT:
                del self._kept[next(iter(self._kept))]
            self._kept[key] = asyncio.create_task(self._work.run(drawn, puzzle, lane="pictures"))
            self._kept[key].add_done_callback(forget_a_failure)
        return self._kept[key]


def drawn(puzzle: "api.Puzzle") -> bytes:
    """In a worker."""
    dpi = PIXELS / (CELL_INCHES * max(puzzle.grid.rows, puzzle.grid.cols))
    (grid,) = api.render_grids(puzzle, "png", cell=f"{CELL_INCHES}in", dpi=dpi, show="puzzle")
    return grid.pictures["puzzle"]


def _draw_a_sample() -> None:
    drawn(first_reading())


async def picture(request: Request) -> Response:
    desk = request.app.state.desk
    key = request.path_params["key"]
    entry = desk.puzzles.get(key) or await desk.puzzle(key)  # no picture waits for the disk
    # The key is a hash of the puzzle, so this address always has this picture.
    return Response(await desk.thumbnails.of(entry), media_type="image/png", headers=UNCHANGING)


ROUTES = [Route("/picture/{key}.png", picture)]
