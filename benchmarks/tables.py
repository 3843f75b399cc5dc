"""Figures as Markdown."""

from collections.abc import Iterable, Sequence


def table(title: str, head: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Each row is printed as soon as it is measured."""
    print(f"\n## {title}\n\n| {' | '.join(head)} |\n|---|{'--:|' * (len(head) - 1)}", flush=True)
    for row in rows:
        cells = (str(cell).replace("|", r"\|") for cell in row)
        print(f"| {' | '.join(cells)} |", flush=True)


def duration(seconds: float) -> str:
    if seconds >= 1:
        return f"{seconds:.2f} s"
    return f"{seconds * 1000:.{1 if seconds < 0.1 else 0}f} ms"


def ratio(top: float, bottom: float) -> str:
    if not bottom:
        return "–"
    return f"{top / bottom:.{2 if top < 10 * bottom else 0}f}"
