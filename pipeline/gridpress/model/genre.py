"""A genre is data: clue kinds, answer layers and rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from gridpress.model.kinds import ClueKind
from gridpress.model.layer import Layer, WithAdded
from gridpress.model.message import Message
from gridpress.model.rule import Need, Rule
from gridpress.model.sheet import Ruling


@dataclass(frozen=True, eq=False)
class Genre:
    name: str  # its file has the same name, with _ for -
    title: str
    goal: str  # the sentence that opens the printed rules
    clues: tuple[ClueKind, ...]
    layers: tuple[Layer, ...]
    rules: tuple[Rule, ...]
    example: str  # a small puzzle with one solution: a puzzle file without its `genre:`
    variant_examples: tuple[str, ...] = ()  # the same, for sections of a book that add rules
    options: tuple[str, ...] = ()  # variant rules that some publishers take for granted
    aliases: tuple[str, ...] = ()
    known_as: Mapping[str, str] = field(default_factory=dict)  # by format; a space parts two names
    ruling: Ruling = field(default_factory=Ruling)
    gap: float = 0  # if set, print draws each cell as a box, and the boxes so many cells apart
    credit: str = ""
    stars: tuple[float, float, float, float] = (1.4, 2.6, 3.2, 4.35)  # least scores for 2 to 5
    setter: str = ""  # a module of generate/setters/ that does better than the default one
    takes_layouts: bool = False  # a puzzle may have a `layout`, such as samurai
    takes_letters: bool = False  # its rules do no arithmetic, so a puzzle may have `letters`
    extra_columns: int = 0  # how much wider than high it is generated, given one number as a size
    takes_variants: bool = True  # whether a puzzle may add the variant rules that fit its parts
    since: int = 2  # the release that added it; in a title, an earlier genre's name wins
    variants: tuple[Rule, ...] = ()  # what a puzzle may add; the registry adds the rules of digits
    added_layers: tuple[Layer, ...] = ()  # the last of `layers`, where a puzzle has added some

    def __post_init__(self) -> None:
        """A rule that looked for a missing kind would find no clues, and say nothing."""
        for name, sort in (("clues", ClueKind), ("layers", Layer), ("rules", Rule)):
            parts = getattr(self, name)
            if not (isinstance(parts, tuple) and all(isinstance(part, sort) for part in parts)):
                raise TypeError(
                    f"{self.name}: `{name}` must be a tuple of {sort.__name__} objects; "
                    "look for a missing comma, or a class without its ()"
                )
        if not self.layers:
            raise TypeError(f"{self.name}: `layers` is empty, so there is no answer to give")
        for rule in self.rules:
            given = (each for each in vars(rule).values() if isinstance(each, ClueKind | Layer))
            for need in (*rule.needs, *given):
                if not self.has(need):
                    what = need.__name__ if isinstance(need, type) else f"'{need.name}'"
                    raise TypeError(
                        f"{self.name}: the rule {rule.name} needs {what}, "
                        "which is not among the genre's clues, layers or rules"
                    )

    @cached_property
    def answer(self) -> Layer:
        """All the layers as one."""
        *below, top = self.layers[: len(self.layers) - len(self.added_layers)]
        own = top.over(below) if below else top
        return WithAdded((own, *self.added_layers)) if self.added_layers else own

    @cached_property
    def kinds(self) -> Mapping[str, ClueKind]:
        """Every kind by name: the genre's own, then those of its variant rules."""
        added = (rule.reads for rule in self.variants if rule.reads)
        return {kind.name: kind for kind in (*self.clues, *added)}

    @property
    def heading(self) -> int:
        return max((kind.heading for kind in self.clues), default=0)

    @property
    def example_file(self) -> str:
        """The example as a whole puzzle file. It is empty while a new genre has none."""
        from textwrap import dedent

        text = dedent(self.example).strip()
        return text and f"genre: {self.name}\n{text}\n"

    def has(self, need: Need) -> bool:
        parts = (*self.layers, *self.clues, *self.rules)
        if isinstance(need, type):
            return any(isinstance(part, need) for part in parts)
        return need in parts

    def takes(self, rule: Rule) -> bool:
        """Whether a puzzle may add the rule. It must not give a second meaning to our clues."""
        fits = all(map(self.has, rule.needs))
        keys = {key for kind in self.clues for key in (kind.key, *kind.other_keys)}
        fits = fits and all(type(layer) in rule.needs for layer in self.layers if layer.has_gaps)
        return self.takes_variants and fits and not (rule.reads and rule.reads.key in keys)

    def key_of(self, rule: Rule, message: Message) -> str:
        """The key of one of a rule's messages, as books have it under `rule-text`."""
        if rule not in self.rules and not rule.lender:
            return f"variant.{rule.name}.{message.key}"
        name = rule.name if rule.lender else f"{self.name}.{rule.name}"
        return name + ("" if message.key == "text" else f".{message.key}")
