"""Finds the sentences of a rules text that no rule in force accounts for.

A sentence is accounted for only if it falls into clauses, each of which is a known way to state a
rule in force. So an unknown word or order counts against it: at worst, a page repeats itself.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain

from gridpress.kinds.clues.lines import LINES
from gridpress.kinds.colours import NAMES, colour_of, name_of
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Rule
from gridpress.model.sheet import Line, Mark, Role, Shape
from gridpress.puzzles.prose import asides
from gridpress.puzzles.prose.clauses import (
    COLOUR_TERMS,
    EXAMPLE,
    Clause,
    clause_of,
    examples_in,
    joined,
    names_of,
    pieces_of,
    words,
)
from gridpress.puzzles.prose.mentioning import MARKS
from gridpress.puzzles.prose.order import reorders, turned
from gridpress.puzzles.prose.sentences import Sentence, sentences_of
from gridpress.puzzles.prose.statements import match, statements
from gridpress.puzzles.prose.terms import full_terms_of, term, terms_of
from gridpress.puzzles.registry import genre_of, rules_of, values_of
from gridpress.puzzles.wording import rule_in_words, wording_of

Stated = frozenset[str]  # the names of rules

_NEGATIVES = {
    "white": ("non-consecutive",),
    "black": ("negative-ratio",),
    "x": ("negative-x", "negative-xv"),
    "v": ("negative-v", "negative-xv"),
}
_MAY_BE_LEFT_OUT = (
    f"{MARKS} white black xv kropki pair sum odd even inequality sign quadruple consecutive"
)
_KINDS = {"line": ("line",), "dot": ("white-dot", "black-dot", "grey-dot")}
_NO_NEGATIVE = "absence/lack not information"
_LABELS = "line tinted fog war dynamic kropki pair"
_LOOKS_BACK = re.compile(
    r"\W*(?:it|its|they|their|these|those|th(?:is|at)(?! puzzle| grid| sudoku)|such|however|but"
    r"|otherwise|except|i\.? ?e|e\.? ?g|for (?:example|instance)|examples?)\b",
    re.I,
)
_INTRODUCES = re.compile(r"there (?:is|are) (?:an?|some)\b.*|some .* are in the grid", re.I)
_CALLS_MARKS = re.compile(r"\W*(?:\w+ ){0,3}(?:lines?|cages?|grid) (?:is|are) (?!in |on )", re.I)
_USUAL = re.compile(
    r"(?!.*\b(?:to|in|on|of|are|is)\b(?! this puzzle| the \S+ grid)).*"
    r"\b(?:rules?|constraints?|appl(?:y|ies))(?: hold| in this puzzle| \w+ the \S+ grid)?\W*"
    r"|\W*(?:(?:normal|standard|classic|regular) )?(?:\w+ ?){1,2}\W*",
    re.I,
)
_IDLE = re.compile(
    r"\W*(?:(?:i\.? ?e|n\.? ?b|note|also|additionally|in addition|finally|furthermore|moreover"
    r"|that is|in other words|respectively|as usual|(?:as )?in chess|chess|in this puzzle"
    r"|and that.s it"
    r"|(?:if|where|as long as|provided) .*(?:allow|permit|follow|obey).*|need not be consecutive"
    r"|(?:but )?not necessarily consecutive(?:ly)?|(?:the )?(?:normal |standard "
    r"|usual )?rules(?: apply)?"
    r"|some (?:digits|numbers) are (?:already )?given|all clues are (?:standard|normal))\W*)?",
    re.I,
)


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
    before: Stated | None = None
    rule = ""
    for sentence in sentences:
        if not (judged and EXAMPLE.match(sentence.text)):  # an example goes with its rule
            before, rule = rules.stated_by(sentence, before or frozenset()), sentence.text
        accounted = before is not None and sentence.readable and _illustrated(sentence, rule)
        judged.append((sentence, accounted))
    return judged


def _illustrated(sentence: Sentence, rule: str) -> bool:
    """Whether its examples, if any, only show the rule at work."""
    if asides.is_chatter(sentence.text):
        return True
    own = {*terms_of("".join(pieces_of(rule)))}
    return all(asides.only_illustrates(each, own) for each in examples_in(sentence.text))


class _RulesInForce:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, genre, values = puzzle, genre_of(puzzle), values_of(puzzle)
        rules = rules_of(puzzle)
        self.rules = {name: rule for rule in rules for name in (*rule.aliases, rule.name)}
        self.statements = [s for s in statements() if self.rules.keys() >= {*s.rules.split()}]
        self.span = f"{values[0]}to{values[-1]}" if values else ""
        names = map(full_terms_of, (genre.name, genre.title, *genre.aliases))
        self.general = {f"{puzzle.grid.rows}x{puzzle.grid.cols}", *chain(*names)}
        self.texts = {rule.name: rule_in_words(rule, puzzle) for rule in rules}
        printed = "\n".join((*self.texts.values(), *wording_of(puzzle).lines()))
        parts = (part for each in sentences_of(printed) for part in (each.text, each.parts()[1]))
        self.own = {part: (terms_of(part), full_terms_of(part)) for part in parts}

    def stated_by(self, sentence: Sentence, before: Stated) -> Stated | None:
        """None if it says more than the rules. `before` is what the last sentence stated."""
        if not sentence.readable:
            return None
        if asides.is_chatter(sentence.text) or sentence.text in self.own:
            return frozenset()
        heading, body = sentence.parts()
        if heading:
            named = {rule.name for rule in self.rules.values() if clause_of(heading).names(rule)}
            stated = self._in_clauses(body, before | named)
            if stated is not None and self._only_labels(heading, body, stated):
                return stated
        return self._in_clauses(sentence.text, before)

    def _only_labels(self, heading: str, body: str, stated: Stated) -> bool:
        """Whether a heading is just a name for what follows, and no "Liars" or "Odd digits"."""
        rules = [self.rules[name] for name in stated] or self.rules.values()
        names = {each for rule in rules for name in names_of(rule) for each in name}
        if re.fullmatch("[A-Za-z]{1,3}", heading):  # short for its name, as in "GW" or "Ren"
            return heading.isupper() or any(name.startswith(heading.lower()) for name in names)
        marks = " ".join(each.mark for each in self.statements if each.rules in stated)
        known = {*names, *terms_of(body), *words(f"{marks} {_LABELS}"), *self.general}
        return known.issuperset(full_terms_of(re.sub(r"\([A-Z\d]?[A-Z][A-Z\d]?\)", "", heading)))

    def _in_clauses(self, text: str, before: Stated) -> Stated | None:
        """Tries each way to cut it into clauses."""
        pieces, reached = pieces_of(text), {0: before}
        for start in range(len(pieces)):
            for end in range(len(pieces), start, -1) if start in reached else ():
                if end not in reached:
                    clause = joined(pieces[start:end])
                    if stated := frozenset(self._stated(clause, reached[start])):
                        reached[end] = stated
                    elif self._adds_nothing(clause):
                        reached[end] = reached[start] if start else frozenset()
                if len(pieces) in reached:
                    return reached[len(pieces)]
        return None

    def _stated(self, clause: Clause, before: Stated) -> Iterator[str]:
        full = full_terms_of(clause.text)
        yield from self._only_named(clause, set(full) - self.general)
        full = tuple(each for each in full if each != "sudoku")
        for statement in self.statements:
            if found := match(statement, full, self.puzzle.grid.rows, self.span):
                rule = self.rules[statement.rules.split()[0]]
                if (
                    (found.names_mark or rule.name in before)
                    and not turned(clause.text, rule.name)
                    and self._has_clues(rule, clause)
                    and (rule.name in before or clause.names(rule) or self._reads_all(rule, clause))
                    and self._has_value(rule, found.value)
                ):
                    yield rule.name

    def _has_clues(self, rule: Rule, clause: Clause) -> bool:
        """Whether the marks that the clause speaks of are those that the rule reads."""
        if rule.reads is None:
            return True
        clues = self.puzzle.read_by(rule.name)
        if rule.name == "killer" and clause.has("sum"):
            return any(clue.number is not None for clue in clues)
        colours = {colour for colour in NAMES if term(colour) in clause.terms}
        if clause.has("diagonal/diagonals") and colours:
            return False  # those that are drawn in a colour are the long ones
        if clause.has("line") and colours:
            return self._has_lines(rule, colours)
        if any(clue.cells[1:] for clue in clues):
            return True
        cells = {cell for clue in clues for cell in clue.cells}
        drawn = self.puzzle.drawn or self._as_printed
        meant = (mark for mark in drawn if _is_called(mark, clause, colours))
        return all(cells.issuperset(mark.cells) for mark in meant)

    def _reads_all(self, rule: Rule, clause: Clause) -> bool:
        """With no colour, "a line" is any line and "a dot" any dot, so the rule must read all."""
        if rule.reads is None or not COLOUR_TERMS.isdisjoint(clause.terms):
            return True
        kinds = [k for noun, own in _KINDS.items() if clause.has(noun) for k in own]
        if rule.reads.name not in kinds and clause.has("circle/arrow/diamond"):
            return True
        return all(rule.name in clue.rules for clue in self.puzzle.clues if clue.kind in kinds)

    @cached_property
    def _as_printed(self) -> list[Mark]:
        kinds = dict.fromkeys(rule.reads for rule in self.rules.values() if rule.reads)
        puzzle = self.puzzle
        return [mark for kind in kinds for mark in kind.draw(puzzle.of_kind(kind.name), puzzle)]

    def _has_lines(self, rule: Rule, colours: set[str]) -> bool:
        def coloured(marks: Iterable[Mark]) -> list[Line]:
            lines = (mark for mark in marks if isinstance(mark, Line) and mark.cells[1:])
            return [line for line in lines if name_of(colour_of(line)) in colours]

        if coloured((*self.puzzle.decoration, *self.puzzle.unclaimed)):
            return False
        if rule.reads is not LINES:
            return True
        if not self.puzzle.drawn:  # only custom says which lines are meant
            usual = [r for r in self.rules.values() if r.reads is LINES and colours & {*r.colours}]
            return rule in usual or not usual
        meant = {cell for line in coloured(self.puzzle.drawn) for cell in line.cells}
        clues = [clue for clue in self.puzzle.of_kind(LINES.name) if meant.issuperset(clue.cells)]
        return not clues or any(rule.name in clue.rules for clue in clues)

    def _has_value(self, rule: Rule, value: int | None) -> bool:
        numbers = {clue.number for clue in self.puzzle.read_by(rule.name)}
        if value is None or rule.name == "killer":  # which would have one sum for every cage
            return value is None or numbers == {value}
        usual = terms_of(self.texts[rule.name]) if None in numbers or not numbers else ()
        return value in numbers or str(value) in usual

    def _adds_nothing(self, clause: Clause) -> bool:
        full = full_terms_of(clause.text)
        terms = set(full) - self.general
        if terms <= words("some") and _IDLE.fullmatch(clause.text):
            return True
        if not terms:
            return bool(full and _USUAL.fullmatch(clause.text))
        if clause.has(_NO_NEGATIVE) and terms <= words(_MAY_BE_LEFT_OUT) | words(_NO_NEGATIVE):
            return self.rules.keys().isdisjoint(chain(*_NEGATIVES.values()))
        if full[0] in ("allgiven", "notall"):
            return self._says_what_is_given(terms - {full[0], "or"}, full[0] == "allgiven")
        alike = (ours for ours, own in self.own.items() if own == (clause.terms, full))
        return (
            any(not reorders(ours, clause.text) for ours in alike)
            or asides.is_about_fog(clause)
            or (asides.only_calls_decoration(clause) and not self._calls_clues_so(clause))
        )

    def _calls_clues_so(self, clause: Clause) -> bool:
        """Whether what it calls decoration was read as clues, and nothing was set aside."""
        kinds = {each for clue in self.puzzle.clues if clue.rules for each in terms_of(clue.kind)}
        meant = kinds & words(MARKS) & set(clause.terms)
        return bool(meant) and not (self.puzzle.decoration or clause.has("colour"))

    def _says_what_is_given(self, marks: set[str], every: bool) -> bool:
        """As in "all black dots and Xs are given", or "not all are", which needs no rule."""
        listed = marks | ({"x", "v"} if "xv" in marks else set())
        if marks & words("dot kropki") and marks.isdisjoint(words("white black")):
            listed |= words("white black")
        held = [
            not self.rules.keys().isdisjoint(rules)
            for mark, rules in _NEGATIVES.items()
            if term(mark) in listed or not marks
        ]
        if every:
            others = listed - words(f"{' '.join(_NEGATIVES)} dot kropki xv pair")
            return not others and (all(held) if marks else any(held))
        names = {each for rule in self.rules.values() for name in names_of(rule) for each in name}
        return not any(held) and marks <= words(_MAY_BE_LEFT_OUT) | names

    def _only_named(self, clause: Clause, terms: set[str]) -> list[str]:
        """As in "normal killer and arrow rules apply", but not "every cell is in a cage"."""
        named = {rule: names for rule in self.rules.values() if (names := clause.names(rule))}
        rest = terms.difference(*chain(*named.values()), words("line outside kropki pair"))
        text = clause.text.strip()
        if _INTRODUCES.fullmatch(text):
            fits = rest <= words("some")
        elif _CALLS_MARKS.match(text):  # so all the rules that it names must have the same clues
            clues = {tuple(self.puzzle.read_by(rule.name)) for rule in named}
            alone = (self._has_clues(r, clause) and self._reads_all(r, clause) for r in named)
            fits = not rest and len(clues) == 1 and all(alone)
        else:
            fits = not rest and bool(_USUAL.fullmatch(text))
        return [rule.name for rule in named if fits]


def _is_called(mark: Mark, clause: Clause, colours: set[str]) -> bool:
    """Setters use any mark for a clue of one cell, so each name for one is checked."""
    name = mark.form if isinstance(mark, Shape) else mark.role.value
    in_cell = len(mark.cells) == 1 and mark.role is not Role.THERMOMETER
    named = clause.has(name) and (name == "cage" or (in_cell and isinstance(mark, Shape)))
    return named and (not colours or name_of(colour_of(mark)) in colours)
