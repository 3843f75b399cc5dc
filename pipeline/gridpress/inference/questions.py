"""A drawing's groups of marks and undrawn facts, as questions that `read-as` answers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from gridpress.inference.offering import RuleOffers, Suggestion, customary_groups, ranked
from gridpress.kinds.groups import Group, groups_of, noun_for
from gridpress.kinds.picking import MISSING_CELLS, UNDRAWN, fact_pick
from gridpress.model.puzzle import Puzzle, ReadAs
from gridpress.model.sheet import Mark, Shape
from gridpress.puzzles import genre_of

MOST_GROUPS = 40  # more are a picture, and no set of clues
_DECORATION = "It is printed, and plays no part in the proof."
_HARMLESS = "It is no rule, so the puzzle can be proved without it."
_ASTRAY = (
    "These are drawn off centre or up to a rim, so their cells are in doubt. "
    "If they are clues, redraw them from centre to centre."
)
_NO_RULE = "No rule that gridpress knows reads these as they are drawn."


@dataclass(frozen=True, slots=True)
class Question:
    name: str  # in plain words, such as "Green lines"
    keys: tuple[str, ...]  # those of `read-as` that answer it
    offers: tuple[Suggestion, ...] = ()
    chosen: tuple[str, ...] = ()
    usual: str = ""  # the rule that custom gives it, until another is chosen
    places: tuple[str, ...] = ()
    marks: tuple[Mark, ...] = ()
    note: str = ""


def questions(drawing: Puzzle, read: Puzzle, read_as: ReadAs) -> list[Question]:
    """`read` is the drawing under `read_as`. Answered questions keep their places in the list."""
    asked = [*_of_marks(drawing, read, read_as)] if drawing.genre else []
    asked += _of_facts(drawing, read, read_as)
    asked.sort(key=lambda question: bool(question.usual))  # these may need no answer
    known = {key for question in asked for key in question.keys}
    return asked + [
        Question(f"“{key}”", (key,), chosen=tuple(names), note="This is written in the book.")
        for key, names in read_as.items()
        if names and key not in known
    ]


def _of_marks(drawing: Puzzle, read: Puzzle, read_as: ReadAs) -> Iterator[Question]:
    genre, offers, left = genre_of(drawing), RuleOffers(drawing), set(read.unclaimed)
    before = _alike(groups_of(drawing, genre), offers)
    answered = [own for own in before.values() if any(group.key in read_as for group in own)]
    # A choice may take a part of another group, so those that are open are found afresh.
    # One that is whole keeps its key, under which its answer will be looked for.
    taken = {group.key for own in answered for group in own}
    now = _alike([group for group in groups_of(read, genre) if group.key not in taken], offers)
    whole = (before.get(marks, own) for marks, own in now.items())
    still_open = [own for own in whole if own not in answered]
    order = {mark: index for index, mark in enumerate(drawing.unclaimed)}
    every = sorted(answered + still_open, key=lambda own: order.get(own[0].marks[0], 0))
    for own in every[: MOST_GROUPS + len(answered)]:
        rules = [offer for group in own for offer in offers.of_group(group)]
        question = _question(own, rules, read_as)
        if question.chosen and not left.isdisjoint(question.marks):
            note = "Some of these cannot be read so, as they are drawn."
        else:
            note = "" if rules else _ASTRAY if own[0].astray else _NO_RULE
        yield replace(question, note=note)
    for group, usual in customary_groups(drawing):
        if group.key in read_as or usual in read.assumed:
            question = _question([group], [*offers.of_group(group, usual)], read_as)
            yield replace(question, usual=usual)


def _alike(groups: Sequence[Group], offers: RuleOffers) -> dict[frozenset[Mark], list[Group]]:
    """Several kinds may see the very same marks, which are one thing to a person."""
    by_marks: dict[frozenset[Mark], list[Group]] = {}
    for group in groups:
        by_marks.setdefault(frozenset(group.marks), []).append(group)
    return {marks: [*own, *offers.as_stand_ins(own[0])] for marks, own in by_marks.items()}


def _question(groups: Sequence[Group], rules: Sequence[Suggestion], read_as: ReadAs) -> Question:
    first, keys = groups[0], tuple(group.key for group in groups)
    offers = ranked({offer.name: offer for offer in rules}.values())
    return Question(
        name=_name(first),
        keys=keys,
        offers=(*offers, Suggestion("decoration", "Decoration", _DECORATION, first.key)),
        chosen=next((tuple(read_as[key]) for key in keys if key in read_as), ()),
        places=tuple(dict.fromkeys(first.places)),
        marks=first.marks,
    )


def _name(group: Group) -> str:
    noun = noun_for(group.sort)
    if group.sort == "symbol" and len(forms := {_form(mark) for mark in group.marks}) == 1:
        noun = forms.pop()
    plain = group.colour == "black" and "dots" not in noun and noun != "circles"
    return (noun if plain else f"{group.colour} {noun}").strip().capitalize()


def _form(mark: Mark) -> str:
    if isinstance(mark, Shape) and mark.form in ("circle", "square", "diamond", "triangle"):
        return f"{mark.form}s"
    return "symbols"


def _of_facts(drawing: Puzzle, read: Puzzle, read_as: ReadAs) -> Iterator[Question]:
    facts = [*dict.fromkeys((*drawing.unknown, *read.unknown))]
    for fact in facts[:MOST_GROUPS]:
        name = fact[:1].upper() + fact[1:]
        if fact.startswith(MISSING_CELLS):
            yield Question(name, (), note="This genre has no missing cells.")
            continue
        key = f"{UNDRAWN}@{pick}" if (pick := fact_pick(fact, facts)) else UNDRAWN
        if key in read_as or fact in read.unknown:
            harmless = Suggestion("harmless", "Harmless", _HARMLESS, key)
            yield Question(name, (key,), (harmless,), tuple(read_as.get(key, ())))
