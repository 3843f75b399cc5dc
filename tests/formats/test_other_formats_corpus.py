"""Files that the real editors wrote."""

import re
from dataclasses import replace

import pytest

from gridpress import api
from gridpress.formats.reading import read, read_text
from gridpress.formats.writing import write
from gridpress.puzzles import GENRES, genre_known_as, violations
from published import sampled
from support import records

OURS = [name for name, genre in GENRES.items() if genre.since == 1]


@pytest.mark.parametrize("genre", OURS)
def test_a_saved_file_is_the_same_puzzle_as_its_link(corpus, genre):
    published = records(corpus / "puzzlink" / f"{genre}.jsonl")
    assert len(published) >= 39
    for record in sampled(published, 15):
        (link,), (file,) = read_text(record["url"]), read_text(record["pzprv3"])
        if link.error:  # the editor drops what follows a full grid, where we refuse the link
            excess = re.search("goes on with '(.+)' after", link.error.cause)[1]
            (link,) = read_text(record["url"].removesuffix(excess))
        # The editor forgets `v:` when it saves.
        expected = replace(link.puzzle, unknown=()) if "/v:" in record["url"] else link.puzzle
        assert file.puzzle == expected, (record["id"], file.error)


def test_saved_files_of_other_genres_are_refused_by_name():
    """The corpus has no saved file of a genre that we lack."""
    (entry,) = read_text("pzprv3\nherugolf\n2\n2\n1 H \n. . \n")
    assert "'herugolf' is not supported" in entry.error.cause


def test_every_puzzle_draw_example_is_proved_or_refused(corpus):
    proved, variants, wrong, ambiguous = [], [], [], []
    for path in sorted((corpus / "puzzle-draw").glob("*.pzl")):
        (entry,) = read(str(path))
        if (puzzle := entry.puzzle) is None:
            assert "is not supported" in entry.error.cause
            assert not genre_known_as("pzl", entry.error.cause.split("'")[1])
            continue
        text, losses = write(puzzle, "pzl")
        assert ([back.puzzle for back in read_text(text)], losses) == ([puzzle], ())
        if puzzle.unknown:
            variants.append(path.stem)
        elif violations(puzzle, puzzle.solution):
            wrong.append(path.stem)
        elif found := api.verify(replace(puzzle, solution=None)).solution:
            assert found == puzzle.solution
            proved.append(path.stem)
        else:
            ambiguous.append(path.stem)
    assert (variants, wrong) == (["masyu-notouch", "render-as"], ["mines-example"])
    assert ambiguous == ["yajilin-small-example"] and len(proved) >= 13
