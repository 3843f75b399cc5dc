"""JSON Schemas of book files and puzzle files, made from the tables that their readers use.

They serve an editor's completion, so they know the usual spellings. The readers forgive more.
"""

from collections.abc import Iterable
from dataclasses import fields

from gridpress.book.source import keys
from gridpress.book.source.forms import SCALAR, Schema
from gridpress.book.source.keys import one_or_more, ref
from gridpress.formats.yaml import marks, reader
from gridpress.formats.yaml.clues import LABEL
from gridpress.model.grid import SIDES
from gridpress.model.kinds import CellKind, ClueKind
from gridpress.model.sheet import Ruling
from gridpress.puzzles import GENRES
from gridpress.puzzles.lending import lendable_to
from gridpress.puzzles.registry import addable_to
from gridpress.rules.own.definitions import KEYS as OWN_KEYS
from gridpress.templates.languages import english_steps
from gridpress.templates.phrases import all_words, rule_text
from gridpress.templates.template import page_words

_DRAFT = "http://json-schema.org/draft-07/schema#"
_ROWS = one_or_more(one_or_more(SCALAR))
_ONLY_OUR_RULES = {
    "if": {"required": ["define"]},
    "else": {"properties": {"rules": ref("our-rules")}},
}
_ABOUT = {
    "genre": "The kind of puzzle, or none for a drawing without a meaning.",
    "size": "Like 9, or 6x8 for 6 rows.",
    "rules": "Variant rules for the whole grid.",
    "define": "Rules of your own, each given by a formula.",
    "layout": "Of a sudoku, such as samurai or windoku.",
    "letters": "What is written for the digits from 1 up.",
    "source": "A link or a file that holds the puzzle. The other keys add to it.",
    "read-as": "What the marks of a drawing mean.",
    "solution-code": "Like: row 2, column 5.",
    "solution": "Checked against the proved one, and never printed.",
    "difficulty": "1 to 5, or a word from very easy to very hard.",
    "url": "Where it can be played online.",
    "prose": "The author's own rule text.",
}


def book_schema() -> Schema:
    entry = _mapping(_puzzle_keys() | _described(keys.ENTRY))
    content = {"anyOf": [{"required": ["puzzles"]}, {"required": ["generate"]}]}
    sized = {"anyOf": [{"required": [key]} for key in ("size", "layout", "letters", "mask")]}
    definitions = _definitions() | {
        "entry": {"anyOf": [SCALAR, entry]},
        "section": _mapping(_described(keys.SECTION)) | content,
        "cover": _mapping(_described(keys.COVER)),
        "pages": {"anyOf": [SCALAR, _mapping(_described(keys.OWN_PAGES))]},
        "words": _texts(all_words(page_words())),
        "rule-text": _texts(rule_text()),
        "steps": _texts(dict(english_steps())),
        "request": _mapping(_described(keys.REQUEST)) | sized,
    }
    return {
        "$schema": _DRAFT,
        "title": "gridpress book",
        **_mapping(_described(keys.BOOK)),
        **_ONLY_OUR_RULES,
        "required": ["title"],
        "oneOf": [content, {"required": ["sections"]}],
        "definitions": definitions,
    }


def puzzle_schema() -> Schema:
    return {
        "$schema": _DRAFT,
        "title": "gridpress puzzle",
        **one_or_more(ref("puzzle")),
        "definitions": _definitions() | {"puzzle": _mapping(_puzzle_keys()) | _ONLY_OUR_RULES},
    }


def _mapping(properties: dict[str, Schema]) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _described(table: keys.Keys) -> dict[str, Schema]:
    return {name: {"description": key.about, **key.form.schema} for name, key in table.items()}


def _texts(english: dict[str, str]) -> Schema:
    """Each key with our own text, so that the schema is also a translator's list."""
    return _mapping({key: {"description": text, **SCALAR} for key, text in english.items()})


def _names(names: Iterable[str]) -> Schema:
    return {"enum": sorted(set(names))}


def _definitions() -> Schema:
    genres = (name for genre in GENRES.values() for name in (genre.name, *genre.aliases))
    rules = (rule for genre in GENRES.values() for rule in (*genre.variants, *addable_to(genre)))
    several = {"type": "string", "pattern": "[,+.]"}  # or another genre's rule, as in tapa.rings
    rule = _names(name for rule in rules for name in (rule.name, *rule.aliases))
    mark: Schema = {
        field.name: {} for sort in marks.SORTS.values() for field in fields(sort) if field.compare
    }
    return {
        "genre": _names([*genres, reader.DRAWING]),
        "our-rules": one_or_more({"anyOf": [rule, several, ref("genre")]}),
        "rules": one_or_more({"anyOf": [rule, {"type": "string"}]}),
        "define": one_or_more(_texts(OWN_KEYS) | {"required": ["name", "reads", "sentence"]}),
        "layout": {"anyOf": [SCALAR, _mapping({"side": SCALAR, "grids": one_or_more(SCALAR)})]},
        "read-as": {"type": "object", "additionalProperties": one_or_more(SCALAR)},
        "mark": _mapping({"mark": _names(marks.SORTS), **mark}) | {"required": ["mark"]},
    }


def _puzzle_keys() -> dict[str, Schema]:
    added = (
        rule for genre in GENRES.values() for rule in (*addable_to(genre), *lendable_to(genre))
    )
    parts = (part for rule in added for part in (*rule.adds, rule.reads))
    kinds = {part.key: _clues(part) for part in parts if isinstance(part, ClueKind)}
    forms = {
        **kinds,
        **{name: ref(name) for name in ("genre", "rules", "read-as", "layout", "define")},
        **dict.fromkeys((*reader.ABOUT, "source"), SCALAR),
        **dict.fromkeys(("unclaimed", "decoration"), one_or_more(ref("mark"))),
        **{kind.key: _clues(kind) for genre in GENRES.values() for kind in genre.kinds.values()},
        "ruling": _mapping({field.name: {} for field in fields(Ruling)}),
    }
    return {
        key: forms.get(key, _ROWS) | ({"description": _ABOUT[key]} if key in _ABOUT else {})
        for key in sorted({*reader.keys_of(GENRES.values()), *kinds})
    }


def _clues(kind: ClueKind) -> Schema:
    if isinstance(kind, CellKind):
        return _ROWS
    labels = [LABEL] if kind.labelled else []
    names = ("cells", "from", "value", kind.value_key, *labels, *SIDES)
    parts = dict.fromkeys(names, one_or_more(SCALAR))
    clue = _mapping({"rule": ref("rules"), "rules": ref("rules"), **parts})
    return one_or_more({"anyOf": [one_or_more(SCALAR), clue]})
