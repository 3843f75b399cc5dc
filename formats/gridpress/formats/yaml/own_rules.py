"""The rules that a puzzle or book file defines, under `define:`."""

from collections.abc import Sequence

from gridpress.formats.yaml.nodes import Node
from gridpress.model.genre import Genre
from gridpress.model.rule import Rule
from gridpress.puzzles.own_rules import fitting, merged

DEFINE = "define"


def defined_in(fields: dict[str, Node], outer: Sequence[Rule] = ()) -> dict[Rule, Node]:
    """Each rule with its entry. `outer` are those of the book or section around it."""
    if DEFINE not in fields:
        return {}
    from gridpress.rules.own.definitions import KEYS, defined

    rules: dict[Rule, Node] = {}
    for node in fields[DEFINE].items():
        parts = node.fields(KEYS)
        texts = {key: part.text() for key, part in parts.items()}
        with node.blamed():
            rule = defined(texts, [*outer, *rules], {key: at.place for key, at in parts.items()})
        if len(merged(rules, [rule])) == len(rules):
            raise node.error(f"the rule {rule.name} is defined twice")
        rules[rule] = node
    return rules


def check_fit(rules: dict[Rule, Node], genre: Genre) -> None:
    for rule, node in rules.items():
        if not fitting(genre, [rule]):
            taken = rule.reads and rule.reads.key in (kind.key for kind in genre.clues)
            why = "has a meaning of its own for those clues" if taken else "is no genre of digits"
            raise node.error(f"the rule {rule.name} does not fit {genre.title}, which {why}")
