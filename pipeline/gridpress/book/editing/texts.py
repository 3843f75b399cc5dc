"""The text that a puzzle was read from, for a person to correct."""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from textwrap import dedent

from gridpress.book.editing.files import Confines
from gridpress.book.editing.listing import ListedSection, Slot
from gridpress.book.editing.pieces import excerpts, lines_in
from gridpress.book.editing.spans import Value, as_item, plain
from gridpress.book.source import keys
from gridpress.formats import Entry, Hints, read_text
from gridpress.formats.yaml.reader import ABOUT, hints_in
from gridpress.model.errors import InputError
from gridpress.puzzles import find_genre


def written_out(slot: Slot) -> dict[str, Value]:
    """The puzzle itself, if it stands in the book file, without its title and the like."""
    fields = plain(slot.node) if isinstance(slot.node.value, dict) else {}
    if slot.generated or "source" in fields:
        return {}
    return {key: value for key, value in fields.items() if key not in (*ABOUT, *keys.ENTRY)}


def text_of(slot: Slot, section: ListedSection, files: Confines) -> str:
    """A link, a file, or its part of a file of many. Empty if it has none, as in a workbook."""
    entry, said = slot.entry, plain(slot.node)
    if fields := written_out(slot):
        return dedent(" " + as_item(fields)[1:])
    source = said.get("source") if isinstance(said, dict) else said
    source = source if isinstance(source, str) else ""
    # An entry with a wrong key fails before its file is opened.
    if not entry.files and not os.path.isfile(files.folder / source):  # noqa: PTH113 - a long link
        return source
    with suppress(InputError):
        lines = lines_in(files.read(str(entry.files[0] if entry.files else source)))
        siblings = [each for each in slot.listed.entries if each.files[:1] == entry.files[:1]]
        if not siblings[1:]:
            return "\n".join(lines)
        for excerpt in excerpts(entry, siblings, lines):
            text = excerpt.link or excerpt.text
            if entry.puzzle is None:
                if excerpt.text:
                    return text
            elif [each.puzzle for each in read_text(text, "", section.hints)] == [entry.puzzle]:
                return text
    return ""


def given_genre(slot: Slot, section: ListedSection) -> str | None:
    """The one that the book gives, which outranks any that the text names."""
    said = plain(slot.node) if not (slot.generated or written_out(slot)) else None
    name = section.hints.genre or (said.get("genre") if isinstance(said, dict) else None)
    with suppress(InputError):
        return find_genre(str(name)).name if name else None
    return str(name)


def reading(
    slot: Slot, section: ListedSection, outer: Hints, text: str, genre: str | None
) -> list[Entry]:
    """What the text would give in the puzzle's place. Another genre does away with its rules."""
    hints = replace(outer, genre=genre)
    if genre == given_genre(slot, section):
        hints = section.hints
        if isinstance(slot.node.value, dict) and "source" in slot.node.value:
            with suppress(InputError):
                hints = hints_in(slot.node.fields(), hints)
    path = slot.entry.files[0] if slot.entry.files else Path(hints.folder, "text")
    return list(read_text(text, path.name, replace(hints, folder=path.parent)))
