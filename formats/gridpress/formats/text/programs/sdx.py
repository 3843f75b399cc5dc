"""SudoCue's .sdx: a digit is a given, `u7` is the player's, and `246` are candidates."""

import re
from collections.abc import Callable
from dataclasses import replace

from gridpress.formats.text.answers import Results
from gridpress.model.puzzle import Puzzle

_PLAYED = re.compile(r"u[1-9]|(?=..)1?2?3?4?5?6?7?8?9?")
_ROW = re.compile(r"^ *(?:[0-9u]\w{0,8} +){8}[0-9u]\w{0,8} *$", re.MULTILINE)
_OTHER = re.compile(r"^[ #]*genre:|^ *[^\s#0-9u]", re.MULTILINE | re.IGNORECASE)
_REMARK = "only the single digits were read as givens, and not candidates or digits marked u"


def detect(text: str) -> bool:
    """Two digits alone could be a number in a Hitori, and three a room in another genre's map."""
    rows = _ROW.findall(text[:20000])
    if not rows or _OTHER.search(text[:20000]):
        return False
    tokens = (token for row in rows for token in row.split())
    played = [token for token in tokens if _PLAYED.fullmatch(token)]
    return len(rows) >= 8 and any(token[0] == "u" or len(token) > 2 for token in played)


def read(text: str, read_grids: Callable[[str], Results]) -> Results:
    for line, found in read_grids(_ROW.sub(_givens, text)):
        if isinstance(found, Puzzle):
            found = replace(found, remarks=(*found.remarks, _REMARK))
        yield line, found


def _givens(row: re.Match[str]) -> str:
    return " ".join("." if t == "0" or _PLAYED.fullmatch(t) else t for t in row[0].split())
