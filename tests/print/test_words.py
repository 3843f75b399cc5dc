import re
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest

from gridpress.book.contents import Imprint
from gridpress.book.layout import prose
from gridpress.book.layout.flow import column
from gridpress.book.layout.interior import lay_out
from gridpress.book.render import render
from gridpress.kinds.clues.variants.borders import BLACK_DOTS
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.sheet import Text
from gridpress.puzzles import GENRES, genre_of, variants_of
from gridpress.puzzles.wording import genre_keys, variant_keys, wording_of
from gridpress.templates.phrases import all_words, rule_text
from gridpress.templates.template import load
from print.shelf import book, genre_item, item, runs, words
from support import EXAMPLES, ROOT

NAMES = sorted(path.stem for path in EXAMPLES.glob("*.yaml"))
FONTS = ROOT / "templates" / "gridpress" / "templates" / "fonts"
CYRILLIC = dict(zip("abcdefghijklmnopqrstuvwxyz", "абцдефгхийклмнопяжстувшщыз", strict=True))


def foreign(text):
    """In another alphabet, but for its blanks."""
    text = text.replace(":word}", "}")
    text = re.sub(r"\|[^{}]+}", lambda forms: foreign(forms[0][1:-1]).join("|}"), text)
    return re.sub(r"\{\w+|[a-z]", lambda found: CYRILLIC.get(found[0], found[0]), text.lower())


def translated(template):
    own = {key: foreign(text) for key, text in all_words(template.settings.words).items()}
    return template.with_words(own, {key: foreign(text) for key, text in rule_text().items()})


@pytest.mark.parametrize("name", ["classic", "before-after", "contest"])
def test_a_book_can_have_no_english_left(name):
    items = [item(name, [2], 10, title=None, author="Аня") for name in NAMES]
    sections = [
        ("Раздел", worked, *([i for i in items if i.puzzle.genre == genre] or [worked]))
        for genre in GENRES
        for worked in [genre_item(genre)]
    ]
    made = book(*sections, template=name, imprint=Imprint("", "Перо", "2026", "", "978"))
    template = translated(made.template)
    made = replace(made, title="Книга", author="Мы", template=template, introduction="Привет")
    text = " ".join(words(volume.pages) for volume in lay_out(made))
    assert foreign("Shade the knaves") in text
    assert {*re.findall("[A-Za-z{}]+", text)} == {
        "ABC",
        *"ABC",
    }  # Easy as ABC has letters


def with_every_variant():
    for genre, name in (("sudoku", "sudoku-9x9"), ("masyu", "masyu-7x7")):
        puzzle = item(name).puzzle
        for rule in GENRES[genre].variants:
            if rule.reads is None:
                yield replace(puzzle, rules=(rule.name,))
                continue
            clue = Clue(rule.reads.name, ((0, 0), (0, 1)), 3, (rule.name,), origin=((0, -1),))
            yield replace(puzzle, clues=(*puzzle.clues, clue))


def test_our_own_text_as_a_replacement_changes_nothing():
    """So blanks are filled, and what a puzzle adds to a rule is kept, just as in English."""
    page = load("page")
    for puzzle in (*(item(name).puzzle for name in NAMES), *with_every_variant()):
        own = genre_keys(genre_of(puzzle))
        for rule in variants_of(puzzle):
            own |= variant_keys(rule)
        same = page.with_words({}, {key: text for key, text in own.items() if text})
        ours, theirs = wording_of(puzzle), prose.wording(puzzle, same)
        assert prose.wording(puzzle, page) == ours
        plain = [
            re.sub("plain grey ", "", text.replace("twice", "2 times")) for text in ours.lines()
        ]
        assert [text.replace("twice", "2 times") for text in theirs.lines()] == plain


