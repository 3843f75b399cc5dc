"""A rule to and from the keys and texts that define it, in whichever format they stand."""

import re
from collections.abc import Mapping, Sequence

from gridpress.kinds.clues.own_lines import PATTERNS
from gridpress.model.errors import InputError, blamed_on, unknown
from gridpress.model.rule import Rule
from gridpress.rules.own.matching import regex_in
from gridpress.rules.own.rule import KINDS, MOVES, OwnRule, formula_in

KEYS = {
    "name": "What clues, rules and read-as call it, such as odd-steps.",
    "reads": "A kind of clue; or neighbours, king-moves or knight-moves for the whole grid.",
    "pairs": "A formula in a and b, true of every two cells that follow each other.",
    "whole": "A formula in digits, the list of a clue's digits.",
    "any-two": "A formula in a and b, true of any two of a clue's cells, in either order.",
    "matches": "A regular expression, which a clue's digits must match from first to last.",
    "sentence": "The rule as it is printed.",
    "heading": "Printed before the sentence. By default, the name.",
    "pattern": f"Of its lines, from 1 to {len(PATTERNS)}. By default, the next one.",
}
_FORMULAS = ("pairs", "whole", "matches", "any-two")
MOST_RULES = 50
LONGEST_SENTENCE = 1000
_NAME = re.compile(r"(?!r[0-9]+c[0-9]+$)[^\W\d_][^\W_]*(-[^\W_]+)*")
_RESERVED = ("decoration", "harmless", "unknown", "from", "none")  # where a rule's name may stand
_READS = {
    spelling.removesuffix("s"): name
    for name in (*MOVES, *KINDS)
    for spelling in (name, KINDS[name].key if name in KINDS else name.replace("bour", "bor"))
}


def defined(
    texts: Mapping[str, str], before: Sequence[Rule] = (), places: Mapping[str, str] | None = None
) -> OwnRule:
    """`before` are the rules defined so far, and `places` say where each key stands."""
    places, texts = places or {}, {key: " ".join(text.split()) for key, text in texts.items()}

    def fault(key: str, cause: str) -> InputError:
        return InputError(cause, places.get(key, ""))

    for key in sorted(texts.keys() - KEYS):
        raise unknown("key in a rule", key, KEYS, places.get(key, ""))
    for key in ("name", "reads", "sentence"):
        if not texts.get(key):
            raise InputError(f"a rule under 'define' needs '{key}'")
    if len(before) >= MOST_RULES:
        raise InputError(f"no more than {MOST_RULES} rules may be defined")
    name = re.sub("[ _]", "-", texts["name"].lower())
    if not _NAME.fullmatch(name) or len(name) > 40 or name in _RESERVED:
        advice = "use up to 40 letters, digits and hyphens, such as odd-steps"
        raise fault("name", f"'{name[:50]}' cannot be a rule's name; {advice}")
    reads = re.sub("[ _]", "-", texts["reads"].lower())
    if not (on := _READS.get(reads.removesuffix("s"))):
        raise unknown("thing for a rule to read", reads, (*MOVES, *KINDS), places.get("reads", ""))
    pairs, whole, matches, any_two = _formulas(name, on, texts, places)
    for key, most in (("sentence", LONGEST_SENTENCE), ("heading", 60)):
        if len(texts.get(key, "")) > most:
            raise fault(key, f"a {key} may have {most} characters at most")
    pattern = texts.get("pattern") or str(_next_pattern(before))
    if pattern not in map(str, range(1, len(PATTERNS) + 1)):
        raise fault("pattern", f"a pattern is a number from 1 to {len(PATTERNS)}")
    heading, look = texts.get("heading") or _heading(name), int(pattern) if on == "line" else 0
    return OwnRule(
        name, on, pairs, whole, texts["sentence"], heading, look, matches, any_two, places
    )


def _formulas(
    name: str, on: str, texts: Mapping[str, str], places: Mapping[str, str]
) -> tuple[str, ...]:
    given = [key for key in _FORMULAS if texts.get(key)]
    if not given:
        raise InputError(f"the rule {name} needs a formula, under 'pairs' or 'whole'")
    for key in given:
        with blamed_on(places.get(key, "")):
            if key != "pairs" and on in MOVES:
                raise InputError(f"a rule that reads {on} takes 'pairs' alone")
            try:
                regex_in(texts[key]) if key == "matches" else formula_in(key, texts[key], on)
            except InputError as error:
                raise InputError(f"in the rule {name}: {error.cause}") from None
    return tuple(texts.get(key, "") for key in _FORMULAS)


def _heading(name: str) -> str:
    return name.replace("-", " ").capitalize()


def _next_pattern(before: Sequence[Rule]) -> int:
    return sum(isinstance(r, OwnRule) and r.on == "line" for r in before) % len(PATTERNS) + 1


def definitions(rules: Sequence[Rule]) -> list[dict[str, str]]:
    """What `defined` makes these rules from, in turn, without what goes without saying."""
    written = []
    for count, rule in enumerate(rules):
        assert isinstance(rule, OwnRule)
        texts = {"name": rule.name, "reads": rule.on, "pairs": rule.pairs, "whole": rule.whole}
        texts |= {"matches": rule.matches, "any-two": rule.any_two, "sentence": rule.sentence}
        if rule.heading != _heading(rule.name):
            texts["heading"] = rule.heading
        if rule.pattern not in (0, _next_pattern(rules[:count])):
            texts["pattern"] = str(rule.pattern)
        written.append({key: text for key, text in texts.items() if text})
    return written
