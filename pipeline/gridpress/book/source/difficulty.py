"""An author's word for a puzzle's difficulty, as one to five stars."""

import re
from dataclasses import replace

from gridpress.generate.batch import Batch
from gridpress.model.errors import InputError

MOST = 5
WORDS = {
    **dict.fromkeys(("very easy", "beginner", "trivial"), 1),
    **dict.fromkeys(("easy", "gentle"), 2),
    **dict.fromkeys(("medium", "moderate", "normal", "average"), 3),
    **dict.fromkeys(("hard", "difficult", "tough"), 4),
    **dict.fromkeys(("very hard", "expert", "extreme", "fiendish"), 5),
}
ADVICE = "write 1 to 5, a share such as 7/10, or very easy, easy, medium, hard or very hard"
_TINY = 16  # cells
_SCORE = re.compile(r"([0-9]{1,3}(?:\.[0-9]+)?)(?: ?(?:/|of|out of) ?([0-9]{1,3}))?(?: ?stars?)?")


def stars_for(difficulty: str) -> int | None:
    """None for anything that would be a guess, such as a bare 7."""
    text = " ".join(difficulty.lower().replace("-", " ").split())
    if re.fullmatch(r"[*★⭐]{1,5}☆*", signs := re.sub("[ \ufe0f]", "", text)):
        return len(signs.rstrip("☆"))
    if match := _SCORE.fullmatch(difficulty.strip().lower()):
        score, scale = float(match[1]), int(match[2] or MOST)
        return max(1, int(score / scale * MOST + 0.5)) if 0 < score <= scale else None
    return WORDS.get(text)


def within_reach(batch: Batch, asked: object) -> Batch:
    """A 4x4 sudoku never earns two stars, so on such a grid the word "easy" asks for one."""
    easy = isinstance(asked, str) and WORDS.get(asked.strip().lower()) == WORDS["easy"]
    if easy and len(batch.spec.grid.cells) <= _TINY:
        return replace(batch, spec=replace(batch.spec, difficulty=1))
    return batch


def stars_asked(difficulty: str, place: str = "") -> int:
    """Raises InputError."""
    if (stars := stars_for(difficulty)) is None:
        cause = f"the difficulty '{difficulty.strip()[:30]}' gives no stars; {ADVICE}"
        raise InputError(cause, place)
    return stars
