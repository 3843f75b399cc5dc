"""Paths with two ends: drawn from number to number, or counted out from 1."""
