"""Writes languages/en.yaml, which lists every text that can be translated, and says what each
other language lacks. The sentences of steps are declared where they are said, so they are
gathered from the source.
"""

import ast
import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

import yaml

import gridpress.model
from gridpress.model.files import admit_any
from gridpress.model.message import NUMBERS, Message, counted, word
from gridpress.model.reasoning.ideas import every_lesson
from gridpress.puzzles import GENRES
from gridpress.puzzles.registry import addable_to
from gridpress.templates import languages
from gridpress.templates.phrases import all_words, hybrid_text, rule_text
from gridpress.templates.template import page_words

SOURCE = Path(gridpress.model.__file__).parent.parent
FOLDER = Path(languages.__file__).parent
SAYING = ("model", "kinds", "rules", "explain", "book/walkthrough")
# These reach `word` through a function's argument, where the source alone does not show them.
PASSED_ON = (
    *("row", "column", "box", "top", "bottom", "left", "right", "domino", "rectangle"),
    *("the falling diagonal", "the rising diagonal", "X-wing", "across", "grey"),
    *("begin", "end", "before", "after"),
    *("top-left", "top-right", "centre", "bottom-left", "bottom-right"),
)
HEADER = "# Every text in English, as scripts/sentences lists it. Copy it to begin a language.\n"


def modules() -> Iterator[tuple[str, ast.Module]]:
    for path in sorted(path for folder in SAYING for path in (SOURCE / folder).rglob("*.py")):
        name = ".".join(path.relative_to(SOURCE.parent).with_suffix("").parts)
        yield name.removesuffix(".__init__"), ast.parse(path.read_text(encoding="utf-8"))


def texts_in(node: ast.AST, named: dict[str, list[str]]) -> list[str]:
    """The texts that an expression may stand for: its own, and those of the names in it."""
    if isinstance(node, ast.Constant):
        return [node.value] if isinstance(node.value, str) else []
    if isinstance(node, ast.Name):
        return named.get(node.id, [])
    if isinstance(node, ast.IfExp):
        return texts_in(node.body, named) + texts_in(node.orelse, named)
    if isinstance(node, ast.Subscript):
        return texts_in(node.value, named)
    if isinstance(node, ast.Dict):
        return [text for each in node.values for text in texts_in(each, named)]
    if isinstance(node, ast.Tuple | ast.List):
        return [text for each in node.elts for text in texts_in(each, named)]
    return []


def plain_texts(value: object) -> list[str]:
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, tuple | list):
        return [each for each in value if isinstance(each, str)]
    return [value] if isinstance(value, str) else []


def declared() -> Iterator[Message]:
    for name, tree in modules():
        named = {key: plain_texts(value) for key, value in vars(import_module(name)).items()}
        nodes = (node for node in ast.walk(tree) if isinstance(node, ast.Assign | ast.Call))
        for node in sorted(nodes, key=lambda node: (node.lineno, isinstance(node, ast.Assign))):
            if isinstance(node, ast.Assign):
                if isinstance(target := node.targets[0], ast.Name) and target.id.islower():
                    named[target.id] = texts_in(node.value, named)
                continue
            called, given = getattr(node.func, "id", ""), [texts_in(a, named) for a in node.args]
            if called in ("say", "Message") and given[1:]:
                yield from map(Message, given[0], given[1])
            elif called == "word":
                yield from map(word, given[0])
            elif called == "counted":
                many = given[2] if given[2:] else [None] * len(given[1])
                yield from (counted(0, *forms) for forms in zip(given[1], many, strict=False))


def of_parts() -> Iterator[Message]:
    """What is put together from the names of layers, clue kinds and rules."""
    yield from map(word, (*NUMBERS, *PASSED_ON))
    yield from (Message(name, name) for name in ("box", "region"))  # in the rules that steps quote
    yield from (word(name.english[0].lower() + name.english[1:]) for name, _ in every_lesson())
    yield from (message for lesson in every_lesson() for message in lesson)
    for genre in GENRES.values():
        rules = (*genre.rules, *genre.variants, *addable_to(genre))
        added = [part for rule in rules for part in rule.adds]
        for layer in (each for each in (*genre.layers, *added) if hasattr(each, "terms")):
            yield counted(0, layer.terms.place)
            yield word(getattr(layer, "region", "region"))
            for term in (layer.terms.on, layer.terms.off):
                yield from map(word, (term.one, term.many, term.thing, f"{term.thing}s"))
                yield from (counted(0, term.thing), counted(0, f"more {term.thing}"))
                yield Message(f"is.{term.one}", f"{{who}} {{who|is {term.one}|are {term.many}}}")
        for kind in (*genre.kinds.values(), *(each for each in added if hasattr(each, "describe"))):
            yield word(kind.name.replace("-", " "))
        for rule in rules:
            yield word((rule.heading or rule.name).lower())
            for part in ("called", "demands"):
                yield Message(f"{rule.name}.{part}", getattr(rule, part, ""))


def english() -> dict[str, dict[str, str]]:
    steps = {each.key: each.english for each in (*declared(), *of_parts())}
    groups = {"words": all_words(page_words()), "rule-text": hybrid_text() | rule_text()}
    groups["steps"] = {key: text for key, text in steps.items() if key not in ("text", "more")}
    return {
        name: {key: texts[key] for key in sorted(texts) if key and texts[key]}
        for name, texts in groups.items()
    }


def lacking(code: str, wanted: dict[str, dict[str, str]]) -> Iterator[str]:
    theirs = languages.texts_of(code, FOLDER, admit_any)
    for group, texts in wanted.items():
        yield from (
            f"{code} lacks {key}: {texts[key]}" for key in texts if key not in theirs[group]
        )
        spare = (key for key in theirs[group] if key.partition("@")[0] not in texts)
        yield from (f"{code} has no more use for {key}" for key in spare)


def main() -> None:
    texts, before = english(), languages.english_steps()
    for key, text in texts["steps"].items():
        if before.get(key, text) != text:
            print(f"{key} has changed, so look at its translations: {text}")
    listed = yaml.safe_dump(texts, allow_unicode=True, sort_keys=False, width=1000)
    (FOLDER / f"{languages.ENGLISH}.yaml").write_text(HEADER + listed, encoding="utf-8")
    others = (code for code in languages.names() if code != languages.ENGLISH)
    sys.exit("\n".join(line for code in others for line in lacking(code, texts)) or None)


if __name__ == "__main__":
    main()
