"""The contents and the credits."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby

from gridpress.book.contents import Book, Item
from gridpress.book.layout import prose
from gridpress.book.layout.flow import Block, paragraph, spaced
from gridpress.book.quotes import curled
from gridpress.draw.box import Box
from gridpress.draw.text import Style, line, lines, wrap
from gridpress.model.puzzle import Puzzle
from gridpress.templates.template import Template


def contents(book: Book, entries: Iterable[tuple[str, int, int]]) -> list[Block]:
    """From titles, pages and levels. Its length does not depend on the page numbers."""
    t, body = book.template, book.template.styles["body"]
    main = replace(body, size=body.size * 1.12, leading=body.leading * 1.12)
    blocks: list[Block] = []
    for title, page, level in entries:
        rows = _entry(title, page, level * body.size * 1.5, body if level else main, t)
        blocks += paragraph(rows, t.beat * (0.2 if level else 0.65))
    return [*prose.masthead(t.say("contents"), "", t), *spaced(blocks, t.beat * 1.5)]


def _entry(title: str, page: int, left: float, style: Style, t: Template) -> list[Box]:
    size = t.styles["body"].size
    figures = size * 3
    *first, last = (
        line(part, style) for part in wrap(title, style, t.width - left - figures) or [""]
    )
    end = left + last.width
    # The dots of every line stand in the same columns.
    step, dot = size * 0.65, style.width(".")
    count = max(int((t.width - figures * 0.8 - end - style.size * 0.4) / step), 0)
    leader = line("." * count, replace(style, tracking=step - dot))
    parts = (
        (left, 0.0, last),
        (t.width - figures * 0.8 - count * step, 0.0, leader),
        (0.0, 0.0, line(str(page), style, t.width, "right")),
    )
    rows = [Box(t.width, row.height, parts=((left, 0, row),), link=page) for row in first]
    return [*rows, Box(t.width, last.height, parts=parts, link=page)]


def credits(book: Book, numbered: Iterable[tuple[int, Item]]) -> list[Block]:
    """Each author's puzzles, then who invented the genres. Empty if there is nobody to thank."""
    t = book.template
    authors: dict[str, list[int]] = {}
    for number, item in numbered:
        if item.puzzle.about.author:
            authors.setdefault(item.puzzle.about.author, []).append(number)
    rows = [
        (curled(name, t), _ranges(authors[name])) for name in sorted(authors, key=_alphabetical)
    ]
    examples = [s.example.puzzle.about.author for s in (*book.primers, *book.sections) if s.example]
    blocks = [block for name, numbers in rows for block in _author(name, numbers, t)]
    if names := ", ".join(dict.fromkeys(filter(None, examples))):
        blocks += prose.text(
            t.say("examples-by", authors=curled(names, t)), "body", t, t.beat * 0.8
        )
    known = [item.puzzle for item in book.items() if item.puzzle.genre]
    told = origins(known, t)
    inventors = [block for text in told for block in prose.text(text, "body", t, t.beat * 0.25)]
    blocks = [*_part(t.say("authors"), blocks, t), *_part(t.say("origins"), inventors, t)]
    return [*prose.masthead(t.say("credits"), "", t), *blocks] if blocks else []


def origins(puzzles: Iterable[Puzzle], t: Template) -> list[str]:
    """Each credit once. Genres that came from one publisher share a sentence."""
    blank = re.escape(t.say("first-published", genre="\1", publisher="\2"))
    pattern = blank.replace("\1", "(?P<genre>.+)", 1).replace("\2", "(?P<publisher>[^,]+)", 1)
    sentences: dict[str, str] = {}
    genres: dict[str, list[str]] = {}
    for text in dict.fromkeys(text for p in puzzles for text in prose.wording(p, t).credits):
        parts = match.groupdict() if (match := re.fullmatch(pattern, text)) else {}
        publisher = parts["publisher"] if len(parts) == 2 else text
        earlier, genre = genres.setdefault(publisher, []), parts.get("genre", "")
        names = f"{', '.join(earlier)} {t.say('and')} {genre}"
        shared = t.say("all-first-published", genres=names, publisher=publisher)
        sentences[publisher] = shared if earlier else text
        earlier.append(genre)
    return list(sentences.values())


def _part(label: str, blocks: Sequence[Block], t: Template) -> list[Block]:
    head = paragraph(lines(label, t.styles["heading"], t.width), t.beat * 1.2, keep=True)
    return [*head, *spaced(blocks, t.beat * 0.4)] if blocks else []


def _author(name: str, numbers: str, t: Template) -> list[Block]:
    body, left = t.styles["body"], t.width * 0.42
    names, figures = lines(name, body, left - body.size), lines(numbers, body, t.width - left)
    rows = []
    for index in range(max(len(names), len(figures))):
        pair = ((0.0, names), (left, figures))
        parts = tuple((x, 0.0, boxes[index]) for x, boxes in pair if index < len(boxes))
        rows.append(Box(t.width, body.leading, parts=parts))
    return paragraph(rows, t.beat * 0.25)


def _alphabetical(name: str) -> str:
    return unicodedata.normalize("NFKD", name).casefold()


def _ranges(numbers: Iterable[int]) -> str:
    """Such as "1–4, 7, 8"."""
    parts: list[str] = []
    for _, pairs in groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0]):
        run = [str(number) for _, number in pairs]
        parts += [f"{run[0]}–{run[-1]}"] if len(run) > 2 else run
    return ", ".join(parts)
