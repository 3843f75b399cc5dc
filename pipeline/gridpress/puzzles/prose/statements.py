"""Matches a clause against the known ways to state each rule, which `statements.txt` lists.

The same terms in another order, or with one more, make another rule. So all of a clause's
`full_terms_of` must match one pattern. In that file, each `rules: mark` line names a rule and what
its clues are called, and the indented patterns belong to all such lines just above them.

    a/b        either term
    (a | b c)  either run of terms
    [a b]      a run that may be left out
    <a b>      any of these terms, in any order, or none
    MARK, @    the rule's mark must, or may, stand here
    #          the rule's number
    N, SPAN    the grid's side, and the run of its digits, such as 1to9
    NAME       what a line `NAME = ...` has defined
"""

import re
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from gridpress.puzzles.prose.terms import Terms, term

_TOKEN = re.compile(r"<[^>]*>|[\w/]+|\S")
_SIGNS = {"(": "(?:", "[": "(?:", "]": ")?", ")": ")", "|": "|", "#": r"(\d{1,4}) "}
_MOST_TERMS = 40  # no pattern has more, and this bounds the work


@dataclass(frozen=True, slots=True)
class Statement:
    rules: str  # one name, or several if the words ask for them all
    mark: str  # empty if the patterns need none
    pattern: str


@dataclass(frozen=True, slots=True)
class StatementMatch:
    value: int | None
    names_mark: bool  # if not, the clause must go on from one that does


@cache
def statements() -> list[Statement]:
    names: dict[str, str] = {}
    found: list[Statement] = []
    heads: list[tuple[str, str]] = []
    used = False
    for line in files(__package__).joinpath("statements.txt").read_text("utf-8").splitlines():
        name, _, text = line.rpartition(" = ")
        text = re.sub(r"[A-Z_]+", lambda each: names.get(each[0], each[0]), text)
        if name:
            names[name] = f"({text})"
        elif text.startswith(" "):
            found += (Statement(*head, text.strip()) for head in heads)
            used = True
        elif text and not text.startswith("#"):
            rules, _, mark = text.partition(":")
            heads, used = [*([] if used else heads), (rules, mark.strip())], False
    return found


def match(statement: Statement, terms: Terms, side: int, span: str) -> StatementMatch | None:
    strange = set(terms) - _vocabulary(statement, side, span)  # this spares most the compiling
    if not 0 < len(terms) <= _MOST_TERMS or not all(map(str.isdecimal, strange)):
        return None
    said = "".join(f"{each} " for each in terms)
    if not (found := _compiled(statement.pattern, statement.mark, side, span).fullmatch(said)):
        return None
    value = next((int(each) for each in found.groups() if each), None)
    return StatementMatch(value, bool(_compiled(statement.mark, "", side, span).search(said)))


def _terms(text: str, side: int, span: str) -> list[str]:
    own = {"N": str(side), "SPAN": span}
    return [own.get(word) or term(word) for word in re.findall(r"\w+", text)]


@cache
def _vocabulary(statement: Statement, side: int, span: str) -> frozenset[str]:
    return frozenset(_terms(f"{statement.mark} {statement.pattern}", side, span))


@cache
def _compiled(pattern: str, mark: str, side: int, span: str) -> re.Pattern[str]:
    def part(token: str) -> str:
        if token in ("@", "MARK"):
            return f"(?:{_compiled(mark, '', side, span).pattern}){'?' * (token == '@')}"
        if token in _SIGNS:
            return _SIGNS[token]
        return rf"(?:\b(?:{'|'.join(_terms(token, side, span))}) ){'*' * token.startswith('<')}"

    return re.compile("".join(map(part, _TOKEN.findall(pattern))))
