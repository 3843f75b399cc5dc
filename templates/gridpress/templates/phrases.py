"""The keys under which rule text can be replaced, and the check that a replacement fits its key."""

import re
from collections.abc import Collection, Mapping
from functools import cache
from itertools import count

from gridpress.model.errors import InputError, unknown
from gridpress.puzzles import GENRES

BLANK = re.compile(r"\{(\w+)\}")
_EVERYWHERE = ("first", "last", "n")


@cache
def rule_text() -> dict[str, str]:
    """Every key, with our own text. A `.more` key has none: it depends on the puzzle."""
    texts: dict[str, str] = {}
    for genre in GENRES.values():
        own = {rule.name: rule.sentence for rule in genre.rules if rule.sentence}
        own |= {"title": genre.title, "goal": genre.goal, "credit": genre.credit}
        own["code"] = genre.answer.code_reading
        texts |= {f"{genre.name}.{part}": text for part, text in own.items()}
        for rule in genre.variants:
            own = {
                "heading": rule.heading,
                "text": named_blanks(rule.sentence),
                "credit": rule.credit,
            }
            own |= {"zero": rule.about_zero, "more": ""}
            texts |= {f"variant.{rule.name}.{part}": text for part, text in own.items()}
    return texts


def named_blanks(sentence: str) -> str:
    """Blanks that have no name become {1}, {2} and so on."""
    numbers = count(1)
    return re.sub(r"\{\}", lambda _: f"{{{next(numbers)}}}", sentence)


def check_rule_text(own: Mapping[str, str]) -> None:
    for key, text in own.items():
        if key not in (known := rule_text()):
            raise _unknown("key under 'rule-text':", key, known)
        sentence = not key.endswith((".title", ".heading", ".credit", ".code"))
        _check_blanks(key, text, [*BLANK.findall(known[key]), *(_EVERYWHERE if sentence else ())])
        if known[key] and not text.strip():
            raise InputError(f"the text for '{key}' is empty; write one, or leave the key out")


def check_words(own: Mapping[str, str], known: Mapping[str, str]) -> None:
    for key, text in own.items():
        if key not in known:
            raise _unknown("key under 'words':", key, known)
        if isinstance(text, str):  # the schema reports anything else
            _check_blanks(key, text, BLANK.findall(known[key]))


def _unknown(what: str, key: str, known: Collection[str]) -> InputError:
    error = unknown(what, key, known)
    return InputError(re.sub("choose from .*", "docs/languages.md lists the keys", error.cause))


def _check_blanks(key: str, text: str, known: Collection[str]) -> None:
    for name in BLANK.findall(text):
        if name not in known:
            offer = ", ".join(f"{{{blank}}}" for blank in dict.fromkeys(known)) or "none"
            raise InputError(f"'{key}' has no blank {{{name}}}; it has {offer}")
