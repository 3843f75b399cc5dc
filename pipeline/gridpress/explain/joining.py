"""Deductions of one idea are told as one step: a run of singles, or what one clue goes on to show.

An idea is told in full when it is first used. After that, where it is routine, a clause gives
only what follows and from where. Nothing is reordered, so a run can be checked from left to right.
"""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from gridpress.explain.steps import CASES, GIVENS, ExplainedStep, TakenStep, together
from gridpress.model.letters import in_letters
from gridpress.model.message import Message, say
from gridpress.model.reasoning import Notebook, Premise, Reasoner, Scene
from gridpress.rules.latin.distinct import SEES, Distinct

MOST_JOINED = 10  # deductions in one step
MOST_LETTERS = 560  # of a step that joins several
ROUTINE = 1.3  # the most weight of a deduction that can do without its reason,
ROUTINE_DIGIT = 1.8  # and likewise among digits

BECAUSE = Message("run.because", "from {source} we see that {facts}")
_LAST_CANDIDATE = Message("run.last-candidate", "nothing else is left")
_OF_SINGLES = ("only-place", _LAST_CANDIDATE.key)


@dataclass(slots=True)
class _Run:
    parts: list[ExplainedStep] = field(default_factory=list)
    said: list[tuple[Message, bool]] = field(default_factory=list)  # with whether it is brief
    letters: int = 0  # of all that is said

    def has_room(self, letters: int) -> bool:
        return len(self.parts) < MOST_JOINED and self.letters + letters <= MOST_LETTERS

    def add(self, said: Sequence[Message], letters: int, brief: bool = False) -> None:
        self.said += [(each, brief) for each in said]
        self.letters += letters


def joined(deductions: Sequence[ExplainedStep], notebook: Notebook) -> list[ExplainedStep]:
    runs: list[_Run] = []
    known: set[Hashable] = set()
    routine = False  # whether all of the last run is
    for told in deductions:
        brief, ideas = _briefly(told.step, notebook), _ideas(told, notebook)
        run = runs[-1] if runs else _Run()
        fresh = [each for each in told.sentences if (each, False) not in run.said[:1]]
        if fresh[1:] and (fresh[0], False) in run.said:  # what the clue asks is said once
            del fresh[0]
        short = len(str(brief)) if routine and brief and ideas <= known else 0
        if brief and short and run.has_room(short):
            if short < len(told.text):
                run.add([brief], short, brief=True)
            else:  # as where a rectangle is sooner named than all its sides
                run.add(told.sentences, len(told.text))
        elif run.parts and _goes_on(run, told) and run.has_room(letters := _letters(fresh)):
            run.add(fresh, letters)
            routine = routine and bool(brief)
        else:
            runs.append(run := _Run())
            run.add(told.sentences, _letters(told.sentences))
            routine = bool(brief)
        run.parts.append(told)
        known |= ideas
    return [_as_one(run, notebook) for run in runs]


def _letters(said: Sequence[Message]) -> int:
    return sum(len(str(each)) for each in said)


def heads_of(step: TakenStep) -> list[Premise]:
    """The premises that do not go without saying."""
    every = step.deduction.premises
    return [p for p in every if not (p.condition.routine or p.condition.distinct)] or [*every[:1]]


def _ideas(told: ExplainedStep, notebook: Notebook) -> set[Hashable]:
    """A reader who has met all of these can follow the deduction without its reasons."""
    found = told.step.deduction
    if found.pattern:
        noted = any(map(notebook.note, found.pattern.spots))
        units = (each.blanks["unit"] for each in told.sentences if each.key == SEES.key)
        seen = frozenset(unit.key for unit in units if isinstance(unit, Message))
        return {(found.technique, noted, seen, *(type(each.condition) for each in found.premises))}
    rules, ideas = frozenset(head.rule for head in heads_of(told.step)), set[Hashable]()
    # Without pencil marks, one deduction may give several reasons, each with what follows.
    further = () if notebook.pencilled else (s for s in told.sentences if "reason" in s.blanks)
    for said in told.sentences[0], *further:
        while isinstance(reason := said.blanks.get("reason"), Message):
            said = reason
        ideas.add((found.technique, said.key, rules))
    return ideas


def _goes_on(run: _Run, told: ExplainedStep) -> bool:
    """Whether it draws more from the same clue, or rules out more of the same cell."""
    steps = run.parts[0].step, told.step
    if run.said[-1][1] or any(step.deduction.technique in (GIVENS, CASES) for step in steps):
        return False
    if any(step.deduction.chain for step in steps):
        struck = {spot for step in steps for spot, _ in step.deduction.strikes}
        return len(struck) == 1 and all(step.deduction.chain for step in steps)
    one, other = ({clue for p in heads_of(step) for clue in p.condition.cited()} for step in steps)
    if len(one) != 1:  # it weighs all the clues, so what counts is the one that it names
        one, other = {*run.parts[0].cited}, {*told.cited}
    return len(one) == 1 and one == other


