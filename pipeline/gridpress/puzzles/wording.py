"""The rules of one puzzle in words: the same source for pages, books and links.

Every sentence has a key, and a `Language` may have its own text for any of them.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from gridpress.kinds.clues.outside import PLACES
from gridpress.model.genre import Genre
from gridpress.model.letters import in_letters, is_run
from gridpress.model.message import AND, Message, exact_key, joined
from gridpress.model.overlap import GRIDS_AT
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Rule
from gridpress.model.sheet import Sheet
from gridpress.puzzles.registry import genre_of, values_of, variants_of
from gridpress.puzzles.sheets import sample_of

WORDS = {
    message.key: message
    for message in (
        Message("outside-clues", "Outside clues"),
        Message("clue-for-all", "Each is a clue for {rules} at once."),
        Message("which-clue", "Which clue is which"),
        Message("goal-letters", "Write one of the letters {letters:or} in every cell."),
        GRIDS_AT,
        *PLACES.values(),
    )
}


@dataclass(frozen=True, slots=True)
class RuleText:
    name: str
    heading: str  # empty in a plain numbered list
    text: str
    sample: Sheet | None = None  # how the rule's clues look
    parts: tuple[str, ...] = ()  # of a rule of ours: the messages that its text is joined from

    @classmethod
    def of(
        cls, name: str, heading: str, parts: Iterable[str], sample: Sheet | None = None
    ) -> "RuleText":
        said = tuple(filter(None, map(str.strip, parts)))
        return cls(name, heading, " ".join(said), sample, said)


@dataclass(frozen=True, slots=True)
class Wording:
    """A plain puzzle has a goal and a list. With variants, every item has a heading instead."""

    goal: str
    items: tuple[RuleText, ...]
    credits: tuple[str, ...]

    def lines(self) -> list[str]:
        """As plain text."""
        items = [
            f"{item.heading}: {item.text}" if item.heading else f"{number}. {item.text}"
            for number, item in enumerate(self.items, 1)
        ]
        return [self.goal, *items] if self.goal else items


@dataclass(frozen=True, slots=True)
class Language:
    """What a book has under `rule-text`, `words` and `steps`. The rest stays in English."""

    rule_text: Mapping[str, str] = field(default_factory=dict)
    words: Mapping[str, str] = field(default_factory=dict)
    steps: Mapping[str, str] = field(default_factory=dict)
    looks: Mapping[str, str] = field(default_factory=dict)  # by rule, on a site that colours clues

    def step(self, sentences: Iterable[Message]) -> str:
        return " ".join(sentence.sentence(self.of_steps) for sentence in sentences)

    @property
    def of_steps(self) -> Mapping[str, str]:
        """Steps quote rules. But where the steps stay in English, so does all that they say."""
        return {**self.rule_text, **self.steps} if self.steps else {}

    def title(self, genre: Genre) -> str:
        return self.rule_text.get(f"{genre.name}.title", genre.title)

    def code_reading(self, puzzle: Puzzle) -> str:
        genre = genre_of(puzzle)
        english = in_letters(Message("code", genre.answer.code_reading), puzzle.letters).english
        return self.rule_text.get(f"{genre.name}.code", english)

    def sentence(self, key: str, message: Message, puzzle: Puzzle) -> str:
        """An English sentence keeps the English words in its blanks."""
        values = values_of(puzzle)
        blanks = {"first": values[0], "last": values[-1], "n": puzzle.grid.rows, **message.blanks}
        own = self.rule_text.get(exact_key(key, message.english), self.rule_text.get(key))
        texts = {} if own is None else {**self.words, key: own}
        letters = genre_of(puzzle).answer.letters(puzzle)
        return in_letters(replace(message, key=key, blanks=blanks), letters).said(texts)


ENGLISH = Language()


def genre_keys(genre: Genre) -> dict[str, str]:
    """The keys of a genre's own rule text, each with its English."""
    texts = {rule.name: rule.sentence for rule in genre.rules if rule.sentence}
    texts |= {f"{rule.name}.more": rule.more for rule in genre.rules if rule.more}
    texts |= {f"{r.name}.{each.key}": each.english for r in genre.rules for each in r.further}
    texts |= {"title": genre.title, "goal": genre.goal, "credit": genre.credit}
    texts["code"] = genre.answer.code_reading
    return {f"{genre.name}.{part}": text for part, text in texts.items()}


