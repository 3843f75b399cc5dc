"""gridpress for programs. This module and the command line are all that is kept stable."""

from typing import TYPE_CHECKING

from gridpress.api.generating import generate
from gridpress.api.printing import build, preflight, render
from gridpress.api.puzzles import Converted, convert, load, read, solution_codes, to_json, verify
from gridpress.api.solving import Explanation, Step, explain, grade
from gridpress.formats.base import Entry, Loss
from gridpress.model.errors import InputError
from gridpress.model.proof import Proof, Verdict
from gridpress.model.puzzle import Puzzle

if TYPE_CHECKING:
    from gridpress.explain import Grade, NotExplained
    from gridpress.generate.run import NotGenerated

__all__ = [
    "Converted",
    "Entry",
    "Explanation",
    "Grade",
    "InputError",
    "Loss",
    "NotExplained",
    "NotGenerated",
    "Proof",
    "Puzzle",
    "Step",
    "Verdict",
    "build",
    "convert",
    "explain",
    "generate",
    "grade",
    "load",
    "preflight",
    "read",
    "render",
    "solution_codes",
    "to_json",
    "verify",
]


def __getattr__(name: str) -> object:
    """The explainer and the generator load only for those who ask for them."""
    homes = {"Grade": "explain", "NotExplained": "explain", "NotGenerated": "generate.run"}
    if name not in homes:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from importlib import import_module

    return getattr(import_module(f"gridpress.{homes[name]}"), name)
