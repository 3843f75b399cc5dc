"""What the generator can be asked for in a genre, for a form to offer."""

from dataclasses import dataclass
from typing import Any

from gridpress.explain.grading import Scale
from gridpress.generate.batch import Size, batch_for
from gridpress.generate.setters import blank_puzzle
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import find_genre
from gridpress.puzzles.layouts import NAMES


@dataclass(frozen=True, slots=True)
class Makeable:
    size: str  # such as "9x9"
    rules: tuple[tuple[str, str, str], ...]  # each that fits: its name, heading and sentence
    layouts: tuple[str, ...]
    givens: bool  # whether their number may be asked for
    most_stars: int


def choices_for(genre: str, size: Size) -> Makeable:
    """Raises InputError if no puzzle of the genre can be made at this size."""
    found = find_genre(genre)
    spec = batch_for(genre, size).spec
    blank = blank_puzzle(spec)

    def fits(**request: Any) -> bool:
        try:
            batch_for(genre, size, **request)
        except InputError:
            return False
        return True

    return Makeable(
        size=str(spec.grid),
        rules=tuple(
            (rule.name, rule.heading, rule.text(blank))
            for rule in found.variants
            if fits(rules=[rule.name])
        ),
        layouts=tuple(name for name in NAMES if found.takes_layouts and fits(layout=name)),
        givens=fits(givens=(0, len(spec.grid.cells))),
        most_stars=Scale.of(Puzzle(spec.genre, spec.grid)).most_stars,
    )
