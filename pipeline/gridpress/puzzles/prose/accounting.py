"""Finds the sentences of a rules text that no rule in force accounts for.

A sentence is accounted for only if it falls into clauses, each of which states one rule in force
and has no term beyond it. So an unknown word counts against it: at worst, a page repeats itself.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import chain

from gridpress.kinds.clues.lines import LINES
from gridpress.kinds.colours import colour_of, name_of
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import Line
from gridpress.puzzles.prose import asides
from gridpress.puzzles.prose.clauses import (
    COLOUR_TERMS,
    EXAMPLE,
    Clause,
    examples_in,
    joined,
    names_of,
    pieces_of,
    words,
)
from gridpress.puzzles.prose.mentioning import LISTS_RULES, MARKS
from gridpress.puzzles.prose.phrasing import ON_SHADED_LOOP, PHRASINGS, Phrasing
from gridpress.puzzles.prose.sentences import Sentence, sentences_of
from gridpress.puzzles.prose.terms import term, terms_of
from gridpress.puzzles.registry import genre_of, rules_of, values_of
from gridpress.puzzles.wording import rule_in_words, wording_of

_LATIN = "row column box region block norepeat same complete outline square border irregular jigsaw"
_MAY_BE_LEFT_OUT = f"{MARKS} xv kropki pair sum odd even inequality sign quadruple consecutive"
_NO_NEGATIVE = "absence/lack not information"
_PERMITS = "mayrepeat/mayvary/anyorder"
_RESTATES = re.compile(r"\W*(?:i\.? ?e\b|that is\b|in other words\b|which means\b)", re.I)
_LOOKS_BACK = re.compile(
    r"\W*(?:it|its|they|their|these|those|th(?:is|at)(?! puzzle| grid| sudoku)|such|however|but"
    r"|otherwise|except|i\.? ?e|e\.? ?g|for (?:example|instance)|examples?)\b",
    re.I,
)
_INTRODUCES = re.compile(r"there (?:is|are) (?:an?|some)\b|some .* are in the grid", re.I)
_NARROWS = re.compile(r"\b(?:in|on|not|only|except|rows?|columns?|box \d)\b", re.I)
_DENIES = re.compile(r"\b(?:false|wrong|fake|broken|revers\w+|invert\w+|inverse)\b", re.I)


def unaccounted(puzzle: Puzzle) -> list[str]:
    """In the setter's own spelling and order."""
    return [sentence.text for sentence, accounted in _judged(puzzle) if not accounted]


def setter_adds(puzzle: Puzzle) -> str:
    """Those sentences as text to print, with any that they refer back to."""
    judged = _judged(puzzle)
    wanted = [not accounted for _, accounted in judged]
    for index in range(len(judged) - 1, 0, -1):
        if wanted[index] and _LOOKS_BACK.match(judged[index][0].text):
            wanted[index - 1] |= not asides.is_chatter(judged[index - 1][0].text)
    paragraphs: dict[int, list[str]] = {}
    for (sentence, _), printed in zip(judged, wanted, strict=True):
        if printed:
            paragraphs.setdefault(sentence.paragraph, []).append(sentence.text)
    return "\n".join(map(" ".join, paragraphs.values()))


def _judged(puzzle: Puzzle) -> list[tuple[Sentence, bool]]:
    sentences = sentences_of(puzzle.about.prose or "")
    if not sentences or puzzle.genre is None:
        return [(sentence, False) for sentence in sentences]
    rules, judged = _RulesInForce(puzzle), list[tuple[Sentence, bool]]()
    before: list[Phrasing] | None = None
    rule = ""
    for sentence in sentences:
        if not (judged and EXAMPLE.match(sentence.text)):  # an example goes with its rule
            before, rule = rules.stated_by(sentence, before or []), sentence.text
        stated = before or rules.phrasings
        accounted = before is not None and sentence.readable
        judged.append((sentence, accounted and _illustrated(sentence, rule, stated)))
    return judged


