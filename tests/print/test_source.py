from dataclasses import replace

import pytest

from gridpress import api
from gridpress.book.contents import LayoutChoices
from gridpress.book.proving.links import link_to
from gridpress.book.source.difficulty import stars_for
from gridpress.book.source.examples import examples_of
from gridpress.book.source.reader import BookReader
from gridpress.book.source.report import Report
from gridpress.book.source.watching import rounds
from gridpress.puzzles import GENRES
from support import EXAMPLES, example

LINK = "https://pzprxs.vercel.app/p?smullyan/5/5/1101331122122111213232231"
SIX, SEVEN, MASYU = (
    EXAMPLES / f"{n}.yaml" for n in ("smullyanic-6x6", "smullyanic-7x7", "masyu-7x7")
)


@pytest.fixture
def read(tmp_path):
    def read(*lines, **options):
        (tmp_path / "book.yaml").write_text("\n".join(["title: T", *lines]), encoding="utf-8")
        report = Report()
        book = BookReader(tmp_path / "book.yaml", report, **options).read()
        return book, [str(error).removeprefix(f"{tmp_path}/") for error in report.problems]

    return read


def test_every_key_reaches_the_book(read, tmp_path):
    (tmp_path / "intro.md").write_text("Hello *you*.")
    book, problems = read(
        "isbn: 978-0-306-40615-7\nyear: 2026\nblurb: Buy it.\nintroduction: intro.md",
        "printer: KDP\npaper: cream\nspine: 0.3\nqr: true\nper-page: 2\ncell: 8.5",
        "words: {solutions: Lösungen}\nrule-text: {masyu.goal: Zeichne.}",
        "sections:\n- introduction: Short.\n  per-page: auto\n  solutions-per-page: 9\n  puzzles:",
        f"  - {{source: '{LINK}', title: A, author: B, difficulty: hard, points: 20}}",
        f"  - {{source: {EXAMPLES}/doppelganger-*.yaml, author: C, difficulty: 1}}",
    )
    assert problems == []
    assert (book.imprint.isbn, book.imprint.blurb) == ("978-0-306-40615-7", "Buy it.")
    assert (book.printer, book.paper, book.spine, book.qr) == ("kdp", "cream", 0.3, True)
    assert book.introduction == "Hello *you*." and tmp_path / "intro.md" in book.inputs
    assert book.template.say("solutions") == "Lösungen"
    assert book.template.settings.rule_text["masyu.goal"] == "Zeichne."
    (section,) = book.sections
    assert (section.introduction, section.layout) == ("Short.", LayoutChoices(None, 9, 8.5))
    first, *others = section.puzzles
    assert (first.puzzle.about.title, first.stars, first.points) == ("A", 4, 20)
    assert [(item.puzzle.about.author, item.stars) for item in others] == [("C", 1)] * 3


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("isbn: 978-0-306-40615-8", "check digit"),
        ("isbn: 12345", "13 digits"),
        ("per-page: 3", "1, 2, 4, 6"),
        ("cell: nan", "millimetres"),
        ("qr: maybe", "true or false"),
        ("paper: vellum", "vellum"),
        ("introduction: gone.md", "gone.md"),
        ("words: {solutons: x}", "'solutions'"),
        ("rule-text: [a]", "keys and values"),
        ("template: clasic", "'classic'"),
        (f"example: {MASYU}", "example's genre"),
        (f"example: {{source: {SIX}, trust: true}}", "no 'trust'"),
        (f"example: {{source: {SIX}, difficulty: 17}}", "no stars"),
        (f"example: {{source: {SIX}, pionts: 1}}", "'points'"),
    ],
)
def test_a_bad_value_is_reported_with_its_line(read, line, words):
    _, (problem,) = read(line, f"puzzles: ['{LINK}']")
    assert problem.startswith("book.yaml:2: ") and words in problem


def test_a_flat_list_is_divided_by_genre_and_given_examples(read):
    book, _ = read(f"puzzles: [{SIX}, {MASYU}, {SEVEN}]")
    dynasty, masyu = book.sections
    assert (dynasty.title, len(dynasty.puzzles), masyu.title) == ("Smullyanic Dynasty", 2, "Masyu")
    assert dynasty.example.puzzle.genre == "smullyanic-dynasty"
    assert masyu.example is None  # ours is that very puzzle
    assert read("example: none", f"puzzles: [{SIX}]")[0].sections[0].example is None


def test_a_section_is_named_in_the_books_language(read):
    book, _ = read("rule-text: {masyu.title: Perlen}", f"puzzles: {MASYU}")
    assert book.sections[0].title == "Perlen"


@pytest.mark.parametrize("code", ["", "row 1"])
def test_our_example_has_a_code_only_if_a_puzzle_has(read, code):
    book, _ = read(f"puzzles: {{genre: masyu, size: 4, solution-code: '{code}'}}")
    assert bool(book.sections[0].example.puzzle.codes) == bool(code)


@pytest.mark.parametrize("genre", GENRES)
def test_every_example_of_a_genre_is_proved(genre):
    examples = examples_of(genre)
    assert len(examples) == 1 + len(GENRES[genre].variant_examples)
    assert all(api.verify(item.puzzle).solution for item in examples)


def test_stars():
    stars = {"3": 3, "2.5": 3, "7/10": 4, "1/100": 1, "4 stars": 4, "★★☆": 2, "Very-Hard": 5}
    stars |= dict.fromkeys(("7", "0", "-3", "3/0", "spicy", ""))
    assert {word: stars_for(word) for word in stars} == stars


@pytest.mark.parametrize("name", ["masyu-7x7", "sudoku-killer-6x6", "doppelganger-6x6"])
def test_our_link_holds_the_puzzle_and_not_its_answer(name):
    puzzle = example(name)
    back = api.load(link_to(replace(puzzle, solution=api.verify(puzzle).solution)))
    assert (back.clues, back.rules, back.solution) == (puzzle.clues, puzzle.rules, None)
    for url, kept in (("https://example.org/1", True), ("javascript:1", False)):
        assert (link_to(replace(puzzle, about=replace(puzzle.about, url=url))) == url) == kept


def test_watching_survives_errors_and_notices_new_files(tmp_path):
    book = tmp_path / "book.yaml"
    edits = [
        lambda: book.write_text("title: T\npuzzles: ['*.txt', late.yaml]"),
        lambda: (tmp_path / "new.txt").write_text(LINK),
        lambda: (tmp_path / "late.yaml").write_bytes(SIX.read_bytes()),
    ]
    book.write_text("[")
    waits = []

    def pause(seconds):
        waits.append(seconds)
        if len(waits) % 2:  # the second of each pair lets an editor finish saving
            edits.pop(0)()

    counts = []
    for _, report in zip(range(4), rounds(pause), strict=False):
        BookReader(book, report).read()
        counts.append(len(report.problems))
    assert counts == [1, 2, 1, 0]


def test_a_list_of_links_is_told_how_to_become_a_book(tmp_path):
    (tmp_path / "links.txt").write_text(f"{LINK}\n{LINK}\n")
    report = Report()
    BookReader(tmp_path / "links.txt", report).read()
    assert "'puzzles: links.txt'" in report.problems[0].cause


def test_a_picture_in_place_of_the_covers_keys_is_shown_the_form(read):
    _, (problem,) = read("cover: art.png", f"puzzles: {SIX}")
    assert problem.startswith("book.yaml:2") and "cover: {front: art.png}" in problem
