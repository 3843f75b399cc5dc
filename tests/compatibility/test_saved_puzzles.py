"""Puzzle files that a release wrote open whole, and mean what they meant."""

from functools import cache

import pytest
import yaml

from compatibility.promises import RELEASED, facts_of, keys_of, records, stored, succeed
from gridpress import api

SAVED = stored("saved.yaml")
CASES = [(file, name) for file, names in SAVED["files"].items() for name in names]
TITLED = stored("titles.yaml")


class BlockDumper(yaml.CSafeDumper):
    """Writes a grid under `|`, as a puzzle file needs."""


BlockDumper.add_representer(
    str,
    lambda dumper, text: dumper.represent_scalar(
        "tag:yaml.org,2002:str", text, style="|" if "\n" in text else None
    ),
)


@cache
def entries(file):
    return dict(zip(SAVED["files"][file], api.read(RELEASED / "saved" / file), strict=True))


@cache
def written_keys():
    text = (RELEASED / "saved" / "yaml.yaml").read_text(encoding="utf-8")
    return dict(zip(SAVED["puzzles"], yaml.load_all(text, yaml.CSafeLoader), strict=True))


def changed(values, changes):
    return {key: value for key, value in (values | changes).items() if value is not None}


@pytest.mark.parametrize(("file", "name"), CASES)
def test_a_saved_puzzle_means_what_it_did(file, name, tmp_path):
    entry, changes = entries(file)[name], SAVED["files"][file][name]
    assert entry.error is None
    assert facts_of(entry.puzzle) == changed(SAVED["puzzles"][name], changes.get("facts", {}))

    # Both sides are written anew, so that the spelling of puzzle files is free to change.
    keys = changed(written_keys()[name], changes.get("keys", {}))
    expected = tmp_path / "expected.yaml"
    expected.write_text(yaml.dump(keys, Dumper=BlockDumper), encoding="utf-8")
    found = keys_of(entry.puzzle)
    assert found == keys_of(api.load(expected))
    assert found.keys() >= keys.keys()
    for key, clues in keys.items():
        if isinstance(clues, list):
            assert len(found[key]) == len(clues), key


@pytest.mark.parametrize("form", TITLED)
def test_new_genre_names_in_a_title_change_nothing(form, tmp_path):
    case, file = TITLED[form], tmp_path / "puzzle.txt"
    for words in case["words"]:
        file.write_text(case["file"].replace("{words}", words), encoding="utf-8")
        assert facts_of(api.load(file)) == {
            name: fact.replace("{words}", words) if isinstance(fact, str) else fact
            for name, fact in case["facts"].items()
        }, words


@pytest.mark.parametrize("words", ["Bridges", "Kakuro", "Star Battle", "Norinori"])
def test_the_genre_option_outranks_a_new_name_in_the_title(words, tmp_path):
    file = tmp_path / "puzzle.txt"
    file.write_text(f"{words}\n{written_keys()['hitori']['grid']}", encoding="utf-8")
    (found,) = records(succeed("verify", file, "--genre", "hitori", "--json"))
    assert (found["genre"], found["title"]) == ("hitori", words)


@pytest.mark.parametrize(
    "name", ["kakuro.txt", "star-battle-1.txt", "mosaic.sdk", "bridges/nonogram.txt"]
)
def test_the_name_of_a_file_or_folder_chooses_no_genre(name, tmp_path):
    file = tmp_path / name
    file.parent.mkdir(exist_ok=True)
    file.write_text(written_keys()["sudoku"]["grid"], encoding="utf-8")
    facts = facts_of(api.load(file))
    assert (facts["genre"], facts["answer"]) == ("sudoku", SAVED["puzzles"]["sudoku"]["answer"])
