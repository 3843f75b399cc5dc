"""Joins the routes, and is the one place where errors become answers."""

import asyncio
import mimetypes
import re
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from importlib.resources import files
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response, StreamingResponse
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from gridpress import api
from gridpress.web import cards, folders, making, meanings, printing, puzzle, texts, thumbnails
from gridpress.web.desk import Desk
from gridpress.web.guards import Guards
from gridpress.web.replies import UNCHANGING, body_of, refusal

STATIC = Path(__file__).parent / "static"
STOPPED = 503, "Gridpress has stopped."
FEATURES = (folders, cards, thumbnails, puzzle, texts, meanings, making, printing)
FONTS = {  # the page is set in the books' own type
    "serif": "SourceSerifPro-Regular",
    "serif-italic": "SourceSerifPro-It",
    "serif-bold": "SourceSerifPro-Semibold",
    "sans": "SourceSansPro-Regular",
    "sans-bold": "SourceSansPro-Semibold",
}


def app_of(desk: Desk, port: int) -> ASGIApp:
    mimetypes.add_type("text/javascript", ".js")  # Windows may say otherwise, which stops a module
    routes: list[BaseRoute] = [
        Route("/", page),
        Route("/fonts/{name}", font),
        Route("/api/events", events),
        Route("/api/cancel", cancel, methods=["POST"]),
        Mount("/static", StaticFiles(directory=STATIC)),
        *(route for feature in FEATURES for route in feature.ROUTES),
    ]
    expected = (HTTPException, api.InputError, api.Stale, OSError)
    handlers = dict.fromkeys((*expected, Exception), _explained)
    app = Starlette(routes=routes, exception_handlers=handlers, lifespan=_lifespan)
    app.state.desk, app.state.token = desk, secrets.token_urlsafe()
    return Guards(partial(_until_stopped, app), port, app.state.token)


async def _until_stopped(app: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
    """Soon after Ctrl+C, uvicorn cancels what still runs, and would report that as a fault."""
    try:
        await app(scope, receive, send)
    except asyncio.CancelledError:
        if scope["type"] != "http":
            raise
        with suppress(RuntimeError):  # an answer has begun
            await refusal(*STOPPED)(scope, receive, send)


@asynccontextmanager
async def _lifespan(app: Starlette) -> AsyncIterator[None]:
    desk: Desk = app.state.desk
    tasks = [asyncio.create_task(desk.thumbnails.warm_up())]
    try:
        await desk.warm_up()
        tasks.append(asyncio.create_task(desk.watch()))
        yield
    finally:
        desk.close()
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def page(request: Request) -> Response:
    text = (STATIC / "index.html").read_text("utf-8")
    meta = f'<meta name="token" content="{request.app.state.token}">'
    return HTMLResponse(re.sub(r'<meta name="token"[^>]*>', meta, text))


async def font(request: Request) -> Response:
    if not (name := FONTS.get(request.path_params["name"])):
        raise HTTPException(404)
    data = (files("gridpress.templates") / "fonts" / f"{name}.ttf").read_bytes()
    return Response(data, media_type="font/ttf", headers=UNCHANGING)


async def events(request: Request) -> Response:
    desk: Desk = request.app.state.desk
    return StreamingResponse(desk.events.stream(desk.news()), media_type="text/event-stream")


async def cancel(request: Request) -> Response:
    request.app.state.desk.work.cancel((await body_of(request)).get("id"))
    return JSONResponse({})


async def _explained(request: Request, error: Exception) -> Response:
    if request.app.state.desk.work.closed:  # whatever was cut short, the request was not at fault
        return refusal(*STOPPED)
    if isinstance(error, HTTPException):
        return refusal(error.status_code, error.detail)
    if isinstance(error, api.Stale):
        return refusal(409, str(error))
    if isinstance(error, api.InputError):
        return refusal(400, str(error))
    if isinstance(error, OSError):
        return refusal(400, f"{error.filename or 'system'}: {error.strerror or error}")
    return refusal(500, f"This is a fault in gridpress, which the terminal shows: {error!r}")
