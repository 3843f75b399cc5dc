"""Measurements that print Markdown. Each subcommand is a module with `arguments` and `run`."""
