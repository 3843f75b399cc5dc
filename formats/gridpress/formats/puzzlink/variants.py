"""`v:`, with which a link or a file warns that rules apply which it does not describe."""

import re

from gridpress.formats.puzzlink.table import Row
from gridpress.model.puzzle import Puzzle

_FACT = "extra rules that the link does not describe"


def untold(variant: str | None, flags: str, row: Row) -> tuple[str, ...]:
    """The facts for `Puzzle.unknown`."""
    strange = [f"the link's flag '{f}'" for f in dict.fromkeys(flags) if f not in row.flags]
    return tuple(strange if variant is None else [f"{_FACT} (v:{variant})", *strange])


def variant_for(puzzle: Puzzle, held: Puzzle) -> str | None:
    """The text after `v:`, or None if `held`, which is what was written, is the whole puzzle."""
    if puzzle.understood and (held.rules, {*held.clues}) == (puzzle.rules, {*puzzle.clues}):
        return None
    named = (re.fullmatch(rf"{_FACT} \(v:([\w-]*)\)", fact, re.ASCII) for fact in puzzle.unknown)
    return next((match[1] for match in named if match), "")
