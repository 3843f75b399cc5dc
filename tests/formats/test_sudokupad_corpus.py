"""Published scl links: all are read, and none is proved wrongly."""

from gridpress.formats.reading import read_text
from gridpress.solve.verifier import verify
from support import records


def test_links_keep_their_details_and_get_no_false_proof(corpus):
    proved = 0
    for record in records(corpus / "sudoku-variants.jsonl"):
        if record["constraints"] != ["scl"]:
            continue
        (entry,) = read_text(record["url"])
        assert entry.error is None, record["id"]
        puzzle, published = entry.puzzle, tuple(record["solution"] or ())
        assert (puzzle.about.title or "") == (record["title"] or "").strip(), record["id"]
        if published and puzzle.genre and puzzle.grid.rows == record["size"]:
            assert puzzle.solution == published, record["id"]
        if puzzle.understood and (proof := verify(puzzle)).verdict != "unverified":
            assert (proof.verdict, proof.solution) == ("unique", published), record["id"]
            proved += 1
    assert proved
