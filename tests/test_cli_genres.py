"""gridpress genres"""

import json

from gridpress.puzzles import GENRES
from support import run


def test_every_genre_and_rule_is_listed_with_finished_text():
    status, out, _ = run("genres", "--json")
    entries = [json.loads(line) for line in out.splitlines()]
    assert status == 0
    assert {each["name"] for each in entries if each["kind"] == "genre"} == set(GENRES)
    assert {(each["genre"], each["name"]) for each in entries if each["kind"] == "rule"} == {
        (name, rule.name) for name, genre in GENRES.items() for rule in genre.variants
    }
    listing = run("genres")[1]
    for entry in entries:
        assert f"\n  {entry['name']} " in listing
        assert entry["text"] and all(line.endswith(".") for line in entry["text"]), entry
        assert "{" not in "".join(entry["text"]), entry


def test_another_name_gives_the_rules_and_the_credit():
    status, out, _ = run("genres", "Where is Black Cells")
    assert status == 0 and out.startswith("Kurodoko") and "\n1. " in out and "Nikoli" in out


def test_a_name_shared_by_a_genre_and_a_rule_gives_both():
    out = run("genres", "skyscrapers", "--json")[1]
    assert [json.loads(line)["kind"] for line in out.splitlines()] == ["genre", "rule"]


def test_a_mistyped_name_gets_a_suggestion():
    status, out, err = run("genres", "nurikabi")
    assert (status, out) == (2, "") and "nurikabe" in err
