"""The command line. Each command has a module, and loads heavy libraries only when it runs."""

from gridpress.cli.app import main

__all__ = ["main"]
