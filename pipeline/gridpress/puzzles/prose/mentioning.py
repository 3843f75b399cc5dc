"""Which rules a title and a rules text speak of, whether or not they are in force."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from gridpress.kinds.colours import NAMES
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Rule
from gridpress.puzzles.prose.asides import calls_decoration
from gridpress.puzzles.prose.clauses import EXAMPLE, Clause, clause_of, clauses_of, names_of
from gridpress.puzzles.prose.phrasing import ON_SHADED_LOOP, PARTS, Phrasing
from gridpress.puzzles.prose.sentences import LONGEST_SENTENCE, sentences_of
from gridpress.puzzles.prose.terms import term, terms_of
from gridpress.puzzles.registry import addable_to, genre_of

DECORATION = "decoration"
MARKS = (
    "line arrow thermo cage dot circle square rectangle diamond diagonal pill outside x v shade "
    "highlight star"
)
LISTS_RULES = re.compile(
    r"\b(?:(?<!other )rules?|constraints?|normal|standard|appl(?:y|ies))\b", re.I
)
_SHORT = 4  # terms; in a longer clause, a "not" may belong to something else


@dataclass(frozen=True, slots=True)
class Mention:
    rule: str  # a rule's name, which need not be one that we have; or `DECORATION`
    sentence: str
    value: int | None = None  # such as the 4 of "differ by at least 4"
    colours: tuple[str, ...] = ()  # in our names for them, so "gold" is "yellow"
    marks: tuple[str, ...] = ()  # of `MARKS`
    negated: bool = False  # the text says that the rule does not hold: "not all dots are given"
    in_title: bool = False
    plain: bool = True  # the clause says no more than the rule, so it does not twist it


def mentions(puzzle: Puzzle) -> list[Mention]:
    """In the order of the text, the title first. One clause may fit several rules."""
    known = genre_of(puzzle).variants if puzzle.genre else ()
    title = (puzzle.about.title or "")[:LONGEST_SENTENCE]
    found = [replace(each, in_title=True) for each in _in_sentence(title, title, "", known)]
    if puzzle.genre and puzzle.about.prose:  # a title's "snake" or "loop" is too often a picture
        known = tuple(dict.fromkeys((*known, *addable_to(genre_of(puzzle)))))
    for sentence in sentences_of(puzzle.about.prose or ""):
        if sentence.readable and not EXAMPLE.match(sentence.text):
            found += _in_sentence(sentence.text, *sentence.parts(), known)
    if said := _allowing_repeats(puzzle.about.prose or ""):
        found = [
            replace(each, rule="sum-cage", sentence=said) if each.rule == "killer" else each
            for each in found
            if each.rule not in ("bounded-cage", "different-sum-cage")  # they forbid repeats
        ]
    return list(dict.fromkeys(_as_wholes(_one_way_to_count(found))))


def _allowing_repeats(text: str) -> str | None:
    """One sentence may give the cages their sums, and another allow repeats in them."""
    readable = (each.text for each in sentences_of(text) if each.readable)
    clauses = [each for each in map(clause_of, readable) if each.has("cage")]
    allowing = (c.text for c in clauses if c.has("mayrepeat") and len(c.terms) <= _SHORT)
    return None if any(each.has("norepeat") for each in clauses) else next(allowing, None)


def _one_way_to_count(found: list[Mention]) -> list[Mention]:
    """Counting circles are in sets if the words speak of their colour, or of each look in turn."""
    together, apart = "counting-circles", "counting-set"
    stated = [each for each in found if each.rule == apart and not each.in_title]
    looks = {(each.colours, each.marks) for each in stated if each.plain}
    several = any(
        a and b and {*a}.isdisjoint(b)
        for pair in combinations(looks, 2)
        for a, b in zip(*pair, strict=True)
    )
    in_sets = several or any(term("colour") in terms_of(each.sentence) for each in stated)
    return [each for each in found if each.rule != (together if in_sets else apart)]


def _as_wholes(found: list[Mention]) -> list[Mention]:
    """A rule that is spelt out part by part is called by its own name."""
    names = {each.rule for each in found}
    for whole, parts in PARTS.items():
        if whole in names or (len(parts) > 1 and names.issuperset(parts)):
            found = [replace(each, rule=whole) if each.rule in parts else each for each in found]
    if not names.isdisjoint(("shaded-loop", "touching-loop")):
        found = [replace(each, rule=ON_SHADED_LOOP.get(each.rule, each.rule)) for each in found]
        return [each for each in found if each.rule != "loop"]
    return found


def _in_sentence(text: str, heading: str, body: str, known: Sequence[Rule]) -> Iterator[Mention]:
    clauses, head = list(clauses_of(body)), clause_of(heading)
    if heading and not any(clause.stated for clause in clauses):
        clauses = list(clauses_of(text))
    for clause in clauses:
        terms = (*clause.terms, *head.terms) if len(clauses) == 1 else clause.terms
        colours = tuple(colour for colour in NAMES if term(colour) in terms)
        marks = tuple(mark for mark in MARKS.split() if term(mark) in terms)
        blank = Mention(DECORATION, text, None, colours, marks)
        stated = list(_stated(clause, blank))
        if plain := [each for each in stated if each.plain]:
            yield from plain
        else:
            yield from stated
            for rule in known:
                if all(each.rule != rule.name for each in stated):
                    yield from _named(rule, clause, head, blank)
        if calls_decoration(clause):
            yield blank


def _stated(clause: Clause, blank: Mention) -> Iterator[Mention]:
    for phrasing in clause.stated:
        value, plain = clause.value(phrasing), not clause.beyond(phrasing)
        negated = (phrasing.negative and "notall" in clause.terms) or _denies(clause, phrasing)
        for name in phrasing.rules.split():
            yield replace(blank, rule=name, value=value, negated=negated, plain=plain)


def _denies(clause: Clause, phrasing: Phrasing) -> bool:
    """As in "this is no anti-knight", or "these are not renbans"."""
    rest = replace(clause, terms=tuple(t for t in clause.terms if t not in ("not", "sudoku")))
    if "not" in clause.beyond(phrasing):
        return len(clause.terms) <= _SHORT
    return "not" in clause.terms and len(rest.terms) == 1 and rest.has(phrasing.cues)


def _named(rule: Rule, clause: Clause, heading: Clause, blank: Mention) -> Iterator[Mention]:
    """By the rule's own words. A short name, like "odd", may be an ordinary word in a sentence."""
    own = {each for name in names_of(rule) for each in name}
    if clause.resembles(str(rule.say()), own):
        yield replace(blank, rule=rule.name)
        return
    names = clause.names(rule)
    listed = names and LISTS_RULES.search(clause.text) and len(clause.terms) <= 6
    # A rule of an added layer has plain words for a name, such as "Circles", so more is asked.
    telling = not rule.implies and any(len(name) > 1 and "not" not in name for name in names)
    headed = terms_of(rule.name) in heading.names(rule) if rule.implies else heading.names(rule)
    if headed or listed or telling:
        plain = not clause.stated and (bool(listed) or own | {"sudoku"} >= set(clause.terms))
        denied = "not" in set(clause.terms) - own and len(clause.terms) <= _SHORT
        yield replace(blank, rule=rule.name, plain=plain and not denied, negated=denied)
