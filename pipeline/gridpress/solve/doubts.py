"""In words: the parts of a puzzle that nobody has given a meaning, and so bar a proof."""

from gridpress.model.grid import cell_name
from gridpress.model.puzzle import Puzzle

MOST_PLACES = 12


def doubts(puzzle: Puzzle) -> list[str]:
    if puzzle.genre is None:
        return ["this is a drawing with no genre; name one with --genre", *puzzle.unknown]
    places: dict[str, dict[str, None]] = {}
    for mark in puzzle.unclaimed:
        where = cell_name(mark.cells[0]) if mark.cells else "no cell"
        places.setdefault(mark.role, {})[where] = None
    notes = [f"no rule reads the {role} at {_some(list(names))}" for role, names in places.items()]
    if notes:
        notes.append("say what these marks mean with --read-as")
    return notes + [f"not understood: {fact}" for fact in puzzle.unknown]


def _some(names: list[str]) -> str:
    more = len(names) - MOST_PLACES
    return " ".join(names[:MOST_PLACES]) + (f" and {more} more places" if more > 0 else "")
