"""Rules that put one shape in each room, and compare it with those next door."""
