"""Lists of links: perhaps after a genre, among headings and chat, or wrapped over several lines."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from gridpress.formats.base import Entry, Hints
from gridpress.formats.reading.links import ADDRESS, HEAD, LETTERS, WORD, LinkReading, links_in
from gridpress.formats.reading.running import failed, run
from gridpress.formats.registry import FORMATS, find_format, link_format
from gridpress.model.errors import InputError
from gridpress.model.genre import Genre
from gridpress.model.notices import advised
from gridpress.puzzles import GENRES, find_genre

ONE_LINE = re.compile(r"[0-9.]{16,}|[0-9._*xX -]{81}")  # a sudoku, row after row
WORDS_BEFORE = "the words before the link were passed over"
_DATA = re.compile(r"[A-Za-z0-9%+/=.]{30}|/[0-9]+/[0-9]+/.{5}")
_SIGNS = re.compile(r"[/=%]|[:#]\w")  # a line with none of these holds no link
_CELLS = re.compile(r"[0-9.?_-]+(?:[ \t,;|]+[0-9.?_-]+){2,}|[0-9.?]{4,}")


def is_link(text: str) -> bool:
    """Whether this is one link, of any site."""
    link = text.strip().strip("\"'<>“”\u200b")
    return bool((ADDRESS.match(link) and len(link.split()) == 1) or link_format(link))


def has_links(text: str) -> bool:
    """Whether any line holds a link of a format that we read."""
    lines = (line.strip() for line in text.split("\n") if _SIGNS.search(line))
    return any(_is_known(line) for line in lines if not _is_comment(line))


def read_list(text: str, name: str, hints: Hints) -> Iterator[Entry]:
    """Lines of words are passed over, with a remark on the puzzle that follows, or the last."""
    last: Entry | None = None
    skipped: list[int] = []
    for number, entries in _by_line(text, name, hints):
        if not entries:
            skipped.append(number)
        for entry in entries:
            if last:
                yield last
            last, skipped = _remarked(entry, _passed_over(skipped)), []
    if last:
        yield _remarked(last, _passed_over(skipped))


def _by_line(text: str, name: str, hints: Hints) -> Iterator[tuple[int, list[Entry]]]:
    lines = [line.strip() for line in text.split("\n")]
    index = 0
    while index < len(lines):
        line, taken = lines[index], 1
        if line and not _is_comment(line):
            following = (lines[later] for later in range(index + 1, len(lines)))
            rest = list(takewhile(_is_tail, following)) if _is_known(line) else []
            entries, taken = _joined([line, *rest], name, index, hints)
            yield index + 1, entries
        index += taken


def _joined(lines: list[str], name: str, before: int, hints: Hints) -> tuple[list[Entry], int]:
    """A line's entries, and how many lines they take. A last word may be a heading instead."""
    doubtful = len(lines) > 1 and WORD.fullmatch(lines[-1])
    for count in (len(lines) - 1, len(lines)) if doubtful else (len(lines),):
        entries = _line("".join(lines[:count]), name, before, hints)
        if len(lines) == 1 or all(entry.puzzle for entry in entries):
            if doubtful and count == len(lines):
                remark = f"line {before + count} was read as the end of this link"
                entries = [_remarked(entry, remark) for entry in entries]
            return entries, count
    return _line(lines[0], name, before, hints), 1


def _passed_over(numbers: list[int]) -> str:
    if len(numbers) > 1:
        return f"lines {numbers[0]} to {numbers[-1]} hold no link, and were passed over"
    return f"line {numbers[0]} holds no link, and was passed over" if numbers else ""


def _remarked(entry: Entry, remark: str) -> Entry:
    if not (remark and entry.puzzle):
        return entry
    return replace(entry, puzzle=replace(entry.puzzle, remarks=(*entry.puzzle.remarks, remark)))


def _is_known(line: str) -> bool:
    return any(link_format(each.link[:HEAD]) for link in links_in(line).links for each in link)


def _is_comment(line: str) -> bool:
    return line.startswith("#") and not re.match(r"#\w+=\S+\Z", line)


def _is_tail(line: str) -> bool:
    """Whether this line may be the rest of a wrapped link, as it is no puzzle by itself."""
    if not LETTERS.fullmatch(line.removesuffix(">")) or _is_comment(line) or links_in(line).links:
        return False
    return not any(entry.puzzle for entry in run(FORMATS["text"], line, "", Hints()))


def _genre_in(words: str) -> tuple[str | None, Genre | None]:
    """What the words before a link choose, and the later genre that they name without choosing.

    They choose a genre of the first release, by its name or by a slip that must be reported. A
    later name was passed over before it was a genre's, and a list must read as it did.
    """
    from difflib import get_close_matches

    name = re.sub(r"^\W*(?:[0-9]+[.)]\s)?\W*", "", words[:100]).rstrip(" \t,;:\"'<(*_|-–")
    if not name:
        return None, None
    try:
        genre = find_genre(name)
    except InputError:
        near = get_close_matches(name.lower(), GENRES, cutoff=0.85) if name.isalpha() else []
        return name if any(GENRES[each].since == 1 for each in near) else None, None
    return (genre.name, None) if genre.since == 1 else (None, genre)


def _line(line: str, name: str, before: int, hints: Hints) -> list[Entry]:
    words, links = links_in(line)
    if not links:
        return _unlinked(line, name, before, hints)
    genre, later = _genre_in(words)
    hints = replace(hints, genre=genre or hints.genre)
    entries = [entry for link in links for entry in _link(link, name, before, hints)]
    if genre or not re.search(r"[^\W\d_]{2}", words):
        return entries
    return [_remarked(entry, _words_passed_over(entry, later)) for entry in entries]


def _words_passed_over(entry: Entry, later: Genre | None) -> str:
    remark = WORDS_BEFORE
    if later and entry.puzzle and entry.puzzle.genre is None:
        return advised(remark, f"to read it as {later.title}, use --genre {later.name}")
    return "" if later and entry.puzzle and entry.puzzle.genre == later.name else remark


def _link(spellings: list[LinkReading], name: str, before: int, hints: Hints) -> list[Entry]:
    """The first spelling that reads, or else the error of the likeliest."""
    refused: list[Entry] = []
    for link, remark in spellings:
        if chosen := find_format(hints.format) if hints.format else link_format(link[:HEAD]):
            entries = list(run(chosen, link, name, hints, before))
            if all(entry.puzzle for entry in entries):
                return [_remarked(entry, remark) for entry in entries]
            refused = refused or entries
    cause = (
        "this link holds no puzzle that gridpress can read. gridpress never uses the network: "
        "if it is a short link, open it in a browser and copy the full address"
    )
    return refused or [failed(f"{name}:{before + 1}", InputError(cause))]


def _unlinked(line: str, name: str, before: int, hints: Hints) -> list[Entry]:
    """Nothing for words; but what may be a puzzle, or a piece of one, is never passed over."""
    if not (_DATA.search(line) or _CELLS.fullmatch(line) or ONE_LINE.fullmatch(line)):
        return []
    entries = list(run(find_format(hints.format or "text"), line, name, hints, before))
    meant = hints.format or ONE_LINE.fullmatch(line)
    if entries and (meant or all(entry.puzzle for entry in entries)):
        return entries
    cause = f"'{line[:40]}' is not a link; start the line with # if it is a comment"
    return [failed(f"{name}:{before + 1}", InputError(cause))]
