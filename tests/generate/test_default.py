"""Genres made of existing parts, with no generating code, get puzzles from the default setter."""

from dataclasses import dataclass, replace

import pytest

from gridpress import api
from gridpress.generate.attempts import attempt
from gridpress.generate.batch import batch_for
from gridpress.generate.setters.default import true_clues
from gridpress.generate.spec import Draft
from gridpress.kinds.clues.holes import HOLES
from gridpress.kinds.clues.numbers import NUMBERS
from gridpress.kinds.clues.outside import OUTSIDE
from gridpress.kinds.clues.rooms import ROOM_NUMBERS, ROOMS
from gridpress.kinds.layers.cells import Shading
from gridpress.kinds.layers.loops import THROUGH_CELLS
from gridpress.model.errors import InputError
from gridpress.model.genre import Genre
from gridpress.model.grid import Grid
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Condition, Rule
from gridpress.puzzles import GENRES, registry
from gridpress.rules.connection.areas import ShadedConnected
from gridpress.rules.counting.counts import CluesUnshaded, Count, CountsAround
from gridpress.rules.counting.rooms import CountsInRooms
from gridpress.rules.loops.single import SingleLoop
from gridpress.rules.shading.spacing import NoPools, ShadedApart
from gridpress.rules.sight.views import CountsInSight


@dataclass(eq=False)
class Stated(Rule):
    make: object

    name, sentence = "stated", ""

    def conditions(self, puzzle):
        return self.make(puzzle)


@dataclass(eq=False)
class OnePartner(Condition):
    def holds(self, values):
        return not values[0] or sum(values) == 2

    def encode(self, encoder):
        own, *beside = (encoder.on[spot] for spot in self.spots)
        encoder.count(beside, 1, 1, when=own)


class ShadedOrOnLoop(Condition):
    def holds(self, values):
        return sum(values[1:]) == 2 - 2 * values[0]

    def encode(self, encoder):
        shaded, *edges = (encoder.on[spot] for spot in self.spots)
        encoder.count(edges, 0, 0, when=shaded)
        encoder.count(edges, 2, 2, when=-shaded)


def counts(kind, spots):
    return Stated(lambda p: [Count(spots(p, c), c.value, clue=c) for c in p.of_kind(kind.name)])


DOMINOES = Stated(lambda p: [OnePartner((c, *n)) for c, n in p.grid.neighbours.items()])
TWO_EACH = Stated(lambda p: [Count(room.cells, 2) for room in p.of_kind(ROOMS.name)])
NINE = counts(NUMBERS, lambda p, clue: clue.cells + p.grid.touching[clue.cells[0]])
FILLED = Stated(lambda p: [ShadedOrOnLoop((c, *e)) for c, e in p.grid.edges_at.items()])
TRIALS = {
    "cells": ((NUMBERS,), (NINE,)),
    "unshaded": ((NUMBERS,), (CluesUnshaded(NUMBERS), CountsAround(NUMBERS, ""), NoPools())),
    "margins": ((OUTSIDE,), (counts(OUTSIDE, lambda p, clue: clue.cells), DOMINOES)),
    "rooms": ((ROOM_NUMBERS, ROOMS), (CountsInRooms(), ShadedConnected(), NoPools())),
    "regions": ((ROOMS,), (TWO_EACH, DOMINOES)),
}


@pytest.fixture
def declare(monkeypatch):
    """Puts a genre called trial into the registry."""
    files, load = registry._files(), registry._load

    def declare(clues, rules, layers=None):
        genre = Genre("trial", "Trial", "", clues, layers or (Shading(),), rules, "")
        monkeypatch.setattr(registry, "_files", lambda: {**files, "trial": None})
        monkeypatch.setattr(
            registry, "_load", lambda name: genre if name == "trial" else load(name)
        )

    return declare


def first(genre, size, **options):
    spec = batch_for(genre, size, **options).spec
    puzzle = next(filter(None, (attempt(spec, number, 120) for number in range(40))))
    proof = api.verify(replace(puzzle, solution=None))
    assert (proof.verdict, proof.solution) == ("unique", puzzle.solution)
    return puzzle


