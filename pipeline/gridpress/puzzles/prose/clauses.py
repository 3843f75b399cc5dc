"""Finds the rules that each clause of a sentence states."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from gridpress.puzzles.prose.phrasing import PHRASINGS, Phrasing
from gridpress.puzzles.prose.terms import Terms, term, terms_of

_EXAMPLE = r"(?:e\.? ?g\b|ex\b|for (?:example|instance)|examples?\b|such as\b)"
EXAMPLE = re.compile(rf"\W*(?:so,? )?{_EXAMPLE}", re.I)
_EXAMPLES = re.compile(rf"\((?:so,? )?{_EXAMPLE}[^()]*(?:\([^()]*\)[^()]*)*\)|\b{_EXAMPLE}.*", re.I)
_JOINT = re.compile(r"(;|,(?! ?\d)|\(|\s[-–—]+\s|\s(?:and|while|whereas|but)\s)")
_MOST_PIECES = 24


@dataclass(frozen=True, slots=True)
class Clause:
    terms: Terms
    stated: tuple[Phrasing, ...]

    def value(self, phrasing: Phrasing) -> int | None:
        for before, number in zip(self.terms, self.terms[1:], strict=False):
            if before == term(phrasing.value) and number.isdecimal() and len(number) < 5:
                return int(number)
        return 4 if phrasing.rules == "whispers" and "dutch" in self.terms else None


@cache
def _cues(cues: str) -> list[list[set[str]]]:
    return [
        [set(map(term, choice.split("/"))) for choice in cue.split()]
        for cue in filter(None, cues.split(","))
    ]


def has_cue(cues: str, terms: Iterable[str]) -> bool:
    present = set(terms)
    return any(all(choice & present for choice in cue) for cue in _cues(cues))


@cache
def vocabulary(phrasing: Phrasing) -> frozenset[str]:
    words = f"{phrasing.cues} {phrasing.also} {phrasing.value}"
    return frozenset(map(term, re.findall(r"\w+", words)))


def _stated(terms: Terms) -> tuple[Phrasing, ...]:
    denied = ["allgiven" if each == "notall" else each for each in terms]
    found = [each for each in PHRASINGS if has_cue(each.cues, denied if each.negative else terms)]
    if any(each.negative and " " not in each.rules for each in found):  # of one colour of dot
        found = [each for each in found if not (each.negative and " " in each.rules)]
    return tuple(found)


def clauses_of(text: str) -> Iterator[Clause]:
    """A sentence is cut only where each side states a rule, so a twist stays with its rule."""
    pieces = _JOINT.split(_EXAMPLES.sub("", text), _MOST_PIECES)
    start = 0
    for joint in range(1, len(pieces), 2):
        before, after = _clause(pieces[start:joint]), _clause(pieces[joint + 1 :])
        if before.stated and set(after.stated) - set(before.stated):
            yield before
            start = joint + 1
    yield _clause(pieces[start:])


def _clause(pieces: Sequence[str]) -> Clause:
    terms = terms_of("".join(pieces))
    return Clause(terms, _stated(terms))
