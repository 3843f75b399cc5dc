"""Rules about the patterns that neighbouring cells may make, shaded or not."""
