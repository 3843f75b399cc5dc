"""A drawing's genre is worked out in proving, and only where that is safe."""

import json
from dataclasses import replace

import pytest

from gridpress import api
from gridpress.formats.puzzlink.lacking import site_genres
from gridpress.inference import choosing, searching
from gridpress.model.proof import Proof, Verdict
from gridpress.model.puzzle import About, Unread
from gridpress.puzzles import GENRES, find_genre, genre_known_as, genre_of
from support import records, run

TWO_WAYS = "genre: nurikabe\ngrid: |\n  2 . .\n  . . 1\n"


def drawing(text, answer=None, **about):
    """The puzzle's marks with no genre, as an untagged link gives them."""
    puzzle = api.load_text(text)
    marks = [m for k in genre_of(puzzle).clues for m in k.draw(puzzle.of_kind(k.name), puzzle)]
    check = answer and tuple(genre_of(puzzle).answer.draw(puzzle, answer))
    unclaimed = tuple(replace(mark, clue=None) for mark in marks)
    return api.Puzzle(
        None, puzzle.grid, unclaimed=unclaimed, about=About(**about), unread=Unread(check=check)
    )


def link(text=GENRES["tents"].example_file, **about):
    return api.convert(drawing(text, **about), "penpa").text


def solution_of(text):
    return api.verify(api.load_text(text)).solution


def test_reading_infers_nothing_and_proving_does():
    puzzle, real = api.load(link()), api.load_text(GENRES["tents"].example_file)
    proof = api.verify(puzzle)
    assert puzzle.genre is None and "genre: none" in run("convert", link())[1]
    assert (proof.verdict, proof.guess, proof.puzzle.clues) == ("unique", True, real.clues)
    assert api.to_json(puzzle, proof.solution) == api.to_json(real, proof.solution)
    assert "genre: tents" in api.convert(puzzle, "yaml", solution=proof.solution).text
    assert api.check(puzzle, proof.solution) and api.grade(puzzle) == api.grade(real)
    assert api.verify(puzzle, infer=False).verdict == "unverified"


def test_json_has_inferred_only_where_it_was_done():
    found = json.loads(run("verify", link(), "--json")[1])
    assert found["inferred"] == {"genre": "tents", "rules": [], "read-as": {}}
    assert found["genre"] == "tents" and "#" in "".join(found["solutions"][0])
    for option in (["--no-infer"], ["--genre", "tents"]):
        assert "inferred" not in json.loads(run("verify", link(), "--json", *option)[1])


@pytest.mark.parametrize("command", ["verify", "convert --solve", "render -o", "explain", "grade"])
def test_every_command_says_that_it_guessed(command, tmp_path):
    arguments = [*command.split(), *[tmp_path / "a.svg"] * command.endswith("-o"), link()]
    status, out, err = run(*arguments)
    assert status == 0 and "tents, is a guess" in out + err
    assert run(*arguments, "--no-infer")[0] == 1


def test_two_unique_readings_are_refused_and_listed():
    proof = api.verify(drawing(TWO_WAYS))
    assert (proof.verdict, proof.inferred) == ("unverified", None)
    assert "with different answers" in proof.notes[1] and "likely genres" in proof.notes[2]


@pytest.mark.parametrize(
    "about", [{"title": "Small Nurikabe 2"}, {"prose": "Standard nurikabe rules apply."}]
)
def test_a_name_chooses(about):
    proof = api.verify(drawing(TWO_WAYS, **about))
    assert (proof.verdict, proof.inferred["genre"], proof.guess) == ("unique", "nurikabe", False)


def test_a_stored_answer_chooses_and_a_wrong_one_bars():
    text = GENRES["nurikabe"].example_file
    right = solution_of(text)
    assert api.verify(drawing(text, right)).inferred["genre"] == "nurikabe"
    wrong = (1 - right[0], *right[1:-1], 1 - right[-1])
    proof = api.verify(drawing(text, wrong, title="Nurikabe"))
    assert proof.verdict == "unverified" and "stored answer does not fit" in proof.notes[1]


@pytest.mark.parametrize(
    ("about", "why"),
    [
        ({"title": "Nanro 3"}, "names Nanro, a genre that gridpress lacks"),
        ({"prose": "Tapa-Like Loop rules."}, "names Tapa-Like Loop"),
        ({"title": "Liar Tents"}, "“Liar”"),
        ({"prose": "Usual Tents rules, but tents may touch."}, "may not hold"),
        ({"title": "Tents and Akari"}, "more than one genre"),
        ({"title": "Shikaku"}, "not all clues of that genre"),
    ],
)
def test_words_against_a_unique_reading(about, why):
    proof = api.verify(drawing(GENRES["tents"].example_file, **about))
    assert proof.verdict == "unverified" and why in proof.notes[1]
    assert "tents (one solution)" in proof.notes[2]


