"""A genre's parts fit together, and the author of one whose parts do not is told why."""

from dataclasses import replace
from unittest.mock import patch

import pytest

from conformance.examples import every_genre, read_one, source_of
from gridpress.formats import FORMATS
from gridpress.kinds.clues.numbers import NUMBERS
from gridpress.kinds.clues.rooms import ROOMS
from gridpress.kinds.layers.cells import Digits, Shading
from gridpress.kinds.layers.loops import ON_SIDES
from gridpress.model.clock import Clock
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import GENRES
from gridpress.rules.counting.counts import CountsAround
from gridpress.rules.counting.rooms import CountsInRooms
from gridpress.rules.shading.spacing import NoPools
from gridpress.solve import sat
from gridpress.solve.problem import Problem


def conditions_and_kinds(rule, puzzle):
    """The rule's conditions, and the kinds of clue that it read to make them."""
    with patch.object(Puzzle, "of_kind", autospec=True, side_effect=Puzzle.of_kind) as asked:
        conditions = list(rule.conditions(puzzle))
    cited = {clue.kind for each in conditions for clue in each.cited()}
    return conditions, cited | {call.args[1] for call in asked.call_args_list}


def faults(genre, puzzle):
    declared = {kind.name for kind in genre.clues}
    unread = {kind.name for kind in genre.clues if not (kind.closes or kind.only_drawn)}
    domains = {spot: layer.values(puzzle) for layer in genre.layers for spot in layer.spots(puzzle)}
    for rule in genre.rules:
        conditions, kinds = conditions_and_kinds(rule, puzzle)
        unread -= kinds
        for kind in sorted(kinds - declared):
            yield f"the rule {rule.name} reads '{kind}' clues, which are not in `clues`"
        try:
            next(sat.solutions(Problem(domains, conditions), Clock(60)), None)
        except KeyError as spot:
            yield f"the rule {rule.name} needs a layer that is not in `layers`, for the spot {spot}"
    for kind in sorted(unread):
        yield f"no rule reads '{kind}' clues, so they would be printed and then ignored"
    names = [rule.name for rule in genre.rules]
    for name in sorted({name for name in names if names.count(name) > 1}):
        yield f"two rules are named {name}, so a book could not word them apart"
    for name in sorted({key.partition("-")[0] for key in genre.known_as} - FORMATS.keys()):
        yield f"`known_as` has '{name}', which is not a format"


@every_genre
def test_its_parts_fit_together(genre):
    found = list(faults(GENRES[genre], read_one(source_of(genre))))
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        ({"clues": (NUMBERS, ROOMS)}, "no rule reads 'room' clues"),
        ({"rules": (NoPools(),)}, "no rule reads 'number' clues"),
        ({"rules": (CountsInRooms(),)}, "reads 'room' clues, which are not in `clues`"),
        ({"rules": (NoPools(),), "layers": (Digits(),)}, "no-pools needs a layer"),
        ({"rules": (NoPools(),), "layers": (ON_SIDES,)}, "no-pools needs a layer"),
        ({"rules": (NoPools(), NoPools())}, "two rules are named no-pools"),
        ({"known_as": {"puzz.link": "hitori"}}, "'puzz.link', which is not a format"),
    ],
)
def test_the_suite_names_a_mistake(mistake, words):
    found = faults(replace(GENRES["hitori"], **mistake), read_one(source_of("hitori")))
    assert words in "\n".join(found)


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        ({"clues": ROOMS}, "`clues` must be a tuple"),
        ({"layers": (Shading,)}, "`layers` must be a tuple of Layer objects"),
        ({"layers": ()}, "`layers` is empty"),
        ({"layers": (Digits(),)}, "the rule dominoes needs Shading"),
        ({"rules": (CountsAround(NUMBERS, "It counts."),)}, "counts-around needs 'number'"),
    ],
)
def test_a_plain_mistake_is_refused_as_the_file_loads(mistake, words):
    with pytest.raises(TypeError, match=f"norinori: .*{words}"):
        replace(GENRES["norinori"], **mistake)
