"""Sections: their rules, examples and headings, and how they are divided."""

import json
import re
from dataclasses import replace

import pytest

from gridpress import api
from gridpress.book.build import BookError, BuildOptions, build
from gridpress.book.contents import Item
from gridpress.book.layout.chapters import Chapter
from gridpress.book.layout.headings import numbered_title
from gridpress.book.quotes import curled
from gridpress.book.source import examples
from gridpress.book.source.reader import BookReader
from gridpress.book.source.report import Report
from gridpress.book.walkthrough import hints
from gridpress.generate.run import RunOptions
from gridpress.jobs.cache import Cache
from gridpress.model.puzzle import About
from gridpress.puzzles import GENRES
from gridpress.puzzles.wording import wording_of
from gridpress.templates.template import load
from print.pdfs import texts
from support import EXAMPLES, example

SIX, SEVEN, MASYU = (
    EXAMPLES / f"{n}.yaml" for n in ("smullyanic-6x6", "smullyanic-7x7", "masyu-7x7")
)
HITORI, SUDOKU, KILLER = (
    EXAMPLES / f"{n}.yaml" for n in ("hitori-6x6", "sudoku-9x9", "sudoku-killer-6x6")
)
SMALL = "generate: {genre: sudoku, size: 4, count: 2, difficulty: very easy}"
CLASSIC = load("classic")


@pytest.fixture
def write(tmp_path):
    def write(*lines):
        (tmp_path / "book.yaml").write_text("\n".join(["title: T", *lines]), encoding="utf-8")
        return tmp_path / "book.yaml"

    return write


def read(path, cache=None):
    report = Report()
    return BookReader(path, report, options=RunOptions(jobs=1), cache=cache).read(), report


def pages_of(path):
    return [" ".join(page.split()) for page in texts(build(path, BuildOptions(jobs=1)).pdf)]


def goal(genre):
    return GENRES[genre].goal[:30]


def page_with(words, pages):
    (number,) = (n for n, page in enumerate(pages, 1) if words in page)
    return number


def test_a_mixed_section_states_each_genres_rules_once_under_its_name(write):
    section = f"sections: [{{title: Lot, puzzles: [{SIX}, {MASYU}, {SEVEN}]}}]"
    text = " ".join(pages_of(write("stars: false", "heading: No. {number}", section)))
    for genre in ("masyu", "smullyanic-dynasty"):
        assert text.count(goal(genre)) == 1
        assert f"{GENRES[genre].title} {goal(genre)}" in text
    assert "No. 1 Smullyanic Dynasty" in text and "No. 2 Masyu" in text


@pytest.mark.parametrize(
    "request_",
    ["sudoku, size: 4", "sudoku, size: 6, layout: jigsaw", "masyu, size: 5", "futoshiki, size: 5"],
)
def test_the_example_has_the_size_and_the_rules_of_its_section(write, request_):
    (section,) = read(write(f"generate: {{genre: {request_}}}"))[0].sections
    ours, theirs = section.example.puzzle, section.puzzles[0].puzzle
    assert ours != theirs and ours.grid == theirs.grid
    assert wording_of(ours).lines() == wording_of(theirs).lines()
    assert api.grade(ours).difficulty <= 2


def test_a_section_with_several_variants_gets_an_example_of_its_size(write):
    request = "generate: {genre: sudoku, size: 8, rules: [killer, thermo]}"
    (section,) = read(write(request))[0].sections
    ours, theirs = section.example.puzzle, section.puzzles[0].puzzle
    assert ours != theirs and ours.grid == theirs.grid
    assert {clue.kind for clue in ours.clues} >= {"cage", "thermometer"}


def test_a_section_whose_variants_all_differ_opens_with_plain_rules_and_a_plain_example(write):
    names = ", ".join(str(EXAMPLES / f"{n}-6x6.yaml") for n in ("sudoku-killer", "sudoku-thermo"))
    path = write("stars: false", f"puzzles: [{names}, {EXAMPLES / 'doppelganger-6x6.yaml'}]")
    example = read(path)[0].sections[0].example.puzzle
    assert (example.grid.rows, {clue.rules for clue in example.clues}) == (6, {()})
    opening, puzzles = " ".join(pages_of(path)).split("EXAMPLE")
    assert "from 1 to 6" in opening and "Killer" not in opening
    assert "Killer cages" in puzzles and "0 to 6" in puzzles and "Not in force" not in puzzles


