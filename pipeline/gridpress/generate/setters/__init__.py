"""Which setter serves which rule. Each module of this package has a table of its own."""

from collections.abc import Callable
from random import Random

from gridpress.generate.order import Order
from gridpress.generate.setter import Setter
from gridpress.generate.setters import digits, islands, loops, shading, variants
from gridpress.model.clock import Clock
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import GENRES, find_rule

Maker = Callable[[Order, Random, Clock], Setter]

SETTERS: dict[str, Maker] = {
    **digits.SETTERS,
    **islands.SETTERS,
    **loops.SETTERS,
    **shading.SETTERS,
    **variants.SETTERS,
}


def setters_for(order: Order) -> list[Maker]:
    names = [*(rule.name for rule in GENRES[order.genre].rules), *order.rules]
    return list(dict.fromkeys(SETTERS[name] for name in names if name in SETTERS))


def check(order: Order) -> None:
    """Raises InputError for rules that cannot be generated."""
    variants.check(order, blank_puzzle(order))
    if not setters_for(order):
        raise InputError(f"{order.genre} cannot be generated, since none of its rules has a setter")
    for make in setters_for(order):
        make(order, Random(0), Clock()).check()


def blank_puzzle(order: Order) -> Puzzle:
    genre = GENRES[order.genre]
    usual = tuple(clue for kind in genre.clues for clue in kind.usual(order.grid))
    whole_grid = tuple(name for name in order.rules if not find_rule(genre, name).reads)
    return Puzzle(genre.name, order.grid, usual, whole_grid, stated=True)
