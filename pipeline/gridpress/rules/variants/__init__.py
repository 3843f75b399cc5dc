"""The rules that a puzzle may add to those of its genre."""
