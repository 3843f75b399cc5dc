"""Reading a request's JSON, and answering with an error."""

from typing import Any

from starlette.requests import Request
from starlette.responses import JSONResponse

from gridpress import api

UNCHANGING = {"Cache-Control": "private, max-age=3600"}  # any other answer is not to be stored


def refusal(status: int, text: str) -> JSONResponse:
    # A file's name may hold bytes that are not Unicode.
    return JSONResponse({"error": text.encode(errors="replace").decode()}, status)


async def body_of(request: Request, **needed: type) -> dict[str, Any]:
    """A JSON object, which must have the `needed` fields, of those types."""
    try:
        body = await request.json()
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict):
        raise api.InputError("the request is not a JSON object")
    for name, kind in needed.items():
        if not isinstance(body.get(name), kind):
            raise api.InputError(f"the request needs '{name}', as {kind.__name__}")
    return body