def _briefly(step: TakenStep, notebook: Notebook) -> Message | None:
    """What follows and from where, if that is all that a reader who knows the idea needs."""
    found, heads = step.deduction, heads_of(step)
    most = ROUTINE_DIGIT if notebook.pencilled else ROUTINE
    if found.chain or not 0 < found.weight <= most:
        return None
    if heads[1:] and (len(clues := {(*p.condition.cited(),) for p in heads}) > 1 or () in clues):
        return None
    scene = Scene(notebook, heads, step.before, found.strikes)
    source: Message | None
    if not heads:
        source = _LAST_CANDIDATE
    elif found.pattern and isinstance(group := heads[0].condition, Distinct):
        source = group.only_place(scene)
    elif heads[0].condition.digit_by_digit and found.technique == Reasoner.technique:
        return None
    else:
        source = heads[0].condition.subject(scene) or heads[0].rule.subject(scene)
        source = source or (scene.subject if heads[0].condition.cited() else None)
    if source is None:
        return None
    said = scene.because(source)
    if not notebook.pencilled or scene.facts.key == "facts.long":  # it would be lost in a list
        said = BECAUSE(source=source, facts=scene.facts)
    told = (link for link in step.followed if not link.reasoner.premises[0].condition.untold)
    if rest := together(link.strikes for link in told):
        facts = scene.but(masks=scene.after, strikes=rest).facts
        said = say("run.and-so", "{first}, and so {facts}", first=said, facts=facts)
    return in_letters(said, notebook.genre.answer.letters(notebook.puzzle))


def _sentences(run: _Run, notebook: Notebook) -> Iterator[Message]:
    def in_list(each: tuple[Message, bool]) -> bool:
        return each[1] and notebook.pencilled and each[0].key != BECAUSE.key

    for listed, group in groupby(run.said, in_list):
        said = tuple(each for each, _ in group)
        if not listed:
            yield from by_clue(said)
        elif said[1:] and (singles := _hidden_singles(said)):
            yield say("run.hidden", "more hidden singles follow in turn: {moves:, }", moves=singles)
        else:
            yield say("run.in-turn", "then{moves||, in turn:} {moves:; }", moves=by_clue(said))


def by_clue(moves: Sequence[Message]) -> tuple[Message, ...]:
    """A clue that gives several moves in a row is named once."""

    def frame(move: Message) -> Message:
        return move(facts=None)

    merged: list[Message] = []
    for move in moves:
        source = move.blanks.get("source")
        of_clue = isinstance(source, Message) and source.key not in _OF_SINGLES
        if merged and of_clue and "facts" in move.blanks and frame(move) == frame(merged[-1]):
            both = say("run.then", "{first}, then {facts}", first=merged.pop().blanks["facts"])
            move = move(facts=both(facts=move.blanks["facts"]))
        merged.append(move)
    return tuple(merged)


def _hidden_singles(moves: Sequence[Message]) -> tuple[Message, ...]:
    """If that is what they all are, each needs only the name of its unit."""
    sources = [move.blanks.get("source") for move in moves]
    units = [s.blanks["unit"] for s in sources if isinstance(s, Message) and s.key == "only-place"]
    if len(units) < len(moves):
        return ()
    return tuple(move(source=unit) for move, unit in zip(moves, units, strict=True))


def _as_one(run: _Run, notebook: Notebook) -> ExplainedStep:
    parts = run.parts
    if not parts[1:]:
        return parts[0]
    steps = [part.step for part in parts]
    hardest = max((step.deduction for step in steps), key=lambda found: found.weight)
    found = replace(
        hardest,
        strikes=together(step.deduction.strikes for step in steps),
        premises=tuple(dict.fromkeys(p for step in steps for p in step.deduction.premises)),
        pattern=None,
        chain=(),
        reasoner=None,
    )
    whole = TakenStep(
        found,
        steps[0].before,
        steps[-1].after,
        tuple(spot for step in steps for spot in step.decided),
        tuple(link for step in steps for link in step.followed),
        tuple(dict.fromkeys(group for step in steps for group in step.cleared)),
    )
    decides = {key: value for part in parts for key, value in part.decides.items()}
    removes: dict[str, tuple[int, ...]] = {}
    for key, values in (each for part in parts for each in part.removes.items()):
        if key not in decides:
            removes[key] = tuple(sorted({*removes.get(key, ()), *values}))
    sentences = tuple(_sentences(run, notebook))
    cited = tuple(dict.fromkeys(clue for part in parts for clue in part.cited))
    return ExplainedStep.of(whole, sentences, cited, decides, removes, tuple(parts))
