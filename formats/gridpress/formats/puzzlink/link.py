"""The outside of a link: `HOST?[key=value&]ID/[v:TEXT/][FLAGS/]COLS/ROWS/BODY`, on any host."""

import re
from dataclasses import dataclass
from urllib.parse import unquote

from gridpress.model.errors import InputError
from gridpress.model.grid import Grid

_PAIRS = r"(?:\w{1,40}=[^&?/]{0,200}&){0,9}"
_ID = r"(?P<id>[a-z][a-z0-9-]{0,40})(?:_edit|_play)?"
_OPTIONS = r"(?:v:(?P<variant>[^/]{0,400})/)?(?:(?P<flags>[a-z]{1,26})/)?"
_SIZE = r"(?P<cols>[0-9]{1,9})/(?P<rows>[0-9]{1,9})(?:/|$|(?=[&#]))"

_WHOLE = re.compile(rf"(?:^|\?){_PAIRS}{_ID}/{_OPTIONS}{_SIZE}(?P<body>[^&#]*)", re.I)
_START = re.compile(rf"/p(?:\.html)?/?\?{_PAIRS}{_ID}(?:[/&#]|$)", re.I)
_SAVED = re.compile(
    rf"(?:^|\?){_PAIRS}(?P<file>(?:v(?::|%3A)[^/]{{0,400}}/)?pzprv3(?:\.\d)?/[^&]*)", re.I
)
_HOST = re.compile(r"(?:https?://)?(?:www\.)?(?:puzz\.link|pzv\.jp|pzprxs\.|pzplus\.)", re.I)
_WRAPPING = "<>\"'`“”‘’()"


@dataclass(frozen=True, slots=True)
class Link:
    id: str
    grid: Grid
    body: str
    variant: str | None = None  # present, even if empty, when extra rules apply
    flags: str = ""

    def on(self, site: str) -> str:
        variant = "" if self.variant is None else f"v:{self.variant}/"
        flags = f"{self.flags}/" if self.flags else ""
        size = f"{self.grid.cols}/{self.grid.rows}"
        guard = "" if self.body[-1:].isalnum() else "/"  # or chat programs drop the last character
        return f"{site}?{self.id}/{variant}{flags}{size}/{self.body}{guard}"


def is_link(text: str) -> bool:
    first = text.split(maxsplit=1)[:1]
    link = _unwrapped("".join(first)[:4000])
    return bool(_HOST.match(link) or any(p.search(link) for p in (_WHOLE, _START, _SAVED)))


def saved_file(text: str) -> str | None:
    """The pzprv3 file that a link holds in place of a body, each line of it percent-encoded."""
    match = _SAVED.search(_unwrapped(text.strip()))
    return "\n".join(map(unquote, match["file"].split("/"))) if match else None


def parse_link(text: str) -> Link:
    link = _unwrapped("".join(text.split()))
    match = _WHOLE.search(link)
    if not match:
        raise InputError(
            "this is not a whole puzz.link puzzle: it needs a genre, a size and clues, as in "
            "p?sudoku/4/4/i1g2j4g3i; copy the whole link again"
        )
    grid = Grid.of(int(match["rows"]), int(match["cols"]))
    variant = match["variant"] and unquote(match["variant"])
    return Link(match["id"].lower(), grid, match["body"], variant, match["flags"] or "")


def _unwrapped(link: str) -> str:
    """Percent signs are clues in a body, so they are decoded only if the slashes were encoded."""
    link = link.strip(_WRAPPING).replace("&amp;", "&")
    for _ in range(3):
        if _WHOLE.search(link) or _SAVED.search(link) or not re.search("%(25)*(2F|3F)", link, re.I):
            break
        link = unquote(link)
    return link
