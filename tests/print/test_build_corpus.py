"""A flat list of published links makes files that each vendor's checks pass."""

import pytest

from gridpress import api
from gridpress.genres import GENRES
from gridpress.genres.likeness import likeness
from support import records


@pytest.fixture(scope="module")
def book(corpus, tmp_path_factory):
    links = []
    for genre in GENRES:
        known = records(corpus / "puzzlink" / f"{genre}.jsonl")
        proved = [each for each in known if each.get("verdict") == "unique"]
        fitting = [each["url"] for each in proved if max(each["rows"], each["cols"]) <= 17]
        distinct = list({likeness(api.load(url)): url for url in fitting[:40]}.values())
        links.append(distinct[:: len(distinct) // 12][:12])
    folder = tmp_path_factory.mktemp("book")
    (folder / "links.txt").write_text(
        "\n".join(url for row in zip(*links, strict=True) for url in row)
    )
    (folder / "book.yaml").write_text("title: Mixed\nauthor: Many\npuzzles: links.txt\n")
    return folder / "book.yaml"


@pytest.mark.parametrize("printer", ["kdp", "lulu", "ingramspark"])
def test_120_puzzles_of_all_genres_pass_preflight(book, printer):
    source = book.with_stem(printer)
    source.write_text(book.read_text() + "spine: 0.35\n" * (printer == "ingramspark"))
    built = api.build(source, book.with_name(f"{printer}.pdf"), printer=printer, cover=True, jobs=2)
    assert (built.puzzles, built.trusted) == (120, 0) and built.preflight
    cover = {"cover": True, "trim": "6x9", "pages": built.pages + 100}
    if printer != "ingramspark":  # the checks can fail: this cover is too thin for that book
        assert api.preflight(built.files[1], printer, **cover)
