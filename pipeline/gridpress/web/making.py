"""New puzzles. Each is saved in the book as soon as it is made, so that stopping loses none."""

import asyncio
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from gridpress import api
from gridpress.web.advice import plain
from gridpress.web.desk import Desk
from gridpress.web.replies import body_of
from gridpress.web.work import Cancelled

MOST_PUZZLES = 500
SAVE_SECONDS = 0.5  # between saves, as every tab draws the book again after each
_WISHES = {"difficulty": int, "rules": list, "layout": str, "givens": str}


async def genres(request: Request) -> Response:
    return JSONResponse(await request.app.state.desk.run(_genres, urgent=True))


async def choices(request: Request) -> Response:
    genre, size = request.path_params["genre"], request.query_params.get("size")
    return JSONResponse(await request.app.state.desk.run(_choices, genre, size, urgent=True))


async def example(request: Request) -> Response:
    svg = await request.app.state.desk.run(_example, request.path_params["genre"], urgent=True)
    kept = {"Cache-Control": "private, max-age=3600"}
    return Response(svg, media_type="image/svg+xml", headers=kept)


async def make(request: Request) -> Response:
    """Answers when the run is over, with the keys of its puzzles and the cause of any shortfall."""
    desk: Desk = request.app.state.desk
    body = await body_of(request, genre=str, size=str, count=int)
    wishes = _wishes(body)
    shelf = Shelf(desk, await desk.outline(), body)
    label = f"Making {body['count']} {await desk.run(_title, body['genre'], urgent=True)}"
    coming: asyncio.Queue[str | None] = asyncio.Queue()
    work = asyncio.create_task(
        desk.run(_generate, wishes, label=label, progress=True, on_found=coming.put_nowait)
    )
    work.add_done_callback(lambda _: coming.put_nowait(None))
    answer = {"made": shelf.keys, "cancelled": False, "problem": None}
    try:
        while True:
            desk.publish({"type": "making", "run": body.get("run"), "label": label, **answer})
            if shelf.keys:
                await asyncio.wait([work], timeout=SAVE_SECONDS)
            # Small puzzles come faster than they are saved, so all that are waiting go in at once.
            texts = [await coming.get(), *(coming.get_nowait() for _ in range(coming.qsize()))]
            if any(texts):
                await shelf.add("---\n".join(filter(None, texts)))
            if None in texts:
                return JSONResponse(answer | {"problem": await work})
    except Cancelled:
        return JSONResponse(answer | {"cancelled": True})
    except api.InputError as error:
        if not shelf.keys:
            raise api.InputError(plain(error.cause)) from error
        return JSONResponse(answer | {"problem": plain(error.cause)})
    finally:
        work.cancel()


def _wishes(body: dict[str, Any]) -> dict[str, Any]:
    """The arguments of `api.generate`. Those that name files are never taken from a request."""
    if not 1 <= body["count"] <= MOST_PUZZLES:
        raise api.InputError(f"Ask for from 1 to {MOST_PUZZLES} puzzles at a time.")
    wishes = {name: body[name] for name in _WISHES if body.get(name) not in (None, "")}
    for name, value in wishes.items():
        parts = value if isinstance(value, list) else ()
        if not isinstance(value, _WISHES[name]) or not all(isinstance(p, str) for p in parts):
            raise api.InputError(f"The request's '{name}' is not of the right kind.")
    size = body["size"].replace("×", "x")
    return {"genre": body["genre"], "size": size, "count": body["count"], **wishes}


class Shelf:
    """Where a run's puzzles go. The user may move, rename or remove that section meanwhile."""

    def __init__(self, desk: Desk, outline: "api.BookOutline", body: dict[str, Any]) -> None:
        self.desk, self.folder, self.keys = desk, desk.folder, list[str]()
        self.new_title, wanted = str(body.get("title") or "").strip(), body.get("section")
        self.file_name = f"{body['genre']}.yaml"
        self.section = next((each for each in outline.sections if each.id == wanted), None)
        if wanted is not None and self.section is None:
            raise api.InputError("That section is no longer in the book.")

    async def add(self, text: str) -> None:
        while True:
            before = await self.desk.outline()
            if self.desk.folder != self.folder:
                raise api.InputError("another book was opened, so no more were made")
            with suppress(api.Stale):
                if self.new_title:
                    after = await self.desk.change(
                        before.version, "add_section", title=self.new_title
                    )
                    self.section, self.new_title = after.sections[-1], ""
                    continue
                section, files = self._section_in(before), [(self.file_name, text.encode())]
                after = await self.desk.change(before.version, "add", files=files, section=section)
                self.section = next((s for s in after.sections if s.id == section), None)
                self.keys += (_keys(after) - _keys(before)).elements()
                return

    def _section_in(self, outline: "api.BookOutline") -> str | None:
        """The id of the section most like ours, or None if it has gone."""
        if (ours := self.section) is None:
            return None
        keys = {puzzle.key for puzzle in ours.puzzles}

        def shared(other: "api.OutlineSection") -> int:
            return (other.title == ours.title) + bool(keys & {each.key for each in other.puzzles})

        best = max(outline.sections, key=lambda s: (shared(s), s.id == ours.id), default=None)
        return best.id if best and shared(best) else None


def _keys(outline: "api.BookOutline") -> Counter[str]:
    return Counter(puzzle.key for section in outline.sections for puzzle in section.puzzles)


def _generate(
    wishes: dict[str, Any], progress: Callable[[str, int, int], None], found: Callable[[str], None]
) -> str | None:
    """Why fewer were made than were asked for, if they were."""
    try:
        api.generate(**wishes, progress=progress, on_puzzle=lambda puzzle, text: found(text))
    except api.NotGenerated as failure:
        return plain(failure.cause)
    return None


@cache
def _catalogue() -> "dict[str, api.GenreInfo]":
    return {genre.name: genre for genre in api.genres()}


def _genres() -> list[dict[str, Any]]:
    every = sorted(_catalogue().values(), key=lambda genre: genre.title.lower())
    return [{"name": genre.name, "title": genre.title, "text": genre.text} for genre in every]


def _genre(name: str) -> "api.GenreInfo":
    if found := _catalogue().get(name):
        return found
    raise api.InputError(f"There is no genre '{name[:60]}'.")


def _title(name: str) -> str:
    return _genre(name).title


def _choices(genre: str, size: str | None) -> dict[str, Any]:
    try:
        can = api.makeable(genre, size.replace("×", "x") if size else None)
    except api.InputError as error:
        raise api.InputError(plain(error.cause)) from None
    rules = [{"name": name, "heading": h, "sentence": s} for name, h, s in can.rules]
    return {
        "size": can.size,
        "rules": sorted(rules, key=lambda rule: rule["heading"].lower()),
        "layouts": can.layouts,
        "givens": can.givens,
        "mostStars": can.most_stars,
    }


def _example(genre: str) -> bytes:
    (grid,) = api.render_grids(api.load_text(_genre(genre).example), show="puzzle")
    return grid.pictures["puzzle"]


ROUTES = [
    Route("/api/making", genres),
    Route("/api/making", make, methods=["POST"]),
    Route("/api/making/{genre}", choices),
    Route("/making/{genre}.svg", example),
]
