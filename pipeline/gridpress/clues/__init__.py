"""Clue kinds and answer kinds: how each is written, drawn, and recognised in a drawing."""
