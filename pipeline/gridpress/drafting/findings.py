"""A draft's report in words, for the terminal and for a page. It says no more than is known."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridpress.drafting.report import Clash, DraftReport, Fix, Logic
from gridpress.model.message import listed
from gridpress.model.proof import Verdict

_UNKNOWN = {
    "count": "how many solutions there are",
    "values": "every value of every spot",
    "fixes": "whether there are other fixes",
    "clash": "which clues are enough to clash",
    "spare": "whether other clues are spare",
    "logic": "how far logic goes",
}


class Topic(NamedTuple):
    heading: str
    text: str
    items: tuple[str, ...] = ()
    changes: tuple[Fix, ...] = ()  # one for each item


def how_many(report: DraftReport) -> str:
    if report.count is None:
        return "solutions not counted"
    if not report.count:
        return "no solution" if report.exact else "no solution found yet"
    if report.verdict is Verdict.MULTIPLE and not report.exact and "count" not in report.unknown:
        return f"more than {_counted(report.count, 'solution')}"
    return f"{'at least ' * (not report.exact)}{_counted(report.count, 'solution')}"


def findings(report: DraftReport) -> Iterator[Topic]:
    if report.clash:
        yield Topic("Clash", _clash(report.clash))
    if report.logic:
        yield Topic("Logic", _logic(report.logic, report.verdict is Verdict.MULTIPLE))
    if report.verdict in (Verdict.MULTIPLE, Verdict.NONE):
        yield from _fixes(report)
    elif report.spare:
        text = "Any one of these changes leaves the same single solution. Two together may not."
        yield Topic("Spare", text, tuple(fix.text for fix in report.spare), report.spare)
    elif report.count == 1 and report.exact and "spare" not in report.unknown:
        yield Topic("Spare", "No clue can be left out.")
    if report.unknown:
        parts = listed(_UNKNOWN[part] for part in report.unknown)
        marked = " A ~ marks a spot that may take other values." * bool(report.unsettled)
        yield Topic("Not known", f"Time ran out before showing {parts}.{marked}")


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def _clash(clash: Clash) -> str:
    rules = f"the {'rules' if clash.rules[1:] else 'rule'} {listed(clash.rules)}"
    if not clash.clues and clash.rules:
        return f"No answer fits {rules} on this board, whatever its clues ask."
    if not clash.clues:
        return "No answer fits the board with its clues in these places, whatever they ask."
    under = f" under {rules}" * bool(clash.rules)
    if not clash.clues[1:]:
        return f"No answer fits {clash.clues[0]}{under}."
    text = (
        f"These {len(clash.clues)} clues cannot all be met{under}: {listed(_by_noun(clash.clues))}."
    )
    if clash.fewest:
        return f"{text} No fewer clash."
    return text + " Each of them plays a part, but a smaller set may clash too." * clash.minimal


def _by_noun(clues: Sequence[str]) -> Iterator[str]:
    """Three or more of a sort are named together: "the circles at r1c1, r2c3 and r3c2"."""
    sorts: dict[tuple[str, str], list[str]] = {}
    for clue in clues:
        if plain := re.fullmatch(r"(the [a-z ]+[a-rt-z]) (at|from) (r[0-9]+c[0-9]+)", clue):
            sorts.setdefault((plain[1], plain[2]), []).append(plain[3])
        else:
            sorts[clue, ""] = []
    for (noun, at), places in sorts.items():
        if places[2:]:
            yield f"{noun}s {at} {listed(places)}"
        else:
            yield from [f"{noun} {at} {place}" for place in places] or [noun]


def _logic(logic: Logic, ambiguous: bool) -> str:
    decided = len(logic.decides)
    if not logic.forced:
        return (
            "Nothing is forced, so it is open from the start." if ambiguous else "It is finished."
        )
    stars = _counted(logic.difficulty, "star")
    # Not "steps": a walkthrough joins several of these into one.
    how = f" in {_counted(logic.steps, 'deduction')} ({stars}; hardest: {logic.hardest})"
    how *= bool(logic.steps and decided)
    if decided == logic.total:
        return f"A person solves it{how}."
    text = f"A person settles {decided or 'none'} of the {logic.total} spots{how}."
    if decided == logic.forced:
        return f"{text} The rest is open."
    if ambiguous:
        text += f" All the solutions agree on {logic.forced - decided} more."
    return text + " Going further takes five-star steps." * logic.finished


def _fixes(report: DraftReport) -> Iterator[Topic]:
    texts = tuple(
        fix.text + f" It keeps the {report.symmetry} symmetry." * fix.symmetric
        for fix in report.fixes
    )
    if texts:
        text = "Each of these is proved to leave one solution."
        unsure = not report.smallest and report.verdict is Verdict.MULTIPLE
        yield Topic("Fixes", text + " There may be a smaller one." * unsure, texts, report.fixes)
    elif "fixes" not in report.unknown:
        single = "single " * (report.verdict is Verdict.NONE)
        yield Topic("Fixes", f"No {single}change that was tried leaves one solution.")
    if report.mends:
        text = "Each of these makes it solvable, with more than one solution."
        yield Topic("Mends", text, tuple(fix.text for fix in report.mends), report.mends)