def variant_keys(rule: Rule) -> dict[str, str]:
    text = str(Message("text", rule.sentence, {"look": rule.look}))  # translated with its look
    texts = {"heading": rule.heading, "text": text, "credit": rule.credit}
    texts |= {"zero": rule.about_zero, "more": rule.more}
    return {f"variant.{rule.name}.{part}": text for part, text in texts.items()}


def wording_of(puzzle: Puzzle, language: Language = ENGLISH, totals: bool = True) -> Wording:
    """Without `totals`, a rule that only repeats the caption of the grid is left out."""
    genre, variants, own = genre_of(puzzle), variants_of(puzzle), language.rule_text
    goal = language.sentence(f"{genre.name}.goal", Message("goal", genre.goal), puzzle)
    if not is_run(puzzle.letters):  # sorted, so as not to give a word away
        goal = WORDS["goal-letters"](letters=tuple(sorted(puzzle.letters))).said(language.words)
    rules = (rule for rule in genre.rules if totals or not rule.repeats_caption)
    items = [item for rule in rules if (item := _own_text(rule, puzzle, language)).text]
    if variants:
        parts = goal, *(part for item in items for part in item.parts)
        added = [_variant_text(rule, puzzle, language) for rule in variants]
        shared = _shared_clues(puzzle, {item.name: item.heading for item in added}, language.words)
        goal, items = "", [RuleText.of(genre.name, language.title(genre), parts), *added, *shared]
    credits = [own.get(f"{genre.name}.credit", genre.credit)]
    credits += (own.get(f"variant.{rule.name}.credit", rule.credit) for rule in variants)
    return Wording(goal, tuple(items), tuple(filter(None, credits)))


def rule_in_words(rule: Rule, puzzle: Puzzle) -> str:
    """One rule's sentences in English, with every blank filled."""
    return _own_text(rule, puzzle, ENGLISH).text


def _own_text(rule: Rule, puzzle: Puzzle, language: Language) -> RuleText:
    key_of, messages = genre_of(puzzle).key_of, rule.messages(puzzle)
    said = (language.sentence(key_of(rule, each), each, puzzle) for each in messages)
    return RuleText.of(rule.name, "", said)


def _variant_text(rule: Rule, puzzle: Puzzle, language: Language) -> RuleText:
    key, messages = f"variant.{rule.name}", rule.messages(puzzle)
    if 0 in values_of(puzzle):
        messages = [*messages, Message("zero", rule.about_zero)]
    key_of, look = genre_of(puzzle).key_of, language.looks.get(rule.name, rule.look)
    said = (language.sentence(key_of(rule, each), each(look=look), puzzle) for each in messages)
    heading = language.rule_text.get(f"{key}.heading", rule.heading)
    return RuleText.of(rule.name, heading, said, sample_of(rule))


def _shared_clues(
    puzzle: Puzzle, headings: Mapping[str, str], words: Mapping[str, str]
) -> list[RuleText]:
    """Margin numbers all look alike, so the text has to say which of them each rule reads."""
    kinds = genre_of(puzzle).kinds
    # A setter's own rule has no look of its own either, except on a line.
    own = {r.reads.name for r in puzzle.defined if r.reads and not getattr(r, "pattern", 0)}
    shared = {kind for kind in own if len({clue.rules for clue in puzzle.of_kind(kind)}) > 1}
    places: dict[tuple[str, ...], list[str]] = {}
    for clue in puzzle.clues:
        if clue.rules and (kinds[clue.kind].alike or clue.kind in shared):
            places.setdefault(clue.rules, []).append(kinds[clue.kind].describe(clue).said(words))
    names = {rules: joined(map(headings.get, rules), AND).said(words) for rules in places}
    if len(places) > 1:
        parts = (f"{names[rules]}: {', '.join(places[rules])}." for rules in places)
        return [RuleText.of("outside-clues", WORDS["which-clue"].said(words), parts)]
    heading, at_once = WORDS["outside-clues"].said(words), WORDS["clue-for-all"]
    return [
        RuleText.of("outside-clues", heading, [at_once(rules=names[rules]).said(words)])
        for rules in places
        if len(rules) > 1
    ]