def test_a_made_example_is_always_the_same_and_is_kept(write, tmp_path, monkeypatch):
    path, cache = write(SMALL), Cache(tmp_path / "cache")
    first = read(path, cache)[0].sections[0].example
    assert read(path)[0].sections[0].example == first
    monkeypatch.delattr(examples, "run")
    assert read(path, cache)[0].sections[0].example == first


def test_generated_puzzles_take_a_word_for_difficulty_and_may_go_without_stars(write):
    assert [item.stars for item in read(write(SMALL))[0].sections[0].puzzles] == [1, 1]
    book, _ = read(write("stars: false", SMALL))
    assert [item.stars for item in book.sections[0].puzzles] == [None, None]


@pytest.mark.parametrize(("size", "stars"), [(4, 1), (6, 2)])
def test_easy_is_within_the_reach_of_the_smallest_sudoku(write, size, stars):
    path = write("example: none", f"generate: {{genre: sudoku, size: {size}, difficulty: easy}}")
    assert [item.stars for item in read(path)[0].sections[0].puzzles] == [stars]
    (puzzle,) = api.generate("sudoku", size, difficulty="easy", seed=1)
    assert puzzle.about.difficulty == str(stars)


def test_an_empty_word_is_honoured_or_else_warned_of(write):
    path = write("words:\n  solution-page:\n  or: ''", "example: none", f"puzzles: {MASYU}")
    assert "Solution on page" not in " ".join(pages_of(path))
    book, report = read(path)
    (warning,) = (each for each in report.warnings if "empty" in each)
    assert "book.yaml:4: the text for 'or' is empty" in warning and book.template.say("or") == "or"


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ('Tom\'s "Big" Book', "Tom’s “Big” Book"),
        ("Rock 'n' Roll of the '90s", "Rock ’n’ Roll of the ’90s"),
        ("\"The 'Solvers' Club\"", "“The ‘Solvers’ Club”"),
        ("Kids' ('Easy') “Way”", "Kids’ (‘Easy’) “Way”"),
    ],
)
def test_quotes_are_curled(typed, printed):
    assert curled(typed, CLASSIC) == printed


def test_the_titles_of_a_book_have_its_languages_quotes(write):
    section = f"sections: [{{title: Tom's, example: none, puzzles: {MASYU}}}]"
    book, _ = read(write('subtitle: A "B"', "words: {quotes: „“‚‘}", section))
    assert (book.imprint.subtitle, book.sections[0].title) == ("A „B“", "Tom’s")


@pytest.mark.parametrize(("quotes", "printed"), [("„“‚‘", "„{page}“"), ("\"\"''", '"{page}"')])
def test_replaced_words_have_the_books_quotes(write, quotes, printed):
    own = {"solutions": "Tom's", "solution-page": 'See "{page}"', "quotes": quotes}
    book, _ = read(write(f"words: {json.dumps(own)}", "example: none", f"puzzles: {MASYU}"))
    assert book.template.say("solutions") == "Tom’s"
    assert book.template.say("solution-page") == f"See {printed}"


@pytest.mark.parametrize(
    ("word", "title", "left"), [("Hints", "שלום", True), ("רמזים", "A", False)]
)
def test_a_hints_title_stands_where_the_books_lines_start(word, title, left):
    (row,) = hints.title(title, 300, CLASSIC.with_words({"hints": word}, {}))
    assert (row.ink[0].at[0] < 150) is left


