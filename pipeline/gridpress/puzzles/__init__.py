"""The registry of genres, and what can be said of a puzzle once its genre is known."""

from gridpress.puzzles.checking import violations
from gridpress.puzzles.normalising import normalise
from gridpress.puzzles.registry import (
    GENRES,
    domains_of,
    find_genre,
    find_rule,
    genre_known_as,
    genre_named_in,
    genre_of,
    rules_of,
    values_of,
    variants_of,
    with_defined,
    with_rules,
)

__all__ = [
    "GENRES",
    "domains_of",
    "find_genre",
    "find_rule",
    "genre_known_as",
    "genre_named_in",
    "genre_of",
    "normalise",
    "rules_of",
    "values_of",
    "variants_of",
    "violations",
    "with_defined",
    "with_rules",
]
