"""Which rules a title and a rules text speak of, whether or not they are in force."""

from collections.abc import Iterator
from dataclasses import dataclass

from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Rule
from gridpress.puzzles.prose.clauses import EXAMPLE, Clause, clauses_of, has_cue, vocabulary
from gridpress.puzzles.prose.sentences import sentences_of
from gridpress.puzzles.prose.terms import COLOURS, Terms, term, terms_of
from gridpress.puzzles.registry import genre_of

DECORATION = "decoration"
DECORATIVE = (
    "decoration/decorative/cosmetic/aesthetic/ornamental, purely/only/just/solely visual/theme, "
    "not effect/bearing/impact/affect solve/solution/logic, emphasize/emphasise theme"
)
MARKS = ["line", "arrow", "thermo", "cage", "dot", "circle", "square", "diamond", "diagonal", "pill", "outside", "x", "v", "shade"]


@dataclass(frozen=True, slots=True)
class Mention:
    rule: str  # a rule's name, or "decoration"
    sentence: str
    value: int | None = None  # such as the 4 of "differ by at least 4"
    colours: tuple[str, ...] = ()
    marks: tuple[str, ...] = ()  # of `MARKS`
    negated: bool = False  # the text says that the rule does not hold: "not all dots are given"
    in_title: bool = False
    plain: bool = True  # the clause says no more than the rule, so it does not twist it


def mentions(puzzle: Puzzle) -> list[Mention]:
    """In the order of the text, the title first. One clause may fit several rules."""
    known = genre_of(puzzle).variants if puzzle.genre else ()
    title = puzzle.about.title or ""
    found = list(_in_sentence(title, "", title, known, in_title=True))
    for sentence in sentences_of(puzzle.about.prose or ""):
        if not EXAMPLE.match(sentence.text):
            found += _in_sentence(sentence.text, *sentence.parts(), known)
    return list(dict.fromkeys(found))


def names_of(rule: Rule) -> list[Terms]:
    return [terms for name in (rule.name, *rule.aliases, rule.heading) if (terms := terms_of(name))]


def is_named(rule: Rule, terms: Terms) -> bool:
    return any(f" {' '.join(name)} " in f" {' '.join(terms)} " for name in names_of(rule))


def _in_sentence(
    text: str, heading: str, body: str, known: tuple[Rule, ...], in_title: bool = False
) -> Iterator[Mention]:
    clauses = list(clauses_of(body))
    if heading and not any(clause.stated for clause in clauses):
        clauses = list(clauses_of(text))
    for clause in clauses:
        terms = (*clause.terms, *terms_of(heading)) if len(clauses) == 1 else clause.terms
        colours = tuple(colour for colour in COLOURS if term(colour) in terms)
        marks = tuple(mark for mark in MARKS if term(mark) in terms)
        names = (
            terms if in_title or ("rule" in text.lower() and len(terms) < 5) else terms_of(heading)
        )
        for name, value, negated, plain in _rules_in(clause, known, names):
            yield Mention(name, text, value, colours, marks, negated, in_title, plain)


def _rules_in(
    clause: Clause, known: tuple[Rule, ...], terms: Terms
) -> Iterator[tuple[str, int | None, bool, bool]]:
    covered = {term(colour) for colour in COLOURS} | {"notall", "sudoku", "possibl", "necessarily"}
    covered = covered.union(*map(vocabulary, clause.stated))
    for phrasing in clause.stated:
        value = clause.value(phrasing)
        plain = covered.issuperset(each for each in clause.terms if each != str(value))
        for name in phrasing.rules.split():
            yield name, value, phrasing.negative and "notall" in clause.terms, plain
    stated = {name for phrasing in clause.stated for name in phrasing.rules.split()}
    for rule in known:
        if rule.name not in stated and is_named(rule, terms):
            yield rule.name, None, False, not stated
    if has_cue(DECORATIVE, clause.terms):
        yield DECORATION, None, False, True
