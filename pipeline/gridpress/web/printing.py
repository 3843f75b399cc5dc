"""The Book view's routes: what may be chosen, the pages as pictures, and the printer's files."""

import asyncio
from dataclasses import asdict
from io import BytesIO
from typing import Any
from urllib.parse import quote
from zipfile import ZipFile

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from gridpress import api
from gridpress.web.editions import Edition, Editions
from gridpress.web.replies import body_of

MOST_PIXELS = 3200  # across a picture of a page
ALL = "all.zip"


def _editions(request: Request) -> Editions:
    state = request.app.state
    if not hasattr(state, "editions"):
        state.editions = Editions(state.desk)
    editions: Editions = state.editions
    return editions


async def choices(request: Request) -> Response:
    return JSONResponse(asdict(await asyncio.to_thread(api.book_choices)))


async def pages(request: Request) -> Response:
    """How the pages stand. It starts a build if they are out of date, and does not wait for it."""
    editions = _editions(request)
    edition = await editions.refresh(again=(await body_of(request)).get("again") is True)
    shown = _described(editions, editions.shown[-1]) if editions.shown else None
    if edition is None:
        return JSONResponse({"status": "building", "shown": shown})
    if edition.result.built:
        status = "partial" if edition.partial else "ready"
    else:
        status = "cancelled" if edition.cancelled else "failed"
    return JSONResponse(
        {
            "status": status,
            "version": edition.version,
            "problems": edition.problems,
            "warnings": edition.warnings,
            "shown": shown,
        }
    )


def _described(editions: Editions, edition: Edition) -> dict[str, Any]:
    built = edition.result.built
    assert built
    facts = ("pages", "puzzles", "trusted", "preflight", "pdfx", "cover_measures")
    files = [
        {
            "part": suffix.removeprefix("-"),
            "name": _name(editions, f"{suffix}.pdf"),
            "url": f"/files/{edition.id}/book{suffix}.pdf",
            "bytes": len(pdf.data),
            "pictures": f"/pages/{pdf.digest}",
            "sizes": pdf.sizes,
        }
        for suffix, pdf in edition.result.pdfs.items()
    ]
    return {fact: getattr(built, fact) for fact in facts} | {
        "loose": edition.loose,
        "files": files,
        "zip": {"name": _name(editions, ".zip"), "url": f"/files/{edition.id}/{ALL}"},
    }


def _name(editions: Editions, ending: str) -> str:
    folder = editions.desk.folder
    return (folder.name.encode(errors="ignore").decode() if folder else "") + ending


async def picture(request: Request) -> Response:
    digest, number, width = (request.path_params[part] for part in ("digest", "number", "width"))
    pdf = _editions(request).pdf(digest)
    if not pdf or not 1 <= number <= len(pdf.sizes):
        raise HTTPException(404, "This page is no longer in the book.")
    png = await asyncio.to_thread(api.page_picture, pdf.data, number, min(width, MOST_PIXELS))
    return Response(png, media_type="image/png", headers={"Cache-Control": "private, max-age=3600"})


async def download(request: Request) -> Response:
    editions, name = _editions(request), request.path_params["name"]
    edition = await editions.fresh()
    if not edition or edition.id != request.path_params["edition"]:
        raise HTTPException(409, "The book has changed since. Download it when it has been set.")
    if edition.partial:
        raise HTTPException(409, "These pages lack some of the book. Mend or remove that first.")
    files = {f"{suffix}.pdf": pdf.data for suffix, pdf in edition.result.pdfs.items()}
    if files and name == ALL:
        named = {_name(editions, ending): data for ending, data in files.items()}
        data, ending, kind = await asyncio.to_thread(_zipped, named), ".zip", "application/zip"
    elif (ending := name.removeprefix("book")) in files:
        data, kind = files[ending], "application/pdf"
    else:
        raise HTTPException(404, "The book has no such file.")
    headers = {
        "Content-Disposition": f"attachment; filename*=UTF-8''{quote(_name(editions, ending))}",
        "Cache-Control": "no-store",
    }
    return Response(data, media_type=kind, headers=headers)


def _zipped(files: dict[str, bytes]) -> bytes:
    with ZipFile(out := BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return out.getvalue()


ROUTES = [
    Route("/api/choices", choices),
    Route("/api/pages", pages, methods=["POST"]),
    Route("/pages/{digest}/{number:int}-{width:int}.png", picture),
    Route("/files/{edition}/{name}", download),
]
