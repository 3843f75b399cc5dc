"""Walkthroughs on the page: steps to scenes, scenes to diagrams, diagrams to blocks."""
