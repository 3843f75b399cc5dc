"""Which of a proof's notes a build passes on. A hundred puzzles' notes must stay readable."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from gridpress.formats.drawing.meaning import custom_remarks
from gridpress.model.notices import Notice, advised, chained
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles.prose import mentions, unaccounted
from gridpress.solve.doubts import without_form

_MOST_NOTES = 2
_OPTION = re.compile(r"--(genre|rules|read-as)\b")


def worth_a_warning(puzzle: Puzzle, notes: Sequence[str]) -> list[str]:
    """For a proved puzzle. Marks that were read by custom need no warning if that is borne out."""
    usual = custom_remarks(puzzle.assumed) if puzzle.assumed and _borne_out(puzzle) else []
    return [for_book(note) for note in notes if note not in usual]


def _borne_out(puzzle: Puzzle) -> bool:
    """By the test that an inferred reading must pass, not to be called a guess."""
    if puzzle.solution is not None and not unaccounted(puzzle):
        return True
    stated = {each.rule for each in mentions(puzzle) if each.plain and not each.negated}
    return stated.issuperset(puzzle.assumed)


def in_brief(notes: Sequence[str]) -> list[str]:
    """For a puzzle that is unverified. All its notes would take a screen; the page shows them."""
    kept = [*map(for_book, without_form(notes))]
    first, more = kept[:_MOST_NOTES], kept[_MOST_NOTES:]
    if not more[1:]:
        return kept
    return [*first, Notice(f"and {len(more)} more notes", plain=chained(*more).plain)]


def for_book(note: str, keys: Mapping[str, Any] | None = None) -> str:
    """`build` has no options that say what a drawing means, so advice names an entry's `keys`."""
    notice = Notice(note)
    if not (_OPTION.search(notice) and notice.plain):
        return note
    if keys := keys or notice.suggests:
        return advised(notice.plain, f"to confirm that, give its entry '{_flow(keys)[1:-1]}'")
    return notice.plain


def _flow(value: Any) -> str:
    """As YAML on one line."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{key}: {_flow(own)}" for key, own in value.items() if own) + "}"
    return value if isinstance(value, str) else f"[{', '.join(value)}]"
