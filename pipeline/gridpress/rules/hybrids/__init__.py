"""Rules that one genre borrows from another, and those that add a layer to the answer."""
