"""Clue kinds and answer layers, and what they share to recognise marks in a drawing."""
