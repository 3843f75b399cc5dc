"""What rules implement. A rule turns clues into conditions, each stated twice.

The predicate (`holds`) is plain Python over finished values. The encoding (`encode`) says the
same in the Encoder's vocabulary. The predicate never calls the encoding, so each checks the other.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from gridpress.model.clue import Clue
from gridpress.model.encoder import FALSE, Encoder
from gridpress.model.kinds import ClueKind
from gridpress.model.layer import Layer
from gridpress.model.message import Message
from gridpress.model.puzzle import Puzzle, Solution, Spot
from gridpress.model.sheet import Mark

if TYPE_CHECKING:
    from gridpress.model.reasoning import Note, Notebook, Premise, Reasoner, Scene

Options = dict[Spot, set[int]]
"""The values that each spot may still take."""

Need = type | Layer | ClueKind
"""A part that a genre must have: this layer or clue kind, or any layer or rule of this class."""


@dataclass(slots=True, eq=False)
class Condition(ABC):
    spots: Sequence[Spot]
    clue: Clue | None = field(default=None, kw_only=True)
    also: tuple[Clue, ...] = field(default=(), kw_only=True)  # further clues that it rests on
    unit: Message | None = field(default=None, kw_only=True)  # what its spots are, such as "row 3"

    piecemeal: ClassVar[bool] = False
    """Whether `holds` must also be true of any part of the values, as "all differ" is."""

    narrows_shading: ClassVar[bool] = False  # whether `narrow` pays on yes-or-no spots too

    unsaid: ClassVar[str] = ""  # what it asks, if its rule's sentence takes that for granted
    routine: ClassVar[bool] = False  # too plain for a step: it follows on from the step before
    untold: ClassVar[bool] = False  # routine, and so plain that what follows needs no words
    given: ClassVar[bool] = False  # it states its spots' values outright, before the first step
    distinct: ClassVar[bool] = False  # it says that its digits all differ, and nothing else
    whole: ClassVar[bool] = True  # if distinct, a unit to players, as a knight's move is not
    digit_by_digit: ClassVar[bool] = False  # each strike has its own reason, so few are told
    spacing: ClassVar[Message | None] = None  # if at most one spot is on: "no two touching"

    @abstractmethod
    def holds(self, values: Sequence[int]) -> bool:
        """Whether these values, one for each spot, obey the condition."""

    @abstractmethod
    def encode(self, encoder: Encoder) -> None: ...

    def could_hold(self, values: Sequence[int | None]) -> bool | None:
        """`holds` for values of which some are None, as yet. None where it cannot tell.

        It lets the reference engine give up early on a condition with many spots.
        """
        return None

    def cited(self) -> Sequence[Clue]:
        """The clues that it rests on."""
        return (self.clue, *self.also) if self.clue else self.also

    def parts(self) -> Iterable["Condition"]:
        """The same condition in its smallest pieces. Large ones are quicker to state and check."""
        return (self,)

    def narrow(self, options: Options) -> Iterable[Spot] | None:
        """Strike out values that plainly break the condition, so that none is encoded.

        If it returns the spots that it changed, their other conditions are asked again.
        """
        return None

    def at_fault(self, values: Sequence[int]) -> Iterable[Spot]:
        """Where a solver should look, given values that break it."""
        return self.spots

    # The rest is for walkthroughs. Without any of it, steps are still found and truly told.

    @property
    def unrepeated(self) -> int:
        """The mask of the digits that cannot repeat in its spots. Solvers strike those unasked."""
        return -1 if self.distinct else 0

    def likeness(self) -> Hashable:
        """All that `holds` reads besides the values. Equal conditions share one table."""
        return self

    def reasoners(self, premise: "Premise", notebook: "Notebook") -> Iterable["Reasoner"]:
        """Quicker or plainer ways to its deductions than trying every filling of its spots."""
        return ()

    def subject(self, scene: "Scene") -> Message | None:
        """What a sentence calls it, if not by its clue."""
        return self.unit

    def demand(self, scene: "Scene") -> Message | None:
        """Among digits, what it asks in one clause, if not its rule's whole sentence."""
        return None

    def reasons(self, scene: "Scene") -> list[Message]:
        """Sentences that lead to the scene's strikes and state them; or, if there are no strikes,
        that say how it is broken. With none, the step quotes the rule.
        """
        return []

    def opening(self, scene: "Scene") -> list[Message]:
        """The first step, for all the given or routine conditions of this class at once."""
        return []

    def follows(self, scene: "Scene") -> list[Message]:
        """Routine consequences, for a run of conditions of this class at once."""
        return []


@dataclass(slots=True, eq=False)
class Impossible(Condition):
    """A count shows that the rule's other conditions cannot all hold. A search would take ages."""

    reason: str

    def holds(self, values: Sequence[int]) -> bool:
        return False

    def encode(self, encoder: Encoder) -> None:
        encoder.clause([FALSE])

    def parts(self) -> Iterable[Condition]:
        return ()  # any answer breaks one of the others, which can say where


class Tidying(NamedTuple):
    """Any solution leads, by moves that each leave a solution, to one that meets `conditions`.

    Those are quicker to search. If just one meets them, and no move can end at it, it is unique.
    """

    conditions: Sequence[Condition]
    unreachable: Callable[[Solution], bool]


