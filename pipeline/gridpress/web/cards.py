"""What the list says of each puzzle: its verdict, and then its stars.

Every puzzle first has a short try. One that needs longer moves to a slower lane, where it holds up
no quicker one.
"""

import asyncio
import logging
from collections.abc import Callable, Mapping
from typing import Any

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from gridpress import api
from gridpress.web.advice import plain, plain_notes
from gridpress.web.events import Event, Soon
from gridpress.web.work import Cancelled, Lane, ListedJob, Work

Card = dict[str, Any]

PROVING: dict[Lane, float] = {"quick": 1.5, "longer": 8, "slow": api.DEFAULT_TIMEOUT}  # seconds
GRADING: dict[Lane, tuple[float, ...]] = {"quick": (1.5,), "longer": (8,), "slow": ()}


class Cards:
    def __init__(self, work: Work, publish: Callable[[Event], None]) -> None:
        self._work, self._publish = work, publish
        self._puzzles: Mapping[str, api.OutlinePuzzle] = {}
        self._cards: dict[str, Card] = {}  # of removed puzzles too, as they may be brought back
        self._finished: set[str] = set()
        self._slow: set[str] = set()  # those that the first try did not prove, nor a later one
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._fresh: set[str] = set()
        self._tell = Soon(self._tell_now)
        self._job = ListedJob("Checking the puzzles", self._stop)
        self._listed: int | None = None

    def ready(self) -> dict[str, Card]:
        return {key: self._cards[key] for key in self._puzzles if key in self._cards}

    def slow(self) -> dict[str, str | None]:
        """The puzzles that a build would wait long for: being proved still, or out of time."""
        return {key: self._cards[key]["verdict"] for key in self._slow if key in self._puzzles}

    def check_again(self, key: str) -> None:
        """A longer search has put its result in the cache."""
        if key in self._slow and key in self._finished:
            self._finished.remove(key)
            self.resume()

    def follow(self, puzzles: "Mapping[str, api.OutlinePuzzle]") -> None:
        """Starts on the puzzles that are new to the book, and gives up those that have left it."""
        self._fresh |= puzzles.keys() - self._puzzles.keys()
        self._puzzles = puzzles
        for key in self._tasks.keys() - puzzles.keys():
            self._tasks.pop(key).cancel()
            self._job.total -= 1
        for key, entry in puzzles.items():
            if key not in self._finished and key not in self._tasks:
                old = self._cards.get(key, {})  # it may lack only its stars
                proved = old.get("verdict") == "unique"
                going = {"busy": True, "stopped": False}
                self._cards[key] = old | going if proved else _first_card(entry)
                self._slow.discard(key)
                self._fresh.add(key)
                if entry.puzzle:
                    self._tasks[key] = asyncio.create_task(self._check(entry, entry.puzzle))
                    self._job.total += 1
        self._tell()

    async def _check(self, entry: "api.OutlinePuzzle", puzzle: "api.Puzzle") -> None:
        key = entry.key
        try:
            proof = await self._proof(key, puzzle, _infers(entry))
            read, notes = proof.puzzle or puzzle, plain_notes(proof.notes)
            self._update(
                key, genre=read.genre, verdict=proof.verdict, notes=notes, guess=proof.guess
            )
            if proof.solution is not None:  # it joins the queue behind the other puzzles' proofs
                self._update(key, stars=await self._stars(read))
        except Cancelled:
            return
        except api.InputError as error:
            self._give_up(key, f"It could not be checked: {error}.")
        except Exception as error:
            logging.getLogger(__name__).exception("checking %s failed", entry.source)
            self._give_up(key, f"It could not be checked, by a fault in gridpress: {error!r}.")
        self._update(key, busy=False)
        self._finished.add(key)
        del self._tasks[key]

    async def _proof(self, key: str, puzzle: "api.Puzzle", infer: bool) -> "api.Proof":
        for lane, seconds in PROVING.items():
            proof = await self._work.run(_proved, puzzle, seconds, infer, lane=lane)
            if not proof.out_of_time:
                break
            self._slow.add(key)
        if proof.verdict != "timeout":
            self._slow.discard(key)
        return proof

    async def _stars(self, puzzle: "api.Puzzle") -> int | None:
        for lane, limit in GRADING.items():
            if stars := await self._work.run(_graded, puzzle, *limit, lane=lane):
                return stars
        return None

    def _give_up(self, key: str, why: str) -> None:
        self._slow.discard(key)
        if self._cards[key]["verdict"] is None:
            self._update(key, verdict="unverified", notes=[why])

    def _stop(self) -> None:
        """Until `resume`, or the next change to the book."""
        for key, task in self._tasks.items():
            task.cancel()
            self._slow.discard(key)
            verdict = self._cards[key]["verdict"] or "unchecked"
            self._update(key, verdict=verdict, busy=False, stopped=True)
        self._tasks.clear()

    def resume(self) -> None:
        self.follow(self._puzzles)

    def _update(self, key: str, **facts: Any) -> None:
        self._cards[key] = self._cards[key] | facts
        self._fresh.add(key)
        self._tell()

    def _tell_now(self) -> None:
        if fresh := {key: self._cards[key] for key in self._fresh if key in self._puzzles}:
            self._publish({"type": "cards", "cards": fresh})
        self._fresh.clear()
        job = self._job
        if self._tasks:
            unproved = sum(self._cards[key]["verdict"] is None for key in self._tasks)
            job.doing = "Proving" if unproved else "Grading"
            job.done = job.total - (unproved or len(self._tasks))
            self._listed = self._listed or self._work.add(job)
            self._work.changed()
        else:
            self._work.remove(self._listed)
            self._listed, job.total = None, 0


def _infers(entry: "api.OutlinePuzzle") -> bool:
    """A book prints a trusted drawing as it stands."""
    return entry.infer and not entry.trust


def _first_card(entry: "api.OutlinePuzzle") -> Card:
    puzzle = entry.puzzle
    return {
        "key": entry.key,
        "genre": puzzle and puzzle.genre,
        "genreTitle": entry.genre_title,  # of the genre that it was read as, before any inference
        "size": puzzle and f"{puzzle.grid.rows}×{puzzle.grid.cols}",
        "verdict": None if puzzle else "unreadable",
        "stars": None,
        "notes": [] if puzzle else [plain(entry.error or "")],
        "guess": False,
        "busy": puzzle is not None,
    }


# These run in the workers, so that the server itself need not load the solver.


def _proved(puzzle: "api.Puzzle", seconds: float, infer: bool) -> "api.Proof":
    return api.cached_proof(puzzle, seconds, infer=infer)


def _graded(puzzle: "api.Puzzle", *seconds: float) -> int | None:
    return api.cached_stars(puzzle, *seconds)


async def resume(request: Request) -> Response:
    request.app.state.desk.cards.resume()
    return JSONResponse({})


ROUTES = [Route("/api/cards/resume", resume, methods=["POST"])]
