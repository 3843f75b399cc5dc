"""One use of a condition, with all that is needed to put it into words.

Every number in those words must be read from the scene's masks, never from the solution.
"""

from collections.abc import Iterable, Sequence, Set
from copy import copy
from itertools import groupby
from typing import Literal, cast

from gridpress.model.clue import Clue
from gridpress.model.grid import Cell, Edge
from gridpress.model.layer import Change, Layer, Term, grouped
from gridpress.model.message import Message, counted, listed, say, word
from gridpress.model.reasoning.notebook import Notebook, Premise
from gridpress.model.reasoning.reasoner import CLOSED, ON, Masks, Strikes, after, values_in

MOST_NAMED = 9  # spots of a condition that has no other name
MOST_TRIED = 6000  # partial fillings. Beyond that nobody would call it a reason


class Pattern:
    """A pattern of sudoku: some digits, as a mask, and the spots that they are confined to."""

    def __init__(
        self,
        family: Literal["naked", "hidden", "intersection", "fish"],
        digits: int,
        spots: tuple[int, ...],
    ) -> None:
        self.family, self.digits, self.spots = family, digits, spots


class Scene:
    technique = ""
    supposed = False  # whether this is part of a supposition
    latest: Strikes = ()  # for routine consequences: what the sentence before has settled
    pattern: Pattern | None = None
    written: Set[int] = frozenset()  # the spots that earlier steps have filled in

    def __init__(
        self, notebook: Notebook, premises: Sequence[Premise], masks: Masks, strikes: Strikes
    ) -> None:
        self.notebook, self.puzzle, self.grid = notebook, notebook.puzzle, notebook.puzzle.grid
        self.premises = premises  # the condition, then any that are weighed with it
        self.masks = masks  # before the strikes
        self.strikes = strikes  # none if the condition is broken
        self.cited: list[Clue] = []  # shared with the scenes that are made from this one
        self.quoted: list[tuple[Message, ...]] = []  # likewise: the rules, each time

    def but(self, **changes: object) -> "Scene":
        """The same scene with other masks, strikes or premises."""
        changed = copy(self)
        vars(changed).update(changes)
        return changed

    def only(self, spots: Iterable[int]) -> "Scene":
        wanted = set(spots)
        return self.but(strikes=tuple(each for each in self.strikes if each[0] in wanted))

    def about(self, premise: Premise) -> "Scene":
        return self.but(premises=[premise])

    def cite(self, *premises: Premise) -> None:
        self.cited += [clue for premise in premises for clue in premise.condition.cited()]

    # What is known

    @property
    def premise(self) -> Premise:
        return self.premises[0]

    @property
    def spots(self) -> tuple[int, ...]:
        """The numbers of the condition's spots, in its own order."""
        return self.premise.spots

    @property
    def after(self) -> list[int]:
        return after(self.masks, self.strikes)

    @property
    def as_written(self) -> "Scene":
        """The scene without pencil marks: only the written digits rule anything out."""
        masks = [
            self.masks[s] if s in self.written else m for s, m in enumerate(self.notebook.start)
        ]
        for spot in self.written:
            for other in self.notebook.barred(spot, masks[spot]):
                masks[other] &= ~masks[spot]
        return self.but(masks=masks)

    def having(self, mask: int, spots: Iterable[int] | None = None) -> list[int]:
        return [s for s in (self.spots if spots is None else spots) if self.masks[s] == mask]

    def becoming(self, mask: int) -> list[int]:
        return [spot for spot, struck in self.strikes if self.masks[spot] & ~struck == mask]

    def cell(self, spot: int) -> Cell:
        return cast(Cell, self.notebook.spots[spot][:2])

    def edge(self, spot: int) -> Edge:
        return cast(Edge, self.notebook.spots[spot])

    def fillings(self, spots: Sequence[int]) -> list[tuple[int, ...]] | None:
        """Every filling of the spots that obeys the premises, or None if too many must be tried."""
        place = {spot: number for number, spot in enumerate(spots)}
        rows: list[tuple[int, ...]] = [()]
        for number, spot in enumerate(spots):
            rows = [(*row, value) for row in rows for value in values_in(self.masks[spot])]
            if len(rows) > MOST_TRIED:
                return None
            for each in (each for each in self.premises if spot in each.spots):
                so_far = [place[s] for s in each.spots if place.get(s, len(spots)) <= number]
                if each.condition.piecemeal or len(so_far) == len(each.spots):
                    rows = [row for row in rows if each.condition.holds([row[n] for n in so_far])]
        return rows

    # Names

    @property
    def layer(self) -> Layer:
        return self.notebook.layer(self.spots[0])

    @property
    def near(self) -> list[Cell]:
        """The cells of its clues, from which a side is named if it can be."""
        return [c for p in self.premises for clue in p.condition.cited() for c in clue.cells[:1]]

    def name(self, spot: int) -> Message:
        note = self.notebook.note(spot)
        return note.name if note else self.names([spot])

    def names(self, spots: Iterable[int]) -> Message:
        """Spots of one layer, in reading order: 'r1c1 and r1c2', 'the top and left of r1c1'."""
        numbers = sorted(spots)
        if not numbers or numbers[-1] >= self.notebook.answer_size:
            return self.listed(numbers)
        own = [self.notebook.spots[spot] for spot in numbers]
        return self.notebook.layer(numbers[0]).names(own, self.puzzle, self.near)(count=len(own))

    def listed(self, spots: Iterable[int], conjunction: str = "and") -> Message:
        """Each spot by its own name, in the order given."""
        return listed(map(self.name, spots), conjunction)

    def clue(self, clue: Clue | None = None) -> Message:
        """'the 3 at r1c1': the condition's own clue, or another. To name it is to cite it."""
        self.cited.append(clue := clue or self.premise.condition.cited()[0])
        return self.notebook.genre.kinds[clue.kind].describe(clue)

    @property
    def subject(self) -> Message:
        """What the condition is about: 'row 3', 'the 3 at r1c1', 'the cage at r1c1'."""
        rule, condition = self.premise.rule, self.premise.condition
        self.cite(self.premise)
        if named := condition.subject(self) or rule.subject(self):
            return named
        if clues := condition.cited():
            return listed(map(self.clue, clues))
        if (self.notebook.pencilled and rule.heading) or self.spots[MOST_NAMED:]:
            title = word((rule.heading or rule.name).lower())
            return say("rule.titled", "the {title} rule", title=title)
        return say("rule.for", "the rule for {spots}", spots=self.place)

    @property
    def place(self) -> Message:
        """The condition's spots by name, without those that take no answer."""
        spots = sorted(spot for spot in self.spots if self.notebook.start[spot] != CLOSED)
        return listed(self.names(own) for _, own in groupby(spots, self.notebook.layer))

    @property
    def rule(self) -> Message:
        """The rule's own sentence, as printed with this puzzle."""
        rule, key_of = self.premise.rule, self.notebook.genre.key_of
        each = (Message(key_of(rule, m), m.english, m.blanks) for m in rule.messages(self.puzzle))
        text = say("sentences", "{each: }", each=tuple(m(n=self.grid.rows) for m in each))
        return say("rule.text", "{text:bare}", text=text)

    @property
    def rules(self) -> list[Message]:
        """The sentences of all the rules that it rests on."""
        one_each = {premise.rule: premise for premise in self.premises}
        return [self.about(premise).rule for premise in one_each.values()]

    @property
    def demand(self) -> Message:
        """What the condition asks, in one clause: 'the cage at r1c1 makes 10 in two cells'."""
        own = self.premise.rule.demand(self) or self.premise.condition.demand(self)
        return own or say("rule.says", "{who} says: “{rule}”", who=self.subject, rule=self.rule)

    def term(self, mask: int) -> Term:
        return self.layer.terms.on if mask == ON else self.layer.terms.off

    def plural(self, mask: int) -> Message:
        """'knaves'."""
        return word(f"{self.term(mask).thing}s")

    def things(self, count: int, more: bool = False) -> Message:
        """'two knaves', 'one more mine'."""
        return counted(count, f"{'more ' * more}{self.term(ON).thing}")

    # Conclusions

    def holds(self, spot: int, mask: int) -> Message:
        """'r1c1 is 1 or 2'."""
        return self._stated([(spot, mask, 0)])

    @property
    def facts(self) -> Message:
        """What the strikes show: 'r1c1 is shaded, and r1c2 is unshaded'."""
        strikes = self.strikes if self.notebook.pencilled else sorted(self.strikes)
        return self._stated([(s, self.masks[s] & ~struck, struck) for s, struck in strikes])

    def _stated(self, masks: Iterable[tuple[int, int, int]]) -> Message:
        book, noted = self.notebook, []
        layers: dict[Layer, list[Change]] = {}
        for spot, left, struck in masks:
            values = values_in(left), values_in(struck)
            if note := book.note(spot):
                noted.append((note.subject, note.fact(*values)))
            else:
                layers.setdefault(book.layer(spot), []).append((book.spots[spot], *values))
        facts = [f for at, own in layers.items() for f in at.facts(own, self.puzzle, self.near)]
        facts += [fact(who=listed(who)) for fact, who in grouped(noted).items()]
        if len(facts) == 1:
            return facts[0]
        longest = max((fact.longest_list for fact in facts), default=0)
        most, last = tuple(facts[:-1]), facts[-1:]
        if longest > 2 and (book.pencilled or facts[2:]):
            return say("facts.long", "{most:; }; and {last}", most=most, last=tuple(last))
        if longest > 1 or not book.pencilled:
            return say("facts.lists", "{most:, }, and {last}", most=most, last=tuple(last))
        return listed(facts)

    def so(self, reason: Message, **blanks: object) -> list[Message]:
        """'{reason}, so {facts}'; or the reason alone, if the condition is broken.

        `blanks` replace those of the facts, so that "it" can stand for what the reason named.
        """
        if not self.strikes:
            return [reason]
        return [say("so", "{reason}, so {facts}", reason=reason, facts=self.facts(**blanks))]

    def so_they(self, reason: Message) -> list[Message]:
        """As `so`, after a reason that names the spots: '..., so they are shaded'."""
        return self.so(reason, who=say("they", "{count|it|they}", count=len(self.strikes)))

    def thus(self, reason: Message) -> list[Message]:
        """As `so`, with a colon, after a reason that has a "so" of its own."""
        if not self.strikes:
            return [reason]
        return [say("thus", "{reason}: {facts}", reason=reason, facts=self.facts)]

    @property
    def conclusion(self) -> Message:
        """The facts as a sentence of their own: 'So r1c1 is 3.'"""
        return say("conclusion", "so {facts}", facts=self.facts)

    @property
    def either_way(self) -> Message:
        return say("either-way", "either way, {facts}", facts=self.facts)

    @property
    def whichever(self) -> Message:
        return say("whichever", "whichever it is, {facts}", facts=self.facts)

    def because(self, source: Message) -> Message:
        """A move in a chain of digits: 'r1c1 is 3 (row 1)'."""
        return say("because", "{facts} ({source})", facts=self.facts, source=source)

    def own_reasons(self, heads: Sequence[Premise]) -> list[Message]:
        """What the rule or the condition has to say. `heads` are the premises that matter most."""
        rule = self.premise.rule
        said = rule.reasons(self) if all(head.rule is rule for head in heads) else []
        return said or ([] if heads[1:] else self.premise.condition.reasons(self))

    def by_the_rule(self) -> list[Message]:
        """True of any condition, for want of anything more telling."""
        condition, rules = self.premise.condition, tuple(self.rules)
        if condition.cited() or condition.subject(self):
            place = say("place.for", "for {it}", it=self.subject)
        elif self.spots[MOST_NAMED:]:
            place = word("here")
        else:
            place = say("place.at", "at {it}", it=self.place)
        again = self.quoted[-1:] == [rules]
        self.quoted.append(rules)
        quote = say("rule.quote", "“{rules:” and “}”", rules=rules)
        which = say("rule.that", "{rules|that rule|those rules}", rules=rules)
        if not self.strikes:
            said = say("rule.broken", "{n|this rule|these rules} cannot be kept {place}: {quote}")
            said = say("rule.broken-again", "{which} cannot be kept {place}") if again else said
            return [said(n=len(rules), place=place, quote=quote, which=which)]
        if self.supposed:
            named = say("rule.named", "the {n|rule|rules} {quote}", n=len(rules), quote=quote)
            said = say("rule.kept", "to keep {rule} {place}, {facts}", place=place, fronted=True)
            return [said(rule=which if again else named, facts=self.facts)]
        said = say("rule.forces", "nothing else keeps {which} {place}", which=which, place=place)
        return [*(() if again else rules), *self.so(said)]
