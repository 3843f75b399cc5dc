"""The ways to name one puzzle of a file of many by itself, the most faithful first."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from gridpress.book.editing.spans import Value
from gridpress.formats import Entry, find_format
from gridpress.formats.reading import decoding, is_link
from gridpress.formats.reading.links import LETTERS, links_in
from gridpress.formats.yaml.reader import ABOUT
from gridpress.model.errors import InputError


@dataclass(frozen=True, slots=True)
class Excerpt:
    link: str = ""
    text: str = ""  # or else the content of a new file
    suffix: str = ""
    fields: dict[str, Value] = field(default_factory=dict)  # for its entry


def lines_in(data: bytes | None) -> list[str]:
    with suppress(InputError):  # a workbook has none
        return decoding.decode(data or b"").split("\n")
    return []


def excerpts(entry: Entry, siblings: Sequence[Entry], lines: Sequence[str]) -> Iterator[Excerpt]:
    """The caller reads each back, and takes the first that gives the same puzzle."""
    start = line_of(entry)
    later = (line for line in map(line_of, siblings) if line > start)
    own = list(lines[start - 1 : min(later, default=len(lines) + 1) - 1]) if start else []
    puzzle, path = entry.puzzle, entry.files[0] if entry.files else Path()
    is_yaml = path.suffix.lower() in (".yaml", ".yml") or any(
        re.match(r"genre:|source:", s) for s in own
    )
    for link in _links(own) if not is_yaml else ():
        yield Excerpt(link)
        if puzzle:  # the words or the columns beside a link may say more of it
            about = {key: value for key in ABOUT if (value := getattr(puzzle.about, key))}
            yield Excerpt(link, fields=about)
            yield Excerpt(link, fields={"genre": puzzle.genre, **about})
    if own:
        above = start - 1
        while above and lines[above - 1].startswith("#"):
            above -= 1
        text = "\n".join([*lines[above : start - 1], *own])
        text = re.split(r"(?m)\n^---\s*$", text)[0].strip("\n") + "\n"
        yield Excerpt(text=text, suffix=".yaml" if is_yaml else ".txt")
        yield Excerpt(text=own[0] + "\n", suffix=".txt")
    if puzzle:
        yield Excerpt(text=find_format("yaml").write(puzzle), suffix=".yaml")
    else:
        yield Excerpt(text=f"# {entry.error and entry.error.cause}\n", suffix=".txt")


def line_of(entry: Entry) -> int:
    found = re.search(r":([0-9]+)$", entry.source)
    return int(found[1]) if found else 0


def _links(lines: Sequence[str]) -> Iterator[str]:
    """Those on the first line, which may be wrapped over the next."""
    line = ""
    for number, part in enumerate(map(str.strip, lines[:200])):
        if number and not LETTERS.fullmatch(part.removesuffix(">")):
            return
        line += part
        for text in dict.fromkeys([line, *re.split(r"[,;\t]", line)[:20]]):
            yield from (s.link for link in links_in(text).links for s in link if is_link(s.link))
