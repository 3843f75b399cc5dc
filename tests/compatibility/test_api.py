"""A program written against the released `gridpress.api` keeps working."""

import inspect
from pathlib import Path

import pytest
import yaml

from compatibility.promises import check_signature, inches_of, pages_of, printed
from gridpress import api

MEANING = "format=None genre=None rules=() read_as=None"
SIGNATURES = {
    "read": f"source * {MEANING}",
    "load": f"source * {MEANING}",
    "verify": "puzzle timeout=60.0 engine='sat' cross_check=False",
    "to_json": "puzzle solution",
    "solution_codes": "puzzle solution",
    "grade": "puzzle timeout=60.0",
    "explain": "puzzle timeout=60.0",
    "convert": "puzzle to * allow_loss=False",
    "render": "puzzle output * show='both' template=None timeout=60.0",
    "generate": "genre size * count=1 difficulty=None rules=() seed=None symmetry=None "
    "every_clue=False total=False solution_code='' output=None timeout=60.0 jobs=1 "
    "scheduler=None progress=None",
    "build": "book output * printer=None template=None cover=False booklet=False screen=False "
    "timeout=60.0 jobs=1 cache=True progress=None",
    "preflight": "pdf printer * trim=None paper=None cover=False pages=None spine=None",
}
CLASSES = "Converted Entry Explanation Grade InputError Loss NotExplained NotGenerated Proof"
CLASSES += " Puzzle Step Verdict"
ANSWER = [[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]]


@pytest.fixture
def sudoku(books):
    return api.load("puzzles/sudoku.yaml")


@pytest.fixture
def ambiguous(books):
    return next(api.read("worded-verdicts.yaml")).puzzle


def test_every_released_name_is_exported():
    names = {*SIGNATURES, *CLASSES.split()}
    assert names <= set(api.__all__)
    assert [name for name in CLASSES.split() if not inspect.isclass(getattr(api, name))] == []


@pytest.mark.parametrize("name", SIGNATURES)
def test_released_arguments_keep_their_order_names_and_defaults(name):
    check_signature(name, SIGNATURES[name])


def test_verdicts_are_strings():
    for word in ("unique", "multiple", "none", "mismatch", "unverified", "timeout", "unreadable"):
        assert api.Verdict[word.upper()] == word


def test_read_gives_an_entry_for_a_good_puzzle_and_for_a_bad_one(books):
    link = Path("puzzles/links.txt").read_text("utf-8").strip()
    Path("list.txt").write_text(f"{link}\nhttps://puzz.link/p?nurikabe/3/3/2\n", "utf-8")
    good, bad = api.read(Path("list.txt"))
    assert isinstance(good, api.Entry)
    assert (good.source, good.error, good.puzzle) == ("list.txt:1", None, api.load(link))
    assert (bad.source, bad.puzzle) == ("list.txt:2", None)
    assert isinstance(bad.error, api.InputError)
    assert isinstance(bad.error, ValueError)
    assert bad.error.place == "list.txt:2"
    assert bad.error.cause in str(bad.error)


@pytest.mark.parametrize("source", ["absent.yaml", "worded-verdicts.yaml"])
def test_load_refuses_anything_but_one_puzzle(books, source):
    with pytest.raises(api.InputError):
        api.load(source)


def test_a_drawing_takes_its_meaning_from_the_arguments(books):
    assert api.load("puzzles/drawing.txt").genre is None
    puzzle = api.load(
        "puzzles/drawing.txt",
        format="penpa",
        genre="sudoku",
        rules=["doppelganger"],
        read_as={"outside": ["skyscrapers", "numbered-rooms"], "lines": ["triangular-product"]},
    )
    assert isinstance(puzzle, api.Puzzle)
    assert (puzzle.genre, puzzle.grid.rows, puzzle.grid.cols) == ("sudoku", 4, 4)
    assert (puzzle.rules, puzzle.about.title) == (("doppelganger",), "Drawn Double")
    assert api.verify(puzzle).verdict is api.Verdict.UNIQUE


@pytest.mark.parametrize("arguments", [(), (10, "constraint"), (10, "sat", True)])
def test_a_proof_has_its_solution(sudoku, arguments):
    proof = api.verify(sudoku, *arguments)
    assert isinstance(proof, api.Proof)
    assert (proof.verdict, proof.solutions) == (api.Verdict.UNIQUE, (proof.solution,))
    assert isinstance(proof.seconds, float)
    assert all(isinstance(note, str) for note in proof.notes)
    assert api.to_json(sudoku, proof.solution) == ANSWER
    assert api.solution_codes(sudoku, proof.solution) == {"column 2": "2413"}


def test_an_ambiguous_puzzle_has_two_solutions_and_not_one(ambiguous):
    proof = api.verify(ambiguous)
    assert (proof.verdict, proof.solution, len(proof.solutions)) == ("multiple", None, 2)


