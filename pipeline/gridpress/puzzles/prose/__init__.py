"""Reads a setter's title and rules text, by cue words and with no language model."""

from gridpress.puzzles.prose.accounting import setter_adds, unaccounted
from gridpress.puzzles.prose.asides import alters, belies
from gridpress.puzzles.prose.mentioning import DECORATION, Mention, mentions
from gridpress.puzzles.prose.sentences import quotation

__all__ = [
    "DECORATION",
    "Mention",
    "alters",
    "belies",
    "mentions",
    "quotation",
    "setter_adds",
    "unaccounted",
]
