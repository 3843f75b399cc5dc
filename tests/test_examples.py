"""Every genre and rule has a sound example of our own, shown in the gallery."""

import re
import runpy
from pathlib import Path

import pytest

from gridpress.api import load, verify
from gridpress.puzzles import GENRES, variants_of
from support import EXAMPLES, ROOT

DOCS = ROOT / "docs"
FILES = sorted([*EXAMPLES.glob("*.yaml"), *(DOCS / "gallery").glob("*.yaml")])


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_an_example_has_a_title_and_only_its_stored_solution(path):
    puzzle = load(path)
    proof = verify(puzzle)
    assert puzzle.about.title
    assert (proof.verdict, proof.solution) == ("unique", puzzle.solution)


def test_the_gallery_shows_every_genre_and_rule():
    page = (DOCS / "gallery.md").read_text(encoding="utf-8")
    genres, rules = set(), set()
    for image, source in re.findall(r'\[<img src="(.+?)".*>\]\((.+?)\)', page):
        assert (DOCS / image).stat().st_size <= 25_000
        if source.endswith(".py"):
            genres.add(Path(source).stem.replace("_", "-"))
        else:
            rules |= {rule.name for rule in variants_of(load(DOCS / source))}
    assert genres == set(GENRES), "run scripts/gallery"
    wanted = {rule.name for genre in GENRES.values() for rule in genre.variants}
    assert rules == wanted, "add an example to docs/gallery/ and run scripts/gallery"


def test_the_table_of_genres_is_up_to_date(known_abilities):
    table = runpy.run_path(str(ROOT / "scripts" / "gallery.py"))["table"]()
    assert (DOCS / "genres.md").read_text(encoding="utf-8") == table, "run scripts/gallery"