@pytest.mark.parametrize(
    ("pattern", "printed"),
    [
        ("", "7. {number}’s"),
        ("{genre} {number}, {size}: {title}", "Masyu 7, 7×7: {number}’s"),
        ("Puzzle {number} ({difficulty}) · {author}", "Puzzle 7"),
        ("{author}: {number}", "7"),
    ],
)
def test_a_heading_is_filled_in_as_text(pattern, printed):
    puzzle = replace(example("masyu-7x7"), about=About(title="{number}'s"))
    assert numbered_title(Item("", puzzle, heading=pattern), 7, CLASSIC) == printed


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("heading: '{title.upper}'", "no blank {title.upper}"),
        ("heading: 'Puzzle {number'", "no partner"),
        ("generate: {genre: sudoku, size: 4, difficulty: spicy}", "gives no stars"),
        (f"example: [{MASYU}, {MASYU}]\nhow-to-play: true", "one example for each genre"),
        ("sections-by: stars\ntemplate: contest", "a contest takes no"),
    ],
)
def test_a_bad_wish_is_refused_at_its_line(write, line, words):
    (problem,) = read(write(line, f"puzzles: [{SIX}, {MASYU}]"))[1].problems
    assert problem.place.endswith("book.yaml:2") and words in problem.cause


def test_a_puzzle_points_to_its_hint_and_all_three_share_a_heading(write):
    pages = pages_of(write("hints: 1", "heading: Riddle {number}", SMALL))
    puzzle, hint, solution = (n for n, page in enumerate(pages, 1) if "Riddle 2" in page)
    assert re.search(
        f"Riddle 2 Hint on page {hint} · Solution on page {solution}", pages[puzzle - 1]
    )


def test_sections_by_stars_share_one_how_to_play(write):
    stars = (SIX, "hard"), (MASYU, 1), (SEVEN, 1)
    listed = (f"- {{source: {path}, difficulty: {word}}}" for path, word in stars)
    pages = pages_of(write("sections-by: stars", "heading: No. {number}", "puzzles:", *listed))
    assert re.search(r"How to play \d+ Very easy \d+ Hard \d+", re.sub(r"[ .]+", " ", pages[2]))
    easy, hard = page_with("No. 1 Masyu", pages), page_with("No. 3 Smullyanic", pages)
    assert page_with(goal("smullyanic-dynasty"), pages) <= page_with(goal("masyu"), pages) < easy
    assert easy < hard


def test_how_to_play_states_a_variant_once_and_its_puzzles_name_it(write):
    asked = "{genre: sudoku, size: 4, count: 3}, {genre: sudoku, size: 4, count: 2, rules: killer}"
    pages = pages_of(write("how-to-play: true", "hints: 1", f"generate: [{asked}]"))
    text = " ".join(pages)
    assert text.count("Also in force Killer") == 2
    assert text.count("Killer") == 3 and "Killer" in pages[page_with("Some puzzles add", pages) - 1]


@pytest.mark.parametrize("line", ["", "introduction: Hello.", "how-to-play: true"])
def test_rules_face_their_walkthrough(write, line):
    pages = pages_of(write(line, "walkthrough: true", SMALL))
    rules = page_with("EXAMPLE", pages)
    assert rules % 2 == 0 and page_with("How to solve it", pages) == rules + 1
    assert all(pages[index] for index in range(0, rules, 2))  # no right-hand page is blank


def test_layout_problems_are_reported_with_the_others(write):
    path = write("isbn: 1", "cell: 40", "example: none", "puzzles: {genre: sudoku, size: 9}")
    with pytest.raises(BookError) as raised:
        build(path, BuildOptions(jobs=1))
    assert all(words in str(raised.value) for words in ("ISBN", "not proved", "too big"))


def tall_section(write, key):
    section = f"{{title: T, {key}, puzzles: {{genre: nurikabe, size: 14x7}}}}"
    book, _ = read(write("how-to-play: true", "example: none", f"sections: [{section}]"))
    return Chapter(book, book.sections[0], 1).pages(1)


def test_a_tall_first_grid_gives_way_to_its_sections_heading(write):
    (page,) = tall_section(write, "per-page: 1")
    assert page.tiles and not page.lone


def test_a_heading_that_no_grid_can_follow_becomes_a_title_page(write):
    title, puzzle = tall_section(write, "cell: 11.5")
    assert title.used == CLASSIC.height and not title.tiles and puzzle.lone


