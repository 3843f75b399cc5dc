"""Choosing or starting a book, showing its outline, and changing it."""

import asyncio
import re
from base64 import b64decode
from contextlib import suppress
from itertools import count, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from gridpress import api
from gridpress.web.advice import plain
from gridpress.web.replies import body_of

if TYPE_CHECKING:
    from gridpress.web.desk import Desk

_EXCERPT, _MOST_EXCERPTS = 400, 100  # characters of a text that cannot be read, and such texts
_KINDS = {"text": str, "title": str, "index": int, "ids": list, "files": list, "values": dict}


def book_in(named: Path) -> "tuple[api.BookFolder, Path]":
    """The book that the command line names, by its folder or its book.yaml."""
    folder = named.parent if named.name == "book.yaml" else named
    if not (folder / "book.yaml").is_file():
        what = "holds no book.yaml" if folder.is_dir() else "is not a folder"
        advice = "to start a book, run 'gridpress serve' with no folder"
        raise api.InputError(f"this {what}; {advice}", str(folder))
    return api.open_book(folder.resolve()), folder.resolve()


def _offered(start: Path) -> dict[str, str]:
    """Titles, by the path from the folder where the server was started."""
    return {path.relative_to(start).as_posix(): title for path, title in api.books_under(start)}


async def _shown(desk: "Desk", outline: "api.BookOutline") -> Response:
    return await asyncio.to_thread(_as_json, desk.book, outline)  # `locate` looks at the disk


def _as_json(book: "api.BookFolder | None", outline: "api.BookOutline") -> Response:
    assert book
    fields = ("id", "key", "source", "title", "author", "trust")
    unread = (each for section in outline.sections for each in section.puzzles if each.error)
    excerpts = {}
    with suppress(api.InputError):  # the book has changed again, and the tab will hear of that
        for each in islice(unread, _MOST_EXCERPTS):
            excerpts[each.id] = book.text_of(each.id)[0][:_EXCERPT]

    def described(puzzle: "api.OutlinePuzzle") -> dict[str, Any]:
        said: dict[str, Any] = {
            "error": puzzle.error and plain(puzzle.error),
            "text": excerpts.get(puzzle.id),
        }
        said |= {name: puzzle.settings.get(name) for name in ("points", "code")}
        said["solution-code"] = puzzle.puzzle and ", ".join(map(str, puzzle.puzzle.codes))
        return {name: getattr(puzzle, name) for name in fields} | said

    return JSONResponse(
        {
            "open": True,
            "folder": book.folder.name,
            "version": outline.version,
            "settings": outline.settings,
            "undo": outline.undo,
            "redo": outline.redo,
            "problems": [
                {"text": _worded(each), "at": book.locate(each.place)} for each in outline.problems
            ],
            "sections": [
                {
                    "id": section.id,
                    "title": section.title,
                    "settings": section.settings,
                    "implicit": section.implicit,
                    "unmade": section.unmade,
                    "puzzles": [*map(described, section.puzzles)],
                }
                for section in outline.sections
            ],
        }
    )


def _worded(problem: "api.InputError") -> str:
    cause = plain(problem.cause)
    return f"{problem.place}: {cause}" if problem.place else cause


async def book(request: Request) -> Response:
    desk: Desk = request.app.state.desk
    if desk.book:
        return await _shown(desk, await desk.outline())
    return await books(request)


async def books(request: Request) -> Response:
    desk: Desk = request.app.state.desk
    offered = await asyncio.to_thread(_offered, desk.start)
    found = [{"path": path, "title": title} for path, title in offered.items()]
    return JSONResponse({"open": desk.book is not None, "start": desk.start.name, "books": found})


async def open_book(request: Request) -> Response:
    desk: Desk = request.app.state.desk
    path = (await body_of(request, path=str))["path"]
    offered = await asyncio.to_thread(_offered, desk.start)
    if path not in offered:
        raise HTTPException(404, f"There is no such book under {desk.start.name}.")
    return await _shown(desk, await desk.open(*book_in(desk.start / path)))


async def start_book(request: Request) -> Response:
    desk: Desk = request.app.state.desk
    title = " ".join((await body_of(request, title=str))["title"].split())
    if not title:
        raise api.InputError("Give the book a title.")
    folder = _new_folder(desk.start, title)
    api.start_book(folder, title)
    return await _shown(desk, await desk.open(*book_in(folder)))


def _new_folder(start: Path, title: str) -> Path:
    words = re.findall(r"[^\W_]+", re.sub("['’]", "", title.lower()))
    name = "-".join(words)[:50].strip("-") or "book"
    folders = (start / (f"{name}-{n}" if n > 1 else name) for n in count(1))
    return next(each for each in folders if not each.exists() and not each.is_symlink())


async def change(request: Request) -> Response:
    desk: Desk = request.app.state.desk
    args = await body_of(request, version=str, op=str)
    version, op = args.pop("version"), args.pop("op")
    for name, kind in _KINDS.items():
        if args.get(name) is not None and not isinstance(args[name], kind):
            raise api.InputError(f"the request's '{name}' must be {kind.__name__}")
    if args.get("files"):
        args["files"] = [_upload(each) for each in args["files"]]
    if "base64" in args:
        args["name"], args["data"] = _upload(args)
        del args["base64"]
    try:
        outline = await desk.change(version, op, **args)
    except api.InputError as error:
        raise type(error)(_worded(error)) from error
    return await _shown(desk, outline)


def _upload(file: Any) -> tuple[str, bytes]:
    try:
        return "" + file["name"], b64decode(file["base64"], validate=True)
    except (KeyError, TypeError, ValueError):
        raise api.InputError("a file needs a 'name', and its contents as 'base64'") from None


ROUTES = [
    Route("/api/book", book),
    Route("/api/books", books),
    Route("/api/open", open_book, methods=["POST"]),
    Route("/api/start", start_book, methods=["POST"]),
    Route("/api/change", change, methods=["POST"]),
]
