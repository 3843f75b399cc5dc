"""How long the walkthroughs of the sampler's Doppelgangers are, and how long they take.

python benchmarks/explain.py
"""

from pathlib import Path
from time import process_time

from gridpress import api
from gridpress.explain import explain

PUZZLES = Path(__file__).parent.parent / "books" / "sampler" / "puzzles"


def main() -> None:
    print("| Puzzle | Steps | Deductions | Case analyses | CPU seconds | Times its proof |")
    print("|---|---|---|---|---|---|")
    for path in sorted(PUZZLES.glob("doppelganger-*.yaml")):
        puzzle, start = api.load(path), process_time()
        api.verify(puzzle)
        proved = process_time()
        walkthrough = explain(puzzle, timeout=600)
        seconds, parts = process_time() - proved, walkthrough.deductions
        cases = sum(part.technique == "case analysis" for part in parts)
        counts = f"{len(walkthrough.steps)} | {len(parts)} | {cases}"
        print(f"| {path.stem} | {counts} | {seconds:.2f} | {seconds / (proved - start):.0f} |")


if __name__ == "__main__":
    main()
