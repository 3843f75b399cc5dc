"""Rules for answers that divide the grid into regions."""
