"""Notes, warnings and causes keep their facts through workers and the cache."""

import json
import pickle

import pytest

from gridpress import api
from gridpress.model.notices import Notice, advised, chained, warning_at

LATE = advised("it is late", "raise --timeout", setting="spine")


def test_the_string_is_the_terminals_and_the_facts_go_with_it():
    warning = warning_at("a.yaml", LATE)
    assert json.dumps(warning) == '"a.yaml: it is late; raise --timeout"'
    for copy in pickle.loads(pickle.dumps(warning)), Notice(warning):
        assert (copy.place, copy.plain, copy.setting) == ("a.yaml", "it is late", "spine")
    assert chained("sorry", Notice("see --help", plain=""), LATE).plain == "sorry; it is late"
    assert (Notice("as it is").plain, Notice("as it is").place) == ("as it is", "")


def test_a_cached_proof_has_the_facts_of_a_fresh_one(tmp_path, monkeypatch):
    monkeypatch.setenv("GRIDPRESS_CACHE", str(tmp_path))
    puzzle = api.load_text("genre: sudoku\nprose: Be bold.\ngrid: |\n" + "  . . . .\n" * 4)
    drawing = api.load_text(api.convert(puzzle, "sudokupad").text)
    fresh, kept = (api.cached_proof(drawing).notes for _ in range(2))
    assert [vars(Notice(each)) for each in fresh] == [vars(Notice(each)) for each in kept]
    assert Notice(kept[0]).suggests == {"genre": "sudoku"}
    assert "--genre" in kept[0] and "--genre" not in Notice(kept[0]).plain


@pytest.mark.parametrize("text", ["no puzzle at all", "1 1 . .\n. . . .\n" * 2])
def test_the_plain_words_of_an_error_name_no_option(text):
    (entry,) = api.read_text(text)
    assert "--" in entry.error.cause and "--" not in Notice(entry.error.cause).plain


def test_a_books_problems_say_what_they_concern(tmp_path):
    (tmp_path / "a.yaml").write_text("genre: sudoku\ngrid: |\n" + "  . . . .\n" * 4, "utf-8")
    (tmp_path / "book.yaml").write_text("author: Me\npuzzles: [a.yaml, a.yaml]\n", "utf-8")
    with pytest.raises(api.BookError) as caught:
        api.build(tmp_path, jobs=1)
    untitled, unproved, _, twice = (Notice(each.cause) for each in caught.value.problems)
    assert (untitled.setting, unproved.verdict) == ("title", "multiple")
    assert unproved.plain.startswith("two solutions differ")
    assert twice.twin == str(tmp_path / "a.yaml")


def test_a_books_problems_can_leave_a_worker():
    error = api.BookError([api.InputError(LATE, "a.yaml:2")], False, [api.InputError("too soft")])
    copy = pickle.loads(pickle.dumps(error))
    assert (str(copy), copy.bad_input) == (str(error), False)
    assert [*map(str, copy.problems)] == [f"a.yaml:2: {LATE}", "too soft"]
    assert copy.of_cover == copy.problems[1:]
