"""Lists of links: one to a line, perhaps after a genre, perhaps wrapped over several lines."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from gridpress.formats.base import Entry, Hints
from gridpress.formats.registry import FORMATS, find_format, link_format
from gridpress.formats.running import failed, run
from gridpress.model.errors import InputError

ONE_LINE = re.compile(r"[0-9.]{16,}")  # a sudoku, row after row
_ADDRESS = re.compile(r"(?:https?://|www\.)\S+\Z", re.IGNORECASE)
_LINK_LETTERS = re.compile(r"[\w%+/=&.,:~#?*$-]+", re.ASCII)


def is_link(text: str) -> bool:
    """Whether this is one link, of any site."""
    link = _bare(text)
    return bool(_ADDRESS.match(link) or link_format(link))


def has_links(text: str) -> bool:
    """Whether any line holds a link of a format that we read."""
    lines = (line.strip() for line in text.split("\n") if "/" in line or "=" in line)
    return any(link_format(_parted(line)[1]) for line in lines if not _is_comment(line))


def read_list(text: str, name: str, hints: Hints) -> Iterator[Entry]:
    lines = [line.strip() for line in text.split("\n")]
    index = 0
    while index < len(lines):
        line, taken = lines[index], 1
        if line and not _is_comment(line):
            entries = None
            following = (lines[later] for later in range(index + 1, len(lines)))
            if link_format(_parted(line)[1]) and (rest := list(takewhile(_is_tail, following))):
                whole = _line(line + "".join(rest), name, index, hints)
                if all(entry.puzzle for entry in whole):
                    entries, taken = whole, 1 + len(rest)
            yield from entries or _line(line, name, index, hints)
        index += taken


def _is_comment(line: str) -> bool:
    return line.startswith("#") and not re.match(r"#\w+=\S+\Z", line)


def _is_tail(line: str) -> bool:
    """Whether this line may be the rest of a wrapped link, as it is no puzzle by itself."""
    if not _LINK_LETTERS.fullmatch(line) or _is_comment(line) or is_link(line):
        return False
    return not any(entry.puzzle for entry in run(FORMATS["text"], line, "", Hints()))


def _bare(link: str) -> str:
    """Without the quotes and brackets that spreadsheets and mail put around a link."""
    return link.strip().strip("\"'<>“”\u200b")


def _parted(line: str) -> tuple[str, str]:
    """The genre, if any, and the link."""
    line = re.sub(r"^(?:[-*•]|[0-9]+[.)])\s+", "", line).rstrip(",; \t")
    match = re.fullmatch(r"([\w\"' -]{1,60}?)(?:[\s,;]|:\s)[\s,;]*(\S*[/=].*)", line)
    return (_bare(match[1]), _bare(match[2])) if match else ("", _bare(line))


def _line(line: str, name: str, before: int, hints: Hints) -> list[Entry]:
    genre, link = _parted(line)
    chosen = find_format(hints.format) if hints.format else link_format(link)
    if chosen:
        return list(run(chosen, link, name, replace(hints, genre=genre or hints.genre), before))
    if _ADDRESS.match(link):
        cause = (
            "this link holds no puzzle that gridpress can read. gridpress never uses the network: "
            "if it is a short link, open it in a browser and copy the full address"
        )
    else:
        entries = list(run(FORMATS["text"], line, name, hints, before))
        if entries and (all(each.puzzle for each in entries) or ONE_LINE.fullmatch(line)):
            return entries
        cause = f"'{line[:40]}' is not a link; start the line with # if it is a comment"
    return [failed(f"{name}:{before + 1}", InputError(cause))]
