"""Rules for a loop, and for the clues that steer it."""
