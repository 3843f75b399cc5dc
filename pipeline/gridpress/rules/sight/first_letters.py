"""A letter in the margin is the first one met from that side, past any empty cells."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from gridpress.kinds.clues.letters import OUTSIDE_LETTERS, letter_count
from gridpress.model.clue import Clue
from gridpress.model.encoder import FALSE, Encoder, Lit
from gridpress.model.message import Message, counted, say
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.reasoning import Known, Notebook, Premise, Reasoner, Scene
from gridpress.model.reasoning.ideas import idea
from gridpress.model.rule import Condition, Rule
from gridpress.rules.latin.letters import EMPTY, LettersInLines


class FirstLetters(Rule):
    name = "first-letters"
    sentence = (
        "A letter outside the grid is the first one met in its row or column from that side, "
        "passing over any empty cells."
    )
    needs = (OUTSIDE_LETTERS, LettersInLines)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for clue in puzzle.of_kind(OUTSIDE_LETTERS.name):
            yield MetFirst(clue.cells, clue.number or 0, clue=clue)

    def true_clues(self, puzzle: Puzzle, answer: Mapping[Spot, int]) -> Iterable[Clue]:
        for margin in puzzle.grid.margins:
            line = puzzle.grid.facing(margin)
            first = next(answer[cell] for cell in line if answer[cell])
            yield Clue(OUTSIDE_LETTERS.name, line, first, origin=(margin,))


@dataclass(slots=True, eq=False)
class MetFirst(Condition):
    letter: int

    def holds(self, values: Sequence[int]) -> bool:
        return next(filter(None, values), 0) == self.letter

    def could_hold(self, values: Sequence[int | None]) -> bool:
        return next((value for value in values if value != 0), 0) in (None, self.letter)

    def encode(self, encoder: Encoder) -> None:
        passed: list[Lit] = []
        for spot in self.spots:
            passed.append(encoder.digit[spot].get(self.letter, FALSE))
            encoder.clause([*passed, encoder.digit[spot].get(0, FALSE)])
        encoder.clause(passed)

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        lines = (each for each in notebook.unrepeated_at[premise.spots[0]])
        line = next(each for each in lines if set(each.spots) == set(premise.spots))
        yield NothingBefore([premise], self.letter)
        yield WithinReach(
            [premise, line], self.letter, len(self.spots) - letter_count(notebook.puzzle)
        )


class NothingBefore(Reasoner):
    """No other letter stands in or before the first cell that can hold the clue's."""

    technique = idea(
        "first letter",
        "No other letter can stand in or before the first cell that may hold a clue’s letter.",
    )
    weight = 1.3

    def __init__(self, premises: Sequence[Premise], letter: int) -> None:
        super().__init__(premises)
        self.letter, self.mask = letter, 1 << letter

    def narrowed(self, known: Known) -> Sequence[int] | None:
        left = list(known)
        for at, mask in enumerate(known):
            left[at] &= self.mask | EMPTY
            if mask & self.mask:
                return left
        return None

    def briefly(self, scene: Scene) -> Message:
        return scene.because(scene.clue())

    def reasons(self, scene: Scene) -> list[Message]:
        first = next((s for s in self.spots if scene.masks[s] & self.mask), None)
        if first is None or not scene.strikes:
            said = say("first.broken", "{clue} cannot be the first letter met")
        elif first == self.spots[0]:
            said = say("first.edge", "{clue} comes before any other letter")
        else:
            said = say(
                "first.inner",
                "{clue} comes before any other letter, and its nearest place is {cell}",
            )(cell=scene.name(first))
        return scene.so(said(clue=scene.clue()))


class WithinReach(NothingBefore):
    """Every cell before the clue's letter is empty, and a line has only so many of those."""

    technique = idea(
        "reach of a clue",
        "Only empty cells come before a clue’s letter, and a line has few of those, so "
        "the letter lies near the edge.",
    )
    weight = 1.4

    def __init__(self, premises: Sequence[Premise], letter: int, gaps: int) -> None:
        super().__init__(premises, letter)
        self.gaps = gaps

    def _reach(self, known: Known) -> int:
        """The place of the farthest cell that the letter could be in."""
        for at, mask in enumerate(known):
            if not mask & EMPTY or at + 1 + known[at + 1 :].count(EMPTY) > self.gaps:
                return at
        return len(known) - 1

    def narrowed(self, known: Known) -> Sequence[int] | None:
        reach = self._reach(known)
        return [mask & ~self.mask if at > reach else mask for at, mask in enumerate(known)]

    def reasons(self, scene: Scene) -> list[Message]:
        known = self.known(scene.masks)
        reach = self._reach(known)
        beyond = scene.having(EMPTY, self.spots[reach + 1 :])
        if not known[reach] & EMPTY:
            why = say("reach.filled", "{cell} cannot be empty")
        elif beyond and reach < self.gaps:
            why = say("reach.used", "{line} can have only {gaps}, counting {cells}")
        elif self.gaps:
            why = say("reach.gaps", "{line} can have only {gaps}")
        else:
            why = say("reach.full", "{line} can have no empty cell")
        line = scene.about(self.premises[1]).subject
        cell, gaps = scene.name(self.spots[reach]), counted(self.gaps, "empty cell")
        why = why(cell=cell, line=line, gaps=gaps, cells=scene.names(beyond))
        said = say("reach", "{why}, so {clue} lies no farther in than {cell}", why=why, cell=cell)
        said = said(clue=scene.clue())
        if scene.strikes:
            return scene.thus(said)
        found = scene.names(scene.having(self.mask, self.spots[reach + 1 :]))
        return [say("reach.broken", "{said}; yet it is in {found}", said=said, found=found)]
