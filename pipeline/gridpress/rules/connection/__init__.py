"""Rules about what hangs together: one area, or numbered islands."""
