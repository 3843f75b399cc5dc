"""Helpers shared by the test suites."""

import json
from pathlib import Path

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "books" / "sampler" / "puzzles"


def records(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