@pytest.mark.parametrize("trial", TRIALS)
def test_the_puzzle_is_unique_graded_and_spread_over_the_board(declare, trial):
    declare(*TRIALS[trial])
    puzzle = first("trial", 6, difficulty=3)
    shaded = [cell for cell, on in zip(puzzle.grid.cells, puzzle.solution, strict=True) if on]
    assert api.grade(puzzle).difficulty == 3
    assert 7 <= len(shaded) <= 26
    assert len({(row // 3, col // 3) for row, col in shaded}) >= 3


def test_regions_are_never_a_single_cell_and_have_no_symmetry(declare):
    declare(*TRIALS["regions"])
    assert min(len(room.cells) for room in first("trial", 6).clues) > 1
    with pytest.raises(InputError, match="symmetry"):
        batch_for("trial", 6, symmetry="mirror")


@pytest.mark.parametrize("trial", TRIALS)
@pytest.mark.parametrize("size", ["1x1", "1x4", "2x2"])
def test_a_tiny_board_gives_a_sound_puzzle_or_none(declare, trial, size):
    declare(*TRIALS[trial])
    puzzle = attempt(batch_for("trial", size).spec, 0, 120)
    assert puzzle is None or api.verify(puzzle).verdict == "unique"


def test_an_answer_of_two_layers(declare):
    rules = (NINE, ShadedApart(), SingleLoop(THROUGH_CELLS), FILLED)
    declare((NUMBERS,), rules, (Shading(), THROUGH_CELLS))
    puzzle = first("trial", 5)
    assert any(puzzle.solution[:25]) and any(puzzle.solution[25:])


@pytest.mark.parametrize("rule", [CountsAround(NUMBERS, ""), CountsInSight(NUMBERS)])
def test_the_predicates_give_the_clues_that_a_rules_short_cut_does(declare, monkeypatch, rule):
    declare((NUMBERS,), (CluesUnshaded(NUMBERS), rule))
    draft = Draft.of(Puzzle("trial", Grid.of(3, 4)), {(0, 1): 1, (1, 2): 1})
    given = true_clues(NUMBERS, draft.puzzle, draft.answer)
    monkeypatch.setattr(rule, "true_clues", lambda *_: ())
    assert len(given) == 10
    assert set(true_clues(NUMBERS, draft.puzzle, draft.answer)) == set(given)


def test_a_genre_with_no_clue_that_can_be_set_is_refused(declare):
    declare((HOLES,), (DOMINOES,))
    with pytest.raises(InputError, match="no setter"):
        batch_for("trial", 5)


def test_clues_that_are_only_true_one_by_one_give_no_puzzle(declare):
    declare((NUMBERS,), GENRES["nurikabe"].rules)
    assert attempt(batch_for("trial", 5, difficulty=2).spec, 0, 120) is None


@pytest.mark.parametrize("rule", ["anti-knight", "thermometer", "killer", "little-killer", "xv"])
def test_a_variant_of_skyscrapers_has_both_its_numbers_and_its_rule(rule):
    puzzle = first("skyscrapers", 5, rules=[rule])
    margins = [cell for clue in puzzle.clues for cell in clue.origin]
    assert puzzle.of_kind(OUTSIDE.name) and (rule in puzzle.rules or puzzle.read_by(rule))
    assert len(margins) == len(set(margins))


def test_a_picture_or_a_number_is_refused_where_it_has_no_use(tmp_path):
    (picture := tmp_path / "cat.png").write_bytes(b"cat")
    with pytest.raises(InputError, match="from a picture"):
        batch_for("sudoku", 4, picture=picture)
    with pytest.raises(InputError, match="cannot read this picture"):
        batch_for("sudoku", 4, picture=tmp_path / "dog.png")
    with pytest.raises(InputError, match="'each' cannot apply"):
        batch_for("sudoku", 4, each=2)


def test_a_run_is_named_after_its_number_and_the_content_of_its_picture():
    batch = batch_for("sudoku", 4)
    batch = replace(batch, spec=replace(batch.spec, each=2, picture=b"cat"))
    assert batch.name == "sudoku-4x4-2-each-picture-77af778b-seed-0"
    assert batch.command.endswith("--size 4x4 --each 2 --picture sha256:77af778b --seed 0")