@pytest.mark.parametrize(
    ("lists", "titles"),
    [
        ([[SIX, MASYU]], ["Smullyanic Dynasty and Masyu"]),
        ([[SIX, MASYU, HITORI]], ["Mixed puzzles"]),
        ([[SUDOKU], [KILLER]], ["Sudoku", "Sudoku: Killer cages"]),
        (
            [[SIX, MASYU, HITORI], [SIX], [SEVEN, MASYU, HITORI]],
            ["Mixed puzzles 1", "Smullyanic Dynasty", "Mixed puzzles 2"],
        ),
    ],
)
def test_an_untitled_section_gets_a_short_title_of_its_own(write, lists, titles):
    sections = (f"- {{example: none, puzzles: [{', '.join(map(str, each))}]}}" for each in lists)
    assert [each.title for each in read(write("sections:", *sections))[0].sections] == titles


def test_a_changed_rule_is_not_cut_at_its_full_stops(write):
    text = "rule-text: {variant.killer.text: 'Add up, e.g. from 1 to {n}. No repeats.'}"
    asked = "{size: 4, count: 2}, {size: 6}"
    path = write(text, "genre: sudoku", "rules: killer", "example: none", f"generate: [{asked}]")
    assert "Add up, e.g. from 1 to 6. No repeats." in " ".join(pages_of(path))


def test_our_example_for_a_large_variant_has_its_size_and_shows_the_way_in(write):
    path = write("walkthrough: true", "generate: {genre: sudoku, size: 9, rules: thermo}")
    pages = pages_of(path)
    start, end = page_with("These steps show the way in", pages), page_with("Solution on", pages)
    assert start % 2 == 1 and end - start <= 3 and "EXAMPLE" in pages[start - 2]
    assert "c9" in pages[start - 1] and "hermometer" in " ".join(pages[start - 1 : end - 1])
    assert not any("In the example" in page for page in pages)


def test_a_key_that_would_part_the_first_diagram_from_its_steps_follows_them(write):
    words = f"words: {{walk-cells: {'Mind the rows. ' * 110}}}"
    pages = pages_of(write(words, "walkthrough: true", "generate: {genre: sudoku, size: 9}"))
    first = pages[page_with("How to solve it", pages) - 1]
    assert "c9" in first and "Start from the" in first and "Mind" not in first


def test_each_genre_of_mixed_sections_has_an_example_where_it_first_appears(write):
    sections = (
        "sections:",
        f"- {{title: One, puzzles: {SIX}, generate: {{genre: masyu, size: 7}}}}",
        f"- {{title: Two, puzzles: {SEVEN}, generate: {{genre: hitori, size: 6}}}}",
        f"- {{title: C, example: none, puzzles: {SUDOKU}, generate: {{genre: akari, size: 5}}}}",
    )
    path = write("stars: false", *sections)
    shown = [[item.puzzle.genre for item in s.examples] for s in read(path)[0].sections]
    assert shown == [["smullyanic-dynasty", "masyu"], ["hitori"], []]
    pages = pages_of(path)
    assert " ".join(pages).count("EXAMPLE") == 3
    for genre in "masyu", "hitori":
        assert "EXAMPLE" in pages[page_with(GENRES[genre].title + " " + goal(genre), pages) - 1]


def test_a_large_print_killer_opens_on_one_page(write):
    request = "generate: {genre: sudoku, size: 9, rules: killer}"
    pages = pages_of(write("template: large-print", "stars: false", request))
    opening = page_with(goal("sudoku")[:10], pages)
    assert "Example" in pages[opening - 1] and "Solution" in pages[opening - 1]
    assert "Solution on page" in pages[opening]


def test_a_large_print_diagram_has_its_steps_below_it_and_its_key_opposite(write):
    lines = "template: large-print", "language: de", "walkthrough: true", "stars: false"
    pages = pages_of(write(*lines, "generate: {genre: sudoku, size: 9}"))
    diagram = page_with("So wird es gelöst", pages)
    assert diagram % 2 and "c9" in pages[diagram - 1] and "2. " in pages[diagram - 1]
    assert page_with("r2c3 ist das Feld", pages) in (diagram - 1, diagram)
