"""A step in words. The conditions give their own reasons; this joins them, and fills any gap."""

from collections.abc import Sequence, Set
from itertools import groupby

from gridpress.explain import digit_wording
from gridpress.explain.steps import CASES, GIVENS, ChainLink, Deduction, TakenStep
from gridpress.model.clue import Clue
from gridpress.model.letters import in_letters
from gridpress.model.message import Message, counted, listed, say, word
from gridpress.model.reasoning import EITHER, ON, Notebook, Premise, Reasoner, Scene, after, is_open

MOST_NAMED = 8  # clues that a case analysis lists
MOST_RUNS = 3  # of routine consequences by different rules, that are told one by one


def worded(
    notebook: Notebook, step: TakenStep, written: Set[int] = frozenset()
) -> tuple[list[Message], tuple[Clue, ...]]:
    """The step's sentences, and the clues that they rest on."""
    found = step.deduction
    scene = Scene(notebook, found.premises, step.before, found.strikes)
    scene.written = written
    if notebook.pencilled:
        scene.cite(*found.premises, *step.cleared)
    if found.technique == GIVENS:
        said = _opening(scene)
    elif notebook.pencilled:
        said = digit_wording.sentences(scene, found)
    elif found.chain:
        said = _supposition(scene, found)
    elif found.technique == CASES:
        said = _cases(scene)
    else:
        said = _reasons(scene, found.reasoner)
    said += _routine(scene.but(masks=scene.after, latest=found.strikes), step.followed)
    letters = notebook.genre.answer.letters(notebook.puzzle)
    return [in_letters(each, letters) for each in said], tuple(dict.fromkeys(scene.cited))


def _opening(scene: Scene) -> list[Message]:
    scene.cite(*scene.premises)
    said, told = list[Message](), set[int]()
    for _, run in groupby(scene.premises, lambda premise: type(premise.condition)):
        premises = list(run)
        spots = {spot for premise in premises for spot in premise.spots} - told
        own = scene.but(premises=premises).only(spots)
        # Where two rules share a spot, the strike may be the other's, so both are quoted.
        if any(not spots.isdisjoint(p.spots) for p in scene.premises if p not in premises):
            return [*scene.rules, scene.conclusion]
        said += own.premise.condition.opening(own) or [*own.rules, own.conclusion]
        told |= spots
    return said


def _reasons(scene: Scene, reasoner: Reasoner | None) -> list[Message]:
    if reasoner and (own := reasoner.reasons(scene)):
        return own
    scene.cite(*scene.premises)
    heads = [premise for premise in scene.premises if not premise.condition.routine]
    if own := scene.own_reasons(heads):
        return own
    if len(heads) < 2:
        return scene.by_the_rule()
    if len(heads) == 2 and scene.strikes and (both := _overlap(scene, heads)):
        return both
    names = tuple(dict.fromkeys(scene.about(head).subject for head in heads))
    if scene.strikes:
        return scene.so(say("together.must", "{names} must be satisfied together", names=names))
    return [say("together.cannot", "{names} cannot be satisfied together", names=names)]


def _overlap(scene: Scene, heads: Sequence[Premise]) -> list[Message]:
    """Two conditions that must agree on the spots which they share."""
    names, facts = tuple(scene.about(head).subject for head in heads), scene.facts
    common = sorted(set(heads[0].spots) & set(heads[1].spots))
    shared = [spot for spot in common if is_open(scene.masks[spot])]
    sides = []
    for head in heads:
        inside = [p for p in scene.premises if p not in heads and set(p.spots) <= set(head.spots)]
        rows = scene.but(premises=[head, *inside]).fillings(head.spots)
        if not rows:
            return []
        sides.append([dict(zip(head.spots, row, strict=True)) for row in rows])
    book = scene.notebook
    if not shared or any(book.note(s) or book.layer(s) is not scene.layer for s in shared):
        agree = say("overlap.agree", "every way to satisfy both {names} agrees that {facts}")
        return [agree(names=names, facts=facts)]
    opening = say("overlap", "{names} both bear on {spots}", names=names, spots=scene.names(shared))
    if limits := _limits(scene, shared, sides):
        return [opening, *scene.so(listed(limits))]
    first, second = ({tuple(row[s] for s in shared) for row in rows} for rows in sides)
    agreed = first & second
    if len(agreed) > 3 or scene.having(EITHER, shared) != shared:
        ways = say("overlap.ways", "in the one way to fill those that suits both, {facts}")
        if len(agreed) > 1:
            ways = say("overlap.all", "in all {n:word} ways to fill those that suit both, {facts}")
        return [opening, ways(n=len(agreed), facts=facts, fronted=True)]
    chosen = sorted(tuple(s for s, on in zip(shared, row, strict=True) if on) for row in agreed)
    suits = say("overlap.suits", "to suit both, the {things} among those must be: {ways:, or }")
    options = tuple(scene.names(way) if way else word("none") for way in chosen)
    suits = suits(things=scene.plural(ON), ways=options)
    return [opening, suits, scene.whichever if chosen[1:] else scene.conclusion]