@pytest.mark.parametrize("dumper", [yaml.SafeDumper, yaml.CSafeDumper, yaml.Dumper])
def test_notes_can_be_saved_as_any_strings_can(books, dumper):
    notes = list(api.verify(api.load("puzzles/fog.yaml")).notes)
    assert yaml.safe_load(yaml.dump(notes, Dumper=dumper)) == notes != []


def test_convert_gives_text_and_losses(sudoku):
    converted = api.convert(sudoku, "puzzlink")
    assert isinstance(converted, api.Converted)
    text, losses = converted
    assert (text, losses) == (converted.text, converted.losses)
    assert text.startswith("https://puzz.link/p?sudoku/4/4/")
    assert all(isinstance(loss, api.Loss) and not loss.serious for loss in losses)
    assert any("title" in loss.what for loss in losses)


def test_a_serious_loss_must_be_allowed(books):
    puzzle = api.load("puzzles/sudoku.yaml", rules=["anti-king"])
    with pytest.raises(api.InputError):
        api.convert(puzzle, "puzzlink")
    assert any(loss.serious for loss in api.convert(puzzle, "puzzlink", allow_loss=True).losses)


def test_an_explanation_has_steps_and_a_grade(sudoku):
    explanation, grade = api.explain(sudoku, 10), api.grade(sudoku, 10)
    assert isinstance(explanation, api.Explanation)
    assert isinstance(grade, api.Grade)
    assert explanation.grade == grade
    assert (grade.difficulty, type(grade.score), type(grade.hardest)) == (1, float, str)
    for step in explanation.steps:
        assert isinstance(step, api.Step)
        assert all(isinstance(words, str) for words in (step.technique, step.text, *step.clues))
        assert all(isinstance(digits, tuple) for digits in step.removes.values())
    decided = {cell: digit for step in explanation.steps for cell, digit in step.decides.items()}
    assert decided.items() >= {"r1c2": 2, "r2c1": 3, "r3c4": 3, "r4c1": 4}.items()


@pytest.mark.parametrize("name", ["explain", "grade"])
def test_only_a_unique_puzzle_is_explained(ambiguous, name):
    with pytest.raises(api.NotExplained) as caught:
        getattr(api, name)(ambiguous)
    assert caught.value.verdict is api.Verdict.MULTIPLE


def test_render_writes_a_page_and_returns_its_proof(sudoku):
    assert api.render(sudoku, "page.pdf").verdict is api.Verdict.UNIQUE
    assert "foursquare" in printed("page.pdf")
    assert api.render(sudoku, Path("page.svg"), show="puzzle", template="classic") is None
    assert "<svg" in Path("page.svg").read_text("utf-8")


@pytest.mark.parametrize("size", [4, "4x4", (4, 4)])
def test_generate_gives_a_list_of_proved_puzzles(size):
    calls = []
    made = api.generate("sudoku", size, count=2, seed=1, progress=lambda *call: calls.append(call))
    assert [api.verify(puzzle).verdict for puzzle in made] == ["unique", "unique"]
    assert made[:1] == api.generate("sudoku", size, seed=1)
    assert {(type(doing), type(done), of) for doing, done, of in calls} == {(str, int, 2)}


def test_generate_says_what_it_made_of_a_request_out_of_reach():
    with pytest.raises(api.NotGenerated) as caught:
        api.generate("sudoku", 4, difficulty=5, seed=1, timeout=0.1)
    assert caught.value.puzzles == []


def test_build_reports_its_files_and_preflight_judges_them(books):
    calls = []
    built = api.build(
        "no-sections.yaml",
        "out.pdf",
        printer="kdp",
        cover=True,
        screen=True,
        cache=False,
        progress=lambda *call: calls.append(call),
    )
    assert {file.name for file in built.files} == {"out.pdf", "out-cover.pdf", "out-screen.pdf"}
    assert (built.pages, built.puzzles, built.trusted) == (len(pages_of("out.pdf")), 2, 0)
    assert all(isinstance(warning, str) for warning in built.warnings)
    assert {tuple(map(type, call)) for call in calls} == {(str, int, int)}
    assert inches_of("out.pdf") == (6, 9)

    assert api.preflight("out.pdf", "kdp") == []
    assert api.preflight("out-cover.pdf", "kdp", cover=True, trim="6x9", pages=built.pages) == []
    findings = {each.check: each for each in api.preflight("out.pdf", "kdp", trim="8x10")}
    assert findings["page-size"].cause in str(findings["page-size"])
    assert isinstance(findings["page-size"].pages, tuple)


def test_a_refused_book_lists_its_problems_and_writes_nothing(books):
    Path("bad.yaml").write_text("title: Bad\npuzzles: worded-verdicts.yaml\n", "utf-8")
    with pytest.raises(api.InputError) as caught:
        api.build("bad.yaml", "out.pdf")
    assert len(caught.value.problems) >= 4
    assert all(isinstance(problem, api.InputError) for problem in caught.value.problems)
    assert not Path("out.pdf").exists()
