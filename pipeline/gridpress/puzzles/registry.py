"""Finds the genres, which are the files of `genres/`, and their rules, by any of their names.

A genre is imported only when it is asked for, so start-up does not grow with their number.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path
from unicodedata import normalize

from gridpress import genres
from gridpress.kinds.layers.cells import Digits
from gridpress.model.errors import InputError, unknown
from gridpress.model.genre import Genre
from gridpress.model.notices import advised
from gridpress.model.puzzle import Puzzle, Spot, rules_named
from gridpress.model.rule import Rule

_LONGEST_NAME = 4  # words
_CLOSED = range(1)


@cache
def _files() -> dict[str, Path]:
    found = (path for folder in genres.__path__ for path in Path(folder).glob("[a-z]*.py"))
    return {path.stem.replace("_", "-"): path for path in sorted(found)}


def _digit_rules() -> tuple[Rule, ...]:
    """They are many, so only the genres that can use them wait for them."""
    from gridpress.rules.variants.digits import VARIANTS

    return VARIANTS


@cache
def _load(name: str) -> Genre:
    path = _files()[name]
    declared = vars(import_module(f"{genres.__name__}.{path.stem}")).values()
    for genre in declared:
        if isinstance(genre, Genre) and genre.name == name:
            shared = filter(genre.takes, _digit_rules()) if genre.has(Digits) else ()
            return replace(genre, variants=(*shared, *genre.variants))
    raise ImportError(f"genres/{path.name} must declare a Genre whose name is '{name}'")


class _Genres(Mapping[str, Genre]):
    def __getitem__(self, name: str) -> Genre:
        return _load(name)

    def __iter__(self) -> Iterator[str]:
        return iter(_files())

    def __len__(self) -> int:
        return len(_files())


GENRES: Mapping[str, Genre] = _Genres()


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", name.lower())


def _plain(name: str) -> str:
    return "".join(_words(normalize("NFKC", name)))


@cache
def _quoted() -> dict[str, set[str]]:
    """For each genre, all that its file quotes which could be a name. Reading beats importing."""
    quoted = {}
    for name, path in _files().items():
        texts = re.findall(r"""["']([\w +/-]{2,60})(?=["'])""", path.read_text(encoding="utf-8"))
        quoted[name] = {_plain(each) for text in texts for each in (text, *text.split())}
    return quoted


def _quoting(plain_names: set[str]) -> Iterator[Genre]:
    return (_load(name) for name, quoted in _quoted().items() if not quoted.isdisjoint(plain_names))


def _called(names: Iterable[str]) -> list[Genre]:
    wanted = set(map(_plain, names))
    return [
        genre
        for genre in _quoting(wanted)
        if not wanted.isdisjoint(map(_plain, (genre.name, *genre.aliases)))
    ]


def find_genre(name: str) -> Genre:
    """The genre by any of its names, whatever their case, spaces and hyphens."""
    if name in _files():
        return _load(name)
    for genre in _called([name]):
        return genre
    raise unknown("genre", name, GENRES)


def genre_known_as(format_name: str, name: str) -> Genre | None:
    """The genre that a format calls so."""
    for genre in _quoting({_plain(name)}):
        if name in genre.known_as.get(format_name, "").split():
            return genre
    return None


def genres_named_in(title: str) -> list[Genre]:
    """The genres that a title names."""
    words = _words(title)
    sizes = range(1, _LONGEST_NAME + 1)
    return _called("".join(words[i : i + n]) for i in range(len(words)) for n in sizes)


def genre_named_in(title: str, since: int = 1) -> Genre | None:
    """The genre that a title names, if it names exactly one of those that this release had.

    A later name must not change how a file is read: a sudoku may be titled "Mosaic".
    """
    named = [genre for genre in genres_named_in(title) if genre.since <= since]
    return named[0] if len(named) == 1 else None


def genre_of(puzzle: Puzzle) -> Genre:
    """The genre as this puzzle extends it. Compare genres by name, since it may be a copy."""
    if puzzle.genre is None:
        raise InputError(advised("this is a drawing with no genre", "name one with --genre"))
    genre = find_genre(puzzle.genre)
    genre = with_defined(genre, puzzle.defined) if puzzle.defined else genre
    return with_rules(genre, puzzle.rules) if puzzle.rules else genre


@lru_cache(maxsize=256)
def with_defined(genre: Genre, defined: tuple[Rule, ...]) -> Genre:
    """The genre, with a setter's own rules among its variants. They outrank ours of one name."""
    own = {_plain(rule.name) for rule in defined}
    ours = (rule for rule in genre.variants if _plain(rule.name) not in own)
    return replace(genre, variants=(*ours, *defined)) if defined else genre


@lru_cache(maxsize=512)
def with_rules(genre: Genre, names: tuple[str, ...]) -> Genre:
    """The genre, with what these rules bring to it. A name that fits nothing is passed over."""
    others = [name for name in names if not _among(genre.variants, name)]
    addable = addable_to(genre) if others else ()
    named = set()
    for name in others:
        with suppress(InputError):
            named.add(_among(addable, name) or _borrowed(genre, name))
    return _extended(genre, found) if (found := frozenset(filter(None, named))) else genre


@lru_cache(maxsize=256)
def _extended(genre: Genre, named: frozenset[Rule]) -> Genre:
    from gridpress.puzzles.hybrids import extended

    names = {name for rule in named for name in (rule.name, *rule.implies) if "." in name}
    lent = [rule for name in names if (rule := _borrowed(genre, name))]
    return extended(genre, named, (*addable_to(genre), *sorted(lent, key=_as_at_home)))


def _as_at_home(rule: Rule) -> tuple[str, int]:
    names = [f"{rule.lender}.{each.name}" for each in _load(rule.lender).rules]
    return rule.lender, names.index(rule.name)


def _borrowed(genre: Genre, name: str) -> Rule | None:
    from gridpress.puzzles.lending import borrowed

    return borrowed(_load(genre.name) if genre.name in _files() else genre, name)


def addable_to(genre: Genre) -> tuple[Rule, ...]:
    """The rules of other genres and of added layers that fit it. They are loaded on demand."""
    from gridpress.rules.hybrids.table import fitting

    return fitting(_load(genre.name) if genre.name in _files() else genre)


def hybrid_rules() -> tuple[Rule, ...]:
    """All that `addable_to` chooses from."""
    from gridpress.rules.hybrids.table import EVERY

    return EVERY


def layer_rule(layer: str) -> str:
    """The name of the rule that adds this layer and says nothing more."""
    from gridpress.rules.hybrids.table import LAYERS

    if (name := LAYERS.get(layer.strip().lower())) is None:
        raise unknown("layer", layer, LAYERS)
    return name


def _among(rules: Iterable[Rule], name: str) -> Rule | None:
    wanted = _plain(name)
    rules = (rule for rule in rules if bool(rule.lender) == ("." in name) or "." not in name)
    called = (rule for rule in rules if wanted in map(_plain, (rule.name, *rule.aliases)))
    return min(called, key=lambda rule: _plain(rule.name) != wanted, default=None)


@lru_cache(maxsize=512)  # normalising asks once for every clue
def find_rule(genre: Genre, name: str) -> Rule:
    """One of the genre's variant rules, or a rule that would make a hybrid of it."""
    if rule := _among(genre.variants, name) or _among(addable_to(genre), name):
        return rule
    possible = [rule.name for rule in (*genre.variants, *addable_to(genre))]
    named = _among(hybrid_rules(), name)
    if rule := _among(genre.rules, named.name if named else name):
        raise InputError(f"{genre.title} has the rule {rule.name} already")
    try:
        if rule := _borrowed(genre, name):
            return rule
    except InputError:
        if not (named or _among(_digit_rules(), name)):  # the name is better known as theirs
            raise
    if not possible:
        raise InputError(f"{genre.title} takes no variant rules, so '{name[:60]}' cannot apply")
    if rule := named or _among(every_variant(), name):
        raise InputError(f"the rule {rule.name} does not fit {genre.title}")
    raise unknown("rule", name, possible)


def every_variant() -> Iterator[Rule]:
    """Each once. The genres are loaded only if the rules of digits do not satisfy the caller."""
    yield from _digit_rules()
    own = dict.fromkeys(rule for genre in GENRES.values() for rule in genre.variants)
    yield from (rule for rule in own if rule not in _digit_rules())


def variants_of(puzzle: Puzzle) -> list[Rule]:
    """The variant rules in force: those that the puzzle or any of its clues names."""
    variants = genre_of(puzzle).variants
    if not (variants and (named := rules_named(puzzle))):
        return []
    named.update(*[rule.implies for rule in variants if rule.implies and rule.name in named])
    return [rule for rule in variants if rule.name in named]


def rules_of(puzzle: Puzzle) -> list[Rule]:
    return [*genre_of(puzzle).rules, *variants_of(puzzle)]


def values_of(puzzle: Puzzle) -> range:
    """What a spot of the answer's first layer may hold, such as a sudoku's digits."""
    values = genre_of(puzzle).layers[0].values(puzzle)
    for rule in variants_of(puzzle):
        values = rule.digits(values)
    return values


def domains_of(puzzle: Puzzle) -> dict[Spot, range]:
    """Every spot of the answer, in order, with what it may hold."""
    domains: dict[Spot, range] = {}
    for index, layer in enumerate(genre_of(puzzle).layers):
        values = layer.values(puzzle) if index else values_of(puzzle)
        domains |= dict.fromkeys(layer.spots(puzzle), values)
        domains |= layer.narrower(puzzle)
        domains |= dict.fromkeys(layer.closed(puzzle), _CLOSED)
    return domains