class Rule(ABC):
    name: str
    sentence: str  # with named blanks, such as {total}, which `messages` fills
    look: str = ""  # fills {look}: its clues in print, where a pattern tells them from others
    more: str = ""  # a further sentence, which only some puzzles need
    further: tuple[Message, ...] = ()  # the same, for a genre's rule that has several
    aliases: tuple[str, ...] = ()
    suppose_from: float = 0  # the least weight of a supposition, if its own steps should come first
    try_from: float = 1.6  # among digits, the least weight of trying every filling of a clue
    repeats_caption: bool = False  # it says no more than a count printed beside the grid
    heading: str = ""  # printed above the sentence of a variant rule
    about_zero: str = ""  # added to the sentence where 0 is a digit
    credit: str = ""  # who devised it, where that is known
    reads: ClueKind | None = None  # for a variant rule with clues of its own: their kind
    colours: tuple[str, ...] = ()  # in which setters draw its clues by custom, such as "green"
    needs: tuple[Need, ...] = ()  # what a genre must have for this rule to fit it
    arithmetic: bool = True  # for a variant rule: whether it needs digits, and not just letters
    suits_overlap: bool = False  # likewise: whether it has a meaning on overlapping grids
    seldom_binds: bool = False  # so a generated puzzle may have it, and yet be unique without it
    two_by_two: bool = False  # whether all that it asks of its clues, it asks of each two of them
    branches: bool = False  # with `whole_line`: whether a forked line is one clue, as a renban is
    whole_line: bool = False  # whether it matters where a line ends and how it passes a fork
    numbered: bool = False  # whether read-as may give its clues their number, as in whispers:4
    own_value: str = ""  # an example, such as "<12", if its values are of a sort that only it reads
    adds: tuple[Layer | ClueKind, ...] = ()  # what it gives a genre that lacks it
    replaces: tuple[Need, ...] = ()  # the genre's clue kinds and rules that it takes the place of
    implies: tuple[str, ...] = ()  # the rules that come with it, such as the one that adds a layer
    presumes: tuple[str, ...] = ()  # its genre's rules that it takes for granted, besides `needs`
    looks_at: tuple[str, ...] = ()  # the clue kinds that it reads, besides those that it is given
    lender: str = ""  # the genre that it is borrowed from
    shorthand: bool = False  # it only stands for the rules that it implies

    @abstractmethod
    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]: ...

    def check(self, puzzle: Puzzle) -> None:  # noqa: B027 - most rules suit every puzzle
        """Raise InputError if the rule has no agreed meaning in this puzzle."""

    def changed(self, other: "Rule") -> "Rule":
        """Another variant rule as it reads beside this one, which a puzzle has added."""
        return other

    def usual_answer(self, puzzle: Puzzle, answer: dict[Spot, int]) -> dict[Spot, int]:
        """Of the answers that count as the same as this one, that which its conditions allow."""
        return answer

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        """One of this rule's clues in its one spelling, such as without a default value."""
        return clue

    def idle(self, clue: Clue, puzzle: Puzzle) -> str | None:
        """Why one of its clues can bind nothing, such as "has no shaft". That bars a proof."""
        return None

    def tidying(self, puzzle: Puzzle, conditions: Sequence[Condition]) -> Tidying | None:
        """A short cut to a proof, given all the conditions of a puzzle with no variant rule."""
        return None

    def true_clues(self, puzzle: Puzzle, answer: Mapping[Spot, int]) -> Iterable[Clue]:
        """For generating: the clues that this rule reads and that are true of the answer.

        It is only a short cut: where no rule gives clues of a kind, its `candidates` are tried.
        Those that another rule forbids are dropped later.
        """
        return ()

    def draw(self, puzzle: Puzzle) -> Iterable[Mark]:
        """What a rule without clues adds to the grid, such as a diagonal."""
        return ()

    def find(self, marks: Sequence[Mark], puzzle: Puzzle) -> Iterable[Mark]:
        """The marks of a drawing that only show this rule."""
        return ()

    def digits(self, digits: range) -> range:
        """The values that a spot may take, given those that it could take without this rule."""
        return digits

    def messages(self, puzzle: Puzzle) -> list[Message]:
        """What is printed for this puzzle: `self.say(...)`, and `self.say_more()` if it applies."""
        return [self.say()] if self.sentence else []

    def say(self, **blanks: object) -> Message:
        """The sentence with its blanks filled. {n}, the number of rows, is filled for it."""
        look = {"look": self.look} if self.look else {}
        return Message("text", self.sentence, {**look, **blanks})

    def say_more(self, wanted: object = True, **blanks: object) -> list[Message]:
        return [Message("more", self.more, blanks)] if wanted else []

    def text(self, puzzle: Puzzle) -> str:
        """The messages in English. Override `messages`, so that they can be translated."""
        return " ".join(str(message(n=puzzle.grid.rows)) for message in self.messages(puzzle))

    def restated(self, puzzle: Puzzle, notes: dict[Spot, "Note"]) -> Iterable[Condition]:
        """The small conditions that a person reasons with. They may be about notes, added here."""
        return (part for whole in self.conditions(puzzle) for part in whole.parts())

    def reasoners(
        self, premises: Sequence["Premise"], notebook: "Notebook"
    ) -> Iterable["Reasoner"]:
        """Reasoners that span several conditions. `premises` are this rule's own."""
        return ()

    def subject(self, scene: "Scene") -> Message | None:
        """As `Condition.subject`, for a rule whose conditions serve other rules too."""
        return None

    def demand(self, scene: "Scene") -> Message | None:
        """As `Condition.demand`, likewise."""
        return None

    def reasons(self, scene: "Scene") -> list[Message]:
        """As `Condition.reasons`, and asked first, even if a step rests on several of its own."""
        return []
