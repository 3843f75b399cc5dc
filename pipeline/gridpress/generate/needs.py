"""Whether a puzzle needs each of its variant rules, and needs them from the start."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gridpress.explain.path import SolvingPath
from gridpress.explain.steps import GIVENS, TakenStep
from gridpress.explain.toolkit import notebook_of
from gridpress.generate.judging import doubtful_cells
from gridpress.generate.spec import Draft, Spec
from gridpress.generate.thinning import Group, Thinner
from gridpress.kinds.clues.numbers import GIVENS as GIVEN_DIGITS
from gridpress.model.clock import Clock
from gridpress.model.clue import Clue
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import Notebook
from gridpress.model.reasoning.ideas import lesson_of
from gridpress.puzzles import GENRES, find_rule, violations
from gridpress.rules.latin.doppelganger import Doppelganger
from gridpress.solve.problem import Problem

FIRST_STEPS = 5  # for each rule that was asked for

_DIAGONALS = ("falling-diagonal", "rising-diagonal")
_KROPKI = {"difference", "ratio"}
_ALL_DOTS_GIVEN = ("non-consecutive", "negative-ratio")


def rules_to_need(spec: Spec) -> list[str]:
    """All but those that could seldom be needed by themselves, and those that always are.

    Doppelganger says what the digits are. With every dot of both colours given, the dots alone
    settle nearly any grid, whether or not the solver is told that there are no more.
    """
    excused = (Doppelganger.name, *(_ALL_DOTS_GIVEN if _KROPKI.issubset(spec.rules) else ()))
    genre = GENRES[spec.genre]
    names = [n for n in spec.rules if n not in excused and not find_rule(genre, n).seldom_binds]
    others = [name for name in names if name not in _DIAGONALS]
    if set(_DIAGONALS) <= set(names) and any(not find_rule(genre, n).reads for n in others):
        # Beside a third such rule, so few grids are left that the X counts as one rule.
        return [*others, "+".join(_DIAGONALS)]
    return names


def rules_to_open_with(spec: Spec) -> list[str]:
    """Those of digits. Another genre's rule may be one for the end, as Binairo's distinct lines is.

    Many givens make a puzzle open with plain singles, and whoever asks for them wants that.
    """
    givens = [count.least for count in spec.counts if not count.rule]
    most = max([*givens, len(spec.mask.cells) if spec.mask else 0])
    digits = GENRES[spec.genre].has(GIVEN_DIGITS)
    return rules_to_need(spec) if digits and 4 * most <= len(spec.grid.cells) else []


def _without(puzzle: Puzzle, rule: str) -> Puzzle:
    clues = (_unread(clue, rule) for clue in puzzle.clues if clue.rules != (rule,))
    rules = tuple(name for name in puzzle.rules if name not in rule.split("+"))
    return replace(puzzle, clues=tuple(clues), rules=rules)


def _unread(clue: Clue, rule: str) -> Clue:
    return replace(clue, rules=tuple(name for name in clue.rules if name != rule))


def needless(draft: Draft, rules: Sequence[str], clock: Clock) -> Iterator[str]:
    """The rules without any one of which the answer is still the only one."""
    for rule in rules:
        weaker = Draft(_without(draft.puzzle, rule), draft.solution)
        if not violations(weaker.puzzle, weaker.solution) and not doubtful_cells(weaker, clock):
            yield rule


def needing(full: Draft, rule: str, groups: Sequence[Group], clock: Clock) -> Draft | None:
    """The draft, less a few spare clues, so that only this rule bars some second answer.

    Whichever clues go later, the rule stays needed. The groups are tried in their order.
    """
    others = [g for g in groups if not any(clue.rules == (rule,) for clue in g)]
    puzzle = _without(full.puzzle, rule)
    weakened = [[_unread(clue, rule) for clue in group] for group in others]
    weak = Thinner(Draft(puzzle, full.solution), weakened, clock)
    whole = Thinner(full, others, clock)
    kept = list(range(len(others)))
    for number in list(kept):
        if not whole.unique(rest := [other for other in kept if other != number]):
            continue
        kept = rest
        if second := weak.second_solution(kept):
            break
    else:
        return None
    answer = dict(zip(full.answer, second, strict=True))
    parts = (part for each in Problem.of(puzzle).conditions for part in each.parts())
    false = {p.clue for p in parts if not p.holds([answer[spot] for spot in p.spots])}
    pairs = zip(others, weakened, strict=True)
    gone = {clue for group, weak_group in pairs if false.intersection(weak_group) for clue in group}
    return full.with_clues(clue for clue in full.puzzle.clues if clue not in gone)


def late(draft: Draft, rules: Sequence[str], clock: Clock) -> list[str]:
    """The rules that the first steps of solving do not use."""
    if not rules:
        return []
    notebook = notebook_of(draft.puzzle, draft.solution)
    unused, known = list(rules), set[int]()
    left, ideas = 1 + FIRST_STEPS * len(rules), set[tuple[str, str]]()
    for step in SolvingPath(notebook, clock).steps():
        technique = step.deduction.technique
        used = [r for r in rules if technique != GIVENS and _uses(step, r, known, notebook)]
        unused = [rule for rule in unused if rule not in used]
        # To go round a rule's clues with one named idea is one step, as a walkthrough tells it.
        own = {(technique, rule) for rule in used if step.deduction.reasoner}
        left -= not (own and own <= ideas and lesson_of(technique))
        ideas |= own
        if not unused or not left:
            break
        known.update(step.decided)
    return unused


def _uses(step: TakenStep, rule: str, known: set[int], notebook: Notebook) -> bool:
    """It cites the rule, or it is a single that rests on a digit which only the rule has struck."""
    deduction, names = step.deduction, rule.split("+")
    followed = (premise for link in step.followed for premise in link.reasoner.premises)
    if any(premise.rule.name in names for premise in (*deduction.premises, *followed)):
        return True
    if not (pattern := deduction.pattern) or len(pattern.spots) != 1:
        return False

    def struck_by_it_alone(spot: int, digits: int) -> bool:
        by = {True: 0, False: 0}
        for group in notebook.unrepeated_at[spot]:
            for other in known.intersection(group.spots):
                by[group.rule.name in names] |= step.before[other] & group.condition.unrepeated
        return spot not in known and bool(digits & by[True] & ~by[False])

    if pattern.family == "naked":
        return struck_by_it_alone(pattern.spots[0], ~pattern.digits)
    unit = (spot for premise in deduction.premises[:1] for spot in premise.spots)
    return any(struck_by_it_alone(spot, pattern.digits) for spot in unit)
