"""The ideas of Doppelganger and of the rules that go with it."""

from itertools import product
from random import Random

import pytest

from explain.solved import walkthrough_of
from gridpress.model.reasoning import mask_of, values_in
from gridpress.rules.sight.orders import in_some_order, with_first
from gridpress.rules.sight.skyline import seen_in
from gridpress.rules.variants.outside import Room
from support import EXAMPLES


@pytest.mark.parametrize("seed", range(40))
def test_the_orders_of_a_line_are_those_that_listing_finds(seed):
    random = Random(seed)
    known = [mask_of(random.sample(range(6), random.randint(2, 5))) for _ in range(5)]
    rows = [row for row in product(*map(values_in, known)) if len(set(row)) == 5]
    for seen, room, first in product((None, 0, 1, 2, 3, 5), (0, 1, 3), range(6)):
        fit = [row for row in rows if seen in (None, seen_in(row)) and row[0] == first]
        fit = [row for row in fit if Room((), room).holds(row)]
        expected = [mask_of(row[place] for row in fit) for place in range(5)]
        assert in_some_order(with_first(known, first, room), seen) == expected


def test_the_small_example_is_short_and_uses_the_players_ideas():
    walkthrough = walkthrough_of(EXAMPLES / "doppelganger-4x4.yaml")
    assert len(walkthrough.steps) <= 15
    used = {part.technique for part in walkthrough.deductions}
    assert used >= {"double clue", "partners on a line", "lacking digit", "meeting at a 0"}
