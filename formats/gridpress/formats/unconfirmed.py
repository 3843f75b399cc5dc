"""Keeps a drawing's meaning open when it is converted, since converting confirms nothing.

A file names its rules outright, though they may be only our reading of a link. Unless the setter's
text says just the same, we list that reading as unconfirmed, and it is proved as the link is.
"""

from collections.abc import Sequence
from dataclasses import replace

from gridpress.formats.base import Hints
from gridpress.kinds.layers.cells import Digits
from gridpress.kinds.picking import DECORATION, UNKNOWN
from gridpress.model.puzzle import Puzzle, rules_named
from gridpress.puzzles import find_rule, genre_of, violations

UNCONFIRMED = "unconfirmed"


def _is_open(puzzle: Puzzle) -> bool:
    """Only in a genre of digits is a text weighed against the reading."""
    drawn = puzzle.used_keys is not None and not puzzle.stated
    return drawn and puzzle.genre is not None and genre_of(puzzle).has(Digits)


def _unaccounted(puzzle: Puzzle) -> list[str]:
    if not (puzzle.about.prose and _is_open(puzzle)):
        return []
    from gridpress.puzzles.prose import unaccounted  # most puzzles have no text

    return unaccounted(puzzle)


def _by_custom_alone(puzzle: Puzzle) -> bool:
    """Whether some marks have their usual rule, and no word of the setter's says so."""
    if not (puzzle.assumed and _is_open(puzzle)):
        return False
    if not puzzle.about.prose:
        return True
    from gridpress.puzzles.prose import mentions

    stated = {each.rule for each in mentions(puzzle) if not (each.negated or each.in_title)}
    return not stated.issuperset(puzzle.assumed)


def unconfirmed_in(puzzle: Puzzle) -> tuple[str, ...]:
    """The genre and the rules read by custom, unless the rules text says them and no more.

    For a drawing with no genre it is the editor's tags, which may speak against every guess.
    """
    if puzzle.genre is None:
        return puzzle.unread.tags
    is_guess = _by_custom_alone(puzzle) or _unaccounted(puzzle)
    return (str(puzzle.genre), *puzzle.assumed) if is_guess else ()


def reopened(puzzle: Puzzle, names: Sequence[str], hints: Hints) -> Puzzle:
    """The puzzle with these names unconfirmed, unless the user has now given its meaning."""
    told = hints.genre or hints.rules or set(hints.read_as.values()) - {DECORATION, UNKNOWN}
    if told or not names or puzzle.genre is None:
        return puzzle
    in_force = rules_named(puzzle)
    assumed = tuple(name for name in dict.fromkeys((*puzzle.assumed, *names)) if name in in_force)
    kinds = (find_rule(genre_of(puzzle), name).reads for name in assumed)
    keys = {kind.key for kind in kinds if kind}
    used = frozenset(key for key in puzzle.used_keys or () if key.partition("@")[0] not in keys)
    return replace(puzzle, stated=False, assumed=assumed, used_keys=used)


def disputing(puzzle: Puzzle) -> list[str]:
    """The sentences that may bar a proof: they deny the reading, or state a rule that it lacks."""
    if not (left := _unaccounted(puzzle)):
        return []
    from gridpress.puzzles.prose import belies, mentions

    said = (each for each in mentions(puzzle) if each.plain and not each.negated)
    in_force = rules_named(puzzle)
    stating = {each.sentence for each in said if each.rule not in in_force}
    return [sentence for sentence in left if sentence in stating or belies(sentence)]


def refutation(puzzle: Puzzle) -> str | None:
    """What must be told in place of a stored solution that shows our reading to be wrong."""
    if puzzle.solution and (puzzle.about.prose or puzzle.assumed) and _is_open(puzzle):
        for fault in violations(puzzle, puzzle.solution):
            return f"the setter's solution, which breaks {fault}"
    return None
