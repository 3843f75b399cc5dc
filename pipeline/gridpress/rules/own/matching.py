"""Regular expressions over digits. Ours are matched without backtracking, so none can run away."""

import re
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import count

from gridpress.model.encoder import FALSE, TRUE, Encoder
from gridpress.model.errors import InputError
from gridpress.model.rule import Condition

MOST_PLACES = 300  # for digits, once every repetition is written out
MOST_DEPTH = 8
_TOKEN = re.compile(r"(?:\[\^?(?:\d(?:-\d)?)+\]|\{\d{1,2}(?:,\d{0,2})?\}|[\d.()|*+?]) *", re.ASCII)
_TIMES = {"*": "{0,}", "+": "{1,}", "?": "{0,1}"}


@dataclass(frozen=True, slots=True)
class Regex:
    """`op` is one of: digit, all (its parts in turn), any (one of them), star."""

    op: str
    parts: tuple["Regex", ...] = ()
    digits: frozenset[int] = frozenset()

    def size(self) -> int:
        return sum(part.size() for part in self.parts) or 1

    def ends(self, values: Sequence[int], starts: set[int]) -> set[int]:
        """Where a match may end, if it may begin at any of these places."""
        if self.op == "digit":
            return {n + 1 for n in starts if n < len(values) and values[n] in self.digits}
        if self.op == "any":
            return {end for part in self.parts for end in part.ends(values, starts)}
        if self.op == "all":
            for part in self.parts:
                starts = part.ends(values, starts)
            return starts
        reached = set(starts)
        while starts := self.parts[0].ends(values, starts) - reached:
            reached |= starts
        return reached


_NOTHING = Regex("all")


@cache
def regex_in(text: str) -> Regex:
    """Raises InputError."""
    groups: list[list[list[Regex]]] = [[[]]]  # for each open bracket, its choices so far
    at = 0
    while at < len(text):
        found = _TOKEN.match(text, at)
        fault = _read(found[0], groups) if found else "use digits, . [ ] ( ) | * + ? and { }"
        if fault or not found:
            raise InputError(f"at character {at + 1} of '{text[:40]}': {fault}")
        at = found.end()
    if groups[1:]:
        raise InputError(f"a bracket of '{text[:40]}' is never closed")
    return _choice(groups[0])


def _read(token: str, groups: list[list[list[Regex]]]) -> str | None:
    """Adds one token to what has been read, or says what is wrong with it."""
    token, run = _TIMES.get(token.strip(), token.strip()), groups[-1][-1]
    if token == "(":
        groups.append([[]])
    elif token == "|":
        groups[-1].append([])
    elif token == ")":
        if not groups[1:]:
            return "this bracket was never opened"
        closed = _choice(groups.pop())
        groups[-1][-1].append(closed)
    elif token[0] == "{":
        least, most = (token[1:-1].split(",") * 2)[:2]
        if not run or run[-1].op == "all" or (most and int(most) < int(least)):
            return "this must follow a digit or a bracket, and give the least count first"
        run.append(_repeated(run.pop(), int(least), int(most) if most else None))
    else:
        run.append(Regex("digit", digits=_digits(token)))
    size = sum(_choice(group).size() for group in groups)
    return "it is too long or too deep" if len(groups) > MOST_DEPTH or size > MOST_PLACES else None


def _digits(token: str) -> frozenset[int]:
    spans = re.findall(r"(\d)(?:-(\d))?", token)
    listed = frozenset(n for low, high in spans for n in range(int(low), int(high or low) + 1))
    return frozenset(range(10)) - listed if token == "." or "^" in token else listed


def _choice(runs: Iterable[list[Regex]]) -> Regex:
    return Regex("any", tuple(Regex("all", tuple(run)) for run in runs))


def _repeated(part: Regex, least: int, most: int | None) -> Regex:
    optional = Regex("any", (part, _NOTHING))
    more = (Regex("star", (part,)),) if most is None else (optional,) * (most - least)
    return Regex("all", (part,) * least + more)


@dataclass(slots=True, eq=False)
class Matches(Condition):
    regex: Regex

    def holds(self, values: Sequence[int]) -> bool:
        return len(values) in self.regex.ends(values, {0})

    def encode(self, encoder: Encoder) -> None:
        """Each place in the expression may take a digit once one of the places before it has."""
        digits: dict[int, frozenset[int]] = {}
        before: dict[int, set[int]] = {}
        numbering = count(1)

        def laid(regex: Regex, after: set[int]) -> tuple[set[int], set[int], bool]:
            """Its first places, the places on which it may end, and whether it may be empty."""
            if regex.op == "digit":
                place = next(numbering)
                digits[place], before[place] = regex.digits, set(after)
                return {place}, {place}, False
            firsts, lasts, empty = set[int](), set[int](), regex.op != "any"
            for part in regex.parts:
                if regex.op == "all":
                    first, last, skipped = laid(part, lasts | (after if empty else set()))
                    firsts |= first if empty else set()
                    lasts, empty = last | (lasts if skipped else set()), empty and skipped
                else:
                    first, last, skipped = laid(part, after)
                    firsts, lasts, empty = firsts | first, lasts | last, empty or skipped
            for place in firsts if regex.op == "star" else ():
                before[place] |= lasts
            return firsts, lasts, empty

        _, lasts, _ = laid(self.regex, {0})
        reached = {0: TRUE}
        for spot in self.spots:
            encoder.check()
            number, now = encoder.digit[spot], {}
            for place, allowed in digits.items():
                fits = encoder.any([lit for digit, lit in number.items() if digit in allowed])
                follows = encoder.any([reached.get(each, FALSE) for each in before[place]])
                now[place] = -encoder.any([-fits, -follows])
            reached = now
        encoder.clause([FALSE, *(reached[place] for place in lasts)])

    def likeness(self) -> Hashable:
        return self.regex
