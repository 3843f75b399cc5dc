"""gridpress genres and gridpress formats"""

import json
import re

from gridpress import api
from gridpress.formats import FORMATS
from gridpress.puzzles import GENRES
from gridpress.puzzles.registry import addable_to
from support import ROOT, run


def test_every_genre_and_rule_is_listed_with_finished_text():
    status, out, _ = run("genres", "--json")
    entries = [json.loads(line) for line in out.splitlines()]
    assert status == 0
    assert {each["name"] for each in entries if each["kind"] == "genre"} == set(GENRES)
    assert {(each["genre"], each["name"]) for each in entries if each["kind"] == "rule"} == {
        (name, rule.name)
        for name, genre in GENRES.items()
        for rule in (*genre.variants, *addable_to(genre))
    }
    listing = run("genres")[1]
    for entry in entries:
        assert f"\n  {entry['name']} " in listing
        assert entry["text"] and all(line.endswith(".") for line in entry["text"]), entry
        assert "{" not in "".join(entry["text"]), entry


def test_another_name_gives_the_rules_and_the_credit():
    status, out, _ = run("genres", "Where is Black Cells")
    assert status == 0 and out.startswith("Kurodoko") and "\n1. " in out and "Nikoli" in out


def test_the_credits_are_as_the_readme_says():
    credited = [each for each in (*api.genres(), *api.rules()) if each.credit]
    for each in credited[::4]:
        assert each.credit in " ".join(run("genres", each.name)[1].split())
    claimed = (ROOT / "README.md").read_text(encoding="utf-8").partition("## Credits")[2]
    for name in ("Adam R. Wood", "Kafkapharnaum", "KenGlue"):
        assert name in claimed and any(name in each.credit for each in credited)


def test_a_name_shared_by_a_genre_and_a_rule_gives_both():
    out = run("genres", "skyscrapers", "--json")[1]
    first, *rest = map(json.loads, out.splitlines())
    assert first["kind"] == "genre" and {line["kind"] for line in rest} == {"rule"}
    assert "sudoku" in {line["genre"] for line in rest}


def test_a_mistyped_name_gets_a_suggestion():
    status, out, err = run("genres", "nurikabi")
    assert (status, out) == (2, "") and "nurikabe" in err


def test_a_rule_that_fits_several_genres_is_told_once():
    assert run("genres")[1].count("\n  anti-knight ") == 1
    out = run("genres", "anti-knight")[1]
    assert out.count("Anti-knight") == 1 and "sudoku" in out and "skyscrapers" in out
    assert all(word in run("genres", "full-loop")[1] for word in ("every cell", "every dot"))


def test_the_table_of_formats_fits_a_terminal_with_fifty_genres(monkeypatch):
    names = [*FORMATS, "another"]
    genres = {f"genre-{number}": number % 2 == 0 for number in range(50)}
    every = [api.FormatInfo(name, False, genres, {"walls inside a room": True}) for name in names]
    monkeypatch.setattr(api, "formats", lambda: every)
    out = run("formats")[1]
    assert max(map(len, out.splitlines())) <= 80
    assert all(out.count(f"\n{genre} ") == 1 for genre in genres)
    for block in out.split("\n\n"):
        lines = block.splitlines()
        columns = [found.start() for found in re.finditer(r"yes|(?<= )-", lines[-1])]
        assert [max(line.find(name) for line in lines) for name in names] == columns


def test_a_genre_may_be_named_in_full_width_letters():
    assert api.load_text("genre: ｈｉｔｏｒｉ\nsize: 2").genre == "hitori"


def test_rules_that_quote_a_clue_are_worded_for_the_example():
    assert re.search(r"the letters A to [B-Z] ", " ".join(run("genres", "easy-as-abc")[1].split()))


def test_clues_that_only_some_puzzles_have_are_explained():
    assert "In some puzzles: A number is the sum" in run("genres", "balance-loop")[1]
    assert "In some puzzles" not in run("genres", "sudoku")[1]
