"""Keeps other sites out. Any page in the same browser can send requests to a loopback port."""

from secrets import compare_digest

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gridpress.web.replies import refusal

MOST_UPLOAD_MB = 50
MOST_BYTES = MOST_UPLOAD_MB * 2**20 * 4 // 3  # files travel as base64

_NOTHING = "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
PAGE_POLICY = (
    f"{_NOTHING}; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; require-trusted-types-for 'script'"
)
PICTURE_POLICY = f"{_NOTHING}; img-src data:; sandbox allow-downloads"
_ALWAYS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
}


class Guards:
    """It wraps the whole app, so that an error's answer has these headers too."""

    def __init__(self, app: ASGIApp, port: int, token: str) -> None:
        self.app, self.token = app, token
        names = ("127.0.0.1", "localhost")
        self.hosts = {f"{name}:{port}" for name in names} | set(names if port == 80 else ())

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                svg = "svg" in headers.get("content-type", "")
                headers["Content-Security-Policy"] = PICTURE_POLICY if svg else PAGE_POLICY
                headers.update(_ALWAYS)
                headers.setdefault("Cache-Control", "no-store")
            await send(message)

        refused = self._refused(scope) if scope["type"] == "http" else None
        await (refused or self.app)(scope, receive, send_guarded)

    def _refused(self, scope: Scope) -> Response | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        if host not in self.hosts:  # a foreign name can be made to point at loopback
            return refusal(403, "gridpress answers only at the address that it printed.")
        # An <img> on another site sends no Origin. A link from there may lead to the page itself.
        foreign = headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
        origin = headers.get("origin", f"http://{host}")
        if origin != f"http://{host}" or (foreign and scope["path"] != "/"):
            return refusal(403, "gridpress answers only its own page.")
        if scope["method"] in ("GET", "HEAD"):
            return None
        if not compare_digest(headers.get("x-gridpress-token", "").encode(), self.token.encode()):
            return refusal(403, "gridpress was started again since this page loaded. Reload it.")
        length = headers.get("content-length", "0")
        if "transfer-encoding" in headers or not length.isdecimal():
            return refusal(411, "A request must say how long it is.")
        if int(length) > MOST_BYTES:
            return refusal(413, f"That is too much at once. The limit is {MOST_UPLOAD_MB} MB.")
        return None
