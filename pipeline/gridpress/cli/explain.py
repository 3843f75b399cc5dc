"""gridpress explain"""

import json
import textwrap
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from gridpress.cli import options
from gridpress.cli.grade import answered, headline, record, status
from gridpress.cli.inputs import files_read, read_all
from gridpress.cli.terminal import plain, say
from gridpress.model.errors import InputError
from gridpress.model.files import write_whole

if TYPE_CHECKING:
    from gridpress.api import Explanation, Puzzle
    from gridpress.book.walkthrough.scenes import Story


def explain(
    inputs: options.Inputs,
    as_json: options.Json = False,
    output: Annotated[
        Path | None,
        Option("-o", "--output", metavar="FILE.pdf", help="Set the steps as pages with diagrams."),
    ] = None,
    template: Annotated[
        str | None, Option(metavar="NAME|FILE", help="The pages' measures and type.")
    ] = None,
    timeout: options.Timeout = options.TIMEOUT,
    jobs: options.Jobs = None,
    format: options.From = None,
    genre: options.GenreName = None,
    rules: options.Rules = None,
    read_as: options.Meanings = None,
) -> None:
    """Show how a person solves each puzzle, step by step."""
    from gridpress.api.printing import kind_of

    if output:
        kind_of(output, ["pdf"])
    elif template:
        raise InputError("--template is for pages; add -o FILE.pdf, or leave it out")
    entries = read_all(inputs, format, genre, rules, read_as)
    work = partial(_explained, timeout=timeout, drawn=bool(output))
    stories: list[Story | None] = []
    for source, (found, story) in answered("Explaining", work, entries, jobs, as_json):
        if as_json:
            steps = [asdict(step) for step in found.steps]
            print(json.dumps({**record(source, found.grade), "steps": steps}), flush=True)
        elif not output:
            print("\n" * bool(stories) + plain(_text(source, found)), flush=True)
        stories.append(story)
    if output and stories:
        from gridpress.book.walkthrough.document import document

        write_whole(output, document([*filter(None, stories)], template), files_read(entries))
        say(f"Wrote {output}")
    raise Exit(status(entries, len(stories)))


def _explained(
    puzzle: "Puzzle", timeout: float, drawn: bool
) -> tuple["Explanation", "Story | None"]:
    from gridpress.api.solving import summary
    from gridpress.book.walkthrough.scenes import story_of
    from gridpress.explain import explain as walk

    walkthrough = walk(puzzle, timeout)
    return summary(walkthrough), story_of(walkthrough) if drawn else None


def _text(source: str, found: "Explanation") -> str:
    steps = (
        textwrap.fill(step.text, 96, initial_indent=f"{number:4}. ", subsequent_indent=" " * 6)
        for number, step in enumerate(found.steps, 1)
    )
    return "\n".join([headline(source, found.grade), *steps])
