"""A language covers every text, and a user may bring their own."""

import re
import runpy

import pytest
import yaml

from gridpress.model.files import admit_any
from gridpress.model.message import BLANK, say
from gridpress.templates import languages
from gridpress.templates.template import load
from print.test_book_texts import read
from support import EXAMPLES, ROOT, run

SCRIPT = runpy.run_path(str(ROOT / "scripts" / "sentences.py"))
LISTED = yaml.load((SCRIPT["FOLDER"] / "en.yaml").read_bytes(), languages._LOADER)
SUDOKU = EXAMPLES / "sudoku-9x9.yaml"
each_language = pytest.mark.parametrize("code", sorted({*languages.names()} - {"en"}))


def test_the_english_list_is_up_to_date():
    assert SCRIPT["english"]() == LISTED, "run scripts/sentences.py"


@each_language
def test_a_language_is_complete_and_its_blanks_are_sound(code):
    assert not [*SCRIPT["lacking"](code, LISTED)]
    groups = languages.texts_of(code, ROOT, admit_any).values()
    load("page").with_words(*groups)
    texts = [text for group in groups for text in group.values()]
    assert not [text for text in texts if re.search("[{}]", BLANK.sub("", text))]
    assert not [text for text in texts if ":a}" in text]


def test_a_form_holds_for_the_blanks_within_and_falls_back_on_the_plain_text():
    texts = {"on": "{who:or@dat}: {it:capital}", "a": "der {b}", "a@dat": "dem {b}", "or": "oder"}
    texts |= {"b": "rote", "b@dat": "roten", "c": "links"}
    inner, plain = say("a", "the {b}", b=say("b", "red")), say("c", "left")
    message = say("on", "", who=(inner, plain), it=inner)
    assert message.said(texts) == "dem roten oder links: Der rote"


def test_explain_speaks_german():
    status, out, _ = run("explain", SUDOKU, "--language", "de")
    assert status == 0 and "Versteckter Einer: Der einzige Platz für die" in out
    assert "the only place" not in out


def test_a_book_has_a_language_and_steps_of_its_own(tmp_path):
    book, _ = read(tmp_path, "language: de\nsteps:\n  suppose: nimm an, {guess}")
    language, guess = book.template.language, say("unit.row", "row {number}", number=1)
    assert language.words["contents"] == "Inhalt"
    assert language.step([say("suppose", "suppose {guess}", guess=guess)]) == "Nimm an, Zeile 1."


def test_a_language_file_leaves_the_rest_in_english(tmp_path):
    (tmp_path / "nl.yaml").write_text("steps:\n  givens: begin met de cijfers\n")
    status, out, _ = run("explain", SUDOKU, "--language", tmp_path / "nl.yaml")
    assert status == 0 and "Begin met de cijfers." in out and "the only place" in out


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("step:\n  so: dus", "steps"),
        ("steps:\n  supose: stel", "suppose"),
        ("steps:\n  suppose: stel {gues}", "no blank {gues}"),
        ("steps:\n  suppose: ''", "empty"),
        ("steps:\n  suppose: [stel]", "one text for each key"),
        ("steps: {", "not valid YAML"),
        ("", "a language file holds"),
    ],
)
def test_a_bad_language_file_is_named_with_the_cause(tmp_path, text, cause):
    (tmp_path / "nl.yaml").write_text(text)
    status, _, err = run("explain", SUDOKU, "--language", tmp_path / "nl.yaml")
    assert status and "nl.yaml" in err and cause in err


def test_an_unknown_language_is_an_error():
    status, _, err = run("explain", SUDOKU, "--language", "xx")
    assert status and "language" in err and "xx" in err
