"""Walkthroughs on the page: steps are grouped into diagrams, which are drawn and set."""
