"""Reads a setter's title and rules text, by cue words and with no language model."""

from gridpress.puzzles.prose.accounting import unaccounted
from gridpress.puzzles.prose.mentioning import DECORATION, Mention, mentions

__all__ = ["DECORATION", "Mention", "mentions", "unaccounted"]
