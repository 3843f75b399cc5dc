"""Links as people send them: found among other words, and freed of what mail and chat add.

A link's last characters may be clues or punctuation, and a space may be a `+` or the link's end.
So each link comes with its possible spellings, the likeliest first, for a strict reader to try.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import unquote

from gridpress.formats.registry import link_format
from gridpress.formats.tatham.ids import IN_A_LINE, is_id

ADDRESS = re.compile(r"(?:https?://|www\.)\S", re.IGNORECASE)
LETTERS = re.compile(r"[\w%+/=&.,:~#?*$!)-]+", re.ASCII)
WORD = re.compile(r"(?:[A-Z]?[a-z]{1,14}|[A-Z]{1,8}|[0-9]{1,2})?\W*")

_UNSEEN = re.compile("[\u00ad\u200b-\u200f\u2060]|\\\\(?=[_*~#&.+=-])")  # and Markdown's escapes
_MARKDOWN = re.compile(r"\[(?P<text>[^\[\]]*)\]\((?P<link>[^()]*)\)")
_ANCHOR = re.compile(r"<a [^<>]{0,200}?href=.(?P<link>[^\"'<>]*)[^<>]{1,200}>(?P<text>[^<>]*)</a>")
_PIECE = re.compile(IN_A_LINE + r"|[^\s<>\"“”`|,;]+")
_INNER = re.compile(r"http(?<![^?=/#]http)s?(?:(?P<plain>://)|%(?:25)*3[Aa]|:%2[Ff])")
_OPENERS = "([{'‘«*_~"
_CLOSERS = ")]}'’»*_~!?:…"
HEAD = 2000  # characters, which are enough to tell a link's format
_MAX_WRAPPERS = 5
_MAX_GUESSES = 8  # at where a link with spaces ends


class LinkReading(NamedTuple):
    link: str
    remark: str = ""  # what was assumed, where another reading is thinkable


class SentLine(NamedTuple):
    before: str  # the words in front of the first link
    links: list[list[LinkReading]]


@lru_cache(maxsize=4)  # a list asks about each line as a tail, as a link and for its puzzles
def links_in(line: str) -> SentLine:
    if "\\" in line or not line.isascii():
        line = _UNSEEN.sub("", line)
    line = _ANCHOR.sub(_target, _MARKDOWN.sub(_target, line.replace("&amp;", "&")))
    line = line.replace(":http", ": http")
    runs: list[list[str]] = []  # a link, and the pieces after it that may be more of it
    start, end = len(line), -1
    for match in _PIECE.finditer(line):
        if _opens_link(piece := match[0].lstrip(_OPENERS)):
            runs.append([piece])
            start, end = min(start, match.start()), match.end()
        elif runs and not line[end : match.start()].strip(" ") and LETTERS.fullmatch(match[0]):
            runs[-1].append("+" * (match.start() - end) + match[0])
            end = match.end()
    return SentLine(line[:start], [list(dict.fromkeys(_spellings(run))) for run in runs])


def _target(match: re.Match[str]) -> str:
    """A link's label may be a shortened copy of it."""
    label = "" if "/" in match["text"] else match["text"]
    return f"{label} <{match['link']}>"


def _opens_link(piece: str) -> bool:
    if ADDRESS.match(piece) or _INNER.match(piece) or is_id(piece[:HEAD]):
        return True
    return (len(piece) > 30 or "/" in piece or "=" in piece) and bool(link_format(piece[:HEAD]))


def _spellings(run: list[str]) -> Iterator[LinkReading]:
    likely = max(
        n for n, piece in enumerate(run, 1) if n == 1 or not WORD.fullmatch(piece.lstrip("+"))
    )
    ends = sorted(range(1, len(run) + 1), key=lambda end: abs(end - likely))[:_MAX_GUESSES]
    for end in (*ends, 1):
        remark = "the spaces in this link were read as +" if end > 1 else ""
        whole = "".join(run[:end])  # a game ID may end in _
        closers = _CLOSERS.replace("_", "") if is_id(whole[:HEAD]) else _CLOSERS
        for link in _nested(whole.rstrip(_CLOSERS)) + _nested(whole.rstrip(closers)):
            for plain in (re.sub("%2[Bb]", "+", link), link):
                yield LinkReading(plain, remark)
                if plain.endswith("."):
                    said = remark or "the . after this link was read as punctuation"
                    yield LinkReading(plain[:-1].rstrip(_CLOSERS), said)


def _nested(link: str) -> list[str]:
    """The link and those inside it, as redirects and archives hold them, the innermost first."""
    found = [link]
    for _ in range(_MAX_WRAPPERS):
        inner = next((m for m in _INNER.finditer(link) if m.start() or not m["plain"]), None)
        if inner is None:
            break
        link = link[inner.start() :]
        if not inner["plain"]:
            link = unquote(link.partition("&")[0])
        if link_format(link[:HEAD]) and ADDRESS.match(link):
            found.insert(0, link)
    return found
