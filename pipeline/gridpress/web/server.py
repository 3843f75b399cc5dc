"""Listens on loopback, and serves the page until it is told to stop."""

import errno
import os
import socket
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import uvicorn

from gridpress import api
from gridpress.web.app import app_of
from gridpress.web.desk import Desk
from gridpress.web.folders import book_in

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8470  # the same each time, so that an open tab finds a restarted server


def run(folder: Path | None, port: int | None, listening: Callable[[str], None]) -> None:
    """`listening` is told the page's address."""
    desk = Desk(Path.cwd())
    if folder is not None:
        desk.book, desk.folder = book_in(folder)
    with _socket(port) as listener, suppress(KeyboardInterrupt):
        port = listener.getsockname()[1]
        config = uvicorn.Config(
            app_of(desk, port),
            log_level="error",
            ws="none",
            lifespan="on",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=2,
        )
        listening(f"http://{LOOPBACK}:{port}/")
        _PromptServer(config, desk).run([listener])


class _PromptServer(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, desk: Desk) -> None:
        super().__init__(config)
        self.desk = desk

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.desk.close()  # or uvicorn would wait for each event stream and each job
        await super().shutdown(sockets)


def _socket(port: int | None) -> socket.socket:
    if port is None:
        for usual in range(USUAL_PORT, USUAL_PORT + 20):
            with suppress(api.InputError):
                return _socket(usual)
    try:
        plain = socket.create_server((LOOPBACK, port or 0))
    except OSError as error:
        why = os.strerror(error.errno or 0).lower()
        cause = "another program is using it" if error.errno == errno.EADDRINUSE else why
        raise api.InputError(f"{cause}; choose another, or omit --port", f"port {port}") from None
    # asyncio turns off Nagle's delay, 40 ms an answer, only where the protocol is named.
    return socket.socket(proto=socket.IPPROTO_TCP, fileno=plain.detach())
