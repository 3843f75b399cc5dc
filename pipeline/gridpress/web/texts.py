"""Correcting a puzzle's text and giving it a genre. Saving is a change like any other.

A tab asks as the user types, so it is no error if the puzzle has just changed: the answer is null.
"""

import time
from functools import partial
from typing import Any

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from gridpress import api
from gridpress.web.advice import plain
from gridpress.web.desk import Desk
from gridpress.web.replies import body_of

LONGEST = 200_000  # characters: a text area is slow beyond that
LONGEST_TRIED = 10_000  # and so is reading it as every genre
MOST_OTHERS = 200
PROVING_SECONDS = 1.0
GUESSING_SECONDS = 4.0  # for all the genres together


async def text(request: Request) -> Response:
    desk: Desk = request.app.state.desk
    found = await desk.ask(request.path_params["key"], lambda book, entry: book.text_of(entry.id))
    if found is None:
        return JSONResponse(None)
    written, genre = found
    return JSONResponse({"text": written, "genre": genre, "tooLong": len(written) > LONGEST})


async def trial(request: Request) -> Response:
    """What this text would be read as, and which unreadable puzzles its genre would mend too."""
    desk: Desk = request.app.state.desk
    body = await body_of(request, text=str, genre=str)
    question = partial(_tried, body["text"], body["genre"] or None)
    if not (found := await desk.ask(request.path_params["key"], question)):
        return JSONResponse(None)
    answer, puzzle = found
    if puzzle:
        answer["genre"], answer["size"] = puzzle.genre, f"{puzzle.grid.rows}×{puzzle.grid.cols}"
        answer["verdict"] = await desk.run(_verdict, puzzle, PROVING_SECONDS, urgent=True)
    return JSONResponse(answer)


def _tried(
    text: str, genre: str | None, book: "api.BookFolder", entry: "api.OutlinePuzzle"
) -> "tuple[dict[str, Any], api.Puzzle | None]":
    read = book.read_text(entry.id, text, genre)
    if error := next((each.error for each in read if each.error), None):
        return {"problem": plain(error.cause)}, None
    sections = book.outline().sections if genre and entry.error else ()
    bad = [p.id for section in sections for p in section.puzzles if p.error and p.id != entry.id]
    texts = ((id, book.text_of(id)[0]) for id in bad[:MOST_OTHERS])
    others = [id for id, own in texts if _only(book.read_text(id, own, genre))]
    return {"count": len(read), "others": others}, _only(read)


async def genres(request: Request) -> Response:
    """Those of the genres under which this text can be read, and those that make it sound."""
    desk: Desk = request.app.state.desk
    body = await body_of(request, text=str, genres=list)

    def readings(book: "api.BookFolder", entry: "api.OutlinePuzzle") -> "dict[str, api.Puzzle]":
        names = map(str, body["genres"][:200]) if len(body["text"]) <= LONGEST_TRIED else ()
        read = ((name, _only(book.read_text(entry.id, body["text"], name))) for name in names)
        return {name: puzzle for name, puzzle in read if puzzle}

    if (fitting := await desk.ask(request.path_params["key"], readings)) is None:
        return JSONResponse(None)
    sound = await desk.run(_sound, fitting, urgent=True)
    return JSONResponse({"fitting": list(fitting), "sound": sound})


def _only(entries: "list[api.Entry]") -> "api.Puzzle | None":
    return None if entries[1:] else entries[0].puzzle


def _verdict(puzzle: "api.Puzzle", seconds: float) -> "api.Verdict | None":
    """None where a longer search, or a reading of its marks, may say otherwise."""
    proof = api.verify(puzzle, timeout=seconds, infer=False)
    unsure = proof.out_of_time or proof.verdict in ("timeout", "unverified")
    return None if unsure else proof.verdict


def _sound(readings: "dict[str, api.Puzzle]") -> list[str]:
    end, found = time.monotonic() + GUESSING_SECONDS, []
    for left, (name, puzzle) in zip(range(len(readings), 0, -1), readings.items(), strict=True):
        seconds = max(0.1, (end - time.monotonic()) / left)
        if _verdict(puzzle, seconds) is api.Verdict.UNIQUE:
            found.append(name)
    return found


ROUTES = [
    Route("/api/text/{key}", text),
    Route("/api/text/{key}/trial", trial, methods=["POST"]),
    Route("/api/text/{key}/genres", genres, methods=["POST"]),
]