def _illustrated(sentence: Sentence, rule: str, stated: Sequence[Phrasing]) -> bool:
    """Whether its examples, if any, only show the rule at work."""
    if asides.is_chatter(sentence.text):
        return True
    own = {*terms_of("".join(pieces_of(rule)))}
    usual = words(" ".join(f"{each.cues} {each.also}" for each in stated))
    return all(asides.only_illustrates(each, own, usual) for each in examples_in(sentence.text))


def _changes(heading: str, body: str) -> bool:
    """Most headings are just a name for the rule, but not "Liars" or "Odd digits"."""
    part = words(asides.PART_OF_GRID).intersection(terms_of(heading))
    narrows = _NARROWS.search(heading) or (part and part.isdisjoint(terms_of(body)))
    return bool(narrows or _DENIES.search(heading)) or asides.belies(heading)


class _RulesInForce:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, genre, values = puzzle, genre_of(puzzle), values_of(puzzle)
        rules = rules_of(puzzle)
        self.rules = {name: rule for rule in rules for name in (*rule.aliases, rule.name)}
        self.rules |= {k: self.rules[v] for k, v in ON_SHADED_LOOP.items() if v in self.rules}
        self.phrasings = [each for each in PHRASINGS if self.rules.keys() >= {*each.rules.split()}]
        self.span = f"{values[0]}to{values[-1]}" if values else ""
        self.general = {self.span, f"{puzzle.grid.rows}x{puzzle.grid.cols}"}
        self.general.update(*map(terms_of, (genre.name, genre.title, *genre.aliases)))
        strays = (m for m in (*puzzle.decoration, *puzzle.unclaimed) if isinstance(m, Line))
        self.unread_colours = {term(name_of(colour_of(m))) for m in strays if m.cells[1:]}
        self.texts = {rule.name: rule_in_words(rule, puzzle) for rule in rules}
        self.sentences = [
            (sentence.text, {*self.general, *chain(*names_of(rule))})
            for rule in rules
            for sentence in sentences_of(self.texts[rule.name])
        ]
        printed = sentences_of("\n".join(wording_of(puzzle).lines()))
        self.sentences += [(sentence.parts()[1], self.general) for sentence in printed]

    def stated_by(self, sentence: Sentence, before: list[Phrasing]) -> list[Phrasing] | None:
        """None if it says more than the rules. `before` is what the last sentence stated."""
        if not sentence.readable:
            return None
        if asides.is_chatter(sentence.text):
            return []
        heading, body = sentence.parts()
        texts = [body] if heading and not _changes(heading, body) else []
        for text in (*texts, sentence.text):
            if (stated := self._in_clauses(pieces_of(text), before)) is not None:
                return stated
        return None

    def _in_clauses(self, pieces: list[str], before: list[Phrasing]) -> list[Phrasing] | None:
        """Tries each way to join the pieces into clauses."""
        reached = {0: before}
        for start in range(len(pieces)):
            for end in range(len(pieces), start, -1) if start in reached else ():
                if end not in reached:
                    clause = joined(pieces[start:end])
                    if stated := list(self._stated(clause, reached[start])):
                        reached[end] = stated
                    elif self._adds_nothing(clause, whole=end - start == len(pieces)):
                        reached[end] = reached[start] if start else []
                if len(pieces) in reached:
                    return reached[len(pieces)]
        return None

    def _stated(self, clause: Clause, before: Sequence[Phrasing]) -> Iterator[Phrasing]:
        if clause.has("line") and not self.unread_colours.isdisjoint(clause.terms):
            return  # the rule may be in force, but not on the lines that are meant
        goes_on = clause.has(_PERMITS) or _RESTATES.match(clause.text)
        for phrasing in self.phrasings:
            extra = clause.beyond(phrasing) - self.general
            if phrasing in clause.stated:
                denied = phrasing.negative and "notall" in clause.terms
                numbered = self._has_numbers(phrasing, clause.value(phrasing), extra)
                if numbered and not denied and self._has_clues(phrasing, clause):
                    yield phrasing
            elif extra <= words(phrasing.asides) and (
                clause.has(phrasing.asides) or (goes_on and phrasing in before)
            ):
                yield phrasing

    def _has_clues(self, phrasing: Phrasing, clause: Clause) -> bool:
        """Whether the rule reads the lines of the colour that is named, and has sums to read."""
        rule = self.rules[phrasing.rules.split()[0]]
        clues = self.puzzle.read_by(rule.name)
        if rule.name == "killer" and clause.has("sum"):
            return any(clue.number is not None for clue in clues)
        lines = (m for m in self.puzzle.drawn if isinstance(m, Line) and rule.reads is LINES)
        meant = {c for m in lines if term(name_of(colour_of(m))) in clause.terms for c in m.cells}
        others = (c for c in self.puzzle.of_kind(LINES.name) if rule.name not in c.rules)
        read = any(meant.issuperset(clue.cells) for clue in clues)
        return read or not any(meant.issuperset(clue.cells) for clue in others)

    def _has_numbers(self, phrasing: Phrasing, value: int | None, extra: set[str]) -> bool:
        """Whether the clues bear out the value, and any other term is the number on them all."""
        name = self.rules[phrasing.rules.split()[0]].name
        numbers = {clue.number for clue in self.puzzle.read_by(name)}
        usual = terms_of(self.texts[name]) if None in numbers or not numbers else ()
        if value is not None and name == "killer":  # one sum for every cage
            return numbers == {value}
        if value is not None and value not in numbers and str(value) not in usual:
            return False
        return not extra or (extra == set(map(str, numbers)) and len(numbers) == 1)

    def _adds_nothing(self, clause: Clause, whole: bool) -> bool:
        terms = set(clause.terms) - self.general
        if not terms:
            return True
        if clause.has(_NO_NEGATIVE) and terms <= words(_MAY_BE_LEFT_OUT) | words(_NO_NEGATIVE):
            return not any(each.negative for each in self.phrasings)
        if "notall" in terms:
            return self._leaves_marks_out(clause)
        latin = words(_LATIN) | {str(self.puzzle.grid.rows)}
        if "rows-and-columns" in self.rules and terms <= latin:
            return clause.has(f"row/region/box norepeat/{self.span}, irregular/jigsaw")
        return (
            asides.is_about_fog(clause)
            or (asides.only_calls_decoration(clause) and not self._calls_clues_so(clause))
            or self._only_names(clause, whole)
            or any(clause.resembles(*sentence) for sentence in self.sentences)
        )

    def _calls_clues_so(self, clause: Clause) -> bool:
        """Whether what it calls decoration was read as clues, and nothing was set aside."""
        kinds = {each for clue in self.puzzle.clues if clue.rules for each in terms_of(clue.kind)}
        meant = kinds & words(MARKS) & set(clause.terms)
        return bool(meant) and not (self.puzzle.decoration or clause.has("colour"))

    def _leaves_marks_out(self, clause: Clause) -> bool:
        """As in "not all dots are given", which is how we read marks unless a rule says more."""
        if any(each.negative and each in clause.stated for each in self.phrasings):
            return False
        marks = set(clause.terms) - self.general - COLOUR_TERMS - {"notall"}
        known = (words(f"{each.cues} {each.also}") for each in self.phrasings)
        return marks <= words(_MAY_BE_LEFT_OUT) & set().union(*known)

    def _only_names(self, clause: Clause, whole: bool) -> bool:
        """As in "normal killer and arrow rules apply", but not "every cell is in a cage"."""
        named = {rule.name: names for rule in self.rules.values() if (names := clause.names(rule))}
        rest = set(clause.terms).difference(*chain(*named.values()), self.general)
        if not named or not rest <= words("line clue") | COLOUR_TERMS:
            return False
        if LISTS_RULES.search(clause.text) or _INTRODUCES.match(clause.text.strip()):
            return True
        if len(named) > 1:
            return False
        kind = self.rules[next(iter(named))].reads
        drawn_so = kind is not None and kind.name in ("line", "thermometer") and clause.has("line")
        return whole and (len(clause.text.split()) <= 2 or (drawn_so and not clause.stated))
