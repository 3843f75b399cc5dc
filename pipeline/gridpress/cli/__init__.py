"""The command line. Each command is a module, which parses, calls the API and shows the result."""

from gridpress.cli.app import main

__all__ = ["main"]