def test_a_wrong_scribble_spoils_a_guess_but_not_a_named_genre():
    text = GENRES["tents"].example_file
    real, right = api.load_text(text), solution_of(text)
    tents = [
        next(iter(genre_of(real).answer.draw(real, answer)))
        for answer in (right, tuple(1 - value for value in right))
    ]
    for title, verdicts in (("", ["unique", "unverified"]), ("Tents", ["unique", "unique"])):
        puzzles = [replace(drawing(text, title=title), unread=Unread(answer=(m,))) for m in tents]
        assert [api.verify(each).verdict for each in puzzles] == verdicts


def test_an_unknown_tag_and_an_empty_grid_prove_nothing():
    puzzle = drawing(GENRES["tents"].example_file)
    for each in (replace(puzzle, unread=Unread(tags=("fog",))), replace(puzzle, unclaimed=())):
        assert api.verify(each).verdict == "unverified"


@pytest.mark.parametrize("form", ["yaml", "penpa", "sudokupad"])
def test_a_tag_is_kept_in_converting_since_it_is_evidence(form):
    puzzle = replace(drawing(GENRES["tents"].example_file), unread=Unread(tags=("fog",)))
    copy = api.load_text(api.convert(puzzle, form).text)
    assert (copy.unread.tags, api.verify(copy).verdict) == (("fog",), "unverified")


def test_a_rival_that_times_out_is_not_ruled_out(monkeypatch):
    real = searching.search

    def search(puzzle, *rest):
        return real(puzzle, *rest) if puzzle.genre == "nurikabe" else Proof(Verdict.TIMEOUT)

    monkeypatch.setattr(searching, "search", search)
    proof = api.verify(drawing(TWO_WAYS))
    assert (proof.verdict, proof.out_of_time) == ("unverified", True)


def build(folder, entry="a.txt", top="", **about):
    (folder / "a.txt").write_text(link(**about))
    (folder / "book.yaml").write_text(f"title: T\n{top}\nsections: [{{puzzles: [{entry}]}}]")
    return api.build(folder)


def test_a_book_warns_of_a_guess_even_from_its_cache(tmp_path, monkeypatch):
    first = build(tmp_path)
    monkeypatch.delattr(choosing, "choose")
    again = build(tmp_path)
    assert again.solved == 0 and again.warnings == first.warnings
    assert any("is a guess" in warning for warning in first.warnings)


def test_a_book_can_turn_it_off(tmp_path):
    assert build(tmp_path, "{source: a.txt, trust: true}").trusted == 1
    named = build(tmp_path, "{source: a.txt, infer: true}", "infer: false", title="Tents")
    assert not named.warnings
    for entry, top in (("{source: '*.txt', infer: false}", ""), ("a.txt", "infer: false")):
        with pytest.raises(api.BookError, match="no genre"):
            build(tmp_path, entry, top)


def test_published_links_are_proved_in_their_own_genres(corpus):
    proved = 0
    for record in records(corpus / "penpa.jsonl"):
        (entry,) = api.read(record["url"])
        if entry.puzzle:
            proof = api.verify(entry.puzzle)
            proved += proof.verdict == "unique"
            if proof.inferred:
                assert find_genre(record["genre"] or "").name == proof.puzzle.genre, record["id"]
    assert proved >= 50


def test_a_puzzlink_genre_that_we_lack_is_refused_by_name():
    lacking = [g for g in site_genres() if not any(genre_known_as("puzzlink", i) for i in g.ids)]
    for imported in (True, False):
        genre = next(each for each in lacking if bool(each.imported) == imported)
        for text in (f"https://puzz.link/p?{genre.ids[0]}/2/2/j", f"pzprv3\n{genre.ids[0]}\n2\n2"):
            (entry,) = api.read_text(text)
            assert genre.name in entry.error.cause
            assert ("in Penpa+ with Load" in entry.error.cause) == imported


def test_each_of_the_sites_ids_for_our_genres_is_read():
    for genre in site_genres():
        assert len({genre_known_as("puzzlink", each) for each in genre.ids}) == 1, genre