def _limits(scene: Scene, shared: list[int], sides: list[list[dict[int, int]]]) -> list[Message]:
    """The least that one needs and the most that one allows, if that is all there is to it."""

    def count(row: dict[int, int]) -> int:
        return sum(row[spot] for spot in shared)

    counts = [{*map(count, rows)} for rows in sides]
    low, high = max(map(min, counts)), min(map(max, counts))
    left = [row for rows in sides for row in rows if low <= count(row) <= high]
    if any(s in row and struck >> row[s] & 1 for s, struck in scene.strikes for row in left):
        return []
    order, limits = (word("the first"), word("the second")), []
    others = [each for each in counts if each != {low}]
    if len(others) == 1 and min(others[0]) < low < max(others[0]):  # one sets both limits
        exact = say("overlap.exactly", "{who} takes exactly {things} there")
        return [exact(who=order[counts.index({low})], things=scene.things(low))]
    if low > min(map(min, counts)):
        needs = say("overlap.needs", "{who} needs at least {things} there")
        limits.append(needs(who=order[min(counts[1]) == low], things=scene.things(low)))
    if high < max(map(max, counts)):
        allows = say("overlap.allows", "{who} allows {things||at most |at most }{things} there")
        limits.append(allows(who=order[max(counts[1]) == high], things=scene.things(high)))
    return limits


def _cases(scene: Scene) -> list[Message]:
    scene.cite(*scene.premises)
    clues = [clue for clue in dict.fromkeys(scene.cited) if clue.cells]
    using = counted(len(clues), "clue") if clues[MOST_NAMED:] else listed(map(scene.clue, clues))
    tried = say("cases.tried", "trying every case{using|| with | with }{using} shows that {facts}")
    return [
        say("cases", "no short argument was found here, so this step is case analysis"),
        tried(using=using, facts=scene.but(premises=()).facts),
    ]


def _supposition(scene: Scene, found: Deduction) -> list[Message]:
    ((spot, guess),), (*moves, end) = found.strikes, found.chain
    supposed = say("suppose", "suppose {guess}", guess=scene.holds(spot, guess))
    now = scene.but(strikes=((spot, scene.masks[spot] & ~guess),), supposed=True)
    said: list[Message] = []
    for routine, run in groupby(moves, key=lambda link: link.reasoner.routine):
        links = list(run)
        if routine:
            said += _routine(now.but(masks=now.after, latest=now.strikes), links)
        for link in links:
            now = link.following(now)
            said += [] if routine else _reasons(now, link.reasoner)
    first, *rest = _reasons(end.following(now), end.reasoner)
    broken = say("but-now", "but now {it}", it=first)
    if _fronted(first):
        broken = say("but-now.fronted", "but now, {it}", it=first)
    if not said:
        then = say("but-then", "but then{comma||,|,} {it}", it=first, comma=int(_fronted(first)))
        return [supposed, then, *rest, scene.conclusion]
    then = say("then", "then{comma||,|,} {it}", it=said[0], comma=int(_fronted(said[0])))
    return [supposed, then, *said[1:], broken, *rest, scene.conclusion]


def _fronted(sentence: Message) -> bool:
    """Whether it opens with a phrase such as "if ...", and says so in a blank."""
    reason = sentence.blanks.get("reason")
    return _fronted(reason) if isinstance(reason, Message) else "fronted" in sentence.blanks


def _routine(scene: Scene, links: Sequence[ChainLink]) -> list[Message]:
    untold = [link for link in links if link.reasoner.premises[0].condition.untold]
    links = [link for link in links if link not in untold]
    scene = scene.but(masks=after(scene.masks, tuple(s for link in untold for s in link.strikes)))
    runs = [[*run] for _, run in groupby(links, lambda k: type(k.reasoner.premises[0].condition))]
    together, said = len(runs) > MOST_RUNS, []
    for run in [links] if together else runs:
        premises = [link.reasoner.premises[0] for link in run]
        struck: dict[int, int] = {}
        for spot, mask in (strike for link in run for strike in link.strikes):
            struck[spot] = struck.get(spot, 0) | mask
        scene = scene.but(premises=premises, strikes=tuple(struck.items()))
        scene.cite(*premises)
        own = [] if together else scene.premise.condition.follows(scene)
        said += own or [say("follows", "it follows that {facts}", facts=scene.facts)]
        scene = scene.but(masks=scene.after, latest=scene.strikes)
    return said
