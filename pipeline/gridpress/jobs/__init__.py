"""Where work is done: on all cores, or on a cluster."""
