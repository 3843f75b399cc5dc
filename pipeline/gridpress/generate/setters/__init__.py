"""Finds a genre's setters: the `SETTERS` of the module that it names, or the default ones."""

from dataclasses import replace
from importlib import import_module
from random import Random

from gridpress.generate.setter import Setter
from gridpress.generate.setters import variants
from gridpress.generate.setters.default import GivenDigits, TrueClues
from gridpress.generate.setters.layouts import HiddenWord, LayoutSetter
from gridpress.generate.setters.loops import WindingLoop
from gridpress.generate.setters.regions import RegionsRoundAnswer
from gridpress.generate.spec import Spec
from gridpress.kinds.clues.numbers import GIVENS
from gridpress.kinds.clues.rooms import Rooms
from gridpress.kinds.layers.loops import Loop
from gridpress.model.clock import Clock
from gridpress.model.errors import InputError
from gridpress.model.genre import Genre
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import GENRES, find_rule, normalise
from gridpress.puzzles.layouts import JIGSAW, check_takes_layout, with_layout
from gridpress.puzzles.normalising import check_letters


def setters_for(spec: Spec, random: Random, clock: Clock) -> list[Setter]:
    """Those of the genre and of the variant rules asked for, highest rank first."""
    genre = GENRES[spec.genre]
    own = import_module(f"{__name__}.{genre.setter}").SETTERS if genre.setter else _default(genre)
    own = (*own, *[LayoutSetter] * bool(spec.layout), *[HiddenWord] * bool(spec.letters))
    made = [make(spec, random, clock) for make in (*own, *variants.setters_for(spec))]
    return sorted(made, key=lambda setter: -setter.rank)


def _default(genre: Genre) -> list[type[Setter]]:
    clues: type[Setter] = TrueClues
    if genre.has(Rooms):
        clues = RegionsRoundAnswer
    elif isinstance(genre.answer, Loop):
        clues = WindingLoop
    return [clues, GivenDigits] if genre.has(GIVENS) else [clues]


def check(spec: Spec) -> None:
    """Raises InputError for what cannot be generated."""
    variants.check(spec, blank := blank_puzzle(spec))
    if spec.layout or spec.letters:
        _check_notation(spec, blank)
    setters, title = setters_for(spec, Random(0), Clock()), GENRES[spec.genre].title
    used = {option for setter in setters for option in setter.options}
    if spec.picture and "picture" not in used:
        raise InputError(f"{title} cannot be made from a picture")
    if spec.each and "each" not in used:
        raise InputError(f"{title} has no number for the whole puzzle, so 'each' cannot apply")
    for setter in setters:
        setter.check()


def _check_notation(spec: Spec, blank: Puzzle) -> None:
    if spec.layout:
        check_takes_layout(blank)
    if spec.letters:
        check_letters(blank, [find_rule(GENRES[spec.genre], name) for name in spec.rules])
    normalise(blank)


def blank_puzzle(spec: Spec) -> Puzzle:
    genre = GENRES[spec.genre]
    whole_grid = tuple(name for name in spec.rules if not find_rule(genre, name).reads)
    letters = "".join(sorted(spec.letters))
    puzzle = Puzzle(genre.name, spec.grid, rules=whole_grid, letters=letters, stated=True)
    if spec.layout == JIGSAW:
        return puzzle
    usual = tuple(clue for kind in genre.clues for clue in kind.usual(spec.grid))
    return with_layout(replace(puzzle, clues=usual), spec.layout)
