"""Rules for a fleet of straight ships that is hidden in the grid."""
