"""Notes, warnings and the causes of errors: strings for a terminal that also hold their facts.

A program with controls of its own reads those facts, and never the English.
"""

import sys
from collections.abc import Mapping
from functools import cache
from typing import Any, Self


class Notice(str):
    """Any string may be made one. One that is made from another keeps its facts."""

    plain: str  # without its place, or advice on options and keys; empty if nothing else is left
    place: str = ""  # of a warning; an error has its own
    setting: str = ""  # the book's key that it concerns, such as `spine` or `cover.ink`
    verdict: str = ""  # that it is evidence for, or of the puzzle that it keeps out of a book
    twin: str = ""  # the place of the puzzle that this one repeats, as `plain` gives it
    suggests: Mapping[str, Any] | None = None  # the keys that it asks for, such as `genre`

    def __new__(cls, text: str, **facts: Any) -> Self:
        notice = super().__new__(cls, text)
        known = vars(text) if isinstance(text, Notice) else {"plain": str(text)}
        vars(notice).update(known, **facts)
        if "yaml" in sys.modules:  # importing it here would slow every command's start
            _teach_yaml()
        return notice


@cache
def _teach_yaml() -> None:
    """A program may dump its notes, and PyYAML refuses a kind of string that it does not know."""
    from yaml.representer import Representer, SafeRepresenter

    for kind in SafeRepresenter, Representer:
        kind.add_multi_representer(Notice, lambda dumper, text: dumper.represent_str(str(text)))


def advised(statement: str, advice: str, between: str = "; ", **facts: Any) -> Notice:
    """`advice` names an option of the command line, or a key of a file."""
    return Notice(f"{statement}{between}{advice}", plain=Notice(statement).plain, **facts)


def chained(*parts: str, between: str = "; ") -> Notice:
    plain = filter(None, (Notice(part).plain for part in parts))
    return Notice(between.join(parts), plain=between.join(plain))


def warning_at(place: object, cause: str) -> Notice:
    return Notice(f"{place}: {cause}", **vars(Notice(cause, place=str(place))))


def packed(text: str) -> list[Any]:
    """For JSON, which would keep the string alone."""
    return [text, vars(Notice(text))]


def unpacked(kept: list[Any]) -> Notice:
    return Notice(kept[0], **kept[1])
