import json

import pytest
import yaml
from jsonschema import Draft7Validator

from conformance.examples import source_of
from gridpress.book.source import keys
from gridpress.formats.yaml.reader import keys_of
from gridpress.puzzles import GENRES
from support import OUR_FILES, ROOT, run


@pytest.fixture(scope="module")
def schemas():
    found = {kind: json.loads(run("schema", kind)[1]) for kind in ("book", "puzzle")}
    for schema in found.values():
        Draft7Validator.check_schema(schema)
    return {kind: Draft7Validator(schema) for kind, schema in found.items()}


@pytest.mark.parametrize("genre", GENRES)
def test_every_genres_example_validates(schemas, genre):
    schemas["puzzle"].validate(yaml.safe_load(source_of(genre)))


def test_all_our_files_validate(schemas):
    puzzles = list(OUR_FILES)
    books = list(ROOT.glob("books/*/book.yaml"))
    assert len(puzzles) > 30 and books
    for kind, paths in (("puzzle", puzzles), ("book", books)):
        for path in paths:
            for document in yaml.safe_load_all(path.read_bytes()):
                assert schemas[kind].is_valid(document), path


@pytest.mark.parametrize(
    ("kind", "text", "right", "wrong"),
    [
        ("puzzle", "{genre: masyu, size: 4, title: A}", "title", "titel"),
        ("puzzle", "{genre: masyu, size: 4}", "masyu", "masyo"),
        ("puzzle", "{genre: sudoku, size: 4, rules: [anti-king]}", "king", "kong"),
        ("puzzle", "{genre: sudoku, size: 4, cages: [{sum: 3, cells: r1c1 r1c2}]}", "sum", "sun"),
        ("book", "{title: T, puzzles: [a], printer: kdp}", "kdp", "kpd"),
        ("book", "{title: T, puzzles: [a], rule-text: {masyu.goal: x}}", "goal", "gaol"),
        ("book", "{title: T, puzzles: [a], words: {caption-mines: x}}", "mines", "mine"),
        ("book", "{title: T, puzzles: [a], per-page: auto}", "auto", "3"),
        ("book", "{title: T, sections: [{puzzles: [a], cell: 8}]}", "cell", "cells"),
        ("book", "{title: T, puzzles: [{source: a, trust: true}]}", "trust", "trusted"),
    ],
)
def test_a_typo_does_not_validate(schemas, kind, text, right, wrong):
    assert schemas[kind].is_valid(yaml.safe_load(text))
    assert not schemas[kind].is_valid(yaml.safe_load(text.replace(right, wrong)))


def test_the_schemas_and_the_manual_know_every_key(schemas):
    assert schemas["puzzle"].schema["definitions"]["puzzle"]["properties"].keys() >= {
        *keys_of(GENRES.values()),
        "pearls",  # which a hybrid adds
    }
    assert schemas["book"].schema["properties"].keys() == keys.BOOK.keys()
    manual = (ROOT / "docs" / "book-files.md").read_text(encoding="utf-8")
    assert [
        key
        for key in keys.BOOK | keys.SECTION | keys.ENTRY | keys.REQUEST
        if f"`{key}`" not in manual
    ] == []
