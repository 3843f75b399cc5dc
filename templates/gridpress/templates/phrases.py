"""The keys of `words` and `rule-text`, and the check that a replacement fits its key."""

from collections.abc import Collection, Iterable, Mapping
from itertools import chain

from gridpress.kinds.layers.cells import NO_PENCIL, PENCIL
from gridpress.kinds.layers.loops import LOOP_MARKS
from gridpress.kinds.layers.over_digits import SIGNS
from gridpress.model.errors import InputError, unknown
from gridpress.model.message import BLANK, exact_key
from gridpress.model.progress import CROSSES, DOTS, NUMBERS, WEDGES, Progress
from gridpress.puzzles import GENRES, colour_key
from gridpress.puzzles.registry import addable_to
from gridpress.puzzles.wording import WORDS, genre_keys, variant_keys
from gridpress.templates import languages

_LISTED = "`gridpress schema book` lists the keys"
_EVERYWHERE = ("first", "last", "n")
_LEGENDS = (NUMBERS, WEDGES, DOTS, CROSSES, LOOP_MARKS, PENCIL, NO_PENCIL, SIGNS)
_COMMON = (*WORDS.values(), *_LEGENDS, *colour_key.WORDS)
# Any other word of the page may be empty. Without these, a page would mislead its reader.
_NEEDED = (
    *("row", "column", "and", "or", "box", "boxes", "region", "regions", "unless-dot"),
    *("digit-range", "lifted-rules", "example-rules", "setter-adds", "some-add"),
    *("incomplete", "not-proved", "setters-solution", "one-answer", "another-answer"),
)


def rule_text(names: Iterable[str] = GENRES) -> dict[str, str]:
    """The keys of these genres and of their variant rules, in English."""
    genres = [GENRES[name] for name in names]
    variants = dict.fromkeys(rule for genre in genres for rule in genre.variants)
    owners = [*map(genre_keys, genres), *map(variant_keys, variants)]
    return _told_apart(pair for keys in owners for pair in keys.items())


def _told_apart(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    """A rule may speak of stars in one genre and of mines in another, and each needs its text."""
    wordings: dict[str, dict[str, None]] = {}
    for key, text in pairs:
        wordings.setdefault(key, {})[text] = None
    texts = {key: next(iter(each)) for key, each in wordings.items()}
    several = ((key, each) for key, each in wordings.items() if len(each) > 1)
    return texts | {exact_key(key, text): text for key, each in several for text in each}


def hybrid_text() -> dict[str, str]:
    """The same for the rules that make hybrids. They are many, and few books need them."""
    from gridpress.rules.hybrids.values import READ_VALUES, note_on_values

    rules = dict.fromkeys(rule for genre in GENRES.values() for rule in addable_to(genre))
    texts = _told_apart(pair for rule in rules for pair in variant_keys(rule).items())
    notes = {name: note_on_values(name) for name in READ_VALUES}
    return texts | {f"variant.{name}.{note.key}": note.english for name, note in notes.items()}


def all_words(page: Mapping[str, str]) -> dict[str, str]:
    """The words of the page, and those that rule text and the genres' parts bring, in English."""
    states = [Progress(pencil={(0, 0): (1, 2)}, fine=fine) for fine in (True, False)]
    legends = (genre.answer.legend(state) for genre in GENRES.values() for state in states)
    captions = (kind.words() for genre in GENRES.values() for kind in genre.clues)
    said = (*chain(*legends, *captions), *_COMMON)
    return {**page, **{message.key: message.english for message in said}}


def check_rule_text(own: Mapping[str, str]) -> None:
    known = rule_text({key.partition(".")[0] for key in own}.intersection(GENRES))
    if not known.keys() >= own.keys():  # only then is it worth loading every genre
        known = hybrid_text() | rule_text()
    for key, text in own.items():
        if key not in known:
            raise _unknown("key under 'rule-text':", key, known)
        sentence = not key.endswith((".title", ".heading", ".credit", ".code"))
        _check_blanks(key, text, [*_blanks(known[key]), *(_EVERYWHERE if sentence else ())])
        if known[key] and not text.strip() and not key.endswith(".more"):
            raise InputError(f"the text for '{key}' is empty; write one, or leave the key out")


def check_words(own: Mapping[str, str], page: Mapping[str, str]) -> None:
    known = {**page, **{message.key: message.english for message in _COMMON}}
    if own.keys() - known.keys():  # only then is it worth loading every genre
        known = all_words(page)
    for key, text in own.items():
        if key not in known:
            raise _unknown("key under 'words':", key, known)
        if isinstance(text, str):  # the schema reports anything else
            _check_blanks(key, text, _blanks(known[key]))


def check_dispensable(key: str, page: Mapping[str, str]) -> None:
    """For a word that was left with no text, which is more often a slip than a wish."""
    if key not in page or key in _NEEDED or key.startswith("verdict-"):
        raise InputError(
            f"the text for '{key}' is empty, but a rule or a caution needs it; "
            "write one, or leave the key out"
        )


def check_steps(own: Mapping[str, str]) -> None:
    known = languages.english_steps() if own else {}
    for key, text in ((key.partition("@")[0], text) for key, text in own.items()):
        if key not in known:
            raise unknown("key under 'steps':", key, known, otherwise=_LISTED)
        if not text.strip():
            raise InputError(f"the text for '{key}' is empty; write one, or leave the key out")
        _check_blanks(key, text, _blanks(known[key]))


def _unknown(what: str, key: str, known: Collection[str]) -> InputError:
    return unknown(what, key, known, otherwise=_LISTED)


def _check_blanks(key: str, text: str, known: Collection[str]) -> None:
    for name in _blanks(text):
        if name not in known:
            offer = ", ".join(f"{{{blank}}}" for blank in dict.fromkeys(known)) or "none"
            raise InputError(f"'{key}' has no blank {{{name}}}; it has {offer}")


def _blanks(text: str) -> list[str]:
    return [found[1] for found in BLANK.finditer(text)]
