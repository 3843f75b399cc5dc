"""How a person solves a puzzle, step by step, and how hard that is."""

from gridpress.explain.grading import Grade
from gridpress.explain.walkthrough import NotExplained, Told, Walkthrough, explain, grade

__all__ = ["Grade", "NotExplained", "Told", "Walkthrough", "explain", "grade"]