@pytest.mark.parametrize(
    ("own", "rules", "advice"),
    [
        ({"solutoins": "x"}, {}, "did you mean 'solutions'"),
        ({}, {"sudoku.gaol": "x"}, "did you mean 'sudoku.goal'"),
        ({"by": "von {autor}"}, {}, "it has {author}"),
        ({}, {"minesweeper.total": "{anzahl}"}, "it has {total}"),
        ({}, {"hitori.shaded-apart": " "}, "is empty"),
    ],
)
def test_a_slip_gets_advice(own, rules, advice):
    with pytest.raises(InputError, match=re.escape(advice)):
        load("page").with_words(own, rules)


def test_a_template_file_holds_rule_text(tmp_path):
    path = tmp_path / "de.yaml"
    path.write_text("rule-text:\n  sudoku.goal: Ziffern von {first} bis {last}.\n")
    assert prose.wording(item("sudoku-9x9").puzzle, load(path)).goal == "Ziffern von 1 bis 9."
    path.write_text("rule-text:\n  sudoku.gaol: x\n")
    with pytest.raises(InputError, match=r"de\.yaml.*did you mean"):
        load(path)


def test_a_users_font_is_used_and_falls_back(tmp_path):
    shutil.copy(FONTS / "SourceSansPro-Bold.ttf", tmp_path / "Mine.ttf")
    (tmp_path / "own.yaml").write_text("fonts: {text: Mine.ttf}\n")
    set_ = runs([column(prose.text("a☂", "body", load(tmp_path / "own.yaml")))])
    assert [run.font.path.name for run in set_] == ["Mine.ttf", "DejaVuSans.ttf"]


def test_a_missing_glyph_stops_a_book_but_not_a_page():
    drawn = item("hitori-6x6")
    mark = Text(at=(0.5, 0.5), cells=((0, 0),), text="漢")
    drawn = replace(drawn, puzzle=replace(drawn.puzzle, decoration=(mark,)))
    rendered = render([(drawn.puzzle, None)] * 2, "svg", "puzzle")
    assert ["U+6F22" in warning for warning in rendered.warnings] == [True, True]
    assert "\ufffd".encode() in rendered.files[0]
    with pytest.raises(InputError, match=r"U\+6F22"):
        lay_out(book(("Hitori", None, drawn)))


def test_a_template_loads_only_the_genres_that_it_names(tmp_path):
    path = tmp_path / "de.yaml"
    path.write_text(
        "words: {by: von, walk-loop: x, which-clue: x}\n"
        "rule-text: {masyu.goal: x, variant.full-loop.text: x}\n"
    )
    script = (
        "import sys; from gridpress.templates.template import load; load(sys.argv[1]); "
        "print(*(name for name in sys.modules if name.startswith('gridpress.genres.')))"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script, path], text=True)
    assert loaded.split() == ["gridpress.genres.masyu"]


@pytest.mark.parametrize(("name", "spot"), [("masyu-7x7", "cell"), ("slitherlink-6x6", "dot")])
def test_one_key_serves_both_full_loops(name, spot):
    puzzle, page = replace(item(name).puzzle, rules=("full-loop",)), load("page")
    assert prose.wording(puzzle, page).items[1].text == f"The loop visits every {spot}."
    german = page.with_words({}, {"variant.full-loop.text": "Überall, bis {n}."})
    assert prose.wording(puzzle, german).items[1].text == f"Überall, bis {puzzle.grid.rows}."


def test_blanks_take_the_books_words_only_in_the_books_sentences():
    dots = [Clue(BLACK_DOTS.name, ((r, 0), (r, 1)), n, ("ratio",)) for r, n in ((0, 3), (1, 4))]
    puzzle = item("sudoku-9x9").puzzle
    puzzle = replace(puzzle, clues=(*puzzle.clues, *dots), rules=("negative-ratio",))
    own = {"variant.negative-ratio.text": "Nie {ratios} mal.", "variant.ratio.more": "Zahl."}
    german = load("page").with_words({"or": "oder", "box": "Block"}, own)
    base, ratio, negative = (each.text for each in prose.wording(puzzle, german).items)
    assert base.endswith("an outlined box.") and ratio.endswith(" Zahl.")
    assert negative == "Nie 3 oder 4 mal."
