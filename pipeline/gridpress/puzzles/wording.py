"""The rules of one puzzle in words: the same source for pages, books and links."""

from dataclasses import dataclass

from gridpress.model.clue import Clue
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Rule
from gridpress.model.sheet import Sheet
from gridpress.puzzles.registry import genre_of, values_of, variants_of
from gridpress.puzzles.sheets import sample_of


@dataclass(frozen=True, slots=True)
class RuleText:
    name: str
    heading: str  # empty in a plain numbered list
    text: str
    sample: Sheet | None = None  # how the rule's clues look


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


def wording_of(puzzle: Puzzle) -> Wording:
    genre, values, variants = genre_of(puzzle), values_of(puzzle), variants_of(puzzle)
    goal = genre.goal.format(first=values[0], last=values[-1])
    items = [RuleText(rule.name, "", text) for rule in genre.rules if (text := rule.text(puzzle))]
    if variants:
        base = RuleText(genre.name, genre.title, " ".join([goal, *(item.text for item in items)]))
        goal, items = "", [base, *(_variant_text(rule, puzzle, 0 in values) for rule in variants)]
        items += _shared_clues(puzzle, variants)
    credits = (genre.credit, *(rule.credit for rule in variants))
    return Wording(goal, tuple(items), tuple(filter(None, credits)))


def _variant_text(rule: Rule, puzzle: Puzzle, with_zero: bool) -> RuleText:
    text = f"{rule.text(puzzle)} {rule.about_zero if with_zero else ''}"
    return RuleText(rule.name, rule.heading, text.strip(), sample_of(rule))


def alike_clues(puzzle: Puzzle) -> dict[tuple[str, ...], list[Clue]]:
    """Clues that look the same whichever rule reads them, by the rules that do."""
    kinds = genre_of(puzzle).kinds
    groups: dict[tuple[str, ...], list[Clue]] = {}
    for clue in puzzle.clues:
        if clue.rules and kinds[clue.kind].alike:
            groups.setdefault(clue.rules, []).append(clue)
    return groups


def _shared_clues(puzzle: Puzzle, variants: list[Rule]) -> list[RuleText]:
    """Margin numbers all look alike, so the text has to say which of them each rule reads."""
    kinds = genre_of(puzzle).kinds
    groups = {
        rules: [kinds[clue.kind].describe(clue) for clue in clues]
        for rules, clues in alike_clues(puzzle).items()
    }
    headings = {rule.name: rule.heading for rule in variants}
    names = {rules: " and ".join(headings[name] for name in rules) for rules in groups}
    if len(groups) > 1:
        text = " ".join(f"{names[rules]}: {', '.join(groups[rules])}." for rules in groups)
        return [RuleText("outside-clues", "Which clue is which", text)]
    return [
        RuleText("outside-clues", "Outside clues", f"Each is a clue for {names[rules]} at once.")
        for rules in groups
        if len(rules) > 1
    ]
