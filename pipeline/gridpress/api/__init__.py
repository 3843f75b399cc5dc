"""gridpress for programs. This module and the command line are all that is kept stable."""

from gridpress.api.printing import build, preflight, render
from gridpress.api.puzzles import Converted, convert, load, read, solution_codes, to_json, verify
from gridpress.formats.base import Entry, Loss
from gridpress.model.errors import InputError
from gridpress.model.proof import Proof, Verdict
from gridpress.model.puzzle import Puzzle

__all__ = [
    "Converted",
    "Entry",
    "InputError",
    "Loss",
    "Proof",
    "Puzzle",
    "Verdict",
    "build",
    "convert",
    "load",
    "preflight",
    "read",
    "render",
    "solution_codes",
    "to_json",
    "verify",
]
