"""What the second release added keeps working too: its names, its genres' files and its books."""

import dataclasses
import json
import re
import shutil

import pytest

from compatibility.promises import RELEASED, check_signature, keys_of, stored, succeed
from gridpress import api

NAMES, SAVED = stored("second/names.yaml"), stored("second/saved.yaml")
SMALL = "title: Small\nstars: false\nexample: none\npuzzles: puzzles/sudoku.yaml\n"
UNSAID = ("title", "author", "date", "url", "difficulty", "notes", "prose", "solution-code")


def test_functions_keep_their_arguments():
    for name, signature in NAMES["functions"].items():
        check_signature(name, signature)


def test_classes_keep_their_fields():
    for name, fields in NAMES["classes"].items():
        kind = getattr(api, name)
        now = getattr(kind, "_fields", ())
        if dataclasses.is_dataclass(kind):
            now = [field.name for field in dataclasses.fields(kind)]
        assert [field for field in now if field in fields] == fields, name
    assert api.DEFAULT_TIMEOUT == 60


def test_commands_keep_their_flags():
    for command, flags in NAMES["flags"].items():
        assert set(flags) <= set(re.findall("--[a-z-]+", succeed(command, "-h"))), command


def test_genres_and_rules_keep_their_names():
    genres, rules = ({each.name: each for each in every} for every in (api.genres(), api.rules()))
    for name, was in NAMES["genres"].items():
        assert set(was["aliases"]) <= set(genres[name].aliases), name
        assert set(was["variants"]) <= set(genres[name].variants), name
    for name, aliases in NAMES["rules"].items():
        assert set(aliases) <= set(rules[name].aliases), name


@pytest.mark.parametrize("kind", NAMES["schemas"])
def test_the_schemas_keep_their_keys(kind):
    now = json.dumps(api.schema(kind))
    assert [key for key in NAMES["schemas"][kind] if f'"{key}": ' not in now] == []


def test_every_word_and_rule_may_be_replaced_and_keeps_its_blanks(books):
    def text(blanks):
        return " ".join(["Eigen", *(f"{{{blank}}}" for blank in blanks.split())])

    own = {part: {k: text(v) for k, v in NAMES[part].items()} for part in ("words", "rule-text")}
    lines = "".join(f"{part}: {json.dumps(texts)}\n" for part, texts in own.items())
    (books / "own.yaml").write_text(SMALL + lines, "utf-8")
    assert api.build("own.yaml", "out.pdf").puzzles == 1


@pytest.mark.parametrize("genre", SAVED)
def test_a_genres_files_mean_what_they_did(genre):
    def clues(puzzle):
        return {key: value for key, value in keys_of(puzzle).items() if key not in UNSAID}

    read = {form: api.load_text(text) for form, text in SAVED[genre]["files"].items()}
    puzzle, wanted = read["yaml"], clues(read["yaml"])
    answer = json.dumps(api.to_json(puzzle, api.verify(puzzle).solution), separators=(",", ":"))
    assert (puzzle.genre, answer) == (genre, SAVED[genre]["answer"])
    assert [form for form, other in read.items() if clues(other) != wanted] == []


def test_saved_generated_puzzles_are_found_under_their_names(tmp_path):
    folder = shutil.copytree(RELEASED / "second" / "book", tmp_path / "book")
    before = sorted((folder / "generated").iterdir())
    built = api.build(folder, tmp_path / "out.pdf")
    assert (built.puzzles, sorted((folder / "generated").iterdir())) == (4, before)
