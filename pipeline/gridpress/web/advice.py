"""Notes and errors, which are worded for a terminal, as sentences for the page.

Advice about an option is left out, as the page has a control in its place.
"""

from collections.abc import Iterable

from gridpress import api


def plain(text: str) -> str:
    text = api.Notice(text).plain.strip()
    first = text.partition(" ")[0]
    if first.isalpha() and first != "gridpress":  # not a file's name, or a cell's
        text = text[0].upper() + text[1:]
    return text if not text or text.rstrip('”"').endswith((".", "?", "!")) else f"{text}."


def plain_notes(notes: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, map(plain, notes))))
