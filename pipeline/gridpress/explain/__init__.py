"""How a person solves a puzzle, step by step, and how hard that is."""

from gridpress.explain.grading import Grade
from gridpress.explain.steps import ExplainedStep
from gridpress.explain.walkthrough import NotExplained, Walkthrough, explain, grade

__all__ = ["ExplainedStep", "Grade", "NotExplained", "Walkthrough", "explain", "grade"]
