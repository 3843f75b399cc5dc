"""Grids with no page around them, for a layout program: pictures, their names, and a table."""
