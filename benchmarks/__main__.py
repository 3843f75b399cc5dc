"""The list of benchmarks."""

import sys
from argparse import ArgumentDefaultsHelpFormatter, ArgumentParser

from benchmarks import book, convert, draft, generate, grade, page, variants, verify, wild
from gridpress.api import InputError

BENCHMARKS = {
    "verify": verify,
    "wild": wild,
    "convert": convert,
    "book": book,
    "grade": grade,
    "variants": variants,
    "draft": draft,
    "generate": generate,
    "page": page,
}


def main() -> None:
    parser = ArgumentParser(prog="benchmarks/run", description="Measure gridpress.")
    commands = parser.add_subparsers(dest="name", required=True)
    for name, module in BENCHMARKS.items():
        module.arguments(
            commands.add_parser(
                name, help=module.__doc__, formatter_class=ArgumentDefaultsHelpFormatter
            )
        )
    options = parser.parse_args()
    try:
        sys.exit(BENCHMARKS[options.name].run(options))
    except InputError as error:
        parser.exit(2, f"error: {error}\n")
    except KeyboardInterrupt:
        parser.exit(130, "Stopped.\n")


if __name__ == "__main__":
    main()
