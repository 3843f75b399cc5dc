"""A special reasoner never strikes a value that its conditions' own predicates would keep."""

from itertools import product
from random import Random

import pytest

from gridpress.api import verify
from gridpress.explain.patterns import Patterns
from gridpress.explain.tables import Overlap, Table
from gridpress.explain.toolkit import Toolkit, notebook_of
from gridpress.model.clock import Clock
from gridpress.model.reasoning import OFF, ON, mask_of, values_in
from gridpress.rules.connection.areas import OneArea
from gridpress.rules.connection.islands import Growth, OutOfReach
from gridpress.rules.counting.counts import Tallying
from gridpress.rules.latin.distinct import NoRepeat, OnlyPlace
from gridpress.rules.loops.single import NoEarlyClosing
from gridpress.rules.sight.skyline import Skyline
from gridpress.rules.sight.views import Sight
from gridpress.rules.variants.outside import Indexing
from support import example

MOST_FILLINGS = 256


def toolkit(name):
    puzzle = example(name)
    return Toolkit(notebook_of(puzzle, verify(puzzle).solution), Clock())


def position(reasoner, notebook, random):
    """Near the solution, so that it can often be finished; sometimes one spot is wrong."""
    masks, fillings = list(notebook.truth), 1
    centre = random.choice(reasoner.spots)
    near = sorted(reasoner.spots, key=lambda spot: abs(spot - centre) * random.random())
    if reasoner.wide:  # it has most to say where the open spots are scattered
        near = random.sample(near, len(near))
    if random.random() < 0.4:
        masks[centre] = 1 << random.choice(values_in(notebook.start[centre]))
    spare = random.choice([None, OFF, ON]) if reasoner.wide else None  # a colour left complete
    for spot in near:
        wider = masks[spot] | notebook.start[spot] & (
            random.getrandbits(10) | random.getrandbits(10)
        )
        if masks[spot] == spare:
            continue
        grown = fillings * wider.bit_count()
        if grown <= MOST_FILLINGS:
            masks[spot], fillings = wider, grown
    return masks


def supported(reasoner, masks):
    """For each spot, the values that it has in some filling which obeys every part."""
    spots, rows = reasoner.spots, []
    for row in product(*(values_in(masks[spot]) for spot in spots)):
        value = dict(zip(spots, row, strict=True))
        if all(p.condition.holds([value[spot] for spot in p.spots]) for p in reasoner.premises):
            rows.append(row)
    return dict(zip(spots, map(mask_of, zip(*rows, strict=True)), strict=True)) if rows else None


@pytest.mark.parametrize(
    ("kind", "name", "exact"),
    [
        (Tallying, "minesweeper-7x7", True),
        (Sight, "kurodoko-7x7", False),
        (OneArea, "hitori-6x6", False),
        (OneArea, "nurikabe-7x7", False),
        (NoEarlyClosing, "slitherlink-6x6", False),
        (Growth, "nurikabe-7x7", False),
        (OutOfReach, "nurikabe-7x7", False),
        (Skyline, "skyscrapers-5x5", False),
        (Indexing, "doppelganger-6x6", False),
        (NoRepeat, "sudoku-9x9", False),
        (OnlyPlace, "sudoku-9x9", False),
        (Overlap, "smullyanic-6x6", True),
        (Table, "smullyanic-6x6", True),
        (Table, "masyu-7x7", True),
        (Table, "skyscrapers-5x5", True),
        (Table, "sudoku-thermo-6x6", True),
    ],
)
def test_only_what_is_impossible_is_struck(kind, name, exact):
    kit, random, spoke = toolkit(name), Random(name), 0
    reasoners = [each for each in (*kit.in_chains, *kit.overlaps) if type(each) is kind]
    for _ in range(60):
        reasoner = random.choice(reasoners)
        masks = position(reasoner, kit.notebook, random)
        possible, strikes = supported(reasoner, masks), reasoner.look(masks)
        if possible is None:
            assert strikes is None or not exact
            continue
        impossible = {spot: masks[spot] & ~kept for spot, kept in possible.items()}
        assert strikes is not None
        assert all(struck & impossible[spot] == struck for spot, struck in strikes)
        if exact:
            assert dict(strikes) == {spot: mask for spot, mask in impossible.items() if mask}
        spoke += bool(strikes)
    assert spoke


def test_alike_conditions_share_a_table_between_puzzles():
    first, second = (
        {id(each._kept) for each in toolkit(name).alone if isinstance(each, Table)}
        for name in ("smullyanic-6x6", "smullyanic-7x7")
    )
    assert first & second


ALL = mask_of(range(1, 10))
NINE = range(9)


def cells(rows, columns):
    return {9 * row + column for row in rows for column in columns}


def confined(digits, within, to):
    """Open candidates, except that inside `within` the digits can only go in the cells `to`."""
    return [ALL & ~mask_of(digits) if spot in within - to else ALL for spot in range(81)]


def holding(*options):
    """Open candidates, except in every other cell of the first row."""
    masks = [ALL] * 81
    masks[: 2 * len(options) : 2] = map(mask_of, options)
    return masks


def find(finder, masks, *size):
    found = getattr(Patterns(toolkit("sudoku-9x9")), finder)(masks, *size)
    return found and (found.technique, dict(found.strikes))


ROW, BOX = cells([0], NINE), cells(range(3), range(3))


def test_singles():
    single = ("hidden single", {1: ALL & ~(1 << 5)})
    assert find("hidden_single_in_box", confined([5], BOX, {1})) == single
    assert find("hidden_single_in_line", confined([5], ROW, {1})) == single
    assert find("hidden_single_in_box", confined([5], ROW, {1})) is None
    assert find("naked_single", holding([7])) == ("naked single", {0: 0})


@pytest.mark.parametrize(
    ("name", "unit", "other"), [("pointing", BOX, ROW), ("claiming", ROW, BOX)]
)
def test_intersections(name, unit, other):
    found = find("intersection", confined([5], unit, {0, 2}))
    assert found == (name, dict.fromkeys(other - unit, 1 << 5))


@pytest.mark.parametrize(("size", "name"), [(2, "pair"), (3, "triple"), (4, "quad")])
def test_sets(size, name):
    digits, places = range(1, size + 1), set(range(0, 2 * size, 2))
    ring = holding(*([digit, digit % size + 1] for digit in digits))
    naked = dict.fromkeys(ROW - places, mask_of(digits))
    assert find("naked_set", ring, size) == (f"naked {name}", naked)
    hidden = dict.fromkeys(places, ALL & ~mask_of(digits))
    assert find("hidden_set", confined(digits, ROW, places), size) == (f"hidden {name}", hidden)
    assert find("hidden_set", confined(digits, ROW, {*places, 7}), size) is None


@pytest.mark.parametrize(("size", "name"), [(2, "X-wing"), (3, "swordfish"), (4, "jellyfish")])
def test_fish(size, name):
    lines = [0, 3, 6, 8][:size]
    rows, columns = cells(lines, NINE), cells(NINE, lines)
    for bases, covers in ((rows, columns), (columns, rows)):
        struck = dict.fromkeys(covers - bases, 1 << 5)
        assert find("fish", confined([5], bases, covers), size) == (name, struck)
        assert find("fish", confined([5], bases, covers | {1, 9}), size) is None
