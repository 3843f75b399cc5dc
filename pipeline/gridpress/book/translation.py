"""A puzzle's rules in the template's language. What the template leaves alone stays as ours."""

import re
from dataclasses import replace

from gridpress.model.clue import Clue
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Rule
from gridpress.puzzles import genre_of, values_of, variants_of
from gridpress.puzzles.wording import RuleText, Wording, alike_clues, wording_of
from gridpress.templates.phrases import BLANK, named_blanks
from gridpress.templates.template import Template

_BLANK_WORDS = {
    "box": "box",
    "boxes": "boxes",
    "region": "region",
    "regions": "regions",
    ", unless a dot joins them": "unless-dot",
}


def genre_title(puzzle: Puzzle, template: Template) -> str:
    genre = genre_of(puzzle)
    return template.settings.rule_text.get(f"{genre.name}.title", genre.title)


def code_text(puzzle: Puzzle, template: Template) -> str:
    """How the solution code is read."""
    genre = genre_of(puzzle)
    return template.settings.rule_text.get(f"{genre.name}.code", genre.answer.code_reading)


def code_places(puzzle: Puzzle, template: Template) -> str:
    """Such as "row 2, column 5"."""
    return ", ".join(template.say(code.axis, number=code.index + 1) for code in puzzle.codes)


def wording(puzzle: Puzzle, template: Template) -> Wording:
    genre, variants, own = genre_of(puzzle), variants_of(puzzle), template.settings.rule_text
    goal = _filled(own.get(f"{genre.name}.goal", genre.goal), puzzle)
    items = [
        RuleText(rule.name, "", _sentence(f"{genre.name}.{rule.name}", rule, puzzle, template))
        for rule in genre.rules
        if rule.text(puzzle)
    ]
    if variants:
        text = " ".join([goal, *(item.text for item in items)])
        goal, items = "", [RuleText(genre.name, genre_title(puzzle, template), text)]
        ours = wording_of(puzzle).items[1:]
        items += (_variant(*pair, puzzle, template) for pair in zip(variants, ours, strict=False))
        items += _shared_clues(puzzle, {item.name: item.heading for item in items[1:]}, template)
    credits = [own.get(f"{genre.name}.credit", genre.credit)]
    credits += (own.get(f"variant.{rule.name}.credit", rule.credit) for rule in variants)
    return Wording(goal, tuple(items), tuple(filter(None, credits)))


def _variant(rule: Rule, ours: RuleText, puzzle: Puzzle, template: Template) -> RuleText:
    own, key = template.settings.rule_text, f"variant.{rule.name}"
    text = _sentence(f"{key}.text", rule, puzzle, template)
    if 0 in values_of(puzzle):
        text += " " + _filled(own.get(f"{key}.zero", rule.about_zero), puzzle)
    return replace(ours, heading=own.get(f"{key}.heading", rule.heading), text=text.strip())


def _sentence(key: str, rule: Rule, puzzle: Puzzle, template: Template) -> str:
    own, ours = template.settings.rule_text, rule.text(puzzle)
    if key not in own:
        return ours
    blanks, more = _taken_apart(rule.sentence, ours)
    for name, value in blanks.items():
        word = _BLANK_WORDS.get(value)
        blanks[name] = template.say(word) if word else value.replace(" or ", _or(template))
    # What this puzzle adds to the rule is never lost: without a replacement it stays in English.
    more = more and own.get(f"{key.removesuffix('.text')}.more", more)
    return _filled(f"{own[key]} {more}".strip(), puzzle, blanks)


def _or(template: Template) -> str:
    return f" {template.say('or')} "


def _taken_apart(sentence: str, text: str) -> tuple[dict[str, str], str]:
    """What stands in the blanks of `sentence` in `text`, and the sentences that follow it."""
    parts = BLANK.split(named_blanks(sentence))
    pattern = "(.*?)".join(map(re.escape, parts[::2]))
    literal = text.replace("is twice", "is 2 times")  # a blank that English spells as a word
    found = re.fullmatch(f"{pattern}(.*)", text) or re.fullmatch(f"{pattern}(.*)", literal)
    if found is None:
        return {}, ""
    *values, more = found.groups()
    return dict(zip(parts[1::2], values, strict=True)), more.strip()


def _filled(text: str, puzzle: Puzzle, blanks: dict[str, str] | None = None) -> str:
    values = values_of(puzzle)
    known = {"first": values[0], "last": values[-1], "n": puzzle.grid.rows, **(blanks or {})}
    return BLANK.sub(lambda found: str(known.get(found[1], found[0])), text)


def _shared_clues(puzzle: Puzzle, headings: dict[str, str], t: Template) -> list[RuleText]:
    """Margin numbers all look alike, so the text has to say which of them each rule reads."""
    groups = alike_clues(puzzle)
    names = {key: f" {t.say('and')} ".join(headings[name] for name in key) for key in groups}
    if len(groups) > 1:
        places = {key: ", ".join(_place(clue, t) for clue in groups[key]) for key in groups}
        text = " ".join(f"{names[key]}: {places[key]}." for key in groups)
        return [RuleText("outside-clues", t.say("which-clue"), text)]
    return [
        RuleText("outside-clues", t.say("outside-clues"), t.say("clue-for-all", rules=names[key]))
        for key in groups
        if len(key) > 1
    ]


def _place(clue: Clue, template: Template) -> str:
    (row, col), (first_row, first_col) = clue.origin[0], clue.cells[0]
    if col == first_col:
        side, index = "above" if row < first_row else "below", col
    else:
        side, index = "left" if col < first_col else "right", row
    return template.say(
        f"clue-{side}", clue="?" if clue.value is None else clue.value, number=index + 1
    )
