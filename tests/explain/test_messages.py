"""Every sentence is a key with blanks, so that a language can be added by looking keys up."""

import ast
import re
from collections import defaultdict
from pathlib import Path

import pytest
import yaml

import gridpress.model
from explain.solved import PUZZLES, each_puzzle, walkthrough_of
from gridpress.model.message import BLANK, Message, counted, listed, say
from gridpress.templates import languages
from support import EXAMPLES, ROOT

SOURCE = Path(gridpress.model.__file__).parent.parent
RULE_TEXT = {"text", "more"}  # these keys are told apart by the name of their rule


def declared():
    """Each key in the source with its English, which may have been named just before."""
    for path in SOURCE.rglob("*.py"):
        if "gridpress.model.message" not in (text := path.read_text(encoding="utf-8")):
            continue
        nodes = (n for n in ast.walk(ast.parse(text)) if isinstance(n, ast.Assign | ast.Call))
        named = {}
        for node in sorted(nodes, key=lambda node: node.lineno):
            if isinstance(node, ast.Assign):
                named[getattr(node.targets[0], "id", "")] = getattr(node.value, "value", None)
            elif getattr(node.func, "id", "") in ("say", "Message") and node.args[1:]:
                two = node.args[:2]
                yield [getattr(each, "value", named.get(getattr(each, "id", 0))) for each in two]


def within(value):
    if isinstance(value, Message):
        yield value
        value = tuple(value.blanks.values())
    for each in value if isinstance(value, tuple) else ():
        yield from within(each)


def test_a_key_has_one_english_text():
    texts = defaultdict(set)
    for key, english in declared():
        if isinstance(key, str) and isinstance(english, str):
            texts[key].add(english)
            assert not set("{}") & set(BLANK.sub("", english)), f"{key} has a malformed blank"
    for source in PUZZLES:  # some keys are made as they are needed
        for step in walkthrough_of(source).steps:
            for message in within(step.sentences):
                texts[message.key].add(message.english)
    assert len(texts) > 200
    assert not {key: each for key, each in texts.items() if len(each) > 1 and key not in RULE_TEXT}


@pytest.fixture(scope="module")
def english():
    path = ROOT / "templates" / "gridpress" / "templates" / "languages" / "en.yaml"
    return yaml.load(path.read_bytes(), languages._LOADER)


@each_puzzle
def test_a_walkthrough_says_nothing_that_is_not_listed_for_translators(source, english):
    steps = walkthrough_of(source).steps
    keys = {message.key for step in steps for message in within(step.sentences)}
    assert not keys - {"", *english["steps"], *english["rule-text"]}


@each_puzzle
def test_no_blank_is_left_and_no_english_hides_in_one(source):
    for step in walkthrough_of(source).steps:
        assert not re.search("[{}]", step.text), step.text
        for message in within(step.sentences):
            for blank in message.blanks.values():
                for text in blank if isinstance(blank, tuple) else (blank,):
                    assert not (isinstance(text, str) and re.search("[a-z]{2}", text)), message


def test_a_sentence_is_said_in_another_language():
    step = walkthrough_of(EXAMPLES / "sudoku-9x9.yaml").steps[0]
    texts = {"givens": "beginne mit den {digits}", "counted.given digit": "{count} Vorgaben"}
    assert step.sentences[0].sentence(texts) == f"Beginne mit den {len(step.decides)} Vorgaben."


@pytest.mark.parametrize(
    ("english", "value", "said"),
    [
        ("{x:word}", 0, "no"),
        ("{x:word}", 13, "13"),
        ("{x|is|are}", ("a",), "is"),
        ("{x|is|are}", counted(2, "cell"), "are"),
        ("{x|none|one|several}", listed([]), "none"),
        ("{x}", (1, 2, 3), "1, 2 and 3"),
        ("{x:or}", (1, 2), "1 or 2"),
        ("{x:; }", ((1, 2), 3), "1 and 2; 3"),
        ("{x:a}", (8, 9), "an 8 or 9"),
        ("{x:a}", 18, "an 18"),
        ("{x:a}", 1, "a 1"),
        ("{x:bare}", "A rule.", "A rule"),
        ("{x}", "{x}", "{x}"),
    ],
)
def test_blanks(english, value, said):
    assert str(say("key", english, x=value)) == said


def test_a_sentence_has_a_capital_unless_it_opens_with_a_cell():
    assert say("key", "r1c1 is safe").sentence({}) == "r1c1 is safe."
    assert say("key", "row 1 is full").sentence({}) == "Row 1 is full."
