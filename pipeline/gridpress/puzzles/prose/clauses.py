"""Finds the rules that each clause of a sentence states."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from gridpress.kinds.colours import NAMES
from gridpress.model.rule import Rule
from gridpress.puzzles.prose.order import reorders, turned
from gridpress.puzzles.prose.phrasing import PHRASINGS, Phrasing
from gridpress.puzzles.prose.terms import Terms, term, terms_of

_EXAMPLE = r"(?:e\.? ?g\b|ex\b|for (?:example|instance)|examples?\b|such as\b)"
EXAMPLE = re.compile(rf"\W*(?:so,? )?{_EXAMPLE}", re.I)
_EXAMPLES = re.compile(rf"\((?:so,? )?{_EXAMPLE}[^()]*\)|\b{_EXAMPLE}[^;]*", re.I)
_JOINT = re.compile(
    r"[;(]|[,:](?! ?\d| or\b)(?: (?:but|though|although|however)\b)?|\s[-–—]+\s"
    r"|\s(?:and|while|whereas|but|so that|such that)\s"
)
_MOST_PIECES = 16
_SHARE_OF_SENTENCE = 0.6  # of its terms, which a setter must use to be saying the same

COLOUR_TERMS = frozenset(map(term, NAMES))


@dataclass(frozen=True, slots=True)
class Clause:
    text: str
    terms: Terms
    stated: tuple[Phrasing, ...]

    def value(self, phrasing: Phrasing) -> int | None:
        for before, number in zip(self.terms, self.terms[1:], strict=False):
            if before == term(phrasing.value) and number.isdecimal() and len(number) < 5:
                return int(number)
        return 4 if phrasing.rules == "whispers" and "dutch" in self.terms else None

    def beyond(self, phrasing: Phrasing) -> set[str]:
        """The terms in which it goes beyond that rule."""
        own = {*words(f"{phrasing.cues} {phrasing.also} {phrasing.value}"), *COLOUR_TERMS}
        extra = set(self.terms) - own - {str(self.value(phrasing)), "sudoku", "notall"}
        return extra if phrasing.negative else extra | turned(self.text, phrasing.rules)

    def resembles(self, sentence: str, spare: Iterable[str] = ()) -> bool:
        """Whether it has most of the sentence's terms, no others but spare ones, and any "not"."""
        ours, theirs = set(terms_of(sentence)), set(self.terms)
        return (
            theirs <= {*ours, *spare, *(COLOUR_TERMS - words("black white"))}
            and len(theirs & ours) >= _SHARE_OF_SENTENCE * len(ours) > 0
            and ("not" in ours) == ("not" in theirs)
            and not reorders(sentence, self.text)
        )

    def names(self, rule: Rule) -> list[Terms]:
        """Those of the rule's names that it has."""
        said = f" {' '.join(self.terms)} "
        return [name for name in names_of(rule) if f" {' '.join(name)} " in said]

    def has(self, cues: str) -> bool:
        return _has(cues, frozenset(self.terms))


@cache
def words(listed: str) -> frozenset[str]:
    """The terms of a list of words or cues."""
    return frozenset(map(term, re.findall(r"\w+", listed)))


def names_of(rule: Rule) -> list[Terms]:
    return [terms for name in (rule.name, *rule.aliases, rule.heading) if (terms := terms_of(name))]


@cache
def _cues(cues: str) -> list[list[frozenset[str]]]:
    return [[*map(words, cue.split())] for cue in cues.split(",") if cue]


def _has(cues: str, terms: frozenset[str]) -> bool:
    return any(not any(map(terms.isdisjoint, cue)) for cue in _cues(cues))


@lru_cache(maxsize=4096)
def clause_of(text: str) -> Clause:
    terms = terms_of(text)
    present = frozenset(terms)
    either_way = present | {"allgiven"} if "notall" in present else present
    found = [
        each
        for each in PHRASINGS
        if _has(each.cues, either_way if each.negative else present)
        and present.isdisjoint(words(each.unless))
    ]
    bare = Clause(text, terms, ())
    stated = (each for each in found if not (each.exact and bare.beyond(each)))
    return Clause(text, terms, tuple(stated))


def examples_in(text: str) -> list[str]:
    """Each without the words that introduce it."""
    return [EXAMPLE.sub("", found[0], count=1) for found in _EXAMPLES.finditer(text)]


def pieces_of(text: str) -> list[str]:
    """The sentence without its examples, cut wherever a clause might end."""
    text = _EXAMPLES.sub("", text)
    cuts = [0, *(joint.start() for joint in _JOINT.finditer(text))][:_MOST_PIECES]
    return [text[start:end] for start, end in zip(cuts, [*cuts[1:], None], strict=True)]


def joined(pieces: list[str]) -> Clause:
    text = "".join(pieces)
    opening = _JOINT.match(text)
    return clause_of(text[opening.end() :] if opening else text)


def clauses_of(text: str) -> Iterator[Clause]:
    """A sentence is cut only where each side states a rule, so a twist stays with its rule."""
    pieces, start = pieces_of(text), 0
    for cut in range(1, len(pieces)):
        before = joined(pieces[start:cut])
        if before.stated and set(joined(pieces[cut:]).stated) - set(before.stated):
            following = joined(pieces[cut : cut + 1])
            if not following.stated or not set(following.stated) <= set(before.stated):
                yield before
                start = cut
    yield joined(pieces[start:])
