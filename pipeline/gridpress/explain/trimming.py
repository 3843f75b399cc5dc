"""The path as it is told: without the strikes that no later step needs.

Every digit is still written by the same step, in the same order. The grade is not taken from this.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from gridpress.explain.chains import retold
from gridpress.explain.steps import Deduction, TakenStep, together
from gridpress.explain.tables import Oracle, Overlap
from gridpress.explain.toolkit import Toolkit
from gridpress.model.clock import Clock
from gridpress.model.reasoning import (
    Masks,
    Notebook,
    Pattern,
    Premise,
    Reasoner,
    Strikes,
    is_open,
    values_in,
)


def trimmed(notebook: Notebook, steps: Sequence[TakenStep], clock: Clock) -> list[TakenStep]:
    """Chains must be tidied first, since each keeps all that its links read."""
    if not notebook.pencilled or any(step.followed for step in steps):
        return _without_idle_notes(notebook, steps)
    trimmer, told = _Trimmer(notebook, clock), list[TakenStep]()
    for step in trimmer.replayed(trimmer.needed(steps)):
        if told and _alike(told[-1], step):
            step = _merged(told.pop(), step)
        elif told and _same_pattern(told[-1], step):
            step = _widened(told.pop(), step)
        told.append(step)
    return told


def _without_idle_notes(notebook: Notebook, steps: Sequence[TakenStep]) -> list[TakenStep]:
    """Without pencil marks, every strike helps to fill its spot, unless that spot is a note."""
    if not notebook.notes:
        return list(steps)
    kept: list[TakenStep] = []
    read = set(range(notebook.answer_size))
    for step in reversed(steps):
        changed = [spot for spot, was in enumerate(step.before) if was != step.after[spot]]
        if not read.isdisjoint((*changed, *step.decided)):
            kept.append(step)
            links = (premise for link in step.followed for premise in link.reasoner.premises)
            read.update(s for premise in (*step.deduction.premises, *links) for s in premise.spots)
            read.update(changed)
    if len(kept) == len(steps):
        return list(steps)
    # What was dropped stays unknown, in the steps that follow it too.
    told, masks = [], tuple(notebook.start)
    for step in reversed(kept):
        each = zip(masks, step.before, step.after, strict=True)
        after = tuple(mask if was == now else now for mask, was, now in each)
        told.append(replace(step, before=masks, after=after))
        masks = after
    return told


class _Trimmer:
    def __init__(self, notebook: Notebook, clock: Clock) -> None:
        self.notebook, self.kit = notebook, Toolkit(notebook, clock)

    def needed(self, steps: Sequence[TakenStep]) -> list[tuple[TakenStep, Strikes]]:
        """Backwards: a step stays if it writes a digit, or strikes what a later one is owed."""
        notebook, kept = self.notebook, []
        owed, quoted = [0] * len(notebook.spots), set[int]()
        for step, plain in reversed([*zip(steps, self._on_the_page(steps), strict=True)]):
            self.kit.clock.check()
            paid = [o & b & ~a for o, b, a in zip(owed, step.before, step.after, strict=True)]
            if not any(paid) and not any(
                s < notebook.answer_size or s in quoted for s in step.decided
            ):
                continue
            goals = tuple(
                (spot, plain[spot] & ~notebook.truth[spot] if spot in step.decided else paid[spot])
                for spot, _ in step.deduction.strikes
                if spot in step.decided or paid[spot]
            )
            least = self._least_known(step, goals, plain, owed)
            owed = [o & ~d | p & ~m for o, d, p, m in zip(owed, paid, plain, least, strict=True)]
            # A note that a step takes as settled must have been announced.
            read = (spot for premise in step.deduction.premises for spot in premise.spots)
            quoted.update(spot for spot in read if not is_open(least[spot]))
            kept.append((step, goals))
        return kept[::-1]

    def _on_the_page(self, steps: Sequence[TakenStep]) -> Iterator[Masks]:
        """Before each step, the candidates that the digits written in the grid alone leave."""
        masks = list(self.notebook.start)
        for step in steps:
            yield tuple(masks)
            self._write([spot for spot in step.decided if spot < self.notebook.answer_size], masks)

    def _write(self, spots: Sequence[int], masks: list[int]) -> tuple[Premise, ...]:
        for spot in spots:
            masks[spot] = self.notebook.truth[spot]
        return self.kit.clear(spots, masks)

    def _least_known(self, step: TakenStep, goals: Strikes, plain: Masks, owed: Masks) -> list[int]:
        """The candidates, with as many earlier strikes undone as the step can do without."""
        found, masks = step.deduction, list(plain)
        read = {*(s for premise in found.premises for s in premise.spots), *(s for s, _ in goals)}
        for spot in read:
            masks[spot] = step.before[spot]
        gone = [(s, 1 << v) for s in sorted(read) for v in values_in(plain[s] & ~masks[s])]
        strikes_at = self._strikes_of(found) if gone else None
        if strikes_at is None:
            return masks
        for spot, digit in sorted(gone, key=lambda each: bool(owed[each[0]] & each[1])):
            masks[spot] |= digit
            struck = strikes_at(masks)
            if struck is None or any(masks[s] & goal & ~struck.get(s, 0) for s, goal in goals):
                masks[spot] ^= digit
        return masks

    def _strikes_of(self, found: Deduction) -> Callable[[Masks], dict[int, int] | None] | None:
        """What the same argument strikes among other candidates, where that is quick to tell."""
        if found.chain:
            return lambda masks: dict(found.strikes) if _chain_runs(found, masks) else None
        if pattern := found.pattern:
            return lambda masks: _pattern_strikes(found, pattern, masks)
        if (reasoner := found.reasoner) and not isinstance(reasoner, Oracle | Overlap):
            return lambda masks: dict(reasoner.look(masks) or ())
        return None

    def _in_full(self, step: TakenStep, goals: Strikes, masks: Masks) -> Strikes:
        """A step that stays says all that it shows: a cage of 1 and 3 does not just strike a 2.

        Where a clue has a reason for each digit, only those that are needed are told.
        """
        found, wanted = step.deduction, dict(goals)
        if found.chain:
            return found.strikes
        if not any(premise.condition.digit_by_digit for premise in found.premises):
            strikes_at = self._strikes_of(found)
            shown = (strikes_at(masks) or {}) if strikes_at else dict(found.strikes)
            for spot, struck in shown.items():
                if is_open(step.after[spot]):
                    wanted[spot] = wanted.get(spot, 0) | struck & ~step.after[spot]
        for spot in step.decided:  # that its digit leaves its row goes without saying
            for other in self.notebook.barred(spot, step.after[spot]) & wanted.keys():
                if other not in step.decided and wanted[other] & masks[other] == step.after[spot]:
                    del wanted[other]
        left = ((spot, masks[spot] & struck) for spot, struck in wanted.items())
        return tuple((spot, struck) for spot, struck in left if struck or spot in step.decided)

    def replayed(self, steps: Sequence[tuple[TakenStep, Strikes]]) -> Iterator[TakenStep]:
        masks = list(self.notebook.start)
        for step, goals in steps:
            before, strikes = tuple(masks), self._in_full(step, goals, masks)
            for spot, struck in strikes:
                masks[spot] ^= struck
            cleared = self._write(step.decided, masks)
            found = retold(replace(step.deduction, strikes=strikes), before)
            yield replace(step, deduction=found, before=before, after=tuple(masks), cleared=cleared)


def _chain_runs(found: Deduction, known: Masks) -> bool:
    ((spot, guess),), (*links, last) = found.strikes, found.chain
    masks = [*known[:spot], guess, *known[spot + 1 :]]
    for link in links:
        struck = dict(link.reasoner.look(masks) or ())
        for spot, wanted in link.strikes:
            if wanted & ~struck.get(spot, 0):
                return False
            masks[spot] &= ~wanted
    return last.reasoner.look(masks) is None


def _pattern_strikes(found: Deduction, shape: Pattern, masks: Masks) -> dict[int, int] | None:
    """A naked pattern's cells hold only its digits. Otherwise the digits have no other place."""
    digits, pattern = shape.digits, shape.spots
    if shape.family == "naked":
        stands = not any(masks[spot] & ~digits for spot in pattern)
    else:
        units = found.premises[: len(found.premises) // 2 if shape.family == "fish" else 1]
        stands = not any(masks[s] & digits for u in units for s in u.spots if s not in pattern)
    struck = {spot: ~digits if spot in pattern else digits for spot, _ in found.strikes}
    return struck if stands else None


def _alike(first: TakenStep, second: TakenStep) -> bool:
    """Whether the second goes on with the same clue, and no digit was written in between."""
    steps = first, second
    if first.decided or any(step.deduction.technique != Reasoner.technique for step in steps):
        return False
    one, other = (step.deduction.premises[0] for step in steps)
    if one.rule is not other.rule or one.condition.cited() != other.condition.cited():
        return False
    return bool(one.condition.cited()) or (
        one.spots[0] == other.spots[0] and not is_open(first.before[one.spots[0]])
    )


def _merged(first: TakenStep, second: TakenStep) -> TakenStep:
    found, more = first.deduction, second.deduction
    found = replace(
        found,
        reasoner=found.reasoner if found.reasoner is more.reasoner else None,
        weight=max(found.weight, more.weight),
        strikes=together((found.strikes, more.strikes)),
        premises=tuple(dict.fromkeys(found.premises + more.premises)),
    )
    return replace(second, deduction=found, before=first.before)


def _same_pattern(first: TakenStep, second: TakenStep) -> bool:
    """A unit that has a note is stated twice, with it and without, and each strikes its own."""
    one, other = first.deduction.pattern, second.deduction.pattern
    if first.decided or not one or not other or vars(one) != vars(other):
        return False
    these, those = ([p.condition.unit for p in s.deduction.premises] for s in (first, second))
    return these == those


def _widened(first: TakenStep, second: TakenStep) -> TakenStep:
    both = zip(first.deduction.premises, second.deduction.premises, strict=True)
    widest = tuple(max(pair, key=lambda premise: len(premise.spots)) for pair in both)
    merged = _merged(first, second)
    return replace(merged, deduction=replace(merged.deduction, premises=widest))
