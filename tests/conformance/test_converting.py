"""Every genre through every format: it comes back equal, or with a named loss."""

import json
from dataclasses import replace

import pytest

from conformance.examples import altered, every_genre, read_one, solved_example
from gridpress import api
from gridpress.formats import FORMATS
from gridpress.puzzles import GENRES

ALWAYS = ("yaml", "text", "penpa")  # so that "a named loss" cannot excuse everything


def meaning(puzzle):
    return puzzle.genre, puzzle.grid, puzzle.rules, puzzle.clues, puzzle.understood


@pytest.mark.parametrize("name", FORMATS)
@every_genre
def test_it_comes_back_or_the_loss_is_named(genre, name):
    puzzle = solved_example(genre)
    try:
        text, losses = api.convert(puzzle, name)
    except api.InputError as refusal:
        assert name not in ALWAYS and len(refusal.cause) > 20
        return
    back = read_one(text)
    assert meaning(back) == meaning(puzzle)
    named = any("solution" in loss.what for loss in losses) and name not in (*ALWAYS, "pzprv3")
    assert back.solution == puzzle.solution or named


@pytest.mark.parametrize("name", ["puzzlink", "pzprv3"])
@every_genre
def test_puzz_link_holds_the_genres_that_it_knows(genre, name):
    puzzle = solved_example(genre)
    if "puzzlink" not in GENRES[genre].known_as:
        with pytest.raises(api.InputError, match="another format"):
            api.convert(puzzle, name, allow_loss=True)
        return
    text, losses = api.convert(puzzle, name, allow_loss=True)
    back = read_one(text)
    # A number for the whole puzzle is all that the site may have no place for.
    assert back.genre == genre
    assert {clue for clue in puzzle.clues if clue.cells} <= set(back.clues)
    assert back.clues == puzzle.clues or any(loss.serious for loss in losses)


@every_genre
def test_a_tatham_game_id_holds_the_genres_that_name_it(genre):
    puzzle = solved_example(genre)
    if "tatham" not in GENRES[genre].known_as:
        with pytest.raises(api.InputError, match="another format"):
            api.convert(puzzle, "tatham", allow_loss=True)
        return
    # His game may have a rule of its own, as Filling has no region above nine cells.
    his = read_one(api.convert(puzzle, "tatham", allow_loss=True).text).rules
    puzzle = replace(puzzle, rules=puzzle.rules or his)
    link = api.convert(puzzle, "tatham").text
    bare = link.partition("#")[2]
    for text in (link, f"{GENRES[genre].known_as['tatham']}:{bare}"):
        assert meaning(read_one(text)) == meaning(puzzle)
    assert meaning(api.load(bare, genre=genre)) == meaning(puzzle)


@pytest.mark.parametrize("name", ALWAYS)
@every_genre
def test_an_unfinished_puzzle_comes_back_too(genre, name):
    for seed in (1, 2, 3):
        puzzle = altered(genre, seed)
        assert meaning(read_one(api.convert(puzzle, name).text)) == meaning(puzzle), f"seed {seed}"


@every_genre
def test_the_answer_comes_back_from_text_and_json(genre):
    puzzle, answer = solved_example(genre), GENRES[genre].answer
    data = json.loads(json.dumps(api.to_json(puzzle, puzzle.solution)))
    assert answer.from_json(puzzle, data) == puzzle.solution
    assert answer.from_text(puzzle, answer.to_text(puzzle, puzzle.solution)) == puzzle.solution


@pytest.mark.parametrize("data", [None, 3, "x", [], [["?"]], {}, {"h": ["2"], "v": 1}])
@every_genre
def test_a_malformed_answer_is_an_input_error(genre, data):
    with pytest.raises(api.InputError):
        GENRES[genre].answer.from_json(solved_example(genre), data)
