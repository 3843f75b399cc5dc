"""Matches a clause's terms against the patterns of `statements.py`.

a/b        either term
(a | b c)  either run of terms
[a b]      a run that may be left out
<a b>      any of these terms, in any order, or none
MARK, @    the rule's mark must, or may, stand here
#          the rule's number
N, SPAN    the grid's side, and the run of its digits, such as 1to9
"""

import re
from dataclasses import dataclass
from functools import cache

from gridpress.puzzles.prose.statements import Statement
from gridpress.puzzles.prose.terms import Terms, term

_TOKEN = re.compile(r"<[^>]*>|[\w/]+|\S")
_SIGNS = {"(": "(?:", "[": "(?:", "]": ")?", ")": ")", "|": "|", ",": "|", "#": r"(\d{1,4}) "}
_MOST_TERMS = 40  # no pattern has more, and this bounds the work


@dataclass(frozen=True, slots=True)
class PatternMatch:
    value: int | None
    names_mark: bool  # if not, the clause goes on from one that does


def match(statement: Statement, terms: Terms, side: int, span: str) -> PatternMatch | None:
    strange = set(terms) - _vocabulary(statement, side, span)  # this spares most the compiling
    if not 0 < len(terms) <= _MOST_TERMS or not all(map(str.isdecimal, strange)):
        return None
    said = "".join(f"{each} " for each in terms)
    if not (found := _compiled(statement.patterns, statement.mark, side, span).fullmatch(said)):
        return None
    value = next((int(each) for each in found.groups() if each), None)
    named = _compiled(statement.mark, "", side, span).search(said)
    return PatternMatch(value, bool(named))


def _terms(text: str, side: int, span: str) -> list[str]:
    own = {"N": str(side), "SPAN": span}
    return [own.get(word) or term(word) for word in re.findall(r"\w+", text)]


@cache
def _vocabulary(statement: Statement, side: int, span: str) -> frozenset[str]:
    return frozenset(_terms(f"{statement.mark} {statement.patterns}", side, span))


@cache
def _compiled(patterns: str, mark: str, side: int, span: str) -> re.Pattern[str]:
    def part(token: str) -> str:
        if token in ("@", "MARK"):
            return f"(?:{_compiled(mark, '', side, span).pattern}){'?' * (token == '@')}"
        if token in _SIGNS:
            return _SIGNS[token]
        return rf"(?:\b(?:{'|'.join(_terms(token, side, span))}) ){'*' * token.startswith('<')}"

    return re.compile("".join(map(part, _TOKEN.findall(patterns))))
