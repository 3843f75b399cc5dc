"""A setter's desk: what an unfinished puzzle allows, and how to finish it.

A clue's absence can say as much as the clue, so every change is proved on the changed puzzle.
"""
