"""Setters, by the name of the rule that reads their clues."""

from gridpress.generate.setter import Setter

SETTERS: dict[str, type[Setter]] = {}
