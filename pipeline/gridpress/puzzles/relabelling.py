"""When other digits in the same places make the same puzzle. That depends on all its rules."""

from collections.abc import Iterator
from dataclasses import replace

from gridpress.model.clue import Value
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles.registry import genre_of, rules_of, values_of

ANY_LABELS = frozenset(
    {
        *("givens", "rows-and-columns", "regions", "first-letters", "doppelganger"),
        *("diagonals", "rising-diagonal", "falling-diagonal", "anti-diagonals"),
        *("anti-knight", "anti-king", "disjoint-groups", "extra-region"),
        *("clone", "palindrome", "unique-line", "same-digits-cage", "distinct-circles"),
        *("unshaded-distinct", "shaded-apart", "unshaded-connected"),
        *("no-branches", "joins-pairs", "every-cell", "cut-into-dominoes", "each-domino-once"),
        *("no-triples", "balanced", "distinct-lines", "both-connected", "no-plain-blocks"),
    }
)
"""The rules that ask only whether two values are the same. Any other may tell them apart."""

EITHER_END = frozenset(
    {
        *("consecutive-touch", "non-consecutive", "difference", "renban", "nabner", "between"),
        *("whispers", "dutch-whispers", "chinese-whispers", "whisper-dot", "lockout"),
        *("same-difference", "different-difference", "sequence-line", "ambiguous-thermometer"),
        *("parity-line", "same-parity", "parity-dot"),
    }
)
"""The rules that ask only how far apart two digits are, so that low and high may change places."""


def relabellings(puzzle: Puzzle) -> Iterator[Puzzle]:
    """The same one or two for all puzzles that differ only by their labels."""
    names = {rule.name for rule in rules_of(puzzle)} if puzzle.all_read else None
    if names is None or puzzle.defined or not names <= ANY_LABELS | EITHER_END:
        yield puzzle
        return
    labels = [clue for clue in puzzle.clues if len(clue.origin or clue.cells) == 1]
    labels = [clue for clue in labels if not clue.rules and clue.value is not None]
    values = values_of(puzzle)
    new: dict[Value, Value] = {}
    if names <= ANY_LABELS:
        # Among digits, a 0 is the odd one out: an empty cell, or Doppelganger's own.
        fixed = (0,) if genre_of(puzzle).layers[0].pencilled and len(values) > 2 else ()
        labels.sort(key=lambda clue: (clue.kind, clue.origin, clue.cells))
        used = dict.fromkeys(clue.value for clue in labels if clue.value not in fixed)
        new = {value: number for number, value in enumerate(used, 1)}
    else:
        yield puzzle
        new = dict(zip(values, reversed(values), strict=True)) if values[0] else {}
    changed = {clue: replace(clue, value=new.get(clue.value, clue.value)) for clue in labels}
    yield replace(puzzle, clues=tuple(changed.get(clue, clue) for clue in puzzle.clues))
