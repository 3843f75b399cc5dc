"""Flat lists of published links make files that each vendor's checks pass."""

from itertools import chain
from random import Random

import pytest

from gridpress import api
from gridpress.puzzles import GENRES
from gridpress.puzzles.likeness import likeness
from published import WHOLE, published

EACH = 6 if WHOLE else 1


def a_few(corpus, genre):
    proved = [r for r in published(corpus, genre) if r.verdict == "unique" and "://" in r.source]
    fitting = [r for r in proved if max(r.puzzle.grid.rows, r.puzzle.grid.cols) <= 15]
    distinct = list({likeness(each.puzzle): each for each in fitting[:30]}.values())
    return Random(genre).sample(distinct, min(EACH, len(distinct)))


@pytest.fixture(scope="module")
def book(corpus, tmp_path_factory):
    """Small puzzles are graded. The others are given their stars, since grading them is slow."""
    chosen = (a_few(corpus, genre) for genre in GENRES)
    lists = {"small.txt": [], "large.txt": []}
    for record in chain.from_iterable(chosen):
        small = record.cells <= 36
        lists["small.txt" if small else "large.txt"].append(record.source)
    assert all(lists.values())
    folder = tmp_path_factory.mktemp("book")
    for name, links in lists.items():
        (folder / name).write_text("\n".join(links))
    (folder / "book.yaml").write_text(
        "title: Mixed\nauthor: Many\npuzzles: [small.txt, {source: large.txt, difficulty: 4}]\n"
    )
    return folder / "book.yaml"


@pytest.mark.shared_cache
@pytest.mark.parametrize("printer", ["kdp", "lulu", "ingramspark"])
def test_puzzles_of_all_genres_pass_preflight(book, printer):
    source = book.with_stem(printer)
    source.write_text(book.read_text() + "spine: 0.35\n" * (printer == "ingramspark"))
    built = api.build(source, book.with_name(f"{printer}.pdf"), printer=printer, cover=True, jobs=2)
    listed = sum(len(each.read_text().split()) for each in book.parent.glob("*.txt"))
    assert listed > EACH * len(GENRES) * 2 / 3
    assert (built.puzzles, built.trusted) == (listed, 0) and built.preflight
    cover = {"cover": True, "trim": "6x9", "pages": built.pages + 100}
    if printer != "ingramspark":  # the checks can fail: this cover is too thin for that book
        assert api.preflight(built.files[1], printer, **cover)
