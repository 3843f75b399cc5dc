"""Whole steps in words, for boards whose cells are shaded or not, and for loops."""

from collections.abc import Sequence
from itertools import groupby

from gridpress.explain.board import EITHER, OFF, Board, Masks, Part, Strikes
from gridpress.explain.steps import Deduction, Link, Step
from gridpress.explain.toolkit import ROUTINE
from gridpress.explain.words import counting, islands, liars, loops, shading, sight  # noqa: F401 - they register
from gridpress.explain.words.overlaps import label, overlap
from gridpress.explain.words.phrases import counted, listed, plural, sentence
from gridpress.explain.words.scene import Scene, after, reasons
from gridpress.explain.words.voice import Voice
from gridpress.model.clue import Clue
from gridpress.rules.connection.islands import NoStrayLand
from gridpress.rules.counting.counts import Unshaded
from gridpress.rules.spacing import Apart

MOST_NAMED = 8  # clues that a case analysis lists


class MarkTeller:
    def __init__(self, board: Board) -> None:
        self.board, self.voice = board, Voice(board)

    def key(self, spot: int) -> str:
        """A spot's name in JSON."""
        return self.voice.key(spot)

    def cited(self, step: Step) -> tuple[Clue, ...]:
        return tuple(dict.fromkeys(_Telling(self.voice, step).cited))

    def text(self, step: Step) -> str:
        return " ".join(map(sentence, _Telling(self.voice, step).sentences))


class _Telling:
    """One step's sentences, and the clues that they rest on."""

    def __init__(self, voice: Voice, step: Step) -> None:
        self.voice = voice
        self.cited: list[Clue] = []
        deduction = step.deduction
        if deduction.chain:
            self.sentences = self._story(deduction, step.before)
        elif deduction.technique == "givens":
            self.sentences = self._givens(deduction)
        elif deduction.technique == "case analysis":
            self.sentences = self._cases(deduction)
        else:
            self.sentences = self._move(deduction.parts, step.before, deduction.strikes)
        if step.followed:
            self.sentences.append(self._routine(step.followed, deduction.strikes, "also "))

    def _cite(self, parts: Sequence[Part]) -> None:
        self.cited += [clue for part in parts for clue in part.clues]

    def _move(
        self, parts: Sequence[Part], masks: Masks, strikes: Strikes, link: Link | None = None
    ) -> list[str]:
        scene = Scene(
            self.voice, parts, masks, strikes, link.reasoner if link else None, self.cited
        )
        if isinstance(parts[0].condition, NoStrayLand):  # it cites the numbers near enough itself
            return reasons(parts[0].condition, scene)
        self._cite(parts)
        heads = [part for part in parts if not isinstance(part.condition, ROUTINE)]
        if len(heads) < 2:
            return reasons(parts[0].condition, scene)
        if (
            len(heads) == 2
            and strikes
            and all(len(scene.having(EITHER, h.spots)) < 14 for h in heads)
        ):
            return overlap(scene, heads)
        together = listed(dict.fromkeys(label(scene, head) for head in heads))
        return scene.so(f"{together} {'must' if strikes else 'cannot'} be satisfied together")

    def _givens(self, deduction: Deduction) -> list[str]:
        self._cite(deduction.parts)
        puzzle, strikes = self.voice.board.puzzle, deduction.strikes
        rules = [*dict.fromkeys(part.rule.text(puzzle) for part in deduction.parts)]
        if all(isinstance(part.condition, Unshaded) for part in deduction.parts) and strikes[3:]:
            cells = counted(len(strikes), "numbered cell")
            return [*rules, f"so all {cells} {self.voice.state(OFF, len(strikes))}"]
        return [*rules, f"so {self.voice.facts(strikes)}"]

    def _cases(self, deduction: Deduction) -> list[str]:
        self._cite(deduction.parts)
        clues = [clue for clue in dict.fromkeys(self.cited) if clue.cells]
        named = listed(map(self.voice.clue, clues))
        using = counted(len(clues), "clue") if len(clues) > MOST_NAMED else named
        return [
            "no short argument was found here, so this step is case analysis",
            f"trying every case{f' with {using}' if clues else ''} shows that "
            f"{self.voice.facts(deduction.strikes)}",
        ]

    def _story(self, deduction: Deduction, known: Masks) -> list[str]:
        guess = tuple((spot, known[spot] & ~struck) for spot, struck in deduction.strikes)
        near = [cell for part in deduction.parts for clue in part.clues for cell in clue.cells[:1]]
        masks, (*moves, end) = after(known, guess), deduction.chain
        told: list[str] = []
        latest = guess
        for routine, group in groupby(moves, key=lambda link: link.reasoner.routine):
            links = list(group)
            folded = routine and (len(links) > 1 or not self.voice.loop)
            if folded:
                told.append(self._routine(links, latest))
            for link in links:
                if not folded:
                    told += self._move(link.reasoner.parts, masks, link.strikes, link)
                masks, latest = after(masks, link.strikes), link.strikes
        first, *rest = self._move(end.reasoner.parts, masks, (), end)
        if told:
            told[0] = f"then{',' * told[0].startswith(('with ', 'if '))} {told[0]}"
        return [
            f"suppose {self.voice.facts(guess, near)}",
            *told,
            f"{'but now' if told else 'but then'} {first}",
            *rest,
            f"so {self.voice.facts(deduction.strikes, near)}",
        ]

    def _routine(self, links: Sequence[Link], latest: Strikes, also: str = "") -> str:
        """`latest` is what the sentence before has just settled."""
        voice, parts = self.voice, [link.reasoner.parts[0] for link in links]
        self._cite(parts)
        strikes = tuple(strike for link in links for strike in link.strikes)
        if voice.loop:
            facts = voice.facts(strikes).replace("the loop ", f"the loop {also}", 1)
            return f"with no branches or dead ends, {facts}"
        if not all(isinstance(part.condition, Apart) for part in parts):
            return f"it follows that {voice.facts(strikes)}"
        spots = [spot for spot, _ in strikes]
        causes = {spot for part in parts for spot in part.spots} - set(spots)
        state = voice.state(OFF, len(spots))
        if causes == {spot for spot, _ in latest}:
            whose = f"{plural(len(causes), 'its', 'their')} {plural(len(spots), 'neighbour')}"
            return f"{whose} {voice.names(spots)} {state}"
        neighbours = plural(len(spots), "a neighbour", "neighbours")
        return f"{voice.names(spots)} {state}, as {neighbours} of {voice.names(causes)}"
