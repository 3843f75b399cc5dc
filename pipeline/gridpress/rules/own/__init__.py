"""A setter's own rules, each given by a formula. See docs/own-rules.md."""
