"""Clue kinds: how each is written, drawn, recognised in a drawing, and turned."""
