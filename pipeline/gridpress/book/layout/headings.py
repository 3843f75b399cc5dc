"""A puzzle's heading, from a pattern such as "Puzzle {number}". A pattern is only ever text."""

import re
from collections.abc import Callable

from gridpress.book.contents import Item
from gridpress.book.layout import prose
from gridpress.book.quotes import curled
from gridpress.model.errors import InputError
from gridpress.templates.template import Template

USUAL = "{number}. {title}"
BLANKS: dict[str, Callable[[Item, int, Template], str]] = {
    "number": lambda item, number, t: str(number),
    "title": lambda item, number, t: prose.title_of(item.puzzle, t),
    "genre": lambda item, number, t: prose.genre_title(item.puzzle, t) if item.puzzle.genre else "",
    "author": lambda item, number, t: item.puzzle.about.author or "",
    "difficulty": lambda item, number, t: t.say(f"stars-{item.stars}") if item.stars else "",
    "size": lambda item, number, t: f"{item.puzzle.grid.rows}×{item.puzzle.grid.cols}",
}
_BLANK = re.compile(r"\{([^{}]*)\}")
_GAP = "\0"
# A blank with nothing to say takes its brackets with it, or the sign that led to it.
_AROUND_GAP = re.compile(r"^\0[\s·,:|/–—-]*|\s*[(\[\"]\0[)\]\"]|\s*[·,:|/–—-]?\s*\0")


def checked(pattern: str) -> str:
    """Raises InputError."""
    names, offer = _BLANK.findall(pattern), ", ".join(f"{{{name}}}" for name in BLANKS)
    for name in (name for name in names if name not in BLANKS):
        raise InputError(f"a heading has no blank {{{name[:30]}}}; it has {offer}")
    if set("{}") & set(_BLANK.sub("", pattern)):
        raise InputError(f"a brace in this heading has no partner; the blanks are {offer}")
    return pattern


def numbered_title(item: Item, number: int, t: Template) -> str:
    words = _BLANK.sub(lambda m: BLANKS[m[1]](item, number, t) or _GAP, item.heading or USUAL)
    return curled(_AROUND_GAP.sub("", words).strip(), t) or str(number)
