"""What a drawing's marks may mean. A choice is saved as any other change to its entry is."""

from dataclasses import asdict
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from gridpress import api
from gridpress.web.desk import Desk

_NO_CHOICES = {"genre": None, "rules": None, "read-as": None}
_PLAIN = ("name", "keys", "chosen", "usual", "places", "note")


async def questions(request: Request) -> Response:
    desk: Desk = request.app.state.desk
    entry = await desk.puzzle(request.path_params["key"])
    drawing, chosen = await _drawing(desk, entry), entry.meaning
    unnamed = await _read_with(desk, entry, _NO_CHOICES) if "genre" in chosen else None
    read_as = chosen.get("read-as", {})
    found = await desk.run(_asked, drawing, entry.puzzle, read_as, unnamed, urgent=True)
    return JSONResponse(
        {
            **found,
            "chosen": {"genre": None, "rules": [], "read-as": {}, **chosen},
            "prose": drawing.about.prose,
        }
    )


async def picture(request: Request) -> Response:
    desk: Desk = request.app.state.desk
    drawing = await _drawing(desk, await desk.puzzle(request.path_params["key"]))
    return Response(await desk.run(_picture, drawing, urgent=True), media_type="image/svg+xml")


async def _drawing(desk: Desk, entry: "api.OutlinePuzzle") -> "api.Puzzle":
    """The puzzle before any of its marks was explained."""
    if entry.meaning.get("read-as"):
        drawing = await _read_with(desk, entry, {"read-as": None})
    else:
        drawing = entry.puzzle
    if not (drawing := drawing or entry.puzzle):
        raise HTTPException(404, "This puzzle could not be read, so its marks are not known.")
    return drawing


async def _read_with(
    desk: Desk, entry: "api.OutlinePuzzle", values: dict[str, Any]
) -> "api.Puzzle | None":
    """None if it cannot be read without what was taken away."""
    try:
        return await desk.ask(entry.key, lambda book, now: book.read_with(now.id, values))
    except api.InputError:
        return None


def _asked(
    drawing: "api.Puzzle",
    read: "api.Puzzle | None",
    read_as: dict[str, list[str]],
    unnamed: "api.Puzzle | None",
) -> dict[str, Any]:
    found = api.meanings(drawing, read, read_as, unnamed)
    return {
        "questions": [
            {
                **{name: getattr(each, name) for name in _PLAIN},
                "offers": [*map(asdict, each.offers)],
                "covers": [*map(asdict, covers)],
            }
            for each, covers in zip(found.questions, found.covers, strict=True)
        ],
        "rules": [*map(asdict, found.rules)],
        "inForce": (read or drawing).rules,
        "genres": [*map(asdict, found.genres)],
        "frame": found.frame,
    }


def _picture(drawing: "api.Puzzle") -> bytes:
    return api.meanings(drawing).picture


ROUTES = [Route("/api/meanings/{key}", questions), Route("/meanings/{key}.svg", picture)]
