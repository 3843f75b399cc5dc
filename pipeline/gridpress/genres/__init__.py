"""Genres as data, and what can be said of a puzzle once its genre is known."""

from gridpress.genres.catalogue import (
    GENRES,
    find_genre,
    find_rule,
    genre_named_in,
    genre_of,
    rules_of,
    values_of,
    variants_of,
)
from gridpress.genres.checking import violations
from gridpress.genres.settling import settle

__all__ = [
    "GENRES",
    "find_genre",
    "find_rule",
    "genre_named_in",
    "genre_of",
    "rules_of",
    "settle",
    "values_of",
    "variants_of",
    "violations",
]
